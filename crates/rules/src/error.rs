//! Why an input was refused.

use std::{fmt, ops::Deref};

use serde::{Serialize, Serializer, de};

/// The result of every rule that can refuse its input.
pub type Result<T> = std::result::Result<T, Error>;

choice! {
    /// What was wrong. JavaScript sees it as an error's `code`, so a name never changes.
    #[derive(thiserror::Error)]
    #[allow(missing_docs, reason = "each message documents its variant")]
    pub enum Cause {
        #[error("is required")]
        Missing,
        #[error("is not a field of this call")]
        UnknownField,
        #[error("has the wrong type")]
        WrongType,
        #[error("is not one of the choices")]
        UnknownChoice,
        #[error("must be a finite number")]
        NotFinite,
        #[error("must be a whole number")]
        NotWhole,
        #[error("is too small")]
        TooSmall,
        #[error("is too large")]
        TooLarge,
        #[error("has too many characters")]
        TooLong,
        #[error("has too many entries")]
        TooMany,
        #[error("has the wrong number of entries")]
        WrongCount,
        #[error("has too many dice")]
        TooManyDice,
        #[error("cannot be combined with the other fields given")]
        Conflict,
        #[error("is too heavy to throw")]
        TooHeavy,
        #[error("needs more STR to lift")]
        NeedsStr,
        #[error("is empty")]
        Empty,
        #[error("cannot be read")]
        Unreadable,
        #[error("is marked as special")]
        Special,
        #[error("is a page reference")]
        PageReference,
        #[error("is a formula")]
        Formula,
        #[error("varies from use to use")]
        Variable,
        #[error("has a mark that could be a decimal or a thousands mark")]
        AmbiguousNumber,
        #[error("has a unit that could mean two things")]
        AmbiguousUnit,
        #[error("holds several values")]
        SeveralValues,
        #[error("is a modifier, not a total")]
        Modifier,
        #[error("is marked as negligible")]
        Negligible,
        #[error("marks only one of its ranges as a multiple of ST")]
        PartlyMultiplied,
        #[error("looks like multiples of ST without the x")]
        MissingMultiplier,
        #[error("has a half-damage range beyond its maximum")]
        HalfBeyondMax,
        #[error("could be a fraction or two ranges")]
        FractionOrPair,
        #[error("is a melee reach")]
        MeleeReach,
        #[error("has a type but no amount")]
        NoAmount,
        #[error("rests on some other ST than the body's")]
        OtherStrength,
        #[error("is not injury")]
        NotInjury,
        #[error("has a type that means impaling in Portuguese and piercing in French")]
        AmbiguousType,
        #[error("is not a skill that these rules use")]
        OtherSkill,
        #[error("has no one specialty")]
        OpenSpecialty,
        #[error("is a wildcard or sport skill, whose scope the GM decides")]
        OpenSkill,
        #[error("could be more than one body part")]
        AmbiguousPart,
        #[error("is not a body part")]
        NotAPart,
        #[error("is not a distance at the scale of a fight")]
        NotTactical,
        #[error("is listed twice")]
        Duplicate,
    }
}

output! {
    /// The particulars of an [`Error`].
    pub struct Fault {
        /// What was wrong.
        pub code: Cause,
        /// The path of the field at fault, such as `skill.overDx`.
        pub field: String,
        /// The text that could not be read.
        pub text: Option<String>,
        /// The bound that was crossed.
        pub limit: Option<f64>,
    }
}

/// A refusal. It is boxed so that every `Result` stays small.
#[derive(Debug, Clone, PartialEq)]
pub struct Error(Box<Fault>);

impl Error {
    /// A refusal of `field`.
    #[must_use]
    pub fn new(code: Cause, field: &str) -> Self {
        Self(Box::new(Fault {
            code,
            field: field.to_owned(),
            text: None,
            limit: None,
        }))
    }

    /// Adds the text that could not be read.
    #[must_use]
    pub fn with_text(mut self, text: &str) -> Self {
        self.0.text = Some(text.to_owned());
        self
    }

    /// Adds the bound that was crossed.
    #[must_use]
    pub fn with_limit(mut self, limit: f64) -> Self {
        self.0.limit = Some(limit);
        self
    }

    /// Moves the field under `parent`, as the error passes out of a nested input.
    #[must_use]
    pub fn inside(mut self, parent: &str) -> Self {
        let joint = if self.field.is_empty() || self.field.starts_with('[') {
            ""
        } else {
            "."
        };
        self.0.field = format!("{parent}{joint}{}", self.field);
        self
    }

    /// The particulars, for a result that reports a fault and carries on.
    #[must_use]
    pub fn into_fault(self) -> Fault {
        *self.0
    }
}

impl Deref for Error {
    type Target = Fault;

    fn deref(&self) -> &Fault {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.text {
            Some(text) => write!(f, "{} \"{text}\" {}", self.field, self.code),
            None => write!(f, "{} {}", self.field, self.code),
        }
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// A refusal of the value being read. Each level above adds its part of the path.
impl From<Cause> for Error {
    fn from(code: Cause) -> Self {
        Self::new(code, "")
    }
}

// Serde's own messages are never built, because the module words each cause in the user's language.
impl de::Error for Error {
    fn custom<T>(_: T) -> Self {
        Cause::WrongType.into()
    }

    fn invalid_type(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Cause::WrongType.into()
    }

    fn invalid_value(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Cause::WrongType.into()
    }

    /// A struct is read as a sequence, which is too short where a required field is left out.
    fn invalid_length(_: usize, _: &dyn de::Expected) -> Self {
        Cause::Missing.into()
    }

    fn unknown_variant(_: &str, _: &[&str]) -> Self {
        Cause::UnknownChoice.into()
    }
}
