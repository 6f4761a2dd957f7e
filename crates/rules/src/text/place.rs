//! Which place on a body a name means, so that `Right Arm` and `Rechter Arm` are one.

use super::{
    FromText, Location, Part, Side,
    fold::{Words, is_among, look_up},
    location::{FRENCH_HAND, PARTS, SIDES},
};
use crate::Result;

/// Words that say more than their part does. A body may have several of these on one side.
const FINER: &[&str] = &[
    "foreleg|forelegs|vorderlauf|vorderbein",
    "hindleg|hindlegs|hinterlauf|hinterbein",
    "midleg|midlegs",
    "pincer|pincers",
    "forearm|forearms|unterarm|antebrazo|antebraco|предплечье",
    "shoulder|shoulders|плечо",
    "thigh|thighs|бедро",
    "shin|shins|голень",
    "knee|knees",
    "jaw|kiefer|machoire|mandibula|maxilar|челюсть",
    "nose|nase|nez|nariz|нос",
    "ear|ears|ohr|oreille|oreja|orelha|ухо",
    "heart|herz|coeur|corazon|coracao|сердце",
    "brain|gehirn|cerveau|cerebro|мозг",
];

/// More such words, each of which has one spelling.
const FINER_ALONE: &str = "oberarm|elbow|wrist|ankle|cheek|mouth|beak|snout|muzzle|throat|jugular|spine|pelvis";

/// What a location is, whatever its spelling.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    /// A part on a side, with whatever else the name says, such as the `2` of `Arm 2`.
    Read(Part, Option<Side>, Vec<String>),
    /// A name that cannot be read is the same only as itself.
    Unread(String),
}

impl Place {
    pub(crate) fn of(name: &str) -> Self {
        let Ok(Location { part, side }) = Location::from_text(name) else {
            return Self::Unread(name.to_owned());
        };
        let mut marks = Vec::new();
        for written in name.split(|letter: char| !letter.is_alphanumeric()) {
            let folded = Words::of(written);
            let word = folded.iter().next().unwrap_or_default();
            let is_part = look_up(word, PARTS) == Some(part) || (part == Part::Hand && word == FRENCH_HAND);
            let is_side = side.is_some() && look_up(word, SIDES) == side;
            let is_plain = (is_part || is_side) && !is_among(word, FINER_ALONE);
            if written.contains(char::is_numeric) {
                marks.push(written.chars().flat_map(char::to_lowercase).collect());
            } else if let Some(spellings) = FINER.iter().find(|spellings| is_among(word, spellings)) {
                marks.push((*spellings).to_owned());
            } else if !is_plain && !written.is_empty() {
                marks.push(written.chars().flat_map(char::to_lowercase).collect());
            }
        }
        Self::Read(part, side, marks)
    }
}

input! {
    /// A location's name, and the names to look for it among.
    pub struct PlaceQuery {
        /// The name, in any spelling.
        pub name: String,
        /// The names to choose from.
        pub names: Vec<String>,
    }
}

output! {
    /// One of a list of names.
    #[derive(Copy)]
    pub struct FoundPlace {
        /// Its place in the list, or `None` if no name means the same location.
        pub index: Option<u32>,
    }
}

/// Finds the name that means the same location: the very spelling, or else the first other one.
pub fn find_place(query: &PlaceQuery) -> Result<FoundPlace> {
    let rows = || query.names.iter().zip(0..);
    let wanted = Place::of(&query.name);
    let found = rows()
        .find(|(name, _)| **name == query.name)
        .or_else(|| rows().find(|(name, _)| Place::of(name) == wanted));
    Ok(FoundPlace {
        index: found.map(|(_, index)| index),
    })
}
