//! A throw for distance, as in a contest. The books give no rule, so this is our reading.

use crate::{
    LineKey, Result, Working, WorkingLine, limits, rounding,
    success::{Outcome, Rolled, judge},
};

input! {
    /// A roll to throw as far as possible.
    pub struct DistanceRoll {
        /// The roll.
        pub rolled: Rolled,
        /// The throw's maximum range, in yards.
        pub max: f64,
    }
}

output! {
    /// How far it went.
    #[derive(serde::Deserialize)]
    pub struct Distance {
        /// How the roll came out.
        pub outcome: Outcome,
        /// The distance, or `None` for a foul.
        pub yards: Option<f64>,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

/// A success goes the maximum range. A failure falls short as far as a miss would scatter, and a critical one is a foul.
pub fn throw_distance(throw: &DistanceRoll) -> Result<Distance> {
    let max = limits::yards("max", throw.max)?;
    let verdict = judge(&throw.rolled).map_err(|error| error.inside("rolled"))?;
    let mut working = Working::default();
    let yards = if verdict.succeeded {
        working.note(LineKey::FullDistance).number("margin", verdict.margin);
        Some(max)
    } else if verdict.outcome == Outcome::CriticalFailure {
        None
    } else {
        let short = f64::from(verdict.margin.max(1)).min(max / 2.0);
        working.note(LineKey::ShortDistance).yards("short", short);
        Some(rounding::tidy(max - short))
    };
    Ok(Distance {
        outcome: verdict.outcome,
        yards,
        steps: working.into_steps(),
    })
}
