//! Rolling the damage that an attack awaits.

use super::super::{
    super::{
        exchange::{Standing, Unrolled},
        prelude::*,
        take::Need,
    },
    attack::{Aim, AttackStep},
    blast::{Due, RolledBlast, Unburst},
    contest, location,
};
use super::{AreteHarm, DamageChoice, DamageDice, DamageLink, DamageStep, WeaponDamage, slot};
use crate::hit::Critical;

/// The attack as a link on the sheet makes it: itself if the link is its weapon's, and else with the link's own dice.
fn as_linked(taking: &Taking<'_>, attack: &AttackStep, link: &DamageLink) -> Ruling<Option<AttackStep>> {
    // A spell's link is for one point of energy, and its attack knows how many there were.
    if attack.energy.is_some() && text::PerEnergy::of(&link.damage).is_some() {
        return Ok(Some(attack.clone()));
    }
    let Ok(linked) = text::read::<text::Damage>("damage", &link.damage) else {
        return Ok(None);
    };
    if attack
        .damage
        .as_ref()
        .is_some_and(|own| attack.riders.is_rolled_by(&linked, own.kind))
    {
        return Ok(Some(attack.clone()));
    }
    let character = taking.referee.character(&taking.by)?;
    let hit = hit::Hit {
        st: Some(character.sheet.st),
        might: character.might(taking.referee.rules()),
        ..hit::Hit::of(&link.damage)
    };
    let riders = WeaponDamage {
        flags: linked.flags.iter().map(ToString::to_string).collect(),
        ..WeaponDamage::default()
    };
    let own = hit::hit_damage(&hit).ok();
    Ok(own.map(|own| AttackStep {
        damage: Some(DamageDice::of(&own)),
        muscle: own.muscle,
        maneuver: Maneuver::Attack,
        riders,
        ..attack.clone()
    }))
}

/// Under ARETE a hit may stray, and is as lethal as its method, or as the contest that it led to.
fn add_arete(
    taking: &Taking<'_>,
    card: &Posted,
    attack: &AttackStep,
    damage: &mut DamageStep,
    may_stray: bool,
) -> Ruling<Vec<Ground>> {
    let mut hit = arete::StrayQuery {
        kind: damage.kind,
        location: damage.location.clone(),
        random: attack.location == Aim::Random,
        by_hold: attack.arete.as_ref().is_some_and(|blow| blow.hold.is_some()),
        rolls: Vec::new(),
    };
    if may_stray {
        let mut strayed = arete::arete_stray(&hit)?;
        while strayed.dice > 0 {
            hit.rolls.push(taking.total(strayed.dice, false)?);
            strayed = arete::arete_stray(&hit)?;
        }
        damage.location = strayed.location.map(str::to_owned).or(hit.location);
        damage.steps.extend(strayed.steps);
    }
    let (lethal_percent, factor) = attack
        .arete
        .as_ref()
        .map_or((100.0, 1.0), |blow| (blow.lethal_percent, blow.factor));
    let (won, grounds) = contest::lethality_won(taking.referee, card).unzip();
    let third_edition = taking.referee.rules().arete.third_edition;
    damage.harm = Some(AreteHarm {
        lethal_percent: won.unwrap_or(lethal_percent),
        factor,
        third_edition,
    });
    Ok(grounds.unwrap_or_default())
}

/// Whom a roll is for. There is none where nothing awaits damage, and there is no standing for a roll at nobody.
fn awaiting(taking: &Taking<'_>, card: &Posted, choice: &DamageChoice) -> Ruling<Option<(Option<Standing>, Unrolled)>> {
    let referee = taking.referee;
    if let Some(hits) = referee.unrolled_for_nobody(card) {
        return Ok(Some((None, hits)));
    }
    // Damage that is rolled at someone else does not belong to this attack.
    let is_meant = |standing: &Standing| {
        choice
            .target
            .as_ref()
            .is_none_or(|target| referee.is_same(target, &standing.target))
    };
    match referee
        .standings(card)
        .into_iter()
        .find(|standing| standing.awaits_damage() && is_meant(standing))
    {
        Some(standing) if standing.is_location_due() => {
            Err(Need::Step(location::request(&taking.by, &card.id, &standing.target)).into())
        }
        standing => Ok(standing.and_then(|standing| standing.unrolled.map(|hits| (Some(standing), hits)))),
    }
}

/// The same, for a blast: it is for whoever it has struck, and for everyone near.
fn awaiting_blast(taking: &Taking<'_>, card: &Posted, due: &mut Due) -> Ruling<(Option<Standing>, Unrolled)> {
    let struck = due.target.take().filter(|_| due.site.struck.is_some());
    if let Some(standing) = struck.as_ref().filter(|standing| standing.is_location_due()) {
        return Err(Need::Step(location::request(&taking.by, &card.id, &standing.target)).into());
    }
    let hits = Unrolled::of_blast(struck.as_ref());
    Ok((struck, hits))
}

/// The damage that a hurled creature takes, which is rolled with its target's.
fn creatures_roll(
    taking: &Taking<'_>,
    card: &Posted,
    attack: &AttackStep,
    target: Option<&TokenRef>,
) -> Option<StepRequest> {
    let creature = &attack.hurled.as_ref()?.token;
    let is_due = target.is_some_and(|target| target.uuid != creature.uuid)
        && taking.referee.standing(&card.id, creature).unrolled.is_some();
    let choice = DamageChoice {
        cause: Some(card.id.clone()),
        target: Some(creature.clone()),
        ..DamageChoice::default()
    };
    is_due.then(|| taking.request(Choice::Damage(choice)))
}

pub(in crate::referee) fn take(taking: &Taking<'_>, choice: &DamageChoice) -> Taken {
    let (referee, by, link) = (taking.referee, &*taking.by, choice.link.as_ref());
    // A link that answers no attack stays the game system's own roll.
    let nothing_due = || {
        if link.is_some() {
            Ok(None)
        } else {
            Err(refuse!("stepTaken"))
        }
    };
    let Some(card) = choice
        .cause
        .as_ref()
        .map_or_else(|| referee.last_attack_by(by), |id| referee.card(id))
    else {
        return nothing_due();
    };
    let Some(attack) = card.step.attack() else {
        return contest::hurt_loser(taking, &card);
    };
    let Some(attack) = link.map_or_else(|| Ok(Some(attack.clone())), |link| as_linked(taking, attack, link))? else {
        return nothing_due();
    };
    // A link with other dice than the weapon's is no blast.
    let mut blast = match referee
        .unburst(&card)?
        .filter(|_| attack.riders.burst_yards().is_some())
    {
        Some(Unburst::Due(due)) => Some(due),
        Some(Unburst::Ticking(_)) => return Err(refuse!("stillTicking")),
        None if !referee.has_blast(&card) => None,
        _ => return nothing_due(),
    };
    let due = match &mut blast {
        Some(due) => Some(awaiting_blast(taking, &card, due)?),
        None => awaiting(taking, &card, choice)?,
    };
    let due = due.filter(|(_, hits)| choice.first.is_none_or(|first| first == hits.first));
    let Some((standing, hits)) = due else {
        return nothing_due();
    };
    let Some(mut damage) = referee.planned_damage(by, &attack, choice.critical, hits)? else {
        return nothing_due();
    };

    let target = standing.as_ref().map(|standing| &standing.target);
    let claim = taking.claim_reply(slot(&card.id, target.filter(|_| blast.is_none()), hits.first))?;
    let aimed = standing
        .as_ref()
        .map_or_else(|| attack.headed_for(), |standing| standing.location.clone());
    let named = link.and_then(|link| link.location.clone());
    let is_as_aimed = named
        .as_ref()
        .is_none_or(|named| text::Place::of(named) == text::Place::of(aimed.name().unwrap_or("Torso")));
    damage.location = if is_as_aimed {
        aimed.name().map(str::to_owned)
    } else {
        named
    };
    damage.targets = target
        .or(choice.target.as_ref().filter(|_| !attack.at_spot && blast.is_none()))
        .cloned()
        .into_iter()
        .collect();
    damage.from_sheet = link.is_some();
    damage.extras = attack
        .riders
        .extras
        .iter()
        .map(|extra| extra.rolled(taking, damage.covers))
        .collect::<Ruling<_>>()?;
    let mut grounds = if referee.is_under_arete(&attack) {
        add_arete(
            taking,
            &card,
            &attack,
            &mut damage,
            is_as_aimed && (blast.is_none() || target.is_some()),
        )?
    } else {
        Vec::new()
    };

    if let Some(blow) = &mut damage.logarithmic {
        let count = blow.system.muscle_dice();
        let is_maximum = choice.critical == Some(Critical::Maximum);
        blow.dice = if is_maximum {
            vec![6; count.unsigned_abs() as usize]
        } else {
            taking.dice(count, true)?.to_vec()
        };
    } else {
        damage.hits = damage.roll_points(taking, attack.maneuver)?;
    }
    if let Some(due) = blast {
        grounds.extend(due.grounds.clone());
        damage.blast = Some(RolledBlast::roll(taking, &card, &attack, *due, damage.covers)?);
    }
    let next = creatures_roll(taking, &card, &attack, target);
    taking
        .card(damage, Some(claim))
        .resting_on(grounds)
        .followed_by(next)
        .done()
}
