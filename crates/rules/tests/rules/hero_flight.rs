//! A Hero flight as it is played: its course, its stops, the ways out, and what it does to a character.

use heave_ho_rules::hero::{
    ActionCost, Direction, HeroCourse, HeroStatus, Material, OpenWays, StageKind, StrikeProgress, WayOut,
    hero_action_cost, hero_course, hero_defense, hero_grab, hero_grip, hero_impact, hero_knockback,
    hero_knockback_line, hero_path, hero_redirect, hero_strike, hero_tables, hero_throw, hero_wall, hero_way_effect,
    hero_ways_out,
};
use serde_json::{Value, json};

use crate::{input, with};

/// Knockback of 10" flies at 10" a Segment for five Segments. An inch is one cell, of 100 pixels.
fn course(changes: &Value) -> HeroCourse {
    let flight = json!({
        "throw": {"knockbackInches": 10},
        "line": {"from": {"x": 0, "y": 0}, "inch": {"x": 100, "y": 0}, "cellPixels": 100},
    });
    hero_course(&input(with(flight, changes))).unwrap()
}

fn wall(key: &str, at_inches: i32, def: i32) -> Value {
    json!({"key": key, "obstacle": {"atInches": at_inches, "def": def, "body": 3}})
}

fn victim() -> Value {
    json!({"con": 10, "stun": 30, "takesStun": true, "canBeStunned": true})
}

#[test]
fn a_flight_halts_just_short_of_the_nearest_wall_ahead() {
    let sighted = [
        wall("far", 9, 5),
        wall("back", 1, 5),
        wall("missed", 3, 5),
        wall("near", 6, 5),
    ];
    let flight = course(&json!({"atInches": 2, "sighted": sighted, "behind": ["missed"]}));
    assert_eq!(flight.obstacle, Some(3));
    assert_eq!(flight.here.x, 200.0);
    let due = flight.due.unwrap();
    assert_eq!(
        (due.at_inches, due.to.x, due.halts, due.is_made),
        (6.0, 570.0, true, false)
    );

    let waiting = course(&json!({"atInches": 6, "halted": true, "sighted": [wall("near", 6, 5)]}));
    assert!(waiting.is_at_impact && waiting.due.unwrap().is_made);
}

#[test]
fn a_throw_upward_climbs_over_its_place_to_whatever_is_above() {
    let line = json!({"inch": {"x": 0, "y": 0}});
    let flight = course(&json!({"throw": {"direction": "up"}, "line": line, "sighted": [wall("flier", 6, 5)]}));
    let due = flight.due.unwrap();
    assert_eq!((flight.obstacle, due.to.x, due.climb_inches), (Some(0), 0.0, 6.0));
}

#[test]
fn each_later_segment_is_due_once_the_throwers_dex_has_gone_by() {
    let reached = |at_inches: i32, segment: i32, dex: i32| {
        let clock = json!({"thrown": {"segment": 12, "dex": 20}, "now": {"segment": segment, "dex": dex}});
        let due = course(&json!({"atInches": at_inches, "clock": clock})).due;
        due.map(|due| (due.at_inches, due.halts))
    };
    assert_eq!(reached(0, 12, 20), Some((10.0, false)));
    assert_eq!(reached(10, 13, 20), None);
    assert_eq!(reached(10, 13, 19), Some((20.0, false)));
    assert_eq!(reached(10, 15, 30), Some((30.0, false)));
    assert_eq!(reached(10, 17, 30), Some((50.0, true)));
}

#[test]
fn a_stop_hurts_and_floors_unless_it_is_broken_through_or_absorbed() {
    let outcome = |changes: Value| {
        let outcome = course(&changes).outcome;
        (outcome.victim_dice, outcome.prone, outcome.goes_on)
    };
    let brick = [wall("brick", 6, 5)];
    let vault = [wall("vault", 6, 16)];
    assert_eq!(outcome(json!({"sighted": brick})), (8.0, None, true));
    assert_eq!(outcome(json!({"sighted": vault})), (10.0, Some(true), false));
    assert_eq!(
        outcome(json!({"sighted": vault, "throw": {"heightInches": 3}})),
        (10.0, Some(true), true)
    );
    assert_eq!(
        outcome(json!({"sighted": brick, "ruling": {"bounces": true}})),
        (0.0, Some(true), false)
    );
    assert_eq!(outcome(json!({"atInches": 50})), (5.0, Some(true), false));
    assert_eq!(
        outcome(json!({"atInches": 50, "braced": {"breakfall": true}})),
        (0.0, Some(false), false)
    );
    let stopped = json!({"atInches": 10, "throw": {"slowings": [{"atInches": 10, "by": 10}]}});
    assert_eq!(outcome(stopped), (0.0, Some(false), false));

    let braced = json!({"sighted": brick, "braced": {"breakfall": true, "halved": true}});
    let after = course(&braced).outcome.braced;
    assert!(after.breakfall && !after.halved);
}

#[test]
fn a_turned_line_starts_as_far_behind_as_the_missile_has_come() {
    let turn = json!({
        "here": {"x": 600, "y": 0}, "inchPixels": 100, "slope": {"across": 1, "rise": 0},
        "leftInches": 20, "atInches": 6, "toward": {"x": 600, "y": 200},
    });
    let line = hero_redirect(&input(turn)).unwrap();
    assert_eq!((line.from.x, line.from.y), (600.0, -600.0));
}

/// An acrobat with Tunneling is about to break through a brick wall, and so will land at 2".
fn ways(changes: &Value) -> OpenWays {
    let flight = course(&json!({"sighted": [wall("brick", 6, 5)]}));
    let query = json!({
        "flier": {"ocv": 7, "str": 20, "acrobatics": 13, "breakfall": 12, "moves": [{"name": "tunneling", "inches": 6.5}]},
        "next": flight.next.kind, "velocity": flight.next.velocity,
        "landingVelocity": flight.landing_velocity, "obstacleDef": 5, "throwerOcv": 6,
    });
    assert_eq!(flight.next.kind, StageKind::Impact);
    hero_ways_out(&input(with(query, changes))).unwrap()
}

#[test]
fn the_ways_out_depend_on_where_the_flight_is() {
    use WayOut::{Acrobatics, Breakfall, Grab, Movement, RollWithPunch};
    let targets = |changes: Value| -> Vec<_> {
        ways(&changes)
            .ways
            .iter()
            .map(|open| (open.attempt.way, open.target))
            .collect()
    };
    assert_eq!(
        targets(json!({})),
        [
            (Acrobatics, Some(13)),
            (Breakfall, Some(11)),
            (Grab, Some(18)),
            (RollWithPunch, Some(10))
        ]
    );
    assert_eq!(
        targets(json!({"halted": true, "braced": {"halved": true}})),
        [(Acrobatics, Some(13)), (Grab, Some(18)), (Movement, None)]
    );
    assert_eq!(targets(json!({"velocity": 0})), []);

    let at_wall = ways(&json!({"halted": true}));
    let tunneling = at_wall.moves.first().unwrap();
    assert_eq!(
        (tunneling.digs, tunneling.attempt.score, tunneling.attempt.against),
        (true, 6, 5)
    );
}

#[test]
fn only_someone_who_can_act_has_a_way_out() {
    for status in ["stunned", "knockedOut", "unconscious", "asleep", "dead"] {
        let open = ways(&json!({"flier": {"statuses": [status]}}));
        assert!(open.is_helpless && open.ways.is_empty(), "{status}");
    }
    assert!(!ways(&json!({"flier": {"statuses": ["prone"]}})).is_helpless);
}

#[test]
fn a_way_out_slows_or_braces() {
    let effect = |way: &str, succeeded: bool, slowed_by: f64| {
        let tried = json!({"way": way, "succeeded": succeeded, "slowedBy": slowed_by});
        let effect = hero_way_effect(&input(tried)).unwrap();
        (effect.slowed_by, effect.braced.breakfall, effect.braced.halved)
    };
    assert_eq!(effect("grab", true, 4.0), (4, false, false));
    assert_eq!(effect("breakfall", true, 0.0), (0, true, false));
    assert_eq!(effect("breakfall", false, 0.0), (0, false, false));
    assert_eq!(effect("rollWithPunch", true, 0.0), (0, false, true));
    assert_eq!(effect("grab", true, -4.0).0, 0);
    assert_eq!(effect("grab", true, 1.5).0, 0);
    assert_eq!(effect("grab", true, 1e12).0, 10_000);
}

#[test]
fn an_impact_stuns_floors_and_stands_up() {
    use HeroStatus::{Prone, Stunned};
    let impact = |changes: Value| {
        let query = json!({
            "victim": victim(), "dice": 3, "blow": {"faces": [5, 5, 6], "defense": 2}, "prone": true, "isApplied": true,
        });
        let impact = hero_impact(&input(with(query, &changes))).unwrap();
        (impact.damage.stun, impact.gains, impact.loses)
    };
    assert_eq!(impact(json!({})), (14, vec![Prone, Stunned], vec![]));
    assert_eq!(impact(json!({"isApplied": false})), (14, vec![Prone], vec![]));
    assert_eq!(impact(json!({"dice": 2.5, "prone": null})), (11, vec![Stunned], vec![]));
    let vehicle = json!({"victim": {"takesStun": false, "canBeStunned": false}});
    assert_eq!(impact(vehicle), (0, vec![Prone], vec![]));
    let lands_well = json!({"prone": false, "blow": {"faces": []}, "victim": {"statuses": ["prone"]}});
    assert_eq!(impact(lands_well), (0, vec![], vec![Prone]));
    let out_cold = json!({"prone": false, "victim": {"statuses": ["prone", "knockedOut"]}});
    assert_eq!(impact(out_cold), (30, vec![], vec![]));
}

#[test]
fn a_hit_for_knockback_is_halved_unless_it_is_double() {
    let terms = |changes: Value| {
        let hit = json!({"victim": victim(), "taken": {"stun": 15, "body": 3}, "multiplier": 1, "rollDropsDie": true});
        hero_knockback(&input(with(hit, &changes))).unwrap()
    };
    let halved = terms(json!({"victim": {"statuses": ["stunned"]}}));
    assert_eq!((halved.stun, halved.body, halved.adds_die), (8, 2, true));
    assert_eq!(halved.loses, [HeroStatus::Stunned]);
    assert_eq!(terms(json!({"taken": {"stun": 22}})).gains, [HeroStatus::Stunned]);
    let recovered = terms(json!({"lost": {"stun": 5, "body": 1}}));
    assert_eq!((recovered.stun, recovered.body), (5, 1));
    assert_eq!(terms(json!({"victim": {"takesStun": false}})).stun, 0);

    let double = terms(json!({"multiplier": 2}));
    assert_eq!((double.is_double, double.stun, double.adds_die), (true, 0, false));
    assert!(!terms(json!({"multiplier": 1.5})).is_double);
    assert!(terms(json!({"multiplier": 1.5, "halfDoubleCounts": true})).is_double);
}

#[test]
fn a_wall_is_as_the_gm_says_or_as_the_scene_or_brick() {
    let made_of = |query: Value| {
        let wall = hero_wall(&input(query)).unwrap();
        (wall.material, wall.solid.def, wall.solid.body)
    };
    let scene = json!({"material": "wood", "body": 9});
    assert_eq!(made_of(json!({})), (Material::Brick, 5, 3));
    assert_eq!(made_of(json!({"scene": scene})), (Material::Wood, 4, 9));
    assert_eq!(
        made_of(json!({"scene": scene, "own": {"def": 7}})),
        (Material::Wood, 7, 3)
    );
    assert_eq!(
        made_of(json!({"scene": scene, "own": {"material": "vault"}})),
        (Material::Vault, 16, 9)
    );
    assert_eq!(made_of(json!({"own": {"material": "cheese"}})), (Material::Brick, 5, 3));
}

#[test]
fn the_book_throws_the_tables_football_twice_as_far_from_a_run() {
    let tables = hero_tables(&input(json!({}))).unwrap();
    assert_eq!(tables.wind_up_dcv, -5);
    let football = tables.objects.get(1).unwrap();
    let book_inches = |run_inches: i32| {
        let throw = json!({"str": 10, "massKg": football.mass_kg, "runInches": run_inches});
        hero_throw(&input(throw)).unwrap().book_inches
    };
    assert_eq!((book_inches(0), book_inches(3)), (14.0, 28.0));
}

#[test]
fn a_slowing_after_a_bounce_softens_the_fall_that_follows() {
    let bounce = json!({"atInches": 6, "def": 5, "body": 3, "bounces": true});
    let slowing = json!({"atInches": 6, "by": 8, "afterObstacles": 1});
    let throw = json!({"heightInches": 10, "obstacles": [bounce], "slowings": [slowing]});
    assert_eq!(course(&json!({"atInches": 6, "throw": throw})).outcome.victim_dice, 2.0);
}

#[test]
fn breaking_a_wall_with_nothing_left_ends_beyond_it_and_prone() {
    let throw = json!({"obstacles": [{"atInches": 6, "def": 7, "body": 3}]});
    let flight = course(&json!({"atInches": 6, "throw": throw}));
    assert_eq!((flight.due.unwrap().to.x, flight.outcome.prone), (630.0, Some(true)));
}

#[test]
fn a_line_meets_those_within_their_own_width_of_it_at_any_height() {
    let standing = |x: i32, y: i32, climb: i32| json!({"at": {"x": x, "y": y}, "width": 100, "climbInches": climb});
    let path = hero_path(&input(json!({
        "grid": {"kind": "square", "size": 100, "distance": 2},
        "from": {"x": 0, "y": 0}, "toward": {"x": 300, "y": 0}, "climbInches": 4,
        "bystanders": [standing(300, 0, 0), standing(300, 0, 4), standing(600, 40, 8), standing(600, 60, 8)],
    })))
    .unwrap();
    let met: Vec<_> = path.meetings.iter().map(|own| (own.index, own.at_inches)).collect();
    assert_eq!((met, path.direction), (vec![(1, 5.0), (2, 10.0)], Direction::Up));
}

#[test]
fn a_line_with_no_aim_goes_the_way_that_it_is_told() {
    let inch = |direction: Value| {
        let grid = json!({"kind": "square", "size": 100, "distance": 2});
        let path = hero_path(&input(
            json!({"grid": grid, "from": {"x": 50, "y": 50}, "direction": direction}),
        ))
        .unwrap();
        (path.inch.x, path.inch.y, path.slope.rise)
    };
    assert_eq!(inch(Value::Null), (100.0, 0.0, 0.0));
    assert_eq!(inch(json!("up")), (0.0, 0.0, 1.0));
}

fn strike(changes: &Value) -> StrikeProgress {
    let strike = json!({"ocv": 6, "dcv": 5, "dice": 5, "faces": [3, 3, 3, 6, 6, 3, 3, 1, 2, 2]});
    hero_strike(&input(with(strike, changes))).unwrap()
}

#[test]
fn an_attack_asks_for_its_roll_to_hit_then_its_damage_then_two_dice() {
    let needs = |rolled: usize| strike(&json!({"faces": vec![3; rolled]})).needs;
    assert_eq!([0, 3, 8, 10].map(needs), [Some(3), Some(5), Some(2), None]);
    assert_eq!(strike(&json!({})).hit.unwrap().faces, [6, 6, 3, 3, 1]);
    let refused = |dice| hero_strike(&input(json!({"ocv": 6, "dcv": 5, "dice": dice}))).is_err();
    assert_eq!([0, 30, 31].map(refused), [true, false, true]);
}

#[test]
fn an_attack_for_knockback_gives_its_body_less_two_dice() {
    let knockback = |changes: Value| {
        let result = strike(&changes).hit.unwrap();
        (result.inches, result.is_halved)
    };
    assert_eq!(knockback(json!({})), (Some(2), true));
    assert_eq!(knockback(json!({"isDouble": true})), (Some(8), false));
    assert_eq!(knockback(json!({"resistance": 3})), (None, true));
}

#[test]
fn an_attack_hits_on_eleven_and_ocv_less_dcv() {
    let hits = |ocv, faces: [i32; 3]| strike(&json!({"ocv": ocv, "faces": faces})).needs.is_some();
    assert_eq!(
        [
            hits(6, [4, 4, 4]),
            hits(6, [4, 4, 5]),
            hits(30, [6, 6, 6]),
            hits(-9, [1, 1, 1])
        ],
        [true, false, false, true]
    );
}

#[test]
fn a_hit_becomes_a_throw_only_while_its_knockback_is_unspent() {
    let offers = |changes: Value| {
        let hit = json!({"victim": victim(), "taken": {"stun": 15, "body": 3}, "multiplier": 1, "isDeclared": true});
        let terms = hero_knockback(&input(with(hit, &changes))).unwrap();
        (terms.can_be_thrown, terms.is_halved_alone)
    };
    assert_eq!(offers(json!({"hasKnockback": true})), (true, false));
    assert_eq!(
        offers(json!({"hasKnockback": true, "hasOwnImpact": true})),
        (false, true)
    );
    assert_eq!(offers(json!({})), (false, true));
    assert_eq!(offers(json!({"isHalved": true})), (false, false));
    assert_eq!(offers(json!({"isDeclared": false})), (false, false));
}

#[test]
fn knockback_goes_straight_away_from_a_lone_attacker() {
    let line = |attackers: Value| {
        let line = hero_knockback_line(&input(json!({"from": {"x": 100, "y": 100}, "attackers": attackers}))).unwrap();
        (line.toward.map(|point| (point.x, point.y)), line.ocv)
    };
    let at = |x, y| json!({"at": {"x": x, "y": y}, "ocv": 7});
    assert_eq!(line(json!([at(0, 50)])), (Some((200.0, 150.0)), 7));
    assert_eq!(line(json!([at(100, 100)])), (None, 7));
    assert_eq!(line(json!([at(0, 50), at(50, 0)])), (None, 7));
    assert_eq!(line(json!([])), (None, 0));
}

#[test]
fn a_rolled_grab_holds_until_a_flight_a_squeeze_or_an_attack_on_another() {
    let holds = |later: &[&str]| hero_grab(&input(json!({"later": later}))).unwrap().holds;
    assert!(holds(&[]) && holds(&["attackOnHeld", "otherDamage", "undoneFlight"]));
    for end in ["flight", "squeeze", "attackOnAnother"] {
        assert!(!holds(&["attackOnHeld", end]), "{end}");
    }
}

#[test]
fn total_pd_counts_armor_and_force_field_unless_there_is_def() {
    let power = |id, pd| json!({"id": id, "pd": pd});
    let powers = [power("ARMOR", 6), power("FORCEFIELD", 10), power("FORCEWALL", 8)];
    let total = |def: Value| {
        hero_defense(&input(json!({"pd": 4, "def": def, "powers": powers})))
            .unwrap()
            .defense
    };
    assert_eq!((total(Value::Null), total(json!(3))), (20.0, 3.0));
}

#[test]
fn the_tables_have_a_normal_human_and_the_length_of_an_inch() {
    let tables = hero_tables(&input(json!({}))).unwrap();
    let human = &tables.normal_human;
    assert_eq!((human.str, human.ocv, human.pd, human.stun), (10, 3, 2, 20));
    assert_eq!((tables.metres_per_inch, tables.yards_per_inch), (2.0, 2.0));
}

#[test]
fn a_way_out_costs_an_abort_outside_ones_own_phase_and_a_roll_to_hit_nothing() {
    let cost = |way, phase| {
        hero_action_cost(&input(json!({"way": way, "phase": phase})))
            .unwrap()
            .cost
    };
    let phase = |is_own, has_aborted| json!({"isOwn": is_own, "hasAborted": has_aborted});
    assert_eq!(cost("grab", Value::Null), Some(ActionCost::Untracked));
    assert_eq!(cost("grab", phase(true, true)), Some(ActionCost::OwnPhase));
    assert_eq!(cost("grab", phase(false, true)), Some(ActionCost::Aborted));
    assert_eq!(cost("grab", phase(false, false)), Some(ActionCost::Abort));
    assert_eq!(cost("hit", phase(false, false)), None);
}

#[test]
fn only_ones_own_grab_within_two_hexes_puts_someone_in_hand() {
    let is_in_hand = |yards, is_held, is_anothers| {
        let query = json!({"yards": yards, "isHeld": is_held, "isHeldByAnother": is_anothers});
        hero_grip(&input(query)).unwrap().is_in_hand
    };
    assert!(is_in_hand(4, true, false));
    assert!(!is_in_hand(5, true, false) && !is_in_hand(1, false, false) && !is_in_hand(1, true, true));
}
