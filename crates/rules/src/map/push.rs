//! Where a token ends up when it steps back from a foe, or is knocked back.

use std::f64::consts::{FRAC_PI_3, FRAC_PI_4, FRAC_PI_6};

use super::{
    Diagonals, Grid, GridKind, PathWall, Point, first_wall,
    grid::{check_size, overhang_of},
};
use crate::{Result, limits, rounding, shapes};

/// No map is wider than this many cells.
const MOST_CELLS: i32 = 1_000;

input! {
    /// A token that moves straight away from a point.
    pub struct Push {
        /// The scene's grid.
        pub grid: Grid,
        /// The token's centre.
        pub at: Point,
        /// Its width, in cells.
        #[serde(default = "shapes::one")]
        pub size: f64,
        /// What it moves away from.
        pub from: Point,
        /// How far it moves. It is at least one cell.
        pub yards: f64,
        /// The walls that stop it, with the edges of the map.
        #[serde(default)]
        pub walls: Vec<PathWall>,
    }
}

output! {
    /// Where a token ends up.
    #[derive(Copy)]
    pub struct Pushed {
        /// Its new centre.
        pub to: Point,
        /// How far that is.
        pub yards: f64,
        /// Whether a wall stops it short.
        pub is_stopped: bool,
    }
}

impl Grid {
    /// The offsets to the cells that can be stepped into. Without a grid there is one, along `away`.
    fn strides(&self, away: Point) -> Vec<Point> {
        let round = |count: u8, first: f64, apart: f64| {
            (0..count).map(move |turn| Point::heading(first + f64::from(turn) * apart))
        };
        let units: Vec<Point> = match self.kind {
            GridKind::Gridless => vec![away],
            GridKind::HexRows => round(6, 0.0, FRAC_PI_3).collect(),
            GridKind::HexColumns => round(6, FRAC_PI_6, FRAC_PI_3).collect(),
            GridKind::Square => round(8, 0.0, FRAC_PI_4)
                .map(|unit| Point::new(unit.x.round(), unit.y.round()))
                .filter(|unit| self.diagonals != Diagonals::Illegal || unit.length() < 1.1)
                .collect(),
        };
        units.into_iter().map(|unit| unit * self.size).collect()
    }
}

/// Moves a token a cell at a time, as near to the straight line as the grid allows, until a wall is in its way.
pub fn push_back(push: &Push) -> Result<Pushed> {
    let Push { grid, walls, .. } = push;
    grid.check()?;
    walls.iter().try_for_each(PathWall::check)?;
    let at = push.at.check("at")?;
    let away = (at - push.from.check("from")?).unit();
    let overhang = overhang_of(check_size("size", push.size)?);
    let wanted = limits::yards("yards", push.yards)? / grid.yards_per_cell();
    // Two tokens on one spot give no direction.
    let cells = if away.length() > 0.0 {
        rounding::nearest(wanted).clamp(1, MOST_CELLS)
    } else {
        0
    };
    let strides = grid.strides(away);
    let mut moved = Point::default();
    let mut is_stopped = false;
    for _ in 0..cells {
        let alignment = |stride: &&Point| (moved + **stride).unit().dot(away);
        let onward = strides.iter().filter(|stride| stride.dot(away) > 0.0);
        let Some(&stride) = onward.max_by(|one, other| alignment(one).total_cmp(&alignment(other))) else {
            break;
        };
        // It looks a quarter of a cell beyond the new centre, so that no token ends up astride a wall.
        is_stopped = first_wall(walls, at + moved, at + moved + stride * (1.25 + overhang)).is_some();
        if is_stopped {
            break;
        }
        moved = moved + stride;
        if rounding::at_most(push.yards, grid.yards_along(moved)) {
            break;
        }
    }
    Ok(Pushed {
        to: at + moved,
        yards: rounding::tidy(grid.yards_along(moved)),
        is_stopped,
    })
}
