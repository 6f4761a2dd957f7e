//! An attack for knockback, in a game system that does not roll knockback itself.

use super::{HeroBlow, hero_damage, round_dealt};
use crate::{LineKey, Result, Working, WorkingLine, limits};

input! {
    /// The dice of a normal attack that has hit.
    pub struct HeroStrike {
        /// What each die of damage shows.
        pub faces: Vec<i32>,
        /// The total of the two dice that lessen knockback.
        pub lessened_by: i32,
        /// Whether it has Double Knockback.
        #[serde(default)]
        pub is_double: bool,
        /// The inches of knockback that its target resists.
        #[serde(default)]
        pub resistance: i32,
        /// Whether the free Roll With A Punch takes a die off those that lessen knockback.
        #[serde(default)]
        pub roll_drops_die: bool,
    }
}

output! {
    /// The knockback of an attack.
    pub struct StrikeResult {
        /// The inches, or `None` if it does not even knock down.
        pub inches: Option<i32>,
        /// Whether its damage is halved.
        pub is_halved: bool,
        /// Whether a die is added to the knockback.
        pub adds_die: bool,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

/// Works out the knockback from the BODY rolled, before any defense.
pub fn hero_strike(strike: &HeroStrike) -> Result<StrikeResult> {
    let lessened_by = limits::whole_within("lessenedBy", strike.lessened_by, 2, 12)?;
    let resistance = limits::whole_within("resistance", strike.resistance, 0, limits::LEVEL)?;
    let rolled = hero_damage(&HeroBlow {
        faces: strike.faces.clone(),
        ..HeroBlow::default()
    })?;
    let multiplier = if strike.is_double { 2.0 } else { 1.0 };
    let inches = round_dealt(f64::from(rolled.body) * multiplier) - lessened_by - resistance;
    let mut working = Working::default();
    working
        .note(LineKey::KnockbackRolled)
        .number("body", rolled.body)
        .number("multiplier", multiplier)
        .number("dice", lessened_by)
        .number("resistance", resistance);
    Ok(StrikeResult {
        inches: (inches >= 0).then_some(inches.min(limits::HERO_STR / 5)),
        is_halved: !strike.is_double,
        adds_die: strike.roll_drops_die && !strike.is_double,
        steps: working.into_steps(),
    })
}
