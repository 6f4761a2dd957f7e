//! The rolls that a fighter owes for lost HP and at the start of a turn, and whether it can get up.

use super::Loss;
use crate::{
    LineKey, Result, limits,
    nouns::Status,
    text::Part,
    traits::Trait,
    wounds::{Answer, Check, Constitution, Due, Patient},
};

/// A wound bleeds once a minute.
const BLEEDING_SECONDS: i32 = 60;

input! {
    /// How a fighter stands.
    pub struct Plight {
        /// The body.
        pub patient: Patient,
        /// IQ, which ends a mental stun.
        #[serde(default)]
        pub iq: i32,
        /// The HP that are left.
        pub left: i32,
        /// The statuses that are on.
        #[serde(default)]
        pub statuses: Vec<Status>,
        /// The losses of HP since its last rest, oldest first.
        #[serde(default)]
        pub losses: Vec<Loss>,
        /// The rolls that it has made.
        #[serde(default)]
        pub answers: Vec<Answer>,
        /// The id of its turn, if that is under way. The turn's rolls answer to it.
        #[serde(default)]
        pub turn: Option<String>,
        /// For each wound that bleeds, the seconds since it was taken or last rolled for.
        #[serde(default)]
        pub bleeding: Vec<i32>,
        /// The names of its parts that are crippled.
        #[serde(default)]
        pub crippled: Vec<String>,
        /// The ids of the defenses that it has made while stunned at 0 HP or less. Each calls for a roll to stay conscious.
        #[serde(default)]
        pub exertions: Vec<String>,
    }
}

output! {
    /// What a fighter owes.
    pub struct Owed {
        /// The rolls that its losses still call for.
        pub for_losses: Vec<Due>,
        /// The rolls of its turn that it has yet to make.
        pub for_turn: Vec<Due>,
        /// Whether each wound that bleeds is due to be rolled for.
        pub bleeds: Vec<bool>,
        /// Whether it is down, and can use this turn to get up.
        pub can_rise: bool,
        /// Whether it is dead or unconscious.
        pub is_out: bool,
        /// Whether it has less than a third of its HP, which halves Move and Dodge.
        pub reels: bool,
    }
}

/// At 0 HP or less, each turn calls for this (B419).
pub(crate) fn consciousness_roll(turn: &str, left: i32, body: &Constitution) -> Option<Due> {
    let modifiers = [
        (LineKey::BelowZero, -body.multiples_below_zero(left).min(limits::LEVEL)),
        (LineKey::HardToSubdue, body.traits.levels(Trait::HardToSubdue)),
    ];
    (left <= 0 && !body.is_durable).then(|| Due::new(turn, Check::Consciousness, body, None, &modifiers))
}

impl Plight {
    fn has(&self, status: Status) -> bool {
        self.statuses.contains(&status)
    }

    fn is_answered(&self, to: &str, check: Check) -> bool {
        self.answers
            .iter()
            .any(|answer| answer.check == check && answer.to == to)
    }

    /// Only death still matters to the unconscious, and nothing does to the dead.
    fn matters(&self, due: &Due) -> bool {
        let is_moot = self.has(Status::Dead) || (self.has(Status::Unconscious) && due.check != Check::Death);
        !is_moot && !self.is_answered(&due.to, due.check)
    }

    /// Whoever is stunned does nothing, and so needs no roll to stay conscious (B419-420).
    fn turn_rolls(&self, turn: &str, body: &Constitution) -> Vec<Due> {
        let mut rolls = Vec::new();
        if self.left < self.patient.hp && !self.is_stunned_in(turn) {
            rolls.extend(consciousness_roll(turn, self.left, body));
        }
        if self.has(Status::Stunned) {
            rolls.push(Due::new(turn, Check::Recovery, body, None, &[]));
        }
        if self.has(Status::MentallyStunned) {
            let reflexes = (
                LineKey::CombatReflexes,
                6 * i32::from(body.traits.has(Trait::CombatReflexes)),
            );
            rolls.push(Due::new(turn, Check::MentalRecovery, body, Some(self.iq), &[reflexes]));
        }
        rolls
    }

    /// A turn that was spent stunned is gone, even if the stun has ended with it.
    fn is_stunned_in(&self, turn: &str) -> bool {
        self.has(Status::Stunned)
            || self.has(Status::MentallyStunned)
            || self.is_answered(turn, Check::Recovery)
            || self.is_answered(turn, Check::MentalRecovery)
    }

    fn can_act(&self, turn: &str) -> bool {
        !self.has(Status::Agony) && !self.is_stunned_in(turn)
    }

    /// A body with extra legs can spare one (B54; recalled).
    fn is_lame(&self, body: &Constitution) -> bool {
        let parts = self.crippled.iter().filter_map(|name| Part::named(name));
        parts.filter(|part| part.bears_weight()).count() > usize::from(body.traits.has(Trait::ExtraLegs))
    }
}

/// Whether a body has less than a third of its HP. Supernatural Durability feels that only below 0 (B89, B419).
pub(crate) fn reels(patient: &Patient, left: i32) -> bool {
    left.saturating_mul(3) < patient.hp && (left < 0 || !Constitution::of(patient).is_durable)
}

/// Lists what a fighter owes now.
pub fn owed(plight: &Plight) -> Result<Owed> {
    plight.patient.check()?;
    limits::level("iq", plight.iq)?;
    limits::at_most("losses", &plight.losses, limits::HITS)?;
    let body = Constitution::of(&plight.patient);
    let mut for_losses = Vec::new();
    for loss in &plight.losses {
        loss.check().map_err(|error| error.inside("losses"))?;
        for_losses.extend(loss.rolls(&body));
    }
    let exertions = plight.exertions.iter();
    for_losses.extend(exertions.filter_map(|id| consciousness_roll(id, plight.left, &body)));
    let turn = plight.turn.as_deref();
    let mut for_turn = turn.map_or_else(Vec::new, |turn| plight.turn_rolls(turn, &body));
    for rolls in [&mut for_losses, &mut for_turn] {
        rolls.retain(|due| plight.matters(due));
    }
    let is_out = plight.statuses.iter().any(|status| status.is_out());
    let is_down = plight.has(Status::Prone) || plight.has(Status::Kneeling);
    let is_bleeding_due = |seconds: &i32| turn.is_some() && *seconds >= BLEEDING_SECONDS;
    Ok(Owed {
        for_losses,
        for_turn,
        bleeds: plight.bleeding.iter().map(is_bleeding_due).collect(),
        can_rise: is_down && !is_out && !plight.is_lame(&body) && turn.is_some_and(|turn| plight.can_act(turn)),
        is_out,
        reels: reels(&plight.patient, plight.left),
    })
}
