//! A throw's line across the map.

use crate::{
    Cause, Error, Result,
    map::{Grid, Leg, PathWall, Point, Run},
    rounding,
};

/// The cosine of 30°: a run counts if it is this near the direction of the throw.
const SAME_DIRECTION: f64 = 0.866;

input! {
    /// A line on a scene.
    pub struct PathQuery {
        /// The scene's grid.
        pub grid: Grid,
        /// Where it starts.
        pub from: Point,
        /// A point that it goes through.
        pub toward: Point,
        /// The thrower's move this Phase.
        #[serde(default)]
        pub legs: Vec<Leg>,
        /// The walls that block movement, each from end to end.
        #[serde(default)]
        pub walls: Vec<PathWall>,
    }
}

output! {
    /// A wall on the line.
    #[derive(Copy)]
    pub struct Crossing {
        /// The wall's place in `walls`.
        pub index: u32,
        /// How far along it is.
        pub at_inches: f64,
    }

    /// A line, in inches.
    pub struct HeroPath {
        /// The pixels of one inch along it.
        pub inch: Point,
        /// The distance to the point aimed at.
        pub aimed_inches: f64,
        /// The run that counts for a throw this way.
        pub run_inches: f64,
        /// The walls that it crosses, nearest first.
        pub crossings: Vec<Crossing>,
    }
}

/// Follows a line across a scene.
pub fn hero_path(query: &PathQuery) -> Result<HeroPath> {
    query.grid.check()?;
    let aim = query.toward.check("toward")? - query.from.check("from")?;
    if aim.length() < 1e-6 {
        return Err(Error::new(Cause::TooSmall, "toward"));
    }
    let inch = aim.unit() * (2.0 * query.grid.pixels_per_yard());
    let mut crossings: Vec<Crossing> = Vec::new();
    for (wall, index) in query.walls.iter().zip(0..) {
        wall.check()?;
        let Some(at_inches) = wall.met_by(query.from, inch) else {
            continue;
        };
        let place = crossings.partition_point(|nearer| nearer.at_inches < at_inches - 1e-6);
        // Where two walls meet, the line goes through one wall, not two.
        let is_repeat = crossings
            .get(place)
            .is_some_and(|next| next.at_inches < at_inches + 1e-6);
        if !is_repeat {
            crossings.insert(
                place,
                Crossing {
                    index,
                    at_inches: rounding::tidy(at_inches),
                },
            );
        }
    }
    let run = Run::of(&query.grid, &query.legs)?;
    let run_inches = if run.heading.dot(aim.unit()) >= SAME_DIRECTION {
        rounding::tidy(run.net / 2.0)
    } else {
        0.0
    };
    Ok(HeroPath {
        inch,
        aimed_inches: rounding::tidy(aim.length() / inch.length()),
        run_inches,
        crossings,
    })
}
