//! How type, location and Injury Tolerance change a wound.

use super::{Target, Tolerance};
use crate::{
    rounding,
    text::{DamageType, Part},
    traits::{first_number, has_trait},
};

const TOLERANCES: [(&str, Tolerance); 3] = [
    ("diffuse|diffus|difuso|difusa|рассеянныи", Tolerance::Diffuse),
    (
        "homogenous|homogeneous|homogen|homogene|homogeneo|однородныи",
        Tolerance::Homogenous,
    ),
    (
        "unliving|nao vivo|no vivo|non vivant|unbelebt|неживои",
        Tolerance::Unliving,
    ),
];
const LACKS: [(&str, Part); 4] = [
    (
        "no vitals|sem orgaos vitais|sin organos vitales|sans organes vitaux|без органов",
        Part::Vitals,
    ),
    ("no neck|sem pescoco|sin cuello|sans cou|без шеи", Part::Neck),
    (
        "no brain|no head|sem cerebro|sin cerebro|sans cerveau|без мозга",
        Part::Skull,
    ),
    ("no eyes|sem olhos|sin ojos|sans yeux|без глаз", Part::Eye),
];

impl Target {
    pub(super) fn injury_tolerance(&self) -> Option<Tolerance> {
        self.tolerance.or_else(|| {
            TOLERANCES
                .iter()
                .find(|(names, _)| has_trait(&self.traits, names))
                .map(|&(_, kind)| kind)
        })
    }

    pub(super) fn lacks(&self, part: Part) -> bool {
        LACKS
            .iter()
            .any(|&(names, own)| own == part && has_trait(&self.traits, names))
    }

    /// The divisor of Damage Reduction. A sheet gives it as a number in the name or the notes.
    pub(super) fn reduction(&self) -> f64 {
        let row = self
            .traits
            .iter()
            .find(|row| row.mentions("damage reduction|reducao de dano|reduccion de dano"));
        let listed = row.map(|row| first_number(&row.name).or(first_number(&row.notes)).unwrap_or(2).max(2));
        self.damage_reduction.unwrap_or(listed.map_or(1.0, f64::from))
    }
}

impl DamageType {
    pub(crate) const fn pierces(self) -> bool {
        matches!(
            self,
            Self::SmallPiercing | Self::Piercing | Self::LargePiercing | Self::HugePiercing | Self::Impaling
        )
    }

    /// Whether it is cutting, crushing, impaling or piercing.
    pub(super) const fn is_physical(self) -> bool {
        self.pierces() || matches!(self, Self::Cutting | Self::Crushing)
    }

    /// The damage type's column in a row for pi−, pi, pi+, and pi++ or impaling.
    fn pick(self, row: [f64; 4]) -> Option<f64> {
        match self {
            Self::SmallPiercing => Some(row[0]),
            Self::Piercing => Some(row[1]),
            Self::LargePiercing => Some(row[2]),
            Self::HugePiercing | Self::Impaling => Some(row[3]),
            _ => None,
        }
    }
}

/// The Basic Set's wounding multiplier (B379-380, B398-399).
pub(super) fn multiplier(kind: DamageType, tight_beam: bool, part: Part, tolerance: Option<Tolerance>) -> f64 {
    let feels_location = matches!(tolerance, None | Some(Tolerance::Unliving));
    let row = match (tolerance, part) {
        (_, Part::Skull | Part::Eye) if feels_location => return 4.0,
        (_, Part::Vitals) if feels_location => return if tight_beam { 2.0 } else { 3.0 },
        (Some(Tolerance::Unliving), _) => [0.2, 1.0 / 3.0, 0.5, 1.0],
        (Some(Tolerance::Homogenous), _) => [0.1, 0.2, 1.0 / 3.0, 0.5],
        (None, _) if part.is_appendage() => [0.5, 1.0, 1.0, 1.0],
        _ => [0.5, 1.0, 1.5, 2.0],
    };
    kind.pick(row)
        .unwrap_or(match (kind, tolerance.map_or(part, |_| Part::Torso)) {
            (DamageType::Cutting, Part::Neck) => 2.0,
            (DamageType::Cutting, _)
            | (DamageType::Crushing | DamageType::Corrosion, Part::Neck)
            | (DamageType::Corrosion, Part::Face) => 1.5,
            _ => 1.0,
        })
}

/// A multiplier as steps of Severity. This gives every entry of Conditional Injury's own table.
pub(super) fn as_steps(multiplier: f64) -> i32 {
    rounding::nearest(6.0 * multiplier.log10())
}
