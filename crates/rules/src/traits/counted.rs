//! The advantages and disadvantages that change a wound or a defense. Each is told by its own name.

use super::{Listed, Scope};
use crate::{
    Result,
    text::{DamageType, Part, Words, first_number},
};

choice! {
    /// A trait that the rules count.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Trait {
        Diffuse,
        Homogenous,
        Unliving,
        NoBlood,
        NoBrain,
        NoEyes,
        NoNeck,
        NoVitals,
        DamageReduction,
        Vulnerability,
        SupernaturalDurability,
        Fitness,
        HighPainThreshold,
        LowPainThreshold,
        HardToKill,
        HardToSubdue,
        PeripheralVision,
        AllRoundVision,
        /// A shield's Defense Bonus that is inside the sheet's own scores. No row names it.
        ShieldInScores,
    }
}

worded!(Trait: "trait");

input! {
    /// A sheet's advantages and disadvantages.
    pub struct TraitQuery {
        /// The rows.
        pub traits: Vec<Listed>,
    }
}

output! {
    /// A trait that was found on a sheet.
    pub struct CountedTrait {
        /// Which trait it is.
        pub kind: Trait,
        /// Its levels, its bonus or its factor, if it has any.
        pub level: Option<i32>,
        /// The damage that it is limited to.
        pub scope: Scope,
    }

    /// The traits that were found, by what they change.
    pub struct TraitList {
        /// Those that change a wound, or a roll that one calls for.
        pub wounds: Vec<CountedTrait>,
        /// Those that change a defense.
        pub defenses: Vec<CountedTrait>,
    }
}

const INJURY_TOLERANCE: &str = "injury tolerance|tolerancia a ferimentos|tolerancia a las heridas|\
    tolerance aux blessures|verletzungstoleranz|устоичивость к повреждениям";

/// Each of these may be a row of its own, or a modifier of Injury Tolerance.
const TOLERANCES: [(&str, Trait); 9] = [
    ("diffuse|diffus|difuso|difusa|рассеянныи", Trait::Diffuse),
    (
        "homogenous|homogeneous|homogen|homogene|homogeneo|однородныи",
        Trait::Homogenous,
    ),
    ("unliving|nao vivo|no vivo|non vivant|unbelebt|неживои", Trait::Unliving),
    ("no blood|sem sangue|sin sangre|без крови", Trait::NoBlood),
    (
        "no brain|no head|sem cerebro|sin cerebro|sans cerveau|без мозга",
        Trait::NoBrain,
    ),
    ("no eyes|sem olhos|sin ojos|sans yeux|без глаз", Trait::NoEyes),
    ("no neck|sem pescoco|sin cuello|sans cou|без шеи", Trait::NoNeck),
    (
        "no vitals|sem orgaos vitais|sin organos vitales|sans organes vitaux|без органов",
        Trait::NoVitals,
    ),
    (
        "damage reduction|reducao de dano|reduccion de dano",
        Trait::DamageReduction,
    ),
];

const OTHERS: [(&str, Trait); 7] = [
    (
        "vulnerability|vulnerabilidade|vulnerabilidad|vulnerabilite|verwundbarkeit|уязвимость",
        Trait::Vulnerability,
    ),
    (
        "supernatural durability|durabilidade sobrenatural|durabilidad sobrenatural",
        Trait::SupernaturalDurability,
    ),
    (
        "high pain threshold|hipoalgia|alto umbral de dolor|resistance a la douleur|высокии болевои порог",
        Trait::HighPainThreshold,
    ),
    (
        "low pain threshold|hiperalgia|bajo umbral de dolor|низкии болевои порог",
        Trait::LowPainThreshold,
    ),
    ("hard to kill|duro de matar|dur a tuer|трудно убить", Trait::HardToKill),
    ("hard to subdue|dificil de subjugar|dur a assommer", Trait::HardToSubdue),
    (
        "peripheral vision|visao periferica|vision periferica|vision peripherique|периферииное зрение",
        Trait::PeripheralVision,
    ),
];

/// What each adds to every HT roll (B55, B160; recalled).
const FITNESS: [(&str, i32); 4] = [
    ("fit|boa forma|en forma", 1),
    ("very fit|fit very|otima forma|muy en forma", 2),
    ("unfit|fora de forma", -1),
    ("very unfit|unfit very|muito fora de forma", -2),
];

const VISION: &str = "vision|visao|sicht|зрение|обзор";

/// The factor in `Wounding x3` or `Damage ×2`.
fn factor_in(text: &str) -> Option<i32> {
    let mut after_signs = text.split(['x', 'X', '×']).skip(1).map(str::trim_start);
    first_number(after_signs.find(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()))?)
}

impl CountedTrait {
    fn plain(kind: Trait, level: Option<i32>) -> Self {
        Self {
            kind,
            level,
            scope: Scope::default(),
        }
    }

    /// Reads a trait from its row. `named_in` is the part of the row that names it.
    fn of(kind: Trait, row: &Listed, named_in: &str) -> Self {
        match kind {
            Trait::Vulnerability => Self {
                kind,
                level: Some(row.modifiers().find_map(factor_in).unwrap_or(2).clamp(2, 1_000)),
                scope: Scope::of_source(row),
            },
            Trait::DamageReduction => Self {
                kind,
                level: Some(first_number(named_in).unwrap_or(row.levels()).max(2)),
                scope: Scope::of_limitation(row),
            },
            Trait::HardToKill | Trait::HardToSubdue => Self::plain(kind, Some(row.levels().max(1))),
            _ => Self::plain(kind, None),
        }
    }
}

/// The traits on one sheet.
#[derive(Debug, Clone, Default)]
pub(crate) struct Traits(Vec<CountedTrait>);

impl Traits {
    /// Reads each row once, and leaves out the traits that a user has switched off.
    pub(crate) fn read(rows: &[Listed], uncounted: &[Trait]) -> Self {
        let mut traits = Self::default();
        for row in rows {
            traits.add_row(row);
        }
        traits.0.retain(|found| !uncounted.contains(&found.kind));
        traits
    }

    fn add_row(&mut self, row: &Listed) {
        let name = row.own_name();
        if name.starts_with(INJURY_TOLERANCE) {
            // A modifier counts by its first words, so `not Unliving` is none.
            let (_, after_comma) = row.name.split_once([',', '-']).unwrap_or_default();
            for modifier in row
                .modifiers()
                .chain([after_comma])
                .flat_map(|text| text.split([',', '(', ':']))
            {
                let words = Words::of(modifier);
                if let Some(&(_, kind)) = TOLERANCES.iter().find(|(names, _)| words.starts_with(names)) {
                    self.add(CountedTrait::of(kind, row, modifier));
                }
            }
        } else if let Some(&(_, kind)) = TOLERANCES.iter().chain(&OTHERS).find(|(names, _)| name.is(names)) {
            self.add(CountedTrait::of(kind, row, &row.name));
        } else if let Some(&(_, bonus)) = FITNESS.iter().find(|(names, _)| name.is(names)) {
            self.add(CountedTrait::plain(Trait::Fitness, Some(bonus)));
        } else if row.name.contains("360") && (name.has(VISION) || name.is_empty()) {
            self.add(CountedTrait::plain(Trait::AllRoundVision, None));
        }
    }

    /// A trait that a sheet lists twice, as in a template and again by itself, counts once.
    fn add(&mut self, found: CountedTrait) {
        if self.0.last() != Some(&found) && (found.level.is_some() || !self.has(found.kind)) {
            self.0.push(found);
        }
    }

    pub(crate) fn has(&self, kind: Trait) -> bool {
        self.0.iter().any(|found| found.kind == kind)
    }

    /// The levels of a trait, or 0.
    pub(crate) fn levels(&self, kind: Trait) -> i32 {
        self.of_kind(kind).filter_map(|found| found.level).max().unwrap_or(0)
    }

    pub(crate) fn of_kind(&self, kind: Trait) -> impl Iterator<Item = &CountedTrait> {
        self.0.iter().filter(move |found| found.kind == kind)
    }

    /// The factor of the strongest Vulnerability or Damage Reduction that applies to this damage.
    pub(crate) fn factor_against(&self, kind: Trait, damage: DamageType) -> Option<i32> {
        let applying = self.of_kind(kind).filter(|found| found.scope.covers(damage));
        applying.filter_map(|found| found.level).max()
    }

    /// Whether the body has no such part to hit.
    pub(crate) fn lacks(&self, part: Part) -> bool {
        match part {
            Part::Vitals => self.has(Trait::NoVitals),
            Part::Neck => self.has(Trait::NoNeck),
            Part::Skull => self.has(Trait::NoBrain),
            Part::Eye => self.has(Trait::NoEyes),
            _ => false,
        }
    }

    /// Whether a blow there is no likelier to knock the body down than any other (B420; recalled).
    pub(crate) fn is_numb_at(&self, part: Part) -> bool {
        let organ = if part.is_head() {
            Trait::NoBrain
        } else {
            Trait::NoVitals
        };
        self.has(organ) || self.has(Trait::Homogenous) || self.has(Trait::Diffuse)
    }
}

/// Lists the traits on a sheet that the rules count.
pub fn read_traits(query: &TraitQuery) -> Result<TraitList> {
    let Traits(mut wounds) = Traits::read(&query.traits, &[]);
    let is_vision = |found: &CountedTrait| matches!(found.kind, Trait::PeripheralVision | Trait::AllRoundVision);
    let mut defenses = wounds.clone();
    defenses.retain(|found| is_vision(found) || found.kind == Trait::NoNeck);
    wounds.retain(|found| !is_vision(found));
    Ok(TraitList { wounds, defenses })
}
