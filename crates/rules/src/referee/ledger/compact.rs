//! Compacts a ledger's settled history into a summary, so that a campaign costs no more than a first night.

use super::{
    super::{prelude::*, steps::injury::INJURY},
    CountedOn, LostBy, Summary, WITHIN_REACH,
};

/// Compacting waits until this many entries can go.
const BATCH: usize = 4;
/// So many stay. Some are past undoing, so that a client which is behind offers no Undo for one that goes.
const KEPT: usize = WITHIN_REACH + 10;
/// A summary lists so many of its hits, and as many of its undone steps.
const REMEMBERED: usize = 60;

shown! {
    pub(in crate::referee) struct Compaction {
        summary: Summary,
        /// The ids of the entries that stay. Every other is deleted.
        remaining: Vec<String>,
        /// Those of them to mark as undone, because what voids them may be about to go.
        voided: Vec<String>,
    }
}

pub(super) fn key_of_hit(slot: &Slot) -> Option<String> {
    (slot.name == INJURY).then(|| format!("{} {}", slot.of, slot.number))
}

fn latest(earlier: Option<&Vec<String>>, more: impl Iterator<Item = String>) -> Vec<String> {
    let mut all: Vec<String> = earlier.into_iter().flatten().cloned().chain(more).collect();
    all.split_off(all.len().saturating_sub(REMEMBERED))
}

/// The position of the last entry to compact. It never parts an injury from its rolls.
fn horizon_in(entries: &[&Entry]) -> Option<f64> {
    let mut count = entries.len().checked_sub(KEPT)?;
    let mut index = entries.len();
    while index > count {
        index -= 1;
        let entry = entries[index];
        let for_loss = fact!(entry, Fact::Roll(_) => entry.links.parent.as_ref()).flatten();
        let injury = fact!(entry, Fact::WoundRoll { answer, .. } => &answer.to).or(for_loss);
        let place = injury.and_then(|id| entries.iter().position(|other| other.id() == id));
        count = count.min(place.unwrap_or(count));
    }
    entries.iter().map(|entry| entry.at).rfind(|at| *at < entries[count].at)
}

/// A throw and the picking up of its missile cancel out, so neither goes without the other.
fn cancel_out(one: &Entry, other: &Entry) -> bool {
    let picks_up =
        |taking: &Entry, throw: &Entry| taking.counts && taking.took().is_some_and(|took| took.from.id == throw.id());
    picks_up(one, other) || picks_up(other, one)
}

/// The Extra Effort before a throw stays with it, because one Undo takes both.
fn paid_for(effort: &Entry, throw: &Entry) -> bool {
    effort.counts && throw.counts && effort.fp > 0 && throw.links.answers(effort.id())
}

impl Referee<'_> {
    pub(super) fn compaction(&self, fighter: &Fighter, ledger: &Ledger) -> Ruling<Option<Compaction>> {
        let recent: Vec<&Entry> = ledger
            .entries
            .iter()
            .filter(|entry| !ledger.is_kept(entry.id()))
            .collect();
        let Some(at) = horizon_in(&recent).filter(|_| recent.len() >= KEPT + BATCH) else {
            return Ok(None);
        };
        let is_old = |entry: &Entry| entry.at <= at || ledger.is_kept(entry.id());
        let (open_throws, lasting) = (self.open_throws(fighter, ledger), self.lasting_entries(fighter, ledger));
        let is_needed = |entry: &Entry| {
            let is_open_throw = open_throws.iter().any(|throw| throw.id() == entry.id());
            entry.counts && (is_open_throw || lasting.contains(&entry.links.id) || self.keeps_hold(ledger, entry))
        };
        let mut staying: Vec<&Entry> = ledger
            .entries
            .iter()
            .filter(|entry| !is_old(entry) || is_needed(entry))
            .collect();
        for goes_with in [cancel_out, paid_for] {
            let is_tied = |entry: &&Entry| {
                staying
                    .iter()
                    .any(|own| own.id() == entry.id() || goes_with(entry, own))
            };
            staying = ledger.entries.iter().filter(is_tied).collect();
        }
        let stays = |entry: &&Entry| staying.iter().any(|own| own.id() == entry.id());
        let (remaining, compacted): (Vec<&Entry>, Vec<&Entry>) = ledger.entries.iter().partition(stays);
        let summarised: Vec<&Entry> = recent
            .into_iter()
            .filter(|entry| entry.at <= at && entry.counts)
            .collect();
        let records = summarised
            .iter()
            .filter_map(|entry| entry.wound_record(entry.id()))
            .collect();
        let wounds = match ledger.mirrored {
            Some(_) => Some(wounds::summarise_wounds(&self.history(fighter, ledger, records)?)?),
            None => None,
        };
        let ids = |is_wanted: &dyn Fn(&Entry) -> bool| {
            remaining
                .iter()
                .filter(|entry| is_wanted(entry))
                .map(|entry| entry.id().to_owned())
                .collect()
        };
        let (counting, void): (Vec<&Entry>, Vec<&Entry>) = compacted.iter().partition(|entry| entry.counts);
        let hits = counting
            .iter()
            .filter_map(|entry| key_of_hit(entry.links.slot.as_ref()?));
        let earlier = ledger.summary.as_ref();
        let is_reverted = |entry: &Entry| remaining.iter().any(|own| own.reverted() == Some(&entry.links.id));
        Ok(Some(Compaction {
            summary: Summary {
                // The newest summary is the furthest, even if it adds only entries that came late.
                at: earlier.map_or(at, |earlier| at.max(earlier.at + 1.0)),
                kept: ids(&is_old),
                applied: latest(earlier.map(|earlier| &earlier.applied), hits),
                undone: latest(
                    earlier.map(|earlier| &earlier.undone),
                    void.iter().map(|entry| entry.id().to_owned()),
                ),
                lost: LostBy {
                    actor: ledger.lost_through(compacted.iter().copied(), CountedOn::Actor),
                    token: ledger.lost_through(compacted.iter().copied(), CountedOn::Token),
                },
                statuses: crate::statuses::statuses_left_by(&self.status_ledger(ledger, compacted.iter().copied())),
                wounds,
                exhaustion: ledger.exhaustion_after(&summarised),
            },
            remaining: ids(&|_| true),
            voided: ids(&|entry| !entry.counts && !is_reverted(entry)),
        }))
    }
}
