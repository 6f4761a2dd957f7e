use heave_ho_rules::{
    Cause,
    dice::Dice,
    text::{Damage, FromText, Location, Part, Range, Weight, WeightUnit},
};
use proptest::prelude::*;

use crate::{
    any_text::{PARSERS, use_text},
    seeded,
};

#[test]
fn kinds_of_spelling_combine() {
    let range = |text: &str| Range::from_text(text).map(|range| (range.half, range.max));
    assert_eq!(range(" Х0,75 / Х1,25 "), Ok((Some(0.75), 1.25)));
    assert_eq!(range("ST×2/ST×3"), Ok((Some(2.0), 3.0)));
    assert_eq!(range("1,200/3,400 yds."), Ok((Some(1200.0), 3400.0)));
    assert_eq!(range("x2/3"), Err(Cause::PartlyMultiplied));
    let pounds = |text: &str| Weight::from_text(text).map(|weight| weight.pounds(WeightUnit::Lb));
    assert_eq!(
        ["2¾ LBS", "0,125 кг", "2 lb 4 oz"].map(pounds),
        [Ok(2.75), Ok(0.25), Ok(2.25)]
    );
    assert_eq!(pounds("1.500 kg"), Err(Cause::AmbiguousNumber));
    assert_eq!(Location::from_text("LINKER FLÜGEL**").unwrap().part, Part::Wing);
}

#[test]
fn a_divisor_is_never_part_of_the_adds() {
    let damage = Damage::from_text("2d-1(2) cut").unwrap();
    assert_eq!((damage.dice, damage.adds, damage.divisor), (2, -1, Some(2.0)));
}

#[test]
fn what_the_fuzzer_found() {
    assert_eq!(Damage::from_text("1d+2d+222222*22222*4 imp "), Err(Cause::TooLarge));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn dice_read_back_as_they_were_written(count in 1..=1000, adds in -99..99, multiplier in 1..100) {
        let damage = Damage::from_text(&Dice { count, sides: 6, adds, multiplier }.to_string()).unwrap();
        prop_assert_eq!((damage.dice, damage.adds, damage.multiplier), (count, adds, multiplier));
    }

    #[test]
    fn any_text_is_read_or_refused_by_name(text in r"([0-9]{1,11}|[ .,/x×+()*½dwк-]|thr|sw|kg|yd|imp|pi|\PC){0,9}") {
        for parser in PARSERS {
            use_text(parser, &text);
        }
    }
}
