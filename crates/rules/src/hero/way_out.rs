//! The article's five ways to get out of a throw, and the roll to hit with one.

use super::{Solid, round_dealt};
use crate::{LineKey, Result, Working, WorkingLine, limits, rounding};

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

shared! {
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
        pub steps: Vec<WorkingLine>,
    }
}

/// There is no penalty up to 4", and −2 for each doubling.
fn range_penalty(inches: f64) -> i32 {
    let mut penalty = 0;
    let mut range = 4.0;
    while inches > range {
        range *= 2.0;
        penalty -= 2;
    }
    penalty
}

/// A 3 always succeeds, and an 18 always fails.
pub(super) const fn is_made(roll: i32, target: i32) -> bool {
    roll == 3 || (roll <= target && roll < 18)
}

impl Attempt {
    fn rate(&self) -> i32 {
        self.rate.unwrap_or(1)
    }

    fn check(&self) -> Result<()> {
        limits::level("velocity", self.velocity)?;
        limits::level("score", self.score)?;
        limits::level("against", self.against)?;
        limits::level("str", self.str)?;
        limits::whole_within("rate", self.rate(), 0, limits::WAY_OUT_RATE)?;
        let most_inches = if self.way == WayOut::Movement {
            self.full_move
        } else {
            limits::YARDS
        };
        limits::within("inches", self.inches, 0.0, most_inches)?;
        if let Some(roll) = self.roll {
            limits::roll("roll", roll)?;
        }
        Ok(())
    }

    fn target(&self) -> Option<i32> {
        match self.way {
            WayOut::Acrobatics => Some(self.score),
            WayOut::Breakfall => Some(self.score - self.rate() * (self.velocity / 2)),
            WayOut::Grab => Some(11 + self.score),
            WayOut::RollWithPunch => Some(11 + self.score - 2 - self.against),
            WayOut::Movement => None,
            WayOut::Hit => Some(11 + self.score - self.against + range_penalty(self.inches)),
        }
    }

    fn succeeds(&self) -> bool {
        let Some(target) = self.target() else {
            return self.score >= self.against;
        };
        self.roll.is_some_and(|roll| is_made(roll, target))
    }

    /// Returns what a success does, and the velocity that it takes off. `handhold` is a total of DEF and BODY.
    fn success(&self, handhold: i32) -> (LineKey, i32) {
        match self.way {
            WayOut::Acrobatics => {
                let margin = self.roll.map_or(0, |roll| self.score - roll).max(0);
                (LineKey::WaySlows, 1 + self.rate() * margin)
            }
            WayOut::Breakfall => (LineKey::WayBreakfall, 0),
            WayOut::Grab => {
                let grip = round_dealt(f64::from(self.str.max(0)) / 5.0);
                let gives_way = grip >= handhold && self.velocity >= handhold;
                let key = if gives_way {
                    LineKey::WayGripBreaks
                } else {
                    LineKey::WaySlows
                };
                (key, grip.min(handhold))
            }
            WayOut::RollWithPunch => (LineKey::WayHalves, 0),
            WayOut::Movement => (LineKey::WaySlows, rounding::down(self.inches)),
            WayOut::Hit => (LineKey::WayHits, 0),
        }
    }
}

/// Works out a try at a way out.
pub fn hero_way_out(attempt: &Attempt) -> Result<WayOutResult> {
    attempt.check()?;
    let handhold = attempt.handhold.map_or(Ok(0), |solid| solid.total("handhold"))?;
    let succeeded = attempt.succeeds();
    let (key, slowing) = if succeeded {
        attempt.success(handhold)
    } else if attempt.way == WayOut::Hit {
        (LineKey::WayMisses, 0)
    } else {
        (LineKey::WayFails, 0)
    };
    let slowed_by = slowing.min(attempt.velocity).max(0);
    let mut working = Working::default();
    working
        .note(key)
        .number("by", slowed_by)
        .number("velocity", attempt.velocity - slowed_by);
    Ok(WayOutResult {
        target: attempt.target(),
        succeeded,
        slowed_by,
        steps: working.into_steps(),
    })
}
