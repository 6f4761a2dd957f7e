//! Parries and Blocks: what the book adds to one, and when it allows none (B375-377, B390-391).

use super::{Armament, Defender, IncomingAttack};
use crate::{
    LineKey, Modifier, Working,
    hands::{Hand, OFF_HAND},
    map::Bearing,
    nouns::{DefenseCost, Threat},
    text::{
        Words,
        names::{BARE_HANDS, BOXING, BRAWLING, CLAWS, JUDO, KARATE, WRESTLING},
    },
    traits::{Listed, Trait},
};

const WEAPON_MASTER: &str = "weapon master|mestre de armas|maestro de armas";
const TRAINED_BY_A_MASTER: &str = "trained by a master|treinado por um mestre|entrenado por un maestro";
/// A Weapon Master's specialty with one of these is too wide to tell by a weapon's name.
const WIDE_CLASSES: &str = "all|any|muscle|melee|knightly|edged|bladed|todas";
const KNIVES: &str = "knife|dagger|faca|adaga|cuchillo|daga|couteau|dague|messer|dolch|нож|кинжал";

choice! {
    /// A defense other than Dodge.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum GuardKind {
        Parry,
        Block,
    }
}

input! {
    /// A Parry or Block on the sheet.
    pub struct Guard {
        /// Whether this is a parry or a block.
        pub kind: GuardKind,
        /// The defense's score.
        pub level: i32,
        /// What the game system adds to this very one, in place of the query's `hostGuard`.
        #[serde(default)]
        pub host_modifiers: Option<Vec<Modifier>>,
        /// The score as the sheet writes it. An `F`, as in `11F`, marks a fencing weapon.
        #[serde(default)]
        pub listed: String,
        /// The name and mode of its row.
        #[serde(default)]
        pub weapon: String,
        /// The name alone, by which its parries are counted.
        #[serde(default)]
        pub name: String,
        /// The level of the skill that it comes from.
        #[serde(default)]
        pub skill_level: Option<i32>,
        /// Whether its weapon has been thrown, and not picked up.
        #[serde(default)]
        pub is_thrown: bool,
        /// How its weapon is held.
        #[serde(default)]
        pub hand: Hand,
    }
}

impl Guard {
    pub(super) fn is_fencing(&self) -> bool {
        Words::of(&self.listed).is("f|fu|uf|e|ф")
    }

    /// Whether a Parry, as a sheet writes it, is marked as unbalanced.
    pub(crate) fn is_unbalanced(listed: &str) -> bool {
        Words::of(listed).is("u|fu|uf|d|н")
    }

    fn is_unarmed(&self) -> bool {
        is_unarmed(&self.weapon)
    }
}

fn is_unarmed(weapon: &str) -> bool {
    Words::of(weapon).has_any(&[BARE_HANDS, CLAWS, BRAWLING, BOXING, JUDO, KARATE, WRESTLING])
}

/// Whether a Weapon Master's specialty names a weapon, or the skill that it is used with.
fn is_mastered(row: &Listed, skills: &[Listed], weapon: &str, level: Option<i32>) -> bool {
    let specialty = Words::of(row.name.split_once(['(', ':']).unwrap_or_default().1);
    let used = skills
        .iter()
        .filter(|skill| skill.level.is_some() && skill.level == level);
    let names: Vec<String> = used
        .map(|skill| skill.name.as_str())
        .chain([weapon])
        .map(|name| Words::of(name).into_text())
        .collect();
    let is_named = |word: &str| {
        let singular = word.strip_suffix('s').unwrap_or(word);
        singular.len() > 2 && singular != "and" && names.iter().any(|name| name.contains(singular))
    };
    !is_unarmed(weapon) && (specialty.is_empty() || specialty.has(WIDE_CLASSES) || specialty.iter().any(is_named))
}

/// Whether a fighter is Trained by a Master, or is a Weapon Master of a weapon that it uses at `level`.
pub(crate) fn is_master_of(traits: &[Listed], skills: &[Listed], weapon: &str, level: Option<i32>) -> bool {
    traits.iter().any(|row| {
        let name = row.own_name();
        name.starts_with(TRAINED_BY_A_MASTER)
            || (name.starts_with(WEAPON_MASTER) && is_mastered(row, skills, weapon, level))
    })
}

impl Defender {
    /// Whether it is a bare-handed parry with one of some skills. A sheet tells that only by the level.
    fn is_unarmed_with(&self, guard: &Guard, skills: &[&str]) -> bool {
        let is_used = |row: &Listed| Some(row.levels()) == guard.skill_level && row.own_name().is_any(skills);
        guard.is_unarmed() && self.skills.iter().any(is_used)
    }

    /// Whether a retreat helps it as much as it does a Dodge: a fencing, Boxing, Judo or Karate parry.
    pub(super) fn is_nimble(&self, guard: &Guard) -> bool {
        guard.kind == GuardKind::Parry && (guard.is_fencing() || self.is_unarmed_with(guard, &[BOXING, JUDO, KARATE]))
    }

    /// Adds the modifiers that only a Parry or a Block has.
    pub(super) fn guard_modifiers(&self, guard: &Guard, attack: IncomingAttack, working: &mut Working) {
        let against_flail = attack.armament.map_or(0, Armament::flail_penalty);
        if guard.kind == GuardKind::Block {
            return working.add(LineKey::AgainstFlail, against_flail / 2);
        }
        if self.spent.has_parried_with(&guard.name) {
            let halvings = u8::from(guard.is_fencing())
                + u8::from(is_master_of(
                    &self.traits,
                    &self.skills,
                    &guard.weapon,
                    guard.skill_level,
                ));
            self.spent.add_repeated_parries(&guard.name, halvings, working);
        }
        working.add(LineKey::AgainstFlail, against_flail);
        let is_swung = attack.armament.is_some_and(|armament| armament != Armament::Bullet);
        let is_martial =
            || Words::of(&guard.weapon).has_any(&[JUDO, KARATE]) || self.is_unarmed_with(guard, &[JUDO, KARATE]);
        if is_swung && guard.is_unarmed() && !is_martial() {
            working.modify(LineKey::BareHands, -3);
        }
        if guard.hand == Hand::Off && !self.has(Trait::Ambidexterity) {
            working.modify(LineKey::OffHand, OFF_HAND / 2);
        }
        if attack.bearing == Bearing::Rear && !self.has(Trait::DoubleJointed) {
            working.modify(LineKey::ParryBehind, -2);
        }
    }

    /// Whether it is on a side that the guard cannot reach.
    fn is_on_wrong_side(&self, guard: &Guard, bearing: Bearing) -> bool {
        let is_shield_side = bearing == self.shield_side();
        let is_out_of_reach = match (bearing, guard.kind, guard.hand) {
            (Bearing::Rear, GuardKind::Block, _) => true,
            (Bearing::Front | Bearing::Rear, ..) | (_, _, Hand::Either) => false,
            (_, GuardKind::Block, _) | (_, _, Hand::Off) => !is_shield_side,
            _ => is_shield_side && !guard.is_unarmed(),
        };
        is_out_of_reach && !self.has(Trait::DoubleJointed)
    }

    /// Adds the objections that only a Parry or a Block has.
    pub(super) fn object_to_guard(&self, guard: &Guard, attack: IncomingAttack, objections: &mut Working) {
        let is_parry = guard.kind == GuardKind::Parry;
        let is_too_light = || guard.is_fencing() || Words::of(&guard.name).has(KNIVES);
        let is_flail = attack.armament.is_some_and(|armament| armament.flail_penalty() < 0);
        let has_attacked = self.spent.attacked_with.contains(&guard.name);
        for (key, applies) in [
            (
                LineKey::ManeuverNoParry,
                is_parry && matches!(self.maneuver.defense(), DefenseCost::NoParry | DefenseCost::Reduced),
            ),
            (LineKey::BlockSpent, !is_parry && self.spent.has_blocked()),
            (LineKey::ShotNoParry, is_parry && attack.threat == Some(Threat::Shot)),
            (
                LineKey::BulletNoBlock,
                !is_parry && attack.armament == Some(Armament::Bullet),
            ),
            (LineKey::FlailNoParry, is_parry && is_flail && is_too_light()),
            (LineKey::WrongSide, self.is_on_wrong_side(guard, attack.bearing)),
            (
                LineKey::Unbalanced,
                is_parry && has_attacked && Guard::is_unbalanced(&guard.listed),
            ),
            (LineKey::OnTheGround, guard.is_thrown),
            (LineKey::Unready, self.spent.unready.contains(&guard.name)),
        ] {
            if applies {
                objections.note(key);
            }
        }
        if let Some(key) = guard.hand.objection().filter(|_| !guard.is_thrown) {
            objections.note(key);
        }
    }
}
