//! Particular Undos, each of which once left something behind.

use serde_json::json;

use super::{
    super::{ledger::revise::LedgerEdit, prelude::*},
    cast::{ADA, BRAM, FULL_HP, ORC, RuleSet, typed},
    play::Game,
    world::CELL,
};

const FAILS: [i32; 3] = [5, 5, 6];
const SUCCEEDS: [i32; 3] = [1, 2, 2];

/// The orc's defense of one kind against an attack.
fn defend(game: &mut Game, attack: &str, kind: &str, faces: &[i32]) -> String {
    game.dice.load(faces);
    game.choose(
        ORC,
        typed(&json!({ "defend": { "attack": attack, "link": { "kind": kind } } })),
    )
    .unwrap()
}

/// Ada locks the orc's arm, past its failed Dodge. Gives the attack and that Dodge.
fn lock_arm(game: &mut Game) -> (String, String) {
    let attack = game.hit(ADA, ORC, "method:arm lock");
    let dodge = defend(game, &attack, "dodge", &FAILS);
    game.press(&attack, "areteEffect.button.holds", &[]);
    assert_eq!(game.statuses(ORC), ["held"]);
    (attack, dodge)
}

/// A Body Strike on the orc that wins its contest, with its move and its injury. Gives the attack, the Dodge and the
/// contest.
fn body_strike(game: &mut Game, by: usize) -> (String, String, String) {
    let attack = game.hit(by, ORC, "method:body strike");
    let dodge = defend(game, &attack, "dodge", &FAILS);
    let contest = game.press(&attack, "contest.kind", &[1, 1, 2]);
    game.press(&contest, "contest.resist", &FAILS);
    game.press(&contest, "contest.move", &[]);
    let damage = game.press(&contest, "damage.button", &[]);
    game.press(&damage, "wound.applyTo", &[]);
    assert!(game.hp(ORC) < FULL_HP);
    assert_ne!(game.world.members[ORC].placement.corner, Point::new(0.0, CELL));
    game.choose(ADA, typed(&json!({ "letGo": {} })));
    (attack, dodge, contest)
}

fn target_of(game: &Game, defense: &str) -> i32 {
    let card = game.world.referee().card(defense).unwrap();
    card.step.defense().unwrap().rolled.unwrap().target
}

fn plain_dodge_against(weapon: &str) -> i32 {
    let mut game = Game::new(RuleSet::Arete);
    let attack = game.hit(ADA, ORC, weapon);
    let dodge = defend(&mut game, &attack, "dodge", &SUCCEEDS);
    target_of(&game, &dodge)
}

#[test]
fn an_undone_dodge_takes_its_lock_and_the_next_defense_has_no_penalty_for_it() {
    let mut game = Game::new(RuleSet::Arete);
    let (attack, dodge) = lock_arm(&mut game);
    game.undo(ORC, &dodge);
    assert_eq!((game.statuses(ADA), game.statuses(ORC)), (vec![], vec![]));
    let again = defend(&mut game, &attack, "dodge", &SUCCEEDS);
    assert_eq!(target_of(&game, &again), plain_dodge_against("method:arm lock"));
}

#[test]
fn an_undone_dodge_takes_its_throw() {
    let mut game = Game::new(RuleSet::Arete);
    let attack = game.hit(ADA, ORC, "method:body throw");
    let dodge = defend(&mut game, &attack, "dodge", &FAILS);
    game.press(&attack, "areteEffect.button.falls", &[]);
    assert_eq!(game.statuses(ORC), ["prone"]);
    game.undo(ORC, &dodge);
    assert_eq!(game.statuses(ORC), [""; 0]);
}

#[test]
fn an_undone_dodge_takes_its_body_strike_with_the_move_and_the_injury() {
    let mut game = Game::new(RuleSet::Arete);
    let (_, dodge, contest) = body_strike(&mut game, ADA);
    game.undo(ORC, &dodge);
    assert!(!game.counts(&contest));
    assert_eq!((game.hp(ORC), game.statuses(ORC)), (FULL_HP, vec![]));
    assert_eq!(game.world.members[ORC].placement.corner, Point::new(0.0, CELL));
}

#[test]
fn a_lock_is_back_once_the_body_strike_that_broke_it_is_undone() {
    let mut game = Game::new(RuleSet::Arete);
    lock_arm(&mut game);
    let (attack, ..) = body_strike(&mut game, BRAM);
    assert!(!game.statuses(ORC).contains(&"held"));
    game.undo(BRAM, &attack);
    assert_eq!(game.statuses(ORC), ["held"]);
}

#[test]
fn a_turns_roll_for_consciousness_goes_with_the_hit_that_called_for_it() {
    let mut game = Game::new(RuleSet::Hp);
    let attack = game.hit(ADA, BRAM, "club");
    game.press(&attack, "defense.none", &[]);
    let damage = game.press(&attack, "damage.button", &[5, 5, 5]);
    let injury = game.press(&damage, "wound.applyTo", &[]);
    assert_eq!(game.hp(BRAM), -3);
    game.press(&injury, "owed.skip", &[]);
    game.end_turn();
    let turn = game.world.cards.last().unwrap().1.id.clone();
    let roll = game.press(&turn, "wound.due", &FAILS);
    assert!(game.statuses(BRAM).contains(&"unconscious"));
    game.undo(BRAM, &injury);
    assert!(!game.counts(&roll));
    assert_eq!((game.hp(BRAM), game.statuses(BRAM)), (FULL_HP, vec![]));
}

#[test]
fn an_undone_move_that_was_never_made_leaves_a_token_that_stands_at_its_end() {
    let mut game = Game::new(RuleSet::Hp);
    let end = Point::new(-CELL, 0.0);
    let moved = json!({ "moved": { "token": "Ada", "from": { "x": 0, "y": 0 }, "to": end } });
    let card = typed(&json!({ "version": 3, "id": "step", "change": { "facts": [moved] } }));
    game.world.revise("Ada", LedgerEdit::Record(card));
    game.world.members[ADA].put_at(end);
    game.undo(ADA, "step");
    assert_eq!(game.world.members[ADA].placement.corner, end);
}

/// Ada clubs Bram, who does not defend, for the sum of `faces`. Gives the attack and the injury.
fn club_bram(game: &mut Game, faces: &[i32]) -> (String, String) {
    let attack = game.hit(ADA, BRAM, "club");
    game.press(&attack, "defense.none", &[]);
    let damage = game.press(&attack, "damage.button", faces);
    (attack, game.press(&damage, "wound.applyTo", &[]))
}

#[test]
fn first_aid_goes_with_the_hit_that_it_treated() {
    let mut game = Game::new(RuleSet::Hp);
    let (attack, _) = club_bram(&mut game, &[1, 2, 2]);
    let patient = game.world.token(BRAM);
    game.dice.load(&[6, 2, 2, 2]);
    game.choose(
        ADA,
        typed(&json!({ "treat": { "patient": patient, "kind": "firstAid" } })),
    );
    assert!(game.hp(BRAM) > FULL_HP - 5);
    game.undo(ADA, &attack);
    assert_eq!(game.hp(BRAM), FULL_HP);
}

#[test]
fn a_roll_to_recover_goes_with_the_blow_that_stunned() {
    let mut game = Game::new(RuleSet::Hp);
    let (attack, injury) = club_bram(&mut game, &[2, 2, 3]);
    game.press(&injury, "wound.due", &[4, 4, 4]);
    game.end_turn();
    let turn = game.world.cards.last().unwrap().1.id.clone();
    let recovery = game.press(&turn, "wound.due", &SUCCEEDS);
    game.undo(ADA, &attack);
    assert!(!game.counts(&recovery));
}

#[test]
fn rests_of_less_than_a_day_add_up_to_daily_rolls() {
    let mut game = Game::new(RuleSet::Hp);
    club_bram(&mut game, &[1, 2, 2]);
    let hp_after = [12.0, 12.0, 8.0, 8.0, 8.0, 36.0, 36.0].map(|hours| {
        game.dice.load(&[2; 6]);
        game.choose(BRAM, Choice::Rest(hours));
        game.hp(BRAM)
    });
    assert_eq!(hp_after, [7, 8, 8, 8, 9, 10, 12]);
}

#[test]
fn a_second_defense_counts_beside_a_roll_with_the_blow_once_the_first_is_undone() {
    let mut game = Game::new(RuleSet::Arete);
    let attack = game.hit(ADA, ORC, "club");
    // The ids count down, so that the roll with the blow comes before the first defense.
    game.world.steps = 900;
    let first = defend(&mut game, &attack, "dodge", &FAILS);
    game.undo(ORC, &first);
    game.world.steps = 500;
    let second = defend(&mut game, &attack, "dodge", &FAILS);
    let roll = game.press(&attack, "defense.rollWithBlow", &SUCCEEDS);
    let referee = game.world.referee();
    let verdicts = [first, second, roll].map(|id| referee.counts(&referee.card(&id).unwrap()));
    assert_eq!(verdicts, [false, true, true]);
}
