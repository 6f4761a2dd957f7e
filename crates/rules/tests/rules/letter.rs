//! Hero, ARETE and the logarithmic systems, where a detail of their articles decides.

use heave_ho_rules::{arete, hero, injury};
use serde_json::{Value, from_value, json, to_value};

#[test]
fn the_weakest_ablative_defense_is_exceeded_first_and_shields_the_next() {
    let ablated = |stun, body| {
        let blow = json!({ "stun": stun, "body": body, "ablatives": [
            { "id": "shell", "name": "Shell", "defense": 9, "countsStun": true },
            { "id": "tiles", "name": "Tiles", "defense": 3, "countsStun": false },
        ] });
        hero::hero_damage(&from_value(blow).unwrap()).unwrap().ablated
    };
    assert_eq!(ablated(12, 3), [""; 0]);
    assert_eq!(ablated(12, 4), ["tiles"]);
    assert_eq!(ablated(13, 3), ["shell"]);
}

#[test]
fn halving_ends_only_the_stunned_that_its_own_hit_caused() {
    let ends_stunned = |was_stunned: bool, earlier: &[i32]| {
        let victim = json!({ "con": 18, "stun": 5, "takesStun": true, "canBeStunned": true, "statuses": ["stunned"] });
        let hit = json!({
            "victim": victim, "taken": { "stun": 30, "body": 2 }, "multiplier": 1,
            "wasStunned": was_stunned, "earlierStun": earlier,
        });
        !hero::hero_knockback(&from_value(hit).unwrap())
            .unwrap()
            .loses
            .is_empty()
    };
    assert!(ends_stunned(false, &[18]));
    assert!(!ends_stunned(false, &[19]));
    assert!(!ends_stunned(true, &[]));
}

#[test]
fn a_technique_is_read_in_each_of_the_six_languages() {
    let level = |name: &str| {
        let skills = json!([{ "name": "Karate", "level": 14 }, { "name": name, "level": 14 }]);
        let attack = json!({ "attacker": { "st": 10, "skills": skills }, "method": "kicking" });
        arete::arete_attack(&from_value(attack).unwrap()).unwrap().target
    };
    for name in ["Kicking", "Chute", "Patada", "Coup de pied", "Tritt", "Удар ногой"] {
        assert_eq!(level(name), level("Dancing") + 2, "{name}");
    }
}

#[test]
fn a_logarithmic_working_shows_the_division_and_the_rounding() {
    let query = json!({ "system": "plus30", "blow": { "dice": [6, 6, 6], "damage": "3d+2", "type": "cr" }, "target": { "hp": 10 } });
    let result = to_value(injury::injury(&from_value(query).unwrap()).unwrap()).unwrap();
    let values_of = |key: &str| -> Value {
        let lines = result["steps"].as_array().unwrap();
        lines.iter().find(|line| line["key"] == key).unwrap()["values"].clone()
    };
    assert_eq!(
        values_of("logScaled"),
        json!({ "excess": 9.0, "step": 5.0, "steps": 1.8 })
    );
    assert_eq!(values_of("logRounded"), json!({ "unrounded": 1.8 }));
    assert_eq!(values_of("severity"), json!({ "severity": 2.0 }));
}
