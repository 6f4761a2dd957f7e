use heave_ho_rules::{
    dodge::{DefenseOptions, defense_options},
    fight::{CriticalTable, MeleeOptions, MeleeRow, Mishap, critical, hindrances, melee_options},
    nouns::Maneuver,
};
use serde_json::{Value, json};

use crate::{applied, input, with};

fn blow(changes: &Value) -> MeleeOptions {
    let plain = json!({"level": 14, "fullMove": 6, "aim": {"yards": 1}});
    melee_options(&input(with(plain, changes))).unwrap()
}

fn row(changes: &Value, maneuver: Maneuver) -> MeleeRow {
    let rows = blow(changes).rows;
    rows.into_iter().find(|row| row.maneuver == maneuver).unwrap()
}

fn defenses(spent: &Value, retreat: bool) -> DefenseOptions {
    let guards =
        json!([{"kind": "parry", "name": "Axe", "level": 10}, {"kind": "block", "name": "Shield", "level": 9}]);
    defense_options(&input(json!({
        "defender": {"dodge": 8, "guards": guards, "spent": spent},
        "locations": [{"name": "Torso", "roll": "3-18"}],
        "attack": {"threat": "melee"},
        "picks": {"retreat": retreat},
    })))
    .unwrap()
}

#[test]
fn each_maneuver_has_its_own_roll() {
    let face = json!({"aim": {"location": "Face"}, "committedDefensive": true});
    let target = |maneuver| row(&face, maneuver).target;
    assert_eq!(target(Maneuver::Attack), 9);
    assert_eq!(target(Maneuver::AllOutDetermined), 13);
    assert_eq!(target(Maneuver::CommittedDetermined), 11);
    assert_eq!(target(Maneuver::MoveAndAttack), 5);
    assert_eq!(row(&json!({}), Maneuver::MoveAndAttack).target, 9);
}

#[test]
fn a_deceptive_attack_trades_two_for_one_and_stops_at_ten() {
    let twice = json!({"deceptive": 2});
    assert_eq!((row(&twice, Maneuver::Attack).target, blow(&twice).deception), (10, -2));
    assert_eq!(row(&twice, Maneuver::Attack).objections, []);
    let thrice = row(&json!({"deceptive": -3}), Maneuver::Attack);
    assert_eq!(applied(&thrice.objections), ["tooDeceptive"]);
}

#[test]
fn reach_is_read_as_sheets_write_it() {
    let objections = |reach, yards| {
        let aimed = json!({"reach": reach, "aim": {"yards": yards}});
        applied(&row(&aimed, Maneuver::Attack).objections).join(" ")
    };
    assert_eq!(objections("C,1", 1), "");
    assert_eq!(objections("1-3*", 3), "");
    assert_eq!(objections("1, 2", 3), "outOfReach");
    assert_eq!(objections("2,3*", 1), "tooClose");
    assert!(blow(&json!({"isBeside": true, "aim": {"yards": 2}})).reaches);
}

#[test]
fn earlier_parries_cost_four_each_and_there_is_one_block() {
    let parry = json!({"guard": "parry", "weapon": "Axe"});
    let other = json!({"guard": "parry", "weapon": "Knife"});
    let options = defenses(&json!({"defenses": [parry, parry, other, {"guard": "block"}]}), false);
    assert_eq!(options.guards[0].target, 2);
    assert_eq!(applied(&options.guards[1].objections), ["blockSpent"]);
}

#[test]
fn a_retreat_holds_against_its_attacker_and_is_spent_against_any_other() {
    let after_retreat = |attacker| json!({"defenses": [{"retreatedFrom": "orc"}], "attacker": attacker});
    assert_eq!(defenses(&json!({}), true).dodges[0].target, 11);
    assert_eq!(defenses(&after_retreat("orc"), false).dodges[0].target, 11);
    assert_eq!(defenses(&after_retreat("giant"), true).dodges[0].target, 8);
    assert!(!defenses(&after_retreat("giant"), false).can_retreat);
}

#[test]
fn each_critical_roll_has_its_table_and_its_victim() {
    let result = |rolled_for, outcome, more| {
        let query = json!({"rolledFor": rolled_for, "outcome": outcome, "threat": "melee", "weapon": "Axe"});
        let found = critical(&input(with(query, &more))).unwrap();
        (found.table, found.is_defenders, found.mishaps.first().copied())
    };
    let (great, awful) = ("criticalSuccess", "criticalFailure");
    let fumble = (Some(CriticalTable::Miss), false, Some(Mishap::Drops));
    assert_eq!(result("attack", great, json!({})).0, Some(CriticalTable::Hit));
    assert_eq!(
        result("attack", great, json!({"location": "Skull"})).0,
        Some(CriticalTable::HeadBlow)
    );
    assert_eq!(result("attack", awful, json!({})), fumble);
    for weapon in ["Kick", "Karate", "Briga", "Caratê", "Boxen"] {
        let table = result("attack", awful, json!({ "weapon": weapon })).0;
        assert_eq!(table, Some(CriticalTable::UnarmedMiss), "{weapon}");
    }
    assert_eq!(result("parry", great, json!({})), fumble);
    assert_eq!(result("dodge", great, json!({"threat": "thrown"})), (None, false, None));
    assert_eq!(result("dodge", awful, json!({})), (None, true, Some(Mishap::Falls)));
    assert_eq!(result("attack", "failure", json!({})), (None, false, None));
}

#[test]
fn the_worst_shock_and_pain_count_and_posture_only_in_melee() {
    let amounts = |is_melee| {
        let query = json!({"statuses": ["shock1", "shock3", "pain2", "prone"], "kind": if is_melee { "melee" } else { "ranged" }});
        let steps = hindrances(&input(query)).unwrap().modifiers;
        steps.iter().filter_map(|step| step.amount).collect::<Vec<_>>()
    };
    assert_eq!(amounts(false), [-3, -2]);
    assert_eq!(amounts(true), [-3, -2, -4]);
}
