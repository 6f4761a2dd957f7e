//! What windows and cards show, where that once differed from what was rolled.

use serde_json::{Value, json};

use super::{
    super::{attack::AttackChoices, prelude::*},
    cast::{ADA, BRAM, ORC, RuleSet, typed},
    play::{Game, as_json},
    world::CELL,
};

fn window(game: &Game, choices: AttackChoices) -> Value {
    game.window(ADA, choices)
}

/// The keys of some texts.
fn keys(texts: &Value) -> Vec<&str> {
    texts
        .as_array()
        .unwrap()
        .iter()
        .map(|text| text["key"].as_str().or(text["id"].as_str()).unwrap())
        .collect()
}

#[test]
fn five_hits_of_one_burst_are_told_as_one_loss_and_one_shock() {
    let mut game = Game::new(RuleSet::Hp);
    // Each hit adds one level of shock.
    Rc::make_mut(&mut game.world.members[BRAM].character).sheet.max_hp = 40;
    let attack = game.hit(ADA, BRAM, "gun");
    let damage = game.press(&attack, "damage.button", &[4; 5]);
    game.press(&damage, "wound.applyTo", &[]);
    let view = as_json(&game.show(game.world.cards.iter().map(|(_, card)| card.id.clone()).collect()));
    let outcome = &view["outcomes"][0];
    assert_eq!(outcome["effects"][0]["values"]["amount"]["value"], -20.0);
    assert_eq!(keys(&outcome["effects"]), ["change.hp", "shock4"]);
    assert_eq!(keys(&outcome["texts"]).len(), 1);
}

#[test]
fn a_healers_button_has_the_number_that_is_rolled() {
    let mut game = Game::new(RuleSet::Hp);
    Rc::make_mut(&mut game.world.members[BRAM].character).sheet.hp = 5;
    game.world.members[ADA].modifiers = Rc::new(typed(&json!([{ "label": "Shock", "amount": -4 }])));
    let party = [game.world.token(ADA), game.world.token(BRAM)];
    let query = typed(&json!({ "party": party, "hours": 1, "healers": { "Bram": "Ada" } }));
    let rows = as_json(&game.world.referee().show_aftermath(&query).ok().unwrap());
    let button = &rows[1]["buttons"][0];
    assert_eq!(button["label"]["values"]["level"]["value"], 10.0);
    assert_eq!(button["label"]["values"]["chance"]["chance"], 0.5);
    game.take(typed(&button["action"]["take"][0]));
    assert_eq!(as_json(&game.world.cards[0].1.step)["data"]["rolled"]["target"], 10);
}

#[test]
fn what_would_reach_has_the_will_roll_and_its_price_only_until_the_effort_is_paid_for() {
    let mut game = Game::new(RuleSet::Hp);
    game.world.members[ORC].put_at(Point::new(0.0, 14.0 * CELL));
    let choices = game.aim(ADA, ORC, "spear");
    let with_effort = |game: &Game| {
        let view = window(game, choices.clone());
        view["mixes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|mix| mix["maneuver"] == "attack" && mix["effort"].is_number())
            .unwrap()
            .clone()
    };
    let unpaid = with_effort(&game);
    assert_eq!(
        keys(&unpaid["price"]["items"]),
        ["defenseCost.normal", "throw.mixFp", "throw.mixWill"]
    );

    game.dice.load(&[2, 2, 2]);
    game.choose(
        ADA,
        typed(&json!({ "effort": { "percent": unpaid["effort"], "motivated": false, "isAgreed": true } })),
    );
    let paid = with_effort(&game);
    let row = &window(
        &game,
        AttackChoices {
            effort: paid["effort"].as_f64(),
            run: paid["run"].as_f64(),
            ..choices.clone()
        },
    )["rows"][0];
    assert_eq!(paid["chance"], row["chance"]["values"]["chance"]);
    assert!(paid["chance"]["chance"].as_f64() > unpaid["chance"]["chance"].as_f64());
    assert_eq!(keys(&paid["price"]["items"]), ["defenseCost.normal"]);
}
