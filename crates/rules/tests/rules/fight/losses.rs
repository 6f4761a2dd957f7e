use heave_ho_rules::{
    fight::{LossEffects, LossGrade, Owed, loss_effects, owed},
    injury::{HpInjury, hp_injury},
    nouns::Status,
    wounds::{Check, Due},
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{input, seeded, with};

fn hit(blow: &Value, target: &Value) -> HpInjury {
    let target = with(json!({"hp": 12}), target);
    hp_injury(&input(json!({"system": "conditional", "blow": blow, "target": target}))).unwrap()
}

fn effects(part: &str, points: i32, changes: &Value) -> LossEffects {
    let query = json!({"patient": {"ht": 12, "hp": 12}, "loss": {"part": part, "points": points, "left": 12 - points}});
    loss_effects(&input(with(query, changes))).unwrap()
}

fn plight(changes: &Value) -> Owed {
    let whole = json!({"patient": {"ht": 12, "hp": 12}, "iq": 9, "left": 12});
    owed(&input(with(whole, changes))).unwrap()
}

fn rolls(due: &[Due]) -> Vec<(Check, i32)> {
    due.iter().map(|roll| (roll.check, roll.target)).collect()
}

#[test]
fn nine_impaling_through_dr_two_is_fourteen_and_a_major_wound() {
    let injury = hit(&json!({"damage": 9, "type": "imp"}), &json!({"dr": [2]}));
    assert_eq!(
        (injury.points, injury.dr, injury.multiplier, injury.lost),
        (9, 2, 2.0, 14)
    );
    let result = effects("torso", 14, &json!({}));
    assert_eq!(result.grade, LossGrade::Major);
    assert_eq!(result.statuses, [Status::Shock4]);
}

#[test]
fn a_limb_takes_only_what_cripples_it_and_a_leg_drops_its_owner() {
    let lost = |location| hit(&json!({"damage": 20, "type": "cut", "location": location}), &json!({})).lost;
    assert_eq!([lost("Left Arm"), lost("Foot"), lost("Torso")], [7, 5, 30]);
    assert_eq!(effects("arm", 6, &json!({})).grade, LossGrade::Minor);
    assert_eq!(
        effects("arm", 7, &json!({})).statuses,
        [Status::Crippled, Status::Shock4]
    );
    assert!(effects("foot", 5, &json!({})).statuses.contains(&Status::Prone));
}

#[test]
fn shock_adds_up_within_a_turn_and_a_big_body_feels_less() {
    assert_eq!(effects("torso", 1, &json!({"earlier": 2})).statuses, [Status::Shock3]);
    assert_eq!(
        effects("torso", 7, &json!({"patient": {"hp": 32}})).statuses,
        [Status::Shock2]
    );
    let stoic = json!({"patient": {"traits": [{"name": "High Pain Threshold"}]}});
    assert_eq!(effects("torso", 4, &stoic).statuses, []);
}

#[test]
fn each_limit_drops_a_mook_at_its_own_point() {
    let drops = |mook| [0, 1, 7, 12].map(|points| effects("torso", points, &json!({"mook": mook})).drops);
    assert_eq!(drops("anyInjury"), [false, true, true, true]);
    assert_eq!(drops("majorWound"), [false, false, true, true]);
    assert_eq!(drops("zeroHp"), [false, false, false, true]);
}

#[test]
fn five_times_hp_below_zero_kills_without_a_roll() {
    assert_eq!(effects("torso", 71, &json!({})).grade, LossGrade::Major);
    assert_eq!(effects("torso", 72, &json!({})).statuses, [Status::Prone, Status::Dead]);
}

#[test]
fn a_loss_owes_a_roll_against_death_for_each_multiple_that_it_passes() {
    let loss = json!({"id": "a", "part": "face", "points": 37, "left": -25});
    let state = json!({"left": -25, "losses": [loss]});
    let all = [(Check::Death, 12), (Check::Death, 12), (Check::Knockdown, 7)];
    assert_eq!(rolls(&plight(&state).for_losses), all);

    let answer = json!({"to": "a~x1", "check": "death", "roll": 9, "target": 12});
    let later = with(state, &json!({"answers": [answer], "statuses": ["unconscious"]}));
    assert_eq!(rolls(&plight(&later).for_losses), [(Check::Death, 12)]);
    assert_eq!(plight(&with(later, &json!({"statuses": ["dead"]}))).for_losses, []);
}

#[test]
fn a_stunned_turn_owes_recovery_and_no_roll_to_stay_conscious() {
    let state = json!({"left": -13, "statuses": ["stunned", "mentallyStunned", "prone"]});
    assert_eq!(plight(&state).for_turn, []);
    let now = plight(&with(state, &json!({"turn": "t"})));
    let expected = [(Check::Recovery, 12), (Check::MentalRecovery, 9)];
    assert_eq!(rolls(&now.for_turn), expected);
    assert!(!now.can_rise);
    let free = plight(&json!({"left": -13, "turn": "t"}));
    assert_eq!(rolls(&free.for_turn), [(Check::Consciousness, 11)]);
}

#[test]
fn getting_up_needs_a_turn_that_is_free_and_two_legs() {
    let can_rise = |changes| plight(&with(json!({"turn": "t", "statuses": ["prone"]}), &changes)).can_rise;
    let recovered = json!({"to": "t", "check": "recovery", "roll": 9, "target": 12});
    assert!(can_rise(json!({"crippled": ["Left Arm"]})));
    assert!(!can_rise(json!({"crippled": ["Left Leg"]})));
    assert!(!can_rise(json!({"answers": [recovered]})));
}

#[test]
fn a_wound_bleeds_once_a_minute() {
    assert_eq!(
        plight(&json!({"turn": "t", "bleeding": [59, 60]})).bleeds,
        [false, true]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn more_damage_never_costs_fewer_hp(
        points in 0..60,
        dr in 0..12,
        kind in prop::sample::select(vec!["cr", "cut", "imp", "pi-", "pi++", "burn", "tox"]),
        location in prop::sample::select(vec!["Torso", "Skull", "Neck", "Hand", "Left Leg", "Vitals"]),
    ) {
        let lost = |damage| hit(&json!({"damage": damage, "type": kind, "location": location}), &json!({"dr": [dr]})).lost;
        prop_assert!(lost(points) <= lost(points + 1));
        prop_assert_eq!(lost(points) > 0, points > dr);
    }
}
