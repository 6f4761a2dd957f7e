//! The rolls that wounds call for, and what each result does at once.

use super::{Bleeder, WoundRules, constitution::Constitution, site::Site};
use crate::{
    LineKey, Result, Working, WorkingLine, limits,
    nouns::Status,
    success::{Outcome, Rolled, Verdict, judge},
    text::{DamageType, Part},
    traits::Trait,
};

choice! {
    /// A roll that a wound calls for.
    #[derive(Hash)]
    pub enum Check {
        /// The roll for whether a lesser wound makes the present one worse.
        Accumulation,
        /// The roll against dying.
        Death,
        /// The roll against passing out.
        Consciousness,
        /// The roll against knockdown and stun.
        Knockdown,
        /// The roll to stay upright after knockback.
        Balance,
        /// The roll for how much a wound hurts.
        Pain,
        /// The roll to set pain aside, by concentrating.
        IgnorePain,
        /// The roll for each minute of bleeding.
        Bleeding,
        /// The roll to shake off a stun.
        Recovery,
        /// The roll to shake off a mental stun.
        MentalRecovery,
        /// The roll that the dying make again and again, until they are stabilised.
        Lingering,
        /// The roll after a fight, for how long a part stays crippled.
        Crippling,
        /// The Will roll to keep an Aim through an injury.
        KeepAim,
    }
}

input! {
    /// A roll that has been made.
    #[derive(Copy)]
    pub struct CheckRoll {
        /// The kind of roll that the wound called for.
        pub check: Check,
        /// The total of the three dice.
        pub roll: i32,
        /// The number that it was against.
        pub target: i32,
        /// The face of a fourth die, for a critical failure at bleeding or the months of a crippling.
        #[serde(default)]
        pub die: Option<i32>,
        /// Whether it is for lost HP. Lost HP are not replayed as wounds are, so a death must be among the statuses.
        #[serde(default)]
        pub for_hp: bool,
        /// What Hard to Kill has added to the target.
        #[serde(default)]
        pub hard_to_kill: i32,
    }
}

output! {
    /// A roll to make.
    pub struct Due {
        /// What to give as an answer's `to`.
        pub to: String,
        /// The kind of roll that the wound called for.
        pub check: Check,
        /// The score that it is against.
        pub level: i32,
        /// Whether that is HT.
        pub is_ht: bool,
        /// The score with its modifiers.
        pub target: i32,
        /// The modifiers.
        pub modifiers: Vec<WorkingLine>,
    }

    /// What a roll does at once.
    pub struct CheckResult {
        /// How it came out.
        pub outcome: Outcome,
        /// Statuses to turn on.
        pub statuses: Vec<Status>,
        /// The status to turn off.
        pub ends: Option<Status>,
        /// FP lost.
        pub fp_cost: i32,
        /// Whether it depends on a die that has yet to be given.
        pub needs_die: bool,
        /// Whether it leaves a mortal wound.
        pub is_mortal: bool,
        /// What it means.
        pub steps: Vec<WorkingLine>,
    }
}

impl Due {
    /// A roll against `level`, or else HT, with those of `modifiers` that are not 0.
    pub(crate) fn new(
        to: &str,
        check: Check,
        patient: &Constitution,
        level: Option<i32>,
        modifiers: &[(LineKey, i32)],
    ) -> Self {
        let mut working = Working::default();
        for &(key, amount) in modifiers {
            working.add(key, amount);
        }
        if level.is_none() {
            working.add(LineKey::Fitness, patient.fitness);
        }
        let score = level.unwrap_or(patient.ht);
        Self {
            to: to.to_owned(),
            check,
            level: score,
            is_ht: level.is_none(),
            target: score + working.total(),
            modifiers: working.into_steps(),
        }
    }

    /// A wound that is no worse than the `present` one on its site may still make that worse.
    pub(crate) fn accumulation(
        to: &str,
        severity: i32,
        present: i32,
        rules: WoundRules,
        patient: &Constitution,
    ) -> Option<Self> {
        let is_near = !rules.accumulation_window || severity >= present - 2;
        let modifier = (
            LineKey::ForSeverity,
            if rules.accumulation_scaled { -severity } else { 0 },
        );
        (severity <= present && severity >= -5 && is_near)
            .then(|| Self::new(to, Check::Accumulation, patient, None, &[modifier]))
    }

    /// The roll against death for a wound, which is at −1 for each step of Severity above 2.
    pub(super) fn death(to: &str, severity: i32, patient: &Constitution) -> Self {
        Self::death_at(to, 2 - severity, patient)
    }

    /// The roll against death, with a given modifier for Severity.
    pub(crate) fn death_at(to: &str, for_severity: i32, patient: &Constitution) -> Self {
        let modifiers = [
            (LineKey::ForSeverity, for_severity),
            (LineKey::HardToKill, patient.traits.levels(Trait::HardToKill)),
            (LineKey::EasyToKill, -patient.traits.levels(Trait::EasyToKill)),
        ];
        Self::new(to, Check::Death, patient, None, &modifiers)
    }

    /// The roll that the dying repeat (B423).
    pub(crate) fn lingering(to: &str, patient: &Constitution) -> Self {
        Self {
            check: Check::Lingering,
            ..Self::death_at(to, 0, patient)
        }
    }

    /// The roll for how long a part stays crippled (B422).
    pub(crate) fn crippling(to: &str, patient: &Constitution) -> Self {
        Self::new(
            to,
            Check::Crippling,
            patient,
            None,
            &[(LineKey::RapidHealing, patient.healing_bonus())],
        )
    }

    /// The roll of one who is injured while aiming (B364; recalled).
    pub(crate) fn keep_aim(to: &str, will: i32) -> Self {
        Self {
            to: to.to_owned(),
            check: Check::KeepAim,
            level: will,
            is_ht: false,
            target: will,
            modifiers: Vec::new(),
        }
    }

    /// −1 for each yard after the first (B378).
    pub(crate) fn balance(to: &str, yards: i32, patient: &Constitution) -> Self {
        Self::new(
            to,
            Check::Balance,
            patient,
            Some(patient.balance),
            &[
                (LineKey::ForKnockback, 1 - yards.min(1_000)),
                (
                    LineKey::PerfectBalance,
                    4 * i32::from(patient.traits.has(Trait::PerfectBalance)),
                ),
            ],
        )
    }

    /// The rolls for the shock of a wound to `part` that is felt at Severity `felt`.
    pub(crate) fn after_wound(to: &str, part: Part, felt: i32, patient: &Constitution) -> Vec<Self> {
        if patient.is_durable {
            return Vec::new();
        }
        let is_mortal = felt >= 2 && !part.is_appendage();
        let for_severity = if is_mortal { -felt } else { 0 };
        let subdue = (LineKey::HardToSubdue, patient.traits.levels(Trait::HardToSubdue));
        let mut due = Vec::new();
        if is_mortal && !patient.is_deathless() {
            due.push(Self::death(to, felt, patient));
        }
        if felt >= 0 {
            let modifiers = [(LineKey::ForSeverity, for_severity), subdue];
            due.push(Self::new(to, Check::Consciousness, patient, None, &modifiers));
        }
        let is_major = felt >= -2;
        let is_shocked = felt >= -6 && !patient.has_high_pain_threshold;
        due.extend(Self::knockdown(to, part, is_major, is_shocked, for_severity, patient));
        due
    }

    /// A major wound calls for this, and so does any shock to the head or vitals (B420).
    pub(crate) fn knockdown(
        to: &str,
        part: Part,
        is_major: bool,
        is_shocked: bool,
        for_severity: i32,
        patient: &Constitution,
    ) -> Option<Self> {
        let is_numb = patient.traits.is_numb_at(part);
        let is_jarred = is_shocked && !is_numb && (part.is_head() || part == Part::Vitals);
        let place = match part {
            _ if is_numb || !is_major => 0,
            Part::Skull | Part::Eye => -10,
            Part::Face | Part::Groin | Part::Vitals => -5,
            _ => 0,
        };
        let threshold = 3 * i32::from(patient.has_high_pain_threshold) - 4 * i32::from(patient.has_low_pain_threshold);
        let modifiers = [
            (LineKey::ForLocation, place),
            (LineKey::PainThreshold, threshold),
            (LineKey::ForSeverity, for_severity),
        ];
        (is_major || is_jarred).then(|| Self::new(to, Check::Knockdown, patient, None, &modifiers))
    }

    pub(super) fn bleeding(site: &Site, patient: &Constitution) -> Option<Self> {
        let Bleeder {
            part,
            damage_type: kind,
            tight_beam,
        } = site.bleeds?;
        // A limb has a frailty of 2, and an extremity of 3.
        let place = match (part, part.frailty()) {
            (Part::Skull | Part::Eye, _) => -8,
            (Part::Vitals, _) => -6,
            (_, 2) => 1,
            (_, frailty) => frailty,
        };
        let by_type = match kind {
            _ if place < 0 => 0,
            DamageType::Impaling | DamageType::HugePiercing => -3,
            DamageType::Cutting | DamageType::LargePiercing => -2,
            DamageType::Piercing => -1,
            DamageType::Burning if tight_beam => 4,
            DamageType::Burning | DamageType::Corrosion => 2,
            _ => 0,
        };
        Some(Self::new(
            site.key.stored(),
            Check::Bleeding,
            patient,
            None,
            &[
                (LineKey::ForSeverity, -2 - site.severity()),
                (LineKey::ForLocation, place),
                (LineKey::ForType, by_type),
            ],
        ))
    }
}

const OUT_COLD: &[Status] = &[Status::Prone, Status::Unconscious];

/// What a roll means, and the statuses that it turns on.
fn meaning_of(rolled: &CheckRoll, verdict: Verdict) -> (LineKey, &'static [Status]) {
    let outcome = verdict.outcome;
    let is_critical = outcome == Outcome::CriticalFailure;
    let owes_life_to_trait = outcome == Outcome::Success && verdict.margin < rolled.hard_to_kill;
    match (rolled.check, verdict.succeeded) {
        (Check::Accumulation, true) => (LineKey::NoWorse, &[]),
        (Check::Accumulation, false) => (LineKey::Worsened, &[]),
        (Check::Death, true) if rolled.for_hp && owes_life_to_trait => (LineKey::SeemsDead, OUT_COLD),
        (Check::Death, true) => (LineKey::Survives, &[]),
        (Check::Death, false) if rolled.for_hp && verdict.margin <= 2 => (LineKey::MortalWound, OUT_COLD),
        (Check::Death | Check::Lingering, false) if rolled.for_hp => (LineKey::Dies, &[Status::Prone, Status::Dead]),
        (Check::Death | Check::Lingering, false) => (LineKey::Dies, &[Status::Prone]),
        (Check::Lingering, true) if outcome == Outcome::CriticalSuccess => (LineKey::PullsThrough, &[]),
        (Check::Lingering, true) => (LineKey::Lingers, &[]),
        (Check::Crippling, true) => (LineKey::CrippledForNow, &[]),
        (Check::Crippling, false) if is_critical => (LineKey::CrippledForGood, &[]),
        (Check::Crippling, false) => (LineKey::CrippledForMonths, &[]),
        (Check::Consciousness, true) => (LineKey::StaysConscious, &[]),
        (Check::Knockdown | Check::Balance, true) => (LineKey::StaysUp, &[]),
        (Check::Knockdown, false) if verdict.margin < 5 && !is_critical => {
            (LineKey::KnockedDown, &[Status::Prone, Status::Stunned])
        }
        (Check::Consciousness | Check::Knockdown, false) => (LineKey::KnockedOut, OUT_COLD),
        (Check::Balance, false) => (LineKey::FallsDown, &[Status::Prone]),
        (Check::Pain, true) => (LineKey::PainLess, &[]),
        (Check::Pain | Check::IgnorePain, false) => (LineKey::PainFull, &[]),
        (Check::IgnorePain, true) => (LineKey::PainIgnored, &[]),
        (Check::Bleeding, true) => (
            if outcome == Outcome::CriticalSuccess {
                LineKey::BleedingStops
            } else {
                LineKey::BleedingHeld
            },
            &[],
        ),
        (Check::Bleeding, false) => (LineKey::Bleeds, &[]),
        (Check::Recovery | Check::MentalRecovery, true) => (LineKey::StunEnds, &[]),
        (Check::Recovery | Check::MentalRecovery, false) => (LineKey::StunLasts, &[]),
        (Check::KeepAim, true) => (LineKey::AimHolds, &[]),
        (Check::KeepAim, false) => (LineKey::AimSpoiled, &[]),
    }
}

/// Says what a roll does at once. What it does to a wound comes out in the replay.
pub fn resolve_check(rolled: &CheckRoll) -> Result<CheckResult> {
    let verdict = judge(&Rolled {
        roll: rolled.roll,
        target: rolled.target,
    })?;
    let die = rolled.die.map(|die| limits::face("die", die)).transpose()?;
    let outcome = verdict.outcome;
    let is_critical = outcome == Outcome::CriticalFailure;
    let (key, statuses) = meaning_of(rolled, verdict);
    let ends = match rolled.check {
        Check::Recovery => Some(Status::Stunned),
        Check::MentalRecovery => Some(Status::MentallyStunned),
        _ => None,
    };
    let bleeds = rolled.check == Check::Bleeding && !verdict.succeeded;
    let fp_cost = if bleeds && is_critical {
        die.unwrap_or(0)
    } else {
        bleeds.into()
    };
    let mut working = Working::default();
    let line = working.note(key).number("fp", fp_cost);
    let lasts_months = key == LineKey::CrippledForMonths;
    if lasts_months {
        line.number("months", die.unwrap_or(1));
    }
    Ok(CheckResult {
        outcome,
        statuses: statuses.to_vec(),
        ends: ends.filter(|_| verdict.succeeded),
        fp_cost,
        needs_die: ((bleeds && is_critical) || lasts_months) && die.is_none(),
        is_mortal: key == LineKey::MortalWound,
        steps: working.into_steps(),
    })
}
