//! The line from a thrower to a target: what stands in its way, and the penalties along it.

use super::OtherToken;
use super::{Footprint, Grid, GridKind, PathWall, Point, RangeTable, first_wall};
use crate::nouns::Posture;
use crate::{Result, rounding};

/// More stretches than this cannot be told apart on a map.
const MAX_STRETCHES: usize = 16;

input! {
    /// A line across a scene.
    pub struct FireQuery {
        /// The scene's grid.
        pub grid: Grid,
        /// The thrower.
        pub from: Footprint,
        /// The target.
        pub to: Footprint,
        /// The walls that stop a missile.
        #[serde(default)]
        pub walls: Vec<PathWall>,
        /// The other tokens.
#[serde(default)]
pub others: Vec<OtherToken>,
        /// The table of range penalties.
        #[serde(default)]
        pub table: RangeTable,
    }
}

output! {
    /// The part of a line that has one range penalty, over level ground.
    pub struct Stretch {
        /// The penalty.
        pub penalty: i32,
        /// Its middle.
        pub middle: Point,
        /// Its far end.
        pub end: Point,
    }

    /// What a line meets.
    pub struct LineOfFire {
        /// The thrower's centre.
        pub start: Point,
        /// The target's centre.
        pub end: Point,
        /// Where the first wall crosses it.
        pub wall: Option<Point>,
        /// The places in `others` of those in the way.
        pub in_the_way: Vec<u32>,
        /// The range penalties, nearest first.
        pub stretches: Vec<Stretch>,
    }
}

impl FireQuery {
    /// A bystander is in the way if the line passes within its own space and height, between the two ends.
    fn is_in_the_way(&self, bystander: &Footprint, start: Point, end: Point) -> bool {
        let heading = (end - start).unit();
        let half_cell = self.grid.size / 2.0;
        let half_width = if self.grid.kind == GridKind::Gridless || bystander.cells.len() == 1 {
            half_cell * bystander.size.max(1.0)
        } else {
            half_cell
        };
        let heights = self.grid.heights_of(bystander);
        bystander.cells.iter().any(|&cell| {
            let along = (cell - start).dot(heading);
            let is_between = along > half_cell && along < (end - start).length() - half_cell;
            let is_on_line = is_between && (cell - start).cross(heading).abs() < half_width;
            is_on_line && heights.contains(&self.elevation_at(along / (end - start).length()))
        })
    }

    /// The line runs straight from the middle of the thrower's lowest cell of height to that of the target's.
    fn elevation_at(&self, share: f64) -> f64 {
        self.from.elevation + (self.to.elevation - self.from.elevation) * share + self.grid.distance / 2.0
    }

    fn stretches(&self, start: Point, end: Point) -> Vec<Stretch> {
        let yards = self.grid.yards_between(&self.from, &self.to);
        let mut stretches = Vec::new();
        let mut near = start;
        for (limit, _) in self.table.rows().take(MAX_STRETCHES) {
            let is_last = rounding::at_most(yards, limit);
            let share = self.grid.edge(limit, false) * self.grid.yards_per_cell() / yards;
            let far = if is_last { end } else { start + (end - start) * share };
            stretches.push(Stretch {
                penalty: self.table.penalty(limit),
                middle: (near + far) * 0.5,
                end: far,
            });
            if is_last {
                break;
            }
            near = far;
        }
        stretches
    }
}

/// Follows the line from the centre of one token to the centre of another.
pub fn line_of_fire(query: &FireQuery) -> Result<LineOfFire> {
    query.grid.check()?;
    query.from.check("from")?;
    query.to.check("to")?;
    query.walls.iter().try_for_each(PathWall::check)?;
    let start = query.from.centre();
    let end = query.to.centre();
    let mut in_the_way = Vec::new();
    for (other, index) in query.others.iter().zip(0..) {
        other.footprint.check("others")?;
        if other.posture == Posture::Standing && query.is_in_the_way(&other.footprint, start, end) {
            in_the_way.push(index);
        }
    }
    Ok(LineOfFire {
        start,
        end,
        wall: first_wall(&query.walls, start, end).map(|share| start + (end - start) * share),
        in_the_way,
        stretches: query.stretches(start, end),
    })
}
