use heave_ho_rules::{
    arete::arete_attack,
    hit::hit_damage,
    throwing::{Weapon, plan_throw, read_arsenal, resolve_attack, throw_options},
};
use serde_json::{Value, json};

use crate::{applied, input, spelt, with};

const COLUMNS: [&str; 10] = [
    "name", "mode", "damage", "range", "rof", "recoil", "shots", "accuracy", "bulk", "st",
];

fn sheet(weapon: &Value) -> Value {
    let names = [
        "Throwing",
        "Thrown Weapon (Stick)",
        "Thrown Weapon (Disc)",
        "Thrown Weapon (Axe/Mace)",
        "Thrown Weapon (Knife)",
        "Thrown Weapon (Spear)",
        "Sling",
        "Cloak",
    ];
    let skills: Vec<Value> = (10..)
        .zip(names)
        .map(|(level, name)| json!({"name": name, "level": level}))
        .collect();
    json!({"st": 13, "dx": 10, "might": {"thrust": "1d", "swing": "2d-1"}, "skills": skills, "weapons": [weapon]})
}

fn read_with(row: &str, more: &Value) -> Weapon {
    let columns: Value = COLUMNS.into_iter().zip(row.split('|')).collect();
    read_arsenal(&input(sheet(&with(columns, more))))
        .unwrap()
        .weapons
        .remove(0)
}

fn verdict(weapon: &Weapon) -> String {
    let skill = weapon.skill.as_ref().map_or("-", |skill| &skill.name);
    let doubt = if weapon.unsure { "?" } else { "" };
    format!("{}{doubt} {} {skill}", spelt(weapon.missile), spelt(weapon.stroke))
}

#[test]
fn a_row_is_told_by_all_its_columns() {
    for (row, expected) in [
        ("Type 9||6d cr ex [2d cut]||||||-2|", "object fixed Throwing"),
        ("Fog Can||Smoke (5 yd.)||||||-1|", "object fixed Throwing"),
        ("Bottled Dusk||Special|x2|||||-2|", "object fixed Throwing"),
        ("Egg|Shaped jet|4d(10) cr inc|x3.5|1||1|||", "object fixed Throwing"),
        ("Natural Attacks|Boulder|2d+1 cr|30|1|||||", "object thrust Throwing"),
        ("Powder Stick|Throw|5d cr ex||1||T|||", "object fixed Throwing"),
        (
            "Pique||1d+1 imp|12/18|1||A(1)|2|-5|9",
            "weapon thrust Thrown Weapon (Spear)",
        ),
        (
            "Quoit Disc|Thrown|1d+2 cr|x4/x6|1||T|2|-3|6",
            "weapon thrust Thrown Weapon (Disc)",
        ),
        (
            "Tyre Iron|Thrown|2d+1 cr|x1/x1.5|1||T|1|-3|10",
            "weapon swing Thrown Weapon (Axe/Mace)",
        ),
        (
            "Bent Blade|Thrown|2d-2 cut|x1/x1.5|1||T||-2|5",
            "weapon swing Thrown Weapon (Knife)",
        ),
        ("Mantle|Throw|spec.|2|1||T|1|-4|5", "net fixed Cloak"),
        ("Shepherd's Sling||2d-1 pi|x6/x10|1||1(2)||-4|6", "launcher swing Sling"),
        ("Tower Sling||7d cr|100/150|1||1(20)|1||", "shot fixed -"),
        ("Steam|Jet|3d burn|10|Jet|1||||", "shot fixed -"),
        ("Grenade Gun||4d cr ex [2d cut]|30/440|1|2|1(3)|1|-4|8", "shot fixed -"),
        ("Net Cannon||Special|10|1|2|1(10)|1|-5|9", "shot fixed -"),
        ("Stone Missile||1d+1 cr|40/80||||2||", "shot fixed -"),
        ("Egg|Shaped linked blast|2d cr ex|x3.5|1||1|||", "shot fixed -"),
        ("Mark 9||6dx20 cr ex [6dx2 cut]|||||||", "shot? fixed -"),
        ("Howl||1d fat|16||||||", "shot? fixed -"),
    ] {
        assert_eq!(verdict(&read_with(row, &json!({}))), expected, "{row}");
    }
}

#[test]
fn the_sheet_settles_what_the_row_leaves_open() {
    let row = "Jar||1d cor|12||||||";
    assert_eq!(
        verdict(&read_with(row, &json!({"isCarried": true}))),
        "object? fixed Throwing"
    );
    assert_eq!(
        verdict(&read_with(row, &json!({"level": 10}))),
        "object? fixed Throwing"
    );
    let kylie = read_with("Kylie|Thrown|2d cr|x6/x10|1||T|2|-2|7", &json!({"level": 11}));
    assert_eq!(verdict(&kylie), "weapon swing Thrown Weapon (Stick)");
}

#[test]
fn all_out_adds_nothing_to_a_blast_and_a_smoke_grenade_does_no_damage() {
    let grenade = json!({"st": 13, "weight": 1, "stroke": "fixed", "maneuver": "allOutStrong"});
    let blast = plan_throw(&input(with(grenade.clone(), &json!({"damage": "9d+1 cr ex"})))).unwrap();
    assert_eq!(blast.damage.as_deref(), Some("9d+1"));
    assert_eq!(plan_throw(&input(grenade)).unwrap().damage, None);
}

#[test]
fn a_metric_sheet_has_metric_weights_and_says_what_they_count_as() {
    let arsenal = read_arsenal(&input(json!({"st": 16, "dx": 10, "lift": "25.5 kg"}))).unwrap();
    assert_eq!(spelt(arsenal.weight_unit), "kg");
    let metric = plan_throw(&input(json!({"st": 16, "weight": 20, "weightUnit": "kg"}))).unwrap();
    assert_eq!(
        metric.max,
        plan_throw(&input(json!({"st": 16, "weight": "40 lb"}))).unwrap().max
    );
    assert!(applied(&metric.steps).contains(&"metricWeight".to_owned()));
}

#[test]
fn a_burst_hits_once_more_for_each_full_recoil() {
    let hits = |roll: i32, fired: &str, recoil: &str| {
        let attack = json!({"roll": roll, "target": 14, "fired": fired, "recoil": recoil});
        resolve_attack(&input(attack)).unwrap().hits
    };
    assert_eq!(hits(7, "3", "2"), 3);
    assert_eq!(hits(11, "3", "2"), 2);
    assert_eq!(hits(13, "3", "2"), 1);
    assert_eq!(hits(15, "3", "2"), 0);
    assert_eq!(hits(7, "1x9", "1/5"), 8);
    assert_eq!(hits(7, "Jet", ""), 1);
}

#[test]
fn many_shots_are_easier_to_hit_with() {
    let options = |rof: &str, shots: Option<i32>| {
        let gun = json!({"st": 10, "range": "100/1000", "missile": "shot"});
        throw_options(&input(
            json!({"throw": gun, "level": 10, "fullMove": 5, "rof": rof, "shots": shots}),
        ))
    };
    for (rof, bonus) in [
        ("4", 0),
        ("5", 1),
        ("10!", 2),
        ("16", 3),
        ("2x9/3x9", 4),
        ("99", 6),
        ("200", 8),
    ] {
        assert_eq!(options(rof, None).unwrap().rows[0].target, 10 + bonus, "{rof}");
    }
    assert_eq!(options("3x9", Some(1)).unwrap().fired, "1x9");
    assert_eq!(options("3", Some(4)).unwrap_err().field, "shots");
}

#[test]
fn a_bonus_for_each_die_counts_on_every_die_that_is_rolled() {
    let grenade = json!({"st": 13, "weight": 1, "damage": "8d (+1 per die) cr ex"});
    assert_eq!(plan_throw(&input(grenade)).unwrap().damage.unwrap(), "8d+8");

    // ST 13 swings for 2d-1.
    let axe = "sw+2 (+1 per die) cut";
    let thrown = plan_throw(&input(json!({"st": 13, "range": "x1", "damage": axe}))).unwrap();
    assert_eq!(thrown.damage.unwrap(), "2d+3");
    let swung = hit_damage(&input(json!({"st": 13, "damage": axe}))).unwrap();
    assert_eq!(swung.dice, "2d+3");
    assert_eq!(swung.muscle, thrown.muscle);
    let declared = json!({"attacker": {"st": 13}, "weapon": {"level": 12, "damage": axe}});
    assert_eq!(arete_attack(&input(declared)).unwrap().damage.unwrap().dice, "2d+3");
}
