//! Things that change hands, and creatures that are thrown.

use serde_json::json;

use super::{
    super::{attack::AttackChoices, ledger::revise::LedgerEdit, prelude::*, steps::Nothing},
    cast::{ADA, BRAM, FULL_HP, ORC, RuleSet, typed},
    play::{Game, as_json},
    world::CELL,
};

fn pick_up(game: &mut Game, by: usize) {
    game.choose(by, Choice::PickUpAll(Nothing {}));
}

fn potions(game: &Game) -> (i32, i32, usize) {
    (
        game.gain_of(ADA, "Potion"),
        game.gain_of(BRAM, "Potion"),
        game.lying().len(),
    )
}

#[test]
fn a_potion_for_a_friend_is_tossed_and_caught_under_every_rule_set() {
    for rule_set in [RuleSet::Hp, RuleSet::Wounds, RuleSet::Arete] {
        let mut game = Game::new(rule_set);
        let toss = game.hit(ADA, BRAM, "potion");
        assert_eq!(
            game.labels_on(&toss),
            ["catch.button", "catch.afterWait", "catch.decline"]
        );
        // The toss is at DX 13, −3 untrained and −4 for the hand, so its 6 has no margin. The catch is at −4.
        assert_eq!(
            as_json(&game.buttons_on(&toss)[0].label)["values"]["target"]["value"],
            9.0
        );
        let catch = game.press(&toss, "catch.button", &[3, 3, 3]);
        assert_eq!((potions(&game), game.hp(BRAM)), ((-1, 1, 0), FULL_HP));
        assert!(game.undo(BRAM, &catch));
        assert_eq!(potions(&game), (-1, 0, 1));
        assert!(game.undo(ADA, &toss));
        assert_eq!(potions(&game), (0, 0, 0));
    }
}

#[test]
fn a_potion_that_is_dropped_lies_there_for_anyone() {
    let mut game = Game::new(RuleSet::Hp);
    let toss = game.hit(ADA, BRAM, "potion");
    // It is in the air until Bram has tried for it.
    pick_up(&mut game, BRAM);
    game.press(&toss, "catch.button", &[3, 3, 4]);
    assert_eq!(potions(&game), (-1, 0, 1));
    pick_up(&mut game, ORC);
    pick_up(&mut game, BRAM);
    game.world.revise("Ada", LedgerEdit::Recover {});
    assert_eq!((potions(&game), game.gain_of(ORC, "Potion")), ((-1, 0, 0), 1));
    assert!(game.undo(ADA, &toss));
    assert_eq!((potions(&game), game.gain_of(ORC, "Potion")), ((0, 0, 0), 0));
}

#[test]
fn a_spear_belongs_to_whoever_picks_it_up_and_can_be_thrown_back() {
    let mut game = Game::new(RuleSet::Hp);
    let sheet = game.sheet(ORC);
    (sheet.ranged, sheet.items) = (Vec::new(), Vec::new());
    game.hit(ADA, ORC, "spear");
    pick_up(&mut game, ORC);
    pick_up(&mut game, ORC);
    assert_eq!([game.gain_of(ADA, "Spear"), game.gain_of(ORC, "Spear")], [-1, 1]);
    // Thrown Weapon defaults to DX − 4.
    let rows = game.window(ORC, game.aim(ORC, ADA, "spear"))["rows"].clone();
    assert_eq!(rows[0]["chance"]["values"]["target"]["value"], 9.0);
}

#[test]
fn things_stay_until_the_gm_clears_them() {
    let mut game = Game::new(RuleSet::Hp);
    game.hit(ADA, ORC, "spear");
    game.put(ADA, 9, 9);
    pick_up(&mut game, ADA);
    assert_eq!(game.lying(), ["Spear"]);
    game.world.revise("Ada", LedgerEdit::Clear("field".to_owned()));
    assert_eq!((game.lying().len(), game.gain_of(ADA, "Spear")), (0, -1));
}

/// The orc has ST 30, and Bram, who weighs 100 lb, is beside it. Ada is 6 yards off.
fn ogre_game() -> (Game, AttackChoices) {
    let mut game = Game::new(RuleSet::Hp);
    game.sheet(ORC).st = 30;
    game.sheet(BRAM).weight = Some("100 lb".into());
    for (place, column, row) in [(ORC, 0, 0), (BRAM, 0, 1), (ADA, 6, 0)] {
        game.put(place, column, row);
    }
    let choices = AttackChoices {
        has_hold: true,
        ..game.aim(ORC, ADA, "creature_Bram")
    };
    (game, choices)
}

fn roll_and_apply_damage(game: &mut Game, attack: &str) {
    while game.labels_on(attack).iter().any(|key| key.starts_with("damage.")) {
        game.press(attack, "damage.", &[1; 24]);
    }
    for damage in game.world.referee().damage_rolls(attack) {
        game.press(&damage.id, "wound.applyTo", &[]);
    }
}

#[test]
fn a_hurled_creature_flies_lands_prone_and_is_hurt_as_its_target_is() {
    let (mut game, choices) = ogre_game();
    game.dice.load(&[1, 2, 2]);
    let attack = game.choose(ORC, Choice::Attack(Box::new(choices))).unwrap();
    game.press(&attack, "defense.none", &[]);
    game.press(&attack, "hurl.fly", &[]);
    roll_and_apply_damage(&mut game, &attack);
    assert!(game.hp(ADA) < FULL_HP && game.hp(BRAM) == game.hp(ADA));
    assert!(game.statuses(BRAM).contains(&"prone"));
    assert_eq!(game.world.members[BRAM].placement.corner, Point::new(5.0 * CELL, 0.0));
    assert!(game.undo(ORC, &attack));
    assert_eq!(
        (game.hp(ADA), game.hp(BRAM), game.statuses(BRAM)),
        (FULL_HP, FULL_HP, vec![])
    );
    assert_eq!(game.world.members[BRAM].placement.corner, Point::new(0.0, CELL));
}

#[test]
fn a_wall_stops_a_hurled_creature_and_counts_as_its_target() {
    let (mut game, choices) = ogre_game();
    game.world.walls = typed(&json!([{ "from": { "x": 400, "y": -300 }, "to": { "x": 400, "y": 300 } }]));
    game.dice.load(&[1, 2, 2]);
    let attack = game.choose(ORC, Choice::Attack(Box::new(choices))).unwrap();
    game.press(&attack, "hurl.fly", &[]);
    roll_and_apply_damage(&mut game, &attack);
    assert!(game.hp(ADA) == FULL_HP && game.hp(BRAM) < FULL_HP);
    assert!(game.world.members[BRAM].placement.centre.x < 400.0);
}

#[test]
fn a_creature_that_is_not_held_cannot_be_thrown() {
    let (game, choices) = ogre_game();
    let window = game.window(
        ORC,
        AttackChoices {
            has_hold: false,
            ..choices
        },
    );
    assert!(window["rows"][0]["objections"].to_string().contains("notHeld"));
}

#[test]
fn a_large_thrower_is_offered_the_heaviest_thing_that_reaches() {
    let (mut game, _) = ogre_game();
    let sheet = game.sheet(ORC);
    (sheet.size, sheet.ranged) = (1, Vec::new());
    // Basic Lift is 180 lb. A 200-lb log flies 0.6 × ST, and a 400-lb boulder 0.25 × ST, or 7.5 yards.
    for (column, thing) in [(6, "thing_boulder"), (12, "thing_log")] {
        game.put(ADA, column, 0);
        let usual = AttackChoices {
            weapon: None,
            ..game.aim(ORC, ADA, "")
        };
        assert_eq!(game.window(ORC, usual)["weapon"]["key"], thing);
    }
}

#[test]
fn a_sport_skill_helps_only_its_own_missile() {
    let mut game = Game::new(RuleSet::Hp);
    let rules = &mut Rc::make_mut(&mut game.world.setup).rules;
    rules.missiles.sport_skills = true;
    rules.sports = typed(&json!([{ "skill": "Sports (Javelin)", "distancePercent": 30 }]));
    let sheet = game.sheet(ADA);
    sheet.skills = typed(&json!([{ "name": "Sports (Javelin)", "level": 14 }]));
    "Javelin".clone_into(&mut sheet.ranged[0].name);
    "Hatchet".clone_into(&mut sheet.ranged[1].name);
    let sports = ["spear", "bomb"].map(|key| game.window(ADA, game.aim(ADA, ORC, key))["sports"].clone());
    assert_eq!(sports, [json!(["Sports (Javelin)"]), json!([])]);
}
