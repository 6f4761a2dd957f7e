//! Lost HP or FP as a wound, and wounds as lost HP.

use crate::{
    Result,
    injury::{NO_WOUND, WORST, step_of},
    limits,
    strength::Scale,
};

/// The worst Severity that does not kill outright.
const WORST_SURVIVED: i32 = 3;

/// A body dies outright at minus this many times its HP (B419).
pub(crate) const FATAL_MULTIPLE: i32 = 5;

input! {
    /// A pool of HP or FP.
    #[derive(Copy)]
    pub struct HpQuery {
        /// What is left.
        pub current: i32,
        /// The maximum.
        pub max: i32,
        /// Whether it is FP, which wound only below 0.
        #[serde(default)]
        pub fatigue: bool,
        /// The scale of the maximum, for HP.
        #[serde(default)]
        pub scale: Scale,
        /// Whether the body has survived the loss, so that its wound must not kill it.
        #[serde(default)]
        pub alive: bool,
    }

    /// A pool of HP that wounds are to be taken from.
    #[derive(Copy)]
    pub struct WoundsAsHp {
        /// What is left.
        pub current: i32,
        /// The maximum.
        pub max: i32,
        /// The wounds as lost HP, from the body's condition.
        pub hp_lost: i32,
        /// Whether the body has survived its wounds, so that the loss must not kill it.
        pub alive: bool,
    }
}

output! {
    /// A loss as a wound.
    #[derive(Copy)]
    pub struct Conversion {
        /// The points that count.
        pub points: i32,
        /// The Severity of the lost points.
        pub severity: i32,
    }

    /// A pool of HP after wounds have been taken from it.
    #[derive(Copy)]
    pub struct HpAfterWounds {
        /// The points that it loses.
        pub points: i32,
        /// What is left.
        pub left: i32,
    }
}

/// Looks up a whole loss as if it were one blow.
pub fn wound_from_points(pool: &HpQuery) -> Result<Conversion> {
    let max = pool.scale.check_or_least("max", pool.max)?;
    let current = limits::whole_within("current", pool.current, -100_000_000, 100_000_000)?;
    let points = (if pool.fatigue { 0 } else { max } - current).max(0);
    let severity = if points > 0 {
        step_of(points) - step_of(pool.scale.basic(max))
    } else {
        NO_WOUND
    };
    Ok(Conversion {
        points,
        severity: severity.clamp(NO_WOUND, if pool.alive { WORST_SURVIVED } else { WORST }),
    })
}

/// Takes wounds from a pool of HP, stopping short of the loss that would kill a living body.
pub fn points_from_wounds(pool: &WoundsAsHp) -> Result<HpAfterWounds> {
    let max = limits::whole_within("max", pool.max, 1, 100_000_000)?;
    let current = limits::whole_within("current", pool.current, -100_000_000, 100_000_000)?;
    let lost = limits::whole_within("hpLost", pool.hp_lost, 0, i32::MAX)?;
    let survivable = (current + FATAL_MULTIPLE * max - 1).max(0);
    let points = if pool.alive { lost.min(survivable) } else { lost };
    Ok(HpAfterWounds {
        points,
        left: current.saturating_sub(points),
    })
}
