//! The distance from one token to another.

use super::{Footprint, Grid, Leg, RangeTable, Reach, Zone, run::Run};
use crate::{LineKey, Result, Working, WorkingLine, limits, rounding};

input! {
    /// A line from a thrower to a target.
    pub struct Line {
        /// The scene's grid.
        pub grid: Grid,
        /// The thrower.
        pub from: Footprint,
        /// The target.
        pub to: Footprint,
        /// The thrower's move this turn.
        #[serde(default)]
        pub legs: Vec<Leg>,
        /// A run-up that the user has set, in place of the one in `legs`.
        #[serde(default)]
        pub forward_yards: Option<f64>,
        /// The table of range penalties.
        #[serde(default)]
        pub table: RangeTable,
        /// A weapon's ranges from a standstill, to find the target's zone.
        #[serde(default)]
        pub reach: Option<Reach>,
    }
}

output! {
    /// How far off a target is.
    pub struct Measurement {
        /// The range, after height.
        pub yards: f64,
        /// The distance over the ground.
        pub ground_yards: f64,
        /// The distance for a hand or a blade: that over the ground, or the clear height between the two if that is more.
        pub reach_yards: f64,
        /// Whether the target is near enough to touch: within a yard, or in the next cell.
        pub is_beside: bool,
        /// The run-up toward the target.
        pub forward_yards: f64,
        /// The length of the thrower's path this turn.
        pub travelled_yards: f64,
        /// The range penalty.
        pub penalty: i32,
        /// Where the target lies in `reach`, if that was given.
        pub zone: Option<Zone>,
        /// Whether a hit there does half damage. It is false without `reach`.
        pub halved: bool,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

/// Each yard up adds a yard. Each full two down take one off, to at most half the distance (B407).
fn adjust_for_height(ground: f64, rise: f64, working: &mut Working) -> f64 {
    let yards = if rise >= 0.0 {
        ground + rise
    } else {
        (ground - (rounding::NOISE - rise / 2.0).floor()).max(ground / 2.0)
    };
    if rise.abs() > rounding::NOISE {
        working
            .note(if rise > 0.0 {
                LineKey::TargetAbove
            } else {
                LineKey::TargetBelow
            })
            .yards("height", rise.abs())
            .yards("range", yards);
    }
    rounding::tidy(yards)
}

/// Measures from a thrower to a target.
pub fn measure(line: &Line) -> Result<Measurement> {
    let Line { grid, from, to, .. } = line;
    grid.check()?;
    from.check("from")?;
    to.check("to")?;
    let run = Run::of(grid, &line.legs)?;
    let forward_yards = match line.forward_yards {
        Some(yards) => limits::yards("forwardYards", yards)?,
        None => rounding::tidy(run.forward((to.centre() - from.centre()).unit())),
    };
    let mut working = Working::default();
    let ground_yards = grid.yards_between(from, to);
    working.note(LineKey::Distance).yards("distance", ground_yards);
    let yards = adjust_for_height(
        ground_yards,
        (to.elevation - from.elevation) * grid.yards_per_unit,
        &mut working,
    );
    let reach = line.reach.map(|reach| reach.check("reach")).transpose()?;
    let reach_yards = rounding::tidy(ground_yards.max(grid.yards_apart(&grid.heights_of(from), &grid.heights_of(to))));
    Ok(Measurement {
        yards,
        ground_yards,
        reach_yards,
        // A diagonal step may cost as much as a cell and a half.
        is_beside: rounding::at_most(reach_yards, (1.5 * grid.yards_per_cell()).max(1.0)),
        forward_yards,
        travelled_yards: rounding::tidy(run.travelled),
        penalty: line.table.penalty(yards),
        zone: reach.map(|reach| reach.after_run(forward_yards).zone(yards)),
        halved: reach.is_some_and(|reach| reach.after_run(forward_yards).halves(yards)),
        steps: working.into_steps(),
    })
}
