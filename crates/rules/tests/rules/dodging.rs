use heave_ho_rules::{
    dodge::{DefenseOptions, defense_options, dodge, find_location, random_location},
    hit::hit_damage,
    map::{Bearing, approach},
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{applied, input, seeded, with};

fn dodge_of(location: &str, changes: &Value) -> i32 {
    dodge(&input(with(json!({"base": 9, "location": location}), changes)))
        .unwrap()
        .dodge
}

fn options(changes: &Value) -> DefenseOptions {
    let guards = json!([{"kind": "parry", "level": 10}, {"kind": "block", "level": 10}]);
    let locations = ["Torso", "Face", "Neck", "Left Leg", "Foot"].map(|name| json!({"name": name}));
    let base = json!({
        "defender": {"dodge": 9, "dx": 11, "maxFp": 10, "basicSpeed": 5.5, "guards": guards},
        "locations": locations,
    });
    defense_options(&input(with(base, changes))).unwrap()
}

/// Dodge of the torso, Parry and Block; `None` where the book allows none.
fn scores(changes: &Value) -> [Option<i32>; 3] {
    let DefenseOptions { dodges, guards, .. } = options(changes);
    [&dodges[0], &guards[0], &guards[1]].map(|row| row.objections.is_empty().then_some(row.target))
}

#[test]
fn a_head_ducks_on_every_body_plan_that_has_a_neck() {
    let head = |plan: &str| dodge_of("Skull", &json!({"bodyPlan": plan}));
    for plan in [
        "humanoid",
        "Winged Quadruped",
        "hexapodWinged",
        "avian",
        "centaur",
        "vermiform",
        "snakeman",
        "fish-tailed humanoid",
        "my own",
    ] {
        assert_eq!(head(plan), 10, "{plan}");
    }
    for plan in [
        "cancroid",
        "Scorpion",
        "arachnoid",
        "octopod",
        "squid",
        "ichthyoid",
        "Кальмар",
    ] {
        assert_eq!(head(plan), 9, "{plan}");
    }
    assert_eq!(
        options(&json!({"defender": {"traits": [{"name": "Injury Tolerance", "notes": "No Neck; No Vitals"}]}})).dodges
            [1]
        .target,
        9
    );
    assert_eq!(
        options(&json!({"locations": [{"name": "Body"}, {"name": "Skull"}]})).dodges[1].target,
        9
    );
}

#[test]
fn the_quicksand_case() {
    let stuck = |location: &str, ruling: Value| {
        dodge_of(
            location,
            &json!({"hindrance": 2, "ruling": ruling, "rules": {"halvePenalty": true}}),
        )
    };
    assert_eq!(
        [
            stuck("Torso", json!({})),
            stuck("Arm", json!({})),
            stuck("Leg", json!({"penalty": 4}))
        ],
        [7, 9, 5]
    );
    let stuck = options(&json!({
        "defender": {"noRetreat": true},
        "picks": {"retreat": true},
        "locations": [{"name": "Foot", "ruling": {"barred": true}}],
    }));
    assert_eq!(stuck.dodges[0].target, 9);
    assert_eq!(applied(&stuck.dodges[0].objections), ["partBarred"]);
}

#[test]
fn a_ruling_overrules_the_name() {
    let ruling = json!({"part": "tentacle", "mobility": "extreme", "hasEyes": true});
    assert_eq!(
        dodge_of(
            "Stalk",
            &json!({"ruling": ruling, "rules": {"extremeExtremities": true, "flinch": true}})
        ),
        12
    );
}

#[test]
fn bobbing_and_weaving_has_three_forms() {
    let face = |form: &str, technique: Value| {
        let skills =
            json!([{"name": "Boxing", "level": 12}, with(json!({"name": "Bobbing & Weaving (Boxing)"}), &technique)]);
        options(&json!({"defender": {"skills": skills}, "rules": {"bobbing": form}})).dodges[1].target - 10
    };
    assert_eq!(
        ["off", "average", "hard"].map(|form| face(form, json!({"points": 1}))),
        [0, 1, 0]
    );
    assert_eq!(face("hard", json!({"points": 9})), 1);
    assert_eq!(
        [1, 2, 4].map(|levels| face("dx", json!({"relativeLevel": levels}))),
        [0, 1, 1]
    );
    let untrained =
        json!({"defender": {"skills": [{"name": "Bobbing and Weaving", "points": 2}]}, "rules": {"bobbing": "hard"}});
    assert_eq!(options(&untrained).dodges[1].target, 10);
}

#[test]
fn jump_has_two_forms() {
    let skills = json!([{"name": "Jumping", "level": 13}, {"name": "Acrobatics", "level": 12}]);
    let rows = |form: &str| options(&json!({"defender": {"skills": skills}, "rules": {"jump": form}})).dodges;
    let acrobatic: Vec<_> = rows("acrobatic")
        .iter()
        .map(|row| row.acrobatic.as_ref().unwrap().level)
        .collect();
    assert_eq!(acrobatic, [12, 12, 12, 13, 15]);
    let jumps: Vec<_> = rows("roll")
        .iter()
        .map(|row| row.jump.as_ref().map(|check| check.level))
        .collect();
    assert_eq!(jumps, [None, None, None, Some(13), Some(13)]);
}

#[test]
fn a_jumping_roll_serves_only_the_parts_that_could_have_made_it() {
    let skills = json!([{"name": "Jumping", "level": 13}, {"name": "Acrobatics", "level": 12}]);
    let targets = |picks: Value| -> Vec<i32> {
        let query = json!({"defender": {"skills": skills}, "rules": {"jump": "acrobatic"}, "picks": picks});
        options(&query).dodges.iter().map(|row| row.target).collect()
    };
    let after = |succeeded: bool, part: &str| targets(json!({"acrobatic": succeeded, "acrobaticPart": part}));
    assert_eq!(targets(json!({})), [9, 10, 9, 9, 9]);
    assert_eq!(after(true, "foot"), [9, 10, 9, 9, 11]);
    assert_eq!(after(true, "leg"), [9, 10, 9, 11, 11]);
    assert_eq!(after(true, "torso"), [11, 12, 11, 11, 11]);
    assert_eq!(after(false, "foot"), [7, 8, 7, 7, 7]);
}

#[test]
fn the_base_options_and_maneuvers() {
    let cases = [
        (
            json!({"picks": {"retreat": true, "feverish": true}}),
            [Some(14), Some(13), Some(13)],
        ),
        (
            json!({"picks": {"retreat": true, "drop": true}, "attack": {"threat": "smallThrown"}}),
            [Some(12), Some(8), Some(10)],
        ),
        (
            json!({"picks": {"drop": true, "acrobatic": false}, "attack": {"threat": "melee"}}),
            [Some(7), Some(10), Some(10)],
        ),
        (
            json!({"attack": {"threat": "shot", "unseen": true}}),
            [Some(5), None, Some(6)],
        ),
        (
            json!({"attack": {"bearing": "left"}, "defender": {"shield": 1}}),
            [Some(8), None, Some(9)],
        ),
        (
            json!({"attack": {"bearing": "right"}, "defender": {"shield": 1}}),
            [Some(7), Some(8), None],
        ),
        (json!({"attack": {"bearing": "rear"}}), [None; 3]),
        (
            json!({"attack": {"bearing": "rear"}, "defender": {"traits": [{"name": "Peripheral Vision"}]}}),
            [Some(7), Some(6), None],
        ),
        (json!({"attack": {"critical": true}}), [None; 3]),
        (json!({"defender": {"maneuver": "allOutStrong"}}), [None; 3]),
        (
            json!({"defender": {"maneuver": "committedStrong"}, "picks": {"retreat": true}}),
            [Some(7), None, Some(8)],
        ),
        (
            json!({"defender": {"maneuver": "defensive"}}),
            [Some(9), Some(11), Some(11)],
        ),
        (
            json!({"defender": {"posture": "prone", "stunned": true}}),
            [Some(2), Some(3), Some(3)],
        ),
        (
            json!({"defender": {"posture": "prone", "hostAddsPosture": true}}),
            [Some(9), Some(10), Some(10)],
        ),
    ];
    for (changes, expected) in cases {
        assert_eq!(scores(&changes), expected, "{changes}");
    }
}

#[test]
fn a_token_facing_down_the_screen_has_its_right_hand_to_the_left() {
    let side = |(x, y): (i32, i32)| {
        approach(&input(
            json!({"at": {"x": 0, "y": 0}, "rotation": 0, "from": {"x": x, "y": y}}),
        ))
        .unwrap()
        .bearing
    };
    assert_eq!(
        [(0, 9), (9, 0), (-9, -5), (9, -5), (0, -9)].map(side),
        [
            Bearing::Front,
            Bearing::Front,
            Bearing::Right,
            Bearing::Left,
            Bearing::Rear
        ]
    );
}

#[test]
fn a_location_is_found_across_languages_and_by_its_roll() {
    let locations = json!([
        {"name": "Cara", "roll": "3-5"},
        {"name": "Brazo Derecho", "roll": "6"},
        {"name": "Brazo Izquierdo", "roll": "-"},
        {"name": "Torso", "roll": "9-18"},
    ]);
    let index = |name: &str| {
        find_location(&input(json!({"name": name, "locations": locations})))
            .unwrap()
            .index
    };
    assert_eq!(["Face", "Arm", "Linker Arm", "Tail"].map(index), [0, 1, 2, 3]);
    let rolled = |roll: i32| {
        random_location(&input(json!({"roll": roll, "locations": locations})))
            .unwrap()
            .location
            .unwrap_or_default()
    };
    assert_eq!([5, 6, 7, 9].map(rolled), ["Cara", "Brazo Derecho", "", "Torso"]);
}

#[test]
fn a_hit_takes_its_maneuver_and_then_its_critical_result() {
    let hit = |critical: &str| {
        let damage = hit_damage(&input(
            json!({"damage": "3d-1 cut", "maneuver": "allOutStrong", "critical": critical}),
        ))
        .unwrap();
        (damage.dice, damage.divisor.unwrap())
    };
    let expected =
        [("3d+2", 1.0), ("3d+2x3", 1.0), ("20", 1.0), ("3d+2", 2.0)].map(|(dice, divisor)| (dice.to_owned(), divisor));
    assert_eq!(["normal", "triple", "maximum", "halfDr"].map(hit), expected);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_part_is_harder_to_dodge_with_than_the_torso(
        part in prop::sample::select(vec!["Eye", "Skull", "Neck", "Arm", "Hand", "Leg", "Foot", "Wing", "Tail", "Antenna"]),
        [halve, extreme, flinch, airborne] in any::<[bool; 4]>(),
        encumbrance in 0..=4,
        hindrance in 0..=6,
    ) {
        let rules = json!({"halvePenalty": halve, "extremeExtremities": extreme, "flinch": flinch});
        let changes = json!({"encumbrance": encumbrance, "hindrance": hindrance, "airborne": airborne, "rules": rules});
        prop_assert!((dodge_of("Torso", &changes)..=11).contains(&dodge_of(part, &changes)));
    }
}

#[test]
fn the_best_defense_is_the_likeliest_that_is_allowed() {
    let best = |changes: &Value| options(changes).best[0].map(|best| (best.guard, best.target));
    assert_eq!(best(&json!({"attack": {"threat": "melee"}})), Some((Some(0), 10)));
    assert_eq!(best(&json!({"attack": {"threat": "thrown"}})), Some((Some(1), 10)));
    assert_eq!(best(&json!({"defender": {"dodge": 10}})), Some((None, 10)));
    assert_eq!(best(&json!({"attack": {"critical": true}})), None);
    let shot = options(&json!({"attack": {"threat": "shot"}}));
    assert_eq!(shot.best_parry, None);
    assert_eq!(shot.best_block, Some(1));
}

#[test]
fn a_stance_and_a_shield_and_general_objections_are_listed_apart() {
    let committed = options(&json!({"defender": {"maneuver": "committedStrong", "shield": 2}}));
    assert_eq!(applied(&committed.dodges[0].stance_modifiers), ["committed"]);
    assert_eq!(applied(&committed.dodges[0].shield_modifiers), ["shield"]);
    assert!(committed.dodge_objections.is_empty());
    assert_eq!(
        options(&json!({"attack": {"critical": true}})).dodge_objections.len(),
        1
    );
}
