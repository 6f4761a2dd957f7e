//! What a fighter holds, and what that lets it do.

use serde_json::json;

use super::{
    super::{attack::AttackChoices, character::SheetRow, json, prelude::*},
    cast::{ADA, BRAM, RuleSet, typed},
    play::{Game, as_json},
};

/// Ada has a sword, an axe, a shield and spears to throw.
fn armed() -> Game {
    let mut game = Game::new(RuleSet::Hp);
    let sheet = game.sheet(ADA);
    sheet.melee = typed(&json!([
        { "key": "sword", "name": "Sword", "level": 15, "damage": "1d cut", "parry": 10 },
        { "key": "axe", "name": "Axe", "level": 14, "damage": "1d cut", "parry": 10, "listedParry": "10U" },
        { "key": "maul", "name": "Maul", "level": 12, "damage": "2d cr", "parry": 9, "st": "13‡" },
        { "key": "shield", "name": "Shield", "level": 12, "damage": "1d cr", "block": 9 },
    ]));
    sheet.ranged.truncate(1);
    sheet.items.truncate(1);
    sheet.locations.extend(typed::<Vec<_>>(
        &json!([{ "name": "Left Arm", "roll": "", "dr": 0, "drByType": [] }]),
    ));
    game
}

fn held(game: &Game) -> Vec<String> {
    let holding = game.world.referee().holding(&game.world.members[ADA].fighter);
    holding.ok().unwrap().hands.names().cloned().collect()
}

fn ready(game: &mut Game, name: &str, way: &str) -> Option<String> {
    game.choose(ADA, typed(&json!({ "ready": { "name": name, "way": way } })))
}

/// The weapons that may parry or block.
fn guards(game: &Game) -> Vec<String> {
    let query = typed(&json!({ "by": game.world.token(ADA), "choices": {} }));
    let view = as_json(&game.world.referee().defense_rows(&query).ok().unwrap());
    let allowed = view["groups"][1]
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| row["barred"] == false);
    allowed
        .map(|row| row["label"]["values"]["name"].as_str().unwrap().to_owned())
        .collect()
}

fn objections(game: &Game, weapon: &str) -> String {
    game.window(ADA, game.aim(ADA, BRAM, weapon))["rows"][0]["objections"].to_string()
}

#[test]
fn the_guess_is_the_best_weapon_and_a_shield_and_is_corrected_for_nothing() {
    let mut game = armed();
    assert_eq!(
        (held(&game), guards(&game)),
        (
            vec!["Sword".into(), "Shield".into()],
            vec!["Sword".into(), "Shield".into()]
        )
    );
    ready(&mut game, "Maul", "takeUp");
    assert_eq!(guards(&game), ["Maul"]);
    assert!(game.world.cards.is_empty());
    assert_eq!(objections(&game, "axe"), "null");
}

#[test]
fn a_fighter_holds_what_it_attacked_with_and_needs_a_ready_for_anything_else() {
    let mut game = armed();
    let attack = game.hit(ADA, BRAM, "axe");
    assert_eq!(held(&game), ["Axe", "Shield"]);
    assert_eq!(
        guards(&game),
        ["Shield"],
        "the sword is sheathed, and the axe is unbalanced"
    );
    assert!(objections(&game, "sword").contains("notInHand"));
    let usual = AttackChoices {
        weapon: None,
        ..game.aim(ADA, BRAM, "")
    };
    assert_eq!(game.window(ADA, usual)["weapon"]["key"], "axe");
    for _ in 0..3 {
        game.end_turn();
    }
    assert_eq!(guards(&game), ["Axe", "Shield"]);
    let readied = ready(&mut game, "Sword", "takeUp").unwrap();
    assert_eq!(held(&game), ["Sword", "Shield"]);
    assert!(objections(&game, "sword").contains("turn.spent"));
    assert!(game.undo(ADA, &readied) && game.undo(ADA, &attack));
    assert_eq!(held(&game), ["Sword", "Shield"]);
}

#[test]
fn the_next_of_a_thrown_weapon_needs_readying_too() {
    let mut game = armed();
    game.hit(ADA, BRAM, "spear");
    assert_eq!(held(&game), ["Shield"]);
    assert!(objections(&game, "spear").contains("notInHand"));
    ready(&mut game, "Spear", "takeUp");
    assert_eq!(objections(&game, "spear"), "null");
}

#[test]
fn a_heavy_weapon_is_unready_after_an_attack() {
    let mut game = armed();
    game.hit(ADA, BRAM, "maul");
    assert!(objections(&game, "maul").contains("unready") && guards(&game).is_empty());
    ready(&mut game, "Maul", "takeUp");
    assert_eq!(guards(&game), ["Maul"]);
}

#[test]
fn a_fast_draw_draws_unless_it_is_fumbled() {
    for (dice, holds) in [([3, 3, 3], ["Sword", "Shield"]), ([6, 6, 6], ["Axe", "Shield"])] {
        let mut game = armed();
        game.sheet(ADA).skills = typed(&json!([{ "name": "Fast-Draw (Sword)", "level": 12 }]));
        game.hit(ADA, BRAM, "axe");
        let buttons = game.window(ADA, game.aim(ADA, BRAM, "sword"))["hands"]["buttons"].clone();
        game.dice.load(&dice);
        game.take(typed(&buttons[1]["action"]["take"][0]));
        assert_eq!(held(&game), holds);
        assert_eq!(objections(&game, "sword").contains("onTheGround"), dice == [6, 6, 6]);
    }
}

#[test]
fn a_crippled_arm_drops_its_weapon_and_keeps_a_shield_that_cannot_block() {
    let mut game = armed();
    let injury = game.injure(ADA, "Right Arm", 7);
    assert_eq!([game.lying(), guards(&game)], [["Sword"], ["Shield"]]);
    ready(&mut game, "Axe", "takeUp");
    assert_eq!(
        game.window(ADA, game.aim(ADA, BRAM, "axe"))["rows"][0]["chance"]["values"]["target"]["value"],
        10.0
    );
    assert!(objections(&game, "maul").contains("armCrippled"));
    assert!(game.undo(ADA, &injury));
    assert_eq!(game.lying(), [""; 0]);

    let mut game = armed();
    game.injure(ADA, "Left Arm", 7);
    assert_eq!((held(&game).len(), guards(&game)), (2, vec!["Sword".to_owned()]));
}

#[test]
fn the_gold_button_is_the_best_defense_and_each_has_a_retreat() {
    let mut game = armed();
    game.dice.load(&[3, 3, 3]);
    let attack = game
        .choose(BRAM, Choice::Attack(Box::new(game.aim(BRAM, ADA, "club"))))
        .unwrap();
    let buttons = game.buttons_on(&attack);
    let gold = buttons.iter().find(|button| button.primary).unwrap();
    assert_eq!(json::write(&gold.note), r#""Sword""#);
    let is_retreat = |button: &&Button| json::write(&button.label).contains("defense.with.retreat");
    assert_eq!(buttons.iter().filter(is_retreat).count(), 3);
}

#[test]
fn a_parry_that_is_listed_as_a_modifier_is_added_to_half_the_skill() {
    let score = |listed: &str, parry: Option<i32>| {
        let row = json!({ "level": 13, "parry": parry, "listedParry": listed });
        typed::<SheetRow>(&row).parry_score()
    };
    let scores = [
        score("+2", Some(2)),
        score("-1", Some(-1)),
        score("0U", None),
        score("11F", Some(11)),
        score("No", None),
        score("-", None),
    ];
    assert_eq!(scores, [Some(11), Some(8), Some(9), Some(11), None, None]);
}

#[test]
fn only_a_point_is_aimed_at_a_chink() {
    let game = armed();
    let is_barred = |weapon| {
        let choices = AttackChoices {
            chinks: true,
            ..game.aim(ADA, BRAM, weapon)
        };
        game.window(ADA, choices)["rows"].to_string().contains("needsPoint")
    };
    assert_eq!([is_barred("maul"), is_barred("spear")], [true, false]);
}
