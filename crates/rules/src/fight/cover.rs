//! What hides a target: its cover, and the dark (B394, B407).

use crate::{
    text::Part,
    traits::{Trait, Traits},
};

/// In total darkness there is no light for Night Vision to use.
pub const TOTAL_DARKNESS: i32 = 10;

/// The penalty to hit a part that is half hidden.
const HALF_HIDDEN: i32 = -2;

choice! {
    /// What a target stands behind.
    pub enum Cover {
        /// Bushes or a fence, which half hide every part.
        Light,
        /// A table or a low wall.
        Waist,
        /// A corner or a tree, which hides one side.
        Corner,
        /// A trench or a battlement.
        Shoulders,
    }
}

impl Cover {
    /// The modifier to hit one part. There is none for a part that cannot be hit at all.
    #[must_use]
    pub fn modifier_for(self, part: Part) -> Option<i32> {
        let is_low = matches!(part, Part::Groin | Part::Abdomen | Part::Leg | Part::Foot | Part::Tail);
        let is_trunk = matches!(part, Part::Torso | Part::Vitals);
        match self {
            Self::Light => Some(HALF_HIDDEN),
            Self::Waist | Self::Shoulders if is_low => None,
            Self::Shoulders if is_trunk => None,
            Self::Waist if part == Part::Torso => Some(HALF_HIDDEN),
            Self::Corner if is_trunk || matches!(part, Part::Groin | Part::Abdomen) => Some(HALF_HIDDEN),
            _ => Some(0),
        }
    }
}

/// The penalty, from 0 to 10, that is left of some darkness for a fighter's eyes, and the trait that has lessened it.
pub(crate) fn darkness_for(eyes: &Traits, darkness: i32, is_target_warm: bool) -> (i32, Option<Trait>) {
    let darkness = darkness.saturating_abs().min(TOTAL_DARKNESS);
    let night_vision = if darkness < TOTAL_DARKNESS {
        eyes.levels(Trait::NightVision)
    } else {
        0
    };
    if darkness == 0 {
        (0, None)
    } else if eyes.has(Trait::DarkVision) {
        (0, Some(Trait::DarkVision))
    } else if eyes.has(Trait::Infravision) && is_target_warm {
        (0, Some(Trait::Infravision))
    } else {
        (
            (darkness - night_vision).max(0),
            (night_vision > 0).then_some(Trait::NightVision),
        )
    }
}
