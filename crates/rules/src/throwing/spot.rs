//! A throw at a spot: where a miss lands, and who is caught there (B414).

use std::f64::consts::FRAC_PI_3;

use crate::{
    LineKey, Result, Working, WorkingLine, limits,
    map::{Footprint, Grid, PathWall, Point, area_around, first_wall},
    rounding,
    success::{Rolled, judge},
};

/// A missile that meets a wall drops this many cells short of it.
const BEFORE_WALL: f64 = 0.5;

input! {
    /// A throw at a spot that missed.
    pub struct Miss {
        /// The scene's grid.
        pub grid: Grid,
        /// The thrower's centre.
        pub from: Point,
        /// The spot.
        pub to: Point,
        /// The range, in yards.
        pub yards: f64,
        /// The margin of failure.
        pub margin: i32,
        /// The face of the die for direction.
        pub die: i32,
        /// Whether the spot is in the air or under water, which squares the margin.
        #[serde(default)]
        pub aloft: bool,
    }

    /// How a roll to hit a spot failed.
    pub struct MissedRoll {
        /// The margin of failure.
        pub margin: i32,
        /// The face of the die for direction.
        pub die: i32,
        /// Whether the spot is in the air or under water.
        #[serde(default)]
        pub aloft: bool,
    }

    /// A throw at a spot, which may be out of reach.
    pub struct SpotThrow {
        /// The scene's grid.
        pub grid: Grid,
        /// The thrower's centre.
        pub from: Point,
        /// The spot.
        pub to: Point,
        /// The range to the spot, in yards.
        pub yards: f64,
        /// The throw's maximum range, in yards.
        pub max: f64,
        /// How the roll failed, if it did.
        #[serde(default)]
        pub miss: Option<MissedRoll>,
        /// In place of `miss`, the attack that missed or the Dodge that avoided it. Its total gives the direction.
        #[serde(default)]
        pub strays_by: Option<Rolled>,
        /// The walls that stop a missile.
        #[serde(default)]
        pub walls: Vec<PathWall>,
    }

    /// A missile that has landed, and the tokens around it.
    pub struct BlastQuery {
        /// The scene's grid.
        pub grid: Grid,
        /// Where it landed: on a grid, a cell's centre.
        pub at: Point,
        /// The elevation at which it bursts, in scene units. Without one, the map is taken to be flat.
        #[serde(default)]
        pub elevation: Option<f64>,
        /// The blast's radius, in yards.
        pub radius: f64,
        /// The tokens on its level.
        pub tokens: Vec<Footprint>,
        /// The walls that stop a blast.
        #[serde(default)]
        pub walls: Vec<PathWall>,
    }
}

output! {
    /// Where a miss lands.
    pub struct Landing {
        /// The point.
        pub at: Point,
        /// Yards from the spot.
        pub yards: f64,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }

    /// Where a throw at a spot lands.
    pub struct ThrowLanding {
        /// The point.
        pub at: Point,
        /// Whether a wall stopped it.
        pub is_stopped: bool,
        /// Why that is not the spot, if it is not.
        pub steps: Vec<WorkingLine>,
    }

    /// A token within a blast.
    pub struct Caught {
        /// The token's place in `tokens`.
        pub index: u32,
        /// The token's distance from the centre.
        pub yards: f64,
        /// The distance in whole yards, by which explosion damage falls off.
        pub whole_yards: i32,
    }

    /// Who is within a blast.
    pub struct Blast {
        /// The tokens, nearest first.
        pub caught: Vec<Caught>,
        /// The radius in pixels, for drawing.
        pub radius_pixels: f64,
        /// The outline of what it reaches, in pixels, as x, y, x, y, ...
        pub outline: Vec<f64>,
    }
}

choice! {
    /// Which way a miss lands from its spot, as the thrower sees it.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum ScatterDirection {
        Ahead,
        AheadRight,
        BackRight,
        Back,
        BackLeft,
        AheadLeft,
    }
}

worded!(ScatterDirection: "direction");

impl ScatterDirection {
    const fn of_die(die: i32) -> Self {
        match die {
            1 => Self::Ahead,
            2 => Self::AheadRight,
            3 => Self::BackRight,
            4 => Self::Back,
            5 => Self::BackLeft,
            _ => Self::AheadLeft,
        }
    }
}

/// A miss lands as many yards off as the margin, and at most half the range. A 1 on the die is
/// straight ahead, and each pip turns 60° clockwise.
pub fn scatter(miss: &Miss) -> Result<Landing> {
    miss.grid.check()?;
    let heading = (miss.to.check("to")? - miss.from.check("from")?).angle();
    let margin = limits::whole_within("margin", miss.margin, 0, limits::LEVEL)?.max(1);
    let die = limits::face("die", miss.die)?;
    let furthest = rounding::up(limits::yards("yards", miss.yards)? / 2.0);
    let wanted = if miss.aloft { margin * margin } else { margin };
    let yards = f64::from(wanted.min(furthest));
    let mut working = Working::default();
    let direction = ScatterDirection::of_die(die);
    let step = working.note(if wanted > furthest {
        LineKey::ScatterCapped
    } else {
        LineKey::Scatter
    });
    step.yards("distance", yards).term(direction).number("die", die);
    let offset = Point::heading(heading + FRAC_PI_3 * f64::from(die - 1)) * (yards * miss.grid.pixels_per_yard());
    Ok(Landing {
        at: miss.to + offset,
        yards,
        steps: working.into_steps(),
    })
}

impl SpotThrow {
    fn missed_roll(&self) -> Result<Option<MissedRoll>> {
        let Some(rolled) = self.strays_by else {
            return Ok(self.miss.clone());
        };
        // The total of three dice, modulo 6, is as even as one die, so the direction needs no new roll.
        Ok(Some(MissedRoll {
            margin: judge(&rolled)?.margin,
            die: rolled.roll % 6 + 1,
            aloft: false,
        }))
    }
}

/// A throw past its maximum range comes down at that range, on its line. A miss scatters from there, but no further
/// than that range. Either stops at the first wall.
pub fn land_throw(throw: &SpotThrow) -> Result<ThrowLanding> {
    throw.grid.check()?;
    let from = throw.from.check("from")?;
    let spot = throw.to.check("to")?;
    let wanted = limits::yards("yards", throw.yards)?;
    let max = limits::yards("max", throw.max)?;
    let mut working = Working::default();
    let mut at = spot;
    if !rounding::at_most(wanted, max) {
        at = from + (spot - from) * (max / wanted);
        working
            .note(LineKey::FellShort)
            .yards("short", rounding::tidy(wanted - max));
    }
    let mut steps = working.into_steps();
    if let Some(MissedRoll { margin, die, aloft }) = throw.missed_roll()? {
        let scattered = scatter(&Miss {
            grid: throw.grid,
            from,
            to: at,
            yards: wanted.min(max),
            margin,
            die,
            aloft,
        })
        .map_err(|error| error.inside("miss"))?;
        at = scattered.at;
        steps.extend(scattered.steps);
        let flown = throw.grid.yards_along(at - from);
        // A large thrower's range is measured from its edge, and this line from its centre.
        let furthest = max + (throw.grid.yards_along(spot - from) - wanted).max(0.0);
        if !rounding::at_most(flown, furthest) {
            at = from + (at - from) * (furthest / flown);
            steps.push(WorkingLine::new(LineKey::StopsAtMax));
        }
    }
    throw.walls.iter().try_for_each(PathWall::check)?;
    let wall = first_wall(&throw.walls, from, at);
    if let Some(share) = wall {
        let pixels = (at - from).length() * share - BEFORE_WALL * throw.grid.size;
        at = from + (at - from).unit() * pixels.max(0.0);
        steps.push(WorkingLine::new(LineKey::StopsAtWall));
    }
    Ok(ThrowLanding {
        at,
        is_stopped: wall.is_some(),
        steps,
    })
}

impl BlastQuery {
    /// The yards to a token's nearest cell that is not behind a wall, in three dimensions, unless that is out of reach.
    pub(crate) fn yards_to(&self, token: &Footprint) -> Option<f64> {
        let mut exposed = token.clone();
        exposed
            .cells
            .retain(|&cell| first_wall(&self.walls, self.at, cell).is_none());
        let height = self.elevation.map_or(0.0, |burst| {
            self.grid.yards_apart(&(burst..=burst), &self.grid.heights_of(token))
        });
        let yards = rounding::tidy(self.grid.yards_between(&Footprint::at(self.at), &exposed).hypot(height));
        rounding::at_most(yards, self.radius).then_some(yards)
    }
}

/// Finds the tokens that have a cell within a radius of a point, in three dimensions, and not behind a wall.
pub fn blast(query: &BlastQuery) -> Result<Blast> {
    query.grid.check()?;
    query.at.check("at")?;
    limits::elevation("elevation", query.elevation.unwrap_or(0.0))?;
    let radius = limits::yards("radius", query.radius)?;
    query.walls.iter().try_for_each(PathWall::check)?;
    let mut caught: Vec<Caught> = Vec::new();
    for (token, index) in query.tokens.iter().zip(0..) {
        token.check("tokens")?;
        if let Some(yards) = query.yards_to(token) {
            caught.push(Caught {
                index,
                yards,
                whole_yards: rounding::nearest(yards),
            });
        }
    }
    caught.sort_by(|one, other| one.yards.total_cmp(&other.yards));
    Ok(Blast {
        caught,
        radius_pixels: radius * query.grid.pixels_per_yard(),
        outline: area_around(&query.grid, query.at, radius, &query.walls),
    })
}
