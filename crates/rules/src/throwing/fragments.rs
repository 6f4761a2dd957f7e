//! The attack that an explosion's fragments make on each who is near (B414; recalled).

use crate::{
    LineKey, Result, Working, WorkingLine, limits,
    map::RangeTable,
    nouns::Posture,
    success::{Outcome, chance},
};

const LEVEL: i32 = 15;
/// One more fragment hits for each 3 points of margin.
const MARGIN_FOR_EACH: i32 = 3;

input! {
    /// Someone within reach of fragments.
    pub struct FragmentQuery {
        /// The distance from the explosion, in yards.
        pub yards: f64,
        /// Whether the explosive itself has struck it; by default, whether it is at no distance.
        #[serde(default)]
        pub is_struck: Option<bool>,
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
        /// Whether one fragment hits without a roll.
        pub is_certain: bool,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl FragmentAttack {
    /// How many fragments hit, on a roll with this total.
    #[must_use]
    pub fn hits_on(&self, roll: i32) -> usize {
        if self.is_certain {
            1
        } else if Outcome::of(roll, self.target).succeeded() {
            1 + usize::try_from(self.target.saturating_sub(roll) / MARGIN_FOR_EACH).unwrap_or(0)
        } else {
            0
        }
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
    let is_certain = victim.is_struck.unwrap_or(yards == 0.0);
    Ok(FragmentAttack {
        target,
        chance: if is_certain { 1.0 } else { chance(target) },
        is_certain,
        steps: if is_certain {
            vec![WorkingLine::new(LineKey::FragmentCertain)]
        } else {
            working.into_steps()
        },
    })
}
