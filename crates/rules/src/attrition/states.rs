//! A body's states under lost HP and under wounds.

use super::chain::{Chain, LONGEST, States};
use crate::{
    Result,
    fight::{Loss, LossGrade, consciousness_roll},
    injury::{InjuryQuery, NO_WOUND, Struck, WORST, gross_severity, hp_odds, injury_odds, struck},
    limits,
    nouns::Status,
    strength::Scale,
    success::{Outcome, chance_of, chance_of_total},
    text::Part,
    wounds::{CheckRoll, Constitution, Due, FATAL_MULTIPLE, Patient, WoundRules, resolve_check},
};

/// A fight with less than this chance of ending has no mean length worth giving.
const NEARLY_CERTAIN: f64 = 0.999;

/// The chance to make all of these rolls and be neither dead nor unconscious.
fn chance_to_stay(rolls: &[Due]) -> f64 {
    let stays = |due: &Due, roll: i32| {
        let rolled = CheckRoll {
            check: due.check,
            roll,
            target: due.target,
            die: None,
            for_hp: true,
            hard_to_kill: 0,
        };
        resolve_check(&rolled).is_ok_and(|result| !result.statuses.into_iter().any(Status::is_out))
    };
    let chance = |due: &Due| -> f64 { (3..=18).filter(|&roll| stays(due, roll)).map(chance_of_total).sum() };
    rolls.iter().map(chance).product()
}

fn index_of(count: i32) -> usize {
    count.unsigned_abs() as usize
}

/// The state is the HP that have been lost.
struct LostHp {
    body: Constitution,
    part: Part,
    /// Each loss that one hit can cause, with its chance.
    losses: Vec<(i32, f64)>,
}

impl States for LostHp {
    fn count(&self) -> usize {
        index_of(self.body.hp * (self.body.fatal_multiple() + 1))
    }

    fn after_hit(&self, state: usize) -> Vec<(usize, f64)> {
        let before = self.body.hp - i32::try_from(state).unwrap_or(i32::MAX);
        let outcome = |&(points, chance): &(i32, f64)| {
            let loss = Loss {
                id: String::new(),
                part: self.part,
                points,
                left: before.saturating_sub(points),
                knockback: 0,
                is_twice_crippling: false,
            };
            let mut rolls = loss.rolls(&self.body);
            rolls.extend(consciousness_roll("", loss.left, &self.body));
            (loss.grade(&self.body) != LossGrade::Fatal)
                .then(|| (state + index_of(points), chance * chance_to_stay(&rolls)))
        };
        self.losses.iter().filter_map(outcome).collect()
    }
}

/// The state is the Severity of the site that is struck, counted from no wound.
struct Wounded {
    body: Constitution,
    struck: Struck,
    rules: WoundRules,
    /// The chance of each Severity from one hit.
    chances: Vec<f64>,
    /// The chance to fight on after the rolls for a wound of each Severity.
    stays: Vec<f64>,
}

impl Wounded {
    fn of(query: &InjuryQuery, body: Constitution, rules: WoundRules) -> Result<Self> {
        let struck = struck(query)?;
        let is_frail = struck.part.is_appendage() && !struck.is_diffuse;
        let stays = |severity| {
            let felt = if is_frail && severity > NO_WOUND {
                gross_severity(severity, struck.part)
            } else {
                severity
            };
            chance_to_stay(&Due::after_wound("", struck.part, felt, &body))
        };
        Ok(Self {
            stays: (NO_WOUND..=WORST).map(stays).collect(),
            chances: injury_odds(query)?.chances,
            body,
            struck,
            rules,
        })
    }

    /// The site is left at `site`, and the rolls are those for a wound of Severity `felt`.
    fn outcome(&self, site: i32, felt: i32, chance: f64) -> Option<(usize, f64)> {
        let is_fatal = !self.struck.part.is_appendage() && site >= self.body.fatal_severity();
        (!is_fatal).then(|| {
            (
                index_of(site - NO_WOUND),
                chance * self.stays[index_of(felt - NO_WOUND)],
            )
        })
    }
}

impl States for Wounded {
    fn count(&self) -> usize {
        self.chances.len()
    }

    fn after_hit(&self, state: usize) -> Vec<(usize, f64)> {
        let present = (NO_WOUND..).nth(state).unwrap_or(WORST);
        let worse = (present + 1).min(WORST);
        let mut outcomes = Vec::new();
        for (severity, &chance) in (NO_WOUND..).zip(&self.chances).filter(|(_, chance)| **chance > 0.0) {
            let roll = Due::accumulation("", severity, present, self.rules, &self.body);
            let holds = roll.map_or(1.0, |due| chance_of(due.target, Outcome::succeeded));
            outcomes.extend(self.outcome(present.max(severity), severity, chance * holds));
            outcomes.extend(self.outcome(worse, worse, chance * (1.0 - holds)));
        }
        outcomes
    }
}

/// The chain for a body of this HT under the query's system, or under lost HP if there are no `rules` for wounds.
pub(super) fn chain_for(query: &InjuryQuery, ht: i32, rules: Option<WoundRules>) -> Result<Chain> {
    let target = &query.target;
    let part = struck(query)?.part;
    let hp = target.hp_scale.basic(target.hp).max(1);
    let body = Constitution::of(&Patient {
        ht: limits::level("ht", ht)?,
        hp,
        hp_scale: Scale::Basic,
        dx: 0,
        will: 0,
        traits: target.traits.clone(),
        uncounted: target.uncounted.clone(),
        skills: Vec::new(),
        drops_at: None,
        unconscious: false,
    });
    if let Some(rules) = rules {
        return Ok(Chain::of(Wounded::of(query, body, rules)?));
    }
    limits::whole_within("hp", hp, 1, limits::FOLLOWED_HP)?;
    let mut losses: Vec<(i32, f64)> = Vec::new();
    for (lost, chance) in hp_odds(query)? {
        // A loss this large kills any body at once, so larger ones need not be told apart.
        let lost = lost.min(hp * (2 * FATAL_MULTIPLE + 1));
        match losses.last_mut() {
            Some((previous, sum)) if *previous == lost => *sum += chance,
            _ => losses.push((lost, chance)),
        }
    }
    Ok(Chain::of(LostHp { body, part, losses }))
}

/// The mean number of hits, from the chance of fighting on after each. It has none if the fight may never end.
pub(super) fn mean_of(survival: &[f64]) -> Option<f64> {
    let ends = survival.last().is_some_and(|standing| 1.0 - standing >= NEARLY_CERTAIN);
    ends.then(|| 1.0 + survival.iter().sum::<f64>())
}

/// The mean number of hits that put a body of this HT out.
pub(crate) fn mean_hits(query: &InjuryQuery, ht: i32, rules: Option<WoundRules>) -> Result<Option<f64>> {
    Ok(mean_of(&chain_for(query, ht, rules)?.survival(LONGEST, 1.0)))
}
