//! The outline of everything within some distance of a token, by the grid's own measure.
//!
//! On a grid that region is a union of convex pieces, each bounded by one line for each of the
//! grid's normals. Its outline is traced by corners, so the cost does not grow with the radius.

use std::f64::consts::TAU;

use super::{Footprint, Grid, GridKind, Point};

/// Far enough from a corner to tell which side is meant, and far short of the next.
const BESIDE: f64 = 1e-9;

/// A line: the points whose dot product with `normal` is `offset`.
#[derive(Clone, Copy, PartialEq)]
struct Side {
    normal: Point,
    offset: f64,
}

impl Side {
    fn distance_along(self, direction: Point) -> f64 {
        self.offset / self.normal.dot(direction)
    }

    fn meet(self, other: Self) -> Option<Point> {
        let determinant = self.normal.cross(other.normal);
        let mix = other.normal * self.offset - self.normal * other.offset;
        (determinant.abs() > 1e-12).then(|| Point::new(mix.y, -mix.x) * determinant.recip())
    }
}

/// A token's shape, in cells from its centre.
pub(super) struct Shape {
    /// Empty without a grid.
    pieces: Vec<Vec<Side>>,
    overhang: f64,
}

impl Shape {
    pub(super) fn of(grid: &Grid, footprint: &Footprint) -> Self {
        if grid.kind == GridKind::Gridless {
            return Self {
                pieces: Vec::new(),
                overhang: footprint.overhang(),
            };
        }
        // Squares make one rectangle. Hexes may zigzag, but each row of them is convex.
        let row_of = |cell: Point| match grid.kind {
            GridKind::HexRows => cell.y,
            GridKind::HexColumns => cell.x,
            _ => 0.0,
        };
        let centre = footprint.centre();
        let normals = grid.normals();
        let mut rows = Vec::<f64>::new();
        let mut pieces = Vec::<Vec<Side>>::new();
        for cell in footprint.cells.iter().map(|&cell| (cell - centre) * grid.size.recip()) {
            let sides = normals.iter().map(|&normal| Side {
                normal,
                offset: normal.dot(cell),
            });
            if let Some((_, piece)) = rows
                .iter()
                .zip(&mut pieces)
                .find(|(row, _)| (row_of(cell) - **row).abs() < 0.25)
            {
                piece
                    .iter_mut()
                    .zip(sides)
                    .for_each(|(side, own)| side.offset = side.offset.max(own.offset));
            } else {
                rows.push(row_of(cell));
                pieces.push(sides.collect());
            }
        }
        Self { pieces, overhang: 0.0 }
    }

    /// The side through which a ray from the centre last leaves the region of `radius`.
    fn exit(&self, radius: f64, direction: Point) -> Option<Side> {
        let mut last: Option<(f64, Side)> = None;
        for piece in &self.pieces {
            let mut enters = 0.0_f64;
            let mut leaves = f64::INFINITY;
            let mut through = None;
            for side in piece.iter().map(|side| Side {
                offset: side.offset + radius,
                ..*side
            }) {
                let facing = side.normal.dot(direction);
                let distance = side.distance_along(direction);
                if facing.abs() < 1e-12 {
                    if side.offset < 0.0 {
                        enters = f64::INFINITY;
                    }
                } else if facing < 0.0 {
                    enters = enters.max(distance);
                } else if distance < leaves {
                    leaves = distance;
                    through = Some(side);
                }
            }
            if enters <= leaves && last.is_none_or(|(furthest, _)| leaves > furthest) {
                last = through.map(|side| (leaves, side));
            }
        }
        last.map(|(_, side)| side)
    }

    /// Where the outline at `radius` lies along `angle`.
    pub(super) fn point(&self, radius: f64, angle: f64) -> Point {
        let direction = Point::heading(angle);
        let side = self.exit(radius, direction);
        direction * side.map_or(radius + self.overhang, |side| side.distance_along(direction))
    }

    /// The angles of the pieces' corners between `start` and `end`, in order.
    fn corners(&self, radius: f64, start: f64, end: f64) -> Vec<f64> {
        let mut angles: Vec<f64> = Vec::new();
        let grown = |side: &Side| Side {
            offset: side.offset + radius,
            ..*side
        };
        for piece in &self.pieces {
            let pairs = piece.iter().zip(piece.iter().skip(1).chain(piece.first()));
            for corner in pairs.filter_map(|(side, next)| grown(side).meet(grown(next))) {
                let angle = start + (corner.angle() - start).rem_euclid(TAU);
                if angle < end {
                    angles.push(angle);
                }
            }
        }
        angles.sort_by(f64::total_cmp);
        angles
    }

    /// Adds the outline at `radius` from angle `start` to `end`, for a shape on a grid.
    pub(super) fn trace(&self, radius: f64, start: f64, end: f64, outline: &mut Vec<Point>) {
        let side_at = |angle: f64| self.exit(radius, Point::heading(angle));
        outline.push(self.point(radius, start));
        let mut from = start;
        let mut previous = None;
        for to in self.corners(radius, start, end).into_iter().chain([end]) {
            if to - from < 4.0 * BESIDE {
                continue;
            }
            let first = side_at(from + BESIDE);
            let last = side_at(to - BESIDE);
            if let (Some(before), Some(after)) = (previous, first) {
                Self::turn(before, after, from, outline);
            }
            // Where two pieces cross, the outline has a notch that is a corner of neither.
            outline.extend(first.zip(last).and_then(|(first, last)| first.meet(last)));
            from = to;
            previous = last;
        }
        outline.push(self.point(radius, end));
    }

    /// Adds the corner, or the jump, where the outline changes from one side to the next.
    fn turn(before: Side, after: Side, angle: f64, outline: &mut Vec<Point>) {
        let direction = Point::heading(angle);
        let leaving = before.distance_along(direction);
        let joining = after.distance_along(direction);
        if (leaving - joining).abs() > 1e-6 {
            outline.extend([direction * leaving, direction * joining]);
        } else if before.normal != after.normal {
            outline.push(direction * leaving);
        }
    }
}
