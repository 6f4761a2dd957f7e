//! Whom a damage roll may injure, how each of its figures stands with them, and the GM's one click for an NPC.

use super::{
    super::{
        defense::DefenseChoices,
        exchange::{Fate, Standing},
        prelude::*,
        take::Need,
        undo::StepRef,
        view::Showing,
    },
    blast::Exposure,
    damage::{DamageStep, ExtraDamage},
    injury::{self, InjuryChoice, Preview, Strike, without_secret_st},
    owed_roll,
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
    has_stopped_follow_up: bool,
    /// Whether a hit was undone, which takes the victim out of Resolve all.
    pub(super) was_undone: bool,
    /// Whether a hit may have cost HP while wounds or the whole module were off.
    may_be_settled: bool,
    /// Whether a hit was applied to someone else instead.
    went_elsewhere: bool,
}

impl Victim {
    fn is_waiting(&self) -> bool {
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

    fn request(&self, hit: &OpenHit) -> StepRequest {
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

    fn predates_wounds(&self, card: &Posted) -> bool {
        let wounds = &self.rules().wounds;
        let was_off_in_release = || wounds.switches > 0 || wounds.since.is_some_and(|since| card.timestamp <= since);
        wounds.enabled
            && card
                .seen
                .map_or_else(was_off_in_release, |seen| seen.switches < wounds.switches)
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
        // A release kept a blast's victims on its landing.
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
        // A release kept no list of the hits that it had compacted.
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

    fn apply_buttons(&self, victim: &Victim, damage: &DamageStep) -> Vec<Button> {
        let can_resolve = self.can_resolve(victim);
        let resolve = Button::new(say!("wound.resolve"), ButtonAction::Batch(vec![victim.resolution()]))
            .hinting(say!("wound.resolveHint"));
        let label = if self.damage_is_wound(damage) {
            say!("wound.apply")
        } else {
            say!("wound.applyTo", name = victim.fighter.name())
        };
        let apply = Button::new(
            label,
            ButtonAction::Take(victim.hits.iter().map(|hit| victim.request(hit)).collect()),
        );
        let apply = Button {
            is_for_gm: self.is_for_gm_alone(damage),
            ..apply.primary_if(!can_resolve && !victim.may_be_settled && !victim.is_waiting())
        };
        can_resolve
            .then(|| resolve.primary())
            .into_iter()
            .chain([apply])
            .collect()
    }

    pub(super) fn offer_for(&self, victim: &Victim, damage: &DamageStep) -> Offer {
        let Victim {
            fighter,
            damage: card,
            hits,
            ..
        } = victim;
        let stopped = victim.has_stopped_follow_up.then(|| say!("wound.followUpStopped"));
        if victim
            .standing
            .as_ref()
            .is_some_and(|standing| standing.fate == Fate::Avoided)
        {
            return Offer::saying(say!("defense.avoided", name = fighter.name()), Timing::Spent);
        }
        if hits.is_empty() {
            let applied = if victim.went_elsewhere {
                say!("wound.elsewhere")
            } else {
                say!("wound.applied")
            };
            let timing = if stopped.is_some() { Timing::Now } else { Timing::Spent };
            return Offer {
                lines: [applied.with("name", fighter.name())]
                    .into_iter()
                    .chain(stopped)
                    .collect(),
                timing,
                ..Offer::default()
            };
        }
        let may_apply = !self.is_left_to_gm(damage);
        let form = Window::Adjust {
            token: Some(fighter.reference.clone()),
            damage: card.id.clone(),
        };
        let adjust = may_apply.then(|| Button::new(say!("wound.adjust"), ButtonAction::Open(form)).minor());
        let question = hits.iter().find_map(|hit| self.armor_question(fighter, &hit.strike));
        if let Some(question @ Window::Armor { dr, .. }) = question.as_ref().filter(|_| may_apply) {
            let ask = Button::new(say!("armor.ask"), ButtonAction::Open(question.clone())).primary();
            return Offer {
                lines: vec![say!("armor.inDoubt", name = fighter.name(), dr = dr)],
                buttons: [ask].into_iter().chain(adjust).collect(),
                ..Offer::default()
            };
        }
        let previews: Vec<Preview> = match hits
            .iter()
            .map(|hit| self.preview(fighter, &hit.strike, None))
            .collect()
        {
            Ok(previews) => previews,
            Err(halt) => {
                let lines = vec![Text::joined([fighter.name(), halt.explained()], ": ")];
                return Offer {
                    lines,
                    buttons: adjust.into_iter().collect(),
                    ..Offer::default()
                };
            }
        };
        let previewed = hits.iter().zip(&previews).map(|(hit, preview)| {
            let text = preview.text(fighter, &hit.strike);
            hit.link.map_or_else(
                || text.clone(),
                |link| Text::of("link", link).with("damage", text.clone()),
            )
        });
        let notes = [
            stopped,
            previews
                .iter()
                .rev()
                .max_by_key(|preview| preview.left_to_gm.len())
                .and_then(|own| Text::left_to_gm(&own.left_to_gm)),
            self.predates_wounds(card).then(|| say!("wound.predates")),
            (!may_apply).then(|| say!("loss.waitsForGm")),
        ];
        let steps = previews
            .iter()
            .flat_map(|preview| without_secret_st(self, preview.steps(), Some(&card.by)));
        Offer {
            lines: previewed.chain(notes.into_iter().flatten()).collect(),
            working: ShownLine::plain(steps),
            buttons: if may_apply {
                self.apply_buttons(victim, damage).into_iter().chain(adjust).collect()
            } else {
                Vec::new()
            },
            ..Offer::default()
        }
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

    /// An injury whose card was deleted, or that never had one, is undone from its damage card.
    pub(super) fn cardless_injuries(&self, card: &Posted, damage: &DamageStep) -> Vec<Offer> {
        let mut offers = Vec::new();
        for fighter in damage
            .victims()
            .into_iter()
            .filter_map(|target| self.fighter(target))
            .filter(|fighter| fighter.is_owned)
        {
            let ledger = self.ledger(&fighter);
            let is_injury = |entry: &&Entry| {
                ledger.is_own(entry) && (entry.links.answers(&card.id) || entry.links.cause() == Some(&card.id))
            };
            let cardless = ledger
                .entries
                .iter()
                .filter(is_injury)
                .filter(|entry| ledger.can_undo(entry) && self.card(entry.id()).is_none());
            offers.extend(cardless.filter(|entry| !entry.is_empty()).map(|entry| {
                let undo = self.undo_button(vec![StepRef {
                    actor: fighter.actor.clone(),
                    id: entry.id().to_owned(),
                }]);
                Offer {
                    lines: entry.described(),
                    buttons: vec![undo],
                    ..Offer::default()
                }
            }));
        }
        offers
    }
}

/// What a damage card offers to the owners of its victims.
pub(super) fn offers(Showing { referee, card, .. }: &Showing<'_>, damage: &DamageStep) -> Vec<Offer> {
    let mut offers: Vec<Offer> = referee
        .own_victims(card, |_| true)
        .iter()
        .map(|victim| referee.offer_for(victim, damage))
        .collect();
    let is_wound = referee.damage_is_wound(damage);
    // Damage that was rolled at nobody may be anyone's.
    if offers.is_empty()
        && damage.targets.is_empty()
        && (is_wound || card.parent.is_some())
        && !referee.is_left_to_gm(damage)
    {
        let label = if is_wound {
            say!("wound.applySelected")
        } else {
            say!("wound.damageSelected")
        };
        offers.extend(Offer::of(vec![Button::new(
            label,
            ButtonAction::Open(Window::Adjust {
                token: None,
                damage: card.id.clone(),
            }),
        )]));
    }
    if referee.is_gm() && referee.is_newest("damage", &card.id) {
        offers.extend(referee.resolve_all_offer());
    }
    offers.extend(referee.cardless_injuries(card, damage));
    offers
}

/// Asks for each step that is left, until there is none. They are the very steps that the buttons take.
pub(super) fn resolve(taking: &Taking<'_>, damage: &str) -> Taken {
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
