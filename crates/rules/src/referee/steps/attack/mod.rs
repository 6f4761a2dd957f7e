//! The attack roll, which starts an exchange.

mod card;
mod roll;

pub(super) use roll::take;

use super::{
    super::{attack::toss::Toss, prelude::*, table::LandingFloor},
    blast::{BurstMoment, Fuse, Salvo, Shell},
    damage::{DamageDice, WeaponDamage},
    feint::FeintMade,
    hurl::Hurled,
};
use crate::limits;

/// How a stored location says that it is to be rolled.
const RANDOM: &str = "?";

/// Where on a body an attack is aimed.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string | null"))]
#[serde(from = "Option<String>", into = "Option<String>")]
pub(in crate::referee) enum Aim {
    #[default]
    Torso,
    Random,
    At(String),
}

choice! {
    /// How a missile is drawn.
    pub(in crate::referee) enum MissileShape { Shaft, Tumbling, Ball, Body }
}

stored! {
    pub(in crate::referee) struct AttackStep {
        pub(super) title: Phrase,
        /// The weapon's name on the sheet, or the id of an unarmed method.
        pub(in crate::referee) weapon: String,
        /// What its actor's choices for that weapon are stored under.
        #[serde(default)]
        pub(super) weapon_key: String,
        pub(in crate::referee) weapon_name: Phrase,
        pub(in crate::referee) threat: Threat,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(in crate::referee) armament: Option<dodge::Armament>,
        /// A factor on DR: a half at a chink, and more against shot at close range.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) dr_factor: Option<f64>,
        /// The names of the attacker's traits that only a GM can judge.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(super) left_to_gm: Vec<String>,
        /// A missile's damage has its bonus already. A blow's gets it as it is rolled.
        #[serde(default)]
        pub(in crate::referee) maneuver: Maneuver,
        pub(in crate::referee) targets: Vec<TokenRef>,
        #[serde(default)]
        pub(in crate::referee) at_spot: bool,
        /// Whether it was thrown high, and so scatters further.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub(super) is_aloft: bool,
        /// The token that a blast was aimed at, before it scattered.
        pub(in crate::referee) missed: Option<TokenRef>,
        #[serde(default)]
        pub(in crate::referee) location: Aim,
        pub(in crate::referee) turn: Option<Turn>,
        pub(super) rolled: Rolled,
        pub(in crate::referee) outcome: Outcome,
        pub(super) hits: u32,
        pub(super) margin: i32,
        /// Whether it is a near miss that strikes the torso instead.
        pub(super) strayed: bool,
        /// Whether the target is out of range.
        #[serde(default)]
        pub(super) beyond: bool,
        pub(super) remarks: Vec<WorkingLine>,
        pub(in crate::referee) damage: Option<DamageDice>,
        #[serde(default)]
        pub(in crate::referee) riders: WeaponDamage,
        /// The damage as ST and adds.
        pub(super) muscle: Option<strength::Muscle>,
        #[serde(default)]
        pub(super) half_damage: bool,
        /// Whether it is an explosion's fragments, which version 0.1.0 rolled as an attack of their own.
        #[serde(default)]
        pub(in crate::referee) is_fragments: bool,
        pub(in crate::referee) flight: Option<Flight>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(in crate::referee) fuse: Option<Fuse>,
        /// On its target, unless that dodges.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) burst: Option<BurstMoment>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) salvo: Option<Salvo>,
        /// Which shell of another attack's salvo it is.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(in crate::referee) shell: Option<Shell>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(in crate::referee) toss: Option<Toss>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(in crate::referee) hurled: Option<Hurled>,
        /// The points in a missile spell.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) energy: Option<i32>,
        /// How far a throw for distance went.
        pub(super) distance: Option<throwing::Distance>,
        pub(in crate::referee) technique: Option<UsedTechnique>,
        /// The penalty to defend against a Deceptive Attack.
        #[serde(default)]
        pub(in crate::referee) deception: i32,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(in crate::referee) feint: Option<FeintMade>,
        pub(in crate::referee) arete: Option<AreteBlow>,
        #[serde(default)]
        pub(super) steps: Vec<WorkingLine>,
        #[serde(default)]
        pub(super) units: Units,
        /// Whether the game system's own card, numbers and all, is what the user asked for.
        #[serde(default)]
        pub(super) from_sheet: bool,
    }

    pub(in crate::referee) struct UsedTechnique {
        name: String,
        pub(in crate::referee) defense: i32,
    }

    /// What ARETE adds to an attack.
    pub(in crate::referee) struct AreteBlow {
        incoming: arete::IncomingBlow,
        pub(super) lethal_percent: f64,
        pub(super) factor: f64,
        pub(super) hold: Option<arete::Hold>,
        #[serde(default)]
        pub(super) fells: bool,
        #[serde(default)]
        pub(super) spoils: bool,
        pub(super) contest: Option<arete::ContestKind>,
        /// Blank for a weapon.
        #[serde(default)]
        pub(super) method: String,
    }

    /// A missile's way across a scene.
    pub(in crate::referee) struct Flight {
        pub(in crate::referee) scene: String,
        /// The thrower's.
        pub(in crate::referee) level: Option<String>,
        /// Format 2 may lack it, and came down on the base of that level.
        pub(in crate::referee) floor: Option<LandingFloor>,
        pub(in crate::referee) from: Point,
        /// What it was aimed at.
        pub(in crate::referee) to: Point,
        /// Where it comes down, unless it is dodged or a landing is rolled.
        pub(in crate::referee) at: Point,
        pub(super) yards: f64,
        pub(super) max: f64,
        #[serde(default)]
        pub(super) is_over_walls: bool,
        pub(in crate::referee) shape: MissileShape,
    }
}

impl Flight {
    /// The way of something that falls where its owner stands.
    pub(in crate::referee) fn of_drop(scene: &str, floor: LandingFloor, at: Point) -> Self {
        Self {
            scene: scene.to_owned(),
            level: floor.level.clone(),
            floor: Some(floor),
            from: at,
            to: at,
            at,
            yards: 0.0,
            max: 0.0,
            is_over_walls: false,
            shape: MissileShape::Tumbling,
        }
    }
}

impl From<Option<String>> for Aim {
    fn from(stored: Option<String>) -> Self {
        match stored {
            Some(name) if name == RANDOM => Self::Random,
            Some(name) if !name.is_empty() => Self::At(name),
            _ => Self::Torso,
        }
    }
}

impl From<Aim> for Option<String> {
    fn from(aim: Aim) -> Self {
        match aim {
            Aim::Torso => None,
            Aim::Random => Some(RANDOM.to_owned()),
            Aim::At(name) => Some(name),
        }
    }
}

impl Aim {
    /// There is none for the torso, or for a location that is still to be rolled.
    pub(in crate::referee) fn name(&self) -> Option<&str> {
        if let Self::At(name) = self { Some(name) } else { None }
    }
}

impl AttackStep {
    /// A roll with nothing but a result, for its maker to add the rest to.
    pub(super) fn of(rolled: Rolled, result: throwing::AttackResult, threat: Threat) -> Self {
        Self {
            title: Phrase::default(),
            weapon: String::new(),
            weapon_key: String::new(),
            weapon_name: Phrase::default(),
            threat,
            armament: None,
            dr_factor: None,
            left_to_gm: Vec::new(),
            maneuver: Maneuver::Attack,
            targets: Vec::new(),
            at_spot: false,
            is_aloft: false,
            missed: None,
            location: Aim::Torso,
            turn: None,
            rolled,
            outcome: result.outcome,
            hits: if result.hit {
                result.hits.max(1).unsigned_abs()
            } else {
                0
            },
            margin: result.margin,
            strayed: result.strayed,
            beyond: false,
            remarks: result.steps,
            damage: None,
            riders: WeaponDamage::default(),
            muscle: None,
            half_damage: false,
            is_fragments: false,
            flight: None,
            fuse: None,
            burst: None,
            salvo: None,
            shell: None,
            toss: None,
            hurled: None,
            energy: None,
            distance: None,
            technique: None,
            deception: 0,
            feint: None,
            arete: None,
            steps: Vec::new(),
            units: Units::default(),
            from_sheet: false,
        }
    }

    /// How many times it hits each target. Anyone can write a card, so this is never more than the rules can take.
    pub(in crate::referee) fn hits(&self) -> u32 {
        self.hits.min(limits::HITS)
    }

    /// Whether it sends a thing at a spot. A creature that is hurled at one is no missile.
    pub(in crate::referee) const fn is_missile_at_spot(&self) -> bool {
        self.at_spot && self.hurled.is_none()
    }

    pub(in crate::referee) fn is_critical(&self) -> bool {
        self.hits > 0 && self.outcome == Outcome::CriticalSuccess
    }

    /// ARETE lets a critical hit be defended. An attack keeps the rule that it was made under.
    pub(in crate::referee) fn is_undefendable_critical(&self) -> bool {
        self.is_critical() && self.arete.is_none()
    }

    pub(in crate::referee) fn bars_defense(&self) -> bool {
        self.is_fragments || self.is_undefendable_critical()
    }

    pub(in crate::referee) fn is_hurled(&self, token: &TokenRef) -> bool {
        self.hurled
            .as_ref()
            .is_some_and(|hurled| hurled.token.uuid == token.uuid)
    }

    pub(in crate::referee) fn hold_kind(&self) -> Option<arete::HoldKind> {
        Some(self.arete.as_ref()?.hold.as_ref()?.kind)
    }

    pub(in crate::referee) fn headed_for(&self) -> Aim {
        if self.strayed {
            Aim::Torso
        } else {
            self.location.clone()
        }
    }

    /// The blow as a defender meets it under ARETE.
    pub(in crate::referee) fn incoming(&self, location: Option<&str>) -> Ruling<arete::IncomingBlow> {
        let plain = arete::PlainAttack {
            threat: self.threat,
            damage_type: self.damage.as_ref().and_then(|damage| damage.kind),
        };
        let known = self
            .arete
            .as_ref()
            .map_or_else(|| arete::arete_incoming(&plain), |blow| Ok(blow.incoming.clone()))?;
        let Rolled { roll, target } = self.rolled;
        Ok(arete::IncomingBlow {
            roll,
            target,
            location: location.map(str::to_owned),
            ..known
        })
    }

    /// Those whom it was aimed at, even if it went on to burst elsewhere.
    pub(in crate::referee) fn aimed_at(&self) -> &[TokenRef] {
        self.missed.as_ref().map_or(&self.targets, std::slice::from_ref)
    }
}
