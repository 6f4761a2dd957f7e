//! The one call to the referee, and its way back to JavaScript for each lookup.

use std::cell::{OnceCell, RefCell};

use heave_ho_rules::referee::{self, LookupReply, Stamp};
use js_sys::Uint8Array;
use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;

use crate::refusal::to_js_error;

/// How many lookups are kept as JavaScript strings.
const KEPT_LOOKUPS: usize = 1000;

thread_local! {
    static PARSED: referee::Parsed = referee::Parsed::default();
    static LOOKUPS: RefCell<FxHashMap<String, JsValue>> = RefCell::default();
}

/// Most lookups are made again and again, and decoding their text anew would cost more than answering them.
fn as_js_string(lookup: &str) -> JsValue {
    LOOKUPS.with_borrow_mut(|kept| {
        if let Some(known) = kept.get(lookup) {
            return known.clone();
        }
        if kept.len() > KEPT_LOOKUPS {
            kept.clear();
        }
        kept.entry(lookup.to_owned()).or_insert_with(|| lookup.into()).clone()
    })
}

/// A new answer comes as UTF-8, because wasm-bindgen would copy a string one character at a time.
fn reply_in(answer: JsValue) -> LookupReply {
    if answer == JsValue::TRUE {
        LookupReply::Unchanged
    } else if answer.is_undefined() {
        LookupReply::Nothing
    } else {
        LookupReply::New(String::from_utf8(answer.unchecked_into::<Uint8Array>().to_vec()).unwrap_or_default())
    }
}

/// Answers one of `RefereeCalls`. Its input and its answer are JSON, and so are those of each of `Lookups`.
#[wasm_bindgen(js_name = referee)]
pub fn ask_referee(
    call: &str,
    input: &str,
    #[wasm_bindgen(js_name = lookUp, unchecked_param_type = "(lookup: string, known?: number) => Uint8Array | true | undefined")]
    look_up: &js_sys::Function,
) -> Result<String, JsValue> {
    // A lookup that throws is taken to have no answer, and its error is thrown again once the call has unwound.
    let thrown = OnceCell::new();
    let ask = |lookup: &str, known: Option<Stamp>| {
        let answer = look_up.call2(&JsValue::NULL, &as_js_string(lookup), &known.into());
        answer
            .map_err(|error| thrown.set(error))
            .map_or(LookupReply::Nothing, reply_in)
    };
    let answer = PARSED.with(|parsed| referee::call(call, input, &ask, parsed));
    thrown.into_inner().map_or_else(|| answer.map_err(to_js_error), Err)
}
