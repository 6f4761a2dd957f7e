//! The outline of what a blast reaches.

use std::f64::consts::TAU;

use super::{Footprint, Grid, PathWall, Point, first_wall, outline::Shape};

/// One ray for each degree meets every corner of a square or a hexagon.
const RAYS: u16 = 360;

/// The outline of all within `yards` of `centre` by the grid's own measure, cut short by walls, as x, y, x, y, ...
pub(crate) fn area_around(grid: &Grid, centre: Point, yards: f64, walls: &[PathWall]) -> Vec<f64> {
    let shape = Shape::of(grid, &Footprint::at(centre));
    let edge = grid.edge(yards, false);
    let mut outline = Vec::new();
    for ray in 0..RAYS {
        let offset = shape.point(edge, TAU * f64::from(ray) / f64::from(RAYS)) * grid.size;
        let point = centre + offset * first_wall(walls, centre, centre + offset).unwrap_or(1.0);
        outline.extend([point.x, point.y]);
    }
    outline
}
