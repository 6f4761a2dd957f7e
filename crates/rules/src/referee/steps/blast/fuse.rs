//! A fuse that burns on the map. It counts down on the turns of whoever lit it, wherever it is thrown from then on.

use super::super::{
    super::{change::Lying, prelude::*},
    act::Act,
    attack::AttackStep,
};
use super::Unburst;

const FUSE_ENDS: &str = "fuseEnds";

/// No grenade changes hands so often. Forged cards may lead in a circle.
const MOST_THROWS: usize = 20;

stored! {
    pub(in crate::referee) struct Fuse {
        lit_by: TokenRef,
        combat: String,
        /// It ends as that token's turn in this round begins.
        round: i32,
    }
}

impl Fuse {
    /// There is none outside a combat, or if it ends before it lands.
    pub(in crate::referee) fn lit(by: &Fighter, seconds: i32) -> Option<Self> {
        let turn = by.turn().filter(|_| seconds > 0)?;
        Some(Self {
            lit_by: by.reference.clone(),
            combat: turn.combat,
            round: turn.round.saturating_add(seconds),
        })
    }
}

impl Referee<'_> {
    /// Once its token has left the combat, a fuse follows the rounds. It ends with the combat.
    pub(in crate::referee) fn seconds_left(&self, fuse: &Fuse) -> i32 {
        let turn = self
            .on_map(&fuse.lit_by)
            .and_then(|by| by.turn())
            .filter(|turn| turn.combat == fuse.combat);
        let round = turn
            .map(|turn| turn.round)
            .or_else(|| self.found(self.table.round(&fuse.combat)).map(|round| *round));
        round.map_or(0, |round| fuse.round.saturating_sub(round))
    }

    pub(in crate::referee) fn countdown(&self, fuse: &Fuse) -> Text {
        match self.seconds_left(fuse) {
            ..=0 => say!("fuse.ends"),
            seconds => say!("fuse.left", seconds = seconds),
        }
    }

    /// Whether what a step has left lying is still to burst. Smoke needs no roll, and goes as its fuse ends.
    pub(in crate::referee) fn is_live(&self, id: &str, lying: &Lying) -> bool {
        let is_unrolled = || {
            self.card(id).is_some_and(|card| {
                self.has_blast(&card) && self.damage_rolls(id).is_empty() && !self.is_disposed_of(&card)
            })
        };
        lying
            .fuse
            .as_ref()
            .is_some_and(|fuse| self.seconds_left(fuse) > 0 || is_unrolled())
    }

    /// Whether an attack's blast is still open business. One with a fuse comes turns after its throw.
    pub(in crate::referee) fn is_burst_current(&self, card: &Posted, attack: &AttackStep) -> bool {
        attack
            .fuse
            .as_ref()
            .map_or_else(|| self.is_current(card), |fuse| self.seconds_left(fuse) == 0)
    }

    /// The step that tells of its end, which only whoever lit it may take.
    pub(super) fn end_of_fuse(&self, attack: &Posted, fuse: &Fuse) -> Option<Rc<Posted>> {
        self.card_in(&Slot::new(&attack.id, FUSE_ENDS), &self.actor_of(&fuse.lit_by))
    }

    /// The card of the step that has picked up an attack's live missile.
    pub(in crate::referee) fn holder_of_live(&self, card: &Posted) -> Option<Rc<Posted>> {
        let giver = card.step.attack()?.fuse.as_ref().and_then(|_| self.fighter(&card.by))?;
        self.card(&self.taker_of(&giver, self.ledger(&giver).entry(&card.id)?)?.step.id)
    }

    /// The id of the attack that has thrown on what a step picked up.
    pub(in crate::referee) fn thrown_on(&self, actor: &str, pick_up: &str) -> Option<String> {
        let is_throw = |entry: &&Entry| entry.is_spent() && entry.links.supports().any(|id| id == pick_up);
        self.ledger_of(actor)
            .in_force()
            .find(is_throw)
            .map(|entry| entry.id().to_owned())
    }

    fn next_throw(&self, card: &Posted) -> Option<String> {
        let holder = self.holder_of_live(card)?;
        self.thrown_on(&self.actor_of(&holder.by), &holder.id)
    }

    /// Whether an attack's live missile has been thrown on, or cleared away.
    pub(super) fn is_disposed_of(&self, card: &Posted) -> bool {
        let ledger = self.ledger_of(&self.actor_of(&card.by));
        ledger.entry(&card.id).is_some_and(|entry| entry.is_cleared) || self.next_throw(card).is_some()
    }

    /// The last throw of a grenade that a fighter has lit, if its fuse has just ended and nobody has been told.
    pub(in crate::referee) fn ended_fuse(&self, by: &Fighter) -> Option<String> {
        let has_ended = |fuse: &Fuse| {
            fuse.lit_by.uuid == by.uuid()
                && by
                    .turn()
                    .is_some_and(|turn| turn.combat == fuse.combat && turn.round == fuse.round)
        };
        let ledger = self.ledger(by);
        let lit = ledger
            .left_lying()
            .filter(|(_, lying)| lying.fuse.as_ref().is_some_and(has_ended));
        let last_throws = lit.filter_map(|(entry, _)| {
            let throws = std::iter::successors(self.card(entry.id()), |card| self.card(&self.next_throw(card)?));
            throws.take(MOST_THROWS).last()
        });
        let mut untold = last_throws.filter(|card| !self.is_taken(&Slot::new(&card.id, FUSE_ENDS), &by.actor));
        untold
            .find(|card| self.damage_rolls(&card.id).is_empty())
            .map(|card| card.id.clone())
    }
}

/// Its card brings the exchange to the end of the chat log, where the blast is rolled.
pub(in crate::referee) fn end_fuse(taking: &Taking<'_>, attack: &str) -> Taken {
    let claim = taking.claim_reply(Slot::new(attack, FUSE_ENDS))?;
    let card = taking.cause(attack)?;
    let (grounds, burst) = match taking.referee.unburst(&card)? {
        Some(Unburst::Due(due)) => (due.grounds.clone(), Some(due.moment())),
        _ => (Vec::new(), None),
    };
    let act = Act {
        burst,
        ..Act::new(Phrase::key("fuse.burntDown"), "fa-bomb")
    };
    taking.card(act, Some(claim)).resting_on(grounds).done()
}
