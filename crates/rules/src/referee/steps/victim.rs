//! Whom a damage roll may injure, and how each of its figures stands with them.

use super::{
    super::{
        exchange::{Fate, Standing},
        prelude::*,
    },
    blast::Exposure,
    damage::{DamageStep, ExtraDamage},
    injury::{self, InjuryChoice, Strike},
};

/// A figure of a damage roll that has yet to be applied.
#[derive(Clone)]
pub(in crate::referee) struct OpenHit {
    pub(in crate::referee) figure: u32,
    pub(in crate::referee) strike: Strike,
    pub(super) link: Option<dice::Link>,
}

pub(in crate::referee) struct Victim {
    pub(in crate::referee) fighter: Rc<Fighter>,
    pub(in crate::referee) damage: Rc<Posted>,
    pub(super) standing: Option<Standing>,
    /// How it meets a blast that has caught it.
    pub(super) exposure: Option<Exposure>,
    pub(in crate::referee) hits: Vec<OpenHit>,
    /// Whether a follow-up does nothing, because its hit does not get through.
    pub(super) has_stopped_follow_up: bool,
    /// Whether a hit was undone, which takes the victim out of Resolve all.
    pub(super) was_undone: bool,
    /// Whether a hit may have cost HP while wounds or the whole module were off.
    pub(super) may_be_settled: bool,
    /// Whether a hit was applied to someone else instead.
    pub(super) went_elsewhere: bool,
}

impl Victim {
    pub(super) fn is_waiting(&self) -> bool {
        self.standing
            .as_ref()
            .is_some_and(|standing| standing.fate == Fate::Waiting)
    }

    /// What its injuries rest on: the defenses that let the hit land, or its dive.
    pub(super) fn grounds(&self) -> Vec<Ground> {
        let dive = self
            .exposure
            .as_ref()
            .and_then(|own| Some(Ground::Step(own.dive.as_ref()?.id.clone())));
        self.standing.iter().flat_map(Standing::grounds).chain(dive).collect()
    }

    pub(super) fn request(&self, hit: &OpenHit) -> StepRequest {
        let choice = InjuryChoice {
            damage: self.damage.id.clone(),
            figure: Some(hit.figure),
            ..InjuryChoice::default()
        };
        StepRequest::new(&self.fighter, Choice::Injure(Box::new(choice)))
    }

    pub(in crate::referee) fn resolution(&self) -> StepRequest {
        StepRequest::new(&self.fighter, Choice::Resolve(self.damage.id.clone()))
    }
}

impl Referee<'_> {
    /// False if a damage roll has been avoided or undone.
    pub(in crate::referee) fn lands_on(&self, damage: &str, victim: &Fighter) -> bool {
        self.card(damage).is_none_or(|card| {
            let is_avoided = |attack| self.standing(attack, &victim.reference).fate == Fate::Avoided;
            let is_blast = card.step.damage().is_some_and(|damage| damage.blast.is_some());
            self.counts(&card) && (is_blast || !self.attack_behind(&card).is_some_and(is_avoided))
        })
    }

    pub(super) fn damage_is_wound(&self, damage: &DamageStep) -> bool {
        self.is_wound(damage.logarithmic.is_some(), damage.kind)
    }

    pub(super) fn predates_wounds(&self, card: &Posted) -> bool {
        let wounds = &self.rules().wounds;
        let was_off_in_old_format = || wounds.switches > 0 || wounds.since.is_some_and(|since| card.timestamp <= since);
        wounds.enabled
            && card
                .seen
                .map_or_else(was_off_in_old_format, |seen| seen.switches < wounds.switches)
    }

    /// The figures that were applied to another in a victim's place.
    fn figures_moved_from(&self, card: &Posted, victim: &Fighter) -> Vec<u32> {
        let moved = |reply: Rc<Posted>| {
            let injury = reply.step.injury()?;
            let is_moved =
                injury.strike.as_ref()?.instead_of.as_deref() == Some(victim.uuid()) && reply.by.uuid != victim.uuid();
            injury
                .figure
                .filter(|_| is_moved && self.counts(&reply) && self.speaks_for(&reply, victim))
        };
        self.replies(&card.id).into_iter().filter_map(moved).collect()
    }

    /// The hit of one figure, where the exchange has it land.
    fn strike_on(
        &self,
        victim: &Victim,
        damage: &DamageStep,
        points: Option<i32>,
        extra: Option<&ExtraDamage>,
    ) -> Strike {
        let mut strike = Strike::of(damage, points, extra);
        let (attack, standing) = (self.parent_of(&victim.damage), victim.standing.as_ref());
        // The defender may have named another location since the damage was rolled.
        let named = standing.and_then(|standing| standing.defense.as_ref()?.step.defense()?.location.clone());
        strike.location = named
            .or(strike.location)
            .or_else(|| Some(standing?.location.name()?.to_owned()));
        let attack = attack.filter(|card| card.step.attack().is_some());
        strike.from_front = self.bearing_of(&victim.fighter, attack.as_deref()) != map::Bearing::Rear;
        let roll_with_blow = standing.and_then(|standing| standing.roll_with_blow.as_ref()?.step.defense());
        strike.half_damage |= roll_with_blow.is_some_and(|defense| defense.softened);
        // Version 0.1.0 kept a blast's victims on its landing.
        let landing = attack
            .filter(|_| damage.explosive && damage.blast.is_none())
            .and_then(|attack| self.landing_of(&attack.id));
        let caught = landing
            .iter()
            .filter_map(|card| card.step.landing())
            .flat_map(|landing| &landing.caught);
        strike.blast_yards = caught
            .filter(|own| *self.actor_of(&own.token) == *victim.fighter.actor)
            .map(|own| own.whole_yards)
            .next();
        strike
    }

    /// Whether the hit that carries a follow-up gets through. That hit may have been adjusted as it was applied.
    fn carries_through(&self, victim: &Victim, damage: &DamageStep, carrier: u32) -> bool {
        let applied = self.card_in(&injury::slot(&victim.damage.id, carrier), &victim.fighter.actor);
        let as_rolled = || {
            damage
                .figures()
                .nth(carrier as usize)
                .map(|(points, ..)| self.strike_on(victim, damage, points, None))
        };
        let strike = applied
            .and_then(|card| card.step.injury()?.strike.clone())
            .or_else(as_rolled);
        strike.is_some_and(|strike| {
            self.as_wound(&victim.fighter, &strike)
                .is_ok_and(|wound| wound.penetrated)
        })
    }

    pub(in crate::referee) fn victim_of(&self, card: &Rc<Posted>, fighter: &Rc<Fighter>) -> Ruling<Victim> {
        let damage = card.step.damage().ok_or_else(|| refuse!("stepTaken"))?;
        let moved = if damage.blast.is_some() {
            Vec::new()
        } else {
            self.figures_moved_from(card, fighter)
        };
        let exposure = self.exposure(card, damage, fighter)?;
        let is_aimed_at = damage.blast.is_none() || exposure.as_ref().is_some_and(|own| own.is_struck);
        let mut victim = Victim {
            fighter: fighter.clone(),
            damage: card.clone(),
            standing: self
                .attack_behind(card)
                .filter(|_| is_aimed_at)
                .map(|attack| self.standing(attack, &fighter.reference)),
            exposure,
            hits: Vec::new(),
            has_stopped_follow_up: false,
            was_undone: false,
            may_be_settled: self.predates_wounds(card) || (card.seen.is_none() && card.parent.is_none()),
            went_elsewhere: !moved.is_empty(),
        };
        let ledger = self.ledger(fighter);
        // Version 0.1.0 kept no list of the hits that it had compacted.
        let is_past = card.seen.is_none() && ledger.is_settled(card.timestamp);
        let mut was_undone = false;
        let mut is_open = |figure| {
            let slot = injury::slot(&card.id, figure);
            let tries = self.tries_at(&slot, Some(&card.id), &fighter.actor);
            let is_applied = ledger.has_settled_slot(&slot) || tries.iter().any(|node| self.verdict_on(node).is_none());
            was_undone |= !is_applied && !tries.is_empty();
            !is_applied && !is_past && !moved.contains(&figure)
        };
        for ((points, extra, carrier), figure) in damage.figures().zip(0..) {
            let lands = victim
                .standing
                .as_ref()
                .is_none_or(|standing| damage.hit_of(figure) < standing.hits);
            if !is_open(figure) || !lands {
                continue;
            }
            let strike = self.strike_on(&victim, damage, points, extra);
            let reaching = match &victim.exposure {
                Some(exposure) => exposure.reaching(strike, damage, extra),
                None => Some(strike),
            };
            let Some(mut strike) = reaching else { continue };
            let link = extra.map(|extra| extra.link);
            strike.carrier_penetrated =
                (link == Some(dice::Link::FollowUp)).then(|| self.carries_through(&victim, damage, carrier));
            if strike.carrier_penetrated == Some(false)
                && self.as_wound(fighter, &strike).is_ok_and(|wound| wound.stopped)
            {
                victim.has_stopped_follow_up = true;
            } else {
                victim.hits.push(OpenHit { figure, strike, link });
            }
        }
        let fragments = victim.exposure.iter().flat_map(|own| &own.fragments);
        victim.hits.extend(fragments.filter(|hit| is_open(hit.figure)).cloned());
        Ok(Victim { was_undone, ..victim })
    }

    /// A blast has many hits that do nothing, and those need no step.
    pub(super) fn without_harmless(&self, mut victim: Victim) -> Victim {
        let is_harmless = |hit: &OpenHit| {
            self.armor_question(&victim.fighter, &hit.strike).is_none()
                && self
                    .preview(&victim.fighter, &hit.strike, None)
                    .is_ok_and(|preview| preview.is_harmless())
        };
        let is_blast = victim.exposure.is_some();
        victim.hits.retain(|hit| !is_blast || !is_harmless(hit));
        victim
    }

    /// A damage roll's targets and those caught in its blast, as far as this user owns them and `is_wanted` says.
    pub(super) fn own_victims(&self, card: &Rc<Posted>, is_wanted: impl Fn(&Fighter) -> bool) -> Vec<Victim> {
        let Some(damage) = card.step.damage() else {
            return Vec::new();
        };
        // Only what is aimed at nobody has a landing.
        let attack = card
            .parent
            .as_ref()
            .filter(|_| damage.targets.is_empty() && damage.blast.is_none());
        let landing = attack.and_then(|attack| self.landing_of(attack));
        let caught = landing
            .iter()
            .filter_map(|card| card.step.landing())
            .flat_map(|landing| &landing.caught);
        let tokens = damage.victims().into_iter().chain(caught.map(|caught| &caught.token));
        let own = tokens
            .filter_map(|token| self.own_token(token))
            .filter(|fighter| fighter.has_sheet && is_wanted(fighter));
        own.filter(|_| self.counts(card))
            .filter_map(|fighter| Some(self.without_harmless(self.victim_of(card, &fighter).ok()?)))
            .collect()
    }

    /// Whether it is an NPC with a hit that has cost it nothing yet.
    pub(super) fn can_resolve(&self, victim: &Victim) -> bool {
        self.is_gm() && !victim.fighter.has_player && !victim.hits.is_empty() && !victim.may_be_settled
    }

    /// Whether the game system's setting keeps this user from applying it.
    pub(super) fn is_left_to_gm(&self, damage: &DamageStep) -> bool {
        !self.is_gm() && self.is_for_gm_alone(damage)
    }

    pub(super) fn is_for_gm_alone(&self, damage: &DamageStep) -> bool {
        !self.damage_is_wound(damage) && self.host().damage.is_for_gm_alone
    }
}
