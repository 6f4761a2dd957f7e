//! A small thing that follows from a step, and that a token's owner does with one click: a step back, a fall, a hold.
//!
//! A kind of step lists its acts once, in `Kind::acts`. Its card offers that list, and a click takes one from it.

use super::{
    super::{fighter::holds::TakenHold, prelude::*, show_cards::Showing},
    grappling,
};

stored! {
    #[derive(Default)]
    pub(in crate::referee) struct Act {
        pub(super) phrase: Phrase,
        #[serde(default)]
        pub(super) icon: String,
        /// For those who may see its numbers, who are then told what it changed too.
        pub(super) detail: Option<Phrase>,
        pub(in crate::referee) hold: Option<TakenHold>,
        /// For a hurled creature's flight, whether a wall has stopped it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub(super) hits_wall: bool,
        /// For the end of a fuse.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) burst: Option<super::blast::BurstMoment>,
    }

    pub(in crate::referee) struct ActChoice {
        /// The id of the step that it follows from.
        cause: String,
        key: String,
    }
}

/// An act that may be taken, unless its slot has been filled.
pub(in crate::referee) struct OpenAct {
    pub(super) by: Rc<Fighter>,
    /// It tells the act from the others of the same step and fighter.
    pub(super) key: String,
    /// The name of its slot. Acts with the same one exclude each other.
    pub(super) slot: &'static str,
    pub(super) label: Text,
    pub(super) hint: Option<Text>,
    pub(super) is_primary: bool,
    pub(super) grounds: Vec<Ground>,
    pub(super) act: Act,
    pub(super) change: Change,
}

impl Act {
    pub(super) fn new(phrase: Phrase, icon: &str) -> Self {
        Self {
            phrase,
            icon: icon.to_owned(),
            ..Self::default()
        }
    }
}

impl OpenAct {
    pub(super) fn new(by: &Rc<Fighter>, slot: &'static str, label: Text, act: Act, change: Change) -> Self {
        Self {
            by: by.clone(),
            key: slot.to_owned(),
            slot,
            label,
            hint: None,
            is_primary: false,
            grounds: Vec::new(),
            act,
            change,
        }
    }

    pub(super) fn resting_on(self, grounds: Vec<Ground>) -> Self {
        Self { grounds, ..self }
    }

    pub(super) fn request(&self, cause: &str) -> StepRequest {
        StepRequest::new(
            &self.by,
            Choice::Act(ActChoice {
                cause: cause.to_owned(),
                key: self.key.clone(),
            }),
        )
    }

    pub(super) fn take(self, taking: &Taking<'_>, cause: &str) -> Taken {
        let claim = taking.claim_reply(Slot::new(cause, self.slot))?;
        taking
            .card(self.act, Some(claim))
            .resting_on(self.grounds)
            .recording(self.change)
            .done()
    }
}

impl Referee<'_> {
    /// The buttons for those acts that are this user's to take, and still open.
    pub(in crate::referee) fn act_buttons(&self, cause: &str, acts: Vec<OpenAct>) -> Vec<Button> {
        // A throw and a fumbled defense may each offer the same fall.
        let has_fallen = |act: &OpenAct| {
            act.change.statuses == self.host().ids_of(&[Status::Prone])
                && act.change.facts.is_empty()
                && self.has_status(&act.by, Status::Prone)
        };
        let open = acts.into_iter().filter(|act| {
            act.by.is_owned && !has_fallen(act) && !self.is_taken(&Slot::new(cause, act.slot), &act.by.actor)
        });
        let button = |act: OpenAct| {
            let button = Button::new(act.label.clone(), ButtonAction::Take(vec![act.request(cause)]));
            Button {
                hint: act.hint,
                ..button.primary_if(act.is_primary)
            }
        };
        open.map(button).collect()
    }
}

pub(super) fn take(taking: &Taking<'_>, ActChoice { cause, key }: &ActChoice) -> Taken {
    let referee = taking.referee;
    let acts = match referee.card(cause) {
        Some(card) => card.step.kind().acts(referee, &taking.cause(cause)?)?,
        // A hold outlasts its card.
        None => referee
            .holds_by(&taking.by)
            .iter()
            .filter(|held| held.id == *cause)
            .map(grappling::release)
            .collect(),
    };
    let act = acts
        .into_iter()
        .find(|act| act.key == *key && act.by.actor == taking.by.actor);
    act.ok_or_else(|| refuse!("stepTaken"))?.take(taking, cause)
}

impl Kind for Act {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let Showing { referee, card, .. } = showing;
        let mut lines: Vec<Text> = self.hold.iter().map(|hold| referee.hold_text(hold)).collect();
        lines.extend(
            (self.hold.is_some() && grappling::hold_of(referee, card).is_none()).then(|| say!("areteEffect.ended")),
        );
        if let Some(detail) = self.detail.as_ref().filter(|_| showing.may_inspect()) {
            lines.push(detail.into());
            lines.extend(card.change.iter().flat_map(|change| change.described(false)));
        }
        let title = Text::from(&self.phrase).or_with("name", referee.name_of(&card.by));
        Ok(Some(Headline {
            lines,
            ..Headline::new(title, &self.icon)
        }))
    }

    fn add_offers(&self, Showing { referee, card, .. }: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        let held = self.hold.as_ref().and_then(|_| grappling::hold_of(referee, card));
        view.add_buttons(held.iter().flat_map(grappling::ways_out));
        Ok(())
    }

    fn acts(&self, referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Vec<OpenAct>> {
        Ok(self
            .hold
            .as_ref()
            .and_then(|_| grappling::hold_of(referee, card))
            .iter()
            .map(grappling::release)
            .collect())
    }

    fn victim(&self, card: &Posted) -> Option<TokenRef> {
        let held = self.hold.as_ref().map(|hold| TokenRef {
            uuid: hold.target.clone(),
            ..TokenRef::default()
        });
        held.or_else(|| (card.fills(grappling::FALLS) || card.fills(grappling::FALTERS)).then(|| card.by.clone()))
    }

    /// Nobody else has to answer an act, unless it is a hold.
    fn is_private(&self, by: &TokenRef) -> bool {
        by.hidden && self.hold.is_none()
    }
}
