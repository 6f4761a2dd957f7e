//! Damage dice.

mod riders;
mod spread;

use std::fmt;

pub(crate) use riders::is_rider_mode;
pub use riders::{DamageLine, Extra, Link, ModeRow, Riders, read_riders};
pub(crate) use spread::{Roll, Spread};

use crate::{
    Cause, Error, Result, limits,
    text::{Damage, DamageType, Written},
};

/// Dice with adds and a multiplier, as in `2d+1` or `6dx3`.
///
/// ```
/// use heave_ho_rules::dice::Dice;
/// assert_eq!(Dice::new(2, -1).plus(3).to_string(), "2d+2");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dice {
    /// How many dice. With none, the adds are a fixed amount.
    pub count: i32,
    /// The sides of each: 6, or 3.
    pub sides: i32,
    /// Added to the dice before the multiplier.
    pub adds: i32,
    /// Applied last.
    pub multiplier: i32,
}

impl Dice {
    /// Six-sided dice without a multiplier.
    #[must_use]
    pub const fn new(count: i32, adds: i32) -> Self {
        Self {
            count,
            sides: 6,
            adds,
            multiplier: 1,
        }
    }

    /// The same dice with more adds.
    #[must_use]
    pub const fn plus(self, adds: i32) -> Self {
        Self {
            adds: self.adds.saturating_add(adds),
            ..self
        }
    }

    /// So many times the dice and the adds, rolled together.
    pub(crate) fn repeated(self, times: i32) -> Self {
        Self {
            count: self.count.saturating_mul(times).min(limits::DICE),
            adds: self.adds.saturating_mul(times),
            ..self
        }
    }

    /// How far an explosion of these dice hurts: two yards for each die (B414).
    pub(crate) fn blast_yards(self) -> f64 {
        2.0 * f64::from(self.count) * f64::from(self.multiplier)
    }

    pub(crate) fn mean(self) -> f64 {
        (f64::from(self.sides + 1) / 2.0 * f64::from(self.count) + f64::from(self.adds)) * f64::from(self.multiplier)
    }

    /// The mean of a crushing blow, which never does less than nothing.
    pub(crate) fn mean_damage(self) -> f64 {
        if self.count + self.adds >= 0 {
            return self.mean();
        }
        let points = |sum| f64::from(self.points(sum, Some(DamageType::Crushing)));
        let spread = Spread::of(Roll::Sum(self.count));
        spread.outcomes().map(|(sum, chance)| points(sum) * chance).sum()
    }

    /// The dice that `damage` lists, without any thrust or swing that they are added to.
    pub(crate) fn listed(damage: &Damage) -> Self {
        Self::on_basic(damage, Self::new(0, 0))
    }

    /// The dice of a damage such as `sw+1`, where `basic` is the thrust or swing.
    pub(crate) fn on_basic(damage: &Damage, basic: Self) -> Self {
        Self::rebased(damage, Self::new(0, 0), basic)
    }

    /// The dice of `damage`, with the basic damage `now` in place of the `held` that is in them already.
    pub(crate) fn rebased(damage: &Damage, held: Self, now: Self) -> Self {
        let count = (damage.dice + now.count - held.count).max(0);
        let dice = Self {
            count,
            sides: damage.sides,
            adds: damage.adds,
            multiplier: damage.multiplier,
        };
        dice.plus(now.adds - held.adds)
            .plus(damage.per_die.saturating_mul(count))
    }

    /// The dice of a damage that does not rest on ST.
    pub(crate) fn of(damage: &Damage, field: &str) -> Result<Self> {
        if damage.base.is_some() {
            return Err(Error::new(Cause::Formula, field));
        }
        Ok(Self::listed(damage))
    }

    /// The damage when the dice show `sum`: at least 0 if crushing, and else at least 1 (B378).
    pub(crate) fn points(self, sum: i32, kind: Option<DamageType>) -> i32 {
        let least = i32::from(self.count > 0 && kind != Some(DamageType::Crushing));
        sum.saturating_add(self.adds).max(least).saturating_mul(self.multiplier)
    }
}

/// The sum of `count` dice, from their faces.
fn sum_of_faces(field: &str, faces: &[i32], count: i32) -> Result<i32> {
    let given = i32::try_from(faces.len()).unwrap_or(i32::MAX);
    if given != count {
        return Err(Error::new(Cause::WrongCount, field).with_limit(count.into()));
    }
    faces.iter().map(|&face| limits::face(field, face)).sum()
}

input! {
    /// Damage dice that have been rolled.
    pub struct DamageRolled {
        /// The dice.
        pub damage: Written,
        /// The type of damage.
        #[serde(default, rename = "type")]
        pub kind: Option<DamageType>,
        /// What each die shows.
        pub faces: Vec<i32>,
    }
}

output! {
    /// Basic damage.
    #[derive(Copy)]
    pub struct DamageTotal {
        /// The roll's points.
        pub points: i32,
    }
}

/// Adds up a damage roll.
pub fn total_damage(rolled: &DamageRolled) -> Result<DamageTotal> {
    let dice = Dice::of(&rolled.damage.read("damage")?, "damage")?;
    let whole = sum_of_faces("faces", &rolled.faces, dice.count)?;
    // A three-sided die is a six-sided one halved, rounding up.
    let halved = || rolled.faces.iter().map(|face| (face + 1) / 2).sum();
    Ok(DamageTotal {
        points: dice.points(if dice.sides == 3 { halved() } else { whole }, rolled.kind),
    })
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let die = if self.sides == 3 { "d3" } else { "d" };
        match (self.count, self.adds) {
            (0, adds) => write!(f, "{adds}")?,
            (count, 0) => write!(f, "{count}{die}")?,
            (count, adds) => write!(f, "{count}{die}{adds:+}")?,
        }
        if self.multiplier == 1 {
            Ok(())
        } else {
            write!(f, "x{}", self.multiplier)
        }
    }
}
