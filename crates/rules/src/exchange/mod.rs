//! An exchange as a state machine: one attack, the replies to it, and what may happen next.
//!
//! Replies are made on different machines, so two may answer one step. The earliest counts, and its
//! id breaks a tie. Every client therefore picks the same one, in whatever order they arrived.

mod replies;
mod standing;
mod thread;

pub use standing::{Exchange, Fate, OpenStep, Role, Standing, exchange};
pub use thread::{Opening, Participant, Reply, ReplyStep, Thread};
