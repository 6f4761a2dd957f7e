//! dataweaver's +20 system. WP from ST and from a weapon's adds are our completion.

use super::{LogScale, logarithmic::printed_cut};
use crate::{dice::Roll, injury::case::Wielded, nouns::Stroke};

/// The armor table as printed, though the curve gives 19 for a margin of 1.
const CUTS: [(u8, u8); 11] = [
    (1, 21),
    (2, 13),
    (3, 10),
    (4, 8),
    (5, 7),
    (6, 6),
    (7, 5),
    (8, 4),
    (10, 3),
    (13, 2),
    (19, 1),
];

pub(super) struct Dataweaver;

impl LogScale for Dataweaver {
    fn per_ten(&self) -> f64 {
        20.0
    }

    fn convert(&self, points: i32) -> f64 {
        self.factor(points.into())
    }

    fn robustness(&self, hp: f64) -> f64 {
        hp + 10.0
    }

    fn potential(&self, st: f64, muscle: Wielded) -> f64 {
        let stroke = if muscle.stroke == Stroke::Swing { 1.0 } else { -2.0 };
        st + stroke + self.factor((3.5 + f64::from(muscle.adds.max(-3))) / 3.5)
    }

    fn roll(&self) -> Roll {
        Roll::BestThreeOfFive
    }

    fn spread(&self, rolled: i32) -> f64 {
        (rolled - 14).into()
    }

    fn cut(&self, margin: f64) -> f64 {
        printed_cut(&CUTS, margin)
    }

    /// The article rescales modifiers by 10/3, and drops the fraction.
    fn unrounded_severity(&self, excess: f64, modifier: i32) -> f64 {
        0.3 * (excess + f64::from(modifier * 10 / 3))
    }
}
