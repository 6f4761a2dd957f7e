//! A character's figures as a user types them, checked before they are stored.

use crate::{Result, limits};

input! {
    /// A character's figures. Any may be left out.
    #[derive(Default, Copy)]
    #[serde(default)]
    #[allow(missing_docs, reason = "named as on a sheet")]
    pub struct Figures {
        pub st: Option<i32>,
        pub dx: Option<i32>,
        pub ht: Option<i32>,
        pub will: Option<i32>,
        pub hp: Option<i32>,
        pub max_hp: Option<i32>,
        pub fp: Option<i32>,
        pub max_fp: Option<i32>,
        pub basic_move: Option<i32>,
        pub basic_speed: Option<f64>,
        pub dodge: Option<i32>,
        pub encumbrance: Option<i32>,
        pub size: Option<i32>,
    }
}

output! {
    /// The result of a check that found nothing wrong.
    #[derive(Copy)]
    pub struct Accepted {}
}

/// Refuses any figure that the rules could not use.
pub fn check_figures(figures: &Figures) -> Result<Accepted> {
    let points = limits::POINTS;
    let level = f64::from(limits::LEVEL);
    for (field, value, min, max) in [
        ("st", figures.st, 0.0, points),
        ("dx", figures.dx, 0.0, level),
        ("ht", figures.ht, 1.0, level),
        ("will", figures.will, 0.0, level),
        ("hp", figures.hp, -10.0 * points, points),
        ("maxHp", figures.max_hp, 0.0, points),
        ("fp", figures.fp, -level, level),
        ("maxFp", figures.max_fp, 0.0, level),
        ("basicMove", figures.basic_move, 0.0, level),
        ("dodge", figures.dodge, 0.0, level),
        ("encumbrance", figures.encumbrance, 0.0, 4.0),
        ("size", figures.size, -100.0, 100.0),
    ] {
        limits::within(field, value.map_or(min, f64::from), min, max)?;
    }
    limits::within("basicSpeed", figures.basic_speed.unwrap_or(0.0), 0.0, level).map(|_| Accepted {})
}
