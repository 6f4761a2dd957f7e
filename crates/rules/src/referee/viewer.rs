//! What this user may know of a token, and do for it.

use super::{prelude::*, table::Disposition};

impl Referee<'_> {
    pub(super) fn is_gm(&self) -> bool {
        self.setup.viewer.is_gm && !self.is_for_anyone
    }

    /// Whether this user may see its numbers.
    pub(super) fn may_inspect(&self, token: &TokenRef) -> bool {
        let is_open = |fighter: Rc<Fighter>| fighter.has_player || (fighter.is_observed && !self.is_for_anyone);
        self.is_gm() || self.fighter(token).is_some_and(is_open)
    }

    pub(super) fn owns(&self, token: &TokenRef) -> bool {
        !self.is_for_anyone && self.fighter(token).is_some_and(|fighter| fighter.is_owned)
    }

    /// The fighter, if this user can act for it with its token.
    pub(super) fn own_token(&self, token: &TokenRef) -> Option<Rc<Fighter>> {
        self.on_map(token).filter(|_| self.owns(token))
    }

    /// Whether this user may not know its name.
    pub(super) fn is_hidden(&self, token: &TokenRef) -> bool {
        let fighter = self.on_map(token);
        let is_secret = fighter.as_ref().is_some_and(|fighter| {
            fighter
                .token
                .as_ref()
                .is_some_and(|token| token.disposition == Disposition::Secret)
                && (self.is_for_anyone || !fighter.is_observed)
        });
        let is_hidden = fighter
            .filter(|_| !self.is_for_anyone)
            .map_or(token.hidden, |fighter| fighter.reference.hidden);
        (is_hidden || is_secret) && !self.is_gm() && !self.owns(token)
    }

    pub(super) fn is_seen(&self, fighter: &Fighter) -> bool {
        self.found(self.table.is_seen(fighter.uuid()))
            .is_some_and(|is_seen| *is_seen)
    }

    /// Whether this user can see it on the map, or owns it.
    pub(super) fn is_in_sight(&self, token: &TokenRef) -> bool {
        let is_visible = |fighter: Rc<Fighter>| fighter.is_owned || self.is_seen(&fighter);
        self.is_gm() || (!self.is_for_anyone && self.on_map(token).is_some_and(is_visible))
    }

    /// Its name, unless that is hidden from this user.
    pub(super) fn name_of(&self, token: &TokenRef) -> Text {
        if self.is_hidden(token) {
            return say!("card.unseen");
        }
        self.on_map(token)
            .map_or_else(|| (&token.name).into(), |fighter| fighter.name())
    }

    pub(super) fn names_of<'a>(&self, tokens: impl IntoIterator<Item = &'a TokenRef>) -> Text {
        Text::list(tokens.into_iter().map(|token| self.name_of(token)))
    }

    /// The fighter that a call is about, which must still exist.
    pub(super) fn require(&self, token: &TokenRef) -> Ruling<Rc<Fighter>> {
        self.fighter(token)
            .ok_or_else(|| refuse!("tokenGone", name = self.name_of(token)))
    }
}
