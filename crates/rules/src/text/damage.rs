//! A weapon's Damage field: `thr+1 imp`, `6dx3(2) pi++`, `4d-1 cr ex [2d cut]`.

use winnow::{
    Parser,
    ascii::space0,
    combinator::{alt, delimited, not, opt, preceded, terminated},
    token::one_of,
};

use super::{
    DamageType, FromText,
    damage_type::damage_type,
    fold::{Words, fold, is_letter, refuse_placeholder},
    number::{Parsed, Setting, known_word, numeral, sign, times, whole},
};
use crate::{Cause, limits, nouns::Stroke, rounding};

output! {
    /// A weapon's damage.
    pub struct Damage {
        /// The stroke whose basic damage the dice are added to.
        pub base: Option<Stroke>,
        /// Dice.
        pub dice: i32,
        /// The sides of each die: 6, or 3.
        pub sides: i32,
        /// Adds.
        pub adds: i32,
        /// Adds for each die.
        pub per_die: i32,
        /// Applied to the total.
        pub multiplier: i32,
        /// The armor divisor, or `None` if it ignores DR.
        pub divisor: Option<f64>,
        /// The type.
        #[serde(rename = "type")]
        pub kind: Option<DamageType>,
        /// Damage modifiers, such as `ex`.
        pub flags: Vec<&'static str>,
        /// Text to show that the rules do not use.
        pub rest: Option<String>,
    }
}

/// Each stroke, and whether the word is Portuguese, which settles what `perf` means.
const STROKES: &[(&str, (Stroke, bool))] = &[
    (
        "thr|thrust|stoß|stoss|estoc|est|empuje|emp|прям|пр",
        (Stroke::Thrust, false),
    ),
    ("sw|swing|schwung|taille|balanceo|bal|ампл|амп", (Stroke::Swing, false)),
    ("gdp", (Stroke::Thrust, true)),
    ("geb", (Stroke::Swing, true)),
];

const NOT_INJURY: &str = "aff|affliction|ctrl|control";
/// The words of a line such as `1d+2 ctrl`.
const CONTROL: &str = "ctrl|control|d ctrl|d control|thr ctrl|thr control";
const KNOCKBACK: &str = "kb|knockback";
const DIRECT_INJURY: &str = "injury|hp";

const FLAGS: &[(&str, &str)] = &[
    ("ex|exp|взр", "ex"),
    ("sur", "sur"),
    ("dkb", "dkb"),
    ("nkb", "nkb"),
    ("dbt", "dbt"),
    ("nbt", "nbt"),
    ("nw", "nw"),
    ("inc", "inc"),
    ("rad", "rad"),
    ("tbb", "tbb"),
];

/// One piece of the amount, such as the `2d`, the `+1` or the `(2)` of `2d+1(2)`.
#[derive(Clone, Copy)]
enum Piece {
    /// How many, and their sides.
    Dice(i32, i32),
    Adds(i32),
    PerDie(i32),
    Multiplier(i32),
    Divisor(Option<f64>),
}

/// The die in English, German (W) and Russian (к). Gives its sides.
fn die(input: &mut &str) -> Parsed<i32> {
    let ends_here = not(one_of(|next: char| {
        next.is_ascii_digit() || (is_letter(next) && !"xх".contains(next))
    }));
    let sides = opt(one_of(['3', '6'])).map(|digit| if digit == Some('3') { 3 } else { 6 });
    delimited(one_of(['d', 'w', 'к']), sides, (ends_here, space0)).parse_next(input)
}

fn dice(input: &mut &str) -> Parsed<Piece> {
    (whole, die)
        .map(|(count, sides)| Piece::Dice(count, sides))
        .parse_next(input)
}

fn signed(input: &mut &str) -> Parsed<i32> {
    (sign("+-"), whole)
        .map(|(sign, number)| if sign == '-' { -number } else { number })
        .parse_next(input)
}

fn bracketed(input: &mut &str) -> Parsed<Piece> {
    let per_die = terminated(
        signed,
        (
            alt(("per die", "/die", "/d", "por dado", "par de", "pro wurfel")),
            space0,
        ),
    );
    let divisor = numeral.verify_map(|divisor| divisor.value(Setting::English).ok().filter(|value| *value > 0.0));
    let inside = alt((
        per_die.map(Piece::PerDie),
        divisor.map(|divisor| Piece::Divisor(Some(divisor))),
        alt(("∞", "inf")).value(Piece::Divisor(None)),
    ));
    delimited(sign("("), inside, sign(")")).parse_next(input)
}

fn first_piece(input: &mut &str) -> Parsed<Piece> {
    alt((
        // A stat block lists linked damage on a line of its own, with a plus.
        preceded(opt(sign("+")), dice),
        die.map(|sides| Piece::Dice(1, sides)),
        whole.map(Piece::Adds),
    ))
    .parse_next(input)
}

fn later_piece(input: &mut &str) -> Parsed<Piece> {
    alt((
        preceded(sign("+"), dice),
        signed.map(Piece::Adds),
        preceded(times, whole).map(Piece::Multiplier),
        bracketed,
    ))
    .parse_next(input)
}

/// Runs `parser` at the front of `input`, and moves on only if it matches.
fn take<'a, T>(input: &mut &'a str, parser: impl Parser<&'a str, T, winnow::error::EmptyError>) -> Option<T> {
    opt(parser).parse_next(input).ok().flatten()
}

fn why_no_amount(folded: &str) -> Cause {
    let words = Words::of(folded);
    if words.has(NOT_INJURY) {
        Cause::NotInjury
    } else if words.has("thr|thrust|sw|swing") {
        Cause::OtherStrength
    } else if words.has("slam|varies|var") {
        Cause::Variable
    } else if damage_type(&mut &*folded).is_ok() {
        Cause::NoAmount
    } else {
        Cause::Unreadable
    }
}

/// Refuses leftover text that changes what the dice mean.
fn refuse_rest(rest: &str, has_type: bool) -> Result<(), Cause> {
    let words = Words::of(rest);
    let starts_another =
        |mut text: &str| known_word(STROKES).parse_next(&mut text).is_ok() || first_piece(&mut text).is_ok();
    let alternative = rest.strip_prefix('/').or(rest.strip_prefix("or ")).map(str::trim_start);
    if alternative.is_some_and(starts_another) {
        Err(Cause::SeveralValues)
    } else if rest.starts_with('/') || rest.starts_with("per ") {
        Err(Cause::Variable)
    } else if !has_type && words.has(NOT_INJURY) {
        Err(Cause::NotInjury)
    } else if !has_type && !rest.is_empty() && !rest.starts_with(['(', '[', '@']) && !words.is("dmg|damage") {
        Err(Cause::Unreadable)
    } else {
        Ok(())
    }
}

impl Damage {
    const NONE: Self = Self {
        base: None,
        dice: 0,
        sides: 6,
        adds: 0,
        per_die: 0,
        multiplier: 1,
        divisor: Some(1.0),
        kind: None,
        flags: Vec::new(),
        rest: None,
    };

    /// Whether it is an explosion.
    #[must_use]
    pub fn is_explosive(&self) -> bool {
        self.flags.contains(&"ex")
    }

    /// The same line with another amount, such as `3d` or `thr+1`.
    pub(crate) fn with_amount(&self, amount: &str) -> String {
        let divisor = match self.divisor {
            None => Some("(∞)".to_owned()),
            Some(divisor) => ((divisor - 1.0).abs() > rounding::NOISE).then(|| format!("({divisor})")),
        };
        let kind = self.kind.map(DamageType::abbreviation);
        let words = [amount]
            .into_iter()
            .chain(divisor.as_deref())
            .chain(kind)
            .chain(self.flags.iter().copied());
        words.chain(self.rest.as_deref()).collect::<Vec<_>>().join(" ")
    }

    /// Whether square brackets follow it, as they do for a grenade's fragments.
    pub(crate) fn has_fragments(&self) -> bool {
        self.is_explosive() && self.rest.as_ref().is_some_and(|rest| rest.contains('['))
    }

    fn add(&mut self, piece: Piece) -> Result<(), Cause> {
        match piece {
            // Thrust and swing are six-sided, and one roll has one kind of die.
            Piece::Dice(_, sides) if sides != self.sides && (self.dice > 0 || self.base.is_some()) => {
                return Err(Cause::SeveralValues);
            }
            Piece::Dice(count, sides) => (self.dice, self.sides) = (self.dice.saturating_add(count), sides),
            Piece::Adds(adds) => self.adds = self.adds.saturating_add(adds),
            Piece::PerDie(adds) => self.per_die = self.per_die.saturating_add(adds),
            Piece::Multiplier(factor) => self.multiplier = self.multiplier.saturating_mul(factor),
            Piece::Divisor(divisor) => self.divisor = divisor,
        }
        Ok(())
    }

    /// Reads the two words that stand in for a type: knockback alone, and injury that no armor stops.
    fn take_effect(&mut self, input: &mut &str) {
        if take(input, known_word(&[(KNOCKBACK, ())])).is_some() {
            self.kind = Some(DamageType::Crushing);
            self.flags.push("nw");
        } else if take(input, known_word(&[(DIRECT_INJURY, ())])).is_some() {
            self.divisor = None;
        }
    }

    /// A grappling weapon lists its control points first. They are shown, and the damage after them is rolled.
    fn after_control(text: &str) -> Option<Self> {
        let (control, damage) = text
            .split_once([',', ';'])
            .filter(|(first, _)| Words::of(first).is(CONTROL))?;
        let damage = Self::of_one_line(damage).ok()?;
        Some(Self {
            rest: Some(format!("{} {}", damage.rest.unwrap_or_default(), control.trim())),
            ..damage
        })
    }

    /// The books put an explosion's fragments before its type, as in `4d [2d] cr ex`.
    fn around_fragments(text: &str) -> Option<Self> {
        let (amount, rest) = text.split_once('[')?;
        let (fragments, after) = rest.split_once(']')?;
        Self::of_one_line(amount).ok().filter(|own| own.kind.is_none())?;
        let damage = Self::of_one_line(&format!("{amount} {after}"))
            .ok()
            .filter(|own| own.kind.is_some())?;
        let rest = format!("[{fragments}] {}", damage.rest.as_deref().unwrap_or_default());
        Some(Self {
            rest: Some(rest.trim().to_owned()),
            ..damage
        })
    }

    fn checked(self) -> Result<Self, Cause> {
        let too_large = |figure: i32| f64::from(figure).abs() > limits::POINTS;
        if self.dice > limits::DICE {
            Err(Cause::TooManyDice)
        } else if too_large(self.adds.saturating_mul(self.multiplier))
            || too_large(self.multiplier)
            || self.per_die.unsigned_abs() > 1_000
        {
            Err(Cause::TooLarge)
        } else if self.multiplier < 1 {
            Err(Cause::TooSmall)
        } else {
            Ok(self)
        }
    }

    fn of_one_line(text: &str) -> Result<Self, Cause> {
        let folded = fold(text);
        refuse_placeholder(&folded)?;
        let input = &mut folded.as_str();
        let stroke = take(input, known_word(STROKES));
        let mut damage = Self {
            base: stroke.map(|(stroke, _)| stroke),
            ..Self::NONE
        };
        if stroke.is_none() {
            damage.add(take(input, first_piece).ok_or_else(|| why_no_amount(&folded))?)?;
        }
        while let Some(piece) = take(input, later_piece) {
            damage.add(piece)?;
        }
        damage.kind = match take(input, damage_type) {
            Some(None) if stroke.is_some_and(|(_, portuguese)| portuguese) => Some(DamageType::Impaling),
            Some(None) => return Err(Cause::AmbiguousType),
            named => named.flatten(),
        };
        if damage.kind.is_none() {
            damage.take_effect(input);
        }
        while let Some(flag) = take(input, preceded(opt(sign(",")), known_word(FLAGS))) {
            damage.flags.push(flag);
        }
        refuse_rest(input, damage.kind.is_some())?;
        if !input.is_empty() {
            let read = folded.chars().count() - input.chars().count();
            damage.rest = Some(text.trim().chars().skip(read).collect());
        }
        damage.checked()
    }
}

impl FromText for Damage {
    fn from_text(text: &str) -> Result<Self, Cause> {
        Self::after_control(text)
            .or_else(|| Self::around_fragments(text))
            .map_or_else(|| Self::of_one_line(text), Ok)
    }

    fn from_number(points: f64) -> Result<Self, Cause> {
        if points < 0.0 {
            Err(Cause::TooSmall)
        } else if points.fract() > 0.0 {
            Err(Cause::NotWhole)
        } else {
            Self {
                adds: rounding::nearest(points),
                ..Self::NONE
            }
            .checked()
        }
    }
}
