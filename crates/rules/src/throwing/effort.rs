//! Extra Effort (B356-357).

use crate::{
    LineKey, Modifier, Result, Working, WorkingLine, limits, rounding,
    success::{Outcome, Rolled, chance, judge},
};

input! {
    /// What a thrower brings to Extra Effort.
    pub struct Effort {
        /// Will, or a Will-based skill if that is higher.
        pub will: i32,
        /// Current FP.
        pub fp: i32,
        /// Maximum FP.
        pub max_fp: i32,
        /// Whether fear, anger or a loved one drives the throw.
        #[serde(default)]
        pub motivated: bool,
        /// What the game system adds to a Will roll by itself.
        #[serde(default)]
        pub host_modifiers: Vec<Modifier>,
        /// The boost, in percent, of an effort that has been rolled and paid for already.
        #[serde(default)]
        pub paid_percent: Option<f64>,
    }
}

output! {
    /// The roll for an Extra Effort.
    pub struct EffortRoll {
        /// The number to roll against.
        pub target: i32,
        /// The chance to succeed.
        pub chance: f64,
        /// The modifiers.
        pub steps: Vec<WorkingLine>,
        /// Why it is not allowed. It can still be forced.
        pub objections: Vec<WorkingLine>,
    }

    /// What comes of the roll.
    #[derive(serde::Deserialize)]
    pub struct EffortResult {
        /// How it came out.
        pub outcome: Outcome,
        /// Whether ST is boosted.
        pub boosted: bool,
        /// Whether there is a throw at all.
        pub throws: bool,
        /// FP to pay.
        pub fp_cost: i32,
        /// HP lost.
        pub hp_cost: i32,
        /// Whether a HT roll is due, against a lasting injury to the arm.
        pub ht_roll: bool,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl Effort {
    /// A machine has no FP, and cannot try.
    pub(super) const fn is_possible(&self) -> bool {
        self.max_fp > 0
    }

    pub(super) fn check(&self) -> Result<()> {
        limits::level("effort.will", self.will)?;
        limits::level("effort.fp", self.fp)?;
        limits::level("effort.maxFp", self.max_fp).map(drop)
    }

    pub(crate) fn roll(&self, percent: f64) -> Result<EffortRoll> {
        let mut working = Working::default();
        working
            .modify(LineKey::EffortAsked, -rounding::up(percent / 5.0))
            .signed("percent", percent);
        if self.fp < self.max_fp {
            working.modify(LineKey::FpMissing, self.fp - self.max_fp);
        }
        if self.motivated {
            working.modify(LineKey::Motivated, 5);
        }
        working.add_host(&self.host_modifiers)?;
        working.cap_by_host(self.will, &self.host_modifiers);
        let target = self.will + working.total();
        let mut objections = Working::default();
        if target < 3 {
            objections.note(LineKey::EffortBelowThree).number("target", target);
        }
        Ok(EffortRoll {
            objections: objections.into_steps(),
            target,
            chance: chance(target),
            steps: working.into_steps(),
        })
    }
}

/// Says what an Extra Effort roll gives and costs.
pub fn resolve_effort(rolled: &Rolled) -> Result<EffortResult> {
    let outcome = judge(rolled)?.outcome;
    let strained = outcome == Outcome::CriticalFailure;
    let ht_roll = rolled.roll == 18;
    let mut working = Working::default();
    working.note(match outcome {
        Outcome::CriticalSuccess => LineKey::EffortFree,
        Outcome::Success => LineKey::EffortWorked,
        Outcome::Failure => LineKey::EffortFailed,
        Outcome::CriticalFailure => LineKey::EffortStrained,
    });
    if ht_roll {
        working.note(LineKey::EffortHtRoll);
    }
    Ok(EffortResult {
        outcome,
        boosted: outcome.succeeded(),
        throws: !strained,
        fp_cost: (outcome != Outcome::CriticalSuccess).into(),
        hp_cost: strained.into(),
        ht_roll,
        steps: working.into_steps(),
    })
}
