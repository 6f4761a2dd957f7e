//! An attack for knockback, in a game system that does not roll knockback itself.

use super::{HeroBlow, hero_damage, round_dealt, way_out::is_made};
use crate::{LineKey, Result, Working, WorkingLine, limits};

/// The most dice of damage that an attack may have.
pub(super) const MOST_DICE: u32 = 30;
const DICE_TO_HIT: u32 = 3;
/// The dice that lessen knockback.
const LESSENING_DICE: u32 = 2;

input! {
    /// A normal attack, and its dice so far.
    pub struct HeroStrike {
        /// The attacker's OCV.
        pub ocv: i32,
        /// The target's DCV.
        pub dcv: i32,
        /// The attack's dice of damage.
        pub dice: u32,
        /// What each die shows, in the order that they were asked for.
        #[serde(default)]
        pub faces: Vec<i32>,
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
    /// How far an attack has got.
    pub struct StrikeProgress {
        /// How many dice to roll next. There are none once it is settled.
        pub needs: Option<u32>,
        /// The result, once it has hit and all its dice are rolled.
        pub hit: Option<StrikeResult>,
    }

    /// The knockback of an attack.
    pub struct StrikeResult {
        /// What each die of damage shows.
        pub faces: Vec<i32>,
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

/// Takes an attack through its rolls: to hit, and after a hit for damage and to lessen the knockback.
pub fn hero_strike(strike: &HeroStrike) -> Result<StrikeProgress> {
    let target = 11 + limits::level("ocv", strike.ocv)? - limits::level("dcv", strike.dcv)?;
    limits::within("dice", strike.dice.into(), 1.0, MOST_DICE.into())?;
    limits::whole_within("resistance", strike.resistance, 0, limits::LEVEL)?;
    for &face in &strike.faces {
        limits::face("faces", face)?;
    }
    let without_hit = |needs| Ok(StrikeProgress { needs, hit: None });
    let Some((to_hit, rest)) = strike.faces.split_at_checked(DICE_TO_HIT as usize) else {
        return without_hit(Some(DICE_TO_HIT));
    };
    if !is_made(to_hit.iter().sum(), target) {
        return without_hit(None);
    }
    let Some((damage, rest)) = rest.split_at_checked(strike.dice as usize) else {
        return without_hit(Some(strike.dice));
    };
    let Some(lessening) = rest.get(..LESSENING_DICE as usize) else {
        return without_hit(Some(LESSENING_DICE));
    };
    Ok(StrikeProgress {
        needs: None,
        hit: Some(knockback(strike, damage, lessening.iter().sum())?),
    })
}

/// Works out the knockback from the BODY rolled, before any defense.
fn knockback(strike: &HeroStrike, faces: &[i32], lessened_by: i32) -> Result<StrikeResult> {
    let rolled = hero_damage(&HeroBlow {
        faces: faces.to_vec(),
        ..HeroBlow::default()
    })?;
    let multiplier = if strike.is_double { 2.0 } else { 1.0 };
    let inches = round_dealt(f64::from(rolled.body) * multiplier) - lessened_by - strike.resistance;
    let mut working = Working::default();
    working
        .note(LineKey::KnockbackRolled)
        .number("body", rolled.body)
        .number("multiplier", multiplier)
        .number("dice", lessened_by)
        .number("resistance", strike.resistance);
    Ok(StrikeResult {
        faces: faces.to_vec(),
        inches: (inches >= 0).then_some(inches.min(limits::HERO_STR / 5)),
        is_halved: !strike.is_double,
        adds_die: strike.roll_drops_die && !strike.is_double,
        steps: working.into_steps(),
    })
}
