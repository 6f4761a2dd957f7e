//! A flight that is under way: what lies ahead of it, how far the clock lets it go, and what its next stop does.

use rustc_hash::FxHashSet;

use super::{Braced, HeroThrow, Obstacle, Slope, Slowing, Stage, StageKind, hero_throw};
use crate::{Cause, Error, Result, limits, map::Point};

/// Two places that are nearer than this, in inches, are the same place.
const SAME_PLACE: f64 = 1e-6;
/// How far short of a wall a token stops, in cells, so that it stays on its own side.
const CLEARANCE: f64 = 0.3;

input! {
    /// A moment in a combat.
    #[derive(Copy)]
    pub struct Moment {
        /// The Segments since the combat began.
        pub segment: i32,
        /// The DEX that is acting.
        pub dex: i32,
    }

    /// The combat that times a flight.
    #[derive(Copy)]
    pub struct FlightClock {
        /// When the throw was made.
        pub thrown: Moment,
        /// Where the combat is now.
        pub now: Moment,
    }

    /// A wall or a character on a flight's line.
    pub struct Sighted {
        /// What the flight's record knows it by.
        pub key: String,
        /// Where it is, and what it can stand.
        pub obstacle: Obstacle,
    }

    /// The GM's ruling on the next obstacle.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct ImpactRuling {
        /// Whether the missile bounces off, harmlessly.
        pub bounces: bool,
        /// The Segments that are cut from the rest of the flight.
        pub cut_segments: f64,
    }

    /// A flight's line on the map.
    #[derive(Copy)]
    pub struct FlightLine {
        /// Where it starts.
        pub from: Point,
        /// The pixels of one inch along it.
        pub inch: Point,
        /// The size of one cell of the grid, in pixels.
        pub cell_pixels: f64,
    }

    /// A flight, and how far it has come.
    pub struct CourseQuery {
        /// The throw, with the obstacles that it has hit and its slowings so far.
        pub throw: HeroThrow,
        /// The line that it follows.
        pub line: FlightLine,
        /// How far it has come.
        #[serde(default)]
        pub at_inches: f64,
        /// Whether it is waiting at a stop.
        #[serde(default)]
        pub halted: bool,
        /// Everything that is on the line now, in any order.
        #[serde(default)]
        pub sighted: Vec<Sighted>,
        /// The keys of what it has hit or gone by.
        #[serde(default)]
        pub behind: Vec<String>,
        /// The GM's ruling on the next obstacle.
        #[serde(default)]
        pub ruling: ImpactRuling,
        /// How the victim is braced.
        #[serde(default)]
        pub braced: Braced,
        /// The combat that times it. Without one, all of the flight is due at once.
        #[serde(default)]
        pub clock: Option<FlightClock>,
    }

    /// A new aim for a flight.
    #[derive(Copy)]
    pub struct Redirection {
        /// Where the missile is.
        pub here: Point,
        /// The pixels of one inch on the map.
        pub inch_pixels: f64,
        /// Its slope so far.
        pub slope: Slope,
        /// How much further it goes.
        pub left_inches: f64,
        /// How far it has come.
        pub at_inches: f64,
        /// A point that it is now to go through.
        pub toward: Point,
    }
}

output! {
    /// The move that is due.
    #[derive(Copy)]
    pub struct FlightMove {
        /// How far along the move ends.
        pub at_inches: f64,
        /// Where the victim is put.
        pub to: Point,
        /// How far that is above its start.
        pub climb_inches: f64,
        /// Whether it ends at an impact or the landing, and waits there for the GM.
        pub halts: bool,
        /// Whether the missile is waiting there already.
        pub is_made: bool,
    }

    /// What the next stop does, once the GM applies it.
    #[derive(Copy)]
    pub struct StopOutcome {
        /// The dice that the victim takes.
        pub victim_dice: f64,
        /// Whether the victim ends up prone or standing. One who breaks through keeps the posture that they had.
        pub prone: Option<bool>,
        /// Whether there is more of the flight after it.
        pub goes_on: bool,
        /// How the victim is braced afterwards.
        pub braced: Braced,
    }

    /// The rest of a flight.
    #[derive(Copy)]
    pub struct HeroCourse {
        /// Where the missile is on the map.
        pub here: Point,
        /// The next stage.
        pub next: Stage,
        /// The velocity at which it will land.
        pub landing_velocity: i32,
        /// How much further it goes.
        pub left_inches: f64,
        /// The place in `sighted` of the nearest obstacle that is ahead.
        pub obstacle: Option<usize>,
        /// Whether it is waiting against that obstacle.
        pub is_at_impact: bool,
        /// What the next stage does, if it is a stop.
        pub outcome: StopOutcome,
        /// The move that the clock allows now, if any.
        pub due: Option<FlightMove>,
    }

    /// The line of a flight that has been turned.
    #[derive(Copy)]
    pub struct TurnedLine {
        /// Where it starts.
        pub from: Point,
        /// A point that it goes through.
        pub toward: Point,
        /// Its slope from now on. It climbs or sinks as before.
        pub slope: Slope,
    }
}

impl FlightClock {
    /// The Segment of the throw is flown at once. Each later one is flown once the thrower's DEX has gone by.
    fn has_reached(self, stage: &Stage) -> bool {
        let segment = self.thrown.segment.saturating_add(stage.segment);
        let is_later_in_segment = segment == self.now.segment && self.now.dex < self.thrown.dex;
        stage.segment == 0 || segment < self.now.segment || is_later_in_segment
    }
}

impl CourseQuery {
    fn point_at(&self, inches: f64) -> Point {
        self.line.from + self.line.inch * inches
    }

    /// Returns what is still in the way, nearest first, each with its place in `sighted`.
    fn ahead(&self) -> Vec<(usize, Obstacle)> {
        let mut ahead: Vec<(usize, Obstacle)> = Vec::new();
        let behind: FxHashSet<&str> = self.behind.iter().map(String::as_str).collect();
        let room = (limits::OBSTACLES as usize).saturating_sub(self.throw.obstacles.len());
        for (index, Sighted { key, obstacle }) in self.sighted.iter().enumerate() {
            if obstacle.at_inches >= self.at_inches - SAME_PLACE && !behind.contains(key.as_str()) {
                ahead.push((index, *obstacle));
            }
        }
        ahead.sort_by(|(_, one), (_, other)| one.at_inches.total_cmp(&other.at_inches));
        ahead.truncate(room);
        if let Some((_, nearest)) = ahead.first_mut() {
            nearest.bounces = self.ruling.bounces;
            nearest.cut_segments = self.ruling.cut_segments;
        }
        ahead
    }

    fn is_to_come(&self, stage: &Stage) -> bool {
        match stage.kind {
            StageKind::Move => stage.at_inches > self.at_inches + SAME_PLACE,
            StageKind::Impact => stage
                .obstacle
                .is_some_and(|index| index as usize >= self.throw.obstacles.len()),
            StageKind::Landing => true,
        }
    }

    /// Every Segment that is due is covered in one move, up to the first stop.
    fn due_move(&self, to_come: &[Stage], has_broken_through: bool) -> Option<FlightMove> {
        let mut due = to_come
            .iter()
            .filter(|stage| self.clock.is_none_or(|clock| clock.has_reached(stage)));
        let first_stop = due.clone().find(|stage| stage.kind != StageKind::Move);
        let stage = first_stop.or_else(|| due.next_back())?;
        let is_here = |inches: f64| (inches - stage.at_inches).abs() < SAME_PLACE;
        let is_at_last_hit = self.throw.obstacles.last().is_some_and(|hit| is_here(hit.at_inches));
        // The token is put just short of what it hits (−1), or just beyond what it has broken through (+1).
        let side = match stage.kind {
            StageKind::Impact => -1.0,
            _ if !is_at_last_hit => 0.0,
            _ if has_broken_through => 1.0,
            _ => -1.0,
        };
        let clearance = self.line.inch.unit() * (side * CLEARANCE * self.line.cell_pixels);
        let is_behind_start = side < 0.0 && clearance.length() > (self.line.inch * stage.at_inches).length();
        Some(FlightMove {
            at_inches: stage.at_inches,
            to: if is_behind_start {
                self.line.from
            } else {
                self.point_at(stage.at_inches) + clearance
            },
            climb_inches: stage.at_inches * self.throw.slope().rise,
            halts: first_stop.is_some(),
            is_made: self.halted && is_here(self.at_inches),
        })
    }

    fn outcome(&self, stop: &Stage, landing: &Stage) -> StopOutcome {
        let is_landing = stop.kind == StageKind::Landing;
        let is_absorbed = is_landing && self.braced.breakfall && stop.velocity > 0;
        // A victim who is stopped by a wall that he breaks has not stopped himself.
        let is_after_hits = |slowing: &Slowing| {
            let is_past = |hit: &Obstacle| slowing.at_inches > hit.at_inches + SAME_PLACE;
            slowing.after_obstacles as usize >= self.throw.obstacles.len() || self.throw.obstacles.iter().all(is_past)
        };
        let is_stopped_in_air = is_landing && stop.velocity == 0 && self.throw.slowings.iter().any(is_after_hits);
        let stays_up = is_absorbed || is_stopped_in_air;
        StopOutcome {
            victim_dice: if is_absorbed { 0.0 } else { stop.dice },
            prone: (!stop.breaks).then_some(!stays_up),
            // What stops it is its landing too, unless it then falls.
            goes_on: !is_landing && (stop.breaks || landing.dice > 0.0),
            // Rolling with it is good for one impact only.
            braced: Braced {
                halved: false,
                ..self.braced
            },
        }
    }
}

/// Works a flight out from where it is, with the obstacles as they are now.
pub fn hero_course(query: &CourseQuery) -> Result<HeroCourse> {
    limits::yards("atInches", query.at_inches)?;
    limits::at_most("sighted", &query.sighted, limits::LIST)?;
    limits::at_most("behind", &query.behind, limits::LIST)?;
    limits::yards("line.cellPixels", query.line.cell_pixels)?;
    query.line.from.check("line.from")?;
    query.line.inch.check("line.inch")?;

    let ahead = query.ahead();
    let mut throw = query.throw.clone();
    throw.obstacles.extend(ahead.iter().map(|&(_, obstacle)| obstacle));
    let mut to_come = hero_throw(&throw)?.stages;
    let has_broken_through = to_come
        .iter()
        .rfind(|stage| stage.kind == StageKind::Impact && !query.is_to_come(stage))
        .is_some_and(|stage| stage.breaks);
    to_come.retain(|stage| query.is_to_come(stage));
    // Every flight ends with its landing, so the list is never empty.
    let (next, landing) = to_come
        .first()
        .zip(to_come.last())
        .ok_or_else(|| Error::new(Cause::Missing, "throw"))?;
    Ok(HeroCourse {
        here: query.point_at(query.at_inches),
        next: *next,
        landing_velocity: landing.velocity,
        left_inches: (landing.at_inches - query.at_inches).max(0.0),
        obstacle: ahead.first().map(|&(index, _)| index),
        is_at_impact: query.halted && next.kind == StageKind::Impact,
        outcome: query.outcome(next, landing),
        due: query.due_move(&to_come, has_broken_through),
    })
}

/// Turns a flight. Its new line starts as far behind as the missile has come, so that distances along it still hold.
pub fn hero_redirect(turn: &Redirection) -> Result<TurnedLine> {
    let aim = turn.toward.check("toward")? - turn.here.check("here")?;
    let inch_pixels = limits::within("inchPixels", turn.inch_pixels, 1e-6, limits::PIXELS)?;
    let left = limits::yards("leftInches", turn.left_inches)?;
    let Slope { mut across, rise } = turn.slope.check()?;
    // A steep throw has no heading to keep up, so it comes down on the point, if it has that far to go.
    if across < rise.abs() {
        across = (aim.length() / inch_pixels / left.max(SAME_PLACE)).min(1.0);
    }
    let flown = limits::yards("atInches", turn.at_inches)? * inch_pixels * across;
    Ok(TurnedLine {
        from: turn.here - aim * (flown / aim.length().max(1.0)),
        toward: turn.toward,
        slope: Slope { across, rise },
    })
}
