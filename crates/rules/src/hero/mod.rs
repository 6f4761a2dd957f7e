//! Casey McGirt's throwing and knockback rules, for the fifth edition of the Hero System.
//!
//! Distances are in Hero inches, of two metres each, and velocities in inches a Segment.

mod body;
mod damage;
mod flight;
mod launch;
mod path;
mod way_out;

pub use body::{HeroBody, HeroSheet, Power, hero_body};
pub use damage::{HeroBlow, HeroDamage, hero_damage};
pub use flight::{Obstacle, Slowing, Stage, StageKind};
pub(crate) use launch::str_to_lift;
pub use launch::{Direction, HeroFlight, HeroRules, HeroThrow, RunBonus, Solid, hero_throw};
pub use path::{Crossing, HeroPath, PathQuery, PathWall, WallSide, hero_path};
pub use way_out::{Attempt, WayOut, WayOutResult, hero_way_out};

use crate::rounding;

/// Hero rounds a half in the character's favour: up for what it does, and down for what it takes.
fn round_dealt(value: f64) -> i32 {
    rounding::down(value + 0.5)
}

fn round_taken(value: f64) -> i32 {
    rounding::up(value - 0.5)
}
