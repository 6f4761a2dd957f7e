//! Armor as it is worn, and what finds a way through it.

use heave_ho_rules::{
    fight::melee_options,
    injury::{HpInjury, hp_injury},
    throwing::{resolve_attack, throw_options},
};
use serde_json::{Value, json};

use crate::{input, with};

fn hit(blow: &Value, target: &Value) -> HpInjury {
    let (blow, target) = (
        with(json!({"damage": 10, "type": "cr"}), blow),
        with(json!({"hp": 100}), target),
    );
    hp_injury(&input(json!({"system": "conditional", "blow": blow, "target": target}))).unwrap()
}

#[test]
fn a_split_dr_follows_its_kind() {
    let against =
        |target: Value| ["cr", "cut", "imp", "pi", "burn"].map(|kind| hit(&json!({"type": kind}), &target).dr);
    assert_eq!(against(json!({"dr": ["4/2*"]})), [2, 4, 4, 4, 4]);
    assert_eq!(against(json!({"dr": ["8/2*"]})), [2, 8, 2, 8, 2]);
    assert_eq!(against(json!({"dr": ["4/2* (Kevlar)"]})), [2, 4, 2, 4, 2]);
    assert_eq!(against(json!({"dr": ["8/4*"], "armor": "mail"})), [4, 8, 8, 8, 8]);
    assert_eq!(against(json!({"dr": ["4/2*", "8/2*"]})), [4, 12, 6, 12, 6]);
}

#[test]
fn each_level_of_hardened_steps_a_divisor_down() {
    let dr = |blow: Value, level: i32| {
        let traits = [json!({"name": "Damage Resistance 300", "notes": format!("Hardened {level}")})];
        hit(&blow, &json!({"dr": [300], "traits": traits})).dr
    };
    let one_level = [100.0, 10.0, 5.0, 4.0, 3.0, 2.0, 1.0, 0.5].map(|divisor| dr(json!({"armorDivisor": divisor}), 1));
    assert_eq!(one_level, [30, 60, 100, 150, 150, 300, 300, 600]);
    assert_eq!(
        [dr(json!({"armorDivisor": 10}), 2), dr(json!({"armorDivisor": 2}), 9)],
        [100, 300]
    );
    assert_eq!([1, 6].map(|level| dr(json!({"ignoresDr": true}), level)), [3, 300]);
}

#[test]
fn tough_skin_lets_through_the_blunt_trauma_of_what_reaches_it() {
    let skin = |dr, level: i32| json!({"dr": [dr], "traits": [{"name": format!("Tough Skin {level}")}]});
    assert_eq!(hit(&json!({}), &skin(10, 10)).lost, 2);
    assert_eq!(hit(&json!({}), &skin(10, 5)).lost, 1);
    assert_eq!(hit(&json!({}), &skin(10, 2)).lost, 0);
}

#[test]
fn bare_skin_is_dr_one_against_a_divisor_below_one() {
    let dr = |listed| hit(&json!({"armorDivisor": 0.5}), &json!({"dr": [listed]})).dr;
    assert_eq!([dr(0), dr(1), dr(8)], [1, 2, 16]);
}

#[test]
fn a_chink_is_hard_to_hit_and_halves_dr_before_any_divisor() {
    let target = |aim: Value| {
        melee_options(&input(json!({"level": 20, "fullMove": 5, "aim": aim})))
            .unwrap()
            .rows[0]
            .target
    };
    assert_eq!(target(json!({"chinks": true})), 12);
    assert_eq!(target(json!({"chinks": true, "location": "Skull"})), 10);
    let dr = |listed, divisor| {
        hit(
            &json!({"drFactor": 0.5, "armorDivisor": divisor}),
            &json!({"dr": [listed]}),
        )
        .dr
    };
    assert_eq!([dr(8, 1), dr(7, 1), dr(0, 1), dr(8, 2)], [4, 3, 0, 2]);
}

#[test]
fn shot_strikes_as_one_mass_within_a_tenth_of_its_half_damage_range() {
    let at = |yards: i32| {
        let throw = json!({"st": 10, "range": "50/125", "damage": "1d+1 pi", "missile": "shot"});
        let situation = json!({"throw": throw, "level": 12, "fullMove": 5, "rof": "3x9", "aim": {"yards": yards}});
        let row = throw_options(&input(situation)).unwrap().rows.remove(0);
        (row.target, row.mass, row.plan.damage.unwrap())
    };
    assert_eq!(at(5), (10, Some(4), "4d+4".to_owned()));
    assert_eq!(at(6), (14, None, "1d+1".to_owned()));
    let hits = |is_massed| {
        let roll = json!({"roll": 8, "target": 12, "fired": "3x9", "recoil": "1", "isMassed": is_massed});
        resolve_attack(&input(roll)).unwrap().hits
    };
    assert_eq!([hits(false), hits(true)], [5, 3]);
    assert_eq!(hit(&json!({"drFactor": 4}), &json!({"dr": [3]})).dr, 12);
}
