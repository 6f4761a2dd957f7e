//! Units of length, as scenes and ranges spell them.

use super::{
    FromText,
    fold::{Words, fold, look_up},
};
use crate::Cause;

choice! {
    /// A unit of length.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum LengthUnit {
        Yard,
        Metre,
        Foot,
        Mile,
        Kilometre,
        Centimetre,
        /// One hex of a Hero map, which is 2 m.
        HeroInch,
    }
}

pub(crate) const LENGTH_UNITS: &[(&str, LengthUnit)] = &[
    (
        "y|yd|yds|yard|yards|yarda|yardas|jd|jarda|jardas|verge|verges|ярд|ярда|ярды|ярдов",
        LengthUnit::Yard,
    ),
    (
        "m|meter|meters|metern|metre|metres|metro|metros|м|метр|метра|метры|метров",
        LengthUnit::Metre,
    ),
    (
        "ft|foot|feet|fuss|fuß|pied|pieds|pie|pies|pe|pes|фт|фут|фута|футы|футов",
        LengthUnit::Foot,
    ),
    (
        "mi|mile|miles|meile|meilen|mille|milles|milla|millas|milha|milhas|миля|мили|миль",
        LengthUnit::Mile,
    ),
    (
        "km|kilometer|kilometers|kilometre|kilometres|kilometro|kilometros|quilometro|quilometros|км|километр|километры",
        LengthUnit::Kilometre,
    ),
    (
        "cm|centimeter|centimeters|centimetre|centimetres|centimetro|centimetros|zentimeter|см",
        LengthUnit::Centimetre,
    ),
];

impl LengthUnit {
    /// Yards in one unit, by the game's rounding: a metre is a yard.
    #[must_use]
    pub const fn yards(self) -> f64 {
        match self {
            Self::Yard | Self::Metre => 1.0,
            Self::Foot => 1.0 / 3.0,
            Self::Mile => 1760.0,
            Self::Kilometre => 1000.0,
            Self::Centimetre => 0.01,
            Self::HeroInch => 2.0,
        }
    }

    pub(super) const fn is_metric(self) -> bool {
        matches!(self, Self::Metre | Self::Kilometre | Self::Centimetre)
    }
}

impl FromText for LengthUnit {
    fn from_text(text: &str) -> Result<Self, Cause> {
        let words = Words::of(text);
        match fold(text).as_str() {
            "" => Err(Cause::Empty),
            "'" | "’" | "′" => Ok(Self::Foot),
            "\"" | "”" | "″" => Ok(Self::HeroInch),
            _ if words.is("in|inch|inches|hex|hexes|sq|square|squares|cell|cells|space|spaces|гекс|гексы") => {
                Err(Cause::AmbiguousUnit)
            }
            _ if words.is("au|pc|ly|parsec|parsecs|light years|day|days|hour|hours|week|weeks") => {
                Err(Cause::NotTactical)
            }
            folded => look_up(folded.trim_end_matches('.'), LENGTH_UNITS).ok_or(Cause::Unreadable),
        }
    }
}
