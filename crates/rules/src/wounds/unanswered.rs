//! The rolls that wounds have called for, and that nobody has made yet.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{Check, Due};

#[derive(Default)]
pub(super) struct Unanswered {
    /// Each roll in the order to make them, with the place of its site. One that is no longer due leaves a gap.
    rolls: Vec<Option<(Due, usize)>>,
    /// The places in `rolls` of each wound's rolls of each kind.
    places: FxHashMap<(String, Check), VecDeque<usize>>,
}

impl Unanswered {
    pub(super) fn add(&mut self, due: Due, site: usize) {
        let places = self.places.entry((due.to.clone(), due.check)).or_default();
        places.push_back(self.rolls.len());
        self.rolls.push(Some((due, site)));
    }

    /// Takes a roll off the list, and gives the place of its site.
    pub(super) fn take(&mut self, to: &str, check: Check) -> Option<usize> {
        let place = self.places.get_mut(&(to.to_owned(), check))?.pop_front()?;
        self.rolls[place].take().map(|(_, site)| site)
    }

    /// Drops the rolls of a wound that depend on how bad it is.
    pub(super) fn drop_for_severity(&mut self, to: &str) {
        for check in [
            Check::Accumulation,
            Check::Death,
            Check::Consciousness,
            Check::Knockdown,
        ] {
            while self.take(to, check).is_some() {}
        }
    }

    pub(super) fn has(&self, check: Check) -> bool {
        self.rolls.iter().flatten().any(|(due, _)| due.check == check)
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    pub(super) fn into_rolls(self) -> impl Iterator<Item = Due> {
        self.rolls.into_iter().flatten().map(|(due, _)| due)
    }
}
