//! What rides on a weapon's damage: its modifiers, follow-ups, linked damage and fragments.

use winnow::Parser;

use super::Dice;
use crate::{
    Result, limits,
    text::{Damage, DamageType, FromText, LENGTH_UNITS, LengthUnit, Setting, Words, fold, known_word, numeral},
};

const FOLLOW_UP: &str = "follow up|follow ups|followup|follow on|acompanhamento|seguimiento|suivi|folgeschaden";
const LINKED: &str = "linked|link|vinculado|vinculada|lie|liee|verbunden";
const JOINING_WORDS: &str = "and|plus|with|e|mais|y|et|und|и";
/// The damage modifiers that the rules act on. Any other is shown as unread.
const USED_FLAGS: [&str; 7] = ["ex", "tbb", "dkb", "nkb", "dbt", "nbt", "nw"];
/// Any more follow-ups and linked damages than this are shown as unread.
const MOST_EXTRAS: usize = 8;
/// Fragments fly this far for each of their dice (B414; recalled).
const FRAGMENT_YARDS_PER_DIE: f64 = 5.0;

choice! {
    /// How further damage is tied to a hit.
    pub enum Link {
        /// It rides on the hit, and ignores DR if that gets through.
        FollowUp,
        /// It comes with the hit, and meets DR on its own.
        Linked,
        /// It is a separate attack on each who is near.
        Fragments,
    }
}

input! {
    /// One of a weapon's rows.
    pub struct ModeRow {
        /// The row's mode, such as `Follow-up`.
        pub mode: String,
        /// The row's damage.
        pub damage: String,
    }

    /// All that a sheet says of one attack's damage.
    #[derive(Default)]
    #[serde(default)]
    pub struct DamageLine {
        /// The row's damage.
        pub damage: String,
        /// The row's notes.
        pub notes: String,
        /// The row's mode.
        pub mode: String,
        /// The other rows of the same weapon. A sheet may give a follow-up a row of its own.
        pub other_rows: Vec<ModeRow>,
    }
}

output! {
    /// Further damage that comes with a hit.
    pub struct Extra {
        /// How it is tied to the hit.
        pub link: Link,
        /// The dice.
        pub dice: String,
        /// The type.
        #[serde(rename = "type")]
        pub kind: DamageType,
        /// The armor divisor, or `None` if it ignores DR.
        pub divisor: Option<f64>,
        /// Its damage modifiers, such as `ex`.
        pub flags: Vec<&'static str>,
    }

    /// All of a damage line besides its first dice and type.
    #[derive(Default)]
    pub struct Riders {
        /// The damage modifiers that the rules act on.
        pub flags: Vec<&'static str>,
        /// Follow-up and linked damage, which is rolled with each hit.
        pub extras: Vec<Extra>,
        /// The damage of its fragments.
        pub fragments: Option<Extra>,
        /// How far those fly, in yards.
        pub fragment_yards: Option<f64>,
        /// The radius that the line itself gives, or else that of a linked explosion, in yards.
        pub radius: Option<f64>,
        /// The parts that the rules cannot use, which must be shown.
        pub unread: Vec<String>,
    }
}

fn link_named_in(words: &Words) -> Option<Link> {
    if words.has(FOLLOW_UP) {
        Some(Link::FollowUp)
    } else {
        words.has(LINKED).then_some(Link::Linked)
    }
}

fn is_link_word(word: &str) -> bool {
    FOLLOW_UP
        .split(['|', ' '])
        .chain(LINKED.split('|'))
        .any(|own| own == word)
}

/// Whether a row with this mode is part of another row's attack, and none of its own.
pub(crate) fn is_rider_mode(mode: &Words) -> bool {
    link_named_in(mode).is_some()
}

/// The first distance in a text such as `Smoke (7 yd.)` or `HT-6 aff. 6yd radius`.
fn radius_in(text: &str) -> Option<f64> {
    let folded = fold(text);
    let mut starts = folded.match_indices([' ', '(']).map(|(place, _)| &folded[place + 1..]);
    starts.find_map(|mut rest| {
        let (size, unit) = (numeral, known_word(LENGTH_UNITS)).parse_next(&mut rest).ok()?;
        let size = size.value(Setting::English).ok()?;
        matches!(unit, LengthUnit::Yard | LengthUnit::Metre).then_some(size.min(limits::YARDS))
    })
}

impl Riders {
    fn leave_unread(&mut self, text: &str) {
        let text = text.trim_matches([' ', ',', ';']);
        if !text.trim_matches(['-', '*', '†', '‡', '.']).is_empty() {
            self.unread.push(text.to_owned());
        }
    }

    fn used_flags(&mut self, damage: &Damage) -> Vec<&'static str> {
        let mut used = Vec::new();
        for &flag in &damage.flags {
            if USED_FLAGS.contains(&flag) {
                used.push(flag);
            } else {
                self.leave_unread(flag);
            }
        }
        used
    }

    /// Adds the damage at the front of `text`, and gives what follows it. Without a link, the type decides.
    fn add(&mut self, text: &str, link: Option<Link>) -> Option<String> {
        let damage = Damage::from_text(text).ok()?;
        let dice = Dice::of(&damage, "").ok()?;
        let kind = damage
            .kind
            .or((link == Some(Link::Fragments)).then_some(DamageType::Cutting))?;
        let link = link.unwrap_or(if kind.is_internal() {
            Link::FollowUp
        } else {
            Link::Linked
        });
        let is_full = if link == Link::Fragments {
            self.fragments.is_some()
        } else {
            self.extras.len() >= MOST_EXTRAS
        };
        if is_full {
            return None;
        }
        let extra = Extra {
            link,
            dice: dice.to_string(),
            kind,
            divisor: damage.divisor,
            flags: self.used_flags(&damage),
        };
        if link == Link::Fragments {
            self.fragment_yards = Some(FRAGMENT_YARDS_PER_DIE * f64::from(dice.count) * f64::from(dice.multiplier));
            self.fragments = Some(extra);
        } else {
            if link == Link::Linked && damage.is_explosive() {
                self.radius.get_or_insert(dice.blast_yards());
            }
            self.extras.push(extra);
        }
        Some(damage.rest.unwrap_or_default())
    }

    /// Square brackets hold fragments. On a claw or a blade, sheets use them for a follow-up.
    fn add_bracketed(&mut self, inside: &str) -> Option<()> {
        let is_blast = self.flags.contains(&"ex") || self.extras.iter().any(|extra| extra.flags.contains(&"ex"));
        let kind = Damage::from_text(inside).ok()?.kind;
        let is_fragments = is_blast || kind.is_none_or(|kind| kind == DamageType::Cutting);
        let rest = self.add(
            inside,
            Some(if is_fragments { Link::Fragments } else { Link::FollowUp }),
        )?;
        self.leave_unread(&rest);
        Some(())
    }

    /// Adds one clause such as `+ 2d tox`, `, 2d cut` or `and linked 1 pi-`, and gives what follows it.
    fn add_clause(&mut self, text: &str) -> Option<String> {
        let text = text.trim_start_matches([' ', '*', '†', '‡']);
        if let Some(bracketed) = text.strip_prefix('[') {
            let (inside, rest) = bracketed.split_once(']')?;
            return self.add_bracketed(inside).map(|()| rest.to_owned());
        }
        let (joint, damage) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
        let words = Words::of(joint);
        let named = link_named_in(&words);
        // Any other word changes what the figure means, as in `Follow-up: HT-2 tox`.
        let is_joining = |word: &str| is_link_word(word) || Words::of(word).is(JOINING_WORDS);
        let is_joined = if words.is_empty() {
            joint.contains(['+', ',', ';']) && !joint.contains('-')
        } else {
            words.iter().all(is_joining)
        };
        if !is_joined {
            return None;
        }
        self.add(damage, named.or(joint.contains('+').then_some(Link::FollowUp)))
    }

    fn add_clauses(&mut self, text: &str) {
        let mut left = text.to_owned();
        while let Some(rest) = self.add_clause(&left) {
            left = rest;
        }
        self.leave_unread(&left);
    }

    /// A row such as `Shaped Charge linked explosion` belongs to each row whose mode starts as it does.
    fn add_row(&mut self, row: &ModeRow, carrier: &Words) {
        let mode = Words::of(&row.mode);
        let Some(link) = link_named_in(&mode) else { return };
        let mut stem = mode.iter().take_while(|word| !is_link_word(word));
        let mut own = carrier.iter();
        if !stem.all(|word| own.next() == Some(word)) {
            return;
        }
        match self.add(&row.damage, Some(link)) {
            Some(rest) => self.add_clauses(&rest),
            None => self.leave_unread(&format!("{}: {}", row.mode, row.damage)),
        }
    }

    /// A note on a follow-up that the line has already is only shown, so that nothing is rolled twice.
    fn add_note(&mut self, note: &str) {
        if link_named_in(&Words::of(note)).is_none() {
            return;
        }
        if self.extras.is_empty() {
            self.add_clauses(note);
        } else {
            self.leave_unread(note);
        }
    }
}

/// Reads all of a damage line besides its first dice and type. Whatever it cannot use is listed, and never dropped.
pub fn read_riders(line: &DamageLine) -> Result<Riders> {
    let mut riders = Riders {
        radius: radius_in(&line.damage),
        ..Riders::default()
    };
    match Damage::from_text(&line.damage) {
        Ok(damage) => {
            riders.flags = riders.used_flags(&damage);
            riders.add_clauses(&damage.rest.unwrap_or_default());
        }
        Err(_) => riders.leave_unread(&line.damage),
    }
    let mode = Words::of(&line.mode);
    for row in line.other_rows.iter().filter(|_| !is_rider_mode(&mode)) {
        riders.add_row(row, &mode);
    }
    for note in line.notes.split([';', '\n']) {
        riders.add_note(note);
    }
    Ok(riders)
}
