//! Weapons that a fighter has caught or picked up, and that its own sheet has no row for.

use super::{
    super::{
        change::Took,
        character::{Corrections, SheetRow},
        prelude::*,
        steps::blast::Fuse,
    },
    Attacker,
    weapon::Missile,
};
use crate::{nouns::Stroke, text::Written};

/// The key of a live grenade that has been picked up.
pub(super) const LIVE: &str = "live";

stored! {
    /// A weapon's figures, with nothing in them of its last owner's ST or skill.
    pub(in crate::referee) struct FoundWeapon {
        pub(super) row: SheetRow,
        pub(super) corrections: Corrections,
    }
}

/// A live grenade in a fighter's hand.
#[derive(Clone)]
pub(in crate::referee) struct Live {
    /// The id of the step that picked it up.
    pub(super) pick_up: String,
    pub(super) fuse: Fuse,
}

/// A range in yards, as multiples of the ST that it was listed for.
fn in_multiples(range: &Written, st: i32) -> Written {
    let listed = range
        .read::<text::Range>("range")
        .ok()
        .filter(|range| range.basis == text::RangeBasis::Fixed);
    listed.map_or_else(
        || range.clone(),
        |listed| {
            let multiple = |yards: f64| format!("x{:.2}", yards * listed.unit.yards() / f64::from(st.max(1)));
            Written::Text(
                listed
                    .half
                    .into_iter()
                    .chain([listed.max])
                    .map(multiple)
                    .collect::<Vec<_>>()
                    .join("/"),
            )
        },
    )
}

/// Damage in dice, as thrust or swing and adds.
fn on_muscle(damage: &str, stroke: Stroke, st: i32, might: &strength::Might) -> Option<String> {
    let listed: text::Damage = text::read("damage", damage).ok()?;
    let adds = might
        .muscle(dice::Dice::of(&listed, "damage").ok()?, st, st, stroke)
        .adds;
    let stroke = if stroke == Stroke::Swing { "sw" } else { "thr" };
    Some(listed.with_amount(&format!("{stroke}{adds:+}")))
}

impl FoundWeapon {
    /// That of a giver's missile, which the step with `id` let go of. There is none for what does no damage of its own.
    pub(in crate::referee) fn of(referee: &Referee<'_>, giver: &Fighter, id: &str, name: &str) -> Option<Self> {
        let ledger = referee.ledger(giver);
        // A grenade that is thrown back is on no sheet of its thrower's.
        let handed_on = ledger
            .entry(id)?
            .links
            .supports()
            .find_map(|own| ledger.entry(own)?.took()?.weapon.clone());
        let left_behind = || ledger.entry(id)?.lying()?.left_behind.as_ref()?.weapon.clone();
        if let Some(weapon) = handed_on.or_else(left_behind) {
            return Some(weapon);
        }
        let loadout = referee.loadout(giver, &Corrections::default()).ok()?;
        let missile = loadout
            .missiles
            .iter()
            .find(|own| own.name == name && own.can_lie() && own.damage.is_some())?;
        let (damage, arsenal) = (missile.damage.clone()?, &loadout.arsenal);
        let basis = missile
            .inferred()
            .map(|inferred| missile.corrections.stroke.unwrap_or(inferred.stroke));
        let stroke = match basis {
            Some(throwing::DamageBasis::Thrust) => Some(Stroke::Thrust),
            Some(throwing::DamageBasis::Swing) => Some(Stroke::Swing),
            _ => None,
        };
        let own_damage = stroke.and_then(|stroke| {
            on_muscle(
                &damage,
                stroke,
                arsenal.throwing_st + arsenal.striking_st,
                &loadout.might,
            )
        });
        let row = SheetRow {
            key: missile.key.clone(),
            name: name.to_owned(),
            damage: own_damage.unwrap_or(damage),
            range: missile
                .range
                .as_ref()
                .map(|range| in_multiples(range, loadout.might.scale.basic(arsenal.throwing_st))),
            shots: "T".to_owned(),
            level: 0,
            on_host_sheet: false,
            ..missile.sheet_row().cloned().unwrap_or_default()
        };
        let corrections = Corrections {
            kind: Some(missile.kind),
            stroke: basis.or(Some(throwing::DamageBasis::Fixed)),
            weight: missile.weight.as_ref().map(Written::to_string),
            radius: missile.corrections.radius,
            fuse: missile.fuse,
            ..Corrections::default()
        };
        Some(Self { row, corrections })
    }
}

impl Referee<'_> {
    /// A live grenade in a fighter's hand, and then the weapons that it has found and still has.
    pub(super) fn found_by(&self, fighter: &Fighter, character: &Character) -> Vec<(FoundWeapon, Option<Live>)> {
        let ledger = self.ledger(fighter);
        let live = ledger.in_force().rev().find_map(|entry| {
            let Took { weapon, fuse, .. } = entry.took()?;
            let fuse = fuse
                .clone()
                .filter(|fuse| self.seconds_left(fuse) > 0 && self.thrown_on(&fighter.actor, entry.id()).is_none())?;
            let mut weapon = weapon.clone()?;
            LIVE.clone_into(&mut weapon.row.key);
            Some((
                weapon,
                Some(Live {
                    pick_up: entry.id().to_owned(),
                    fuse,
                }),
            ))
        });
        let is_lacking = |took: &&Took| {
            character.count_of(&took.name).is_none_or(|count| count > 0.0)
                && !character.sheet.ranged.iter().any(|row| row.name == took.name)
        };
        let whole = ledger
            .found_weapons()
            .into_iter()
            .map(|(_, took)| took)
            .filter(is_lacking);
        live.into_iter()
            .chain(whole.filter_map(|took| Some((took.weapon.clone()?, None))))
            .collect()
    }
}

impl Attacker<'_> {
    /// The step that gave it a missile, if it has no other of that name. Its throw must go when that step does.
    pub(in crate::referee) fn taking_behind(&self, missile: &Missile) -> Option<Ground> {
        if let Some(live) = &missile.live {
            return Some(Ground::Step(live.pick_up.clone()));
        }
        let ledger = self.referee.ledger(self.by);
        let last = ledger
            .in_force()
            .rfind(|entry| entry.gained.as_ref() == Some(&missile.name))?;
        missile
            .count
            .is_none_or(|count| count <= 1.0)
            .then(|| Ground::Step(last.id().to_owned()))
    }

    /// The fuse that is burning as a missile leaves the hand.
    pub(in crate::referee) fn burning_fuse(&self, missile: &Missile) -> Option<Fuse> {
        match &missile.live {
            Some(live) => Some(live.fuse.clone()),
            None => Fuse::lit(
                self.by,
                self.fuse_of(missile)? - self.choices.held_seconds.unwrap_or(0).max(0),
            ),
        }
    }

    /// The seconds of a fuse that has yet to be lit, where those count.
    pub(super) fn fuse_of(&self, missile: &Missile) -> Option<i32> {
        let counts = self.referee.rules().missiles.fuses && self.by.seat().is_some();
        missile
            .fuse
            .filter(|seconds| *seconds > 0 && counts && missile.can_lie() && missile.live.is_none())
    }
}
