//! What shock, pain and posture take off a roll, for a game system that does not know (B419, B428, B551).

use crate::nouns::RollKind;
use crate::{LineKey, Result, Working, WorkingLine, nouns::Status};

input! {
    /// A roll that a fighter is about to make.
    pub struct HindranceQuery {
        /// The statuses of whoever rolls.
        pub statuses: Vec<Status>,
        /// What it is for. Only attacks and skills are hindered, and only a blow in melee by posture.
        pub kind: RollKind,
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
        let applies = match query.kind {
            RollKind::Melee => true,
            RollKind::Ranged | RollKind::Skill => key != LineKey::Posture,
            _ => false,
        };
        if let Some(&(_, penalty)) = worst.filter(|_| applies) {
            working.modify(key, penalty);
        }
    }
    Ok(Hindrances {
        modifiers: working.into_steps(),
    })
}
