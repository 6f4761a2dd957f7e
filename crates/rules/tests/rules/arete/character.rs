//! A character's derived figures.

use heave_ho_rules::arete::{arete_fighter, arete_profile};
use serde_json::{Value, json};

use super::{attack, figure, none, skills, stance, warnings, warrior};
use crate::{input, with};

#[test]
fn rule_1_attributes_and_skill_points() {
    let alert = json!({"iq": 16, "traits": [{"name": "Alertness +2"}]});
    assert_eq!(
        ["pools", "senses", "will", "dangerSense"].map(|key| figure(&alert, key)),
        [11.0, 10.0, 10.0, 12.0]
    );
    let aged = |points: i32| json!({"age": 20, "skills": [{"name": "Sword", "level": 14, "points": points}]});
    assert_eq!(
        [warnings(&aged(80)), warnings(&aged(81)), warnings(&json!({"hp": 10}))],
        [vec![], vec!["tooSkilled"], vec!["poolsDiffer"]]
    );
}

#[test]
fn rule_2_move_and_its_inverses() {
    let own = json!({"st": 12, "weightLb": 180, "speed": 5, "skill": 10, "tactics": 10, "wantedMove": 6});
    assert_eq!(
        arete_fighter(&input(own.clone())).map(|own| (own.basic_move, own.weight_for_move, own.st_for_move)),
        Ok((5, 150.0, 14.4))
    );
    assert_eq!(
        arete_fighter(&input(with(own, &json!({"weightLb": 0}))))
            .unwrap_err()
            .field,
        "weightLb"
    );
    assert_eq!(figure(&json!({"gear": [{"weight": "10 kg", "count": 2}]}), "move"), 3.0);
    assert_eq!(figure(&json!({"weight": 0}), "move"), 5.0);
    assert_eq!(warnings(&json!({"weight": 0})), ["weightAssumed"]);
}

#[test]
fn rule_3_natural_encumbrance() {
    #[rustfmt::skip]
    let table = [
        (0, 0, -5, -10, -50), (1, 1, -4, -8, -40), (2, 2, -3, -6, -30), (3, 3, -2, -4, -20), (4, 4, -1, -2, -10), (5, 5, 0, 0, 0),
        (6, 6, 0, 1, 5), (7, 9, 1, 2, 25), (10, 14, 1, 3, 35), (15, 19, 2, 4, 65), (20, 29, 2, 5, 80), (30, 49, 3, 6, 110),
        (50, 69, 3, 7, 125), (70, 99, 4, 8, 155), (100, 149, 4, 9, 170), (150, 999, 5, 10, 200),
    ];
    for (least, most, half, full, cost) in table {
        for wanted in [least, most] {
            let own = json!({"st": 2 * wanted + 1, "weight": 150});
            assert_eq!(
                ["move", "half", "full", "cost"].map(|key| figure(&own, key)),
                [wanted, half, full, cost].map(f64::from)
            );
        }
    }
    assert_eq!(
        [19, 20].map(|st| warnings(&json!({"st": st}))),
        [vec![], vec!["tooLight"]]
    );
}

#[test]
fn rule_4_what_the_modifiers_apply_to() {
    let light = |skill: &str| with(skills(&[(skill, 10)]), &json!({"st": 20}));
    assert_eq!(
        ["Acrobatics", "Climbing", "Stealth", "Sports (Rugby)"].map(|skill| figure(&light(skill), "skill")),
        [13.0, 13.0, 11.0, 11.0]
    );
    assert_eq!(
        ["dx", "dodge", "movement", "rollWithBlow"].map(|key| figure(&light("Judo"), key)),
        [13.0, 13.0, 15.0, 13.0]
    );
}

#[test]
fn rule_5_skills_and_techniques() {
    assert_eq!(
        [none(), json!({"dodgeSkill": 14})].map(|own| figure(&own, "dodge")),
        [10.0, 13.0]
    );
    let priced = |name: &str, points: i32| {
        figure(
            &json!({"skills": [{"name": name, "level": 9, "points": points}]}),
            "repriced",
        )
    };
    assert_eq!(
        [
            priced("Dodge", 1),
            priced("Karate", 4),
            priced("Bow", 16),
            priced("Running", 2)
        ],
        [12.0, 13.0, 15.0, 11.0]
    );
    let kicker = skills(&[("Karate", 14), ("Kicking (Karate)", 16)]);
    assert_eq!(attack(&kicker, &json!({"method": "kicking"})).target, 13);
    assert_eq!(warnings(&kicker), ["techniqueCapped"]);
    let trained = json!({"offHandTraining": 3});
    assert_eq!(
        (
            attack(&trained, &json!({"offHand": true})).target,
            figure(&trained, "offHandCost")
        ),
        (12, 6.0)
    );
}

#[test]
fn rule_6_battle_skill() {
    let gunman = with(
        skills(&[("Karate", 15)]),
        &json!({"tactics": 20, "weapons": [{"name": "Gun", "level": 20, "ranged": true}]}),
    );
    assert_eq!(["battleSkill", "unarmed"].map(|key| figure(&gunman, key)), [20.0, 15.0]);
    assert_eq!(
        attack(&with(gunman, &stance(&json!({"knowsFoe": 3}))), &none()).level,
        21
    );
    assert_eq!(figure(&json!({"predator": true}), "battleSkill"), 12.0);
    let untaught = json!({"tactics": null});
    assert_eq!(figure(&untaught, "battleSkill"), 10.0);
    assert_eq!(warnings(&untaught), ["tacticsAssumed"]);
}

#[test]
fn rule_7_senses_and_darkness() {
    let keen = with(
        skills(&[("Body Language", 11)]),
        &json!({"traits": [{"name": "Acute Vision", "level": 4}]}),
    );
    assert_eq!(
        ["combatVision", "combatHearing", "bodyLanguage"].map(|key| figure(&keen, key)),
        [13.0, 11.0, 13.0]
    );
    let in_dark = |own: &Value, darkness: i32| {
        attack(&with(own.clone(), &stance(&json!({"darkness": darkness}))), &none()).target
    };
    assert_eq!(
        [
            in_dark(&keen, -4),
            in_dark(&keen, -5),
            in_dark(&json!({"traits": [{"name": "Night Vision"}]}), -5)
        ],
        [13, 8, 11]
    );
}

#[test]
fn rule_8_turn_sequence() {
    let armed = |level: i32| json!({"weapons": [{"level": level}], "traits": [{"name": "Combat Reflexes"}]});
    assert_eq!(
        [11, 12, 19, 20].map(|level| figure(&armed(level), "turnSequence")),
        [7.0, 8.0, 8.0, 9.0]
    );
    let initiative = |level: i32| arete_profile(&input(warrior(&armed(level)))).unwrap().initiative;
    assert!(initiative(12) < initiative(19) && initiative(19) < 8.25);
}

#[test]
fn skills_count_in_the_spellings_that_the_other_rules_know() {
    let untyped = json!({"tactics": null});
    let own = with(skills(&[("Caratê", 16), ("Táticas", 14), ("Esquiva", 12)]), &untyped);
    assert_eq!(["unarmed", "dodge"].map(|key| figure(&own, key)), [15.0, 13.0]);
}
