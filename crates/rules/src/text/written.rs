//! A sheet's field, which may hold text or a bare number.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

use crate::{Cause, Error, Result, limits};

/// A value that can be read from a sheet's field.
pub trait FromText: Sized {
    /// Reads text.
    fn from_text(text: &str) -> std::result::Result<Self, Cause>;

    /// Reads a bare number.
    fn from_number(_number: f64) -> std::result::Result<Self, Cause> {
        Err(Cause::WrongType)
    }
}

/// Reads `text`, and names `field` if it cannot.
pub fn read<T: FromText>(field: &str, text: &str) -> Result<T> {
    limits::text(field, text)?;
    T::from_text(text).map_err(|cause| Error::new(cause, field).with_text(text))
}

/// Text as a sheet spells it, or a bare number.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Written {
    /// A bare number.
    Number(f64),
    /// Text.
    Text(String),
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Written {
    /// Whether it is blank, or the number 0.
    pub(crate) fn is_nothing(&self) -> bool {
        match self {
            Self::Number(number) => *number == 0.0,
            Self::Text(text) => text.is_empty(),
        }
    }

    /// Reads the value, and names `field` if it cannot.
    pub fn read<T: FromText>(&self, field: &str) -> Result<T> {
        match self {
            Self::Text(text) => read(field, text),
            Self::Number(number) => T::from_number(*number).map_err(|cause| Error::new(cause, field)),
        }
    }
}

impl From<&str> for Written {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

// This is written out because the derived form would read the whole of a wrong value, however deep, before refusing it.
impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(WrittenVisitor)
    }
}

struct WrittenVisitor;

#[expect(clippy::cast_precision_loss, reason = "every limit is far below 2^53")]
impl de::Visitor<'_> for WrittenVisitor {
    type Value = Written;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text or a number")
    }

    fn visit_str<E>(self, text: &str) -> std::result::Result<Written, E> {
        Ok(text.into())
    }

    fn visit_f64<E>(self, number: f64) -> std::result::Result<Written, E> {
        Ok(Written::Number(number))
    }

    fn visit_i64<E>(self, number: i64) -> std::result::Result<Written, E> {
        Ok(Written::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> std::result::Result<Written, E> {
        Ok(Written::Number(number as f64))
    }
}
