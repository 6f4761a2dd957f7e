//! How a fight goes over many blows: the exact chance that a body is out after each, and who wins a duel.
//!
//! A body's state is its HP, or the Severity of the one site that is struck. Each hit moves it to
//! another state or puts it out, by the same code that calls for rolls at the table.

mod chain;
mod duel;
mod realism;
mod states;

pub use duel::{Duelist, HowMany, HowManyQuery, Outlook, how_many_hits};
pub use realism::{Realism, RealismQuery, SystemFigures, realism};
