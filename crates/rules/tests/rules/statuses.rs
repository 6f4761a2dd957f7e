use heave_ho_rules::statuses::{StatusPlan, plan_statuses};
use serde_json::{Value, json};

use crate::{input, with};

fn plan(changes: &[Value], on: &[&str], next: &[&str]) -> StatusPlan {
    let ladder = ["shock1", "shock2", "shock3"];
    plan_statuses(&input(
        json!({"changes": changes, "on": on, "ladder": ladder, "next": next}),
    ))
    .unwrap()
}

fn shown(at: i32, status: &str) -> Value {
    json!({"at": at, "sets": [status], "clears": [], "found": [], "undone": false, "shown": true})
}

fn new(change: Value) -> Value {
    with(change, &json!({"shown": false}))
}

fn undone(change: Value) -> Value {
    with(change, &json!({"shown": false, "undone": true}))
}

#[test]
fn only_the_worst_shock_is_on_and_undoing_it_brings_the_milder_back() {
    let worse = plan(
        &[shown(1, "shock1"), new(shown(2, "shock3")), new(shown(3, "shock2"))],
        &["shock1"],
        &[],
    );
    assert_eq!(worse.turn_on, ["shock3"]);
    assert_eq!(worse.turn_off, ["shock1"]);

    let changes = [shown(1, "shock1"), undone(shown(2, "shock3"))];
    assert_eq!(plan(&changes, &["shock3"], &[]).turn_on, ["shock1"]);
    assert!(
        plan(&changes, &[], &[]).turn_on.is_empty(),
        "shock that has run out stays out"
    );
}

#[test]
fn a_status_stays_while_another_change_causes_it() {
    assert!(
        plan(&[shown(1, "prone"), undone(shown(2, "prone"))], &["prone"], &[])
            .turn_off
            .is_empty()
    );
}

#[test]
fn what_was_set_or_ended_by_hand_outlasts_an_undo() {
    let lying = plan(&[], &["prone"], &["prone"]).found;
    let fall = with(undone(shown(5, "prone")), &json!({"found": lying}));
    assert!(plan(&[fall], &["prone"], &[]).turn_off.is_empty());

    let stood_up = plan(&[shown(1, "prone")], &[], &["prone"]).found;
    let second_fall = with(undone(shown(5, "prone")), &json!({"found": stood_up}));
    assert_eq!(
        plan(&[shown(1, "prone"), second_fall], &["prone"], &[]).turn_off,
        ["prone"]
    );
}

#[test]
fn a_rest_that_ended_the_worse_shock_ended_the_milder_too() {
    let rest = with(shown(3, "shock3"), &json!({"sets": [], "clears": ["shock3"]}));
    let changes = [shown(1, "shock1"), undone(shown(2, "shock3")), new(rest)];
    let plan = plan(&changes, &["shock3"], &[]);
    assert!(plan.turn_on.is_empty());
    assert_eq!(plan.turn_off, ["shock3"]);
}

#[test]
fn undoing_a_rest_brings_back_the_worse_shock_in_place_of_a_later_milder_one() {
    let rest = with(shown(2, "shock3"), &json!({"sets": [], "clears": ["shock3"]}));
    let changes = [shown(1, "shock3"), undone(rest), shown(3, "shock2")];
    let plan = plan(&changes, &["shock2"], &[]);
    assert_eq!(plan.turn_on, ["shock3"]);
    assert_eq!(plan.turn_off, ["shock2"]);
}
