//! Every figure that the article on KYOS and Conditional Injury prints, and the odds.

use heave_ho_rules::{
    Value as Shown,
    attrition::{RealismQuery, realism},
    injury::{Injury, System, exchange_odds, injury, injury_dice, injury_grid, injury_odds},
    strength::{Strength, physique, strength},
    throwing::plan_throw,
};
use serde_json::{Value, json};

use crate::{input, with};

fn st(st: i32, scale: &str, table: Option<&str>) -> Strength {
    strength(&input(json!({"st": st, "strengthScale": scale, "damageTable": table}))).unwrap()
}

fn swing(system: impl serde::Serialize, changes: &Value) -> Value {
    let blow = json!({"st": 10, "strengthScale": "kyos", "kind": "swing", "type": "cr"});
    with(
        json!({"system": system, "blow": blow, "target": {"hp": 10, "hpScale": "kyos"}}),
        changes,
    )
}

/// A number from the working.
fn shown(wound: &Injury, key: &str, name: &str) -> f64 {
    let step = wound.steps.iter().find(|step| crate::spelt(step.key) == key).unwrap();
    match step.values.iter().find(|(own, _)| *own == name).unwrap().1 {
        Shown::Number(number) | Shown::Signed { signed: number } => number,
        _ => f64::NAN,
    }
}

fn struck(system: &str, changes: &Value) -> Injury {
    let dice = if system == "dataweaver" {
        json!([5, 5, 4, 1, 1])
    } else {
        json!([3])
    };
    injury(&input(with(swing(system, &json!({"blow": {"dice": dice}})), changes))).unwrap()
}

#[test]
fn the_messy_solutions_lists() {
    let row = |own: Strength| format!("{} {}/{} HP {}", own.basic_lift, own.thrust, own.swing, own.basic_st);
    let kyos = |table: &str| [10, 16, 20].map(|score| row(st(score, "kyos", Some(table))));
    assert_eq!(
        kyos("basic"),
        ["20 1d-2/1d HP 10", "80 2d-1/3d+2 HP 20", "200 3d+1/6d-1 HP 32"]
    );
    assert_eq!(
        kyos("tboneShifted"),
        ["20 1d-2/1d HP 10", "80 2d/3d HP 20", "200 3d/5d-1 HP 32"]
    );
    // The article prints 3d/5d-1 for ST 32, which is row 31: a slip.
    let better = [10, 20, 32, 100].map(|score| row(st(score, "basic", Some("tboneShifted"))));
    assert_eq!(
        better,
        [
            "20 1d-2/1d HP 10",
            "80 2d/3d HP 20",
            "205 3d+1/4d+3 HP 32",
            "2000 10d/15d HP 100"
        ]
    );
    assert_eq!(row(st(30, "kyos", None)), "2000 5d+2/6d HP 100");
    assert_eq!(row(st(15, "basic", Some("tboneSmall"))), "45 1d/1d+2 HP 15");
}

#[test]
fn the_articles_costs() {
    let kyos = [10, 16, 20, 30].map(|score| st(score, "kyos", None).costs);
    assert_eq!(kyos.map(|costs| costs.kyos), [0.0, 60.0, 100.0, 200.0]);
    assert_eq!(kyos.map(|costs| costs.messy - costs.kyos)[..3], [0.0, 8.0, 24.0]);
    assert_eq!(
        [10, 20, 32, 100, 1000].map(|score| st(score, "basic", None).costs.better),
        [0.0, 100.0, 155.0, 300.0, 600.0]
    );
    assert_eq!(
        (kyos[1].ryanw, kyos[1].anthony),
        (6.0 * 5.0 + 2.0 * 2.0 * 10.0, 60.0 + 3.0 * 2.0)
    );
}

#[test]
fn the_articles_weights() {
    let bodies = [125, 1000, 4096, 125_000].map(|pounds| physique(&input(json!({"weight": pounds}))).unwrap());
    assert_eq!(bodies.map(|body| body.basic_st), [10, 20, 32, 100]);
    assert_eq!(bodies.map(|body| body.kyos_human_st.round()), [9.0, 18.0, 24.0, 39.0]);
    assert_eq!(bodies.map(|body| body.logarithmic_st.round()), [10.0, 16.0, 20.0, 30.0]);
    assert_eq!(
        (bodies[3].basic_lift, st(40, "kyos", None).basic_lift),
        (2000.0, 20_000.0)
    );
}

#[test]
fn the_printed_armor_tables() {
    let tripled = [
        vec![19, 14, 11, 9, 7, 6, 5, 4, 4, 3, 3, 3, 2, 2, 2],
        vec![1; 10],
        vec![0],
    ]
    .concat();
    let dataweaver = [vec![21, 13, 10, 8, 7, 6, 5, 4, 3, 3, 2, 2, 2], vec![1; 6], vec![0]].concat();
    // DR 10 rates 4, 12 and 20; each system's WP equals that at these STs, and rises by one at this pace.
    for (system, level, pace, cuts) in [
        ("ryanw", 19, 3, vec![3, 2, 1, 0]),
        ("ryanwTripled", 19, 1, tripled),
        ("dataweaver", 19, 1, dataweaver),
    ] {
        let at = |margin: i32| {
            struck(
                system,
                &json!({"blow": {"st": level + pace * margin}, "target": {"dr": [10]}}),
            )
        };
        assert_eq!(at(0).severity, -7, "{system}");
        for (cut, margin) in cuts.into_iter().zip(1..) {
            assert_eq!(
                shown(&at(margin), "logArmor", "cut"),
                f64::from(cut),
                "{system} by {margin}"
            );
        }
    }
}

#[test]
fn the_printed_formulas() {
    let figures =
        |system: &str, changes: Value| ["wp", "rt"].map(|name| shown(&struck(system, &changes), "logCompared", name));
    let strong = json!({"blow": {"st": 19, "kind": "thrust", "adds": -1}, "target": {"hp": 16}});
    assert_eq!(figures("ryanw", strong.clone()), [3.0 - 1.0, 6.0]);
    assert_eq!(figures("ryanwTripled", strong.clone()), [9.0 - 2.0, 18.0]);
    assert_eq!(figures("dataweaver", strong.clone())[1], 26.0);
    assert_eq!(
        figures("dataweaver", json!({"target": {"hp": 100, "hpScale": "basic"}}))[1],
        40.0
    );
    assert!((figures("anthony", strong)[1] - 5.2).abs() < 1e-9);
    let spread = |system: &str| {
        [1, 2, 3, 4, 5, 6].map(|face| shown(&struck(system, &json!({"blow": {"dice": [face]}})), "logMuscle", "roll"))
    };
    assert_eq!(
        [spread("ryanw"), spread("ryanwTripled")],
        [[-1.0, -1.0, 0.0, 0.0, 1.0, 1.0], [-2.0, -1.0, 0.0, 1.0, 2.0, 3.0]]
    );
    assert_eq!(
        shown(
            &struck("dataweaver", &json!({"target": {"dr": [1]}})),
            "logArmor",
            "rating"
        ),
        0.0
    );
}

#[test]
fn dataweavers_rescaled_rows() {
    for (excess, row) in [3, 6, 10, 13, 16, 20].into_iter().zip(1..) {
        let at = |excess: i32| {
            struck(
                "dataweaver",
                &json!({"blow": {"st": 39 + excess}, "target": {"hp": 30}}),
            )
            .severity
        };
        assert_eq!((at(excess), at(-excess)), (row, -row));
    }
}

#[test]
fn odds_sum_to_one_and_match_brute_force() {
    let cases = [
        json!({"blow": {"st": 16, "adds": 2, "type": "cut"}, "target": {"dr": ["4/2*", 1]}}),
        json!({"blow": {"st": 13, "kind": "thrust", "type": "imp", "location": "Arm", "halfDamage": true}}),
        json!({"blow": {"st": null, "kind": null, "damage": "3d-2(2)", "type": "pi-"}, "target": {"dr": [5]}}),
    ];
    for (system, case) in System::ALL
        .into_iter()
        .flat_map(|system| cases.iter().map(move |case| (system, case)))
    {
        let query = swing(system, case);
        let count = injury_dice(&input(query.clone())).unwrap().count.unsigned_abs();
        let mut rolled = input::<heave_ho_rules::injury::InjuryQuery>(query.clone());
        let mut ways = [0; 14];
        for throw in 0..6_i32.pow(count) {
            rolled.blow.dice = (0..count).map(|die| throw / 6_i32.pow(die) % 6 + 1).collect();
            ways[usize::try_from(injury(&rolled).unwrap().severity + 7).unwrap()] += 1;
        }
        let chances = injury_odds(&input(query)).unwrap().chances;
        assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        for (chance, ways) in chances.iter().zip(ways) {
            assert!(
                (chance - f64::from(ways) / f64::from(6_i32.pow(count))).abs() < 1e-12,
                "{system:?} {case}"
            );
        }
    }
}

#[test]
fn a_grid_is_the_odds_of_each_of_its_cells() {
    let sts = [1, 30, 9, 22];
    let drs = [0, 3, 19];
    for (system, toughness) in System::ALL
        .into_iter()
        .map(|system| (system, 0))
        .chain([(System::Conditional, 2)])
    {
        let query = swing(
            system,
            &json!({"blow": {"type": "cut"}, "target": {"toughness": toughness}}),
        );
        let grid = injury_grid(&input(json!({"injury": query, "sts": sts, "drs": drs}))).unwrap();
        let cells = sts.iter().flat_map(|st| {
            drs.iter()
                .map(move |dr| json!({"blow": {"st": st}, "target": {"dr": [dr]}}))
        });
        let one_by_one: Vec<f64> = cells
            .flat_map(|cell| injury_odds(&input(with(query.clone(), &cell))).unwrap().chances)
            .collect();
        assert_eq!(grid.len(), one_by_one.len());
        assert!(
            grid.iter().zip(one_by_one).all(|(a, b)| (a - b).abs() < 1e-12),
            "{system:?}"
        );
    }
}

#[test]
fn a_critical_hit_gets_past_any_defense() {
    let odds = exchange_odds(&input(
        json!({"toHit": 16, "defense": 10, "injury": swing("ryanw", &json!({}))}),
    ))
    .unwrap();
    assert!((odds.lands - (20.0 + 192.0 / 2.0) / 216.0).abs() < 1e-12);
    assert!((odds.odds.wounded - odds.lands).abs() < 1e-12);
}

#[test]
fn a_kyos_throw_goes_as_far_as_the_basic_st_of_the_same_lift() {
    let might = json!({"scale": "kyos", "table": "basic", "thrust": "2d", "swing": "2d+2"});
    let plan = plan_throw(&input(
        json!({"st": 16, "range": "x1/x2", "damage": "2d+1 imp", "maneuver": "allOutStrong", "might": might}),
    ))
    .unwrap();
    assert_eq!(
        (
            plan.max,
            plan.damage.unwrap(),
            plan.muscle.map(|own| (own.st, own.adds))
        ),
        (52.0, "2d+2".into(), Some((16, 3)))
    );
}

#[test]
fn the_yardstick_has_no_error_and_a_true_logarithm_does_not_drift() {
    let report = realism(&RealismQuery {}).unwrap();
    assert_eq!(
        (report.systems[0].worst_error, report.systems[0].stops_extra),
        (0.0, 0.0)
    );
    assert_eq!(
        report
            .systems
            .iter()
            .find(|own| own.system == System::Plus24)
            .unwrap()
            .size_drift,
        0.0
    );
    assert!(
        report.systems[1..]
            .iter()
            .all(|own| own.mean_error > 0.0 && own.mean_error <= own.worst_error)
    );
}
