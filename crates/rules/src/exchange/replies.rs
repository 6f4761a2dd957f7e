//! Which of several replies to one step counts.

use std::collections::{BinaryHeap, HashMap, hash_map::Entry};

use super::{Reply, ReplyStep};

/// A step that can be taken only once.
#[derive(PartialEq, Eq, Hash)]
struct Slot<'a> {
    step: ReplyStep,
    target: Option<&'a str>,
    damage: Option<&'a str>,
    hit: u32,
}

/// The replies that have not been undone, with one picked for each step.
pub(super) struct Replies<'a> {
    winners: HashMap<Slot<'a>, &'a Reply>,
    /// The winners, oldest first.
    pub(super) counted: Vec<&'a Reply>,
    /// Those that another reply to the same step came before.
    pub(super) superseded: Vec<&'a Reply>,
}

impl<'a> Replies<'a> {
    pub(super) fn sort_out(all: &'a [Reply]) -> Self {
        let standing = all.iter().enumerate().filter(|(_, reply)| !reply.undone);
        // A time is not negative, so its bits are in the same order as itself.
        let by_time: BinaryHeap<_> = standing
            .map(|(place, reply)| (reply.at.to_bits(), &reply.id, place))
            .collect();
        let mut replies = Self {
            winners: HashMap::new(),
            counted: Vec::new(),
            superseded: Vec::new(),
        };
        for (.., place) in by_time.into_sorted_vec() {
            replies.add(&all[place]);
        }
        replies
    }

    fn add(&mut self, reply: &'a Reply) {
        let target = reply.target.as_deref();
        // Whoever has rolled with a blow has let it land.
        let is_too_late = reply.step == ReplyStep::Defense && self.first(ReplyStep::RollWithBlow, target).is_some();
        let slot = Slot {
            step: reply.step,
            target,
            damage: reply.damage.as_deref(),
            hit: reply.hit,
        };
        match self.winners.entry(slot) {
            Entry::Vacant(place) if !is_too_late => {
                place.insert(reply);
                self.counted.push(reply);
            }
            _ => self.superseded.push(reply),
        }
    }

    fn get(&self, slot: &Slot<'a>) -> Option<&'a Reply> {
        self.winners.get(slot).copied()
    }

    /// The reply to a step that a fighter takes once in an exchange.
    pub(super) fn first(&self, step: ReplyStep, target: Option<&'a str>) -> Option<&'a Reply> {
        self.get(&Slot {
            step,
            target,
            damage: None,
            hit: 0,
        })
    }

    /// The damage of one hit. A roll at nobody serves whoever has none of their own.
    pub(super) fn damage(&self, target: Option<&'a str>, hit: u32) -> Option<&'a Reply> {
        let rolled_at = |target| {
            self.get(&Slot {
                step: ReplyStep::Damage,
                target,
                damage: None,
                hit,
            })
        };
        rolled_at(target).or_else(|| rolled_at(None))
    }

    /// The injury from one figure of a damage roll.
    pub(super) fn injury(&self, target: &'a str, damage: &'a Reply, figure: u32) -> Option<&'a Reply> {
        self.get(&Slot {
            step: ReplyStep::Injury,
            target: Some(target),
            damage: Some(&damage.id),
            hit: figure,
        })
    }
}
