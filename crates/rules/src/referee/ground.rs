//! Things on the ground. Each is a fact in the ledger of whoever let go of it, and belongs to whoever takes it.
//!
//! The taker writes a step of its own, which adds the thing to its sheet. The giver's writer then puts on record whose
//! step came first, and any other lapses.

use super::{
    change::{Lying, Took},
    ledger::Taker,
    prelude::*,
    steps::{attack::Flight, blast::Unburst, catch::CATCH, landing::LandingStep, pick_up::PICK_UP},
    undo::StepRef,
    verdict::Node,
};

/// Something that lies on a scene.
pub(super) struct Thing {
    pub(super) giver: Rc<Fighter>,
    /// The id of the step that let go of it.
    pub(super) id: String,
    pub(super) lying: Lying,
    pub(super) at: Point,
}

given! {
    pub(super) struct GroundQuery {
        pub(super) scene: String,
        /// The tokens whose reach matters.
        pub(super) near: Vec<TokenRef>,
        /// The ids of the recent attacks that have a fuse.
        #[serde(default)]
        pub(super) lit: Vec<String>,
    }
}

shown! {
    pub(super) struct ThingView {
        /// That of the step that let go of it.
        id: String,
        flight: Flight,
        at: Point,
        /// There is none unless it is live, or can be picked up.
        label: Option<Text>,
        /// Whether one of the tokens could pick it up from where it stands.
        is_in_reach: bool,
        /// What it would catch if it burst now, while its fuse burns.
        danger: Option<LandingStep>,
    }
}

impl Ledger {
    /// For each name, the last step in force that took a whole weapon of that name.
    pub(super) fn found_weapons(&self) -> Vec<(&Entry, &Took)> {
        let mut found: Vec<(&Entry, &Took)> = Vec::new();
        for entry in self.in_force().rev() {
            let took = entry.took().filter(|took| took.weapon.is_some() && took.fuse.is_none());
            let new = took.filter(|took| !found.iter().any(|(_, known)| known.name == took.name));
            found.extend(new.map(|took| (entry, took)));
        }
        found
    }
}

impl Referee<'_> {
    pub(super) fn can_reach(&self, fighter: &Fighter, flight: &Flight, at: Point) -> Ruling<bool> {
        let (own, floor) = (self.placement(fighter)?, flight.floor.as_ref());
        let level = floor.map_or(&flight.level, |floor| &floor.level);
        let elevation = floor.map_or(own.footprint.elevation, |floor| floor.elevation);
        let spot = map::Footprint {
            elevation,
            ..map::Footprint::at(at)
        };
        let is_on_floor = fighter.scene() == Some(&flight.scene) && (level.is_none() || *level == own.level);
        Ok(is_on_floor
            && self.measure_from(fighter, Some(spot), None)?.is_beside
            && !self.is_walled_off(flight, own.centre, at))
    }

    fn place_of(&self, entry: &Entry, lying: &Lying) -> Ruling<Point> {
        entry
            .lies_at
            .map_or_else(|| self.resting_place(entry.id(), &lying.flight), Ok)
    }

    /// A step that has been compacted still stands, unless it had been undone.
    fn stands(&self, step: &StepRef) -> bool {
        let ledger = self.ledger_of(&step.actor);
        ledger
            .entry(&step.id)
            .map_or_else(|| !ledger.has_settled_undo(&step.id), |entry| entry.counts)
    }

    /// Anyone can write a card, so a player's counts only if her token is at hand, or is the one that was tossed to.
    fn could_take(&self, card: &Posted, entry: &Entry, lying: &Lying) -> bool {
        let is_meant = lying.is_tossed && lying.target.as_ref().is_some_and(|own| self.is_same(own, &card.by));
        let is_at_hand = || {
            let (fighter, at) = (self.on_map(&card.by)?, self.place_of(entry, lying).ok()?);
            // A Dodge that came at the same moment may have sent the thing on from where it was picked up.
            let reaches = |place| self.can_reach(&fighter, &lying.flight, place).unwrap_or(false);
            Some(reaches(at) || reaches(lying.flight.at))
        };
        card.player.is_none() || is_meant || is_at_hand() == Some(true)
    }

    /// The step that has taken what an entry let go of: the one on record, or else the first that could have.
    pub(super) fn taker_of(&self, giver: &Fighter, entry: &Entry) -> Option<Taker> {
        if let Some(taker) = entry.taker.as_ref().filter(|taker| self.stands(&taker.step)) {
            return Some(taker.clone());
        }
        let lying = entry.lying().filter(|_| !entry.is_collected && !entry.is_cleared)?;
        let step = self
            .replies_in(entry.id(), &[CATCH, PICK_UP], None)
            .iter()
            .find_map(|card| {
                let actor = self.actor_of(&card.by);
                let has_it = self
                    .ledger_of(&actor)
                    .entry(&card.id)
                    .is_some_and(|own| own.counts && own.took().is_some());
                (has_it && self.could_take(card, entry, lying)).then(|| StepRef {
                    actor: actor.to_string(),
                    id: card.id.clone(),
                })
            })?;
        let has_one = || {
            self.character(giver)
                .is_ok_and(|own| own.count_of(&lying.name).is_some_and(|count| count > 0.0))
        };
        let is_uncounted = entry.used.is_none() && !entry.is_spent() && !entry.is_left_behind();
        let is_charged = is_uncounted && step.actor != giver.actor && has_one();
        Some(Taker { step, is_charged })
    }

    /// Whether a step took something that its giver's record has elsewhere, or never let go of.
    pub(super) fn is_too_late_to_take(&self, node: &Node) -> bool {
        let card = [CATCH, PICK_UP]
            .iter()
            .any(|name| node.links.fills(name))
            .then(|| self.card(&node.links.id));
        let Some(from) = card
            .flatten()
            .and_then(|card| Some(card.change.as_ref()?.took()?.from.clone()))
        else {
            return false;
        };
        self.ledger_of(&from.actor)
            .entry(&from.id)
            .is_some_and(|entry| match &entry.taker {
                // The step that let go of it may have no card, and then only this ledger knows that it is undone.
                _ if !entry.counts => true,
                Some(taker) if self.stands(&taker.step) => taker.step.id != node.links.id,
                _ => entry.is_collected,
            })
    }

    /// The steps whose missiles are still to be picked up or to burst, which a ledger must keep.
    pub(super) fn open_throws<'a>(&self, fighter: &Fighter, ledger: &'a Ledger) -> Vec<&'a Entry> {
        let live = ledger
            .left_lying()
            .filter(|(entry, lying)| self.is_live(entry.id(), lying));
        let whole = ledger
            .unrecovered()
            .chain(
                ledger
                    .left_lying()
                    .map(|(entry, _)| entry)
                    .filter(|entry| entry.is_left_behind()),
            )
            .filter(|entry| self.taker_of(fighter, entry).is_none());
        whole.chain(live.map(|(entry, _)| entry)).collect()
    }

    /// Whether showing it would give away a hidden token or a secret roll. A live grenade is plain to see.
    fn is_secret_thing(&self, giver: &Fighter, id: &str, lying: &Lying) -> bool {
        let is_known = !lying.is_secret || self.is_gm() || self.card(id).is_some_and(|card| card.is_visible);
        let is_of_hidden = self.is_hidden(&giver.reference) && lying.fuse.is_none() && lying.left_behind.is_none();
        !is_known || is_of_hidden || lying.target.as_ref().is_some_and(|target| self.is_hidden(target))
    }

    /// Anyone can copy another's entry into her own ledger, and a deleted token can be put back.
    fn is_keeper_of(&self, giver: &Fighter, entry: &Entry) -> bool {
        self.card(entry.id()).is_none_or(|card| match self.fighter(&card.by) {
            Some(thrower) => thrower.actor == giver.actor,
            None => entry.is_left_behind(),
        })
    }

    /// What one actor has left lying, as far as this user may know.
    pub(super) fn things_of(
        &self,
        giver: &Rc<Fighter>,
        is_wanted: impl Fn(&Entry, &Lying) -> bool,
    ) -> Ruling<Vec<Thing>> {
        let ledger = self.ledger(giver);
        let is_there = |(entry, lying): &(&Entry, &Lying)| {
            is_wanted(entry, lying)
                && self.is_keeper_of(giver, entry)
                && (!entry.is_spent() || self.is_live(entry.id(), lying))
                && !self.is_secret_thing(giver, entry.id(), lying)
                && self.taker_of(giver, entry).is_none()
        };
        let thing = |(entry, lying): (&Entry, &Lying)| {
            Ok(Thing {
                giver: giver.clone(),
                id: entry.id().to_owned(),
                lying: lying.clone(),
                at: self.place_of(entry, lying)?,
            })
        };
        ledger.left_lying().filter(is_there).map(thing).collect()
    }

    pub(super) fn things_on(&self, scene: &str) -> Ruling<Vec<Thing>> {
        let mut things = Vec::new();
        for giver in self
            .table
            .throwers(scene)?
            .unwrap_or_default()
            .iter()
            .filter_map(|actor| self.actor(actor))
        {
            things.extend(self.things_of(&giver, |_, lying| lying.flight.scene == scene)?);
        }
        // A deleted token that has been put back has its own record of each thing again.
        let (left_behind, mut things): (Vec<Thing>, Vec<Thing>) =
            things.into_iter().partition(|thing| thing.lying.left_behind.is_some());
        for thing in left_behind {
            if things.iter().all(|other| other.id != thing.id) {
                things.push(thing);
            }
        }
        Ok(things)
    }

    /// How many of its missiles an actor can have back without fetching them. In a fight only the GM may give them.
    #[allow(clippy::unnecessary_wraps, reason = "every call answers with a ruling")]
    pub(super) fn count_recoverable(&self, actor: &str) -> Ruling<usize> {
        let must_fetch = !self.is_gm() && self.actor(actor).is_some_and(|own| own.seat().is_some());
        let ledger = self.ledger_of(actor);
        Ok(ledger
            .unrecovered()
            .filter(|entry| entry.taker.is_none() && !must_fetch)
            .count())
    }

    /// Whether a fighter can pick something up. It is too late for that once a fuse has burnt down.
    pub(super) fn can_pick_up(&self, fighter: &Fighter, thing: &Thing) -> Ruling<bool> {
        let is_bursting = thing
            .lying
            .fuse
            .as_ref()
            .is_some_and(|fuse| self.seconds_left(fuse) <= 0);
        let is_able = fighter.has_sheet && !self.is_out(fighter);
        let is_in_air = thing.lying.is_tossed && self.awaits_catch(&thing.id);
        Ok(is_able && !is_bursting && !is_in_air && self.can_reach(fighter, &thing.lying.flight, thing.at)?)
    }

    /// A live grenade that is in someone's hand, or whose thrower is gone with its ledger.
    fn live_elsewhere(&self, id: &str) -> Option<ThingView> {
        let card = self.card(id).filter(|card| card.is_visible && self.counts(card))?;
        let (attack, holder) = (card.step.attack()?, self.holder_of_live(&card));
        let is_live = matches!(self.unburst(&card).ok()??, Unburst::Ticking(_) | Unburst::Due(_));
        let (flight, at) = match &holder {
            _ if !is_live => return None,
            Some(holder) => self.on_token(&holder.by).filter(|_| self.is_in_sight(&holder.by))?,
            None => {
                let flight = attack.flight.clone().filter(|_| self.fighter(&card.by).is_none())?;
                (flight.clone(), self.resting_place(id, &flight).ok()?)
            }
        };
        Some(ThingView {
            id: id.to_owned(),
            label: Some(self.countdown(attack.fuse.as_ref()?)),
            is_in_reach: false,
            danger: self.landing_at(&flight, at, attack.riders.burst_yards()).ok(),
            flight,
            at,
        })
    }

    pub(super) fn show_ground(&self, query: &GroundQuery) -> Ruling<Vec<ThingView>> {
        let near: Vec<Rc<Fighter>> = query.near.iter().filter_map(|token| self.own_token(token)).collect();
        let view = |thing: Thing| {
            let is_in_reach = near
                .iter()
                .any(|fighter| self.can_pick_up(fighter, &thing).unwrap_or(false));
            let Thing { id, lying, at, .. } = thing;
            let reach = lying
                .fuse
                .as_ref()
                .and_then(|_| self.card(&id)?.step.attack()?.riders.burst_yards());
            let countdown = lying.fuse.as_ref().map(|fuse| self.countdown(fuse));
            Ok(ThingView {
                label: countdown.or_else(|| is_in_reach.then(|| say!("ground.label", name = &lying.name))),
                danger: reach
                    .map(|yards| self.landing_at(&lying.flight, at, Some(yards)))
                    .transpose()?,
                flight: lying.flight,
                id,
                at,
                is_in_reach,
            })
        };
        let mut views: Vec<ThingView> = self
            .things_on(&query.scene)?
            .into_iter()
            .map(view)
            .collect::<Ruling<_>>()?;
        for id in &query.lit {
            let live = views
                .iter()
                .all(|view| view.id != *id)
                .then(|| self.live_elsewhere(id))
                .flatten();
            views.extend(live.filter(|view| view.flight.scene == query.scene));
        }
        Ok(views)
    }
}
