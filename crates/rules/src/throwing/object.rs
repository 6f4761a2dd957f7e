//! Distance and damage for a plain object, from its weight against Basic Lift (B355).

use crate::rounding;

/// The heaviest throw, in multiples of Basic Lift.
pub(super) const HEAVIEST: f64 = 8.0;
/// The heaviest throw with one hand.
pub(super) const ONE_HANDED: f64 = 2.0;

/// Weight as a share of Basic Lift, and the multiple of ST that it flies, both in hundredths.
#[rustfmt::skip]
const DISTANCES: [(u16, u16); 21] = [
    (5, 350), (10, 250), (15, 200), (20, 150), (25, 120), (30, 110), (40, 100), (50, 80), (75, 70), (100, 60),
    (150, 40), (200, 30), (250, 25), (300, 20), (400, 15), (500, 12), (600, 10), (700, 9), (800, 8), (900, 7),
    (1000, 6),
];

/// Weight as a share of Basic Lift, and the change to thrust in halves of a point a die.
const DAMAGE: [(f64, i32); 6] = [(0.125, -4), (0.25, -2), (0.5, 0), (1.0, 2), (2.0, 0), (4.0, -1)];

/// The multiple of ST that an object flies. Between rows, the heavier one counts.
pub(super) fn distance_multiple(weight_ratio: f64) -> f64 {
    let row = DISTANCES
        .iter()
        .find(|&&(share, _)| rounding::at_most(weight_ratio, f64::from(share) / 100.0));
    f64::from(row.map_or(5, |&(_, multiple)| multiple)) / 100.0
}

/// What an object's weight adds to `dice` of thrust. A half rounds to the larger penalty.
pub(super) fn damage_adds(weight_ratio: f64, dice: i32) -> i32 {
    let row = DAMAGE
        .iter()
        .find(|&&(share, _)| rounding::at_most(weight_ratio, share));
    (row.map_or(-2, |&(_, halves)| halves) * dice).div_euclid(2)
}
