//! From a blow to a wound: Conditional Injury (Pyramid 3/120), and the logarithmic systems that
//! join it to Knowing Your Own Strength.
//!
//! A system is one file in `systems`, behind the `InjurySystem` trait. Whatever they share is
//! worked out here: armor, hit location, Injury Tolerance, gross effect and odds.

mod armor;
mod case;
mod hp;
mod odds;
mod query;
mod severity;
mod systems;
mod wounding;

pub(crate) use hp::hp_odds;
pub use hp::{HpInjury, hp_injury};
pub use odds::{ExchangeOdds, ExchangeQuery, GridQuery, Odds, exchange_odds, injury_grid, injury_odds};
pub use query::{ArmorKind, Blow, InjuryQuery, Target, Tolerance};
pub use severity::{Effect, NO_WOUND, WORST, step_of};
pub(crate) use severity::{gross_severity, least_points};
pub use systems::System;
pub(crate) use wounding::torso_multiplier;

use self::case::{Case, Force};
use crate::{
    LineKey, Result, Working, WorkingLine,
    text::{DamageType, Part},
};

output! {
    /// A wound.
    pub struct Injury {
        /// The wound's own Severity, from −7 for none to 6.
        pub severity: i32,
        /// The wound's gross effect, which for a limb, extremity or eye is worse than its Severity alone.
        pub effect: Effect,
        /// The Severity of that effect.
        pub gross: i32,
        /// The part that it is on, which is the torso if the one aimed at cannot be hurt so.
        pub part: Part,
        /// Whether it is on the torso in place of the part aimed at.
        pub moved: bool,
        /// Whether the body is diffuse.
        pub diffuse: bool,
        /// The type of damage.
        pub damage_type: DamageType,
        /// Whether that is a tight beam.
        pub tight_beam: bool,
        /// Whether any of it got through the armor, as a follow-up needs.
        pub penetrated: bool,
        /// Whether it is a follow-up that does nothing, because its carrier did not get through.
        pub stopped: bool,
        /// Yards of knockback.
        pub knockback: i32,
        /// The HP that the same blow costs by the Basic Set, if its damage is in points.
        pub hp_loss: Option<i32>,
        /// The FP that its share that is not lethal costs.
        pub fp_loss: i32,
        /// The lines of the working that any onlooker may read.
        pub public_notes: Vec<WorkingLine>,
        /// The lines of the working that the victim's owners should not miss.
        pub private_notes: Vec<WorkingLine>,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }

    /// The dice that a system rolls for a blow.
    #[derive(Copy)]
    pub struct InjuryDice {
        /// How many dice to roll.
        pub count: i32,
    }
}

/// Works out the wound from a blow whose dice have been rolled.
///
/// ```
/// # use heave_ho_rules::injury::{Effect, injury};
/// let spear = r#"{"system": "conditional", "blow": {"damage": 8, "type": "imp"}, "target": {"hp": 12, "dr": ["4"]}}"#;
/// assert_eq!(injury(&serde_json::from_str(spear)?)?.effect, Effect::Crippled);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn injury(query: &InjuryQuery) -> Result<Injury> {
    let mut working = Working::default();
    let case = Case::of(query, &mut working)?;
    let system = query.system.rules();
    let force = system.force(&case);
    let rolled = force.roll(system)?.read("blow.dice", &query.blow.dice)?;
    let whole_severity = system.severity(&case, force, rolled, &mut Some(&mut working));
    let raw = case.lethal_part(whole_severity);
    let severity = case.limited(raw);
    let gross = raw.map_or(NO_WOUND, |raw| case.gross(raw, &mut working));
    let points = if let Force::Dice(dice) = force {
        Some(case.arriving(dice, rolled))
    } else {
        None
    };
    let whole = points.map_or(0, |points| case.hp_loss(points, &mut Working::default()));
    let (hp_loss, fp_loss) = case.lethal_share(whole, &mut working);
    let knockback = points.map_or(0, |points| case.knockback(points, &mut working));
    Ok(Injury {
        severity,
        effect: Effect::of(gross),
        gross,
        part: case.part,
        moved: case.moved,
        diffuse: case.is_diffuse,
        damage_type: case.kind,
        tight_beam: case.tight_beam,
        penetrated: points.map_or(whole_severity.is_some(), |points| points > case.armor.total),
        stopped: case.is_stopped,
        knockback,
        hp_loss: points.map(|_| hp_loss),
        fp_loss,
        public_notes: working.only(&[LineKey::Knockback]),
        private_notes: working.only(&[LineKey::LethalShare]),
        steps: working.into_steps(),
    })
}

/// Where a blow falls, whatever its dice show.
#[derive(Clone, Copy)]
pub(crate) struct Struck {
    pub(crate) part: Part,
    pub(crate) is_diffuse: bool,
}

pub(crate) fn struck(query: &InjuryQuery) -> Result<Struck> {
    let Case { part, is_diffuse, .. } = Case::of(query, &mut Working::default())?;
    Ok(Struck { part, is_diffuse })
}

/// Says how many dice [`injury`] needs for a blow.
pub fn injury_dice(query: &InjuryQuery) -> Result<InjuryDice> {
    let system = query.system.rules();
    Ok(InjuryDice {
        count: system
            .force(&Case::of(query, &mut Working::default())?)
            .roll(system)?
            .count(),
    })
}
