//! One call that reads any kind of field, so that a form can check text before it is stored.

use super::{Damage, Dr, LengthUnit, Location, Range, SkillName, Weight, Written, number::Typed};
use crate::Result;

choice! {
    /// A kind of sheet field.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum TextKind {
        Range,
        Weight,
        Damage,
        Dr,
        Skill,
        Location,
        GridUnit,
        Number,
    }
}

input! {
    /// A field to read.
    pub struct TextQuery {
        /// What kind of field it is.
        pub kind: TextKind,
        /// What it holds.
        pub text: Written,
    }
}

output! {
    /// What a field means.
    #[serde(untagged)]
    #[allow(missing_docs, reason = "one variant for each kind of field")]
    pub enum Reading {
        Range(Range),
        Weight { value: f64, unit: Option<super::WeightUnit>, pounds: Option<f64> },
        Damage(Damage),
        Dr(Dr),
        Skill(SkillName),
        Location(Location),
        GridUnit { unit: LengthUnit, yards: f64 },
        Number { number: f64 },
    }
}

/// Reads one field.
pub fn read_text(query: &TextQuery) -> Result<Reading> {
    let text = &query.text;
    Ok(match query.kind {
        TextKind::Range => Reading::Range(text.read("text")?),
        TextKind::Weight => {
            let weight: Weight = text.read("text")?;
            Reading::Weight {
                value: weight.value,
                unit: weight.unit,
                pounds: weight.unit.map(|unit| weight.pounds(unit)),
            }
        }
        TextKind::Damage => Reading::Damage(text.read("text")?),
        TextKind::Number => {
            let Typed(number) = text.read("text")?;
            Reading::Number { number }
        }
        TextKind::Dr => Reading::Dr(text.read("text")?),
        TextKind::Skill => Reading::Skill(text.read("text")?),
        TextKind::Location => Reading::Location(text.read("text")?),
        TextKind::GridUnit => {
            let unit: LengthUnit = text.read("text")?;
            Reading::GridUnit {
                unit,
                yards: unit.yards(),
            }
        }
    })
}
