//! A scene's grid, and the space that a token takes on it.

use std::{f64::consts::SQRT_2, ops::RangeInclusive};

use super::Point;
use crate::{Cause, Error, Result, limits, rounding, shapes};

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;

choice! {
    /// The shape of a grid's cells.
    pub enum GridKind {
        /// No cells.
        Gridless,
        /// Squares.
        Square,
        /// Hexes in rows, with a corner at the top.
        HexRows,
        /// Hexes in columns, with a side at the top.
        HexColumns,
    }

    /// What a diagonal step costs on squares, in Foundry's words.
    #[derive(Default)]
    pub enum Diagonals {
        /// A diagonal costs 1.
        #[default]
        Equidistant,
        /// A diagonal costs √2.
        Exact,
        /// A diagonal costs 1.5.
        Approximate,
        /// A diagonal costs 2.
        Rectilinear,
        /// Diagonals cost 1, 2, 1, and so on.
        Alternating1,
        /// Diagonals cost 2, 1, 2, and so on.
        Alternating2,
        /// A diagonal is not allowed, so it takes two straight steps.
        Illegal,
    }
}

input! {
    /// A scene's grid.
    #[derive(Copy)]
    pub struct Grid {
        /// The shape of its cells.
        pub kind: GridKind,
        /// Pixels from one cell's centre to the next.
        pub size: f64,
        /// Scene units from one cell's centre to the next.
        pub distance: f64,
        /// Yards in one scene unit.
        #[serde(default = "shapes::one")]
        pub yards_per_unit: f64,
        /// The rule for diagonals.
        #[serde(default)]
        pub diagonals: Diagonals,
    }

    /// The space that a token takes.
    pub struct Footprint {
        /// The centre of each cell under it; without a grid, its own centre.
        pub cells: Vec<Point>,
        /// The token's width in cells, and so its height. Over the ground it counts only without a grid.
        #[serde(default = "shapes::one")]
        pub size: f64,
        /// The token's height above the ground, in scene units.
        #[serde(default)]
        pub elevation: f64,
    }
}

/// Passes a token's width in cells.
pub(super) fn check_size(field: &str, size: f64) -> Result<f64> {
    limits::within(field, size, 0.0, 1_000.0)
}

/// Cells by which a token of this width reaches beyond a one-cell token.
pub(super) fn overhang_of(size: f64) -> f64 {
    (size - 1.0).max(0.0) / 2.0
}

impl Footprint {
    /// A one-cell space on the ground.
    #[must_use]
    pub fn at(centre: Point) -> Self {
        Self {
            cells: vec![centre],
            size: 1.0,
            elevation: 0.0,
        }
    }

    pub(crate) fn centre(&self) -> Point {
        let (sum, count) = self
            .cells
            .iter()
            .fold((Point::default(), 0.0), |(sum, count), &cell| (sum + cell, count + 1.0));
        sum * f64::recip(count)
    }

    /// Cells by which a token without a grid reaches beyond a one-cell token.
    pub(super) fn overhang(&self) -> f64 {
        overhang_of(self.size)
    }

    pub(crate) fn check(&self, field: &str) -> Result<()> {
        let check = || {
            if self.cells.is_empty() {
                return Err(Error::new(Cause::Empty, "cells"));
            }
            limits::at_most("cells", &self.cells, limits::TOKEN_CELLS)?;
            check_size("size", self.size)?;
            limits::elevation("elevation", self.elevation)?;
            self.cells.iter().try_for_each(|cell| cell.check("cells").map(drop))
        };
        check().map_err(|error| error.inside(field))
    }
}

impl Grid {
    pub(crate) fn check(&self) -> Result<()> {
        limits::within("grid.size", self.size, 1.0, 1e6)?;
        limits::within("grid.distance", self.distance, 1e-6, 1e6)?;
        limits::yards_per_unit("grid.yardsPerUnit", self.yards_per_unit).map(drop)
    }

    pub(crate) fn yards_per_cell(&self) -> f64 {
        self.distance * self.yards_per_unit
    }

    pub(crate) fn pixels_per_yard(&self) -> f64 {
        self.size / self.yards_per_cell()
    }

    /// What each diagonal step costs beyond a straight one, on average.
    const fn diagonal_surcharge(&self) -> f64 {
        match self.diagonals {
            Diagonals::Equidistant => 0.0,
            Diagonals::Exact => SQRT_2 - 1.0,
            Diagonals::Approximate | Diagonals::Alternating1 | Diagonals::Alternating2 => 0.5,
            Diagonals::Rectilinear | Diagonals::Illegal => 1.0,
        }
    }

    /// The sides of the grid's "circle", in order round it. An offset in cells is as long as its
    /// greatest dot product with one of them.
    pub(super) fn normals(&self) -> Vec<Point> {
        let slant = self.diagonal_surcharge();
        let apart = 0.5 / HALF_ROOT_3;
        let half_turn: &[(f64, f64)] = match self.kind {
            GridKind::Gridless => &[],
            GridKind::HexRows => &[(1.0, apart), (0.0, 2.0 * apart), (-1.0, apart)],
            GridKind::HexColumns => &[(2.0 * apart, 0.0), (apart, 1.0), (-apart, 1.0)],
            GridKind::Square if slant <= 0.0 => &[(1.0, 0.0), (0.0, 1.0)],
            GridKind::Square if slant >= 1.0 => &[(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (-1.0, 1.0)],
            GridKind::Square => &[
                (1.0, 0.0),
                (1.0, slant),
                (slant, 1.0),
                (0.0, 1.0),
                (-slant, 1.0),
                (-1.0, slant),
            ],
        };
        let side = |sign: f64| half_turn.iter().map(move |&(x, y)| Point::new(x, y) * sign);
        side(1.0).chain(side(-1.0)).collect()
    }

    /// The ruler's count of cells along `offset`, which runs between two cells' centres.
    fn cells_along(&self, offset: Point) -> f64 {
        let across = offset.x.abs() / self.size;
        let down = offset.y.abs() / self.size;
        let hexes = |along: f64, rows: f64| (rows / HALF_ROOT_3).max(along + rows / HALF_ROOT_3 / 2.0).round();
        match self.kind {
            GridKind::Gridless => offset.length() / self.size,
            GridKind::HexRows => hexes(across, down),
            GridKind::HexColumns => hexes(down, across),
            GridKind::Square => {
                let surcharge = across.min(down).round() * self.diagonal_surcharge();
                across.max(down).round()
                    + match self.diagonals {
                        Diagonals::Alternating1 => surcharge.floor(),
                        Diagonals::Alternating2 => surcharge.ceil(),
                        _ => surcharge,
                    }
            }
        }
    }

    /// Yards along `offset`, by the ruler.
    pub(crate) fn yards_along(&self, offset: Point) -> f64 {
        self.cells_along(offset) * self.yards_per_cell()
    }

    /// The ruler's count between the nearest two of these cells.
    fn cells_between(&self, from: &[Point], to: &[Point]) -> f64 {
        let corner = |pick: fn(f64, f64) -> f64| {
            let all = to.iter().copied();
            all.reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        let Some((low, high)) = corner(f64::min).zip(corner(f64::max)) else {
            return f64::INFINITY;
        };
        // No cell of `to` is nearer than the box round them all, so most of `from` need not be tried.
        let at_least = |start: Point| {
            self.cells_along(Point::new(start.x.max(low.x).min(high.x), start.y.max(low.y).min(high.y)) - start)
        };
        let likeliest = from.iter().min_by(|a, b| at_least(**a).total_cmp(&at_least(**b)));
        let mut nearest = f64::INFINITY;
        for &start in likeliest.into_iter().chain(from) {
            if at_least(start) < nearest {
                nearest = to
                    .iter()
                    .map(|&end| self.cells_along(end - start))
                    .fold(nearest, f64::min);
            }
        }
        nearest
    }

    /// Yards over the ground between the nearest cells of two tokens.
    pub(crate) fn yards_between(&self, from: &Footprint, to: &Footprint) -> f64 {
        let nearest = self.cells_between(&from.cells, &to.cells);
        let overhang = if self.kind == GridKind::Gridless {
            from.overhang() + to.overhang()
        } else {
            0.0
        };
        rounding::tidy((nearest - overhang).max(0.0) * self.yards_per_cell())
    }

    /// The elevations of a token's base and top. It is as tall as it is wide, and a cell at the least.
    pub(crate) fn heights_of(&self, token: &Footprint) -> RangeInclusive<f64> {
        token.elevation..=token.elevation + token.size.max(1.0) * self.distance
    }

    /// Yards of clear height between two spans of elevation.
    pub(crate) fn yards_apart(&self, one: &RangeInclusive<f64>, other: &RangeInclusive<f64>) -> f64 {
        let gap = (one.start() - other.end()).max(other.start() - one.end());
        gap.max(0.0) * self.yards_per_unit
    }

    /// Where to draw the edge of a band, in cells: halfway between the last cell centres that are
    /// in it and the first that are not. With `open`, a cell at exactly `yards` is outside.
    pub(super) fn edge(&self, yards: f64, open: bool) -> f64 {
        let hair = if open { -1e-7 } else { 1e-7 };
        let cells = yards / self.yards_per_cell() + hair;
        match (self.kind, self.diagonals) {
            (GridKind::Gridless, _) | (GridKind::Square, Diagonals::Exact) => cells,
            (GridKind::Square, Diagonals::Approximate) => (cells * 2.0).floor() / 2.0 + 0.25,
            (GridKind::Square, Diagonals::Alternating1) => cells.floor() + 0.75,
            (GridKind::Square, Diagonals::Alternating2) => cells.floor() + 0.25,
            _ => cells.floor() + 0.5,
        }
        .max(1e-7)
    }
}
