//! A whole turn: several blows, what is prepared for them, and what hides the target.

use serde_json::{Value, json};

use super::{
    super::{attack::AttackChoices, character::KeptCover, prelude::*, windows::roster::RosterQuery},
    cast::{ADA, BRAM, ORC, RuleSet, typed},
    play::{Game, as_json},
};

/// Ada stands beside the orc, with Bram beyond it. Each has a club at 14, a Parry of 10 and a Dodge of 9.
fn melee() -> Game {
    melee_under(RuleSet::Hp)
}

fn melee_under(rule_set: RuleSet) -> Game {
    let mut game = Game::new(rule_set);
    for (place, column) in [(ADA, 0), (ORC, 1), (BRAM, 2)] {
        game.put(place, column, 0);
    }
    game
}

fn with_traits(game: &mut Game, place: usize, traits: &Value) {
    game.sheet(place).traits = typed(traits);
}

fn pass_round(game: &mut Game) {
    for _ in 0..3 {
        game.end_turn();
    }
}

fn strike(game: &mut Game, by: usize, target: usize, maneuver: &str, faces: &[i32]) -> String {
    let choices = AttackChoices {
        maneuver: Some(maneuver.to_owned()),
        ..game.aim(by, target, "club")
    };
    game.dice.load(faces);
    game.choose(by, Choice::Attack(Box::new(choices))).unwrap()
}

fn prepare(game: &mut Game, by: usize, maneuver: &str, target: usize, weapon: Option<&str>) -> Option<String> {
    let target = game.world.token(target);
    game.choose(
        by,
        typed(&json!({ "maneuver": { "maneuver": maneuver, "target": target, "weapon": weapon } })),
    )
}

/// The rows in view, each with the number to roll against.
fn rows(window: &Value) -> Vec<String> {
    let usual = window["rows"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| row["isUsual"] == true);
    let text = |row: &Value| {
        format!(
            "{} {}",
            row["maneuver"].as_str().unwrap(),
            row["chance"]["values"]["target"]["value"]
        )
    };
    usual.map(|row| text(row).replace(".0", "")).collect()
}

fn first_row(game: &Game, target: usize, weapon: &str) -> String {
    rows(&game.window(ADA, game.aim(ADA, target, weapon))).remove(0)
}

/// The numbers on a defender's buttons, but for those with a retreat.
fn defenses_on(game: &Game, attack: &str) -> Vec<f64> {
    let labels = game.buttons_on(attack).into_iter().map(|button| as_json(&button.label));
    let plain = labels
        .filter(|label| ["defense.dodgeAt", "defense.guard"].contains(&label["key"].as_str().unwrap_or_default()));
    plain
        .map(|label| label["values"]["target"]["value"].as_f64().unwrap())
        .collect()
}

#[test]
fn evaluate_adds_up_to_3_on_the_next_blow_at_that_foe() {
    let mut game = melee();
    game.put(BRAM, -1, 0);
    for level in [15, 16, 17, 17] {
        prepare(&mut game, ADA, "evaluate", ORC, None);
        pass_round(&mut game);
        assert_eq!(first_row(&game, ORC, "club"), format!("attack {level}"));
    }
    assert_eq!(first_row(&game, BRAM, "club"), "attack 14");
    assert_eq!(first_row(&game, ORC, "spear"), "attack 14");
    let first = strike(&mut game, ADA, ORC, "allOutDouble", &[3, 3, 3]);
    assert_eq!(first_row(&game, ORC, "club"), "allOutDouble 14");
    game.undo(ADA, &first);
    assert_eq!(first_row(&game, ORC, "club"), "attack 17");
    pass_round(&mut game);
    assert_eq!(first_row(&game, ORC, "club"), "attack 14");
}

#[test]
fn aim_is_for_one_target_and_one_weapon_and_is_lost_by_defending() {
    let mut game = melee();
    game.sheet(ADA)
        .ranged
        .iter_mut()
        .for_each(|row| "2".clone_into(&mut row.accuracy));
    for level in [16, 17] {
        prepare(&mut game, ADA, "aim", BRAM, Some("Spear"));
        pass_round(&mut game);
        assert_eq!(first_row(&game, BRAM, "spear"), format!("attack {level}"));
    }
    assert_eq!(first_row(&game, ORC, "spear"), "attack 14");
    assert_eq!(first_row(&game, BRAM, "bomb"), "attack 14");
    let attack = game.hit(ORC, ADA, "club");
    let dodge = game.press(&attack, "defense.dodgeAt", &[1, 2, 3]);
    assert_eq!(first_row(&game, BRAM, "spear"), "attack 14");
    game.undo(ADA, &dodge);
    assert_eq!(first_row(&game, BRAM, "spear"), "attack 17");
}

#[test]
fn an_injury_while_aiming_calls_for_a_will_roll_whose_failure_loses_the_aim() {
    for rule_set in [RuleSet::Hp, RuleSet::Wounds] {
        let mut game = melee_under(rule_set);
        for row in &mut game.sheet(ADA).ranged {
            "2".clone_into(&mut row.accuracy);
        }
        let aim_rolls = |game: &Game| {
            let owed = game.world.referee().owed_now(&game.world.members[ADA].fighter);
            let rolls = owed.ok().unwrap().rolls.into_iter().map(|roll| roll.due);
            rolls
                .filter(|due| due.check == wounds::Check::KeepAim)
                .collect::<Vec<_>>()
        };
        let has_aim = |game: &Game| game.window(ADA, game.aim(ADA, BRAM, "spear"))["chips"][0]["key"] == "aim";
        game.injure(ADA, "Torso", 1);
        prepare(&mut game, ADA, "aim", BRAM, Some("Spear"));
        assert!(aim_rolls(&game).is_empty());
        for (faces, is_kept) in [([2, 2, 2], true), ([6, 5, 5], false)] {
            let injury = game.injure(ADA, "Torso", 1);
            if !is_kept {
                prepare(&mut game, ADA, "aim", BRAM, Some("Spear"));
            }
            assert_eq!(aim_rolls(&game)[0].target, game.sheet(ADA).will);
            game.dice.load(&faces);
            game.choose(ADA, typed(&json!({ "roll": { "to": injury, "check": "keepAim" } })));
            assert!(aim_rolls(&game).is_empty());
            if is_kept {
                pass_round(&mut game);
            }
            assert_eq!(has_aim(&game), is_kept);
        }
    }
}

#[test]
fn a_maneuver_that_was_picked_in_the_game_system_counts_as_ours_would() {
    let mut game = melee();
    let ids = ["evaluate", "feint", "attack"].map(|id| json!({ "maneuver": id, "id": id }));
    let double = json!({ "maneuver": "allOutDouble", "id": "aoa_double" });
    Rc::make_mut(&mut game.world.setup).host.maneuvers = typed(&json!([&ids[..], &[double]].concat()));
    game.set_host_maneuver(ADA, "evaluate");
    let round = game.world.members[ADA].fighter.round();
    game.choose(
        ADA,
        typed(&json!({ "adoptManeuver": { "round": round, "target": game.world.token(ORC) } })),
    );
    pass_round(&mut game);
    for (id, row) in [
        ("evaluate", "attack 15"),
        ("feint", "feint 15"),
        ("aoa_double", "allOutDouble 15"),
    ] {
        game.set_host_maneuver(ADA, id);
        assert_eq!(first_row(&game, ORC, "club"), row);
    }
    game.set_host_maneuver(ADA, "evaluate");
    strike(&mut game, ADA, ORC, "feint", &[3, 3, 3]);
    assert_eq!(
        game.world.referee().host_maneuver_of(&game.world.members[ADA].fighter),
        Maneuver::Feint
    );
    pass_round(&mut game);
    assert_eq!(first_row(&game, ORC, "club"), "attack 14");
}

#[test]
fn a_turn_counts_its_blows() {
    let mut game = melee();
    with_traits(&mut game, ADA, &json!([{ "name": "Extra Attack 1" }]));
    let state = |game: &Game| {
        let window = game.window(ADA, game.aim(ADA, ORC, "club"));
        let count = |name| window["blow"]["values"][name]["value"].as_f64();
        (count("number").zip(count("count")), rows(&window).join(", "))
    };
    let first = strike(&mut game, ADA, ORC, "allOutDouble", &[3, 3, 3]);
    assert_eq!(
        state(&game),
        (Some((2.0, 3.0)), "allOutDouble 14, rapidStrike 8".to_owned())
    );
    strike(&mut game, ADA, ORC, "rapidStrike", &[3, 3, 3]);
    assert_eq!(state(&game), (Some((3.0, 4.0)), "rapidStrike 8".to_owned()));
    strike(&mut game, ADA, ORC, "rapidStrike", &[3, 3, 3]);
    assert_eq!(state(&game), (Some((4.0, 4.0)), "allOutDouble 14".to_owned()));
    let last = strike(&mut game, ADA, ORC, "allOutDouble", &[3, 3, 3]);
    assert_eq!(state(&game).0, None);
    assert_eq!(prepare(&mut game, ADA, "defendDodge", ORC, None), None);
    assert_eq!(
        game.world
            .referee()
            .maneuver_of(&game.world.members[ADA].fighter)
            .maneuver,
        Maneuver::AllOutDouble
    );
    game.undo(ADA, &first);
    assert!(!game.counts(&last));
}

#[test]
fn a_master_strikes_rapidly_at_half_the_penalty() {
    for (name, level) in [
        ("Trained By A Master", 11),
        ("Weapon Master (Clubs)", 11),
        ("Weapon Master (Rapier)", 8),
    ] {
        let mut game = melee();
        with_traits(&mut game, ADA, &json!([{ "name": name }]));
        assert_eq!(
            rows(&game.window(ADA, game.aim(ADA, ORC, "club")))[1],
            format!("rapidStrike {level}")
        );
    }
}

/// Ada makes her roll by 5. The orc's skill is 14.
#[test]
fn a_feint_takes_its_margin_of_victory_off_the_defenses_until_the_next_turn_ends() {
    for (resistance, penalty) in [([4, 4, 4], 3.0), ([6, 6, 4], 5.0), ([2, 2, 2], 0.0)] {
        let mut game = melee();
        let feint = strike(&mut game, ADA, ORC, "feint", &[3, 3, 3]);
        game.press(&feint, "feint.resist", &resistance);
        for left in [penalty, 0.0] {
            pass_round(&mut game);
            let attack = game.hit(ADA, ORC, "club");
            assert_eq!(defenses_on(&game, &attack), [9.0 - left, 10.0 - left]);
        }
    }
}

#[test]
fn a_feint_is_resisted_before_the_attack_behind_it_is_defended() {
    let mut game = melee();
    strike(&mut game, ADA, ORC, "allOutFeint", &[3, 3, 3]);
    let attack = strike(&mut game, ADA, ORC, "allOutFeint", &[3, 3, 3]);
    assert!(defenses_on(&game, &attack).is_empty());
    let resistance = game.press(&attack, "feint.resist", &[4, 4, 4]);
    let others = game.hit(BRAM, ORC, "club");
    assert_eq!(
        [defenses_on(&game, &attack), defenses_on(&game, &others)],
        [[6.0, 7.0], [9.0, 10.0]]
    );
    let dodge = game.press(&attack, "defense.dodgeAt", &[3, 3, 2]);
    game.undo(ORC, &resistance);
    assert!(game.counts(&attack) && !game.counts(&dodge));
}

#[test]
fn a_player_is_not_told_how_an_npcs_feint_came_out() {
    let views = [[3, 3, 3], [6, 5, 5]].map(|faces| {
        let mut game = melee();
        let feint = strike(&mut game, ORC, ADA, "feint", &faces);
        let resistance = game.press(&feint, "feint.resist", &[4, 4, 4]);
        Rc::make_mut(&mut game.world.setup).viewer.is_gm = false;
        let orc = Rc::make_mut(&mut game.world.members[ORC].fighter);
        (orc.is_owned, orc.is_observed) = (false, false);
        as_json(&game.show(vec![feint, resistance]))
    });
    assert_eq!(views[0], views[1]);
}

#[test]
fn an_all_out_defense_raises_one_defense_or_allows_a_second() {
    let mut game = melee();
    prepare(&mut game, ORC, "defendParry", ADA, None);
    let attack = game.hit(ADA, ORC, "club");
    assert_eq!(defenses_on(&game, &attack), [9.0, 12.0]);

    let mut game = melee();
    prepare(&mut game, ORC, "defendDouble", ADA, None);
    let attack = game.hit(ADA, ORC, "club");
    let parry = game.press(&attack, "defense.guard", &[5, 5, 5]);
    assert_eq!(defenses_on(&game, &attack), [9.0]);
    let dodge = game.press(&attack, "defense.dodgeAt", &[2, 2, 2]);
    assert_eq!(game.world.referee().hits_on(&attack, "Orc"), 0);
    game.undo(ORC, &dodge);
    let dodge = game.press(&attack, "defense.dodgeAt", &[5, 5, 5]);
    assert!(defenses_on(&game, &attack).is_empty());
    game.undo(ORC, &parry);
    assert!(!game.counts(&dodge));
}

#[test]
fn darkness_is_the_scenes_against_the_fighters_eyes() {
    let night_vision = json!([{ "name": "Night Vision", "level": 3 }]);
    let [infravision, unliving] = ["Infravision", "Injury Tolerance (Unliving)"].map(|name| json!([{ "name": name }]));
    for (darkness, eyes, body, level) in [
        (5, json!([]), json!([]), 9),
        (5, night_vision.clone(), json!([]), 12),
        (2, night_vision.clone(), json!([]), 14),
        (10, night_vision, json!([]), 4),
        (10, json!([{ "name": "Dark Vision" }]), json!([]), 14),
        (10, infravision.clone(), json!([]), 14),
        (10, infravision, unliving, 4),
    ] {
        let mut game = melee();
        Rc::make_mut(&mut game.world.board).darkness = darkness;
        with_traits(&mut game, ADA, &eyes);
        with_traits(&mut game, ORC, &body);
        for weapon in ["club", "spear"] {
            assert_eq!(
                first_row(&game, ORC, weapon),
                format!("attack {level}"),
                "{darkness} {eyes}"
            );
        }
    }
}

#[test]
fn cover_is_kept_until_either_moves() {
    let mut game = melee();
    let [from, to] = [ADA, ORC].map(|place| game.world.members[place].placement.corner);
    let keep = |game: &mut Game, kind| {
        let cover = &mut Rc::make_mut(&mut game.world.members[ADA].character).throwing.cover;
        cover.insert(
            "Orc".to_owned(),
            KeptCover {
                kind: Some(kind),
                from,
                to,
            },
        );
    };
    keep(&mut game, fight::Cover::Shoulders);
    let window = game.window(ADA, game.aim(ADA, ORC, "spear"));
    assert!(window["rows"][0]["objections"].to_string().contains("behindCover"));
    keep(&mut game, fight::Cover::Waist);
    assert_eq!(
        [first_row(&game, ORC, "spear"), first_row(&game, BRAM, "spear")],
        ["attack 12", "attack 14"]
    );
    game.put(ORC, 1, 1);
    assert_eq!(first_row(&game, ORC, "spear"), "attack 14");
}

#[test]
fn the_weapon_that_is_offered_first_is_the_best_for_the_target() {
    let mut game = melee();
    let sheet = game.sheet(ADA);
    sheet.melee = typed(&json!([
        { "key": "bite", "name": "Bite", "level": 15, "damage": "1d-3 cr", "reach": "C,1" },
        { "key": "axe", "name": "Axe", "level": 13, "damage": "2d cut", "reach": "1", "parry": 9, "st": "11" },
    ]));
    sheet.ranged.retain(|row| row.key != "spear");
    let first = |game: &Game| {
        game.window(
            ADA,
            AttackChoices {
                weapon: None,
                ..game.aim(ADA, ORC, "")
            },
        )["weapon"]["key"]
            .clone()
    };
    game.sheet(ADA).ranged.iter_mut().for_each(|row| row.level = 11);
    assert_eq!(first(&game), "axe");
    game.put(ORC, 10, 0);
    assert_eq!(first(&game), "gun");
}

#[test]
fn the_roster_has_an_npc_attack_its_nearest_foe_once_a_turn() {
    for rule_set in [RuleSet::Hp, RuleSet::Arete] {
        let mut game = melee_under(rule_set);
        game.put(ADA, -4, 0);
        let orc = Rc::make_mut(&mut game.world.members[ORC].fighter);
        orc.token.as_mut().unwrap().disposition = super::super::table::Disposition::Hostile;
        let button = |game: &Game| {
            let tokens = [ADA, BRAM, ORC].map(|place| game.world.token(place)).to_vec();
            let roster = game.world.referee().show_roster(&RosterQuery {
                tokens,
                targets: Vec::new(),
            });
            as_json(&roster.ok().unwrap())["rows"][ORC]["attack"].clone()
        };
        assert_eq!(button(&game)["label"]["values"]["name"], "Bram");
        game.take(typed(&button(&game)["action"]["take"][0])).unwrap();
        assert_eq!(button(&game), Value::Null);
    }
}

#[test]
fn a_row_that_is_allowed_comes_first() {
    let mut game = melee();
    let legs = json!([{ "from": { "x": -400, "y": 50 }, "to": { "x": 50, "y": 50 } }]);
    Rc::make_mut(&mut game.world.members[ADA].placement).legs = typed(&legs);
    assert_eq!(first_row(&game, ORC, "club"), "moveAndAttack 9");
}
