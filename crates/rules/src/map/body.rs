//! The space of a long or wide creature whose token marks only its head, and turns about it (B392).

use super::{Grid, GridKind, Point};
use crate::{Result, limits, rounding};

/// A square body of this many cells a side has as many cells as a token may.
const LONGEST_SIDE: f64 = 50.0;

/// The distance between two files of hexes, in hexes.
const HEX_FILE: f64 = 0.866_025_403_784_438_6;

input! {
    /// A body, measured in cells.
    pub struct LongBody {
        /// The scene's grid.
        pub grid: Grid,
        /// The point that it turns about.
        pub pivot: Point,
        /// Degrees clockwise from facing down the screen.
        pub rotation: f64,
        /// From side to side.
        pub width: f64,
        /// From nose to tail.
        pub length: f64,
        /// How far the pivot is ahead of the middle of the front cell.
        #[serde(default)]
        pub ahead: f64,
        /// How far the pivot is to the body's own left.
        #[serde(default)]
        pub aside: f64,
    }
}

output! {
    /// Where a body is.
    pub struct BodyPoints {
        /// A point in each cell that it takes. Without a grid, a chain of points along its longer side.
        pub points: Vec<Point>,
    }
}

/// A place in a body, in cells from the middle of its front cell.
struct Place {
    left: f64,
    back: f64,
}

/// Places one cell apart that span `cells`, counted from the first.
fn steps_over(cells: f64) -> impl Iterator<Item = f64> + Clone {
    (0..rounding::nearest(cells).max(1)).map(f64::from)
}

/// Each file of a long body is a hex shorter than the one inside it. A wide body's files are long and short by turns.
fn on_hexes(width: f64, length: f64) -> Vec<Place> {
    let is_wide = width > length;
    let first_file = -((if is_wide { width - 1.0 } else { width }) / 2.0).floor();
    let file_at = |file: f64| {
        let shorter_by = if is_wide { file.abs() % 2.0 } else { file.abs() };
        steps_over(length - shorter_by).map(move |row| Place {
            left: file * HEX_FILE,
            back: row + shorter_by / 2.0,
        })
    };
    steps_over(width).flat_map(|file| file_at(first_file + file)).collect()
}

fn on_squares(width: f64, length: f64) -> Vec<Place> {
    let file_at = |left: f64| steps_over(length).map(move |back| Place { left, back });
    steps_over(width)
        .flat_map(|file| file_at(file - (width - 1.0) / 2.0))
        .collect()
}

/// The centres of discs that are as wide as the body's shorter side.
fn without_grid(width: f64, length: f64) -> Vec<Place> {
    let span = (length - width).abs();
    let gaps = span.ceil().max(1.0);
    let middle = (length - 1.0).max(0.0) / 2.0;
    steps_over(gaps + 1.0)
        .map(|step| span * (step / gaps - 0.5))
        .map(|along| Place {
            left: if width > length { along } else { 0.0 },
            back: middle + if width > length { 0.0 } else { along },
        })
        .collect()
}

/// Lays a body out behind its pivot.
pub fn body_points(body: &LongBody) -> Result<BodyPoints> {
    body.grid.check()?;
    let pivot = body.pivot.check("pivot")?;
    let width = limits::within("width", body.width, 0.0, LONGEST_SIDE)?;
    let length = limits::within("length", body.length, 0.0, LONGEST_SIDE)?;
    let ahead = limits::within("ahead", body.ahead, -LONGEST_SIDE, LONGEST_SIDE)?;
    let aside = limits::within("aside", body.aside, -LONGEST_SIDE, LONGEST_SIDE)?;
    let turn = limits::within("rotation", body.rotation % 360.0, -360.0, 360.0)?.to_radians();
    let (places, ahead, aside) = match body.grid.kind {
        GridKind::Gridless => (without_grid(width, length), ahead, aside),
        GridKind::Square => (on_squares(width.round(), length.round()), ahead, aside),
        GridKind::HexRows | GridKind::HexColumns => (
            on_hexes(width.round(), length.round()),
            ahead.round(),
            aside.round() * HEX_FILE,
        ),
    };
    let leftward = Point::heading(turn) * body.grid.size;
    let backward = Point::new(leftward.y, -leftward.x);
    let points = places
        .iter()
        .map(|place| pivot + leftward * (place.left - aside) + backward * (place.back + ahead))
        .collect();
    Ok(BodyPoints { points })
}
