//! What has happened to a body, and who the body is.

use super::{Check, site::days_for};
use crate::{
    Result,
    figures::Accepted,
    injury::{NO_WOUND, WORST},
    limits, rounding, shapes,
    strength::Scale,
    text::{DamageType, Part},
    traits::{Listed, Trait},
};

choice! {
    /// Something that changes how far a wound has healed.
    pub enum CareKind {
        /// `amount` days pass.
        Rest,
        /// A spell or potion restores `amount` HP, which is as many days.
        Heal,
        /// On a success, First Aid restores `amount` days and stops the bleeding.
        FirstAid,
        /// A week's roll by a physician.
        Physician,
        /// Surgery on a Mortal Wound.
        Surgery,
        /// The days left are set to `amount`.
        SetDays,
        /// The Severity is set to `amount`.
        SetSeverity,
        /// Every wound is turned into lost HP.
        Converted,
    }
}

input! {
    /// A wound as it was taken.
    #[derive(serde::Serialize)]
    pub struct Wound {
        /// The hit location's name.
        pub location: String,
        /// What part that is.
        pub part: Part,
        /// The wound's own Severity.
        pub severity: i32,
        /// The Severity of its gross effect; by default, what the part makes of it.
        #[serde(default)]
        pub gross: Option<i32>,
        /// Whether the body is diffuse, so that no part of it is crippled.
        #[serde(default)]
        pub diffuse: bool,
        /// The type of damage.
        #[serde(default)]
        pub damage_type: Option<DamageType>,
        /// Whether that was a tight beam.
        #[serde(default)]
        pub tight_beam: bool,
        /// Yards of knockback.
        #[serde(default)]
        pub knockback: i32,
        /// Whether it is only being written down, and so calls for no rolls.
        #[serde(default)]
        pub quiet: bool,
        /// The days left, if it has already begun to heal.
        #[serde(default)]
        pub days: Option<f64>,
    }

    /// A roll that a wound called for.
    #[derive(serde::Serialize)]
    pub struct Answer {
        /// The id of the wound's record, or the key of a site for a roll that repeats.
        pub to: String,
        /// The kind of roll that the wound called for.
        pub check: Check,
        /// The total of the three dice.
        pub roll: i32,
        /// The number that it was against.
        pub target: i32,
    }

    /// Time or treatment.
    #[derive(serde::Serialize)]
    pub struct Care {
        /// The kind of care.
        pub kind: CareKind,
        /// The key of the site; by default the worst. Rest is for all.
        #[serde(default)]
        pub site: Option<String>,
        /// The days, HP or Severity, as `kind` says.
        #[serde(default)]
        pub amount: f64,
        /// The total of the three dice, for a treatment.
        #[serde(default)]
        pub roll: Option<i32>,
        /// The healer's skill, before the modifier for Severity.
        #[serde(default)]
        pub skill: i32,
        /// The days left at a Severity that is set; by default, all of them.
        #[serde(default)]
        pub days: Option<f64>,
        /// Whether a conversion leaves destroyed parts destroyed. The first release's did not.
        #[serde(default)]
        pub keeps_destroyed: bool,
    }

    /// One thing that happened.
    pub struct WoundRecord {
        /// The record's id.
        pub id: String,
        /// A wound.
        #[serde(default)]
        pub wound: Option<Wound>,
        /// A roll.
        #[serde(default)]
        pub answer: Option<Answer>,
        /// Time or treatment.
        #[serde(default)]
        pub care: Option<Care>,
    }

    /// Whoever is wounded.
    pub struct Patient {
        /// HT.
        pub ht: i32,
        /// Maximum HP.
        pub hp: i32,
        /// The scale that HP are on.
        #[serde(default)]
        pub hp_scale: Scale,
        /// DX.
        #[serde(default)]
        pub dx: i32,
        /// Will.
        #[serde(default)]
        pub will: i32,
        /// Advantages.
        #[serde(default)]
        pub traits: Vec<Listed>,
        /// The traits that a user has switched off.
        #[serde(default)]
        pub uncounted: Vec<Trait>,
        /// Skills.
        #[serde(default)]
        pub skills: Vec<Listed>,
        /// The gross Severity at which this one drops without a roll, if it is a mook.
        #[serde(default)]
        pub drops_at: Option<i32>,
        /// Whether this one is unconscious now.
        #[serde(default)]
        pub unconscious: bool,
    }

    /// The switches of the rules for wounds.
    #[derive(Copy, PartialEq, serde::Serialize)]
    pub struct WoundRules {
        /// A lesser wound accumulates only within two steps of the present one.
        #[serde(default = "shapes::on")]
        pub accumulation_window: bool,
        /// The roll against that is at minus the new wound's Severity.
        #[serde(default = "shapes::on")]
        pub accumulation_scaled: bool,
        /// Wounds hurt.
        #[serde(default)]
        pub pain: bool,
        /// Wounds bleed.
        #[serde(default)]
        pub bleeding: bool,
    }
}

impl Default for WoundRules {
    fn default() -> Self {
        Self {
            accumulation_window: true,
            accumulation_scaled: true,
            pain: false,
            bleeding: false,
        }
    }
}

impl WoundRecord {
    pub(super) fn check(&self) -> Result<()> {
        if let Some(wound) = &self.wound {
            limits::whole_within("wound.severity", wound.severity, NO_WOUND, WORST)?;
            limits::whole_within("wound.gross", wound.gross.unwrap_or(0), NO_WOUND, WORST)?;
            limits::whole_within("wound.knockback", wound.knockback, 0, i32::MAX)?;
            limits::within("wound.days", wound.days.unwrap_or(0.0), 0.0, 1e6)?;
        }
        if let Some(answer) = &self.answer {
            limits::roll("answer.roll", answer.roll)?;
            limits::level("answer.target", answer.target)?;
        }
        let Some(care) = &self.care else { return Ok(()) };
        care.check().map_err(|error| error.inside("care"))
    }
}

impl Care {
    pub(crate) fn check(&self) -> Result<()> {
        let (least, most) = if self.kind == CareKind::SetSeverity {
            (NO_WOUND.into(), WORST.into())
        } else {
            (0.0, limits::POINTS)
        };
        limits::within("amount", self.amount, least, most)?;
        if let (CareKind::SetSeverity, Some(days)) = (self.kind, self.days) {
            // The days left give the Severity, so any other figure would contradict it.
            let severity = rounding::nearest(self.amount);
            let longest = days_for(severity);
            limits::within("days", days, (days_for(severity - 1) + 0.01).min(longest), longest)?;
        }
        limits::roll("roll", self.roll.unwrap_or(3))?;
        limits::level("skill", self.skill).map(drop)
    }
}

/// Refuses a record that a replay would pass over, before it is stored.
pub fn check_record(record: &WoundRecord) -> Result<Accepted> {
    record.check().map(|()| Accepted {})
}

impl Patient {
    /// The HP that it is short of when it has `left`.
    pub(crate) fn missing_hp(&self, left: i32) -> i32 {
        self.hp.saturating_sub(left).max(0)
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.hp_scale.check_or_least("patient.hp", self.hp)?;
        limits::level("patient.ht", self.ht)?;
        limits::level("patient.dx", self.dx)?;
        limits::level("patient.will", self.will).map(drop)
    }
}
