//! The exact chance of each Severity. Nothing is sampled.

use super::{
    InjuryQuery, NO_WOUND, System,
    case::{Case, Force},
    least_points,
    systems::{Conditional, InjurySystem},
};
use crate::{
    Cause, Error, LineKey, Result, Working, WorkingLine,
    dice::{Roll, Spread},
    limits,
    success::{chance, chance_of_critical, chance_to_defend, chance_to_land},
};

/// Severities from −7 to 6.
pub(super) const ROWS: usize = 14;

input! {
    /// An attack, a defense and the blow behind them.
    pub struct ExchangeQuery {
        /// The number to roll against to hit.
        pub to_hit: i32,
        /// The defender's number, if there is a defense.
        #[serde(default)]
        pub defense: Option<i32>,
        /// The blow, as for `injuryOdds`.
        pub injury: InjuryQuery,
    }

    /// One blow, at each of several STs against each of several DRs.
    pub struct GridQuery {
        /// The blow, by `kind`. Its `st` and the target's `dr` are replaced.
        pub injury: InjuryQuery,
        /// The STs.
        pub sts: Vec<i32>,
        /// The DRs.
        pub drs: Vec<i32>,
        /// Whether to give each cell's mean Severity, in place of its 14 chances.
        #[serde(default)]
        pub means: bool,
    }
}

output! {
    /// The odds of a blow that hits.
    pub struct Odds {
        /// The chance of each Severity, from −7 to 6.
        pub chances: Vec<f64>,
        /// The mean Severity, counting no wound as −7.
        pub mean: f64,
        /// The chance of any wound.
        pub wounded: f64,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }

    /// The odds of a whole attack.
    pub struct ExchangeOdds {
        /// The chance to hit.
        pub hit: f64,
        /// The chance to hit and get past the defense.
        pub lands: f64,
        /// The odds of a wound, with a miss as no wound.
        pub odds: Odds,
    }
}

impl Odds {
    fn of(chances: Vec<f64>, working: Working) -> Self {
        Self {
            mean: mean_of(&chances),
            wounded: chances.iter().skip(1).sum(),
            chances,
            steps: working.into_steps(),
        }
    }
}

pub(super) fn mean_of(chances: &[f64]) -> f64 {
    chances
        .iter()
        .zip(NO_WOUND..)
        .map(|(chance, severity)| chance * f64::from(severity))
        .sum()
}

fn row_of(severity: i32) -> usize {
    (severity - NO_WOUND).unsigned_abs() as usize
}

fn count_outcomes(system: &dyn InjurySystem, case: &Case, spread: &Spread, chances: &mut [f64]) {
    let force = system.force(case);
    for (rolled, chance) in spread.outcomes() {
        let whole = system.severity(case, force, rolled, &mut None);
        let severity = case.limited(case.lethal_part(whole));
        chances[row_of(severity)] += chance;
    }
}

/// Works out the chance of each Severity from a blow that hits.
pub fn injury_odds(query: &InjuryQuery) -> Result<Odds> {
    if !query.blow.dice.is_empty() {
        return Err(Error::new(Cause::Conflict, "blow.dice"));
    }
    let mut working = Working::default();
    let case = Case::of(query, &mut working)?;
    let system = query.system.rules();
    let roll = system.force(&case).roll(system)?;
    working.note(LineKey::OddsOver).number("dice", roll.count());
    let mut chances = vec![0.0; ROWS];
    count_outcomes(system, &case, &Spread::of(roll), &mut chances);
    Ok(Odds::of(chances, working))
}

/// Chains the roll to hit, the defense and the wound. A critical hit allows no defense.
pub fn exchange_odds(query: &ExchangeQuery) -> Result<ExchangeOdds> {
    let to_hit = limits::level("toHit", query.to_hit)?;
    let defense = query.defense.map(|level| limits::level("defense", level)).transpose()?;
    let hit = chance(to_hit);
    let lands = chance_to_land(to_hit, defense);
    let mut chances: Vec<f64> = injury_odds(&query.injury)?
        .chances
        .iter()
        .map(|chance| chance * lands)
        .collect();
    chances[0] += 1.0 - lands;
    let mut working = Working::default();
    working
        .note(LineKey::OddsChain)
        .number("hit", 100.0 * hit)
        .number("critical", 100.0 * chance_of_critical(to_hit))
        .number("defended", 100.0 * chance_to_defend(defense));
    Ok(ExchangeOdds {
        hit,
        lands,
        odds: Odds::of(chances, working),
    })
}

/// Under `conditional`, the row for each count of points through rigid armor, as far as rows differ.
struct RowTable(Vec<u8>);

impl RowTable {
    /// A longer table would take longer to fill than it could save.
    const LONGEST: i32 = 4_096;

    fn of(case: &Case, most_points: i32) -> Self {
        let mut rows = Vec::new();
        let row_at = |points: i32| {
            let severity = case.limited(case.lethal_part(Conditional::of_penetrating(case, points, &mut None)));
            u8::try_from(row_of(severity)).unwrap_or(u8::MAX)
        };
        // Without Toughness, a row can change only where a step of Wound Potential begins.
        for step in (-2..).take_while(|&step| least_points(step - 1) <= most_points) {
            rows.resize(
                least_points(step).min(most_points + 1).unsigned_abs() as usize,
                row_at(least_points(step) - 1),
            );
        }
        Self(rows)
    }
}

/// Works out `chances` for each ST and, within it, each DR, in one flat list.
pub fn injury_grid(
    GridQuery {
        injury,
        sts,
        drs,
        means,
    }: &GridQuery,
) -> Result<Vec<f64>> {
    let cells = sts.len().saturating_mul(drs.len());
    if cells > limits::CELLS as usize {
        return Err(Error::new(Cause::TooMany, "sts").with_limit(limits::CELLS.into()));
    }
    let mut query = injury.clone();
    // Any ST will do to read the blow, since each of `sts` then replaces it.
    query.blow.st = Some(10);
    let mut case = Case::of(&query, &mut Working::default())?;
    let system = injury.system.rules();
    let Force::Muscle(mut muscle) = case.force else {
        return Err(Error::new(Cause::Missing, "blow.kind"));
    };
    let mut forces = Vec::with_capacity(sts.len());
    let mut work = 0.0;
    let mut most_points = 0;
    for &st in sts {
        muscle.st = muscle.scale.check("sts", st)?;
        case.force = Force::Muscle(muscle);
        let force = system.force(&case);
        let roll = force.roll(system)?;
        if let Force::Dice(dice) = force {
            most_points = most_points.max(case.arriving(dice, 6 * dice.count));
        }
        work += drs.iter().map(|_| f64::from(roll.count())).sum::<f64>();
        forces.push((force, roll));
    }
    limits::within("sts", work, 0.0, limits::CELL_DICE)?;
    let mut armors = Vec::with_capacity(drs.len());
    for &dr in drs {
        case.armor.replace(limits::points_or_zero("drs", dr)?);
        armors.push(case.armor.clone());
    }
    let fits_table = injury.system == System::Conditional && case.toughness == 0 && most_points <= RowTable::LONGEST;
    let table = fits_table.then(|| RowTable::of(&case, most_points));

    let mut chances = vec![0.0; cells * ROWS];
    let mut rows = chances.as_chunks_mut::<ROWS>().0.iter_mut();
    let mut spread = Spread::of(Roll::Sum(0));
    let mut points = Vec::new();
    for (force, roll) in forces {
        spread.change_to(roll);
        case.force = force;
        if let (Some(RowTable(table)), Force::Dice(dice)) = (&table, force) {
            points.clear();
            points.extend(
                spread
                    .outcomes()
                    .map(|(sum, chance)| (case.arriving(dice, sum), chance)),
            );
            for (armor, row) in armors.iter().zip(&mut rows) {
                for &(points, chance) in &points {
                    let through = (points - armor.total).max(0).unsigned_abs() as usize;
                    row[usize::from(table[through])] += chance;
                }
            }
        } else {
            for (armor, row) in armors.iter().zip(&mut rows) {
                case.armor.clone_from(armor);
                count_outcomes(system, &case, &spread, row);
            }
        }
    }
    Ok(if *means {
        chances.chunks(ROWS).map(mean_of).collect()
    } else {
        chances
    })
}
