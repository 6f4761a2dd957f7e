//! Floors, heights and long bodies.

use heave_ho_rules::{
    map::{Measurement, body_points, floor_at, line_of_fire, measure},
    throwing::blast,
};
use serde_json::{Value, json};

use crate::{input, with};

fn grid(kind: &str) -> Value {
    json!({"kind": kind, "size": 100, "distance": 1})
}

/// A token in a column of the top row.
fn token(column: i32, elevation: i32) -> Value {
    json!({"cells": [{"x": column * 100 + 50, "y": 50}], "elevation": elevation})
}

fn floor(changes: &Value) -> f64 {
    let query = json!({"grid": grid("square"), "at": {"x": 2050, "y": 50}, "elevation": 10});
    floor_at(&input(with(query, changes))).unwrap().elevation
}

#[test]
fn a_spot_is_on_its_throwers_floor_unless_figures_near_it_stand_lower() {
    assert_eq!(floor(&json!({})), 10.0);
    assert_eq!(floor(&json!({"elevation": -10})), -10.0);
    assert_eq!(floor(&json!({"others": [{"footprint": token(15, 0)}]})), 0.0);
    assert_eq!(
        floor(&json!({"others": [{"footprint": token(15, 0), "airborne": true}]})),
        10.0
    );
    assert_eq!(floor(&json!({"others": [{"footprint": token(14, 0)}]})), 10.0);
    assert_eq!(
        floor(&json!({"others": [{"footprint": token(20, 0)}, {"footprint": token(22, 10)}]})),
        0.0
    );
    assert_eq!(
        floor(&json!({"others": [{"footprint": token(18, 0)}, {"footprint": token(22, 10)}]})),
        10.0
    );
    assert_eq!(floor(&json!({"others": [{"footprint": token(20, 14)}]})), 10.0);
}

#[test]
fn a_flier_aims_at_the_base_of_its_level() {
    assert_eq!(floor(&json!({"airborne": true, "base": 4})), 4.0);
    assert_eq!(floor(&json!({"airborne": true, "elevation": -3})), -3.0);
}

#[test]
fn a_blast_catches_by_distance_in_three_dimensions() {
    let giant = with(token(0, 4), &json!({"size": 3}));
    let tokens = [token(3, 14), token(0, 10), token(0, 16), token(0, 0), giant];
    let query =
        json!({"grid": grid("square"), "at": {"x": 50, "y": 50}, "elevation": 10, "radius": 5, "tokens": tokens});
    let caught = blast(&input(query)).unwrap().caught;
    let found: Vec<_> = caught.iter().map(|own| (own.index, own.yards)).collect();
    assert_eq!(found, [(1, 0.0), (4, 3.0), (0, 5.0)]);
}

#[test]
fn a_blast_with_no_elevation_is_on_a_flat_map() {
    let query = json!({"grid": grid("square"), "at": {"x": 50, "y": 50}, "radius": 5, "tokens": [token(3, 10)]});
    assert_eq!(blast(&input(query)).unwrap().caught[0].yards, 3.0);
}

#[test]
fn only_figures_at_the_height_of_the_line_are_in_its_way() {
    let in_the_way = |to: i32, figures: &[Value]| {
        let query = json!({"grid": grid("square"), "from": token(0, 0), "to": token(10, to), "others": figures});
        line_of_fire(&input(query)).unwrap().in_the_way
    };
    let figures = [token(5, 0), token(5, 5), token(5, -5)].map(|own| json!({"footprint": own}));
    assert_eq!(in_the_way(0, &figures), [0]);
    assert!(in_the_way(0, &[json!({"footprint": token(5, 0), "posture": "prone"})]).is_empty());
    assert_eq!(in_the_way(10, &figures), [1]);
}

#[test]
fn someone_far_below_is_not_within_reach() {
    let to = |elevation| -> Measurement {
        let line = json!({"grid": grid("square"), "from": token(0, 0), "to": token(1, elevation)});
        measure(&input(line)).unwrap()
    };
    assert!(to(0).is_beside && to(1).is_beside && to(-1).is_beside);
    for far in [to(10), to(-10)] {
        assert_eq!((far.is_beside, far.reach_yards), (false, 9.0));
    }
}

/// The points of a body whose pivot is at the origin, in whole pixels.
fn body(kind: &str, changes: &Value) -> Vec<(f64, f64)> {
    let plain = json!({"grid": grid(kind), "pivot": {"x": 0, "y": 0}, "rotation": 0, "width": 1, "length": 3});
    let points = body_points(&input(with(plain, changes))).unwrap().points;
    points.iter().map(|at| (at.x.round(), at.y.round())).collect()
}

#[test]
fn a_long_body_trails_behind_its_head_and_turns_with_it() {
    for kind in ["gridless", "square", "hexColumns"] {
        assert_eq!(body(kind, &json!({})), [(0.0, 0.0), (0.0, -100.0), (0.0, -200.0)]);
    }
    let facing_left = body("hexRows", &json!({"rotation": 90}));
    assert_eq!(facing_left, [(0.0, 0.0), (100.0, 0.0), (200.0, 0.0)]);
    let turning_on_its_middle = body("square", &json!({"ahead": -1}));
    assert_eq!(turning_on_its_middle, [(0.0, 100.0), (0.0, 0.0), (0.0, -100.0)]);
}

#[test]
fn a_broad_body_has_shorter_files_at_its_sides() {
    let hexes = |width: i32, length: i32| body("hexColumns", &json!({"width": width, "length": length}));
    assert_eq!(hexes(2, 2), [(-87.0, -50.0), (0.0, 0.0), (0.0, -100.0)]);
    assert_eq!([hexes(3, 3).len(), hexes(5, 5).len(), hexes(5, 3).len()], [7, 19, 13]);
}
