//! The choices that a step can mention, which the display translates.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{
    map::Bearing,
    strength::{DamageTable, Stroke},
    text::Part,
    throwing::{Maneuver, ScatterDirection},
    traits::Trait,
};

/// A choice that a step mentions. It is sent as its key in the language file, such as `part.eye`.
///
/// The TypeScript type of [`crate::Value::Term`] lists the same groups.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Term {
    Bearing(Bearing),
    Direction(ScatterDirection),
    Maneuver(Maneuver),
    Part(Part),
    Stroke(Stroke),
    Table(DamageTable),
    Trait(Trait),
}

impl Term {
    /// The name of its group in the language file, which is also the name of its value in a step.
    pub(crate) const fn group(self) -> &'static str {
        match self {
            Self::Bearing(_) => "bearing",
            Self::Direction(_) => "direction",
            Self::Maneuver(_) => "maneuver",
            Self::Part(_) => "part",
            Self::Stroke(_) => "stroke",
            Self::Table(_) => "table",
            Self::Trait(_) => "trait",
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.group())?;
        match self {
            Self::Bearing(bearing) => bearing.serialize(f),
            Self::Direction(direction) => direction.serialize(f),
            Self::Maneuver(maneuver) => maneuver.serialize(f),
            Self::Part(part) => part.serialize(f),
            Self::Stroke(stroke) => stroke.serialize(f),
            Self::Table(table) => table.serialize(f),
            Self::Trait(kind) => kind.serialize(f),
        }
    }
}

impl Serialize for Term {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
