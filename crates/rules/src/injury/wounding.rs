//! How type, location and Injury Tolerance change a wound.

use super::{Target, Tolerance};
use crate::{
    LineKey, Result, Working, limits, rounding,
    text::{DamageType, Part},
    traits::{Trait, Traits},
};

const TOLERANCES: [(Trait, Tolerance); 3] = [
    (Trait::Diffuse, Tolerance::Diffuse),
    (Trait::Homogenous, Tolerance::Homogenous),
    (Trait::Unliving, Tolerance::Unliving),
];

/// What a body's traits do to the injury from one type of damage.
#[derive(Clone, Copy)]
pub(super) struct TraitFactors {
    /// The factor of Vulnerability.
    pub(super) vulnerability: f64,
    /// The divisor of Damage Reduction.
    pub(super) reduction: f64,
}

impl Target {
    pub(super) fn injury_tolerance(&self, traits: &Traits) -> Option<Tolerance> {
        let listed = TOLERANCES.iter().find(|(kind, _)| traits.has(*kind));
        self.tolerance.or(listed.map(|&(_, tolerance)| tolerance))
    }

    /// The factor of Vulnerability and the divisor of Damage Reduction, against one type of damage.
    pub(super) fn injury_factors(
        &self,
        traits: &Traits,
        damage: DamageType,
        working: &mut Working,
    ) -> Result<TraitFactors> {
        let mut factor = |given: Option<f64>, kind: Trait| {
            let listed = traits.factor_against(kind, damage);
            if given.is_none() && listed.is_none() {
                for source in traits.of_kind(kind).filter_map(|found| found.scope.source.as_ref()) {
                    working.skip(LineKey::OnlyFromSource).term(kind).text("source", source);
                }
            }
            given.unwrap_or(listed.map_or(1.0, f64::from))
        };
        let vulnerability = factor(self.vulnerability, Trait::Vulnerability);
        let reduction = factor(self.damage_reduction, Trait::DamageReduction);
        Ok(TraitFactors {
            vulnerability: limits::within("target.vulnerability", vulnerability, 1.0, 1_000.0)?,
            reduction: limits::within("target.damageReduction", reduction, 1.0, limits::POINTS)?,
        })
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

    /// Whether it works inside the body, so that it must first get in.
    pub(crate) const fn is_internal(self) -> bool {
        matches!(self, Self::Toxic | Self::Fatigue)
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

/// The wounding multiplier behind Conditional Injury's table.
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

/// The Basic Set's own multiplier (B379-380, B398-399), which differs from that table in two places.
pub(super) fn for_hp(kind: DamageType, tight_beam: bool, part: Part, tolerance: Option<Tolerance>) -> f64 {
    match (kind, tolerance) {
        // Poison does no more in the brain, and an Unliving neck is as frail as any.
        (DamageType::Toxic, _) => 1.0,
        (_, Some(Tolerance::Unliving)) if !kind.pierces() => multiplier(kind, tight_beam, part, None),
        _ => multiplier(kind, tight_beam, part, tolerance),
    }
}

/// The type and part whose multiplier is the third edition's. It has one size of bullet, and only points pierce the vitals.
pub(super) fn in_third_edition(kind: DamageType, tight_beam: bool, part: Part) -> (DamageType, Part) {
    match kind {
        DamageType::Impaling => (kind, part),
        _ if kind.pierces() => (DamageType::Piercing, part),
        _ if part == Part::Vitals && !tight_beam => (kind, Part::Torso),
        _ => (kind, part),
    }
}

/// A multiplier as steps of Severity. This gives every entry of Conditional Injury's own table.
pub(super) fn as_steps(multiplier: f64) -> i32 {
    rounding::nearest(6.0 * multiplier.log10())
}

/// The wounding of a type of damage on a human's torso.
pub(crate) fn torso_multiplier(kind: DamageType) -> f64 {
    for_hp(kind, false, Part::Torso, None)
}
