//! Everything that a fighter can attack with: its weapons, its improvised missiles, and what it carries.

use super::{
    super::{
        character::{Corrections, SheetRow},
        fighter::{hands::Holding, holds::method_name},
        prelude::*,
    },
    AttackChoices, Attacker,
    found::{FoundWeapon, Live},
    scenery,
};
use crate::text::Written;

/// The key of an object whose weight is typed into the window.
pub(in crate::referee) const BY_WEIGHT: &str = "byWeight";

/// What gear is thrown at if its sheet gives it no weight.
const WEIGHTLESS: &str = "0.1 lb";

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

pub(in crate::referee) struct Loadout {
    pub(in crate::referee) character: Rc<Character>,
    pub(in crate::referee) holding: Holding,
    pub(in crate::referee) might: strength::Might,
    pub(in crate::referee) arsenal: throwing::Arsenal,
    /// The unit of a weight that names none.
    pub(in crate::referee) weight_unit: text::WeightUnit,
    pub(in crate::referee) missiles: Vec<Missile>,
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
    fn of_row(character: &Character, row: &SheetRow, inferred: &throwing::Weapon, usual: Corrections) -> Self {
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
    fn of_found(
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

fn arsenal_query(
    character: &Character,
    found: &[(FoundWeapon, Option<Live>)],
    might: &strength::Might,
    reeling: bool,
) -> throwing::ArsenalQuery {
    let sheet = &character.sheet;
    let weapon = |row: &SheetRow| throwing::SheetWeapon {
        name: row.name.clone(),
        mode: row.mode.clone(),
        damage: row.damage.clone(),
        range: row.range.as_ref().map(Written::to_string).unwrap_or_default(),
        rof: row.rof.clone(),
        recoil: row.recoil.clone(),
        shots: row.shots.clone(),
        is_thrown: row.is_thrown,
        st: row.st.clone(),
        accuracy: row.accuracy.clone(),
        bulk: row.bulk.clone(),
        level: Some(row.level),
        is_carried: character.count_of(&row.name).is_some(),
        skill: character
            .throwing
            .corrections
            .get(&row.key)
            .and_then(|own| own.skill.clone()),
    };
    throwing::ArsenalQuery {
        st: sheet.st,
        dx: sheet.dx,
        basic_move: sheet.basic_move,
        encumbrance: sheet.encumbrance,
        fp: sheet.fp,
        max_fp: sheet.max_fp,
        reeling,
        might: might.clone(),
        lift: sheet.lift.clone(),
        traits: sheet.traits.clone(),
        skills: sheet.skills.clone(),
        weapons: sheet
            .ranged
            .iter()
            .chain(found.iter().map(|(own, _)| &own.row))
            .map(weapon)
            .collect(),
        sports: Vec::new(),
    }
}

/// Thrown weapons, then bows and guns, improvised missiles, gear, common things, and last an object by weight.
fn missiles_of(
    character: &Character,
    found: &[(FoundWeapon, Option<Live>)],
    arsenal: &throwing::Arsenal,
    typed: &Corrections,
) -> Vec<Missile> {
    let (rows, inferred) = (&character.sheet.ranged, &arsenal.weapons);
    let listed = rows
        .iter()
        .zip(inferred)
        .map(|(row, inferred)| Missile::of_row(character, row, inferred, Corrections::default()));
    let found = found.iter().zip(inferred.iter().skip(rows.len()));
    let found = found.map(|(found, inferred)| Missile::of_found(character, found, inferred, arsenal.object_level));
    let mut missiles: Vec<Missile> = found.chain(listed).collect();
    missiles.sort_by_key(Missile::is_shot);
    let object = |source, key: &str, name: &str, weight: Written| {
        let corrections = character.throwing.corrections.get(key).cloned().unwrap_or_default();
        let object = Missile::object(character, source, key, name, corrections);
        Missile {
            weight: object.weight.clone().or(Some(weight)),
            ..object
        }
    };
    let own = character.throwing.objects.iter().map(|own| {
        let mut missile = object(Source::Own, &own.key, &own.name, own.weight.clone());
        missile.damage = missile.damage.or_else(|| own.damage.clone());
        missile.corrections.radius = missile.corrections.radius.or(own.radius);
        missile
    });
    let loose = character.sheet.items.iter().filter_map(|item| {
        let weight = item.full_weight.map_or_else(|| item.weight.clone(), Written::Number);
        let is_weapon = missiles
            .iter()
            .any(|weapon| weapon.name == item.name && weapon.count.is_some());
        // A key or a ring has no weight on a sheet, and can be tossed all the same.
        let weight = if weight.is_nothing() { WEIGHTLESS.into() } else { weight };
        (!item.name.is_empty() && !is_weapon).then(|| object(Source::Item, &item.key, &item.name, weight))
    });
    let by_weight = Missile::object(character, Source::Typed, BY_WEIGHT, "", typed.clone());
    for other in own
        .chain(loose)
        .chain(scenery::common_things(character))
        .chain([by_weight])
        .collect::<Vec<_>>()
    {
        if !missiles.iter().any(|known| known.key == other.key) {
            missiles.push(other);
        }
    }
    missiles
}

impl Loadout {
    /// Its melee rows, the most skilled first.
    pub(in crate::referee) fn arms(&self) -> Vec<&SheetRow> {
        let mut rows: Vec<&SheetRow> = self
            .character
            .sheet
            .melee
            .iter()
            .filter(|row| !row.name.is_empty())
            .collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.level));
        rows
    }

    /// How soon a weapon is offered, lowest first: what is known to be in hand, the last one picked, and then the guess.
    fn rank_of(&self, name: &str, is_last: bool) -> (bool, bool, bool) {
        let is_held = self.holding.hands.main.as_deref() == Some(name);
        (!(is_held && self.holding.has_acted), !is_last, !is_held)
    }

    /// The missile in hand, the last one used, or else the first weapon. `with_shots` says whether a bow or a gun counts.
    pub(in crate::referee) fn usual_missile(&self, with_shots: bool) -> Option<&Missile> {
        let is_last = |missile: &Missile| missile.key == self.character.throwing.last;
        let is_usable = |missile: &&Missile| {
            (!missile.is_shot() || missile.is_unsure || with_shots)
                && (is_last(missile) || (missile.is_weapon() && !(missile.is_unsure && missile.is_shot())))
        };
        let usable = self.missiles.iter().filter(is_usable);
        // A fighter's guessed weapon is one to keep, so it comes first only if it shoots.
        usable.min_by_key(|missile| {
            let (known, last, guessed) = self.rank_of(&missile.name, is_last(missile));
            (known, last, guessed || !missile.is_shot())
        })
    }

    fn with_key(&self, key: &str) -> Option<Weapon> {
        match key.split_once(':') {
            Some(("method", method)) => Some(Weapon::Unarmed(method.to_owned())),
            Some(("typed", name)) => Some(Weapon::Typed { name: name.to_owned() }),
            _ => {
                let missile = self
                    .missiles
                    .iter()
                    .find(|missile| missile.key == key)
                    .cloned()
                    .map(Weapon::Missile);
                missile.or_else(|| {
                    self.arms()
                        .into_iter()
                        .find(|row| row.key == key)
                        .cloned()
                        .map(Weapon::Melee)
                })
            }
        }
    }
}

impl Referee<'_> {
    /// `typed` has the corrections to an object by weight, which are for one throw only.
    pub(in crate::referee) fn loadout(&self, fighter: &Fighter, typed: &Corrections) -> Ruling<Loadout> {
        let character = self.character(fighter)?;
        let might = character.might(self.rules());
        let found = self.found_by(fighter, &character);
        let mut query = arsenal_query(&character, &found, &might, self.reels(fighter)?);
        if self.rules().missiles.sport_skills {
            query.sports.clone_from(&self.rules().sports);
        }
        let arsenal = throwing::read_arsenal(&query)?;
        Ok(Loadout {
            missiles: missiles_of(&character, &found, &arsenal, typed),
            weight_unit: character.throwing.weight_unit.unwrap_or(arsenal.weight_unit),
            character,
            holding: self.holding(fighter)?,
            might,
            arsenal,
        })
    }
}

impl Attacker<'_> {
    /// The weapon that the choices mean. There is none if it has gone from the sheet.
    pub(in crate::referee) fn weapon(&self) -> Ruling<Option<Weapon>> {
        let AttackChoices {
            weapon,
            link,
            missile_name,
            ..
        } = self.choices;
        let missiles = || self.loadout.missiles.iter();
        if let Some(key) = weapon {
            return Ok(self
                .creature_with_key(key)
                .map(Weapon::Missile)
                .or_else(|| self.loadout.with_key(key)));
        }
        if let Some(link) = link {
            let is_linked = |row: &SheetRow| link.weapon.as_ref().is_some_and(|own| row.is(&own.name, &own.mode));
            return Ok(match link.kind {
                RollKind::Melee => self
                    .loadout
                    .arms()
                    .into_iter()
                    .find(|row| is_linked(row))
                    .cloned()
                    .map(Weapon::Melee),
                _ => missiles()
                    .find(|missile| missile.sheet_row().is_some_and(is_linked))
                    .cloned()
                    .map(Weapon::Missile),
            });
        }
        let name = self.by.name();
        let missile = match missile_name.as_deref() {
            None => return Ok(self.usual_weapon()),
            Some("") => {
                let usual = self
                    .loadout
                    .usual_missile(self.referee.setup.viewer.has_bands_for_shots);
                usual.ok_or_else(|| refuse!("nothingToThrow", name = name))?
            }
            Some(wanted) => {
                let named = missiles().find(|missile| missile.name == wanted);
                named.ok_or_else(|| refuse!("unknownMissile", name = name, missile = wanted))?
            }
        };
        Ok(Some(Weapon::Missile(missile.clone())))
    }
}
