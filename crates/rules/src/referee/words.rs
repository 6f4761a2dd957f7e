//! Words for users, as keys and numbers. JavaScript puts them into the viewer's language as it reads an answer.

use std::collections::BTreeMap;

use serde::Serialize;

use super::prelude::*;
use crate::{Error, Fault};

stored! {
    /// A scene's unit of distance. A blank label is yards.
    pub(super) struct Units {
        pub(super) label: String,
        pub(super) yards_per_unit: f64,
    }

    /// Words as a card stores them, so that each viewer reads them in their own language.
    #[serde(untagged)]
    pub(super) enum Phrase {
        /// A name from a sheet.
        Own(String),
        Distance { yards: f64, units: Units },
        Keyed {
            key: String,
            #[serde(default)]
            #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Phrase>"))]
            values: BTreeMap<String, Phrase>,
        },
    }
}

impl Default for Units {
    fn default() -> Self {
        Self {
            label: String::new(),
            yards_per_unit: 1.0,
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Own(String::new())
    }
}

impl Phrase {
    pub(super) fn key(key: impl Into<String>) -> Self {
        Self::Keyed {
            key: key.into(),
            values: BTreeMap::new(),
        }
    }

    pub(super) fn with(mut self, name: &str, value: impl Into<Self>) -> Self {
        if let Self::Keyed { values, .. } = &mut self {
            values.insert(name.to_owned(), value.into());
        }
        self
    }

    pub(super) fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Keyed { key, .. } if key == wanted)
    }
}

impl From<&str> for Phrase {
    fn from(own: &str) -> Self {
        Self::Own(own.to_owned())
    }
}

/// The key of a choice within a group of the language file, such as `maneuver.attack`.
pub(super) fn key_of(group: &str, choice: impl Serialize) -> String {
    format!("{group}.{}", Spelling(choice))
}

shown! {
    /// Words to show. They are a string by the time that JavaScript has read them.
    #[serde(untagged)]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub(super) enum Text {
        /// A user's own text, or dice.
        Own(String),
        Said(Box<Saying>),
    }

    /// What has to be put into the viewer's language.
    #[serde(tag = "say")]
    pub(super) enum Saying {
        Key {
            key: String,
            #[serde(skip_serializing_if = "BTreeMap::is_empty")]
            #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, string>"))]
            values: BTreeMap<String, Text>,
            /// The count that chooses a plural form, and how many decimals of it are shown.
            #[serde(skip_serializing_if = "Option::is_none")]
            count: Option<(f64, u8)>,
        },
        Number { value: f64, decimals: u8 },
        Signed { value: f64 },
        Percent { chance: f64 },
        Distance { yards: f64, units: Units },
        /// A distance without its unit.
        Length { yards: f64, units: Units },
        Location { name: String },
        Line { line: WorkingLine, units: Units },
        /// A list within a sentence.
        List { items: Vec<Text> },
        Joined { items: Vec<Text>, by: &'static str },
        /// A status, by the game system's id for it.
        Status { id: String },
        Fault { fault: Fault },
    }

    /// One line of a figure's working.
    pub(super) struct ShownLine {
        text: Text,
        amount: Option<Text>,
        applied: bool,
    }
}

impl From<Saying> for Text {
    fn from(saying: Saying) -> Self {
        Self::Said(Box::new(saying))
    }
}

impl From<&str> for Text {
    fn from(own: &str) -> Self {
        Self::Own(own.to_owned())
    }
}

impl From<&String> for Text {
    fn from(own: &String) -> Self {
        Self::Own(own.clone())
    }
}

impl From<String> for Text {
    fn from(own: String) -> Self {
        Self::Own(own)
    }
}

impl From<i32> for Text {
    fn from(value: i32) -> Self {
        Self::number(value.into(), 0)
    }
}

impl From<f64> for Text {
    fn from(value: f64) -> Self {
        Self::number(value, 1)
    }
}

impl From<&Phrase> for Text {
    fn from(phrase: &Phrase) -> Self {
        match phrase {
            Phrase::Own(own) => own.into(),
            Phrase::Distance { yards, units } => Self::distance(*yards, units),
            Phrase::Keyed { key, values } => values
                .iter()
                .fold(Self::key(key), |text, (name, value)| text.with(name, value)),
        }
    }
}

impl Text {
    pub(super) fn key(key: impl Into<String>) -> Self {
        Saying::Key {
            key: key.into(),
            values: BTreeMap::new(),
            count: None,
        }
        .into()
    }

    /// The name of a choice, from its group in the language file.
    pub(super) fn of(group: &str, choice: impl Serialize) -> Self {
        Self::key(key_of(group, choice))
    }

    pub(super) fn with(mut self, name: &str, value: impl Into<Self>) -> Self {
        if let Self::Said(saying) = &mut self
            && let Saying::Key { values, .. } = &mut **saying
        {
            values.insert(name.to_owned(), value.into());
        }
        self
    }

    /// Gives a value to a placeholder that has none yet.
    pub(super) fn or_with(self, name: &str, value: Self) -> Self {
        let has_one = matches!(&self, Self::Said(saying) if matches!(&**saying, Saying::Key { values, .. } if values.contains_key(name)));
        if has_one { self } else { self.with(name, value) }
    }

    pub(super) fn counting(mut self, amount: impl Into<f64>, decimals: u8) -> Self {
        if let Self::Said(saying) = &mut self
            && let Saying::Key { count, .. } = &mut **saying
        {
            *count = Some((amount.into(), decimals));
        }
        self
    }

    pub(super) fn number(value: f64, decimals: u8) -> Self {
        Saying::Number { value, decimals }.into()
    }

    pub(super) fn signed(value: impl Into<f64>) -> Self {
        Saying::Signed { value: value.into() }.into()
    }

    pub(super) fn percent(chance: f64) -> Self {
        Saying::Percent { chance }.into()
    }

    pub(super) fn distance(yards: f64, units: &Units) -> Self {
        Saying::Distance {
            yards,
            units: units.clone(),
        }
        .into()
    }

    pub(super) fn length(yards: f64, units: &Units) -> Self {
        Saying::Length {
            yards,
            units: units.clone(),
        }
        .into()
    }

    pub(super) fn location(name: &str) -> Self {
        Saying::Location { name: name.to_owned() }.into()
    }

    pub(super) fn line(line: &WorkingLine, units: &Units) -> Self {
        Saying::Line {
            line: line.clone(),
            units: units.clone(),
        }
        .into()
    }

    pub(super) fn lines<'a>(lines: impl IntoIterator<Item = &'a WorkingLine>, units: &Units) -> Vec<Self> {
        lines.into_iter().map(|line| Self::line(line, units)).collect()
    }

    /// Lines whose distances, if they have any, are in yards.
    pub(super) fn plain_lines<'a>(lines: impl IntoIterator<Item = &'a WorkingLine>) -> Vec<Self> {
        Self::lines(lines, &Units::default())
    }

    pub(super) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Saying::List {
            items: items.into_iter().collect(),
        }
        .into()
    }

    pub(super) fn joined(items: impl IntoIterator<Item = Self>, by: &'static str) -> Self {
        Saying::Joined {
            items: items.into_iter().collect(),
            by,
        }
        .into()
    }

    /// The points of several hits, or the faces of several dice.
    pub(super) fn numbers(numbers: &[i32]) -> Self {
        numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(", ").into()
    }

    pub(super) fn status(id: &str) -> Self {
        Saying::Status { id: id.to_owned() }.into()
    }

    pub(super) fn fault(error: Error) -> Self {
        Saying::Fault {
            fault: error.into_fault(),
        }
        .into()
    }

    /// The line that names some traits as the GM's to judge, if there are any.
    pub(super) fn left_to_gm(traits: &[String]) -> Option<Self> {
        (!traits.is_empty()).then(|| say!("traits.leftToGm", names = Self::list(traits.iter().map(Self::from))))
    }

    /// The lines of a working, each after its amount.
    pub(super) fn working_lines<'a>(lines: impl IntoIterator<Item = &'a WorkingLine>) -> Vec<Self> {
        let with_amount = |ShownLine { text, amount, .. }| Self::joined(amount.into_iter().chain([text]), " ");
        ShownLine::plain(lines).into_iter().map(with_amount).collect()
    }

    /// A working, for a tooltip.
    pub(super) fn working<'a>(lines: impl IntoIterator<Item = &'a WorkingLine>) -> Self {
        Self::joined(Self::working_lines(lines), "\n")
    }
}

impl ShownLine {
    pub(super) fn all<'a>(lines: impl IntoIterator<Item = &'a WorkingLine>, units: &Units) -> Vec<Self> {
        let shown = |line| Self {
            text: Text::line(line, units),
            amount: line.amount.map(Text::signed),
            applied: line.applied,
        };
        lines.into_iter().map(shown).collect()
    }

    pub(super) fn plain<'a>(lines: impl IntoIterator<Item = &'a WorkingLine>) -> Vec<Self> {
        Self::all(lines, &Units::default())
    }
}

/// A count of things, as a string's plural form takes it.
pub(super) fn how_many<Item>(items: &[Item]) -> f64 {
    u32::try_from(items.len()).unwrap_or(u32::MAX).into()
}
