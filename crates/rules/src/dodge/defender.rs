//! What the book adds to any defense, and when it allows none.

use std::cell::OnceCell;

use super::{Armament, Guard, GuardKind, Spent};
use crate::{
    LineKey, Working, limits,
    map::Bearing,
    nouns::{DefenseCost, Maneuver, Posture, Raised, Threat},
    rounding,
    text::{Part, names::COMBAT_REFLEXES},
    traits::{Listed, Trait, Traits, trait_levels},
};

/// Enhanced Time Sense includes Combat Reflexes.
const REFLEXES: [&str; 2] = [COMBAT_REFLEXES, "enhanced time sense"];
const ENHANCED_DODGE: &str = "enhanced dodge|esquiva ampliada|esquiva mejorada";
const ENHANCED_BLOCK: &str = "enhanced block|bloqueio ampliado|bloqueo mejorado";

input! {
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
        /// Whether wounds halve Dodge.
        pub reeling: bool,
        /// Whether FP are below a third, which halves it too.
        pub tired: bool,
        /// What the sheet has taken off `dodge` for those two already.
        pub halved_by: i32,
        /// The defense that it has raised with an All-Out Defense.
        pub all_out_defense: Option<Raised>,
        /// A shield's Defense Bonus, if the sheet's scores do not have it.
        pub shield: i32,
        /// Whether its shield is not on its arm.
        pub is_shield_stowed: bool,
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
        /// What it is made with, if that is hard to stop.
        pub armament: Option<Armament>,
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
        /// What the attacker's Feint takes off.
        pub feint: i32,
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
    shield_in_scores: i32,
}

impl Defender {
    fn reading(&self) -> &Reading {
        self.read.get_or_init(|| Reading {
            traits: Traits::read(&self.traits, &self.uncounted),
            shield_in_scores: self.find_shield_in_scores(),
        })
    }

    /// Dodge before encumbrance and any halving.
    const fn full_dodge(&self) -> i32 {
        self.dodge
            .saturating_add(self.halved_by)
            .saturating_add(self.encumbrance)
    }

    /// Wounds and fatigue each halve Dodge, before encumbrance and leaving a shield out (B419, B426).
    fn add_halvings(&self, working: &mut Working) {
        let mut own = self.full_dodge().saturating_sub(self.shield_in_scores());
        let mut taken_already = self.halved_by;
        for (key, applies) in [(LineKey::Reeling, self.reeling), (LineKey::DodgeTired, self.tired)] {
            // Dodge never falls below 1.
            let lost = if applies {
                (own / 2).min(own - self.encumbrance - 1).max(0)
            } else {
                0
            };
            let shown = taken_already.min(lost);
            (own, taken_already) = (own - lost, taken_already - shown);
            working.add(key, shown - lost);
        }
        working.add(LineKey::ShieldNotHalved, taken_already.min(self.shield_in_scores()));
    }

    /// GCS adds a shield's DB to every score, and says so nowhere. It is what both Dodge and Block have to spare.
    fn find_shield_in_scores(&self) -> i32 {
        let has_reflexes = REFLEXES.iter().any(|names| trait_levels(&self.traits, names) > 0);
        let base = 3 + i32::from(has_reflexes);
        let unshielded =
            rounding::down(self.basic_speed).saturating_add(base + trait_levels(&self.traits, ENHANCED_DODGE));
        let spare_dodge = self.full_dodge().saturating_sub(unshielded);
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

    pub(super) const fn shield_side(&self) -> Bearing {
        if self.shield_on_right {
            Bearing::Right
        } else {
            Bearing::Left
        }
    }

    /// Whether an All-Out Defense raises a Dodge, or `guard` (B366).
    fn has_raised(&self, guard: Option<GuardKind>) -> bool {
        match self.all_out_defense {
            None | Some(Raised::Double) => false,
            Some(Raised::Dodge) => guard.is_none(),
            Some(Raised::Parry) => guard == Some(GuardKind::Parry),
            Some(Raised::Block) => guard == Some(GuardKind::Block),
            Some(Raised::Undeclared) => self.spent.defenses.first().is_none_or(|first| first.guard == guard),
        }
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
        let why_no_shield = if attack.armament == Some(Armament::Bullet) {
            Some(LineKey::ShieldAgainstBullet)
        } else if self.is_shield_stowed {
            Some(LineKey::ShieldStowed)
        } else {
            (![Bearing::Front, self.shield_side()].contains(&attack.bearing)).then_some(LineKey::ShieldOtherSide)
        };
        if why_no_shield.is_some() && self.shield_in_scores() > 0 && !self.uncounted.contains(&Trait::ShieldInScores) {
            working.modify(LineKey::ShieldTakenOut, -self.shield_in_scores());
        }
        match why_no_shield {
            Some(why) if self.shield > 0 => {
                working.skip(why);
            }
            Some(_) => {}
            None => working.add(LineKey::Shield, self.shield),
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
        working.add(LineKey::Feint, -attack.feint.clamp(0, limits::LEVEL));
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
        match guard {
            Some(guard) => self.guard_modifiers(guard, attack, working),
            None => self.add_halvings(working),
        }
        let guard = guard.map(|guard| guard.kind);
        working.add(LineKey::AllOutDefense, 2 * i32::from(self.has_raised(guard)));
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
    pub(super) fn objections(&self, guard: Option<&Guard>, attack: IncomingAttack) -> Working {
        let mut objections = Working::default();
        for (key, applies) in [
            (LineKey::CriticalNoDefense, attack.critical),
            (LineKey::SameDefense, self.spent.has_failed_with(guard)),
            (LineKey::AllOutNoDefense, self.maneuver.defense() == DefenseCost::Lost),
            (
                LineKey::RearNoDefense,
                attack.bearing == Bearing::Rear && !self.sees_sideways(),
            ),
        ] {
            if applies {
                objections.note(key);
            }
        }
        if let Some(guard) = guard {
            self.object_to_guard(guard, attack, &mut objections);
        }
        objections
    }
}
