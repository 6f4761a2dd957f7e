//! RyanW's system, which works in Conditional Injury's own steps.

use super::{LogScale, logarithmic::printed_cut};
use crate::{
    injury::{case::Wielded, step_of},
    nouns::Stroke,
    rounding::{away_from_zero, nearest},
};

pub(super) struct RyanW;

impl LogScale for RyanW {
    fn per_ten(&self) -> f64 {
        6.0
    }

    fn convert(&self, points: i32) -> f64 {
        step_of(points).into()
    }

    fn robustness(&self, hp: f64) -> f64 {
        (nearest((hp - 10.0) / 3.0) + 4).into()
    }

    fn potential(&self, st: f64, muscle: Wielded) -> f64 {
        (nearest((st - 10.0) / 3.0)
            + i32::from(muscle.stroke == Stroke::Swing)
            + away_from_zero(f64::from(muscle.adds) / 2.0))
        .into()
    }

    fn spread(&self, rolled: i32) -> f64 {
        ((rolled - 1) / 2 - 1).into()
    }

    fn cut(&self, margin: f64) -> f64 {
        printed_cut(&[(1, 3), (2, 2), (3, 1)], margin)
    }
}
