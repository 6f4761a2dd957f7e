//! How many of an attack's hits a defense avoids (B375; recalled).

use crate::{
    Result, limits,
    success::{Outcome, Rolled, judge},
};

input! {
    /// A defense that has been rolled.
    pub struct DefenseRoll {
        /// The total of the three dice.
        pub roll: i32,
        /// The number to roll at or under.
        pub target: i32,
        /// Whether it is a Dodge.
        #[serde(default)]
        pub is_dodge: bool,
        /// How many times the attack hit.
        pub hits: i32,
    }
}

output! {
    /// What a defense does.
    pub struct DefenseResult {
        /// How the roll came out.
        pub outcome: Outcome,
        /// How many hits it avoids.
        pub avoids: i32,
        /// How many still land.
        pub landing: i32,
    }
}

/// A success avoids one hit, and a Dodge one more for each point of its margin. A critical Dodge avoids them all.
pub fn resolve_defense(defense: &DefenseRoll) -> Result<DefenseResult> {
    let hits = limits::whole_within("hits", defense.hits, 1, limits::HITS.cast_signed())?;
    let verdict = judge(&Rolled {
        roll: defense.roll,
        target: defense.target,
    })?;
    let most = match verdict.outcome {
        Outcome::CriticalSuccess if defense.is_dodge => hits,
        Outcome::Success if defense.is_dodge => 1 + verdict.margin,
        _ => verdict.succeeded.into(),
    };
    let avoids = most.min(hits);
    Ok(DefenseResult {
        outcome: verdict.outcome,
        avoids,
        landing: hits - avoids,
    })
}
