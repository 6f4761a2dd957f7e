//! Making the rolls that a fighter owes, one at a time or all at once.

use super::super::{
    fighter::{
        lasting::{DAYS_IN_A_MONTH, Maiming, Prospect},
        owed::{OwedRoll, Reason, losses_in},
    },
    prelude::*,
    show_cards::Showing,
    success_roll::SuccessRoll,
    take::{Claim, Need},
    view::Tone,
    words::how_many,
};
use crate::LineKey;

stored! {
    pub(in crate::referee) struct MadeRoll {
        check: wounds::Check,
        rolled: Rolled,
        outcome: Outcome,
        modifiers: Vec<WorkingLine>,
        meaning: Vec<WorkingLine>,
    }

    pub(in crate::referee) struct RollChoice {
        to: String,
        check: wounds::Check,
    }

    /// Which of the rolls that a fighter owes.
    pub(in crate::referee) enum Which {
        All,
        /// Those that outlast this turn.
        LeftOver,
        /// Those that the injuries with these ids called for.
        CalledForBy(Vec<String>),
    }
}

impl Which {
    fn takes_in(&self, roll: &OwedRoll) -> bool {
        match self {
            Self::All => true,
            Self::LeftOver => !roll.is_of_turn(),
            Self::CalledForBy(ids) => is_called_for_by(roll, ids),
        }
    }
}

pub(super) fn is_called_for_by(roll: &OwedRoll, steps: &[String]) -> bool {
    roll.parent.as_ref().is_some_and(|parent| steps.contains(parent))
}

pub(in crate::referee) fn request(by: &Fighter, roll: &OwedRoll) -> StepRequest {
    StepRequest::new(
        by,
        Choice::Roll(RollChoice {
            to: roll.due.to.clone(),
            check: roll.due.check,
        }),
    )
}

impl Referee<'_> {
    fn owed_among(&self, by: &Fighter, which: &Which) -> Ruling<Vec<OwedRoll>> {
        Ok(self
            .owed_now(by)?
            .rolls
            .into_iter()
            .filter(|roll| which.takes_in(roll))
            .collect())
    }

    /// A roll's button, with the number that it will be made against.
    pub(in crate::referee) fn roll_button(&self, by: &Fighter, roll: &OwedRoll) -> Ruling<Button> {
        let check = roll.check();
        let foreseen = self.foresee(by, &check, &roll.due.modifiers)?;
        let label = say!("wound.due", check = check.label, target = foreseen.target);
        Ok(Button::new(label, ButtonAction::Take(vec![request(by, roll)])).with_chance(foreseen.chance))
    }

    /// One button for all that a fighter owes, and one for each.
    pub(in crate::referee) fn owed_buttons(&self, by: &Fighter, which: &Which) -> Ruling<Vec<Button>> {
        let rolls = self.owed_among(by, which)?;
        let all = ButtonAction::Batch(vec![StepRequest::new(by, Choice::RollAll(which.clone()))]);
        let all = Button::new(count!("owed.rollAll", how_many(&rolls)), all)
            .hinting(say!("owed.rollAllHint"))
            .primary();
        let mut buttons: Vec<Button> = (rolls.len() > 1).then_some(all).into_iter().collect();
        // Several hits call for the same roll again and again, and one button for the next of them is enough.
        let is_first = |(place, roll): &(usize, &OwedRoll)| {
            let is_twin = |earlier: &OwedRoll| earlier.due.check == roll.due.check && earlier.reason == roll.reason;
            !matches!(which, Which::CalledForBy(ids) if ids.len() > 1) || !rolls[..*place].iter().any(is_twin)
        };
        for (_, roll) in rolls.iter().enumerate().filter(is_first) {
            buttons.push(self.roll_button(by, roll)?.primary_if(rolls.len() == 1));
        }
        let left_over: Vec<Text> = rolls
            .iter()
            .filter(|roll| !roll.is_of_turn())
            .map(|roll| roll.check().label)
            .collect();
        if !left_over.is_empty() {
            let skip = Button::taking(say!("owed.skip"), by, Choice::Waive(which.clone()));
            buttons.push(
                skip.hinting(say!("owed.skipHint", rolls = Text::list(left_over)))
                    .minor(),
            );
        }
        Ok(buttons)
    }

    /// The step that stunned a fighter, or the losses that brought it low enough to roll against death or to stay awake.
    fn ground_of(&self, by: &Fighter, roll: &OwedRoll) -> Ruling<Option<Ground>> {
        let (character, ledger) = (self.character(by)?, self.ledger(by));
        let mut entries = ledger.since_rest();
        let stunning = |stun| {
            let id = self.host().status_ids.get(&stun)?;
            let last = entries.iter().rfind(|entry| entry.statuses.contains(id))?;
            Some(Ground::Step(last.id().to_owned()))
        };
        let spare = match (roll.reason, roll.due.check) {
            (Reason::Turn, wounds::Check::Recovery) => return Ok(stunning(Status::Stunned)),
            (Reason::Turn, wounds::Check::MentalRecovery) => return Ok(stunning(Status::MentallyStunned)),
            (Reason::Turn, wounds::Check::Consciousness) => character.sheet.hp.saturating_neg(),
            (Reason::Loss, wounds::Check::Death) => {
                let losses = losses_in(&entries, character.sheet.hp);
                let Some(loss) = losses.iter().find(|loss| Some(&loss.id) == roll.parent.as_ref()) else {
                    return Ok(None);
                };
                entries.truncate(entries.iter().position(|entry| entry.id() == loss.id).unwrap_or(0));
                loss.points_past(&roll.due, &character.patient(self.rules()))
            }
            _ => return Ok(None),
        };
        let entries: Vec<String> = entries
            .iter()
            .filter(|entry| entry.hp > 0)
            .map(|entry| entry.id().to_owned())
            .collect();
        Ok((!entries.is_empty() && spare >= 0).then_some(Ground::Losses { entries, spare }))
    }
}

/// A site's own roll comes again and again, and so has no slot.
fn claim(taking: &Taking<'_>, roll: &OwedRoll) -> Ruling<Option<Claim>> {
    let wounds::Due { to, check, .. } = &roll.due;
    // A wound that accumulates calls for its other rolls afresh.
    let has_accumulated = taking.referee.ledger(&taking.by).in_force().any(|entry| {
        fact!(entry, Fact::WoundRoll { answer, .. } if answer.to == *to && answer.check == wounds::Check::Accumulation => ()).is_some()
    });
    let number = match check {
        wounds::Check::Accumulation => 0,
        wounds::Check::Lingering => taking.referee.dying(&taking.by).map_or(0, |dying| dying.rolls),
        _ => has_accumulated.into(),
    };
    let slot = Slot::new(to, Spelling(check)).numbered(number);
    (roll.reason != Reason::Site)
        .then(|| taking.claim(slot, roll.parent.as_deref()))
        .transpose()
}

/// What a roll for lost HP leaves behind besides its statuses.
fn outlook_after(
    taking: &Taking<'_>,
    to: &str,
    rolled: &wounds::CheckRoll,
    result: &wounds::CheckResult,
) -> Option<Fact> {
    match (rolled.check, result.outcome) {
        _ if result.is_mortal => Some(Fact::Dying(fight::MORTAL_MINUTES)),
        (wounds::Check::Lingering, Outcome::CriticalSuccess) => Some(Fact::Stabilised),
        (wounds::Check::Lingering, _) => Some(Fact::Lingered),
        (wounds::Check::Crippling, outcome) => {
            let prospect = match outcome {
                Outcome::CriticalFailure => Prospect::Never,
                Outcome::Failure => Prospect::InDays(DAYS_IN_A_MONTH * f64::from(rolled.die?)),
                _ => Prospect::WithLastHp,
            };
            let maiming = taking
                .referee
                .maimings(&taking.by)
                .into_iter()
                .find(|own| own.hit == to)?;
            Some(Fact::Maimed(Maiming {
                roll: Some(taking.id().to_owned()),
                prospect,
                ..maiming
            }))
        }
        _ => None,
    }
}

pub(super) fn take(taking: &Taking<'_>, RollChoice { to, check }: &RollChoice) -> Taken {
    let (referee, by, host) = (taking.referee, &*taking.by, taking.referee.host());
    let sites = referee
        .wounds_of(by)?
        .map(|condition| condition.sites)
        .unwrap_or_default();
    let repeats = sites.into_iter().flat_map(|site| site.repeats).map(|due| OwedRoll {
        due,
        reason: Reason::Site,
        parent: None,
    });
    let mut rolls = referee
        .owed_now(by)?
        .rolls
        .into_iter()
        .chain(repeats)
        .chain(referee.rolls_after_fight(by)?);
    let roll = rolls
        .find(|roll| roll.due.to == *to && roll.due.check == *check)
        .ok_or_else(|| refuse!("stepTaken"))?;
    let claim = claim(taking, &roll)?;

    let made = taking.roll(SuccessRoll::plain(roll.check(), &roll.due.modifiers))?;
    let is_of_wounds = matches!(roll.reason, Reason::Wound | Reason::Site);
    let mut rolled = wounds::CheckRoll {
        check: *check,
        roll: made.roll,
        target: made.target,
        die: None,
        for_hp: !is_of_wounds,
        hard_to_kill: roll
            .due
            .modifiers
            .iter()
            .find(|line| line.key == LineKey::HardToKill)
            .and_then(|line| line.amount)
            .unwrap_or(0),
    };
    if wounds::resolve_check(&rolled)?.needs_die {
        rolled.die = Some(taking.total(1, false)?);
    }
    let result = wounds::resolve_check(&rolled)?;
    let answer = wounds::Answer {
        to: to.clone(),
        check: *check,
        roll: made.roll,
        target: made.target,
    };
    let change = if is_of_wounds {
        let change = Change {
            fp: result.fp_cost,
            ..Fact::WoundRoll {
                answer,
                round: by.round(),
            }
            .into()
        };
        let fresh = referee.condition_after(by, taking.id(), &change)?.fresh;
        Change {
            statuses: host.ids_of(&[result.statuses, fresh].concat()),
            ..change
        }
    } else {
        match outlook_after(taking, to, &rolled, &result) {
            Some(Fact::Maimed(maiming)) => referee.settling(by, &maiming)?,
            outlook => Change {
                cleared: host.ids_of(result.ends.as_slice()),
                ..Change::setting(host.ids_of(&result.statuses))
            }
            .with(outlook),
        }
        .with([Fact::Roll(answer)])
    };
    let modifiers = made.working(&roll.due.modifiers, roll.due.level)?;
    let step = MadeRoll {
        check: *check,
        rolled: made.rolled(),
        outcome: result.outcome,
        modifiers,
        meaning: result.steps,
    };
    taking
        .card(step, claim)
        .resting_on(referee.ground_of(by, &roll)?)
        .recording(change)
        .done()
}

/// Each result can change what is due next, so this stops when the rest no longer matter.
pub(super) fn take_all(taking: &Taking<'_>, which: &Which) -> Taken {
    let next = taking.referee.owed_among(&taking.by, which)?.into_iter().next();
    next.map_or(Ok(None), |roll| Err(Need::Step(request(&taking.by, &roll)).into()))
}

/// For rolls that were made some other way, or that the GM has let pass.
pub(super) fn waive(taking: &Taking<'_>, which: &Which) -> Taken {
    let rolls = taking.referee.owed_among(&taking.by, which)?;
    let keys = rolls
        .iter()
        .filter(|roll| !roll.is_of_turn())
        .map(OwedRoll::key)
        .collect();
    taking.entry(Fact::Waived(keys).into(), None).done()
}

impl Kind for MadeRoll {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let tone = if self.outcome.succeeded() {
            Tone::Good
        } else {
            Tone::Bad
        };
        let means = |key| self.meaning.iter().any(|line| line.key == key);
        let (text, tone) = if means(LineKey::MortalWound) {
            (say!("checkResult.death.mortal"), tone)
        } else if means(LineKey::SeemsDead) {
            (say!("checkResult.death.collapses"), Tone::Bad)
        } else {
            (
                Text::key(format!("checkResult.{}.{}", Spelling(self.check), Spelling(tone))),
                tone,
            )
        };
        let mut headline = Headline::new(Text::of("check", self.check), "fa-heart-pulse");
        let rolled = wounds::CheckRoll {
            check: self.check,
            roll: self.rolled.roll,
            target: self.rolled.target,
            die: None,
            for_hp: false,
            hard_to_kill: 0,
        };
        let knocks_out = self.check == wounds::Check::Knockdown
            && wounds::resolve_check(&rolled)?.statuses.contains(&Status::Unconscious);
        headline
            .brief
            .effects
            .others
            .extend((tone == Tone::Bad).then(|| text.clone()));
        headline
            .brief
            .effects
            .others
            .extend(knocks_out.then(|| say!("checkResult.consciousness.bad")));
        headline.verdict = Some(Badge { text, tone });
        if showing.may_inspect() {
            headline.brief.title = Some("".into());
            headline.lines = Text::plain_lines(&self.meaning);
        }
        Ok(Some(showing.with_roll(headline, self.rolled, &self.modifiers)))
    }

    fn is_private(&self, by: &TokenRef) -> bool {
        by.hidden
    }
}
