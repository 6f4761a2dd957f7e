//! Damage Resistance: `4`, `4/2*`, `2+4/2*`, `5F`, `2 (Tough Skin)`.

use winnow::{
    Parser,
    ascii::space0,
    combinator::{alt, opt, preceded},
};

use super::{
    FromText,
    fold::{Words, fold, refuse_placeholder},
    number::{Parsed, Setting, entirely, numeral, sign},
};
use crate::{Cause, limits, rounding};

output! {
    /// One layer of armor.
    #[derive(Default)]
    pub struct Dr {
        /// The armor's DR.
        pub dr: i32,
        /// The armor's second figure, against a type of damage that the text does not name.
        pub alt: Option<i32>,
        /// Whether it is flexible, and so lets blunt trauma through.
        pub flexible: bool,
        /// Whether it covers the front only.
        pub front_only: bool,
        /// Text to show that the rules do not use.
        pub note: Option<String>,
    }
}

fn figure(input: &mut &str) -> Parsed<i32> {
    let whole = |points: &f64| points.fract() == 0.0;
    numeral
        .verify_map(|numeral| numeral.value(Setting::Bare).ok().filter(whole).map(rounding::nearest))
        .parse_next(input)
}

fn term(input: &mut &str) -> Parsed<Dr> {
    // F is for front, and D for the Portuguese dianteira.
    let (dr, alt, star, front, late_star) = (
        figure,
        opt(preceded(sign("/|"), figure)),
        opt(sign("*")),
        opt(sign("fd")),
        opt(sign("*")),
    )
        .parse_next(input)?;
    Ok(Dr {
        dr,
        alt,
        flexible: star.or(late_star).is_some(),
        front_only: front.is_some(),
        note: None,
    })
}

fn sum(input: &mut &str) -> Parsed<Dr> {
    let mut total = preceded(opt((alt(("dr", "rd", "сп")), opt(':'), space0)), term).parse_next(input)?;
    while let Some(next) = opt(preceded(sign("+"), term)).parse_next(input)? {
        let second = |layer: &Dr| layer.alt.unwrap_or(layer.dr);
        total.alt = total
            .alt
            .or(next.alt)
            .map(|_| second(&total).saturating_add(second(&next)));
        total.dr = total.dr.saturating_add(next.dr);
        total.flexible |= next.flexible;
        total.front_only |= next.front_only;
    }
    Ok(total)
}

impl Dr {
    fn checked(self) -> Result<Self, Cause> {
        if f64::from(self.dr.max(self.alt.unwrap_or(0))) > limits::POINTS {
            Err(Cause::TooLarge)
        } else {
            Ok(self)
        }
    }
}

impl FromText for Dr {
    fn from_text(text: &str) -> Result<Self, Cause> {
        let (figures, note) = text
            .split_at_checked(text.find(['(', '[']).unwrap_or(text.len()))
            .unwrap_or_default();
        let folded = fold(figures);
        refuse_placeholder(&folded)?;
        let Some(mut layer) = entirely(sum, &folded) else {
            let is_list = folded.contains([',', '/', '|', '-', ';']) && Words::of(&folded).is_empty();
            return Err(match (folded.starts_with(['+', '-']), is_list) {
                (true, _) => Cause::Modifier,
                (false, true) => Cause::SeveralValues,
                (false, false) => Cause::Unreadable,
            });
        };
        let note = note.trim();
        layer.flexible |=
            Words::of(note).has("tough skin|flexible|flexivel|pele resistente|piel dura|souple|гибкая|гибкии");
        layer.note = (!note.is_empty()).then(|| {
            note.strip_prefix('(')
                .and_then(|inner| inner.strip_suffix(')'))
                .unwrap_or(note)
                .to_owned()
        });
        layer.checked()
    }

    fn from_number(dr: f64) -> Result<Self, Cause> {
        if dr < 0.0 {
            Err(Cause::TooSmall)
        } else if dr.fract() > 0.0 {
            Err(Cause::NotWhole)
        } else {
            Self {
                dr: rounding::nearest(dr),
                ..Self::default()
            }
            .checked()
        }
    }
}
