//! The two scales of ST, and converting between them.

use super::DamageTable;
use crate::{Result, limits, rounding};

choice! {
    /// A scale of ST or HP.
    #[derive(Default)]
    pub enum Scale {
        /// The Basic Set's: lift rises with the square of ST.
        #[default]
        Basic,
        /// Knowing Your Own Strength: +10 ST is ten times the lift.
        Kyos,
    }
}

/// Basic Lift in pounds: ST² / 5, rounded once it reaches 10.
///
/// ```
/// assert_eq!(heave_ho_rules::strength::basic_lift(12), 29.0);
/// ```
#[must_use]
pub fn basic_lift(st: i32) -> f64 {
    let pounds = f64::from(st) * f64::from(st) / 5.0;
    if pounds >= 10.0 { pounds.round() } else { pounds }
}

fn kyos_lift(st: i32) -> f64 {
    let exact = |st: i32| 2.0 * 10_f64.powf(f64::from(st) / 10.0);
    match st {
        ..=6 => (exact(st) * 10.0).round() / 10.0,
        7..=19 => exact(st).round(),
        _ => (1..st / 10).fold(exact(10 + st % 10).round(), |pounds, _| pounds * 10.0),
    }
}

pub(crate) fn to_basic(kyos: i32) -> i32 {
    rounding::nearest(10_f64.powf(f64::from(kyos + 10) / 20.0)).max(1)
}

pub(crate) fn to_kyos(basic: i32) -> i32 {
    rounding::nearest(20.0 * f64::from(basic).log10() - 10.0)
}

/// Anthony's Mass: the KYOS ST whose Basic Lift is this weight.
pub(crate) fn mass(pounds: f64) -> f64 {
    10.0 * (pounds / 2.0).log10()
}

impl Scale {
    /// Passes a score that is on the scale. KYOS runs from the lift of Basic Set ST 1 to that of its limit.
    pub(crate) fn check(self, field: &str, score: i32) -> Result<i32> {
        if self == Self::Kyos {
            limits::whole_within(field, score, -10, limits::KYOS)
        } else {
            limits::points(field, score)
        }
    }

    /// Passes a creature's score. One that has none at all, as a spirit may, counts as the least there is.
    pub(crate) fn check_or_least(self, field: &str, score: i32) -> Result<i32> {
        self.check(field, if self.is_none(score) { 1 } else { score })
    }

    /// Whether a score means that there is none. KYOS runs on below 0.
    pub(crate) fn is_none(self, score: i32) -> bool {
        self == Self::Basic && score == 0
    }

    pub(crate) fn basic(self, score: i32) -> i32 {
        if self == Self::Kyos { to_basic(score) } else { score }
    }

    pub(crate) fn kyos(self, score: i32) -> i32 {
        if self == Self::Kyos { score } else { to_kyos(score) }
    }

    pub(crate) fn lift(self, st: i32) -> f64 {
        if self == Self::Kyos {
            kyos_lift(st)
        } else {
            basic_lift(st)
        }
    }

    pub(crate) const fn own_table(self) -> DamageTable {
        match self {
            Self::Basic => DamageTable::Basic,
            Self::Kyos => DamageTable::Kyos,
        }
    }
}
