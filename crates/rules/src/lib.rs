//! Every rule, parser and piece of band geometry in Heave-Ho.
//!
//! The crate is pure: it has no I/O, clock or randomness, and dice faces are inputs. Each public
//! function answers one question from plain data, and returns its working as [`Step`]s. Bad input
//! gives an [`Error`] that names the field; nothing here panics on input.
//!
//! Lists are put in order by insertion or through a `BinaryHeap`, because `sort` would add its own code to the wasm.
//!
//! Page references such as B355 are to the GURPS Basic Set, fourth edition. "Recalled" marks a rule that
//! was written from memory of the book, and not checked against a source.

#[macro_use]
mod shapes;

pub mod arete;
pub mod attrition;
pub mod dice;
pub mod dodge;
mod error;
pub mod exchange;
pub mod fight;
pub mod figures;
pub mod forms;
pub mod hero;
pub mod hit;
pub mod injury;
pub mod limits;
pub mod map;
mod reach;
mod rounding;
pub mod statuses;
mod step_key;
pub mod strength;
pub mod success;
mod term;
pub mod text;
pub mod throwing;
pub mod traits;
mod working;
pub mod wounds;

pub use error::{Cause, Error, Fault, Result};
pub use step_key::StepKey;
pub use term::Term;
pub use working::{Modifier, Step, Value, Working};
