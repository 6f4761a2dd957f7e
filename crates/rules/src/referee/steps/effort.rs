//! The Will roll for Extra Effort, before a throw.

use super::super::{prelude::*, show_cards::Showing, success_roll::SuccessRoll};

stored! {
    pub(in crate::referee) struct EffortStep {
        rolled: Rolled,
        pub(in crate::referee) result: throwing::EffortResult,
        steps: Vec<WorkingLine>,
        /// The boost that it was rolled for.
        pub(in crate::referee) percent: Option<f64>,
        turn: Option<Turn>,
    }

    pub(in crate::referee) struct EffortChoice {
        pub(in crate::referee) percent: f64,
        pub(in crate::referee) motivated: bool,
        /// Whether the user has been told already why the roll is not allowed.
        pub(in crate::referee) is_agreed: bool,
    }
}

/// The boost of an effort, in percent, if this user may know that it worked.
pub(in crate::referee) fn known_boost(card: &Posted) -> Option<f64> {
    card.step
        .effort()
        .filter(|effort| effort.result.boosted && card.is_visible)?
        .percent
}

fn will_check(character: &Character) -> RollCheck {
    RollCheck::new(RollKind::Will, say!("effort.label"), character.sheet.will)
}

impl Referee<'_> {
    pub(in crate::referee) fn effort_of(
        &self,
        by: &Fighter,
        character: &Character,
        motivated: bool,
    ) -> throwing::Effort {
        let sheet = &character.sheet;
        let host_modifiers = self.host_modifiers(by, &will_check(character), &Replaced::default(), true);
        throwing::Effort {
            will: sheet.will,
            fp: sheet.fp,
            max_fp: sheet.max_fp,
            motivated,
            host_modifiers,
            paid_percent: None,
        }
    }

    /// A throw can be cancelled after its effort has been paid for. The effort then waits for the turn's next throw.
    pub(in crate::referee) fn unspent_effort(&self, by: &Fighter) -> Option<Rc<Posted>> {
        let card = self
            .recent("effort")
            .find(|card| *self.actor_of(&card.by) == *by.actor)?;
        let effort = card
            .step
            .effort()
            .filter(|effort| effort.turn == by.turn() && self.counts(&card))?;
        let is_spent = self
            .last_attack_by(by)
            .is_some_and(|attack| attack.answers(&card.id) || attack.is_after(&card));
        // To roll again only after a failure would tell how a blind roll came out.
        (!is_spent && effort.result.throws && (effort.result.boosted || !card.is_visible)).then_some(card)
    }
}

pub(super) fn take(taking: &Taking<'_>, choice: &EffortChoice) -> Taken {
    let character = taking.referee.character(&taking.by)?;
    let planned = taking
        .referee
        .effort_of(&taking.by, &character, choice.motivated)
        .roll(choice.percent)?;
    if !choice.is_agreed {
        taking.overrule("throw", Text::plain_lines(&planned.objections))?;
    }
    let made = taking.roll(SuccessRoll {
        is_direct: true,
        ..SuccessRoll::plain(will_check(&character), &planned.steps)
    })?;
    let result = throwing::resolve_effort(&made.rolled())?;
    let change = Change {
        fp: result.fp_cost,
        hp: result.hp_cost,
        ..Change::default()
    };
    let effort = EffortStep {
        rolled: made.rolled(),
        result,
        steps: planned.steps,
        percent: Some(choice.percent),
        turn: taking.by.turn(),
    };
    taking
        .card(effort, None)
        .changing(super::injury::tiring(taking, change)?)
        .done()
}

impl Kind for EffortStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let headline = Headline {
            verdict: Some(Badge::of("outcome", self.result.outcome)),
            lines: Text::plain_lines(self.result.steps.iter().filter(|_| showing.may_inspect())),
            ..Headline::new(say!("effort.title"), "fa-hand-fist")
        };
        Ok(Some(showing.with_roll(headline, self.rolled, &self.steps)))
    }
}
