//! The advantages and disadvantages that change a wound or a defense. Each is told by its own name.

use super::{Listed, Scope};
use crate::{
    Result,
    text::{DamageType, Part, Words, first_number, names::COMBAT_REFLEXES},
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
        Unkillable,
        Unnatural,
        EasyToKill,
        /// Its level is the HP that it gives back in a day.
        Regeneration,
        Unhealing,
        /// Its level is the HP that each day's roll gives back.
        RapidHealing,
        SlowHealing,
        Recovery,
        PerfectBalance,
        CombatReflexes,
        Tireless,
        Hardened,
        /// Its level is the DR that is flexible.
        ToughSkin,
        /// Its level is what it adds to ST against knockback.
        Build,
        ExtraLegs,
        ExtraArms,
        DoubleJointed,
        Ambidexterity,
        ExtraAttack,
        NightVision,
        DarkVision,
        Infravision,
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
        /// Those that change an attack or a defense.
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
        "damage reduction|injury reduction|reducao de dano|reduccion de dano",
        Trait::DamageReduction,
    ),
];

const OTHERS: &[(&str, Trait)] = &[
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
    ("unkillable|impossivel de matar|inmatable", Trait::Unkillable),
    (UNNATURAL, Trait::Unnatural),
    ("easy to kill|facil de matar", Trait::EasyToKill),
    ("unhealing|sem cura|sin curacion", Trait::Unhealing),
    ("slow healing|recuperacao lenta|curacion lenta", Trait::SlowHealing),
    ("recovery|recuperacao da consciencia", Trait::Recovery),
    (
        "perfect balance|equilibrio perfeito|equilibrio perfecto",
        Trait::PerfectBalance,
    ),
    (COMBAT_REFLEXES, Trait::CombatReflexes),
    ("enhanced time sense", Trait::CombatReflexes),
    ("not subject to fatigue|no fatigue|tireless", Trait::Tireless),
    (TOUGH_SKIN, Trait::ToughSkin),
    (
        "extra legs|quadruped|pernas adicionais|piernas adicionales",
        Trait::ExtraLegs,
    ),
    (
        "extra arm|extra arms|bracos adicionais|brazos adicionales",
        Trait::ExtraArms,
    ),
    (
        "double jointed|extra flexible|extra flexible long|extra flexible arms|ultraflexibilidade das juntas",
        Trait::DoubleJointed,
    ),
    (
        "ambidexterity|ambidestria|ambidiestro|ambidextrie|beidhandigkeit",
        Trait::Ambidexterity,
    ),
    (
        "extra attack|extra attacks|ataque adicional|ataque extra|attaque supplementaire|zusatzangriff|дополнительная атака",
        Trait::ExtraAttack,
    ),
    (
        "night vision|visao noturna|vision nocturna|vision nocturne|nachtsicht|ночное зрение",
        Trait::NightVision,
    ),
    (
        "dark vision|visao no escuro|vision en la oscuridad|vision dans le noir|dunkelsicht|темновидение",
        Trait::DarkVision,
    ),
    ("infravision|infravisao|infrasicht|инфразрение", Trait::Infravision),
];

pub(super) const FRAGILE: &str = "fragile|fragilidade|fragil";
pub(super) const UNNATURAL: &str = "unnatural|sobrenatural|antinatural";
pub(super) const DAMAGE_RESISTANCE: &str = "damage resistance|dr|resistencia a dano|resistencia al dano";
const TOUGH_SKIN: &str = "tough skin|pele resistente|piel dura";
const HARDENED: &str = "hardened|enrijecido|endurecida";
pub(super) const REGENERATION: &str = "regeneration|regeneracao|regeneracion|регенерация";
/// These words leave it to the GM whether a Regeneration works.
pub(super) const CONDITIONS: &str = "only|not|limited|except|bane|accessibility|apenas|somente|solo";

/// The HP that each speed of Regeneration gives back in a day (B80). One that names no speed is Regular.
const SPEEDS: [(&str, i32); 4] = [
    ("extreme|extrema", 864_000),
    ("very fast|muito rapida|muy rapida", 86_400),
    ("fast|rapida", 1_440),
    ("slow|lenta", 2),
];
const REGULAR_SPEED: i32 = 24;

/// The traits whose name gives their level (B18-19, B55, B79, B160).
const GRADED: [(&str, Trait, i32); 10] = [
    ("fit|boa forma|en forma", Trait::Fitness, 1),
    ("very fit|fit very|otima forma|muy en forma", Trait::Fitness, 2),
    ("unfit|fora de forma", Trait::Fitness, -1),
    ("very unfit|unfit very|muito fora de forma", Trait::Fitness, -2),
    (
        "rapid healing|recuperacao acelerada|curacion rapida",
        Trait::RapidHealing,
        1,
    ),
    (
        "very rapid healing|rapid healing very|recuperacao muito acelerada",
        Trait::RapidHealing,
        2,
    ),
    ("skinny|magro|flaco", Trait::Build, -2),
    ("overweight|acima do peso", Trait::Build, 1),
    ("fat|gordo", Trait::Build, 2),
    ("very fat|muito gordo|muy gordo", Trait::Build, 3),
];

const VISION: &str = "vision|visao|sicht|зрение|обзор";

/// The factor in `Wounding x3`, `Damage ×2` or `3× from silver`.
fn factor_in(text: &str) -> Option<i32> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let parts: Vec<&str> = text.split(['x', 'X', '×']).map(str::trim).collect();
    let after = parts[1..].iter().copied().find(|rest| rest.starts_with(is_digit));
    let before = parts[..parts.len() - 1].iter().find(|start| start.ends_with(is_digit));
    first_number(after.or_else(|| before?.rsplit(|letter| !is_digit(letter)).next())?)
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
            Trait::HardToKill
            | Trait::HardToSubdue
            | Trait::EasyToKill
            | Trait::SlowHealing
            | Trait::ToughSkin
            | Trait::ExtraAttack
            | Trait::NightVision => Self::plain(kind, Some(row.levels().max(1))),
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
        } else if let Some(&(_, kind)) = TOLERANCES.iter().chain(OTHERS).find(|(names, _)| name.is(names)) {
            self.add(CountedTrait::of(kind, row, &row.name));
        } else if let Some(&(_, kind, level)) = GRADED.iter().find(|(names, ..)| name.is(names)) {
            self.add(CountedTrait::plain(kind, Some(level)));
        } else if name.is(DAMAGE_RESISTANCE) {
            self.add_armor(row);
        } else if name.is(FRAGILE) && row.mentions(UNNATURAL) {
            self.add(CountedTrait::plain(Trait::Unnatural, None));
        } else if name.is(REGENERATION) && !row.mentions(CONDITIONS) {
            let speed = SPEEDS.iter().find(|(names, _)| row.mentions(names));
            let daily = speed.map_or(REGULAR_SPEED, |&(_, daily)| daily);
            self.add(CountedTrait::plain(Trait::Regeneration, Some(daily)));
        } else if row.name.contains("360") && (name.has(VISION) || name.is_empty()) {
            self.add(CountedTrait::plain(Trait::AllRoundVision, None));
        }
    }

    /// The sheet's hit locations have the DR itself.
    fn add_armor(&mut self, row: &Listed) {
        if row.mentions(TOUGH_SKIN) || row.mentions("flexible|flexivel") {
            self.add(CountedTrait::of(Trait::ToughSkin, row, &row.name));
        }
        let mut modifiers = row.modifiers().flat_map(|text| text.split(','));
        if let Some(hardened) = modifiers.find(|text| Words::of(text).has(HARDENED)) {
            // A cost in brackets, as in `Hardened (+20%)`, is no level.
            let level = hardened.split(['(', '+']).next().and_then(first_number);
            self.add(CountedTrait::plain(Trait::Hardened, Some(level.unwrap_or(1).max(1))));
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
    let is_for_defenses = |found: &CountedTrait| {
        matches!(
            found.kind,
            Trait::PeripheralVision
                | Trait::AllRoundVision
                | Trait::ExtraArms
                | Trait::DoubleJointed
                | Trait::Ambidexterity
                | Trait::ExtraAttack
                | Trait::NightVision
                | Trait::DarkVision
                | Trait::Infravision
        )
    };
    let mut defenses = wounds.clone();
    defenses.retain(|found| is_for_defenses(found) || found.kind == Trait::NoNeck);
    wounds.retain(|found| !is_for_defenses(found));
    Ok(TraitList { wounds, defenses })
}
