//! Compacts a ledger's settled history into a summary, so that a campaign costs no more than a first night.

use super::{super::prelude::*, CountedOn, LostBy, Summary};

/// The newest entries, which can still be undone.
const KEPT: usize = 40;
/// Compacting waits until this many more have gathered.
const BATCH: usize = 10;

shown! {
    pub(in crate::referee) struct Compaction {
        summary: Summary,
        /// The ids of the entries that stay. Every other is deleted.
        remaining: Vec<String>,
        /// Those of them to mark as undone, because what voids them may be about to go.
        voided: Vec<String>,
    }
}

/// The time of the last entry to compact. It never parts an injury from its rolls.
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

impl Referee<'_> {
    pub(super) fn compaction(&self, fighter: &Fighter, ledger: &Ledger) -> Ruling<Option<Compaction>> {
        let recent: Vec<&Entry> = ledger
            .entries
            .iter()
            .filter(|entry| !ledger.is_settled(entry.at))
            .collect();
        let Some(at) = horizon_in(&recent).filter(|_| recent.len() >= KEPT + BATCH) else {
            return Ok(None);
        };
        let is_needed = |entry: &Entry| {
            entry.counts && ((entry.used.is_some() && !entry.is_recovered) || self.keeps_hold(ledger, entry))
        };
        let (remaining, compacted): (Vec<&Entry>, Vec<&Entry>) = ledger
            .entries
            .iter()
            .partition(|entry| entry.at > at || is_needed(entry));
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
        Ok(Some(Compaction {
            summary: Summary {
                at,
                kept: ids(&|entry| entry.at <= at),
                lost: LostBy {
                    actor: ledger.lost_through(compacted.iter().copied(), CountedOn::Actor),
                    token: ledger.lost_through(compacted.iter().copied(), CountedOn::Token),
                },
                wounds,
                exhaustion: ledger.exhaustion_after(&summarised),
            },
            remaining: ids(&|_| true),
            voided: ids(&|entry| !entry.counts),
        }))
    }
}
