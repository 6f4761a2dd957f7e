//! An explosion's fragments: an attack of its own on each who is near, offered on the damage card.

use super::{
    super::{prelude::*, view::Showing},
    attack::{Aim, AttackStep},
    damage::{DamageDice, DamageStep},
};

pub(super) const FRAGMENTS: &str = "fragments";

stored! {
    pub(in crate::referee) struct FragmentsChoice {
        damage: String,
        target: TokenRef,
    }
}

fn slot(damage: &str, target: &TokenRef) -> Slot {
    Slot::new(damage, FRAGMENTS).about(Some(target))
}

impl Referee<'_> {
    /// The roll against each who is within reach of the fragments, and has not been rolled for.
    fn fragment_rolls(&self, card: &Posted, damage: &DamageStep) -> Ruling<Vec<(TokenRef, throwing::FragmentAttack)>> {
        let landing = card.parent.as_ref().and_then(|attack| self.landing_of(attack));
        let near: Vec<(TokenRef, f64)> = match landing
            .as_ref()
            .and_then(|card| card.step.landing()?.among_fragments.as_ref())
        {
            Some(caught) => caught
                .iter()
                .map(|caught| (caught.token.clone(), caught.yards))
                .collect(),
            None => damage.targets.iter().map(|target| (target.clone(), 0.0)).collect(),
        };
        let mut rolls = Vec::new();
        for (target, yards) in near
            .into_iter()
            .filter(|(target, _)| !self.is_taken(&slot(&card.id, target), ""))
        {
            let Some(fighter) = self.on_map(&target) else { continue };
            let size = self.character(&fighter).map_or(0, |character| character.sheet.size);
            let query = throwing::FragmentQuery {
                yards,
                size,
                posture: fighter.posture,
                table: self.host().range_table,
            };
            rolls.push((target, throwing::fragment_attack(&query)?));
        }
        Ok(rolls)
    }
}

pub(super) fn offer(Showing { referee, card, .. }: &Showing<'_>, damage: &DamageStep) -> Ruling<Option<Offer>> {
    let Some(attack) = referee.parent_of(card) else {
        return Ok(None);
    };
    let fragments = attack.step.attack().and_then(|attack| attack.riders.fragments.as_ref());
    let Some((fragments, by)) = fragments.zip(referee.own_token(&attack.by)) else {
        return Ok(None);
    };
    let seen = referee
        .fragment_rolls(card, damage)?
        .into_iter()
        .filter(|(target, _)| referee.is_in_sight(target));
    let buttons = seen.map(|(target, roll)| {
        let label = say!(
            "fragments.button",
            name = referee.name_of(&target),
            chance = Text::percent(roll.chance)
        );
        Button::taking(
            label,
            &by,
            Choice::Fragments(FragmentsChoice {
                damage: card.id.clone(),
                target,
            }),
        )
    });
    Ok(Offer::of(buttons.collect()).map(|offer| Offer {
        lines: vec![fragments.described()],
        ..offer
    }))
}

/// Fragments owe nothing to the thrower, so their roll takes none of the game system's modifiers.
pub(super) fn take(taking: &Taking<'_>, choice: &FragmentsChoice) -> Taken {
    let referee = taking.referee;
    let card = taking.cause(&choice.damage)?;
    let claim = taking.claim_reply(slot(&card.id, &choice.target))?;
    let parent = referee.parent_of(&card);
    let Some((damage, burst)) = card
        .step
        .damage()
        .zip(parent.as_ref().and_then(|card| card.step.attack()))
    else {
        return Ok(None);
    };
    let planned = referee
        .fragment_rolls(&card, damage)?
        .into_iter()
        .find(|(target, _)| referee.is_same(target, &choice.target));
    let ((target, planned), fragments) = planned
        .zip(burst.riders.fragments.as_ref())
        .ok_or_else(|| refuse!("stepTaken"))?;
    let rolled = Rolled {
        roll: taking.total(3, true)?,
        target: planned.target,
    };
    let result = throwing::resolve_attack(&throwing::AttackRoll {
        is_massed: false,
        roll: rolled.roll,
        target: rolled.target,
        location: None,
        beyond: false,
        fired: planned.fired,
        recoil: planned.recoil.to_owned(),
    })?;
    let attack = AttackStep {
        title: Phrase::key("fragments.title"),
        weapon: burst.weapon.clone(),
        weapon_name: burst.weapon_name.clone(),
        is_fragments: true,
        targets: vec![target],
        location: Aim::Random,
        damage: Some(DamageDice {
            explosive: false,
            ..fragments.dice()
        }),
        steps: planned.steps,
        units: burst.units.clone(),
        ..AttackStep::of(rolled, result, Threat::Shot)
    };
    taking.card(attack, Some(claim)).done()
}
