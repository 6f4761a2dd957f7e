//! A declared attack: its number, its odds, what it uses up, and what a hit does.

use super::{
    Action, AllOut, AreteDefenses, AreteWeapon, ContestKind, Gap, HarmDice, Hold, IncomingBlow, Limb, Projectile, Used,
    Warrior, defense, exchange, harm,
    methods::{self, Family},
};
use crate::{
    LineKey, Modifier, Result, Working, WorkingLine, limits,
    melee_reach::MeleeReach,
    success::{self, Outcome},
    text::Part,
};

choice! {
    /// Where a fight is.
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Fighting {
        #[default]
        Standing,
        Close,
        Ground,
        Aerial,
    }

    /// An ordinary attack with a special aim.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Tactic {
        Disarm,
        AggressiveParry,
    }
}

input! {
    /// An attack, as it is declared.
    #[derive(Default)]
    #[serde(default)]
    pub struct AreteAttack {
        /// The character who attacks.
        pub attacker: Warrior,
        /// The character who is attacked.
        pub foe: Option<Warrior>,
        /// How far off the foe is.
        pub gap: Option<Gap>,
        /// The weapon. Without one, give `method`.
        pub weapon: Option<AreteWeapon>,
        /// One of the methods that `areteProfile` lists.
        pub method: String,
        /// The attack's special aim.
        pub tactic: Option<Tactic>,
        /// Where the fight is.
        pub fighting: Fighting,
        /// The location aimed at.
        pub location: Option<String>,
        /// The penalty for the location aimed at.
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
        /// The holds that the attacker has on the foe. A lock among them counts as `fromLock`.
        pub holding: Vec<Hold>,
        /// Whether a missile's target neither defends nor moves erratically.
        pub unaware: bool,
        /// The kind of missile, if its name does not tell.
        pub missile: Option<Projectile>,
        /// Damage, in place of the usual.
        pub damage: Option<String>,
        /// Range, size and the like.
        pub given: Vec<Modifier>,
        /// What the game system adds by itself.
        pub host_modifiers: Vec<Modifier>,
        /// Whether the game system's modifiers have the penalty for lying down.
        pub host_adds_posture: bool,
    }
}

output! {
    /// An attack, ready to roll.
    pub struct AreteAttackPlan {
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
        pub incoming: IncomingBlow,
        /// The attack's damage.
        pub damage: Option<HarmDice>,
        /// The share of its injury that is lethal.
        pub lethal_percent: f64,
        /// The factor on damage after DR.
        pub factor: f64,
        /// The hold that a hit gives.
        pub hold: Option<Hold>,
        /// Whether a hit puts the foe on the ground.
        pub fells: bool,
        /// The part that a hit strikes, whatever was aimed at.
        pub strikes: Option<Part>,
        /// Whether a hit costs the foe one of its attacks.
        pub spoils: bool,
        /// The contest that follows a hit. A slam's replaces the roll to hit.
        pub contest: Option<ContestKind>,
        /// The working for `level`, and for the damage.
        pub steps: Vec<WorkingLine>,
        /// What is added to `level`.
        pub modifiers: Vec<WorkingLine>,
        /// The place in `modifiers` where those in `given` start.
        pub given_at: usize,
        /// Why it is not allowed.
        pub objections: Vec<WorkingLine>,
    }
}

/// A weapon or a method, with what both have.
pub(super) struct AttackMode {
    pub(super) name: &'static str,
    /// `None` for a weapon.
    pub(super) family: Option<Family>,
    skill: i32,
    penalty: i32,
    pub(super) ranged: bool,
    limb: Limb,
}

impl AreteAttack {
    fn mode(&self, objections: &mut Vec<WorkingLine>) -> Result<AttackMode> {
        let hand = if self.off_hand { Limb::OffHand } else { Limb::Hand };
        if let Some(weapon) = &self.weapon {
            weapon.check().map_err(|error| error.inside("weapon"))?;
            objections.extend(weapon.unready.then(|| WorkingLine::new(LineKey::Unready)));
            return Ok(AttackMode {
                name: "",
                family: None,
                skill: weapon.level,
                penalty: 0,
                ranged: weapon.ranged,
                limb: weapon.limb(self.off_hand),
            });
        }
        let (name, family, penalty) = methods::find(&self.method)?;
        let (skill, is_trained) = self.attacker.unarmed_skill(family);
        if !is_trained {
            objections.push(WorkingLine::new(LineKey::MethodUntrained));
        }
        let limb = match family.limb() {
            Limb::Hand if family.is_grappling() && !self.one_hand => Limb::BothHands,
            Limb::Hand => hand,
            other => other,
        };
        Ok(AttackMode {
            name,
            family: Some(family),
            skill,
            penalty,
            ranged: false,
            limb,
        })
    }

    /// The penalty that is left with the sheet's technique. No technique can exceed its skill.
    fn trained(&self, technique: &str, skill: i32, untrained: i32) -> i32 {
        self.attacker
            .skill(technique)
            .map_or(untrained, |level| (level - skill).min(0))
    }

    /// The penalty for where it is aimed. Up to 3 of it is added back to the margin that the defense suffers.
    fn aiming_penalty(&self, mode: &AttackMode) -> i32 {
        match mode.family {
            Some(family) if family.is_atemi() => {
                let has_lock = self.from_lock || self.holding.iter().any(Hold::is_lock);
                (if has_lock { -3 } else { mode.penalty }) - i32::from(self.awkward)
            }
            Some(Family::Lasting(_)) if mode.penalty < 0 => mode.penalty.min(self.location_penalty),
            _ if self.tactic == Some(Tactic::Disarm) || self.meets_weapon() => -4,
            _ if self.tactic == Some(Tactic::AggressiveParry) && self.foe.is_some() => self.location_penalty.min(-2),
            _ => self.location_penalty,
        }
    }

    fn add_circumstances(&self, mode: &AttackMode, working: &mut Working) {
        let own = &self.attacker;
        let rules = &self.attacker.rules;
        let is_grappling = mode.family.is_some_and(Family::is_grappling);
        if mode.family.is_some_and(|family| !family.is_atemi()) {
            working.add(
                LineKey::Technique,
                self.trained(mode.name, mode.skill, if is_grappling { 0 } else { mode.penalty }),
            );
        }
        if self.one_hand
            && is_grappling
            && !matches!(
                mode.family,
                Some(Family::Wrench | Family::Lasting(super::HoldKind::Grapple))
            )
        {
            working.add(LineKey::OneHand, -4);
        }
        if self.off_hand && mode.limb == Limb::OffHand && !is_grappling && own.trait_levels("ambidexterity") == 0 {
            let untrained = (rules.off_hand + own.off_hand_training).min(0);
            working.add(
                LineKey::OffHand,
                self.trained("off hand weapon training", mode.skill, untrained)
                    .max(untrained),
            );
        }
        if self.is_dual() {
            working.add(
                LineKey::DualWeapon,
                self.trained("dual weapon attack", mode.skill, rules.dual_weapon),
            );
        }
        match self.fighting {
            Fighting::Standing => {}
            // Close combat hampers only a weapon.
            Fighting::Close if mode.family.is_some() => {}
            Fighting::Close => working.add(
                LineKey::CloseCombat,
                self.trained("close combat", mode.skill, rules.close),
            ),
            Fighting::Ground => {
                // ARETE's penalty replaces the book's −4 for lying down, which the game system may have added.
                let given_back = if self.host_adds_posture { 4 } else { 0 };
                let penalty = self.trained("ground fighting", mode.skill, rules.ground);
                working.add(LineKey::GroundFighting, penalty + given_back);
            }
            Fighting::Aerial => {
                working.add(
                    LineKey::AerialFighting,
                    self.trained("aerial fighting", mode.skill, rules.ground),
                );
            }
        }
    }

    /// A slam runs up to its foe, and so reaches as far as its Move.
    fn object_to_gap(&self, mode: &AttackMode, objections: &mut Vec<WorkingLine>) -> Result<()> {
        let Some(gap) = self.gap.filter(|_| !mode.ranged) else {
            return Ok(());
        };
        let reach = match &self.weapon {
            Some(weapon) => MeleeReach::read(&weapon.reach),
            None if mode.family == Some(Family::Slam) => self.attacker.running_reach(),
            None => MeleeReach::up_to(1),
        };
        let mut working = Working::default();
        reach.object_to(gap.whole_yards()?, &mut working);
        objections.extend(working.into_steps());
        Ok(())
    }

    /// Whether it is an Aggressive Parry that meets a weapon, and not a bare arm.
    pub(super) fn meets_weapon(&self) -> bool {
        self.tactic == Some(Tactic::AggressiveParry) && self.foe.as_ref().is_some_and(|foe| foe.main_weapon().is_some())
    }

    fn is_dual(&self) -> bool {
        self.dual_weapon || self.attacker.stance.all_out == Some(AllOut::DualWeapon)
    }

    /// How many of the turn's two attacks it takes.
    fn usage(&self, mode: &AttackMode, working: &mut Working, objections: &mut Vec<WorkingLine>) -> Used {
        let own = &self.attacker;
        let sequence = |warrior: &Warrior| warrior.turn_sequence(&mut Working::default());
        let is_slow = self.tactic == Some(Tactic::AggressiveParry)
            && self.foe.as_ref().is_some_and(|foe| sequence(foe) - sequence(own) > 3.0);
        if self.tactic == Some(Tactic::AggressiveParry) {
            working.note(if is_slow {
                LineKey::AggressiveSlow
            } else {
                LineKey::AggressiveReady
            });
        }
        let is_whole = is_slow || mode.limb == Limb::Body || (mode.limb == Limb::BothHands && mode.family.is_none());
        let spent = own.spent(|used| used.action == Action::Attack);
        // An extra action is a whole attack, whatever it is made with.
        let count = if is_whole && spent < 2 { 2 } else { 1 };
        let repeats = own.spent(|used| used.action == Action::Attack && used.limb.overlaps(mode.limb));
        let objection = if own.stance.is_all_out_defense() {
            Some(LineKey::AllOutNoAttack)
        } else if own.left(Action::Attack, mode.limb) < count {
            Some(LineKey::NoAttacksLeft)
        } else {
            (repeats > own.stance.extra && spent < 2 && !(mode.limb == Limb::Leg && self.is_dual()))
                .then_some(LineKey::SameLimb)
        };
        objections.extend(objection.map(WorkingLine::new));
        objections.extend(own.change_of_mind());
        Used {
            action: Action::Attack,
            limb: mode.limb,
            count,
        }
    }
}

/// The chance to hit and then beat the best defense, over every roll of the attack.
fn chance_to_land(foe: &Warrior, incoming: &IncomingBlow, target: i32) -> f64 {
    let known = defense::KnownDefenses::of(foe);
    let hits = (3..=18).filter(|&roll| target >= 3 && Outcome::of(roll, target).succeeded());
    hits.map(|roll| {
        let blow = IncomingBlow {
            roll,
            target,
            ..incoming.clone()
        };
        let responses = known.meet(Some(&blow), |_| &[]).filter_map(Result::ok);
        let defenses = AreteDefenses::of(responses.collect());
        let best = defenses.best.map_or(0.0, |index| defenses.rows[index].chance);
        success::chance_of_total(roll) * (1.0 - best)
    })
    .sum()
}

/// Works out a declared attack.
pub fn arete_attack(attack: &AreteAttack) -> Result<AreteAttackPlan> {
    let own = &attack.attacker;
    let foe = attack.foe.as_ref();
    own.check().map_err(|error| error.inside("attacker"))?;
    foe.map_or(Ok(()), Warrior::check)
        .map_err(|error| error.inside("foe"))?;
    limits::whole_within("locationPenalty", attack.location_penalty, -limits::LEVEL, 0)?;
    let mut basis = Working::default();
    let mut working = Working::default();
    let mut objections = Vec::new();
    let mode = attack.mode(&mut objections)?;
    let level = if mode.ranged && attack.unaware {
        basis.note(LineKey::PlainSkill).number("skill", mode.skill);
        mode.skill
    } else {
        own.weapon_skill(mode.skill, mode.ranged, &mut basis)
    };

    let penalty = attack.aiming_penalty(&mode);
    let speeds = [
        own.stance.yards_per_second,
        foe.map_or(0.0, |foe| foe.stance.yards_per_second),
    ];
    exchange::add_attack_modifiers(speeds, penalty, own.stance.all_out_attack(), &mut working);
    working.add(
        LineKey::AimBonus,
        limits::whole_within("aim", attack.aim, 0, limits::LEVEL)?,
    );
    working.add(
        LineKey::PassiveDefense,
        foe.filter(|_| own.rules.passive_defense).map_or(0, |foe| -foe.pd),
    );
    attack.add_circumstances(&mode, &mut working);
    own.add_stance(&mut working);
    own.add_holds(Action::Attack, mode.limb, &mut working, &mut objections);
    attack.object_to_gap(&mode, &mut objections)?;
    // The hands that hold a foe can go on to lock, throw or press it.
    let works_hold = !attack.holding.is_empty() && mode.family.is_some_and(|own| own.is_grappling() || own.is_atemi());
    objections.extend(own.busy(mode.limb).filter(|_| !works_hold));
    let given_at = working.count();
    for Modifier { label, amount, .. } in &attack.given {
        working
            .modify(LineKey::Given, limits::level("given", *amount)?)
            .text("label", label);
    }
    working.add_host(&attack.host_modifiers)?;
    working.cap_by_host(level, &attack.host_modifiers);

    let used = attack.usage(&mode, &mut basis, &mut objections);
    let harm = harm::of(attack, &mode, &mut basis)?;
    let target = level + working.total();
    let location = attack.location.clone();
    let aim = attack.aim;
    let incoming = IncomingBlow {
        roll: 10,
        target,
        location,
        location_penalty: penalty,
        aim,
        missile: harm.missile,
        can_roll_with: harm.can_roll_with,
    };
    let hold = match mode.family {
        Some(Family::Lasting(kind)) => Some(Hold {
            kind,
            location: attack.location.clone(),
            two_hands: mode.limb == Limb::BothHands,
            loosened: false,
            off_hand: mode.limb == Limb::OffHand,
        }),
        _ => None,
    };
    let spoils = attack.tactic == Some(Tactic::AggressiveParry);
    let disarms = attack.tactic == Some(Tactic::Disarm);
    Ok(AreteAttackPlan {
        level,
        target,
        chance: success::chance(target),
        lands: foe
            .filter(|_| !attack.unaware)
            .map(|foe| chance_to_land(foe, &incoming, target)),
        left: own.left(Action::Attack, mode.limb),
        used,
        incoming,
        damage: harm.damage,
        lethal_percent: harm.lethal_percent,
        factor: harm.factor,
        hold,
        fells: matches!(mode.family, Some(Family::Throw | Family::Sweep)),
        strikes: (spoils && attack.location.is_none() && !attack.meets_weapon()).then_some(Part::Arm),
        spoils,
        contest: disarms
            .then_some(ContestKind::Disarm)
            .or(mode.family.and_then(Family::contest)),
        steps: basis.into_steps(),
        modifiers: working.into_steps(),
        given_at,
        objections,
    })
}
