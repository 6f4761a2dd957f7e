//! A creature that is thrown. It flies on its owner's click, and is hurt by whatever it hits.

use super::{
    super::{defense::DefenseKind, exchange::Fate, prelude::*},
    act::{Act, OpenAct},
    attack::{AttackStep, Flight},
    defense::DefenseStep,
};

/// The name of the slot of its flight.
const FLIES: &str = "flies";

stored! {
    pub(in crate::referee) struct Hurled {
        pub(in crate::referee) token: TokenRef,
        /// Whether a wall stops it, short of its target or after a miss.
        pub(in crate::referee) hits_wall: bool,
    }
}

impl Referee<'_> {
    /// The Dodge that sends an attack's missile on past its target.
    pub(super) fn dodge_of(&self, card: &Posted) -> Option<Rc<Posted>> {
        let target = self.actor_of(card.step.attack()?.targets.first()?);
        let is_dodge = |defense: &DefenseStep| defense.kind == DefenseKind::Dodge && defense.avoided;
        self.defense_by(&card.id, &target)
            .filter(|own| own.step.defense().is_some_and(is_dodge))
    }

    /// Whether a hurled creature hits its target, that one's shield or weapon, or a wall.
    pub(in crate::referee) fn has_impact(&self, card: &Posted, attack: &AttackStep, hurled: &Hurled) -> bool {
        let flight = || self.card_in(&Slot::new(&card.id, FLIES), &self.actor_of(&hurled.token));
        hurled.hits_wall
            || (attack.hits() > 0 && !attack.at_spot && self.dodge_of(card).is_none())
            || flight().is_some_and(|card| card.step.act().is_some_and(|act| act.hits_wall))
    }

    /// A free cell beside the point of impact, on the thrower's side if it can be.
    fn cell_beside(&self, creature: &Fighter, flight: &Flight) -> Ruling<Point> {
        let (grid, others) = (
            self.board(&flight.scene)?.grid,
            self.tokens_near(flight, flight.at, 1.0)?,
        );
        let is_free = |cell: &Point| {
            let mut cells = others
                .iter()
                .filter(|own| own.token.uuid != creature.uuid())
                .flat_map(|own| &own.footprint.cells);
            cells.all(|other| (*other - *cell).length() > grid.size / 2.0)
        };
        let cells = self.steps_around(creature, flight.at)?.into_iter().filter(is_free);
        let from_thrower = |cell: &Point| (*cell - flight.from).length();
        Ok(cells
            .min_by(|one, other| from_thrower(one).total_cmp(&from_thrower(other)))
            .unwrap_or(flight.at))
    }

    /// The flight of an attack's creature, once its target has answered, for whoever owns the creature.
    pub(super) fn flight_act(&self, card: &Posted) -> Ruling<Option<OpenAct>> {
        let attack = card.step.attack();
        let Some((attack, (hurled, flight))) =
            attack.and_then(|own| Some((own, own.hurled.as_ref().zip(own.flight.as_ref())?)))
        else {
            return Ok(None);
        };
        let target = attack.targets.first().map(|target| self.standing(&card.id, target));
        let is_decided = !target
            .as_ref()
            .is_some_and(|own| matches!(own.fate, Fate::Waiting | Fate::Secret));
        let by = self
            .own_token(&hurled.token)
            .filter(|by| by.scene() == Some(&flight.scene));
        let Some(by) = by.filter(|by| is_decided && !self.is_taken(&Slot::new(&card.id, FLIES), &by.actor)) else {
            return Ok(None);
        };
        let (to, hits_wall) = match self.dodge_of(card).and_then(|dodge| dodge.step.defense()?.rolled) {
            Some(dodge) => self
                .come_down(flight, None, Some(dodge))
                .map(|landing| (landing.at, landing.is_stopped))?,
            None if attack.hits() > 0 && !attack.at_spot => (self.cell_beside(&by, flight)?, false),
            None => (flight.at, hurled.hits_wall),
        };
        let to = self.cell_centre(&flight.scene, to)?;
        let change = Change {
            statuses: self.host().ids_of(&[Status::Prone]),
            ..self.move_to(&by, to)?
        };
        let phrase = if hits_wall {
            Phrase::key("hurl.hitsWall")
        } else {
            Phrase::key("hurl.lands")
        };
        let act = Act {
            hits_wall,
            ..Act::new(phrase, "fa-person-falling")
        };
        let act = OpenAct::new(&by, FLIES, say!("hurl.fly", name = by.name()), act, change);
        Ok(Some(OpenAct {
            is_primary: true,
            ..act.resting_on(target.map(|own| own.grounds()).unwrap_or_default())
        }))
    }
}
