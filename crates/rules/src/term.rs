//! The choices that a line of working can mention, which the display translates.

use std::fmt;

use serde::Serialize;

/// A list of choices that the language file words, under one group.
pub(crate) trait Worded: Serialize + Copy {
    /// The group's name in the language file, which is also the name of the value in a line of working.
    const GROUP: &'static str;

    /// The choice's key in the language file, such as `part.eye`.
    fn key(self) -> String {
        format!("{}.{}", Self::GROUP, Spelling(self))
    }
}

/// Displays a choice as JavaScript spells it.
pub(crate) struct Spelling<Choice>(pub(crate) Choice);

impl<Choice: Serialize> fmt::Display for Spelling<Choice> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.serialize(f)
    }
}
