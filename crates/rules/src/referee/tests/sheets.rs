//! What the referee reads from a sheet that the game system leaves unsaid.

use serde_json::json;

use super::{
    cast::{BRAM, RuleSet, character, setup, typed},
    play::{Game, as_json},
};
use crate::text::DamageType;

#[test]
fn a_dagger_on_a_melee_weapons_st_makes_it_two_handed_under_arete() {
    let mut game = Game::new(RuleSet::Arete);
    game.sheet(BRAM).ranged[0].st = "10†".to_owned();
    for (st, is_two_handed) in [("10", false), ("10†", true), ("12‡", true)] {
        game.sheet(BRAM).melee[0].st = st.to_owned();
        let fighter = &game.world.members[BRAM].fighter;
        let weapons = game.world.referee().warrior(fighter, None).ok().unwrap().weapons;
        assert_eq!((weapons[0].two_handed, weapons[1].two_handed), (is_two_handed, false));
    }
}

#[test]
fn vitals_that_the_game_system_added_have_the_torsos_armor() {
    let dr = |is_added: bool, kind| {
        let mut character = character();
        character.sheet.locations = typed(&json!([
            { "name": "Vitals", "roll": "", "dr": 0, "drByType": [], "isAdded": is_added },
            { "name": "Torso", "roll": "3-18", "dr": 4, "drByType": [{ "type": "cr", "dr": 2 }] },
        ]));
        let vitals = &character.sheet.locations[0];
        character.target(&setup(RuleSet::Hp).rules, vitals, Some(kind), None).dr[0].to_string()
    };
    assert_eq!(dr(true, DamageType::Impaling), "4");
    assert_eq!(dr(true, DamageType::Crushing), "2");
    assert_eq!(dr(false, DamageType::Impaling), "0");
}

#[test]
fn a_halved_dodge_is_worked_back_to_the_whole_score_nearest_the_listed_one() {
    let halved_by = |statuses: (bool, bool), listed: i32, current: i32, encumbrance: i32| {
        let mut sheet = character().sheet;
        (sheet.reeling, sheet.tired) = statuses;
        sheet.host_dodge = typed(&json!({ "listed": listed, "current": current, "encumbrance": encumbrance }));
        sheet.dodge_halved_by()
    };
    assert_eq!(halved_by((false, false), 9, 8, 0), 0);
    assert_eq!(halved_by((true, false), 9, 5, 0), 4);
    assert_eq!(halved_by((false, true), 10, 4, 1), 5);
    assert_eq!(halved_by((true, true), 9, 3, 0), 6);
    // An active effect has raised the score, or lowered it.
    assert_eq!(halved_by((true, false), 9, 6, 0), 5);
    assert_eq!(halved_by((true, false), 9, 4, 0), 4);
}

#[test]
fn a_wound_is_added_to_the_torso_or_else_to_the_first_location() {
    let mut game = Game::new(RuleSet::Wounds);
    game.sheet(BRAM).locations.reverse();
    let usual = |game: &Game| {
        let token = game.world.token(BRAM);
        as_json(&game.world.referee().show_wounds(&token).ok().unwrap())["usualLocation"].clone()
    };
    assert_eq!(usual(&game), "Torso");
    game.sheet(BRAM).locations[1].name = "Left Leg".to_owned();
    assert_eq!(usual(&game), "Right Arm");
}
