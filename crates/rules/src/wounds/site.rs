//! The head and torso together, or one limb or eye: each has one Severity, given by the days left to heal.

use super::{Bleeder, Due, constitution::Constitution};
use crate::{
    injury::{Effect, NO_WOUND, WORST, gross_severity},
    nouns::Status,
    rounding,
    text::{Part, Place},
};

/// Days to heal, for Severity −6 to 6. The last is ours, for a limb: a body has nothing left to heal.
const DAYS: [f64; 13] = [
    1.0, 1.5, 2.0, 5.0, 7.0, 10.0, 14.0, 21.0, 35.0, 49.0, 70.0, 105.0, 140.0,
];

output! {
    /// How one site is.
    pub struct SiteState {
        /// The site's key: empty for the head and torso, or else the name of a limb or an eye.
        pub key: String,
        /// Where its worst wound is.
        pub location: String,
        /// The site's Severity.
        pub severity: i32,
        /// The site's gross effect.
        pub effect: Effect,
        /// Whether a limb or an eye is out of use.
        pub crippled: bool,
        /// Whether it is destroyed, and will not heal.
        pub destroyed: bool,
        /// Days left to heal.
        pub days: f64,
        /// Whether it is bleeding.
        pub bleeding: bool,
        /// The rolls that it calls for again and again.
        pub repeats: Vec<Due>,
    }
}

pub(super) fn days_for(severity: i32) -> f64 {
    (-6..)
        .zip(DAYS)
        .find(|&(own, _)| own == severity.min(WORST))
        .map_or(0.0, |(_, days)| days)
}

/// Shock from a wound of this gross Severity.
pub(super) fn shock(gross: i32, patient: &Constitution) -> Option<Status> {
    Status::shock((gross + 6).clamp(1, 4) * patient.shock_factor()).filter(|_| gross > NO_WOUND)
}

/// Mild, Moderate, Severe, Terrible and Agony are 1 to 5.
pub(super) const fn listed_pain(severity: i32) -> i32 {
    match severity {
        ..=-7 => 0,
        -6 | -5 => 1,
        -4 | -3 => 2,
        -2 => 3,
        -1 => 4,
        0.. => 5,
    }
}

/// High Pain Threshold halves the penalty, and Low doubles it, as far as a status can show.
pub(super) fn pain_status(level: i32, patient: &Constitution) -> Option<Status> {
    let listed = match level {
        ..=0 => 0,
        1 | 2 => level,
        3 => 4,
        4 => 6,
        5.. => return Some(Status::Agony),
    };
    let penalty = if patient.has_high_pain_threshold {
        listed / 2
    } else {
        listed << i32::from(patient.has_low_pain_threshold)
    };
    match penalty {
        0 => None,
        1 => Some(Status::Pain1),
        2 => Some(Status::Pain2),
        3 => Some(Status::Pain3),
        4 => Some(Status::Pain4),
        _ => Some(Status::Pain6),
    }
}

/// Which of a body's sites a wound is on.
#[derive(Clone)]
pub(super) enum SiteKey {
    /// The head and torso, which share one site.
    Body,
    /// A limb or an eye, by the name that it was first wounded under, and the place that this means.
    Named(String, Place),
}

/// Two spellings of one place are one site.
impl PartialEq for SiteKey {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Body, Self::Body) => true,
            (Self::Named(_, own), Self::Named(_, other)) => own == other,
            _ => false,
        }
    }
}

impl SiteKey {
    /// The place that it means, which the body has none of.
    pub(super) fn place(&self) -> Option<Place> {
        match self {
            Self::Body => None,
            Self::Named(_, place) => Some(place.clone()),
        }
    }

    /// Reads a key as records store it, where the body's is empty.
    pub(super) fn from_stored(key: &str) -> Self {
        if key.is_empty() {
            Self::Body
        } else {
            Self::Named(key.to_owned(), Place::of(key))
        }
    }

    /// The key as records and results spell it.
    pub(super) fn stored(&self) -> &str {
        match self {
            Self::Body => "",
            Self::Named(name, _) => name,
        }
    }
}

pub(super) struct Site {
    pub(super) key: SiteKey,
    pub(super) location: String,
    pub(super) part: Part,
    pub(super) days: f64,
    /// Whether its part makes the gross effect worse; a diffuse body's does not.
    pub(super) is_frail: bool,
    pub(super) destroyed: bool,
    pub(super) bleeds: Option<Bleeder>,
    pub(super) stabilised: bool,
    /// Steps by which its pain is above or below the listed level, once that has been rolled.
    pub(super) pain_shift: Option<i32>,
}

impl Site {
    pub(super) fn severity(&self) -> i32 {
        if self.days <= 0.0 {
            NO_WOUND
        } else {
            (-6..WORST)
                .find(|&severity| rounding::at_most(self.days, days_for(severity)))
                .unwrap_or(WORST)
        }
    }

    pub(super) fn gross(&self) -> i32 {
        if self.is_frail && self.days > 0.0 {
            gross_severity(self.severity(), self.part)
        } else {
            self.severity()
        }
    }

    /// The Severity whose checks and statuses apply. An eye's own frailty blinds it, and no more.
    pub(super) fn felt(&self) -> i32 {
        if self.part.is_appendage() {
            self.gross()
        } else {
            self.severity()
        }
    }

    pub(super) fn set_severity(&mut self, severity: i32) {
        self.days = days_for(severity);
        self.destroyed = self.is_frail && self.gross() >= 2;
    }

    /// Changes the Severity in the course of play, which brings back no destroyed part.
    pub(super) fn move_to(&mut self, severity: i32) {
        let was_destroyed = self.destroyed;
        self.set_severity(severity);
        self.destroyed |= was_destroyed;
    }

    pub(super) fn is_crippled(&self) -> bool {
        self.destroyed || (self.is_frail && self.gross() >= 0)
    }
}
