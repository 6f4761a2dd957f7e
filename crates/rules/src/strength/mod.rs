//! What ST lifts, how hard it hits and what it costs: on the Basic Set's scale, and on the
//! logarithmic one of Knowing Your Own Strength (KYOS, Pyramid 3/83).

mod cost;
mod damage;
mod might;
mod scale;

pub use cost::Costs;
pub use damage::{DamageTable, basic_damage};
pub use might::{Might, Muscle};
pub use scale::{Scale, basic_lift};
pub(crate) use scale::{mass, to_basic, to_kyos};

use crate::{
    LineKey, Result, Working, WorkingLine,
    nouns::Stroke,
    rounding,
    text::{Weight, WeightUnit, Written},
};

input! {
    /// A ST score.
    #[derive(Copy)]
    pub struct StrengthQuery {
        /// The score.
        pub st: i32,
        /// The scale that ST is on.
        #[serde(default)]
        pub strength_scale: Scale,
        /// The damage table; by default the scale's own.
        #[serde(default)]
        pub damage_table: Option<DamageTable>,
    }

    /// A body.
    pub struct PhysiqueQuery {
        /// The body's weight.
        pub weight: Written,
    }
}

output! {
    /// What a ST score gives.
    pub struct Strength {
        /// Basic Lift, in pounds.
        pub basic_lift: f64,
        /// Thrust, as dice.
        pub thrust: String,
        /// Swing, as dice.
        pub swing: String,
        /// The mean of thrust.
        pub mean_thrust: f64,
        /// The mean of swing.
        pub mean_swing: f64,
        /// The Basic Set ST of the same lift, which is also its HP.
        pub basic_st: i32,
        /// The KYOS ST of the same lift.
        pub kyos_st: i32,
        /// What that lift costs, in character points.
        pub costs: Costs,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }

    /// The ST that goes with a body's weight.
    #[derive(Copy)]
    pub struct Physique {
        /// Basic Set ST and HP: twice the cube root of the weight.
        pub basic_st: i32,
        /// The body's Basic Lift.
        pub basic_lift: f64,
        /// KYOS ST by that article's own formula, unrounded.
        pub kyos_st: f64,
        /// KYOS ST as a whole score.
        pub kyos_score: i32,
        /// Unrounded KYOS ST, with the article's −4 for humans.
        pub kyos_human_st: f64,
        /// The Basic Lift of `kyos_st`.
        pub kyos_lift: f64,
        /// The Basic Lift of `kyos_human_st`.
        pub kyos_human_lift: f64,
        /// Anthony's ST from Mass, which is also dataweaver's HP.
        pub logarithmic_st: f64,
    }
}

/// Works out lift, damage and cost.
///
/// ```
/// use heave_ho_rules::strength::{Scale, StrengthQuery, strength};
/// let giant = strength(&StrengthQuery { st: 30, strength_scale: Scale::Kyos, damage_table: None })?;
/// assert_eq!((giant.basic_lift, giant.swing.as_str(), giant.basic_st), (2000.0, "6d", 100));
/// # Ok::<(), heave_ho_rules::Error>(())
/// ```
pub fn strength(query: &StrengthQuery) -> Result<Strength> {
    let scale = query.strength_scale;
    let st = scale.check("st", query.st)?;
    let table = query.damage_table.unwrap_or(scale.own_table());
    let [thrust, swing] = [Stroke::Thrust, Stroke::Swing].map(|stroke| table.dice(st, scale, stroke));
    let basic_st = scale.basic(st);
    let kyos_st = scale.kyos(st);
    let mut working = Working::default();
    working
        .note(LineKey::SameLift)
        .number("basic", basic_st)
        .number("kyos", kyos_st);
    working.note(LineKey::DamageTable).term(table);
    Ok(Strength {
        basic_lift: scale.lift(st),
        thrust: thrust.to_string(),
        swing: swing.to_string(),
        mean_thrust: thrust.mean_damage(),
        mean_swing: swing.mean_damage(),
        basic_st,
        kyos_st,
        costs: Costs::of(basic_st, kyos_st),
        steps: working.into_steps(),
    })
}

/// Works out ST and HP from a body's weight, by each author's formula.
pub fn physique(query: &PhysiqueQuery) -> Result<Physique> {
    let pounds = query.weight.read::<Weight>("weight")?.pounds(WeightUnit::Lb);
    let basic_st = rounding::nearest(2.0 * pounds.cbrt()).max(1);
    let kyos_st = 10.0 * (pounds / 6.0).log10();
    Ok(Physique {
        basic_st,
        basic_lift: basic_lift(basic_st),
        kyos_st,
        kyos_score: rounding::nearest(kyos_st).clamp(-10, crate::limits::KYOS),
        kyos_human_st: kyos_st - 4.0,
        kyos_lift: pounds / 3.0,
        kyos_human_lift: 2.0 * 10_f64.powf((kyos_st - 4.0) / 10.0),
        logarithmic_st: mass(pounds) * 2.0 / 3.0 - 2.0,
    })
}
