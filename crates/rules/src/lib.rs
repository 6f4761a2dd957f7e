//! Every rule, parser and piece of band geometry in Heave-Ho.
//!
//! The crate is pure: it has no I/O, clock or randomness, and dice faces are inputs. Each public
//! function answers one question from plain data, and returns its working as [`WorkingLine`]s. Bad input
//! gives an [`Error`] that names the field; nothing here panics on input.
//!
//! The modules are listed from the bottom up, and each imports only from those before it. `tests/rules/layers.rs`
//! holds them to that.
//!
//! Page references such as B355 are to the GURPS Basic Set, fourth edition. "Recalled" marks a rule that
//! was written from memory of the book, and not checked against a source.

// Plumbing, which no rule is part of.
#[macro_use]
mod shapes;

mod choices;
mod error;

pub mod limits;
mod line_key;
mod rounding;
mod term;

mod working;

// The shared nouns, and what reads them from a sheet or a map.
pub mod nouns;

pub mod text;

pub mod dice;
pub mod figures;
pub mod map;
mod melee_reach;
pub mod success;
pub mod traits;

pub mod strength;

// The rules.
pub mod hands;

pub mod dodge;
pub mod hero;
pub mod hit;
pub mod injury;
pub mod statuses;
pub mod throwing;

pub mod arete;
pub mod wounds;

pub mod fight;

pub mod attrition;
pub mod forms;

// What joins the rules, and answers for a whole table.
pub mod referee;

pub use error::{Cause, Error, Fault, Result};
pub use line_key::LineKey;
pub use working::{Modifier, Value, Working, WorkingLine};
