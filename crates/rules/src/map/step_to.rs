//! Where a token ends up when it goes up to a foe, past it or behind it.

use super::{Grid, PathWall, Point, Push, Pushed, facing::forward_of, grid::check_size, push_back};
use crate::Result;

choice! {
    /// Where a token goes, as seen from its foe.
    pub enum Goal {
        /// It comes up against the foe.
        UpTo,
        /// It goes through, to the far side.
        Past,
        /// It goes to the foe's back.
        Behind,
        /// It goes straight away.
        Away,
    }
}

input! {
    /// A token and its foe.
    pub struct Footwork {
        /// The scene's grid.
        pub grid: Grid,
        /// The token's centre.
        pub at: Point,
        /// Its width, in cells.
        pub size: f64,
        /// The foe's centre.
        pub foe: Point,
        /// The foe's width, in cells.
        pub foe_size: f64,
        /// The foe's rotation, where 0 faces down the screen.
        #[serde(default)]
        pub foe_rotation: f64,
        /// Where it goes.
        pub goal: Goal,
        /// How far, if it goes away.
        #[serde(default)]
        pub yards: f64,
        /// The walls that stop it, with the edges of the map.
        #[serde(default)]
        pub walls: Vec<PathWall>,
    }
}

/// Moves a token by its foe, as far as the walls allow.
pub fn step_to(step: &Footwork) -> Result<Pushed> {
    let Footwork { grid, size, .. } = step;
    grid.check()?;
    let at = step.at.check("at")?;
    let foe = step.foe.check("foe")?;
    let contact = f64::midpoint(*size, check_size("foeSize", step.foe_size)?) * grid.size;
    let facing = forward_of("foeRotation", step.foe_rotation)?;
    // A diagonal neighbour is one cell off on some grids, and further on others.
    let beside = |direction: Point| {
        let unit = direction.unit();
        foe + unit * (contact / (grid.yards_along(unit * grid.size) / grid.yards_per_cell()).clamp(0.5, 1.0))
    };
    let offset = match step.goal {
        Goal::UpTo => beside(at - foe) - at,
        Goal::Past => beside(foe - at) - at,
        Goal::Behind => beside(facing * -1.0) - at,
        Goal::Away => at - foe,
    };
    let is_there = step.goal != Goal::Away && offset.length() < grid.size / 2.0;
    push_back(&Push {
        grid: *grid,
        at,
        size: *size,
        from: if is_there { at } else { at - offset },
        yards: if step.goal == Goal::Away {
            step.yards
        } else {
            grid.yards_along(offset)
        },
        walls: step.walls.clone(),
    })
}
