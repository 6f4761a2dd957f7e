//! Several shots in one attack (B373, B409).

use std::fmt;

use crate::{limits, text::first_number};

/// The least projectiles for each +1 to hit. Past the last, each doubling gives one more.
const BONUS_FROM: [i32; 6] = [5, 9, 13, 17, 25, 50];

/// The shots of one attack, as a RoF such as `3`, `10!` or `3x9` gives them.
#[derive(Clone, Copy)]
pub(super) struct Burst {
    pub(super) shots: i32,
    /// The projectiles in each shot.
    pellets: i32,
}

impl Burst {
    /// Of two rates, as in `2/3`, the first counts. Anything unreadable is one shot.
    pub(super) fn of(rof: &str) -> Self {
        let first = rof.split('/').next().unwrap_or_default();
        let (shots, pellets) = first.split_once(['x', 'X', '×', '*']).unwrap_or((first, ""));
        let count = |text: &str| first_number(text).unwrap_or(1).clamp(1, limits::HITS.cast_signed());
        Self {
            shots: count(shots),
            pellets: count(pellets),
        }
    }

    pub(super) const fn with_shots(self, shots: i32) -> Self {
        Self { shots, ..self }
    }

    /// Within a tenth of its half-damage range, each shell's pellets strike as one mass. Gives the shells alone, and
    /// the factor on their dice and on DR.
    pub(super) fn massed(self, yards: f64, half_damage: f64) -> Option<(Self, i32)> {
        let is_close = self.pellets > 1 && crate::rounding::at_most(yards, half_damage / 10.0);
        is_close.then_some((Self { pellets: 1, ..self }, self.pellets / 2))
    }

    pub(super) const fn projectiles(self) -> i32 {
        self.shots * self.pellets
    }

    pub(super) fn bonus_to_hit(self) -> i32 {
        let projectiles = self.projectiles();
        let listed = BONUS_FROM
            .iter()
            .map(|least| i32::from(projectiles >= *least))
            .sum::<i32>();
        listed + (projectiles / 50).max(1).ilog2().cast_signed()
    }

    /// One hit, and one more for each full Rcl by which the roll was made.
    pub(super) fn hits(self, margin: i32, recoil: &str) -> i32 {
        let recoil = first_number(recoil).unwrap_or(1).max(1);
        (1 + margin / recoil)
            .min(self.projectiles())
            .min(limits::HITS.cast_signed())
    }
}

impl fmt::Display for Burst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pellets {
            1 => write!(f, "{}", self.shots),
            pellets => write!(f, "{}x{pellets}", self.shots),
        }
    }
}
