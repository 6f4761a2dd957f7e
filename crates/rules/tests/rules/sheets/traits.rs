use heave_ho_rules::{
    dodge::{DefenseOptions, defense_options},
    injury::injury,
    wounds::{Condition, condition},
};
use serde_json::{Value, json};

use crate::{input, spelt, with};

/// A row written as `name|notes`.
fn rows(row: &str) -> Value {
    let (name, notes) = row.split_once('|').unwrap_or((row, ""));
    json!([{"name": name, "notes": notes}])
}

fn loss(kind: &str, target: &Value) -> i32 {
    let target = with(json!({"hp": 100}), target);
    let query = json!({"system": "conditional", "blow": {"damage": 12, "type": kind}, "target": target});
    injury(&input(query)).unwrap().hp_loss.unwrap()
}

fn wounded(row: &str, part: &str, severity: i32) -> Condition {
    let wound = json!({"location": part, "part": part, "severity": severity});
    let patient = json!({"ht": 10, "hp": 10, "traits": rows(row)});
    condition(&input(
        json!({"patient": patient, "records": [{"id": "a", "wound": wound}]}),
    ))
    .unwrap()
}

fn due(condition: &Condition) -> Vec<String> {
    let rolls = condition.due.iter();
    rolls
        .map(|due| format!("{} {}", spelt(due.check), due.target))
        .collect()
}

fn defenses(defender: &Value, more: &Value) -> DefenseOptions {
    let query = json!({"defender": defender, "locations": [{"name": "Torso"}]});
    defense_options(&input(with(query, more))).unwrap()
}

#[test]
fn a_trait_counts_by_its_own_name_and_its_own_modifiers() {
    for (row, kind, expected) in [
        ("Acid Breath 2|Damage Reduction 1; Cone", "cr", 12),
        ("Enemy (Unliving)", "imp", 24),
        ("Curse|Vulnerability (Crushing, x4)", "cr", 12),
        ("Injury Tolerance|No Blood; Unliving", "imp", 12),
        ("Injury Tolerance (No Neck, Homogenous)", "imp", 6),
        ("Injury Tolerance|not Unliving", "imp", 24),
        ("Unliving", "imp", 12),
        ("Injury Tolerance (Damage Reduction) 3", "cr", 4),
        ("Injury Tolerance|Damage Reduction 4; Magical", "cr", 3),
        ("Damage Reduction 2|Limited, Fire", "burn", 6),
        ("Damage Reduction 2|Limited, Fire", "cr", 12),
        ("Damage Reduction 2|Not against crushing", "cr", 12),
        ("Damage Reduction 2|Not against silver", "cr", 6),
        ("Vulnerability|Crushing attacks; Wounding x2", "cr", 24),
        ("Vulnerability|Crushing attacks; Wounding x2", "burn", 12),
        ("Vulnerability (Heat/Fire x3)", "burn", 36),
        ("Vulnerability|Holy Fire; Wounding x2", "burn", 12),
        ("Vulnerability|Silver; Wounding x4", "cut", 18),
        ("Vulnerability|Physical attacks except crushing; Wounding x2", "cr", 12),
        ("Vulnerability|Physical attacks except crushing; Wounding x2", "pi", 24),
        ("Vulnerability", "cr", 12),
    ] {
        assert_eq!(
            loss(kind, &json!({"traits": rows(row)})),
            expected,
            "{row} against {kind}"
        );
    }
}

#[test]
fn a_trait_can_be_switched_off_or_overruled() {
    let skeleton = json!({"traits": rows("Vulnerability|Crushing; Wounding x2")});
    assert_eq!(
        loss("cr", &with(skeleton.clone(), &json!({"uncounted": ["vulnerability"]}))),
        12
    );
    assert_eq!(loss("cr", &with(skeleton, &json!({"vulnerability": 3}))), 36);
}

#[test]
fn injury_tolerance_takes_the_place_out_of_knockdown() {
    for (row, part, target) in [
        ("", "face", 5),
        ("Injury Tolerance|Homogenous", "skull", 10),
        ("No Brain", "face", 10),
        ("No Brain", "groin", 5),
        ("No Vitals", "groin", 10),
        ("No Vitals", "skull", 0),
    ] {
        assert_eq!(
            due(&wounded(row, part, -2)),
            [format!("knockdown {target}")],
            "{row} {part}"
        );
    }
    assert!(wounded("Diffuse", "face", -5).due.is_empty());
}

#[test]
fn fitness_helps_every_roll_against_ht() {
    assert_eq!(
        due(&wounded("Fit", "torso", 2)),
        ["death 11", "consciousness 9", "knockdown 9"]
    );
    assert_eq!(due(&wounded("Fit, Very", "torso", -2)), ["knockdown 12"]);
    assert_eq!(due(&wounded("Unfit", "torso", -2)), ["knockdown 9"]);
    assert_eq!(due(&wounded("Tight Fit|Fit", "torso", -2)), ["knockdown 10"]);
}

#[test]
fn the_supernaturally_durable_shrug_off_all_but_destruction() {
    let durable = |part, severity| wounded("Supernatural Durability|Killed by silver", part, severity);
    let gutted = durable("torso", 4);
    assert!(gutted.due.is_empty() && gutted.fresh.is_empty() && gutted.sites[0].repeats.is_empty());
    assert_eq!(gutted.statuses.iter().map(spelt).collect::<Vec<_>>(), ["reeling"]);
    assert!(durable("arm", -2).statuses.is_empty());
    assert_eq!(spelt(durable("torso", 6).statuses[0]), "dead");
}

#[test]
fn only_peripheral_vision_itself_sees_to_the_side() {
    let sees = |row| defenses(&json!({"traits": rows(row)}), &json!({"attack": {"bearing": "left"}})).in_view;
    assert!(sees("Peripheral Vision|Easy to Hit") && sees("360° Vision"));
    assert!(!sees("No Peripheral Vision") && !sees("Helm|Blocks Peripheral Vision") && !sees("Debt 360"));
}

#[test]
fn a_shield_inside_the_scores_helps_only_where_it_is() {
    let guards = json!([{"kind": "block", "level": 12, "skillLevel": 12}]);
    let knight =
        json!({"dodge": 10, "encumbrance": 1, "basicSpeed": 5.75, "guards": guards, "traits": rows("Combat Reflexes")});
    let dodge =
        |defender: &Value, bearing: &str| defenses(defender, &json!({"attack": {"bearing": bearing}})).dodges[0].target;
    assert_eq!(
        ["front", "left", "right"].map(|bearing| dodge(&knight, bearing)),
        [10, 8, 6]
    );
    assert_eq!(
        dodge(
            &with(knight.clone(), &json!({"uncounted": ["shieldInScores"]})),
            "right"
        ),
        8
    );
    assert_eq!(dodge(&with(knight, &json!({"guards": []})), "right"), 8);
}

#[test]
fn a_fencer_or_a_boxer_retreats_as_well_as_anyone_dodges() {
    let parry = |guard: Value| {
        let guard = with(json!({"kind": "parry", "level": 11}), &guard);
        let defender = json!({"guards": [guard], "skills": [{"name": "Karate", "level": 16}]});
        defenses(&defender, &json!({"picks": {"retreat": true}})).guards[0].target
    };
    assert_eq!(parry(json!({"listed": "11F"})), 14);
    assert_eq!(parry(json!({"listed": "11U"})), 12);
    assert_eq!(parry(json!({"weapon": "Natural Attacks Punch", "skillLevel": 16})), 14);
    assert_eq!(parry(json!({"weapon": "Broadsword Swing", "skillLevel": 16})), 12);
}

#[test]
fn balance_is_rolled_against_acrobatics_or_judo_and_not_their_techniques() {
    let level = |skill: &str| {
        let patient = json!({"ht": 10, "hp": 10, "dx": 11, "skills": [{"name": skill, "level": 16}]});
        let wound = json!({"location": "Torso", "part": "torso", "severity": -6, "knockback": 1});
        let history = json!({"patient": patient, "records": [{"id": "a", "wound": wound}]});
        condition(&input(history)).unwrap().due[0].level
    };
    assert_eq!(["Judo", "Acrobatics", "Acrobacias"].map(level), [16; 3]);
    assert_eq!(["Arm Lock (Judo)", "Judo Throw"].map(level), [11; 2]);
}
