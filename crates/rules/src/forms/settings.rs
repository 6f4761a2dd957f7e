//! The forms that set up a world, a scene or a user's display.
#![allow(missing_docs, reason = "each field is named as in its form")]

use rustc_hash::FxHashMap;

use super::{Bounds, check_part, check_rows};
use crate::{
    Cause, Error, Result,
    dodge::DodgeRules,
    fight::MookLimit,
    hero::HeroRules,
    injury::System,
    limits,
    strength::{DamageTable, Scale},
    text::name_key,
    throwing::{Sport, Technique, ThrowRules},
};

/// The width of a range band's line, in pixels.
pub(super) const LINE_WIDTH: Bounds = Bounds { min: 1.0, max: 10.0 };
/// The strength of a range band's fill, in percent.
pub(super) const FILL_PERCENT: Bounds = Bounds { min: 0.0, max: 50.0 };

input! {
    /// The world's switches that hold a figure or a choice. A wrong choice is refused as it is read.
    #[derive(Default)]
    #[serde(default)]
    pub struct WorldRulesForm {
        pub throwing: ThrowRules,
        pub sports: Vec<Sport>,
        pub techniques: Vec<Technique>,
        pub dodging: DodgeRules,
        pub wounds: WoundSwitches,
        pub fight: FightSwitches,
        pub strength: StrengthSwitches,
        pub arete: Option<AreteSwitches>,
        pub hero: HeroRules,
        pub knockback: Option<KnockbackSwitches>,
        pub map: Option<MapSwitches>,
    }

    /// The world's choices for wounds.
    #[derive(Default)]
    #[serde(default)]
    pub struct WoundSwitches {
        pub system: Option<System>,
        pub mooks_drop_at: Option<i32>,
    }

    /// The world's choices for the rest of a fight.
    #[derive(Default)]
    #[serde(default)]
    pub struct FightSwitches {
        pub mooks_drop: Option<MookLimit>,
    }

    /// The world's scales and damage table.
    #[derive(Default)]
    #[serde(default)]
    pub struct StrengthSwitches {
        pub scale: Option<Scale>,
        pub hp_scale: Option<Scale>,
        pub table: Option<DamageTable>,
    }

    /// The figures that ARETE leaves to the table.
    #[derive(Default)]
    #[serde(default)]
    pub struct AreteSwitches {
        pub off_hand: i32,
        pub dual_weapon: i32,
        pub close: i32,
        pub ground: i32,
        pub lethality: Option<Lethality>,
    }

    /// The share of unarmed injury that is lethal at each Level, in percent.
    #[derive(Default)]
    #[serde(default)]
    pub struct Lethality {
        pub level1: Option<f64>,
        pub level2: Option<f64>,
        pub level3: Option<f64>,
        pub level4: Option<f64>,
    }

    /// The rates of Hero's ways out of a throw.
    #[derive(Default)]
    #[serde(default)]
    pub struct KnockbackSwitches {
        pub acrobatics_rate: i32,
        pub breakfall_rate: i32,
    }

    /// How a scene is measured.
    #[derive(Default)]
    #[serde(default)]
    pub struct MapSwitches {
        pub unknown_unit_yards: f64,
    }

    /// The figures of a user's range bands.
    pub struct DisplayForm {
        pub line_width: f64,
        pub fill_percent: f64,
    }

    /// What a scene's walls are made of, and what the selected ones are.
    #[derive(Default)]
    #[serde(default)]
    pub struct WallsForm {
        pub scene: Option<TypedWall>,
        pub own: Option<TypedWall>,
    }

    /// The figures that overrule a wall's material.
    #[derive(Default)]
    #[serde(default)]
    pub struct TypedWall {
        pub def: i32,
        pub body: i32,
        pub top: f64,
    }
}

impl WorldRulesForm {
    pub(super) fn check(&self) -> Result<()> {
        self.check_figures()?;
        check_sport_names(&self.sports)
    }

    pub(super) fn check_figures(&self) -> Result<()> {
        check_rows("sports", &self.sports, Sport::check)?;
        check_rows("techniques", &self.techniques, Technique::check)?;
        check_part("knockback", self.knockback.as_ref(), KnockbackSwitches::check)?;
        check_part("arete", self.arete.as_ref(), AreteSwitches::check)?;
        check_part("map", self.map.as_ref(), |map| {
            limits::yards_per_unit("unknownUnitYards", map.unknown_unit_yards).map(drop)
        })
    }
}

impl KnockbackSwitches {
    fn check(&self) -> Result<()> {
        limits::whole_within("acrobaticsRate", self.acrobatics_rate, 0, limits::WAY_OUT_RATE)?;
        limits::whole_within("breakfallRate", self.breakfall_rate, 0, limits::WAY_OUT_RATE).map(drop)
    }
}

impl AreteSwitches {
    fn check(&self) -> Result<()> {
        for (field, penalty) in [
            ("offHand", self.off_hand),
            ("dualWeapon", self.dual_weapon),
            ("close", self.close),
            ("ground", self.ground),
        ] {
            limits::whole_within(field, penalty, -limits::LEVEL, 0)?;
        }
        check_part("lethality", self.lethality.as_ref(), Lethality::check)
    }
}

impl Lethality {
    fn check(&self) -> Result<()> {
        for (field, percent) in [
            ("level1", self.level1),
            ("level2", self.level2),
            ("level3", self.level3),
            ("level4", self.level4),
        ] {
            let percent = percent.ok_or_else(|| Error::new(Cause::WrongType, field))?;
            limits::within(field, percent, 0.0, 100.0)?;
        }
        Ok(())
    }
}

impl DisplayForm {
    pub(super) fn check(&self) -> Result<()> {
        limits::within("lineWidth", self.line_width, LINE_WIDTH.min, LINE_WIDTH.max)?;
        limits::within("fillPercent", self.fill_percent, FILL_PERCENT.min, FILL_PERCENT.max).map(drop)
    }
}

impl WallsForm {
    pub(super) fn check(&self) -> Result<()> {
        check_part("scene", self.scene.as_ref(), TypedWall::check)?;
        check_part("own", self.own.as_ref(), TypedWall::check)
    }
}

impl TypedWall {
    fn check(&self) -> Result<()> {
        limits::yards("top", self.top)?;
        limits::points_or_zero("def", self.def)?;
        limits::points_or_zero("body", self.body).map(drop)
    }
}

/// A sheet's skill finds its sport by name, so each sport needs a name of its own.
fn check_sport_names(sports: &[Sport]) -> Result<()> {
    let mut places = FxHashMap::default();
    for (place, sport) in sports.iter().enumerate() {
        let name = name_key(&sport.skill);
        let refusal = |cause| Error::new(cause, &format!("sports[{place}].skill"));
        if name.is_empty() {
            return Err(refusal(Cause::Empty));
        } else if places.insert(name, place).is_some() {
            return Err(refusal(Cause::Duplicate).with_text(&sport.skill));
        }
    }
    Ok(())
}
