//! Catching what a friend has tossed. What is not caught lies at the catcher's feet, and hurts nobody.

use super::{
    super::{ground::Thing, prelude::*, show_cards::Showing, success_roll::SuccessRoll, view::Upshot},
    attack::AttackStep,
};
use crate::{LineKey, Working, nouns::DefenseCost, traits};

/// The name of its slot.
pub(in crate::referee) const CATCH: &str = "catch";

const SPORTS: &str = "sports|sport|esportes|esporte|deportes|deporte|спорт";

stored! {
    pub(in crate::referee) struct Catch {
        /// There is none if it was not tried.
        rolled: Option<Rolled>,
        #[serde(default)]
        steps: Vec<WorkingLine>,
    }

    pub(in crate::referee) struct CatchChoice {
        toss: String,
        effort: CatchEffort,
    }
}

choice! {
    pub(in crate::referee) enum CatchEffort { Waiting, Unready, None }
}

/// A catch that has yet to be rolled.
struct Planned {
    check: RollCheck,
    modifiers: Vec<WorkingLine>,
    /// The name by which that hand's parries are counted.
    hand: String,
}

impl Referee<'_> {
    /// A catch is made with a free hand, or else with the weapon hand.
    fn catching_hand(&self, by: &Fighter, character: &Character) -> Ruling<String> {
        let held = self.holding(by)?.hands;
        let mut rows = character.sheet.melee.iter();
        let bare = rows.find(|row| row.parry_score().is_some() && character.holdable(&row.name).is_none());
        let weapon = held.main.filter(|_| held.off.is_some());
        Ok(weapon.or_else(|| Some(bare?.name.clone())).unwrap_or_default())
    }

    fn plan_catch(&self, by: &Fighter, margin: i32, effort: CatchEffort) -> Ruling<Planned> {
        let character = self.character(by)?;
        let (sheet, hand) = (&character.sheet, self.catching_hand(by, &character)?);
        let sport = traits::best(&sheet.skills, |row| row.own_name().starts_with(SPORTS));
        let sport = sport.filter(|row| row.levels() > sheet.dx);
        let (label, level) = sport.map_or((say!("defense.dx"), sheet.dx), |row| ((&row.name).into(), row.levels()));
        let mut working = Working::default();
        working.add(
            LineKey::CatchUnready,
            if effort == CatchEffort::Waiting { 0 } else { -4 },
        );
        working.add(LineKey::CatchMargin, margin.clamp(0, crate::limits::LEVEL) / 2);
        working.add(LineKey::Stunned, if by.is_stunned { -4 } else { 0 });
        self.spent_by(by).add_repeated_parries(&hand, 0, &mut working);
        Ok(Planned {
            check: RollCheck::new(RollKind::Skill, say!("catch.with", skill = label), level),
            modifiers: working.into_steps(),
            hand,
        })
    }

    fn objections_to_catch(&self, by: &Fighter) -> Vec<Text> {
        let is_all_out = self.maneuver_of(by).maneuver.defense() == DefenseCost::Lost;
        let is_out = self.is_out(by);
        let objections = [
            is_all_out.then(|| say!("catch.allOut")),
            is_out.then(|| say!("defense.helpless")),
        ];
        objections
            .into_iter()
            .flatten()
            .map(|text| text.with("name", by.name()))
            .collect()
    }

    /// Whether a toss has reached its friend, who has yet to try for it.
    pub(in crate::referee) fn awaits_catch(&self, id: &str) -> bool {
        let is_open = |card: &Posted, friend: &TokenRef| {
            !self.is_taken(&Slot::new(id, CATCH), &self.actor_of(friend)) && self.is_current(card)
        };
        self.card(id).is_some_and(|card| {
            let toss = card.step.attack().filter(|toss| toss.toss.is_some() && toss.hits() > 0);
            toss.and_then(|toss| toss.targets.first())
                .is_some_and(|friend| is_open(&card, friend))
        })
    }

    /// What a toss has put in the air. It is not there before its thrower's sheet has given it up.
    fn tossed_thing(&self, toss: &Posted) -> Ruling<Option<Thing>> {
        let giver = self.require(&toss.by)?;
        Ok(self.things_of(&giver, |entry, _| entry.id() == toss.id)?.pop())
    }

    /// What a friend would need to catch a toss that only just reaches, without a Wait and with one.
    pub(in crate::referee) fn catch_targets(&self, friend: &Fighter) -> Ruling<[i32; 2]> {
        let target = |effort| {
            let Planned { check, modifiers, .. } = self.plan_catch(friend, 0, effort)?;
            Ok::<_, Halt>(check.level + modifiers.iter().filter_map(|line| line.amount).sum::<i32>())
        };
        Ok([target(CatchEffort::Unready)?, target(CatchEffort::Waiting)?])
    }
}

/// What a toss's card offers to the friend that it has reached.
pub(super) fn offer(Showing { referee, card, .. }: &Showing<'_>, toss: &AttackStep) -> Ruling<Option<Offer>> {
    let Some(by) = toss
        .targets
        .first()
        .filter(|_| toss.hits() > 0)
        .and_then(|friend| referee.on_map(friend))
    else {
        return Ok(None);
    };
    if referee.is_taken(&Slot::new(&card.id, CATCH), &by.actor) || referee.tossed_thing(card)?.is_none() {
        return Ok(None);
    }
    if !by.is_owned || !by.has_sheet {
        let name = referee.name_of(&by.reference);
        return Ok(Some(Offer::saying(say!("catch.waiting", name = name), Timing::Now)));
    }
    let choice = |effort| {
        Choice::Catch(CatchChoice {
            toss: card.id.clone(),
            effort,
        })
    };
    let button = |label: Text, effort| {
        let Planned { check, modifiers, .. } = referee.plan_catch(&by, toss.margin, effort)?;
        let roll = referee.foresee(&by, &check, &modifiers)?;
        let button = Button::taking(label.with("target", roll.target), &by, choice(effort));
        Ok::<_, Halt>(
            button
                .with_chance(roll.chance)
                .hinting(Text::joined([check.label, Text::working(&modifiers)], "\n")),
        )
    };
    let lines = referee.objections_to_catch(&by);
    let is_waiting = referee.maneuver_of(&by).maneuver == Maneuver::Wait;
    let usual = if is_waiting {
        CatchEffort::Waiting
    } else {
        CatchEffort::Unready
    };
    let mut buttons = vec![button(say!("catch.button"), usual)?.primary_if(lines.is_empty())];
    if !is_waiting {
        buttons.push(button(say!("catch.afterWait"), CatchEffort::Waiting)?);
    }
    buttons.push(Button::taking(say!("catch.decline"), &by, choice(CatchEffort::None)).primary_if(!lines.is_empty()));
    Ok(Some(Offer {
        lines,
        buttons,
        ..Offer::default()
    }))
}

pub(super) fn take(taking: &Taking<'_>, choice: &CatchChoice) -> Taken {
    let (referee, by, card) = (taking.referee, &*taking.by, taking.cause(&choice.toss)?);
    let claim = taking.claim_reply(Slot::new(&card.id, CATCH))?;
    let (toss, thing) = card
        .step
        .attack()
        .zip(referee.tossed_thing(&card)?)
        .ok_or_else(|| refuse!("stepTaken"))?;
    if choice.effort == CatchEffort::None {
        return taking
            .card(
                Catch {
                    rolled: None,
                    steps: Vec::new(),
                },
                Some(claim),
            )
            .done();
    }
    taking.overrule("defense", referee.objections_to_catch(by))?;
    let Planned { check, modifiers, hand } = referee.plan_catch(by, toss.margin, choice.effort)?;
    let level = check.level;
    let made = taking.roll(SuccessRoll::plain(check, &modifiers))?;
    let catch = Catch {
        rolled: Some(made.rolled()),
        steps: made.working(&modifiers, level)?,
    };
    let change = if catch.is_made() {
        referee.taking_of(by, &thing)?
    } else {
        Change::default()
    };
    let defense = dodge::SpentDefense {
        guard: Some(dodge::GuardKind::Parry),
        weapon: hand,
        retreated_from: None,
        acrobatic: false,
    };
    let parry = by.turn().map(|turn| Fact::Defended { turn, defense });
    taking.card(catch, Some(claim)).changing(change.with(parry)).done()
}

impl Catch {
    fn is_made(&self) -> bool {
        self.rolled.is_some_and(Rolled::succeeded)
    }
}

impl Kind for Catch {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let (word, text) = if self.is_made() {
            (say!("catch.caught"), say!("catch.has"))
        } else {
            (say!("catch.dropped"), say!("catch.lies"))
        };
        let mut headline = Headline::new(say!("catch.title"), "fa-hand");
        let text = text.with("name", showing.referee.name_of(&showing.card.by));
        headline.lines.push(text.clone());
        headline.brief.result = Some(Upshot {
            text,
            word: word.clone(),
            is_harm: false,
            over: Vec::new(),
        });
        let Some(rolled) = self.rolled else {
            return Ok(Some(headline));
        };
        headline.verdict = Some(Badge {
            text: word,
            ..Badge::of("outcome", Outcome::of(rolled.roll, rolled.target))
        });
        Ok(Some(showing.with_roll(headline, rolled, &self.steps)))
    }

    fn is_undoable(&self, _: &Posted) -> bool {
        true
    }

    fn may_answer(&self, reply: &Reply<'_>) -> bool {
        reply.is_by_target()
    }
}
