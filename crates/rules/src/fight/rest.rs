//! What rest ends, and what it gives back (B423-427; recalled).

use crate::{
    LineKey, Result, Working, WorkingLine, limits,
    nouns::Status,
    rounding,
    success::{Outcome, chance},
    wounds::{Constitution, Patient},
};

const HOURS_IN_A_DAY: f64 = 24.0;
/// Someone who is only lightly hurt comes round in this time.
const HOURS_TO_COME_ROUND: f64 = 0.25;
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
        /// How many HT rolls it calls for: one a day to heal, or in a shorter rest one an hour to wake.
        pub rolls: i32,
        /// The number that they are against.
        pub target: i32,
        /// The HP that those rolls can be expected to give back.
        pub likely_hp: i32,
        /// The HP that the rolls gave back.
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

    fn is_gravely_hurt(&self) -> bool {
        (self.left <= 0 && self.left < self.patient.hp) || self.severity.is_some_and(|severity| severity >= 0)
    }

    /// The gravely hurt roll each hour, and a whole day's rolls are as good as certain.
    fn is_awake_after(&self) -> bool {
        let needed = if self.is_gravely_hurt() {
            HOURS_IN_A_DAY
        } else {
            HOURS_TO_COME_ROUND
        };
        !self.statuses.contains(&Status::Unconscious) || rounding::at_most(needed, self.hours)
    }
}

/// Works out a rest, and what any rolls that have been made for it give.
pub fn rest(rest: &Rest) -> Result<Rested> {
    rest.patient.check()?;
    let hours = limits::within("hours", rest.hours, 0.0, HOURS_IN_A_DAY * limits::POINTS)?;
    if rest.statuses.contains(&Status::Dead) {
        return Ok(Rested::default());
    }
    let body = Constitution::of(&rest.patient);
    let target = body.ht + body.fitness;
    let mut successes = 0;
    for &roll in &rest.rolls {
        successes += i32::from(Outcome::of(limits::roll("rolls", roll)?, target).succeeded());
    }
    let mut rested = Rested {
        ended: rest.among(&PASSING),
        fp: rounding::down(hours * FP_AN_HOUR).min(rest.fp_lost.max(0)),
        days: hours / HOURS_IN_A_DAY,
        target,
        ..Rested::default()
    };
    let missing = rest.patient.missing_hp(rest.left);
    let mut working = Working::default();
    if rest.is_awake_after() {
        rested.ended.extend(rest.among(&LYING));
        rested.rolls = if missing > 0 {
            rounding::down(rested.days).min(MOST_DAYS_ROLLED)
        } else {
            0
        };
        let each = body.healing_factor();
        rested.likely_hp = rounding::nearest(chance(target) * f64::from(rested.rolls * each)).min(missing);
        rested.hp = successes.saturating_mul(each).min(missing);
        if rested.rolls > 0 {
            working
                .note(LineKey::DailyHealing)
                .number("hp", each)
                .number("target", target);
        }
    } else if rest.is_gravely_hurt() {
        rested.rolls = rounding::down(hours);
        working.note(LineKey::HourlyWaking).number("target", target);
        if successes > 0 {
            rested.ended_by_rolls = rest.among(&LYING);
        }
    }
    // A crippled part comes back into use with the last lost HP.
    if missing == 0 {
        rested.ended.extend(rest.among(&[Status::Crippled]));
    } else if rested.hp == missing {
        rested.ended_by_rolls = rest.among(&[Status::Crippled]);
    }
    rested.steps = working.into_steps();
    Ok(rested)
}
