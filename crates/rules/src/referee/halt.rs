//! The ways in which a call can stop short of its answer.

use super::{prelude::*, take::Need};
use crate::Error;

/// Why the referee has no answer yet.
#[derive(Debug, Clone)]
pub(super) enum Halt {
    /// A step cannot go on until JavaScript has got something for it.
    Need(Box<Need>),
    /// Something that the user can mend.
    Problem(Text),
    /// A figure that the rules refuse.
    Refusal(Error),
}

pub(super) type Ruling<T> = Result<T, Halt>;

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Refusal(error)
    }
}

impl From<Need> for Halt {
    fn from(need: Need) -> Self {
        Self::Need(Box::new(need))
    }
}

impl Halt {
    /// The cause, for a card or a window that shows it in place of a figure.
    pub(super) fn explained(self) -> Text {
        match self {
            Self::Problem(text) => text,
            Self::Refusal(error) => Text::fault(error),
            Self::Need(_) => say!("dodge.unknown"),
        }
    }
}
