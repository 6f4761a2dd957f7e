//! The weapons that an attack window lists.

use super::super::{
    super::{character::SheetRow, prelude::*},
    Attacker,
    missile_rows::MOST_SPELL_DICE,
    weapon::{Missile, Source},
};
use super::{ListedFigures, MissileDetails, Stepper, WeaponOption};
use crate::{rounding, text::Written};

/// A row's name, with as much more as tells it from the other rows.
fn row_name<'a>(row: &SheetRow, all: impl Iterator<Item = &'a SheetRow>) -> String {
    let twins: Vec<&SheetRow> = all
        .filter(|other| other.key != row.key && other.name == row.name)
        .collect();
    let has_same_mode = twins.iter().any(|twin| twin.mode == row.mode);
    let parts = [
        (&row.name, true),
        (&row.mode, !twins.is_empty()),
        (&row.damage, has_same_mode),
    ];
    let parts = parts
        .into_iter()
        .filter(|(part, is_needed)| *is_needed && !part.is_empty());
    parts.map(|(part, _)| part.as_str()).collect::<Vec<_>>().join(", ")
}

fn weight_text(weight: &Written, bare_unit: text::WeightUnit) -> Text {
    let Ok(read) = weight.read::<text::Weight>("weight") else {
        return weight.to_string().into();
    };
    let unit = Text::of("weightSymbol", read.unit.unwrap_or(bare_unit));
    say!("unit.distance", value = Text::number(read.value, 2), unit = unit)
}

impl Stepper {
    fn new(value: i32, label: Text, span: std::ops::RangeInclusive<i32>, step: i32) -> Self {
        let [less, more] = [value - step, value + step].map(|next| span.contains(&next).then_some(next));
        Self {
            value,
            label,
            less,
            more,
        }
    }
}

impl Attacker<'_> {
    /// A missile's name, with as much more as tells it from the others.
    pub(super) fn listed_name(&self, missile: &Missile) -> Text {
        let rows = self
            .loadout
            .missiles
            .iter()
            .filter(|own| own.live.is_none())
            .filter_map(Missile::sheet_row);
        match (missile.sheet_row(), &missile.creature) {
            _ if missile.live.is_some() => say!("fuse.live", name = &missile.name),
            (Some(row), _) => row_name(row, rows).into(),
            (_, Some(creature)) => say!("hurl.option", name = &creature.name),
            _ => (&self.name_of_missile(missile)).into(),
        }
    }

    fn missile_option(&self, missile: &Missile, has_button: bool) -> WeaponOption {
        let name = self.listed_name(missile);
        let weight = missile
            .weight
            .as_ref()
            .map(|weight| weight_text(weight, self.loadout.weight_unit));
        let full = match (missile.source, weight) {
            (Source::Typed, _) => say!("throw.byWeight"),
            (Source::Item, Some(weight)) => say!("throw.item", name = name.clone(), weight = weight),
            (Source::Common, Some(weight)) => say!("throw.thing", name = name.clone(), weight = weight),
            (Source::Creature, Some(weight))
                if missile
                    .creature
                    .as_ref()
                    .is_some_and(|own| self.referee.may_inspect(own)) =>
            {
                say!("throw.thing", name = name.clone(), weight = weight)
            }
            _ => name.clone(),
        };
        let is_lone_item = |count: &f64| missile.source == Source::Item && rounding::nearest(*count) == 1;
        let count = missile
            .count
            .filter(|count| missile.source != Source::Typed && !is_lone_item(count));
        let short = missile.count.map_or_else(
            || {
                if missile.common.is_some() {
                    full.clone()
                } else {
                    name.clone()
                }
            },
            |count| say!("throw.times", name = name.clone(), count = count),
        );
        WeaponOption {
            key: missile.key.clone(),
            label: count.map_or_else(
                || full.clone(),
                |count| count!("throw.count", count, name = full.clone()),
            ),
            button: has_button.then_some(short),
            is_melee: false,
            is_fleeting: missile.live.is_some() || missile.creature.is_some(),
            location: None,
        }
    }

    pub(super) fn options(&self) -> Ruling<Vec<WeaponOption>> {
        let mut buttons = 0..MISSILE_BUTTONS;
        let (all, arms) = (&self.loadout.missiles, self.loadout.arms());
        let offered = [self.heaviest_that_reaches(), self.usual_gift()].map(|missile| missile.map(|own| &own.key));
        let creatures = self.creatures_beside();
        let missiles = all.iter().chain(&creatures).map(|missile| {
            let has_button = offered.contains(&Some(&missile.key)) || (missile.is_weapon() && buttons.next().is_some());
            self.missile_option(missile, has_button)
        });
        let melee = arms.iter().enumerate().map(|(index, row)| {
            let name = row_name(row, arms.iter().copied());
            // A spear that can be thrown too says which use this is.
            let is_thrown = all
                .iter()
                .any(|missile| missile.source == Source::Weapon && missile.name == name);
            let label = if is_thrown {
                say!("melee.inHand", name = name)
            } else {
                name.into()
            };
            WeaponOption {
                key: row.key.clone(),
                button: (index < MELEE_BUTTONS).then(|| label.clone()),
                is_melee: true,
                is_fleeting: false,
                location: None,
                label,
            }
        });
        let melee = if self.referee.is_arete() {
            self.options_under_arete()?
        } else {
            melee.collect()
        };
        Ok(missiles.chain(melee).collect())
    }

    pub(super) fn details_of(&self, missile: &Missile) -> MissileDetails {
        let range = |row: &SheetRow| row.range.as_ref().map(Written::to_string).unwrap_or_default();
        let energy = missile
            .spell
            .as_ref()
            .zip(self.energy_in(missile))
            .map(|(spell, points)| {
                Stepper::new(
                    points,
                    count!("spell.energy", points),
                    spell.points..=spell.points * MOST_SPELL_DICE,
                    spell.points,
                )
            });
        let held_seconds = self.fuse_of(missile).map(|fuse| {
            let held = self.choices.held_seconds.unwrap_or(0).clamp(0, fuse);
            let label = if held < fuse {
                say!("fuse.held", left = fuse - held)
            } else {
                say!("fuse.cooked")
            };
            Stepper::new(held, label.with("held", held), 0..=fuse, 1)
        });
        let is_weighed = missile
            .creature
            .as_ref()
            .is_none_or(|creature| self.referee.may_inspect(creature));
        MissileDetails {
            name: if missile.source == Source::Typed {
                "".into()
            } else {
                (&self.name_of_missile(missile)).into()
            },
            source: missile.source,
            is_shot: missile.is_shot(),
            is_unsure: missile.is_unsure,
            most_shots: missile.most_shots(),
            energy,
            held_seconds,
            fuse: missile.fuse,
            weight: missile.weight.as_ref().filter(|_| is_weighed).map(Written::to_string),
            listed: missile.sheet_row().map(|row| ListedFigures {
                range: range(row),
                damage: row.damage.clone(),
                level: row.level,
            }),
            inferred: missile.inferred().cloned(),
        }
    }
}

/// How many missiles, and how many melee weapons, get a button of their own.
const MISSILE_BUTTONS: usize = 3;
pub(super) const MELEE_BUTTONS: usize = 2;
