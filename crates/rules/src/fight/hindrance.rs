//! What shock, pain and posture take off a roll, for a game system that does not know (B419, B428, B551).

use crate::{LineKey, Result, Working, WorkingLine, nouns::Status};

input! {
    /// A roll against DX, IQ or a skill.
    pub struct HindranceQuery {
        /// The statuses of whoever rolls.
        pub statuses: Vec<Status>,
        /// Whether it is an attack in melee, which is harder from the ground.
        #[serde(default)]
        pub is_melee: bool,
    }
}

output! {
    /// The penalties to a roll.
    pub struct Hindrances {
        /// One for each cause.
        pub modifiers: Vec<WorkingLine>,
    }
}

/// Each cause, with the penalty of each of its statuses. Of several, only the worst counts.
const CAUSES: [(LineKey, &[(Status, i32)]); 3] = [
    (
        LineKey::Shock,
        &[
            (Status::Shock4, -4),
            (Status::Shock3, -3),
            (Status::Shock2, -2),
            (Status::Shock1, -1),
        ],
    ),
    (
        LineKey::Pain,
        &[
            (Status::Pain6, -6),
            (Status::Pain4, -4),
            (Status::Pain3, -3),
            (Status::Pain2, -2),
            (Status::Pain1, -1),
        ],
    ),
    (LineKey::Posture, &[(Status::Prone, -4), (Status::Kneeling, -2)]),
];

/// Lists the penalties that a fighter's statuses put on a roll.
pub fn hindrances(query: &HindranceQuery) -> Result<Hindrances> {
    let mut working = Working::default();
    for (key, penalties) in CAUSES {
        let worst = penalties.iter().find(|(status, _)| query.statuses.contains(status));
        if let Some(&(_, penalty)) = worst.filter(|_| key != LineKey::Posture || query.is_melee) {
            working.modify(key, penalty);
        }
    }
    Ok(Hindrances {
        modifiers: working.into_steps(),
    })
}
