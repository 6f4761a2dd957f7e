//! Short forms for the referee's data and words.

/// Declares what JavaScript gives. A field that the referee has no use for is ignored.
macro_rules! given {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

/// Declares what the referee answers.
macro_rules! shown {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

/// Declares what goes both ways: what is stored, and what a button hands back when it is clicked.
macro_rules! stored {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

/// The string with this key in the language file: `say!("defense.waiting", name = name)`.
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        Text::key($key)$(.with(stringify!($name), $value))*
    };
}

/// The same, for a string with plural forms: `count!("wounds.days", days)`.
macro_rules! count {
    ($key:expr, $count:expr $(, $name:ident = $value:expr)* $(,)?) => {
        say!($key $(, $name = $value)*).counting($count, 1)
    };
}

/// Stops with a notice that the user can act on: `refuse!("notOwner", name = name)`.
macro_rules! refuse {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        Halt::Problem(say!(concat!("notice.", $key) $(, $name = $value)*))
    };
}
