//! A token that is neither the thrower nor the target.

use super::Footprint;
use crate::nouns::Posture;

input! {
    /// A token that may be in the way of a throw, or show where the floor is.
    pub struct OtherToken {
        /// Where it is.
        pub footprint: Footprint,
        /// Only someone who stands is in the way.
        #[serde(default)]
        pub posture: Posture,
        /// Someone in the air shows no floor.
        #[serde(default)]
        pub airborne: bool,
    }
}
