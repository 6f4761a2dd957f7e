//! The +24 and +30 systems, which differ only in two figures. The article names them and gives no
//! procedure, so this one is ours: linear damage, in logarithms.

use super::{LogScale, exact_cut};
use crate::{injury::case::Wielded, nouns::Stroke, rounding::nearest};

pub(super) const PLUS_24: Plus = Plus {
    per_ten: 24.0,
    per_st: 1.2,
};
pub(super) const PLUS_30: Plus = Plus {
    per_ten: 30.0,
    per_st: 1.0,
};

pub(super) struct Plus {
    per_ten: f64,
    /// The system's points for each level of KYOS ST.
    per_st: f64,
}

impl Plus {
    fn above_average(&self, score: f64) -> f64 {
        nearest(self.per_st * (score - 10.0)).into()
    }
}

impl LogScale for Plus {
    fn per_ten(&self) -> f64 {
        self.per_ten
    }

    fn convert(&self, points: i32) -> f64 {
        self.factor(points.into())
    }

    fn robustness(&self, hp: f64) -> f64 {
        self.above_average(hp) + self.per_ten
    }

    fn potential(&self, st: f64, muscle: Wielded) -> f64 {
        let mean = if muscle.stroke == Stroke::Swing { 3.5 } else { 2.5 };
        self.above_average(st) + self.factor((mean + f64::from(muscle.adds)).max(0.5))
    }

    fn spread(&self, rolled: i32) -> f64 {
        self.factor(f64::from(rolled) / 3.5)
    }

    fn cut(&self, margin: f64) -> f64 {
        nearest(exact_cut(self.per_ten, margin)).into()
    }
}
