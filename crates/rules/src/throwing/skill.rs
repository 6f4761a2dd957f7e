//! What skill adds to a throw: the book's two skills, T Bone's options, and sport skills.

use super::{Missile, Throw};
use crate::{
    Cause, Error, LineKey, Result, Working, limits,
    text::{FromText, Skill, SkillName, Words},
};

choice! {
    /// Which skills add distance, and how.
    #[derive(Default)]
    pub enum SkillDistance {
        /// Only Throwing and Throwing Art, as ST.
        #[default]
        Book,
        /// Every throwing skill, as +1 or +2 ST.
        St,
        /// Every throwing skill, as +10% or +20%.
        Percent,
    }

    /// The kind of throw that a sport skill is trained for.
    #[derive(Default)]
    pub enum Arc {
        /// No throw has a penalty for its arc.
        #[default]
        Any,
        /// Flat throws: a penalty from the half-damage range on.
        Flat,
        /// High throws: a penalty short of the half-damage range.
        Arcing,
    }
}

shared! {
    /// A skill, by how far it is above DX.
    pub struct SkillLevel {
        /// The skill's name, as the sheet spells it.
        pub name: String,
        /// The skill's level less DX.
        pub over_dx: i32,
    }

    /// A sport throwing skill, built from the properties that T Bone lists.
    #[derive(Default)]
    #[serde(default)]
    pub struct Sport {
        /// The skill's name on a sheet.
        pub skill: String,
        /// The names of its missiles, with commas between. By default they are the words in brackets in its own name.
        pub missiles: String,
        /// Added to both ranges.
        pub distance_percent: f64,
        /// Added as well in an All-Out (Strong) throw.
        pub all_out_percent: f64,
        /// Points of the Move and Attack penalty that it removes.
        pub run_relief: i32,
        /// The sport's modifier to hit a target.
        pub to_hit: i32,
        /// The sport's modifier for each level of encumbrance.
        pub per_encumbrance: i32,
        /// Whether a Ready maneuver must come first.
        pub needs_ready: bool,
        /// The kind of throw that it is trained for.
        pub arc: Arc,
        /// The sport's modifier for a throw that is not of its own arc.
        pub off_arc: i32,
        /// Whether a twirl on the spot counts as the maneuver's run.
        pub twirl: bool,
    }
}

input! {
    /// A special throw with a sport skill, such as a curveball.
    #[derive(Default)]
    #[serde(default)]
    pub struct Technique {
        /// The sport skill that it belongs to.
        pub skill: String,
        /// The technique's name.
        pub name: String,
        /// Its modifier to hit.
        pub to_hit: i32,
        /// Its modifier to the target's defense.
        pub defense: i32,
    }
}

impl Technique {
    /// Refuses figures that make no sense.
    pub fn check(&self) -> Result<()> {
        if self.name.trim().is_empty() {
            return Err(Error::new(Cause::Empty, "name"));
        }
        limits::whole_within("toHit", self.to_hit, -20, 0)?;
        limits::whole_within("defense", self.defense, -20, 0).map(drop)
    }
}

/// What a pitcher throws is not in the name of the skill.
const PITCHED: &str = "ball|baseball|softball|rock|stone|grenade";

impl Sport {
    /// Whether it is a skill for a missile of that name.
    pub(crate) fn is_for(&self, missile: &str) -> bool {
        let specialty = Words::of(
            self.skill
                .split_once('(')
                .map_or(&self.skill, |(_, specialty)| specialty),
        );
        let names: Vec<String> = if !self.missiles.trim().is_empty() {
            self.missiles
                .split([',', ';'])
                .map(|name| Words::of(name).into_text())
                .collect()
        } else if specialty.has("pitching|baseball") {
            vec![PITCHED.to_owned()]
        } else {
            specialty
                .iter()
                .filter(|word| !word.starts_with("throw"))
                .map(str::to_owned)
                .collect()
        };
        let missile = Words::of(missile);
        names
            .iter()
            .any(|name| !name.is_empty() && (missile.has(name) || missile.has(&format!("{name}s"))))
    }

    /// Refuses figures that make no sense.
    pub fn check(&self) -> Result<()> {
        limits::within("distancePercent", self.distance_percent, 0.0, limits::PERCENT)?;
        limits::within("allOutPercent", self.all_out_percent, 0.0, limits::PERCENT)?;
        limits::whole_within("runRelief", self.run_relief, 0, 20)?;
        limits::whole_within("toHit", self.to_hit, -20, 0)?;
        limits::whole_within("perEncumbrance", self.per_encumbrance, -20, 0)?;
        limits::whole_within("offArc", self.off_arc, -20, 0).map(drop)
    }
}

/// What the best of a thrower's skills gives.
#[derive(Clone, Copy, Default)]
pub(super) struct SkillBonus {
    pub(super) st: i32,
    pub(super) percent: f64,
    pub(super) damage_per_die: i32,
}

/// Levels of bonus that a skill gives with this missile, or the step that says why it gives none.
fn levels(
    skill: Option<Skill>,
    over_dx: i32,
    missile: Missile,
    mode: SkillDistance,
) -> std::result::Result<i32, LineKey> {
    let by_the_book = match skill {
        _ if matches!(missile, Missile::Net | Missile::Shot) => return Err(LineKey::SkillNever),
        Some(Skill::Throwing) if missile == Missile::Object => true,
        Some(Skill::ThrowingArt) if missile != Missile::Launcher => true,
        Some(Skill::ThrownWeapon | Skill::SpearThrower | Skill::Sling | Skill::Bolas | Skill::Lasso) => false,
        _ => return Err(LineKey::SkillNever),
    };
    let levels = (over_dx + i32::from(skill == Some(Skill::ThrowingArt))).clamp(0, 2);
    if !by_the_book && mode == SkillDistance::Book {
        Err(LineKey::SkillByTheBook)
    } else if levels == 0 {
        Err(LineKey::SkillTooLow)
    } else {
        Ok(levels)
    }
}

/// Only the best skill counts for distance. Throwing Art adds its damage whichever that is.
pub(super) fn skill_bonus(throw: &Throw, missile: Missile, working: &mut Working) -> Result<SkillBonus> {
    let mode = throw.rules.skill_distance;
    let mut bonus = SkillBonus::default();
    let mut best: Option<(i32, &str)> = None;
    let main = throw.skill.iter().map(|skill| ("skill.overDx", skill));
    for (field, SkillLevel { name, over_dx }) in
        main.chain(throw.other_skills.iter().map(|skill| ("otherSkills", skill)))
    {
        let skill = SkillName::from_text(name).ok().map(|named| named.skill);
        match levels(skill, limits::level(field, *over_dx)?, missile, mode) {
            Err(why) => {
                working.skip(why).text("skill", name);
            }
            Ok(levels) => {
                if skill == Some(Skill::ThrowingArt) {
                    bonus.damage_per_die = levels;
                }
                if best.is_none_or(|(most, _)| levels > most) {
                    best = Some((levels, name));
                }
            }
        }
    }
    if let Some((levels, name)) = best {
        if mode == SkillDistance::Percent {
            bonus.percent = f64::from(levels) * 10.0;
            working
                .note(LineKey::SkillPercent)
                .text("skill", name)
                .signed("percent", bonus.percent);
        } else {
            bonus.st = levels;
            working.note(LineKey::SkillSt).text("skill", name).signed("st", levels);
        }
    }
    Ok(bonus)
}
