//! Conditional Injury's scale: six steps for each factor of ten.

use crate::text::Part;

/// The Severity of no wound.
pub const NO_WOUND: i32 = -7;
/// The Severity of total destruction.
pub const WORST: i32 = 6;
/// The worst gross effect on a limb, an extremity or an eye, which destroys it.
const PART_DESTROYED: i32 = 3;

/// The most points on each of steps 4 to 9. Each later step has ten times the points of the one six before it.
const ENDS: [i32; 6] = [12, 18, 24, 36, 60, 84];

choice! {
    /// A wound's gross effect.
    #[derive(PartialOrd, Ord)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Effect {
        None,
        Scratch,
        Minor,
        Major,
        Reeling,
        Crippled,
        Mortal,
        Fatal,
        Destroyed,
    }
}

impl Effect {
    /// The effect of a Severity.
    #[must_use]
    pub const fn of(severity: i32) -> Self {
        match severity {
            ..=-7 => Self::None,
            -6 => Self::Scratch,
            -5..=-3 => Self::Minor,
            -2 => Self::Major,
            -1 => Self::Reeling,
            0 | 1 => Self::Crippled,
            2 | 3 => Self::Mortal,
            4 | 5 => Self::Fatal,
            6.. => Self::Destroyed,
        }
    }
}

/// The most points that are on `step`. One point is step −2, and nothing is on step −1.
pub(super) fn most_points(step: i32) -> i32 {
    match step {
        ..=-3 => 0,
        -2 | -1 => 1,
        0 => 2,
        1 => 3,
        2 => 6,
        3 => 8,
        _ => (0..(step - 4) / 6).fold(ENDS[(step - 4).unsigned_abs() as usize % 6], |points, _| {
            points.saturating_mul(10)
        }),
    }
}

/// The fewest points that reach `step`.
pub(crate) fn least_points(step: i32) -> i32 {
    most_points(step - 1).saturating_add(1)
}

/// The Robustness Threshold of so many HP, or the Wound Potential of so much damage.
///
/// ```
/// use heave_ho_rules::injury::step_of;
/// assert_eq!([1, 6, 7, 10, 100].map(step_of), [-2, 2, 3, 4, 10]);
/// ```
#[must_use]
pub fn step_of(points: i32) -> i32 {
    (-2..60).find(|&step| points <= most_points(step)).unwrap_or(60)
}

impl Part {
    /// The steps of Severity by which a part is crippled sooner than the body: 2 for a limb, 3 for an extremity.
    pub(crate) const fn frailty(self) -> i32 {
        match self {
            Self::Arm | Self::Leg | Self::Wing | Self::Tentacle => 2,
            Self::Hand | Self::Foot | Self::Tail | Self::Fin | Self::Antenna => 3,
            Self::Eye => 6,
            _ => 0,
        }
    }

    /// Whether it is a limb or an extremity, whose wounds are tracked apart and cannot kill.
    pub(crate) const fn is_appendage(self) -> bool {
        matches!(self.frailty(), 2 | 3)
    }
}

/// The Severity of a wound's gross effect. A wound to the eye is a wound to the skull as well.
pub(crate) fn gross_severity(severity: i32, part: Part) -> i32 {
    let to_part = (severity + part.frailty()).min(PART_DESTROYED);
    let gross = if part.is_appendage() {
        to_part
    } else {
        to_part.max(severity)
    };
    gross.clamp(NO_WOUND, WORST)
}
