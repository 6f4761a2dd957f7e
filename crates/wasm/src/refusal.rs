//! Errors on their way from serde to the rules' own type, and from there to JavaScript.

use std::fmt;

use heave_ho_rules::{Cause, Error};
use js_sys::Object;
use serde::{Serialize, de};
use wasm_bindgen::{JsCast, JsValue};

/// A refused input, in the form that serde needs.
#[derive(Debug)]
pub(crate) struct Refusal(pub(crate) Error);

impl Refusal {
    /// A refusal of the value being read. Each level above adds its part of the path.
    pub(crate) fn here(cause: Cause) -> Self {
        Self(Error::new(cause, ""))
    }

    pub(crate) fn beyond(cause: Cause, limit: impl Into<f64>) -> Self {
        Self(Error::new(cause, "").with_limit(limit.into()))
    }

    pub(crate) fn inside(self, parent: &str) -> Self {
        Self(self.0.inside(parent))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        if refusal.0.field.is_empty() {
            refusal.0.inside("input")
        } else {
            refusal.0
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Refusal {}

// Serde's own messages are dropped, because the module words each cause in the user's language.
impl de::Error for Refusal {
    fn custom<T>(_: T) -> Self {
        Self::here(Cause::WrongType)
    }

    fn missing_field(field: &'static str) -> Self {
        Self::here(Cause::Missing).inside(field)
    }
}

/// An `Error` with `code`, `field`, `text` and `limit`.
#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
pub(crate) fn to_js_error(error: Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.to_string());
    if let Ok(particulars) = error.serialize(&crate::JSON) {
        Object::assign(&thrown, particulars.unchecked_ref());
    }
    thrown.into()
}
