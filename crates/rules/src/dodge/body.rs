//! Which parts of a body can move out of the way, and which one a random blow finds.

use std::cmp::Reverse;

use crate::{
    Cause, Error, LineKey, Result, limits,
    text::{FromText, Location, Part, Words, first_number},
};

/// GGA's body plans whose head cannot duck.
const NECKLESS: &str = "cancroid|cancroide|crab|scorpion|skorpion|escorpion|escorpiao|arachnoid|arachnoide|aracnoide|\
    aracnideo|spider|octopod|octopode|octopodo|octopus|squid|kalmar|calmar|calamar|lula|ichthyoid|ichtyoide|ictioide|fish|\
    ракообразныи|скорпион|арахноид|паукообразныи|осьминог|кальмар|ихтиоид";

choice! {
    /// How freely a part moves.
    #[derive(PartialOrd, Ord)]
    pub enum Mobility {
        /// The part moves only with the body.
        Fixed,
        /// A mobile extremity.
        Mobile,
        /// A small part on the end of a mobile extremity.
        Extreme,
    }
}

input! {
    /// What a GM has ruled about one part of one body.
    #[derive(Default, Copy)]
    #[serde(default)]
    pub struct Ruling {
        /// What part it is, whatever its name.
        pub part: Option<Part>,
        /// How freely it moves, whatever part it is.
        pub mobility: Option<Mobility>,
        /// Whether it has eyes, and so flinches.
        pub has_eyes: Option<bool>,
        /// Its own loss of mobility, in place of the body's. It is never halved.
        pub penalty: Option<i32>,
        /// Whether it cannot dodge at all.
        pub barred: bool,
    }

    /// A row of a body's hit locations.
    pub struct TableRow {
        /// The location's name.
        pub name: String,
        /// The totals of 3d that hit it, such as `6-7`.
        #[serde(default)]
        pub roll: String,
        /// What the GM has ruled about it.
        #[serde(default)]
        pub ruling: Ruling,
    }

    /// A location as an attacker named it, and the target's own.
    pub struct LocationQuery {
        /// The name; by default the torso.
        #[serde(default)]
        pub name: Option<String>,
        /// The target's hit locations.
        pub locations: Vec<TableRow>,
    }

    /// A roll for hit location.
    pub struct LocationRoll {
        /// The total of the three dice.
        pub roll: i32,
        /// The target's hit locations.
        pub locations: Vec<TableRow>,
    }
}

output! {
    /// A row of a body's hit locations.
    #[derive(Copy)]
    pub struct FoundLocation {
        /// The location's place in the list.
        pub index: u32,
        /// What part it is.
        pub part: Part,
        /// Whether its name does not tell that, so that the part is only the likeliest.
        pub is_guess: bool,
    }

    /// The location that a roll hits.
    pub struct RolledLocation {
        /// Its name, or `None` if the table has a gap there, which counts as the torso.
        pub location: Option<String>,
    }
}

impl Ruling {
    pub(crate) fn part_of(&self, name: &str) -> Result<Part> {
        self.part.map_or_else(|| Part::read("location", name), Ok)
    }
}

impl TableRow {
    fn part(&self) -> Result<Part> {
        self.ruling.part_of(&self.name)
    }

    fn found_at(&self, index: u32) -> FoundLocation {
        let named = self.part().ok();
        FoundLocation {
            index,
            part: named.unwrap_or_else(|| Part::likeliest(&self.name)),
            is_guess: named.is_none(),
        }
    }
}

/// The row that an unaimed blow hits: the torso, or else a mass such as `Ooze`, or else any part but the vitals.
fn trunk_of(locations: &[TableRow]) -> Option<usize> {
    let rank = |row: &TableRow| match row.part() {
        Ok(Part::Torso) => 0,
        Ok(Part::Abdomen) => 1,
        Err(error) if error.code != Cause::AmbiguousPart => 2,
        Ok(Part::Vitals) => 4,
        _ => 3,
    };
    (0..locations.len()).min_by_key(|&place| rank(&locations[place]))
}

pub(super) fn is_neckless(body_plan: &str) -> bool {
    let words = Words::of(body_plan);
    // A merman is a "fish-tailed humanoid".
    words.has(NECKLESS) && !words.has("humanoid|humanoide")
}

impl Part {
    pub(crate) const fn is_head(self) -> bool {
        matches!(self, Self::Eye | Self::Skull | Self::Face)
    }

    pub(crate) const fn bears_weight(self) -> bool {
        matches!(self, Self::Leg | Self::Foot)
    }

    /// How freely it moves, or the step that says why it does not.
    pub(super) fn mobility(self, has_neck: bool, off_the_ground: bool) -> std::result::Result<Mobility, LineKey> {
        match self {
            Self::Neck | Self::Torso | Self::Abdomen | Self::Vitals | Self::Groin => Err(LineKey::NotMobile),
            _ if self.is_head() && !has_neck => Err(LineKey::NoNeck),
            _ if self.bears_weight() && !off_the_ground => Err(LineKey::BearsWeight),
            Self::Hand | Self::Foot | Self::Antenna => Ok(Mobility::Extreme),
            _ => Ok(Mobility::Mobile),
        }
    }
}

/// Looks a roll up on a body's own table.
pub fn random_location(rolled: &LocationRoll) -> Result<RolledLocation> {
    let roll = limits::roll("roll", rolled.roll)?;
    if rolled.locations.is_empty() {
        return Err(Error::new(Cause::Empty, "locations"));
    }
    let covers = |span: &str| {
        let (low, high) = span.split_once(['-', '–']).unwrap_or((span, span));
        first_number(low)
            .zip(first_number(high))
            .is_some_and(|(low, high)| (low..=high).contains(&roll))
    };
    let row = rolled.locations.iter().find(|row| row.roll.split(',').any(covers));
    Ok(RolledLocation {
        location: row.map(|row| row.name.clone()),
    })
}

/// Finds a location on a body: by its name, else by its part and side, and else the torso.
pub fn find_location(query: &LocationQuery) -> Result<FoundLocation> {
    let name = query.name.as_deref().unwrap_or("torso");
    // The usual case needs no row parsed, and a chat log asks for it often.
    let is_same = |row: &TableRow| row.ruling.part.is_none() && row.name.eq_ignore_ascii_case(name);
    if let Some((row, index)) = query.locations.iter().zip(0..).find(|(row, _)| is_same(row)) {
        return Ok(row.found_at(index));
    }
    let wanted = Location::from_text(name).ok();
    let trunk = trunk_of(&query.locations);
    let likeness = |row: &TableRow, is_trunk: bool| {
        let part = row.part().ok();
        let side = Location::from_text(&row.name).ok().and_then(|own| own.side);
        let is_part = part.is_some() && part == wanted.map(|named| named.part);
        (
            row.name == name,
            is_part,
            is_part && side == wanted.and_then(|named| named.side),
            is_trunk,
        )
    };
    let is_trunk = |index: u32| trunk == Some(index as usize);
    let (row, index) = query
        .locations
        .iter()
        .zip(0..)
        .max_by_key(|&(row, index)| (likeness(row, is_trunk(index)), Reverse(index)))
        .ok_or_else(|| Error::new(Cause::Empty, "locations"))?;
    Ok(row.found_at(index))
}
