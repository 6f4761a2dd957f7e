//! A throw's two ranges, and what a run-up adds to them.

use crate::{Result, limits, rounding};

shared! {
    /// The ranges of a throw, in yards.
    #[derive(Copy)]
    pub struct Reach {
        /// Where half damage starts.
        #[serde(default)]
        pub half_damage: Option<f64>,
        /// The maximum.
        pub max: f64,
        /// Whether a run-up adds to the ranges.
        #[serde(default)]
        pub takes_run: bool,
    }
}

choice! {
    /// Where a target lies in a [`Reach`].
    pub enum Zone {
        /// Short of the half-damage range.
        Full,
        /// The target lies between the half-damage range and the maximum.
        Half,
        /// Past the maximum.
        Beyond,
    }
}

impl Reach {
    /// T Bone's run-up: the yards moved forward add to the half-damage range, and twice that to
    /// the maximum. Neither more than doubles.
    ///
    /// ```
    /// use heave_ho_rules::map::Reach;
    /// let standing = Reach { half_damage: Some(35.1), max: 58.5, takes_run: true };
    /// assert_eq!(standing.after_run(3.5).max, 65.5);
    /// ```
    #[must_use]
    pub fn after_run(self, forward_yards: f64) -> Self {
        let forward = if self.takes_run { forward_yards } else { 0.0 };
        Self {
            half_damage: self.half_damage.map(|half| rounding::tidy(half + forward.min(half))),
            max: rounding::tidy(self.max + (2.0 * forward).min(self.max)),
            takes_run: false,
        }
    }

    /// Where a target at `yards` lies.
    #[must_use]
    pub fn zone(self, yards: f64) -> Zone {
        if !rounding::at_most(yards, self.max) {
            Zone::Beyond
        } else if self.half_damage.is_some_and(|half| rounding::at_most(half, yards)) {
            Zone::Half
        } else {
            Zone::Full
        }
    }

    /// Whether a hit at `yards` does half damage. That includes a throw forced past its maximum.
    #[must_use]
    pub fn halves(self, yards: f64) -> bool {
        self.half_damage.is_some() && self.zone(yards) != Zone::Full
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        let scale = |yards: f64| rounding::tidy(yards * factor);
        Self {
            half_damage: self.half_damage.map(scale),
            max: scale(self.max),
            ..self
        }
    }

    pub(crate) fn check(self, field: &str) -> Result<Self> {
        let max = limits::yards("max", self.max);
        let half = max.and_then(|max| limits::within("halfDamage", self.half_damage.unwrap_or(0.0), 0.0, max));
        half.map(|_| self).map_err(|error| error.inside(field))
    }
}
