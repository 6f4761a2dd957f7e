//! Mortal wounds, crippled parts and exhaustion, from the hit to the end of the rest.

use serde_json::{Value, json};

use super::{
    super::prelude::*,
    cast::{ADA, BRAM, FULL_FP, FULL_HP, ORC, RuleSet, typed},
    play::{Game, as_json},
};

/// Bram's row of the Aftermath window.
fn aftermath(game: &Game, hours: f64) -> Value {
    let party = [game.world.token(ADA), game.world.token(BRAM)];
    let query = typed(&json!({ "party": party, "hours": hours, "healers": {} }));
    as_json(&game.world.referee().show_aftermath(&query).ok().unwrap())[1].clone()
}

fn press_in_aftermath(game: &mut Game, word: &str, dice: &[i32]) {
    let row = aftermath(game, 1.0);
    let buttons = row["buttons"].as_array().unwrap();
    let button = buttons.iter().find(|button| button["label"].to_string().contains(word));
    game.dice.load(dice);
    game.take(typed(&button.unwrap()["action"]["take"][0])).unwrap();
}

/// Bram is at −1 × HP, and fails his roll by 1.
fn mortally_wounded() -> Game {
    let mut game = Game::new(RuleSet::Hp);
    game.sheet(ADA).skills = typed(&json!([{ "name": "Surgery", "level": 12 }]));
    let injury = game.injure(BRAM, "Torso", 2 * FULL_HP);
    game.press(&injury, "wound.due", &[4, 4, 4]);
    game
}

#[test]
fn the_mortally_wounded_roll_until_they_are_stabilised_and_only_then_rest() {
    let mut game = mortally_wounded();
    assert!(game.statuses(BRAM).contains(&"unconscious") && !game.statuses(BRAM).contains(&"dead"));
    assert_eq!(game.choose(BRAM, Choice::Rest(24.0)), None);
    let row = aftermath(&game, 24.0);
    assert_eq!(row["after"], row["now"]);
    press_in_aftermath(&mut game, "lingering", &[3, 3, 3]);
    press_in_aftermath(&mut game, "lingering", &[3, 3, 3]);
    press_in_aftermath(&mut game, "surgery", &[1, 5, 5, 5]);
    assert_eq!(
        aftermath(&game, 1.0)["buttons"][1]["label"]["values"]["level"]["value"],
        10.0
    );
    press_in_aftermath(&mut game, "surgery", &[1, 3, 3, 3]);
    assert_eq!(aftermath(&game, 1.0)["warning"], Value::Null);
    game.dice.load(&[3, 3, 3, 3, 3, 3]);
    game.choose(BRAM, Choice::Rest(24.0));
    assert_eq!((game.statuses(BRAM), game.hp(BRAM)), (vec![], 1 - FULL_HP));
}

#[test]
fn a_failed_roll_to_linger_kills() {
    let mut game = mortally_wounded();
    press_in_aftermath(&mut game, "lingering", &[4, 4, 4]);
    assert!(game.statuses(BRAM).contains(&"dead"));
    assert_eq!(aftermath(&game, 1.0)["buttons"], json!([]));
}

#[test]
fn a_part_mends_as_its_roll_says_and_as_the_preview_shows() {
    // The faces of the HT roll and of the months, and whether it is crippled after 30 days and after 60.
    let cases: [(i32, &[i32], [bool; 2]); 4] = [
        (7, &[3, 3, 3], [false, false]),
        (7, &[5, 5, 5, 2], [true, false]),
        (7, &[6, 6, 6], [true, true]),
        (14, &[], [true, true]),
    ];
    for (points, dice, expected) in cases {
        let mut game = Game::new(RuleSet::Hp);
        game.injure(BRAM, "Right Arm", points);
        if !dice.is_empty() {
            press_in_aftermath(&mut game, "crippling", dice);
        }
        for is_crippled in expected {
            let previewed = aftermath(&game, 720.0)["after"].to_string().contains("lasting.");
            game.dice.load(&[2; 90]);
            game.choose(BRAM, Choice::Rest(720.0));
            assert_eq!(
                (previewed, game.statuses(BRAM).contains(&"crippled")),
                (is_crippled, is_crippled),
                "{dice:?}"
            );
        }
    }
}

#[test]
fn a_rest_that_comes_before_the_roll_for_a_part_counts_towards_it() {
    let cases: [(&[i32], bool); 3] = [(&[3, 3, 3], false), (&[5, 5, 5, 1], false), (&[5, 5, 5, 2], true)];
    for (faces, is_crippled) in cases {
        let mut game = Game::new(RuleSet::Hp);
        game.injure(BRAM, "Right Arm", 7);
        Rc::make_mut(&mut game.world.members[BRAM].fighter).is_played = false;
        game.choose(BRAM, Choice::Rest(720.0));
        Rc::make_mut(&mut game.world.members[BRAM].fighter).is_played = true;
        game.dice.load(&[faces, &[2; 90]].concat());
        game.choose(BRAM, typed(&json!({ "recover": {} })));
        assert_eq!(
            (game.hp(BRAM), game.statuses(BRAM).contains(&"crippled")),
            (FULL_HP, is_crippled),
            "{faces:?}"
        );
    }
}

#[test]
fn a_feverish_defense_below_zero_fp_costs_hp_and_at_last_knocks_out() {
    let mut game = Game::new(RuleSet::Hp);
    let mut after_more = |defenses| {
        for _ in 0..defenses {
            game.dice.load(&[3, 3, 3]);
            game.choose(BRAM, typed(&json!({ "defend": { "row": 0, "feverish": true } })));
        }
        (FULL_HP - game.hp(BRAM), game.statuses(BRAM).contains(&"unconscious"))
    };
    assert_eq!(
        [FULL_FP, FULL_FP - 1, 1].map(&mut after_more),
        [(0, false), (FULL_FP - 1, false), (FULL_FP, true)]
    );
}

#[test]
fn a_defense_by_someone_stunned_below_one_hp_calls_for_one_roll_to_stay_conscious() {
    let mut game = Game::new(RuleSet::Hp);
    let injury = game.injure(ORC, "Torso", FULL_HP);
    game.press(&injury, "wound.due", &[4, 4, 5]);
    assert!(game.statuses(ORC).contains(&"stunned"));
    let rolls_after_dodge = |game: &mut Game| {
        game.dice.load(&[3, 3, 3]);
        let defense = game.choose(ORC, typed(&json!({ "defend": { "row": 0 } }))).unwrap();
        as_json(&game.buttons_on(&defense))
            .to_string()
            .contains("check.consciousness")
    };
    assert_eq!(
        [rolls_after_dodge(&mut game), rolls_after_dodge(&mut game)],
        [true, false]
    );
}

#[test]
fn a_split_dr_is_asked_about_only_where_its_kind_matters_and_nothing_tells_it() {
    let mut game = Game::new(RuleSet::Hp);
    game.sheet(BRAM).locations[0].dr = "4/2*".into();
    let asks = |game: &Game, kind| {
        let strike = typed(&json!({ "points": 6, "type": kind, "divisor": 1 }));
        game.world
            .referee()
            .armor_question(&game.world.members[BRAM].fighter, &strike)
            .is_some()
    };
    assert_eq!(["imp", "cut", "cr"].map(|kind| asks(&game, kind)), [true, false, false]);
    game.sheet(BRAM).items[0].name = "Mail Shirt".to_owned();
    assert!(!asks(&game, "imp"));
}
