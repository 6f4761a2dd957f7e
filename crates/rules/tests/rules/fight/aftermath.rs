use heave_ho_rules::{
    fight::{Rested, Treated, rest, treat},
    nouns::Status,
};
use serde_json::{Value, json};

use crate::{input, with};

fn rested(changes: &Value) -> Rested {
    let plain = json!({"patient": {"ht": 12, "hp": 12}, "left": 8, "hours": 1});
    rest(&input(with(plain, changes))).unwrap()
}

fn treated(changes: &Value) -> Treated {
    let skills = json!([{"name": "First Aid/TL8", "level": 13}, {"name": "Surgery/TL8", "level": 11}]);
    let plain = json!({"kind": "firstAid", "iq": 11, "skills": skills, "patient": {"ht": 12, "hp": 12}, "left": 7});
    treat(&input(with(plain, changes))).unwrap()
}

#[test]
fn an_hour_ends_what_passes_and_gives_back_six_fp() {
    let hour = rested(&json!({"statuses": ["shock2", "stunned", "prone", "unconscious", "crippled"], "fpLost": 9}));
    let ended = [Status::Shock2, Status::Stunned, Status::Unconscious, Status::Prone];
    assert_eq!((hour.ended.as_slice(), hour.fp, hour.rolls), (ended.as_slice(), 6, 0));
}

#[test]
fn each_day_is_one_roll_and_the_last_hp_mends_a_crippled_part() {
    let week = json!({"hours": 168, "statuses": ["crippled"]});
    let poor = rested(&with(week.clone(), &json!({"rolls": [12, 13, 13, 13, 13, 13, 13]})));
    assert_eq!((poor.rolls, poor.hp, poor.ended_by_rolls.len()), (7, 1, 0));
    let good = rested(&with(week, &json!({"rolls": [9, 9, 9, 9, 9, 9, 9]})));
    assert_eq!((good.hp, good.ended_by_rolls), (4, vec![Status::Crippled]));
}

#[test]
fn the_gravely_hurt_roll_to_wake_and_the_dead_do_not_rest() {
    let out = json!({"left": -2, "hours": 2, "statuses": ["unconscious"]});
    assert_eq!((rested(&out).rolls, rested(&out).ended.len()), (2, 0));
    let woken = rested(&with(out, &json!({"rolls": [15, 10]})));
    assert_eq!(woken.ended_by_rolls, [Status::Unconscious]);
    assert_eq!(
        rested(&json!({"statuses": ["dead", "prone"], "hours": 99})),
        Rested::default()
    );
}

#[test]
fn a_healer_rolls_their_own_skill_or_a_default() {
    assert_eq!(treated(&json!({})).level, 13);
    assert_eq!(treated(&json!({"kind": "surgery"})).level, 11);
    let untrained = treated(&json!({"skills": []}));
    assert_eq!((untrained.skill, untrained.level), (None, 7));
}

#[test]
fn first_aid_follows_its_tech_level_and_stops_at_full_hp() {
    let restores = |roll, die, name| {
        let dice = json!({"rolled": {"roll": roll, "target": 13}, "die": die, "skills": [{"name": name, "level": 13}]});
        treated(&dice).restores
    };
    assert_eq!(restores(10, 4, "First Aid/TL8"), 4);
    assert_eq!(restores(10, 2, "First Aid/TL3"), 1);
    assert_eq!(restores(3, 1, "First Aid/TL8"), 5);
    assert_eq!(restores(14, 6, "First Aid/TL8"), 0);
    assert_eq!(restores(18, 6, "First Aid/TL8"), -2);
}
