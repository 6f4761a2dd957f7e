//! Which side of a token an attack comes from (B385).

use super::Point;
use crate::{Result, limits};

choice! {
    /// A side of a token. The front is three of a hex's six sides, and the others one each.
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Bearing {
        #[default]
        Front,
        Left,
        Right,
        Rear,
    }
}

worded!(Bearing: "bearing");

input! {
    /// A defender and an attacker on the map.
    #[derive(Copy)]
    pub struct Facing {
        /// The defender's centre.
        pub at: Point,
        /// Its rotation, in degrees clockwise from facing down the screen.
        pub rotation: f64,
        /// The attacker's centre.
        pub from: Point,
    }
}

output! {
    /// Where an attack comes from.
    #[derive(Copy)]
    pub struct Approach {
        /// The side of the defender.
        pub bearing: Bearing,
    }
}

/// The way that a token faces, as a unit vector. At a rotation of 0 it faces down the screen.
pub(super) fn forward_of(field: &str, rotation: f64) -> Result<Point> {
    let degrees = limits::within(field, rotation, -3600.0, 3600.0)?;
    Ok(Point::heading((degrees + 90.0).to_radians()))
}

/// Finds the side that an attack comes from. One on a boundary counts as the better side.
pub fn approach(facing: &Facing) -> Result<Approach> {
    let forward = forward_of("rotation", facing.rotation)?;
    let toward = (facing.from.check("from")? - facing.at.check("at")?).unit();
    // The front is within 90° of forward, and the rear within 30° of straight back.
    let bearing = match forward.dot(toward) {
        -1e-6.. => Bearing::Front,
        ..-0.866_026 => Bearing::Rear,
        _ if forward.cross(toward) > 0.0 => Bearing::Right,
        _ => Bearing::Left,
    };
    Ok(Approach { bearing })
}
