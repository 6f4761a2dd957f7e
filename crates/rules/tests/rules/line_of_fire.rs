//! Walls, figures and what else lies between a thrower and where the missile ends.

use heave_ho_rules::{
    map::{Point, line_of_fire, measure},
    throwing::{Blast, ThrowLanding, blast, land_throw, throw_distance},
    wounds::{Hurt, how_hurt},
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{input, seeded};

fn squares() -> Value {
    json!({"kind": "square", "size": 100, "distance": 1})
}

fn cell(column: i32, row: i32) -> Value {
    json!({"x": column * 100 + 50, "y": row * 100 + 50})
}

fn token(column: i32, row: i32) -> Value {
    json!({"cells": [cell(column, row)]})
}

/// A wall down the left side of a column, from one row's top to another's.
fn wall(column: i32, top: i32, bottom: i32) -> Value {
    json!({"from": {"x": column * 100, "y": top * 100}, "to": {"x": column * 100, "y": bottom * 100}})
}

fn landing(strays_by: &Value, max: i32, walls: &[Value]) -> ThrowLanding {
    let throw = json!({
        "grid": squares(), "from": cell(0, 0), "to": cell(10, 0), "yards": 10,
        "max": max, "straysBy": strays_by, "walls": walls,
    });
    land_throw(&input(throw)).unwrap()
}

fn blast_among(tokens: &[Value], radius: i32, walls: &[Value]) -> Blast {
    let query = json!({"grid": squares(), "at": cell(0, 0), "radius": radius, "tokens": tokens, "walls": walls});
    blast(&input(query)).unwrap()
}

fn is_inside(outline: &[f64], point: Point) -> bool {
    let corners = outline.as_chunks::<2>().0;
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = sides.filter(|&(&[x0, y0], &[x1, y1])| {
        (y0 > point.y) != (y1 > point.y) && point.x < x0 + (point.y - y0) / (y1 - y0) * (x1 - x0)
    });
    crossed.count() % 2 == 1
}

#[test]
fn a_line_names_its_penalties_its_first_wall_and_who_stands_on_it() {
    let line = line_of_fire(&input(json!({
        "grid": squares(), "from": token(0, 0), "to": token(9, 0),
        "walls": [wall(7, -1, 2), wall(5, -1, 2), wall(12, -1, 2), wall(2, 3, 6)],
        "others": [{"footprint": token(3, 1)}, {"footprint": token(4, 0)}, {"footprint": token(-2, 0)}, {"footprint": token(11, 0)}],
    })))
    .unwrap();
    assert_eq!(line.wall, Some(Point::new(500.0, 50.0)));
    assert_eq!(line.in_the_way, [1]);
    let stretches: Vec<_> = line
        .stretches
        .iter()
        .map(|own| (own.penalty, own.end.x.round()))
        .collect();
    assert_eq!(
        stretches,
        [(0, 300.0), (-1, 400.0), (-2, 600.0), (-3, 800.0), (-4, 950.0)]
    );
}

#[test]
fn a_missile_drops_before_a_wall() {
    let stopped = landing(&Value::Null, 20, &[wall(6, -3, 3)]);
    assert!(stopped.is_stopped);
    assert_eq!(stopped.at, Point::new(550.0, 50.0));
    assert_eq!(landing(&Value::Null, 20, &[wall(6, 2, 5)]).at, Point::new(1050.0, 50.0));
}

#[test]
fn a_stray_missile_scatters_by_the_margin_and_never_past_its_range() {
    let missed_by_three = json!({"roll": 12, "target": 9});
    assert_eq!(landing(&missed_by_three, 20, &[]).at.x.round(), 1350.0);
    assert_eq!(landing(&missed_by_three, 11, &[]).at.x.round(), 1150.0);
    let dodged_by_two = json!({"roll": 9, "target": 11});
    assert_eq!(landing(&dodged_by_two, 20, &[]).at.x.round(), 850.0);
}

#[test]
fn a_wall_shields_from_a_blast() {
    let tokens = [token(2, 0), token(-2, 0)];
    assert_eq!(blast_among(&tokens, 3, &[]).caught.len(), 2);
    let shielded = blast_among(&tokens, 3, &[wall(2, -5, 5)]);
    assert_eq!(shielded.caught.iter().map(|own| own.index).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_throw_for_distance_goes_its_range_or_falls_short_by_its_margin() {
    let yards = |roll: i32, max: i32| {
        let throw = json!({"rolled": {"roll": roll, "target": 10}, "max": max});
        throw_distance(&input(throw)).unwrap().yards
    };
    assert_eq!(yards(10, 40), Some(40.0));
    assert_eq!(yards(14, 40), Some(36.0));
    assert_eq!(yards(16, 6), Some(3.0));
    assert_eq!(yards(18, 40), None);
}

#[test]
fn only_the_next_cell_is_beside() {
    let is_beside = |to: Value| {
        let line = json!({"grid": squares(), "from": token(0, 0), "to": to});
        measure(&input(line)).unwrap().is_beside
    };
    assert!(is_beside(token(1, 1)));
    assert!(!is_beside(token(2, 0)));
}

#[test]
fn a_stranger_sees_less_of_how_hurt_someone_is() {
    let levels = |points: i32, severity: Option<i32>| {
        let hurt = how_hurt(&input(json!({"points": points, "full": 12, "severity": severity}))).unwrap();
        (hurt.known, hurt.seen)
    };
    assert_eq!(levels(12, None), (Hurt::Unhurt, Hurt::Unhurt));
    assert_eq!(levels(11, None), (Hurt::Scratched, Hurt::Hurt));
    assert_eq!(levels(4, None), (Hurt::Hurt, Hurt::Hurt));
    assert_eq!(levels(3, Some(-6)), (Hurt::BadlyHurt, Hurt::BadlyHurt));
    assert_eq!(levels(12, Some(2)), (Hurt::NearDeath, Hurt::BadlyHurt));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_blast_is_drawn_as_it_is_measured(column in -6..6, row in -6..6, radius in 1..6, wall_at in 1..5) {
        let blast = blast_among(&[token(column, row)], radius, &[wall(wall_at, -20, 20)]);
        let centre = Point::new(f64::from(column * 100 + 50), f64::from(row * 100 + 50));
        prop_assert_eq!(is_inside(&blast.outline, centre), !blast.caught.is_empty());
    }
}
