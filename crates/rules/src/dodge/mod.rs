//! Active defenses (B374-377), with T Bone's Dodge bonus for mobile extremities.

mod bobbing;
mod body;
mod defender;
mod extremity;
mod options;
mod outcome;
mod spent;

pub use bobbing::Bobbing;
pub use body::{
    FoundLocation, LocationQuery, LocationRoll, Mobility, RolledLocation, Ruling, TableRow, find_location,
    random_location,
};
pub(crate) use defender::BARE_HANDS;
pub use defender::{Defender, Guard, GuardKind, IncomingAttack, Picks};
pub use extremity::{Dodge, DodgeResult, DodgeRules, Jump, dodge};
pub use options::{BestDefense, DefenseOptions, DefenseQuery, DefenseRow, SkillCheck, defense_options};
pub use outcome::{DefenseResult, DefenseRoll, resolve_defense};
pub use spent::{Spent, SpentDefense};
