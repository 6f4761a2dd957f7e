//! Reads any text with one parser, and uses what it reads. The fuzzer shares this file.

use heave_ho_rules::{arete, dodge, hit, injury, text, throwing};
use serde_json::{Value, from_value, json, to_value};

pub const PARSERS: [&str; 7] = ["range", "weight", "damage", "dr", "skill", "location", "gridUnit"];

/// JSON writes a number that is not finite as null, so a figure that must be there is checked for.
fn assert_figure(result: Option<Value>, field: &str, text: &str) {
    assert!(
        result.is_none_or(|result| result[field].as_f64().is_some_and(|figure| figure >= 0.0)),
        "{field} of {text:?}"
    );
}

fn throw(input: Value) -> Option<Value> {
    throwing::plan_throw(&from_value(input).unwrap())
        .ok()
        .map(|plan| to_value(plan).unwrap())
}

fn wound(blow: &Value, dr: &str) {
    for system in ["conditional", "plus30"] {
        drop(injury::injury(
            &from_value(json!({"system": system, "blow": blow, "target": {"hp": 10, "dr": [dr, dr]}})).unwrap(),
        ));
    }
}

/// Panics if the text makes a rule panic, overflow or give a figure that is no number.
pub fn use_text(parser: &str, text: &str) {
    let reading = match text::read_text(&from_value(json!({"kind": parser, "text": text})).unwrap()) {
        Ok(reading) => to_value(reading).unwrap(),
        Err(refusal) => return assert_eq!(refusal.field, "text"),
    };
    match parser {
        "range" => assert_figure(
            throw(json!({"st": 1_000_000, "range": text, "maneuver": "allOutStrong", "movedYards": 3})),
            "max",
            text,
        ),
        "weight" => assert_figure(throw(json!({"st": 900, "weight": text})), "max", text),
        "damage" => {
            throw(
                json!({"st": 900, "range": "x1", "damage": text, "maneuver": "allOutStrong", "extraEffortPercent": 50}),
            );
            for critical in ["triple", "maximum"] {
                drop(hit::hit_damage(
                    &from_value(json!({
                        "damage": text,
                        "st": 900,
                        "mode": "",
                        "critical": critical,
                        "maneuver": "allOutStrong",
                    }))
                    .unwrap(),
                ));
            }
            drop(arete::arete_attack(
                &from_value(json!({"attacker": {"st": 900}, "method": "punch", "damage": text})).unwrap(),
            ));
            wound(
                &json!({"damage": text, "type": "cr", "st": 12, "dice": [6], "multiplier": 1_000}),
                "2*",
            );
        }
        "dr" => wound(&json!({"damage": 1_000_000, "type": "imp", "armorDivisor": 0.01}), text),
        "skill" => drop(throw(
            json!({"st": 10, "range": "x1", "skill": {"name": text, "overDx": 2}}),
        )),
        "location" => drop(dodge::dodge(
            &from_value(json!({"base": 8, "location": text, "bodyPlan": text})).unwrap(),
        )),
        _ => assert_figure(Some(reading), "yards", text),
    }
}
