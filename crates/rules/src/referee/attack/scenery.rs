//! Missiles that are on no sheet of the thrower's: common things, and the creatures beside it.

use super::{
    super::{prelude::*, table::Area, words::key_of},
    Attacker,
    weapon::{Missile, Source},
};
use crate::text::Written;

/// A creature's key is this, and then its token's id.
const CREATURE: &str = "creature_";

fn of_weight(character: &Character, source: Source, key: &str, pounds: f64) -> Missile {
    let corrections = character.throwing.corrections.get(key).cloned().unwrap_or_default();
    let missile = Missile::object(character, source, key, "", corrections);
    Missile {
        weight: missile
            .weight
            .clone()
            .or_else(|| Some(Written::Text(format!("{pounds:.1} lb")))),
        count: None,
        ..missile
    }
}

pub(super) fn common_things(character: &Character) -> impl Iterator<Item = Missile> {
    crate::shapes::all()
        .into_iter()
        .map(|thing: throwing::CommonThing| Missile {
            common: Some(thing),
            ..of_weight(
                character,
                Source::Common,
                &format!("thing_{}", Spelling(thing)),
                thing.pounds(),
            )
        })
}

impl Referee<'_> {
    /// From its sheet, or else from its HP.
    fn pounds_of(&self, creature: &Fighter) -> Ruling<f64> {
        let character = self.character(creature)?;
        let listed = character
            .arete
            .weight
            .iter()
            .chain(&character.sheet.weight)
            .find_map(|own| own.read::<text::Weight>("weight").ok());
        let pounds = listed.map(|weight| weight.pounds(character.throwing.weight_unit.unwrap_or_default()));
        let from_hp = || throwing::pounds_from_hp(character.hp_scale(self.rules()).basic(character.sheet.max_hp));
        Ok(pounds.filter(|pounds| *pounds > 0.0).unwrap_or_else(from_hp).max(0.1))
    }
}

impl Attacker<'_> {
    /// Those that this user can see, but for the target.
    pub(super) fn creatures_beside(&self) -> Vec<Missile> {
        let referee = self.referee;
        let near = referee
            .placement(self.by)
            .ok()
            .zip(referee.board_under(self.by).ok())
            .and_then(|(own, board)| {
                let scene = self.by.scene()?.to_owned();
                let margin = (own.width + 1.0) * board.grid.size;
                referee.found(referee.table.tokens_in(&Area {
                    scene,
                    level: own.level.clone(),
                    points: vec![own.centre],
                    margin,
                }))
            });
        let (near, target) = (near.unwrap_or_default(), self.target());
        let others = near
            .iter()
            .filter(|own| referee.is_in_sight(&own.token) && !referee.is_hidden(&own.token));
        let others = others.filter_map(|own| referee.on_map(&own.token)).filter(|other| {
            other.has_sheet
                && other.actor != self.by.actor
                && target.as_ref().is_none_or(|target| target.actor != other.actor)
                && referee.gap_between(self.by, other).is_ok_and(|gap| gap.is_beside)
        });
        let missile = |other: Rc<Fighter>| {
            let key = format!("{CREATURE}{}", other.token.as_ref()?.id);
            let missile = of_weight(
                &self.loadout.character,
                Source::Creature,
                &key,
                referee.pounds_of(&other).ok()?,
            );
            Some(Missile {
                creature: Some(other.reference.clone()),
                ..missile
            })
        };
        others.filter_map(missile).collect()
    }

    pub(super) fn creature_with_key(&self, key: &str) -> Option<Missile> {
        key.starts_with(CREATURE)
            .then(|| self.creatures_beside().into_iter().find(|own| own.key == key))?
    }

    /// Why a creature cannot be thrown yet.
    pub(super) fn objection_to_hurling(&self, missile: &Missile) -> Option<Text> {
        let creature = missile.creature.as_ref()?;
        let is_held = self.choices.has_hold
            || !self
                .referee
                .holds_against(self.by, std::slice::from_ref(creature))
                .is_empty();
        (!is_held).then(|| Text::line(&WorkingLine::new(crate::LineKey::NotHeld), &Units::default()))
    }

    /// For a thrower who is larger than a human, the heaviest common thing that a plain throw would reach with.
    pub(super) fn heaviest_that_reaches(&self) -> Option<&Missile> {
        let aimed_at = self
            .aimed_footprint()
            .ok()
            .flatten()
            .filter(|_| self.loadout.character.sheet.size > 0)?;
        let yards = self.referee.measure_from(self.by, Some(aimed_at), None).ok()?.yards;
        let pounds = |missile: &Missile| {
            Some(
                missile
                    .weight
                    .as_ref()?
                    .read::<text::Weight>("weight")
                    .ok()?
                    .pounds(self.loadout.weight_unit),
            )
        };
        let reaches = |missile: &&Missile| {
            missile.common.is_some()
                && throwing::plan_throw(&self.throw_of(missile, 0.0)).is_ok_and(|plan| plan.max >= yards)
        };
        let reaching = self.loadout.missiles.iter().filter(reaches);
        reaching.max_by(|one, other| pounds(one).unwrap_or(0.0).total_cmp(&pounds(other).unwrap_or(0.0)))
    }

    /// What a card calls a missile. An object by weight has no name, and must not be called "40".
    pub(in crate::referee) fn name_of_missile(&self, missile: &Missile) -> Phrase {
        let typed = self.choices.weight.as_deref().unwrap_or_default().trim();
        match (missile.common, &missile.creature) {
            (Some(thing), _) => Phrase::key(key_of("thing", thing)),
            (_, Some(creature)) if creature.hidden => Phrase::key("card.unseen"),
            (_, Some(creature)) => creature.name.as_str().into(),
            _ if missile.source != Source::Typed => missile.name.as_str().into(),
            _ if text::read::<text::Weight>("weight", typed).is_ok_and(|weight| weight.unit.is_some()) => {
                Phrase::key("throw.objectOf").with("weight", typed)
            }
            _ => {
                let unit = Phrase::key(key_of("weightSymbol", self.loadout.weight_unit));
                Phrase::key("throw.objectOf").with(
                    "weight",
                    Phrase::key("unit.distance").with("value", typed).with("unit", unit),
                )
            }
        }
    }
}
