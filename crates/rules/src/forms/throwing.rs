//! The form of a throw's rarer options.
#![allow(missing_docs, reason = "each field is named as in its form")]

use super::{check_part, check_rows, check_text};
use crate::{
    Result, limits,
    text::{Damage, PerEnergy, Range, Weight, Written},
    throwing::LONGEST_FUSE,
};

input! {
    /// What is corrected about a thrower and a missile, for good.
    #[derive(Default)]
    #[serde(default)]
    pub struct ThrowOptionsForm {
        pub throwing_st: Option<i32>,
        pub corrections: Option<TypedMissile>,
        pub objects: Vec<TypedMissile>,
    }

    /// The figures typed for a missile.
    #[derive(Default)]
    #[serde(default)]
    pub struct TypedMissile {
        pub range: Option<Written>,
        pub weight: Option<Written>,
        pub damage: Option<Written>,
        pub level: i32,
        pub radius: f64,
        pub fuse: i32,
    }
}

impl ThrowOptionsForm {
    pub(super) fn check(&self) -> Result<()> {
        limits::points("throwingSt", self.throwing_st.unwrap_or(1))?;
        check_part("corrections", self.corrections.as_ref(), TypedMissile::check)?;
        check_rows("objects", &self.objects, TypedMissile::check)
    }
}

impl TypedMissile {
    fn check(&self) -> Result<()> {
        check_text::<Range>("range", self.range.as_ref())?;
        check_text::<Weight>("weight", self.weight.as_ref())?;
        let is_spell = |damage: &&Written| PerEnergy::of(&damage.to_string()).is_some();
        check_text::<Damage>("damage", self.damage.as_ref().filter(|damage| !is_spell(damage)))?;
        limits::whole_within("fuse", self.fuse, 0, LONGEST_FUSE)?;
        limits::level("level", self.level)?;
        limits::yards("radius", self.radius).map(drop)
    }
}
