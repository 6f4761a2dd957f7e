//! Tests of the rules by their public calls. The worked examples run against the built wasm, in `tests/node`.
#![allow(
    clippy::unwrap_used,
    clippy::float_cmp,
    reason = "a test stops at the first surprise, and figures are tidied"
)]

mod any_text;
mod arete;
mod dodging;
mod fight;
mod floors;
mod forms;
mod hero;
mod hero_flight;
mod injury;
mod layers;
mod letter;
mod line_of_fire;
mod logarithmic;
mod map;
mod sheets;
mod statuses;
mod text;
mod throwing;
mod wounds;

use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1998),
        failure_persistence: None,
        ..Config::default()
    }
}

/// An input, written as JavaScript would pass it.
fn input<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

/// `base` with the fields of `changes`.
fn with(mut base: Value, changes: &Value) -> Value {
    for (name, value) in changes.as_object().unwrap() {
        base[name] = if value.is_object() && base[name].is_object() {
            with(base[name].take(), value)
        } else {
            value.clone()
        };
    }
    base
}

/// A choice, as JavaScript sees it.
fn spelt(choice: impl serde::Serialize) -> String {
    input(serde_json::to_value(choice).unwrap())
}

/// The keys of the steps that applied.
fn applied(steps: &[heave_ho_rules::WorkingLine]) -> Vec<String> {
    steps
        .iter()
        .filter(|step| step.applied)
        .map(|step| spelt(step.key))
        .collect()
}
