//! Reach, what a hold does to both fighters, and what follows a Disarm or a contest of movement.

use heave_ho_rules::{
    arete::{Action, ContestEffect, ContestKind, Limb, arete_contest, arete_hold},
    injury::{hp_injury, injury},
    map::{Goal, step_to},
};
use serde_json::{Value, json};

use super::{attack, contest, defense, none, warrior};
use crate::{applied, input, with};

fn lock_on(location: &str) -> Value {
    json!({"kind": "lock", "location": location, "twoHands": true})
}

#[test]
fn a_weapon_reaches_as_far_as_its_sheet_says() {
    let objections = |reach: &str, yards: i32| {
        let declared = json!({"weapon": {"reach": reach}, "gap": {"yards": yards}});
        applied(&attack(&none(), &declared).objections)
    };
    assert!(objections("1,2", 2).is_empty());
    assert_eq!(objections("1,2", 3), ["outOfReach"]);
    assert_eq!(objections("2,3*", 1), ["tooClose"]);
}

#[test]
fn a_lock_hampers_a_slam_and_leaves_the_other_arm_its_buckler() {
    let slam = json!({"kind": "slam"});
    let buckler = json!({"name": "Buckler", "level": 12, "damage": "thr cr", "blocks": true});
    let held = json!({"held": [lock_on("Right Arm")], "weapons": [buckler]});
    assert_eq!(contest(&held, &slam), contest(&none(), &slam) - 4);
    assert!(attack(&held, &none()).objections.is_empty());
    assert!(
        defense(&held, &none(), Action::Block, Limb::OffHand)
            .objections
            .is_empty()
    );
}

#[test]
fn the_hands_that_hold_can_only_work_the_hold() {
    let holder = json!({"grips": [lock_on("Right Arm")]});
    let objections = |declared: Value| applied(&attack(&holder, &declared).objections);
    assert_eq!(objections(none()), ["handsBusy"]);
    assert!(objections(json!({"method": "kicking"})).is_empty());
}

#[test]
fn a_hold_lasts_until_its_holder_leaves_or_drops() {
    let lasts = |changes: Value| {
        let hold = json!({"kind": "lock", "gap": {"yards": 1}, "holder": [], "victim": []});
        arete_hold(&input(with(hold, &changes))).unwrap().lasts
    };
    assert!(lasts(none()));
    assert!(!lasts(json!({"gap": {"yards": 2}})));
    assert!(!lasts(json!({"holder": ["unconscious"]})));
    assert!(!lasts(json!({"holder": ["prone"]})));
    assert!(lasts(json!({"holder": ["prone"], "victim": ["prone"]})));
    assert!(lasts(json!({"kind": "paralysis", "gap": {"yards": 9}})));
}

#[test]
fn a_disarm_is_a_contest_and_an_aggressive_parry_spoils_an_attack() {
    let against = |tactic: &str, foe: Value| attack(&none(), &json!({"tactic": tactic, "foe": warrior(&foe)}));
    assert_eq!(against("disarm", none()).contest, Some(ContestKind::Disarm));
    let on_weapon = against("aggressiveParry", none());
    assert!(on_weapon.spoils && on_weapon.damage.is_none());
    assert!(against("aggressiveParry", json!({"weapons": []})).damage.is_some());
}

#[test]
fn a_won_contest_has_its_effect_and_its_move() {
    let won = |kind: &str| {
        let rolls = json!({
            "kind": kind, "challenger": {"roll": 6, "target": 10}, "foes": [{"roll": 10, "target": 10}],
            "challengerMove": 5,
        });
        let result = arete_contest(&input(rolls)).unwrap();
        (result.effect, result.shift.map(|shift| (shift.goal, shift.yards)))
    };
    assert_eq!(won("disarm"), (Some(ContestEffect::Disarms), None));
    assert_eq!(won("withdraw").1, Some((Goal::Away, 5)));
    assert_eq!(won("bodyStrike").1, Some((Goal::Away, 2)));
}

#[test]
fn a_move_past_a_foe_stops_at_a_wall() {
    let end = |walls: Value| {
        let step = json!({
            "grid": {"kind": "square", "size": 100, "distance": 1}, "at": {"x": 50, "y": 50}, "size": 1,
            "foe": {"x": 350, "y": 50}, "foeSize": 1, "goal": "past", "walls": walls,
        });
        step_to(&input(step)).unwrap().to.x
    };
    assert_eq!(end(json!([])), 450.0);
    assert_eq!(
        end(json!([{"from": {"x": 200, "y": 0}, "to": {"x": 200, "y": 100}}])),
        150.0
    );
}

#[test]
fn a_lock_doubles_what_passes_dr_before_the_lethal_share_is_taken() {
    let blow = json!({"damage": 5, "type": "cr", "location": "Right Arm", "lethalPercent": 25});
    let query = json!({"system": "conditional", "blow": blow, "target": {"hp": 12, "dr": [1], "vulnerability": 2}});
    let hit = hp_injury(&input(query)).unwrap();
    assert_eq!((hit.lost, hit.fp_lost), (2, 6));
}

#[test]
fn in_the_third_edition_a_crushing_blow_reaches_the_vitals() {
    let part = |third_edition: bool| {
        let blow = json!({"damage": 5, "type": "cr", "location": "Vitals", "thirdEdition": third_edition});
        let hit = injury(&input(
            json!({"system": "conditional", "blow": blow, "target": {"hp": 12}}),
        ));
        crate::spelt(hit.unwrap().part)
    };
    assert_eq!([part(false), part(true)], ["torso", "vitals"]);
}
