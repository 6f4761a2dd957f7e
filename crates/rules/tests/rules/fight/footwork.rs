use heave_ho_rules::map::{Point, Pushed, push_back};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{input, seeded, with};

fn pushed(changes: &Value) -> Pushed {
    let grid = json!({"kind": "square", "size": 100, "distance": 1});
    let push = json!({"grid": grid, "at": {"x": 550, "y": 550}, "from": {"x": 450, "y": 550}, "yards": 3});
    push_back(&input(with(push, changes))).unwrap()
}

fn wall_at(x: f64) -> Value {
    json!([{"from": {"x": x, "y": -9000}, "to": {"x": x, "y": 9000}}])
}

#[test]
fn a_token_goes_straight_back_and_stops_short_of_a_wall() {
    assert_eq!(pushed(&json!({})).to, Point { x: 850.0, y: 550.0 });
    let stopped = pushed(&json!({"walls": wall_at(700.0)}));
    assert_eq!((stopped.to.x, stopped.yards, stopped.is_stopped), (650.0, 1.0, true));
    assert_eq!(pushed(&json!({"walls": wall_at(800.0), "size": 3})).to.x, 650.0);
}

#[test]
fn two_tokens_on_one_spot_give_no_direction() {
    assert_eq!(pushed(&json!({"from": {"x": 550}})).yards, 0.0);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn on_any_grid_it_ends_further_off_and_on_its_own_side_of_a_wall(
        kind in prop::sample::select(vec!["square", "hexRows", "hexColumns", "gridless"]),
        x in 0.0..500.0_f64,
        y in 0.0..1100.0_f64,
        yards in 1..9,
        wall in 700.0..1500.0,
    ) {
        let push = json!({"grid": {"kind": kind}, "from": {"x": x, "y": y}, "yards": yards, "walls": wall_at(wall)});
        let to = pushed(&push).to;
        prop_assert!(to.x < wall);
        prop_assert!((to.x - x).hypot(to.y - y) > (550.0 - x).hypot(550.0 - y));
    }
}
