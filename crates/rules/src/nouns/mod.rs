//! The words that every part of the rules shares.

mod human;
mod maneuver;
mod status;

pub use human::{AVERAGE_HUMAN, HUMAN_LOCATIONS, HumanFigures, HumanLocation};
pub use maneuver::{DefenseCost, Maneuver, Raised};
pub(crate) use maneuver::{Movement, Suits};
pub use status::Status;

choice! {
    /// How an attack arrives.
    pub enum Threat {
        /// The attack is made in melee.
        Melee,
        /// The attack is a thrown weapon.
        Thrown,
        /// The attack is a thrown weapon of a pound or less.
        SmallThrown,
        /// The attack is an arrow, a sling stone or a bullet.
        Shot,
    }

    /// A fighter's posture.
    #[derive(Default)]
    pub enum Posture {
        /// Standing or crouching.
        #[default]
        Standing,
        /// Kneeling or sitting.
        Low,
        /// Crawling or lying.
        Prone,
    }

    /// The two ways to deliver a blow.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Stroke {
        Thrust,
        Swing,
    }
}

worded!(Stroke: "stroke");

choice! {
    /// What a success roll is for.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum RollKind { Ranged, Melee, Dodge, Parry, Block, Will, Ht, Skill }
}
