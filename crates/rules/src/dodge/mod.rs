//! Active defenses (B374-377), with T Bone's Dodge bonus for mobile extremities.

mod armament;
mod bobbing;
mod body;
mod defender;
mod extremity;
mod guard;
mod options;
mod outcome;
mod spent;

pub use armament::Armament;
pub use bobbing::Bobbing;
pub use body::{
    FoundLocation, LocationQuery, LocationRoll, Mobility, RolledLocation, Ruling, TableRow, find_location,
    random_location,
};
pub use defender::{Defender, IncomingAttack, Picks};
pub use extremity::{Dodge, DodgeResult, DodgeRules, Jump, dodge};
pub(crate) use guard::is_master_of;
pub use guard::{Guard, GuardKind};
pub use options::{BestDefense, DefenseOptions, DefenseQuery, DefenseRow, SkillCheck, defense_options};
pub use outcome::{DefenseResult, DefenseRoll, resolve_defense};
pub use spent::{Spent, SpentDefense};
