//! Changing what is in a fighter's hands: a corrected guess, a Ready, or a Fast-Draw (B194, B366).

use super::{
    super::{fighter::hands::Holding, prelude::*, success_roll::SuccessRoll},
    act::Act,
    maneuver::ManeuverChoice,
};
use crate::{
    hands::{Grip, Hands},
    text::Words,
    traits::Listed,
};

const FAST_DRAW: &str = "fast draw|sacar rapido|desenvainado rapido|degainage|schnellziehen|быстрое выхватывание";
/// These specialties load a weapon, and draw none.
const LOADING: &str = "ammo|arrow|flecha|flechas|municao";

choice! {
    pub(in crate::referee) enum Readying {
/// A Ready, or before it has acted a corrected guess.
TakeUp,
/// A Ready in any case.
Maneuver, FastDraw, PutAway, ToOtherHand }
}

stored! {
    pub(in crate::referee) struct ReadyChoice {
        name: String,
        way: Readying,
    }
}

shown! {
    /// What a fighter holds, and the ways to change that.
    pub(in crate::referee) struct HandsView {
        text: Text,
        /// One for each thing that it could hold. A click takes that up, or puts it away.
        chips: Vec<HandChip>,
        buttons: Vec<Button>,
    }

    pub(in crate::referee) struct HandChip {
        button: Button,
        is_held: bool,
    }
}

fn button(label: Text, by: &Fighter, name: &str, way: Readying) -> Button {
    let name = name.to_owned();
    Button::taking(label, by, Choice::Ready(ReadyChoice { name, way }))
}

/// The Fast-Draw whose specialty is in the weapon's name, or else the best one.
fn fast_draw_for<'a>(character: &'a Character, name: &str) -> Option<&'a Listed> {
    let weapon = Words::of(name).into_text();
    let fits = |row: &Listed| {
        let specialty = Words::of(row.name.split_once('(').unwrap_or_default().1);
        specialty.iter().any(|word| !word.is_empty() && weapon.contains(word))
    };
    let is_shield = character.holdable(name).is_some_and(|own| own.grip == Grip::Shield);
    let skills = character.sheet.skills.iter().filter(|row| {
        !is_shield && row.level.is_some() && row.own_name().starts_with(FAST_DRAW) && !row.is_named(LOADING)
    });
    skills.max_by_key(|row| (fits(row), row.levels()))
}

fn check_of(skill: &Listed) -> RollCheck {
    RollCheck::new(RollKind::Skill, (&skill.name).into(), skill.levels())
}

fn text_of(Holding { hands, has_acted, .. }: &Holding) -> Text {
    let names: Vec<Text> = hands.names().map(Text::from).collect();
    let held = if names.is_empty() {
        say!("hands.nothing")
    } else {
        Text::list(names)
    };
    let text = if *has_acted {
        say!("hands.holds")
    } else {
        say!("hands.guess")
    };
    text.with("names", held)
}

impl Referee<'_> {
    /// The buttons that bring one weapon into use.
    fn ready_buttons(&self, by: &Fighter, character: &Character, name: &str) -> Ruling<Vec<Button>> {
        let ready = button(say!("turn.ready", name = name), by, name, Readying::TakeUp);
        let mut buttons = vec![ready.hinting(say!("turn.hint.ready"))];
        let is_drawn = self.holding(by)?.hands.holds(name);
        if let Some(skill) = fast_draw_for(character, name).filter(|_| !is_drawn) {
            let roll = self.foresee(by, &check_of(skill), &[])?;
            let label = say!("hands.fastDraw", skill = &skill.name, target = roll.target);
            buttons.push(button(label, by, name, Readying::FastDraw).hinting(say!("hands.fastDrawHint")));
        }
        Ok(buttons)
    }

    /// A Ready for each thing that is not in use.
    pub(in crate::referee) fn ready_choices(&self, by: &Fighter) -> Ruling<Vec<Button>> {
        let (character, holding, unready) = (self.character(by)?, self.holding(by)?, self.unready_weapons(by));
        let mut buttons = Vec::new();
        for own in self.at_hand(by, &character).iter().filter(|_| holding.combat.is_some()) {
            if !holding.hands.holds(&own.name) || unready.contains(&own.name) {
                buttons.push(button((&own.name).into(), by, &own.name, Readying::Maneuver));
            }
        }
        Ok(buttons)
    }

    /// The change of a Ready maneuver with a weapon, which takes the turn.
    pub(super) fn readying_for_turn(&self, by: &Fighter, name: &str) -> Ruling<Change> {
        let choice = ManeuverChoice {
            maneuver: Maneuver::Ready,
            target: None,
            weapon: None,
        };
        let facts = if self.is_arete() {
            Vec::new()
        } else {
            self.spending_turn(by, &choice)
        };
        Ok(self.readying(by, name)?.with(facts))
    }

    /// For an attack window. `wanted` is the weapon that it has picked, if that cannot be used as things stand.
    pub(in crate::referee) fn hands_for_attack(&self, by: &Fighter, wanted: Option<&str>) -> Ruling<Option<HandsView>> {
        let (character, holding) = (self.character(by)?, self.holding(by)?);
        let wanted = wanted.filter(|name| self.at_hand(by, &character).iter().any(|own| own.name == *name));
        let view = HandsView {
            text: text_of(&holding),
            chips: Vec::new(),
            buttons: wanted.map_or(Ok(Vec::new()), |name| self.ready_buttons(by, &character, name))?,
        };
        Ok(Some(view).filter(|_| holding.combat.is_some() && !character.holdables().is_empty()))
    }

    /// For a defense window, which has a chip for each thing.
    pub(in crate::referee) fn hands_for_defense(&self, by: &Fighter) -> Ruling<Option<HandsView>> {
        let (character, holding) = (self.character(by)?, self.holding(by)?);
        let unready = self.unready_weapons(by);
        let chip = |name: &String| {
            let is_held = holding.hands.holds(name) && !unready.contains(name);
            let (way, hint) = match (is_held, holding.has_acted) {
                (true, _) => (Readying::PutAway, say!("hands.putAwayHint")),
                (false, true) => (Readying::TakeUp, say!("hands.readyHint")),
                (false, false) => (Readying::TakeUp, say!("hands.correctHint")),
            };
            let button = button(name.into(), by, name, way).hinting(hint);
            HandChip { button, is_held }
        };
        let is_one_handed = |name: &&String| character.holdable(name).is_some_and(|own| own.grip == Grip::OneHand);
        let movable = holding
            .hands
            .main
            .as_ref()
            .filter(is_one_handed)
            .filter(|_| holding.hands.off.is_none());
        let swap = |name: &String| button(say!("hands.toOther", name = name), by, name, Readying::ToOtherHand);
        Ok(self.hands_for_attack(by, None)?.map(|view| HandsView {
            chips: self.at_hand(by, &character).iter().map(|own| chip(&own.name)).collect(),
            buttons: movable
                .filter(|_| character.holdables().len() > 1)
                .map(swap)
                .into_iter()
                .collect(),
            ..view
        }))
    }

    /// The change that has a weapon in hand and ready.
    pub(super) fn readying(&self, by: &Fighter, name: &str) -> Ruling<Change> {
        let (character, holding) = (self.character(by)?, self.holding(by)?);
        // A weapon that is in hand already is readied by getting the other hand to it.
        let grip = match character.holdable(name) {
            Some(_) if holding.hands.holds(name) && !self.unready_weapons(by).iter().any(|own| own == name) => {
                Grip::TwoHands
            }
            own => own.map_or(Grip::Free, |own| own.grip),
        };
        let grip_again = by.seat().map(|seat| Fact::Grip {
            name: name.to_owned(),
            combat: seat.combat.clone(),
            is_ready: true,
        });
        Ok(Change::default()
            .with(grip_again)
            .with(holding.taking(&character, name, grip).fact(true)))
    }
}

/// A failure still draws it, but takes the turn as a Ready does. A critical failure drops it.
fn fast_draw(taking: &Taking<'_>, character: &Character, name: &str) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    let skill = fast_draw_for(character, name).ok_or_else(|| refuse!("stepTaken"))?;
    let Rolled { roll, target } = taking.roll(SuccessRoll::plain(check_of(skill), &[]))?.rolled();
    let (phrase, change) = match Outcome::of(roll, target) {
        Outcome::CriticalFailure => (Phrase::key("hands.fumblesDraw"), referee.dropping(by, name)?),
        Outcome::Failure => (Phrase::key("hands.drawsSlowly"), referee.readying_for_turn(by, name)?),
        _ => (Phrase::key("hands.draws"), referee.readying(by, name)?),
    };
    let [roll, target] = [roll, target].map(|number| Phrase::Own(number.to_string()));
    let act = Act {
        detail: Some(Phrase::key("card.rolled").with("roll", roll).with("target", target)),
        ..Act::new(phrase.with("name", name), "fa-hand")
    };
    taking.card(act, None).recording(change).done()
}

pub(super) fn take(taking: &Taking<'_>, ReadyChoice { name, way }: &ReadyChoice) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    let (character, mut holding) = (referee.character(by)?, referee.holding(by)?);
    let at_hand = referee.at_hand(by, &character);
    let thing = at_hand.iter().find(|own| own.name == *name && holding.combat.is_some());
    let grip = thing.ok_or_else(|| refuse!("stepTaken"))?.grip;
    let is_unready = referee.unready_weapons(by).contains(name);
    let is_in_use = holding.hands.holds(name) && !is_unready && holding.hands.off.is_none();
    let phrase = match way {
        Readying::FastDraw => return fast_draw(taking, &character, name),
        Readying::TakeUp if is_in_use => return Ok(None),
        Readying::TakeUp if !holding.has_acted && !is_unready => {
            holding = holding.taking(&character, name, grip);
            Phrase::key("turn.done.ready")
        }
        Readying::TakeUp | Readying::Maneuver => {
            let act = Act::new(Phrase::key("turn.done.ready").with("name", name.as_str()), "fa-hand");
            return taking
                .card(act, None)
                .recording(referee.readying_for_turn(by, name)?)
                .done();
        }
        Readying::PutAway => {
            holding.hands = holding.hands.without(name);
            Phrase::key("hands.putsAway")
        }
        Readying::ToOtherHand => {
            holding.hands = Hands {
                main: None,
                off: Some(name.clone()),
            };
            Phrase::key("hands.changesHands")
        }
    };
    let change = Change::default().with(holding.fact(holding.has_acted));
    // A corrected guess is no deed, and so has no card.
    if !holding.has_acted {
        return taking.entry(change, None).done();
    }
    let act = Act::new(phrase.with("name", name.as_str()), "fa-hand");
    taking.card(act, None).recording(change).done()
}
