//! A blow and its target, as a caller gives them.

use super::System;
use crate::{
    nouns::Stroke,
    strength::{DamageTable, Scale},
    text::{DamageType, Part, Written},
    traits::{Listed, Trait},
};

choice! {
    /// A kind of Injury Tolerance.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Tolerance {
        Unliving,
        Homogenous,
        Diffuse,
    }

    /// What the two figures of a split DR mean (B283-284).
    pub enum ArmorKind {
        /// The second is against crushing, and the first against all else.
        Mail,
        /// The first is against piercing and cutting, and the second against all else.
        Ballistic,
    }
}

input! {
    /// A blow. Give `damage`, or else `st` and `kind`.
    #[derive(Default)]
    pub struct Blow {
        /// The type of damage, with any modifiers, such as `burn tbb`.
        #[serde(default, rename = "type")]
        pub damage_type: Option<String>,
        /// The hit location; by default the torso.
        #[serde(default)]
        pub location: Option<String>,
        /// What part that is, whatever its name.
        #[serde(default)]
        pub part: Option<Part>,
        /// Whether it comes from the front. By default it does.
        #[serde(default)]
        pub from_front: Option<bool>,
        /// Points that have been rolled, or dice.
        #[serde(default)]
        pub damage: Option<Written>,
        /// The attacker's ST.
        #[serde(default)]
        pub st: Option<i32>,
        /// The scale that ST is on.
        #[serde(default)]
        pub strength_scale: Scale,
        /// The damage table, under `conditional`; by default the scale's own.
        #[serde(default)]
        pub damage_table: Option<DamageTable>,
        /// Thrust or swing.
        #[serde(default)]
        pub kind: Option<Stroke>,
        /// The weapon's adds.
        #[serde(default)]
        pub adds: i32,
        /// The weapon's weight, under `anthony`; by default 3 lb.
        #[serde(default)]
        pub weapon_weight: Option<Written>,
        /// What each die shows.
        #[serde(default)]
        pub dice: Vec<i32>,
        /// The armor divisor, if `damage` names none.
        #[serde(default)]
        pub armor_divisor: Option<f64>,
        /// A factor on DR that Hardened does not undo: a half at a chink, and more against shot at close range.
        #[serde(default)]
        pub dr_factor: Option<f64>,
        /// Whether it ignores DR.
        #[serde(default)]
        pub ignores_dr: bool,
        /// Whether the target is at or past the half-damage range.
        #[serde(default)]
        pub half_damage: bool,
        /// Whole yards from the centre of an explosion.
        #[serde(default)]
        pub blast_yards: i32,
        /// A factor on basic damage, as from a critical hit.
        #[serde(default)]
        pub multiplier: Option<i32>,
        /// The share of its injury that is lethal, under ARETE. The rest costs FP.
        #[serde(default)]
        pub lethal_percent: Option<f64>,
        /// The wounding multiplier, in place of the one for its type and location.
        #[serde(default)]
        pub wounding: Option<f64>,
        /// What is added to the wounding multiplier.
        #[serde(default)]
        pub added_wounding: f64,
        /// For follow-up damage, whether its carrier got through the armor.
        #[serde(default)]
        pub carrier_penetrated: Option<bool>,
        /// Whether it wounds as in the third edition, where any blow can reach the vitals.
        #[serde(default)]
        pub third_edition: bool,
    }

    /// Whoever is hit.
    #[derive(serde::Serialize)]
    pub struct Target {
        /// Maximum HP.
        pub hp: i32,
        /// The scale that HP are on.
        #[serde(default)]
        pub hp_scale: Scale,
        /// Each layer of DR in Basic Set points, outermost first.
        #[serde(default)]
        pub dr: Vec<Written>,
        /// What a split DR means. By default it is ballistic if its figures are more than 2 apart, and else mail.
        #[serde(default)]
        pub armor: Option<ArmorKind>,
        /// The one type of damage that the second figure of a split DR is for, in place of `armor`.
        #[serde(default)]
        pub split_against: Option<DamageType>,
        /// Injury Tolerance, in place of any in `traits`.
        #[serde(default)]
        pub tolerance: Option<Tolerance>,
        /// Levels of T Bone's Toughness, under `conditional`.
        #[serde(default)]
        pub toughness: i32,
        /// Body weight, under `anthony`.
        #[serde(default)]
        pub body_weight: Option<Written>,
        /// The factor of Vulnerability, in place of any in `traits`.
        #[serde(default)]
        pub vulnerability: Option<f64>,
        /// The divisor of Damage Reduction, in place of any in `traits`.
        #[serde(default)]
        pub damage_reduction: Option<f64>,
        /// ST on the scale of `hp`, to resist knockback. A body with none resists with `hp`.
        #[serde(default)]
        pub st: Option<i32>,
        /// Advantages, for Injury Tolerance and the parts that the body lacks.
        #[serde(default)]
        pub traits: Vec<Listed>,
        /// The traits that a user has switched off.
        #[serde(default)]
        pub uncounted: Vec<Trait>,
    }

    /// A blow, its target and the system to judge it by.
    pub struct InjuryQuery {
        /// The system.
        pub system: System,
        /// The blow.
        pub blow: Blow,
        /// The target.
        pub target: Target,
    }
}

impl Target {
    /// An ordinary body without armor.
    #[must_use]
    pub const fn new(hp: i32, hp_scale: Scale) -> Self {
        Self {
            hp,
            hp_scale,
            dr: Vec::new(),
            armor: None,
            split_against: None,
            tolerance: None,
            toughness: 0,
            body_weight: None,
            vulnerability: None,
            damage_reduction: None,
            st: None,
            traits: Vec::new(),
            uncounted: Vec::new(),
        }
    }
}
