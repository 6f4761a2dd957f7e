//! The layers of DR that one blow meets.

use super::{ArmorKind, Blow, Target};
use crate::{
    Cause, LineKey, Result, Working, limits, rounding,
    text::{DamageType, Dr, Words},
    traits::{Trait, Traits},
};

/// The armor divisors that each level of Hardened steps down through (B47). The first step is from ignoring DR.
const HARDENED_STEPS: [f64; 6] = [100.0, 10.0, 5.0, 3.0, 2.0, 1.0];
/// No mail has more than this between its two figures.
const WIDEST_MAIL: i32 = 2;
const BALLISTIC: &str = "ballistic|kevlar|flak|frag|tactical|concealable|reflex|nanoweave|bioplas|aramid|balistico";
const MAIL: &str = "mail|chainmail|hauberk|haubergeon|scale|lamellar|malha|malla|mailles|kettenhemd|кольчуга";

impl ArmorKind {
    /// The kind that some names point to, unless they point to both or neither.
    pub(crate) fn named_in<'a>(names: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (mut is_mail, mut is_ballistic) = (false, false);
        for words in names.map(Words::of) {
            is_mail |= words.has(MAIL);
            is_ballistic |= words.has(BALLISTIC);
        }
        (is_mail != is_ballistic).then_some(if is_mail { Self::Mail } else { Self::Ballistic })
    }

    /// The kind that a layer's own note or figures tell.
    fn of(layer: &Dr) -> Option<Self> {
        let is_wide = layer.alt.is_some_and(|alt| layer.dr - alt > WIDEST_MAIL);
        Self::named_in(layer.note.as_deref().into_iter()).or(is_wide.then_some(Self::Ballistic))
    }

    fn takes_second_figure(self, damage: DamageType) -> bool {
        match self {
            Self::Mail => damage == DamageType::Crushing,
            Self::Ballistic => damage == DamageType::Impaling || !(damage.pierces() || damage == DamageType::Cutting),
        }
    }
}

impl Target {
    /// A split DR whose kind nothing tells, if that changes what it does against this damage.
    pub(crate) fn dr_in_doubt(&self, damage: DamageType) -> Option<String> {
        let matters = ArmorKind::Mail.takes_second_figure(damage) != ArmorKind::Ballistic.takes_second_figure(damage);
        let is_unsure = |layer: Dr| layer.alt.is_some_and(|alt| alt != layer.dr) && ArmorKind::of(&layer).is_none();
        let mut layers = self
            .dr
            .iter()
            .filter(|_| matters && self.armor.is_none() && self.split_against.is_none());
        layers
            .find(|text| text.read("").is_ok_and(is_unsure))
            .map(ToString::to_string)
    }

    /// The figure of one layer that counts against a type of damage.
    fn figure_against(&self, layer: &Dr, damage: DamageType, working: &mut Working) -> i32 {
        let Some(alt) = layer.alt else { return layer.dr };
        let kind = self.armor.or(ArmorKind::of(layer)).unwrap_or(ArmorKind::Mail);
        let only = self
            .split_against
            .or((kind == ArmorKind::Mail).then_some(DamageType::Crushing));
        let line = match only {
            Some(only) => working.note(LineKey::SplitDr).text("type", only.abbreviation()),
            None => working.note(LineKey::BallisticDr),
        };
        line.number("dr", layer.dr).number("alt", alt);
        if only.map_or(kind.takes_second_figure(damage), |only| only == damage) {
            alt
        } else {
            layer.dr
        }
    }
}

/// An armor divisor against so many levels of Hardened. `None` ignores DR.
pub(super) fn hardened(divisor: Option<f64>, levels: i32, working: &mut Working) -> Option<f64> {
    if levels == 0 || divisor.is_some_and(|divisor| divisor <= 1.0) {
        return divisor;
    }
    let passed = divisor.map_or(0, |divisor| {
        1 + HARDENED_STEPS.iter().filter(|step| **step > divisor).count()
    });
    let step = HARDENED_STEPS
        .get(passed + levels.unsigned_abs() as usize - 1)
        .unwrap_or(&1.0);
    working.note(LineKey::Hardened).number("divisor", *step);
    Some(*step)
}

/// Armor, against one blow.
#[derive(Clone)]
pub(super) struct Armor {
    /// Each layer in Basic Set points, outermost first, before any divisor. A layer of DR 0 is left out.
    layers: Vec<i32>,
    /// The DR outside the first flexible layer, if there is one.
    pub(super) over_flexible: Option<i32>,
    /// `None` if the blow ignores DR.
    divisor: Option<f64>,
    /// A factor on DR, which comes before the divisor.
    factor: f64,
    /// Whether it is bare skin against a divisor below 1, which counts as DR 1 (B379).
    is_bare: bool,
    /// All layers together, after the divisor.
    pub(super) total: i32,
}

impl Armor {
    pub(super) fn of(
        target: &Target,
        kind: DamageType,
        blow: &Blow,
        traits: &Traits,
        divisor: Option<f64>,
        working: &mut Working,
    ) -> Result<Self> {
        limits::at_most("target.dr", &target.dr, limits::LAYERS)?;
        let mut armor = Self {
            layers: Vec::new(),
            over_flexible: None,
            divisor,
            factor: limits::within("blow.drFactor", blow.dr_factor.unwrap_or(1.0), 0.01, 1_000.0)?,
            is_bare: false,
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
            if layer.front_only && blow.from_front == Some(false) {
                working.skip(LineKey::FrontOnly).number("dr", layer.dr);
                continue;
            }
            let dr = target.figure_against(&layer, kind, working);
            if let Some(note) = &layer.note {
                working.note(LineKey::DrNote).number("dr", layer.dr).text("note", note);
            }
            if dr > 0 && layer.flexible {
                armor.over_flexible.get_or_insert(armor.layers.iter().sum());
            }
            armor.layers.extend((dr > 0).then_some(dr));
        }
        // Tough Skin lies under all that is worn.
        let (whole, skin): (i32, i32) = (armor.layers.iter().sum(), traits.levels(Trait::ToughSkin));
        if skin > 0 && whole > 0 {
            armor.over_flexible.get_or_insert((whole - skin).max(0));
        }
        armor.add_up();
        if whole > 0 && (armor.factor - 1.0).abs() > rounding::NOISE {
            working.note(LineKey::DrFactor).number("factor", armor.factor);
        }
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
        self.is_bare = self.layers.is_empty() && self.divisor.is_some_and(|divisor| divisor < 1.0);
        if self.is_bare {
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
        if self.is_bare {
            return dr;
        }
        let scaled = f64::from(rounding::down(f64::from(dr) * self.factor));
        self.divisor.map_or(0, |divisor| rounding::down(scaled / divisor))
    }

    /// Each layer that is left after the divisor.
    pub(super) fn each(&self) -> impl Iterator<Item = i32> {
        self.layers.iter().map(|&dr| self.divided(dr)).filter(|&dr| dr > 0)
    }
}
