use heave_ho_rules::injury::{Effect, Injury, System, injury, step_of};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{input, seeded, with};

fn wound(blow: &Value, target: &Value) -> Injury {
    let query = json!({
        "system": "conditional",
        "blow": with(json!({"damage": 10, "type": "cr"}), blow),
        "target": with(json!({"hp": 10}), target),
    });
    injury(&input(query)).unwrap()
}

#[test]
fn a_blow_that_rests_on_st_keeps_its_bonus_for_each_die_and_its_multiplier() {
    // ST 13 swings for 2d-1, so these dice give 5 points.
    let lost = |damage: &str| wound(&json!({"damage": damage, "st": 13, "dice": [3, 3]}), &json!({})).hp_loss;
    assert_eq!(lost("sw"), Some(5));
    assert_eq!(lost("sw+1 (+1 per die)"), Some(8));
    assert_eq!(lost("sw x2"), Some(10));
}

#[test]
fn both_sides_of_every_edge_of_the_table() {
    let ends = [2, 3, 6, 8, 12, 18, 24, 36, 60, 84, 120, 180, 240, 360, 600, 840, 1200];
    assert_eq!(step_of(1), -2);
    for (end, step) in ends.into_iter().zip(0..) {
        assert_eq!((step_of(end), step_of(end + 1)), (step, step + 1), "{end}");
    }
    assert_eq!(step_of(1_000_000), 34);
}

#[test]
fn both_sides_of_every_edge_of_the_effects() {
    use Effect::{Crippled, Destroyed, Fatal, Major, Minor, Mortal, None, Reeling, Scratch};
    let expected = [
        None, Scratch, Minor, Minor, Minor, Major, Reeling, Crippled, Crippled, Mortal, Mortal, Fatal, Fatal, Destroyed,
    ];
    assert_eq!((-7..=6).map(Effect::of).collect::<Vec<_>>(), expected);
}

#[test]
fn every_modifier_for_type_location_and_tolerance() {
    let types = ["pi-", "pi", "pi+", "pi++", "imp", "cut", "cr", "cor", "burn tbb"];
    let rows = [
        ("Torso", None, [-2, 0, 1, 2, 2, 1, 0, 0, 0]),
        ("Leg", None, [-2, 0, 0, 0, 0, 1, 0, 0, 0]),
        ("Neck", None, [-2, 0, 1, 2, 2, 2, 1, 1, 0]),
        ("Face", None, [-2, 0, 1, 2, 2, 1, 0, 1, 0]),
        ("Vitals", None, [3, 3, 3, 3, 3, 1, 0, 0, 2]),
        ("Skull", None, [4; 9]),
        ("Eye", Some("unliving"), [4; 9]),
        ("Torso", Some("unliving"), [-4, -3, -2, 0, 0, 1, 0, 0, 0]),
        ("Skull", Some("homogenous"), [-6, -4, -3, -2, -2, 1, 0, 0, 0]),
        ("Skull", Some("diffuse"), [-6, -6, -6, -6, -6, -4, -4, -4, -4]),
    ];
    for (location, tolerance, expected) in rows {
        let severities = types.map(|kind| {
            wound(
                &json!({"type": kind, "location": location}),
                &json!({"tolerance": tolerance}),
            )
            .severity
        });
        assert_eq!(severities, expected, "{location} {tolerance:?}");
    }
    assert_eq!(
        wound(&json!({"type": "cr ex"}), &json!({"tolerance": "diffuse"})).severity,
        0
    );
}

#[test]
fn a_part_counts_worse_before_any_clamping_and_only_if_damage_gets_through() {
    let hand = |target: Value| wound(&json!({"damage": 1, "location": "Hand"}), &target);
    assert_eq!(
        (hand(json!({"hp": 20})).severity, hand(json!({"hp": 20})).effect),
        (-7, Effect::Minor)
    );
    assert_eq!(hand(json!({"dr": [1]})).effect, Effect::None);
    let arm = |tolerance: &str| wound(&json!({"location": "Arm"}), &json!({"tolerance": tolerance})).effect;
    assert_eq!(["homogenous", "diffuse"].map(arm), [Effect::Mortal, Effect::Minor]);
}

#[test]
fn armor_can_be_split_layered_divided_or_turned() {
    let lost = |blow: Value, target: Value| wound(&blow, &target).hp_loss.unwrap();
    assert_eq!(lost(json!({}), json!({"dr": ["4/2", "1"]})), 7);
    assert_eq!(lost(json!({"type": "burn"}), json!({"dr": ["4/2", "1"]})), 5);
    assert_eq!(
        lost(json!({"type": "burn"}), json!({"dr": ["4/2"], "splitAgainst": "burn"})),
        8
    );
    assert_eq!(lost(json!({"damage": "10(2)"}), json!({"dr": [7]})), 7);
    assert_eq!(lost(json!({"armorDivisor": 0.5}), json!({})), 9);
    assert_eq!(lost(json!({"fromFront": false}), json!({"dr": ["5F", "-"]})), 10);
    assert_eq!(lost(json!({"damage": 11, "halfDamage": true}), json!({"dr": [2]})), 3);
    assert_eq!(lost(json!({"damage": 20, "blastYards": 2}), json!({})), 3);
}

#[test]
fn flexible_armor_lets_blunt_trauma_through_and_a_stopped_cut_knocks_back() {
    let stopped = |kind: &str, dr: Value| wound(&json!({"damage": 20, "type": kind}), &json!({"dr": dr}));
    assert_eq!(
        [
            stopped("cr", json!(["30*"])),
            stopped("cut", json!(["30*"])),
            stopped("cr", json!([15, "30*"])),
            stopped("cr", json!([30]))
        ]
        .map(|w| w.severity),
        [-2, -4, -6, -7]
    );
    assert_eq!(
        [
            stopped("cr", json!([])),
            stopped("cut", json!([20])),
            stopped("cut", json!([19])),
            stopped("cr dkb", json!([]))
        ]
        .map(|w| w.knockback),
        [2, 2, 0, 5]
    );
}

#[test]
fn a_sheets_traits_are_read_from_names_and_notes() {
    let severity = |location: &str, name: &str, notes: &str| {
        wound(
            &json!({"type": "pi", "location": location}),
            &json!({"traits": [{"name": name, "notes": notes}]}),
        )
        .severity
    };
    assert_eq!(severity("Torso", "Injury Tolerance (Homogenous, No Blood)", ""), -4);
    assert_eq!(severity("Vitals", "Injury Tolerance", "No Neck; No Vitals"), 0);
    assert_eq!(severity("Torso", "Injury Tolerance (Damage Reduction 3)", ""), -3);
    assert_eq!(wound(&json!({}), &json!({"vulnerability": 4})).severity, 4);
}

proptest! {
    #![proptest_config(seeded(1024))]

    #[test]
    fn more_damage_never_hurts_less_and_more_dr_never_hurts_more(
        system in prop::sample::select(System::ALL.to_vec()),
        kind in prop::sample::select(vec!["pi-", "pi", "imp", "cut", "cr", "burn"]),
        location in prop::sample::select(vec!["Torso", "Skull", "Eye", "Vitals", "Arm", "Foot"]),
        tolerance in prop::sample::select(vec![None, Some("unliving"), Some("homogenous"), Some("diffuse")]),
        star in prop::sample::select(vec!["", "*"]),
        (damage, dr, hp, toughness) in (0..70, 0..50, 1..60, 0..3),
    ) {
        let hurt = |damage: i32, dr: i32| {
            let target = json!({
                "hp": hp,
                "dr": [format!("{dr}{star}")],
                "tolerance": tolerance,
                "toughness": toughness,
            });
            let wound = injury(&input(json!({
                "system": system,
                "blow": {"damage": damage, "type": kind, "location": location},
                "target": target,
            }))).unwrap();
            [wound.severity, wound.gross]
        };
        for measure in 0..2 {
            prop_assert!(hurt(damage + 1, dr)[measure] >= hurt(damage, dr)[measure]);
            prop_assert!(hurt(damage, dr + 1)[measure] <= hurt(damage, dr)[measure]);
        }
    }
}

#[test]
fn a_typed_or_added_wounding_modifier_counts() {
    let severity = |blow: Value| wound(&blow, &json!({})).severity;
    assert_eq!(severity(json!({})), 0);
    assert_eq!(severity(json!({"wounding": 3})), 3);
    assert_eq!(severity(json!({"addedWounding": 1})), 2);
}

#[test]
fn a_wound_says_whether_it_moved_and_what_onlookers_see() {
    let wound = |kind: &str| {
        let blow = serde_json::json!({"damage": 9, "type": kind, "location": "Vitals", "lethalPercent": 50});
        let query = serde_json::json!({"system": "conditional", "blow": blow, "target": {"hp": 10}});
        heave_ho_rules::injury::injury(&crate::input(query)).unwrap()
    };
    assert!(!wound("imp").moved);
    assert!(wound("cut").moved);
    assert_eq!(crate::applied(&wound("cr").public_notes), ["knockback"]);
    assert_eq!(crate::applied(&wound("cr").private_notes), ["lethalShare"]);
}
