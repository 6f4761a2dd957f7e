//! A fighter's place in the combat tracker. Dice break the ties that Turn Sequence and Battle Skill leave.

use crate::{Result, limits};

/// What one pip of the first die adds, in the decimal after Battle Skill's.
const PIP: f64 = 1e-5;

input! {
    /// A fighter in a combat.
    pub struct InitiativeQuery {
        /// The `initiative` of its profile.
        pub sequence: f64,
        /// What the tracker has for it now.
        #[serde(default)]
        pub current: Option<f64>,
        /// What the tracker has for everyone else.
        pub others: Vec<f64>,
        /// The dice that have been rolled for it so far.
        pub dice: Vec<i32>,
    }

    /// A combat tracker.
    pub struct TrackerQuery {
        /// The `initiative` of each fighter's profile, in the order of their turns.
        pub sequences: Vec<f64>,
    }
}

output! {
    /// What to do about a fighter's place.
    pub struct Initiative {
        /// The figure for the tracker. There is none while another die is needed.
        pub initiative: Option<f64>,
    }

    /// How a combat tracker is ordered.
    pub struct TrackerOrder {
        /// Whether it follows Turn Sequence.
        pub is_in_sequence: bool,
    }
}

/// Keeps a figure that still fits the fighter's Turn Sequence. Otherwise each die goes into the next decimal, until
/// nobody else has the same.
pub fn arete_initiative(query: &InitiativeQuery) -> Result<Initiative> {
    let is_free = |figure: &f64| !query.others.contains(figure);
    let fits = |figure: &f64| *figure > query.sequence && *figure < query.sequence + 7.0 * PIP;
    let mut rolled = None;
    let mut pip = PIP;
    for &die in &query.dice {
        rolled = Some(rolled.unwrap_or(query.sequence) + pip * f64::from(limits::whole_within("dice", die, 1, 6)?));
        pip /= 10.0;
    }
    Ok(Initiative {
        initiative: query.current.filter(fits).filter(is_free).or(rolled.filter(is_free)),
    })
}

/// Judges whether a tracker follows Turn Sequence: the highest goes first, and equals go in any order.
pub fn arete_order(query: &TrackerQuery) -> Result<TrackerOrder> {
    Ok(TrackerOrder {
        is_in_sequence: query.sequences.is_sorted_by(|earlier, later| earlier >= later),
    })
}
