use heave_ho_rules::{
    Cause,
    map::Zone,
    nouns::{DefenseCost, Maneuver},
    success::{Outcome, Rolled},
    throwing::{
        DamageBasis, Missile, Mix, ThrowOptions, ThrowPlan, land_throw, plan_throw, read_arsenal, resolve_attack,
        resolve_effort, scatter, throw_options,
    },
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{applied, input, seeded, with};

fn javelin() -> Value {
    json!({"st": 16, "range": "x1.5/x2.5", "damage": "thr+1 imp"})
}

fn plan(changes: &Value) -> ThrowPlan {
    plan_throw(&input(with(javelin(), changes))).unwrap()
}

fn options(changes: &Value) -> ThrowOptions {
    let base = json!({
        "throw": javelin(),
        "level": 14,
        "fullMove": 7,
        "bulk": -4,
        "accuracy": 3,
        "effort": {"will": 12, "fp": 10, "maxFp": 10},
    });
    throw_options(&input(with(base, changes))).unwrap()
}

fn targets(changes: &Value) -> Vec<i32> {
    options(changes).rows.iter().map(|row| row.target).collect()
}

#[test]
fn dice_on_a_sheet_change_by_their_own_stroke() {
    let damage = |stroke: &str| {
        plan(&json!({"damage": "2d+2 cut", "stroke": stroke, "extraEffortPercent": 20}))
            .damage
            .unwrap()
    };
    assert_eq!(["thrust", "swing", "fixed"].map(damage), ["3d", "3d+1", "2d+2"]);
}

#[test]
fn a_grenade_gains_range_but_no_damage() {
    let grenade = plan(&json!({"damage": "4d cr ex", "maneuver": "allOutStrong"}));
    assert_eq!(
        (grenade.max, grenade.damage.unwrap(), grenade.explosive),
        (52.0, "4d".into(), true)
    );
}

#[test]
fn striking_st_adds_damage_only_and_fatigue_takes_distance_only() {
    let striking = plan(&json!({"strikingSt": 3}));
    let tired = plan(&json!({"tired": true}));
    assert_eq!((striking.max, striking.damage.unwrap()), (40.0, "2d".into()));
    assert_eq!((tired.max, tired.damage.unwrap()), (20.0, "1d+2".into()));
}

#[test]
fn the_cap_on_st_is_a_switch() {
    assert_eq!(plan(&json!({"st": 30, "minSt": 6})).max, 75.0);
    assert_eq!(
        plan(&json!({"st": 30, "minSt": 6, "rules": {"capAtTripleSt": true}})).max,
        45.0
    );
}

#[test]
fn only_the_best_skill_counts_and_never_for_a_net() {
    let skills = json!({
        "skill": {"name": "Thrown Weapon (Spear)", "overDx": 1},
        "otherSkills": [{"name": "Throwing Art", "overDx": 1}],
        "rules": {"skillDistance": "percent"},
    });
    assert_eq!(plan(&skills).max, 48.0);
    assert_eq!(plan(&with(skills, &json!({"missile": "net"}))).max, 40.0);
}

#[test]
fn an_object_can_weigh_eight_times_basic_lift_and_no_more() {
    let throw = |weight: &str| plan_throw(&input(json!({"st": 10, "weight": weight})));
    assert_eq!(throw("80 kg").unwrap().max, 0.8);
    assert_eq!(throw("160.1 lb").unwrap_err().code, Cause::TooHeavy);
    let damage = ["2.5", "2.6", "5", "10", "20", "20.1", "40", "80", "80.1"]
        .map(|weight| throw(weight).unwrap().damage.unwrap());
    assert_eq!(
        damage,
        ["1d-4", "1d-3", "1d-3", "1d-2", "1d-1", "1d-2", "1d-2", "1d-3", "1d-3"]
    );
}

#[test]
fn each_maneuver_has_its_to_hit_move_and_defense() {
    use DefenseCost::{Improved, Lost, NoParry, Normal, Reduced};
    let rows: Vec<_> = options(&json!({}))
        .rows
        .iter()
        .map(|row| (row.target - 14, row.allowed_move, row.defense))
        .collect();
    let expected = [
        (0, 1.0, Normal),
        (0, 4.0, Lost),
        (1, 4.0, Lost),
        (0, 2.0, Reduced),
        (1, 2.0, Reduced),
        (0, 1.0, Improved),
        (-4, 7.0, NoParry),
    ];
    assert_eq!(rows, expected);
}

#[test]
fn moving_too_far_bars_a_row_and_a_second_step_costs_two() {
    let rows = options(&json!({"travelledYards": 2})).rows;
    assert_eq!(applied(&rows[0].objections), ["movedTooFar"]);
    assert_eq!((rows[3].target, rows[3].objections.len()), (12, 0));
}

#[test]
fn modifiers_add_up_and_can_be_overruled() {
    let aim = json!({"aim": {"yards": 10, "speed": 5, "size": 2, "location": "Cara", "turns": 5}});
    assert_eq!(targets(&aim)[0], 14 - 5 + 2 - 5 + 5);
    assert_eq!(targets(&aim)[6], 14 - 5 + 2 - 5 - 4, "Move and Attack loses Aim");
    assert_eq!(targets(&with(aim, &json!({"ignore": ["size"]})))[0], 9);
}

#[test]
fn half_damage_starts_at_its_range_and_the_maximum_is_in_reach() {
    let zone = |yards: f64| options(&json!({"aim": {"yards": yards}})).rows[0].zone.unwrap();
    assert_eq!(
        [23.9, 24.0, 40.0, 40.1].map(zone),
        [Zone::Full, Zone::Half, Zone::Half, Zone::Beyond]
    );
}

#[test]
fn a_sport_skill_uses_each_of_its_properties() {
    let sport = json!({
        "skill": "Discus", "distancePercent": 20, "allOutPercent": 10, "runRelief": 3, "toHit": -2, "perEncumbrance": -1,
        "needsReady": true, "arc": "arcing", "offArc": -3, "twirl": true,
    });
    let rows = options(&json!({"throw": {"sport": sport}, "encumbrance": 2, "aim": {"yards": 2}})).rows;
    assert_eq!(rows[1].plan.max, 40.0 * 1.6 + 8.0);
    assert_eq!((rows[0].target, rows[6].target), (7, 6));
    assert_eq!(applied(&rows[0].objections), ["needsReady"]);
}

#[test]
fn extra_effort_is_harder_for_each_part_step_and_missing_fp() {
    let effort = options(&json!({"throw": {"extraEffortPercent": 11}, "effort": {"fp": 8, "motivated": true}}))
        .effort
        .unwrap();
    assert_eq!(effort.target, 12 - 3 - 2 + 5);
    assert!(!options(&json!({"effort": {"fp": 0, "maxFp": 0}})).can_try_effort);
    let result = |roll| {
        resolve_effort(&Rolled { roll, target: 10 })
            .map(|r| (r.boosted, r.throws, r.fp_cost, r.hp_cost, r.ht_roll))
            .unwrap()
    };
    let expected = [
        (true, true, 0, 0, false),
        (true, true, 1, 0, false),
        (false, true, 1, 0, false),
        (false, false, 1, 1, false),
        (false, false, 1, 1, true),
    ];
    assert_eq!([4, 10, 11, 17, 18].map(result), expected);
}

#[test]
fn a_miss_by_one_strays_to_the_torso_only_from_near_it() {
    let attack = |roll: i32, target: i32, location: &str| {
        resolve_attack(&input(json!({"roll": roll, "target": target, "location": location}))).unwrap()
    };
    assert!(attack(11, 10, "Face").strayed);
    assert!(!attack(12, 10, "Face").hit && !attack(11, 10, "Hand").hit && !attack(17, 16, "Face").hit);
    assert_eq!(attack(5, 15, "Torso").outcome, Outcome::CriticalSuccess);
}

#[test]
fn a_miss_scatters_clockwise_and_at_most_half_the_range() {
    let land = |margin: i32, die: i32| {
        let grid = json!({"kind": "gridless", "size": 100, "distance": 1});
        let miss = json!({
            "grid": grid,
            "from": {"x": 0, "y": 0},
            "to": {"x": 900, "y": 0},
            "yards": 9,
            "margin": margin,
            "die": die,
        });
        scatter(&input(miss))
            .map(|landing| (landing.at.x.round(), landing.at.y.round()))
            .unwrap()
    };
    assert_eq!(
        [land(2, 1), land(2, 2), land(9, 4)],
        [(1100.0, 0.0), (1000.0, 173.0), (400.0, 0.0)]
    );
}

#[test]
fn a_throw_past_its_range_hits_nobody_and_comes_down_at_that_range() {
    for (roll, location) in [(3, "Torso"), (9, "Torso"), (11, "Face")] {
        let attack = json!({"roll": roll, "target": 10, "location": location});
        assert!(resolve_attack(&input(attack.clone())).unwrap().hit);
        let beyond = resolve_attack(&input(with(attack, &json!({"beyond": true})))).unwrap();
        assert!(!beyond.hit && !beyond.strayed);
    }
    let lands_at = |changes: Value| {
        let throw = json!({
            "grid": {"kind": "square", "size": 100, "distance": 1, "yardsPerUnit": 1},
            "from": {"x": 0, "y": 0}, "to": {"x": 2000, "y": 0}, "yards": 20, "max": 20,
        });
        land_throw(&input(with(throw, &changes))).unwrap().at.x.round()
    };
    let short_and_wide = json!({"max": 8, "miss": {"margin": 9, "die": 4}});
    assert_eq!(
        [json!({}), json!({"max": 8}), short_and_wide].map(lands_at),
        [2000.0, 800.0, 400.0]
    );
}

#[test]
fn a_later_throw_never_buys_back_a_defense() {
    for (taken, maneuver, is_replaced) in [
        (None, "attack", true),
        (None, "defensive", true),
        (Some("attack"), "defensive", false),
        (Some("attack"), "allOutStrong", true),
        (Some("defensive"), "attack", false),
        (Some("committedStrong"), "moveAndAttack", false),
        (Some("committedStrong"), "allOutStrong", true),
        (Some("allOutStrong"), "attack", false),
        (Some("allOutStrong"), "defensive", false),
        (Some("allOutStrong"), "allOutDetermined", true),
        (Some("allOutDetermined"), "allOutDetermined", false),
    ] {
        let replaces = input::<Maneuver>(json!(maneuver)).replaces(input(json!(taken)));
        assert_eq!(replaces, is_replaced, "{maneuver} after {taken:?}");
    }
}

#[test]
fn an_effort_against_less_than_3_is_objected_to() {
    let objections = |percent: i32| {
        let throw = with(javelin(), &json!({"extraEffortPercent": percent}));
        options(&json!({"throw": throw})).effort.unwrap().objections.len()
    };
    assert_eq!([45, 50].map(objections), [0, 1]);
}

#[test]
fn a_sheet_implies_kind_skill_stroke_and_st() {
    let arsenal = read_arsenal(&input(json!({
        "st": 12, "dx": 11, "basicMove": 7, "encumbrance": 1, "fp": 3, "maxFp": 10,
        "traits": [
            {"name": "Arm ST 2"},
            {"name": "Lifting ST", "level": 5},
            {"name": "Striking ST", "level": 8, "notes": "Lower body only"},
        ],
        "skills": [{"name": "Thrown Weapon (Axe/Mace)", "level": 13}, {"name": "Sling", "level": 12}],
        "weapons": [
            {"name": "Hatchet", "shots": "T(1)", "st": "8†"},
            {"name": "Staff Sling"},
            {"name": "Longbow", "mode": "Shoot"},
        ],
    })))
    .unwrap();
    assert_eq!(
        (
            arsenal.throwing_st,
            arsenal.striking_st,
            arsenal.tired,
            arsenal.full_move
        ),
        (14, 0, true, 3)
    );
    assert_eq!((arsenal.object_level, arsenal.spot_level), (8, 11));
    let weapons: Vec<_> = arsenal
        .weapons
        .iter()
        .map(|w| (w.missile, w.stroke, w.skill.as_ref().map(|skill| skill.over_dx)))
        .collect();
    let expected = [
        (Missile::Weapon, DamageBasis::Swing, Some(2)),
        (Missile::Launcher, DamageBasis::Swing, Some(1)),
        (Missile::Shot, DamageBasis::Fixed, None),
    ];
    assert_eq!(weapons, expected);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_run_never_shortens_a_throw_or_more_than_doubles_it(st in 1..60, run in 0.0..80.0, maneuver in 0..7_usize) {
        let standing = json!({"st": st, "maneuver": Maneuver::ALL[maneuver]});
        let still = plan(&standing);
        let running = plan(&with(standing, &json!({"movedYards": run})));
        prop_assert!(running.max >= still.max && running.max <= 2.0 * still.max + 1e-9);
        prop_assert!(running.half_damage.unwrap() <= running.max);
        prop_assert_eq!(running.damage, still.damage);
    }

    #[test]
    fn every_mix_reaches_and_needs_all_of_its_effort(yards in 40.1..75.0) {
        let aim = json!({"aim": {"yards": yards}, "level": 18});
        let mixes = options(&aim).mixes;
        prop_assert!(!mixes.is_empty());
        for mix in mixes {
            let max = |percent: f64| plan(&json!({
                "maneuver": mix.maneuver,
                "movedYards": mix.moved_yards,
                "extraEffortPercent": percent,
            })).max;
            prop_assert!(max(mix.extra_effort_percent) >= yards);
            prop_assert!(mix.fp_cost == 0 || max(mix.extra_effort_percent - 5.0) < yards);
        }
    }
}

#[test]
fn a_throw_forced_past_its_range_is_halved() {
    let halved =
        |range: &str, yards: f64| options(&json!({"throw": {"range": range}, "aim": {"yards": yards}})).rows[0].halved;
    assert_eq!(
        [23.0, 24.0, 40.0, 41.0].map(|yards| halved("x1.5/x2.5", yards)),
        [false, true, true, true]
    );
    assert!(!halved("x2.5", 41.0));
}

#[test]
fn a_measured_shot_is_halved_as_a_throw_is() {
    let halved = |reach: Value| {
        let line = json!({
            "grid": {"kind": "square", "size": 100, "distance": 1, "yardsPerUnit": 1},
            "from": {"cells": [{"x": 50, "y": 50}]},
            "to": {"cells": [{"x": 950, "y": 50}]},
            "reach": reach,
        });
        heave_ho_rules::map::measure(&input(line)).unwrap().halved
    };
    assert!(!halved(json!({"halfDamage": 10, "max": 20})));
    assert!(halved(json!({"halfDamage": 4, "max": 8})));
    assert!(!halved(json!({"max": 8})));
}

#[test]
fn a_missile_s_kind_and_size_give_its_threat() {
    let threat = |missile: &str, small: bool| {
        crate::spelt(options(&json!({"throw": {"missile": missile}, "small": small})).threat)
    };
    assert_eq!(threat("weapon", false), "thrown");
    assert_eq!(threat("weapon", true), "smallThrown");
    assert_eq!(threat("launcher", true), "shot");
}

#[test]
fn a_row_tells_range_and_aim_and_the_host_apart() {
    let changes = json!({"aim": {"yards": 41, "turns": 2}, "hostModifiers": [{"label": "Shock", "amount": -1}]});
    let rows = options(&changes).rows;
    let plain = &rows[0];
    assert_eq!(plain.aim_bonus, 4);
    assert_eq!(applied(&plain.range_modifiers), ["range"]);
    assert_eq!(applied(&plain.unaimed_modifiers), ["range", "host"]);
    assert_eq!(
        plain.modifiers.iter().map(|step| step.by_host).collect::<Vec<_>>(),
        [false, false, true]
    );
    assert_eq!(plain.out_of_reach.as_ref(), Some(&plain.objections[0]));
    let losing: Vec<_> = rows
        .iter()
        .filter(|row| row.loses_aim)
        .map(|row| row.maneuver)
        .collect();
    assert_eq!(losing, [Maneuver::MoveAndAttack]);
}

#[test]
fn a_ceiling_applies_after_every_modifier() {
    let target = |bonus: i32| {
        let modifiers = json!([{"label": "Move", "amount": -4, "most": 9}, {"label": "Bonus", "amount": bonus}]);
        heave_ho_rules::success::roll_target(&input(json!({"level": 12, "modifiers": modifiers})))
            .unwrap()
            .target
    };
    assert_eq!([0, 1, 5].map(target), [8, 9, 9]);
}

#[test]
fn no_mix_is_beaten_on_both_cost_and_chance() {
    for yards in 41..70 {
        let mixes = options(&json!({"aim": {"yards": yards}})).mixes;
        let cost = |mix: &Mix| (mix.fp_cost, mix.defense.max(DefenseCost::Normal));
        for (place, mix) in mixes.iter().enumerate() {
            assert!(mix.chance >= 0.01);
            let beats = |other: &Mix| {
                cost(other).0 <= cost(mix).0 && cost(other).1 <= cost(mix).1 && other.chance >= mix.chance
            };
            assert!(!mixes[..place].iter().chain(&mixes[place + 1..]).any(beats), "{yards}");
        }
    }
}

#[test]
fn cover_darkness_figures_and_a_technique_count_against_a_target_and_not_for_distance() {
    let aim = json!({"cover": 2, "darkness": -3, "figures": 1, "technique": {"name": "Curveball", "toHit": -1}});
    assert_eq!(targets(&json!({"aim": aim}))[0], 4);
    let for_distance = with(aim, &json!({"forDistance": true}));
    assert_eq!(targets(&json!({"aim": for_distance}))[0], 14);
}
