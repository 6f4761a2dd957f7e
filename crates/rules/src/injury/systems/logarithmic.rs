//! What the logarithmic systems share: roll, take each layer of armor in turn, and compare.

use super::{InjurySystem, Trace, trace_modifiers};
use crate::{
    LineKey,
    dice::Roll,
    injury::case::{Case, Force, Wielded},
    rounding,
    strength::Scale,
};

/// A scale on which Wound Potential (WP), armor and Robustness Threshold (RT) add and subtract.
pub(super) trait LogScale: InjurySystem {
    /// The system's points for each factor of ten.
    fn per_ten(&self) -> f64;

    /// Basic Set damage, DR or HP, on this scale.
    fn convert(&self, points: i32) -> f64;

    /// RT from HP on the KYOS scale.
    fn robustness(&self, hp: f64) -> f64;

    /// RT from body weight, if the system has a rule for that.
    fn robustness_by_weight(&self, _pounds: f64) -> Option<f64> {
        None
    }

    /// WP before the roll, from ST on the KYOS scale.
    fn potential(&self, st: f64, muscle: Wielded) -> f64;

    /// What it rolls.
    fn roll(&self) -> Roll {
        Roll::Sum(1)
    }

    /// What that roll adds to WP.
    fn spread(&self, rolled: i32) -> f64;

    /// What armor takes off a WP that beats it by `margin`.
    fn cut(&self, margin: f64) -> f64;

    /// A factor on damage, in its points.
    fn factor(&self, factor: f64) -> f64 {
        rounding::nearest(self.per_ten() * factor.log10()).into()
    }

    /// Severity, unrounded, from WP less RT and Conditional Injury's modifiers.
    fn unrounded_severity(&self, excess: f64, modifier: i32) -> f64 {
        excess * 6.0 / self.per_ten() + f64::from(modifier)
    }
}

/// The true cut on a scale of `per_ten`: what subtracting the armor in points would leave.
pub(super) fn exact_cut(per_ten: f64, margin: f64) -> f64 {
    -per_ten * (1.0 - 10_f64.powf(-margin / per_ten)).log10()
}

/// The cut from a printed table, whose rows are the last margin of each cut.
pub(super) fn printed_cut(table: &[(u8, u8)], margin: f64) -> f64 {
    table
        .iter()
        .find(|&&(last, _)| margin <= last.into())
        .map_or(0.0, |&(_, cut)| cut.into())
}

impl<T: LogScale> InjurySystem for T {
    fn muscle_roll(&self) -> Roll {
        self.roll()
    }

    fn severity(&self, case: &Case, force: Force, rolled: i32, trace: &mut Trace) -> Option<i32> {
        let mut potential = match force {
            Force::Dice(dice) => {
                let points = Some(case.arriving(dice, rolled)).filter(|&points| points > 0)?;
                if let Some(working) = trace {
                    working
                        .note(LineKey::LogPoints)
                        .number("points", points)
                        .number("wp", self.convert(points));
                }
                self.convert(points)
            }
            Force::Muscle(muscle) => {
                let st = muscle.scale.kyos(muscle.st);
                let base = self.potential(st.into(), muscle)
                    + self.factor(f64::from(case.share.times) / f64::from(case.share.divisor));
                if let Some(working) = trace {
                    working
                        .note(LineKey::LogMuscle)
                        .number("st", st)
                        .number("wp", base)
                        .signed("roll", self.spread(rolled));
                }
                base + self.spread(rolled)
            }
        };
        for dr in case.armor.each() {
            let margin = potential - self.convert(dr);
            let cut = (margin > rounding::NOISE).then(|| self.cut(margin));
            if let Some(working) = trace {
                let step = working.note(if cut.is_some() {
                    LineKey::LogArmor
                } else {
                    LineKey::LogStopped
                });
                step.number("dr", dr)
                    .number("rating", self.convert(dr))
                    .number("cut", cut.unwrap_or(0.0));
            }
            potential -= cut?;
        }
        let by_hp = || {
            if case.hp_scale == Scale::Kyos {
                self.robustness(case.hp.into())
            } else {
                self.convert(case.hp)
            }
        };
        let threshold = case
            .body_pounds
            .and_then(|pounds| self.robustness_by_weight(pounds))
            .unwrap_or_else(by_hp);
        if let Some(working) = trace {
            working
                .note(LineKey::LogCompared)
                .number("wp", potential)
                .number("rt", threshold);
        }
        let excess = potential - threshold;
        let unrounded = self.unrounded_severity(excess, case.wounding_steps + case.trait_steps);
        // A tie goes to the milder row.
        let severity = rounding::up(unrounded - 0.5);
        if let Some(working) = trace {
            working
                .note(LineKey::LogScaled)
                .number("excess", excess)
                .number("step", 1.0 / self.unrounded_severity(1.0, 0))
                .number("steps", self.unrounded_severity(excess, 0));
            trace_modifiers(case, case.wounding_steps, working);
            working.note(LineKey::LogRounded).number("unrounded", unrounded);
            working.note(LineKey::Severity).number("severity", severity);
        }
        Some(severity)
    }
}
