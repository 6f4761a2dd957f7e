use heave_ho_rules::map::{RangeTable, bands, measure};
use serde_json::{Value, json};

use crate::{input, with};

fn line(changes: &Value) -> heave_ho_rules::map::Measurement {
    let grid = json!({"kind": "gridless", "size": 100, "distance": 1});
    let base = json!({"grid": grid, "from": {"cells": [{"x": 0, "y": 0}]}, "to": {"cells": [{"x": 2000, "y": 0}]}});
    measure(&input(with(base, changes))).unwrap()
}

#[test]
fn each_range_step_includes_its_end() {
    for (end, penalty) in [2.0, 3.0, 5.0, 7.0, 10.0, 15.0, 20.0, 30.0, 50.0, 70.0, 100.0, 150.0]
        .into_iter()
        .zip(0..)
    {
        assert_eq!(RangeTable::Standard.penalty(end), -penalty);
        assert_eq!(RangeTable::Standard.penalty(end + 0.01), -penalty - 1);
    }
    assert_eq!(RangeTable::Standard.penalty(1760.0), -18);
    assert_eq!(
        [5.0, 6.0, 20.0, 21.0, 100.0, 500.0, 501.0].map(|yards| RangeTable::Simplified.penalty(yards)),
        [0, -3, -3, -7, -7, -11, -15]
    );
    assert_eq!(
        [10.0, 11.0, 20.0, 21.0].map(|yards| RangeTable::TenPenalties.penalty(yards)),
        [0, -1, -1, -2]
    );
}

#[test]
fn height_lengthens_a_throw_upward_and_shortens_one_downward() {
    let range = |elevation: f64| line(&json!({"to": {"elevation": elevation}})).yards;
    assert_eq!(
        [5.0, -1.9, -2.0, -5.0, -100.0].map(range),
        [25.0, 20.0, 19.0, 18.0, 10.0]
    );
}

#[test]
fn a_large_token_without_a_grid_is_measured_from_its_edge() {
    assert_eq!(line(&json!({"to": {"size": 3}})).yards, 19.0);
    assert_eq!(line(&json!({"to": {"size": 0.5}})).yards, 20.0);
}

#[test]
fn only_the_net_move_toward_the_target_is_a_run_up() {
    let leg =
        |from: [i32; 2], to: [i32; 2]| json!({"from": {"x": from[0], "y": from[1]}, "to": {"x": to[0], "y": to[1]}});
    let forward = |legs: Value| line(&json!({"legs": legs})).forward_yards;
    assert_eq!(forward(json!([leg([-300, -400], [0, 0])])), 3.0);
    assert_eq!(forward(json!([leg([300, 0], [0, 0])])), 0.0);
    assert_eq!(forward(json!([leg([-100, 0], [-400, 0]), leg([-400, 0], [0, 0])])), 1.0);
    assert_eq!(
        forward(json!([
            with(leg([-900, 0], [-200, 0]), &json!({"teleport": true})),
            leg([-200, 0], [0, 0])
        ])),
        2.0
    );
}

#[test]
fn a_long_band_has_no_more_points_than_a_short_one() {
    for kind in ["gridless", "square", "hexRows"] {
        let points = |max: f64| {
            let query = json!({
                "grid": {"kind": kind, "size": 100, "distance": 1},
                "from": {"cells": [{"x": 0, "y": 0}]},
                "reach": {"max": max},
            });
            bands(&input(query)).unwrap().bands.pop().unwrap().points.len()
        };
        assert_eq!(points(40.0), points(40_000.0), "{kind}");
    }
}
