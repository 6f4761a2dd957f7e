//! A throw's velocity and segments at release.

use super::{
    Obstacle, Slope, Slowing, Stage,
    flight::{self, Course},
    round_dealt,
};
use crate::{Cause, Error, LineKey, Result, Working, WorkingLine, limits, shapes};

/// The lift of STR −25 to 30, in kilograms. The lightest row is the least that any throw needs.
#[rustfmt::skip]
const LIFTS: [(i8, f32); 23] = [
    (-25, 0.8), (-23, 1.0), (-20, 1.6), (-18, 2.0), (-15, 3.2), (-13, 4.0), (-10, 6.4), (-8, 8.0), (-5, 12.5), (-3, 16.0),
    (0, 25.0), (3, 37.0), (5, 50.0), (8, 75.0), (10, 100.0), (13, 150.0), (15, 200.0), (18, 300.0), (20, 400.0),
    (23, 600.0), (25, 800.0), (28, 1200.0), (30, 1600.0),
];

choice! {
    /// Which way a throw mostly goes.
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Direction {
        #[default]
        Level,
        Up,
        Down,
    }

    /// What a Running Throw adds to.
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum RunBonus {
        #[default]
        Velocity,
        Segments,
    }
}

input! {
    /// The readings of the article that a GM can change.
    #[derive(Copy, PartialEq, serde::Serialize)]
    pub struct HeroRules {
        /// A run may more than double a weak throw.
        #[serde(default = "shapes::on")]
        pub run_helps_weak: bool,
        /// A downward throw starts at its own velocity, not the thrower's.
        #[serde(default = "shapes::on")]
        pub down_uses_throw: bool,
        /// A downward throw lands for 1d6 an inch, not 1d6 for two.
        #[serde(default = "shapes::on")]
        pub down_full_dice: bool,
        /// An odd inch of velocity is a half die on landing.
        #[serde(default)]
        pub half_die: bool,
        /// Knockback's STR has the victim's mass taken off it.
        #[serde(default)]
        pub knockback_less_mass: bool,
    }

    /// A throw. Give `str` and `massKg`, or `knockbackInches`.
    #[derive(Default)]
    #[serde(default)]
    pub struct HeroThrow {
        /// The STR used, with powers and Pushing.
        pub str: Option<i32>,
        /// The mass thrown.
        pub mass_kg: Option<f64>,
        /// The knockback rolled.
        pub knockback_inches: Option<i32>,
        /// Inches of knockback from Shrinking, which add distance but no damage.
        pub shrinking_inches: i32,
        /// A die added to knockback, where the free Roll With A Punch drops one.
        pub extra_die: Option<i32>,
        /// Whether it is shaped to fly.
        pub aerodynamic: bool,
        /// Whether it is balanced.
        pub balanced: bool,
        /// Whether it is a Long-Range Throw.
        pub long_range: bool,
        /// The direction of the throw.
        pub direction: Direction,
        /// Its slope; by default, straight that way.
        pub slope: Option<Slope>,
        /// The height of its release.
        pub height_inches: f64,
        /// Inches run in the direction of the throw.
        pub run_inches: f64,
        /// What the run adds to.
        pub run_bonus_to: RunBonus,
        /// What is thrown; by default, stronger than any obstacle.
        pub thrown: Option<Solid>,
        /// What is in the way, in any order.
        pub obstacles: Vec<Obstacle>,
        /// Where it is slowed, and by how much.
        pub slowings: Vec<Slowing>,
        /// The readings.
        pub rules: HeroRules,
    }
}

shared! {
    /// What something can stand.
    #[derive(Copy)]
    pub struct Solid {
        /// DEF, or a character's total PD.
        pub def: i32,
        /// BODY.
        pub body: i32,
    }
}

impl Default for HeroRules {
    fn default() -> Self {
        Self {
            run_helps_weak: true,
            down_uses_throw: true,
            down_full_dice: true,
            half_die: false,
            knockback_less_mass: false,
        }
    }
}

output! {
    /// A throw, from release to rest.
    pub struct HeroFlight {
        /// The missile's velocity at release.
        pub velocity: i32,
        /// The missile's segments of movement at release.
        pub segments: f64,
        /// How far it goes.
        pub inches: f64,
        /// Dice for hitting the ground at the end.
        pub landing_dice: f64,
        /// Dice for a fall that follows.
        pub fall_dice: i32,
        /// How far the book would throw it from a run, in inches; for knockback, the inches rolled.
        pub book_running: f64,
        /// How far the book would throw it from a standstill, in inches.
        pub book_standing: f64,
        /// Whichever of those two fits this throw.
        pub book_inches: f64,
        /// Each Segment's end, each impact and the landing, in order.
        pub stages: Vec<Stage>,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl Solid {
    pub(super) fn total(self, field: &str) -> Result<i32> {
        let check = |name: &str, value: i32| limits::points_or_zero(name, value).map_err(|error| error.inside(field));
        Ok(check("def", self.def)? + check("body", self.body)?)
    }
}

/// The least STR that lifts a mass. Weights arrive as rounded pounds, so a hair over still counts.
pub(crate) fn str_to_lift(kg: f64) -> i32 {
    // Lift doubles every 5 STR, but the table rounds 12,800 down to 12,500 in each run of ten.
    let heavier = (35..).step_by(5).scan(1600.0, |lift: &mut f64, str: i32| {
        *lift *= if str % 50 == 45 { 12_500.0 / 6_400.0 } else { 2.0 };
        Some((str, *lift))
    });
    let mut rows = LIFTS
        .iter()
        .map(|&(str, lift)| (str.into(), lift.into()))
        .chain(heavier);
    rows.find(|&(_, lift)| kg <= lift * 1.0001).map_or(0, |(str, _)| str)
}

impl HeroThrow {
    pub(super) fn slope(&self) -> Slope {
        self.slope.unwrap_or(Slope::of(self.direction))
    }

    /// Base STR, Extra STR, and the book's distance from a run.
    fn strengths(&self, working: &mut Working) -> Result<(i32, i32, f64)> {
        let needed = self
            .mass_kg
            .map(|kg| limits::within("massKg", kg, 0.0, limits::KILOGRAMS).map(str_to_lift))
            .transpose()?;
        if let Some(rolled) = self.knockback_inches {
            if self.str.is_some() {
                return Err(Error::new(Cause::Conflict, "str"));
            }
            let die = self.extra_die.map_or(Ok(0), |die| limits::face("extraDie", die))?;
            let shrinking = limits::whole_within("shrinkingInches", self.shrinking_inches, 0, 100)?;
            limits::whole_within("knockbackInches", rolled, -shrinking, limits::HERO_STR / 5)?;
            let inches = rolled + die + shrinking;
            let for_mass = if self.rules.knockback_less_mass {
                needed.unwrap_or(0)
            } else {
                0
            };
            let extra = (5 * inches - for_mass).max(0);
            working
                .note(LineKey::KnockbackStr)
                .number("inches", inches)
                .number("str", 5 * inches)
                .number("extra", extra);
            return Ok((5 * inches, extra, (rolled + shrinking).into()));
        }
        let str = self.str.ok_or_else(|| Error::new(Cause::Missing, "str"))?;
        limits::whole_within("str", str, -limits::HERO_STR, limits::HERO_STR)?;
        let needed = needed.ok_or_else(|| Error::new(Cause::Missing, "massKg"))?;
        if needed > str {
            return Err(Error::new(Cause::NeedsStr, "massKg").with_limit(needed.into()));
        }
        working
            .note(LineKey::ExtraStr)
            .number("str", str)
            .number("needed", needed)
            .number("extra", str - needed);
        Ok((str, str - needed, ((str - needed) / 5 * 4).into()))
    }

    /// The article's chart, which counts whole fives of STR.
    fn chart_segments(&self, str: i32, working: &mut Working) -> f64 {
        let row = str.max(0) / 5 * 5;
        let shapes = i32::from(self.aerodynamic) + i32::from(self.balanced);
        let mut segments = (f64::from(row) / 10.0).max(0.25) * f64::from(1 << shapes);
        working
            .note(LineKey::ChartSegments)
            .number("row", row)
            .number("segments", segments);
        for (key, applies, factor) in [
            (LineKey::Upward, self.direction == Direction::Up, 0.5),
            (LineKey::LongRange, self.long_range, 1.5),
        ] {
            if applies {
                segments *= factor;
                working.note(key).number("segments", segments);
            }
        }
        segments
    }
}

/// Works out a throw, from release to rest.
///
/// ```
/// use heave_ho_rules::hero::{HeroThrow, hero_throw};
/// let punch = hero_throw(&HeroThrow { knockback_inches: Some(6), ..HeroThrow::default() })?;
/// assert_eq!((punch.velocity, punch.segments, punch.inches), (6, 3.0, 18.0));
/// # Ok::<(), heave_ho_rules::Error>(())
/// ```
pub fn hero_throw(throw: &HeroThrow) -> Result<HeroFlight> {
    let run = limits::within("runInches", throw.run_inches, 0.0, 10_000.0)?;
    limits::within("heightInches", throw.height_inches, 0.0, 100_000.0)?;
    throw.slope().check()?;
    let mut working = Working::default();
    let (base, extra, book_running) = throw.strengths(&mut working)?;
    let mut velocity = round_dealt(f64::from(extra) / 5.0);
    working.note(LineKey::Velocity).number("velocity", velocity);
    let mut segments = throw.chart_segments(base.min(extra), &mut working);
    let bonus = round_dealt(run / 3.0);
    if bonus > 0 && throw.run_bonus_to == RunBonus::Velocity {
        velocity += if throw.rules.run_helps_weak {
            bonus
        } else {
            bonus.min(velocity)
        };
        working
            .note(LineKey::RunVelocity)
            .number("inches", run)
            .number("velocity", velocity);
    } else if bonus > 0 {
        segments += if throw.rules.run_helps_weak {
            bonus.into()
        } else {
            segments.min(bonus.into())
        };
        working
            .note(LineKey::RunSegments)
            .number("inches", run)
            .number("segments", segments);
    }
    let Course {
        segments,
        inches,
        landing_dice,
        fall_dice,
        stages,
    } = flight::fly(throw, velocity, segments, &mut working)?;
    let book_standing = if throw.knockback_inches.is_some() {
        book_running
    } else {
        book_running / 2.0
    };
    Ok(HeroFlight {
        velocity,
        segments,
        inches,
        landing_dice,
        fall_dice,
        book_running,
        book_standing,
        book_inches: if run > 0.0 { book_running } else { book_standing },
        stages,
        steps: working.into_steps(),
    })
}
