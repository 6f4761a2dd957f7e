//! The article's five ways to get out of a throw, and the roll to hit with one.

use super::{Solid, round_dealt};
use crate::{Result, Step, StepKey, Working, limits, rounding};

choice! {
    /// What is tried during a flight.
    pub enum WayOut {
        /// Swinging off something, to lose velocity.
        Acrobatics,
        /// Absorbing an unobstructed landing.
        Breakfall,
        /// Grabbing a fixed object.
        Grab,
        /// Rolling With The Punch.
        RollWithPunch,
        /// A movement power. Tunnelling counts only at an impact.
        Movement,
        /// The thrower's roll to hit a character, on arrival.
        Hit,
    }
}

input! {
    /// A try. Without `roll`, it gives only the number to roll against.
    #[derive(Copy)]
    pub struct Attempt {
        /// What is tried.
        pub way: WayOut,
        /// The velocity now.
        #[serde(default)]
        pub velocity: i32,
        /// The skill's roll, the OCV of whoever tries, or the DEF that Tunnelling can cut.
        #[serde(default)]
        pub score: i32,
        /// The thrower's OCV, the target's DCV, or the DEF of what is tunnelled into.
        #[serde(default)]
        pub against: i32,
        /// What is grabbed.
        #[serde(default)]
        pub handhold: Option<Solid>,
        /// STR, for a grab.
        #[serde(default)]
        pub str: i32,
        /// The inches of movement used, or the range of a throw.
        #[serde(default)]
        pub inches: f64,
        /// A full move with that power.
        #[serde(default)]
        pub full_move: f64,
        /// For Acrobatics, the velocity lost for each point of margin. For Breakfall, the penalty for each 2".
        #[serde(default)]
        pub rate: Option<i32>,
        /// The total of the three dice.
        #[serde(default)]
        pub roll: Option<i32>,
    }
}

output! {
    /// How a try comes out.
    pub struct WayOutResult {
        /// The number to roll against, if there is a roll.
        pub target: Option<i32>,
        /// Whether it works.
        pub succeeded: bool,
        /// The velocity lost.
        pub slowed_by: i32,
        /// What it does.
        pub steps: Vec<Step>,
    }
}

/// Works out a try at a way out.
pub fn hero_way_out(attempt: &Attempt) -> Result<WayOutResult> {
    let Attempt {
        way,
        velocity,
        score,
        against,
        str,
        ..
    } = *attempt;
    for (field, value) in [
        ("velocity", velocity),
        ("score", score),
        ("against", against),
        ("str", str),
    ] {
        limits::level(field, value)?;
    }
    let rate = limits::whole_within("rate", attempt.rate.unwrap_or(1), 0, limits::WAY_OUT_RATE)?;
    let inches = limits::within(
        "inches",
        attempt.inches,
        0.0,
        if way == WayOut::Movement {
            attempt.full_move
        } else {
            limits::YARDS
        },
    )?;
    let target = match way {
        WayOut::Acrobatics => Some(score),
        WayOut::Breakfall => Some(score - rate * (velocity / 2)),
        WayOut::Grab => Some(11 + score),
        WayOut::RollWithPunch => Some(11 + score - 2 - against),
        WayOut::Movement => None,
        // No penalty up to 4", and −2 for each doubling.
        WayOut::Hit => Some(
            11 + score
                - against
                - 2 * (0..30)
                    .find(|&doublings| inches <= 4.0 * f64::from(1 << doublings))
                    .unwrap_or(30),
        ),
    };
    let roll = attempt
        .roll
        .map(|roll| limits::whole_within("roll", roll, 3, 18))
        .transpose()?;
    let succeeded = target.map_or(score >= against, |target| {
        roll.is_some_and(|roll| roll == 3 || (roll <= target && roll < 18))
    });
    let grip = round_dealt(f64::from(str.max(0)) / 5.0);
    let strength = attempt.handhold.map_or(Ok(0), |solid| solid.total("handhold"))?;
    let (key, slowing) = match way {
        _ if !succeeded => (StepKey::WayFails, 0),
        WayOut::Acrobatics => (StepKey::WaySlows, 1 + rate * (score - roll.unwrap_or(score)).max(0)),
        WayOut::Breakfall => (StepKey::WayBreakfall, 0),
        WayOut::Grab => (
            if grip >= strength && velocity >= strength {
                StepKey::WayGripBreaks
            } else {
                StepKey::WaySlows
            },
            grip.min(strength),
        ),
        WayOut::RollWithPunch => (StepKey::WayHalves, 0),
        WayOut::Movement => (StepKey::WaySlows, rounding::down(inches)),
        WayOut::Hit => (StepKey::WayHits, 0),
    };
    let slowed_by = slowing.min(velocity).max(0);
    let mut working = Working::default();
    working
        .note(key)
        .number("by", slowed_by)
        .number("velocity", velocity - slowed_by);
    Ok(WayOutResult {
        target,
        succeeded,
        slowed_by,
        steps: working.into_steps(),
    })
}
