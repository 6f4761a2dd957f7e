//! ARETE: one test for each of its 22 rules, in the order of the manual's page.

mod character;
mod close_combat;
mod decisions;
mod exchange;
mod holding;

use heave_ho_rules::arete::{
    Action, AreteAttackPlan, AreteDefense, Limb, arete_attack, arete_contest_level, arete_defenses, arete_profile,
};
use serde_json::{Value, json};

use crate::{applied, input, with};

/// Move 5, and Battle Skill 13 with its sword.
fn warrior(changes: &Value) -> Value {
    let sword = json!({"name": "Sword", "level": 14, "damage": "sw+1 cut", "parries": true});
    let rules = json!({"offHand": -4, "dualWeapon": -4, "close": -2, "ground": -4, "lethalPercents": [100, 50, 25, 0]});
    let own = json!({
        "st": 10,
        "dx": 12,
        "iq": 12,
        "ht": 11,
        "hp": 11,
        "fp": 11,
        "speed": 6,
        "weight": 150,
        "tactics": 12,
        "weapons": [sword],
        "rules": rules,
    });
    with(own, changes)
}

fn skills(rows: &[(&str, i32)]) -> Value {
    json!({"skills": rows.iter().map(|(name, level)| json!({"name": name, "level": level})).collect::<Vec<_>>()})
}

fn figure(changes: &Value, key: &str) -> f64 {
    arete_profile(&input(warrior(changes)))
        .unwrap()
        .figures
        .iter()
        .find(|figure| crate::spelt(figure.key) == key)
        .unwrap()
        .value
}

fn warnings(changes: &Value) -> Vec<String> {
    applied(&arete_profile(&input(warrior(changes))).unwrap().warnings)
}

/// With the sword, unless `declared` names a method or another weapon.
fn attack(changes: &Value, declared: &Value) -> AreteAttackPlan {
    let own = warrior(changes);
    let weapon = if declared["method"].is_null() {
        own["weapons"][0].clone()
    } else {
        Value::Null
    };
    arete_attack(&input(with(json!({"attacker": own, "weapon": weapon}), declared))).unwrap()
}

/// Against a blow with no margin, unless `blow` gives one.
fn defense(changes: &Value, blow: &Value, action: Action, limb: Limb) -> AreteDefense {
    let query = json!({
        "defender": warrior(changes),
        "blow": with(json!({"roll": 10, "target": 10, "canRollWith": true}), blow),
    });
    arete_defenses(&input(query))
        .unwrap()
        .rows
        .into_iter()
        .find(|row| (row.used.action, row.used.limb) == (action, limb))
        .unwrap()
}

fn parry(changes: &Value, blow: &Value) -> AreteDefense {
    defense(changes, blow, Action::Parry, Limb::Hand)
}

fn dodge(changes: &Value, blow: &Value) -> AreteDefense {
    defense(changes, blow, Action::Dodge, Limb::Body)
}

fn contest(changes: &Value, entry: &Value) -> i32 {
    arete_contest_level(&input(with(json!({"fighter": warrior(changes)}), entry)))
        .unwrap()
        .target
}

fn used(actions: &[(&str, &str)]) -> Value {
    json!({
        "used": actions.iter().map(|(action, limb)| json!({
            "action": action,
            "limb": limb,
            "count": 1,
        })).collect::<Vec<_>>(),
    })
}

fn stance(stance: &Value) -> Value {
    json!({"stance": stance})
}

fn none() -> Value {
    json!({})
}
