//! What the book adds to any defense, and when it allows none.

use std::cell::OnceCell;

use super::Spent;
use crate::{
    LineKey, Modifier, Working, limits,
    map::Bearing,
    nouns::{DefenseCost, Maneuver, Posture, Threat},
    rounding,
    text::{
        Part, Words,
        names::{BOXING, COMBAT_REFLEXES, JUDO, KARATE},
    },
    traits::{Listed, Trait, Traits, trait_levels},
};

/// Enhanced Time Sense includes Combat Reflexes.
const REFLEXES: [&str; 2] = [COMBAT_REFLEXES, "enhanced time sense"];
const ENHANCED_DODGE: &str = "enhanced dodge|esquiva ampliada|esquiva mejorada";
const ENHANCED_BLOCK: &str = "enhanced block|bloqueio ampliado|bloqueo mejorado";
const NIMBLE_SKILLS: [&str; 3] = [BOXING, JUDO, KARATE];
const MASTERS: &str = "weapon master|trained by a master|mestre de armas|treinado por um mestre|maestro de armas";
pub(crate) const BARE_HANDS: &str = "punch|unarmed|natural|soco|punetazo|poing|faust|кулак";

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
    }

    /// Whoever is attacked.
    #[derive(Default)]
    #[serde(default)]
    pub struct Defender {
        /// Dodge as the sheet has it, after encumbrance.
        pub dodge: i32,
        /// Encumbrance, 0 to 4.
        pub encumbrance: i32,
        /// DX.
        pub dx: i32,
        /// Basic Speed.
        pub basic_speed: f64,
        /// Maximum FP; 0 for a machine.
        pub max_fp: i32,
        /// The body plan.
        pub body_plan: String,
        /// Advantages.
        pub traits: Vec<Listed>,
        /// The traits that a user has switched off.
        pub uncounted: Vec<Trait>,
        /// Skills and techniques.
        pub skills: Vec<Listed>,
        /// Each Parry and Block.
        pub guards: Vec<Guard>,
        /// The defender's own maneuver, if it was an attack.
        pub maneuver: Maneuver,
        /// Whether the game system adds that maneuver's modifier by itself.
        pub host_adds_maneuver: bool,
        /// The posture.
        pub posture: Posture,
        /// Whether the defender is stunned.
        pub stunned: bool,
        /// Whether the game system adds the modifiers for posture and stun by itself.
        pub host_adds_posture: bool,
        /// Whether wounds halve Dodge, if the sheet's score does not show it.
        pub reeling: bool,
        /// A shield's Defense Bonus, if the sheet's scores do not have it.
        pub shield: i32,
        /// Whether the shield is on the right arm.
        pub shield_on_right: bool,
        /// Any loss of mobility besides encumbrance.
        pub hindrance: i32,
        /// Whether the GM has barred retreat.
        pub no_retreat: bool,
        /// What it has used up this turn.
        pub spent: Spent,
        /// What its lists mean for any defense, once they have been read.
        #[serde(skip)]
        pub(crate) read: OnceCell<Reading>,
    }

    /// The attack.
    #[derive(Default, Copy)]
    #[serde(default)]
    pub struct IncomingAttack {
        /// How it arrives, if that is known.
        pub threat: Option<Threat>,
        /// Where it comes from, for the book's penalties.
        pub bearing: Bearing,
        /// Where the map says that it comes from, for Flinch. By default, `bearing`.
        pub on_map: Option<Bearing>,
        /// Whether the attacker cannot be seen.
        pub unseen: bool,
        /// Whether it is a critical hit.
        pub critical: bool,
        /// The penalty to defend against the technique that it was thrown with.
        pub technique: i32,
        /// The penalty to defend against it, if it is a Deceptive Attack.
        pub deception: i32,
    }

    /// What the defender chooses.
    #[derive(Default, Copy)]
    #[serde(default)]
    pub struct Picks {
        /// Retreat.
        pub retreat: bool,
        /// Dodge and drop.
        pub drop: bool,
        /// Feverish Defense.
        pub feverish: bool,
        /// Whether the defender is off the ground.
        pub airborne: bool,
        /// Whether the attack is in view, in place of what the map suggests.
        pub in_view: Option<bool>,
        /// Whether the roll for an Acrobatic Dodge succeeded, if there is one.
        pub acrobatic: Option<bool>,
        /// The part that the roll was made for. A success with Jumping serves no part that would need a harder roll.
        pub acrobatic_part: Option<Part>,
        /// Whether the Jumping roll of Jump! succeeded.
        pub jumped: bool,
        /// Any other modifier.
        pub modifier: i32,
    }
}

/// What a defender's lists mean. They are read once, and serve every row.
#[derive(Debug, Clone)]
pub(crate) struct Reading {
    traits: Traits,
    /// The levels of its Boxing, Judo and Karate.
    nimble_levels: Vec<i32>,
    shield_in_scores: i32,
    is_master: bool,
}

impl Guard {
    fn is_fencing(&self) -> bool {
        Words::of(&self.listed).is("f|fu|uf|e|ф")
    }
}

impl Defender {
    fn reading(&self) -> &Reading {
        self.read.get_or_init(|| {
            let nimble = self.skills.iter().filter(|row| row.own_name().is_any(&NIMBLE_SKILLS));
            Reading {
                traits: Traits::read(&self.traits, &self.uncounted),
                nimble_levels: nimble.map(Listed::levels).collect(),
                shield_in_scores: self.find_shield_in_scores(),
                is_master: trait_levels(&self.traits, MASTERS) > 0,
            }
        })
    }

    /// GCS adds a shield's DB to every score, and says so nowhere. It is what both Dodge and Block have to spare.
    fn find_shield_in_scores(&self) -> i32 {
        let has_reflexes = REFLEXES.iter().any(|names| trait_levels(&self.traits, names) > 0);
        let base = 3 + i32::from(has_reflexes);
        let unshielded =
            rounding::down(self.basic_speed).saturating_add(base + trait_levels(&self.traits, ENHANCED_DODGE));
        let spare_dodge = self.dodge.saturating_add(self.encumbrance).saturating_sub(unshielded);
        let base_block = base + trait_levels(&self.traits, ENHANCED_BLOCK);
        let blocks = self.guards.iter().filter(|guard| guard.kind == GuardKind::Block);
        let spare_block = blocks
            .filter_map(|block| Some(block.level.saturating_sub(block.skill_level? / 2 + base_block)))
            .max();
        spare_dodge
            .min(spare_block.unwrap_or(0))
            .clamp(0, limits::DEFENSE_MODIFIER)
    }

    pub(super) fn shield_in_scores(&self) -> i32 {
        self.reading().shield_in_scores
    }

    pub(super) fn has(&self, kind: Trait) -> bool {
        self.reading().traits.has(kind)
    }

    /// Whether a retreat helps it as much as it does a Dodge: a fencing, Boxing, Judo or Karate parry (B377; recalled).
    fn is_nimble(&self, guard: &Guard) -> bool {
        let weapon = Words::of(&guard.weapon);
        let is_trained = guard
            .skill_level
            .is_some_and(|level| self.reading().nimble_levels.contains(&level));
        let is_unarmed_art = is_trained && (weapon.has(BARE_HANDS) || weapon.has_any(&NIMBLE_SKILLS));
        guard.kind == GuardKind::Parry && (guard.is_fencing() || is_unarmed_art)
    }

    fn sees_all_round(&self) -> bool {
        self.has(Trait::AllRoundVision)
    }

    fn sees_sideways(&self) -> bool {
        self.sees_all_round() || self.has(Trait::PeripheralVision)
    }

    pub(super) fn sees(&self, bearing: Bearing) -> bool {
        match bearing {
            Bearing::Front => true,
            Bearing::Left | Bearing::Right => self.sees_sideways(),
            Bearing::Rear => self.sees_all_round(),
        }
    }

    /// Why there can be no retreat, if there is a reason.
    pub(super) fn retreat_barred(&self, attack: IncomingAttack) -> Option<LineKey> {
        if attack.threat.is_some_and(|threat| threat != Threat::Melee) {
            Some(LineKey::RetreatRanged)
        } else if matches!(self.maneuver.defense(), DefenseCost::NoParry | DefenseCost::Reduced) {
            Some(LineKey::RetreatManeuver)
        } else if self.spent.has_retreated() && !self.spent.retreat_holds() {
            Some(LineKey::RetreatSpent)
        } else {
            (self.no_retreat || self.stunned || self.posture == Posture::Low).then_some(LineKey::RetreatImmobile)
        }
    }

    pub(super) fn can_drop(&self, attack: IncomingAttack) -> bool {
        attack.threat != Some(Threat::Melee) && self.posture != Posture::Prone && !self.no_retreat
    }

    fn retreats(&self, attack: IncomingAttack, picks: Picks) -> bool {
        (picks.retreat || self.spent.retreat_holds()) && self.retreat_barred(attack).is_none()
    }

    /// Whether a retreat would be a new one, which takes a step back.
    pub(super) fn can_step_back(&self, attack: IncomingAttack) -> bool {
        self.retreat_barred(attack).is_none() && !self.spent.retreat_holds()
    }

    /// Whether this is a Dodge and Drop. A retreat also leaves the line of attack, so only one of them can count.
    pub(super) fn drops(&self, guard: Option<GuardKind>, attack: IncomingAttack, picks: Picks) -> bool {
        picks.drop && guard.is_none() && self.can_drop(attack) && !self.retreats(attack, picks)
    }

    /// Whether this is a Feverish Defense, which only a body with FP can make.
    pub(super) const fn is_feverish(&self, picks: Picks) -> bool {
        picks.feverish && self.max_fp > 0
    }

    fn position_modifiers(&self, attack: IncomingAttack, working: &mut Working) {
        let shield_side = if self.shield_on_right {
            Bearing::Right
        } else {
            Bearing::Left
        };
        let is_shielded = [Bearing::Front, shield_side].contains(&attack.bearing);
        if !is_shielded && self.shield_in_scores() > 0 && !self.uncounted.contains(&Trait::ShieldInScores) {
            working.modify(LineKey::ShieldTakenOut, -self.shield_in_scores());
        }
        if self.shield > 0 && is_shielded {
            working.modify(LineKey::Shield, self.shield);
        } else if self.shield > 0 {
            working.skip(LineKey::ShieldOtherSide);
        }
        if !self.sees(attack.bearing) && (attack.bearing != Bearing::Rear || self.sees_sideways()) {
            working.modify(LineKey::Flanked, -2).term(attack.bearing);
        }
        if attack.technique < 0 {
            working.modify(LineKey::AgainstTechnique, attack.technique.max(-limits::LEVEL));
        }
        if attack.deception < 0 {
            working.modify(LineKey::DeceptiveAttack, attack.deception.max(-limits::LEVEL));
        }
        if self.spent.off_balance {
            working.modify(LineKey::OffBalance, -2);
        }
        if attack.unseen {
            working.modify(LineKey::AttackerUnseen, -4);
        }
        if !self.host_adds_posture && self.posture != Posture::Standing {
            working.modify(LineKey::Posture, if self.posture == Posture::Prone { -3 } else { -2 });
        }
        if !self.host_adds_posture && self.stunned {
            working.modify(LineKey::Stunned, -4);
        }
    }

    /// Adds the book's modifiers to a Dodge, or to `guard`.
    pub(super) fn modifiers(&self, guard: Option<&Guard>, attack: IncomingAttack, picks: Picks, working: &mut Working) {
        let is_nimble = guard.is_none_or(|guard| self.is_nimble(guard));
        if let Some(parry) = guard.filter(|guard| guard.kind == GuardKind::Parry) {
            let halvings = u8::from(parry.is_fencing()) + u8::from(self.reading().is_master);
            self.spent.add_repeated_parries(&parry.name, halvings, working);
        }
        let guard = guard.map(|guard| guard.kind);
        if self.reeling && guard.is_none() {
            working.modify(LineKey::Reeling, -(self.dodge / 2));
        }
        self.position_modifiers(attack, working);
        match (self.maneuver.defense(), self.host_adds_maneuver) {
            (DefenseCost::Reduced, false) => {
                working.modify(LineKey::Committed, -2);
            }
            (DefenseCost::Improved, false) if guard.is_some() => {
                working.modify(LineKey::DefensiveAttack, 1);
            }
            _ => {}
        }
        let barred = self.retreat_barred(attack);
        if let Some(why) = barred.filter(|_| picks.retreat) {
            working.skip(why);
        }
        if self.retreats(attack, picks) {
            working.modify(LineKey::Retreat, if is_nimble { 3 } else { 1 });
        } else if self.drops(guard, attack, picks) {
            working.modify(LineKey::DodgeAndDrop, 3);
        }
        if self.is_feverish(picks) {
            working.modify(LineKey::Feverish, 2);
        }
        match (guard, attack.threat, picks.acrobatic) {
            (Some(GuardKind::Parry), Some(Threat::Thrown), _) => {
                working.modify(LineKey::ParryThrown, -1);
            }
            (Some(GuardKind::Parry), Some(Threat::SmallThrown), _) => {
                working.modify(LineKey::ParryThrown, -2);
            }
            (None, _, Some(true)) => {
                working.modify(LineKey::Acrobatic, 2);
            }
            (None, _, Some(false)) => {
                working.modify(LineKey::AcrobaticFailed, -2);
            }
            _ => {}
        }
        working.add(LineKey::Other, picks.modifier);
    }

    /// Why the book allows no Dodge, or no `guard`.
    pub(super) fn objections(&self, guard: Option<GuardKind>, attack: IncomingAttack) -> Working {
        let is_parry = guard == Some(GuardKind::Parry);
        let mut objections = Working::default();
        for (key, applies) in [
            (LineKey::CriticalNoDefense, attack.critical),
            (LineKey::AllOutNoDefense, self.maneuver.defense() == DefenseCost::Lost),
            (
                LineKey::RearNoDefense,
                attack.bearing == Bearing::Rear && !self.sees_sideways(),
            ),
            (
                LineKey::ManeuverNoParry,
                is_parry && matches!(self.maneuver.defense(), DefenseCost::NoParry | DefenseCost::Reduced),
            ),
            (
                LineKey::BlockSpent,
                guard == Some(GuardKind::Block) && self.spent.has_blocked(),
            ),
            (LineKey::ShotNoParry, is_parry && attack.threat == Some(Threat::Shot)),
        ] {
            if applies {
                objections.note(key);
            }
        }
        objections
    }
}
