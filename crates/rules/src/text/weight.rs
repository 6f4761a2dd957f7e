//! Weights: `2 lb`, `1 1/2 lbs`, `1,5 kg`, `1 lb 8 oz`.

use winnow::{
    Parser,
    combinator::{alt, opt, separated_pair},
};

use super::{
    FromText,
    fold::{Words, fold, refuse_placeholder},
    number::{Numeral, Parsed, Setting, entirely, known_word, numeral, sign, times, whole},
};
use crate::{Cause, limits};

choice! {
    /// A unit of weight.
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum WeightUnit {
        #[default]
        Lb,
        Oz,
        Kg,
        G,
        /// The short ton.
        Tn,
    }
}

const WEIGHT_UNITS: &[(&str, WeightUnit)] = &[
    (
        "lb|lbs|pound|pounds|pfund|pfd|livre|livres|libra|libras|фнт|фунт|фунта|фунты|фунтов",
        WeightUnit::Lb,
    ),
    (
        "oz|ounce|ounces|unze|unzen|once|onces|onza|onzas|onca|oncas|унц|унция|унции",
        WeightUnit::Oz,
    ),
    (
        "kg|kgs|kilo|kilos|kilogram|kilograms|kilogramm|kilogramme|kilogrammes|quilo|quilos|кг",
        WeightUnit::Kg,
    ),
    (
        "g|gr|gram|grams|gramm|gramme|grammes|grama|gramas|gramo|gramos|г|гр",
        WeightUnit::G,
    ),
    ("tn|ton|tons", WeightUnit::Tn),
];

impl WeightUnit {
    /// Pounds in one unit, by the game's rounding: a kilogram is two.
    const fn pounds(self) -> f64 {
        match self {
            Self::Lb => 1.0,
            Self::Oz => 1.0 / 16.0,
            Self::Kg => 2.0,
            Self::G => 0.002,
            Self::Tn => 2000.0,
        }
    }
}

output! {
    /// A weight.
    #[derive(Copy)]
    pub struct Weight {
        /// How many units.
        pub value: f64,
        /// The unit, unless it was a bare number.
        pub unit: Option<WeightUnit>,
    }
}

impl Weight {
    /// The weight in pounds, taking a bare number to be in `bare_unit`.
    #[must_use]
    pub fn pounds(self, bare_unit: WeightUnit) -> f64 {
        self.value * self.unit.unwrap_or(bare_unit).pounds()
    }

    fn checked(self) -> Result<Self, Cause> {
        if self.value <= 0.0 {
            Err(Cause::TooSmall)
        } else if self.pounds(WeightUnit::Lb) <= limits::POUNDS {
            Ok(self)
        } else {
            Err(Cause::TooLarge)
        }
    }
}

/// Only a proper fraction is one: weapon tables write `3/1` for a weapon and its ammunition.
fn fraction(input: &mut &str) -> Parsed<f64> {
    separated_pair(whole, sign("/"), whole)
        .verify_map(|(top, bottom)| (top < bottom).then(|| f64::from(top) / f64::from(bottom)))
        .parse_next(input)
}

fn amount(input: &mut &str) -> Parsed<(Numeral, Option<WeightUnit>)> {
    let mixed = (whole, fraction).map(|(whole, part)| Numeral::certain(f64::from(whole) + part));
    let unit = alt((known_word(WEIGHT_UNITS), sign("#").value(WeightUnit::Lb)));
    (alt((mixed, fraction.map(Numeral::certain), numeral)), opt(unit)).parse_next(input)
}

fn resolve((numeral, unit): (Numeral, Option<WeightUnit>)) -> Result<Weight, Cause> {
    let setting = match unit {
        // A bare weight may be in kilograms.
        Some(WeightUnit::Kg | WeightUnit::G) | None => Setting::Metric,
        Some(_) => Setting::English,
    };
    Ok(Weight {
        value: numeral.value(setting)?,
        unit,
    })
}

fn why_unreadable(folded: &str) -> Cause {
    let words = Words::of(folded);
    if folded.starts_with(['+', '-']) || folded.ends_with('%') || times(&mut &*folded).is_ok() {
        Cause::Modifier
    } else if folded.contains(['+', '*', '@', '$', '(']) {
        Cause::Formula
    } else if words.is("neg|negl|negligible|desp|desprezivel|despreciable|negligeable|незн") {
        Cause::Negligible
    } else if words.is("t|т|tonne|tonnes|tonelada|toneladas") {
        Cause::AmbiguousUnit
    } else if folded.contains('/') {
        Cause::SeveralValues
    } else {
        Cause::Unreadable
    }
}

impl FromText for Weight {
    fn from_text(text: &str) -> Result<Self, Cause> {
        let folded = fold(text);
        refuse_placeholder(&folded)?;
        let (first, second) = entirely((amount, opt(amount)), &folded).ok_or_else(|| why_unreadable(&folded))?;
        let mut weight = resolve(first)?;
        if let Some(rest) = second.map(resolve).transpose()? {
            let (Some(unit), Some(smaller)) = (weight.unit, rest.unit) else {
                return Err(Cause::SeveralValues);
            };
            if smaller.pounds() >= unit.pounds() {
                return Err(Cause::SeveralValues);
            }
            weight.value += rest.pounds(smaller) / unit.pounds();
        }
        weight.checked()
    }

    fn from_number(value: f64) -> Result<Self, Cause> {
        Self { value, unit: None }.checked()
    }
}
