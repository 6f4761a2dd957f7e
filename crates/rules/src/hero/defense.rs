//! A character's total PD, for when the game system cannot say.

use crate::{Result, limits};

/// The ids, in Hero Designer, of the powers that add to PD.
pub(super) const ARMOR_POWERS: [&str; 2] = ["ARMOR", "FORCEFIELD"];

input! {
    /// A power that is switched on, and lists some PD.
    pub struct DefensePower {
        /// The power's id in Hero Designer.
        pub id: String,
        /// The PD that it lists.
        pub pd: f64,
    }

    /// The parts of a Hero sheet that stop a physical blow.
    pub struct PlainDefenseQuery {
        /// The character's own PD.
        pub pd: f64,
        /// The DEF of a vehicle or a base, which stands for all the rest.
        #[serde(default)]
        pub def: Option<f64>,
        /// The character's powers.
        #[serde(default)]
        pub powers: Vec<DefensePower>,
    }
}

output! {
    /// What a character has against a physical blow.
    pub struct PlainDefense {
        /// Total PD.
        pub defense: f64,
    }
}

/// Adds Armor and Force Field to a character's own PD.
pub fn hero_defense(query: &PlainDefenseQuery) -> Result<PlainDefense> {
    let points = |field, value| limits::within(field, value, -limits::POINTS, limits::POINTS);
    let mut total = points("pd", query.pd)?;
    for power in query
        .powers
        .iter()
        .filter(|own| ARMOR_POWERS.contains(&own.id.as_str()))
    {
        total += points("powers.pd", power.pd)?;
    }
    Ok(PlainDefense {
        defense: query.def.map_or(Ok(total), |def| points("def", def))?,
    })
}
