//! Reads a JavaScript value strictly, and names the field at fault.
//!
//! serde-wasm-bindgen fetches only the fields that a struct declares, so it cannot see a misspelt
//! one, and its errors carry no path. It still writes every result.

use heave_ho_rules::{Cause, Error, limits};
use js_sys::{Array, JsString, Reflect};
use serde::{
    Deserializer,
    de::{DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor},
    forward_to_deserialize_any,
};
use wasm_bindgen::{JsCast, JsValue};

use crate::refusal::Refusal;

type Result<T> = std::result::Result<T, Refusal>;

/// One JavaScript value. `null` and `undefined` both mean that a field was left out.
pub(crate) struct Reader(pub(crate) JsValue);

impl Reader {
    fn number(&self) -> Result<f64> {
        match self.0.as_f64() {
            Some(number) if number.is_finite() => Ok(number),
            Some(_) => Err(Refusal::here(Cause::NotFinite)),
            None => Err(Refusal::here(Cause::WrongType)),
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "the value is whole and in range")]
    fn whole(&self) -> Result<i32> {
        let number = self.number()?;
        if number.fract() != 0.0 {
            return Err(Refusal::here(Cause::NotWhole));
        }
        limits::within("", number, (-i32::MAX).into(), i32::MAX.into())
            .map(|number| number as i32)
            .map_err(Refusal)
    }

    fn text(&self) -> Result<String> {
        let too_long = || Refusal::beyond(Cause::TooLong, limits::TEXT_CHARS);
        let string: &JsString = self.0.dyn_ref().ok_or_else(|| Refusal::here(Cause::WrongType))?;
        // A character is at most two units, so a huge string is refused before it is copied.
        if string.length() > 2 * limits::TEXT_CHARS {
            return Err(too_long());
        }
        let text = String::from(string);
        if text.chars().nth(limits::TEXT_CHARS as usize).is_some() {
            Err(too_long())
        } else {
            Ok(text)
        }
    }

    fn variant(&self, variants: &[&str]) -> Result<u32> {
        let text = self.text()?;
        index_of(&text, variants).ok_or_else(|| Refusal(Error::new(Cause::UnknownChoice, "").with_text(&text)))
    }

    fn items(self) -> Result<Items> {
        let array: Array = self.0.dyn_into().map_err(|_| Refusal::here(Cause::WrongType))?;
        if array.length() > limits::LIST {
            return Err(Refusal::beyond(Cause::TooMany, limits::LIST));
        }
        Ok(Items { array, next: 0 })
    }

    fn fields(self, known: &'static [&'static str]) -> Result<Fields> {
        let keys = Reflect::own_keys(&self.0)
            .ok()
            .filter(|_| self.0.is_object() && !Array::is_array(&self.0));
        let keys = keys.ok_or_else(|| Refusal::here(Cause::WrongType))?;
        Ok(Fields {
            object: self.0,
            keys,
            next: 0,
            known,
            name: String::new(),
            value: JsValue::UNDEFINED,
        })
    }
}

fn index_of(name: &str, known: &[&str]) -> Option<u32> {
    known
        .iter()
        .zip(0..)
        .find(|(known, _)| **known == name)
        .map(|(_, index)| index)
}

impl<'de> Deserializer<'de> for Reader {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_string() {
            visitor.visit_string(self.text()?)
        } else {
            visitor.visit_f64(self.number()?)
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| Refusal::here(Cause::WrongType))?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i32(self.whole()?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let count = limits::whole_within("", self.whole()?, 0, i32::MAX).map_err(Refusal)?;
        visitor.visit_u32(count.unsigned_abs())
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null_or_undefined() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_map(self.fields(fields)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(self.variant(variants)?.into_deserializer())
    }

    forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 f32 char str bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct map
        identifier ignored_any
    }
}

struct Items {
    array: Array,
    next: u32,
}

impl Items {
    fn blame(&self, refusal: Refusal) -> Refusal {
        refusal.inside(&format!("[{}]", self.next - 1))
    }
}

impl<'de> SeqAccess<'de> for Items {
    type Error = Refusal;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        if self.next >= self.array.length().min(limits::LIST) {
            return Ok(None);
        }
        let item = Reflect::get_u32(&self.array, self.next).unwrap_or(JsValue::UNDEFINED);
        self.next += 1;
        seed.deserialize(Reader(item))
            .map(Some)
            .map_err(|refusal| self.blame(refusal))
    }
}

struct Fields {
    object: JsValue,
    keys: Array,
    next: u32,
    known: &'static [&'static str],
    name: String,
    value: JsValue,
}

impl Fields {
    /// Moves to the next field that has a value, and gives its place among the known ones.
    fn advance(&mut self) -> Result<Option<u32>> {
        while self.next < self.keys.length() {
            let key = self.keys.get(self.next);
            self.next += 1;
            let Some(name) = key.as_string() else { continue };
            let index = index_of(&name, self.known).ok_or_else(|| Refusal::here(Cause::UnknownField).inside(&name))?;
            self.value = Reflect::get(&self.object, &key).map_err(|_| Refusal::here(Cause::WrongType).inside(&name))?;
            if !self.value.is_null_or_undefined() {
                self.name = name;
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}

impl<'de> MapAccess<'de> for Fields {
    type Error = Refusal;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        self.advance()?
            .map(|index| seed.deserialize(index.into_deserializer()))
            .transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        seed.deserialize(Reader(std::mem::take(&mut self.value)))
            .map_err(|refusal| refusal.inside(&self.name))
    }
}
