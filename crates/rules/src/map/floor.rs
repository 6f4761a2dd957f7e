//! The height of the ground, which a map does not record.

use super::OtherToken;
use super::{Footprint, Grid, Point};
use crate::{Result, limits, rounding};

/// Tokens this near to a spot show what floor it is on.
const NEAR_YARDS: f64 = 5.0;

input! {
    /// A spot that someone aims at, or stands on.
    pub struct FloorQuery {
        /// The scene's grid.
        pub grid: Grid,
        /// The spot.
        pub at: Point,
        /// The elevation of whoever aims at it, in scene units.
        pub elevation: f64,
        /// Whether they are in the air.
        #[serde(default)]
        pub airborne: bool,
        /// The elevation of the base of their level.
        #[serde(default)]
        pub base: f64,
        /// The other tokens on that level.
#[serde(default)]
pub others: Vec<OtherToken>,
    }
}

output! {
    /// The ground at a spot.
    pub struct Floor {
        /// Its elevation, in scene units.
        pub elevation: f64,
    }
}

/// A spot is on the floor of whoever aims at it. From a wall or a roof, tokens that stand lower near the spot show
/// that the ground is lower there, and the nearest of them counts.
pub fn floor_at(query: &FloorQuery) -> Result<Floor> {
    query.grid.check()?;
    let spot = Footprint::at(query.at.check("at")?);
    let own = limits::elevation("elevation", query.elevation)?;
    let base = limits::elevation("base", query.base)?;
    query
        .others
        .iter()
        .try_for_each(|other| other.footprint.check("others"))?;
    let shown_by_tokens = query
        .others
        .iter()
        .filter(|other| !other.airborne)
        .map(|other| &other.footprint)
        .filter(|token| token.elevation <= own)
        .map(|token| (query.grid.yards_between(&spot, token), token.elevation))
        .filter(|&(yards, _)| rounding::at_most(yards, NEAR_YARDS))
        // Of two that are as near, the higher stands on top.
        .min_by(|one, other| one.0.total_cmp(&other.0).then(other.1.total_cmp(&one.1)))
        .map(|(_, elevation)| elevation);
    let underfoot = if query.airborne { own.min(base) } else { own };
    Ok(Floor {
        elevation: shown_by_tokens.unwrap_or(underfoot),
    })
}
