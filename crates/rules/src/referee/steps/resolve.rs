//! The GM's one click for an NPC: its best defense, its injury and its rolls, for one hit or for all that wait.

use super::{
    super::{defense::DefenseChoices, prelude::*, take::Need, words::how_many},
    damage::DamageStep,
    injury, owed_roll,
    victim::Victim,
};

/// A card has room to name so many of the victims that its button would resolve.
const LISTED_VICTIMS: usize = 8;

impl Referee<'_> {
    /// Lost HP can be typed on the sheet, which leaves no trace, so an older hit may have been dealt with.
    fn is_surely_open(&self, card: &Posted, fighter: &Fighter) -> bool {
        card.step.damage().is_some_and(|damage| self.damage_is_wound(damage))
            || self
                .parent_of(card)
                .is_some_and(|parent| match (parent.step.attack(), fighter.seat()) {
                    (None, _) => false,
                    (Some(attack), Some(seat)) => attack.turn.as_ref().is_some_and(|turn| turn.combat == seat.combat),
                    (Some(_), None) => self.is_current(&parent),
                })
    }

    /// The NPCs with hits to settle, on the recent damage cards, oldest first.
    pub(in crate::referee) fn pending_victims(&self, most: usize) -> Vec<Victim> {
        let cards = self.recent("damage").rev().filter(|card| card.is_visible);
        let may_be_open = |card: &Posted, fighter: &Fighter| {
            let figures = card.step.damage().map_or(0, DamageStep::figure_count);
            // A figure with an entry has been applied or undone, and the ledger tells that without any other card.
            let ledger = self.ledger(fighter);
            let slots = ledger
                .entries
                .iter()
                .filter(|entry| ledger.is_own(entry))
                .filter_map(|entry| entry.links.slot.as_ref());
            let tried: Vec<u32> = slots
                .filter(|slot| slot.of == card.id && slot.name == injury::INJURY)
                .map(|slot| slot.number)
                .collect();
            !fighter.has_player
                && (0..figures).any(|figure| !tried.contains(&figure))
                && self.is_surely_open(card, fighter)
        };
        let victims = cards.flat_map(|card| self.own_victims(&card, |fighter| may_be_open(&card, fighter)));
        victims
            .filter(|victim| self.can_resolve(victim) && !victim.was_undone)
            .take(most)
            .collect()
    }

    /// Whether no later damage that this user can read still counts.
    pub(super) fn is_last_damage(&self, card: &Posted) -> bool {
        let stands = |other: &Posted| other.is_visible && other.step.damage().is_some() && self.counts(other);
        self.recent("damage")
            .find(|other| other.id == card.id || stands(other))
            .is_some_and(|last| last.id == card.id)
    }

    /// On the last damage card, for more NPCs than its own.
    pub(super) fn resolve_all_offer(&self) -> Option<Offer> {
        let mut victims = Some(self.pending_victims(LISTED_VICTIMS + 1)).filter(|victims| victims.len() > 1)?;
        let is_all = victims.len() <= LISTED_VICTIMS;
        victims.truncate(LISTED_VICTIMS);
        let pending = victims.iter().flat_map(|victim| {
            victim.hits.iter().map(|hit| {
                let preview = self.preview(&victim.fighter, &hit.strike, None);
                let title = preview.map_or_else(|_| say!("dodge.unknown"), |preview| preview.short_text());
                say!("undo.step", name = victim.fighter.name(), title = title)
            })
        });
        let names = Text::joined(pending, "; ");
        let (line, label) = if is_all {
            (
                say!("wound.pending", names = names),
                count!("wound.resolveAll", how_many(&victims)),
            )
        } else {
            (say!("wound.pendingAndMore", names = names), say!("wound.resolveEvery"))
        };
        Some(Offer {
            lines: vec![line],
            buttons: vec![Button::new(label, ButtonAction::ResolveAll {})],
            ..Offer::default()
        })
    }

    #[allow(clippy::unnecessary_wraps, reason = "every call answers with a ruling")]
    pub(in crate::referee) fn list_resolutions(&self, _: &super::Nothing) -> Ruling<Vec<StepRequest>> {
        Ok(self
            .pending_victims(usize::MAX)
            .iter()
            .map(Victim::resolution)
            .collect())
    }

    /// The flight of a creature that has been hurled, or a dive from a blast.
    fn move_before_injury(&self, attack: &Posted, by: &Fighter, is_in_blast: bool) -> Ruling<Option<StepRequest>> {
        if let Some(flight) = self.flight_act(attack)?.filter(|act| act.by.actor == by.actor) {
            return Ok(Some(flight.request(&attack.id)));
        }
        if !is_in_blast || self.open_dive(attack, by)?.is_none() {
            return Ok(None);
        }
        Ok(
            match self.dive_button(&attack.id, by, true)?.map(|button| button.action) {
                Some(ButtonAction::Take(mut dive)) => dive.pop(),
                _ => None,
            },
        )
    }
}

/// Asks for each step that is left, until there is none. They are the very steps that the buttons take.
pub(super) fn take(taking: &Taking<'_>, damage: &str) -> Taken {
    let (referee, by) = (taking.referee, &taking.by);
    let follows = |roll: &_| owed_roll::is_called_for_by(roll, &taking.answers().earlier);
    let owed = if taking.answers().earlier.is_empty() {
        None
    } else {
        referee.owed_now(by)?.rolls.into_iter().find(follows)
    };
    let victim = referee
        .card(damage)
        .filter(|card| referee.counts(card))
        .map(|card| referee.victim_of(&card, by))
        .transpose()?
        .map(|victim| referee.without_harmless(victim));
    let attack = victim.as_ref().and_then(|victim| referee.parent_of(&victim.damage));
    let is_in_blast = victim
        .as_ref()
        .is_some_and(|own| own.exposure.is_some() && !own.hits.is_empty());
    if let Some(first) = attack
        .map(|attack| referee.move_before_injury(&attack, by, is_in_blast))
        .transpose()?
        .flatten()
    {
        return Err(Need::Step(first).into());
    }
    let next = match (
        owed,
        victim.as_ref().and_then(|victim| Some((victim, victim.hits.first()?))),
    ) {
        (Some(roll), _) => owed_roll::request(by, &roll),
        (None, Some((victim, _))) if victim.is_waiting() => {
            let choices = DefenseChoices {
                attack: victim.damage.parent.clone(),
                ..DefenseChoices::default()
            };
            taking.request(Choice::Defend(Box::new(choices)))
        }
        (None, Some((victim, hit))) => victim.request(hit),
        (None, None) => return Ok(None),
    };
    Err(Need::Step(next).into())
}
