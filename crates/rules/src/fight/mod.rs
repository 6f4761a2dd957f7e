//! The book's fight around an exchange: blows in melee, lost HP, criticals, the start of a turn, and the aftermath.

mod cover;
mod critical;
mod fatigue;
mod hindrance;
mod loss;
mod melee;
mod owed;
mod rest;
mod treatment;

pub(crate) use cover::darkness_for;
pub use cover::{Cover, TOTAL_DARKNESS};
pub use critical::{CriticalQuery, CriticalResult, CriticalTable, Mishap, RolledFor, critical};
pub use fatigue::{Tiring, tire};
pub use hindrance::{HindranceQuery, Hindrances, hindrances};
pub use loss::{Loss, LossEffects, LossGrade, LossQuery, MookLimit, loss_effects};
pub use melee::{MeleeOptions, MeleeRow, MeleeSituation, melee_options};
pub use owed::{Owed, Plight, owed};
pub(crate) use owed::{consciousness_roll, reels};
pub(crate) use rest::HOURS_IN_A_DAY;
pub(crate) use rest::{MORTAL_MINUTES, SINKING_MINUTES, regenerated};
pub use rest::{Rest, Rested, rest};
pub use treatment::{Treated, Treatment, treat};
