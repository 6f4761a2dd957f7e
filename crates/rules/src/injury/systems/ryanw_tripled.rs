//! The article's own suggestion: RyanW's system with everything before Severity tripled.

use super::{LogScale, logarithmic::printed_cut};
use crate::{
    injury::case::Wielded,
    nouns::Stroke,
    rounding::{away_from_zero, nearest},
};

const CUTS: [(u8, u8); 11] = [
    (1, 19),
    (2, 14),
    (3, 11),
    (4, 9),
    (5, 7),
    (6, 6),
    (7, 5),
    (9, 4),
    (12, 3),
    (15, 2),
    (25, 1),
];

pub(super) struct Tripled;

impl LogScale for Tripled {
    fn per_ten(&self) -> f64 {
        20.0
    }

    /// The article gives no conversion, so this is its formula for RT.
    fn convert(&self, points: i32) -> f64 {
        nearest(20.0 * f64::from(points).log10() - 8.0).into()
    }

    fn robustness(&self, hp: f64) -> f64 {
        hp + 2.0
    }

    fn potential(&self, st: f64, muscle: Wielded) -> f64 {
        st - 10.0
            + f64::from(3 * i32::from(muscle.stroke == Stroke::Swing) + away_from_zero(f64::from(muscle.adds) * 1.5))
    }

    fn spread(&self, rolled: i32) -> f64 {
        (rolled - 3).into()
    }

    fn cut(&self, margin: f64) -> f64 {
        printed_cut(&CUTS, margin)
    }

    fn unrounded_severity(&self, excess: f64, modifier: i32) -> f64 {
        excess / 3.0 + f64::from(modifier)
    }
}
