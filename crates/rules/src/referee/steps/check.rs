//! A skill roll by itself, or before a Dodge.

use super::super::{exchange::Fate, prelude::*, show_cards::Showing, success_roll::SuccessRoll};

choice! {
    /// The kind of Dodge that a skill roll is for. Each can be tried once against each attack.
    pub(in crate::referee) enum Purpose { Acrobatic, Jump }
}

stored! {
    pub(in crate::referee) struct SkillRoll {
        label: Phrase,
        rolled: Rolled,
        pub(in crate::referee) outcome: Outcome,
        pub(in crate::referee) step: Option<Purpose>,
        /// The part of the body that was to dodge.
        pub(in crate::referee) part: Option<Part>,
    }

    pub(in crate::referee) struct CheckChoice {
        pub(in crate::referee) label: Phrase,
        pub(in crate::referee) level: i32,
        pub(in crate::referee) purpose: Option<Purpose>,
        pub(in crate::referee) part: Option<Part>,
        pub(in crate::referee) attack: Option<String>,
    }
}

impl Purpose {
    pub(in crate::referee) fn slot(self, attack: &str) -> Slot {
        Slot::new(attack, Spelling(self))
    }
}

pub(in crate::referee) fn skill_name(check: &dodge::SkillCheck) -> Phrase {
    check
        .skill
        .as_deref()
        .map_or_else(|| Phrase::key("defense.dx"), Phrase::from)
}

pub(super) fn take(taking: &Taking<'_>, choice: &CheckChoice) -> Taken {
    let claim = match choice.attack.as_ref().zip(choice.purpose) {
        Some((attack, _)) if taking.referee.standing(attack, &taking.by.reference).fate != Fate::Waiting => {
            return Err(refuse!("answered"));
        }
        Some((attack, purpose)) => Some(taking.claim_reply(purpose.slot(attack))?),
        None => None,
    };
    let check = RollCheck::new(RollKind::Skill, (&choice.label).into(), choice.level);
    let rolled = taking
        .roll(SuccessRoll {
            is_direct: choice.purpose.is_some(),
            ..SuccessRoll::plain(check, &[])
        })?
        .rolled();
    let outcome = success::judge(&rolled)?.outcome;
    taking
        .card(
            SkillRoll {
                label: choice.label.clone(),
                rolled,
                outcome,
                step: choice.purpose,
                part: choice.part,
            },
            claim,
        )
        .done()
}

impl Kind for SkillRoll {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let title = say!("defense.checkTitle", skill = &self.label);
        let headline = Headline {
            verdict: Some(Badge::of("outcome", self.outcome)),
            ..Headline::new(title, "")
        };
        Ok(Some(showing.with_roll(headline, self.rolled, &[])))
    }

    fn is_undoable(&self, card: &Posted) -> bool {
        card.slot.is_some()
    }

    fn may_answer(&self, reply: &Reply<'_>) -> bool {
        reply.is_by_target()
    }
}
