//! What ARETE's attack window shows of the one attack that is declared.

use super::super::{
    super::{
        fighter::{holds::method_name, warrior::Declared},
        prelude::*,
    },
    Attacker, Row,
    loadout::{Source, Weapon},
};
use super::{DeclarationView, MeansOption, RowView};

impl Attacker<'_> {
    pub(super) fn declaration_view(&self) -> Ruling<DeclarationView> {
        let warrior = self.referee.warrior(self.by, Some(&Declared::default()))?;
        let profile = arete::arete_profile(&warrior)?;
        let option = |weapon: Weapon, label| MeansOption {
            key: weapon.key(),
            label,
            location: None,
        };
        let melee = profile
            .arms
            .iter()
            .map(|index| *index as usize)
            .filter(|index| !warrior.weapons[*index].ranged)
            .map(|index| {
                let arete::AreteWeapon { name, mode, .. } = &warrior.weapons[index];
                let row = self.loadout.character.sheet.melee.get(index).cloned();
                let label = if mode.is_empty() {
                    name.clone()
                } else {
                    format!("{name}, {mode}")
                };
                option(
                    row.map_or_else(|| Weapon::Typed { name: name.clone() }, Weapon::Melee),
                    label.into(),
                )
            });
        let creatures = self.creatures_beside();
        let missiles = self
            .loadout
            .missiles
            .iter()
            .chain(&creatures)
            .filter(|missile| missile.source != Source::Typed)
            .map(|missile| {
                let label = if missile.is_shot() {
                    say!("assault.shot")
                } else {
                    say!("assault.thrown")
                };
                MeansOption {
                    key: missile.key.clone(),
                    label: if missile.creature.is_some() {
                        self.listed_name(missile)
                    } else {
                        label.with("name", self.listed_name(missile))
                    },
                    location: None,
                }
            });
        let methods = profile
            .methods
            .iter()
            .zip(&profile.aimed_parts)
            .map(|(method, part)| MeansOption {
                location: self
                    .location_of(*part)
                    .filter(|(_, penalty)| *penalty != 0)
                    .map(|(name, _)| name),
                ..option(Weapon::Unarmed((*method).to_owned()), (&method_name(method)).into())
            });
        Ok(DeclarationView {
            means: melee.chain(missiles).chain(methods).collect(),
            declared: self.referee.declared_by(self.by),
            usual_fighting: self.usual_fighting(),
            is_in_combat: self.by.seat().is_some(),
            measured_speed: warrior.stance.yards_per_second,
            has_extra_actions: profile.extra_actions > 0,
            ..DeclarationView::default()
        })
    }

    pub(super) fn add_declared_attack(&self, view: &mut DeclarationView, row: &Row, shown: RowView) {
        let Some((plan, _)) = &row.arete else { return };
        let target = self.target();
        let against = target
            .as_ref()
            .map(|target| say!("assault.against", name = target.name()));
        let mut summary = vec![against.unwrap_or_else(|| say!("assault.noTarget"))];
        if plan.contest == Some(arete::ContestKind::Slam) {
            view.roll_label = Some(say!("contest.kind.slam"));
        } else {
            let lands = plan
                .lands
                .filter(|_| target.is_some_and(|target| self.referee.may_inspect(&target.reference)));
            summary.push(say!("assault.odds", chance = Text::percent(plan.chance)));
            summary.extend(lands.map(|chance| say!("assault.lands", chance = Text::percent(chance))));
            view.working = ShownLine::plain(plan.steps.iter().chain(&row.modifiers));
            view.roll_label = Some(say!("assault.roll", target = plan.target));
        }
        summary.extend(shown.damage.map(|damage| say!("assault.damage", damage = damage)));
        summary.extend(shown.ranges.map(|ranges| say!("assault.ranges", ranges = ranges)));
        summary.extend(view.is_in_combat.then(|| count!("assault.left", plan.left)));
        view.summary = Some(Text::joined(summary, " "));
        view.objections.clone_from(&row.objections);
    }
}
