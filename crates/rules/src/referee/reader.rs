//! Reads parsed JSON, and names the field at fault.
//!
//! `serde_json` can read its own values, but its errors carry no path, and serde then builds the code for every struct
//! three times over. That takes the module's zip past 1 MB.

use serde::{
    Deserializer,
    de::{DeserializeSeed, EnumAccess, IntoDeserializer, SeqAccess, VariantAccess, Visitor, value::MapDeserializer},
    forward_to_deserialize_any,
};
use serde_json::Value;

use crate::{Cause, Error, Result};

/// One value. `null` means that a field was left out, and a field that a struct lacks is ignored.
#[derive(Clone, Copy)]
pub(super) struct Reader<'de>(pub(super) &'de Value);

fn expect<T>(value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Cause::WrongType.into())
}

impl<'de> Reader<'de> {
    fn whole<Whole: TryFrom<i64>>(self) -> Result<Whole> {
        let cause = if expect(self.0.as_f64())?.fract() == 0.0 {
            Cause::TooLarge
        } else {
            Cause::NotWhole
        };
        let whole = self.0.as_i64().and_then(|whole| whole.try_into().ok());
        whole.ok_or_else(|| Error::from(cause).with_limit(i32::MAX.into()))
    }

    fn items(self) -> Result<Items<'de>> {
        Ok(Items {
            values: expect(self.0.as_array())?,
            next: 0,
        })
    }

    /// A variant is its name alone, or an object with its name as the one key.
    fn variant(self, names: &[&str]) -> Result<Variant<'de>> {
        let tagged = || {
            self.0
                .as_object()?
                .iter()
                .next()
                .map(|(name, data)| (name.as_str(), data))
        };
        let (name, data) = expect(self.0.as_str().map(|name| (name, &Value::Null)).or_else(tagged))?;
        // A place past the last stands for an unknown name, which most enums refuse.
        let index = names.iter().position(|known| *known == name).unwrap_or(names.len());
        Ok(Variant {
            index,
            data: Reader(data),
        })
    }
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        expect(self.0.deserialize_any(visitor).ok())
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(expect(self.0.as_bool())?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i32(self.whole()?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u32(self.whole()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(expect(self.0.as_f64())?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(expect(self.0.as_str())?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let given = expect(self.0.as_object())?.iter().filter(|(_, value)| !value.is_null());
        visitor.visit_map(MapDeserializer::new(
            given.map(|(key, value)| (key.as_str(), Reader(value))),
        ))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        expect(self.0.as_object())?;
        let mut fields = Fields {
            record: self.0,
            names,
            next: 0,
        };
        visitor.visit_seq(&mut fields).map_err(|refusal| fields.blame(refusal))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }

    forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 f32 char str bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct identifier
        ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Error> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct Items<'de> {
    values: &'de [Value],
    next: usize,
}

impl Items<'_> {
    fn blame(&self, refusal: Error) -> Error {
        refusal.inside(&format!("[{}]", self.next - 1))
    }
}

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let Some(value) = self.values.get(self.next) else {
            return Ok(None);
        };
        self.next += 1;
        seed.deserialize(Reader(value))
            .map(Some)
            .map_err(|refusal| self.blame(refusal))
    }
}

/// An object's values, in the order of a struct's fields.
struct Fields<'de> {
    record: &'de Value,
    names: &'static [&'static str],
    next: usize,
}

impl<'de> Fields<'de> {
    /// Serde stops at the first field that is wrong or missing, so the fault is in the last one that it asked for.
    fn blame(&self, refusal: Error) -> Error {
        refusal.inside(self.names[self.next - 1])
    }

    fn take_next(&mut self) -> &'de Value {
        self.next += 1;
        &self.record[self.names[self.next - 1]]
    }
}

impl<'de> SeqAccess<'de> for Fields<'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let value = self.take_next();
        match seed.deserialize(Reader(value)) {
            // Serde then takes the field's default, or reports it as missing.
            Err(_) if value.is_null() => Ok(None),
            read => read.map(Some),
        }
    }
}

struct Variant<'de> {
    index: usize,
    data: Reader<'de>,
}

impl<'de> EnumAccess<'de> for Variant<'de> {
    type Error = Error;
    type Variant = Reader<'de>;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Reader<'de>)> {
        let variant: Result<T::Value> = seed.deserialize(self.index.into_deserializer());
        Ok((variant.map_err(|_| Cause::UnknownChoice)?, self.data))
    }
}

impl<'de> VariantAccess<'de> for Reader<'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: &'static [&'static str], visitor: V) -> Result<V::Value> {
        self.deserialize_struct("", names, visitor)
    }
}
