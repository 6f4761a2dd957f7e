//! Every way to make one throw, side by side, in one call.

use super::{Aiming, Effort, EffortRoll, Missile, Mix, Throw, ThrowPlan, plan_throw, rapid_fire::Burst};
use crate::{
    LineKey, Modifier, Result, Working, WorkingLine,
    dice::Dice,
    limits,
    map::{RangeTable, Zone},
    nouns::{DefenseCost, Maneuver, Movement, Threat},
    rounding,
    success::chance,
    text::{Damage, FromText},
};

input! {
    /// A thrower, a missile and a target.
    pub struct Situation {
        /// The throw. Each row replaces its maneuver.
        pub throw: Throw,
        /// The level to roll against.
        pub level: i32,
        /// Whether that level already has the penalty for too little ST.
        #[serde(default)]
        pub level_includes_st: bool,
        /// Move, after encumbrance but before any maneuver.
        pub full_move: f64,
        /// The length of the thrower's path this turn.
        #[serde(default)]
        pub travelled_yards: f64,
        /// Encumbrance, 0 to 4.
        #[serde(default)]
        pub encumbrance: i32,
        /// The weapon's Acc.
        #[serde(default)]
        pub accuracy: i32,
        /// The weapon's Bulk.
        #[serde(default)]
        pub bulk: i32,
        /// The weapon's RoF.
        #[serde(default)]
        pub rof: String,
        /// The shots to fire; by default all that its RoF allows.
        #[serde(default)]
        pub shots: Option<i32>,
        /// Whether the game system asks for the shots, and adds their bonus.
        #[serde(default)]
        pub host_asks_shots: bool,
        /// Whether the weapon is in the off hand of someone who is not ambidextrous.
        #[serde(default)]
        pub is_off_hand: bool,
        /// Whether a bow or a gun gets rows for All-Out Determined and Move and Attack too.
        #[serde(default)]
        pub shot_maneuvers: bool,
        /// Whether the weapon is small enough to be hard to parry.
        #[serde(default)]
        pub small: bool,
        /// What the thrower brings to Extra Effort, if that is allowed.
        #[serde(default)]
        pub effort: Option<Effort>,
        /// Whether the Ready that a sport skill asks for has been taken.
        #[serde(default)]
        pub readied: bool,
        /// The target.
        #[serde(default)]
        pub aim: Aiming,
        /// The table of range penalties.
        #[serde(default)]
        pub table: RangeTable,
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
    /// One way to throw.
    pub struct ThrowRow {
        /// The maneuver.
        pub maneuver: Maneuver,
        /// The throw's ranges and damage.
        pub plan: ThrowPlan,
        /// Its ranges after all bonuses, as a line of working.
        pub ranges: WorkingLine,
        /// The run-up that it counts, which is a twirl's for a skill that has one.
        pub forward_yards: f64,
        /// Where the target lies, if there is one.
        pub zone: Option<Zone>,
        /// For shot at close range, the factor that is in its dice and that DR takes too.
        pub mass: Option<i32>,
        /// Whether a hit does half damage.
        pub halved: bool,
        /// The number to roll against.
        pub target: i32,
        /// The chance of that roll.
        pub chance: f64,
        /// The modifiers to it.
        pub modifiers: Vec<WorkingLine>,
        /// The range penalty alone, for a roll whose other modifiers are the game system's.
        pub range_modifiers: Vec<WorkingLine>,
        /// The modifiers other than Aim, which ARETE counts apart.
        pub unaimed_modifiers: Vec<WorkingLine>,
        /// The bonus for Acc and Aim.
        pub aim_bonus: i32,
        /// Whether the maneuver loses any bonus for Aim.
        pub loses_aim: bool,
        /// What it leaves of the thrower's defenses.
        pub defense: DefenseCost,
        /// The yards that it lets the thrower move.
        pub allowed_move: f64,
        /// Why it is not allowed. It can still be forced.
        pub objections: Vec<WorkingLine>,
        /// The objection that the target is too far away, if it is.
        pub out_of_reach: Option<WorkingLine>,
    }

    /// Every way to throw.
    pub struct ThrowOptions {
        /// One row for each maneuver that the rules allow.
        pub rows: Vec<ThrowRow>,
        /// The kind of attack that a defender faces.
        pub threat: Threat,
        /// The shots that are fired, as `resolveAttack` takes them.
        pub fired: String,
        /// Whether the thrower can try Extra Effort.
        pub can_try_effort: bool,
        /// The roll for the Extra Effort asked for.
        pub effort: Option<EffortRoll>,
        /// The least costly ways to reach a target that a plain throw cannot.
        pub mixes: Vec<Mix>,
    }
}

impl Situation {
    fn check(&self) -> Result<()> {
        limits::level("level", self.level)?;
        limits::within("fullMove", self.full_move, 0.0, limits::POINTS)?;
        limits::yards("travelledYards", self.travelled_yards)?;
        limits::encumbrance("encumbrance", self.encumbrance)?;
        limits::level("accuracy", self.accuracy)?;
        limits::level("bulk", self.bulk)?;
        limits::level("modifier", self.modifier)?;
        self.effort.as_ref().map_or(Ok(()), Effort::check)?;
        self.aim.check()
    }

    pub(super) fn maneuvers(&self) -> impl Iterator<Item = Maneuver> {
        let is_throw = self.throw.missile() != Missile::Shot;
        Maneuver::ALL.iter().copied().filter(move |&maneuver| {
            if is_throw {
                self.throw.rules.allow(maneuver)
            } else {
                maneuver == Maneuver::Attack
                    || (self.shot_maneuvers && maneuver.row().suits == crate::nouns::Suits::Shots)
            }
        })
    }

    pub(super) fn usable_effort(&self) -> Option<&Effort> {
        self.effort
            .as_ref()
            .filter(|effort| effort.is_possible() && self.throw.missile() != Missile::Shot)
    }

    fn threat(&self) -> Threat {
        match self.throw.missile() {
            Missile::Shot | Missile::Launcher => Threat::Shot,
            _ if self.small => Threat::SmallThrown,
            _ => Threat::Thrown,
        }
    }

    /// A twirl stands in for the step or half Move that the maneuver allows.
    fn run_up(&self, maneuver: Maneuver, forward: f64) -> f64 {
        let twirls = self.throw.sport.as_ref().is_some_and(|sport| sport.twirl);
        let stands_in_for = match maneuver.row().movement {
            Movement::HalfMove if twirls => Movement::HalfMove,
            // A twirl never stands in for a Committed Attack's second step.
            Movement::Step | Movement::TwoSteps if twirls => Movement::Step,
            _ => return forward,
        };
        forward.max(stands_in_for.yards(self.full_move))
    }

    pub(super) fn row(&self, maneuver: Maneuver, forward: f64, extra_effort_percent: f64) -> Result<ThrowRow> {
        let forward_yards = self.run_up(maneuver, forward);
        let throw = Throw {
            maneuver,
            moved_yards: forward_yards,
            extra_effort_percent,
            ..self.throw.clone()
        };
        let mut plan = plan_throw(&throw).map_err(|error| error.inside("throw"))?;
        let reach = plan.standing.after_run(forward_yards);
        let zone = self.aim.yards.map(|yards| reach.zone(yards));
        let moved = self.travelled_yards.max(forward);
        let allowed_move = maneuver.allowed_move(self.full_move);
        let burst = self.burst()?;
        let massed = self
            .aim
            .yards
            .zip(plan.half_damage)
            .and_then(|(yards, half)| burst.massed(yards, half));
        if let Some((_, mass)) = massed {
            let listed = plan.damage.as_deref().and_then(|dice| Damage::from_text(dice).ok());
            plan.damage = listed.map(|listed| Dice::listed(&listed).repeated(mass).to_string());
            plan.steps
                .push(WorkingLine::new(LineKey::ShotMassed).number("factor", mass).clone());
        }
        let counted = if self.host_asks_shots {
            Burst::of("")
        } else {
            massed.map_or(burst, |(shells, _)| shells)
        };
        let modifiers = self.to_hit(maneuver, moved, zone, counted)?;
        let target = self.level + modifiers.total();

        let mut objections = Working::default();
        if let (Some(Zone::Beyond), Some(yards)) = (zone, self.aim.yards) {
            objections
                .note(LineKey::OutOfReach)
                .yards("short", rounding::tidy(yards - plan.max));
        }
        if self.aim.walled {
            objections.note(LineKey::WallInTheWay);
        }
        maneuver.object_to_move(moved, self.full_move, &mut objections);
        if throw.sport.is_some_and(|sport| sport.needs_ready) && !self.readied {
            objections.note(LineKey::NeedsReady);
        }
        if target < 3 {
            objections.note(LineKey::BelowThree).number("target", target);
        }
        let mut ranges = WorkingLine::new(plan.half_damage.map_or(LineKey::FinalRange, |_| LineKey::FinalRanges));
        ranges
            .yards("half", plan.half_damage.unwrap_or(0.0))
            .yards("max", plan.max);
        Ok(ThrowRow {
            maneuver,
            ranges,
            plan,
            forward_yards,
            zone,
            mass: massed.map(|(_, mass)| mass),
            halved: self.aim.yards.is_some_and(|yards| reach.halves(yards)),
            target,
            chance: if zone == Some(Zone::Beyond) {
                0.0
            } else {
                chance(target)
            },
            range_modifiers: modifiers.only(&[LineKey::Range]),
            unaimed_modifiers: modifiers.without(LineKey::Aim),
            aim_bonus: modifiers
                .only(&[LineKey::Aim])
                .iter()
                .filter_map(|step| step.amount)
                .sum(),
            loses_aim: maneuver.is_on_the_move(),
            modifiers: modifiers.into_steps(),
            defense: maneuver.defense(),
            allowed_move,
            out_of_reach: objections.only(&[LineKey::OutOfReach]).pop(),
            objections: objections.into_steps(),
        })
    }
}

/// Works out every row of the Throw panel.
pub fn throw_options(situation: &Situation) -> Result<ThrowOptions> {
    situation.check()?;
    let throw = &situation.throw;
    let effort = situation.usable_effort();
    limits::yards("throw.movedYards", throw.moved_yards)?;
    let asked = limits::within(
        "throw.extraEffortPercent",
        throw.extra_effort_percent,
        0.0,
        limits::PERCENT,
    )?;
    let percent = if effort.is_some() { asked } else { 0.0 };
    let mut rows = Vec::new();
    for maneuver in situation.maneuvers() {
        rows.push(situation.row(maneuver, throw.moved_yards, percent)?);
    }
    let falls_short = rows.first().is_some_and(|plain| plain.zone == Some(Zone::Beyond));
    Ok(ThrowOptions {
        rows,
        threat: situation.threat(),
        fired: situation.burst()?.to_string(),
        can_try_effort: effort.is_some(),
        effort: effort
            .filter(|_| percent > 0.0)
            .map(|effort| effort.roll(percent))
            .transpose()?,
        mixes: if falls_short { situation.mixes()? } else { Vec::new() },
    })
}
