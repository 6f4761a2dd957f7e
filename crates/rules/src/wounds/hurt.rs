//! How hurt someone looks, for the mark on a token.

use crate::{Result, injury::Effect, limits};

choice! {
    /// How hurt someone is.
    #[derive(PartialOrd, Ord)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Hurt {
        Unhurt,
        Scratched,
        Hurt,
        BadlyHurt,
        NearDeath,
    }
}

input! {
    /// Lost points, or wounds, or both.
    pub struct HurtQuery {
        /// The HP or BODY that are left.
        pub points: f64,
        /// All of them.
        pub full: f64,
        /// The worst wound's Severity.
        #[serde(default)]
        pub severity: Option<i32>,
    }
}

output! {
    /// How hurt someone is, in more detail and in less.
    pub struct HurtLevels {
        /// For those who may see the sheet.
        pub known: Hurt,
        /// For anyone else, who can tell only the hurt from the badly hurt.
        pub seen: Hurt,
    }
}

/// The worse of what the points and the wounds say. Below a third of the points, one is reeling (B419).
pub fn how_hurt(query: &HurtQuery) -> Result<HurtLevels> {
    let points = limits::within("points", query.points, -f64::MAX, f64::MAX)?;
    let full = limits::within("full", query.full, 0.0, f64::MAX)?;
    let by_points = match points {
        _ if points >= full => Hurt::Unhurt,
        _ if points <= 0.0 => Hurt::NearDeath,
        _ if points < full / 3.0 => Hurt::BadlyHurt,
        _ if points < full * 0.9 => Hurt::Hurt,
        _ => Hurt::Scratched,
    };
    let by_wounds = match query.severity.map_or(Effect::None, Effect::of) {
        Effect::None => Hurt::Unhurt,
        Effect::Scratch => Hurt::Scratched,
        Effect::Minor | Effect::Major => Hurt::Hurt,
        Effect::Reeling | Effect::Crippled => Hurt::BadlyHurt,
        Effect::Mortal | Effect::Fatal | Effect::Destroyed => Hurt::NearDeath,
    };
    let known = by_points.max(by_wounds);
    let seen = match known {
        Hurt::Unhurt => Hurt::Unhurt,
        Hurt::Scratched | Hurt::Hurt => Hurt::Hurt,
        Hurt::BadlyHurt | Hurt::NearDeath => Hurt::BadlyHurt,
    };
    Ok(HurtLevels { known, seen })
}
