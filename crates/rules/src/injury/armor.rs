//! The layers of DR that one blow meets.

use super::Target;
use crate::{
    Cause, LineKey, Result, Working, limits, rounding,
    text::{DamageType, Dr},
};

/// Armor, against one blow.
#[derive(Clone)]
pub(super) struct Armor {
    /// Each layer in Basic Set points, outermost first, before any divisor. A layer of DR 0 is left out.
    layers: Vec<i32>,
    /// The DR outside the first flexible layer, if there is one.
    pub(super) over_flexible: Option<i32>,
    /// `None` if the blow ignores DR.
    divisor: Option<f64>,
    /// All layers together, after the divisor.
    pub(super) total: i32,
}

impl Armor {
    pub(super) fn of(
        target: &Target,
        kind: DamageType,
        from_front: bool,
        divisor: Option<f64>,
        working: &mut Working,
    ) -> Result<Self> {
        limits::at_most("target.dr", &target.dr, limits::LAYERS)?;
        let mut armor = Self {
            layers: Vec::new(),
            over_flexible: None,
            divisor,
            total: 0,
        };
        for text in &target.dr {
            let layer = match text.read::<Dr>("target.dr") {
                Err(error) if error.code == Cause::Empty => {
                    working.note(LineKey::NoDrGiven);
                    continue;
                }
                read => read?,
            };
            if layer.front_only && !from_front {
                working.skip(LineKey::FrontOnly).number("dr", layer.dr);
                continue;
            }
            let split = target.split_against.unwrap_or(DamageType::Crushing);
            if let Some(alt) = layer.alt {
                working
                    .note(LineKey::SplitDr)
                    .number("dr", layer.dr)
                    .number("alt", alt)
                    .text("type", split.abbreviation());
            }
            if let Some(note) = &layer.note {
                working.note(LineKey::DrNote).number("dr", layer.dr).text("note", note);
            }
            let dr = layer.alt.filter(|_| kind == split).unwrap_or(layer.dr);
            if dr > 0 && layer.flexible {
                armor.over_flexible.get_or_insert(armor.layers.iter().sum());
            }
            armor.layers.extend((dr > 0).then_some(dr));
        }
        armor.add_up();
        if divisor.is_none() {
            working.note(LineKey::IgnoresDr);
        } else if let Some(divisor) = divisor.filter(|divisor| (divisor - 1.0).abs() > rounding::NOISE) {
            working
                .note(LineKey::ArmorDivisor)
                .number("divisor", divisor)
                .number("dr", armor.total);
        }
        Ok(armor)
    }

    /// Puts one rigid layer in place of all.
    pub(super) fn replace(&mut self, dr: i32) {
        self.layers.clear();
        self.layers.extend((dr > 0).then_some(dr));
        self.over_flexible = None;
        self.add_up();
    }

    fn add_up(&mut self) {
        // Against a divisor below 1, bare skin counts as DR 1 (B379).
        if self.layers.is_empty() && self.divisor.is_some_and(|divisor| divisor < 1.0) {
            self.layers.push(1);
        }
        self.total = self.divided(self.layers.iter().sum());
    }

    /// What gets through of so many points.
    pub(super) fn penetrating(&self, points: i32) -> i32 {
        (points - self.total).max(0)
    }

    /// Writes the line of working for what gets through.
    pub(super) fn note_penetrating(&self, points: i32, working: &mut Working) {
        working
            .note(LineKey::Penetrating)
            .number("points", points)
            .number("dr", self.total)
            .number("left", self.penetrating(points));
    }

    pub(super) fn divided(&self, dr: i32) -> i32 {
        self.divisor
            .map_or(0, |divisor| rounding::down(f64::from(dr) / divisor))
    }

    /// Each layer that is left after the divisor.
    pub(super) fn each(&self) -> impl Iterator<Item = i32> {
        self.layers.iter().map(|&dr| self.divided(dr)).filter(|&dr| dr > 0)
    }
}
