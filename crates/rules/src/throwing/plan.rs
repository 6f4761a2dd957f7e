//! How far one throw goes: ST, then the multiple, then all percentages together, then the run-up.

use super::{
    DamageBasis, SkillDistance, SkillLevel, Sport,
    damage::Thrower,
    object,
    skill::{SkillBonus, skill_bonus},
};
use crate::{
    Cause, Error, LineKey, Result, Working, WorkingLine, limits,
    map::Reach,
    nouns::Maneuver,
    rounding, shapes,
    strength::{Might, Muscle, Scale, basic_lift},
    text::{Damage, DamageType, Range, RangeBasis, Weight, WeightUnit, Written},
};

choice! {
    /// What is thrown, which decides the skills and options that apply.
    pub enum Missile {
        /// A thrown weapon, bolas or lasso.
        Weapon,
        /// A plain object, a grenade or a flask.
        Object,
        /// The missile of a sling or a spear thrower.
        Launcher,
        /// A net, whose range already has skill in it.
        Net,
        /// No throw: a bow, gun or spell.
        Shot,
    }
}

input! {
    /// The switches of the throwing rules.
    #[derive(Copy, PartialEq, serde::Serialize)]
    pub struct ThrowRules {
        /// All-Out Attack (Strong) adds 30% to both ranges.
        #[serde(default = "shapes::on")]
        pub all_out_range: bool,
        /// Moving forward adds to both ranges.
        #[serde(default = "shapes::on")]
        pub run_up: bool,
        /// Committed and Defensive Attack can be used to throw.
        #[serde(default = "shapes::on")]
        pub committed_defensive: bool,
        /// A third more or less, in place of 30%.
        #[serde(default)]
        pub quick_mods: bool,
        /// Which skills add distance, and how.
        #[serde(default)]
        pub skill_distance: SkillDistance,
        /// ST counts up to three times a weapon's minimum ST.
        #[serde(default)]
        pub cap_at_triple_st: bool,
    }

    /// One throw. Give `range` for a weapon or `weight` for an object.
    #[derive(Default)]
    pub struct Throw {
        /// Throwing ST: ST plus Arm ST.
        pub st: i32,
        /// A weapon's range.
        #[serde(default)]
        pub range: Option<Written>,
        /// An object's weight.
        #[serde(default)]
        pub weight: Option<Written>,
        /// The unit of a weight that names none.
        #[serde(default)]
        pub weight_unit: WeightUnit,
        /// The listed damage.
        #[serde(default)]
        pub damage: Option<Written>,
        /// The maneuver.
        #[serde(default)]
        pub maneuver: Maneuver,
        /// Yards moved forward this turn.
        #[serde(default)]
        pub moved_yards: f64,
        /// The ST that a successful Extra Effort adds.
        #[serde(default)]
        pub extra_effort_percent: f64,
        /// The skill that the throw is rolled against.
        #[serde(default)]
        pub skill: Option<SkillLevel>,
        /// Other skills that may add distance, such as Throwing Art.
        #[serde(default)]
        pub other_skills: Vec<SkillLevel>,
        /// The sport skill in use.
        #[serde(default)]
        pub sport: Option<Sport>,
        /// What is thrown; by default a weapon if it has a range, and else an object.
        #[serde(default)]
        pub missile: Option<Missile>,
        /// What damage in dice was worked out from; by default thrust, unless it explodes.
        #[serde(default)]
        pub stroke: Option<DamageBasis>,
        /// The ST that ranges in yards and damage in dice were worked out from; by default `st`.
        #[serde(default)]
        pub sheet_st: Option<i32>,
        /// Striking ST, which adds to damage only.
        #[serde(default)]
        pub striking_st: i32,
        /// The scale of ST and the damage table.
        #[serde(default)]
        pub might: Might,
        /// The weapon's minimum ST.
        #[serde(default)]
        pub min_st: Option<i32>,
        /// Whether the thrower is below a third of FP.
        #[serde(default)]
        pub tired: bool,
        /// The switches.
        #[serde(default)]
        pub rules: ThrowRules,
    }
}

impl ThrowRules {
    /// The book has no throw that changes its own range, and no Committed or Defensive one, so each needs its switch.
    pub(super) fn allow(self, maneuver: Maneuver) -> bool {
        let row = maneuver.row();
        if row.suits < crate::nouns::Suits::Throws {
            false
        } else if row.is_optional {
            self.committed_defensive
        } else {
            row.range_percent == 0.0 || self.all_out_range
        }
    }
}

impl Default for ThrowRules {
    fn default() -> Self {
        Self {
            all_out_range: true,
            run_up: true,
            committed_defensive: true,
            quick_mods: false,
            skill_distance: SkillDistance::Book,
            cap_at_triple_st: false,
        }
    }
}

output! {
    /// What a throw can do.
    pub struct ThrowPlan {
        /// Where half damage starts, in yards.
        pub half_damage: Option<f64>,
        /// The maximum range, in yards.
        pub max: f64,
        /// Both ranges without the run-up, for bands.
        pub standing: Reach,
        /// The dice, before any half damage.
        pub damage: Option<String>,
        /// The type of damage.
        pub damage_type: Option<DamageType>,
        /// The armor divisor, or `None` if it ignores DR.
        pub armor_divisor: Option<f64>,
        /// Whether it explodes.
        pub explosive: bool,
        /// The damage as ST and adds, if the arm is behind it.
        pub muscle: Option<Muscle>,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

/// What a throw's range comes from: a weapon's listed range, or an object's weight.
enum Load {
    Weapon(Range),
    Pounds(f64),
}

impl Throw {
    pub(super) fn missile(&self) -> Missile {
        self.missile.unwrap_or(if self.weight.is_some() {
            Missile::Object
        } else {
            Missile::Weapon
        })
    }

    fn check(&self) -> Result<()> {
        self.might.scale.check("st", self.st)?;
        self.might.scale.check("sheetSt", self.sheet_st.unwrap_or(1))?;
        limits::points("minSt", self.min_st.unwrap_or(1))?;
        limits::within("strikingSt", self.striking_st.into(), -limits::POINTS, limits::POINTS)?;
        limits::yards("movedYards", self.moved_yards)?;
        limits::within("extraEffortPercent", self.extra_effort_percent, 0.0, limits::PERCENT)?;
        self.sport
            .as_ref()
            .map_or(Ok(()), Sport::check)
            .map_err(|error| error.inside("sport"))
    }

    fn load(&self, plain_st: i32, working: &mut Working) -> Result<Load> {
        let weight = match (&self.range, &self.weight) {
            (Some(range), None) => return range.read("range").map(Load::Weapon),
            (None, Some(weight)) => weight.read::<Weight>("weight")?,
            (None, None) => return Err(Error::new(Cause::Missing, "range")),
            (Some(_), Some(_)) => return Err(Error::new(Cause::Conflict, "weight")),
        };
        let pounds = weight.pounds(self.weight_unit);
        if matches!(weight.unit.unwrap_or(self.weight_unit), WeightUnit::Kg | WeightUnit::G) {
            working.note(LineKey::MetricWeight).number("pounds", pounds);
        }
        let lift = basic_lift(plain_st);
        if !rounding::at_most(pounds, object::HEAVIEST * lift) {
            return Err(Error::new(Cause::TooHeavy, "weight").with_limit(rounding::tidy(object::HEAVIEST * lift)));
        } else if !rounding::at_most(pounds, object::ONE_HANDED * lift) {
            working.note(LineKey::TwoHands);
        }
        Ok(Load::Pounds(pounds))
    }

    fn capped(&self, st: i32) -> i32 {
        self.min_st
            .filter(|_| self.rules.cap_at_triple_st)
            .map_or(st, |min| st.min(3 * min))
    }

    fn after_effort(&self, plain_st: i32, working: &mut Working) -> i32 {
        if self.missile() != Missile::Shot {
            working.note(LineKey::ThrowingSt).number("st", plain_st);
        }
        let mut st = plain_st;
        if self.extra_effort_percent > 0.0 && self.missile() != Missile::Shot {
            st = rounding::down(f64::from(st) * (1.0 + self.extra_effort_percent / 100.0));
            working
                .note(LineKey::ExtraEffort)
                .signed("percent", self.extra_effort_percent)
                .number("st", st);
        }
        if self.capped(st) < st {
            working.note(LineKey::CappedSt).number("st", self.capped(st));
        }
        self.capped(st)
    }

    fn base_reach(&self, load: &Load, st: i32, sheet_st: i32, working: &mut Working) -> Reach {
        let takes_run = self.rules.run_up && self.missile() != Missile::Shot;
        let (half_damage, max, factor, step) = match *load {
            Load::Pounds(pounds) => {
                let lift = basic_lift(st);
                let multiple = object::distance_multiple(pounds / lift);
                let step = working
                    .note(LineKey::ObjectRange)
                    .number("pounds", pounds)
                    .number("lift", lift);
                (
                    None,
                    multiple,
                    f64::from(st),
                    step.number("multiple", multiple).number("st", st),
                )
            }
            Load::Weapon(Range {
                basis: RangeBasis::St,
                half,
                max,
                unit,
                ..
            }) => (
                half,
                max,
                f64::from(st) * unit.yards(),
                working
                    .note(LineKey::MultipliedRange)
                    .number("multiple", max)
                    .number("st", st),
            ),
            Load::Weapon(Range { half, max, unit, .. }) if st == sheet_st || self.missile() == Missile::Shot => {
                (half, max, unit.yards(), working.note(LineKey::ListedRange))
            }
            Load::Weapon(Range { half, max, unit, .. }) => {
                let step = working.note(LineKey::ScaledRange).yards("listed", max * unit.yards());
                (
                    half,
                    max,
                    f64::from(st) / f64::from(sheet_st) * unit.yards(),
                    step.number("st", st).number("from", sheet_st),
                )
            }
        };
        let reach = Reach {
            half_damage,
            max,
            takes_run,
        }
        .times(factor);
        step.yards("max", reach.max);
        reach
    }

    /// The maneuver, or a plain Attack where the rules give it no effect on a throw.
    fn maneuver_in_force(&self, working: &mut Working) -> Maneuver {
        if self.maneuver == Maneuver::Attack || (self.rules.allow(self.maneuver) && self.missile() != Missile::Shot) {
            return self.maneuver;
        }
        working.skip(LineKey::ManeuverOff).term(self.maneuver);
        Maneuver::Attack
    }

    fn with_percentages(&self, reach: Reach, maneuver: Maneuver, skill: SkillBonus, working: &mut Working) -> Reach {
        let own = maneuver.range_percent(self.rules.quick_mods);
        if own != 0.0 {
            working
                .note(LineKey::ManeuverPercent)
                .term(maneuver)
                .signed("percent", own);
        }
        let mut percent = own + skill.percent;
        if let Some(sport) = &self.sport {
            let extra = sport.distance_percent
                + if maneuver == Maneuver::AllOutStrong {
                    sport.all_out_percent
                } else {
                    0.0
                };
            working
                .note(LineKey::SportPercent)
                .text("skill", &sport.skill)
                .signed("percent", extra);
            percent += extra;
        }
        let reach = reach.times(1.0 + percent / 100.0);
        if percent != 0.0 {
            working
                .note(LineKey::PercentTotal)
                .signed("percent", percent)
                .yards("max", reach.max);
        }
        reach
    }

    fn with_run(&self, standing: Reach, working: &mut Working) -> Reach {
        let reach = standing.after_run(self.moved_yards);
        if self.moved_yards > 0.0 {
            let step = match (
                standing.takes_run,
                rounding::at_most(2.0 * self.moved_yards, standing.max),
            ) {
                (false, _) => working.skip(LineKey::RunUpOff),
                (true, true) => working.note(LineKey::RunUp),
                (true, false) => working.note(LineKey::RunUpCapped),
            };
            step.yards("run", self.moved_yards).yards("max", reach.max);
        }
        reach
    }
}

/// Works out a throw's ranges and damage.
///
/// ```
/// use heave_ho_rules::{nouns::Maneuver, throwing::{Throw, plan_throw}};
/// let javelin = Throw { st: 16, range: Some("x1.5/x2.5".into()), ..Throw::default() };
/// let heave = Throw { maneuver: Maneuver::AllOutStrong, extra_effort_percent: 15.0, moved_yards: 3.5, ..javelin };
/// assert_eq!(plan_throw(&heave)?.max, 65.5);
/// # Ok::<(), heave_ho_rules::Error>(())
/// ```
pub fn plan_throw(throw: &Throw) -> Result<ThrowPlan> {
    throw.check()?;
    let mut working = Working::default();
    let scale = throw.might.scale;
    let plain_st = scale.basic(throw.st);
    let sheet_st = throw.capped(scale.basic(throw.sheet_st.unwrap_or(throw.st)));
    if scale == Scale::Kyos {
        working
            .note(LineKey::SameLift)
            .number("basic", plain_st)
            .number("kyos", throw.st);
    }
    let load = throw.load(plain_st, &mut working)?;
    let listed: Option<Damage> = throw.damage.as_ref().map(|damage| damage.read("damage")).transpose()?;

    let st = throw.after_effort(plain_st, &mut working);
    let mut distance_st = st;
    if throw.tired && throw.missile() != Missile::Shot {
        distance_st = (st + 1) / 2;
        working.note(LineKey::Tired).number("st", distance_st);
    }
    // An object whose range the sheet gives in yards keeps that range, as a weapon does.
    let is_listed = matches!(load, Load::Weapon(range) if range.basis == RangeBasis::Fixed);
    let for_skill = match throw.missile() {
        Missile::Object if is_listed => Missile::Weapon,
        missile => missile,
    };
    let skill = skill_bonus(throw, for_skill, &mut working)?;
    let maneuver = throw.maneuver_in_force(&mut working);
    let base = throw.base_reach(&load, distance_st + skill.st, sheet_st, &mut working);
    let standing = throw.with_percentages(base, maneuver, skill, &mut working);
    let Reach { half_damage, max, .. } = throw.with_run(standing, &mut working);

    let pounds = if let Load::Pounds(pounds) = load {
        Some(pounds)
    } else {
        None
    };
    let thrower = Thrower {
        st,
        sheet_st,
        per_die: skill.damage_per_die,
        maneuver,
    };
    let (dice, muscle) = throw.dice(listed.as_ref(), pounds, &thrower, &mut working).unzip();
    let explosive = listed.as_ref().is_some_and(Damage::is_explosive);
    Ok(ThrowPlan {
        half_damage,
        max,
        standing,
        damage: dice.map(|dice| dice.to_string()),
        damage_type: listed
            .as_ref()
            .map_or(dice.map(|_| DamageType::Crushing), |listed| listed.kind),
        armor_divisor: listed.as_ref().map_or(Some(1.0), |listed| listed.divisor),
        explosive,
        muscle: muscle.flatten(),
        steps: working.into_steps(),
    })
}
