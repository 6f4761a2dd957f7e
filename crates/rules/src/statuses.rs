//! Which statuses to turn on and off, so that a token agrees with its ledger.
//!
//! People also set statuses by hand, as when a fighter stands up, and that must stay. So a status is
//! touched only while a change to it has yet to be shown, and each change notes what it found.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Result, limits};

shared! {
    /// How a change found a status, where that was not as the changes before it had left it.
    pub struct Found {
        /// The status, or the mildest of its ladder.
        pub status: String,
        /// The changes up to this time have run their course.
        pub after: f64,
        /// The status that was on.
        #[serde(default)]
        pub was: Option<String>,
    }
}

input! {
    /// What one entry of a ledger does to statuses.
    pub struct StatusChange {
        /// When it was made.
        pub at: f64,
        /// The statuses that it turns on.
        pub sets: Vec<String>,
        /// The statuses that it turns off.
        pub clears: Vec<String>,
        /// What it found.
        pub found: Vec<Found>,
        /// Whether it has been undone.
        pub undone: bool,
        /// Whether the token has been brought into line with it, as it now stands.
        pub shown: bool,
    }

    /// A token's statuses and its ledger. Statuses are the game system's own ids.
    pub struct StatusLedger {
        /// The changes, oldest first.
        pub changes: Vec<StatusChange>,
        /// The statuses that are on.
        pub on: Vec<String>,
        /// The levels of shock, mildest first. Of several, only the worst counts.
        pub ladder: Vec<String>,
        /// The statuses that a new change is about to set or clear.
        #[serde(default)]
        pub next: Vec<String>,
    }
}

output! {
    /// What brings a token into line.
    pub struct StatusPlan {
        /// The statuses to turn on. They go first, so that a plan that is cut short can be taken up again.
        pub turn_on: Vec<String>,
        /// The statuses to turn off.
        pub turn_off: Vec<String>,
        /// What the new change must note.
        pub found: Vec<Found>,
    }
}

/// The changes to one status, or to one ladder, since someone last set it by hand.
struct Timeline<'a> {
    rungs: &'a [String],
    changes: Vec<&'a StatusChange>,
    /// The rung that was on before them.
    floor: Option<usize>,
    after: f64,
}

/// The place of the worst of `rungs` that is among `statuses`.
fn worst(rungs: &[String], statuses: &[String]) -> Option<usize> {
    rungs.iter().rposition(|rung| statuses.contains(rung))
}

impl<'a> Timeline<'a> {
    fn of(rungs: &'a [String], all: &[&'a StatusChange]) -> Self {
        let start = all
            .iter()
            .flat_map(|change| &change.found)
            .filter(|found| rungs.contains(&found.status))
            .max_by(|a, b| a.after.total_cmp(&b.after));
        let after = start.map_or(-1.0, |found| found.after);
        // The change that noted it may have the same position as the one before, if neither had seen the other.
        let is_since = |change: &StatusChange| change.at > after || start.is_some_and(|own| change.found.contains(own));
        let touches = |change: &StatusChange| worst(rungs, &change.sets).or(worst(rungs, &change.clears)).is_some();
        Self {
            rungs,
            changes: all
                .iter()
                .copied()
                .filter(|change| is_since(change) && touches(change))
                .collect(),
            floor: start.and_then(|found| worst(rungs, found.was.as_slice())),
            after,
        }
    }

    /// The rung that should be on, if any.
    fn expected(&self) -> Option<usize> {
        let in_force = self.changes.iter().filter(|change| !change.undone);
        in_force.fold(self.floor, |rung, change| {
            // Ending a rung ends the milder ones that it had replaced.
            let kept = rung.filter(|rung| Some(*rung) > worst(self.rungs, &change.clears));
            kept.max(worst(self.rungs, &change.sets))
        })
    }

    fn unshown(&self) -> impl Iterator<Item = &&'a StatusChange> {
        self.changes.iter().filter(|change| !change.shown)
    }

    /// Adds to `plan` what brings the token into line with the changes that have yet to be shown.
    fn align(&self, on: &[String], plan: &mut StatusPlan) {
        let expected_rung = self.expected();
        let expected = expected_rung.map(|rung| &self.rungs[rung]);
        let milder = &self.rungs[..expected_rung.unwrap_or(0)];
        let has_new = self.unshown().any(|change| !change.undone);
        let has_clearing = self.unshown().any(|change| worst(self.rungs, &change.sets).is_none());
        // An Undo takes off only what its own change put on, or what gives way to a worse rung that it brings back.
        let is_removable = |rung: &String| {
            let is_replaced = has_clearing && milder.contains(rung);
            has_new || is_replaced || self.unshown().any(|change| change.sets.contains(rung))
        };
        let surplus: Vec<&String> = self
            .rungs
            .iter()
            .filter(|rung| on.contains(rung) && Some(*rung) != expected && is_removable(rung))
            .collect();
        // An Undo brings back nothing that has ended since, as shock does with its turn.
        if has_new || has_clearing || !surplus.is_empty() {
            plan.turn_on.extend(expected.filter(|rung| !on.contains(rung)).cloned());
        }
        plan.turn_off.extend(surplus.into_iter().cloned());
    }

    /// A difference that no unshown change explains was made by hand.
    fn found(&self, on: &[String]) -> Option<Found> {
        let actual = worst(self.rungs, on);
        let is_by_hand = self.unshown().next().is_none() && actual != self.expected();
        is_by_hand.then(|| Found {
            status: self.rungs[0].clone(),
            after: self.changes.last().map_or(self.after + 1.0, |change| change.at),
            was: actual.map(|rung| self.rungs[rung].clone()),
        })
    }
}

/// What a ledger says of one status, or of one ladder.
#[derive(Default)]
struct Mentions<'a> {
    changes: Vec<&'a StatusChange>,
    on: Vec<String>,
}

impl StatusLedger {
    /// Sorts the ledger by status, with the whole ladder under its mildest rung.
    fn mentions(&self) -> FxHashMap<&String, Mentions<'_>> {
        let key_of = |status| {
            if self.ladder.contains(status) {
                &self.ladder[0]
            } else {
                status
            }
        };
        let mut all: FxHashMap<&String, Mentions> = FxHashMap::default();
        for change in &self.changes {
            let found = change.found.iter().map(|found| &found.status);
            for status in change.sets.iter().chain(&change.clears).chain(found) {
                let changes = &mut all.entry(key_of(status)).or_default().changes;
                if !changes.last().is_some_and(|last| std::ptr::eq(*last, change)) {
                    changes.push(change);
                }
            }
        }
        for status in &self.on {
            all.entry(key_of(status)).or_default().on.push(status.clone());
        }
        all
    }

    /// Each of `statuses` as a ladder of its own, or else the one ladder that it is on.
    fn ladders_of<'a>(&'a self, statuses: impl Iterator<Item = &'a String>) -> Vec<&'a [String]> {
        let ladder_of = |status: &'a String| {
            if self.ladder.contains(status) {
                self.ladder.as_slice()
            } else {
                std::slice::from_ref(status)
            }
        };
        let mut met: FxHashSet<&str> = FxHashSet::default();
        statuses.map(ladder_of).filter(|rungs| met.insert(&rungs[0])).collect()
    }
}

/// How some changes leave each status that they leave on, for a summary that is to stand in for them.
#[must_use]
pub fn statuses_left_by(ledger: &StatusLedger) -> Vec<Found> {
    let mentions = ledger.mentions();
    let left_on = |rungs: &[String]| {
        let timeline = Timeline::of(rungs, &mentions.get(&rungs[0])?.changes);
        Some(Found {
            status: rungs[0].clone(),
            after: timeline.changes.last().map_or(timeline.after, |change| change.at),
            was: Some(rungs[timeline.expected()?].clone()),
        })
    };
    let named = ledger.changes.iter().flat_map(|change| {
        let found = change.found.iter().map(|found| &found.status);
        change.sets.iter().chain(found)
    });
    ledger.ladders_of(named).into_iter().filter_map(left_on).collect()
}

/// Works out which statuses to turn on and off.
pub fn plan_statuses(ledger: &StatusLedger) -> Result<StatusPlan> {
    limits::at_most("changes", &ledger.changes, limits::LIST)?;
    let mentions = ledger.mentions();
    let none = Mentions::default();
    let mut plan = StatusPlan {
        turn_on: Vec::new(),
        turn_off: Vec::new(),
        found: Vec::new(),
    };
    let unshown = ledger.changes.iter().filter(|change| !change.shown);
    for rungs in ledger.ladders_of(unshown.flat_map(|change| change.sets.iter().chain(&change.clears))) {
        let Mentions { changes, on } = mentions.get(&rungs[0]).unwrap_or(&none);
        Timeline::of(rungs, changes).align(on, &mut plan);
    }
    for rungs in ledger.ladders_of(ledger.next.iter()) {
        let Mentions { changes, on } = mentions.get(&rungs[0]).unwrap_or(&none);
        plan.found.extend(Timeline::of(rungs, changes).found(on));
    }
    Ok(plan)
}
