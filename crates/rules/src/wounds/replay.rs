//! A body's condition, from its records in order.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Answer, Bleeder, Care, CareKind, Check, Due, Patient, SiteState, Wound, WoundRecord, WoundRules, WoundSummary,
    constitution::Constitution,
    site::{Site, SiteKey, listed_pain, pain_status, shock},
    unanswered::Unanswered,
};
use crate::{
    Fault, LineKey, Result,
    injury::{Effect, NO_WOUND, gross_severity, least_points, step_of},
    nouns::Status,
    rounding,
    success::Outcome,
    text::{DamageType, Part, Place},
};

input! {
    /// A body and what has happened to it.
    pub struct History {
        /// The body.
        pub patient: Patient,
        /// What older records have left.
        #[serde(default)]
        pub summary: Option<WoundSummary>,
        /// The body's records, oldest first.
        pub records: Vec<WoundRecord>,
        /// The switches.
        #[serde(default)]
        pub rules: WoundRules,
    }
}

output! {
    /// How a body is now.
    pub struct Condition {
        /// Each wounded site.
        pub sites: Vec<SiteState>,
        /// The worst Severity, or −7.
        pub severity: i32,
        /// The days until that has healed.
        pub days: f64,
        /// The Robustness Threshold.
        pub robustness: i32,
        /// The rolls that are still due, in the order to make them.
        pub due: Vec<Due>,
        /// The statuses that last as long as the wounds do.
        pub statuses: Vec<Status>,
        /// The statuses that the last record, if it is a wound or makes one worse, turns on at once.
        pub fresh: Vec<Status>,
        /// Maximum FP lost to bleeding, until all wounds have healed.
        pub blood_lost: i32,
        /// The wounds as lost HP: the least damage that would cause each.
        pub hp_lost: i32,
        /// How the last record, if it is a treatment, came out.
        pub treatment: Option<Outcome>,
        /// The number that its roll was against.
        pub treatment_target: Option<i32>,
        /// Records that make no sense, and were passed over.
        pub faults: Vec<Fault>,
    }
}

struct Replay<'a> {
    history: &'a History,
    constitution: Constitution,
    sites: Vec<Site>,
    /// Where each site is in `sites`.
    site_places: FxHashMap<Option<Place>, usize>,
    /// Where the head and torso are in `sites`.
    body: Option<usize>,
    due: Unanswered,
    fresh: Vec<Status>,
    treatment: Option<(Outcome, i32)>,
    /// The ids of the wounds that have knocked the body out.
    knockouts: FxHashSet<String>,
    has_died: bool,
    ignores_pain: bool,
    blood_lost: i32,
}

impl Replay<'_> {
    fn add_site(&mut self, site: Site) -> usize {
        let place = self.sites.len();
        self.site_places.entry(site.key.place()).or_insert(place);
        if site.key == SiteKey::Body {
            self.body.get_or_insert(place);
        }
        self.sites.push(site);
        place
    }

    fn site_for(&mut self, key: &SiteKey, wound: &Wound) -> usize {
        self.site_places.get(&key.place()).copied().unwrap_or_else(|| {
            let location = wound.location.clone();
            let part = wound.part;
            self.add_site(Site {
                key: key.clone(),
                location,
                part,
                days: 0.0,
                is_frail: false,
                destroyed: false,
                bleeds: None,
                stabilised: false,
                pain_shift: None,
            })
        })
    }

    /// The site that care or an answer names, in any spelling.
    fn site_named(&self, stored: &str) -> Option<usize> {
        let key = SiteKey::from_stored(stored);
        self.site_places.get(&key.place()).copied()
    }

    fn worst(&self) -> Option<usize> {
        (0..self.sites.len()).reduce(|worst, next| {
            if self.sites[next].days > self.sites[worst].days {
                next
            } else {
                worst
            }
        })
    }

    fn is_dead(&self) -> bool {
        self.has_died || self.body_severity() >= self.constitution.fatal_severity()
    }

    fn body_severity(&self) -> i32 {
        self.body.map_or(NO_WOUND, |place| self.sites[place].severity())
    }

    /// Supernatural Durability keeps a body whole and at full speed until it is crippled as a whole (B89; recalled).
    fn is_unshaken(&self) -> bool {
        self.constitution.is_durable && self.body_severity() < 0
    }

    /// Calls for the rolls of a wound to `part` that is felt at Severity `felt`, and says if a mook drops instead.
    fn call_for_rolls(&mut self, id: &str, place: usize, part: Part, felt: i32) -> bool {
        let drops = self.history.patient.drops_at.is_some_and(|limit| felt >= limit);
        if drops {
            self.due.clear();
            self.fresh = vec![Status::Prone, Status::Unconscious];
        } else {
            for due in Due::after_wound(id, part, felt, &self.constitution) {
                self.due.add(due, place);
            }
        }
        drops
    }

    /// Marks a wound on a site, if it is the worst there. Gives the site's place, and its Severity before.
    fn mark(&mut self, key: &SiteKey, wound: &Wound) -> (usize, i32) {
        let place = self.site_for(key, wound);
        let site = &mut self.sites[place];
        let present = site.severity();
        if wound.severity > present {
            site.location.clone_from(&wound.location);
            site.part = wound.part;
            site.is_frail = *key != SiteKey::Body && !wound.diffuse;
            site.stabilised = false;
            site.pain_shift = None;
            site.move_to(wound.severity);
            site.days = wound
                .days
                .filter(|days| *days > 0.0)
                .map_or(site.days, |days| days.min(site.days));
        }
        (place, present)
    }

    fn wound(&mut self, id: &str, wound: &Wound) {
        let rules = self.history.rules;
        let severity = wound.severity;
        let is_appendage = wound.part.is_appendage();
        let felt = if is_appendage {
            wound.gross.unwrap_or(gross_severity(severity, wound.part))
        } else {
            severity
        };
        // An eye stays blind whatever else happens to the head, so it has a site of its own as well.
        if wound.part == Part::Eye && !wound.diffuse {
            self.mark(&SiteKey::from_stored(&wound.location), wound);
        }
        let key = if is_appendage {
            SiteKey::from_stored(&wound.location)
        } else {
            SiteKey::Body
        };
        let (place, present) = self.mark(&key, wound);
        let patient = &self.constitution;
        let site = &mut self.sites[place];
        if wound.quiet {
            return;
        }
        let bleeds =
            |kind: &DamageType| !matches!(kind, DamageType::Crushing | DamageType::Toxic | DamageType::Fatigue);
        if severity > NO_WOUND && patient.has_blood {
            site.bleeds = wound
                .damage_type
                .filter(bleeds)
                .map(|damage_type| Bleeder {
                    part: wound.part,
                    damage_type,
                    tight_beam: wound.tight_beam,
                })
                .or(site.bleeds);
        }
        if let Some(due) = Due::accumulation(id, severity, present, rules, patient) {
            self.due.add(due, place);
        }
        self.fresh.extend(shock(felt, patient));
        if self.call_for_rolls(id, place, wound.part, felt) {
            return;
        }
        let patient = &self.constitution;
        if wound.knockback > 0 {
            self.due.add(Due::balance(id, wound.knockback, patient), place);
        }
        if rules.pain && severity > NO_WOUND && !patient.is_durable {
            self.ignores_pain = false;
            let threshold = (LineKey::PainThreshold, 3 * i32::from(patient.has_high_pain_threshold));
            self.due
                .add(Due::new(id, Check::Pain, patient, None, &[threshold]), place);
        }
    }

    fn answer(&mut self, answer: &Answer) {
        let outcome = Outcome::of(answer.roll, answer.target);
        let due = self.due.take(&answer.to, answer.check);
        let repeated = || self.site_named(&answer.to);
        // A roll for a wound that has been taken back, or that no longer calls for it, counts for nothing.
        let Some(place) = due.or_else(repeated) else {
            return;
        };
        let site = &mut self.sites[place];
        match (answer.check, outcome) {
            (Check::Accumulation, Outcome::Failure | Outcome::CriticalFailure) => {
                site.move_to(site.severity() + 1);
                site.stabilised = false;
                let part = site.part;
                let felt = site.felt();
                self.due.drop_for_severity(&answer.to);
                self.call_for_rolls(&answer.to, place, part, felt);
            }
            (Check::Consciousness, Outcome::Failure | Outcome::CriticalFailure) => {
                self.knockouts.insert(answer.to.clone());
            }
            (Check::Death, _) => self.has_died |= !outcome.succeeded(),
            (Check::Pain, _) => {
                site.pain_shift = Some(match outcome {
                    Outcome::CriticalSuccess => -3,
                    Outcome::Success => -1,
                    Outcome::Failure => 0,
                    Outcome::CriticalFailure => 1,
                });
            }
            (Check::IgnorePain, _) => self.ignores_pain |= outcome.succeeded(),
            (Check::Bleeding, Outcome::CriticalSuccess) => site.bleeds = None,
            (Check::Bleeding, Outcome::Failure) => self.blood_lost += 1,
            (Check::Bleeding, Outcome::CriticalFailure) => self.blood_lost += 2,
            _ => {}
        }
    }

    fn care(&mut self, care: &Care) {
        let is_for_all = matches!(care.kind, CareKind::Rest | CareKind::Converted);
        // A long record has many rests, which need not search for the worst site.
        let worst = (!is_for_all || care.roll.is_some()).then(|| self.worst()).flatten();
        // Medical rolls are at minus the worst Severity.
        let target = care.skill - worst.map_or(0, |place| self.sites[place].severity());
        self.treatment = care.roll.map(|roll| (Outcome::of(roll, target), target));
        let outcome = self.treatment.map_or(Outcome::Success, |(outcome, _)| outcome);
        let chosen = care.site.as_ref().map_or(worst, |key| self.site_named(key));
        if is_for_all {
            self.due.clear();
        }
        let is_dead = self.is_dead();
        let treated = match chosen {
            _ if is_for_all => 0..self.sites.len(),
            Some(place) => place..place + 1,
            None => 0..0,
        };
        for site in &mut self.sites[treated] {
            match (care.kind, outcome) {
                (CareKind::SetDays, _) => site.days = care.amount,
                (CareKind::SetSeverity, _) => {
                    site.set_severity(rounding::nearest(care.amount));
                    site.days = care.days.unwrap_or(site.days);
                }
                (CareKind::Converted, _) if care.keeps_destroyed => site.move_to(NO_WOUND),
                (CareKind::Converted, _) => site.set_severity(NO_WOUND),
                _ if is_dead => {}
                (CareKind::Rest | CareKind::Heal | CareKind::FirstAid, _) if outcome.succeeded() => {
                    site.days = (site.days - care.amount).max(0.0);
                    site.bleeds = None;
                }
                (CareKind::Surgery, _) if outcome.succeeded() => {
                    site.stabilised = true;
                    site.bleeds = None;
                }
                (CareKind::Physician, Outcome::CriticalSuccess) => site.move_to(site.severity() - 2),
                (CareKind::Physician, Outcome::Success) => site.move_to(site.severity() - 1),
                (CareKind::Physician, Outcome::CriticalFailure) => site.move_to(site.severity() + 1),
                _ => {}
            }
        }
        let is_for_body = chosen.is_some_and(|place| self.sites[place].key == SiteKey::Body);
        // A failed roll against death is forgotten once the wound behind it has been edited or converted.
        if care.kind == CareKind::Converted || (care.kind == CareKind::SetSeverity && is_for_body) {
            self.has_died = false;
        }
        if self.blood_lost > 0 && self.sites.iter().all(|site| site.days <= 0.0) {
            self.blood_lost = 0;
        }
    }

    fn pain(&self) -> i32 {
        let levels = self
            .sites
            .iter()
            .filter(|site| site.days > 0.0)
            .filter_map(|site| Some(listed_pain(site.severity()) + site.pain_shift?));
        levels
            .max()
            .filter(|_| self.history.rules.pain && !self.ignores_pain)
            .unwrap_or(0)
    }

    fn state_of(&self, site: &Site, is_worst: bool) -> SiteState {
        let rules = self.history.rules;
        let patient = &self.constitution;
        let severity = site.severity();
        let is_alive = !self.is_dead();
        let bleeding = Due::bleeding(site, patient).filter(|_| rules.bleeding && site.days > 0.0 && is_alive);
        // The roll against death begins to repeat once the wound's own has been made.
        let awaits_first = || self.due.has(Check::Death);
        let is_mortal = site.key == SiteKey::Body && severity >= 2 && !patient.is_deathless();
        let dying = (is_mortal && !site.stabilised && is_alive && !awaits_first())
            .then(|| Due::death(site.key.stored(), severity, patient));
        let resolve = Some(patient.ht.max(patient.will));
        let hurting = (is_worst && is_alive && !self.history.patient.unconscious && self.pain() > 0).then(|| {
            Due::new(
                site.key.stored(),
                Check::IgnorePain,
                patient,
                resolve,
                &[(LineKey::ForSeverity, -severity)],
            )
        });
        SiteState {
            key: site.key.stored().to_owned(),
            location: site.location.clone(),
            severity,
            effect: Effect::of(site.gross()),
            crippled: site.is_crippled() && (site.destroyed || !self.is_unshaken()),
            destroyed: site.destroyed,
            days: site.days,
            bleeding: bleeding.is_some(),
            repeats: [bleeding, dying, hurting].into_iter().flatten().collect(),
        }
    }

    fn finish(self, faults: Vec<Fault>) -> Condition {
        let patient = &self.history.patient;
        let worst = self.worst();
        let is_dead = self.is_dead();
        let wounded = || {
            self.sites
                .iter()
                .enumerate()
                .filter(|(_, site)| site.days > 0.0 || site.destroyed)
        };
        let sites: Vec<SiteState> = wounded()
            .map(|(place, site)| self.state_of(site, Some(place) == worst))
            .collect();
        let lasting = [
            is_dead.then_some(Status::Dead),
            (wounded().any(|(_, site)| site.felt() >= -1) && !self.is_unshaken()).then_some(Status::Reeling),
            sites.iter().any(|site| site.crippled).then_some(Status::Crippled),
            sites.iter().any(|site| site.bleeding).then_some(Status::Bleeding),
            pain_status(self.pain(), &self.constitution).filter(|_| !is_dead),
        ];
        let robustness = step_of(self.constitution.hp);
        // An eye's wound is already counted in the head's.
        let counted =
            wounded().filter(|(_, site)| site.days > 0.0 && (site.key == SiteKey::Body || site.part != Part::Eye));
        let hp_lost = counted
            .map(|(_, site)| least_points(site.severity() + robustness))
            .fold(0, i32::saturating_add);
        let is_moot = |due: &Due| {
            let needs_senses = matches!(
                due.check,
                Check::Consciousness | Check::Knockdown | Check::Balance | Check::Pain
            );
            is_dead || (needs_senses && (patient.unconscious || self.knockouts.contains(&due.to)))
        };
        Condition {
            severity: worst.map_or(NO_WOUND, |place| self.sites[place].severity()),
            days: worst.map_or(0.0, |place| self.sites[place].days),
            robustness,
            statuses: lasting.into_iter().flatten().collect(),
            blood_lost: self.blood_lost,
            hp_lost,
            treatment: self.treatment.map(|(outcome, _)| outcome),
            treatment_target: self.treatment.map(|(_, target)| target),
            due: self.due.into_rolls().filter(|due| !is_moot(due)).collect(),
            fresh: if is_dead && !self.fresh.is_empty() {
                vec![Status::Prone]
            } else {
                self.fresh
            },
            sites,
            faults,
        }
    }
}

/// Replays a body's records, and lists those that make no sense.
fn replay(history: &History) -> Result<(Replay<'_>, Vec<Fault>)> {
    history.patient.check()?;
    let start = history.summary.clone().unwrap_or_default();
    start.check()?;
    let mut replay = Replay {
        history,
        constitution: Constitution::of(&history.patient),
        sites: Vec::new(),
        site_places: FxHashMap::default(),
        body: None,
        due: Unanswered::default(),
        fresh: Vec::new(),
        treatment: None,
        knockouts: FxHashSet::default(),
        has_died: start.has_died,
        ignores_pain: start.ignores_pain,
        blood_lost: start.blood_lost,
    };
    for site in &start.sites {
        replay.add_site(site.into());
    }
    let mut faults = Vec::new();
    for record in &history.records {
        replay.fresh = Vec::new();
        replay.treatment = None;
        if let Err(error) = record.check() {
            faults.push(error.into_fault());
        } else if let Some(wound) = &record.wound {
            replay.wound(&record.id, wound);
        } else if let Some(answer) = &record.answer {
            replay.answer(answer);
        } else if let Some(care) = &record.care {
            replay.care(care);
        }
    }
    Ok((replay, faults))
}

/// Says how a body is now.
pub fn condition(history: &History) -> Result<Condition> {
    let (replay, faults) = replay(history)?;
    Ok(replay.finish(faults))
}

/// Folds a body's records into what later ones can go on from.
pub fn summarise_wounds(history: &History) -> Result<WoundSummary> {
    let (replay, _) = replay(history)?;
    Ok(WoundSummary {
        sites: replay.sites.into_iter().map(Into::into).collect(),
        has_died: replay.has_died,
        ignores_pain: replay.ignores_pain,
        blood_lost: replay.blood_lost,
    })
}
