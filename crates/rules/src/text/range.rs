//! A weapon's Range field: `x1.5/x2.5`, `24/40 m`, `1/2D 5, Max 10`.

use winnow::{
    Parser,
    ascii::space0,
    combinator::{alt, delimited, opt, preceded, terminated},
};

use super::{
    FromText, LengthUnit,
    fold::{Words, fold, refuse_placeholder},
    grid_unit::LENGTH_UNITS,
    number::{Numeral, Parsed, Setting, entirely, known_word, numeral, sign, times},
};
use crate::{Cause, limits};

choice! {
    /// What the figures of a range stand for.
    pub enum RangeBasis {
        /// Multiples of ST.
        St,
        /// Distances.
        Fixed,
    }
}

output! {
    /// A weapon's ranges.
    #[derive(Copy)]
    pub struct Range {
        /// What the figures stand for.
        pub basis: RangeBasis,
        /// Where half damage starts.
        pub half: Option<f64>,
        /// The maximum.
        pub max: f64,
        /// The minimum.
        pub min: Option<f64>,
        /// The unit of all three.
        pub unit: LengthUnit,
    }
}

#[derive(Clone, Copy)]
struct Figure {
    numeral: Numeral,
    multiplies: bool,
    unit: Option<LengthUnit>,
}

struct Figures {
    half: Option<Figure>,
    min: Option<Figure>,
    max: Figure,
}

fn strength(input: &mut &str) -> Parsed<()> {
    (alt(("st", "fue", "for", "kk", "сл")), space0).void().parse_next(input)
}

fn figure(input: &mut &str) -> Parsed<Figure> {
    let (numeral, multiplies) = alt((
        preceded((opt(strength), times), numeral).map(|factor| (factor, true)),
        (numeral, opt((times, opt(strength)))).map(|(figure, times)| (figure, times.is_some())),
        strength.value((Numeral::certain(1.0), true)),
    ))
    .parse_next(input)?;
    let unit = opt(known_word(LENGTH_UNITS)).parse_next(input)?;
    Ok(Figure {
        numeral,
        multiplies,
        unit,
    })
}

fn labelled(input: &mut &str) -> Parsed<Figures> {
    let half_label = (alt(("1/2", "½")), space0, 'd', opt(':'), space0);
    let half = opt(delimited(
        half_label,
        alt((figure.map(Some), sign("-").value(None))),
        opt(sign(",;/")),
    ));
    let max = preceded((alt(("maximum", "max", "макс")), opt('.'), opt(':'), space0), figure);
    (half, max)
        .map(|(half, max)| Figures {
            half: half.flatten(),
            min: None,
            max,
        })
        .parse_next(input)
}

fn slashed(input: &mut &str) -> Parsed<Figures> {
    let half = opt(terminated(alt((figure.map(Some), sign("-").value(None))), sign("/")));
    let min = opt(terminated(figure, sign("-")));
    (half, min, figure)
        .map(|(half, min, max)| Figures {
            half: half.flatten(),
            min,
            max,
        })
        .parse_next(input)
}

fn why_unreadable(folded: &str) -> Cause {
    let words = Words::of(folded);
    if words.has("skill|nh|habilidad|competence|fertigkeit|умение|навык") || folded.contains('+') {
        Cause::Formula
    } else if words.has("point|points|per|level|energy|varies|var") {
        Cause::Variable
    } else if words.is("c") {
        Cause::MeleeReach
    } else {
        Cause::Unreadable
    }
}

impl Figures {
    fn resolve(&self) -> Result<Range, Cause> {
        let Self { half, min, max } = *self;
        let named_unit = max.unit.or(half.and_then(|half| half.unit));
        let unit = named_unit.unwrap_or(LengthUnit::Yard);
        let setting = match named_unit {
            Some(unit) if unit.is_metric() => Setting::Metric,
            None if !max.multiplies => Setting::Bare,
            _ => Setting::English,
        };
        // No weapon has ranges to three decimals, so in a pair of short distances either mark parts the thousands.
        let is_short_pair = half.is_some() && !max.multiplies && matches!(unit, LengthUnit::Yard | LengthUnit::Metre);
        let value = |figure: Figure| {
            let numeral = if is_short_pair {
                figure.numeral.in_thousands()
            } else {
                figure.numeral
            };
            let value = numeral.value(setting)?;
            if value > 0.0 && figure.multiplies != max.multiplies {
                Err(Cause::PartlyMultiplied)
            } else if figure.unit.is_some_and(|own| own != unit) {
                Err(Cause::AmbiguousUnit)
            } else {
                Ok(value)
            }
        };
        let range = Range {
            basis: if max.multiplies {
                RangeBasis::St
            } else {
                RangeBasis::Fixed
            },
            half: half.map(value).transpose()?.filter(|half| *half > 0.0),
            min: min.map(value).transpose()?,
            max: value(max)?,
            unit,
        };
        range.refuse_doubtful_pair(named_unit.is_some())?;
        range.checked()
    }
}

impl Range {
    fn refuse_doubtful_pair(&self, names_unit: bool) -> Result<(), Cause> {
        let Some(half) = self.half.filter(|_| self.basis == RangeBasis::Fixed) else {
            return Ok(());
        };
        let has_fraction = half.fract() > 0.0 || self.max.fract() > 0.0;
        let is_far = matches!(self.unit, LengthUnit::Mile | LengthUnit::Kilometre);
        if half > self.max {
            Ok(())
        } else if has_fraction && !names_unit && self.max < 5.0 {
            Err(Cause::MissingMultiplier)
        } else if is_far && !has_fraction && (self.max <= 4.0 || (half <= 1.0 && self.max <= 10.0)) {
            Err(Cause::FractionOrPair)
        } else {
            Ok(())
        }
    }

    fn checked(self) -> Result<Self, Cause> {
        if self.half.is_some_and(|half| half > self.max) {
            Err(Cause::HalfBeyondMax)
        } else if self.min.is_some_and(|min| min > self.max) {
            Err(Cause::Unreadable)
        } else if self.max <= 0.0 {
            Err(Cause::TooSmall)
        } else if self.max * self.unit.yards() <= limits::YARDS {
            Ok(self)
        } else {
            Err(Cause::TooLarge)
        }
    }
}

impl FromText for Range {
    fn from_text(text: &str) -> Result<Self, Cause> {
        let folded = fold(text);
        refuse_placeholder(&folded)?;
        entirely(alt((labelled, slashed)), &folded)
            .ok_or_else(|| why_unreadable(&folded))?
            .resolve()
    }

    fn from_number(max: f64) -> Result<Self, Cause> {
        Self {
            basis: RangeBasis::Fixed,
            half: None,
            max,
            min: None,
            unit: LengthUnit::Yard,
        }
        .checked()
    }
}
