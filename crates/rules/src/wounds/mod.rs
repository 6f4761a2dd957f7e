//! Wounds over time, under Conditional Injury.
//!
//! Nothing here is stored but the records of what happened. A body's condition is replayed from
//! them, so taking one record out, at any time, gives what would have been without it.

mod check;
mod constitution;
mod convert;
mod hurt;
mod record;
mod replay;
mod site;
mod summary;
mod unanswered;

pub use check::{Check, CheckResult, CheckRoll, Due, resolve_check};
pub(crate) use constitution::Constitution;
pub(crate) use convert::FATAL_MULTIPLE;
pub use convert::{Conversion, HpAfterWounds, HpQuery, WoundsAsHp, points_from_wounds, wound_from_points};
pub use hurt::{Hurt, HurtLevels, HurtQuery, how_hurt};
pub use record::{Answer, Care, CareKind, Patient, Wound, WoundRecord, WoundRules, check_record};
pub use replay::{Condition, History, condition, summarise_wounds};
pub use site::SiteState;
pub use summary::{Bleeder, SettledSite, WoundSummary};
