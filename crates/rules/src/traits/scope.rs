//! The damage that a Vulnerability or a Damage Reduction is limited to.

use super::Listed;
use crate::text::{DamageType, FromText, Words};

const NEGATIONS: &str = "not|non|except|exceto|nao|excepto|sauf|ausser|nicht|кроме";
const LIMITS: &str = "limited|only|limitado|limitada|limitee|apenas|solo|nur|только";
/// Words that stand around the name of a source, and add nothing to it.
const FILLERS: &str = "all|and|or|from|vs|against|attack|attacks|based|damage|wounding|weapons|x|rare|occasional|common|very|\
    dano|ataques|e|ou";
const SOURCES: [(&str, &[DamageType]); 5] = [
    ("fire|heat|flame|fogo|fuego|feu|огонь", &[DamageType::Burning]),
    ("acid|acido|acide|saure|кислота", &[DamageType::Corrosion]),
    ("poison|poisons|veneno|gift|яд", &[DamageType::Toxic]),
    ("piercing", &PIERCING),
    ("physical|fisico|fisicos", &PHYSICAL),
];
const PIERCING: [DamageType; 4] = [
    DamageType::SmallPiercing,
    DamageType::Piercing,
    DamageType::LargePiercing,
    DamageType::HugePiercing,
];
const PHYSICAL: [DamageType; 7] = [
    DamageType::Crushing,
    DamageType::Cutting,
    DamageType::Impaling,
    DamageType::SmallPiercing,
    DamageType::Piercing,
    DamageType::LargePiercing,
    DamageType::HugePiercing,
];

output! {
    /// What a trait works against. With nothing in it, that is all damage.
    #[derive(Default)]
    pub struct Scope {
        /// The only types that it works against.
        pub only: Vec<DamageType>,
        /// The types that it does not work against.
        pub except: Vec<DamageType>,
        /// A source that no type of damage tells, such as silver. Only a user can say when that applies.
        pub source: Option<String>,
    }
}

/// The types that a word names, if it names any.
fn types_named(word: &str) -> Option<Vec<DamageType>> {
    let words = Words::of(word);
    let source = SOURCES.iter().find(|(names, _)| words.is(names));
    source
        .map(|(_, types)| types.to_vec())
        .or_else(|| DamageType::from_text(word).ok().map(|kind| vec![kind]))
}

impl Scope {
    /// A Vulnerability always has a source, so one that names none is left to the user.
    pub(super) fn of_source(row: &Listed) -> Self {
        let mut scope = Self::default();
        for modifier in row.modifiers() {
            // Each source of a list counts by itself, but an exception takes in all that follows it.
            if Words::of(modifier).has(NEGATIONS) {
                scope.add(modifier);
            } else {
                for source in modifier.split([',', '/']).flat_map(|text| text.split(" or ")) {
                    scope.add(source);
                }
            }
        }
        if scope == Self::default() {
            scope.source = Some(row.name.clone());
        }
        scope
    }

    /// Most modifiers of a Damage Reduction say nothing of what it works against.
    pub(super) fn of_limitation(row: &Listed) -> Self {
        let mut scope = Self::default();
        for modifier in row.modifiers() {
            let words = Words::of(modifier);
            if words.has(LIMITS) || words.starts_with(NEGATIONS) {
                scope.add(modifier);
            }
        }
        scope
    }

    /// A modifier counts only if all its words are known, so that `Holy Fire` is not taken for any fire.
    fn add(&mut self, modifier: &str) {
        let mut read = Self::default();
        let mut is_negated = false;
        for word in Words::of(modifier).iter() {
            let own = Words::of(word);
            if own.is(NEGATIONS) {
                is_negated = true;
            } else if let Some(types) = types_named(word) {
                let list = if is_negated { &mut read.except } else { &mut read.only };
                list.retain(|kind| !types.contains(kind));
                list.extend(types);
            } else if !(own.is_empty() || own.is(FILLERS) || own.is(LIMITS) || own.is("reduction")) {
                if !is_negated {
                    read = Self::default();
                    let named = modifier.trim_matches([' ', ')', ']']);
                    let earlier = self.source.take();
                    self.source =
                        Some(earlier.map_or_else(|| named.to_owned(), |earlier| format!("{earlier}, {named}")));
                }
                break;
            }
        }
        self.only.extend(read.only);
        self.except.extend(read.except);
    }

    pub(super) fn covers(&self, damage: DamageType) -> bool {
        let is_included = self.only.contains(&damage) || (self.only.is_empty() && self.source.is_none());
        is_included && !self.except.contains(&damage)
    }
}
