//! The weapon that a fighter is offered first.

use super::{
    super::prelude::*,
    AttackChoices, Attacker,
    weapon::{Missile, Source, Weapon},
};
use crate::LineKey;

const POTIONS: &str = "potion|elixir|pocao|pocion|trank|зелье";

/// What the plainest attack that reaches with one weapon would do to the target.
struct Prospect {
    weapon: Weapon,
    chance: f64,
    /// On average, before armor.
    damage: f64,
    /// The same, times its wounding on the torso.
    injury: f64,
    bursts: bool,
    is_ready: bool,
}

impl Prospect {
    fn is_let_go(&self) -> bool {
        matches!(&self.weapon, Weapon::Missile(missile) if missile.is_let_go())
    }

    fn beats(&self, other: &Self) -> bool {
        self.chance > other.chance && self.damage > other.damage
    }
}

impl Attacker<'_> {
    /// For one player's fighter at another's: the gear that it last picked, or else its first potion.
    pub(super) fn usual_gift(&self) -> Option<&Missile> {
        self.friend().filter(|friend| friend.has_player && self.by.has_player)?;
        let missiles = self.loadout.missiles.iter();
        let gear = missiles.filter(|own| own.source == Source::Item && self.can_toss(own));
        let last = gear.clone().find(|own| own.key == self.loadout.character.throwing.last);
        last.or_else(|| gear.clone().find(|own| text::Words::of(&own.name).has(POTIONS)))
    }

    /// There is none for a weapon that cannot reach the target, or of which none are left.
    fn prospect_of(&self, weapon: Weapon) -> Option<Prospect> {
        let assessment = self.assess_attack(&weapon).ok()?;
        let row = assessment.rows.iter().find(|row| !row.is_beyond_range())?;
        let reaches = match (assessment.missile(), &row.arete) {
            (Some(missile), _) => missile.count != Some(0.0),
            (None, Some((plan, _))) => !plan.objections.iter().any(|line| line.key == LineKey::OutOfReach),
            (None, None) => assessment.reaches,
        };
        let is_gone = self
            .referee
            .has_thrown_all(self.by, &self.loadout.character, weapon.name());
        let damage = row
            .damage
            .as_ref()
            .and_then(|own| text::read::<text::Damage>("damage", &own.dice).ok());
        let mean = damage.map_or(0.0, |own| dice::Dice::listed(&own).mean_damage());
        let damage = mean
            * if row.throw.as_ref().is_some_and(|throw| throw.halved) {
                0.5
            } else {
                1.0
            };
        let wounding = row
            .damage
            .as_ref()
            .and_then(|own| own.kind)
            .map_or(1.0, injury::torso_multiplier);
        (reaches && !is_gone).then(|| Prospect {
            chance: row.chance,
            damage,
            injury: damage * wounding,
            bursts: assessment.riders(row).burst_yards().is_some(),
            is_ready: !self.needs_ready(&weapon),
            weapon,
        })
    }

    /// The best weapon against the target. It is never one that another in hand beats on both chance and damage.
    fn best_weapon(&self) -> Option<Weapon> {
        let plain = AttackChoices {
            sight: self.choices.sight.clone(),
            ..AttackChoices::default()
        };
        let (attacker, picked) = (self.choosing(&plain), &self.loadout.character.throwing);
        let is_last = |key: &String| *key == picked.last || *key == picked.last_melee;
        let melee = self.loadout.arms().into_iter().cloned().map(Weapon::Melee);
        let is_candidate = |own: &&Missile| is_last(&own.key) || (own.is_weapon() && !(own.is_unsure && own.is_shot()));
        let missiles = self
            .loadout
            .missiles
            .iter()
            .filter(is_candidate)
            .cloned()
            .map(Weapon::Missile);
        let all: Vec<Prospect> = melee
            .chain(missiles)
            .filter_map(|weapon| attacker.prospect_of(weapon))
            .collect();
        let can_strike = all
            .iter()
            .any(|own| own.is_ready && matches!(own.weapon, Weapon::Melee(_)));
        // Nobody means to set off a grenade merely because it does the most damage.
        let is_beaten = |own: &Prospect| {
            all.iter()
                .any(|other| other.is_ready && !other.bursts && other.beats(own))
        };
        let worth = |own: &&Prospect| {
            let is_wasteful = own.is_let_go() && can_strike;
            let liking = (
                own.chance > 0.0,
                own.is_ready,
                !is_wasteful,
                is_last(&own.weapon.key()),
                !own.bursts,
            );
            (liking, crate::rounding::nearest(1000.0 * own.chance * own.injury))
        };
        let best = all.iter().rev().filter(|own| !is_beaten(own)).max_by_key(worth)?;
        Some(best.weapon.clone())
    }

    /// The row of the melee weapon that it holds, the one last picked first.
    fn melee_in_hand(&self) -> Option<Weapon> {
        let held = self.loadout.holding.hands.main.as_ref()?;
        let rows = self.loadout.arms().into_iter().filter(|row| row.name == *held);
        let row = rows.min_by_key(|row| row.key != self.loadout.character.throwing.last_melee)?;
        Some(Weapon::Melee(row.clone()))
    }

    /// A live grenade, what it has aimed, a gift for a friend, the best weapon against the target, or else what is in hand.
    pub(super) fn usual_weapon(&self) -> Option<Weapon> {
        let live = self.loadout.missiles.iter().find(|own| own.live.is_some());
        let urgent = live
            .or_else(|| self.aimed_missile())
            .or_else(|| self.usual_gift())
            .cloned()
            .map(Weapon::Missile);
        let fitting = || {
            if self.target().is_some() {
                self.best_weapon()
            } else {
                // With nobody to strike, a mere guess at its hands gives way to what it can throw at a spot.
                let is_sure = self.loadout.holding.has_acted || self.loadout.usual_missile(false).is_none();
                self.melee_in_hand().filter(|_| is_sure)
            }
        };
        let missile = || {
            self.loadout
                .usual_missile(true)
                .or_else(|| self.heaviest_that_reaches())
        };
        urgent
            .or_else(fitting)
            .or_else(|| missile().cloned().map(Weapon::Missile))
            .or_else(|| Some(Weapon::Melee((*self.loadout.arms().first()?).clone())))
            .or_else(|| self.first_under_arete())
    }
}
