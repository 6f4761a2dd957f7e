//! What a ranged row leaves unsaid: its kind of missile, its skill and its stroke.

use super::{ArsenalQuery, DamageBasis, Missile, SkillLevel, evidence::Evidence, rapid_fire::Burst};
use crate::{
    nouns::Stroke,
    text::{DamageType, Skill, SkillName, Specialty, first_number},
    traits::{BestRows, Listed, best, known_skills},
};

const CLOAK: &str = "cloak|capa|cape|umhang|плащ";
/// A grenade with neither a range nor a weight on the sheet is taken to weigh this many pounds.
const GRENADE_POUNDS: f64 = 1.0;
/// A thrown blade that needs no more ST than this is a knife.
const KNIFE_ST: i32 = 7;

input! {
    /// A row of a sheet's ranged weapons, as text.
    #[derive(Default)]
    #[serde(default)]
    #[allow(missing_docs, reason = "named for the sheet's columns")]
    pub struct SheetWeapon {
        pub name: String,
        pub mode: String,
        pub damage: String,
        pub range: String,
        pub rof: String,
        pub recoil: String,
        pub shots: String,
        pub st: String,
        pub accuracy: String,
        pub bulk: String,
        /// The level that it is rolled against.
        pub level: Option<i32>,
        /// Whether the sheet's gear has an item of its name.
        pub is_carried: bool,
        /// Whether it is thrown, if the user has said.
        pub is_thrown: Option<bool>,
        /// The skill that the user says it uses.
        pub skill: Option<String>,
    }
}

output! {
    /// What is inferred about one weapon.
    pub struct Weapon {
        /// What kind of missile it is.
        pub missile: Missile,
        /// Whether that is only a guess, so that the user should be asked.
        pub unsure: bool,
        /// The thrower's skill with it, if the sheet has one.
        pub skill: Option<SkillLevel>,
        /// What its damage was worked out from.
        pub stroke: DamageBasis,
        /// Whether it is small enough to be hard to parry.
        pub small: bool,
        /// The weapon's minimum ST.
        pub min_st: Option<i32>,
        /// The weapon's Acc.
        pub accuracy: i32,
        /// The weapon's Bulk.
        pub bulk: i32,
        /// The most shots that it fires in one attack.
        pub most_shots: i32,
        /// For an object with no range, the pounds to throw it at if the sheet gives no weight.
        pub usual_pounds: Option<f64>,
    }
}

/// A sheet's skills, read once for all its rows.
pub(super) struct Armory<'a> {
    sheet: &'a ArsenalQuery,
    known: Vec<(SkillName, &'a Listed)>,
    by_spelling: BestRows,
    cloak: Option<&'a Listed>,
}

impl<'a> Armory<'a> {
    pub(super) fn of(sheet: &'a ArsenalQuery) -> Self {
        Self {
            sheet,
            known: known_skills(&sheet.skills),
            by_spelling: BestRows::by(&sheet.skills, |row| row.name.clone()),
            cloak: best(&sheet.skills, |row| row.own_name().is(CLOAK)),
        }
    }

    fn known(&self, skill: Skill, specialty: Option<Specialty>) -> Option<&'a Listed> {
        let wanted = SkillName { skill, specialty };
        self.known.iter().find(|(own, _)| *own == wanted).map(|&(_, row)| row)
    }

    /// A row that tells nothing is taken for a throw if it is wielded, is gear, or is rolled at the sheet's Throwing.
    fn guess(&self, row: &SheetWeapon, evidence: &Evidence) -> Missile {
        let throwing = self.known(Skill::Throwing, None);
        if evidence.may_be_hurled() && evidence.is_wielded() {
            Missile::Weapon
        } else if row.is_carried || throwing.is_some_and(|skill| row.level == Some(skill.levels())) {
            Missile::Object
        } else {
            Missile::Shot
        }
    }

    fn stroke(&self, row: &SheetWeapon, evidence: &Evidence, missile: Missile) -> DamageBasis {
        let damage = evidence.damage.as_ref();
        if damage.is_none() && !row.damage.is_empty() {
            return DamageBasis::Fixed;
        }
        let is_pointed = damage.is_some_and(|damage| damage.kind == Some(DamageType::Impaling));
        let stroke = match (missile, evidence.specialty) {
            (Missile::Shot | Missile::Net, _) => return DamageBasis::Fixed,
            (Missile::Object, _) if evidence.is_explosive() || !evidence.is_stone() => return DamageBasis::Fixed,
            (Missile::Launcher, _) | (Missile::Weapon, Some(Specialty::AxeMace | Specialty::Stick)) => Stroke::Swing,
            (_, Some(Specialty::Spear | Specialty::Harpoon | Specialty::Shuriken | Specialty::Disc))
            | (Missile::Object, _) => Stroke::Thrust,
            _ if is_pointed => Stroke::Thrust,
            _ => damage.map_or(Stroke::Thrust, |damage| self.sheet.might.stroke_behind(damage)),
        };
        match damage.and_then(|damage| damage.base).unwrap_or(stroke) {
            Stroke::Thrust => DamageBasis::Thrust,
            Stroke::Swing => DamageBasis::Swing,
        }
    }

    /// The specialty of a thrown weapon whose name does not tell: the one at its level, or else the one for its shape.
    fn specialty(&self, row: &SheetWeapon, evidence: &Evidence, stroke: DamageBasis) -> Specialty {
        let at_level = self.known.iter().filter(|(_, own)| row.level == Some(own.levels()));
        let mut specialties = at_level.filter_map(|(skill, _)| skill.specialty);
        if let (Some(only), None) = (specialties.next(), specialties.next()) {
            return only;
        }
        let is_light = first_number(&row.st).is_some_and(|st| st <= KNIFE_ST);
        let is_long = first_number(&row.bulk).is_some_and(|bulk| bulk <= -4);
        let kind = evidence.damage.as_ref().and_then(|damage| damage.kind);
        match (stroke, kind) {
            (DamageBasis::Swing, Some(DamageType::Cutting)) if is_light => Specialty::Knife,
            (DamageBasis::Swing, _) => Specialty::AxeMace,
            (_, Some(DamageType::Cutting)) => Specialty::Shuriken,
            _ if is_long => Specialty::Spear,
            _ => Specialty::Knife,
        }
    }

    pub(super) fn weapon(&self, row: &SheetWeapon) -> Weapon {
        let evidence = Evidence::of(row);
        let told = evidence.missile();
        let missile = told.unwrap_or_else(|| self.guess(row, &evidence));
        let stroke = self.stroke(row, &evidence, missile);
        let specialty = (missile == Missile::Weapon && evidence.named_skill.is_none()).then(|| {
            evidence
                .specialty
                .unwrap_or_else(|| self.specialty(row, &evidence, stroke))
        });
        let skill = match (&row.skill, missile, evidence.named_skill) {
            (Some(chosen), ..) => self.by_spelling.find(&self.sheet.skills, [chosen.as_str()]),
            (None, Missile::Shot, _) => None,
            (None, _, Some(named)) => self.known(named, None),
            (None, Missile::Object, _) => self.known(Skill::Throwing, None),
            (None, Missile::Net, _) => self.cloak,
            (None, ..) => self
                .known(Skill::ThrownWeapon, specialty)
                .or_else(|| self.known(Skill::ThrownWeapon, evidence.specialty)),
        };
        Weapon {
            missile,
            unsure: told.is_none(),
            skill: skill.map(|skill| self.sheet.over_dx(skill)),
            stroke,
            small: matches!(
                evidence.specialty,
                Some(Specialty::Knife | Specialty::Shuriken | Specialty::Dart)
            ),
            min_st: first_number(&row.st).filter(|&st| st > 0),
            accuracy: first_number(&row.accuracy).unwrap_or(0).clamp(0, 99),
            bulk: first_number(&row.bulk).unwrap_or(0).clamp(-99, 0),
            most_shots: Burst::of(&row.rof).shots,
            usual_pounds: row.range.trim().is_empty().then_some(GRENADE_POUNDS),
        }
    }
}
