//! How far a blow in melee reaches.

use crate::{LineKey, Working, rounding, text::first_number};

/// The shortest and the longest reach, in yards.
#[derive(Clone, Copy)]
pub(crate) struct MeleeReach {
    shortest: i32,
    pub(crate) longest: i32,
}

/// The whole yards to a foe. One in the next cell is a yard off, however large the cells are.
pub(crate) fn whole_yards(yards: f64, is_beside: bool) -> i32 {
    if is_beside { 1 } else { rounding::nearest(yards).max(1) }
}

impl MeleeReach {
    /// From a yard up to `longest`.
    pub(crate) const fn up_to(longest: i32) -> Self {
        Self { shortest: 1, longest }
    }

    /// Reads such text as `C,1` or `1-3*`. Close combat counts as a yard, since two tokens seldom share a cell.
    pub(crate) fn read(text: &str) -> Self {
        let yards = |part: &str| first_number(part).unwrap_or(1).max(1);
        let mut listed = text.split([',', '-', '–', '/']).map(yards);
        let shortest = listed.next().unwrap_or(1);
        Self {
            shortest,
            longest: listed.fold(shortest, i32::max),
        }
    }

    /// Notes that a foe so far off is too far or too close, if it is.
    pub(crate) fn object_to(self, yards: i32, objections: &mut Working) {
        if yards > self.longest {
            objections
                .note(LineKey::OutOfReach)
                .yards("short", (yards - self.longest).into());
        } else if yards < self.shortest {
            objections.note(LineKey::TooClose);
        }
    }
}
