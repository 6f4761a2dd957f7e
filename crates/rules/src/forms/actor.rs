//! The forms whose values are stored on an actor.
#![allow(missing_docs, reason = "each field is named as in its form")]

use super::{check_rows, check_text};
use crate::{
    Cause, Error, Result,
    dodge::Ruling,
    figures::{Figures, check_figures},
    hero, limits,
    text::{Damage, Dr, Range, Weight, Written},
};

input! {
    /// The module's own small GURPS sheet.
    #[derive(Default)]
    #[serde(default)]
    pub struct SheetForm {
        pub figures: Figures,
        pub skills: Vec<TypedSkill>,
        pub weapons: Vec<TypedWeapon>,
        pub melee: Vec<TypedArm>,
    }

    /// A row of that sheet's skills. Any whole level will do.
    #[derive(Default)]
    #[serde(default)]
    pub struct TypedSkill {
        pub name: String,
        pub level: i32,
    }

    /// A row of that sheet's weapons.
    pub struct TypedWeapon {
        pub level: i32,
        pub range: Written,
        #[serde(default)]
        pub damage: Option<Written>,
        #[serde(default)]
        pub accuracy: i32,
        #[serde(default)]
        pub bulk: i32,
    }

    /// An actor's own armor.
    #[derive(Default)]
    #[serde(default)]
    pub struct PhysiqueForm {
        pub dr: Vec<Written>,
        pub toughness: i32,
    }

    /// The GM's rulings on a body.
    #[derive(Default)]
    #[serde(default)]
    pub struct BodyForm {
        pub hindrance: i32,
        pub shield: i32,
        pub rulings: Vec<Ruling>,
    }

    /// What ARETE needs that a fourth-edition sheet may lack.
    #[derive(Default)]
    #[serde(default)]
    pub struct AreteFiguresForm {
        pub weight: Option<Written>,
        pub iq: i32,
        pub tactics: i32,
        pub dodge_skill: i32,
        pub senses: i32,
        pub will: i32,
        pub age: i32,
        pub pd: i32,
        pub off_hand_training: i32,
        pub arms: Vec<TypedArm>,
    }

    /// A row of the melee weapons that are typed in.
    #[derive(Default)]
    #[serde(default)]
    pub struct TypedArm {
        pub name: String,
        pub level: i32,
        pub damage: Option<Written>,
        pub parry: i32,
        pub block: i32,
    }

    /// The module's own small Hero sheet.
    #[derive(Default)]
    #[serde(default)]
    pub struct HeroSheetForm {
        pub str: i32,
        pub dex: i32,
        pub con: i32,
        pub ocv: i32,
        pub dcv: i32,
        pub pd: i32,
        pub body: i32,
        pub stun: i32,
        pub mass_kg: f64,
        pub acrobatics: i32,
        pub breakfall: i32,
        pub flight: i32,
        pub body_lost: i32,
    }

    /// The days that a wound has left to heal.
    pub struct WoundDaysForm {
        pub days: f64,
    }
}

impl SheetForm {
    pub(super) fn check(&self) -> Result<()> {
        check_figures(&self.figures).map_err(|error| error.inside("figures"))?;
        check_rows("weapons", &self.weapons, TypedWeapon::check)?;
        check_rows("melee", &self.melee, TypedArm::check)
    }
}

impl TypedArm {
    fn check(&self) -> Result<()> {
        check_text::<Damage>("damage", self.damage.as_ref())?;
        limits::level("parry", self.parry)?;
        limits::level("block", self.block)?;
        limits::level("level", self.level).map(drop)
    }
}

impl TypedWeapon {
    fn check(&self) -> Result<()> {
        limits::level("level", self.level)?;
        limits::level("accuracy", self.accuracy)?;
        limits::level("bulk", self.bulk)?;
        self.range.read::<Range>("range")?;
        check_text::<Damage>("damage", self.damage.as_ref())
    }
}

impl PhysiqueForm {
    pub(super) fn check(&self) -> Result<()> {
        limits::at_most("dr", &self.dr, limits::LAYERS)?;
        for layer in &self.dr {
            // A blank layer counts as no armor.
            if let Err(error) = layer.read::<Dr>("dr")
                && error.code != Cause::Empty
            {
                return Err(error);
            }
        }
        limits::points_or_zero("toughness", self.toughness).map(drop)
    }
}

impl BodyForm {
    pub(super) fn check(&self) -> Result<()> {
        limits::whole_within("shield", self.shield, 0, limits::DEFENSE_MODIFIER)?;
        limits::whole_within("hindrance", self.hindrance, 0, limits::DEFENSE_MODIFIER)?;
        check_rows("rulings", &self.rulings, |ruling| {
            limits::whole_within("penalty", ruling.penalty.unwrap_or(0), 0, limits::DEFENSE_MODIFIER).map(drop)
        })
    }
}

impl AreteFiguresForm {
    pub(super) fn check(&self) -> Result<()> {
        check_text::<Weight>("weight", self.weight.as_ref())?;
        for (field, value) in [
            ("iq", self.iq),
            ("tactics", self.tactics),
            ("dodgeSkill", self.dodge_skill),
            ("senses", self.senses),
            ("will", self.will),
            ("age", self.age),
            ("pd", self.pd),
            ("offHandTraining", self.off_hand_training),
        ] {
            limits::whole_within(field, value, 0, limits::LEVEL)?;
        }
        limits::at_most("arms", &self.arms, limits::WEAPONS)?;
        check_rows("arms", &self.arms, TypedArm::check)
    }
}

impl HeroSheetForm {
    pub(super) fn check(&self) -> Result<()> {
        let needed = hero::str_to_lift(limits::within("massKg", self.mass_kg, 0.0, limits::KILOGRAMS)?);
        if needed > limits::HERO_STR {
            return Err(Error::new(Cause::NeedsStr, "massKg").with_limit(needed.into()));
        }
        for (field, value) in [
            ("str", self.str),
            ("dex", self.dex),
            ("con", self.con),
            ("ocv", self.ocv),
            ("dcv", self.dcv),
            ("pd", self.pd),
            ("body", self.body),
            ("stun", self.stun),
            ("acrobatics", self.acrobatics),
            ("breakfall", self.breakfall),
            ("flight", self.flight),
            ("bodyLost", self.body_lost),
        ] {
            limits::level(field, value)?;
        }
        Ok(())
    }
}

impl WoundDaysForm {
    pub(super) fn check(&self) -> Result<()> {
        limits::within("days", self.days, 0.0, limits::POINTS).map(drop)
    }
}
