//! Everything that a fighter can attack with: its weapons, its improvised missiles, and what it carries.

use super::{
    super::{
        character::{Corrections, SheetRow},
        fighter::hands::Holding,
        prelude::*,
    },
    AttackChoices, Attacker,
    found::{FoundWeapon, Live},
    scenery,
    weapon::{Missile, Source, Weapon},
};
use crate::text::Written;

/// The key of an object whose weight is typed into the window.
pub(in crate::referee) const BY_WEIGHT: &str = "byWeight";

/// What gear is thrown at if its sheet gives it no weight.
const WEIGHTLESS: &str = "0.1 lb";

pub(in crate::referee) struct Loadout {
    pub(in crate::referee) character: Rc<Character>,
    pub(in crate::referee) holding: Holding,
    pub(in crate::referee) might: strength::Might,
    pub(in crate::referee) arsenal: throwing::Arsenal,
    /// The unit of a weight that names none.
    pub(in crate::referee) weight_unit: text::WeightUnit,
    pub(in crate::referee) missiles: Vec<Missile>,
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
