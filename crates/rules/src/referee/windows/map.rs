//! What the map shows of a fight, and what other modules are told. Neither gives away anything that a card hides.

use super::super::{
    defense::DefenseKind,
    prelude::*,
    steps::{
        attack::{AttackStep, Flight},
        injury::Harm,
        landing::LandingStep,
    },
    view::Upshot,
};

shown! {
    pub(in crate::referee) struct PlacedMissile {
        /// The UUID of its thrower's actor.
        actor: String,
        id: String,
        at: Point,
    }

    #[derive(Default)]
    pub(in crate::referee) struct CardEvent {
        hook: Option<HookCall>,
        /// The word that floats over a token, and whether it waits for a missile to go by.
        result: Option<Upshot>,
        is_after_flight: bool,
        flying: Option<Flying>,
        landing: Option<LandingStep>,
    }

    /// A missile in the air.
    pub(in crate::referee) struct Flying {
        attack: String,
        flight: Flight,
        from: Point,
        to: Point,
    }

    /// One of the hooks of `docs/api.md`. Its tokens are UUIDs, and are left out where this user may not know of them.
    #[serde(tag = "name")]
    pub(in crate::referee) enum HookCall {
        Throw { token: Option<String>, weapon: String, target: Option<String>, spot: Option<Point>, hit: bool },
        Defense { token: Option<String>, attacker: Option<String>, kind: DefenseKind, avoided: bool },
        Injury {
            token: Option<String>,
            location: String,
            effect: Option<injury::Effect>,
            #[serde(skip_serializing_if = "Option::is_none")]
            severity: Option<i32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            hp: Option<i32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            fp: Option<i32>,
        },
    }
}

impl Referee<'_> {
    /// For the thrower's writer, and only if a Dodge or a landing has moved the missile.
    pub(in crate::referee) fn place_missile(&self, id: &str) -> Ruling<Option<PlacedMissile>> {
        let thrown = self.card(id).and_then(|card| match &card.step {
            Step::Attack(_) => Some(card),
            Step::Defense(_) | Step::Landing(_) if self.counts(&card) => self.parent_of(&card),
            _ => None,
        });
        let thrower = thrown.as_ref().and_then(|card| self.fighter(&card.by));
        let Some((thrown, thrower)) = thrown.zip(thrower.filter(|own| own.is_written_here)) else {
            return Ok(None);
        };
        let ledger = self.ledger(&thrower);
        let entry = ledger
            .left_lying()
            .find(|(entry, _)| entry.id() == thrown.id && entry.lies_at.is_none());
        let Some((_, lying)) = entry else {
            return Ok(None);
        };
        let at = self.resting_place(&thrown.id, &lying.flight)?;
        Ok((at != lying.flight.at).then(|| PlacedMissile {
            actor: thrower.actor.clone(),
            id: thrown.id.clone(),
            at,
        }))
    }

    fn hook_for(&self, card: &Posted) -> Option<HookCall> {
        let known = |token: &TokenRef| {
            self.on_map(token)
                .filter(|_| !self.is_hidden(token))
                .map(|own| own.uuid().to_owned())
        };
        let token = known(&card.by);
        if self.is_hidden(&card.by) && card.step.attack().is_none() {
            return None;
        }
        Some(match &card.step {
            Step::Attack(attack) if attack.shell.is_some() => return None,
            Step::Attack(attack) if attack.threat != Threat::Melee && !attack.is_fragments => HookCall::Throw {
                token,
                weapon: attack.weapon.clone(),
                target: attack.aimed_at().first().and_then(known),
                spot: attack
                    .flight
                    .as_ref()
                    .filter(|_| attack.at_spot && attack.missed.is_none())
                    .map(|flight| flight.to),
                hit: attack.hits() > 0,
            },
            Step::Defense(defense) => {
                let attacker = self.parent_of(card).and_then(|attack| known(&attack.by));
                HookCall::Defense {
                    token,
                    attacker,
                    kind: defense.kind,
                    avoided: defense.avoided,
                }
            }
            Step::Injury(injury) => {
                let (effect, figures) = match injury.harm {
                    Harm::Wound { effect, severity, .. } => (Some(effect), [Some(severity), None, None]),
                    Harm::Loss { hp, fp, .. } => (None, [None, hp, fp]),
                };
                let [severity, hp, fp] = if self.may_inspect(&card.by) { figures } else { [None; 3] };
                HookCall::Injury {
                    token,
                    location: injury.location.clone(),
                    effect,
                    severity,
                    hp,
                    fp,
                }
            }
            _ => return None,
        })
    }

    fn flying_for(&self, card: &Posted, thrown: &Posted, attack: &AttackStep) -> Option<Flying> {
        // A hurled creature's own token moves.
        let flight = attack
            .flight
            .clone()
            .filter(|_| thrown.is_visible && attack.hurled.is_none())?;
        let (from, to) = match &card.step {
            Step::Attack(_) if !attack.at_spot => (flight.from, flight.at),
            Step::Landing(landing) => (flight.from, landing.at),
            Step::Defense(_) => (flight.at, self.resting_place(&thrown.id, &flight).ok()?),
            _ => return None,
        };
        let are_seen = attack.aimed_at().iter().all(|target| self.is_in_sight(target));
        are_seen.then(|| Flying {
            attack: thrown.id.clone(),
            flight,
            from,
            to,
        })
    }

    #[allow(clippy::unnecessary_wraps, reason = "every call answers with a ruling")]
    pub(in crate::referee) fn show_event(&self, id: &str) -> Ruling<CardEvent> {
        let Some(card) = self.card(id) else {
            return Ok(CardEvent::default());
        };
        // An injury is three steps from its attack.
        let mut line = std::iter::successors(Some(card.clone()), |card| self.parent_of(card)).take(3);
        let thrown = line.find(|card| card.step.attack().is_some());
        let is_in_sight = thrown.as_ref().is_none_or(|attack| self.is_in_sight(&attack.by));
        let floats = is_in_sight && matches!(card.step, Step::Attack(_) | Step::Defense(_) | Step::Injury(_));
        let result = floats.then(|| self.headline_of(&card)?.brief.result).flatten();
        let over_own = |result: Upshot| {
            let is_own = result.over.is_empty() && card.step.attack().is_none_or(|attack| attack.flight.is_none());
            Upshot {
                over: if is_own {
                    vec![card.by.clone()]
                } else {
                    result.over.clone()
                },
                ..result
            }
        };
        Ok(CardEvent {
            hook: self.hook_for(&card),
            result: result.map(over_own),
            is_after_flight: card.step.attack().is_some_and(|attack| attack.flight.is_some()),
            flying: thrown
                .filter(|_| is_in_sight)
                .and_then(|thrown| self.flying_for(&card, &thrown, thrown.step.attack()?)),
            landing: card
                .step
                .landing()
                .cloned()
                .or_else(|| self.outline_of_blast(&card))
                .filter(|_| self.counts(&card)),
        })
    }
}
