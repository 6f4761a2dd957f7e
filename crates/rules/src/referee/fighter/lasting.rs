//! What lost HP leave behind after a fight: a mortal wound, and crippled parts (B421-423).

use super::{
    super::prelude::*,
    owed::{OwedRoll, Reason},
};

pub(in crate::referee) const DAYS_IN_A_MONTH: f64 = 30.0;

stored! {
    /// One crippled part.
    pub(in crate::referee) struct Maiming {
        /// The ids of the injury that crippled it, and of the roll for how long that lasts.
        pub(in crate::referee) hit: String,
        pub(in crate::referee) roll: Option<String>,
        pub(in crate::referee) location: String,
        pub(in crate::referee) prospect: Prospect,
    }

    /// When a crippled part mends.
    #[derive(Copy, PartialEq)]
    pub(in crate::referee) enum Prospect {
        Unrolled,
        WithLastHp,
        /// After so many days of rest.
        InDays(f64),
        Never,
        Severed,
    }
}

/// A fighter who dies unless it is stabilised.
pub(in crate::referee) struct Dying {
    /// The id of the step that it began with.
    pub(in crate::referee) id: String,
    /// The minutes between its rolls.
    pub(in crate::referee) minutes: i32,
    pub(in crate::referee) rolls: u32,
    pub(in crate::referee) failed_operations: i32,
}

impl Maiming {
    pub(in crate::referee) fn after_days(&self, days: f64) -> Self {
        let prospect = match self.prospect {
            Prospect::InDays(left) if crate::rounding::at_most(left, days) => Prospect::WithLastHp,
            Prospect::InDays(left) => Prospect::InDays(left - days),
            other => other,
        };
        Self {
            prospect,
            ..self.clone()
        }
    }

    /// Whether it stays crippled once the last lost HP are back.
    pub(in crate::referee) fn outlasts_hp(&self) -> bool {
        self.prospect != Prospect::WithLastHp
    }

    pub(in crate::referee) fn text(&self) -> Text {
        let text = match self.prospect {
            Prospect::Unrolled => say!("lasting.unrolled"),
            Prospect::WithLastHp => say!("lasting.withLastHp"),
            Prospect::InDays(days) => count!("lasting.inDays", days.ceil()),
            Prospect::Never => say!("lasting.never"),
            Prospect::Severed => say!("lasting.severed"),
        };
        text.with("location", Text::location(&self.location))
    }
}

impl Ledger {
    /// Its parts that have been crippled since that status was last off, each with the entry that says how it stands.
    fn maimings(&self, crippled_id: &String) -> Vec<(&Entry, &Maiming)> {
        let stands = |id: &String| self.entry(id).is_none_or(|entry| entry.counts);
        let mut all: Vec<(&Entry, &Maiming)> = Vec::new();
        for entry in self.in_force().filter(|entry| self.is_own(entry)) {
            let found_off = entry
                .set_by_hand
                .iter()
                .any(|found| found.status == *crippled_id && found.was.is_none());
            if found_off || entry.cleared.contains(crippled_id) {
                all.clear();
            }
            for fact in &entry.facts {
                if let Fact::Maimed(maiming) = fact
                    && stands(&maiming.hit)
                    && maiming.roll.iter().all(stands)
                {
                    all.retain(|(_, earlier)| earlier.hit != maiming.hit);
                    all.push((entry, maiming));
                }
            }
        }
        all
    }
}

impl Referee<'_> {
    /// The game system's id for being crippled, while that is on. Taking it off by hand mends every part.
    fn crippled_id(&self, fighter: &Fighter) -> Option<&String> {
        let id = self.host().status_ids.get(&Status::Crippled);
        id.filter(|_| self.has_status(fighter, Status::Crippled))
    }

    pub(in crate::referee) fn maimings(&self, fighter: &Fighter) -> Vec<Maiming> {
        let ledger = self.ledger(fighter);
        let all = self
            .crippled_id(fighter)
            .map(|id| ledger.maimings(id))
            .unwrap_or_default();
        all.into_iter().map(|(_, maiming)| maiming.clone()).collect()
    }

    /// The change for a roll that says when a crippled part mends. The rests that came before that roll count.
    pub(in crate::referee) fn settling(&self, fighter: &Fighter, maiming: &Maiming) -> Ruling<Change> {
        let (ledger, character) = (self.ledger(fighter), self.character(fighter)?);
        let since_hit = ledger.in_force().rev().take_while(|entry| entry.id() != maiming.hit);
        let rests = since_hit.filter_map(|entry| entry.care().filter(|care| care.kind == wounds::CareKind::Rest));
        let settled = maiming.after_days(rests.map(|care| care.amount).sum());
        let mut all = self.maimings(fighter);
        all.retain(|own| own.hit != settled.hit);
        let is_mended =
            character.sheet.hp >= character.sheet.max_hp && !all.iter().chain([&settled]).any(Maiming::outlasts_hp);
        Ok(Change {
            cleared: self.host().ids_of(if is_mended { &[Status::Crippled] } else { &[] }),
            ..Change::default()
        }
        .with((!is_mended).then_some(Fact::Maimed(settled))))
    }

    /// The names of the parts that are out of use, under either model of injury.
    pub(in crate::referee) fn crippled_locations(&self, fighter: &Fighter) -> Ruling<Vec<String>> {
        let Some(id) = self.crippled_id(fighter) else {
            return Ok(Vec::new());
        };
        let sites = self.wounds_of(fighter)?.map(|own| own.sites).unwrap_or_default();
        let ledger = self.ledger(fighter);
        // An entry of format 2 has only the status.
        let hits = ledger
            .since_rest()
            .into_iter()
            .filter(|entry| entry.statuses.contains(id) && fact!(entry, Fact::Maimed(_) => ()).is_none());
        Ok(sites
            .into_iter()
            .filter(|site| site.crippled || site.destroyed)
            .map(|site| site.location)
            .chain(hits.filter_map(|entry| Some(entry.hit()?.location.clone())))
            .chain(self.maimings(fighter).into_iter().map(|maiming| maiming.location))
            .collect())
    }

    /// Waking it by hand, or healing it above 0 HP, ends its dying too.
    pub(in crate::referee) fn dying(&self, fighter: &Fighter) -> Option<Dying> {
        let statuses = self.statuses_of(fighter);
        let is_out = statuses.contains(&Status::Unconscious) && !statuses.contains(&Status::Dead);
        self.character(fighter).ok().filter(|own| is_out && own.sheet.hp <= 0)?;
        let ledger = self.ledger(fighter);
        let (mut rolls, mut failed_operations) = (0, 0);
        for entry in ledger.in_force().rev().filter(|entry| ledger.is_own(entry)) {
            for fact in &entry.facts {
                match fact {
                    Fact::Dying(minutes) => {
                        let (id, minutes) = (entry.id().to_owned(), *minutes);
                        return Some(Dying {
                            id,
                            minutes,
                            rolls,
                            failed_operations,
                        });
                    }
                    Fact::Stabilised => return None,
                    Fact::Lingered => rolls += 1,
                    Fact::SurgeryFailed => failed_operations += 1,
                    _ => {}
                }
            }
        }
        None
    }

    /// The rolls that wait until the fight is over.
    pub(in crate::referee) fn rolls_after_fight(&self, fighter: &Fighter) -> Ruling<Vec<OwedRoll>> {
        if self.has_status(fighter, Status::Dead) {
            return Ok(Vec::new());
        }
        let body = wounds::Constitution::of(&self.patient(fighter)?);
        let lingering = self
            .dying(fighter)
            .map(|dying| wounds::Due::lingering(&dying.id, &body));
        let unrolled = self
            .maimings(fighter)
            .into_iter()
            .filter(|own| own.prospect == Prospect::Unrolled);
        let crippling = unrolled.map(|own| wounds::Due::crippling(&own.hit, &body));
        let owed = |due: wounds::Due| OwedRoll {
            parent: Some(due.to.clone()),
            reason: Reason::Aftermath,
            due,
        };
        Ok(lingering.into_iter().chain(crippling).map(owed).collect())
    }

    /// The ids of the entries that still say how a fighter stands, however old they are.
    pub(in crate::referee) fn lasting_entries(&self, fighter: &Fighter, ledger: &Ledger) -> Vec<String> {
        let maimings = self
            .crippled_id(fighter)
            .map(|id| ledger.maimings(id))
            .unwrap_or_default();
        let hands = fighter.seat().and_then(|seat| ledger.hands_in(&seat.combat));
        // A found weapon is thrown by the figures in its entry.
        let is_carried = |name| {
            self.character(fighter)
                .is_ok_and(|own| own.count_of(name).is_some_and(|count| count > 0.0))
        };
        let found = ledger
            .found_weapons()
            .into_iter()
            .filter(|(_, took)| is_carried(&took.name))
            .map(|(entry, _)| entry);
        let entries = maimings
            .into_iter()
            .map(|(entry, _)| entry)
            .chain(hands.map(|(entry, ..)| entry))
            .chain(found);
        entries
            .map(|entry| entry.id().to_owned())
            .chain(self.dying(fighter).map(|dying| dying.id))
            .collect()
    }
}
