//! Evens out case, accents and look-alike signs before text is matched.

use crate::Cause;

/// The accented letters of the six languages that the parsers read, with their plain forms.
const PLAIN_LETTERS: [(&str, char); 9] = [
    ("àáâãäå", 'a'),
    ("ç", 'c'),
    ("èéêë", 'e'),
    ("ìíîï", 'i'),
    ("ñ", 'n'),
    ("òóôõö", 'o'),
    ("ùúûü", 'u'),
    ("ё", 'е'),
    ("й", 'и'),
];

/// The lower-case form of a letter, without its accent.
fn plain_letter(letter: char) -> char {
    let lower = letter.to_lowercase().next().unwrap_or(letter);
    let row = PLAIN_LETTERS.iter().find(|(accented, _)| accented.contains(lower));
    row.map_or(lower, |&(_, plain)| plain)
}

/// Whether this is an accent that is written as a character of its own.
fn is_combining_mark(letter: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&letter)
}

fn fold_char(letter: char) -> char {
    match letter {
        '×' => 'x',
        '⁄' => '/',
        '‐' | '‑' | '‒' | '–' | '—' | '−' => '-',
        _ if letter.is_whitespace() => ' ',
        _ if letter.is_ascii() => letter.to_ascii_lowercase(),
        _ => plain_letter(letter),
    }
}

/// Folds one character for one, so that a place in the result is the same place in the original.
pub(crate) fn fold(text: &str) -> String {
    text.trim().chars().map(fold_char).collect()
}

/// A name without its case, accents, spaces or punctuation, to tell whether two spellings are one name.
pub(crate) fn name_key(text: &str) -> String {
    let is_kept = |letter: &char| !(*letter == ' ' || letter.is_ascii_punctuation() || is_combining_mark(*letter));
    text.chars().map(fold_char).filter(is_kept).collect()
}

/// Whether a folded character belongs to a word.
pub(super) fn is_letter(letter: char) -> bool {
    matches!(letter, 'a'..='z' | 'а'..='я' | 'ß' | 'œ')
}

/// The folded words of a name, without digits or punctuation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Words(String);

impl Words {
    pub(crate) fn of(text: &str) -> Self {
        let mut words = String::new();
        let mut in_gap = false;
        for letter in text.chars().map(fold_char).filter(|&letter| !is_combining_mark(letter)) {
            if !is_letter(letter) {
                in_gap = !words.is_empty();
                continue;
            }
            if std::mem::take(&mut in_gap) {
                words.push(' ');
            }
            match letter {
                'ß' => words.push_str("ss"),
                'œ' => words.push_str("oe"),
                _ => words.push(letter),
            }
        }
        Self(words)
    }

    pub(crate) fn into_text(self) -> String {
        self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split(' ')
    }

    /// Whether the whole name is one of `phrases`, which are separated by `|`.
    pub(crate) fn is(&self, phrases: &str) -> bool {
        is_among(&self.0, phrases)
    }

    /// Whether the whole name is in one of several lists of phrases.
    pub(crate) fn is_any(&self, lists: &[&str]) -> bool {
        lists.iter().any(|phrases| self.is(phrases))
    }

    /// Whether a phrase from one of several lists occurs as whole words.
    pub(crate) fn has_any(&self, lists: &[&str]) -> bool {
        lists.iter().any(|phrases| self.has(phrases))
    }

    /// Whether its first words are one of `phrases`.
    pub(crate) fn starts_with(&self, phrases: &str) -> bool {
        each_of(phrases).any(|phrase| starts_with(self.0.as_bytes(), phrase))
    }

    /// Whether one of `phrases`, which are separated by `|`, occurs as whole words.
    pub(crate) fn has(&self, phrases: &str) -> bool {
        let bytes = self.0.as_bytes();
        let mut starts = (0..=bytes.len()).filter(|place| *place == 0 || bytes[place - 1] == b' ');
        starts.any(|start| each_of(phrases).any(|phrase| starts_with(&bytes[start..], phrase)))
    }
}

/// The phrases of a list. Every row of a sheet is matched against many, and bytes split faster than characters.
fn each_of(phrases: &str) -> impl Iterator<Item = &[u8]> {
    phrases.as_bytes().split(|byte| *byte == b'|')
}

fn starts_with(words: &[u8], phrase: &[u8]) -> bool {
    words.first() == phrase.first()
        && words
            .strip_prefix(phrase)
            .is_some_and(|after| matches!(after, [] | [b' ', ..]))
}

/// Whether `word` is one of `words`, which are separated by `|`.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    each_of(words).any(|known| known == word.as_bytes())
}

/// The meaning of `word` in a table of spellings.
pub(super) fn look_up<T: Copy>(word: &str, table: &[(&str, T)]) -> Option<T> {
    table
        .iter()
        .find(|(spellings, _)| is_among(word, spellings))
        .map(|&(_, meaning)| meaning)
}

/// Refuses what sheets put in a field in place of a value.
pub(super) fn refuse_placeholder(folded: &str) -> Result<(), Cause> {
    let words = Words::of(folded);
    let first = words.iter().next().unwrap_or_default();
    let starts_with_word = folded.starts_with(is_letter);
    let after_b = folded.strip_prefix('b').unwrap_or_default();
    if folded.chars().all(|letter| matches!(letter, '-' | ' ')) || words.is("n a|nan|none|undefined|null") {
        Err(Cause::Empty)
    } else if starts_with_word && is_among(first, "spec|special|espec|especial|spez|speziell|спец|особ|особыи")
    {
        Err(Cause::Special)
    } else if after_b.starts_with(|digit: char| digit.is_ascii_digit())
        || (starts_with_word && is_among(first, "see|ver|veja|voir|siehe|см"))
    {
        Err(Cause::PageReference)
    } else {
        Ok(())
    }
}
