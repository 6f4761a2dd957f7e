//! Reads any choice from the list of its names.
//!
//! Serde's derive would write this code out for each of a hundred enums, which the module's zip has no room for.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, VariantAccess, Visitor};

/// Finds a choice's place among these names. It gives none for a name or a place that is not there.
#[derive(Clone, Copy)]
struct PlaceAmong(&'static [&'static str]);

impl<'de> Visitor<'de> for PlaceAmong {
    type Value = Option<usize>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a choice")
    }

    fn visit_u64<E>(self, place: u64) -> Result<Self::Value, E> {
        Ok(usize::try_from(place).ok().filter(|place| *place < self.0.len()))
    }

    fn visit_str<E>(self, name: &str) -> Result<Self::Value, E> {
        Ok(self.0.iter().position(|known| *known == name))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Self::Value, A::Error> {
        let (place, variant) = data.variant_seed(self)?;
        variant.unit_variant()?;
        Ok(place)
    }
}

impl<'de> DeserializeSeed<'de> for PlaceAmong {
    type Value = Option<usize>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

/// The place among `names` of the choice that is given. `other` is the place that stands for any unknown one.
pub(crate) fn read_place<'de, D: Deserializer<'de>>(
    deserializer: D,
    names: &'static [&'static str],
    other: Option<usize>,
) -> Result<usize, D::Error> {
    let place = deserializer.deserialize_enum("", names, PlaceAmong(names))?;
    place.or(other).ok_or_else(|| D::Error::unknown_variant("", names))
}
