//! What the module's windows and cards are told, so that they decide nothing themselves.

use heave_ho_rules::{
    arete::{
        Action, AreteDefenses, ContestEffect, ContestResult, ContestWinner, Projectile, arete_contest, arete_defenses,
        arete_incoming, arete_order, arete_profile, arete_stray,
    },
    success::{Outcome, chance_of},
    text::Part,
};
use serde_json::{Value, json};

use super::{attack, none, skills, warrior};
use crate::{input, with};

fn defenses(changes: &Value, blow: &Value) -> AreteDefenses {
    let blow = with(json!({"roll": 10, "target": 10}), blow);
    arete_defenses(&input(json!({"defender": warrior(changes), "blow": blow}))).unwrap()
}

fn contest(kind: &str, lead: i32) -> ContestResult {
    let rolls =
        json!({"kind": kind, "challenger": {"roll": 10, "target": 10 + lead}, "foes": [{"roll": 10, "target": 10}]});
    arete_contest(&input(rolls)).unwrap()
}

#[test]
fn a_weapon_parries_before_a_better_bare_hand() {
    let all = defenses(&skills(&[("Karate", 20)]), &none());
    let best = &all.rows[all.best.unwrap()];
    assert_eq!(best.name, "Sword");
    assert!(
        all.rows
            .iter()
            .any(|row| row.name.is_empty() && !row.softens && row.target > best.target)
    );
    assert_eq!(all.ranked.first(), all.best.as_ref());
}

#[test]
fn the_chance_to_land_meets_the_defense_that_would_be_rolled() {
    let karate = skills(&[("Karate", 20)]);
    let plan = attack(&none(), &json!({"foe": warrior(&karate)}));
    let mut expected = 0.0;
    for (roll, ways) in (3..=plan.target).zip([1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6]) {
        let all = defenses(&karate, &json!({"roll": roll, "target": plan.target}));
        let avoids = all
            .best
            .map_or(0.0, |index| chance_of(all.rows[index].target, Outcome::succeeded));
        expected += f64::from(ways) / 216.0 * (1.0 - avoids);
    }
    assert!((plan.lands.unwrap() - expected).abs() < 1e-9);
}

#[test]
fn a_defense_that_can_never_meet_the_blow_is_not_offered() {
    let offered = |blow: Value| {
        let all = defenses(&none(), &blow);
        all.offered
            .iter()
            .map(|&index| all.rows[index].used.action)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        offered(json!({"canRollWith": true})),
        [Action::Parry, Action::Dodge, Action::RollWithBlow]
    );
    assert_eq!(offered(json!({"missile": "bullet"})), [Action::Dodge]);
}

#[test]
fn an_attack_by_the_book_becomes_a_blow() {
    let blow =
        |threat: &str, kind: &str| arete_incoming(&input(json!({"threat": threat, "damageType": kind}))).unwrap();
    assert_eq!(
        ["melee", "thrown", "smallThrown", "shot"].map(|threat| blow(threat, "imp").missile),
        [
            None,
            Some(Projectile::Spear),
            Some(Projectile::Knife),
            Some(Projectile::Arrow)
        ]
    );
    assert_eq!(
        ["cr", "imp"].map(|kind| blow("melee", kind).can_roll_with),
        [true, false]
    );
}

#[test]
fn a_contest_says_what_follows() {
    use ContestEffect::{Escapes, Falls, Hurts, Loosens, Shoves};
    let effects = |kind: &str| [-2, 0, 1].map(|lead| contest(kind, lead).effect);
    assert_eq!(effects("takedown"), [Some(Falls), None, Some(Falls)]);
    assert_eq!(effects("bodyStrike"), [Some(Hurts), None, None]);
    assert_eq!(effects("breakFree"), [None, None, Some(Escapes)]);
    assert_eq!(effects("useArm"), [None, None, Some(Loosens)]);
    assert_eq!(effects("slam"), [None, None, Some(Shoves)]);
    assert_eq!(effects("evade"), [None; 3]);
    assert_eq!(contest("bodyStrike", -5).winner, Some(ContestWinner::Foe));
    assert_eq!(contest("bodyStrike", -5).damage.unwrap().dice, "2");
    assert_eq!(
        [0, 1].map(|lead| contest("bloodFlow", lead).sets_lethality),
        [false, true]
    );
}

#[test]
fn a_lock_on_the_foe_makes_a_pressure_point_easier_and_a_grapple_does_not() {
    let penalty = |kind: &str| {
        let declared = json!({"method": "blood flow", "holding": [{"kind": kind, "twoHands": true}]});
        attack(&none(), &declared).incoming.location_penalty
    };
    assert_eq!(["lock", "wristLock", "grapple"].map(penalty), [-3, -3, -9]);
}

#[test]
fn the_damage_of_a_hold_does_not_stray() {
    let dice = |by_hold: bool| {
        let hit = json!({"type": "cr", "location": "Torso", "random": false, "rolls": [], "byHold": by_hold});
        arete_stray(&input(hit)).unwrap().dice
    };
    assert_eq!([false, true].map(dice), [3, 0]);
}

#[test]
fn a_profile_names_the_methods_of_limbs_and_where_methods_are_aimed() {
    let weapons = [
        ("Sword", "Swing"),
        ("Natural Attacks", "Kick"),
        ("Bite", ""),
        ("Karate", ""),
    ]
    .map(|(name, mode)| json!({"name": name, "mode": mode, "level": 12}));
    let held = json!([{"kind": "wristLock", "twoHands": true}]);
    let profile = arete_profile(&input(warrior(&json!({"weapons": weapons, "held": held})))).unwrap();
    assert_eq!(
        profile.weapon_methods,
        [None, Some("kicking"), Some("bite"), Some("punch")]
    );
    let aimed = |name: &str| profile.aimed_parts[profile.methods.iter().position(|own| *own == name).unwrap()];
    assert_eq!(
        ["arm lock", "choke hold", "eye poke", "elbow strike", "head butt"].map(aimed),
        [Some(Part::Arm), Some(Part::Neck), Some(Part::Eye), None, None]
    );
    assert!(profile.warnings.contains(&profile.wrist_limit.unwrap()));
    assert_eq!(profile.change_of_mind, None);
    let modifiers = profile.figures.iter().filter(|figure| figure.is_modifier);
    assert_eq!(
        modifiers.map(|figure| crate::spelt(figure.key)).collect::<Vec<_>>(),
        ["half", "full"]
    );
}

#[test]
fn an_attack_says_where_the_given_modifiers_are() {
    let declared = json!({"aim": 2, "given": [{"label": "Range", "amount": -3}]});
    let plan = attack(&none(), &declared);
    assert_eq!(plan.given_at, 1);
    assert_eq!(plan.modifiers[plan.given_at].amount, Some(-3));
}

#[test]
fn a_tracker_is_in_sequence_if_nobody_follows_someone_slower() {
    let is_in_sequence = |sequences: &[f64]| {
        arete_order(&input(json!({"sequences": sequences})))
            .unwrap()
            .is_in_sequence
    };
    assert!(is_in_sequence(&[]) && is_in_sequence(&[7.5, 7.5, 6.0]));
    assert!(!is_in_sequence(&[7.5, 6.0, 6.1]));
}
