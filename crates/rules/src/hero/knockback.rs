//! Which way knockback sends its victim.

use crate::{Result, map::Point};

input! {
    /// A token that may have made an attack.
    pub struct KnockbackSource {
        /// The token's centre.
        pub at: Point,
        /// Its OCV, if it has a sheet.
        #[serde(default)]
        pub ocv: Option<i32>,
    }

    /// A hit with knockback, on the map.
    pub struct KnockbackLineQuery {
        /// The victim's centre.
        pub from: Point,
        /// Every token of the attacker's actor.
        pub attackers: Vec<KnockbackSource>,
    }
}

output! {
    /// How knockback starts.
    pub struct KnockbackLine {
        /// A point that it goes through. There is none if only the GM knows which way it goes.
        pub toward: Option<Point>,
        /// The OCV for hitting anyone who is in the way.
        pub ocv: i32,
    }
}

/// Sends a victim straight away from its attacker, if that is one token in another place. An unknown attacker has OCV 0.
pub fn hero_knockback_line(query: &KnockbackLineQuery) -> Result<KnockbackLine> {
    let from = query.from.check("from")?;
    let away = match query.attackers.as_slice() {
        [only] => Some(from - only.at.check("attackers.at")?),
        _ => None,
    };
    Ok(KnockbackLine {
        toward: away.filter(|away| away.length() > 0.0).map(|away| from + away),
        ocv: query.attackers.first().and_then(|first| first.ocv).unwrap_or(0),
    })
}
