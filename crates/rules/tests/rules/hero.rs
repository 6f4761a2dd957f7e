//! Hero throwing: the article's chart, and the ten worked examples of our readings.

use heave_ho_rules::{
    Cause,
    hero::{HeroFlight, StageKind, hero_body, hero_damage, hero_path, hero_throw, hero_way_out},
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{input, seeded, with};

fn fly(base: &Value, changes: &Value) -> HeroFlight {
    hero_throw(&input(with(base.clone(), changes))).unwrap()
}

/// Velocity, segments, inches and landing dice.
fn figures(base: &Value, changes: &Value) -> (i32, f64, f64, f64) {
    let flight = fly(base, changes);
    (flight.velocity, flight.segments, flight.inches, flight.landing_dice)
}

fn football(str: i32) -> Value {
    json!({"str": str, "massKg": 0.41, "aerodynamic": true, "balanced": true})
}

fn foe() -> Value {
    json!({"str": 55, "massKg": 100, "thrown": {"def": 8, "body": 12}})
}

#[test]
fn every_row_of_the_chart() {
    let rows = [
        (-5, 1.0),
        (0, 1.0),
        (5, 2.0),
        (10, 4.0),
        (15, 6.0),
        (20, 8.0),
        (30, 12.0),
        (40, 16.0),
        (50, 20.0),
        (60, 24.0),
        (65, 26.0),
        (100, 40.0),
    ];
    for (str, both) in rows {
        for (aerodynamic, balanced, share) in [
            (true, true, 1.0),
            (true, false, 0.5),
            (false, true, 0.5),
            (false, false, 0.25),
        ] {
            let shape = json!({"aerodynamic": aerodynamic, "balanced": balanced});
            assert_eq!(fly(&football(str), &shape).segments, both * share, "STR {str}, {shape}");
        }
    }
}

#[test]
fn examples_1_to_3_footballs() {
    let none = json!({});
    let run = json!({"runInches": 6});
    let longer = json!({"runInches": 6, "runBonusTo": "segments"});
    assert_eq!(
        [&none, &run, &longer].map(|changes| fly(&football(0), changes).inches),
        [5.0, 7.0, 15.0]
    );
    assert_eq!(
        [&none, &run, &longer].map(|changes| fly(&football(60), changes).inches),
        [408.0, 456.0, 442.0]
    );
    assert_eq!(
        [0, 60].map(|str| 2.0 * fly(&football(str), &none).book_running),
        [40.0, 136.0]
    );
    assert_eq!(fly(&football(60), &none).stages.last().unwrap().segment, 23);
    assert_eq!(figures(&football(10), &none), (7, 4.0, 28.0, 3.0));
    let long_range = with(football(10), &json!({"longRange": true, "runInches": 3}));
    assert_eq!(
        [json!({"runBonusTo": "segments"}), none].map(|changes| fly(&long_range, &changes).inches),
        [49.0, 48.0]
    );
    assert_eq!(
        fly(&with(football(0), &longer), &json!({"rules": {"runHelpsWeak": false}})).inches,
        10.0
    );
}

#[test]
fn examples_4_to_6_weights_and_modifiers() {
    assert_eq!(figures(&json!({"str": 23}), &json!({"massKg": 91})), (3, 1.0, 3.0, 1.0));
    let car = json!({"str": 30, "massKg": 1500});
    assert_eq!(figures(&car, &json!({})), (0, 0.25, 0.0, 0.0));
    assert_eq!(figures(&car, &json!({"runInches": 6})), (2, 0.25, 0.5, 1.0));
    let refusal = hero_throw(&input(with(car, &json!({"str": 28})))).unwrap_err();
    assert_eq!((refusal.code, refusal.limit), (Cause::NeedsStr, Some(30.0)));
    let cover =
        json!({"str": 45, "massKg": 50, "balanced": true, "direction": "up", "longRange": true, "runInches": 7});
    assert_eq!(figures(&cover, &json!({"runBonusTo": "segments"})), (8, 8.0, 64.0, 4.0));
    assert_eq!(
        (fly(&cover, &json!({})).inches, fly(&cover, &json!({})).fall_dice),
        (60.0, 25)
    );
}

#[test]
fn example_7_through_a_wall() {
    let ends: Vec<f64> = fly(&foe(), &json!({}))
        .stages
        .iter()
        .map(|stage| stage.at_inches)
        .collect();
    assert_eq!(ends, [9.0, 18.0, 27.0, 36.0, 40.5]);
    let meet = |thrown: &Value, wall: Value| {
        let flight = fly(
            thrown,
            &json!({"obstacles": [with(json!({"atInches": 13.5, "def": 5, "body": 3}), &wall)]}),
        );
        let impact = *flight
            .stages
            .iter()
            .find(|stage| stage.kind == StageKind::Impact)
            .unwrap();
        (impact.dice, impact.obstacle_dice, impact.breaks, flight.inches)
    };
    assert_eq!(meet(&foe(), json!({})), (8.0, 8, true, 16.5));
    assert_eq!(meet(&foe(), json!({"def": 6, "body": 5})), (9.0, 9, false, 13.5));
    assert_eq!(
        meet(
            &with(football(60), &json!({"thrown": {"def": 1, "body": 1}})),
            json!({})
        ),
        (8.0, 2, false, 13.5)
    );
    assert_eq!(meet(&foe(), json!({"cutSegments": 2})), (8.0, 8, true, 14.5));
    assert_eq!(meet(&foe(), json!({"bounces": true})), (0.0, 0, false, 13.5));
    assert_eq!(meet(&foe(), json!({"character": true})), (8.0, 8, false, 13.5));
    assert_eq!(fly(&foe(), &json!({"rules": {"halfDie": true}})).landing_dice, 4.5);
}

#[test]
fn negation_reductions_and_vulnerabilities_change_what_gets_through() {
    let taken = |blow: Value| {
        hero_damage(&input(blow))
            .map(|damage| (damage.stun, damage.body))
            .unwrap()
    };
    assert_eq!(taken(json!({"faces": [6, 4, 2], "negation": 1})), (6, 2));
    assert_eq!(
        taken(json!({"faces": [6, 4, 5], "halfDie": true, "negation": 2})),
        (3, 1)
    );
    assert_eq!(
        taken(json!({"faces": [6, 4, 5], "halfDie": true, "negation": 3})),
        (0, 0)
    );
    assert_eq!(taken(json!({"stun": 40, "body": 8, "reductions": [25, 50]})), (10, 2));
    assert_eq!(taken(json!({"stun": 40, "body": 8, "reductions": [75, 50]})), (0, 0));
    assert_eq!(
        taken(json!({"stun": 21, "body": 5, "defense": 4, "vulnerabilities": ["HALFEFFECT"]})),
        (27, 3)
    );
    assert_eq!(
        taken(json!({"stun": 21, "body": 5, "vulnerabilities": ["", "TWICESTUN"]})),
        (52, 5)
    );
}

#[test]
fn someone_knocked_out_takes_double_stun_and_is_not_stunned() {
    let taken = |blow: Value| {
        hero_damage(&input(blow))
            .map(|damage| (damage.stun, damage.stuns, damage.knocks_out))
            .unwrap()
    };
    assert_eq!(
        taken(json!({"stun": 32, "defense": 8, "con": 18, "stunLeft": 25})),
        (24, true, false)
    );
    assert_eq!(
        taken(json!({"stun": 32, "defense": 8, "con": 18, "stunLeft": 24})),
        (24, false, true)
    );
    assert_eq!(
        taken(json!({"stun": 32, "defense": 8, "con": 18, "knockedOut": true})),
        (56, false, false)
    );
}

#[test]
fn examples_8_and_9_knockback() {
    let taken = |blow: Value| {
        hero_damage(&input(blow))
            .map(|damage| (damage.stun, damage.body))
            .unwrap()
    };
    let way = |attempt: Value| hero_way_out(&input(attempt)).unwrap();
    assert_eq!(
        taken(json!({"stun": 43, "body": 13, "defense": 10, "halved": true})),
        (16, 1)
    );
    assert_eq!(figures(&json!({}), &json!({"knockbackInches": 6})), (6, 3.0, 18.0, 3.0));
    assert_eq!(taken(json!({"faces": [1, 4, 6], "defense": 10})), (1, 0));
    assert_eq!(
        way(json!({"way": "breakfall", "velocity": 6, "score": 13})).target,
        Some(10)
    );

    assert_eq!(taken(json!({"stun": 28, "body": 8, "defense": 12})), (16, 0));
    let grab = way(json!({"way": "grab", "velocity": 9, "str": 20, "handhold": {"def": 5, "body": 3}, "roll": 10}));
    let flight = way(json!({"way": "movement", "velocity": 9, "inches": 10, "fullMove": 10}));
    let slowed = |by: i32| {
        figures(
            &json!({"knockbackInches": 9}),
            &json!({"slowings": [{"atInches": 9, "by": by}]}),
        )
    };
    assert_eq!(
        [grab.slowed_by, flight.slowed_by].map(slowed),
        [(9, 4.5, 26.5, 2.0), (9, 4.5, 9.0, 0.0)]
    );
    assert_eq!(
        figures(&json!({"knockbackInches": 3}), &json!({"shrinkingInches": 3})),
        (6, 3.0, 18.0, 1.0)
    );
    assert_eq!(
        fly(
            &json!({"knockbackInches": 6, "massKg": 100}),
            &json!({"rules": {"knockbackLessMass": true}})
        )
        .inches,
        8.0
    );
}

#[test]
fn example_10_downward() {
    let slam = json!({"str": 40, "massKg": 100, "direction": "down", "heightInches": 40});
    let ends: Vec<f64> = fly(&slam, &json!({}))
        .stages
        .iter()
        .map(|stage| stage.at_inches)
        .collect();
    assert_eq!(ends, [6.0, 17.0, 33.0, 40.0]);
    assert_eq!(figures(&slam, &json!({})), (6, 4.0, 40.0, 21.0));
    assert_eq!(
        fly(&slam, &json!({"rules": {"downFullDice": false}})).landing_dice,
        10.0
    );
    assert_eq!(
        figures(&slam, &json!({"rules": {"downUsesThrow": false}})),
        (6, 4.0, 40.0, 20.0)
    );
}

#[test]
fn acrobatics_rolling_and_range() {
    let way = |attempt: Value| {
        hero_way_out(&input(attempt))
            .map(|result| (result.target, result.slowed_by))
            .unwrap()
    };
    assert_eq!(
        way(json!({"way": "acrobatics", "velocity": 9, "score": 13, "roll": 10})),
        (Some(13), 4)
    );
    assert_eq!(
        way(json!({"way": "acrobatics", "velocity": 9, "score": 20, "roll": 18})),
        (Some(20), 0)
    );
    assert_eq!(
        way(json!({"way": "rollWithPunch", "score": 5, "against": 7})).0,
        Some(7)
    );
    let to_hit = |inches: f64| {
        way(json!({"way": "hit", "score": 7, "against": 5, "inches": inches}))
            .0
            .unwrap()
    };
    assert_eq!([4.0, 4.5, 8.0, 9.0].map(to_hit), [13, 11, 11, 9]);
}

#[test]
fn mass_follows_size_powers_and_a_run_counts_only_forward() {
    let mass = |powers: Value| {
        hero_body(&input(json!({"weightLb": 220.462_262_18, "powers": powers})))
            .unwrap()
            .mass_kg
            .round()
    };
    assert_eq!(
        mass(json!([{"id": "GROWTH", "levels": 2}, {"id": "DENSITYINCREASE", "levels": 1}])),
        800.0
    );
    assert_eq!(
        mass(json!([{"id": "GROWTH", "option": "ENORMOUS"}, {"id": "SHRINKING", "levels": 1}])),
        800.0
    );
    let run = |x: i32, y: i32| {
        let grid = json!({"kind": "gridless", "size": 100, "distance": 2, "yardsPerUnit": 1});
        let origin = json!({"x": 0, "y": 0});
        let legs = json!([{"from": {"x": -600, "y": 0}, "to": origin}]);
        hero_path(&input(
            json!({"grid": grid, "from": origin, "toward": {"x": x, "y": y}, "legs": legs}),
        ))
        .unwrap()
        .run_inches
    };
    assert_eq!([run(100, 50), run(100, 70), run(-100, 0)], [6.0, 0.0, 0.0]);
}

#[test]
fn a_one_way_wall_blocks_from_one_side() {
    let grid = json!({"kind": "gridless", "size": 100, "distance": 2, "yardsPerUnit": 1});
    // The wall runs south, so its left side faces east.
    let crossings_from = |x: i32, blocks: Option<&str>| {
        let wall = json!({"from": {"x": 0, "y": -100}, "to": {"x": 0, "y": 100}, "blocks": blocks});
        let query = json!({"grid": grid, "from": {"x": x, "y": 0}, "toward": {"x": 0, "y": 0}, "walls": [wall]});
        hero_path(&input(query)).unwrap().crossings.len()
    };
    let sides = [None, Some("left"), Some("right")];
    assert_eq!(sides.map(|blocks| crossings_from(300, blocks)), [1, 1, 0]);
    assert_eq!(sides.map(|blocks| crossings_from(-300, blocks)), [1, 0, 1]);
}

#[test]
fn a_way_out_slows_the_fall_that_ends_an_upward_throw() {
    let landing = |slowings: Value| {
        let flight = fly(&foe(), &json!({"direction": "up", "slowings": slowings}));
        flight
            .stages
            .last()
            .map(|stage| (stage.at_inches, stage.velocity, stage.dice))
            .unwrap()
    };
    assert_eq!(landing(json!([])), (20.25, 15, 15.0));
    assert_eq!(landing(json!([{"atInches": 20.25, "by": 4}])), (20.25, 11, 11.0));
    // What stops the climb is not counted against the fall as well.
    assert_eq!(landing(json!([{"atInches": 9, "by": 9}])), (9.0, 9, 9.0));
}

#[test]
fn tunnelling_slows_only_in_what_it_can_cut() {
    let slowed = |def: i32| {
        let attempt = json!({"way": "movement", "velocity": 9, "inches": 4, "fullMove": 4, "score": 4, "against": def});
        hero_way_out(&input(attempt)).unwrap().slowed_by
    };
    assert_eq!([4, 5].map(slowed), [4, 0]);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn obstacles_only_shorten_a_flight_in_any_order(str in 10..120, walls in prop::collection::vec((1..400, 0..6, 0..6), 0..6)) {
        let mut obstacles: Vec<Value> = walls.iter().zip(0..).map(|(&(at, def, body), index)| json!({
            "atInches": f64::from(at) + f64::from(index) / 10.0,
            "def": def,
            "body": body,
        })).collect();
        let flight = fly(&football(str), &json!({"obstacles": obstacles}));
        let clear = fly(&football(str), &json!({}));
        prop_assert!(flight.inches <= clear.inches + 1e-9);
        prop_assert!(flight.stages.is_sorted_by(|a, b| a.at_inches <= b.at_inches && a.segment <= b.segment));
        obstacles.reverse();
        let reversed = json!({"obstacles": obstacles});
        prop_assert_eq!(fly(&football(str), &reversed).inches, flight.inches);
    }
}
