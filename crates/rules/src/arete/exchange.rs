//! One attack and its defense. The article calls the attacker Uge, and the defender Nage.

use super::Action;
use crate::{Cause, Error, LineKey, Result, Working, WorkingLine, limits, rounding, success::Outcome};

/// The highest speed of each modifier from 0 to −4, in yards a second.
const SPEEDS: [f64; 5] = [2.0, 3.0, 4.5, 7.0, 10.0];

choice! {
    /// An All-Out Attack.
    pub enum AllOutAttack {
        /// +4 to each of two attacks.
        Attack,
        /// +2 to each blow of a Dual-Weapon Attack.
        DualWeapon,
    }

    /// A missile, by how hard it is to parry.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Projectile {
        Axe,
        Spear,
        Stone,
        Knife,
        Arrow,
        Dart,
        Bolt,
        Bullet,
        Beam,
    }
}

input! {
    /// The attacker.
    #[derive(Copy)]
    pub struct ExchangeAttacker {
        /// Battle Skill.
        pub battle_skill: i32,
        /// The total of the three dice.
        pub roll: i32,
        /// The attacker's speed.
        #[serde(default)]
        pub yards_per_second: f64,
        /// The penalty for the location aimed at.
        #[serde(default)]
        pub location_penalty: i32,
        /// The attacker's All-Out Attack.
        #[serde(default)]
        pub all_out: Option<AllOutAttack>,
        /// What it throws or shoots.
        #[serde(default)]
        pub missile: Option<Projectile>,
    }

    /// The defender.
    #[derive(Copy)]
    pub struct ExchangeDefender {
        /// Battle Skill.
        pub battle_skill: i32,
        /// Any action but an attack.
        pub defense: Action,
        /// The defender's speed.
        #[serde(default)]
        pub yards_per_second: f64,
    }

    /// An attack that has been rolled, and the defense against it.
    #[derive(Copy)]
    #[allow(missing_docs, reason = "the names say it")]
    pub struct AreteExchange {
        pub attacker: ExchangeAttacker,
        pub defender: ExchangeDefender,
    }
}

output! {
    /// The numbers to roll against.
    pub struct AreteExchangeResult {
        /// The number that the attack is rolled against.
        pub attack_target: i32,
        /// The number that the defense is rolled against, or `None` if none is rolled.
        pub defense_target: Option<i32>,
        /// Whether it misses by 1, and so touches a target that does not defend.
        pub touches: bool,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl Working {
    /// Records the penalty for moving at this speed, if there is one.
    pub(super) fn add_speed(&mut self, key: LineKey, yards_per_second: f64) {
        let penalty = SPEEDS
            .iter()
            .map(|&most| i32::from(!rounding::at_most(yards_per_second, most)))
            .sum::<i32>();
        if penalty > 0 {
            self.modify(key, -penalty).number("speed", yards_per_second);
        }
    }
}

impl Projectile {
    pub(super) const fn is_too_fast(self) -> bool {
        matches!(self, Self::Bullet | Self::Beam)
    }

    const fn parry_modifier(self) -> i32 {
        match self {
            Self::Axe | Self::Spear | Self::Stone => -2,
            Self::Knife => -4,
            Self::Arrow | Self::Dart => -6,
            Self::Bolt => -8,
            Self::Bullet | Self::Beam => 0,
        }
    }
}

/// Adds the modifiers that every attack has. `speeds` are the attacker's and then the foe's.
pub(super) fn add_attack_modifiers(
    speeds: [f64; 2],
    location_penalty: i32,
    all_out: Option<AllOutAttack>,
    working: &mut Working,
) {
    working.add_speed(LineKey::OwnSpeed, speeds[0]);
    working.add_speed(LineKey::FoeSpeed, speeds[1]);
    working.add(LineKey::AimedBlow, location_penalty);
    working.add(
        LineKey::AllOutAttack,
        all_out.map_or(0, |kind| if kind == AllOutAttack::Attack { 4 } else { 2 }),
    );
}

/// What an attack takes off the defense. Up to 3 of a location penalty is given back; aiming deceives nobody.
pub(super) fn margin(roll: i32, target: i32, location_penalty: i32, aim: i32) -> i32 {
    (target - roll + (-location_penalty).clamp(0, 3) - aim).max(0)
}

/// Adds what the attack does to a defense. A bullet halves it last, so call this after every other modifier.
pub(super) fn add_blow(level: i32, action: Action, margin: i32, missile: Option<Projectile>, working: &mut Working) {
    working.add(LineKey::AttackMargin, -margin);
    if action.is_guard() {
        working.add(LineKey::ParryMissile, missile.map_or(0, Projectile::parry_modifier));
    } else if missile.is_some_and(Projectile::is_too_fast) {
        halve(LineKey::DodgeBullet, level, working);
    }
}

/// Adds the modifier that halves a roll as it stands so far.
pub(super) fn halve(key: LineKey, level: i32, working: &mut Working) {
    let whole = (level + working.total()).max(0);
    working.add(key, whole / 2 - whole);
}

/// Why a defense cannot be rolled, if it cannot.
pub(super) fn why_barred(
    action: Action,
    missile: Option<Projectile>,
    outcome: Outcome,
    target: i32,
) -> Option<LineKey> {
    if action.is_guard() && missile.is_some_and(Projectile::is_too_fast) {
        return Some(LineKey::TooFastToParry);
    }
    (outcome == Outcome::CriticalSuccess && target < 3).then_some(LineKey::CriticalBelowThree)
}

/// Works out the numbers for an attack and its defense.
pub fn arete_exchange(AreteExchange { attacker, defender }: &AreteExchange) -> Result<AreteExchangeResult> {
    let roll = limits::roll("attacker.roll", attacker.roll)?;
    let penalty = limits::whole_within("attacker.locationPenalty", attacker.location_penalty, -limits::LEVEL, 0)?;
    let speeds = [
        limits::yards("attacker.yardsPerSecond", attacker.yards_per_second)?,
        limits::yards("defender.yardsPerSecond", defender.yards_per_second)?,
    ];
    let level = limits::level("defender.battleSkill", defender.battle_skill)?;
    if defender.defense == Action::Attack {
        return Err(Error::new(Cause::UnknownChoice, "defender.defense").with_text("attack"));
    }
    let mut attack = Working::default();
    let mut defense = Working::default();
    add_attack_modifiers(speeds, penalty, attacker.all_out, &mut attack);
    let attack_target = limits::level("attacker.battleSkill", attacker.battle_skill)? + attack.total();
    attack
        .note(LineKey::AttackRolled)
        .number("roll", roll)
        .number("target", attack_target);

    let outcome = Outcome::of(roll, attack_target);
    defense.add_speed(LineKey::OwnSpeed, speeds[1]);
    add_blow(
        level,
        defender.defense,
        margin(roll, attack_target, penalty, 0),
        attacker.missile,
        &mut defense,
    );
    let target = level + defense.total();
    let barred = why_barred(defender.defense, attacker.missile, outcome, target);
    let mut steps = attack.into_steps();
    if outcome.succeeded() {
        steps.extend(barred.map_or_else(|| defense.into_steps(), |key| vec![WorkingLine::new(key)]));
    }
    let touches = only_touches(roll, attack_target);
    Ok(AreteExchangeResult {
        attack_target,
        defense_target: (outcome.succeeded() && barred.is_none()).then_some(target),
        touches,
        steps,
    })
}

/// Whether an attack misses by 1, and so touches a target that does not defend.
pub(crate) fn only_touches(roll: i32, target: i32) -> bool {
    Outcome::of(roll, target) == Outcome::Failure && roll - 1 == target
}
