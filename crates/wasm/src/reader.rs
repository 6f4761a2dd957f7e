//! Reads a JavaScript value strictly, and names the field at fault.
//!
//! serde-wasm-bindgen fetches only the fields that a struct declares, so it cannot see a misspelt
//! one, and its errors carry no path. It still writes every result.

use heave_ho_rules::{Cause, Error, Result, limits};
use js_sys::{Array, JsString, Reflect};
use serde::{
    Deserializer,
    de::{DeserializeSeed, IntoDeserializer, SeqAccess, Visitor},
    forward_to_deserialize_any,
};
use wasm_bindgen::{JsCast, JsValue};

/// One JavaScript value. `null` and `undefined` both mean that a field was left out.
pub(crate) struct Reader(pub(crate) JsValue);

impl Reader {
    fn number(&self) -> Result<f64> {
        match self.0.as_f64() {
            Some(number) if number.is_finite() => Ok(number),
            Some(_) => Err(Cause::NotFinite.into()),
            None => Err(Cause::WrongType.into()),
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "the value is whole and in range")]
    fn whole(&self) -> Result<i32> {
        let number = self.number()?;
        if number.fract() != 0.0 {
            return Err(Cause::NotWhole.into());
        }
        limits::within("", number, (-i32::MAX).into(), i32::MAX.into()).map(|number| number as i32)
    }

    fn text(&self) -> Result<String> {
        let string: &JsString = self.0.dyn_ref().ok_or_else(|| Error::from(Cause::WrongType))?;
        // A character is at most two units, so a huge string is refused before it is copied.
        if string.length() > 2 * limits::TEXT_CHARS {
            return Err(Error::from(Cause::TooLong).with_limit(limits::TEXT_CHARS.into()));
        }
        let text = String::from(string);
        limits::text("", &text)?;
        Ok(text)
    }

    fn variant(&self, variants: &[&str]) -> Result<u32> {
        let text = self.text()?;
        index_of(&text, variants).ok_or_else(|| Error::from(Cause::UnknownChoice).with_text(&text))
    }

    fn items(self) -> Result<Items> {
        let array: Array = self.0.dyn_into().map_err(|_| Error::from(Cause::WrongType))?;
        if array.length() > limits::LIST {
            return Err(Error::from(Cause::TooMany).with_limit(limits::LIST.into()));
        }
        Ok(Items { array, next: 0 })
    }

    fn fields(self, known: &'static [&'static str]) -> Result<Fields> {
        let keys = Reflect::own_keys(&self.0)
            .ok()
            .filter(|_| self.0.is_object() && !Array::is_array(&self.0))
            .ok_or_else(|| Error::from(Cause::WrongType))?;
        let mut values = vec![JsValue::UNDEFINED; known.len()];
        for key in keys.iter() {
            let Some(name) = key.as_string() else { continue };
            let refuse = |cause| Error::from(cause).inside(&name);
            let index = index_of(&name, known).ok_or_else(|| refuse(Cause::UnknownField))?;
            values[index as usize] = Reflect::get(&self.0, &key).map_err(|_| refuse(Cause::WrongType))?;
        }
        Ok(Fields { known, values, next: 0 })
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
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_string() {
            visitor.visit_string(self.text()?)
        } else {
            visitor.visit_f64(self.number()?)
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| Error::from(Cause::WrongType))?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i32(self.whole()?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let count = limits::whole_within("", self.whole()?, 0, i32::MAX)?;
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
        let mut fields = self.fields(fields)?;
        visitor.visit_seq(&mut fields).map_err(|refusal| fields.blame(refusal))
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
    fn blame(&self, refusal: Error) -> Error {
        refusal.inside(&format!("[{}]", self.next - 1))
    }
}

impl<'de> SeqAccess<'de> for Items {
    type Error = Error;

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

/// An object's values in the order of a struct's fields. Serde's code for a sequence is far smaller than for a map.
struct Fields {
    known: &'static [&'static str],
    values: Vec<JsValue>,
    next: usize,
}

impl Fields {
    /// Serde stops at the first field that is wrong or missing, so the fault is in the last one that it asked for.
    fn blame(&self, refusal: Error) -> Error {
        refusal.inside(self.known[self.next - 1])
    }

    fn take_next(&mut self) -> Option<Reader> {
        let value = std::mem::take(&mut self.values[self.next]);
        self.next += 1;
        (!value.is_null_or_undefined()).then_some(Reader(value))
    }
}

impl<'de> SeqAccess<'de> for Fields {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        self.take_next().map(|value| seed.deserialize(value)).transpose()
    }
}
