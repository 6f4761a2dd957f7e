//! Which steps a player's token has the right to take.
//!
//! JavaScript has checked that a card's author owned its token. That does not give the token a part in every
//! exchange, so a card that could void, hide or block another's step is read only if its token has one.

use super::{prelude::*, table::Ownership};

/// A card, and the one that it answers.
pub(super) struct Reply<'a> {
    pub(super) referee: &'a Referee<'a>,
    pub(super) card: &'a Posted,
    pub(super) parent: &'a Posted,
}

impl Reply<'_> {
    pub(super) fn is_by(&self, token: &TokenRef) -> bool {
        self.referee.is_same(&self.card.by, token)
    }

    pub(super) fn is_by_parents_maker(&self) -> bool {
        self.is_by(&self.parent.by)
    }

    /// Whether it answers an attack on its own token. An attack at nobody may be anyone's to answer.
    pub(super) fn is_by_target(&self) -> bool {
        let attack = self.parent.step.attack();
        attack.is_some_and(|attack| attack.targets.is_empty() || attack.targets.iter().any(|own| self.is_by(own)))
    }

    /// Whether its slot concerns that token.
    pub(super) fn is_about(&self, token: &TokenRef) -> bool {
        let subject = self.card.slot.as_ref().map(|slot| &slot.subject);
        matches!(subject, Some(Subject::Token(subject)) if self.referee.is_same(subject, token))
    }
}

impl Referee<'_> {
    /// A card, whether or not its token had the right to take its step.
    pub(super) fn written_card(&self, id: &str) -> Option<Rc<Posted>> {
        self.found(self.table.card(id))
    }

    pub(super) fn is_rightful(&self, card: &Posted) -> bool {
        if card.player.is_none() {
            return true;
        }
        let kind = card.step.kind();
        let shared = card.slot.as_ref().filter(|slot| !matches!(slot.subject, Subject::Own));
        let parent = card.parent.as_ref().and_then(|id| self.written_card(id));
        let may_answer = |parent: Rc<Posted>| {
            let reply = Reply {
                referee: self,
                card,
                parent: &parent,
            };
            !card.by.is_blank() && kind.may_answer(&reply)
        };
        shared.is_none_or(|slot| kind.shared_slot() == Some(&slot.name)) && parent.is_none_or(may_answer)
    }

    /// Whether a card's author owns a fighter, which need not be the card's own.
    pub(super) fn speaks_for(&self, card: &Posted, fighter: &Fighter) -> bool {
        card.player.clone().is_none_or(|user| {
            let actor = fighter.actor.clone();
            self.found(self.table.is_owner(&Ownership { user, actor }))
                .is_some_and(|is_owner| *is_owner)
        })
    }
}
