//! Success rolls: 3d against a target number (B343-348).

use crate::{Modifier, Result, Working, limits};

/// In how many of the 216 ways three dice show 3, 4, ... 18.
const WAYS: [u8; 16] = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

choice! {
    /// How a success roll came out.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Outcome {
        CriticalSuccess,
        Success,
        Failure,
        CriticalFailure,
    }
}

impl Rolled {
    pub(crate) fn succeeded(self) -> bool {
        Outcome::of(self.roll, self.target).succeeded()
    }
}

impl Outcome {
    /// Judges `roll` against `target`.
    ///
    /// ```
    /// use heave_ho_rules::success::Outcome;
    /// assert_eq!(Outcome::of(6, 16), Outcome::CriticalSuccess);
    /// assert_eq!(Outcome::of(17, 20), Outcome::Failure);
    /// ```
    #[must_use]
    pub fn of(roll: i32, target: i32) -> Self {
        if roll <= 4 || (roll <= 6 && target >= roll + 10) {
            Self::CriticalSuccess
        } else if roll == 18 || (roll == 17 && target <= 15) || roll - 10 >= target {
            Self::CriticalFailure
        } else if roll == 17 || roll > target {
            Self::Failure
        } else {
            Self::Success
        }
    }

    /// Whether it is a success of either kind.
    #[must_use]
    pub const fn succeeded(self) -> bool {
        matches!(self, Self::CriticalSuccess | Self::Success)
    }
}

/// The chance that a roll against `target` has an outcome that `counts`.
pub fn chance_of(target: i32, counts: fn(Outcome) -> bool) -> f64 {
    let ways: u8 = (3..)
        .zip(WAYS)
        .filter(|&(roll, _)| counts(Outcome::of(roll, target)))
        .map(|(_, ways)| ways)
        .sum();
    f64::from(ways) / 216.0
}

/// The chance that three dice show `total`.
pub(crate) fn chance_of_total(total: i32) -> f64 {
    (3..)
        .zip(WAYS)
        .find(|&(roll, _)| roll == total)
        .map_or(0.0, |(_, ways)| f64::from(ways) / 216.0)
}

/// The chance to succeed. Below 3 there is no roll (B344), unless it is a defense.
#[must_use]
pub fn chance(target: i32) -> f64 {
    if target < 3 {
        0.0
    } else {
        chance_of(target, Outcome::succeeded)
    }
}

input! {
    /// A success roll that has been made.
    #[derive(Copy, serde::Serialize)]
    pub struct Rolled {
        /// The total of the three dice.
        pub roll: i32,
        /// The number to roll at or under, after all modifiers.
        pub target: i32,
    }
}

output! {
    /// What a success roll means.
    #[derive(Copy)]
    pub struct Verdict {
        /// How it came out.
        pub outcome: Outcome,
        /// Whether that is a success of either kind.
        pub succeeded: bool,
        /// By how much it succeeded or failed; never negative.
        pub margin: i32,
    }
}

/// Judges a success roll.
pub fn judge(rolled: &Rolled) -> Result<Verdict> {
    let roll = limits::roll("roll", rolled.roll)?;
    let target = limits::level("target", rolled.target)?;
    let outcome = Outcome::of(roll, target);
    let succeeded = outcome.succeeded();
    let margin = if succeeded { target - roll } else { roll - target };
    Ok(Verdict {
        outcome,
        succeeded,
        margin: margin.max(0),
    })
}

input! {
    /// A success roll that is about to be made.
    pub struct ModifiedRoll {
        /// The number before any modifier.
        pub level: i32,
        /// The modifiers to it.
        pub modifiers: Vec<Modifier>,
    }
}

output! {
    /// The number for a success roll.
    #[derive(Copy)]
    pub struct RollTarget {
        /// The number to roll at or under.
        pub target: i32,
        /// The chance of that.
        pub chance: f64,
    }
}

/// Adds up a roll's modifiers, and then applies the lowest ceiling that any of them sets.
pub fn roll_target(roll: &ModifiedRoll) -> Result<RollTarget> {
    let level = limits::level("level", roll.level)?;
    let mut working = Working::default();
    working.add_host(&roll.modifiers)?;
    working.cap_by_host(level, &roll.modifiers);
    let target = level + working.total();
    Ok(RollTarget {
        target,
        chance: chance(target),
    })
}

/// The chance to hit and get past any defense. A critical hit allows none.
pub(crate) fn chance_to_land(to_hit: i32, defense: Option<i32>) -> f64 {
    let hit = chance(to_hit);
    let critical = chance_of_critical(to_hit);
    critical + (hit - critical) * (1.0 - chance_to_defend(defense))
}

pub(crate) fn chance_of_critical(to_hit: i32) -> f64 {
    chance_of(to_hit, |outcome| outcome == Outcome::CriticalSuccess).min(chance(to_hit))
}

pub(crate) fn chance_to_defend(defense: Option<i32>) -> f64 {
    defense.map_or(0.0, |level| chance_of(level, Outcome::succeeded))
}
