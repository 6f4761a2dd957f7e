//! Damage types: `imp`, `pi++`, `corte`, `large piercing`.

use winnow::{
    Parser,
    ascii::space0,
    combinator::{alt, opt, terminated},
};

use super::{
    FromText,
    fold::fold,
    number::{Parsed, entirely, known_word},
};
use crate::Cause;

shared! {
    /// A damage type, named by its English abbreviation.
    #[derive(Copy, Eq)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum DamageType {
        #[serde(rename = "burn")]
        Burning,
        #[serde(rename = "cor")]
        Corrosion,
        #[serde(rename = "cr")]
        Crushing,
        #[serde(rename = "cut")]
        Cutting,
        #[serde(rename = "fat")]
        Fatigue,
        #[serde(rename = "imp")]
        Impaling,
        #[serde(rename = "pi-")]
        SmallPiercing,
        #[serde(rename = "pi")]
        Piercing,
        #[serde(rename = "pi+")]
        LargePiercing,
        #[serde(rename = "pi++")]
        HugePiercing,
        #[serde(rename = "tox")]
        Toxic,
    }
}

/// `None` is the word that GGA's Portuguese and French use for different types.
const TYPES: &[(&str, Option<DamageType>)] = &[
    (
        "burn|burning|brul|brulure|quem|quemadura|qmd|queimadura|feuer|обж|обжигающее",
        Some(DamageType::Burning),
    ),
    (
        "cor|corr|corrosion|corrosive|corrosif|corrosivo|corrosao|korrosion|рзед|разъедающее",
        Some(DamageType::Corrosion),
    ),
    (
        "cr|crush|crushing|broy|broyage|cont|contusao|aplastante|quetsch|дроб|дробящее",
        Some(DamageType::Crushing),
    ),
    (
        "cut|cutting|ent|entaille|corte|cortante|schnitt|реж|режущее",
        Some(DamageType::Cutting),
    ),
    (
        "fat|fatigue|fatiga|fad|fadiga|erschopfung|изн|изнуряющее",
        Some(DamageType::Fatigue),
    ),
    (
        "imp|impale|impaling|emp|empalement|empalante|perfuracao|stich|прон|проникающее",
        Some(DamageType::Impaling),
    ),
    (
        "pi|piercing|pa|perforation|perforacion|perfurante|durchstoß|пб|пробивающее",
        Some(DamageType::Piercing),
    ),
    (
        "tox|toxic|toxique|toxico|toxina|toxisch|токс|токсическое",
        Some(DamageType::Toxic),
    ),
    ("perf", None),
];

const SIZES: &[(&str, DamageType)] = &[
    ("small|kleiner|petite|pequena|pouco|малое", DamageType::SmallPiercing),
    ("large|großer|grande|muito|большое", DamageType::LargePiercing),
    ("huge|riesiger|enorme|extremamente|гигантское", DamageType::HugePiercing),
];

/// A damage type, or `None` for a bare `perf`.
pub(super) fn damage_type(input: &mut &str) -> Parsed<Option<DamageType>> {
    let size_before = opt(known_word(SIZES)).parse_next(input)?;
    let (named, written) = known_word(TYPES).with_taken().parse_next(input)?;
    if !matches!(named, None | Some(DamageType::Piercing)) {
        return Ok(named);
    }
    // In `pi + Paralysis` the plus starts a note.
    let size_after = if written.ends_with(' ') {
        opt(known_word(SIZES)).parse_next(input)?
    } else {
        let marks = alt((
            "++".value(DamageType::HugePiercing),
            '+'.value(DamageType::LargePiercing),
            '-'.value(DamageType::SmallPiercing),
        ));
        opt(terminated(marks, space0)).parse_next(input)?
    };
    Ok(size_before.or(size_after).or(named))
}

impl DamageType {
    /// The English abbreviation, which is also GGA's name for the type.
    #[must_use]
    pub const fn abbreviation(self) -> &'static str {
        match self {
            Self::Burning => "burn",
            Self::Corrosion => "cor",
            Self::Crushing => "cr",
            Self::Cutting => "cut",
            Self::Fatigue => "fat",
            Self::Impaling => "imp",
            Self::SmallPiercing => "pi-",
            Self::Piercing => "pi",
            Self::LargePiercing => "pi+",
            Self::HugePiercing => "pi++",
            Self::Toxic => "tox",
        }
    }
}

impl FromText for DamageType {
    fn from_text(text: &str) -> Result<Self, Cause> {
        entirely(damage_type, &fold(text))
            .ok_or(Cause::Unreadable)?
            .ok_or(Cause::AmbiguousType)
    }
}
