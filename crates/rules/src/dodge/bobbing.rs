//! Bobbing & Weaving, the technique from the article's comments, in its three forms.

use crate::{
    LineKey, Working, rounding,
    text::{
        Words,
        names::{BOXING, BRAWLING, KARATE},
    },
    traits::Listed,
};

const NAMES: &str = "bobbing|bob and weave|bob weave";
const PREREQUISITES: [&str; 3] = [BOXING, BRAWLING, KARATE];

choice! {
    /// The form of Bobbing & Weaving in use.
    #[derive(Default)]
    pub enum Bobbing {
        /// Bobbing & Weaving is not in use.
        #[default]
        Off,
        /// An Average technique, up to +1 Dodge: Stupid Jedi's proposal.
        Average,
        /// A Hard technique, up to +1 Dodge: T Bone's reply.
        Hard,
        /// Up to +4 DX for figuring Dodge: T Bone's alternative.
        Dx,
    }
}

impl Bobbing {
    /// Whether a sheet has a skill that the technique needs.
    pub(super) fn is_trained(skills: &[Listed]) -> bool {
        skills.iter().any(|row| Words::of(&row.name).has_any(&PREREQUISITES))
    }

    /// The technique's levels on a sheet.
    pub(super) fn levels_on(self, skills: &[Listed]) -> i32 {
        let Some(row) = skills.iter().find(|row| row.is_named(NAMES)) else {
            return 0;
        };
        // A Hard technique's first level costs two points.
        let bought = row
            .points
            .map(|points| points.saturating_sub((self != Self::Average).into()));
        let listed = row.relative_level.or(row.level.filter(|level| *level <= 4));
        let levels = if self == Self::Dx {
            listed.or(bought)
        } else {
            bought.or(listed)
        };
        levels.unwrap_or(0).clamp(0, 4)
    }

    /// Adds what `levels` give to a Dodge of the head, an arm or a hand.
    pub(super) fn apply(self, levels: i32, basic_speed: f64, working: &mut Working) {
        let bonus = match self {
            Self::Off => return,
            Self::Average | Self::Hard => levels.min(1),
            // Four points of DX are one of Basic Speed, whose fraction Dodge drops.
            Self::Dx => rounding::down(basic_speed + f64::from(levels.min(4)) / 4.0) - rounding::down(basic_speed),
        };
        if bonus > 0 {
            working.modify(LineKey::Bobbing, bonus);
        } else if levels > 0 {
            working.skip(LineKey::BobbingTooLow).number("levels", levels);
        }
    }
}
