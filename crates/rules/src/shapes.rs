//! The kinds of data that cross to JavaScript, so that all are spelt and declared alike.

use serde::de::{
    DeserializeOwned,
    value::{StrDeserializer, U32Deserializer},
};

use crate::Error;

/// Declares what a call takes. A field that may be left out needs `#[serde(default)]`, even if it is an `Option`.
macro_rules! input {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        $item
    )*};
}

/// Declares what a call returns. `None` becomes `null`, because Foundry stores JSON.
macro_rules! output {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

/// Declares what one call returns and another takes.
macro_rules! shared {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        $item
    )*};
}

/// Declares a fixed set of choices, which JavaScript sees as strings. A variant after `=>` is read for any unknown one.
macro_rules! choice {
    ($($(#[$mark:meta])* $visibility:vis enum $name:ident { $($variants:tt)* } $(=> $other:ident)?)*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
        #[strum(serialize_all = "camelCase")]
        $(#[$mark])*
        $visibility enum $name { $($variants)* }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(<Self as strum::VariantNames>::VARIANTS[*self as usize])
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                let other = [$(Self::$other as usize)?].first().copied();
                let place = $crate::choices::read_place(deserializer, <Self as strum::VariantNames>::VARIANTS, other)?;
                Ok(<Self as strum::VariantArray>::VARIANTS[place])
            }
        }
    )*};
}

/// Names the group in the language file that words each of these lists of choices.
macro_rules! worded {
    ($($choice:ty: $group:literal),* $(,)?) => {$(
        impl $crate::term::Worded for $choice {
            const GROUP: &'static str = $group;
        }
    )*};
}

/// The choice that JavaScript spells as `name`, if there is one.
pub(crate) fn choice_named<T: DeserializeOwned>(name: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).ok()
}

/// The serde default of a switch that starts on.
pub(crate) const fn on() -> bool {
    true
}

/// The serde default of a factor or a size.
pub(crate) const fn one() -> f64 {
    1.0
}

/// Every variant of a choice. Serde numbers them from 0, so no list has to be kept beside the enum.
pub(crate) fn all<T: DeserializeOwned>() -> Vec<T> {
    (0..u32::MAX)
        .map_while(|index| T::deserialize(U32Deserializer::<Error>::new(index)).ok())
        .collect()
}
