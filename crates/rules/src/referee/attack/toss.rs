//! The row of a toss to a friend, which is a throw that hurts nobody.

use super::{
    super::{
        prelude::*,
        steps::{attack::Aim, damage::WeaponDamage},
        words::key_of,
    },
    Assessment, AttackChoices, Attacker, Sight,
    weapon::{Missile, Source, Weapon},
};

choice! {
    /// Where something is tossed to.
    pub(in crate::referee) enum Toss { Hand, Feet }
}

impl Attacker<'_> {
    pub(super) fn friend(&self) -> Option<Rc<Fighter>> {
        self.target()
            .filter(|target| target.has_sheet && target.actor != self.by.actor && self.by.is_friend_of(target))
    }

    /// Whether it has the missile to give, and a friend to give it to. A lit grenade can only be thrown.
    pub(super) fn can_toss(&self, missile: &Missile) -> bool {
        let is_there = missile.count != Some(0.0)
            && !self
                .referee
                .has_thrown_all(self.by, &self.loadout.character, &missile.name);
        let is_lit = missile.live.is_some() || self.choices.held_seconds.is_some_and(|seconds| seconds > 0);
        missile.can_lie() && !is_lit && self.friend().is_some() && is_there
    }

    pub(super) fn toss_of<'b>(&self, weapon: &'b Weapon) -> Option<(&'b Missile, Toss)> {
        let Weapon::Missile(missile) = weapon else { return None };
        let is_harmless = missile.source == Source::Item && missile.damage.is_none() && self.choices.maneuver.is_none();
        let toss = self.choices.toss.or(is_harmless.then_some(Toss::Hand))?;
        self.can_toss(missile).then_some((missile, toss))
    }

    pub(super) fn toss_rows(&self, missile: &Missile, toss: Toss) -> Ruling<Assessment> {
        let sight = &self.choices.sight;
        let spot = sight.line.as_ref().filter(|_| toss == Toss::Feet).map(|line| line.end);
        let choices = AttackChoices {
            sight: Sight { spot, ..sight.clone() },
            location: Aim::Torso,
            chinks: false,
            ..self.choices.clone()
        };
        let mut assessment = self.choosing(&choices).missile_rows(missile, true)?;
        assessment.rows.truncate(1);
        for row in &mut assessment.rows {
            row.title = Phrase::key(key_of("toss.title", toss));
            (row.damage, row.muscle) = (None, None);
        }
        if let Some(thrown) = &mut assessment.thrown {
            thrown.mixes.clear();
        }
        Ok(Assessment {
            toss: Some(toss),
            line: WeaponDamage::default(),
            ..assessment
        })
    }
}
