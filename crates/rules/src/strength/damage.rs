//! Thrust and swing, by the Basic Set (B16), KYOS and T Bone's New Damage.

use super::Scale;
use crate::{dice::Dice, nouns::Stroke, rounding};

choice! {
    /// A table of damage for ST.
    pub enum DamageTable {
        /// The Basic Set's table.
        Basic,
        /// The table of Knowing Your Own Strength.
        Kyos,
        /// T Bone's medium and large damage.
        TboneLarge,
        /// T Bone's small and medium damage.
        TboneSmall,
        /// T Bone's medium and large, shifted so that ST 10 does 1d-2 and 1d.
        TboneShifted,
    }
}

worded!(DamageTable: "table");

/// The Basic Set's damage for `st`.
///
/// ```
/// use heave_ho_rules::{nouns::Stroke, strength::basic_damage};
/// assert_eq!(basic_damage(16, Stroke::Swing).to_string(), "2d+2");
/// ```
#[must_use]
#[expect(clippy::match_same_arms, reason = "one arm for each row of the table")]
pub fn basic_damage(st: i32, stroke: Stroke) -> Dice {
    // In the middle of the table, eight points of ST make a die and two make an add.
    let by_eights = |points: i32| Dice::new(points / 8 + 1, points % 8 / 2 - 1);
    let from_seventy = |dice: i32| Dice::new(dice + (st - 70) / 10, st % 10 / 5 * 2);
    match (stroke, st) {
        (Stroke::Thrust, ..=18) => Dice::new(1, (st - 1) / 2 - 6),
        (Stroke::Thrust, 19..=54) => by_eights(st.min(50) - 11),
        (Stroke::Thrust, 55..=59) => Dice::new(6, 0),
        (Stroke::Thrust, 60..=64) => Dice::new(7, -1),
        (Stroke::Thrust, 65..=69) => Dice::new(7, 1),
        (Stroke::Thrust, 70..) => from_seventy(8),
        (Stroke::Swing, ..=9) => Dice::new(1, (st - 1) / 2 - 5),
        (Stroke::Swing, 10..=27) => Dice::new((st - 9) / 4 + 1, (st - 9) % 4 - 1),
        (Stroke::Swing, 28..=44) => by_eights(st.min(40) + 9),
        (Stroke::Swing, 45..=49) => Dice::new(7, 1),
        (Stroke::Swing, 50..=54) => Dice::new(8, -1),
        (Stroke::Swing, 55..=59) => Dice::new(8, 1),
        (Stroke::Swing, 60..=64) => Dice::new(9, 0),
        (Stroke::Swing, 65..=69) => Dice::new(9, 2),
        (Stroke::Swing, 70..) => from_seventy(10),
    }
}

fn kyos_thrust(st: i32) -> Dice {
    if st < 12 {
        Dice::new(1, st - 12)
    } else {
        Dice::new((st - 7) / 4, (st + 1) % 4 - 1)
    }
}

/// T Bone's medium damage: a die for each ten points of ST.
fn medium(st: i32) -> Dice {
    match (st / 10, st % 10) {
        (..=0, _) => Dice::new(1, st.div_euclid(2) - 5),
        (dice, 4) => Dice::new(dice + 1, -2),
        (dice, 7) => Dice::new(dice + 1, -1),
        (dice, 5 | 6) => Dice::new(dice, 2),
        (dice, rest) => Dice::new(dice, (rest / 2).min(3)),
    }
}

/// The article's rows shift by three at ST 10 and not at all from ST 20. Between, we ease off.
fn shifted_row(st: i32, scale: Scale) -> i32 {
    let row = if scale == Scale::Kyos {
        rounding::down((5.0 * scale.lift(st)).sqrt())
    } else {
        st
    };
    row - rounding::nearest(0.3 * f64::from(20 - row.clamp(10, 20)))
}

impl DamageTable {
    /// The damage of `st`, which is on `scale`.
    pub(crate) fn dice(self, st: i32, scale: Scale, stroke: Stroke) -> Dice {
        let is_swing = stroke == Stroke::Swing;
        let medium_or_large = |row: i32| medium(if is_swing { (3 * row + 1).div_euclid(2) } else { row });
        match self {
            Self::Basic => basic_damage(scale.basic(st), stroke),
            Self::Kyos => kyos_thrust(scale.kyos(st) + 2 * i32::from(is_swing)),
            Self::TboneLarge => medium_or_large(scale.basic(st)),
            Self::TboneSmall if is_swing => medium(scale.basic(st)),
            Self::TboneSmall => medium((2 * scale.basic(st) + 2) / 3),
            Self::TboneShifted => medium_or_large(shifted_row(st, scale)),
        }
    }
}
