//! The advantages and skills on a sheet, found by name in any of the six languages.

mod counted;
mod left_to_gm;
mod scope;

use rustc_hash::FxHashMap;

pub(crate) use counted::Traits;
pub use counted::{CountedTrait, Trait, TraitList, TraitQuery, read_traits};
pub use left_to_gm::{Occasion, left_to_gm};
pub use scope::Scope;

use crate::text::{FromText, Skill, SkillName, Words, first_number};

input! {
    /// A row of a sheet's advantages or skills.
    #[derive(serde::Serialize)]
    pub struct Listed {
        /// The row's name.
        pub name: String,
        /// The row's level.
        #[serde(default)]
        pub level: Option<i32>,
        /// A technique's level above its default.
        #[serde(default)]
        pub relative_level: Option<i32>,
        /// The points in it.
        #[serde(default)]
        pub points: Option<i32>,
        /// The row's notes, which hold an advantage's limitations.
        #[serde(default)]
        pub notes: String,
    }
}

impl Listed {
    /// Whether its name has one of `phrases`, which are separated by `|`.
    pub(crate) fn is_named(&self, phrases: &str) -> bool {
        Words::of(&self.name).has(phrases)
    }

    /// Its name without any level or specialty: `Injury Tolerance` of `Injury Tolerance (Diffuse) 2`.
    pub(crate) fn own_name(&self) -> Words {
        Words::of(self.name.split(['(', ':', '[']).next().unwrap_or_default())
    }

    /// Each of the modifiers that follow its name, and of those in its notes.
    pub(crate) fn modifiers(&self) -> impl Iterator<Item = &str> {
        let (_, detail) = self.name.split_once(['(', ':', '[']).unwrap_or_default();
        [detail, &self.notes]
            .into_iter()
            .flat_map(|text| text.split([';', '\n']))
    }

    /// Whether its name or notes have one of `phrases`.
    pub(crate) fn mentions(&self, phrases: &str) -> bool {
        self.is_named(phrases) || Words::of(&self.notes).has(phrases)
    }

    /// The row's level, kept within what the rules can add up. Some sheets have it only in the name.
    pub(crate) fn levels(&self) -> i32 {
        self.level
            .or_else(|| first_number(&self.name))
            .unwrap_or(0)
            .clamp(-9_999, 9_999)
    }

    pub(crate) fn skill(&self) -> Option<SkillName> {
        SkillName::from_text(&self.name).ok()
    }
}

/// The highest of the rows that `fit`.
pub(crate) fn best(rows: &[Listed], fit: impl Fn(&Listed) -> bool) -> Option<&Listed> {
    rows.iter()
        .filter(|row| row.level.is_some() && fit(row))
        .max_by_key(|row| row.levels())
}

/// The highest row under each name, for a call that looks many names up.
#[derive(Debug, Clone)]
pub(crate) struct BestRows(FxHashMap<String, usize>);

impl BestRows {
    pub(crate) fn by(rows: &[Listed], name_of: fn(&Listed) -> String) -> Self {
        let mut places = FxHashMap::default();
        for (place, row) in rows.iter().enumerate().filter(|(_, row)| row.level.is_some()) {
            let highest = places.entry(name_of(row)).or_insert(place);
            if row.levels() >= rows[*highest].levels() {
                *highest = place;
            }
        }
        Self(places)
    }

    /// The highest row with one of `names`. The rows must be those that it was made from.
    pub(crate) fn find<'a, 'b>(
        &self,
        rows: &'a [Listed],
        names: impl IntoIterator<Item = &'b str>,
    ) -> Option<&'a Listed> {
        let places = names.into_iter().filter_map(|name| self.0.get(name).copied());
        places
            .max_by_key(|&place| (rows[place].levels(), place))
            .map(|place| &rows[place])
    }
}

/// The highest row for each skill that the rules know. There are only a few of those.
pub(crate) fn known_skills(rows: &[Listed]) -> Vec<(SkillName, &Listed)> {
    let mut known: Vec<(SkillName, &Listed)> = Vec::new();
    for row in rows.iter().filter(|row| row.level.is_some()) {
        let Some(skill) = row.skill() else { continue };
        match known.iter_mut().find(|(own, _)| *own == skill) {
            Some((_, highest)) if row.levels() >= highest.levels() => *highest = row,
            Some(_) => {}
            None => known.push((skill, row)),
        }
    }
    known
}

/// The highest row that is `skill`.
pub(crate) fn best_skill(rows: &[Listed], skill: Skill) -> Option<&Listed> {
    best(rows, |row| row.skill().is_some_and(|named| named.skill == skill))
}

/// A trait's levels: 1 if it lists none, and 0 if it is missing.
pub(crate) fn trait_levels(traits: &[Listed], phrases: &str) -> i32 {
    traits
        .iter()
        .find(|row| row.own_name().starts_with(phrases))
        .map_or(0, |row| row.levels().max(1))
}
