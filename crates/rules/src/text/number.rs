//! The grammar that all sheet fields share: numbers, signs and words.

use winnow::{
    Parser,
    ascii::{digit1, space0},
    combinator::{alt, delimited, opt, preceded, repeat, separated_pair, terminated},
    error::EmptyError,
    token::{any, one_of, take_while},
};

use super::{
    FromText,
    fold::{fold, is_letter, look_up},
};
use crate::{Cause, rounding};

/// Parsers report only that they did not match; the caller works out the [`Cause`].
pub(super) type Parsed<T> = Result<T, EmptyError>;

/// More digits than this would not fit a float exactly.
const MAX_DIGITS: usize = 15;

const FRACTIONS: [(char, f64); 6] = [
    ('½', 0.5),
    ('¼', 0.25),
    ('¾', 0.75),
    ('⅓', 1.0 / 3.0),
    ('⅔', 2.0 / 3.0),
    ('⅛', 0.125),
];

/// What the surroundings of a number say about the way it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    /// Beside pounds, yards or a times sign: `1.250` has a decimal point.
    English,
    /// No unit: `1,250` is a thousand and more, but `1.250` could be either.
    Bare,
    /// Beside a metric unit, where both could be either.
    Metric,
}

/// A number, before its unit has settled what a mark with three digits after it means.
#[derive(Clone, Copy)]
pub(crate) struct Numeral {
    english: f64,
    doubtful_mark: Option<char>,
}

impl Numeral {
    pub(super) const fn certain(value: f64) -> Self {
        Self {
            english: value,
            doubtful_mark: None,
        }
    }

    pub(crate) fn value(self, setting: Setting) -> Result<f64, Cause> {
        match (self.doubtful_mark, setting) {
            (None, _) | (_, Setting::English) | (Some(','), Setting::Bare) => Ok(self.english),
            _ => Err(Cause::AmbiguousNumber),
        }
    }

    /// The same digits, with a doubtful mark taken to part the thousands.
    pub(super) fn in_thousands(self) -> Self {
        let factor = if self.doubtful_mark == Some('.') { 1000.0 } else { 1.0 };
        Self::certain(rounding::tidy(self.english * factor))
    }

    /// Works out digits such as `1,250.5`, `0,125` or `1 000`.
    fn of(written: &str) -> Option<Self> {
        let digits = written.bytes().filter(u8::is_ascii_digit);
        if written.is_empty() || digits.clone().count() > MAX_DIGITS {
            return None;
        }
        let all = digits.fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit - b'0'));
        let Some(last) = written.rfind(['.', ',']) else {
            return Some(Self::certain(all));
        };
        let (head, tail) = written.split_at_checked(last)?;
        let mark = tail.chars().next()?;
        let decimals = tail.bytes().filter(u8::is_ascii_digit).count();
        let as_decimal = all / 10_f64.powi(i32::try_from(decimals).ok()?);
        let groups_of_three = head.split(['.', ',']).skip(1).all(|group| group.len() == 3);
        if !groups_of_three {
            None
        } else if head.contains(mark) {
            (decimals == 3).then_some(Self::certain(all))
        } else if decimals == 3 && (1..=3).contains(&head.len()) && !head.starts_with('0') {
            Some(Self {
                english: if mark == ',' { all } else { as_decimal },
                doubtful_mark: Some(mark),
            })
        } else {
            Some(Self::certain(as_decimal))
        }
    }
}

fn fraction_sign(input: &mut &str) -> Parsed<f64> {
    any.verify_map(|sign| {
        FRACTIONS
            .iter()
            .find(|(known, _)| *known == sign)
            .map(|&(_, value)| value)
    })
    .parse_next(input)
}

fn digits_and_marks(input: &mut &str) -> Parsed<Numeral> {
    let group = alt((
        preceded(one_of(['.', ',']), digit1),
        preceded(' ', digit1.verify(|d: &str| d.len() == 3)),
    ));
    (opt(digit1), repeat::<_, _, (), _, _>(0.., group))
        .take()
        .verify_map(Numeral::of)
        .parse_next(input)
}

/// A number without a sign, and the spaces after it.
pub(crate) fn numeral(input: &mut &str) -> Parsed<Numeral> {
    let mixed = (digits_and_marks, opt(preceded(space0, fraction_sign)))
        .map(|(whole, part)| part.map_or(whole, |part| Numeral::certain(whole.english + part)));
    terminated(alt((mixed, fraction_sign.map(Numeral::certain))), space0).parse_next(input)
}

/// Plain digits that fit a sum, and the spaces after them.
pub(super) fn whole(input: &mut &str) -> Parsed<i32> {
    terminated(digit1, space0)
        .verify_map(|digits: &str| digits.parse().ok().filter(|n| *n <= 999_999_999))
        .parse_next(input)
}

/// One of `signs`, and the spaces around it.
pub(super) fn sign<'a>(signs: &'static str) -> impl Parser<&'a str, char, EmptyError> {
    delimited(space0, any.verify(move |found: &char| signs.contains(*found)), space0)
}

/// A times sign; the second is the Cyrillic letter.
pub(crate) fn times(input: &mut &str) -> Parsed<char> {
    sign("xх*").parse_next(input)
}

/// A run of letters.
pub(super) fn word<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    take_while(1.., is_letter).parse_next(input)
}

/// A word from `table`, with the dot of an abbreviation and the spaces after it.
pub(crate) fn known_word<'a, T: Copy>(table: &'static [(&str, T)]) -> impl Parser<&'a str, T, EmptyError> {
    terminated(word.verify_map(move |found| look_up(found, table)), (opt('.'), space0))
}

/// Runs `parser` over the whole of `text`.
pub(super) fn entirely<'a, T>(mut parser: impl Parser<&'a str, T, EmptyError>, mut text: &'a str) -> Option<T> {
    parser.parse_next(&mut text).ok().filter(|_| text.is_empty())
}

/// The first run of digits in `text`, with a minus just before it.
pub(crate) fn first_number(text: &str) -> Option<i32> {
    let (before, digits) = text.split_at_checked(text.find(|letter: char| letter.is_ascii_digit())?)?;
    let digits: String = digits.chars().take_while(char::is_ascii_digit).take(6).collect();
    let size: i32 = digits.parse().ok()?;
    Some(if before.ends_with(['-', '−', '–']) {
        -size
    } else {
        size
    })
}

/// A number that someone has typed into a form: `1,5`, `−2`, `+2`, `1/2`, `1 1/2` or `1½`.
pub(super) struct Typed(pub(super) f64);

fn any_fraction(input: &mut &str) -> Parsed<f64> {
    separated_pair(whole, sign("/"), whole.verify(|bottom| *bottom > 0))
        .map(|(top, bottom)| f64::from(top) / f64::from(bottom))
        .parse_next(input)
}

impl FromText for Typed {
    fn from_text(text: &str) -> Result<Self, Cause> {
        let mixed = (whole, any_fraction).map(|(whole, part)| f64::from(whole) + part);
        let size = alt((alt((mixed, any_fraction)).map(Numeral::certain), numeral));
        let (sign, size) = entirely((opt(sign("+-")), size), &fold(text)).ok_or(Cause::Unreadable)?;
        // A form can be in any language, so neither mark is taken for thousands.
        let size = size.value(Setting::Metric)?;
        Ok(Self(if sign == Some('-') { 0.0 - size } else { size }))
    }

    fn from_number(number: f64) -> Result<Self, Cause> {
        Ok(Self(number))
    }
}
