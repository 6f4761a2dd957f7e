//! An actor's ledger: one entry for each change, under the id of the step that made it.
//!
//! Entries are only ever added or marked, so two clients that write at once both keep what they wrote.

pub(super) mod align;
pub(super) mod compact;
pub(super) mod revise;

use std::{collections::BTreeMap, ops::Deref};

use serde_json::Value;

use super::{
    change::Lying,
    json::{FromJson, field},
    prelude::*,
    undo::StepRef,
    upgrade, verdict,
};
use crate::statuses::Found;

/// So many of a ledger's newest entries can be undone.
const WITHIN_REACH: usize = 40;

/// What has been taken from each total, by the total's name.
pub(super) type Lost = BTreeMap<String, i32>;

choice! {
    /// A ledger can be copied between an actor and an unlinked token, whose totals must not count it again.
    #[derive(Default)]
    pub(super) enum CountedOn {
        #[default]
        Actor,
        Token,
    }

    /// How an entry stands, as far as a token can show it.
    pub(super) enum Phase {
        Done,
        /// Its missile has been picked up again.
        Recovered,
        Undone,
    }
}

stored! {
    /// What remains of the entries up to some position.
    pub(super) struct Summary {
        pub(super) at: f64,
        /// The ids of those among them that are still stored.
        pub(super) kept: Vec<String>,
        /// What the rest took from each total.
        pub(super) lost: LostBy,
        #[serde(default)]
        pub(super) wounds: Option<wounds::WoundSummary>,
        /// The depths of FP below 0 that have wounded since the last rest.
        #[serde(default)]
        pub(super) exhaustion: Vec<i32>,
        /// The keys of the latest hits among them, which must not be applied again.
        #[serde(default)]
        pub(super) applied: Vec<String>,
        /// The ids of the latest among them that did not count.
        #[serde(default)]
        pub(super) undone: Vec<String>,
        /// The statuses that they left on, which the Undo of a later entry must not take off.
        #[serde(default)]
        pub(super) statuses: Vec<Found>,
    }

    /// The step that has caught or picked up what an entry let go of, as its own actor's writer has witnessed it.
    #[derive(PartialEq)]
    pub(super) struct Taker {
        pub(super) step: StepRef,
        /// Whether the thing leaves this sheet only now, because its throw was not counted.
        pub(super) is_charged: bool,
    }

    #[derive(Default)]
    #[serde(default)]
    pub(super) struct LostBy {
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
        pub(super) actor: Lost,
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
        pub(super) token: Lost,
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Entry {
    pub(super) links: Rc<Links>,
    pub(super) change: Change,
    /// Its position, which is past that of every entry that its writer had seen.
    pub(super) at: f64,
    /// Whether someone has marked it as undone.
    pub(super) is_marked: bool,
    /// Whether it is in force, as far as this ledger alone can tell.
    pub(super) counts: bool,
    /// Whether its missile has been given back by Recover or Collect. It is stored as `isRecovered`.
    pub(super) is_collected: bool,
    /// Whether its actor has the missile again, that way or by picking it up.
    pub(super) is_recovered: bool,
    /// Whether the GM has taken its missile off the map.
    pub(super) is_cleared: bool,
    pub(super) taker: Option<Taker>,
    /// Whether it has ever had a taker.
    pub(super) was_taken: bool,
    /// Whose totals count it. An entry of format 1 is in them already, and has none until it is undone.
    pub(super) counted_on: Option<CountedOn>,
    /// Whether those totals held its change already when it came to be counted.
    pub(super) is_precounted: bool,
    /// The statuses that it found set or ended by hand.
    pub(super) set_by_hand: Vec<Found>,
    /// The phase that the token was last brought into line with.
    pub(super) shown: Option<Phase>,
    /// Whether its token's move has been begun.
    pub(super) has_set_out: bool,
    /// Set by a client whose write for it may have landed after another client had taken over and shown it.
    pub(super) dispute: Option<String>,
    /// Whether it has ever been disputed.
    pub(super) was_disputed: bool,
    /// How many of the missile that it uses up there would be, had the ledger used none.
    pub(super) stock: Option<i32>,
    /// Where its missile lies, if the cards that said so have been deleted.
    pub(super) lies_at: Option<Point>,
    /// Whether some part of it could not be read.
    pub(super) is_damaged: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Ledger {
    /// Oldest first, with those that no longer count.
    pub(super) entries: Vec<Entry>,
    pub(super) summary: Option<Summary>,
    pub(super) counted_on: CountedOn,
    /// The lasting statuses that may be on for the ledger's sake.
    pub(super) claimed: Vec<String>,
    /// The Severity that was last written to the game system's tracker. There is none before the first wound.
    pub(super) mirrored: Option<i32>,
    /// What that tracker holds now: a Severity and its days.
    pub(super) tracker: Option<(i32, f64)>,
    pub(super) format: u32,
}

impl Entry {
    fn read(id: &str, stored: &Value) -> Option<Self> {
        let at = field(stored, "at")?;
        let change = Change::read(stored);
        let links = Links {
            rank: field(stored, "rank").unwrap_or_default(),
            ..Links::read(id, stored)
        };
        Some(Self {
            links: Rc::new(links),
            is_damaged: stored["facts"]
                .as_array()
                .is_some_and(|facts| facts.len() > change.facts.len()),
            change,
            at,
            is_marked: stored["undone"] == true,
            counts: false,
            is_collected: stored["isRecovered"] == true,
            is_recovered: false,
            is_cleared: stored["isCleared"] == true,
            was_taken: stored["takers"].is_array(),
            taker: super::json::read(&stored["takers"][0]),
            counted_on: field(stored, "countedOn"),
            is_precounted: stored["isPrecounted"] == true,
            set_by_hand: field(stored, "setByHand").unwrap_or_default(),
            shown: field(stored, "shown"),
            has_set_out: stored["hasSetOut"] == true,
            dispute: field(stored, "dispute").filter(|_| stored["dispute"] != stored["rechecked"]),
            was_disputed: stored["dispute"].is_string(),
            stock: field(stored, "stock"),
            lies_at: field(stored, "liesAt"),
        })
    }

    pub(super) fn id(&self) -> &str {
        &self.links.id
    }

    pub(super) const fn phase(&self) -> Phase {
        match (self.counts, self.is_recovered) {
            (false, _) => Phase::Undone,
            (true, true) => Phase::Recovered,
            (true, false) => Phase::Done,
        }
    }

    pub(super) fn is_shown(&self) -> bool {
        self.shown == Some(self.phase()) && self.dispute.is_none()
    }

    /// Whether it changes something that cannot be written in the same update as itself, and has yet to be.
    pub(super) fn is_unshown(&self) -> bool {
        let is_elsewhere = |fact: &Fact| match fact {
            Fact::Moved(_) | Fact::EndedEffects(_) | Fact::BegunEffects(_) => true,
            Fact::Maneuver(_) => !self.counts,
            _ => false,
        };
        !self.is_shown()
            && (self.touched_statuses().next().is_some()
                || self.recounted().is_some()
                || self.facts.iter().any(is_elsewhere))
    }

    /// The name of the thing whose count it changes.
    pub(super) fn recounted(&self) -> Option<&String> {
        self.used.as_ref().or(self.gained.as_ref()).or(self.charged())
    }

    /// Whether it only keeps on the ground what a deleted token had let go of.
    pub(super) fn is_left_behind(&self) -> bool {
        self.lying().is_some_and(|lying| lying.left_behind.is_some())
    }

    fn charged(&self) -> Option<&String> {
        Some(
            &self
                .lying()
                .filter(|_| self.taker.as_ref().is_some_and(|taker| taker.is_charged))?
                .name,
        )
    }

    pub(super) fn described(&self) -> Vec<Text> {
        self.change.described(self.is_recovered)
    }
}

impl Deref for Entry {
    type Target = Change;

    fn deref(&self) -> &Change {
        &self.change
    }
}

fn total_of_missile(name: &str) -> String {
    format!("item {name}")
}

/// Each summary has a key of its own, so that one which is written late cannot replace a newer one.
fn newest_summary(stored: &Value) -> Option<Summary> {
    let lists = stored["summaries"].as_object()?.values();
    lists
        .filter_map(|list| super::json::read::<Summary>(list.get(0)?))
        .max_by(|a, b| a.at.total_cmp(&b.at))
}

impl FromJson for Ledger {
    fn from_json(given: Value) -> crate::Result<Self> {
        Self::from_json_after(given, None)
    }

    fn from_json_after(mut given: Value, known: Option<&Self>) -> crate::Result<Self> {
        let mut stored = given.get_mut("stored").map(Value::take).unwrap_or_default();
        let summary = newest_summary(&stored);
        let claims = stored["claimed"].as_object().into_iter().flatten();
        let mut ledger = Self {
            entries: Vec::new(),
            counted_on: if given["isCopy"] == true {
                CountedOn::Token
            } else {
                CountedOn::Actor
            },
            claimed: claims
                .filter(|(_, is_claimed)| **is_claimed == true)
                .map(|(id, _)| id.clone())
                .collect(),
            mirrored: field(&stored, "mirrored"),
            tracker: field(&given["tracker"], "severity").zip(field(&given["tracker"], "days")),
            format: field(&stored, "version").unwrap_or_default(),
            summary,
        };
        if let Some(entries) = stored.get_mut("entries").and_then(Value::as_object_mut) {
            entries.retain(|id, entry| {
                // A new entry may land after a summary that has passed its position. Format 2 took it for a leftover.
                let is_current = |at| entry["facts"].is_array() || !ledger.is_settled(at) || ledger.is_kept(id);
                entry["at"].as_f64().is_some_and(is_current)
            });
            upgrade::entries(entries, given["tokenId"].as_str());
            ledger.entries = entries
                .iter()
                .filter_map(|(id, entry)| Entry::read(id, entry))
                .collect();
        }
        let unchanged = given["unchanged"].as_array().into_iter().flatten();
        let kept = unchanged.filter_map(|id| known?.entry(id.as_str()?));
        ledger.entries.extend(kept.cloned());
        Ok(ledger.judged())
    }
}

impl Ledger {
    /// Puts the entries in order, and works out which of them count.
    pub(super) fn judged(mut self) -> Self {
        self.entries
            .sort_by(|a, b| a.at.total_cmp(&b.at).then_with(|| a.id().cmp(b.id())));
        let verdicts = verdict::within(&self);
        for (entry, voiding) in self.entries.iter_mut().zip(verdicts) {
            entry.counts = voiding.is_none();
        }
        let reverted: Vec<String> = self.in_force().filter_map(|entry| entry.reverted().cloned()).collect();
        let taken = self
            .in_force()
            .filter_map(|entry| entry.took())
            .filter(|took| took.fuse.is_none());
        let picked_up: Vec<String> = taken.map(|took| took.from.id.clone()).collect();
        for entry in &mut self.entries {
            entry.counts &= !reverted.contains(&entry.links.id);
            entry.is_recovered = entry.is_collected || picked_up.contains(&entry.links.id);
        }
        self
    }

    /// The position for a new entry. It leaves room before it for a Severity that was typed meanwhile.
    pub(super) fn next_position(&self) -> f64 {
        let last = self.entries.last().map_or(0.0, |last| last.at);
        last.max(self.summary.as_ref().map_or(0.0, |summary| summary.at))
            .floor()
            + 2.0
    }

    /// Whether an entry is stored although the summary has it too.
    pub(super) fn is_kept(&self, id: &str) -> bool {
        self.summary
            .as_ref()
            .is_some_and(|summary| summary.kept.iter().any(|kept| kept == id))
    }

    /// Whether the summary's wounds hold a kept entry already, so that no mark could take it back.
    pub(super) fn has_summarised(&self, entry: &Entry) -> bool {
        self.is_kept(entry.id()) && entry.wound_record("").is_some()
    }

    /// Whether what was done at that position may have gone into the summary, past doing or undoing.
    pub(super) fn is_settled(&self, position: f64) -> bool {
        self.summary.as_ref().is_some_and(|summary| position <= summary.at)
    }

    pub(super) fn has_settled_slot(&self, slot: &Slot) -> bool {
        let summary = self.summary.as_ref();
        summary.is_some_and(|summary| compact::key_of_hit(slot).is_some_and(|key| summary.applied.contains(&key)))
    }

    pub(super) fn has_settled_undo(&self, id: &str) -> bool {
        self.summary
            .as_ref()
            .is_some_and(|summary| summary.undone.iter().any(|undone| undone == id))
    }

    pub(super) fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id() == id)
    }

    pub(super) fn in_force(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.counts)
    }

    /// False for an entry that came with a copied ledger.
    pub(super) fn is_own(&self, entry: &Entry) -> bool {
        entry.counted_on.is_none_or(|counted_on| counted_on == self.counted_on)
    }

    /// Its own entries in force since its last rest, oldest first.
    pub(super) fn since_rest(&self) -> Vec<&Entry> {
        let own = self.in_force().rev().filter(|entry| self.is_own(entry));
        let mut entries: Vec<&Entry> = own.take_while(|entry| !entry.is_rest()).collect();
        entries.reverse();
        entries
    }

    /// The id of its last rest, which what can be done once between two rests answers.
    pub(super) fn last_rest(&self) -> String {
        self.in_force()
            .rfind(|entry| entry.is_rest())
            .map_or("rest", Entry::id)
            .to_owned()
    }

    /// The steps that used a missile up or left one on the ground, if it is still whole and this actor lacks it.
    pub(super) fn unrecovered(&self) -> impl Iterator<Item = &Entry> {
        self.in_force().filter(|entry| {
            (entry.used.is_some() || entry.lying().is_some())
                && !(entry.is_recovered || entry.is_cleared || entry.is_spent() || entry.is_left_behind())
        })
    }

    /// Its own steps that have left something on the ground, which others may have taken since.
    pub(super) fn left_lying(&self) -> impl Iterator<Item = (&Entry, &Lying)> {
        let left = self
            .in_force()
            .filter(|entry| self.is_own(entry) && !entry.is_recovered && !entry.is_cleared);
        left.filter_map(|entry| Some((entry, entry.lying()?)))
    }

    /// What the whole ledger takes from each of its actor's totals.
    pub(super) fn lost(&self) -> Lost {
        self.lost_through(&self.entries, self.counted_on)
    }

    /// The most that an Undo under way may bring each missile's count to: what it would be had nobody restocked.
    pub(super) fn ceilings(&self) -> Lost {
        let mut ceilings = Lost::new();
        for entry in self.entries.iter().filter(|entry| !entry.counts && !entry.is_shown()) {
            if let Some((name, stock)) = entry.used.as_ref().zip(entry.stock) {
                let name = total_of_missile(name);
                let left = stock.saturating_sub(self.lost().get(&name).copied().unwrap_or(0));
                ceilings
                    .entry(name)
                    .and_modify(|most| *most = left.max(*most))
                    .or_insert(left);
            }
        }
        ceilings
    }

    /// The summary's losses, and those of some entries on top.
    fn lost_through<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>, counted_on: CountedOn) -> Lost {
        let summarised = self.summary.as_ref().map(|summary| match counted_on {
            CountedOn::Actor => summary.lost.actor.clone(),
            CountedOn::Token => summary.lost.token.clone(),
        });
        let mut lost = summarised.unwrap_or_default();
        let mut add = |name: String, amount: i32| {
            let total = lost.entry(name).or_default();
            *total = total.saturating_add(amount);
        };
        for entry in entries.into_iter().filter(|entry| entry.counted_on == Some(counted_on)) {
            let already = i32::from(entry.is_precounted);
            for (name, amount) in entry.pools().into_iter().filter(|(_, amount)| *amount != 0) {
                add(
                    name.to_owned(),
                    amount.saturating_mul(i32::from(entry.counts) - already),
                );
            }
            for fact in &entry.facts {
                if let Fact::Ablated(id) = fact {
                    add(format!("ablation {id}"), -i32::from(entry.counts));
                }
            }
            if let Some(name) = &entry.gained {
                add(total_of_missile(name), -i32::from(entry.counts));
            }
            // The total stays listed once its taker has been undone, so that the count goes back up.
            if let Some(lying) = entry.lying().filter(|_| entry.used.is_none() && entry.was_taken) {
                add(
                    total_of_missile(&lying.name),
                    i32::from(entry.counts && entry.charged().is_some()),
                );
            }
            if let Some(name) = &entry.used {
                add(
                    total_of_missile(name),
                    i32::from(entry.phase() == Phase::Done) - already,
                );
            }
        }
        lost
    }

    /// False for an entry that is about to be compacted. A summary that is on its way would swallow its mark.
    pub(super) fn is_within_reach(&self, entry: &Entry) -> bool {
        let is_new = self
            .entries
            .iter()
            .rev()
            .take(WITHIN_REACH)
            .any(|own| own.id() == entry.id());
        let is_open = self.is_kept(entry.id()) && !self.has_summarised(entry);
        (is_new || is_open) && entry.reverted().is_none_or(|id| self.entry(id).is_some())
    }

    /// A loss that has been healed or converted since can be undone only once that has been.
    pub(super) fn can_undo(&self, entry: &Entry) -> bool {
        let is_made_good = |later: &Entry| {
            let is_converted = (entry.wound().is_some() && later.is_care(wounds::CareKind::Converted))
                || (entry.hp != 0 && later.wound().is_some() && later.hp < 0);
            is_converted || (entry.hp > 0 && later.hp < 0) || (entry.fp > 0 && later.fp < 0)
        };
        let mut later = self
            .in_force()
            .filter(|other| other.at > entry.at && self.is_own(other));
        entry.counts && self.is_within_reach(entry) && !later.any(is_made_good)
    }
}
