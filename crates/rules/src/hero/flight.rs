//! A throw in the air: Segment by Segment, through or into what is in its way.

use super::{Direction, HeroThrow, Slope, Solid, round_dealt};
use crate::{Cause, Error, LineKey, Result, Working, limits, rounding};

/// A fall gains this much velocity each Segment.
const GRAVITY: i32 = 5;
/// No fall is faster than this.
const TERMINAL: i32 = 30;
/// A fall of up to this many inches does a die for each inch.
const SHORT_FALL: f64 = 10.0;

input! {
    /// Something in a throw's way.
    #[derive(Copy)]
    pub struct Obstacle {
        /// How far along it is.
        pub at_inches: f64,
        /// The obstacle's DEF, or a character's total PD.
        pub def: i32,
        /// The obstacle's BODY.
        pub body: i32,
        /// Whether it is a character, who stops the throw and is never destroyed.
        #[serde(default)]
        pub character: bool,
        /// Whether the GM rules that the missile bounces off, harmlessly.
        #[serde(default)]
        pub bounces: bool,
        /// Segments that the GM cuts from the rest of the flight.
        #[serde(default)]
        pub cut_segments: f64,
    }

    /// A loss of velocity, as from grabbing something.
    #[derive(Copy)]
    pub struct Slowing {
        /// How far along it happens.
        pub at_inches: f64,
        /// The velocity lost.
        pub by: i32,
        /// How many of the obstacles had been hit by then. It comes before any other at the same place.
        #[serde(default)]
        pub after_obstacles: u32,
    }
}

choice! {
    /// What happens at a stage of a flight.
    pub enum StageKind {
        /// A Segment's movement ends.
        Move,
        /// It hits an obstacle.
        Impact,
        /// It comes to rest.
        Landing,
    }
}

output! {
    /// One stage of a flight.
    #[derive(Copy)]
    pub struct Stage {
        /// What happens.
        pub kind: StageKind,
        /// The Segment, where that of the throw is 0. A Long-Range Throw is released in the next.
        pub segment: i32,
        /// How far along.
        pub at_inches: f64,
        /// The velocity on arriving.
        pub velocity: i32,
        /// Dice that the missile takes.
        pub dice: f64,
        /// The place of an impact's obstacle in the list given.
        pub obstacle: Option<u32>,
        /// Dice that the obstacle takes.
        pub obstacle_dice: i32,
        /// Whether it is destroyed.
        pub breaks: bool,
    }
}

pub(super) struct Course {
    pub(super) segments: f64,
    pub(super) inches: f64,
    pub(super) landing_dice: f64,
    pub(super) fall_dice: i32,
    pub(super) stages: Vec<Stage>,
}

#[derive(Clone, Copy)]
enum Event {
    Slowing(i32),
    /// An obstacle, after its place in the list given and before its DEF + BODY.
    Obstacle(u32, Obstacle, i32),
}

/// Slowings and obstacles by distance, and at the same place in the order that they happened.
fn events(throw: &HeroThrow) -> Result<Vec<(f64, Event)>> {
    limits::at_most("obstacles", &throw.obstacles, limits::OBSTACLES)?;
    limits::at_most("slowings", &throw.slowings, limits::OBSTACLES)?;
    let mut events: Vec<(f64, Event)> = Vec::new();
    let count = throw.obstacles.len();
    for (place, index) in (0..=count).zip(0..) {
        for slowing in throw
            .slowings
            .iter()
            .filter(|own| (own.after_obstacles as usize).min(count) == place)
        {
            let by = limits::whole_within("slowings.by", slowing.by, 0, limits::LEVEL)?;
            events.push((
                limits::yards("slowings.atInches", slowing.at_inches)?,
                Event::Slowing(by),
            ));
        }
        let Some(&obstacle) = throw.obstacles.get(place) else {
            break;
        };
        limits::yards("obstacles.cutSegments", obstacle.cut_segments)?;
        let solid = Solid {
            def: obstacle.def,
            body: obstacle.body,
        };
        let total = solid.total("obstacles")?;
        let at = limits::yards("obstacles.atInches", obstacle.at_inches)?;
        events.push((at, Event::Obstacle(index, obstacle, total)));
    }
    events.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    Ok(events)
}

/// Dice for a fall from rest.
fn fall_dice(height: f64) -> i32 {
    if height <= SHORT_FALL {
        return rounding::down(height);
    }
    (1..=TERMINAL / GRAVITY)
        .find(|segments| height <= f64::from(GRAVITY * segments * (segments + 1) / 2))
        .map_or(TERMINAL, |segments| GRAVITY * segments)
}

/// Dice for meeting the ground: one for each 2" of velocity, or for each 1" when thrown down at it.
fn landing_dice(throw: &HeroThrow, force: i32) -> f64 {
    if throw.direction == Direction::Down && throw.rules.down_full_dice {
        return force.into();
    }
    if throw.rules.half_die {
        f64::from(force) / 2.0
    } else {
        f64::from(force / 2)
    }
}

/// A missile, part of the way through its flight.
struct InFlight<'a> {
    throw: &'a HeroThrow,
    /// The missile's DEF + BODY.
    total: i32,
    velocity: i32,
    at: f64,
    /// Segments flown.
    time: f64,
    /// Segments that it may fly in all.
    duration: f64,
    /// Where the ground is, for a downward throw.
    ground: f64,
    /// Velocity shed once the throw is spent, which comes off a fall.
    braking: i32,
    stages: Vec<Stage>,
}

impl InFlight<'_> {
    fn stage(&self, kind: StageKind, dice: f64) -> Stage {
        let segment = (rounding::up(self.time) - 1).max(0) + i32::from(self.throw.long_range);
        Stage {
            kind,
            segment,
            at_inches: rounding::tidy(self.at),
            velocity: self.velocity,
            dice,
            obstacle: None,
            obstacle_dice: 0,
            breaks: false,
        }
    }

    /// The part of its velocity that does damage.
    fn force(&self) -> i32 {
        let is_knockback = self.throw.knockback_inches.is_some();
        let harmless = if is_knockback { self.throw.shrinking_inches } else { 0 };
        (self.velocity - harmless).max(0)
    }

    fn hit(&mut self, index: u32, obstacle: Obstacle, total: i32, working: &mut Working) {
        let dice = if obstacle.bounces { 0 } else { self.force().min(total) };
        let breaks = !obstacle.bounces && !obstacle.character && dice >= total && self.total >= total;
        let stage = Stage {
            obstacle: Some(index),
            obstacle_dice: dice.min(self.total),
            breaks,
            ..self.stage(StageKind::Impact, dice.into())
        };
        self.stages.push(stage);
        self.velocity = if breaks { self.velocity - total } else { 0 };
        self.duration = (self.duration - obstacle.cut_segments).max(self.time);
        let step = working.note(if breaks {
            LineKey::BreaksThrough
        } else {
            LineKey::StoppedBy
        });
        step.number("inches", self.at)
            .number("total", total)
            .number("dice", dice)
            .number("velocity", self.velocity);
    }

    fn is_flying(&self) -> bool {
        self.velocity > 0 && !rounding::at_most(self.duration, self.time) && !rounding::at_most(self.ground, self.at)
    }

    fn fly(&mut self, events: Vec<(f64, Event)>, working: &mut Working) {
        let mut events = events.into_iter().peekable();
        while self.is_flying() {
            let speed = f64::from(self.velocity);
            let next_segment = f64::from(rounding::down(self.time) + 1);
            let end = self
                .ground
                .min(self.at + speed * (self.duration.min(next_segment) - self.time));
            let next = events.next_if(|&(at, _)| rounding::at_most(at, end));
            let to = next.map_or(end, |(at, _)| at);
            self.time += (to - self.at) / speed;
            self.at = to;
            let ends_segment = rounding::at_most(next_segment, self.time);
            // Whatever else is at this same place happens now too, even if time has run out.
            let mut event = next;
            while let Some((_, own)) = event {
                match own {
                    Event::Slowing(by) => {
                        self.braking += if self.is_flying() { 0 } else { by };
                        self.velocity = (self.velocity - by).max(0);
                    }
                    Event::Obstacle(..) if self.velocity == 0 => {}
                    Event::Obstacle(index, obstacle, total) => self.hit(index, obstacle, total, working),
                }
                event = events.next_if(|&(at, _)| rounding::at_most(at, to));
            }
            if ends_segment && self.is_flying() {
                self.stages.push(self.stage(StageKind::Move, 0.0));
                if self.throw.direction == Direction::Down {
                    self.velocity = self.velocity.max((self.velocity + GRAVITY).min(TERMINAL));
                }
            }
        }
    }
}

pub(super) fn fly(throw: &HeroThrow, released: i32, segments: f64, working: &mut Working) -> Result<Course> {
    let total = throw.thrown.map_or(Ok(i32::MAX), |thrown| thrown.total("thrown"))?;
    let mut missile = InFlight {
        throw,
        total,
        velocity: released,
        at: 0.0,
        time: 0.0,
        duration: segments,
        ground: f64::INFINITY,
        braking: 0,
        stages: Vec::new(),
    };
    let is_down = throw.direction == Direction::Down;
    let height = throw.height_inches;
    let start = if throw.rules.down_uses_throw {
        released
    } else {
        round_dealt(throw.run_inches)
    };
    if is_down {
        if height <= 0.0 {
            return Err(Error::new(Cause::Missing, "heightInches"));
        }
        missile.velocity = start.max(GRAVITY);
        missile.duration = f64::INFINITY;
    }
    let Slope { rise, .. } = throw.slope();
    if rise < 0.0 && height > 0.0 {
        missile.ground = height / -rise;
    } else if is_down {
        return Err(Error::new(Cause::Conflict, "slope"));
    }
    let first = missile.velocity;
    missile.fly(events(throw)?, working);
    if is_down {
        working
            .note(LineKey::Accelerates)
            .number("first", first)
            .number("gain", GRAVITY)
            .number("most", TERMINAL)
            .number(
                "velocity",
                missile
                    .stages
                    .iter()
                    .map(|stage| stage.velocity)
                    .fold(missile.velocity, i32::max),
            );
    }

    let is_short_drop = is_down && start <= GRAVITY && height <= SHORT_FALL && missile.velocity > 0;
    let force = if is_short_drop {
        fall_dice(height)
    } else {
        missile.force()
    };
    let landing_dice = landing_dice(throw, force);
    let left_in_air = rounding::tidy(height + missile.at * rise).max(0.0);
    let fall_dice = (fall_dice(left_in_air) - missile.braking).max(0);
    working
        .note(LineKey::Landing)
        .number("inches", missile.at)
        .number("dice", landing_dice);
    if fall_dice > 0 {
        working
            .note(LineKey::ThenFalls)
            .number("inches", left_in_air)
            .number("dice", fall_dice);
    }
    // A throw that ends in the air meets the ground only once, so it takes the worse of the two.
    if f64::from(fall_dice) > landing_dice {
        missile.velocity = fall_dice;
    }
    missile
        .stages
        .push(missile.stage(StageKind::Landing, landing_dice.max(fall_dice.into())));
    let segments = if is_down {
        rounding::up(missile.time).into()
    } else {
        segments
    };
    Ok(Course {
        segments,
        inches: rounding::tidy(missile.at),
        landing_dice,
        fall_dice,
        stages: missile.stages,
    })
}
