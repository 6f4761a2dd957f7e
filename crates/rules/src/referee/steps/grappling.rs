//! What follows a hit under ARETE: a hold, a fall, a lost attack. And how a hold ends.

use super::{
    super::{
        exchange::Fate,
        fighter::holds::{Held, TakenHold},
        prelude::*,
        show_cards::Showing,
    },
    Nothing,
    act::{Act, OpenAct},
    attack::AttackStep,
    contest::ContestChoice,
    damage::DamageStep,
};
use crate::arete::{ContestKind, HoldKind};

pub(in crate::referee) const FALLS: &str = "falls";
pub(super) const FALTERS: &str = "falters";

/// An act that the language file words under `areteEffect`.
pub(super) fn effect(by: &Rc<Fighter>, name: &'static str, change: Change) -> OpenAct {
    let act = Act::new(Phrase::key(format!("areteEffect.done.{name}")), "");
    OpenAct {
        is_primary: true,
        ..OpenAct::new(by, name, Text::key(format!("areteEffect.button.{name}")), act, change)
    }
}

pub(super) fn fall(referee: &Referee<'_>, by: &Rc<Fighter>) -> OpenAct {
    effect(by, FALLS, Change::setting(referee.host().ids_of(&[Status::Prone])))
}

pub(in crate::referee) fn release(held: &Held) -> OpenAct {
    OpenAct {
        is_primary: false,
        ..effect(&held.holder, "releases", Fact::Released(held.id.clone()).into())
    }
}

/// The hold that a card took, while it lasts.
pub(super) fn hold_of(referee: &Referee<'_>, card: &Posted) -> Option<Held> {
    let holder = referee.on_map(&card.by).filter(|_| referee.is_arete())?;
    referee.holds_by(&holder).into_iter().find(|held| held.id == card.id)
}

/// The contests by which its victim's owner can fight a hold.
pub(in crate::referee) fn ways_out(held: &Held) -> Vec<Button> {
    let button = |kind| {
        let contest = ContestChoice::new(kind, vec![held.holder.reference.clone()]);
        let choice = ContestChoice {
            cause: Some(held.id.clone()),
            is_against_hold: true,
            ..contest
        };
        Button::taking(Text::of("contest.kind", kind), &held.victim, Choice::Contest(choice))
    };
    let can_fight = held.victim.is_owned && held.hold.kind != HoldKind::Paralysis;
    [ContestKind::BreakFree, ContestKind::UseArm]
        .into_iter()
        .filter(|_| can_fight)
        .map(button)
        .collect()
}

pub(super) fn acts_after_hit(referee: &Referee<'_>, card: &Posted, attack: &AttackStep) -> Vec<OpenAct> {
    let Some(blow) = attack
        .arete
        .as_ref()
        .filter(|blow| referee.is_arete() && (blow.hold.is_some() || blow.fells || blow.spoils))
    else {
        return Vec::new();
    };
    let mut acts = Vec::new();
    for standing in referee
        .standings(card)
        .into_iter()
        .filter(|standing| standing.fate == Fate::Struck)
    {
        let Some(victim) = referee.on_map(&standing.target) else {
            continue;
        };
        let held = blow.hold.as_ref().zip(referee.on_map(&card.by)).map(|(hold, holder)| {
            let hold = TakenHold {
                kind: hold.kind,
                location: standing.location.name().map(str::to_owned),
                two_hands: hold.two_hands,
                off_hand: hold.off_hand,
                holder: holder.uuid().to_owned(),
                target: victim.uuid().to_owned(),
                method: blow.method.clone(),
                was_down: referee.has_status(&holder, Status::Prone),
            };
            let mut holds = effect(&holder, "holds", Fact::Hold(hold.clone()).into());
            holds.act.hold = Some(hold);
            holds
        });
        let lost_attack = arete::Used {
            action: arete::Action::Attack,
            limb: arete::Limb::Body,
            count: 1,
        };
        let turn = victim.turn().filter(|_| blow.spoils);
        let falters = turn.map(|turn| {
            effect(
                &victim,
                FALTERS,
                Fact::Acted {
                    turn: Some(turn),
                    used: lost_attack,
                }
                .into(),
            )
        });
        let all = [held, blow.fells.then(|| fall(referee, &victim)), falters];
        acts.extend(all.into_iter().flatten().map(|act| act.resting_on(standing.grounds())));
    }
    acts
}

/// The damage that a wrist lock can do before the wrist breaks. It gives the victim's HT away, so only its owners read it.
pub(super) fn wrist_limit(Showing { referee, card, .. }: &Showing<'_>, damage: &DamageStep) -> Ruling<Option<Offer>> {
    let hold = referee
        .parent_of(card)
        .and_then(|attack| attack.step.attack()?.arete.as_ref()?.hold.clone());
    let hold = hold.filter(|hold| referee.is_arete() && hold.kind == HoldKind::WristLock);
    let Some((hold, victim)) =
        hold.and_then(|hold| Some((hold, damage.targets.iter().find_map(|own| referee.own_token(own))?)))
    else {
        return Ok(None);
    };
    let limit = arete::arete_profile(&arete::Warrior {
        held: vec![hold],
        ..referee.warrior(&victim, None)?
    })?
    .wrist_limit;
    Ok(limit.map(|line| Offer::saying(Text::line(&line, &Units::default()), Timing::Now)))
}

/// The steps that may have broken a hold: each fighter's last move if they are too far apart, and else each one's last
/// change of status. There are none to give while a token has yet to show a step, or the end of one.
fn breaking_steps(referee: &Referee<'_>, held: &Held) -> Option<Vec<Ground>> {
    let is_by_distance = referee
        .state_of(
            held,
            Some(arete::Gap {
                yards: 0.0,
                is_beside: true,
            }),
        )
        .is_some();
    let mut grounds = Vec::new();
    for fighter in [&held.holder, &held.victim] {
        let ledger = referee.ledger(fighter);
        if ledger.entries.iter().any(Entry::is_unshown) {
            return None;
        }
        let last = ledger.in_force().rfind(|entry| {
            if is_by_distance {
                entry.moved().is_some()
            } else {
                !entry.statuses.is_empty()
            }
        });
        if let Some(entry) = last {
            referee
                .node(entry.id(), &fighter.actor)
                .filter(|node| referee.verdict_on(node).is_none())?;
            grounds.push(Ground::Step(entry.id().to_owned()));
        }
    }
    Some(grounds)
}

/// Without a record of its end, a broken hold would come back when its holder did. That record goes with whatever
/// broke the hold, so that an Undo of this restores it.
#[allow(clippy::unnecessary_wraps, reason = "every choice is taken alike")]
pub(super) fn let_go(taking: &Taking<'_>, _: &Nothing) -> Taken {
    let referee = taking.referee;
    let holds = if referee.is_arete() {
        referee.recorded_holds_by(&taking.by)
    } else {
        Vec::new()
    };
    let mut broken = holds.iter().filter(|held| referee.state_of(held, None).is_none());
    let Some((held, grounds)) = broken.find_map(|held| Some((held, breaking_steps(referee, held)?))) else {
        return Ok(None);
    };
    // The holder's owner may have let go already, with the entry still on its way.
    let Ok(taken) = release(held).resting_on(grounds).take(taking, &held.id) else {
        return Ok(None);
    };
    Ok(taken.map(|taken| taken.followed_by([taking.request(Choice::LetGo(Nothing {}))])))
}

/// Without this, a hold or an escape would lapse once its cards were deleted.
#[allow(clippy::unnecessary_wraps, reason = "every choice is taken alike")]
pub(super) fn accept(taking: &Taking<'_>, _: &Nothing) -> Taken {
    let (referee, ledger) = (taking.referee, taking.referee.ledger(&taking.by));
    let holds = referee
        .holds_on(&taking.by)
        .into_iter()
        .map(|held| (held.id, held.hold));
    let escapes = ledger
        .in_force()
        .filter_map(|entry| referee.unreleased_hold(&ledger, entry))
        .filter_map(|held| Some((referee.escape_from(&held)?, held.hold)));
    let Some((step, hold)) = holds
        .chain(escapes)
        .find(|(step, hold)| !ledger.has_accepted(step, hold))
    else {
        return Ok(None);
    };
    let grounds = referee.card(&step).map(|card| card.rests_on.clone());
    Ok(taking.claim(Slot::new(&step, "accepts"), None).ok().map(|claim| {
        taking
            .entry(Fact::Accepted { step, hold }.into(), Some(claim))
            .resting_on(grounds.into_iter().flatten())
            .followed_by([taking.request(Choice::AcceptHolds(Nothing {}))])
    }))
}
