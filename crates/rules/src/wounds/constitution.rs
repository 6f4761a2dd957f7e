//! What a patient's sheet means for injury. It is read once for each call.

use super::{FATAL_MULTIPLE, Patient};
use crate::{
    injury::WORST,
    text::names::{ACROBATICS, JUDO},
    traits::{Trait, Traits, best},
};

pub(crate) struct Constitution {
    pub(crate) ht: i32,
    /// Its HP on the Basic Set's scale.
    pub(crate) hp: i32,
    /// Its HP as the sheet counts them.
    pool: i32,
    pub(crate) will: i32,
    /// The best of DX, Acrobatics and Judo.
    pub(crate) balance: i32,
    /// What Fit or Unfit adds to every HT roll.
    pub(crate) fitness: i32,
    pub(crate) has_high_pain_threshold: bool,
    pub(crate) has_low_pain_threshold: bool,
    pub(crate) has_blood: bool,
    /// Whether it has Supernatural Durability, so that no wound stuns it, knocks it out or kills it by a roll (B89).
    pub(crate) is_durable: bool,
    pub(crate) traits: Traits,
}

/// The Severity of a mortal wound.
const MORTAL: i32 = 2;

impl Constitution {
    pub(crate) fn of(patient: &Patient) -> Self {
        let skill = best(&patient.skills, |row| row.own_name().is_any(&[ACROBATICS, JUDO]));
        let traits = Traits::read(&patient.traits, &patient.uncounted);
        let is_durable = traits.has(Trait::SupernaturalDurability);
        Self {
            ht: patient.ht,
            hp: patient.hp_scale.basic(patient.hp).max(1),
            pool: patient.hp.max(1),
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

    /// How many times its HP it is below 0, in full.
    pub(crate) fn multiples_below_zero(&self, left: i32) -> i32 {
        left.min(0).saturating_neg() / self.pool
    }

    /// Whether only its destruction kills it, so that it never rolls against death (B89, B95).
    pub(crate) fn is_deathless(&self) -> bool {
        self.is_durable || self.traits.has(Trait::Unkillable)
    }

    /// The multiple of HP below 0 that kills. An Unnatural body fails its first roll against death (B137).
    pub(crate) fn fatal_multiple(&self) -> i32 {
        if self.is_deathless() {
            2 * FATAL_MULTIPLE
        } else if self.traits.has(Trait::Unnatural) {
            1
        } else {
            FATAL_MULTIPLE
        }
    }

    /// The Severity to the head or torso that kills.
    pub(crate) fn fatal_severity(&self) -> i32 {
        if self.is_deathless() {
            WORST
        } else if self.traits.has(Trait::Unnatural) {
            MORTAL
        } else {
            MORTAL + 2
        }
    }

    /// What Rapid Healing adds to a roll to heal, or to get over a crippling (B79).
    pub(crate) fn healing_bonus(&self) -> i32 {
        5 * i32::from(self.traits.has(Trait::RapidHealing))
    }

    /// High Pain Threshold feels no shock, and Low feels twice as much.
    pub(crate) fn shock_factor(&self) -> i32 {
        if self.has_high_pain_threshold {
            0
        } else {
            1 + i32::from(self.has_low_pain_threshold)
        }
    }

    /// Healing is multiplied for each full 10 HP (B424).
    pub(crate) fn healing_factor(&self) -> i32 {
        (self.hp / 10).max(1)
    }
}
