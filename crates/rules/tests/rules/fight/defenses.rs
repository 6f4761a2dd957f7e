//! Which defenses the book allows, and at what numbers.

use heave_ho_rules::{
    dodge::{Armament, DefenseOptions, DefenseRow, defense_options},
    hands::{Grip, Handling},
    text::DamageType,
};
use serde_json::{Value, json};

use crate::{applied, input, with};

fn options(defender: &Value, attack: &Value) -> DefenseOptions {
    let defender = with(json!({"dodge": 8, "basicSpeed": 5.25}), defender);
    let attack = with(json!({"threat": "melee"}), attack);
    defense_options(&input(
        json!({"defender": defender, "attack": attack, "locations": [{"name": "Torso"}]}),
    ))
    .unwrap()
}

fn guard(kind: &str, name: &str, changes: &Value) -> Value {
    with(
        json!({"kind": kind, "level": 9, "name": name, "weapon": name, "skillLevel": 12}),
        changes,
    )
}

/// The number to roll against, or else the first objection.
fn outcome(row: &DefenseRow) -> Result<i32, String> {
    applied(&row.objections).into_iter().next().map_or(Ok(row.target), Err)
}

fn with_guard(own: &Value, defender: &Value, attack: &Value) -> Result<i32, String> {
    outcome(&options(&with(json!({"guards": [own]}), defender), attack).guards[0])
}

fn parry(name: &str, changes: &Value, attack: &Value) -> Result<i32, String> {
    with_guard(&guard("parry", name, changes), &json!({}), attack)
}

fn block(attack: &Value) -> Result<i32, String> {
    with_guard(&guard("block", "Shield", &json!({})), &json!({}), attack)
}

fn barred(key: &str) -> Result<i32, String> {
    Err(key.to_owned())
}

#[test]
fn wounds_and_fatigue_each_halve_dodge_once_before_encumbrance() {
    let dodge = |defender: Value| options(&defender, &json!({})).dodges[0].target;
    assert_eq!(dodge(json!({"dodge": 7, "encumbrance": 1, "reeling": true})), 3);
    assert_eq!(dodge(json!({"tired": true})), 4);
    assert_eq!(dodge(json!({"reeling": true, "tired": true})), 2);
    assert_eq!(
        dodge(json!({"dodge": 4, "encumbrance": 4, "reeling": true, "tired": true})),
        1
    );
    // The sheet has halved it for one of the two already.
    assert_eq!(
        dodge(json!({"dodge": 3, "halvedBy": 4, "encumbrance": 1, "reeling": true})),
        3
    );
    assert_eq!(
        dodge(json!({"dodge": 4, "halvedBy": 4, "reeling": true, "tired": true})),
        2
    );
}

#[test]
fn a_shield_in_the_scores_is_not_halved_whoever_does_the_halving() {
    let shielded = json!({"reeling": true, "guards": [guard("block", "Shield", &json!({"level": 11}))]});
    let dodge = |sheet: Value| options(&with(shielded.clone(), &sheet), &json!({})).dodges[0].target;
    assert_eq!(
        [dodge(json!({"dodge": 10})), dodge(json!({"dodge": 5, "halvedBy": 5}))],
        [6, 6]
    );
}

#[test]
fn a_shield_stops_arrows_and_neither_bullets_nor_beams() {
    let shot =
        |name, kind, is_beam| json!({"threat": "shot", "armament": Armament::of_shot(name, Some(kind), is_beam)});
    assert_eq!(block(&shot("Longbow", DamageType::Impaling, false)), Ok(9));
    assert_eq!(block(&shot("Sling", DamageType::Piercing, false)), Ok(9));
    assert_eq!(
        block(&shot("Glock 17", DamageType::Piercing, false)),
        barred("bulletNoBlock")
    );
    assert_eq!(
        block(&shot("Laser Carbine", DamageType::Burning, false)),
        barred("bulletNoBlock")
    );
    assert_eq!(
        block(&shot("Eye Ray", DamageType::Burning, true)),
        barred("bulletNoBlock")
    );
    let dodge = |attack: Value| options(&json!({"shield": 2}), &attack).dodges[0].target;
    assert_eq!(dodge(shot("Longbow", DamageType::Impaling, false)), 10);
    assert_eq!(dodge(shot("Musket", DamageType::HugePiercing, false)), 8);
}

#[test]
fn bare_hands_parry_a_swung_weapon_at_minus_three_but_for_judo_and_karate() {
    let blow = |name, is_swing| json!({"armament": Armament::in_hand(name, is_swing)});
    let none = json!({});
    assert_eq!(parry("Punch", &none, &blow("Axe", true)), Ok(6));
    assert_eq!(parry("Punch", &none, &blow("Spear", false)), Ok(9));
    assert_eq!(parry("Punch", &none, &blow("Tail", true)), Ok(9));
    assert_eq!(parry("Karate", &none, &blow("Axe", true)), Ok(9));
    assert_eq!(parry("Broadsword", &none, &blow("Axe", true)), Ok(9));
    let judoka = json!({"skills": [{"name": "Judo", "level": 12}]});
    assert_eq!(
        with_guard(&guard("parry", "Punch", &none), &judoka, &blow("Axe", true)),
        Ok(9)
    );
}

#[test]
fn a_flail_is_hard_to_parry_and_to_block() {
    let [flail, nunchaku] = ["Morningstar", "Nunchaku"].map(|name| json!({"armament": Armament::in_hand(name, true)}));
    let none = json!({});
    assert_eq!((parry("Broadsword", &none, &flail), block(&flail)), (Ok(5), Ok(7)));
    assert_eq!(
        (parry("Broadsword", &none, &nunchaku), block(&nunchaku)),
        (Ok(7), Ok(8))
    );
    assert_eq!(options(&none, &flail).dodges[0].target, 8);
    assert_eq!(
        parry("Rapier", &json!({"listed": "9F"}), &flail),
        barred("flailNoParry")
    );
    assert_eq!(parry("Large Knife", &none, &flail), barred("flailNoParry"));
}

#[test]
fn each_guard_covers_its_own_side() {
    let from = |bearing| json!({"bearing": bearing});
    let none = json!({});
    assert_eq!(
        (block(&from("left")), block(&from("right"))),
        (Ok(7), barred("wrongSide"))
    );
    assert_eq!(parry("Sword", &none, &from("right")), Ok(7));
    assert_eq!(parry("Sword", &none, &from("left")), barred("wrongSide"));
    assert_eq!(parry("Greatsword", &json!({"hand": "either"}), &from("left")), Ok(7));
    assert_eq!(parry("Dagger", &json!({"hand": "off"}), &from("left")), Ok(5));
    let (sword, shield) = (guard("parry", "Sword", &none), guard("block", "Shield", &none));
    assert_eq!(
        with_guard(&shield, &json!({"shieldOnRight": true}), &from("right")),
        Ok(7)
    );

    let seeing = |names: &[&str]| json!({"traits": names.iter().map(|name| json!({"name": name})).collect::<Vec<_>>()});
    assert_eq!(
        with_guard(&sword, &seeing(&["Peripheral Vision"]), &from("rear")),
        Ok(5)
    );
    assert_eq!(with_guard(&sword, &seeing(&["360° Vision"]), &from("rear")), Ok(7));
    assert_eq!(
        with_guard(&shield, &seeing(&["360° Vision"]), &from("rear")),
        barred("wrongSide")
    );
    let supple = seeing(&["360° Vision", "Double-Jointed"]);
    assert_eq!(
        [&sword, &shield].map(|own| with_guard(own, &supple, &from("rear"))),
        [Ok(9), Ok(9)]
    );
}

#[test]
fn an_unbalanced_weapon_cannot_parry_after_it_has_attacked() {
    let guards = [
        guard("parry", "Axe", &json!({"level": 11, "listed": "11U"})),
        guard("parry", "Sword", &json!({})),
    ];
    let best =
        |used: &[&str]| options(&json!({"guards": guards, "spent": {"attackedWith": used}}), &json!({})).best_parry;
    assert_eq!(
        [best(&[]), best(&["Axe"]), best(&["Axe", "Sword"])],
        [Some(0), Some(1), Some(1)]
    );
}

#[test]
fn a_master_parries_again_at_half_the_penalty_with_his_own_weapons() {
    let again = |name: &str, weapon: &str| {
        let defender = json!({
            "traits": [{"name": name}],
            "skills": [{"name": "Broadsword", "level": 12}],
            "spent": {"defenses": [{"guard": "parry", "weapon": weapon}]},
        });
        with_guard(&guard("parry", weapon, &json!({})), &defender, &json!({})).unwrap()
    };
    assert_eq!(again("Weapon Master (Bow)", "Shamshir"), 5);
    assert_eq!(again("Weapon Master (Broadsword)", "Shamshir"), 7);
    assert_eq!(again("Weapon Master (Greatsword & Halberd)", "Dueling Halberd"), 7);
    assert_eq!(again("Weapon Master (All)", "Punch"), 5);
    assert_eq!(again("Trained by a Master", "Punch"), 7);
}

#[test]
fn all_out_defense_raises_one_defense() {
    let targets = |changes: Value| {
        let all = options(
            &with(json!({"guards": [guard("parry", "Sword", &json!({}))]}), &changes),
            &json!({}),
        );
        (all.dodges[0].target, all.guards[0].target)
    };
    assert_eq!(targets(json!({"allOutDefense": "dodge"})), (10, 9));
    assert_eq!(targets(json!({"allOutDefense": "parry"})), (8, 11));
    assert_eq!(targets(json!({"allOutDefense": "undeclared"})), (10, 11));
    assert_eq!(
        targets(json!({"allOutDefense": "undeclared", "spent": {"defenses": [{}]}})),
        (10, 9)
    );
}

#[test]
fn a_row_tells_how_it_is_held() {
    let row = |name, st, parries| Handling {
        name,
        st,
        parries,
        ..Handling::default()
    };
    for name in [
        "Natural Attacks",
        "Sharp Claws",
        "Crushing Striker (Tail)",
        "Brass Knuckles",
        "Natürliche Angriffe",
    ] {
        assert_eq!(row(name, "", true).grip(), Grip::Free, "{name}");
    }
    assert_eq!(row("Mucus Cloud", "", false).grip(), Grip::Free);
    assert_eq!(row("Dragon Fang Dagger", "", true).grip(), Grip::OneHand);
    assert_eq!(row("Quarterstaff", "7†", true).grip(), Grip::TwoHands);
    assert_eq!(row("Horn Bow", "", false).grip(), Grip::TwoHands);
    assert_eq!(
        Handling {
            blocks: true,
            ..row("Buckler", "", false)
        }
        .grip(),
        Grip::Shield
    );

    let stays_ready = |listed, st| !row("Great Axe", listed, true).is_unready_after_attack(st);
    assert_eq!(
        [stays_ready("12‡", 17), stays_ready("12‡", 18), stays_ready("12†", 12)],
        [false, true, true]
    );
    assert_eq!([stays_ready("11‡", 16), stays_ready("11‡", 17)], [false, true]);
}
