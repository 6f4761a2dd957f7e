//! A Feint: a Quick Contest whose margin comes off the foe's defenses (B365). Each side rolls with its own click.

use super::super::{
    prelude::*,
    show_cards::Showing,
    success_roll::SuccessRoll,
    view::{Heading, Upshot},
};
use crate::{hands::Grip, success::judge};

/// The name of the foe's slot.
const RESISTS: &str = "resists";

stored! {
    pub(in crate::referee) struct Feint {
        pub(super) weapon_name: Phrase,
        pub(super) target: TokenRef,
        pub(super) rolled: Rolled,
        pub(super) steps: Vec<WorkingLine>,
        #[serde(default)]
        pub(super) from_sheet: bool,
    }

    /// What later attacks keep of a Feint.
    pub(in crate::referee) struct FeintMade {
        /// That of its step.
        pub(in crate::referee) id: String,
        /// The UUID of the foe's actor.
        pub(in crate::referee) foe: String,
        /// It is 0 after a failure.
        margin: i32,
        /// Whether the foe rolls. An NPC's failure must not show, so it is resisted too.
        pub(in crate::referee) is_contested: bool,
    }

    pub(in crate::referee) struct FeintResistance {
        skill: Phrase,
        rolled: Rolled,
        steps: Vec<WorkingLine>,
    }
}

/// It is 0 after a failure.
fn margin_of(rolled: Rolled) -> i32 {
    judge(&rolled).map_or(0, |verdict| if verdict.succeeded { verdict.margin } else { 0 })
}

impl FeintMade {
    pub(super) fn new(id: &str, by: &Fighter, foe: &Fighter, rolled: Rolled) -> Self {
        Self {
            id: id.to_owned(),
            foe: foe.actor.clone(),
            margin: margin_of(rolled),
            is_contested: margin_of(rolled) > 0 || !by.has_player,
        }
    }

    fn of(card: &Posted) -> Option<&Self> {
        fact!(card.change.as_ref()?, Fact::Feinted(own) => own)
    }
}

impl Referee<'_> {
    /// What a Feint takes off its foe's defenses, and the id of the foe's roll. There is none until that is made.
    pub(in crate::referee) fn feint_penalty(&self, feint: &FeintMade) -> Option<(i32, String)> {
        self.ledger_of(&feint.foe).in_force().find_map(|entry| {
            let margin = fact!(entry, Fact::Resisted(margin) if entry.links.answers(&feint.id) => *margin)?;
            Some((feint.margin.saturating_sub(margin.max(0)).max(0), entry.id().to_owned()))
        })
    }

    /// The foe's best level with a melee weapon or a shield that it holds, or else its DX.
    fn resisting_skill(&self, by: &Fighter) -> Ruling<(Phrase, i32)> {
        let (character, holding) = (self.character(by)?, self.holding(by)?);
        let sheet = &character.sheet;
        let rows = sheet.melee.iter().filter(|row| {
            character.grip_of(row) == Grip::Free || holding.hand_for(&character, row).objection().is_none()
        });
        let best = rows.max_by_key(|row| row.level).filter(|row| row.level > sheet.dx);
        Ok(best.map_or((Phrase::key("defense.dx"), sheet.dx), |row| {
            (row.name.as_str().into(), row.level)
        }))
    }

    /// The step that a foe must take before it defends, while a Feint at it is open.
    pub(in crate::referee) fn resistance_due(&self, feint: &FeintMade, foe: &Fighter) -> Option<StepRequest> {
        let is_open = feint.is_contested
            && feint.foe == foe.actor
            && self.card(&feint.id).is_some_and(|card| self.counts(&card))
            && !self.is_taken(&Slot::new(&feint.id, RESISTS), &foe.actor);
        is_open.then(|| StepRequest::new(foe, Choice::ResistFeint(feint.id.clone())))
    }

    /// The foe's button, or else that it is awaited.
    pub(in crate::referee) fn resistance_offer(&self, feint: &FeintMade, foe: &Fighter) -> Ruling<Option<Offer>> {
        let Some(request) = self.resistance_due(feint, foe) else {
            return Ok(None);
        };
        if !foe.is_owned || !foe.has_sheet {
            let name = self.name_of(&foe.reference);
            return Ok(Some(Offer::saying(say!("feint.waiting", name = name), Timing::Now)));
        }
        let (skill, level) = self.resisting_skill(foe)?;
        let roll = self.foresee(foe, &check_of(&skill, level), &[])?;
        let button = Button {
            note: Some((&skill).into()),
            ..Button::new(
                say!("feint.resist", target = roll.target),
                ButtonAction::Take(vec![request]),
            )
        };
        Ok(Offer::of(vec![button.primary()]))
    }
}

fn check_of(skill: &Phrase, level: i32) -> RollCheck {
    RollCheck::new(RollKind::Skill, say!("feint.resistWith", skill = skill), level)
}

pub(super) fn resist(taking: &Taking<'_>, feint: &str) -> Taken {
    taking.cause(feint)?;
    let claim = taking.claim_reply(Slot::new(feint, RESISTS))?;
    let (skill, level) = taking.referee.resisting_skill(&taking.by)?;
    let made = taking.roll(SuccessRoll::plain(check_of(&skill, level), &[]))?;
    let resistance = FeintResistance {
        skill,
        rolled: made.rolled(),
        steps: made.working(&[], level)?,
    };
    let change = Fact::Resisted(margin_of(made.rolled())).into();
    taking.card(resistance, Some(claim)).changing(change).done()
}

fn verdict_on(rolled: Rolled) -> Badge {
    if rolled.succeeded() {
        Badge {
            text: say!("feint.madeBy", margin = margin_of(rolled)),
            ..Badge::of("outcome", Outcome::Success)
        }
    } else {
        Badge::of("outcome", Outcome::Failure)
    }
}

fn result(penalty: i32, foe: &TokenRef, referee: &Referee<'_>) -> Upshot {
    let text = if penalty > 0 {
        say!("feint.works", penalty = penalty)
    } else {
        say!("feint.fails")
    };
    Upshot {
        text: text.with("name", referee.name_of(foe)),
        word: say!("maneuver.feint"),
        is_harm: false,
        over: vec![foe.clone()],
    }
}

impl Kind for Feint {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let Showing { referee, card, .. } = showing;
        let gist = say!(
            "attack.at",
            name = &self.weapon_name,
            target = referee.name_of(&self.target)
        );
        let mut headline = Headline {
            verdict: showing.may_inspect().then(|| verdict_on(self.rolled)),
            gist: Some(gist.clone()),
            lines: vec![gist],
            ..Headline::new(say!("maneuver.feint"), "fa-masks-theater")
        };
        headline.brief.title.clone_from(&headline.title);
        headline.brief.heading = Some(Heading {
            targets: vec![self.target.clone()],
            details: vec![(&self.weapon_name).into()],
            is_at_spot: false,
        });
        let is_over = FeintMade::of(card).is_some_and(|own| !own.is_contested);
        headline.brief.result = is_over.then(|| result(0, &self.target, referee));
        Ok(Some(showing.with_roll(headline, self.rolled, &self.steps)))
    }

    fn add_offers(&self, Showing { referee, card, .. }: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        if let Some((feint, foe)) = FeintMade::of(card).zip(referee.on_map(&self.target)) {
            view.offers.extend(referee.resistance_offer(feint, &foe)?);
        }
        Ok(())
    }
}

impl Kind for FeintResistance {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let Showing { referee, card, .. } = showing;
        let mut headline = Headline::new(say!("feint.resists"), "fa-eye");
        headline.brief.title.clone_from(&headline.title);
        if showing.may_inspect() {
            headline.title = Some(say!("feint.resistWith", skill = &self.skill));
            headline.verdict = Some(verdict_on(self.rolled));
        }
        // An NPC's margin shows only in the defense that it lowers.
        let feint = referee
            .parent_of(card)
            .filter(|own| own.is_visible && referee.may_inspect(&own.by));
        let margin = feint.as_deref().and_then(FeintMade::of).map(|own| own.margin);
        headline.brief.result =
            margin.map(|margin| result(margin.saturating_sub(margin_of(self.rolled)), &card.by, referee));
        headline
            .lines
            .extend(headline.brief.result.iter().map(|own| own.text.clone()));
        Ok(Some(showing.with_roll(headline, self.rolled, &self.steps)))
    }

    fn may_answer(&self, reply: &Reply<'_>) -> bool {
        matches!(&reply.parent.step, Step::Feint(feint) if reply.is_by(&feint.target))
    }
}
