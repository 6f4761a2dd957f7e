//! What brings a token into line with its ledger: statuses, effects, its maneuver and its place.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{
    super::{change::Move, prelude::*, setup::SHOCKS},
    Lost, Phase,
    compact::Compaction,
    revise::{EntryEdit, LedgerUpdate},
};
use crate::statuses::{Found, StatusChange, StatusLedger, plan_statuses};

shown! {
    /// The writes, in the order to make them. They can be cut short and repeated at any point.
    pub(in crate::referee) struct Alignment {
        pub(in crate::referee) update: LedgerUpdate,
        pub(in crate::referee) turn_on: Vec<String>,
        pub(in crate::referee) turn_off: Vec<String>,
        /// The statuses that two writers may each have turned on.
        single: Vec<String>,
        #[cfg_attr(feature = "typescript", tsify(type = "{_id: string, name: string}[]"))]
        effects_to_end: Vec<Value>,
        #[cfg_attr(feature = "typescript", tsify(type = "{_id: string, name: string}[]"))]
        effects_to_begin: Vec<Value>,
        /// A token that is no longer at a move's start has been moved since, and stays where it is.
        pub(in crate::referee) moves: Vec<Move>,
        /// The missiles whose counts the game system may keep in a second place.
        counts: Vec<String>,
        /// The things that it has been given. Each needs a row on its sheet, before that can count it.
        gains: Vec<Gain>,
        /// The things whose rows were made for a step that is undone. Such a row goes, if its count is 0.
        emptied: Vec<String>,
        /// The lasting statuses that are claimed no longer.
        pub(in crate::referee) released: Vec<String>,
        /// The phase that each entry is then shown in.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Phase>"))]
        pub(in crate::referee) shown: BTreeMap<String, Phase>,
        /// The dispute that is then settled, for each entry that has one.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
        rechecked: BTreeMap<String, String>,
        /// The statuses that last as long as a cause.
        lasting: Vec<String>,
        pub(in crate::referee) compaction: Option<Compaction>,
    }

    pub(in crate::referee) struct Gain {
        name: String,
        /// The UUID of the actor whose row to copy.
        giver: String,
    }

    pub(in crate::referee) struct ManeuverBack {
        pub(in crate::referee) combat: String,
        /// The game system's id for the maneuver that was taken. One that has been changed since is left alone.
        pub(in crate::referee) taken: Option<String>,
        pub(in crate::referee) before: Option<String>,
    }

    /// What can be told from a ledger alone, without building its actor.
    pub(in crate::referee) struct LedgerState {
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
        lost: Lost,
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
        ceilings: Lost,
        is_unshown: bool,
        has_lost_hp: bool,
        has_held: bool,
        /// The position up to which its history has been compacted.
        settled_at: Option<f64>,
        /// How many missiles it has yet to get back, of those that nobody else has taken.
        unrecovered: usize,
        /// Whether it may have left something on the ground.
        has_left_things: bool,
        /// The UUIDs of the actors whose things it has caught or picked up, even by a step that is undone.
        givers: Vec<String>,
    }
}

/// Where a move started, or further back if the move before it has been undone first.
fn start_of(moved: &Move, ledger: &Ledger) -> Point {
    let before = |moved: &&Move| {
        ledger
            .entry(moved.follows.as_ref()?)
            .filter(|entry| !entry.counts)?
            .moved()
    };
    // A forged entry may follow itself.
    let earlier = std::iter::successors(Some(moved), before).take(ledger.entries.len());
    earlier.last().unwrap_or(moved).from
}

fn moves_due(ledger: &Ledger, unshown: &[&Entry]) -> Vec<Move> {
    // A move that was never made has nothing to take back, even if its token happens to stand at its end.
    let undone = unshown
        .iter()
        .rev()
        .filter(|entry| !entry.counts && (entry.has_set_out || entry.shown.is_some()));
    let back = undone.filter_map(|entry| entry.moved());
    let back = back.map(|moved| Move {
        from: moved.to,
        to: start_of(moved, ledger),
        ..moved.clone()
    });
    let forth = unshown
        .iter()
        .filter(|entry| entry.counts)
        .filter_map(|entry| entry.moved().cloned());
    back.chain(forth).collect()
}

/// The game system's effects that are to be on, or else those that are to be off.
fn effects_of(unshown: &[&Entry], are_on: bool) -> Vec<Value> {
    let effects = unshown.iter().filter_map(|entry| {
        if entry.counts == are_on {
            fact!(entry, Fact::BegunEffects(effects) => effects)
        } else {
            fact!(entry, Fact::EndedEffects(effects) => effects)
        }
    });
    effects.flatten().cloned().collect()
}

impl Referee<'_> {
    /// The statuses of a ledger's summary, and then those of some of its entries.
    pub(super) fn status_ledger<'a>(&self, ledger: &Ledger, entries: impl Iterator<Item = &'a Entry>) -> StatusLedger {
        let summarised = ledger.summary.iter().map(|summary| StatusChange {
            at: f64::MIN,
            sets: Vec::new(),
            clears: Vec::new(),
            found: summary.statuses.clone(),
            undone: false,
            shown: true,
        });
        let ladder = self.host().ids_of(&SHOCKS);
        let is_alike = |one: &String, other: &String| one == other || (ladder.contains(one) && ladder.contains(other));
        let disputed: Vec<&Entry> = ledger.entries.iter().filter(|entry| entry.dispute.is_some()).collect();
        // A write that came late may have spoiled what a later entry had set, or brought back what an Undo had ended.
        let is_spoiled = |entry: &Entry| {
            disputed
                .iter()
                .filter(|other| !entry.counts || other.at <= entry.at)
                .flat_map(|other| other.touched_statuses())
                .any(|late| entry.touched_statuses().any(|id| is_alike(id, late)))
        };
        // What looked like a status set by hand may have been that late write, for a step that was undone already.
        let is_by_hand = |found: &&Found| {
            let is_doubtful =
                |earlier: &Entry| earlier.was_disputed && !earlier.counts && earlier.at.total_cmp(&found.after).is_eq();
            !ledger.entries.iter().any(is_doubtful)
        };
        let changes = entries
            .filter(|entry| entry.touched_statuses().next().is_some())
            .map(|entry| StatusChange {
                at: entry.at,
                sets: entry.statuses.clone(),
                clears: entry.cleared.clone(),
                found: entry.set_by_hand.iter().filter(is_by_hand).cloned().collect(),
                undone: !entry.counts,
                shown: entry.is_shown() && !is_spoiled(entry),
            });
        StatusLedger {
            changes: summarised.chain(changes).collect(),
            on: Vec::new(),
            ladder,
            next: Vec::new(),
        }
    }

    /// What a change must note of the statuses that were set or ended by hand before it.
    pub(super) fn set_by_hand(
        &self,
        ledger: &Ledger,
        own_id: Option<&str>,
        change: &Change,
        on: &[String],
    ) -> Vec<Found> {
        // A lasting status is the ledger's own, even in the moment between the end of its cause and its removal.
        let next: Vec<String> = change
            .touched_statuses()
            .filter(|id| !ledger.claimed.contains(id))
            .cloned()
            .collect();
        if next.is_empty() {
            return Vec::new();
        }
        let others = ledger.entries.iter().filter(|entry| Some(entry.id()) != own_id);
        let statuses = StatusLedger {
            on: on.to_vec(),
            next,
            ..self.status_ledger(ledger, others)
        };
        plan_statuses(&statuses).map(|plan| plan.found).unwrap_or_default()
    }

    /// The maneuver that a token had before its last attacks, if those have just been undone.
    pub(super) fn maneuver_back(&self, ledger: &Ledger) -> Option<ManeuverBack> {
        let attacks = ledger
            .entries
            .iter()
            .rev()
            .filter_map(|entry| Some((entry, entry.maneuver()?)));
        let undone: Vec<_> = attacks.take_while(|(entry, _)| !entry.counts).collect();
        let (_, last) = undone.iter().find(|(entry, _)| entry.shown != Some(Phase::Undone))?;
        // Attacks that were undone out of order all gave way to this one.
        let (_, first) = undone
            .iter()
            .rfind(|(_, taken)| taken.combat == last.combat && taken.round == last.round)?;
        Some(ManeuverBack {
            combat: last.combat.clone(),
            taken: self.host().maneuver_id(last.maneuver, last.is_melee).cloned(),
            before: first.before.clone(),
        })
    }

    pub(in crate::referee) fn align_ledger(&self, actor: &str) -> Ruling<Option<Alignment>> {
        let Some(fighter) = self.actor(actor) else {
            return Ok(None);
        };
        let ledger = self.ledger(&fighter);
        let (mut update, mut lasting) = self.derive(&fighter, &ledger)?;
        let is_new = |id: &&String| !ledger.claimed.contains(id) && !fighter.statuses.contains(id);
        update.claims = lasting.iter().filter(is_new).cloned().collect();
        // Nobody sets the statuses of a hold by hand, so they are claimed even if they are on already.
        let holds = self.hold_statuses(&fighter, &ledger);
        update
            .claims
            .extend(holds.iter().filter(|id| !ledger.claimed.contains(id)).cloned());
        lasting.extend(holds);

        let unshown: Vec<&Entry> = ledger.entries.iter().filter(|entry| entry.is_unshown()).collect();
        let statuses = || StatusLedger {
            on: fighter.statuses.clone(),
            ..self.status_ledger(&ledger, ledger.entries.iter())
        };
        // A damaged entry leaves every status as it is.
        let plan = unshown.first().and_then(|_| plan_statuses(&statuses()).ok());
        // The mark that an entry has been shown may be lost, and an Undo must still know that its token has moved.
        let moving = unshown
            .iter()
            .filter(|entry| entry.counts && entry.moved().is_some() && !entry.has_set_out);
        update
            .entries
            .extend(moving.map(|entry| (entry.id().to_owned(), EntryEdit::setting_out())));
        let (mut turn_on, mut turn_off) = plan.map(|plan| (plan.turn_on, plan.turn_off)).unwrap_or_default();
        let ended: Vec<String> = ledger
            .claimed
            .iter()
            .filter(|id| !lasting.contains(id))
            .cloned()
            .collect();
        // An entry can take a status over from what caused it, as when a dead body's wounds become lost HP.
        let is_taken_over = |id: &String| unshown.iter().any(|entry| entry.counts && entry.statuses.contains(id));
        turn_off.extend(ended.iter().filter(|id| !is_taken_over(id)).cloned());
        turn_off.retain(|id| !lasting.contains(id));
        turn_on.extend(lasting.iter().cloned());

        Ok(Some(Alignment {
            update,
            turn_on,
            turn_off,
            single: ledger
                .entries
                .iter()
                .flat_map(|entry| entry.touched_statuses().cloned())
                .chain(
                    ledger
                        .summary
                        .iter()
                        .flat_map(|summary| &summary.statuses)
                        .filter_map(|found| found.was.clone()),
                )
                .chain(lasting.clone())
                .collect(),
            effects_to_end: effects_of(&unshown, false),
            effects_to_begin: effects_of(&unshown, true),
            moves: moves_due(&ledger, &unshown),
            counts: unshown.iter().filter_map(|entry| entry.recounted().cloned()).collect(),
            gains: unshown
                .iter()
                .filter(|entry| entry.counts)
                .filter_map(|entry| {
                    Some(Gain {
                        name: entry.gained.clone()?,
                        giver: entry.took()?.from.actor.clone(),
                    })
                })
                .collect(),
            emptied: unshown
                .iter()
                .filter(|entry| !entry.counts && entry.took().is_some_and(|took| took.is_new))
                .filter_map(|entry| entry.gained.clone())
                .collect(),
            released: ended,
            lasting,
            rechecked: unshown
                .iter()
                .filter_map(|entry| Some((entry.id().to_owned(), entry.dispute.clone()?)))
                .collect(),
            shown: unshown
                .iter()
                .map(|entry| (entry.id().to_owned(), entry.phase()))
                .collect(),
            compaction: if unshown.is_empty() {
                self.compaction(&fighter, &ledger)?
            } else {
                None
            },
        }))
    }

    pub(in crate::referee) fn read_ledger(&self, actor: &str) -> Ruling<LedgerState> {
        let ledger = self.table.ledger(actor)?.unwrap_or_default();
        Ok(LedgerState {
            lost: ledger.lost(),
            ceilings: ledger.ceilings(),
            settled_at: ledger.summary.as_ref().map(|summary| summary.at),
            is_unshown: ledger.entries.iter().any(Entry::is_unshown),
            has_lost_hp: ledger.in_force().any(|entry| entry.hp != 0),
            has_held: ledger
                .entries
                .iter()
                .any(|entry| fact!(entry, Fact::Hold(_) => ()).is_some()),
            unrecovered: ledger.unrecovered().filter(|entry| entry.taker.is_none()).count(),
            has_left_things: ledger.left_lying().next().is_some(),
            givers: ledger
                .entries
                .iter()
                .filter_map(|entry| Some(entry.took()?.from.actor.clone()))
                .collect(),
        })
    }
}
