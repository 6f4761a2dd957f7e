//! What a sheet leaves unsaid: which rows are throws, and the skill and stroke of each.

use super::{DamageBasis, Missile, SkillLevel, Sport};
use crate::{
    Result, Step, StepKey, Working,
    dice::Dice,
    limits, rounding,
    strength::{Might, Scale, Stroke},
    text::{Damage, FromText, Skill, SkillName, Specialty, Weight, WeightUnit, Words},
    traits::{BestRows, Listed, best_skill, first_number, known_skills},
};

const THROW_MODES: &str = "thrown|throw|throwing|arremesso|arremessado|arremessada|lanzado|lanzada|arrojadiza|lancer|lance|\
    jet|wurf|werfen|geworfen|метание|бросок";
const OBJECTS: &str =
    "grenade|granada|granate|граната|molotov|flask|bomb|bomba|bombe|rock|stone|pedra|piedra|pierre|stein|камень";
/// Words in a weapon's name, and the skill that throws it.
const BY_NAME: [(&str, Skill); 5] = [
    (
        "atlatl|woomera|spear thrower|launching stick|propulseur|speerschleuder|копьеметалка",
        Skill::SpearThrower,
    ),
    ("sling|funda|honda|fronde|schleuder|праща", Skill::Sling),
    ("bolas|bola|boleadeira|boleadeiras|boleadoras|болас", Skill::Bolas),
    ("lasso|lariat|laco|lazo|лассо|аркан", Skill::Lasso),
    ("net|rede|filet|netz|сеть", Skill::Net),
];
const ARM_ST: &str = "arm st|st bracal|fue de brazo|for de bras|armstarke|сл руки|сила рук";
const STRIKING_ST: &str = "striking st|st de golpe|fue de golpe|for de frappe|schlagkraft|ударная сл|ударная сила";
const LIFTING_ST: &str = "lifting st|st de levantamento|fue de levantamiento|подъемная сл|подъемная сила";
/// Limitations that keep Striking ST from the throwing arm.
const NOT_THE_ARM: &str = "lower body|bite|legs|leg|kick|kicks|tail|jaw|jaws|one attack only";

input! {
    /// A row of a sheet's ranged weapons, as text.
    #[derive(Default)]
    #[serde(default)]
    #[allow(missing_docs, reason = "named for the sheet's columns")]
    pub struct SheetWeapon {
        pub name: String,
        pub mode: String,
        pub damage: String,
        pub shots: String,
        pub st: String,
        pub accuracy: String,
        pub bulk: String,
        /// The skill that the user says it uses.
        pub skill: Option<String>,
    }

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
    /// What is inferred about one weapon.
    pub struct Weapon {
        /// What kind of missile it is.
        pub missile: Missile,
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
    }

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
        pub steps: Vec<Step>,
    }
}

impl SheetWeapon {
    fn missile(&self, by_name: Option<Skill>, explosive: bool) -> Missile {
        let name = Words::of(&self.name);
        let mode = Words::of(&self.mode);
        let thrown = self.shots.trim_start().starts_with(['T', 't', 'Т', 'М']) || mode.has(THROW_MODES);
        let is_object = name.has(OBJECTS) && !name.has("launcher|bow|gun|rifle|missile|spell");
        match by_name {
            Some(Skill::Sling | Skill::SpearThrower) => Missile::Launcher,
            Some(Skill::Net) => Missile::Net,
            Some(_) => Missile::Weapon,
            None if thrown && Specialty::named_in(&name).is_some() => Missile::Weapon,
            None if (is_object && (thrown || mode.is_empty())) || (thrown && explosive) => Missile::Object,
            None if thrown => Missile::Weapon,
            None => Missile::Shot,
        }
    }
}

impl ArsenalQuery {
    fn over_dx(&self, row: &Listed) -> SkillLevel {
        SkillLevel {
            name: row.name.clone(),
            over_dx: row.levels() - self.dx,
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

    fn weapon(&self, row: &SheetWeapon, known: &[(SkillName, &Listed)], by_spelling: &BestRows) -> Weapon {
        let name = Words::of(&row.name);
        let damage = Damage::from_text(&row.damage).ok();
        let by_name = BY_NAME
            .iter()
            .find(|(words, _)| name.has(words))
            .map(|&(_, skill)| skill);
        let explosive = damage.as_ref().is_some_and(Damage::is_explosive);
        let missile = row.missile(by_name, explosive);
        let specialty = Specialty::named_in(&name);
        let wanted = match by_name {
            Some(skill) => SkillName { skill, specialty: None },
            None if missile == Missile::Object => SkillName {
                skill: Skill::Throwing,
                specialty: None,
            },
            None => SkillName {
                skill: Skill::ThrownWeapon,
                specialty,
            },
        };
        let skill = match &row.skill {
            Some(chosen) => by_spelling.find(&self.skills, [chosen.as_str()]),
            None if missile == Missile::Shot => None,
            None => known.iter().find(|(skill, _)| *skill == wanted).map(|&(_, row)| row),
        };
        let stroke = match (missile, specialty) {
            (Missile::Shot, _) => DamageBasis::Fixed,
            (Missile::Object, _) if explosive || !name.has("rock|stone|pedra|piedra|pierre|stein|камень") => {
                DamageBasis::Fixed
            }
            (Missile::Launcher, _) | (_, Some(Specialty::AxeMace | Specialty::Stick)) => DamageBasis::Swing,
            (_, Some(Specialty::Spear | Specialty::Harpoon | Specialty::Shuriken)) => DamageBasis::Thrust,
            _ if damage.is_some_and(|own| self.might.nearer_stroke(Dice::new(own.dice, own.adds)) == Stroke::Swing) => {
                DamageBasis::Swing
            }
            _ => DamageBasis::Thrust,
        };
        Weapon {
            missile,
            skill: skill.map(|skill| self.over_dx(skill)),
            stroke,
            small: matches!(
                specialty,
                Some(Specialty::Knife | Specialty::Shuriken | Specialty::Dart)
            ),
            min_st: first_number(&row.st).filter(|&st| st > 0),
            accuracy: first_number(&row.accuracy).unwrap_or(0).clamp(0, 99),
            bulk: first_number(&row.bulk).unwrap_or(0).clamp(-99, 0),
        }
    }

    /// Each of wounds and fatigue halves Move, and each level of encumbrance takes a fifth (B17).
    fn full_move(&self, tired: bool) -> Result<i32> {
        let basic = limits::within("basicMove", self.basic_move, 0.0, limits::POINTS)?;
        let level = limits::whole_within("encumbrance", self.encumbrance, 0, 4)?;
        let halve = |yards: f64, halved: bool| if halved { (yards / 2.0).ceil() } else { yards };
        let unloaded = halve(halve(basic, self.reeling), tired);
        Ok(rounding::down(unloaded * f64::from(5 - level) / 5.0).max((basic > 0.0).into()))
    }

    fn bonus(&self, names: &str, key: StepKey, working: &mut Working) -> i32 {
        let mut total = 0;
        for row in self.traits.iter().filter(|row| row.is_named(names)) {
            if row.mentions(NOT_THE_ARM) {
                working.skip(StepKey::NotTheArm).text("trait", &row.name);
            } else {
                working.note(key).signed("st", row.levels());
                total += row.levels();
            }
        }
        total
    }
}

/// Reads what a sheet implies about throwing.
pub fn read_arsenal(sheet: &ArsenalQuery) -> Result<Arsenal> {
    let st = sheet.might.scale.check("st", sheet.st)?;
    let dx = limits::level("dx", sheet.dx)?;
    let mut working = Working::default();
    let throwing_st = (st + sheet.bonus(ARM_ST, StepKey::ArmSt, &mut working)).max(1);
    let striking_st = sheet.bonus(STRIKING_ST, StepKey::StrikingSt, &mut working);
    let art = best_skill(&sheet.skills, Skill::ThrowingArt);
    let object_skill = best_skill(&sheet.skills, Skill::Throwing)
        .into_iter()
        .chain(art)
        .max_by_key(|row| row.levels());
    let trained = object_skill.map_or(i32::MIN, Listed::levels);
    let known = known_skills(&sheet.skills);
    let by_spelling = BestRows::by(&sheet.skills, |row| row.name.clone());
    let by_words = BestRows::by(&sheet.skills, |row| Words::of(&row.name).into_text());
    let mut sports = Vec::new();
    for sport in &sheet.sports {
        sport.check().map_err(|error| error.inside("sports"))?;
        let name = Words::of(&sport.skill).into_text();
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
    let tired = sheet.max_fp > 0 && 3 * limits::level("fp", sheet.fp)? < sheet.max_fp;
    Ok(Arsenal {
        tired,
        looks_kyos: sheet.looks_kyos(),
        full_move: sheet.full_move(tired)?,
        throwing_st,
        striking_st,
        weapons: sheet
            .weapons
            .iter()
            .map(|row| sheet.weapon(row, &known, &by_spelling))
            .collect(),
        object_skill: object_skill.map(|row| sheet.over_dx(row)),
        object_level: trained.max(dx - 3),
        spot_level: trained.max(dx),
        art: art.map(|row| sheet.over_dx(row)),
        sports,
        steps: working.into_steps(),
    })
}
