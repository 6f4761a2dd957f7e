//! What ARETE adds to the window: the turn's declaration, and its own weapons and unarmed methods.

use super::super::{
    super::{
        fighter::{holds::method_name, warrior::Declared},
        prelude::*,
    },
    Attacker, Row,
    weapon::Weapon,
};
use super::{DeclarationView, WeaponOption};

impl Attacker<'_> {
    /// Its melee weapons and then its unarmed methods, each with its label and the part that it is usually aimed at.
    fn means(&self) -> Ruling<Vec<(Weapon, Text, Option<Part>)>> {
        let warrior = self.referee.warrior(self.by, Some(&Declared::default()))?;
        let profile = arete::arete_profile(&warrior)?;
        let places = profile.arms.iter().map(|index| *index as usize);
        let melee = places.filter(|index| !warrior.weapons[*index].ranged).map(|index| {
            let arete::AreteWeapon { name, mode, .. } = &warrior.weapons[index];
            let row = self.loadout.character.sheet.melee.get(index).cloned();
            let label = if mode.is_empty() {
                name.clone()
            } else {
                format!("{name}, {mode}")
            };
            (
                row.map_or_else(|| Weapon::Typed { name: name.clone() }, Weapon::Melee),
                label.into(),
                None,
            )
        });
        let methods = profile.methods.iter().zip(&profile.aimed_parts);
        let methods = methods.map(|(method, part)| {
            (
                Weapon::Unarmed((*method).to_owned()),
                (&method_name(method)).into(),
                *part,
            )
        });
        Ok(melee.chain(methods).collect())
    }

    pub(in crate::referee::attack) fn first_under_arete(&self) -> Option<Weapon> {
        let means = self.referee.is_arete().then(|| self.means().ok())??;
        means.into_iter().map(|(weapon, ..)| weapon).next()
    }

    pub(super) fn options_under_arete(&self) -> Ruling<Vec<WeaponOption>> {
        let option = |(place, (weapon, label, part)): (usize, (Weapon, Text, _))| WeaponOption {
            key: weapon.key(),
            button: (place < super::weapons::MELEE_BUTTONS).then(|| label.clone()),
            label,
            is_melee: true,
            is_fleeting: false,
            location: self
                .location_of(part)
                .filter(|(_, penalty)| *penalty != 0)
                .map(|(name, _)| name),
        };
        Ok(self.means()?.into_iter().enumerate().map(option).collect())
    }

    pub(super) fn declaration_view(&self, weapon: Option<&Weapon>) -> Ruling<DeclarationView> {
        let warrior = self.referee.warrior(self.by, Some(&Declared::default()))?;
        let own: &[&str] = match weapon {
            Some(Weapon::Missile(_)) => &["missile", "unaware"],
            Some(Weapon::Unarmed(_)) => &["tactic", "oneHand", "awkward"],
            _ => &["tactic"],
        };
        Ok(DeclarationView {
            declared: self.referee.declared_by(self.by),
            usual_fighting: self.usual_fighting(),
            is_in_combat: self.by.seat().is_some(),
            measured_speed: warrior.stance.yards_per_second,
            has_extra_actions: arete::arete_profile(&warrior)?.extra_actions > 0,
            options: [own, &["fighting", "damage", "offHand", "dualWeapon"]].concat(),
            ..DeclarationView::default()
        })
    }

    pub(super) fn add_declared_attack(&self, view: &mut DeclarationView, row: &Row) {
        let Some((plan, _)) = &row.arete else { return };
        let mut summary = Vec::new();
        if !row.is_slam() {
            let is_known = self
                .target()
                .is_some_and(|target| self.referee.may_inspect(&target.reference));
            summary.extend(
                plan.lands
                    .filter(|_| is_known)
                    .map(|chance| say!("assault.lands", chance = Text::percent(chance))),
            );
            view.working = ShownLine::plain(plan.steps.iter().chain(&row.modifiers));
        }
        summary.extend(view.is_in_combat.then(|| count!("assault.left", plan.left)));
        view.summary = (!summary.is_empty()).then(|| Text::joined(summary, " "));
    }
}
