//! Injury and fatigue to their end, and the way back.

use heave_ho_rules::{
    fight::{LossGrade, Rested, loss_effects, owed, rest, tire},
    injury::hp_injury,
    nouns::Status,
    wounds::{Check, resolve_check},
};
use serde_json::{Value, json};

use crate::{applied, input, with};

fn patient(traits: &[&str]) -> Value {
    json!({"ht": 10, "hp": 10, "traits": traits.iter().map(|name| json!({"name": name})).collect::<Vec<_>>()})
}

fn rested(traits: &[&str], changes: &Value) -> Rested {
    rest(&input(with(
        json!({"patient": patient(traits), "left": 2, "hours": 24}),
        changes,
    )))
    .unwrap()
}

fn meaning(check: &str, roll: i32, changes: &Value) -> String {
    let rolled = with(
        json!({"check": check, "roll": roll, "target": 10, "forHp": true}),
        changes,
    );
    applied(&resolve_check(&input(rolled)).unwrap().steps).remove(0)
}

#[test]
fn fp_below_zero_cost_hp_and_stop_at_minus_the_whole() {
    let lose = |left, cost| {
        let tiring = tire(left, 12, cost);
        (left - tiring.fp, tiring.hp, tiring.passes_out)
    };
    assert_eq!(lose(10, 4), (6, 0, false));
    assert_eq!(lose(0, 3), (-3, 3, false));
    assert_eq!(lose(2, 5), (-3, 3, false));
    assert_eq!(lose(5, 0), (5, 0, false));
    assert_eq!(lose(-10, 5), (-12, 5, true));
    assert_eq!(lose(-12, 2), (-12, 2, true));
    assert_eq!(tire(0, 0, 3), tire(5, 12, 0));
}

#[test]
fn a_roll_against_death_that_fails_by_one_or_two_is_a_mortal_wound() {
    let plain = json!({});
    assert_eq!(
        [10, 11, 12, 13].map(|roll| meaning("death", roll, &plain)),
        ["survives", "mortalWound", "mortalWound", "dies"]
    );
    assert_eq!(
        [8, 9].map(|roll| meaning("death", roll, &json!({"hardToKill": 2}))),
        ["survives", "seemsDead"]
    );
    assert_eq!(
        [4, 10, 11].map(|roll| meaning("lingering", roll, &plain)),
        ["pullsThrough", "lingers", "dies"]
    );
}

#[test]
fn twice_the_injury_that_cripples_a_part_destroys_it() {
    let grade = |location: &str, points: i32| {
        let blow = json!({"damage": points, "type": "cr", "location": location});
        let injury = hp_injury(&input(
            json!({"system": "conditional", "blow": blow, "target": {"hp": 10}}),
        ))
        .unwrap();
        let loss = json!({"part": injury.part, "points": injury.lost, "left": 10 - injury.lost, "isTwiceCrippling": injury.is_twice_crippling});
        loss_effects(&input(json!({"patient": patient(&[]), "loss": loss})))
            .unwrap()
            .grade
    };
    assert_eq!(
        [5, 6, 11, 12].map(|points| grade("Arm", points)),
        [
            LossGrade::Minor,
            LossGrade::Crippling,
            LossGrade::Crippling,
            LossGrade::Severing
        ]
    );
    assert_eq!(
        [7, 8].map(|points| grade("Hand", points)),
        [LossGrade::Crippling, LossGrade::Severing]
    );
    let lasts = [9, 12, 18].map(|roll| meaning("crippling", roll, &json!({"die": 4})));
    assert_eq!(lasts, ["crippledForNow", "crippledForMonths", "crippledForGood"]);
}

#[test]
fn what_kills_depends_on_the_body() {
    let kills = |traits: &[&str], points: i32, left: i32| {
        let query = json!({"patient": patient(traits), "loss": {"part": "torso", "points": points, "left": left}});
        loss_effects(&input(query)).unwrap().grade == LossGrade::Fatal
    };
    assert_eq!([-49, -50].map(|left| kills(&[], 1, left)), [false, true]);
    assert_eq!([-9, -10].map(|left| kills(&["Unnatural"], 1, left)), [false, true]);
    assert_eq!(
        [-99, -100].map(|left| kills(&["Unkillable 1", "Unnatural"], 1, left)),
        [false, true]
    );
    assert_eq!(
        [99, 100].map(|points| kills(&["Supernatural Durability"], points, -500)),
        [false, true]
    );
}

#[test]
fn the_stunned_roll_to_stay_conscious_only_when_they_defend() {
    let checks = |changes: Value| {
        let plight = json!({"patient": patient(&[]), "left": -2, "statuses": ["stunned"], "turn": "t"});
        let all = owed(&input(with(plight, &changes))).unwrap();
        all.for_losses
            .iter()
            .chain(&all.for_turn)
            .map(|due| due.check)
            .collect::<Vec<_>>()
    };
    assert_eq!(checks(json!({})), [Check::Recovery]);
    assert_eq!(
        checks(json!({"exertions": ["dodge"]})),
        [Check::Consciousness, Check::Recovery]
    );
    let recovered = json!({"statuses": [], "answers": [{"to": "t", "check": "recovery", "roll": 8, "target": 10}]});
    assert_eq!(checks(recovered), []);
    assert_eq!(checks(json!({"statuses": []})), [Check::Consciousness]);
}

#[test]
fn waking_takes_longer_the_worse_the_hurt() {
    let out = |traits: &[&str], changes: Value| rested(traits, &with(json!({"statuses": ["unconscious"]}), &changes));
    assert_eq!(out(&[], json!({"left": 3, "hours": 0.25})).ended, [Status::Unconscious]);
    assert_eq!(
        [0, -9, -10].map(|left| out(&[], json!({"left": left, "hours": 11})).rolls),
        [11, 11, 0]
    );
    assert_eq!(out(&[], json!({"left": -25, "hours": 12})).rolls, 1);
    assert_eq!(out(&["Recovery"], json!({"left": -25, "hours": 0.2})).rolls, 1);
    let after = |rolls: [i32; 3]| out(&[], json!({"left": -25, "hours": 48, "rolls": rolls}));
    let (woken, sunk) = (after([9, 9, 9]), after([11, 9, 9]));
    assert_eq!(
        (woken.ended_by_rolls, woken.hp, woken.sinks),
        (vec![Status::Unconscious], 2, false)
    );
    assert_eq!((sunk.ended_by_rolls, sunk.hp, sunk.sinks), (vec![], 0, true));
    let exhausted = |hours: f64| out(&[], json!({"left": 10, "fpLost": 20, "fpLeft": -10, "hours": hours})).ended;
    assert_eq!([exhausted(1.5), exhausted(2.0)], [vec![], vec![Status::Unconscious]]);
}

#[test]
fn rest_gives_back_fp_by_fitness() {
    let fp = |traits: &[&str], minutes: f64| rested(traits, &json!({"fpLost": 20, "hours": minutes / 60.0})).fp;
    assert_eq!([9.0, 10.0, 95.0].map(|minutes| fp(&[], minutes)), [0, 1, 9]);
    assert_eq!(
        [["Fit"], ["Very Fit"], ["Unfit"], ["Very Unfit"]].map(|own| fp(&own, 60.0)),
        [12, 12, 6, 3]
    );
}

#[test]
fn healing_follows_the_bodys_traits() {
    let healed = |traits: &[&str], rolls: &[i32]| {
        let all = rested(traits, &json!({"hours": 48, "rolls": rolls}));
        (all.rolls, all.target, all.hp)
    };
    assert_eq!(healed(&[], &[9, 13]), (2, 10, 1));
    assert_eq!(healed(&["Rapid Healing"], &[9, 13]), (2, 15, 2));
    assert_eq!(healed(&["Very Rapid Healing"], &[9, 13]), (2, 15, 4));
    assert_eq!(healed(&["Slow Healing 1"], &[9]), (1, 10, 1));
    assert_eq!(healed(&["Unhealing (Total)"], &[9, 9]), (0, 10, 0));
    assert_eq!(healed(&["Regeneration (Slow)"], &[9, 13]), (2, 10, 5));
    let in_five_minutes = |name| rested(&[name], &json!({"hours": 5.0 / 60.0})).regenerated;
    assert_eq!(in_five_minutes("Regeneration (Fast)"), 5);
    assert_eq!(in_five_minutes("Regeneration (Very Fast)"), 8);
    assert_eq!(in_five_minutes("Regeneration (Very Fast; Only in water)"), 0);
}
