//! Text as character sheets spell it, in English, German, French, Spanish, Portuguese and Russian.
//!
//! A parser never guesses. Text that could mean two things is refused with its own
//! [`Cause`](crate::Cause), so that the user can be asked once.

mod damage;
mod damage_type;
mod dr;
mod energy;
mod fold;
mod grid_unit;
mod location;
pub(crate) mod names;
mod number;
mod place;
mod range;
mod reading;
mod skill;
mod weight;
mod written;

pub use damage::Damage;
pub use damage_type::DamageType;
pub use dr::Dr;
pub(crate) use energy::PerEnergy;
pub(crate) use fold::fold;
pub(crate) use fold::{Words, name_key};
pub(crate) use grid_unit::LENGTH_UNITS;
pub use grid_unit::LengthUnit;
pub use location::{Location, Part, Side};
pub(crate) use number::first_number;
pub(crate) use number::{Setting, known_word, numeral};
pub(crate) use place::Place;
pub use place::{FoundPlace, PlaceQuery, find_place};
pub use range::{Range, RangeBasis};
pub use reading::{Reading, TextKind, TextQuery, read_text};
pub use skill::{Skill, SkillName, Specialty};
pub use weight::{Weight, WeightUnit};
pub use written::{FromText, Written, read};
