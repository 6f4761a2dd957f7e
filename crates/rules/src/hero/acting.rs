//! What a Hero character may do at this moment: act out of turn, and throw whom it holds.

use super::{HeroStatus, WayOut};
use crate::{Result, limits};

/// A held character is at most two hexes away.
const HOLD_METRES: f64 = 4.0;

choice! {
    /// What it costs a character to act at this moment.
    pub enum ActionCost {
        /// It has to Abort.
        Abort,
        /// It has Aborted already.
        Aborted,
        /// It acts in its own Phase.
        OwnPhase,
        /// Nothing keeps count of its Phases.
        Untracked,
    }
}

input! {
    /// Where a character stands in a combat that has started.
    pub struct HeroPhase {
        /// Whether the Phase is its own.
        pub is_own: bool,
        /// Whether it has Aborted its next one.
        pub has_aborted: bool,
    }

    /// Something that is tried during a flight.
    pub struct ActionQuery {
        /// What is tried.
        pub way: WayOut,
        /// There is none outside a combat.
        #[serde(default)]
        pub phase: Option<HeroPhase>,
    }

    /// A character whom another would like to throw.
    pub struct GripQuery {
        /// The distance between the two.
        pub yards: f64,
        /// Whether it has been grabbed.
        pub is_held: bool,
        /// Whether that is known to have been by someone else.
        pub is_held_by_another: bool,
        /// The Segment in which the Grab hit, if that was in this combat.
        #[serde(default)]
        pub grabbed_in: Option<i32>,
        /// The Segment that is under way.
        #[serde(default)]
        pub segment: Option<i32>,
        /// The thrower's states.
        #[serde(default)]
        pub statuses: Vec<HeroStatus>,
    }
}

output! {
    /// The price of a try.
    pub struct ActionPrice {
        /// There is none for a roll to hit, which is a part of its throw.
        pub cost: Option<ActionCost>,
    }

    /// Whether a character can be thrown.
    pub struct Grip {
        /// Whether it is in the thrower's hand.
        pub is_in_hand: bool,
        /// Whether it was grabbed in this very Phase. The article allows no Grab and Throw.
        pub is_too_soon: bool,
    }
}

/// Says what it costs to try a way out.
pub fn hero_action_cost(query: &ActionQuery) -> Result<ActionPrice> {
    let cost = match &query.phase {
        None => ActionCost::Untracked,
        Some(phase) if phase.is_own => ActionCost::OwnPhase,
        Some(phase) if phase.has_aborted => ActionCost::Aborted,
        Some(_) => ActionCost::Abort,
    };
    Ok(ActionPrice {
        cost: (query.way != WayOut::Hit).then_some(cost),
    })
}

/// Says whether a character is in hand to be thrown.
pub fn hero_grip(query: &GripQuery) -> Result<Grip> {
    let is_near = limits::within("yards", query.yards, 0.0, f64::MAX)? <= HOLD_METRES;
    let can_hold = !query.statuses.iter().any(|status| status.is_helpless());
    Ok(Grip {
        is_in_hand: is_near && can_hold && query.is_held && !query.is_held_by_another,
        is_too_soon: query.grabbed_in.is_some() && query.grabbed_in == query.segment,
    })
}
