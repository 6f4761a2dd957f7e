//! The largest inputs that the rules take. They keep every sum exact and every call quick.

use crate::{Cause, Error, Result};

/// Characters in a text field.
pub const TEXT_CHARS: u32 = 1_000;
/// ST, HP, DR and damage points on the Basic Set scale.
pub const POINTS: f64 = 1_000_000.0;
/// ST and HP on the KYOS scale.
pub const KYOS: i32 = 110;
/// Hero STR.
pub const HERO_STR: i32 = 500;
/// Obstacles in a flight.
pub const OBSTACLES: u32 = 1_000;
/// Layers of armor.
pub const LAYERS: u32 = 32;
/// Cells in one comparison.
pub const CELLS: u32 = 100_000;
/// Dice in all the cells of one comparison together.
pub const CELL_DICE: f64 = 1_000_000.0;
/// Dice in one roll. A multiplier, as in `6dx100`, is not more dice.
pub const DICE: i32 = 1_000;
/// Any distance, in yards.
pub const YARDS: f64 = 1e9;
/// Any weight, in pounds: above what the highest ST can throw.
pub const POUNDS: f64 = 1e13;
/// A skill level, a target number or a modifier to one, either side of zero.
pub const LEVEL: i32 = 10_000;
/// A bonus in percent.
pub const PERCENT: f64 = 1_000.0;
/// Any mass, in kilograms.
pub const KILOGRAMS: f64 = 1e40;
/// A shield's bonus, a hindrance, or a penalty that the GM has ruled.
pub const DEFENSE_MODIFIER: i32 = 20;
/// The rate of Acrobatics or Breakfall as a way out of a Hero throw.
pub const WAY_OUT_RATE: i32 = 100;
/// Weapons of one ARETE character.
pub const WEAPONS: u32 = 200;
/// Skills of one ARETE character.
pub const ARETE_SKILLS: u32 = 1_000;
/// Hit locations of one defender.
pub const LOCATIONS: u32 = 200;
/// Powers that change a Hero character's size or mass.
pub const SIZE_POWERS: u32 = 8;
/// Vulnerabilities, or Damage Reductions, against one Hero blow.
pub const HERO_ADJUSTMENTS: u32 = 20;
/// Cells under one token: a square of 50 a side.
pub const TOKEN_CELLS: u32 = 2_500;
/// A coordinate on the map, in pixels, either side of zero.
pub const PIXELS: f64 = 1e9;
/// Hits from one attack, and figures on one damage card.
pub const HITS: u32 = 1_000;
/// Hits that `howManyHits` follows.
pub const FOLLOWED_HITS: u32 = 300;
/// Basic Set HP in `howManyHits`, which follows each point that can be lost.
pub const FOLLOWED_HP: i32 = 500;
/// Entries in a list that has no tighter limit.
pub const LIST: u32 = 10_000;

/// Passes `value` if it lies from `min` to `max`.
pub fn within(field: &str, value: f64, min: f64, max: f64) -> Result<f64> {
    if !value.is_finite() {
        Err(Error::new(Cause::NotFinite, field))
    } else if value < min {
        Err(Error::new(Cause::TooSmall, field).with_limit(min))
    } else if value > max {
        Err(Error::new(Cause::TooLarge, field).with_limit(max))
    } else {
        Ok(value)
    }
}

/// Passes a whole `value` if it lies from `min` to `max`.
pub fn whole_within(field: &str, value: i32, min: i32, max: i32) -> Result<i32> {
    within(field, value.into(), min.into(), max.into()).map(|_| value)
}

/// Passes a level or a modifier that no sum can overflow.
pub fn level(field: &str, value: i32) -> Result<i32> {
    whole_within(field, value, -LEVEL, LEVEL)
}

/// Passes a Basic Set ST or HP.
pub fn points(field: &str, value: i32) -> Result<i32> {
    within(field, value.into(), 1.0, POINTS).map(|_| value)
}

/// Passes a count of points that may be 0, such as a DR or a defense.
pub fn points_or_zero(field: &str, value: i32) -> Result<i32> {
    within(field, value.into(), 0.0, POINTS).map(|_| value)
}

/// Passes what one die shows.
pub fn face(field: &str, value: i32) -> Result<i32> {
    whole_within(field, value, 1, 6)
}

/// Passes the total of three dice.
pub fn roll(field: &str, value: i32) -> Result<i32> {
    whole_within(field, value, 3, 18)
}

/// Passes a level of encumbrance.
pub fn encumbrance(field: &str, value: i32) -> Result<i32> {
    whole_within(field, value, 0, 4)
}

/// Passes a text that is not too long.
pub fn text(field: &str, text: &str) -> Result<()> {
    match text.chars().nth(TEXT_CHARS as usize) {
        Some(_) => Err(Error::new(Cause::TooLong, field).with_limit(TEXT_CHARS.into())),
        None => Ok(()),
    }
}

/// Passes a distance.
pub fn yards(field: &str, value: f64) -> Result<f64> {
    within(field, value, 0.0, YARDS)
}

/// Passes the length of a scene's unit.
pub fn yards_per_unit(field: &str, value: f64) -> Result<f64> {
    within(field, value, 1e-6, 1e6)
}

/// Passes a list of at most `max` entries.
pub fn at_most<T>(field: &str, list: &[T], max: u32) -> Result<()> {
    if list.len() > max as usize {
        Err(Error::new(Cause::TooMany, field).with_limit(max.into()))
    } else {
        Ok(())
    }
}

/// Passes a height in scene units, which may be below the ground.
pub(crate) fn elevation(field: &str, elevation: f64) -> Result<f64> {
    within(field, elevation, -YARDS, YARDS)
}
