//! The injury systems. To add one, write its file and name it here.

mod anthony;
mod conditional;
mod dataweaver;
mod logarithmic;
mod plus;
mod ryanw;
mod ryanw_tripled;

pub(super) use conditional::Conditional;
use logarithmic::{LogScale, exact_cut};

use super::case::{Case, Force};
use crate::{LineKey, Working, dice::Roll};

choice! {
    /// A way to turn a blow into a wound.
    pub enum System {
        /// Conditional Injury as published, with damage in points.
        Conditional,
        /// RyanW's system.
        Ryanw,
        /// The article's tripled version of RyanW's system.
        RyanwTripled,
        /// dataweaver's system, with its gaps filled by us.
        Dataweaver,
        /// Anthony's system, with its gaps filled by us.
        Anthony,
        /// +24 for each factor of ten. The article only names it, so its figures are ours.
        Plus24,
        /// +30 for each factor of ten. The article only names it, so its figures are ours.
        Plus30,
    }
}

/// Where to write the working, unless this is one of many outcomes being counted.
pub(super) type Trace<'a> = Option<&'a mut Working>;

/// What every system does.
pub(super) trait InjurySystem {
    /// What is behind the blow, as this system takes it.
    fn force(&self, case: &Case) -> Force {
        case.force
    }

    /// What it rolls for a blow that rests on ST.
    fn muscle_roll(&self) -> Roll {
        Roll::Sum(1)
    }

    /// The Severity when the dice show `rolled`, before any limit; `None` if nothing gets through.
    fn severity(&self, case: &Case, force: Force, rolled: i32, trace: &mut Trace) -> Option<i32>;
}

impl System {
    /// Every system.
    pub const ALL: [Self; 7] = [
        Self::Conditional,
        Self::Ryanw,
        Self::RyanwTripled,
        Self::Dataweaver,
        Self::Anthony,
        Self::Plus24,
        Self::Plus30,
    ];

    fn scale(self) -> Option<&'static dyn LogScale> {
        Some(match self {
            Self::Conditional => return None,
            Self::Ryanw => &ryanw::RyanW,
            Self::RyanwTripled => &ryanw_tripled::Tripled,
            Self::Dataweaver => &dataweaver::Dataweaver,
            Self::Anthony => &anthony::Anthony,
            Self::Plus24 => &plus::PLUS_24,
            Self::Plus30 => &plus::PLUS_30,
        })
    }

    pub(super) fn rules(self) -> &'static dyn InjurySystem {
        match self.scale() {
            Some(scale) => scale,
            None => &Conditional,
        }
    }
}

/// Writes the modifiers that all systems share, and the result.
fn trace_severity(case: &Case, wounding: i32, severity: i32, trace: &mut Trace) {
    let Some(working) = trace else { return };
    trace_modifiers(case, wounding, working);
    working.note(LineKey::Severity).number("severity", severity);
}

fn trace_modifiers(case: &Case, wounding: i32, working: &mut Working) {
    if wounding != 0 {
        working
            .modify(LineKey::Wounding, wounding)
            .text("type", case.kind.abbreviation())
            .term(case.part);
    }
    if case.trait_steps != 0 {
        working.modify(
            if case.trait_steps > 0 {
                LineKey::Vulnerability
            } else {
                LineKey::DamageReduction
            },
            case.trait_steps,
        );
    }
}

impl System {
    /// How many dice a logarithmic system rolls for a blow that rests on ST.
    pub(crate) fn muscle_dice(self) -> i32 {
        self.rules().muscle_roll().count()
    }

    /// How far its printed table of armor strays from the exact formula, in steps of Severity.
    pub(crate) fn table_error(self) -> Option<f64> {
        let scale = self
            .scale()
            .filter(|_| matches!(self, Self::Ryanw | Self::RyanwTripled | Self::Dataweaver))?;
        let gaps = (1..=40)
            .map(f64::from)
            .map(|margin| (scale.cut(margin) - exact_cut(scale.per_ten(), margin)).abs());
        Some(gaps.fold(0.0, f64::max) * 6.0 / scale.per_ten())
    }
}
