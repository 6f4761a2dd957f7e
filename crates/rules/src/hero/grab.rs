//! How long a Grab lasts while its roll to hit is its only record.

use crate::Result;

choice! {
    /// Something that has happened since a Grab hit.
    pub enum GrabEvent {
        /// The holder has attacked the one who is held.
        AttackOnHeld,
        /// The holder has made an attack that leaves out the one who is held.
        AttackOnAnother,
        /// The Grab's own damage has been applied.
        Squeeze,
        /// The one who is held has taken some other damage.
        OtherDamage,
        /// Either of the two has been thrown or knocked back.
        Flight,
        /// Such a flight has been undone.
        UndoneFlight,
    }
}

input! {
    /// A Grab whose roll has hit.
    pub struct RolledGrab {
        /// What has happened since, in any order.
        pub later: Vec<GrabEvent>,
    }
}

output! {
    /// How a Grab stands.
    pub struct GrabState {
        /// Whether the roll still holds its victim.
        pub holds: bool,
    }
}

impl GrabEvent {
    const fn ends_grab(self) -> bool {
        match self {
            // After a squeeze, the game system's effects are the record.
            Self::AttackOnAnother | Self::Squeeze | Self::Flight => true,
            Self::AttackOnHeld | Self::OtherDamage | Self::UndoneFlight => false,
        }
    }
}

/// Judges whether a Grab still holds. Time alone never ends one.
pub fn hero_grab(grab: &RolledGrab) -> Result<GrabState> {
    Ok(GrabState {
        holds: !grab.later.iter().any(|event| event.ends_grab()),
    })
}
