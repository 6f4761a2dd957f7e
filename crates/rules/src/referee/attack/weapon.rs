//! One thing to attack with: a missile, a row of the sheet, or an unarmed method.

use super::{
    super::{
        character::{Corrections, SheetRow},
        fighter::holds::method_name,
        prelude::*,
    },
    AttackChoices,
    found::{FoundWeapon, Live},
};
use crate::text::Written;

/// Thrown Weapon defaults to so much above DX (B226).
const THROWN_WEAPON_DEFAULT: i32 = -4;

choice! {
    pub(in crate::referee) enum Source {
        /// A ranged row of the sheet.
        Weapon,
        /// An improvised missile that the user has described.
        Own,
        Item,
        Typed,
        Common,
        Creature,
    }
}

#[derive(Clone)]
pub(in crate::referee) struct Missile {
    pub(in crate::referee) key: String,
    pub(in crate::referee) name: String,
    pub(in crate::referee) source: Source,
    pub(in crate::referee) kind: throwing::Missile,
    /// Whether its kind is a guess that nobody has confirmed.
    pub(in crate::referee) is_unsure: bool,
    pub(in crate::referee) range: Option<Written>,
    pub(in crate::referee) weight: Option<Written>,
    pub(in crate::referee) damage: Option<String>,
    pub(in crate::referee) corrections: Corrections,
    /// How many are carried, if an item has its name.
    pub(in crate::referee) count: Option<f64>,
    /// Its row on the sheet, and what the rules make of that.
    pub(in crate::referee) row: Option<(SheetRow, throwing::Weapon)>,
    /// The seconds of its fuse.
    pub(in crate::referee) fuse: Option<i32>,
    pub(in crate::referee) live: Option<Live>,
    pub(in crate::referee) spell: Option<text::PerEnergy>,
    pub(in crate::referee) common: Option<throwing::CommonThing>,
    pub(in crate::referee) creature: Option<TokenRef>,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "an attack has one weapon")]
pub(in crate::referee) enum Weapon {
    Missile(Missile),
    Melee(SheetRow),
    /// A melee weapon that only ARETE's form has.
    Typed {
        name: String,
    },
    /// One of ARETE's unarmed methods.
    Unarmed(String),
}

impl Missile {
    pub(in crate::referee) fn is_shot(&self) -> bool {
        self.kind == throwing::Missile::Shot
    }

    /// Whether it is what leaves the hand, as an arrow's bow and a stone's sling are not.
    pub(in crate::referee) const fn is_let_go(&self) -> bool {
        !matches!(self.kind, throwing::Missile::Shot | throwing::Missile::Launcher)
    }

    /// Whether it is a piece of gear, which lies where it comes down.
    pub(in crate::referee) const fn can_lie(&self) -> bool {
        self.is_let_go() && matches!(self.source, Source::Weapon | Source::Own | Source::Item)
    }

    /// What the `throw` hook calls it.
    pub(in crate::referee) fn stored_name(&self, choices: &AttackChoices) -> String {
        match (self.common, &self.creature) {
            (Some(thing), _) => Spelling(thing).to_string(),
            (_, Some(creature)) if !creature.hidden => creature.name.clone(),
            _ if self.source == Source::Typed => choices.weight.clone().unwrap_or_default(),
            _ => self.name.clone(),
        }
    }

    pub(in crate::referee) fn sheet_row(&self) -> Option<&SheetRow> {
        self.row.as_ref().map(|(row, _)| row)
    }

    pub(in crate::referee) fn inferred(&self) -> Option<&throwing::Weapon> {
        self.row.as_ref().map(|(_, inferred)| inferred)
    }

    /// The most that it can fire in one attack, if that is more than one.
    pub(in crate::referee) fn most_shots(&self) -> Option<i32> {
        self.inferred()
            .map(|inferred| inferred.most_shots)
            .filter(|most| *most > 1)
    }

    pub(in crate::referee) const fn is_weapon(&self) -> bool {
        matches!(self.source, Source::Weapon | Source::Own)
    }

    /// `usual` are the corrections that count until the user has made any.
    pub(super) fn of_row(
        character: &Character,
        row: &SheetRow,
        inferred: &throwing::Weapon,
        usual: Corrections,
    ) -> Self {
        let corrections = character.throwing.corrections.get(&row.key).cloned().unwrap_or(usual);
        let damage = corrections.damage.clone().unwrap_or_else(|| row.damage.clone());
        let spell = text::PerEnergy::of(&damage);
        let kind = spell
            .as_ref()
            .map(|_| throwing::Missile::Shot)
            .or(corrections.kind)
            .unwrap_or(inferred.missile);
        // A grenade's row often has no range, and it then flies by its weight.
        let pounds = inferred
            .usual_pounds
            .filter(|_| corrections.range.is_none() && kind == throwing::Missile::Object);
        let weight = pounds.map(|pounds| {
            let known = corrections
                .weight
                .as_deref()
                .map(Written::from)
                .or_else(|| character.weight_of(&row.name).cloned());
            known.unwrap_or_else(|| Written::Text(format!("{pounds} lb")))
        });
        let range = corrections
            .range
            .as_deref()
            .map(Written::from)
            .or_else(|| row.range.clone());
        let mut missile = Self {
            key: row.key.clone(),
            name: row.name.clone(),
            source: Source::Weapon,
            kind,
            is_unsure: inferred.unsure && corrections.kind.is_none() && spell.is_none(),
            range: range.filter(|_| weight.is_none()),
            weight,
            damage: Some(damage),
            fuse: corrections
                .fuse
                .or_else(|| throwing::fuse_in(&row.notes))
                .or_else(|| character.fuse_of(&row.name)),
            live: None,
            spell,
            common: None,
            creature: None,
            corrections,
            count: None,
            row: Some((row.clone(), inferred.clone())),
        };
        missile.count = character.count_of(&row.name).filter(|_| missile.is_let_go());
        missile
    }

    /// A weapon that is not on the sheet is thrown with the skill for it, or at its default.
    pub(super) fn of_found(
        character: &Character,
        (found, live): &(FoundWeapon, Option<Live>),
        inferred: &throwing::Weapon,
        object_level: i32,
    ) -> Self {
        let dx = character.sheet.dx;
        let is_object = found.corrections.kind == Some(throwing::Missile::Object);
        let default = if is_object {
            object_level
        } else {
            dx + THROWN_WEAPON_DEFAULT
        };
        let level = inferred.skill.as_ref().map_or(default, |skill| dx + skill.over_dx);
        let missile = Self::of_row(
            character,
            &SheetRow {
                level,
                ..found.row.clone()
            },
            inferred,
            found.corrections.clone(),
        );
        Self {
            count: missile.count.filter(|_| live.is_none()),
            live: live.clone(),
            ..missile
        }
    }

    pub(super) fn object(
        character: &Character,
        source: Source,
        key: &str,
        name: &str,
        corrections: Corrections,
    ) -> Self {
        Self {
            key: key.to_owned(),
            name: name.to_owned(),
            source,
            kind: throwing::Missile::Object,
            is_unsure: false,
            range: None,
            weight: corrections.weight.as_deref().map(Written::from),
            damage: corrections.damage.clone(),
            fuse: corrections.fuse.or_else(|| character.fuse_of(name)),
            live: None,
            spell: None,
            common: None,
            creature: None,
            corrections,
            count: character.count_of(name),
            row: None,
        }
    }
}

impl Weapon {
    pub(in crate::referee) fn key(&self) -> String {
        match self {
            Self::Missile(missile) => missile.key.clone(),
            Self::Melee(row) => row.key.clone(),
            Self::Typed { name } => format!("typed:{name}"),
            Self::Unarmed(method) => format!("method:{method}"),
        }
    }

    /// Its name on the sheet, or the id of its method.
    pub(in crate::referee) fn name(&self) -> &str {
        match self {
            Self::Missile(missile) => &missile.name,
            Self::Melee(row) => &row.name,
            Self::Typed { name } | Self::Unarmed(name) => name,
        }
    }

    pub(in crate::referee) fn sheet_row(&self) -> Option<&SheetRow> {
        match self {
            Self::Missile(missile) => missile.sheet_row(),
            Self::Melee(row) => Some(row),
            Self::Typed { .. } | Self::Unarmed(_) => None,
        }
    }

    /// Whether it is a live grenade, which is in hand from the moment that it is picked up.
    pub(super) const fn is_live(&self) -> bool {
        matches!(self, Self::Missile(Missile { live: Some(_), .. }))
    }

    pub(in crate::referee) fn shown_name(&self) -> Phrase {
        match self {
            Self::Unarmed(method) => method_name(method),
            _ => self.name().into(),
        }
    }
}
