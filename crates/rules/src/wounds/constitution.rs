//! What a patient's sheet means for wounds. It is read once for each replay.

use super::Patient;
use crate::traits::{Trait, Traits, best};

const BALANCE_SKILLS: &str = "acrobatics|acrobacia|acrobatie|akrobatik|judo|акробатика|дзюдо";

pub(super) struct Constitution {
    pub(super) ht: i32,
    pub(super) will: i32,
    /// The best of DX, Acrobatics and Judo.
    pub(super) balance: i32,
    /// What Fit or Unfit adds to every HT roll.
    pub(super) fitness: i32,
    pub(super) has_high_pain_threshold: bool,
    pub(super) has_low_pain_threshold: bool,
    pub(super) has_blood: bool,
    /// Whether it has Supernatural Durability, so that no wound stuns it, knocks it out or kills it by a roll (B89).
    pub(super) is_durable: bool,
    pub(super) traits: Traits,
}

impl Constitution {
    pub(super) fn of(patient: &Patient) -> Self {
        let skill = best(&patient.skills, |row| row.is_named(BALANCE_SKILLS));
        let traits = Traits::read(&patient.traits, &patient.uncounted);
        let is_durable = traits.has(Trait::SupernaturalDurability);
        Self {
            ht: patient.ht,
            will: patient.will,
            balance: skill.map_or(patient.dx, |row| row.levels().max(patient.dx)),
            fitness: traits.levels(Trait::Fitness),
            has_high_pain_threshold: is_durable || traits.has(Trait::HighPainThreshold),
            has_low_pain_threshold: traits.has(Trait::LowPainThreshold),
            has_blood: !traits.has(Trait::NoBlood) && !traits.has(Trait::Diffuse),
            is_durable,
            traits,
        }
    }
}
