//! Adding a step to a ledger, and marking one. Each is one update of the actor, with the totals that it changes.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{
    super::{
        change::{LeftBehind, Lying},
        json::FromJson,
        prelude::*,
    },
    CountedOn, Lost, Taker,
};
use crate::statuses::Found;

/// The Hero system turns these on and off by itself as STUN and BODY change, and so it does on an Undo too.
const FOLLOWED: [&str; 2] = ["knockedOut", "dead"];
/// It changes these only on the way down, so an Undo has to know of them.
const SIDE_EFFECTS: [&str; 3] = [PRONE, "stunned", "bleeding"];
const PRONE: &str = "prone";

given! {
    pub(in crate::referee) struct Revision {
        pub(in crate::referee) actor: String,
        /// For a card that uses up a missile: how many there would be, had the ledger used none.
        #[serde(default)]
        pub(in crate::referee) stock: Option<f64>,
        pub(in crate::referee) edit: LedgerEdit,
    }

    pub(in crate::referee) enum LedgerEdit {
        /// Makes the change that a card carries, unless it has been made.
        Record(#[cfg_attr(feature = "typescript", tsify(type = "object"))] Box<Card>),
        /// Marks steps as undone. One that changed nothing gets an entry for the mark.
        TakeBack(Vec<String>),
        /// Gives back every missile that is still whole, and that nobody else has taken.
        Recover {},
        /// Takes off a scene all that lies there.
        Clear(String),
        /// Puts on record who has caught or picked up what it has let go of.
        Witness {},
        /// Says where a throw's missile lies, once the cards can no longer tell.
        Place { id: String, at: Point },
        /// Keeps on the ground what one of its unlinked tokens had left there, now that the token is deleted.
        Inherit(DeletedToken),
        /// Adds to an entry what the game system did to the statuses as its STUN and BODY were written.
        Amend(Amendment),
    }

    pub(in crate::referee) struct DeletedToken {
        /// As the lookup of a ledger gives it.
        #[cfg_attr(feature = "typescript", tsify(type = "object"))]
        ledger: Value,
        was_hidden: bool,
    }

    pub(in crate::referee) struct Amendment {
        id: String,
        /// The statuses that were on before that write, and the ledger's next position then.
        before: Vec<String>,
        since: f64,
        /// The ids of the entries whose Undo had been shown by then.
        undone: Vec<String>,
    }
}

shown! {
    /// What to merge into one entry.
    #[derive(Default)]
    pub(in crate::referee) struct EntryEdit {
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<Links>"))]
        links: Option<Rc<Links>>,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<Change>"))]
        change: Option<Change>,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        counted_on: Option<CountedOn>,
        #[serde(skip_serializing_if = "Option::is_none")]
        set_by_hand: Option<Vec<Found>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        stock: Option<i32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        lies_at: Option<Point>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        is_precounted: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        is_recovered: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        is_cleared: bool,
        /// One or none. A list is replaced whole, where an object would be merged with the last.
        #[serde(skip_serializing_if = "Option::is_none")]
        takers: Option<Vec<Taker>>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        has_set_out: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        undone: bool,
    }

    /// One update of an actor.
    #[derive(Default)]
    pub(in crate::referee) struct LedgerUpdate {
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, EntryEdit>"))]
        pub(in crate::referee) entries: BTreeMap<String, EntryEdit>,
        /// What the ledger then takes from each total.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
        pub(in crate::referee) lost: Lost,
        /// The most that some totals may rise to.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
        pub(in crate::referee) ceilings: Lost,
        /// What the game system's tracker should then hold, if the actor has ever been wounded.
        pub(in crate::referee) worst_wound: Option<WorstWound>,
        /// A lasting status is claimed before it is turned on, so that it is turned off even if nobody sees it end.
        pub(in crate::referee) claims: Vec<String>,
        /// The maneuver to give a token back.
        pub(in crate::referee) maneuver: Option<super::align::ManeuverBack>,
        /// Whether a part of some wound could not be read, and is passed over.
        pub(in crate::referee) is_damaged: bool,
    }

    pub(in crate::referee) struct WorstWound {
        pub(in crate::referee) severity: i32,
        days: f64,
        robustness: i32,
    }
}

impl EntryEdit {
    pub(super) fn adding(entry: &Entry) -> Self {
        Self {
            links: Some(entry.links.clone()),
            change: Some(entry.change.clone()),
            at: Some(entry.at),
            counted_on: entry.counted_on,
            set_by_hand: Some(entry.set_by_hand.clone()).filter(|found| !found.is_empty()),
            stock: entry.stock,
            ..Self::default()
        }
    }

    pub(super) fn setting_out() -> Self {
        Self {
            has_set_out: true,
            ..Self::default()
        }
    }

    /// An entry of format 1 is in the totals already, and is counted in them only from its first mark on.
    fn marking(ledger: &Ledger, entry: &Entry) -> Self {
        let is_adopted = entry.counted_on.is_none();
        Self {
            counted_on: is_adopted.then_some(ledger.counted_on),
            is_precounted: is_adopted,
            ..Self::default()
        }
    }

    fn merge_into(&self, entry: &mut Entry) {
        if let Some(links) = &self.links {
            entry.links = links.clone();
        }
        if let Some(change) = &self.change {
            entry.change = change.clone();
        }
        if let Some(found) = &self.set_by_hand {
            entry.set_by_hand.clone_from(found);
        }
        entry.at = self.at.unwrap_or(entry.at);
        entry.counted_on = self.counted_on.or(entry.counted_on);
        entry.stock = self.stock.or(entry.stock);
        entry.lies_at = self.lies_at.or(entry.lies_at);
        entry.is_precounted |= self.is_precounted;
        if let Some(takers) = &self.takers {
            (entry.taker, entry.was_taken) = (takers.first().cloned(), true);
        }
        entry.is_collected |= self.is_recovered;
        entry.is_cleared |= self.is_cleared;
        entry.has_set_out |= self.has_set_out;
        entry.is_marked |= self.undone;
    }
}

impl Ledger {
    /// The ledger as it will be once the edits have been merged into it.
    pub(in crate::referee) fn edited(&self, edits: &BTreeMap<String, EntryEdit>) -> Self {
        let mut ledger = self.clone();
        for (id, edit) in edits {
            if let Some(entry) = ledger.entries.iter_mut().find(|entry| entry.id() == id) {
                edit.merge_into(entry);
            } else {
                let mut entry = Entry {
                    links: Rc::new(Links {
                        id: id.clone(),
                        ..Links::default()
                    }),
                    ..Entry::default()
                };
                edit.merge_into(&mut entry);
                ledger.entries.push(entry);
            }
        }
        ledger.judged()
    }
}

impl DeletedToken {
    /// Each thing keeps its id, so that its cards still say where it lies and who has picked it up.
    fn things_for(&self, heir: &Ledger) -> BTreeMap<String, EntryEdit> {
        let own = Ledger::from_json(self.ledger.clone()).unwrap_or_default();
        let found = own.found_weapons();
        let inherited = |(entry, lying): (&Entry, &Lying)| {
            let took = found.iter().find(|(_, took)| took.name == lying.name);
            let left = Lying {
                is_secret: lying.is_secret || self.was_hidden,
                left_behind: Some(LeftBehind {
                    weapon: took.and_then(|(_, took)| took.weapon.clone()),
                }),
                ..lying.clone()
            };
            let uncharged = |taker: Taker| {
                vec![Taker {
                    is_charged: false,
                    ..taker
                }]
            };
            let edit = EntryEdit {
                change: Some(Fact::Lying(Box::new(left)).into()),
                at: Some(heir.next_position()),
                counted_on: Some(heir.counted_on),
                lies_at: entry.lies_at,
                takers: entry.taker.clone().map(uncharged),
                ..EntryEdit::default()
            };
            (entry.id().to_owned(), edit)
        };
        // A live grenade is followed by its card, and what has burst is gone.
        let is_wanted = |(entry, lying): &(&Entry, &Lying)| {
            lying.fuse.is_none() && !entry.is_spent() && heir.entry(entry.id()).is_none()
        };
        own.left_lying().filter(is_wanted).map(inherited).collect()
    }
}

/// A change, with the statuses that the game system changed along with it.
fn with_side_effects(change: &Change, before: &[String], after: &[String]) -> Change {
    let has = |statuses: &[String], id: &str| statuses.iter().any(|own| own == id);
    let is_refund = change.stun < 0 || change.body < 0;
    // Whoever is knocked out stays down for this blow's sake too.
    let stays_down = FOLLOWED.iter().any(|id| has(after, id)) && has(before, PRONE);
    let gained = SIDE_EFFECTS
        .iter()
        .filter(|id| !is_refund && ((has(after, id) && !has(before, id)) || (**id == PRONE && stays_down)));
    let endable = SIDE_EFFECTS.iter().chain(FOLLOWED.iter().filter(|_| !is_refund));
    // A status of the change's own is off only because it has yet to be shown.
    let ended = endable.filter(|id| has(before, id) && !has(after, id) && !has(&change.statuses, id));
    let mut amended = change.clone();
    amended
        .statuses
        .extend(gained.filter(|id| !has(&change.statuses, id)).map(ToString::to_string));
    amended
        .cleared
        .extend(ended.filter(|id| !has(&change.cleared, id)).map(ToString::to_string));
    amended
}

impl Referee<'_> {
    /// Adds to an entry the statuses that the game system changed along with it, if there are any.
    fn amendment(&self, fighter: &Fighter, ledger: &Ledger, entry: &Entry, earlier: &Amendment) -> Option<EntryEdit> {
        // What another step, or its Undo, has turned on or off meanwhile is no side effect of this one.
        let (mut turned_on, mut turned_off): (Vec<&String>, Vec<&String>) = (Vec::new(), Vec::new());
        for other in ledger.entries.iter().filter(|other| other.id() != entry.id()) {
            if other.at >= earlier.since {
                turned_on.extend(&other.statuses);
                turned_off.extend(&other.cleared);
            }
            if !other.counts && !earlier.undone.contains(&other.links.id) {
                turned_on.extend(&other.cleared);
                turned_off.extend(&other.statuses);
            }
        }
        let is_on = |id: &&String| fighter.statuses.contains(id);
        let stayed = earlier.before.iter().filter(|id| is_on(id) || !turned_off.contains(id));
        let before: Vec<String> = turned_on.into_iter().filter(is_on).chain(stayed).cloned().collect();
        let change = with_side_effects(entry, &before, &fighter.statuses);
        (change.touched_statuses().count() > entry.touched_statuses().count()).then(|| EntryEdit {
            set_by_hand: Some(self.set_by_hand(ledger, Some(entry.id()), &change, &before)),
            change: Some(change),
            ..EntryEdit::default()
        })
    }

    fn edits_for(&self, fighter: &Fighter, ledger: &Ledger, revision: &Revision) -> BTreeMap<String, EntryEdit> {
        let at = ledger.next_position();
        let mut edits = BTreeMap::new();
        match &revision.edit {
            LedgerEdit::Record(card) => {
                if let Some(change) = card.change.as_ref().filter(|_| ledger.entry(&card.id).is_none()) {
                    let entry = Entry {
                        links: card.links.clone(),
                        change: change.clone(),
                        at,
                        counted_on: Some(ledger.counted_on),
                        stock: revision.stock.map(crate::rounding::up),
                        set_by_hand: self.set_by_hand(ledger, None, change, &fighter.statuses),
                        ..Entry::default()
                    };
                    edits.insert(card.id.clone(), EntryEdit::adding(&entry));
                    // A step that is void from the start shows nothing, so it has nothing to put back.
                    let is_void = || ledger.edited(&edits).entry(&card.id).is_some_and(|own| !own.counts);
                    if !entry.set_by_hand.is_empty() && is_void() {
                        let set_by_hand = Vec::new();
                        edits.insert(card.id.clone(), EntryEdit::adding(&Entry { set_by_hand, ..entry }));
                    }
                }
            }
            LedgerEdit::TakeBack(ids) => {
                for id in ids {
                    let edit = match ledger.entry(id) {
                        Some(entry) if entry.is_marked => continue,
                        Some(entry) => EntryEdit::marking(ledger, entry),
                        None => EntryEdit {
                            at: Some(at),
                            ..EntryEdit::default()
                        },
                    };
                    edits.insert(id.clone(), EntryEdit { undone: true, ..edit });
                }
            }
            LedgerEdit::Recover {} => {
                for entry in ledger.unrecovered() {
                    // Version 0.1.0 kept no note in the ledger of what had burst.
                    let has_burst = self
                        .card(entry.id())
                        .and_then(|card| card.step.attack()?.riders.burst_yards())
                        .is_some();
                    let is_gone = has_burst || self.taker_of(fighter, entry).is_some();
                    let edit = EntryEdit {
                        is_recovered: !is_gone,
                        is_cleared: is_gone,
                        ..EntryEdit::marking(ledger, entry)
                    };
                    edits.insert(entry.id().to_owned(), edit);
                }
            }
            LedgerEdit::Clear(scene) => {
                for (entry, _) in ledger.left_lying().filter(|(_, lying)| lying.flight.scene == *scene) {
                    edits.insert(
                        entry.id().to_owned(),
                        EntryEdit {
                            is_cleared: true,
                            ..EntryEdit::default()
                        },
                    );
                }
            }
            LedgerEdit::Witness {} => {
                for entry in ledger
                    .in_force()
                    .filter(|entry| entry.lying().is_some() && ledger.is_own(entry))
                {
                    let taker = self.taker_of(fighter, entry);
                    if taker != entry.taker {
                        let takers = Some(taker.into_iter().collect());
                        edits.insert(
                            entry.id().to_owned(),
                            EntryEdit {
                                takers,
                                ..EntryEdit::default()
                            },
                        );
                    }
                }
            }
            LedgerEdit::Place { id, at } => {
                let edit = ledger.entry(id).map(|_| EntryEdit {
                    lies_at: Some(*at),
                    ..EntryEdit::default()
                });
                edits.extend(edit.map(|edit| (id.clone(), edit)));
            }
            LedgerEdit::Inherit(token) => edits = token.things_for(ledger),
            LedgerEdit::Amend(earlier) => {
                let edit = ledger
                    .entry(&earlier.id)
                    .and_then(|entry| self.amendment(fighter, ledger, entry, earlier));
                edits.extend(edit.map(|edit| (earlier.id.clone(), edit)));
            }
        }
        edits
    }

    /// The update for an edit of a ledger. There is none if it would change nothing.
    pub(in crate::referee) fn revise_ledger(&self, revision: &Revision) -> Ruling<Option<LedgerUpdate>> {
        let fighter = self.actor(&revision.actor).ok_or_else(|| refuse!("stepTaken"))?;
        let ledger = self.ledger(&fighter);
        let mut edits = self.edits_for(&fighter, &ledger, revision);
        if edits.is_empty() {
            return Ok(None);
        }
        let mut after = ledger.edited(&edits);
        // A Severity that was typed before this edit comes before it.
        if let Some(typed) = ledger
            .typed_into_tracker()
            .filter(|_| self.keeps_wounds(&fighter, &after))
        {
            edits.insert(typed.id().to_owned(), EntryEdit::adding(&typed));
            after = Ledger {
                tracker: None,
                ..ledger.edited(&edits)
            };
        }
        let (mut update, mut lasting) = self.derive(&fighter, &after)?;
        // Format 1 claimed no statuses, so its own are claimed on the first write.
        if ledger.format == 1 {
            lasting.extend(self.derive(&fighter, &ledger)?.1);
        }
        update.entries.extend(edits);
        update.claims = lasting.into_iter().filter(|id| !ledger.claimed.contains(id)).collect();
        Ok(Some(update))
    }

    /// Whether a ledger has wounds to show. A rest at a table that counts HP leaves the game system's tracker alone.
    fn keeps_wounds(&self, fighter: &Fighter, ledger: &Ledger) -> bool {
        let is_of_wounds = |entry: &Entry| {
            entry.wound().is_some() || (self.rules().wounds.enabled && entry.wound_record("").is_some())
        };
        fighter.has_sheet && (ledger.mirrored.is_some() || ledger.in_force().any(is_of_wounds))
    }

    /// What follows from a ledger: an update that claims nothing yet, and the statuses that last as long as a cause.
    pub(super) fn derive(&self, fighter: &Fighter, ledger: &Ledger) -> Ruling<(LedgerUpdate, Vec<String>)> {
        let mut update = LedgerUpdate {
            lost: ledger.lost(),
            ceilings: ledger.ceilings(),
            maneuver: self.maneuver_back(ledger),
            ..LedgerUpdate::default()
        };
        let mut lasting = Vec::new();
        if self.keeps_wounds(fighter, ledger) {
            let condition = self.replay(fighter, ledger, None)?;
            let wounds::Condition {
                severity,
                days,
                robustness,
                ..
            } = condition;
            update.worst_wound = Some(WorstWound {
                severity,
                days,
                robustness,
            });
            update.is_damaged = !condition.faults.is_empty() || ledger.in_force().any(|entry| entry.is_damaged);
            let typed = ledger.typed_into_tracker();
            update
                .entries
                .extend(typed.map(|entry| (entry.id().to_owned(), EntryEdit::adding(&entry))));
            lasting.extend(self.host().ids_of(&condition.statuses));
        }
        Ok((update, lasting))
    }
}
