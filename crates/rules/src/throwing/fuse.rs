//! A grenade's fuse, as a sheet's notes give it.

use crate::text::{Words, first_number};

const FUSE: &str = "fuse|fuze|pavio|espoleta|mecha|meche|zunder|zundschnur|запал";
const MINUTES: &str = "min|minute|minutes|minuto|minutos|minuten";

/// In seconds.
pub(crate) const LONGEST_FUSE: i32 = 3_600;

/// The seconds of a fuse such as `Fuse 4-5` or `4-second fuse`. Of a span, the shortest counts.
pub(crate) fn fuse_in(notes: &str) -> Option<i32> {
    let mut clauses = notes
        .split([';', ',', '.', '\n'])
        .filter(|clause| Words::of(clause).has(FUSE));
    clauses.find_map(|clause| {
        let words: Vec<&str> = clause.split_whitespace().collect();
        let place = words.iter().position(|word| Words::of(word).has(FUSE))?;
        // A number further off belongs to something else, such as a year or a page.
        let after = words[place..].iter().take(3).find_map(|word| first_number(word));
        let before = || {
            words[place.saturating_sub(2)..place]
                .iter()
                .find_map(|word| first_number(word))
        };
        let unit = if Words::of(clause).has(MINUTES) { 60 } else { 1 };
        Some(after.or_else(before)?.abs() * unit).filter(|seconds| (1..=LONGEST_FUSE).contains(seconds))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_fuse_is_read_however_it_is_written() {
        let cases = [
            ("Fuse 4-5", Some(4)),
            ("FUSE: 4–5 sec.", Some(4)),
            ("TL7; Fuse:3; B277", Some(3)),
            ("Has a 5-second fuse.", Some(5)),
            ("3-5 second fuse", Some(3)),
            ("Espoleta de 4 s", Some(4)),
            ("2 minute fuse", Some(120)),
            ("Fuse: Impact", None),
            ("Impact fuse, 2 Ready maneuvers", None),
            ("Diffuse 3", None),
        ];
        for (notes, seconds) in cases {
            assert_eq!(super::fuse_in(notes), seconds, "{notes}");
        }
    }
}
