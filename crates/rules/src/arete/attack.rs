//! A declared attack: its number, its odds, what it uses up, and what a hit does.

use super::{
    Action, AllOut, Arm, ContestKind, Flying, HarmDice, Hold, Incoming, Limb, Used, Warrior, defense, exchange, harm,
    methods::{self, Family},
};
use crate::{
    Modifier, Result, Step, Working, limits,
    success::{self, Outcome},
    text::Words,
    traits::trait_levels,
};

choice! {
    /// Where a fight is.
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Fighting { #[default] Standing, Close, Ground, Aerial }

    /// An ordinary attack with a special aim.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Tactic { Disarm, AggressiveParry }
}

input! {
    /// An attack, as it is declared.
    #[derive(Default)]
    #[serde(default)]
    pub struct Assault {
        /// Who makes it.
        pub attacker: Warrior,
        /// Who it is against.
        pub foe: Option<Warrior>,
        /// The weapon. Without one, give `method`.
        pub weapon: Option<Arm>,
        /// One of the methods that `areteProfile` lists.
        pub method: String,
        /// Its special aim.
        pub tactic: Option<Tactic>,
        /// Where the fight is.
        pub fighting: Fighting,
        /// The location aimed at.
        pub location: Option<String>,
        /// Its penalty.
        pub location_penalty: i32,
        /// Acc and aiming.
        pub aim: i32,
        /// Whether it is with the off hand.
        pub off_hand: bool,
        /// Whether it is one blow of a Dual-Weapon Attack.
        pub dual_weapon: bool,
        /// Whether a grapple, lock, hold or throw is with one hand.
        pub one_hand: bool,
        /// Whether a pressure point is an awkward one.
        pub awkward: bool,
        /// Whether the attacker has the foe in a lock.
        pub from_lock: bool,
        /// Whether a missile's target neither defends nor moves erratically.
        pub unaware: bool,
        /// The kind of missile, if its name does not tell.
        pub missile: Option<Flying>,
        /// Damage, in place of the usual.
        pub damage: Option<String>,
        /// Range, size and the like.
        pub given: Vec<Modifier>,
        /// What the game system adds by itself.
        pub host_modifiers: Vec<Modifier>,
        /// Whether those have the penalty for lying down.
        pub host_adds_posture: bool,
    }
}

output! {
    /// An attack, ready to roll.
    pub struct AssaultPlan {
        /// Battle Skill, or plain skill.
        pub level: i32,
        /// The number to roll against.
        pub target: i32,
        /// The chance to hit.
        pub chance: f64,
        /// The chance to hit and beat the foe's best defense.
        pub lands: Option<f64>,
        /// Attacks left, this one included.
        pub left: i32,
        /// What it uses up.
        pub used: Used,
        /// What the defender needs to know.
        pub incoming: Incoming,
        /// Its damage.
        pub damage: Option<HarmDice>,
        /// The share of its injury that is lethal.
        pub lethal_percent: f64,
        /// The factor on damage after DR.
        pub factor: f64,
        /// The hold that a hit gives.
        pub hold: Option<Hold>,
        /// Whether a hit puts the foe on the ground.
        pub fells: bool,
        /// The contest that follows a hit. A slam's replaces the roll to hit.
        pub contest: Option<ContestKind>,
        /// The working for `level`, and for the damage.
        pub steps: Vec<Step>,
        /// What is added to `level`.
        pub modifiers: Vec<Step>,
        /// Why it is not allowed.
        pub objections: Vec<Step>,
    }
}

/// A weapon or a method, with what both have.
pub(super) struct Means {
    pub(super) name: &'static str,
    /// `None` for a weapon.
    pub(super) family: Option<Family>,
    skill: i32,
    penalty: i32,
    pub(super) ranged: bool,
    limb: Limb,
}

impl Assault {
    fn means(&self, objections: &mut Vec<Step>) -> Result<Means> {
        let hand = if self.off_hand { Limb::OffHand } else { Limb::Hand };
        if let Some(arm) = &self.weapon {
            arm.check().map_err(|error| error.inside("weapon"))?;
            let is_bow = arm.ranged && Words::of(&arm.name).has("bow|longbow|crossbow");
            let limb = if arm.two_handed || is_bow { Limb::BothHands } else { hand };
            return Ok(Means { name: "", family: None, skill: arm.level, penalty: 0, ranged: arm.ranged, limb });
        }
        let (name, family, penalty) = methods::find(&self.method)?;
        let (skill, is_trained) = self.attacker.unarmed_skill(family);
        if !is_trained {
            objections.push(Step::new("methodUntrained"));
        }
        let limb = match family.limb() {
            Limb::Hand if family.is_grappling() && !self.one_hand => Limb::BothHands,
            Limb::Hand => hand,
            other => other,
        };
        Ok(Means { name, family: Some(family), skill, penalty, ranged: false, limb })
    }

    /// The penalty that is left with the sheet's technique. No technique can exceed its skill.
    fn trained(&self, technique: &str, skill: i32, untrained: i32) -> i32 {
        self.attacker.skill(technique).map_or(untrained, |level| (level - skill).min(0))
    }

    /// The penalty for where it is aimed, of which the margin gets 3 back.
    fn aiming_penalty(&self, means: &Means) -> i32 {
        match means.family {
            Some(family) if family.is_atemi() => {
                (if self.from_lock { -3 } else { means.penalty }) - i32::from(self.awkward)
            }
            Some(Family::Lasting(_)) if means.penalty < 0 => means.penalty.min(self.location_penalty),
            _ if self.tactic == Some(Tactic::Disarm) => -4,
            _ => self.location_penalty,
        }
    }

    fn add_circumstances(&self, means: &Means, working: &mut Working) {
        let (own, rules) = (&self.attacker, &self.attacker.rules);
        let is_grappling = means.family.is_some_and(Family::is_grappling);
        if means.family.is_some_and(|family| !family.is_atemi()) {
            working
                .add("technique", self.trained(means.name, means.skill, if is_grappling { 0 } else { means.penalty }));
        }
        if self.one_hand
            && is_grappling
            && !matches!(means.family, Some(Family::Wrench | Family::Lasting(super::HoldKind::Grapple)))
        {
            working.add("oneHand", -4);
        }
        if means.limb == Limb::OffHand && !is_grappling && trait_levels(&own.traits, "ambidexterity") == 0 {
            let untrained = (rules.off_hand + own.off_hand_training).min(0);
            working.add("offHand", self.trained("off hand weapon training", means.skill, untrained).max(untrained));
        }
        if self.is_dual() {
            working.add("dualWeapon", self.trained("dual weapon attack", means.skill, rules.dual_weapon));
        }
        match self.fighting {
            Fighting::Standing => {}
            Fighting::Close => working.add(
                "closeCombat",
                if means.family.is_some() { 0 } else { self.trained("close combat", means.skill, rules.close) },
            ),
            Fighting::Ground => working.add(
                "groundFighting",
                self.trained("ground fighting", means.skill, rules.ground) + if self.host_adds_posture { 4 } else { 0 },
            ),
            Fighting::Aerial => {
                working.add("aerialFighting", self.trained("aerial fighting", means.skill, rules.ground));
            }
        }
    }

    fn is_dual(&self) -> bool {
        self.dual_weapon || self.attacker.stance.all_out == Some(AllOut::DualWeapon)
    }

    /// How many of the turn's two attacks it takes.
    fn usage(&self, means: &Means, working: &mut Working, objections: &mut Vec<Step>) -> Used {
        let own = &self.attacker;
        let sequence = |warrior: &Warrior| warrior.turn_sequence(&mut Working::default());
        let is_slow = self.tactic == Some(Tactic::AggressiveParry)
            && self.foe.as_ref().is_some_and(|foe| sequence(foe) - sequence(own) > 3.0);
        if self.tactic == Some(Tactic::AggressiveParry) {
            working.note(if is_slow { "aggressiveSlow" } else { "aggressiveReady" });
        }
        let is_whole = is_slow || means.limb == Limb::Body || (means.limb == Limb::BothHands && means.family.is_none());
        let spent = own.spent(&|used| used.action == Action::Attack);
        // An extra action is a whole attack, whatever it is made with.
        let count = if is_whole && spent < 2 { 2 } else { 1 };
        let repeats = own.spent(&|used| used.action == Action::Attack && used.limb.overlaps(means.limb));
        let objection = if own.stance.is_all_out_defense() {
            Some("allOutNoAttack")
        } else if own.left(Action::Attack, means.limb) < count {
            Some("noAttacksLeft")
        } else {
            (repeats > own.stance.extra && spent < 2 && !(means.limb == Limb::Leg && self.is_dual()))
                .then_some("sameLimb")
        };
        objections.extend(objection.map(Step::new));
        objections.extend(own.change_of_mind());
        Used { action: Action::Attack, limb: means.limb, count }
    }
}

/// The chance to hit and then beat the best defense, over every roll of the attack.
fn chance_to_land(foe: &Warrior, incoming: &Incoming, target: i32) -> f64 {
    let guards = defense::guards_of(foe);
    let hits = (3..=18).filter(|&roll| target >= 3 && Outcome::of(roll, target).succeeded());
    hits.map(|roll| {
        let blow = Incoming { roll, target, ..incoming.clone() };
        let responses = guards.iter().filter_map(|guard| defense::respond(foe, guard, Some(&blow), &[]).ok());
        let best = responses
            .filter(|row| row.objections.is_empty() && row.used.action != Action::RollWithBlow)
            .map(|row| row.chance)
            .fold(0.0, f64::max);
        success::chance_of_total(roll) * (1.0 - best)
    })
    .sum()
}

/// Works out a declared attack.
pub fn arete_attack(assault: &Assault) -> Result<AssaultPlan> {
    let (own, foe) = (&assault.attacker, assault.foe.as_ref());
    own.check().map_err(|error| error.inside("attacker"))?;
    foe.map_or(Ok(()), Warrior::check).map_err(|error| error.inside("foe"))?;
    limits::whole_within("locationPenalty", assault.location_penalty, -limits::LEVEL, 0)?;
    let (mut basis, mut working, mut objections) = (Working::default(), Working::default(), Vec::new());
    let means = assault.means(&mut objections)?;
    let level = if means.ranged && assault.unaware {
        basis.note("plainSkill").number("skill", means.skill);
        means.skill
    } else {
        own.weapon_skill(means.skill, means.ranged, &mut basis)
    };

    let penalty = assault.aiming_penalty(&means);
    let speeds = [own.stance.yards_per_second, foe.map_or(0.0, |foe| foe.stance.yards_per_second)];
    exchange::add_attack_modifiers(speeds, penalty, own.stance.all_out_attack(), &mut working);
    working.add("aimBonus", limits::whole_within("aim", assault.aim, 0, limits::LEVEL)?);
    working.add("passiveDefense", foe.filter(|_| own.rules.passive_defense).map_or(0, |foe| -foe.pd));
    assault.add_circumstances(&means, &mut working);
    own.add_stance(&mut working);
    own.add_holds(Action::Attack, means.limb, &mut working, &mut objections);
    for Modifier { label, amount, .. } in &assault.given {
        working.modify("given", limits::level("given", *amount)?).text("label", label);
    }
    working.add_host(&assault.host_modifiers)?;
    working.cap_by_host(level, &assault.host_modifiers);

    let used = assault.usage(&means, &mut basis, &mut objections);
    let harm = harm::of(assault, &means, &mut basis)?;
    let target = level + working.total();
    let (location, aim) = (assault.location.clone(), assault.aim);
    let incoming = Incoming {
        roll: 10,
        target,
        location,
        location_penalty: penalty,
        aim,
        missile: harm.missile,
        can_roll_with: harm.can_roll_with,
    };
    let hold = match means.family {
        Some(Family::Lasting(kind)) => Some(Hold {
            kind,
            location: assault.location.clone(),
            two_hands: means.limb == Limb::BothHands,
            loosened: false,
        }),
        _ => None,
    };
    Ok(AssaultPlan {
        level,
        target,
        chance: success::chance(target),
        lands: foe.filter(|_| !assault.unaware).map(|foe| chance_to_land(foe, &incoming, target)),
        left: own.left(Action::Attack, means.limb),
        used,
        incoming,
        damage: harm.damage,
        lethal_percent: harm.lethal_percent,
        factor: harm.factor,
        hold,
        fells: matches!(means.family, Some(Family::Throw | Family::Sweep)),
        contest: means.family.and_then(Family::contest),
        steps: basis.into_steps(),
        modifiers: working.into_steps(),
        objections,
    })
}
