//! What bursts: where, when, and on whom.

use serde_json::json;

use super::{
    super::{ledger::revise::LedgerEdit, prelude::*, steps::Nothing},
    cast::{ADA, BRAM, FULL_HP, ORC, RuleSet, typed},
    play::{Game, as_json, key_of},
    world::CELL,
};

const FAILS: [i32; 3] = [5, 5, 6];
const SUCCEEDS: [i32; 3] = [1, 2, 2];

/// Ada stands well back, with the orc 8 yards off and Bram a yard past it.
fn field(rule_set: RuleSet) -> Game {
    let mut game = Game::new(rule_set);
    for (place, column) in [(ADA, -3), (ORC, 5), (BRAM, 6)] {
        game.put(place, column, 0);
    }
    game
}

fn throw_at(game: &mut Game, by: usize, weapon: &str, column: i32) -> String {
    let mut choices = game.aim(by, ORC, weapon);
    let spot = Point::new((f64::from(column) + 0.5) * CELL, CELL / 2.0);
    (choices.sight.spot, choices.sight.line.as_mut().unwrap().end) = (Some(spot), spot);
    game.dice.load(&[2, 2, 2]);
    game.choose(by, Choice::Attack(Box::new(choices))).unwrap()
}

/// The names on a card's rows.
fn rows_on(game: &Game, id: &str) -> Vec<String> {
    let offers = game.show(vec![id.to_owned()]).steps.remove(0).offers;
    offers
        .into_iter()
        .filter_map(|offer| Some(offer.row?.token.name))
        .collect()
}

/// Presses the button on one victim's row whose label has a key that starts so.
fn press_for(game: &mut Game, id: &str, place: usize, key: &str, faces: &[i32]) -> String {
    let offers = game.show(vec![id.to_owned()]).steps.remove(0).offers;
    let name = game.world.token(place).name;
    let own = offers
        .into_iter()
        .find(|offer| offer.row.as_ref().is_some_and(|row| row.token.name == name));
    let is_wanted = |button: &Button| key_of(&button.label).starts_with(key);
    let own = own.unwrap();
    let button = own
        .buttons
        .iter()
        .find(|button| is_wanted(button))
        .unwrap_or_else(|| panic!("{key} is not in {}", as_json(&own)));
    game.dice.load(faces);
    game.run(button.action.clone()).unwrap()
}

fn lost(game: &Game, place: usize) -> i32 {
    FULL_HP - game.hp(place)
}

#[test]
fn a_grenade_catches_those_near_it_whether_it_hits_or_is_dodged() {
    for (rule_set, defense) in [RuleSet::Hp, RuleSet::Wounds, RuleSet::Arete]
        .into_iter()
        .flat_map(|own| [(own, FAILS), (own, [1, 1, 1])])
    {
        let mut game = field(rule_set);
        game.dice.load(&[1, 2, 2]);
        let attack = game
            .choose(ADA, Choice::Attack(Box::new(game.aim(ADA, ORC, "bomb"))))
            .unwrap();
        game.dice.load(&defense);
        game.choose(
            ORC,
            typed(&json!({ "defend": { "attack": attack, "link": { "kind": "dodge" } } })),
        );
        let blast = game.press(&attack, "blast.roll", &[]);
        assert!(rows_on(&game, &blast).contains(&"Bram".to_owned()), "{rule_set:?}");
        let site = game
            .world
            .referee()
            .outline_of_blast(&game.world.referee().card(&blast).unwrap())
            .unwrap();
        assert_eq!(
            site.at == game.world.members[ORC].placement.centre,
            defense == FAILS,
            "{rule_set:?}"
        );
    }
}

/// Skill 16 at 8 yards is 12, so a roll of 10 hits with two of the four shells. The others miss by 2 and by 4.
#[test]
fn every_shell_of_a_salvo_bursts() {
    let mut game = field(RuleSet::Hp);
    game.sheet(ADA).ranged = typed(&json!([{
        "key": "launcher", "name": "Launcher", "level": 16, "damage": "2d cr ex", "range": "99/999", "rof": "4",
        "recoil": "2", "shots": "6(3)",
    }]));
    game.dice.load(&[3, 3, 4]);
    let attack = game
        .choose(ADA, Choice::Attack(Box::new(game.aim(ADA, ORC, "launcher"))))
        .unwrap();
    let shells = |game: &Game| -> Vec<(String, i32)> {
        let cards = game.world.cards.iter().map(|(_, card)| card);
        let shells =
            cards.filter(|card| game.counts(&card.id) && card.step.attack().is_some_and(|own| own.shell.is_some()));
        let margin = |card: &Posted| {
            as_json(&card.step)["data"]["margin"]
                .as_i64()
                .unwrap()
                .try_into()
                .unwrap()
        };
        shells.map(|card| (card.id.clone(), margin(card))).collect()
    };
    let margins = |game: &Game| shells(game).into_iter().map(|(_, margin)| margin).collect::<Vec<_>>();
    game.press(&attack, "attack.strayShells", &[1, 1]);
    assert_eq!(margins(&game), [2, 4]);
    assert!(!game.labels_on(&attack).contains(&"attack.strayShells".to_owned()));

    // The first lands 2 yards past the orc, and so 1 past Bram.
    let blast = game.press(&shells(&game)[0].0, "blast.roll", &[]);
    assert_eq!(rows_on(&game, &blast), ["Bram", "Orc"]);

    // A Dodge by 4 avoids both hits. The attack's own blast is one of them, and the other flies on too.
    let dodge = game.press(&attack, "defense.dodgeAt", &SUCCEEDS);
    game.press(&attack, "attack.strayShells", &[1]);
    assert_eq!(margins(&game), [2, 4, 4]);
    game.undo(ORC, &dodge);
    assert_eq!(margins(&game), [2, 4]);
    game.undo(ADA, &attack);
    assert!(shells(&game).is_empty() && !game.counts(&blast));
}

#[test]
fn a_grenade_is_tossed_unlit_or_not_at_all() {
    let game = field(RuleSet::Hp);
    let mut choices = game.aim(ADA, BRAM, "grenade");
    assert_eq!(
        game.window(ADA, choices.clone())["tosses"][0]["title"]["key"],
        "toss.unlit.hand"
    );
    choices.held_seconds = Some(1);
    assert_eq!(game.window(ADA, choices)["tosses"], json!([]));
}

#[test]
fn a_blocked_grenade_bursts_on_the_shield() {
    let mut game = field(RuleSet::Hp);
    game.sheet(ORC).melee =
        typed(&json!([{ "key": "shield", "name": "Shield", "level": 14, "damage": "1d cr", "block": 12 }]));
    let attack = game.hit(ADA, ORC, "bomb");
    game.dice.load(&SUCCEEDS);
    game.choose(
        ORC,
        typed(&json!({ "defend": { "attack": attack, "link": { "kind": "block" } } })),
    );
    let blast = game.press(&attack, "blast.roll", &[]);
    assert_eq!(rows_on(&game, &blast), ["Orc", "Bram"]);
}

/// The blast does 12, and is divided by three times the yards. A fragment does its die, and half as much again.
#[test]
fn a_blast_matches_a_calculation_by_hand_with_a_wall_a_dive_and_a_flier() {
    for dives_first in [true, false] {
        let mut game = field(RuleSet::Hp);
        game.put(ORC, 6, 0);
        game.put(BRAM, 5, 2);
        game.world.add("Goblin", Point::new(5.0 * CELL, -2.0 * CELL));
        let bat = game.world.add("Bat", Point::new(5.0 * CELL, 0.0));
        Rc::make_mut(&mut game.world.members[bat].placement).footprint.elevation = 3.0;
        game.world.walls = typed(&json!([{ "from": { "x": 400, "y": -100 }, "to": { "x": 700, "y": -100 } }]));
        let attack = throw_at(&mut game, ADA, "bomb", 5);
        assert_eq!(rows_on(&game, &attack), ["Orc", "Bram", "Bat"]);
        if dives_first {
            press_for(&mut game, &attack, BRAM, "dive.button", &SUCCEEDS);
        }
        // Against 15, 15 and 14, these hit the orc three times and Bram twice.
        let volleys = [3, 3, 3, 3, 3, 4, 5, 5, 5];
        let fragments = [[3, 3, 3, 2], [3, 3, 3, 2], [6, 6, 5, 1], [3, 3, 3, 4], [3, 3, 3, 6]].concat();
        let blast = game.press(&attack, "blast.roll", &[&[6, 6][..], &volleys, &fragments].concat());
        if !dives_first {
            press_for(&mut game, &blast, BRAM, "dive.button", &SUCCEEDS);
        }
        for place in [ORC, BRAM, bat] {
            press_for(&mut game, &blast, place, "blast.apply", &[]);
        }
        // Prone at 3 yards, Bram is hit on 12, which leaves one fragment.
        assert_eq!(
            [ORC, BRAM, bat].map(|place| lost(&game, place)),
            [4 + 3 + 3 + 1, 1 + 6, 1]
        );
        assert!(game.statuses(BRAM).contains(&"prone"));
        assert_eq!(
            game.world.members[BRAM].placement.corner,
            Point::new(5.0 * CELL, 3.0 * CELL)
        );
        assert!(game.undo(ADA, &attack));
        assert_eq!([ORC, BRAM, bat].map(|place| lost(&game, place)), [0; 3]);
        assert_eq!(
            game.world.members[BRAM].placement.corner,
            Point::new(5.0 * CELL, 2.0 * CELL)
        );
    }
}

#[test]
fn only_whoever_is_struck_suffers_the_divisor_and_a_row_that_changes_nothing_has_no_button() {
    let mut game = field(RuleSet::Hp);
    game.sheet(ADA).ranged[1].damage = "2d(10) cr ex".to_owned();
    for place in [ORC, BRAM] {
        game.sheet(place).locations = typed(&json!([{ "name": "Torso", "roll": "3-18", "dr": 10, "drByType": [] }]));
    }
    let attack = game.hit(ADA, ORC, "bomb");
    game.press(&attack, "defense.none", &[]);
    let blast = game.press(&attack, "blast.roll", &[3, 3]);
    assert_eq!(game.labels_on(&blast), ["blast.applyHp", "blast.resolve"]);
    game.choose(ORC, Choice::Resolve(blast));
    assert_eq!([lost(&game, ORC), lost(&game, BRAM)], [5, 0]);
}

#[test]
fn a_blast_catches_those_who_were_there_whoever_moves_before_it_is_rolled() {
    for way in ["hit", "dodge", "spot", "fuse"] {
        let mut game = field(RuleSet::Hp);
        let attack = match way {
            "spot" => throw_at(&mut game, ADA, "bomb", 5),
            "fuse" => throw_at(&mut game, ADA, "grenade", 5),
            _ => game.hit(ADA, ORC, "bomb"),
        };
        match way {
            "hit" => _ = game.press(&attack, "defense.none", &[]),
            "dodge" => _ = game.press(&attack, "defense.dodge", &[2, 3, 3]),
            "fuse" => (0..2).for_each(|_| pass_round(&mut game)),
            _ => {}
        }
        game.put(ORC, -3, 1);
        game.put(BRAM, 30, 0);
        let blast = game.press(&attack, "blast.roll", &[]);
        let mut names = rows_on(&game, &blast);
        names.sort();
        assert_eq!(names, ["Bram", "Orc"], "{way}");
    }
}

#[test]
fn a_grenade_outlasts_its_thrower() {
    let mut game = field(RuleSet::Hp);
    let goblin = game.world.add("Goblin", Point::new(-3.0 * CELL, CELL));
    let attack = throw_at(&mut game, goblin, "grenade", 5);
    game.world.members.pop();
    let marks = game
        .world
        .referee()
        .show_ground(&typed(&json!({ "scene": "field", "near": [], "lit": [attack] })));
    assert_eq!(as_json(&marks.ok().unwrap())[0]["label"]["key"], "fuse.left");
    pass_round(&mut game);
    let blast = game.press(&attack, "blast.roll", &[]);
    assert_eq!(rows_on(&game, &blast), ["Orc", "Bram"]);
}

fn pass_round(game: &mut Game) {
    for _ in 0..game.world.members.len() {
        game.end_turn();
    }
}

#[test]
fn a_fuse_counts_down_on_its_throwers_turns_and_catches_whoever_is_there_then() {
    let mut game = field(RuleSet::Hp);
    let attack = throw_at(&mut game, ADA, "grenade", 5);
    for column in [7, 12] {
        assert_eq!((game.lying().len(), game.labels_on(&attack).len()), (1, 0));
        game.put(BRAM, column, 0);
        pass_round(&mut game);
    }
    let blast = game.press(&attack, "blast.roll", &[]);
    assert_eq!(
        (rows_on(&game, &blast), game.lying().len()),
        (vec!["Orc".to_owned()], 0)
    );
}

#[test]
fn a_grenade_that_is_held_for_its_whole_fuse_bursts_as_it_lands() {
    let mut game = field(RuleSet::Hp);
    let mut choices = game.aim(ADA, ORC, "grenade");
    choices.held_seconds = Some(2);
    game.dice.load(&[2, 2, 2]);
    let attack = game.choose(ADA, Choice::Attack(Box::new(choices))).unwrap();
    assert!(game.labels_on(&attack).contains(&"blast.roll".to_owned()));
}

#[test]
fn a_live_grenade_can_be_thrown_back_and_keeps_its_fuse() {
    let mut game = field(RuleSet::Hp);
    let attack = throw_at(&mut game, ADA, "grenade", 5);
    game.choose(ORC, Choice::PickUpAll(Nothing {}));
    let back = throw_at(&mut game, ORC, "live", -2);
    pass_round(&mut game);
    pass_round(&mut game);
    assert_eq!(game.labels_on(&attack), [""; 0]);
    let blast = game.press(&back, "blast.roll", &[6, 6]);
    press_for(&mut game, &blast, ADA, "blast.apply", &[]);
    assert_eq!(
        (
            lost(&game, ADA),
            game.gain_of(ADA, "Grenade"),
            game.gain_of(ORC, "Grenade")
        ),
        (4, -1, 0)
    );
    assert!(game.undo(ADA, &attack));
    assert_eq!(
        (lost(&game, ADA), game.gain_of(ADA, "Grenade"), game.counts(&back)),
        (0, 0, false)
    );
}

#[test]
fn what_has_burst_is_not_recovered() {
    let mut game = field(RuleSet::Hp);
    throw_at(&mut game, ADA, "grenade", 5);
    game.hit(ADA, ORC, "spear");
    game.world.revise("Ada", LedgerEdit::Recover {});
    assert_eq!([game.gain_of(ADA, "Grenade"), game.gain_of(ADA, "Spear")], [-1, 0]);
}

#[test]
fn a_fireball_has_its_dice_for_each_point_and_an_explosive_one_bursts() {
    for (line, bursts) in [("1d burn/point", false), ("1d burn ex/point", true)] {
        let mut game = field(RuleSet::Hp);
        game.sheet(ADA).ranged =
            typed(&json!([{ "key": "fire", "name": "Fireball", "level": 14, "damage": line, "range": "25/50" }]));
        let mut choices = game.aim(ADA, ORC, "fire");
        choices.energy = Some(3);
        game.dice.load(&[2, 2, 2]);
        let attack = game.choose(ADA, Choice::Attack(Box::new(choices))).unwrap();
        assert!(
            !game
                .buttons_on(&attack)
                .iter()
                .any(|button| as_json(button).to_string().contains("defense.parry"))
        );
        game.press(&attack, "defense.none", &[]);
        let damage = game.press(&attack, if bursts { "blast.roll" } else { "damage.button" }, &[1, 2, 3]);
        game.choose(ORC, Choice::Resolve(damage.clone()));
        assert_eq!(
            (lost(&game, ORC), rows_on(&game, &damage).len()),
            (6, if bursts { 2 } else { 0 })
        );
    }
}

#[test]
fn a_throw_whose_landing_was_lost_comes_down_by_a_button_where_it_would_have() {
    let landed_at = |game: &Game, attack: &str| {
        let landing = game.world.referee().landing_of(attack).unwrap();
        landing.step.landing().unwrap().at
    };
    let places = [false, true].map(|aloft| {
        let mut game = field(RuleSet::Hp);
        let mut choices = game.aim(ADA, ORC, "grenade");
        let spot = Point::new(5.5 * CELL, CELL / 2.0);
        (choices.sight.spot, choices.sight.line.as_mut().unwrap().end) = (Some(spot), spot);
        choices.aloft = aloft;
        game.dice.load(&[6, 5, 5, 1]);
        let attack = game.choose(ADA, Choice::Attack(Box::new(choices))).unwrap();
        let at_once = landed_at(&game, &attack);
        assert!(!game.labels_on(&attack).contains(&"landing.take".to_owned()));

        game.world.cards.pop();
        game.press(&attack, "landing.take", &[1]);
        assert_eq!(landed_at(&game, &attack), at_once);
        at_once
    });
    assert_ne!(places[0], places[1], "a high throw scatters further");
}
