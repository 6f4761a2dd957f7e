//! Attacks, defenses and what a turn allows.

use heave_ho_rules::arete::{Action, Limb, arete_profile};
use serde_json::{Value, json};

use super::{attack, defense, dodge, figure, none, parry, skills, stance, used, warrior};
use crate::{applied, input, with};

#[test]
fn rule_9_speed() {
    let speeds = [2.0, 2.1, 3.0, 4.5, 4.6, 7.0, 10.0, 10.1].map(|speed| stance(&json!({"yardsPerSecond": speed})));
    assert_eq!(
        speeds.clone().map(|own| parry(&own, &none()).target),
        [13, 12, 12, 11, 10, 10, 9, 8]
    );
    assert_eq!(attack(&speeds[2], &json!({"foe": warrior(&speeds[5])})).target, 9);
}

#[test]
fn rule_10_actions_in_a_turn() {
    let objections = |actions: &[(&str, &str)], declared: Value| applied(&attack(&used(actions), &declared).objections);
    let swung = ("attack", "hand");
    let kicked = ("attack", "leg");
    assert_eq!(objections(&[swung], none()), ["sameLimb"]);
    assert!(objections(&[swung], json!({"method": "kicking"})).is_empty());
    assert!(objections(&[kicked], json!({"method": "kicking", "dualWeapon": true})).is_empty());
    assert_eq!(
        objections(&[swung, kicked], json!({"method": "bite"})),
        ["noAttacksLeft"]
    );
    assert_eq!(objections(&[kicked], json!({"method": "slam"})), ["noAttacksLeft"]);
    assert_eq!(attack(&none(), &json!({"weapon": {"twoHanded": true}})).used.count, 2);
    let left = |deed: (&str, &str)| {
        let kinds = [
            (Action::Parry, Limb::Hand),
            (Action::Parry, Limb::OffHand),
            (Action::Dodge, Limb::Body),
            (Action::RollWithBlow, Limb::Body),
        ];
        kinds.map(|(action, limb)| defense(&used(&[deed]), &none(), action, limb).left)
    };
    let actions = [
        ("block", "offHand"),
        ("parry", "bothHands"),
        ("dodge", "body"),
        ("rollWithBlow", "body"),
    ];
    assert_eq!(
        actions.map(left),
        [[1, 0, 1, 3], [0, 0, 1, 3], [1, 1, 0, 3], [1, 1, 1, 2]]
    );
}

#[test]
fn rule_11_extra_actions() {
    assert_eq!(
        [11.75, 12.0, 18.0].map(|speed| figure(&json!({"speed": speed}), "extraActions")),
        [0.0, 1.0, 2.0]
    );
    let quick = |actions: &[(&str, &str)]| with(used(actions), &json!({"speed": 12, "stance": {"extra": 1}}));
    assert_eq!(
        (attack(&quick(&[]), &none()).left, attack(&quick(&[]), &none()).target),
        (3, 12)
    );
    let dodged = ("dodge", "body");
    assert_eq!(
        [
            parry(&quick(&[dodged]), &none()).left,
            parry(&quick(&[dodged, dodged]), &none()).left
        ],
        [2, 1]
    );
    assert_eq!(
        arete_profile(&input(warrior(&stance(&json!({"extra": 1})))))
            .unwrap_err()
            .field,
        "stance.extra"
    );
}

#[test]
fn rule_12_the_roll_to_hit() {
    let own = [
        json!({"allOut": "attack"}),
        json!({"allOut": "dualWeapon"}),
        json!({"height": -2}),
    ];
    assert_eq!(own.map(|own| attack(&stance(&own), &none()).target), [17, 11, 12]);
    let armored = json!({"foe": warrior(&json!({"pd": 3}))});
    assert_eq!(
        [none(), json!({"rules": {"passiveDefense": true}})].map(|own| attack(&own, &armored).target),
        [13, 10]
    );
    let declared = [
        json!({"method": "arm lock", "oneHand": true}),
        json!({"method": "grapple", "oneHand": true, "offHand": true, "locationPenalty": -2}),
        json!({"method": "hair grapple"}),
        json!({"method": "groin grapple", "locationPenalty": -3}),
        json!({"method": "paralysing touch", "awkward": true}),
        json!({"method": "paralysing touch", "fromLock": true}),
    ];
    assert_eq!(
        declared.map(|declared| attack(&none(), &declared).target),
        [8, 10, 9, 6, 2, 9]
    );
    let fighter = skills(&[("Ground Fighting", 13)]);
    assert_eq!(
        ["close", "ground", "aerial"].map(|fighting| attack(&fighter, &json!({"fighting": fighting})).target),
        [11, 12, 9]
    );
}

#[test]
fn rule_13_ranged_attacks_and_touches() {
    let shot = |unaware: bool| attack(&none(), &json!({"weapon": {"ranged": true}, "unaware": unaware})).target;
    assert_eq!([shot(false), shot(true)], [13, 14]);
    let clash = |roll: i32| {
        json!({
            "attacker": {"battleSkill": 12, "roll": roll},
            "defender": {"battleSkill": 9, "defense": "dodge"},
        })
    };
    assert_eq!(
        [12, 13, 14].map(|roll| heave_ho_rules::arete::arete_exchange(&input(clash(roll)))
            .unwrap()
            .touches),
        [false, true, false]
    );
}

#[test]
fn rule_14_the_roll_to_defend() {
    let blows = [
        json!({"roll": 6}),
        json!({"roll": 6, "locationPenalty": -7}),
        json!({"roll": 6, "aim": 3}),
        json!({"aim": 3}),
    ];
    assert_eq!(blows.map(|blow| parry(&none(), &blow).target), [9, 6, 12, 13]);
    let all_out = |kind: &str| {
        let own = stance(&json!({"allOut": kind}));
        (
            parry(&own, &none()).target,
            parry(&own, &none()).left,
            dodge(&own, &none()).left,
        )
    };
    assert_eq!(
        ["defense", "dodges", "parries"].map(all_out),
        [(15, 1, 1), (13, 0, 3), (13, 2, 1)]
    );
    assert_eq!(
        applied(&dodge(&stance(&json!({"allOut": "attack"})), &none()).objections),
        ["allOutNoDefense"]
    );
    assert_eq!(
        ["Face", "Left Leg"].map(|at| defense(&none(), &json!({"location": at}), Action::Parry, Limb::Leg).target),
        [6, 12]
    );
}

#[test]
fn rule_15_missiles() {
    let missiles = [
        ("Hatchet", "cut"),
        ("Javelin", "imp"),
        ("Sling", "pi"),
        ("Small Knife", "imp"),
        ("Short Bow", "imp"),
        ("Crossbow", "imp"),
        ("Pistol", "pi"),
    ];
    let blows = missiles.map(|(name, kind)| {
        let weapon = json!({"name": name, "ranged": true, "damage": (["1d ", kind].concat())});
        json!({"missile": attack(&none(), &json!({"weapon": weapon})).incoming.missile})
    });
    assert_eq!(
        blows.clone().map(|blow| parry(&none(), &blow).target)[..6],
        [11, 11, 11, 9, 7, 5]
    );
    assert_eq!(applied(&parry(&none(), &blows[6]).objections), ["tooFastToParry"]);
    assert_eq!(
        blows.map(|blow| dodge(&none(), &blow).target),
        [10, 10, 10, 10, 10, 10, 5]
    );
}

#[test]
fn rule_16_critical_hits() {
    let barred = |roll: i32, target: i32| applied(&parry(&none(), &json!({"roll": roll, "target": target})).objections);
    assert_eq!(
        [barred(4, 14), barred(4, 15), barred(7, 18)],
        [vec![], vec!["criticalBelowThree"], vec![]]
    );
}

#[test]
fn rule_17_aggressive_parry_and_disarm() {
    let against = |speed: f64| {
        attack(
            &none(),
            &json!({"tactic": "aggressiveParry", "foe": warrior(&json!({"speed": speed}))}),
        )
        .used
        .count
    };
    assert_eq!([5.0, 9.0, 9.25].map(against), [1, 1, 2]);
    let disarm = attack(&none(), &json!({"tactic": "disarm"}));
    assert_eq!((disarm.target, disarm.damage), (9, None));
}
