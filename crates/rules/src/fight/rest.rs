//! What rest ends, and what it gives back (B423-427).

use crate::{
    LineKey, Result, Working, WorkingLine, limits,
    nouns::Status,
    rounding,
    success::{Outcome, chance},
    traits::Trait,
    wounds::{Constitution, Patient},
};

pub(crate) const HOURS_IN_A_DAY: f64 = 24.0;
/// Someone who is only lightly hurt comes round in this time.
const HOURS_TO_COME_ROUND: f64 = 0.25;
/// At −1 × HP or worse, there is one roll to wake, after this long.
const HOURS_NEAR_DEATH: f64 = 12.0;
/// Recovery turns the hours of a faint into minutes (B80).
const RECOVERY_FACTOR: f64 = 60.0;
/// The minutes between the rolls of the mortally wounded, and of those who have failed their one roll to wake.
pub(crate) const MORTAL_MINUTES: i32 = 30;
pub(crate) const SINKING_MINUTES: i32 = 720;
const FP_AN_HOUR: f64 = 6.0;
/// A longer rest rolls for no more days than this, which is within what Foundry rolls at once.
const MOST_DAYS_ROLLED: i32 = 300;

/// Any rest ends these.
const PASSING: [Status; 6] = [
    Status::Shock1,
    Status::Shock2,
    Status::Shock3,
    Status::Shock4,
    Status::Stunned,
    Status::MentallyStunned,
];

/// Waking ends these.
const LYING: [Status; 3] = [Status::Unconscious, Status::Prone, Status::Kneeling];

input! {
    /// A body that rests.
    pub struct Rest {
        /// The body.
        pub patient: Patient,
        /// The HP that are left.
        pub left: i32,
        /// The FP that it is short of.
        #[serde(default)]
        pub fp_lost: i32,
        /// The FP that it has, if it has any. Nobody wakes with none left.
        #[serde(default)]
        pub fp_left: Option<i32>,
        /// Whether the FP and HP that come back without a roll are in its figures already.
        #[serde(default)]
        pub is_under_way: bool,
        /// The statuses that are on, besides those that last as long as a wound.
        #[serde(default)]
        pub statuses: Vec<Status>,
        /// Its worst wound's Severity.
        #[serde(default)]
        pub severity: Option<i32>,
        /// How long it rests.
        pub hours: f64,
        /// The totals of its HT rolls, once they have been made.
        #[serde(default)]
        pub rolls: Vec<i32>,
    }
}

output! {
    /// What a rest does.
    #[derive(Default)]
    pub struct Rested {
        /// The statuses that it ends without a roll.
        pub ended: Vec<Status>,
        /// The FP that it gives back.
        pub fp: i32,
        /// The days that pass.
        pub days: f64,
        /// How many HT rolls it calls for: any to wake, and then one a day to heal.
        pub rolls: i32,
        /// How many of those are to wake.
        pub rolls_to_wake: i32,
        /// The HP that Regeneration gives back without a roll.
        pub regenerated: i32,
        /// Whether it has failed its one roll to wake, and so is dying until it is stabilised.
        pub sinks: bool,
        /// The number that they are against.
        pub target: i32,
        /// The HP that it can be expected to give back.
        pub likely_hp: i32,
        /// The HP that it gives back, with those of the rolls that have been made.
        pub hp: i32,
        /// The statuses that the rolls ended.
        pub ended_by_rolls: Vec<Status>,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl Rest {
    fn among(&self, statuses: &[Status]) -> Vec<Status> {
        let on = statuses.iter().filter(|status| self.statuses.contains(status));
        on.copied().collect()
    }

    fn is_gravely_hurt(&self, left: i32) -> bool {
        (left <= 0 && left < self.patient.hp) || self.severity.is_some_and(|severity| severity >= 0)
    }

    fn fp_regained(&self, body: &Constitution) -> i32 {
        let pace = match body.fitness {
            _ if self.is_under_way => 0.0,
            1.. => 2.0,
            ..=-2 => 0.5,
            _ => 1.0,
        };
        rounding::down(self.hours * FP_AN_HOUR * pace).min(self.fp_lost.max(0))
    }

    fn waking(&self, body: &Constitution, rested: &Rested) -> Waking {
        let hours = self.hours
            * if body.traits.has(Trait::Recovery) {
                RECOVERY_FACTOR
            } else {
                1.0
            };
        let left = self.left.saturating_add(rested.regenerated);
        let after = |needed, waking| {
            if rounding::at_most(needed, hours) {
                waking
            } else {
                Waking::NotYet
            }
        };
        if !self.statuses.contains(&Status::Unconscious) {
            Waking::Sure
        } else if self.fp_left.is_some_and(|left| left.saturating_add(rested.fp) <= 0) {
            Waking::NotYet
        } else if body.multiples_below_zero(left) > 0 {
            after(HOURS_NEAR_DEATH, Waking::OneRoll)
        } else if !self.is_gravely_hurt(left) {
            after(HOURS_TO_COME_ROUND, Waking::Sure)
        } else if rounding::at_most(HOURS_IN_A_DAY, hours) {
            // A whole day's rolls are as good as certain.
            Waking::Sure
        } else {
            Waking::Hourly(rounding::down(hours))
        }
    }

    /// Adds the daily rolls, whose totals are `rolls`. They count only for someone who is awake.
    fn heal(&self, body: &Constitution, rolls: &[i32], rested: &mut Rested, working: &mut Working) {
        let missing = self.patient.missing_hp(self.left) - rested.regenerated;
        // Each level of Slow Healing doubles the days between rolls (B155; recalled).
        let days_each = 2_f64.powi(body.traits.levels(Trait::SlowHealing).min(3));
        let count = rounding::down(rested.days / days_each).min(MOST_DAYS_ROLLED);
        if missing == 0 || count == 0 {
            return;
        } else if body.traits.has(Trait::Unhealing) {
            working.skip(LineKey::Unhealing);
            return;
        }
        let target = body.ht + body.fitness + body.healing_bonus();
        let each = body.healing_factor() * body.traits.levels(Trait::RapidHealing).max(1);
        working
            .note(LineKey::DailyHealing)
            .number("hp", each)
            .number("target", target);
        rested.target = target;
        rested.rolls += count;
        rested.likely_hp += rounding::nearest(chance(target) * f64::from(count) * f64::from(each)).min(missing);
        if !rested.sinks {
            rested.hp += successes(rolls, target).saturating_mul(each).min(missing);
        }
    }
}

/// What it takes for someone who rests to be awake at the end.
#[derive(Clone, Copy)]
enum Waking {
    Sure,
    NotYet,
    /// Any of so many rolls.
    Hourly(i32),
    OneRoll,
}

fn successes(rolls: &[i32], target: i32) -> i32 {
    rolls
        .iter()
        .map(|&roll| i32::from(Outcome::of(roll, target).succeeded()))
        .sum()
}

/// The HP that Regeneration gives back in so many days, to a body with so many `left` (B80).
pub(crate) fn regenerated(patient: &Patient, left: i32, days: f64) -> i32 {
    let body = Constitution::of(patient);
    let points = rounding::down(days * f64::from(body.traits.levels(Trait::Regeneration)));
    points
        .saturating_mul(body.healing_factor())
        .min(patient.missing_hp(left))
}

/// Works out a rest, and what any rolls that have been made for it give.
pub fn rest(rest: &Rest) -> Result<Rested> {
    rest.patient.check()?;
    let days = limits::within("hours", rest.hours, 0.0, HOURS_IN_A_DAY * limits::POINTS)? / HOURS_IN_A_DAY;
    if rest.statuses.contains(&Status::Dead) {
        return Ok(Rested::default());
    }
    for &roll in &rest.rolls {
        limits::roll("rolls", roll)?;
    }
    let body = Constitution::of(&rest.patient);
    let target = body.ht + body.fitness;
    let regenerated = regenerated(&rest.patient, rest.left, if rest.is_under_way { 0.0 } else { days });
    let mut rested = Rested {
        ended: rest.among(&PASSING),
        fp: rest.fp_regained(&body),
        days,
        target,
        regenerated,
        likely_hp: regenerated,
        hp: regenerated,
        ..Rested::default()
    };
    let mut working = Working::default();
    if regenerated > 0 {
        working.note(LineKey::Regenerates).number("hp", regenerated);
    }
    let waking = rest.waking(&body, &rested);
    match waking {
        Waking::Sure => rested.ended.extend(rest.among(&LYING)),
        Waking::NotYet => {}
        Waking::Hourly(count) => {
            rested.rolls_to_wake = count;
            working.note(LineKey::HourlyWaking).number("target", target);
        }
        Waking::OneRoll => {
            rested.rolls_to_wake = 1;
            working.note(LineKey::OneRollToWake).number("target", target);
        }
    }
    rested.rolls = rested.rolls_to_wake;
    let (to_wake, to_heal) = rest
        .rolls
        .split_at(rest.rolls.len().min(rested.rolls.unsigned_abs() as usize));
    if successes(to_wake, target) > 0 {
        rested.ended_by_rolls = rest.among(&LYING);
    } else {
        rested.sinks = matches!(waking, Waking::OneRoll) && !to_wake.is_empty();
    }
    if matches!(waking, Waking::Sure | Waking::OneRoll) {
        rest.heal(&body, to_heal, &mut rested, &mut working);
    }
    // A crippled part comes back into use with the last lost HP.
    let missing = rest.patient.missing_hp(rest.left);
    if regenerated == missing {
        rested.ended.extend(rest.among(&[Status::Crippled]));
    } else if rested.hp == missing {
        rested.ended_by_rolls.extend(rest.among(&[Status::Crippled]));
    }
    rested.steps = working.into_steps();
    Ok(rested)
}
