//! Every way to strike one blow in melee, side by side (B365, B369; Martial Arts pp. 99-100).

use crate::{
    LineKey, Modifier, Result, Working, WorkingLine,
    hands::OFF_HAND,
    limits,
    melee_reach::{MeleeReach, whole_yards},
    nouns::{DefenseCost, Maneuver},
    success::chance,
    throwing::Aiming,
};

/// A Move and Attack is never rolled against more than this.
const MOST_ON_THE_MOVE: i32 = 9;
/// A Deceptive Attack may not bring the roll below this.
const LEAST_WHEN_DECEPTIVE: i32 = 10;

input! {
    /// A fighter, a weapon and a target.
    pub struct MeleeSituation {
        /// The level to roll against.
        pub level: i32,
        /// The weapon's Reach, such as `C,1` or `1-3*`; by default 1.
        #[serde(default)]
        pub reach: String,
        /// The target. What concerns only a missile is ignored.
        #[serde(default)]
        pub aim: Aiming,
        /// Whether the target is in the next cell, however large the cells are.
        #[serde(default)]
        pub is_beside: bool,
        /// Move, after encumbrance but before any maneuver.
        pub full_move: f64,
        /// The length of the fighter's path this turn.
        #[serde(default)]
        pub travelled_yards: f64,
        /// The penalty that a Deceptive Attack is to put on the defense. Its sign does not matter.
        #[serde(default)]
        pub deceptive: i32,
        /// The turns spent on Evaluate.
        #[serde(default)]
        pub evaluate: i32,
        /// Whether every row is one half of a Rapid Strike.
        #[serde(default)]
        pub is_rapid: bool,
        /// Whether the fighter is Trained by a Master, or a Weapon Master of this weapon.
        #[serde(default)]
        pub is_master: bool,
        /// Whether the Feint of an All-Out Attack (Feint) has been made.
        #[serde(default)]
        pub has_feinted: bool,
        /// Whether the weapon is in the off hand of someone who is not ambidextrous.
        #[serde(default)]
        pub is_off_hand: bool,
        /// Whether Committed and Defensive Attacks are in play.
        #[serde(default)]
        pub committed_defensive: bool,
        /// Any other modifier to hit.
        #[serde(default)]
        pub modifier: i32,
        /// Modifiers that the game system adds by itself, such as shock.
        #[serde(default)]
        pub host_modifiers: Vec<Modifier>,
        /// The keys of modifiers that whoever rolls has overruled.
        #[serde(default)]
        pub ignore: Vec<String>,
    }
}

output! {
    /// One way to strike.
    pub struct MeleeRow {
        /// The maneuver.
        pub maneuver: Maneuver,
        /// Whether the roll is a Feint's.
        pub is_feint: bool,
        /// Whether it is one half of a Rapid Strike.
        pub is_rapid: bool,
        /// The number to roll against.
        pub target: i32,
        /// The chance of that roll.
        pub chance: f64,
        /// The modifiers to it.
        pub modifiers: Vec<WorkingLine>,
        /// What it leaves of the fighter's defenses.
        pub defense: DefenseCost,
        /// Why it is not allowed. It can still be forced.
        pub objections: Vec<WorkingLine>,
    }

    /// Every way to strike.
    pub struct MeleeOptions {
        /// One row for each maneuver that the rules allow.
        pub rows: Vec<MeleeRow>,
        /// The weapon's longest reach, in yards.
        pub reach: i32,
        /// Whether the target is no further off than that.
        pub reaches: bool,
        /// The penalty to the defense.
        pub deception: i32,
    }
}

impl MeleeSituation {
    /// Whole yards to the target, if there is one.
    fn distance(&self) -> Option<i32> {
        self.aim.yards.map(|yards| whole_yards(yards, self.is_beside))
    }

    const fn feints_with(&self, maneuver: Maneuver) -> bool {
        maneuver.row().feints && !(self.has_feinted && maneuver.row().attacks > 1)
    }

    fn is_rapid_with(&self, maneuver: Maneuver) -> bool {
        maneuver == Maneuver::RapidStrike || (self.is_rapid && !maneuver.is_on_the_move())
    }

    fn to_hit(&self, maneuver: Maneuver) -> Result<Working> {
        let mut working = Working::default();
        // A Feint strikes nothing, so no part, cover or deception bears on it.
        let strikes = !self.feints_with(maneuver);
        if strikes {
            self.aim.sight_modifiers(&mut working);
            self.aim.body_modifiers(&mut working)?;
        } else {
            working.add(LineKey::Darkness, -self.aim.darkness.abs());
        }
        working.add(LineKey::Evaluate, self.evaluate);
        if self.is_rapid_with(maneuver) {
            working.modify(LineKey::RapidStrike, if self.is_master { -3 } else { -6 });
        }
        let bonus = maneuver.row().melee_to_hit;
        if bonus != 0 {
            working.modify(LineKey::Maneuver, bonus).term(maneuver);
        }
        if maneuver.takes_second_step(self.travelled_yards, self.full_move) {
            working.modify(LineKey::SecondStep, -2);
        }
        working.add(LineKey::DeceptiveAttack, -2 * self.deceptive.abs() * i32::from(strikes));
        working.add(LineKey::OffHand, OFF_HAND * i32::from(self.is_off_hand));
        working.add(LineKey::Other, self.modifier);
        working.overrule(&self.ignore);
        working.add_host(&self.host_modifiers)?;
        let excess = self.level + working.total() - MOST_ON_THE_MOVE;
        if maneuver.is_on_the_move() && excess > 0 {
            working.modify(LineKey::CappedOnTheMove, -excess);
        }
        working.cap_by_host(self.level, &self.host_modifiers);
        Ok(working)
    }

    fn objections(&self, maneuver: Maneuver, target: i32) -> Working {
        let mut objections = Working::default();
        if let Some(yards) = self.distance() {
            MeleeReach::read(&self.reach).object_to(yards, &mut objections);
        }
        maneuver.object_to_move(self.travelled_yards, self.full_move, &mut objections);
        if self.aim.walled {
            objections.note(LineKey::WallInTheWay);
        }
        if self.deceptive != 0 && !self.feints_with(maneuver) && target < LEAST_WHEN_DECEPTIVE {
            objections.note(LineKey::TooDeceptive);
        }
        if target < 3 {
            objections.note(LineKey::BelowThree).number("target", target);
        }
        objections
    }
}

/// Works out every row for a melee weapon.
pub fn melee_options(situation: &MeleeSituation) -> Result<MeleeOptions> {
    let level = limits::level("level", situation.level)?;
    let deception = -limits::level("deceptive", situation.deceptive)?.abs();
    limits::level("modifier", situation.modifier)?;
    limits::within("fullMove", situation.full_move, 0.0, limits::POINTS)?;
    limits::yards("travelledYards", situation.travelled_yards)?;
    situation.aim.check()?;
    limits::whole_within("evaluate", situation.evaluate, 0, 3)?;
    let is_in_play = |own: &Maneuver| own.is_attack() && (situation.committed_defensive || !own.row().is_optional);
    let mut rows = Vec::new();
    for maneuver in Maneuver::ALL.iter().copied().filter(is_in_play) {
        let modifiers = situation.to_hit(maneuver)?;
        let target = level + modifiers.total();
        rows.push(MeleeRow {
            maneuver,
            is_feint: situation.feints_with(maneuver),
            is_rapid: situation.is_rapid_with(maneuver),
            target,
            chance: chance(target),
            modifiers: modifiers.into_steps(),
            defense: maneuver.defense(),
            objections: situation.objections(maneuver, target).into_steps(),
        });
    }
    let reach = MeleeReach::read(&situation.reach).longest;
    Ok(MeleeOptions {
        rows,
        reach,
        reaches: situation.distance().is_some_and(|yards| yards <= reach),
        deception,
    })
}
