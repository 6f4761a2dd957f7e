//! Random legal steps of every kind, undone in any order. `HISTORIES` sets how many are played.

use std::{collections::BTreeSet, thread};

use serde_json::json;

use super::{
    super::{prelude::*, steps::Nothing},
    cast::{FULL_FP, FULL_HP, NAMES, RuleSet, typed},
    play::Game,
};

const RULE_SETS: [RuleSet; 3] = [RuleSet::Hp, RuleSet::Wounds, RuleSet::Arete];
/// A history is so many clicks of an opening, then so many of its own, and then an Undo of every step.
const OPENING_CLICKS: usize = 6;
const OWN_CLICKS: usize = 2;
/// How many histories go on from each opening.
const BRANCHES: usize = 5;
const THREADS: usize = 2;

fn attack(game: &mut Game, rule_set: RuleSet, by: usize, target: usize) -> Choice {
    let weapons: &[&str] = match rule_set {
        RuleSet::Arete => &[
            "club",
            "spear",
            "bomb",
            "potion",
            "hurled",
            "method:arm lock",
            "method:body throw",
            "method:body strike",
        ],
        _ => &[
            "club", "club", "club", "spear", "bomb", "grenade", "gun", "potion", "hurled",
        ],
    };
    let weapon = *game.dice.pick(weapons);
    let mut choices = game.aim(by, target, weapon);
    if weapon == "hurled" {
        choices.weapon = Some(format!("creature_{}", NAMES[NAMES.len() - by - target]));
    }
    choices.location = typed(
        game.dice
            .pick(&[json!(null), json!(null), json!("?"), json!("Right Arm")]),
    );
    choices.effort = game.dice.pick(&[None, Some(5.0)]).filter(|_| weapon == "spear");
    choices.sight.spot =
        (weapon == "bomb" && game.dice.below(2) == 0).then(|| game.world.members[target].placement.centre);
    Choice::Attack(Box::new(choices))
}

/// A step that a user starts from a window, and not from a card.
fn start_something(game: &mut Game, rule_set: RuleSet) {
    let by = game.dice.below(NAMES.len());
    let other = (by + 1 + game.dice.below(2)) % NAMES.len();
    let token = game.world.token(other);
    let choice = match game.dice.below(24) {
        0..=2 => return game.end_turn(),
        3 => Choice::Rest(48.0),
        4 => typed(&json!({ "treat": { "patient": token, "kind": "firstAid" } })),
        5 => typed(&json!({ "impact": { "cause": "stop", "role": "victim", "dice": 4 } })),
        6 => {
            let victim = json!({ "con": 10, "stun": 10, "takesStun": true, "canBeStunned": true });
            let hit = json!({ "victim": victim, "taken": { "stun": 20, "body": 4 }, "multiplier": 1 });
            typed(&json!({ "refund": { "cause": "hit", "hit": hit, "isApplied": true } }))
        }
        7 if rule_set == RuleSet::Arete => typed(&json!({ "declare": { "allOut": "defense" } })),
        8 if rule_set == RuleSet::Arete => typed(&json!({ "contest": { "kind": "takedown", "foes": [token] } })),
        7 if rule_set == RuleSet::Wounds => typed(&json!({ "addWound": { "severity": -1, "quiet": false } })),
        8 if rule_set == RuleSet::Wounds => typed(&json!({ "convert": "toHp" })),
        9 if rule_set == RuleSet::Wounds => typed(&json!({ "reportConversion": { "way": "toHp", "entries": [] } })),
        10 if rule_set != RuleSet::Arete => {
            typed(&json!({ "defend": { "followsAttacks": true, "row": 0, "acrobatic": true } }))
        }
        11 if rule_set != RuleSet::Arete => {
            let (name, way) = (
                *game.dice.pick(&["Club", "Gun"]),
                *game.dice.pick(&["takeUp", "putAway"]),
            );
            typed(&json!({ "ready": { "name": name, "way": way } }))
        }
        12 => Choice::PickUpAll(Nothing {}),
        13 if rule_set != RuleSet::Arete => {
            let maneuver = *game
                .dice
                .pick(&["evaluate", "aim", "wait", "defendDouble", "defendDouble"]);
            typed(&json!({ "maneuver": { "maneuver": maneuver, "target": token } }))
        }
        14 if rule_set != RuleSet::Arete => Choice::Attack(Box::new(super::super::attack::AttackChoices {
            maneuver: Some((*game.dice.pick(&["feint", "allOutFeint", "rapidStrike"])).to_owned()),
            ..game.aim(by, other, "club")
        })),
        _ => attack(game, rule_set, by, other),
    };
    game.choose(by, choice);
}

/// Mostly presses a button on one of the newest cards.
fn click(game: &mut Game, rule_set: RuleSet) {
    let newest: Vec<String> = game
        .world
        .cards
        .iter()
        .rev()
        .take(3)
        .map(|(_, card)| card.id.clone())
        .collect();
    let is_led_by_cards = game.dice.below(6) > 0;
    let offered = newest
        .iter()
        .filter(|_| is_led_by_cards)
        .map(|id| game.buttons_on(id))
        .find_map(|mut buttons| {
            buttons.retain(|button| matches!(button.action, ButtonAction::Take(_) | ButtonAction::Batch(_)));
            Some(buttons).filter(|buttons| !buttons.is_empty())
        });
    match offered {
        Some(buttons) => {
            let action = game.dice.pick(&buttons).action.clone();
            game.run(action);
        }
        None => start_something(game, rule_set),
    }
    for place in (0..NAMES.len()).filter(|_| rule_set == RuleSet::Arete) {
        game.choose(place, Choice::AcceptHolds(Nothing {}));
        game.choose(place, Choice::LetGo(Nothing {}));
    }
}

/// Each step that counts, by its card or by its entry, with the place of whoever took it.
fn counting(game: &Game) -> Vec<(usize, Rc<Links>)> {
    let referee = game.world.referee();
    let mut steps: Vec<(usize, Rc<Links>)> = Vec::new();
    for (place, member) in game.world.members.iter().enumerate() {
        steps.extend(member.ledger.in_force().map(|entry| (place, entry.links.clone())));
        for (_, card) in game.world.cards.iter().filter(|(_, card)| card.by.uuid == NAMES[place]) {
            let (counts, entry) = (referee.counts(card), member.ledger.entry(&card.id));
            assert!(
                entry.is_none_or(|entry| entry.counts == counts),
                "{} and its entry disagree",
                card.id
            );
            steps.extend((counts && entry.is_none()).then(|| (place, card.links.clone())));
        }
    }
    steps
}

/// Nothing counts that rests on a step which is gone, or on a hit whose victim's defense is.
fn check_nothing_rests_on(game: &Game, gone: &BTreeSet<String>, steps: &[(usize, Rc<Links>)]) {
    for (_, links) in steps {
        assert!(!gone.contains(&links.id), "{} counts again", links.id);
        assert!(
            !links.supports().any(|id| gone.contains(id)),
            "{} rests on what is gone",
            links.id
        );
    }
    let referee = game.world.referee();
    for (_, links) in steps.iter().filter(|(_, links)| links.fills("injury")) {
        let (injury, damage) = (
            referee.card(&links.id).unwrap(),
            referee.card(links.cause().unwrap()).unwrap(),
        );
        assert!(
            referee.lands_on(&damage.id, &referee.require(&injury.by).ok().unwrap()),
            "{} was avoided",
            links.id
        );
    }
}

/// Undoes one step that counts. A loss that has been healed since has to wait for the healing.
fn undo_one(game: &mut Game, gone: &mut BTreeSet<String>) -> bool {
    let before = counting(game);
    if before.is_empty() {
        return false;
    }
    let first = game.dice.below(before.len());
    let mut in_turn = before.iter().cycle().skip(first).take(before.len());
    let (_, undone) = in_turn
        .find(|(by, links)| game.undo(*by, &links.id))
        .expect("some step can be undone");
    let after = counting(game);
    gone.insert(undone.id.clone());
    let is_left = |id: &String| after.iter().any(|(_, links)| links.id == *id);
    gone.extend(
        before
            .iter()
            .map(|(_, links)| links.id.clone())
            .filter(|id| !is_left(id)),
    );
    check_nothing_rests_on(game, gone, &after);
    true
}

fn check_is_as_at(game: &Game, start: &Game) {
    let referee = game.world.referee();
    for (place, (member, before)) in game.world.members.iter().zip(&start.world.members).enumerate() {
        assert_eq!((game.hp(place), member.character.sheet.fp), (FULL_HP, FULL_FP));
        assert_eq!(game.statuses(place), [""; 0]);
        assert_eq!(member.placement.corner, before.placement.corner);
        assert!(member.ledger.lost().values().all(|lost| *lost == 0));
        assert!(
            referee
                .wounds_of(&member.fighter)
                .ok()
                .unwrap()
                .is_none_or(|wounds| wounds.sites.is_empty())
        );
        assert!(referee.holds_by(&member.fighter).is_empty());
    }
    assert_eq!(game.lying(), [""; 0]);
}

fn click_and_undo(game: &mut Game, rule_set: RuleSet, clicks: usize, gone: &mut BTreeSet<String>) {
    for _ in 0..clicks {
        click(game, rule_set);
        if game.dice.below(8) == 0 {
            undo_one(game, gone);
        }
    }
}

/// Plays the histories of one opening, and adds the kinds of their cards to `kinds`.
fn play(start: &Game, rule_set: RuleSet, seed: usize, kinds: &mut BTreeSet<&'static str>) {
    let (mut opening, mut gone) = (start.clone().seeded(seed as u64), BTreeSet::new());
    opening.stores_json = seed.is_multiple_of(16);
    click_and_undo(&mut opening, rule_set, OPENING_CLICKS, &mut gone);
    for _ in 0..BRANCHES {
        let (mut game, mut gone) = (
            opening.clone().seeded(opening.dice.below(usize::MAX) as u64),
            gone.clone(),
        );
        click_and_undo(&mut game, rule_set, OWN_CLICKS, &mut gone);
        while undo_one(&mut game, &mut gone) {}
        check_is_as_at(&game, start);
        kinds.extend(game.world.cards.iter().map(|(kind, _)| *kind));
    }
}

/// Names the opening that a failure came from.
struct Playing(usize);

impl Drop for Playing {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("Opening {} fails.", self.0);
        }
    }
}

#[test]
fn nothing_rests_on_an_undone_step_and_undoing_all_restores_the_start() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let first = number("FIRST_OPENING", 0);
    let seeds = first..first + number("HISTORIES", 4000) / BRANCHES;
    let play_share = |share: usize| {
        let starts = RULE_SETS.map(Game::new);
        let mut kinds = BTreeSet::new();
        for seed in seeds.clone().skip(share).step_by(THREADS) {
            let _playing = Playing(seed);
            play(&starts[seed % 3], RULE_SETS[seed % 3], seed, &mut kinds);
        }
        kinds
    };
    let met: BTreeSet<&str> = thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS)
            .map(|share| scope.spawn(move || play_share(share)))
            .collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!(met, Step::STORED_NAMES.iter().copied().collect());
}
