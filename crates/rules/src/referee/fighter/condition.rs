//! A fighter's wounds, replayed from its ledger, and how it is in a few words.

use super::{super::prelude::*, lasting::Maiming};
use crate::injury::{Effect, NO_WOUND};

/// A fighter's totals, wounds and statuses.
pub(in crate::referee) struct Health {
    pub(in crate::referee) hp: i32,
    pub(in crate::referee) max_hp: i32,
    pub(in crate::referee) fp: i32,
    pub(in crate::referee) max_fp: i32,
    pub(in crate::referee) sites: Vec<wounds::SiteState>,
    pub(in crate::referee) statuses: Vec<Status>,
    pub(in crate::referee) maimings: Vec<Maiming>,
    /// Whether lost HP have left it dying.
    pub(in crate::referee) needs_surgery: bool,
}

/// A wound at one place, with nothing else known of it.
pub(in crate::referee) fn plain_wound(location: &str, part: Part, severity: i32, quiet: bool) -> wounds::Wound {
    wounds::Wound {
        location: location.to_owned(),
        part,
        severity,
        gross: None,
        diffuse: false,
        damage_type: None,
        tight_beam: false,
        knockback: 0,
        quiet,
        days: None,
    }
}

/// A wound for harm that has no place, and calls for no roll.
pub(in crate::referee) fn carried_over(severity: i32) -> wounds::Wound {
    plain_wound("Torso", Part::Torso, severity, true)
}

pub(in crate::referee) const fn plain_care(kind: wounds::CareKind, amount: f64) -> wounds::Care {
    wounds::Care {
        kind,
        site: None,
        amount,
        roll: None,
        skill: 0,
        days: None,
        keeps_destroyed: false,
    }
}

/// Ends every wound. A part that has been destroyed stays so.
pub(in crate::referee) fn end_of_wounds() -> wounds::Care {
    wounds::Care {
        keeps_destroyed: true,
        ..plain_care(wounds::CareKind::Converted, 0.0)
    }
}

/// What would be mortal elsewhere destroys a limb or an eye, and is called so.
pub(in crate::referee) fn effect_at(effect: Effect, location: &str, part: Option<Part>) -> Effect {
    let part = part.or_else(|| Part::named(location));
    let is_lost = effect == Effect::Mortal && part.is_some_and(|part| part.is_appendage() || part == Part::Eye);
    if is_lost { Effect::Destroyed } else { effect }
}

pub(in crate::referee) fn wound_text(effect: Effect, severity: i32) -> Text {
    match effect {
        Effect::None => say!("effect.none"),
        _ => say!("wound.named", effect = Text::of("effect", effect), severity = severity),
    }
}

pub(in crate::referee) fn site_text(site: &wounds::SiteState) -> Text {
    wound_text(effect_at(site.effect, &site.location, None), site.severity)
}

impl Health {
    /// Empty for someone who is whole.
    pub(in crate::referee) fn words(&self) -> Vec<Text> {
        let wound = |site: &wounds::SiteState| {
            let effect = if site.destroyed { Effect::Destroyed } else { site.effect };
            say!(
                "convert.site",
                location = Text::location(&site.location),
                wound = Text::of("effect", effect)
            )
        };
        let mut words: Vec<Text> = self.sites.iter().map(wound).collect();
        words.extend((self.hp < self.max_hp).then(|| say!("loss.left", hp = self.hp, max = self.max_hp)));
        words.extend((self.fp < self.max_fp).then(|| say!("loss.fpLeft", fp = self.fp, max = self.max_fp)));
        words.extend(self.needs_surgery.then(|| say!("lasting.dying")));
        // Each crippled part is named, which says more than the status does.
        let is_named = |status: &&Status| **status == Status::Crippled && !self.maimings.is_empty();
        words.extend(self.maimings.iter().map(Maiming::text));
        words.extend(
            self.statuses
                .iter()
                .filter(|status| !is_named(status))
                .map(|status| Text::of("status", status)),
        );
        words
    }

    /// Whether a wound calls for rolls to stay alive.
    pub(in crate::referee) fn is_dying(&self) -> bool {
        self.sites
            .iter()
            .flat_map(|site| &site.repeats)
            .any(|roll| roll.check == wounds::Check::Death)
    }

    pub(in crate::referee) fn is_wounded(&self) -> bool {
        self.sites.iter().any(|site| site.days > 0.0)
    }
}

impl Ledger {
    /// A Severity that someone has typed into the game system's tracker or cleared from it, as an entry.
    pub(in crate::referee) fn typed_into_tracker(&self) -> Option<Entry> {
        let (severity, days) = self
            .tracker
            .filter(|(severity, _)| *severity != self.mirrored.unwrap_or(NO_WOUND))?;
        let at = self.next_position() - 1.0;
        let fact = if severity == NO_WOUND {
            Fact::Care(end_of_wounds())
        } else if self.mirrored.is_some_and(|mirrored| severity < mirrored) {
            Fact::Care(plain_care(wounds::CareKind::SetSeverity, severity.into()))
        } else {
            Fact::Wound {
                wound: wounds::Wound {
                    days: Some(days),
                    ..carried_over(severity)
                },
                round: None,
            }
        };
        let links = Links {
            id: format!("tracker~{at}"),
            ..Links::default()
        };
        Some(Entry {
            links: Rc::new(links),
            change: fact.into(),
            at,
            counts: true,
            ..Entry::default()
        })
    }

    /// The depths of FP below 0 that have wounded since the last rest, given the entries in force since the summary.
    pub(in crate::referee) fn exhaustion_after(&self, entries: &[&Entry]) -> Vec<i32> {
        let rest = entries.iter().rposition(|entry| entry.is_rest());
        let summarised = self
            .summary
            .as_ref()
            .filter(|_| rest.is_none())
            .map(|summary| summary.exhaustion.clone());
        let since = &entries[rest.map_or(0, |rest| rest + 1)..];
        let depths = since
            .iter()
            .filter_map(|entry| fact!(entry, Fact::Exhausted(depth) => *depth));
        summarised.into_iter().flatten().chain(depths).collect()
    }

    /// Whether its actor has ever been wounded.
    pub(in crate::referee) fn has_wounds(&self) -> bool {
        self.mirrored.is_some()
    }
}

impl Referee<'_> {
    pub(in crate::referee) fn patient(&self, fighter: &Fighter) -> Ruling<wounds::Patient> {
        Ok(self.character(fighter)?.patient(self.rules()))
    }

    pub(in crate::referee) fn history(
        &self,
        fighter: &Fighter,
        ledger: &Ledger,
        records: Vec<wounds::WoundRecord>,
    ) -> Ruling<wounds::History> {
        let switches = &self.rules().wounds;
        Ok(wounds::History {
            patient: wounds::Patient {
                drops_at: switches.mooks_drop_at.filter(|_| fighter.is_mook()),
                unconscious: self.has_status(fighter, Status::Unconscious),
                ..self.patient(fighter)?
            },
            summary: ledger.summary.as_ref().and_then(|summary| summary.wounds.clone()),
            records,
            rules: wounds::WoundRules {
                accumulation_window: switches.accumulation_window,
                accumulation_scaled: switches.accumulation_scaled,
                pain: switches.pain,
                bleeding: switches.bleeding,
            },
        })
    }

    /// The wounds that follow from a ledger, and from one more record if there is one to try.
    pub(in crate::referee) fn replay(
        &self,
        fighter: &Fighter,
        ledger: &Ledger,
        next: Option<wounds::WoundRecord>,
    ) -> Ruling<wounds::Condition> {
        let typed = ledger.typed_into_tracker();
        let records = ledger
            .in_force()
            .filter(|entry| !ledger.has_summarised(entry))
            .chain(&typed)
            .filter_map(|entry| entry.wound_record(entry.id()))
            .chain(next);
        let mut condition = wounds::condition(&self.history(fighter, ledger, records.collect())?)?;
        // An eye's wound is on two sites, which need different names.
        let names: Vec<String> = condition.sites.iter().map(|site| site.location.clone()).collect();
        for site in condition.sites.iter_mut().filter(|site| site.key.is_empty()) {
            if names.iter().filter(|name| **name == site.location).count() > 1 {
                "Head".clone_into(&mut site.location);
            }
        }
        Ok(condition)
    }

    pub(in crate::referee) fn condition(&self, fighter: &Fighter) -> Ruling<wounds::Condition> {
        self.replay(fighter, &self.ledger(fighter), None)
    }

    /// Its wounds, once a change has been made.
    pub(in crate::referee) fn condition_after(
        &self,
        fighter: &Fighter,
        id: &str,
        change: &Change,
    ) -> Ruling<wounds::Condition> {
        self.replay(fighter, &self.ledger(fighter), change.wound_record(id))
    }

    /// Its wounds, if it has ever had any.
    pub(in crate::referee) fn wounds_of(&self, fighter: &Fighter) -> Ruling<Option<wounds::Condition>> {
        self.ledger(fighter)
            .has_wounds()
            .then(|| self.condition(fighter))
            .transpose()
    }

    pub(in crate::referee) fn health(&self, fighter: &Fighter) -> Ruling<Health> {
        let sheet = &self.character(fighter)?.sheet;
        Ok(Health {
            hp: sheet.hp,
            max_hp: sheet.max_hp,
            fp: sheet.fp,
            max_fp: sheet.max_fp,
            sites: self
                .wounds_of(fighter)?
                .map(|condition| condition.sites)
                .unwrap_or_default(),
            statuses: self.statuses_of(fighter),
            maimings: self.maimings(fighter),
            needs_surgery: self.dying(fighter).is_some(),
        })
    }

    /// Whether its injuries halve Move and Dodge, whatever the game system's settings are.
    pub(in crate::referee) fn reels(&self, fighter: &Fighter) -> Ruling<bool> {
        let character = self.character(fighter)?;
        let sheet = &character.sheet;
        Ok(sheet.reeling
            || (sheet.hp < sheet.max_hp && fight::reels(&character.patient(self.rules()), sheet.hp))
            || self
                .wounds_of(fighter)?
                .is_some_and(|own| own.statuses.contains(&Status::Reeling)))
    }
}
