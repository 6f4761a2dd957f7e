//! What a patient's sheet means for wounds. It is read once for each replay.

use super::Patient;
use crate::traits::{best, has_trait, trait_levels};

const HIGH_PAIN_THRESHOLD: &str =
    "high pain threshold|hipoalgia|alto umbral de dolor|resistance a la douleur|высокии болевои порог";
const LOW_PAIN_THRESHOLD: &str = "low pain threshold|hiperalgia|bajo umbral de dolor|низкии болевои порог";
const NO_BLOOD: &str = "no blood|diffuse|sem sangue|sin sangre|без крови";
const HARD_TO_KILL: &str = "hard to kill|duro de matar|dur a tuer|трудно убить";
const HARD_TO_SUBDUE: &str = "hard to subdue|dificil de subjugar|dur a assommer";
const BALANCE_SKILLS: &str = "acrobatics|acrobacia|acrobatie|akrobatik|judo|акробатика|дзюдо";

#[derive(Clone, Copy)]
pub(super) struct Constitution {
    pub(super) ht: i32,
    pub(super) will: i32,
    /// The best of DX, Acrobatics and Judo.
    pub(super) balance: i32,
    pub(super) hard_to_kill: i32,
    pub(super) hard_to_subdue: i32,
    pub(super) has_high_pain_threshold: bool,
    pub(super) has_low_pain_threshold: bool,
    pub(super) has_blood: bool,
}

impl Constitution {
    pub(super) fn of(patient: &Patient) -> Self {
        let skill = best(&patient.skills, |row| row.is_named(BALANCE_SKILLS));
        Self {
            ht: patient.ht,
            will: patient.will,
            balance: skill.map_or(patient.dx, |row| row.levels().max(patient.dx)),
            hard_to_kill: trait_levels(&patient.traits, HARD_TO_KILL),
            hard_to_subdue: trait_levels(&patient.traits, HARD_TO_SUBDUE),
            has_high_pain_threshold: has_trait(&patient.traits, HIGH_PAIN_THRESHOLD),
            has_low_pain_threshold: has_trait(&patient.traits, LOW_PAIN_THRESHOLD),
            has_blood: !has_trait(&patient.traits, NO_BLOOD),
        }
    }
}
