use heave_ho_rules::{
    nouns::Status,
    wounds::{Check, Condition, condition, points_from_wounds, resolve_check, wound_from_points},
};
use serde_json::{Value, json};

use crate::{input, with};

fn after(records: &[Value], changes: &Value) -> Condition {
    let numbered: Vec<Value> = records
        .iter()
        .zip(0..)
        .map(|(record, id)| with(json!({"id": format!("{id}")}), record))
        .collect();
    condition(&input(with(
        json!({"patient": {"ht": 10, "hp": 10, "dx": 11}, "records": numbered}),
        changes,
    )))
    .unwrap()
}

fn wound(part: &str, severity: i32) -> Value {
    json!({"wound": {"location": part, "part": part, "severity": severity, "damageType": "cut"}})
}

fn answer(to: &str, check: &str, roll: i32) -> Value {
    json!({"answer": {"to": to, "check": check, "roll": roll, "target": 10}})
}

fn care(kind: &str, amount: f64, roll: Option<i32>) -> Value {
    json!({"care": {"kind": kind, "amount": amount, "roll": roll, "skill": 12}})
}

fn due(condition: &Condition) -> Vec<(Check, i32)> {
    condition.due.iter().map(|due| (due.check, due.target)).collect()
}

#[test]
fn each_severity_has_its_days_and_shock() {
    let plain = json!({});
    let days: Vec<f64> = (-7..=5)
        .map(|severity| after(&[wound("torso", severity)], &plain).days)
        .collect();
    assert_eq!(
        days,
        [0.0, 1.0, 1.5, 2.0, 5.0, 7.0, 10.0, 14.0, 21.0, 35.0, 49.0, 70.0, 105.0]
    );
    let shocks: Vec<_> = (-7..=-2)
        .map(|severity| after(&[wound("torso", severity)], &plain).fresh.pop())
        .collect();
    assert_eq!(
        shocks,
        [
            None,
            Some(Status::Shock1),
            Some(Status::Shock1),
            Some(Status::Shock2),
            Some(Status::Shock3),
            Some(Status::Shock4)
        ]
    );
}

#[test]
fn each_row_brings_the_rolls_of_those_above_it() {
    use Check::{Consciousness, Death, Knockdown};
    let rolls = |part: &str, severity: i32| due(&after(&[wound(part, severity)], &json!({})));
    assert_eq!(
        [rolls("torso", -3), rolls("torso", -2), rolls("torso", -1)],
        [vec![], vec![(Knockdown, 10)], vec![(Knockdown, 10)]]
    );
    assert_eq!(rolls("torso", 1), [(Consciousness, 10), (Knockdown, 10)]);
    assert_eq!(rolls("torso", 3), [(Death, 9), (Consciousness, 7), (Knockdown, 7)]);
    assert_eq!(rolls("arm", 3), [(Consciousness, 10), (Knockdown, 10)]);
    assert_eq!(
        [rolls("face", -6), rolls("face", -2), rolls("skull", -2)],
        [[(Knockdown, 10)], [(Knockdown, 5)], [(Knockdown, 0)]]
    );
    let stoic = after(
        &[wound("torso", -2)],
        &json!({"patient": {"traits": [{"name": "High Pain Threshold"}]}}),
    );
    assert_eq!((due(&stoic), stoic.fresh), (vec![(Knockdown, 13)], vec![]));
    assert_eq!(after(&[wound("torso", 4)], &json!({})).statuses[0], Status::Dead);
}

#[test]
fn knockdown_failed_by_five_knocks_out() {
    let statuses = |roll: i32| {
        resolve_check(&input(json!({"check": "knockdown", "roll": roll, "target": 10})))
            .unwrap()
            .statuses
    };
    assert_eq!(
        [10, 14, 15].map(statuses),
        [
            vec![],
            vec![Status::Prone, Status::Stunned],
            vec![Status::Prone, Status::Unconscious]
        ]
    );
}

#[test]
fn a_lesser_wound_can_accumulate_within_two_steps() {
    let asks = |lesser: i32, rules: Value| {
        due(&after(
            &[wound("torso", -3), wound("neck", lesser)],
            &json!({"rules": rules}),
        ))
    };
    assert_eq!(
        [asks(-3, json!({})), asks(-5, json!({})), asks(-6, json!({}))],
        [vec![(Check::Accumulation, 13)], vec![(Check::Accumulation, 15)], vec![]]
    );
    assert_eq!(
        asks(-4, json!({"accumulationScaled": false})),
        [(Check::Accumulation, 10)]
    );
    let far = |window: bool| {
        after(
            &[wound("torso", -2), wound("torso", -5)],
            &json!({"rules": {"accumulationWindow": window}}),
        )
        .due
        .len()
    };
    assert_eq!([far(true), far(false)], [1, 2]);

    let worsened = after(
        &[wound("torso", -3), wound("torso", -3), answer("1", "accumulation", 15)],
        &json!({}),
    );
    assert_eq!((worsened.severity, due(&worsened)), (-2, vec![(Check::Knockdown, 10)]));
    let first_undone = after(
        &[json!({}), wound("torso", -3), answer("1", "accumulation", 15)],
        &json!({}),
    );
    assert_eq!(first_undone.severity, -3);
}

#[test]
fn each_limb_heals_apart_and_a_destroyed_one_never_does() {
    let wounds = [wound("torso", -1), wound("arm", -2), wound("hand", 0)];
    let rested = |days: f64| after(&[&wounds[..], &[care("rest", days, None)]].concat(), &json!({}));
    let sites = |days: f64| {
        rested(days)
            .sites
            .iter()
            .map(|site| (site.severity, site.crippled))
            .collect::<Vec<_>>()
    };
    assert_eq!(sites(1.5), [(-1, false), (-2, true), (0, true)]);
    assert_eq!(sites(3.0), [(-2, false), (-3, false), (0, true)]);
    assert_eq!(
        (sites(14.0), rested(14.0).statuses),
        (vec![(-7, true)], vec![Status::Crippled])
    );
}

#[test]
fn treatment_is_rolled_at_minus_the_worst_severity() {
    let treated = |kind: &str, roll: i32| {
        let records = [wound("torso", 2), answer("0", "death", 5), care(kind, 3.0, Some(roll))];
        after(&records, &json!({}))
    };
    assert_eq!([10, 11].map(|roll| treated("firstAid", roll).days), [32.0, 35.0]);
    assert_eq!(
        [3, 10, 11, 18].map(|roll| treated("physician", roll).severity),
        [0, 1, 2, 3]
    );
    assert_eq!(
        [10, 11].map(|roll| treated("surgery", roll).sites[0].repeats.len()),
        [0, 1]
    );
}

#[test]
fn pain_and_bleeding_have_their_own_switches() {
    let on = json!({"rules": {"pain": true, "bleeding": true}});
    let pain = |roll: i32| {
        after(&[wound("torso", -2), answer("0", "pain", roll)], &on)
            .statuses
            .pop()
    };
    assert_eq!(
        [3, 10, 11, 18].map(pain),
        [
            Some(Status::Bleeding),
            Some(Status::Pain2),
            Some(Status::Pain4),
            Some(Status::Pain6)
        ]
    );
    let bled = after(
        &[
            wound("torso", -3),
            answer("", "bleeding", 12),
            answer("", "bleeding", 18),
        ],
        &on,
    );
    assert_eq!((bled.blood_lost, bled.sites[0].repeats[0].target), (3, 10 - 2 + 3 - 2));
    assert!(!after(&[wound("torso", -3), answer("", "bleeding", 3)], &on).sites[0].bleeding);
    assert_eq!(
        after(&[wound("torso", -3), answer("0", "pain", 11)], &json!({})).statuses,
        []
    );
}

#[test]
fn lost_hp_and_wounds_convert_both_ways() {
    for lost in [1, 2, 5, 10, 40] {
        let severity = wound_from_points(&input(json!({"current": 10 - lost, "max": 10})))
            .unwrap()
            .severity;
        let back = after(&[wound("torso", severity)], &json!({})).hp_lost;
        assert_eq!(
            wound_from_points(&input(json!({"current": 10 - back, "max": 10})))
                .unwrap()
                .severity,
            severity
        );
    }
    let fatigue = |current: i32| {
        wound_from_points(&input(json!({"current": current, "max": 10, "fatigue": true})))
            .unwrap()
            .severity
    };
    assert_eq!([0, -1, -4].map(fatigue), [-7, -6, -2]);
}

#[test]
fn converting_either_way_kills_nobody() {
    let severity = |alive: bool| {
        let pool = json!({"current": -25, "max": 12, "alive": alive});
        wound_from_points(&input(pool)).unwrap().severity
    };
    let is_dead = |alive| {
        let body = after(&[wound("torso", severity(alive))], &json!({}));
        body.statuses.contains(&Status::Dead)
    };
    assert_eq!([true, false].map(is_dead), [false, true]);
    let left = |(current, alive): (i32, bool)| {
        let pool = json!({"current": current, "max": 10, "hpLost": 70, "alive": alive});
        points_from_wounds(&input(pool)).unwrap().left
    };
    assert_eq!([(10, true), (-55, true), (10, false)].map(left), [-49, -55, -60]);
}

#[test]
fn a_conversion_keeps_a_destroyed_hand_unless_the_first_release_stored_it() {
    let sites = |care: Value| {
        let body = after(&[wound("hand", 0), wound("arm", -2), json!({"care": care})], &json!({}));
        let states = body.sites.into_iter().map(|site| (site.location, site.destroyed));
        (states.collect::<Vec<_>>(), body.hp_lost)
    };
    assert_eq!(
        sites(json!({"kind": "converted", "keepsDestroyed": true})),
        (vec![("hand".to_owned(), true)], 0)
    );
    assert_eq!(sites(json!({"kind": "converted"})), (vec![], 0));
}

#[test]
fn a_mortal_wound_asks_for_one_roll_against_death_at_a_time() {
    let rolls = |records: &[Value]| {
        let body = after(records, &json!({}));
        [&body.due, &body.sites[0].repeats].map(|rolls| rolls.iter().filter(|due| due.check == Check::Death).count())
    };
    assert_eq!(rolls(&[wound("torso", 2)]), [1, 0]);
    assert_eq!(rolls(&[wound("torso", 2), answer("0", "death", 5)]), [0, 1]);
}

#[test]
fn the_unconscious_roll_only_against_death() {
    let checks = |records: &[Value], unconscious: bool| {
        let changes = json!({"rules": {"pain": true}, "patient": {"unconscious": unconscious}});
        let body = after(records, &changes);
        body.due.iter().map(|due| due.check).collect::<Vec<_>>()
    };
    let awake = checks(&[wound("torso", 2)], false);
    assert!(awake.contains(&Check::Knockdown) && awake.contains(&Check::Pain));
    assert_eq!(checks(&[wound("torso", 2)], true), [Check::Death]);
    assert_eq!(
        checks(&[wound("torso", 2), answer("0", "consciousness", 16)], false),
        [Check::Death]
    );
}

#[test]
fn an_edit_sets_only_days_that_fit_its_severity() {
    let edited = |days: f64| {
        let edit = json!({"care": {"kind": "setSeverity", "amount": -3, "days": days}});
        let body = after(&[wound("torso", -1), edit], &json!({}));
        (body.severity, body.days, body.faults.len())
    };
    assert_eq!(
        [4.0, 2.0, 12.0].map(edited),
        [(-3, 4.0, 0), (-1, 10.0, 1), (-1, 10.0, 1)]
    );
}

#[test]
fn an_eye_stays_blind_whatever_else_happens_to_the_body() {
    for records in [
        [wound("torso", -3), wound("eye", -5)],
        [wound("eye", -5), wound("torso", -3)],
    ] {
        let body = after(&records, &json!({}));
        let blind: Vec<&str> = body
            .sites
            .iter()
            .filter(|site| site.crippled)
            .map(|site| &*site.location)
            .collect();
        assert_eq!((blind, body.severity), (vec!["eye"], -3));
        assert_eq!(body.hp_lost, after(&[wound("torso", -3)], &json!({})).hp_lost);
    }
}

#[test]
fn accumulation_drops_a_mook_and_restores_no_limb() {
    let worsened = [wound("torso", -1), wound("torso", -1), answer("1", "accumulation", 15)];
    let mook = after(&worsened, &json!({"patient": {"dropsAt": 0}}));
    assert_eq!(
        (due(&mook), mook.fresh),
        (vec![], vec![Status::Prone, Status::Unconscious])
    );
    let stump = [
        wound("arm", 0),
        care("rest", 12.0, None),
        wound("arm", -4),
        answer("2", "accumulation", 18),
    ];
    assert!(after(&stump, &json!({})).sites[0].destroyed);
}

#[test]
fn only_editing_the_fatal_wound_takes_a_death_back() {
    let is_dead_after_editing = |site: &str| {
        let edit = json!({"care": {"kind": "setSeverity", "site": site, "amount": -4}});
        let records = [wound("arm", -3), wound("torso", 2), answer("1", "death", 15), edit];
        after(&records, &json!({})).statuses.contains(&Status::Dead)
    };
    assert_eq!(["arm", ""].map(is_dead_after_editing), [true, false]);
}
