//! An actor's sheet, and what has been typed or ruled about it in our own forms.

use std::{cell::OnceCell, collections::BTreeMap};

use super::{fighter::hands::Holdable, prelude::*, setup::WorldRules};
use crate::{
    text::Written,
    traits::{self, Listed, Occasion, Trait, Traits},
};

given! {
    #[derive(Default)]
    pub(super) struct Character {
        pub(super) sheet: Sheet,
        pub(super) physique: OwnPhysique,
        pub(super) body: OwnBody,
        pub(super) throwing: OwnThrowing,
        pub(super) arete: OwnArete,
        /// What its lists mean, once they have been read.
        #[serde(skip)]
        pub(super) traits: OnceCell<Traits>,
        #[serde(skip)]
        pub(super) holdables: OnceCell<Vec<Holdable>>,
    }

    #[derive(Default)]
    pub(super) struct Sheet {
        pub(super) st: i32,
        pub(super) dx: i32,
        pub(super) iq: i32,
        pub(super) ht: i32,
        pub(super) will: i32,
        pub(super) hp: i32,
        pub(super) max_hp: i32,
        pub(super) fp: i32,
        pub(super) max_fp: i32,
        pub(super) basic_move: f64,
        pub(super) basic_speed: f64,
        /// As it is rolled, after encumbrance.
        pub(super) dodge: i32,
        pub(super) encumbrance: i32,
        pub(super) size: i32,
        pub(super) age: Option<i32>,
        pub(super) thrust: String,
        pub(super) swing: String,
        pub(super) lift: String,
        pub(super) weight: Option<Written>,
        pub(super) body_plan: String,
        /// Whether the game system has it marked as reeling, or as tired.
        pub(super) reeling: bool,
        pub(super) tired: bool,
        /// There is none if the game system never halves Dodge for those.
        pub(super) host_dodge: Option<HostDodge>,
        /// A shield's Defense Bonus that the sheet's scores leave out.
        pub(super) shield: i32,
        pub(super) traits: Vec<Listed>,
        pub(super) skills: Vec<Listed>,
        pub(super) ranged: Vec<SheetRow>,
        pub(super) melee: Vec<SheetRow>,
        pub(super) items: Vec<SheetItem>,
        pub(super) locations: Vec<SheetLocation>,
        /// The figures that could not be read, and so stand at their defaults.
        pub(super) unreadable: Vec<Unreadable>,
    }

    /// Dodge as the game system has it, whatever has been typed into our form.
    pub(super) struct HostDodge {
        /// The whole score with no load, leaving out any active effect.
        pub(super) listed: i32,
        /// The score after encumbrance and halving.
        pub(super) current: i32,
        pub(super) encumbrance: i32,
    }

    pub(super) struct SheetItem {
        pub(super) key: String,
        pub(super) name: String,
        pub(super) count: f64,
        pub(super) weight: Written,
        /// The weight of one container with all that is in it.
        #[serde(default)]
        pub(super) full_weight: Option<f64>,
        #[serde(default)]
        pub(super) notes: String,
    }

    pub(super) struct SheetLocation {
        pub(super) name: String,
        pub(super) penalty: Option<i32>,
        /// The totals of 3d that hit it at random, such as `6-7`.
        pub(super) roll: String,
        pub(super) dr: Written,
        /// Its whole DR against particular types of damage.
        pub(super) dr_by_type: Vec<TypedDr>,
        /// Whether the game system added the row, with no armor, to a body that lacked it.
        #[serde(default)]
        pub(super) is_added: bool,
    }

    pub(super) struct TypedDr {
        #[serde(rename = "type")]
        pub(super) kind: String,
        pub(super) dr: f64,
    }

    pub(super) struct Unreadable {
        pub(super) field: String,
        pub(super) text: String,
        pub(super) value: f64,
    }

    /// An actor's own scales and armor. A blank follows the world, or the sheet.
    #[derive(Default)]
    pub(super) struct OwnPhysique {
        pub(super) scale: Option<strength::Scale>,
        pub(super) hp_scale: Option<strength::Scale>,
        pub(super) table: Option<strength::DamageTable>,
        /// For every location. Semicolons part its layers.
        pub(super) dr: Option<String>,
        pub(super) armor: Option<injury::ArmorKind>,
        pub(super) split_against: Option<DamageType>,
        pub(super) tolerance: Option<injury::Tolerance>,
        pub(super) toughness: i32,
        /// The traits on its sheet that are not to count.
        pub(super) uncounted: Vec<Trait>,
    }

    #[derive(Default)]
    pub(super) struct OwnBody {
        pub(super) hindrance: i32,
        pub(super) no_retreat: bool,
        pub(super) shield: Option<i32>,
        pub(super) shield_on_right: bool,
        pub(super) rulings: Vec<LocationRuling>,
    }

    pub(super) struct LocationRuling {
        pub(super) location: String,
        pub(super) ruling: dodge::Ruling,
    }

    #[derive(Default)]
    pub(super) struct OwnThrowing {
        /// The keys of the missile and of the melee weapon that were last picked.
        pub(super) last: String,
        pub(super) last_melee: String,
        pub(super) throwing_st: Option<i32>,
        pub(super) weight_unit: Option<text::WeightUnit>,
        pub(super) objects: Vec<OwnObject>,
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Corrections>"))]
        pub(super) corrections: BTreeMap<String, Corrections>,
        /// What was picked for each missile when it was last thrown.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, LastThrow>"))]
        pub(super) choices: BTreeMap<String, LastThrow>,
        /// By the id of each target's token.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, KeptCover>"))]
        pub(super) cover: BTreeMap<String, KeptCover>,
    }

    /// A target's cover, with where the two tokens stood when it was picked.
    pub(super) struct KeptCover {
        pub(super) kind: Option<fight::Cover>,
        pub(super) from: Point,
        pub(super) to: Point,
    }

    pub(super) struct LastThrow {
        pub(super) weight: Option<String>,
        pub(super) sport: Option<String>,
        pub(super) energy: Option<i32>,
    }

    /// An improvised missile.
    pub(super) struct OwnObject {
        pub(super) key: String,
        pub(super) name: String,
        pub(super) weight: Written,
        pub(super) damage: Option<String>,
        pub(super) radius: Option<f64>,
    }

    /// What ARETE needs that a fourth-edition sheet may lack.
    #[derive(Default)]
    pub(super) struct OwnArete {
        pub(super) weight: Option<Written>,
        pub(super) iq: Option<i32>,
        pub(super) tactics: Option<i32>,
        pub(super) dodge_skill: Option<i32>,
        pub(super) senses: Option<i32>,
        pub(super) will: Option<i32>,
        pub(super) age: Option<i32>,
        pub(super) pd: Option<i32>,
        pub(super) off_hand_training: Option<i32>,
        pub(super) predator: bool,
        pub(super) arms: Vec<OwnWeapon>,
    }

    /// A row that is named as on the sheet changes that weapon. Any other is a melee weapon of its own.
    pub(super) struct OwnWeapon {
        pub(super) name: String,
        pub(super) level: Option<i32>,
        pub(super) damage: Option<String>,
        pub(super) quality: i32,
        pub(super) two_handed: bool,
        pub(super) blocks: bool,
    }
}

stored! {
    /// One way to use a weapon.
    #[derive(Default)]
    #[serde(default)]
    pub(super) struct SheetRow {
        /// What choices and corrections are stored under. It comes from the name, since an import renumbers rows.
        pub(super) key: String,
        pub(super) name: String,
        pub(super) mode: String,
        pub(super) level: i32,
        pub(super) damage: String,
        pub(super) notes: String,
        /// Whether the game system can roll it by name.
        pub(super) on_host_sheet: bool,
        pub(super) range: Option<Written>,
        pub(super) rof: String,
        pub(super) recoil: String,
        pub(super) shots: String,
        /// Whether the user has marked it as thrown. Only a row that was typed into our form has this.
        pub(super) is_thrown: Option<bool>,
        pub(super) st: String,
        pub(super) accuracy: String,
        pub(super) bulk: String,
        pub(super) reach: String,
        pub(super) parry: Option<i32>,
        /// The Parry as the sheet writes it, such as `11F`.
        pub(super) listed_parry: String,
        pub(super) block: Option<i32>,
    }

    /// What a user has corrected about a missile. A blank follows the sheet.
    #[derive(Default)]
    #[serde(default)]
    pub(super) struct Corrections {
        pub(super) kind: Option<throwing::Missile>,
        pub(super) skill: Option<String>,
        pub(super) stroke: Option<throwing::DamageBasis>,
        pub(super) range: Option<String>,
        pub(super) weight: Option<String>,
        pub(super) damage: Option<String>,
        pub(super) level: Option<i32>,
        pub(super) radius: Option<f64>,
        /// In seconds. With 0 it bursts at once.
        pub(super) fuse: Option<i32>,
    }
}

/// A location on one body.
#[derive(Clone, Copy)]
pub(super) struct Located<'a> {
    pub(super) index: usize,
    pub(super) row: &'a SheetLocation,
    pub(super) part: Part,
    /// Whether the part could only be guessed.
    pub(super) is_guess: bool,
}

impl Sheet {
    /// What the game system has taken off Dodge. It halves once for each of its two statuses, and rounds up, so several
    /// whole scores give the same result. The one nearest to the listed score is taken.
    pub(super) fn dodge_halved_by(&self) -> i32 {
        let divisor = 1 << (i32::from(self.reeling) + i32::from(self.tired));
        let Some(dodge) = self.host_dodge.as_ref().filter(|_| divisor > 1) else {
            return 0;
        };
        let halved = dodge.current.saturating_add(dodge.encumbrance);
        let most = halved.saturating_mul(divisor);
        let least = if dodge.current > 1 {
            most.saturating_sub(divisor - 1)
        } else {
            0
        };
        dodge.listed.max(least).min(most).saturating_sub(halved).max(0)
    }

    /// The row whose DR protects `row`. One that the game system added is under the torso's armor.
    fn armor_over<'a>(&'a self, row: &'a SheetLocation) -> &'a SheetLocation {
        if !row.is_added {
            return row;
        }
        let named = |row: &SheetLocation| dodge::TableRow {
            name: row.name.clone(),
            roll: String::new(),
            ruling: dodge::Ruling::default(),
        };
        let query = dodge::LocationQuery {
            name: None,
            locations: self.locations.iter().map(named).collect(),
        };
        dodge::find_location(&query).map_or(row, |torso| &self.locations[torso.index as usize])
    }
}

impl SheetRow {
    pub(super) fn is(&self, name: &str, mode: &str) -> bool {
        self.name == name && self.mode == mode
    }

    /// A stat block may give a Parry as the weapon's modifier, such as `+2` or `0U`, and not as a score.
    pub(super) fn parry_score(&self) -> Option<i32> {
        let listed = text::fold(&self.listed_parry);
        let is_modifier = listed.starts_with(['+', '-', '0']) && text::first_number(&listed).is_some();
        let modified = || 3 + self.level / 2 + self.parry.unwrap_or(0).clamp(-9, 9);
        is_modifier.then(modified).or(self.parry).filter(|score| *score != 0)
    }

    pub(super) fn block_score(&self) -> Option<i32> {
        self.block.filter(|score| *score != 0)
    }
}

/// The row that means the same location as `name`, which may be spelled for another body or in another language.
pub(super) fn same_place<'a>(locations: &'a [SheetLocation], name: &str) -> Option<&'a SheetLocation> {
    let names = locations.iter().map(|row| row.name.clone()).collect();
    let found = text::find_place(&text::PlaceQuery {
        name: name.to_owned(),
        names,
    })
    .ok()?;
    locations.get(found.index? as usize)
}

impl Character {
    pub(super) fn might(&self, rules: &WorldRules) -> strength::Might {
        strength::Might {
            scale: self.physique.scale.unwrap_or(rules.strength.scale),
            table: self.physique.table.or(rules.strength.table),
            thrust: self.sheet.thrust.clone(),
            swing: self.sheet.swing.clone(),
        }
    }

    pub(super) fn hp_scale(&self, rules: &WorldRules) -> strength::Scale {
        self.physique.hp_scale.unwrap_or(rules.strength.hp_scale)
    }

    pub(super) fn patient(&self, rules: &WorldRules) -> wounds::Patient {
        let sheet = &self.sheet;
        wounds::Patient {
            ht: sheet.ht,
            hp: sheet.max_hp,
            hp_scale: self.hp_scale(rules),
            dx: sheet.dx,
            will: sheet.will,
            traits: sheet.traits.clone(),
            uncounted: self.physique.uncounted.clone(),
            skills: sheet.skills.clone(),
            drops_at: None,
            unconscious: false,
        }
    }

    /// Its hit locations, with the GM's rulings.
    pub(super) fn hit_table(&self) -> Ruling<Vec<dodge::TableRow>> {
        let locations = &self.sheet.locations;
        let row_of = |row: &SheetLocation| {
            let is_on_row = |own: &&LocationRuling| {
                same_place(locations, &own.location).map_or(&own.location, |place| &place.name) == &row.name
            };
            let ruling = self
                .body
                .rulings
                .iter()
                .rfind(is_on_row)
                .map(|own| own.ruling)
                .unwrap_or_default();
            dodge::TableRow {
                name: row.name.clone(),
                roll: row.roll.clone(),
                ruling,
            }
        };
        let mut query = dodge::LocationQuery {
            name: None,
            locations: locations.iter().map(row_of).collect(),
        };
        // The mass of a body with no torso stands for one, and nobody need be asked what it is.
        let torso = dodge::find_location(&query)?;
        if torso.is_guess {
            query.locations[torso.index as usize].ruling.part = Some(torso.part);
        }
        Ok(query.locations)
    }

    /// Where a blow at `name` falls on this body. No name is the torso.
    pub(super) fn locate(&self, name: Option<&str>) -> Ruling<Located<'_>> {
        let query = dodge::LocationQuery {
            name: name.map(str::to_owned),
            locations: self.hit_table()?,
        };
        let found = dodge::find_location(&query)?;
        let index = found.index as usize;
        Ok(Located {
            index,
            row: &self.sheet.locations[index],
            part: found.part,
            is_guess: found.is_guess,
        })
    }

    /// The body that a blow of some type meets at one location. `typed_dr` stands in for any other.
    pub(super) fn target(
        &self,
        rules: &WorldRules,
        row: &SheetLocation,
        kind: Option<DamageType>,
        typed_dr: Option<&str>,
    ) -> injury::Target {
        let own = &self.physique;
        let row = self.sheet.armor_over(row);
        let split = row
            .dr_by_type
            .iter()
            .find(|split| kind.is_some_and(|kind| kind.abbreviation() == split.kind));
        let listed = split.map_or_else(|| row.dr.clone(), |split| Written::Number(split.dr));
        let layers = typed_dr
            .or(own.dr.as_deref())
            .map(|dr| dr.split(';').map(Written::from).collect());
        injury::Target {
            dr: layers.unwrap_or_else(|| vec![listed]),
            armor: own
                .armor
                .or_else(|| injury::ArmorKind::named_in(self.sheet.items.iter().map(|item| item.name.as_str()))),
            split_against: own.split_against,
            tolerance: own.tolerance,
            toughness: own.toughness,
            st: Some(self.sheet.st),
            traits: self.sheet.traits.clone(),
            uncounted: own.uncounted.clone(),
            ..injury::Target::new(self.sheet.max_hp, self.hp_scale(rules))
        }
    }

    pub(super) fn traits(&self) -> &Traits {
        self.traits
            .get_or_init(|| Traits::read(&self.sheet.traits, &self.physique.uncounted))
    }

    pub(super) fn has_trait(&self, kind: Trait) -> bool {
        self.traits().has(kind)
    }

    /// The names of its traits that bear on any of `occasions`, and that only a GM can judge.
    pub(super) fn left_to_gm(&self, occasions: &[(Occasion, bool)]) -> Vec<String> {
        let occasions: Vec<Occasion> = occasions
            .iter()
            .filter(|(_, arises)| *arises)
            .map(|(own, _)| *own)
            .collect();
        traits::left_to_gm(&self.sheet.traits, &occasions)
    }

    /// How many of something it carries, if an item has that name.
    pub(super) fn count_of(&self, name: &str) -> Option<f64> {
        let counts = self
            .sheet
            .items
            .iter()
            .filter(|item| item.name == name)
            .map(|item| item.count);
        counts.reduce(|sum, count| sum + count)
    }

    /// The weight of the first item with that name, unless that is blank or 0.
    pub(super) fn weight_of(&self, name: &str) -> Option<&Written> {
        let item = self.sheet.items.iter().find(|item| item.name == name)?;
        Some(&item.weight).filter(|weight| !weight.is_nothing())
    }

    /// The seconds of the fuse in an item's notes.
    pub(super) fn fuse_of(&self, name: &str) -> Option<i32> {
        throwing::fuse_in(&self.sheet.items.iter().find(|item| item.name == name)?.notes)
    }

    /// The rest of a row's damage line, which may be on the weapon's other rows.
    pub(super) fn riders_of(&self, row: &SheetRow, damage: &str) -> Ruling<dice::Riders> {
        let rows = self.sheet.melee.iter().chain(&self.sheet.ranged);
        let others = rows.filter(|other| other.name == row.name && other.mode != row.mode);
        Ok(dice::read_riders(&dice::DamageLine {
            damage: damage.to_owned(),
            notes: row.notes.clone(),
            mode: row.mode.clone(),
            other_rows: others
                .map(|row| dice::ModeRow {
                    mode: row.mode.clone(),
                    damage: row.damage.clone(),
                })
                .collect(),
        })?)
    }
}
