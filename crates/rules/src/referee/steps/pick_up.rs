//! Picking something up from the ground.

use super::{
    super::{attack::found::FoundWeapon, change::Took, ground::Thing, prelude::*, take::Need, undo::StepRef},
    Nothing,
    act::Act,
};

/// The name of its slot.
pub(in crate::referee) const PICK_UP: &str = "pickUp";

impl Referee<'_> {
    /// What it does to a fighter to catch a thing or to pick it up.
    pub(super) fn taking_of(&self, by: &Fighter, Thing { giver, id, lying, .. }: &Thing) -> Ruling<Change> {
        // Its own missile is recovered, which needs no gain.
        let is_own = giver.actor == by.actor && lying.left_behind.is_none();
        let is_gained = !is_own && lying.fuse.is_none();
        let weapon = (is_gained || lying.fuse.is_some()).then(|| FoundWeapon::of(self, giver, id, &lying.name));
        let took = Took {
            from: StepRef {
                actor: giver.actor.clone(),
                id: id.clone(),
            },
            name: lying.name.clone(),
            weapon: weapon.flatten(),
            fuse: lying.fuse.clone(),
            is_new: self.character(by)?.count_of(&lying.name).is_none(),
        };
        Ok(Change {
            gained: is_gained.then(|| lying.name.clone()),
            ..Fact::Took(Box::new(took)).into()
        })
    }

    fn within_reach(&self, by: &Fighter) -> Ruling<Vec<Thing>> {
        let mut things = self.things_on(by.scene().unwrap_or_default())?;
        things.retain(|thing| self.can_pick_up(by, thing).unwrap_or(false));
        Ok(things)
    }
}

pub(super) fn take(taking: &Taking<'_>, id: &str) -> Taken {
    let things = taking.referee.within_reach(&taking.by)?;
    let thing = things
        .iter()
        .find(|thing| thing.id == id)
        .ok_or_else(|| refuse!("stepTaken"))?;
    let claim = taking.claim_reply(Slot::new(id, PICK_UP))?;
    let phrase = Phrase::key("ground.picksUp").with("thing", thing.lying.name.as_str());
    let change = taking.referee.taking_of(&taking.by, thing)?;
    taking
        .card(Act::new(phrase, "fa-hand"), Some(claim))
        .recording(change)
        .done()
}

/// A live grenade is picked up alone, since it needs all of a fighter's attention.
pub(super) fn take_all(taking: &Taking<'_>, _: &Nothing) -> Taken {
    let is_live = |card: &Rc<Posted>| {
        card.change
            .as_ref()
            .and_then(Change::took)
            .is_some_and(|took| took.fuse.is_some())
    };
    let (things, earlier) = (taking.referee.within_reach(&taking.by)?, taking.earlier());
    // A thing may still be there if its step has lapsed at once.
    let untried = things
        .into_iter()
        .filter(|thing| !earlier.iter().any(|card| card.answers(&thing.id)));
    let next = untried.min_by_key(|thing| thing.lying.fuse.is_none());
    match next.filter(|_| !earlier.iter().any(is_live)) {
        Some(thing) => Err(Need::Step(taking.request(Choice::PickUp(thing.id))).into()),
        None => Ok(None),
    }
}
