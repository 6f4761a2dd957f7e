//! A token's move this turn, and how much of it counts as a run-up.

use super::{Grid, GridKind, Point};
use crate::{Result, limits};

/// On a grid a run-up counts in tenths of a yard. A band's radius then changes in steps, so its
/// outline can be exact for every cell's centre.
pub(super) const STEPS_PER_YARD: f64 = 10.0;
/// Just over a half, so that no cell lies on the line between two steps.
pub(super) const STEP_ROUNDING: f64 = 0.500_031_4;

input! {
    /// A straight part of a token's move, between two positions of its centre.
    #[derive(Copy)]
    pub struct Leg {
        /// Where it starts.
        pub from: Point,
        /// Where it ends.
        pub to: Point,
        /// A teleport is no part of a run.
        #[serde(default)]
        pub teleport: bool,
    }
}

/// The sum of a move's legs.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    /// The direction of the net move.
    pub(crate) heading: Point,
    /// The length of the net move, in yards.
    pub(crate) net: f64,
    /// The length of the path, in yards.
    pub(crate) travelled: f64,
    in_steps: bool,
}

impl Run {
    pub(crate) fn of(grid: &Grid, legs: &[Leg]) -> Result<Self> {
        let mut net = Point::default();
        let mut travelled = 0.0;
        for leg in legs.iter().filter(|leg| !leg.teleport) {
            let offset = leg.to.check("legs")? - leg.from.check("legs")?;
            net = net + offset;
            travelled += grid.yards_along(offset);
        }
        Ok(Self {
            heading: net.unit(),
            net: limits::yards("legs", grid.yards_along(net))?,
            travelled,
            in_steps: grid.kind != GridKind::Gridless,
        })
    }

    /// Yards moved forward, for a throw along the unit vector `direction`.
    pub(crate) fn forward(&self, direction: Point) -> f64 {
        let yards = (self.net * self.heading.dot(direction)).max(0.0);
        if self.in_steps {
            (yards * STEPS_PER_YARD + STEP_ROUNDING).floor() / STEPS_PER_YARD
        } else {
            yards
        }
    }
}
