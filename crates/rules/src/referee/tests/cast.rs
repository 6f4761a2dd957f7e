//! The rules and the fighters that the tests start from.

use serde_json::{Value, json};

use super::super::{json::FromJson, prelude::*, setup::Setup};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum RuleSet {
    Hp,
    Wounds,
    Arete,
}

/// Each fighter's place in the tracker. The last is the GM's.
pub(super) const ADA: usize = 0;
pub(super) const BRAM: usize = 1;
pub(super) const ORC: usize = 2;
pub(super) const NAMES: [&str; 3] = ["Ada", "Bram", "Orc"];

pub(super) const FULL_HP: i32 = 12;
pub(super) const FULL_FP: i32 = 11;

const STATUSES: &str = "shock1 shock2 shock3 shock4 stunned mentallyStunned kneeling prone unconscious reeling \
                        crippled dead bleeding agony";

pub(super) fn typed<T: FromJson>(value: &Value) -> T {
    T::from_json(value.clone()).unwrap_or_else(|_| panic!("{value} cannot be read"))
}

fn locations() -> Value {
    let row = |name, penalty, roll| json!({ "name": name, "penalty": penalty, "roll": roll, "dr": 0, "drByType": [] });
    json!([row("Torso", 0, "3-12"), row("Right Arm", -2, "13-18")])
}

pub(super) fn setup(rule_set: RuleSet) -> Setup {
    let mut setup = Setup::default();
    setup.rules.missiles.extra_effort = true;
    setup.rules.missiles.use_up = true;
    setup.rules.missiles.fuses = true;
    setup.rules.wounds.enabled = rule_set == RuleSet::Wounds;
    setup.rules.wounds.first_aid = true;
    setup.rules.arete.enabled = rule_set == RuleSet::Arete;
    let ids = STATUSES.split_whitespace();
    setup.host.status_ids = ids.map(|id| (typed(&json!(id)), id.to_owned())).collect();
    setup.host.holding_id = "holding".to_owned();
    setup.host.held_id = "held".to_owned();
    setup.host.locations = typed(&locations());
    setup.host.damage.has_locations = true;
    setup.host.damage.has_divisors = true;
    setup.viewer.is_gm = true;
    setup
}

pub(super) fn character() -> Character {
    let mut character = Character::default();
    let sheet = &mut character.sheet;
    (sheet.st, sheet.dx, sheet.iq, sheet.ht, sheet.will) = (12, 13, 10, 11, 11);
    (sheet.hp, sheet.max_hp, sheet.fp, sheet.max_fp) = (FULL_HP, FULL_HP, FULL_FP, FULL_FP);
    (sheet.basic_move, sheet.basic_speed, sheet.dodge) = (6.0, 6.0, 9);
    sheet.locations = typed(&locations());
    sheet.skills = typed(&json!([{ "name": "Acrobatics", "level": 12 }, { "name": "First Aid", "level": 14 }]));
    sheet.items = typed(&json!([
        { "key": "item", "name": "Spear", "count": 9, "weight": 2 },
        { "key": "potion", "name": "Potion", "count": 2, "weight": 1 },
        { "key": "grenades", "name": "Grenade", "count": 2, "weight": 1, "notes": "Fuse 2" },
    ]));
    sheet.melee = typed(&json!([
        { "key": "club", "name": "Club", "level": 14, "damage": "3d cr", "reach": "1", "parry": 10 },
    ]));
    sheet.ranged = typed(&json!([
        { "key": "spear", "name": "Spear", "level": 14, "damage": "2d imp + 1d tox", "range": "5/10", "shots": "T" },
        { "key": "bomb", "name": "Bomb", "level": 14, "damage": "2d [1d] cr ex", "range": "10/20", "shots": "T" },
        { "key": "grenade", "name": "Grenade", "level": 14, "damage": "2d cr ex", "range": "10/20", "shots": "T" },
        { "key": "gun", "name": "Gun", "level": 16, "damage": "1d pi", "range": "99/999", "rof": "5", "recoil": "1",
          "shots": "30(3)" },
    ]));
    character
}
