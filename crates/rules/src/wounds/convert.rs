//! Lost HP or FP as a wound.

use crate::{
    Result,
    injury::{NO_WOUND, WORST, step_of},
    limits,
    strength::Scale,
};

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
}

/// Looks up a whole loss as if it were one blow.
pub fn wound_from_points(pool: &HpQuery) -> Result<Conversion> {
    let max = pool.scale.check("max", pool.max)?;
    let current = limits::whole_within("current", pool.current, -100_000_000, 100_000_000)?;
    let points = (if pool.fatigue { 0 } else { max } - current).max(0);
    let severity = if points > 0 {
        step_of(points) - step_of(pool.scale.basic(max))
    } else {
        NO_WOUND
    };
    Ok(Conversion {
        points,
        severity: severity.clamp(NO_WOUND, WORST),
    })
}
