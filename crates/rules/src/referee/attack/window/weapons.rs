//! The weapons that an attack window lists.

use super::super::{
    super::{character::SheetRow, prelude::*},
    loadout::{Loadout, Missile, Source},
};
use super::{ListedFigures, MissileDetails, WeaponOption};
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

impl Loadout {
    fn missile_option(&self, missile: &Missile, has_button: bool) -> WeaponOption {
        let rows = self.missiles.iter().filter_map(Missile::sheet_row);
        let name = missile
            .sheet_row()
            .map_or_else(|| missile.name.clone(), |row| row_name(row, rows));
        let full = match (missile.source, &missile.weight) {
            (Source::Typed, _) => say!("throw.byWeight"),
            (Source::Item, Some(weight)) => say!(
                "throw.item",
                name = &name,
                weight = weight_text(weight, self.weight_unit)
            ),
            _ => (&name).into(),
        };
        let is_lone_item = |count: &f64| missile.source == Source::Item && rounding::nearest(*count) == 1;
        let count = missile
            .count
            .filter(|count| missile.source != Source::Typed && !is_lone_item(count));
        let short = missile.count.map_or_else(
            || (&name).into(),
            |count| say!("throw.times", name = &name, count = count),
        );
        WeaponOption {
            key: missile.key.clone(),
            label: count.map_or_else(
                || full.clone(),
                |count| count!("throw.count", count, name = full.clone()),
            ),
            button: has_button.then_some(short),
            is_melee: false,
        }
    }

    pub(super) fn options(&self) -> Vec<WeaponOption> {
        let mut buttons = 0..MISSILE_BUTTONS;
        let missiles = self.missiles.iter();
        let missiles =
            missiles.map(|missile| self.missile_option(missile, missile.is_weapon() && buttons.next().is_some()));
        let arms = self.arms();
        let melee = arms.iter().enumerate().map(|(index, row)| {
            let name = row_name(row, arms.iter().copied());
            // A spear that can be thrown too says which use this is.
            let is_thrown = self
                .missiles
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
                label,
            }
        });
        missiles.chain(melee).collect()
    }
}

pub(super) fn details_of(missile: &Missile) -> MissileDetails {
    let range = |row: &SheetRow| row.range.as_ref().map(Written::to_string).unwrap_or_default();
    MissileDetails {
        name: missile.name.clone(),
        source: missile.source,
        is_shot: missile.is_shot(),
        is_unsure: missile.is_unsure,
        most_shots: missile.most_shots(),
        weight: missile.weight.as_ref().map(Written::to_string),
        listed: missile.sheet_row().map(|row| ListedFigures {
            range: range(row),
            damage: row.damage.clone(),
            level: row.level,
        }),
        inferred: missile.inferred().cloned(),
    }
}

/// How many missiles, and how many melee weapons, get a button of their own.
const MISSILE_BUTTONS: usize = 5;
const MELEE_BUTTONS: usize = 3;
