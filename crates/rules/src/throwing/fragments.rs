//! The attack that an explosion's fragments make on each who is near (B414; recalled).

use crate::{LineKey, Result, Working, WorkingLine, limits, map::RangeTable, nouns::Posture, success::chance};

const LEVEL: i32 = 15;
/// One more fragment hits for each 3 points of margin.
const RECOIL: &str = "3";

input! {
    /// Someone within reach of fragments.
    pub struct FragmentQuery {
        /// The distance from the explosion, in yards.
        pub yards: f64,
        /// The Size Modifier.
        #[serde(default)]
        pub size: i32,
        /// The posture.
        #[serde(default)]
        pub posture: Posture,
        /// The table of range penalties.
        #[serde(default)]
        pub table: RangeTable,
    }
}

output! {
    /// The roll that fragments make to hit. No defense is allowed, and the location is random.
    pub struct FragmentAttack {
        /// The number to roll against.
        pub target: i32,
        /// The chance of that roll.
        pub chance: f64,
        /// What to give `resolveAttack` as the shots fired.
        pub fired: String,
        /// What to give it as Rcl.
        pub recoil: &'static str,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

/// Works out the roll for fragments to hit one victim.
pub fn fragment_attack(victim: &FragmentQuery) -> Result<FragmentAttack> {
    let yards = limits::yards("yards", victim.yards)?;
    let mut working = Working::default();
    working.note(LineKey::FragmentSkill).number("level", LEVEL);
    working
        .modify(LineKey::Range, victim.table.penalty(yards))
        .yards("range", yards);
    working.add(LineKey::Size, limits::level("size", victim.size)?);
    if victim.posture != Posture::Standing {
        working.modify(LineKey::Posture, -2);
    }
    let target = LEVEL + working.total();
    Ok(FragmentAttack {
        target,
        chance: chance(target),
        fired: limits::HITS.to_string(),
        recoil: RECOIL,
        steps: working.into_steps(),
    })
}
