//! The referee joins the rules. It has one call for each thing that a user asks or does, and reads the table through
//! lookups that JavaScript answers. It writes nothing: it says what to show, what to roll and what to store.
//!
//! `docs/architecture.md` walks through one throw, and has a glossary.

#[macro_use]
mod macros;
#[macro_use]
mod change;

mod attack;
mod calls;
mod card;
mod character;
mod defense;
mod exchange;
mod fighter;
mod ground;
mod halt;
mod json;
mod ledger;
mod prelude;
mod reader;
mod rights;
mod setup;
mod show_cards;
mod steps;
mod success_roll;
mod table;
mod take;
#[cfg(test)]
mod tests;
mod undo;
mod upgrade;
mod verdict;
mod view;
mod viewer;
mod windows;
mod words;

use std::cell::RefCell;

pub use calls::call;
pub use json::{LookUp, LookupReply, Parsed, Stamp};
use prelude::*;
use setup::{HostTraits, Setup, WorldRules};
use table::{Board, Placement, ReplyLabel, Table};

/// The table, for the length of one call.
struct Referee<'a> {
    table: &'a dyn Table,
    setup: Rc<Setup>,
    /// Whether it answers for someone who owns and sees nothing, in place of this user.
    is_for_anyone: bool,
    verdicts: verdict::Verdicts,
    /// The first lookup that could not be read. The call goes on without it, and is refused at its end.
    fault: RefCell<Option<crate::Error>>,
}

impl<'a> Referee<'a> {
    fn new(table: &'a dyn Table) -> Ruling<Self> {
        Ok(Self {
            table,
            setup: table.setup(&())?.ok_or_else(|| refuse!("notLoaded"))?,
            is_for_anyone: false,
            verdicts: verdict::Verdicts::default(),
            fault: RefCell::default(),
        })
    }

    fn found<Answer>(&self, answer: crate::Result<Option<Answer>>) -> Option<Answer> {
        answer.unwrap_or_else(|error| {
            self.fault.borrow_mut().get_or_insert(error);
            None
        })
    }

    fn rules(&self) -> &WorldRules {
        &self.setup.rules
    }

    fn host(&self) -> &HostTraits {
        &self.setup.host
    }

    fn is_arete(&self) -> bool {
        self.rules().arete.enabled
    }

    /// An attack that was made by the book is finished by the book, even if ARETE has been switched on since.
    fn is_under_arete(&self, attack: &steps::attack::AttackStep) -> bool {
        self.is_arete() && (attack.arete.is_some() || attack.is_fragments)
    }

    fn card(&self, id: &str) -> Option<Rc<Posted>> {
        self.written_card(id).filter(|card| self.is_rightful(card))
    }

    fn parent_of(&self, card: &Card) -> Option<Rc<Posted>> {
        self.card(card.parent.as_ref()?)
    }

    /// The cards that answer a step, or rest on it.
    fn dependents(&self, id: &str) -> Vec<Rc<Posted>> {
        let ids = self.found(self.table.dependents(id)).unwrap_or_default();
        ids.iter().filter_map(|id| self.card(id)).collect()
    }

    fn replies(&self, id: &str) -> Vec<Rc<Posted>> {
        let mut cards = self.dependents(id);
        cards.retain(|card| card.answers(id));
        cards
    }

    /// The replies in a slot of one of these names, by one actor or by anyone.
    fn replies_in(&self, id: &str, slots: &[&str], actor: Option<&str>) -> Vec<Rc<Posted>> {
        let labels = self.found(self.table.replies(id)).unwrap_or_default();
        let may_be_wanted = |label: &&ReplyLabel| {
            label.slot.as_deref().is_none_or(|name| slots.contains(&name))
                && actor
                    .zip(label.actor.as_deref())
                    .is_none_or(|(wanted, own)| wanted == own)
        };
        let is_wanted = |card: &Rc<Posted>| {
            card.answers(id)
                && slots.iter().any(|name| card.fills(name))
                && actor.is_none_or(|actor| *self.actor_of(&card.by) == *actor)
        };
        let cards = labels
            .iter()
            .filter(may_be_wanted)
            .filter_map(|label| self.card(&label.id));
        cards.filter(is_wanted).collect()
    }

    /// The latest cards of a kind, newest first. Each is read only when it is reached.
    fn recent(&self, kind: &str) -> impl DoubleEndedIterator<Item = Rc<Posted>> {
        let ids = self.found(self.table.recent(kind)).unwrap_or_default();
        (0..ids.len()).rev().filter_map(move |index| self.card(&ids[index]))
    }

    /// Whether it is the latest of its kind, of those that this user can read.
    fn is_newest(&self, kind: &str, id: &str) -> bool {
        let can_be_read = |card: &Posted| card.is_visible && !matches!(card.step, Step::Damaged(_));
        self.recent(kind)
            .find(|card| card.id == id || can_be_read(card))
            .is_some_and(|card| card.id == id)
    }

    fn fighter(&self, token: &TokenRef) -> Option<Rc<Fighter>> {
        self.found(self.table.fighter(token))
    }

    /// The fighter, if its token is still on a scene.
    fn on_map(&self, token: &TokenRef) -> Option<Rc<Fighter>> {
        self.fighter(token).filter(|fighter| fighter.token.is_some())
    }

    fn token_at(&self, uuid: &str) -> Option<Rc<Fighter>> {
        self.on_map(&TokenRef {
            uuid: uuid.to_owned(),
            ..TokenRef::default()
        })
    }

    fn actor(&self, uuid: &str) -> Option<Rc<Fighter>> {
        self.found(self.table.actor(uuid))
    }

    /// The same text for every reference to one actor, even if that is gone.
    fn actor_of(&self, token: &TokenRef) -> Rc<str> {
        self.fighter(token)
            .map_or_else(|| token.uuid.as_str().into(), |fighter| fighter.actor.as_str().into())
    }

    fn is_same(&self, one: &TokenRef, other: &TokenRef) -> bool {
        (one.uuid == other.uuid && one.actor == other.actor) || self.actor_of(one) == self.actor_of(other)
    }

    /// The UUID that its token has now. A linked token that has been cut and pasted is a new document.
    fn uuid_of(&self, token: &TokenRef) -> String {
        self.on_map(token)
            .map_or_else(|| token.uuid.clone(), |fighter| fighter.uuid().to_owned())
    }

    fn ledger_of(&self, actor: &str) -> Rc<Ledger> {
        self.found(self.table.ledger(actor)).unwrap_or_default()
    }

    fn ledger(&self, fighter: &Fighter) -> Rc<Ledger> {
        self.ledger_of(&fighter.actor)
    }

    fn character(&self, fighter: &Fighter) -> Ruling<Rc<Character>> {
        self.table
            .character(&fighter.actor)?
            .ok_or_else(|| refuse!("noSheet", name = fighter.name()))
    }

    fn placement(&self, fighter: &Fighter) -> Ruling<Rc<Placement>> {
        self.table
            .placement(fighter.uuid())?
            .ok_or_else(|| refuse!("tokenGone", name = fighter.name()))
    }

    fn board(&self, scene: &str) -> Ruling<Rc<Board>> {
        self.table.board(scene)?.ok_or_else(|| refuse!("noCanvas"))
    }

    fn board_under(&self, fighter: &Fighter) -> Ruling<Rc<Board>> {
        self.board(
            fighter
                .scene()
                .ok_or_else(|| refuse!("tokenGone", name = fighter.name()))?,
        )
    }
}
