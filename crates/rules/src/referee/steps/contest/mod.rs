//! ARETE's Quick Contests. The challenger rolls once, and each foe's owner answers on the card.

mod card;

use super::{
    super::{
        fighter::warrior::{Declared, turn_facts},
        prelude::*,
        show_cards::Showing,
        success_roll::SuccessRoll,
    },
    damage::{self, AreteHarm, DamageStep},
};
use crate::arete::{ContestEffect, ContestKind, ContestWinner};

const CONTEST: &str = "contest";
const RESISTANCE: &str = "resistance";

stored! {
    /// One side's roll.
    pub(in crate::referee) struct Resistance {
        kind: ContestKind,
        rolled: Rolled,
        steps: Vec<WorkingLine>,
        lethal_percent: f64,
        #[serde(default)]
        basic_move: i32,
        /// The one that it stands to lose.
        weapon: Option<String>,
    }

    pub(in crate::referee) struct Contest {
        #[serde(flatten)]
        side: Resistance,
        pub(super) foes: Vec<TokenRef>,
        /// The id of the hold that it is against.
        hold: Option<String>,
    }

    pub(in crate::referee) struct ContestChoice {
        pub(super) kind: ContestKind,
        pub(super) foes: Vec<TokenRef>,
        /// The id of the hit, the contest or the hold that it follows from.
        #[serde(default)]
        pub(super) cause: Option<String>,
        #[serde(default)]
        pub(super) is_against_hold: bool,
        #[serde(default)]
        pub(super) space: i32,
        #[serde(default)]
        pub(super) declared: Option<Declared>,
        /// The action that it spends, unless the rules name their own.
        #[serde(default)]
        pub(super) used: Option<arete::Used>,
    }
}

/// A contest whose every answer this user can see.
struct Settled {
    result: arete::ContestResult,
    answers: Vec<Rc<Posted>>,
}

impl ContestChoice {
    pub(super) const fn new(kind: ContestKind, foes: Vec<TokenRef>) -> Self {
        Self {
            kind,
            foes,
            cause: None,
            is_against_hold: false,
            space: 0,
            declared: None,
            used: None,
        }
    }
}

impl Settled {
    /// What follows from a contest goes with any of its answers.
    fn grounds(&self) -> Vec<Ground> {
        self.answers
            .iter()
            .map(|answer| Ground::Step(answer.id.clone()))
            .collect()
    }
}

fn check_for(kind: ContestKind, level: &arete::ContestLevel) -> RollCheck {
    RollCheck::new(RollKind::Skill, Text::of("contest.kind", kind), level.level)
}

impl Referee<'_> {
    fn contest_level(&self, by: &Fighter, choice: &ContestChoice, resisting: bool) -> Ruling<arete::ContestLevel> {
        let foes = choice.foes.iter().filter_map(|foe| self.on_map(foe));
        let gaps = foes.map(|foe| self.gap_between(by, &foe)).collect::<Ruling<Vec<_>>>()?;
        Ok(arete::arete_contest_level(&arete::ContestEntry {
            kind: choice.kind,
            fighter: self.warrior(by, choice.declared.as_ref())?,
            resisting,
            holding: self.holds_against(by, &choice.foes),
            space: choice.space,
            gap: gaps.into_iter().max_by(|a, b| a.yards.total_cmp(&b.yards)),
        })?)
    }

    fn resisting_level(&self, by: &Fighter, card: &Posted, contest: &Contest) -> Ruling<arete::ContestLevel> {
        self.contest_level(by, &ContestChoice::new(contest.side.kind, vec![card.by.clone()]), true)
    }

    fn answer_by(&self, contest: &str, foe: &TokenRef) -> Option<Rc<Posted>> {
        self.card_in(&Slot::new(contest, RESISTANCE), &self.actor_of(foe))
    }

    fn settled(&self, card: &Posted) -> Option<Settled> {
        let contest = card.step.contest()?;
        let answers = contest
            .foes
            .iter()
            .map(|foe| self.answer_by(&card.id, foe).filter(|answer| answer.is_visible));
        let answers: Vec<Rc<Posted>> = answers.collect::<Option<_>>()?;
        let Resistance {
            kind,
            rolled,
            basic_move,
            ..
        } = contest.side;
        let foes = answers
            .iter()
            .filter_map(|answer| Some(answer.step.resistance()?.rolled))
            .collect();
        let result = arete::arete_contest(&arete::ContestRolls {
            kind,
            challenger: rolled,
            foes,
            challenger_move: basic_move,
        });
        Some(Settled {
            result: result.ok()?,
            answers,
        })
    }
}

/// Whether a contest has freed its challenger from a hold, with an answer from the holder.
pub(in crate::referee) fn frees_from(referee: &Referee<'_>, card: &Posted, hold: &str, holder: &Fighter) -> bool {
    let is_against_it = card
        .step
        .contest()
        .is_some_and(|contest| contest.hold.as_deref() == Some(hold));
    is_against_it
        && referee.settled(card).is_some_and(|settled| {
            let is_holders = |answer: &Rc<Posted>| referee.is_same(&answer.by, &holder.reference);
            settled.result.effect == Some(ContestEffect::Escapes) && settled.answers.iter().any(is_holders)
        })
}

/// The button for the one contest that a hit or another contest leads to.
pub(super) fn follow_up_button(
    Showing { referee, card, .. }: &Showing<'_>,
    kind: ContestKind,
    foes: Vec<TokenRef>,
) -> Option<Button> {
    let by = referee
        .own_token(&card.by)
        .filter(|by| !referee.is_taken(&Slot::new(&card.id, CONTEST), &by.actor))?;
    let choice = ContestChoice {
        cause: Some(card.id.clone()),
        ..ContestChoice::new(kind, foes)
    };
    Some(Button::taking(Text::of("contest.kind", kind), &by, Choice::Contest(choice)).primary())
}

/// How lethal an attack is for the contest that it has won, and what that rests on.
pub(super) fn lethality_won(referee: &Referee<'_>, attack: &Posted) -> Option<(f64, Vec<Ground>)> {
    let card = referee.card_in(&Slot::new(&attack.id, CONTEST), &referee.actor_of(&attack.by))?;
    let settled = referee.settled(&card).filter(|settled| settled.result.sets_lethality)?;
    Some((card.step.contest()?.side.lethal_percent, settled.grounds()))
}

fn roll_side(
    taking: &Taking<'_>,
    kind: ContestKind,
    level: arete::ContestLevel,
    needs_dialog: bool,
) -> Ruling<Resistance> {
    let made = taking.roll(SuccessRoll {
        needs_dialog,
        ..SuccessRoll::plain(check_for(kind, &level), &level.modifiers)
    })?;
    let steps = [level.steps, made.working(&level.modifiers, level.level)?].concat();
    Ok(Resistance {
        kind,
        rolled: made.rolled(),
        steps,
        lethal_percent: level.lethal_percent,
        basic_move: level.basic_move,
        weapon: level.weapon,
    })
}

pub(super) fn take(taking: &Taking<'_>, choice: &ContestChoice) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    let foe = choice.foes.first().ok_or_else(|| refuse!("targetFirst"))?;
    // A hold can be fought again and again. A hit or a contest leads to one contest.
    let cause = choice
        .cause
        .as_ref()
        .filter(|_| !choice.is_against_hold)
        .map(|id| taking.cause(id))
        .transpose()?;
    let claim = cause
        .as_ref()
        .map(|card| taking.claim_reply(Slot::new(&card.id, CONTEST)))
        .transpose()?;
    let grounds = cause.map(|card| {
        referee.settled(&card).map_or_else(
            || referee.standing(&card.id, foe).grounds(),
            |settled| settled.grounds(),
        )
    });
    let level = referee.contest_level(by, choice, false)?;
    taking.overrule(
        "contest",
        Text::lines(&level.objections, &referee.board_under(by)?.units),
    )?;
    let change = Change::default().with(turn_facts(by, choice.declared.as_ref(), level.used.or(choice.used)));
    // No button that starts a contest shows its number.
    let side = roll_side(taking, choice.kind, level, true)?;
    let contest = Contest {
        side,
        foes: choice.foes.clone(),
        hold: choice.cause.clone().filter(|_| choice.is_against_hold),
    };
    taking
        .card(contest, claim)
        .answering(choice.cause.as_deref())
        .resting_on(grounds.into_iter().flatten())
        .changing(change)
        .done()
}

pub(super) fn resist(taking: &Taking<'_>, id: &str) -> Taken {
    let card = taking.cause(id)?;
    let contest = card.step.contest().ok_or_else(|| refuse!("stepTaken"))?;
    let claim = taking.claim_reply(Slot::new(id, RESISTANCE))?;
    let level = taking.referee.resisting_level(&taking.by, &card, contest)?;
    taking
        .card(roll_side(taking, contest.side.kind, level, false)?, Some(claim))
        .done()
}

/// The winner's card and the loser's, where a contest hurts whoever loses and that has not been rolled.
fn hurting(referee: &Referee<'_>, card: &Rc<Posted>, settled: &Settled) -> Option<(Rc<Posted>, Rc<Posted>)> {
    let answer = settled
        .answers
        .first()
        .filter(|_| settled.result.effect == Some(ContestEffect::Hurts))?
        .clone();
    let (winner, loser) = if settled.result.winner == Some(ContestWinner::Challenger) {
        (card.clone(), answer)
    } else {
        (answer, card.clone())
    };
    (!referee.is_taken(&damage::slot(&card.id, Some(&loser.by), 0), "")).then_some((winner, loser))
}

/// The damage of a Body Strike, which is its margin and needs no dice.
pub(super) fn hurt_loser(taking: &Taking<'_>, card: &Rc<Posted>) -> Taken {
    let settled = taking
        .referee
        .settled(&*taking.cause(&card.id)?)
        .ok_or_else(|| refuse!("stepTaken"))?;
    let sides = hurting(taking.referee, card, &settled).zip(settled.result.damage.clone());
    let ((winner, loser), dice) = sides.ok_or_else(|| refuse!("stepTaken"))?;
    let claim = taking.claim_reply(damage::slot(&card.id, Some(&loser.by), 0))?;
    let side = winner
        .step
        .contest()
        .map(|contest| &contest.side)
        .or(winner.step.resistance());
    let mut damage = DamageStep::of(dice.into());
    damage.hits = vec![settled.result.points];
    damage.targets = vec![loser.by.clone()];
    damage.harm = side.map(|side| AreteHarm {
        lethal_percent: side.lethal_percent,
        factor: 1.0,
        third_edition: false,
    });
    taking.card(damage, Some(claim)).resting_on(settled.grounds()).done()
}
