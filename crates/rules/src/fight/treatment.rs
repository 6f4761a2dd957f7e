//! A healer's roll, from the skills on the healer's own sheet (B424).

use crate::{
    LineKey, Result, Working, WorkingLine,
    injury::{NO_WOUND, WORST},
    limits,
    success::{Outcome, Rolled, chance, judge},
    text::first_number,
    traits::{Listed, best},
    wounds::{CareKind, Constitution, Patient},
};

const FIRST_AID: &str = "first aid|primeiros socorros|primeros auxilios|premiers soins|premiers secours|erste hilfe|\
    первая помощь";
const PHYSICIAN: &str = "physician|esoteric medicine|medicina|medecine|medizin|врачебное дело";
const SURGERY: &str = "surgery|cirurgia|cirugia|chirurgie|хирургия";

/// For a skill whose name gives no tech level.
const USUAL_TECH_LEVEL: i32 = 3;
/// The adds to First Aid's die at tech levels 0 to 9.
const FIRST_AID_ADDS: [i32; 10] = [-4, -4, -3, -3, -2, -2, -1, -1, 0, 1];
const LOST_TO_A_BOTCH: i32 = 2;

input! {
    /// A healer and a patient.
    pub struct Treatment {
        /// First Aid, a week with a physician, or surgery.
        pub kind: CareKind,
        /// The healer's IQ.
        pub iq: i32,
        /// The healer's skills.
        #[serde(default)]
        pub skills: Vec<Listed>,
        /// The patient.
        pub patient: Patient,
        /// The HP that the patient has left.
        pub left: i32,
        /// The patient's worst Severity, if it is wounds that are treated.
        #[serde(default)]
        pub severity: Option<i32>,
        /// How many operations have failed to stabilise the patient.
        #[serde(default)]
        pub failed_operations: i32,
        /// The healer's roll, once it has been made.
        #[serde(default)]
        pub rolled: Option<Rolled>,
        /// The face of the die for the HP that First Aid restores.
        #[serde(default)]
        pub die: Option<i32>,
    }
}

output! {
    /// A healer's roll, and what it does.
    pub struct Treated {
        /// The skill's name on the sheet, or `None` for a default from IQ.
        pub skill: Option<String>,
        /// Its level.
        pub level: i32,
        /// The modifiers to it.
        pub modifiers: Vec<WorkingLine>,
        /// The chance of the roll.
        pub chance: f64,
        /// How it came out.
        pub outcome: Option<Outcome>,
        /// The HP that it restores, or for wounds the days. A critical failure makes lost HP worse.
        pub restores: i32,
    }
}

impl Treatment {
    /// The best row for the job, and its level or else the default from IQ.
    fn skill(&self) -> (Option<&Listed>, i32) {
        let (names, default): (&[&str], _) = match self.kind {
            CareKind::Surgery => (&[SURGERY], -12),
            CareKind::Physician => (&[PHYSICIAN], -7),
            _ => (&[FIRST_AID, PHYSICIAN], -4),
        };
        let row = best(&self.skills, |row| names.iter().any(|names| row.is_named(names)));
        let row = row.filter(|row| row.levels() >= self.iq + default);
        (row, row.map_or(self.iq + default, Listed::levels))
    }

    fn first_aid(&self, outcome: Outcome, skill: Option<&Listed>) -> Result<i32> {
        let tech_level = skill.and_then(|row| first_number(row.name.split_once('/')?.1));
        let adds = FIRST_AID_ADDS[tech_level.unwrap_or(USUAL_TECH_LEVEL).clamp(0, 9).unsigned_abs() as usize];
        let face = match outcome {
            Outcome::CriticalSuccess => 6,
            Outcome::Success => limits::face("die", self.die.unwrap_or(1))?,
            Outcome::CriticalFailure if self.severity.is_none() => return Ok(-LOST_TO_A_BOTCH),
            _ => return Ok(0),
        };
        let restored = (face + adds).max(1);
        if self.severity.is_some() {
            return Ok(restored);
        }
        let missing = self.patient.missing_hp(self.left);
        Ok((restored * Constitution::of(&self.patient).healing_factor()).min(missing))
    }
}

/// Works out a healer's roll, and what it restores once it has been made.
pub fn treat(treatment: &Treatment) -> Result<Treated> {
    treatment.patient.check()?;
    limits::level("iq", treatment.iq)?;
    let severity = limits::whole_within("severity", treatment.severity.unwrap_or(0), NO_WOUND, WORST)?;
    let (skill, level) = treatment.skill();
    let mut modifiers = Working::default();
    modifiers.add(LineKey::ForSeverity, -severity);
    if treatment.kind == CareKind::Surgery && treatment.severity.is_none() {
        // Stabilising is −2 at −3 × HP, −4 at −4 × HP, and −2 for each failure so far (B424; recalled).
        let multiples = Constitution::of(&treatment.patient).multiples_below_zero(treatment.left);
        modifiers.add(LineKey::BelowZero, -2 * (multiples - 2).clamp(0, 2));
        modifiers.add(
            LineKey::EarlierFailures,
            -2 * limits::level("failedOperations", treatment.failed_operations)?,
        );
    }
    let outcome = treatment
        .rolled
        .as_ref()
        .map(judge)
        .transpose()?
        .map(|verdict| verdict.outcome);
    let restores = match outcome {
        Some(outcome) if treatment.kind == CareKind::FirstAid => treatment.first_aid(outcome, skill)?,
        _ => 0,
    };
    Ok(Treated {
        skill: skill.map(|row| row.name.clone()),
        level,
        chance: chance(level + modifiers.total()),
        modifiers: modifiers.into_steps(),
        outcome,
        restores,
    })
}
