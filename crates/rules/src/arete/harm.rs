//! What a hit does: its damage, how lethal that is, and where it really lands.

use super::{AreteAttack, Projectile, Tactic, attack::AttackMode, holds::location_or_torso, methods::Family};
use crate::{
    LineKey, Result, Working, WorkingLine,
    dice::Dice,
    limits,
    text::{self, Damage, DamageType, FromText, Part, Words},
};

/// The names of missiles, in the order that they are tried: a crossbow is not a bow.
const MISSILES: [(&str, Projectile); 6] = [
    ("crossbow|bolt", Projectile::Bolt),
    ("bow|longbow|arrow", Projectile::Arrow),
    ("dart|blowpipe", Projectile::Dart),
    ("knife|dagger|shuriken", Projectile::Knife),
    ("axe|hatchet|mace", Projectile::Axe),
    ("sling|stone|rock", Projectile::Stone),
];

input! {
    /// A hit that may stray to a part nearby.
    #[derive(Default)]
    #[serde(default)]
    pub struct StrayQuery {
        /// The type of damage.
        #[serde(rename = "type")]
        pub kind: Option<DamageType>,
        /// Where it hit; by default, the torso.
        pub location: Option<String>,
        /// Whether the location was rolled, not aimed at.
        pub random: bool,
        /// Whether a lock or a hold does the damage.
        #[serde(default)]
        pub by_hold: bool,
        /// The totals of the rolls made so far.
        pub rolls: Vec<i32>,
    }
}

output! {
    /// Damage to roll.
    #[derive(serde::Deserialize)]
    pub struct HarmDice {
        /// The dice.
        pub dice: String,
        /// The type.
        #[serde(rename = "type")]
        pub kind: Option<DamageType>,
        /// The armor divisor, or `None` if it ignores DR.
        pub divisor: Option<f64>,
        /// Whether it explodes.
        pub explosive: bool,
    }

    /// Where a hit lands.
    pub struct StrayedHit {
        /// The dice of the next roll to make; 0 when it is settled.
        pub dice: i32,
        /// `Vitals`, `Groin`, `Neck`, `Jaw` or `Nose`, if it strays.
        pub location: Option<&'static str>,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

pub(super) struct Harm {
    pub(super) damage: Option<HarmDice>,
    pub(super) lethal_percent: f64,
    pub(super) factor: f64,
    pub(super) missile: Option<Projectile>,
    pub(super) can_roll_with: bool,
}

fn missile_named(name: &str, kind: Option<DamageType>) -> Projectile {
    let words = Words::of(name);
    MISSILES.iter().find(|(phrases, _)| words.has(phrases)).map_or_else(
        || match kind {
            Some(DamageType::Burning) => Projectile::Beam,
            Some(DamageType::Impaling) => Projectile::Spear,
            Some(kind) if kind.pierces() => Projectile::Bullet,
            _ => Projectile::Stone,
        },
        |&(_, missile)| missile,
    )
}

/// The user's damage, else the sheet's, else the usual for the method.
fn listed_damage(attack: &AreteAttack, mode: &AttackMode) -> Result<Option<Damage>> {
    if let Some(typed) = &attack.damage {
        return text::read("damage", typed).map(Some);
    }
    // A sheet's punch and kick have the skill's bonus in them, which lethality replaces.
    let is_own = |weapon: &&super::AreteWeapon| {
        mode.name != "punch" && (Words::of(&weapon.name).is(mode.name) || Words::of(&weapon.mode).is(mode.name))
    };
    let row = attack
        .weapon
        .as_ref()
        .or_else(|| attack.attacker.weapons.iter().find(is_own));
    Ok(row
        .map(|weapon| weapon.damage.as_str())
        .or_else(|| mode.family?.damage())
        .and_then(|text| Damage::from_text(text).ok()))
}

pub(super) fn of(attack: &AreteAttack, mode: &AttackMode, working: &mut Working) -> Result<Harm> {
    let own = &attack.attacker;
    let listed = listed_damage(attack, mode)?.filter(|_| attack.tactic != Some(Tactic::Disarm));
    let kind = listed.as_ref().and_then(|damage| damage.kind);
    let quality = attack.weapon.as_ref().map_or(0, |weapon| weapon.quality);
    let mut damage = listed.as_ref().map(|listed| {
        let dice = match listed.base {
            Some(stroke) => Dice::on_basic(listed, own.might.dice(own.st, stroke)),
            None => Dice::listed(listed),
        };
        dice.plus(quality).to_string()
    });
    if let Some(dice) = damage.take_if(|_| attack.meets_weapon()) {
        working.note(LineKey::StrikesWeapon).text("dice", &dice);
    }
    if quality > 0 {
        working.note(LineKey::WeaponQuality).signed("adds", quality);
    }
    if attack.tactic == Some(Tactic::Disarm) {
        working.note(LineKey::Disarming);
    }
    let is_full_lock = mode.family.is_some_and(Family::is_lock) && !attack.one_hand;
    let level = mode.family.filter(|_| listed.is_some()).map(|family| {
        own.lethality(family.is_grappling())
            .min(if is_full_lock { 3 } else { 4 })
    });
    let lethal_percent = level.map_or(100.0, |level| own.lethal_percent(level));
    if let Some(level) = level {
        working
            .note(LineKey::Lethality)
            .number("level", level)
            .number("percent", lethal_percent);
    }
    if is_full_lock {
        working.note(LineKey::LockDamage);
    }
    let named = attack
        .weapon
        .as_ref()
        .filter(|_| mode.ranged)
        .map(|weapon| missile_named(&weapon.name, kind));
    Ok(Harm {
        damage: damage.zip(listed).map(|(dice, listed)| HarmDice {
            dice,
            kind,
            divisor: listed.divisor,
            explosive: listed.is_explosive(),
        }),
        lethal_percent,
        factor: if is_full_lock { 2.0 } else { 1.0 },
        missile: named.map(|named| attack.missile.unwrap_or(named)),
        can_roll_with: kind == Some(DamageType::Crushing),
    })
}

/// Finds where a hit lands. Call it again with each roll that it asks for.
pub fn arete_stray(hit: &StrayQuery) -> Result<StrayedHit> {
    // A lock hurts the joint that it is on, so neither its type nor its place can move the hit.
    let kind = hit.kind.filter(|_| !hit.by_hold);
    let aimed = hit.location.as_deref().filter(|_| !hit.by_hold);
    let mut rolls = hit.rolls.iter();
    let mut working = Working::default();
    let mut part = location_or_torso(aimed).part;
    let mut location = None;
    let mut dice = 0;
    // This gives the next roll that has been made. Where there is none yet, it asks for its dice.
    let mut roll = |count: i32| {
        let total = rolls
            .next()
            .map(|&total| limits::whole_within("rolls", total, count, 6 * count))
            .transpose();
        dice = if total == Ok(None) { count } else { 0 };
        total
    };
    let most = match kind {
        Some(kind) if kind.pierces() => 10,
        Some(DamageType::Crushing) => 6,
        _ => 0,
    };
    if part == Part::Torso
        && most > 0
        && let Some(total) = roll(3)?
    {
        working
            .note(LineKey::VitalsChance)
            .number("roll", total)
            .number("most", most);
        if total <= most {
            part = Part::Vitals;
            location = Some("Vitals");
        }
    }
    let nearby = match part {
        Part::Face => Some((LineKey::FaceChance, [(1, "Jaw"), (2, "Nose")])),
        Part::Vitals if hit.random || location.is_some() => Some((LineKey::GroinChance, [(1, "Groin"), (6, "Neck")])),
        _ => None,
    };
    if let Some((key, others)) = nearby
        && let Some(die) = roll(1)?
    {
        working.note(key).number("roll", die);
        location = others
            .iter()
            .find(|(face, _)| *face == die)
            .map(|&(_, name)| name)
            .or(location);
    }
    Ok(StrayedHit {
        dice,
        location,
        steps: working.into_steps(),
    })
}
