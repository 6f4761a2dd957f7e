//! What a sheet implies about its thrower: ST, Move, skills, and what each ranged row is.

use super::{SheetWeapon, SkillLevel, Sport, Weapon, weapon::Armory};
use crate::{
    LineKey, Result, Working, WorkingLine, limits, rounding,
    strength::{Might, Scale},
    text::{FromText, Skill, Weight, WeightUnit, name_key},
    traits::{BestRows, Listed, best_skill},
};

const ARM_ST: &str = "arm st|st bracal|fue de brazo|for de bras|armstarke|сл руки|сила рук";
const STRIKING_ST: &str = "striking st|st de golpe|fue de golpe|for de frappe|schlagkraft|ударная сл|ударная сила";
const LIFTING_ST: &str = "lifting st|st de levantamento|fue de levantamiento|подъемная сл|подъемная сила";
/// Limitations that keep Striking ST from the throwing arm.
const NOT_THE_ARM: &str = "lower body|bite|legs|leg|kick|kicks|tail|jaw|jaws|one attack only";

input! {
    /// The parts of a sheet that bear on throwing.
    pub struct ArsenalQuery {
        /// ST.
        pub st: i32,
        /// DX.
        pub dx: i32,
        /// Basic Move.
        #[serde(default)]
        pub basic_move: f64,
        /// Encumbrance, 0 to 4.
        #[serde(default)]
        pub encumbrance: i32,
        /// Current FP.
        #[serde(default)]
        pub fp: i32,
        /// Maximum FP; 0 for a machine.
        #[serde(default)]
        pub max_fp: i32,
        /// Whether wounds halve Move.
        #[serde(default)]
        pub reeling: bool,
        /// The scale of ST, and the sheet's thrust and swing.
        #[serde(default)]
        pub might: Might,
        /// The sheet's Basic Lift, as text.
        #[serde(default)]
        pub lift: String,
        /// Advantages.
        #[serde(default)]
        pub traits: Vec<Listed>,
        /// Skills.
        #[serde(default)]
        pub skills: Vec<Listed>,
        /// Ranged weapons.
        #[serde(default)]
        pub weapons: Vec<SheetWeapon>,
        /// The world's sport skills.
        #[serde(default)]
        pub sports: Vec<Sport>,
    }
}

output! {
    /// A sport skill that is on the sheet.
    pub struct KnownSport {
        /// The sport's properties.
        pub sport: Sport,
        /// The sport's level.
        pub level: i32,
    }

    /// What is inferred about a thrower.
    pub struct Arsenal {
        /// ST plus Arm ST.
        pub throwing_st: i32,
        /// Striking ST that helps a throw.
        pub striking_st: i32,
        /// Whether the sheet's lift shows that its ST is on the KYOS scale.
        pub looks_kyos: bool,
        /// The unit of the sheet's weights, as its lift shows.
        pub weight_unit: WeightUnit,
        /// Whether FP are below a third.
        pub tired: bool,
        /// Move, after encumbrance, wounds and fatigue.
        pub full_move: i32,
        /// One entry for each weapon given.
        pub weapons: Vec<Weapon>,
        /// The better of Throwing and Throwing Art.
        pub object_skill: Option<SkillLevel>,
        /// The level to throw a plain object at a target.
        pub object_level: i32,
        /// The level to throw one at a spot.
        pub spot_level: i32,
        /// Throwing Art, which helps with any missile.
        pub art: Option<SkillLevel>,
        /// The sport skills that the thrower knows.
        pub sports: Vec<KnownSport>,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl ArsenalQuery {
    pub(super) fn over_dx(&self, row: &Listed) -> SkillLevel {
        SkillLevel {
            name: row.name.clone(),
            over_dx: row.levels() - self.dx,
        }
    }

    fn weight_unit(&self) -> WeightUnit {
        match Weight::from_text(&self.lift).map(|lift| lift.unit) {
            Ok(Some(WeightUnit::Kg | WeightUnit::G)) => WeightUnit::Kg,
            _ => WeightUnit::Lb,
        }
    }

    /// Whether the sheet's lift is that of KYOS, and not the Basic Set's.
    fn looks_kyos(&self) -> bool {
        let lifting: i32 = self
            .traits
            .iter()
            .filter(|row| row.is_named(LIFTING_ST))
            .map(Listed::levels)
            .sum();
        let listed = Weight::from_text(&self.lift).map(|weight| weight.pounds(WeightUnit::Lb));
        let fits = |scale: Scale| {
            listed.is_ok_and(|pounds| (scale.lift((self.st + lifting).min(limits::KYOS)) / pounds - 1.0).abs() < 0.02)
        };
        fits(Scale::Kyos) && !fits(Scale::Basic)
    }

    /// Each of wounds and fatigue halves Move, and each level of encumbrance takes a fifth (B17).
    fn full_move(&self, tired: bool) -> Result<i32> {
        let basic = limits::within("basicMove", self.basic_move, 0.0, limits::POINTS)?;
        let level = limits::encumbrance("encumbrance", self.encumbrance)?;
        let halve = |yards: f64, halved: bool| if halved { (yards / 2.0).ceil() } else { yards };
        let unloaded = halve(halve(basic, self.reeling), tired);
        Ok(rounding::down(unloaded * f64::from(5 - level) / 5.0).max((basic > 0.0).into()))
    }

    fn bonus(&self, names: &str, key: LineKey, working: &mut Working) -> i32 {
        let mut total = 0;
        for row in self.traits.iter().filter(|row| row.is_named(names)) {
            if row.mentions(NOT_THE_ARM) {
                working.skip(LineKey::NotTheArm).text("trait", &row.name);
            } else {
                working.note(key).signed("st", row.levels());
                total += row.levels();
            }
        }
        total
    }
}

/// Whether FP are below a third, which halves Move, Dodge and ST (B426).
pub(crate) const fn is_tired(fp: i32, max_fp: i32) -> bool {
    max_fp > 0 && fp.saturating_mul(3) < max_fp
}

/// Reads what a sheet implies about throwing.
pub fn read_arsenal(sheet: &ArsenalQuery) -> Result<Arsenal> {
    let st = sheet.might.scale.check_or_least("st", sheet.st)?;
    let dx = limits::level("dx", sheet.dx)?;
    let mut working = Working::default();
    let throwing_st = (st + sheet.bonus(ARM_ST, LineKey::ArmSt, &mut working)).max(1);
    let striking_st = sheet.bonus(STRIKING_ST, LineKey::StrikingSt, &mut working);
    let art = best_skill(&sheet.skills, Skill::ThrowingArt);
    let object_skill = best_skill(&sheet.skills, Skill::Throwing)
        .into_iter()
        .chain(art)
        .max_by_key(|row| row.levels());
    let trained = object_skill.map_or(i32::MIN, Listed::levels);
    let armory = Armory::of(sheet);
    let by_words = BestRows::by(&sheet.skills, |row| name_key(&row.name));
    let mut sports = Vec::new();
    for sport in &sheet.sports {
        sport.check().map_err(|error| error.inside("sports"))?;
        let name = name_key(&sport.skill);
        if let Some(row) = by_words
            .find(&sheet.skills, [name.as_str()])
            .filter(|_| !name.is_empty())
        {
            sports.push(KnownSport {
                sport: sport.clone(),
                level: row.levels(),
            });
        }
    }
    let tired = is_tired(limits::level("fp", sheet.fp)?, sheet.max_fp);
    Ok(Arsenal {
        tired,
        looks_kyos: sheet.looks_kyos(),
        weight_unit: sheet.weight_unit(),
        full_move: sheet.full_move(tired)?,
        throwing_st,
        striking_st,
        weapons: sheet.weapons.iter().map(|row| armory.weapon(row)).collect(),
        object_skill: object_skill.map(|row| sheet.over_dx(row)),
        object_level: trained.max(dx - 3),
        spot_level: trained.max(dx),
        art: art.map(|row| sheet.over_dx(row)),
        sports,
        steps: working.into_steps(),
    })
}
