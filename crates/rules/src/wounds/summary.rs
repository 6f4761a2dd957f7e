//! What remains of a body's older records, so that a replay need not begin at the first.

use super::site::{Site, SiteKey};
use crate::{
    Result, limits,
    text::{DamageType, Part},
};

shared! {
    /// The wound that makes a site bleed.
    #[derive(Copy)]
    pub struct Bleeder {
        /// The part that it is on.
        pub part: Part,
        /// Its type of damage.
        pub damage_type: DamageType,
        /// Whether that was a tight beam.
        pub tight_beam: bool,
    }

    /// One site, as the older records left it.
    pub struct SettledSite {
        /// The site's key.
        pub key: String,
        /// Where its worst wound is.
        pub location: String,
        /// What part that is.
        pub part: Part,
        /// Days left to heal.
        pub days: f64,
        /// Whether its part makes the gross effect worse.
        pub frail: bool,
        /// Whether it is destroyed.
        pub destroyed: bool,
        /// What makes it bleed.
        #[serde(default)]
        pub bleeds: Option<Bleeder>,
        /// Whether surgery has stopped it from killing.
        pub stabilised: bool,
        /// Steps by which its pain is above or below the listed level, once that has been rolled.
        #[serde(default)]
        pub pain_shift: Option<i32>,
    }

    /// A body, as its older records left it. The rolls that they called for have lapsed.
    #[derive(Default)]
    pub struct WoundSummary {
        /// Each site that has been wounded.
        pub sites: Vec<SettledSite>,
        /// Whether a roll against death has been failed.
        pub has_died: bool,
        /// Whether pain has been set aside.
        pub ignores_pain: bool,
        /// Maximum FP lost to bleeding.
        pub blood_lost: i32,
    }
}

impl WoundSummary {
    pub(super) fn check(&self) -> Result<()> {
        limits::at_most("summary.sites", &self.sites, limits::LIST)?;
        limits::points_or_zero("summary.bloodLost", self.blood_lost)?;
        for site in &self.sites {
            limits::within("summary.sites.days", site.days, 0.0, limits::POINTS)?;
            limits::level("summary.sites.painShift", site.pain_shift.unwrap_or(0))?;
        }
        Ok(())
    }
}

impl From<&SettledSite> for Site {
    fn from(site: &SettledSite) -> Self {
        Self {
            key: SiteKey::from_stored(&site.key),
            location: site.location.clone(),
            part: site.part,
            days: site.days,
            is_frail: site.frail,
            destroyed: site.destroyed,
            bleeds: site.bleeds,
            stabilised: site.stabilised,
            pain_shift: site.pain_shift,
        }
    }
}

impl From<Site> for SettledSite {
    fn from(site: Site) -> Self {
        Self {
            key: site.key.stored().to_owned(),
            location: site.location,
            part: site.part,
            days: site.days,
            frail: site.is_frail,
            destroyed: site.destroyed,
            bleeds: site.bleeds,
            stabilised: site.stabilised,
            pain_shift: site.pain_shift,
        }
    }
}
