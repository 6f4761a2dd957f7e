//! The roll for a random hit location. The attacker or the target makes it.

use super::super::{prelude::*, show_cards::Showing, view::Brief};

const LOCATION: &str = "location";

stored! {
    pub(in crate::referee) struct LocationStep {
        pub(in crate::referee) target: TokenRef,
        /// There is none for the torso.
        pub(in crate::referee) location: Option<String>,
        roll: i32,
    }

    pub(in crate::referee) struct LocateChoice {
        attack: String,
        target: TokenRef,
    }
}

pub(in crate::referee) fn slot(attack: &str, target: &TokenRef) -> Slot {
    Slot::new(attack, LOCATION).about(Some(target))
}

pub(in crate::referee) fn request(by: &Fighter, attack: &str, target: &TokenRef) -> StepRequest {
    StepRequest::new(
        by,
        Choice::Locate(LocateChoice {
            attack: attack.to_owned(),
            target: target.clone(),
        }),
    )
}

pub(in crate::referee) fn button(by: &Fighter, attack: &Posted, target: &TokenRef) -> Button {
    Button::new(
        say!("locationRoll.button"),
        ButtonAction::Take(vec![request(by, &attack.id, target)]),
    )
    .primary()
}

pub(super) fn take(taking: &Taking<'_>, LocateChoice { attack, target }: &LocateChoice) -> Taken {
    let referee = taking.referee;
    let locations = referee.character(&*referee.require(target)?)?.hit_table()?;
    if !referee.standing(attack, target).is_location_due() {
        return Err(refuse!("stepTaken"));
    }
    let claim = taking.claim_reply(slot(attack, target))?;
    let roll = taking.total(3, true)?;
    let location = dodge::random_location(&dodge::LocationRoll { roll, locations })?.location;
    taking
        .card(
            LocationStep {
                target: target.clone(),
                location,
                roll,
            },
            Some(claim),
        )
        .done()
}

impl Kind for LocationStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let location = self
            .location
            .as_deref()
            .map_or_else(|| say!("locationRoll.torso"), Text::location);
        let target = showing.referee.name_of(&self.target);
        let line = say!(
            "locationRoll.result",
            target = target,
            location = location.clone(),
            roll = self.roll
        );
        Ok(Some(Headline {
            gist: Some(line.clone()),
            lines: vec![line],
            brief: Brief {
                verdict: Some(Badge::plain(location)),
                ..Brief::default()
            },
            ..Headline::new(say!("locationRoll.title"), "")
        }))
    }

    fn may_answer(&self, reply: &Reply<'_>) -> bool {
        let is_own = reply.is_by(&self.target) && reply.is_about(&self.target);
        reply.is_by_parents_maker() || (reply.is_by_target() && is_own)
    }

    fn shared_slot(&self) -> Option<&str> {
        Some(LOCATION)
    }
}
