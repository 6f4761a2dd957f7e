//! Rounding that forgives floating point, where 16 × 1.25 may come out a hair under 20.

/// Differences below this are arithmetic noise, not distance or weight.
pub(crate) const NOISE: f64 = 1e-9;

#[expect(
    clippy::cast_possible_truncation,
    reason = "the value is whole, and the cast saturates"
)]
fn whole(value: f64) -> i32 {
    value as i32
}

pub(crate) fn down(value: f64) -> i32 {
    whole((value + NOISE).floor())
}

pub(crate) fn up(value: f64) -> i32 {
    whole((value - NOISE).ceil())
}

/// Rounds to nearest, halves away from zero.
pub(crate) fn nearest(value: f64) -> i32 {
    whole((value + NOISE.copysign(value)).round())
}

pub(crate) fn at_most(value: f64, bound: f64) -> bool {
    value <= bound + NOISE
}

/// Removes the noise from a figure that users see or compare: 24.700000000000003 becomes 24.7.
pub(crate) fn tidy(value: f64) -> f64 {
    if value.abs() < 1e6 {
        (value * 1e9).round() / 1e9
    } else {
        value
    }
}

pub(crate) fn away_from_zero(value: f64) -> i32 {
    if value < 0.0 { down(value) } else { up(value) }
}
