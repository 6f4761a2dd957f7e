//! A refusal on its way from the rules to JavaScript.

use heave_ho_rules::Error;
use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};

/// An `Error` with `code`, `field`, `text` and `limit`.
pub(crate) fn to_js_error(error: Error) -> JsValue {
    // An input that is no object at all has no field to name.
    let error = if error.field.is_empty() {
        error.inside("input")
    } else {
        error
    };
    let thrown = js_sys::Error::new(&error.to_string());
    if let Ok(particulars) = error.serialize(&crate::JSON) {
        Object::assign(&thrown, particulars.unchecked_ref());
    }
    thrown.into()
}
