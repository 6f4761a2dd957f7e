//! Contests, holds and what a hit does.

use heave_ho_rules::{
    arete::{Limb, arete_contest, arete_contest_level, arete_stray},
    injury::injury,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{attack, contest, dodge, none, skills, stance, warnings, warrior};
use crate::{applied, input, seeded};

#[test]
fn rule_18_contests_of_movement() {
    assert_eq!(
        ["slam", "evade", "withdraw", "runaround"]
            .map(|kind| contest(&json!({"st": 14, "tactics": 9}), &json!({"kind": kind, "space": -3}))),
        [9; 4]
    );
    assert_eq!(
        contest(&stance(&json!({"yardsPerSecond": 2})), &json!({"kind": "shove"})),
        12
    );
    let judged = |foes: &[i32]| {
        let foes: Vec<Value> = foes.iter().map(|roll| json!({"roll": roll, "target": 10})).collect();
        let result = arete_contest(&input(
            json!({"kind": "bodyStrike", "challenger": {"roll": 9, "target": 11}, "foes": foes}),
        ))
        .unwrap();
        (result.lead, result.points)
    };
    assert_eq!(
        [judged(&[13]), judged(&[13, 8]), judged(&[4])],
        [(5, 2), (0, 0), (-4, 2)]
    );
}

#[test]
fn rule_19_where_a_hit_lands() {
    let lands = |kind: &str, at: &str, rolls: &[i32]| {
        let hit = arete_stray(&input(
            json!({"type": kind, "location": at, "rolls": rolls, "random": at == "Heart"}),
        ))
        .unwrap();
        (hit.dice, hit.location.unwrap_or_default())
    };
    assert_eq!(
        [
            lands("cr", "Torso", &[]),
            lands("cr", "Torso", &[7]),
            lands("cr", "Torso", &[6])
        ],
        [(3, ""), (0, ""), (1, "Vitals")]
    );
    assert_eq!(
        [
            lands("imp", "Torso", &[10, 3]),
            lands("pi", "Torso", &[11]),
            lands("cut", "Torso", &[])
        ],
        [(0, "Vitals"), (0, ""), (0, "")]
    );
    assert_eq!([1, 2, 3].map(|die| lands("cr", "Face", &[die]).1), ["Jaw", "Nose", ""]);
    assert_eq!(
        [
            lands("imp", "Heart", &[1]),
            lands("imp", "Heart", &[6]),
            lands("imp", "Vitals", &[])
        ],
        [(0, "Groin"), (0, "Neck"), (0, "")]
    );
}

#[test]
fn rule_20_grapples_locks_and_holds() {
    let held = |kind: &str, at: &str, two_hands: bool| {
        json!({
            "held": [{"kind": kind, "location": at, "twoHands": two_hands}],
        })
    };
    let losses = |own: Value| {
        [
            attack(&own, &none()).target - 13,
            attack(&own, &json!({"method": "kicking"})).target - 10,
            dodge(&own, &none()).target - 10,
        ]
    };
    assert_eq!(losses(held("grapple", "Torso", true)), [-4, 0, 0]);
    assert_eq!(losses(held("grapple", "Torso", false)), [0, 0, 0]);
    assert_eq!(losses(held("grapple", "Left Leg", true)), [0, -4, -4]);
    assert_eq!(losses(held("hold", "Neck", true)), [-4, -4, -4]);
    assert_eq!(losses(held("wristLock", "Left Hand", true)), [-2, -2, -4]);
    assert_eq!(warnings(&held("wristLock", "Hand", true)), ["wristBreaks"]);
    let mut pinned = held("grapple", "Right Arm", false);
    assert_eq!(applied(&attack(&pinned, &none()).objections), ["armHeld"]);
    pinned["held"][0]["loosened"] = json!(true);
    assert_eq!(
        (attack(&pinned, &none()).target, attack(&pinned, &none()).objections),
        (9, vec![])
    );
    let holding = &held("lock", "Right Arm", true)["held"];
    assert_eq!(
        contest(
            &none(),
            &json!({"kind": "useArm", "resisting": true, "holding": holding})
        ),
        12
    );
    assert_eq!(contest(&none(), &json!({"kind": "takedown", "holding": holding})), 15);
}

#[test]
fn rule_21_quality_and_joint_locks() {
    assert_eq!(
        [0, 5].map(|quality| attack(&none(), &json!({"weapon": {"quality": quality}}))
            .damage
            .unwrap()
            .dice),
        ["1d+1", "1d+6"]
    );
    let lock = |one_hand: bool| {
        let plan = attack(&none(), &json!({"method": "arm lock", "oneHand": one_hand}));
        (
            plan.damage.unwrap().dice,
            plan.factor,
            plan.lethal_percent,
            plan.incoming.can_roll_with,
        )
    };
    assert_eq!(
        [lock(false), lock(true)],
        [("1d".to_owned(), 2.0, 25.0, true), ("1d".to_owned(), 1.0, 0.0, true)]
    );
}

#[test]
fn rule_22_lethality_and_atemi() {
    let share = |skill: &str, level: i32, method: &str| {
        attack(
            &skills(&[(skill, level)]),
            &json!({"method": method, "damage": "1d cr"}),
        )
        .lethal_percent
    };
    assert_eq!(
        [14, 15, 18].map(|level| share("Boxing", level, "punch")),
        [0.0, 25.0, 50.0]
    );
    assert_eq!(
        [
            share("Brawling", 17, "punch"),
            share("Brawling", 18, "punch"),
            share("Judo", 15, "body throw")
        ],
        [0.0, 25.0, 50.0]
    );
    assert_eq!(
        arete_contest_level(&input(json!({"kind": "bloodFlow", "fighter": warrior(&none())})))
            .unwrap()
            .lethal_percent,
        100.0
    );
    let touched = |places: &[&str]| {
        warnings(&json!({
            "held": places.iter().map(|at| json!({
                "kind": "paralysis",
                "location": at,
                "twoHands": false,
            })).collect::<Vec<_>>(),
        }))
    };
    assert_eq!(
        [touched(&["Arm"; 2]), touched(&["Arm"; 3]), touched(&["Neck"])],
        [vec![], vec!["atemiFrozen"], vec!["atemiKnockout"]]
    );
    let hurt = |percent: i32| {
        let wound = injury(&input(json!({
            "system": "conditional",
            "blow": {"damage": 8, "type": "cr", "lethalPercent": percent},
            "target": {"hp": 10},
        })))
        .unwrap();
        (wound.severity, wound.hp_loss, wound.fp_loss)
    };
    assert_eq!(
        [100, 25, 0].map(hurt),
        [(-1, Some(8), 0), (-5, Some(2), 6), (-7, Some(0), 8)]
    );
}

#[test]
fn a_bow_takes_both_hands_and_darkness_hampers_an_escape() {
    let limb = |name: &str| {
        attack(&none(), &json!({"weapon": {"name": name, "level": 12, "ranged": true}}))
            .used
            .limb
    };
    assert_eq!(["Short Bow", "Knife"].map(limb), [Limb::BothHands, Limb::Hand]);
    let evade = |changes: &Value| contest(changes, &json!({"kind": "evade"}));
    assert_eq!(evade(&stance(&json!({"darkness": 3}))), evade(&none()) - 3);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn more_skill_lands_more_blows_and_never_more_than_hit(level in 0..25, foe_dx in 5..18) {
        let foe = warrior(&json!({"dx": foe_dx}));
        let [worse, better] = [level, level + 2].map(|level| attack(&none(), &json!({
            "weapon": {"level": level},
            "foe": foe,
        })));
        prop_assert!(worse.lands <= better.lands && better.lands.unwrap() <= better.chance + 1e-12);
    }
}
