//! The names of ARETE's techniques and traits in the languages that sheets are read in. They are model-translated.

/// Each line is one name in English, Portuguese, Spanish, French, German and Russian, folded as a sheet's are.
const SPELLINGS: &str = include_str!("spellings.txt");

/// Every spelling of an English name, separated by `|`. Anything else comes back as it is.
pub(super) fn spellings_of(name: &str) -> &str {
    let is_its = |line: &&str| line.strip_prefix(name).is_some_and(|rest| rest.starts_with('|'));
    SPELLINGS.lines().find(is_its).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::SPELLINGS;
    use crate::text::Words;

    #[test]
    fn every_spelling_is_folded() {
        let unfolded: Vec<&str> = SPELLINGS
            .split(['\n', '|'])
            .filter(|own| Words::of(own).into_text() != *own)
            .collect();
        assert_eq!(unfolded, [""; 0]);
    }
}
