use heave_ho_rules::{
    dice::read_riders,
    dodge::resolve_defense,
    injury::{Injury, injury},
    throwing::fragment_attack,
};
use serde_json::{Value, json};

use crate::{input, spelt};

fn riders(line: Value) -> String {
    let riders = read_riders(&input(line)).unwrap();
    let extras = riders.extras.iter().chain(&riders.fragments);
    let mut parts: Vec<String> = riders.flags.iter().map(ToString::to_string).collect();
    parts.extend(extras.map(|extra| format!("{} {} {}", spelt(extra.link), extra.dice, spelt(extra.kind))));
    parts.extend(riders.unread.iter().map(|text| format!("<{text}>")));
    parts.join("; ")
}

fn hit(blow: &Value, dr: &str) -> Injury {
    let query = json!({"system": "conditional", "blow": blow, "target": {"hp": 10, "dr": [dr]}});
    injury(&input(query)).unwrap()
}

#[test]
fn all_of_a_line_is_read_or_else_shown() {
    for (damage, expected) in [
        ("2d cut", ""),
        ("3d-1 cr, 2d cut", "linked 2d cut"),
        ("1d pi- + 2d tox", "followUp 2d tox"),
        ("1d pi+, 1d+1 tox", "followUp 1d+1 tox"),
        ("2d cut + 2 burn + 1 fat", "followUp 2 burn; followUp 1 fat"),
        ("1d burn and linked 1 pi-", "linked 1 pi-"),
        ("1d imp plus follow-up 3d cr ex", "followUp 3d cr"),
        ("5d cr ex [2d cut]", "ex; fragments 2d cut"),
        ("5d cr ex [3d ]", "ex; fragments 3d cut"),
        ("1d+2 cr [1d tox]", "followUp 1d tox"),
        ("2d cr dkb nw nbt", "dkb; nw; nbt"),
        ("4d burn, sur", "<sur>"),
        ("1d cut + Paralysis", "<+ Paralysis>"),
        ("1d cr +1d burn/point", "<+1d burn/point>"),
        ("HT-3 aff", "<HT-3 aff>"),
    ] {
        assert_eq!(riders(json!({"damage": damage})), expected, "{damage}");
    }
}

#[test]
fn a_follow_up_may_be_in_the_notes_or_on_a_row_of_its_own() {
    let noted = |damage: &str, notes: &str| riders(json!({"damage": damage, "notes": notes}));
    assert_eq!(noted("1d imp", "Fine; Follow-up: 2d tox"), "followUp 2d tox");
    assert_eq!(
        noted("1d imp", "Follow-Up: 1 HP of bleeding"),
        "<Follow-Up: 1 HP of bleeding>"
    );
    assert_eq!(
        noted("1d imp [1d tox]", "Follow-up 1d tox"),
        "followUp 1d tox; <Follow-up 1d tox>"
    );

    assert_eq!(noted("1d imp", "Follow-up: HT-2 tox"), "<Follow-up: HT-2 tox>");

    let rows =
        json!([{"mode": "Shaped linked blast", "damage": "2d cr ex [1d cut]"}, {"mode": "Flare", "damage": "1 burn"}]);
    let in_mode = |mode: &str| riders(json!({"damage": "4d cr", "mode": mode, "otherRows": rows}));
    assert_eq!(in_mode("Shaped jet"), "linked 2d cr; fragments 1d cut");
    assert_eq!(in_mode("Solid"), "");
}

#[test]
fn a_line_gives_its_own_radius_and_the_reach_of_its_fragments() {
    let read = |damage: &str| read_riders(&input(json!({"damage": damage}))).unwrap();
    assert_eq!(read("Smoke (6 yd.)").radius, Some(6.0));
    assert_eq!(read("HT-4 aff. 3yd radius").radius, Some(3.0));
    assert_eq!(read("spec. 4 sq yds").radius, None);
    assert_eq!(read("1d cr ex [2d cut]").fragment_yards, Some(10.0));
    let prone = fragment_attack(&input(json!({"yards": 5, "size": 1, "posture": "prone"}))).unwrap();
    assert_eq!(prone.target, 15 - 2 + 1 - 2);
}

#[test]
fn a_follow_up_ignores_armor_only_behind_a_carrier_that_got_through() {
    assert!(hit(&json!({"damage": 4, "type": "pi-"}), "3").penetrated);
    assert!(!hit(&json!({"damage": 3, "type": "pi-"}), "3").penetrated);
    let follow_up = |kind: &str, through: bool| {
        let blow =
            json!({"damage": 8, "type": kind, "location": "Hand", "halfDamage": true, "carrierPenetrated": through});
        hit(&blow, "6")
    };
    assert_eq!(follow_up("tox", true).hp_loss, Some(8));
    assert!(follow_up("tox", false).stopped);
    assert_eq!(follow_up("tox", false).severity, -7);
    assert_eq!(follow_up("burn", false).hp_loss, Some(2));
}

#[test]
fn damage_modifiers_reach_the_wound() {
    let crush = |flags: &str, dr: &str| hit(&json!({"damage": 16, "type": format!("cr {flags}")}), dr);
    assert_eq!(crush("dkb", "0").knockback, 4);
    assert_eq!(crush("nkb", "0").knockback, 0);
    assert_eq!(crush("nw", "0").severity, -7);
    assert_eq!(crush("", "20*").hp_loss, Some(3));
    assert_eq!(crush("dbt", "20*").hp_loss, Some(6));
    assert_eq!(crush("nbt", "20*").hp_loss, Some(0));
}

#[test]
fn a_dodge_avoids_one_hit_and_one_more_for_each_point_of_margin() {
    let landing = |roll: i32, is_dodge: bool| {
        let defense = json!({"roll": roll, "target": 9, "isDodge": is_dodge, "hits": 8});
        resolve_defense(&input(defense)).unwrap().landing
    };
    assert_eq!([10, 9, 7, 4].map(|roll| landing(roll, true)), [8, 7, 5, 0]);
    assert_eq!(landing(6, false), 7);
}
