use heave_ho_rules::{
    dodge::find_location, hit::hit_damage, injury::injury, text::Part, throwing::read_arsenal, wounds::condition,
};
use serde_json::json;

use crate::input;

#[test]
fn a_creature_with_no_st_or_hp_can_hit_and_be_hit() {
    let blow = json!({"damage": 9, "type": "cr"});
    let hit = |hp: i32| {
        let query = json!({"system": "conditional", "blow": blow, "target": {"hp": hp, "st": 0}});
        injury(&input(query)).unwrap()
    };
    assert_eq!(hit(6).knockback, 2);
    assert_eq!(hit(0), hit(1));
    assert_eq!(
        condition(&input(json!({"patient": {"ht": 10, "hp": 0}, "records": []})))
            .unwrap()
            .severity,
        -7
    );
    let touch = hit_damage(&input(json!({"damage": "2d fat", "st": 0, "mode": "Touch"}))).unwrap();
    assert_eq!(touch.dice, "2d");
    assert_eq!(read_arsenal(&input(json!({"st": 0, "dx": 12}))).unwrap().throwing_st, 1);
}

#[test]
fn a_body_with_no_torso_is_hit_in_its_mass() {
    let find = |names: &[&str]| {
        let locations: Vec<_> = names.iter().map(|name| json!({"name": name})).collect();
        let found = find_location(&input(json!({"locations": locations}))).unwrap();
        (found.index, found.part)
    };
    assert_eq!(find(&["Vitals", "Jelly"]), (1, Part::Torso));
    assert_eq!(find(&["Vitals", "Skull"]), (1, Part::Skull));
    assert_eq!(find(&["Eye", "Swarm Body"]), (1, Part::Torso));
    let claw = json!({"name": "Extremity", "locations": [{"name": "Torso"}, {"name": "Extremity"}]});
    let found = find_location(&input(claw)).unwrap();
    assert_eq!((found.part, found.is_guess), (Part::Hand, true));
}
