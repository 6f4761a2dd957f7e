//! Anthony's system, in unrounded steps of Conditional Injury. All but RT is our completion.

use super::{LogScale, exact_cut};
use crate::{injury::case::Wielded, nouns::Stroke, strength::mass};

pub(super) struct Anthony;

impl LogScale for Anthony {
    fn per_ten(&self) -> f64 {
        6.0
    }

    fn convert(&self, points: i32) -> f64 {
        self.factor(points.into()) - 2.0
    }

    fn robustness(&self, hp: f64) -> f64 {
        0.2 * hp + 2.0
    }

    fn robustness_by_weight(&self, pounds: f64) -> Option<f64> {
        Some(mass(pounds) / 5.0 + 0.4)
    }

    /// The weapon's weight stands in for its adds. This is tuned to a 3-lb sword at ST 10.
    fn potential(&self, st: f64, muscle: Wielded) -> f64 {
        0.2 * (st + mass(muscle.weapon_pounds) / 3.0) - if muscle.stroke == Stroke::Swing { 0.2 } else { 1.7 }
    }

    fn spread(&self, rolled: i32) -> f64 {
        self.factor(f64::from(rolled) / 3.5)
    }

    fn cut(&self, margin: f64) -> f64 {
        exact_cut(6.0, margin)
    }

    fn factor(&self, factor: f64) -> f64 {
        6.0 * factor.log10()
    }
}
