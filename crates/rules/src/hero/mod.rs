//! Casey McGirt's throwing and knockback rules, for the fifth edition of the Hero System.
//!
//! Distances are in Hero inches, of two metres each, and velocities in inches a Segment.

mod acting;
mod body;
mod course;
mod damage;
mod defense;
mod escape;
mod flight;
mod grab;
mod knockback;
mod launch;
mod path;
mod strike;
mod tables;
mod victim;
mod way_out;

pub use acting::{ActionCost, ActionPrice, ActionQuery, Grip, GripQuery, HeroPhase, hero_action_cost, hero_grip};
pub use body::{HeroBody, HeroSheet, Power, hero_body};
pub use course::{
    CourseQuery, FlightClock, FlightLine, FlightMove, HeroCourse, ImpactRuling, Moment, Redirection, Sighted,
    StopOutcome, TurnedLine, hero_course, hero_redirect,
};
pub use damage::{Ablative, HeroBlow, HeroDamage, hero_damage};
pub use defense::{DefensePower, PlainDefense, PlainDefenseQuery, hero_defense};
pub use escape::{
    Braced, Flier, MovementPower, OpenMove, OpenWay, OpenWays, TriedWay, WayEffect, WaysQuery, hero_way_effect,
    hero_ways_out,
};
pub use flight::{Obstacle, Slowing, Stage, StageKind};
pub use grab::{GrabEvent, GrabState, RolledGrab, hero_grab};
pub use knockback::{KnockbackLine, KnockbackLineQuery, KnockbackSource, hero_knockback_line};
pub(crate) use launch::str_to_lift;
pub use launch::{Direction, HeroFlight, HeroRules, HeroThrow, RunBonus, Solid, hero_throw};
pub use path::{Bystander, Crossing, HeroPath, PathQuery, Slope, hero_path};
pub use strike::{HeroStrike, StrikeProgress, StrikeResult, hero_strike};
pub use tables::{
    HeroObject, HeroTables, MadeOf, Material, MaterialRow, NormalHuman, ObjectRow, TablesQuery, WallQuery, hero_tables,
    hero_wall,
};
pub use victim::{
    HeroImpact, HeroStatus, HeroVictim, ImpactQuery, KnockbackHit, KnockbackTerms, StunAndBody, hero_impact,
    hero_knockback,
};
pub use way_out::{Attempt, WayOut, WayOutResult, hero_way_out};

use crate::rounding;

const METRES_PER_INCH: f64 = 2.0;
/// The map is measured in yards, and takes each metre as one.
const YARDS_PER_INCH: f64 = METRES_PER_INCH;

/// Hero rounds a half in the character's favour: up for what it does, and down for what it takes.
fn round_dealt(value: f64) -> i32 {
    rounding::down(value + 0.5)
}

fn round_taken(value: f64) -> i32 {
    rounding::up(value - 0.5)
}
