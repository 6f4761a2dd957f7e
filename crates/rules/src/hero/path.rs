//! A throw's line across the map.

use super::{Direction, YARDS_PER_INCH};
use crate::{
    Cause, Error, Result, limits,
    map::{Grid, Leg, PathWall, Point, Run},
    rounding,
};

/// The cosine of 30°: a run counts if it is this near the direction of the throw.
const SAME_DIRECTION: f64 = 0.866;

/// A missile meets a character if it comes within this many inches, however small the token.
const LEAST_RADIUS: f64 = 0.2;

shared! {
    /// How one inch along a throw divides between the map and the height.
    #[derive(Copy)]
    pub struct Slope {
        /// The inches across the map, from 0 to 1.
        pub across: f64,
        /// The inches up, from −1 to 1.
        pub rise: f64,
    }
}

input! {
    /// A character who may be in the way.
    #[derive(Copy)]
    pub struct Bystander {
        /// The token's centre.
        pub at: Point,
        /// The token's width, in pixels.
        pub width: f64,
        /// How far it is above the line's start.
        #[serde(default)]
        pub climb_inches: f64,
    }

    /// A line on a scene.
    pub struct PathQuery {
        /// The scene's grid.
        pub grid: Grid,
        /// Where it starts.
        pub from: Point,
        /// A point that it goes through. A line with none is laid out to the right, so that it can be drawn.
        #[serde(default)]
        pub toward: Option<Point>,
        /// The thrower's move this Phase.
        #[serde(default)]
        pub legs: Vec<Leg>,
        /// The walls that block movement, each from end to end.
        #[serde(default)]
        pub walls: Vec<PathWall>,
        /// The height of each of those above the floor, in inches. One that has none cannot be cleared.
        #[serde(default)]
        pub wall_heights: Vec<Option<f64>>,
        /// How far above that floor it starts.
        #[serde(default)]
        pub height_inches: f64,
        /// How far above its start it is aimed.
        #[serde(default)]
        pub climb_inches: f64,
        /// The way that it must mostly go. If the aim is another way, it goes straight up, down or level.
        #[serde(default)]
        pub direction: Option<Direction>,
        /// The slope, if that is settled already.
        #[serde(default)]
        pub slope: Option<Slope>,
        /// Those who may be in the way.
        #[serde(default)]
        pub bystanders: Vec<Bystander>,
    }
}

output! {
    /// A wall or a character on the line.
    #[derive(Copy)]
    pub struct Crossing {
        /// Its place in `walls` or `bystanders`.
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
        /// The characters that it meets.
        pub meetings: Vec<Crossing>,
        /// Its slope.
        pub slope: Slope,
        /// The way that it mostly goes.
        pub direction: Direction,
    }
}

impl Slope {
    pub(super) const fn of(direction: Direction) -> Self {
        let (across, rise) = match direction {
            Direction::Level => (1.0, 0.0),
            Direction::Up => (0.0, 1.0),
            Direction::Down => (0.0, -1.0),
        };
        Self { across, rise }
    }

    /// A throw is mostly up or down if it is steeper than 45°.
    fn direction(self) -> Direction {
        if rounding::at_most(self.rise.abs(), self.across) {
            Direction::Level
        } else if self.rise > 0.0 {
            Direction::Up
        } else {
            Direction::Down
        }
    }

    pub(super) fn check(self) -> Result<Self> {
        limits::within("slope.across", self.across, 0.0, 1.0)?;
        limits::within("slope.rise", self.rise, -1.0, 1.0).map(|_| self)
    }
}

impl PathQuery {
    fn slope(&self, across_inches: f64, aimed_inches: f64) -> Result<Slope> {
        if self.toward.is_none() {
            return self
                .slope
                .unwrap_or(Slope::of(self.direction.unwrap_or_default()))
                .check();
        }
        let aimed = (aimed_inches > 1e-8).then(|| Slope {
            across: across_inches / aimed_inches,
            rise: self.climb_inches / aimed_inches,
        });
        let fits = |slope: &Slope| self.direction.is_none_or(|direction| direction == slope.direction());
        let slope = self.slope.or(aimed.filter(fits)).or(self.direction.map(Slope::of));
        let can_follow = |slope: &Slope| slope.across == 0.0 || across_inches > 1e-8;
        slope
            .filter(can_follow)
            .ok_or_else(|| Error::new(Cause::TooSmall, "toward"))?
            .check()
    }

    /// A character counts as a ball as wide as its token. `heading` is the line's way across the map.
    fn meetings(&self, heading: Point, slope: Slope, inch_pixels: f64) -> Result<Vec<Crossing>> {
        let mut meetings = Vec::new();
        for (bystander, index) in self.bystanders.iter().zip(0..) {
            let offset = (bystander.at.check("bystanders.at")? - self.from) * (1.0 / inch_pixels);
            let climb = limits::within(
                "bystanders.climbInches",
                bystander.climb_inches,
                -limits::YARDS,
                limits::YARDS,
            )?;
            let along = offset.dot(heading) * slope.across + climb * slope.rise;
            let miss = (offset - heading * (along * slope.across))
                .length()
                .hypot(climb - along * slope.rise);
            let radius = limits::yards("bystanders.width", bystander.width)? / inch_pixels / 2.0;
            if along > 1e-6 && miss < radius.max(LEAST_RADIUS) - 1e-6 {
                meetings.push(Crossing {
                    index,
                    at_inches: rounding::tidy(along),
                });
            }
        }
        Ok(meetings)
    }
}

/// Follows a line across a scene.
pub fn hero_path(query: &PathQuery) -> Result<HeroPath> {
    query.grid.check()?;
    let from = query.from.check("from")?;
    let aim = query.toward.unwrap_or(from).check("toward")? - from;
    let heading = query.toward.map_or(Point::new(1.0, 0.0), |_| aim.unit());
    let inch_pixels = YARDS_PER_INCH * query.grid.pixels_per_yard();
    let across_inches = aim.length() / inch_pixels;
    let aimed_inches = across_inches.hypot(limits::within(
        "climbInches",
        query.climb_inches,
        -limits::YARDS,
        limits::YARDS,
    )?);
    let slope = query.slope(across_inches, aimed_inches)?;
    let inch = heading * (inch_pixels * slope.across);
    let mut crossings: Vec<Crossing> = Vec::new();
    for (wall, index) in query.walls.iter().zip(0..) {
        wall.check()?;
        let Some(at_inches) = wall.met_by(query.from, inch) else {
            continue;
        };
        let top = query.wall_heights.get(index as usize).copied().flatten();
        if top.is_some_and(|top| rounding::at_most(top, query.height_inches + at_inches * slope.rise)) {
            continue;
        }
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
        rounding::tidy(run.net / YARDS_PER_INCH)
    } else {
        0.0
    };
    Ok(HeroPath {
        inch,
        aimed_inches: rounding::tidy(aimed_inches),
        run_inches,
        crossings,
        meetings: query.meetings(heading, slope, inch_pixels)?,
        slope,
        direction: query.direction.unwrap_or(slope.direction()),
    })
}
