use heave_ho_rules::exchange::{Exchange, Fate, ReplyStep, Standing, exchange};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{input, seeded, with};

fn state(attack: &Value, statuses: &[&str], replies: &[Value]) -> Exchange {
    let fighters = json!([{"id": "orc", "statuses": statuses}, {"id": "goblin"}]);
    exchange(&input(
        json!({"attack": attack, "fighters": fighters, "replies": replies}),
    ))
    .unwrap()
}

fn after(replies: &[Value]) -> Exchange {
    state(&json!({"hits": 1}), &[], replies)
}

fn reply(id: &str, at: i32, step: &str, more: &Value) -> Value {
    with(json!({"id": id, "at": at, "step": step, "target": "orc"}), more)
}

fn damage(id: &str, at: i32) -> Value {
    reply(id, at, "damage", &json!({"figures": 1}))
}

fn defense(id: &str, at: i32, avoids: u32) -> Value {
    reply(id, at, "defense", &json!({"avoids": avoids}))
}

fn injury(id: &str, at: i32, of: &str) -> Value {
    reply(id, at, "injury", &json!({"damage": of}))
}

fn count(standing: &Standing, step: ReplyStep) -> usize {
    let steps = standing.open.iter().filter(|open| open.step == step);
    steps.map(|open| open.count as usize).sum()
}

#[test]
fn a_spent_step_is_open_again_only_once_it_is_undone() {
    let rolled = after(&[damage("d", 1)]);
    assert_eq!(count(&rolled.standings[0], ReplyStep::Damage), 0);
    assert_eq!(count(&rolled.standings[0], ReplyStep::Defense), 1);
    assert_eq!(count(&rolled.standings[1], ReplyStep::Damage), 1);

    let undone = after(&[with(damage("d", 1), &json!({"undone": true})), injury("i", 2, "d")]);
    assert_eq!(count(&undone.standings[0], ReplyStep::Damage), 1);
    assert_eq!(undone.lapsed, ["i"]);
}

#[test]
fn an_injury_closes_the_defense_unless_a_good_one_was_made_meanwhile() {
    let injured = after(&[damage("d", 1), injury("i", 2, "d")]);
    assert_eq!(injured.standings[0].fate, Fate::Struck);
    assert!(injured.standings[0].open.is_empty());

    let raced = after(&[
        damage("d", 1),
        injury("i", 2, "d"),
        defense("good", 3, 1),
        defense("bad", 4, 0),
    ]);
    assert_eq!(raced.standings[0].fate, Fate::Avoided);
    assert_eq!(raced.lapsed, ["i"]);
    assert_eq!(raced.superseded, ["bad"]);
}

#[test]
fn the_helpless_have_no_defense() {
    for status in ["dead", "unconscious", "agony"] {
        let standings = state(&json!({"hits": 1}), &[status], &[]).standings;
        assert!(standings[0].helpless);
        assert_eq!(count(&standings[0], ReplyStep::Defense), 0);
    }
    assert_eq!(
        state(&json!({"hits": 1}), &["stunned"], &[]).standings[0].fate,
        Fate::Waiting
    );
}

#[test]
fn a_defense_avoids_some_of_several_hits_and_a_secret_one_does_not_say_how_many() {
    let burst = json!({"hits": 3});
    let open = |dodge: Value| count(&state(&burst, &[], &[dodge]).standings[0], ReplyStep::Damage);
    assert_eq!(open(defense("a", 1, 2)), 1);
    assert_eq!(open(with(defense("a", 1, 2), &json!({"secret": true}))), 3);
}

#[test]
fn one_roll_for_a_burst_and_its_follow_ups_lands_only_for_the_hits_that_do() {
    let burst = json!({"hits": 3});
    let rolled = reply("d", 1, "damage", &json!({"covers": 3, "figures": 6}));
    let third = reply("i", 2, "injury", &json!({"damage": "d", "hit": 5}));
    let dodged = state(&burst, &[], &[rolled, third, defense("a", 3, 1)]);
    let injuries = dodged.standings[0]
        .open
        .iter()
        .filter(|open| open.step == ReplyStep::Injury);
    assert_eq!(injuries.map(|open| open.hit).collect::<Vec<_>>(), [0, 1, 3, 4]);
    assert_eq!(dodged.lapsed, ["i"]);

    // The defense has been undone since, so the third hit needs a roll of its own.
    let two = reply("d", 1, "damage", &json!({"covers": 2, "figures": 2}));
    let open = &state(&burst, &[], &[two]).standings[0].open;
    let damage = open.iter().find(|open| open.step == ReplyStep::Damage).unwrap();
    assert_eq!((damage.hit, damage.count), (2, 1));
}

#[test]
fn a_random_location_comes_before_damage() {
    let attack = json!({"hits": 1, "random": true});
    let before = &state(&attack, &[], &[]).standings[0];
    assert_eq!(count(before, ReplyStep::Location), 1);
    assert_eq!(count(before, ReplyStep::Damage), 0);

    let located = &state(&attack, &[], &[reply("l", 1, "location", &json!({"location": "Face"}))]).standings[0];
    assert_eq!(located.location.as_deref(), Some("Face"));
    assert_eq!(count(located, ReplyStep::Damage), 1);
}

#[test]
fn an_undone_attack_leaves_nothing_open_or_in_force() {
    let undone = state(
        &json!({"hits": 1, "undone": true}),
        &[],
        &[damage("d", 1), injury("i", 2, "d")],
    );
    assert!(undone.standings.iter().all(|standing| standing.open.is_empty()));
    assert_eq!(undone.lapsed, ["d", "i"]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_order_of_arrival_changes_nothing(order in Just((0..6).collect::<Vec<usize>>()).prop_shuffle()) {
        let replies = [
            defense("a", 1, 0),
            defense("b", 1, 1),
            damage("c", 2),
            damage("d", 2),
            injury("e", 3, "c"),
            injury("f", 0, "d"),
        ];
        let shuffled: Vec<Value> = order.iter().map(|place| replies[*place].clone()).collect();
        prop_assert_eq!(after(&shuffled), after(&replies));
    }
}
