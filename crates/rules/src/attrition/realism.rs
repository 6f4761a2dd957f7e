//! How far each system strays from linear damage.
//!
//! The yardstick is the Basic Set's own dice, less DR point for point, under plain Conditional
//! Injury. Each system gets the same fighters, as KYOS scores, and weapons that weigh 1/40 of their
//! wielders. Blows are crushing, to the torso.

use super::states::mean_hits;
use crate::{
    Result,
    injury::{Blow, InjuryQuery, Odds, System, Target, injury_odds},
    nouns::Stroke,
    rounding,
    strength::{DamageTable, Scale, to_basic},
    text::Written,
    wounds::WoundRules,
};

/// KYOS ST, from a child to ten times a human's height.
const ATTACKERS: [i32; 8] = [8, 10, 12, 14, 16, 20, 25, 30];
/// The target's KYOS HP less the attacker's ST.
const MISMATCHES: [i32; 3] = [-4, 0, 4];
/// DR, as a share of the attacker's Basic Set ST.
const ARMORS: [f64; 4] = [0.0, 0.2, 0.4, 0.6];
const WEAPONS: [(Stroke, i32); 3] = [(Stroke::Thrust, 1), (Stroke::Swing, 0), (Stroke::Swing, 2)];
/// KYOS ST at 1, 2 and 10 times a human's height.
const SIZES: [i32; 3] = [10, 16, 30];

input! {
    /// The report takes no input.
    #[derive(Copy)]
    pub struct RealismQuery {}
}

output! {
    /// The figures of one system.
    pub struct SystemFigures {
        /// The system.
        pub system: System,
        /// The system's damage table, under `conditional`.
        pub table: Option<DamageTable>,
        /// The mean gap between its mean Severity and the yardstick's.
        pub mean_error: f64,
        /// The largest gap between the system's mean Severity and the yardstick's.
        pub worst_error: f64,
        /// The mean gap with its sign: above 0, it is deadlier.
        pub bias: f64,
        /// The mean Severity of a swing between unarmored equals, at 1, 2 and 10 times human size.
        pub between_equals: Vec<f64>,
        /// The largest gap among the figures of `between_equals`.
        pub size_drift: f64,
        /// The mean number of such swings that put an equal of HT 10 out, at the same three sizes.
        pub hits_between_equals: Vec<Option<f64>>,
        /// Of the blows that linear armor stops, the share that it stops too, at best.
        pub stops_alike: f64,
        /// Of the blows that linear armor lets through, the share that it stops, at least.
        pub stops_extra: f64,
        /// The largest gap between its printed armor table and the exact curve, in steps of Severity.
        pub table_error: Option<f64>,
    }

    /// The figures of every system.
    pub struct Realism {
        /// One for each system, and for `conditional` with each other damage table.
        pub systems: Vec<SystemFigures>,
        /// How many pairings of fighter, weapon and armor were compared.
        pub cases: i32,
        /// The logarithmic system with the least mean error.
        pub best_logarithmic: System,
        /// `hitsBetweenEquals` for lost HP, with the Basic Set's damage.
        pub hp_hits_between_equals: Vec<Option<f64>>,
        /// The place in `systems` of the damage table whose fights differ least in length from size to size.
        pub steadiest_table: usize,
        /// The place of the system with the shortest fight between humans.
        pub quickest: usize,
        /// The place of the one with the longest.
        pub slowest: usize,
    }
}

#[derive(Clone, Copy)]
struct Bout {
    st: i32,
    hp: i32,
    weapon: (Stroke, i32),
    dr: i32,
}

impl Bout {
    /// A swing at an unarmored equal.
    const fn between_equals(st: i32) -> Self {
        Self {
            st,
            hp: st,
            weapon: (Stroke::Swing, 0),
            dr: 0,
        }
    }

    fn odds(self, system: System, table: Option<DamageTable>) -> Result<Odds> {
        injury_odds(&self.query(system, table))
    }

    fn query(self, system: System, table: Option<DamageTable>) -> InjuryQuery {
        // A body of Basic Set HP h weighs (h / 2)³ lb.
        let pounds = |score: i32| (0..3).fold(1.0, |cube, _| cube * f64::from(to_basic(score)) / 2.0);
        let blow = Blow {
            damage_type: Some("cr".into()),
            st: Some(self.st),
            strength_scale: Scale::Kyos,
            damage_table: table,
            kind: Some(self.weapon.0),
            adds: self.weapon.1,
            weapon_weight: Some(Written::Number(pounds(self.st) / 40.0)),
            ..Blow::default()
        };
        let dr = vec![Written::Number(self.dr.into())];
        let body_weight = Some(Written::Number(pounds(self.hp)));
        InjuryQuery {
            system,
            blow,
            target: Target {
                dr,
                body_weight,
                ..Target::new(self.hp, Scale::Kyos)
            },
        }
    }

    /// The chance that armor stops the blow: against the frailest body, whatever gets through wounds.
    fn stopped(self, system: System, table: Option<DamageTable>) -> Result<f64> {
        Ok(1.0 - Self { hp: -10, ..self }.odds(system, table)?.wounded)
    }
}

fn bouts() -> Vec<Bout> {
    let mut bouts = Vec::new();
    for st in ATTACKERS {
        for mismatch in MISMATCHES {
            for weapon in WEAPONS {
                for armor in ARMORS {
                    bouts.push(Bout {
                        st,
                        hp: st + mismatch,
                        weapon,
                        dr: rounding::nearest(armor * f64::from(to_basic(st))),
                    });
                }
            }
        }
    }
    bouts
}

/// A bout, with what linear damage makes of it. Every system is measured against the same ones.
struct Yardstick {
    bout: Bout,
    /// The mean Severity.
    mean: f64,
    /// The chance that armor stops the blow, if there is armor.
    stopped: Option<f64>,
}

impl Yardstick {
    fn of(bout: Bout) -> Result<Self> {
        let table = Some(DamageTable::Basic);
        let stopped = (bout.dr > 0).then(|| bout.stopped(System::Conditional, table));
        Ok(Self {
            bout,
            mean: bout.odds(System::Conditional, table)?.mean,
            stopped: stopped.transpose()?,
        })
    }
}

fn hits_between_equals(
    system: System,
    table: Option<DamageTable>,
    rules: Option<WoundRules>,
) -> Result<Vec<Option<f64>>> {
    let hits = |&st: &i32| mean_hits(&Bout::between_equals(st).query(system, table), 10, rules);
    SIZES.iter().map(hits).collect()
}

/// The place of the system with the least figure.
fn least(systems: &[SystemFigures], figure: impl Fn(&[f64]) -> f64) -> usize {
    let of = |own: &SystemFigures| {
        let hits = own.hits_between_equals.iter().map(|hits| hits.unwrap_or(f64::MAX));
        figure(&hits.collect::<Vec<_>>())
    };
    let places = systems.iter().map(of).enumerate();
    places.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(place, _)| place)
}

fn spread_of(figures: &[f64]) -> f64 {
    let extreme = |pick: fn(f64, f64) -> f64| figures.iter().copied().reduce(pick).unwrap_or(0.0);
    extreme(f64::max) - extreme(f64::min)
}

fn judge(system: System, table: Option<DamageTable>, yardsticks: &[Yardstick]) -> Result<SystemFigures> {
    let mut count = 0.0_f64;
    let mut error = 0.0_f64;
    let mut worst_error = 0.0_f64;
    let mut bias = 0.0_f64;
    let mut linear_stops = 0.0_f64;
    let mut alike = 0.0_f64;
    let mut linear_passes = 0.0_f64;
    let mut extra = 0.0_f64;
    for &Yardstick { bout, mean, stopped } in yardsticks {
        let gap = bout.odds(system, table)?.mean - mean;
        count += 1.0;
        error += gap.abs();
        worst_error = worst_error.max(gap.abs());
        bias += gap;
        if let Some(linear) = stopped {
            let own = bout.stopped(system, table)?;
            linear_stops += linear;
            alike += own.min(linear);
            linear_passes += 1.0 - linear;
            extra += (own - linear).max(0.0);
        }
    }
    let mut between_equals = Vec::new();
    for st in SIZES {
        between_equals.push(Bout::between_equals(st).odds(system, table)?.mean);
    }
    Ok(SystemFigures {
        system,
        table,
        mean_error: error / count,
        worst_error,
        bias: bias / count,
        size_drift: spread_of(&between_equals),
        between_equals,
        hits_between_equals: hits_between_equals(system, table, Some(WoundRules::default()))?,
        stops_alike: alike / linear_stops,
        stops_extra: extra / linear_passes,
        table_error: system.table_error(),
    })
}

/// Measures every system against linear damage.
pub fn realism(_: &RealismQuery) -> Result<Realism> {
    use DamageTable::{Basic, Kyos, TboneLarge, TboneShifted, TboneSmall};
    let yardsticks = bouts().into_iter().map(Yardstick::of).collect::<Result<Vec<_>>>()?;
    let mut systems = Vec::new();
    let mut best = (f64::INFINITY, System::Conditional);
    for table in [Basic, Kyos, TboneLarge, TboneSmall, TboneShifted] {
        systems.push(judge(System::Conditional, Some(table), &yardsticks)?);
    }
    let steadiest_table = least(&systems, spread_of);
    for system in System::ALL.into_iter().skip(1) {
        let figures = judge(system, None, &yardsticks)?;
        if figures.mean_error < best.0 {
            best = (figures.mean_error, system);
        }
        systems.push(figures);
    }
    Ok(Realism {
        hp_hits_between_equals: hits_between_equals(System::Conditional, Some(Basic), None)?,
        steadiest_table,
        quickest: least(&systems, |hits| hits[0]),
        slowest: least(&systems, |hits| -hits[0]),
        systems,
        cases: yardsticks.len().try_into().unwrap_or_default(),
        best_logarithmic: best.1,
    })
}
