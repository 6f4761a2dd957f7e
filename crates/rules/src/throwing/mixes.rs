//! "What would reach?": the least costly mixes of maneuver, run-up and Extra Effort.

use super::Situation;
use crate::{
    Result,
    map::Zone,
    nouns::{DefenseCost, Maneuver},
    rounding,
};

/// A mix that is less likely than this is no answer.
const LEAST_CHANCE: f64 = 0.01;
/// Extra Effort is tried in steps of 5%, up to double ST.
const EFFORT_STEPS: u8 = 20;

output! {
    /// One way to reach a target.
    pub struct Mix {
        /// The maneuver.
        pub maneuver: Maneuver,
        /// The run-up, in yards.
        pub moved_yards: f64,
        /// The Extra Effort.
        pub extra_effort_percent: f64,
        /// The mix's price in FP.
        pub fp_cost: i32,
        /// The mix's price in defenses.
        pub defense: DefenseCost,
        /// The chance that the effort, if any, and the attack both succeed.
        pub chance: f64,
    }
}

impl Mix {
    /// A bonus to defend saves nothing, so it costs what a plain throw does.
    fn lost_defense(&self) -> DefenseCost {
        self.defense.max(DefenseCost::Normal)
    }

    /// Whether it costs no more than `other`, and is at least as likely. A run is free.
    fn matches_or_beats(&self, other: &Self) -> bool {
        self.lost_defense() <= other.lost_defense() && self.fp_cost <= other.fp_cost && self.chance >= other.chance
    }

    /// FP come back slowly, and defenses next turn.
    fn price(&self) -> (i32, DefenseCost) {
        (self.fp_cost, self.lost_defense())
    }
}

impl Situation {
    /// The least effort that reaches with a run of up to `longest`, and the least run with that.
    fn least_mix(&self, maneuver: Maneuver, longest: f64) -> Result<Option<Mix>> {
        let effort = self.usable_effort();
        let paid_percent = effort.and_then(|effort| effort.paid_percent);
        let yards = self.aim.yards.unwrap_or(0.0);
        let steps = (0..=if effort.is_some() { EFFORT_STEPS } else { 0 }).map(|step| f64::from(step) * 5.0);
        // An effort that has been paid for is free and certain, so it is tried first.
        let tries = paid_percent.map(|percent| (percent, false));
        for (percent, needs_roll) in tries.into_iter().chain(steps.map(|percent| (percent, percent > 0.0))) {
            let effort_chance = match effort {
                Some(effort) if needs_roll => effort.roll(percent)?.chance,
                _ => 1.0,
            };
            if effort_chance <= 0.0 {
                break;
            }
            let furthest = self.row(maneuver, longest, percent)?;
            if furthest.zone == Some(Zone::Beyond) {
                continue;
            }
            let needed = f64::from(rounding::up((yards - furthest.plan.standing.max) / 2.0));
            let moved_yards = needed.max(self.throw.moved_yards).min(longest);
            let row = self.row(maneuver, moved_yards, percent)?;
            let fp_cost = i32::from(needs_roll);
            let chance = effort_chance * row.chance;
            let mix = Mix {
                maneuver,
                moved_yards,
                extra_effort_percent: percent,
                fp_cost,
                defense: row.defense,
                chance,
            };
            return Ok((chance >= LEAST_CHANCE).then_some(mix));
        }
        Ok(None)
    }

    /// The mixes that no other beats on both cost and chance, cheapest first.
    pub(super) fn mixes(&self) -> Result<Vec<Mix>> {
        let run = self.throw.moved_yards;
        let mut mixes: Vec<Mix> = Vec::new();
        for maneuver in self.maneuvers() {
            let spare = maneuver.allowed_move(self.full_move) - self.travelled_yards.max(run);
            if spare < -rounding::NOISE {
                continue;
            }
            for longest in [run, run + spare.max(0.0)] {
                let Some(mix) = self.least_mix(maneuver, longest)? else {
                    continue;
                };
                if !mixes.iter().any(|kept| kept.matches_or_beats(&mix)) {
                    mixes.retain(|kept| !mix.matches_or_beats(kept));
                    mixes.push(mix);
                }
            }
        }
        mixes.sort_by_key(Mix::price);
        Ok(mixes)
    }
}
