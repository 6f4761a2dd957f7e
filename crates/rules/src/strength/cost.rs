//! What ST costs, by each author.

use crate::rounding;

/// T Bone's Better Cost: each of these steps costs 50 points, and they repeat for each factor of ten.
const BETTER_STEPS: [f64; 7] = [10.0, 15.0, 20.0, 30.0, 50.0, 70.0, 100.0];

output! {
    /// The cost of one lift, in character points.
    #[derive(Copy)]
    pub struct Costs {
        /// The Basic Set: 10 a level.
        pub basic: f64,
        /// KYOS: 10 a level of its own ST.
        pub kyos: f64,
        /// KYOS, with HP bought up to the Basic Set's at 2 each: the article's messy solution.
        pub messy: f64,
        /// T Bone's Better Cost. Below ST 10 we keep the Basic Set's.
        pub better: f64,
        /// RyanW's: 5 a level of KYOS ST, and 10 a level for each of RT and WP.
        pub ryanw: f64,
        /// Anthony's: KYOS, with RT bought up to that of a body of this ST at 2 for each 0.2.
        pub anthony: f64,
    }
}

fn better_cost(st: f64) -> f64 {
    if st >= 100.0 {
        return 300.0 + better_cost(st / 10.0);
    }
    let steps = BETTER_STEPS.iter().zip(&BETTER_STEPS[1..]);
    steps
        .map(|(from, to)| 50.0 * ((st - from) / (to - from)).clamp(0.0, 1.0))
        .sum::<f64>()
        + 10.0 * (st - 10.0).min(0.0)
}

impl Costs {
    pub(super) fn of(basic_st: i32, kyos_st: i32) -> Self {
        let basic = f64::from(basic_st);
        let levels = f64::from(kyos_st - 10);
        Self {
            basic: 10.0 * (basic - 10.0),
            kyos: 10.0 * levels,
            messy: 10.0 * levels + 2.0 * f64::from(basic_st - kyos_st),
            better: rounding::tidy(better_cost(basic)),
            ryanw: 5.0 * levels + 20.0 * f64::from(rounding::nearest(levels / 3.0)),
            // A body's RT rises 0.3 for each level of ST, of which ST itself gives 0.2.
            anthony: 10.0 * levels + 2.0 * (levels / 2.0),
        }
    }
}
