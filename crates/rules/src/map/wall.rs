//! Where a straight line meets a wall.

use super::Point;
use crate::{Result, limits};

choice! {
    /// A side of a wall, as it lies on the map for someone who looks from its start to its end.
    pub enum WallSide {
        /// The side on that person's left hand.
        Left,
        /// The side on that person's right hand.
        Right,
    }
}

input! {
    /// A wall that blocks movement.
    #[derive(Copy)]
    pub struct PathWall {
        /// Where it starts.
        pub from: Point,
        /// Where it ends.
        pub to: Point,
        /// For a one-way wall, the only side from which it blocks.
        #[serde(default)]
        pub blocks: Option<WallSide>,
        /// This is ignored. It lets a `Leg` be given as a wall.
        #[serde(default)]
        pub teleport: bool,
    }
}

impl PathWall {
    pub(crate) fn check(&self) -> Result<()> {
        self.from.check("walls")?;
        self.to.check("walls").map(drop)
    }

    /// After how many of `stride` a line from `origin` is stopped by this wall.
    pub(crate) fn met_by(&self, origin: Point, stride: Point) -> Option<f64> {
        let start = self.from - origin;
        let along = self.to - self.from;
        // On a map, y runs downward.
        let struck = if start.cross(along) > 0.0 {
            WallSide::Right
        } else {
            WallSide::Left
        };
        let strides = start.cross(along) / stride.cross(along);
        let share = start.cross(stride) / stride.cross(along);
        let is_met = (1e-6..limits::YARDS).contains(&strides) && (-1e-9..=1.0 + 1e-9).contains(&share);
        (is_met && self.blocks.is_none_or(|side| side == struck)).then_some(strides)
    }
}

/// The share of the way from `from` to `to` at which the first wall stands, if any does.
pub(crate) fn first_wall(walls: &[PathWall], from: Point, to: Point) -> Option<f64> {
    let shares = walls.iter().filter_map(|wall| wall.met_by(from, to - from));
    shares.filter(|share| *share < 1.0).reduce(f64::min)
}
