//! A whole character, and the figures that every roll of its starts from.

use std::cell::OnceCell;

use super::spellings::spellings_of;
use super::{
    Hold, Limb, Stance, Used,
    fighter::{self, Load},
};
use crate::{
    LineKey, Result, Working, limits,
    melee_reach::MeleeReach,
    strength::Might,
    text::{
        Weight, WeightUnit, Words, Written,
        names::{BOXING, BRAWLING, COMBAT_REFLEXES, JUDO, KARATE, TACTICS, WRESTLING},
    },
    traits::{BestRows, Listed, trait_levels},
};

/// Senses and Will, unless a figure is given.
pub(crate) const USUAL_SCORE: i32 = 10;

const UNARMED_SKILLS: [&str; 5] = [KARATE, BOXING, BRAWLING, JUDO, WRESTLING];

input! {
    /// A row of a sheet's weapons.
    #[derive(Default)]
    #[serde(default)]
    pub struct AreteWeapon {
        /// The weapon's name.
        pub name: String,
        /// The weapon's usage, such as `Swing`.
        pub mode: String,
        /// The skill with it.
        pub level: i32,
        /// The weapon's damage.
        pub damage: String,
        /// Whether it is thrown or shot.
        pub ranged: bool,
        /// Whether it takes both hands.
        pub two_handed: bool,
        /// Whether it can parry.
        pub parries: bool,
        /// Whether it can block.
        pub blocks: bool,
        /// From 0 to 5: ordinary, good, fine, very fine, super fine, unearthly.
        pub quality: i32,
        /// The weapon's Reach, such as `1,2`; by default 1.
        pub reach: String,
        /// Whether it has been dropped or fumbled, and not readied again.
        pub unready: bool,
    }

    /// A row of a sheet's equipment.
    pub struct Carried {
        /// The weight of a single item.
        pub weight: Written,
        /// How many of the item are carried.
        pub count: f64,
    }

    /// What the article leaves to the table.
    #[derive(Default)]
    #[serde(default)]
    pub struct AreteRules {
        /// Whether the target's PD comes off an attack.
        pub passive_defense: bool,
        /// The untrained penalty for the off hand.
        pub off_hand: i32,
        /// The untrained penalty for each blow of a Dual-Weapon Attack.
        pub dual_weapon: i32,
        /// The untrained penalty for close combat.
        pub close: i32,
        /// The untrained penalty for fighting on the ground or in the air.
        pub ground: i32,
        /// The share of unarmed injury that is lethal at Levels I to IV, in percent.
        pub lethal_percents: Vec<f64>,
    }

    /// A character in a fight. Where a figure is left out, the sheet's lists or a stated default give it.
    #[derive(Default)]
    #[serde(default)]
    #[allow(missing_docs, reason = "named as on a sheet")]
    pub struct Warrior {
        pub st: i32,
        pub dx: i32,
        pub iq: i32,
        pub ht: i32,
        pub hp: i32,
        pub fp: i32,
        /// Basic Speed.
        pub speed: f64,
        pub might: Might,
        /// Body weight.
        pub weight: Option<Written>,
        pub gear: Vec<Carried>,
        pub traits: Vec<Listed>,
        pub skills: Vec<Listed>,
        pub weapons: Vec<AreteWeapon>,
        pub tactics: Option<i32>,
        /// Dodge, as a skill.
        pub dodge_skill: Option<i32>,
        pub senses: Option<i32>,
        pub will: Option<i32>,
        pub age: Option<i32>,
        /// Passive Defense.
        pub pd: i32,
        /// Levels of Off-Hand Weapon Training.
        pub off_hand_training: i32,
        /// Whether it is a beast, whose Battle Skill is its DX.
        pub predator: bool,
        pub stance: Stance,
        /// What it had declared when it last acted this turn.
        pub earlier: Option<Stance>,
        /// What it has done this turn.
        pub used: Vec<Used>,
        /// The holds that are on it.
        pub held: Vec<Hold>,
        /// The holds that it has on anyone.
        pub grips: Vec<Hold>,
        /// Whether a fumble has left it off balance.
        pub off_balance: bool,
        pub rules: AreteRules,
        /// Its skills by name, once they have been read.
        #[serde(skip)]
        pub(crate) skills_by_name: OnceCell<BestRows>,
    }
}

/// A skill's name without its specialty, so that `Arm Lock (Judo)` is not taken for Judo.
pub(super) fn bare_name(row: &Listed) -> Words {
    Words::of(row.name.split(['(', '/']).next().unwrap_or_default())
}

/// A weight that cannot be read counts as nothing.
fn pounds_of(weight: &Written) -> f64 {
    weight
        .read("")
        .map_or(0.0, |weight: Weight| weight.pounds(WeightUnit::Lb))
}

impl Warrior {
    pub(super) fn check(&self) -> Result<()> {
        let Stance {
            extra,
            knows_foe,
            darkness,
            height,
            modifier,
            ..
        } = self.stance;
        let rules = &self.rules;
        let most = limits::LEVEL;
        limits::points("st", self.st)?;
        limits::within("speed", self.speed, 0.0, most.into())?;
        limits::yards("stance.yardsPerSecond", self.stance.yards_per_second)?;
        let typed = [
            ("tactics", self.tactics),
            ("dodgeSkill", self.dodge_skill),
            ("senses", self.senses),
            ("will", self.will),
            ("age", self.age),
        ];
        for (field, value) in typed {
            limits::whole_within(field, value.unwrap_or(0), 0, most)?;
        }
        for (field, value, min, max) in [
            ("dx", self.dx, 0, most),
            ("iq", self.iq, 0, most),
            ("ht", self.ht, 0, most),
            ("pd", self.pd, 0, most),
            ("offHandTraining", self.off_hand_training, 0, most),
            ("stance.extra", extra, 0, fighter::extra_actions(self.speed)),
            ("stance.knowsFoe", knows_foe, 0, 3),
            ("stance.darkness", darkness, -10, 10),
            ("stance.height", height, -most, most),
            ("stance.modifier", modifier, -most, most),
            ("rules.offHand", rules.off_hand, -most, 0),
            ("rules.dualWeapon", rules.dual_weapon, -most, 0),
            ("rules.close", rules.close, -most, 0),
            ("rules.ground", rules.ground, -most, 0),
        ] {
            limits::whole_within(field, value, min, max)?;
        }
        for &percent in &rules.lethal_percents {
            limits::within("rules.lethalPercents", percent, 0.0, 100.0)?;
        }
        limits::at_most("weapons", &self.weapons, limits::WEAPONS)?;
        limits::at_most("skills", &self.skills, limits::ARETE_SKILLS)?;
        self.weapons.iter().try_for_each(AreteWeapon::check)
    }

    pub(super) fn row(&self, phrases: &str) -> Option<&Listed> {
        let read = || BestRows::by(&self.skills, |row| bare_name(row).into_text());
        self.skills_by_name
            .get_or_init(read)
            .find(&self.skills, spellings_of(phrases).split('|'))
    }

    pub(super) fn trait_levels(&self, name: &str) -> i32 {
        trait_levels(&self.traits, spellings_of(name))
    }

    pub(super) fn skill(&self, phrases: &str) -> Option<i32> {
        self.row(phrases).map(Listed::levels)
    }

    /// The best of these skills and DX.
    pub(super) fn best_of(&self, skills: &[&str]) -> i32 {
        skills
            .iter()
            .filter_map(|phrases| self.skill(phrases))
            .fold(self.dx, i32::max)
    }

    /// The weight of the body alone. Where the sheet has none, the one that gives Move 5 stands in.
    pub(super) fn body_pounds(&self, working: &mut Working) -> f64 {
        let listed = self.weight.as_ref().map(pounds_of).filter(|&pounds| pounds >= 0.1);
        listed.unwrap_or_else(|| {
            let usual = 15.0 * f64::from(self.st);
            working.note(LineKey::WeightAssumed).number("pounds", usual);
            usual
        })
    }

    /// The weight of the body and its gear.
    pub(super) fn pounds(&self, working: &mut Working) -> f64 {
        let body = self.body_pounds(working);
        let gear: f64 = self
            .gear
            .iter()
            .map(|item| pounds_of(&item.weight) * item.count.clamp(0.0, 1e6))
            .sum();
        // The sum of no gear is −0, which `abs` keeps out of the working.
        working
            .note(LineKey::WeightCarried)
            .number("body", body)
            .number("gear", gear.abs());
        (body + gear).min(limits::POUNDS)
    }

    pub(super) fn load(&self, working: &mut Working) -> Load {
        fighter::load(self.st, self.pounds(working), working)
    }

    /// It can close with a foe who is within its Move.
    pub(super) fn running_reach(&self) -> MeleeReach {
        MeleeReach::up_to(self.load(&mut Working::default()).basic_move.saturating_add(1))
    }

    pub(super) fn tactics(&self, working: &mut Working) -> i32 {
        self.tactics.or_else(|| self.skill(TACTICS)).unwrap_or_else(|| {
            working.note(LineKey::TacticsAssumed).number("tactics", self.iq - 6);
            self.iq - 6
        })
    }

    /// The best melee or missile skill, which caps Tactics.
    pub(super) fn best_skill(&self, ranged: bool) -> i32 {
        let unarmed = if ranged { 0 } else { self.best_of(&UNARMED_SKILLS) };
        self.weapons
            .iter()
            .filter(|weapon| weapon.ranged == ranged)
            .map(|weapon| weapon.level)
            .fold(unarmed, i32::max)
    }

    pub(super) fn battle_skill(&self, skill: i32, ranged: bool, working: &mut Working) -> i32 {
        if self.predator {
            working.note(LineKey::Predator).number("dx", self.dx);
            return self.dx;
        }
        fighter::battle_skill(
            skill,
            self.best_skill(ranged).max(skill),
            self.tactics(working),
            self.stance.knows_foe,
            working,
        )
    }

    /// Battle Skill with a weapon or a limb, which height changes before the average.
    pub(super) fn weapon_skill(&self, skill: i32, ranged: bool, working: &mut Working) -> i32 {
        if self.stance.height != 0 {
            working.note(LineKey::HeightChange).signed("change", self.stance.height);
        }
        self.battle_skill(skill + self.stance.height, ranged, working)
    }

    pub(super) fn turn_sequence(&self, working: &mut Working) -> f64 {
        let trained = UNARMED_SKILLS.iter().filter_map(|phrases| self.skill(phrases));
        let skill = self
            .weapons
            .iter()
            .map(|weapon| weapon.level)
            .chain(trained)
            .max()
            .unwrap_or(0);
        fighter::turn_sequence(self.speed, self.trait_levels(COMBAT_REFLEXES) > 0, skill, working)
    }

    /// The melee weapon in its hand, if it has one: the one that it is most skilled with.
    pub(super) fn main_weapon(&self) -> Option<&AreteWeapon> {
        let is_wielded =
            |weapon: &&AreteWeapon| !(weapon.ranged || weapon.blocks || weapon.unready || weapon.is_natural());
        self.weapons.iter().filter(is_wielded).max_by_key(|weapon| weapon.level)
    }

    /// Senses, with Alertness and the acute sense of that name.
    pub(super) fn sense(&self, acute: &str) -> i32 {
        self.senses.unwrap_or(USUAL_SCORE) + self.trait_levels("alertness") + self.trait_levels(acute)
    }

    /// What applies to every attack and defense.
    pub(super) fn add_stance(&self, working: &mut Working) {
        let has_night_vision = self.trait_levels("night vision") > 0;
        let dark = self.stance.darkness.abs() / if has_night_vision { 2 } else { 1 };
        if self.stance.darkness != 0 && self.sense("acute vision") - dark >= 10 {
            working.skip(LineKey::SeesInDark);
        } else {
            working.add(LineKey::Darkness, -dark);
        }
        working.add(LineKey::ExtraActions, -self.stance.extra);
        working.add(LineKey::Other, self.stance.modifier);
    }
}

impl AreteWeapon {
    pub(super) fn check(&self) -> Result<()> {
        limits::level("level", self.level)?;
        limits::whole_within("quality", self.quality, 0, 5).map(drop)
    }

    /// The limb that it is used with. A shield is on the off arm.
    pub(super) fn limb(&self, off_hand: bool) -> Limb {
        if self.two_handed || (self.ranged && Words::of(&self.name).has("bow|longbow|crossbow")) {
            Limb::BothHands
        } else if off_hand || self.blocks {
            Limb::OffHand
        } else {
            Limb::Hand
        }
    }

    /// Whether it is a sheet's row for a punch, kick or bite, which the methods replace.
    pub(super) fn is_natural(&self) -> bool {
        Words::of(&self.name).is_any(&["natural attacks|punch|kick|bite", KARATE, BOXING, BRAWLING, JUDO])
    }
}
