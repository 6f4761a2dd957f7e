//! ARETE: one test for each of its 22 rules, in the order of the manual's page.

use heave_ho_rules::{
    arete::{
        Action, AssaultPlan, Limb, Response, arete_attack, arete_contest, arete_contest_level, arete_defenses,
        arete_fighter, arete_profile, arete_stray,
    },
    injury::injury,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{applied, input, seeded, with};

/// Move 5, and Battle Skill 13 with its sword.
fn warrior(changes: &Value) -> Value {
    let sword = json!({"name": "Sword", "level": 14, "damage": "sw+1 cut", "parries": true});
    let rules = json!({"offHand": -4, "dualWeapon": -4, "close": -2, "ground": -4, "lethalPercents": [100, 50, 25, 0]});
    let own = json!({"st": 10, "dx": 12, "iq": 12, "ht": 11, "hp": 11, "fp": 11, "speed": 6, "weight": 150, "tactics": 12, "weapons": [sword], "rules": rules});
    with(own, changes)
}

fn skills(rows: &[(&str, i32)]) -> Value {
    json!({"skills": rows.iter().map(|(name, level)| json!({"name": name, "level": level})).collect::<Vec<_>>()})
}

fn figure(changes: &Value, key: &str) -> f64 {
    arete_profile(&input(warrior(changes))).unwrap().figures.iter().find(|figure| figure.key == key).unwrap().value
}

fn warnings(changes: &Value) -> Vec<&'static str> {
    applied(&arete_profile(&input(warrior(changes))).unwrap().warnings)
}

/// With the sword, unless `declared` names a method or another weapon.
fn attack(changes: &Value, declared: &Value) -> AssaultPlan {
    let own = warrior(changes);
    let weapon = if declared["method"].is_null() { own["weapons"][0].clone() } else { Value::Null };
    arete_attack(&input(with(json!({"attacker": own, "weapon": weapon}), declared))).unwrap()
}

/// Against a blow with no margin, unless `blow` gives one.
fn defense(changes: &Value, blow: &Value, action: Action, limb: Limb) -> Response {
    let query = json!({"defender": warrior(changes), "blow": with(json!({"roll": 10, "target": 10, "canRollWith": true}), blow)});
    arete_defenses(&input(query))
        .unwrap()
        .rows
        .into_iter()
        .find(|row| (row.used.action, row.used.limb) == (action, limb))
        .unwrap()
}

fn parry(changes: &Value, blow: &Value) -> Response {
    defense(changes, blow, Action::Parry, Limb::Hand)
}

fn dodge(changes: &Value, blow: &Value) -> Response {
    defense(changes, blow, Action::Dodge, Limb::Body)
}

fn contest(changes: &Value, entry: &Value) -> i32 {
    arete_contest_level(&input(with(json!({"fighter": warrior(changes)}), entry))).unwrap().target
}

fn used(deeds: &[(&str, &str)]) -> Value {
    json!({"used": deeds.iter().map(|(action, limb)| json!({"action": action, "limb": limb, "count": 1})).collect::<Vec<_>>()})
}

fn stance(stance: &Value) -> Value {
    json!({"stance": stance})
}

fn none() -> Value {
    json!({})
}

#[test]
fn rule_1_attributes_and_skill_points() {
    let alert = json!({"iq": 16, "traits": [{"name": "Alertness +2"}]});
    assert_eq!(["pools", "senses", "will", "dangerSense"].map(|key| figure(&alert, key)), [11.0, 10.0, 10.0, 12.0]);
    let aged = |points: i32| json!({"age": 20, "skills": [{"name": "Sword", "level": 14, "points": points}]});
    assert_eq!(
        [warnings(&aged(80)), warnings(&aged(81)), warnings(&json!({"hp": 10}))],
        [vec![], vec!["tooSkilled"], vec!["poolsDiffer"]]
    );
}

#[test]
fn rule_2_move_and_its_inverses() {
    let own = json!({"st": 12, "weightLb": 180, "speed": 5, "skill": 10, "tactics": 10, "wantedMove": 6});
    assert_eq!(
        arete_fighter(&input(own.clone())).map(|own| (own.basic_move, own.weight_for_move, own.st_for_move)),
        Ok((5, 150.0, 14.4))
    );
    assert_eq!(arete_fighter(&input(with(own, &json!({"weightLb": 0})))).unwrap_err().field, "weightLb");
    assert_eq!(figure(&json!({"gear": [{"weight": "10 kg", "count": 2}]}), "move"), 3.0);
    assert_eq!((figure(&json!({"weight": 0}), "move"), warnings(&json!({"weight": 0}))), (5.0, vec!["weightAssumed"]));
}

#[test]
fn rule_3_natural_encumbrance() {
    #[rustfmt::skip]
    let table = [
        (0, 0, -5, -10, -50), (1, 1, -4, -8, -40), (2, 2, -3, -6, -30), (3, 3, -2, -4, -20), (4, 4, -1, -2, -10), (5, 5, 0, 0, 0),
        (6, 6, 0, 1, 5), (7, 9, 1, 2, 25), (10, 14, 1, 3, 35), (15, 19, 2, 4, 65), (20, 29, 2, 5, 80), (30, 49, 3, 6, 110),
        (50, 69, 3, 7, 125), (70, 99, 4, 8, 155), (100, 149, 4, 9, 170), (150, 999, 5, 10, 200),
    ];
    for (least, most, half, full, cost) in table {
        for wanted in [least, most] {
            let own = json!({"st": 2 * wanted + 1, "weight": 150});
            assert_eq!(
                ["move", "half", "full", "cost"].map(|key| figure(&own, key)),
                [wanted, half, full, cost].map(f64::from)
            );
        }
    }
    assert_eq!([19, 20].map(|st| warnings(&json!({"st": st}))), [vec![], vec!["tooLight"]]);
}

#[test]
fn rule_4_what_the_modifiers_apply_to() {
    let light = |skill: &str| with(skills(&[(skill, 10)]), &json!({"st": 20}));
    assert_eq!(
        ["Acrobatics", "Climbing", "Stealth", "Sports (Rugby)"].map(|skill| figure(&light(skill), "skill")),
        [13.0, 13.0, 11.0, 11.0]
    );
    assert_eq!(
        ["dx", "dodge", "movement", "rollWithBlow"].map(|key| figure(&light("Judo"), key)),
        [13.0, 13.0, 15.0, 13.0]
    );
}

#[test]
fn rule_5_skills_and_techniques() {
    assert_eq!([none(), json!({"dodgeSkill": 14})].map(|own| figure(&own, "dodge")), [10.0, 13.0]);
    let priced = |name: &str, points: i32| {
        figure(&json!({"skills": [{"name": name, "level": 9, "points": points}]}), "repriced")
    };
    assert_eq!(
        [priced("Dodge", 1), priced("Karate", 4), priced("Bow", 16), priced("Running", 2)],
        [12.0, 13.0, 15.0, 11.0]
    );
    let kicker = skills(&[("Karate", 14), ("Kicking (Karate)", 16)]);
    assert_eq!(
        (attack(&kicker, &json!({"method": "kicking"})).target, warnings(&kicker)),
        (13, vec!["techniqueCapped"])
    );
    let trained = json!({"offHandTraining": 3});
    assert_eq!((attack(&trained, &json!({"offHand": true})).target, figure(&trained, "offHandCost")), (12, 6.0));
}

#[test]
fn rule_6_battle_skill() {
    let gunman = with(
        skills(&[("Karate", 15)]),
        &json!({"tactics": 20, "weapons": [{"name": "Gun", "level": 20, "ranged": true}]}),
    );
    assert_eq!(["battleSkill", "unarmed"].map(|key| figure(&gunman, key)), [20.0, 15.0]);
    assert_eq!(attack(&with(gunman, &stance(&json!({"knowsFoe": 3}))), &none()).level, 21);
    assert_eq!(figure(&json!({"predator": true}), "battleSkill"), 12.0);
    let untaught = json!({"tactics": null});
    assert_eq!((figure(&untaught, "battleSkill"), warnings(&untaught)), (10.0, vec!["tacticsAssumed"]));
}

#[test]
fn rule_7_senses_and_darkness() {
    let keen = with(skills(&[("Body Language", 11)]), &json!({"traits": [{"name": "Acute Vision", "level": 4}]}));
    assert_eq!(["combatVision", "combatHearing", "bodyLanguage"].map(|key| figure(&keen, key)), [13.0, 11.0, 13.0]);
    let in_dark = |own: &Value, darkness: i32| {
        attack(&with(own.clone(), &stance(&json!({"darkness": darkness}))), &none()).target
    };
    assert_eq!(
        [in_dark(&keen, -4), in_dark(&keen, -5), in_dark(&json!({"traits": [{"name": "Night Vision"}]}), -5)],
        [13, 8, 11]
    );
}

#[test]
fn rule_8_turn_sequence() {
    let armed = |level: i32| json!({"weapons": [{"level": level}], "traits": [{"name": "Combat Reflexes"}]});
    assert_eq!([11, 12, 19, 20].map(|level| figure(&armed(level), "turnSequence")), [7.0, 8.0, 8.0, 9.0]);
    let initiative = |level: i32| arete_profile(&input(warrior(&armed(level)))).unwrap().initiative;
    assert!(initiative(12) < initiative(19) && initiative(19) < 8.25);
}

#[test]
fn rule_9_speed() {
    let speeds = [2.0, 2.1, 3.0, 4.5, 4.6, 7.0, 10.0, 10.1].map(|speed| stance(&json!({"yardsPerSecond": speed})));
    assert_eq!(speeds.clone().map(|own| parry(&own, &none()).target), [13, 12, 12, 11, 10, 10, 9, 8]);
    assert_eq!(attack(&speeds[2], &json!({"foe": warrior(&speeds[5])})).target, 9);
}

#[test]
fn rule_10_actions_in_a_turn() {
    let objections = |deeds: &[(&str, &str)], declared: Value| applied(&attack(&used(deeds), &declared).objections);
    let (swung, kicked) = (("attack", "hand"), ("attack", "leg"));
    assert_eq!(objections(&[swung], none()), ["sameLimb"]);
    assert!(objections(&[swung], json!({"method": "kicking"})).is_empty());
    assert!(objections(&[kicked], json!({"method": "kicking", "dualWeapon": true})).is_empty());
    assert_eq!(objections(&[swung, kicked], json!({"method": "bite"})), ["noAttacksLeft"]);
    assert_eq!(objections(&[kicked], json!({"method": "slam"})), ["noAttacksLeft"]);
    assert_eq!(attack(&none(), &json!({"weapon": {"twoHanded": true}})).used.count, 2);
    let left = |deed: (&str, &str)| {
        let kinds = [
            (Action::Parry, Limb::Hand),
            (Action::Parry, Limb::OffHand),
            (Action::Dodge, Limb::Body),
            (Action::RollWithBlow, Limb::Body),
        ];
        kinds.map(|(action, limb)| defense(&used(&[deed]), &none(), action, limb).left)
    };
    let deeds = [("block", "offHand"), ("parry", "bothHands"), ("dodge", "body"), ("rollWithBlow", "body")];
    assert_eq!(deeds.map(left), [[1, 0, 1, 3], [0, 0, 1, 3], [1, 1, 0, 3], [1, 1, 1, 2]]);
}

#[test]
fn rule_11_extra_actions() {
    assert_eq!([11.75, 12.0, 18.0].map(|speed| figure(&json!({"speed": speed}), "extraActions")), [0.0, 1.0, 2.0]);
    let quick = |deeds: &[(&str, &str)]| with(used(deeds), &json!({"speed": 12, "stance": {"extra": 1}}));
    assert_eq!((attack(&quick(&[]), &none()).left, attack(&quick(&[]), &none()).target), (3, 12));
    let dodged = ("dodge", "body");
    assert_eq!([parry(&quick(&[dodged]), &none()).left, parry(&quick(&[dodged, dodged]), &none()).left], [2, 1]);
    assert_eq!(arete_profile(&input(warrior(&stance(&json!({"extra": 1}))))).unwrap_err().field, "stance.extra");
}

#[test]
fn rule_12_the_roll_to_hit() {
    let own = [json!({"allOut": "attack"}), json!({"allOut": "dualWeapon"}), json!({"height": -2})];
    assert_eq!(own.map(|own| attack(&stance(&own), &none()).target), [17, 11, 12]);
    let armored = json!({"foe": warrior(&json!({"pd": 3}))});
    assert_eq!([none(), json!({"rules": {"passiveDefense": true}})].map(|own| attack(&own, &armored).target), [13, 10]);
    let declared = [
        json!({"method": "arm lock", "oneHand": true}),
        json!({"method": "grapple", "oneHand": true, "offHand": true, "locationPenalty": -2}),
        json!({"method": "hair grapple"}),
        json!({"method": "groin grapple", "locationPenalty": -3}),
        json!({"method": "paralysing touch", "awkward": true}),
        json!({"method": "paralysing touch", "fromLock": true}),
    ];
    assert_eq!(declared.map(|declared| attack(&none(), &declared).target), [8, 10, 9, 6, 2, 9]);
    let fighter = skills(&[("Ground Fighting", 13)]);
    assert_eq!(
        ["close", "ground", "aerial"].map(|fighting| attack(&fighter, &json!({"fighting": fighting})).target),
        [11, 12, 9]
    );
}

#[test]
fn rule_13_ranged_attacks_and_touches() {
    let shot = |unaware: bool| attack(&none(), &json!({"weapon": {"ranged": true}, "unaware": unaware})).target;
    assert_eq!([shot(false), shot(true)], [13, 14]);
    let clash = |roll: i32| json!({"attacker": {"battleSkill": 12, "roll": roll}, "defender": {"battleSkill": 9, "defense": "dodge"}});
    assert_eq!(
        [12, 13, 14].map(|roll| heave_ho_rules::arete::arete_exchange(&input(clash(roll))).unwrap().touches),
        [false, true, false]
    );
}

#[test]
fn rule_14_the_roll_to_defend() {
    let blows = [
        json!({"roll": 6}),
        json!({"roll": 6, "locationPenalty": -7}),
        json!({"roll": 6, "aim": 3}),
        json!({"aim": 3}),
    ];
    assert_eq!(blows.map(|blow| parry(&none(), &blow).target), [9, 6, 12, 13]);
    let all_out = |kind: &str| {
        let own = stance(&json!({"allOut": kind}));
        (parry(&own, &none()).target, parry(&own, &none()).left, dodge(&own, &none()).left)
    };
    assert_eq!(["defense", "dodges", "parries"].map(all_out), [(15, 1, 1), (13, 0, 3), (13, 2, 1)]);
    assert_eq!(applied(&dodge(&stance(&json!({"allOut": "attack"})), &none()).objections), ["allOutNoDefense"]);
    assert_eq!(
        ["Face", "Left Leg"].map(|at| defense(&none(), &json!({"location": at}), Action::Parry, Limb::Leg).target),
        [6, 12]
    );
}

#[test]
fn rule_15_missiles() {
    let missiles = [
        ("Hatchet", "cut"),
        ("Javelin", "imp"),
        ("Sling", "pi"),
        ("Small Knife", "imp"),
        ("Short Bow", "imp"),
        ("Crossbow", "imp"),
        ("Pistol", "pi"),
    ];
    let blows = missiles.map(|(name, kind)| {
        let weapon = json!({"name": name, "ranged": true, "damage": (["1d ", kind].concat())});
        json!({"missile": attack(&none(), &json!({"weapon": weapon})).incoming.missile})
    });
    assert_eq!(blows.clone().map(|blow| parry(&none(), &blow).target)[..6], [11, 11, 11, 9, 7, 5]);
    assert_eq!(applied(&parry(&none(), &blows[6]).objections), ["tooFastToParry"]);
    assert_eq!(blows.map(|blow| dodge(&none(), &blow).target), [10, 10, 10, 10, 10, 10, 5]);
}

#[test]
fn rule_16_critical_hits() {
    let barred = |roll: i32, target: i32| applied(&parry(&none(), &json!({"roll": roll, "target": target})).objections);
    assert_eq!([barred(4, 14), barred(4, 15), barred(7, 18)], [vec![], vec!["criticalBelowThree"], vec![]]);
}

#[test]
fn rule_17_aggressive_parry_and_disarm() {
    let against = |speed: f64| {
        attack(&none(), &json!({"tactic": "aggressiveParry", "foe": warrior(&json!({"speed": speed}))})).used.count
    };
    assert_eq!([5.0, 9.0, 9.25].map(against), [1, 1, 2]);
    let disarm = attack(&none(), &json!({"tactic": "disarm"}));
    assert_eq!((disarm.target, disarm.damage), (9, None));
}

#[test]
fn rule_18_contests_of_movement() {
    assert_eq!(
        ["slam", "evade", "withdraw", "runaround"]
            .map(|kind| contest(&json!({"st": 14, "tactics": 9}), &json!({"kind": kind, "space": -3}))),
        [9; 4]
    );
    assert_eq!(contest(&stance(&json!({"yardsPerSecond": 2})), &json!({"kind": "shove"})), 12);
    let judged = |foes: &[i32]| {
        let foes: Vec<Value> = foes.iter().map(|roll| json!({"roll": roll, "target": 10})).collect();
        let result =
            arete_contest(&input(json!({"kind": "bodyStrike", "challenger": {"roll": 9, "target": 11}, "foes": foes})))
                .unwrap();
        (result.lead, result.points)
    };
    assert_eq!([judged(&[13]), judged(&[13, 8]), judged(&[4])], [(5, 2), (0, 0), (-4, 2)]);
}

#[test]
fn rule_19_where_a_hit_lands() {
    let lands = |kind: &str, at: &str, rolls: &[i32]| {
        let hit = arete_stray(&input(json!({"type": kind, "location": at, "rolls": rolls, "random": at == "Heart"})))
            .unwrap();
        (hit.dice, hit.location.unwrap_or_default())
    };
    assert_eq!(
        [lands("cr", "Torso", &[]), lands("cr", "Torso", &[7]), lands("cr", "Torso", &[6])],
        [(3, ""), (0, ""), (1, "Vitals")]
    );
    assert_eq!(
        [lands("imp", "Torso", &[10, 3]), lands("pi", "Torso", &[11]), lands("cut", "Torso", &[])],
        [(0, "Vitals"), (0, ""), (0, "")]
    );
    assert_eq!([1, 2, 3].map(|die| lands("cr", "Face", &[die]).1), ["Jaw", "Nose", ""]);
    assert_eq!(
        [lands("imp", "Heart", &[1]), lands("imp", "Heart", &[6]), lands("imp", "Vitals", &[])],
        [(0, "Groin"), (0, "Neck"), (0, "")]
    );
}

#[test]
fn rule_20_grapples_locks_and_holds() {
    let held = |kind: &str, at: &str, two_hands: bool| json!({"held": [{"kind": kind, "location": at, "twoHands": two_hands}]});
    let losses = |own: Value| {
        [
            attack(&own, &none()).target - 13,
            attack(&own, &json!({"method": "kicking"})).target - 10,
            dodge(&own, &none()).target - 10,
        ]
    };
    assert_eq!(losses(held("grapple", "Torso", true)), [-4, 0, 0]);
    assert_eq!(losses(held("grapple", "Torso", false)), [0, 0, 0]);
    assert_eq!(losses(held("grapple", "Left Leg", true)), [0, -4, -4]);
    assert_eq!(losses(held("hold", "Neck", true)), [-4, -4, -4]);
    assert_eq!(losses(held("wristLock", "Left Hand", true)), [-2, -2, -4]);
    assert_eq!(warnings(&held("wristLock", "Hand", true)), ["wristBreaks"]);
    let mut pinned = held("grapple", "Right Arm", false);
    assert_eq!(applied(&attack(&pinned, &none()).objections), ["armHeld"]);
    pinned["held"][0]["loosened"] = json!(true);
    assert_eq!((attack(&pinned, &none()).target, attack(&pinned, &none()).objections), (9, vec![]));
    let holding = &held("lock", "Right Arm", true)["held"];
    assert_eq!(contest(&none(), &json!({"kind": "useArm", "resisting": true, "holding": holding})), 12);
    assert_eq!(contest(&none(), &json!({"kind": "takedown", "holding": holding})), 15);
}

#[test]
fn rule_21_quality_and_joint_locks() {
    assert_eq!(
        [0, 5].map(|quality| attack(&none(), &json!({"weapon": {"quality": quality}})).damage.unwrap().dice),
        ["1d+1", "1d+6"]
    );
    let lock = |one_hand: bool| {
        let plan = attack(&none(), &json!({"method": "arm lock", "oneHand": one_hand}));
        (plan.damage.unwrap().dice, plan.factor, plan.lethal_percent, plan.incoming.can_roll_with)
    };
    assert_eq!([lock(false), lock(true)], [("1d".to_owned(), 2.0, 25.0, true), ("1d".to_owned(), 1.0, 0.0, true)]);
}

#[test]
fn rule_22_lethality_and_atemi() {
    let share = |skill: &str, level: i32, method: &str| {
        attack(&skills(&[(skill, level)]), &json!({"method": method, "damage": "1d cr"})).lethal_percent
    };
    assert_eq!([14, 15, 18].map(|level| share("Boxing", level, "punch")), [0.0, 25.0, 50.0]);
    assert_eq!(
        [share("Brawling", 17, "punch"), share("Brawling", 18, "punch"), share("Judo", 15, "body throw")],
        [0.0, 25.0, 50.0]
    );
    assert_eq!(
        arete_contest_level(&input(json!({"kind": "bloodFlow", "fighter": warrior(&none())}))).unwrap().lethal_percent,
        100.0
    );
    let touched = |places: &[&str]| {
        warnings(
            &json!({"held": places.iter().map(|at| json!({"kind": "paralysis", "location": at, "twoHands": false})).collect::<Vec<_>>()}),
        )
    };
    assert_eq!(
        [touched(&["Arm"; 2]), touched(&["Arm"; 3]), touched(&["Neck"])],
        [vec![], vec!["atemiFrozen"], vec!["atemiKnockout"]]
    );
    let hurt = |percent: i32| {
        let wound = injury(&input(json!({"system": "conditional", "blow": {"damage": 8, "type": "cr", "lethalPercent": percent}, "target": {"hp": 10}}))).unwrap();
        (wound.severity, wound.hp_loss, wound.fp_loss)
    };
    assert_eq!([100, 25, 0].map(hurt), [(-1, Some(8), 0), (-5, Some(2), 6), (-7, Some(0), 8)]);
}

#[test]
fn a_bow_takes_both_hands_and_darkness_hampers_an_escape() {
    let limb = |name: &str| attack(&none(), &json!({"weapon": {"name": name, "level": 12, "ranged": true}})).used.limb;
    assert_eq!(["Short Bow", "Knife"].map(limb), [Limb::BothHands, Limb::Hand]);
    let evade = |changes: &Value| contest(changes, &json!({"kind": "evade"}));
    assert_eq!(evade(&stance(&json!({"darkness": 3}))), evade(&none()) - 3);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn more_skill_lands_more_blows_and_never_more_than_hit(level in 0..25, foe_dx in 5..18) {
        let foe = warrior(&json!({"dx": foe_dx}));
        let [worse, better] = [level, level + 2].map(|level| attack(&none(), &json!({"weapon": {"level": level}, "foe": foe})));
        prop_assert!(worse.lands <= better.lands && better.lands.unwrap() <= better.chance + 1e-12);
    }
}
