//! What a defender has used up since the start of its own turn (B375-377).

use super::{Guard, GuardKind};
use crate::{LineKey, Working};

input! {
    /// One defense that has been made this turn.
    #[derive(serde::Serialize)]
    pub struct SpentDefense {
        /// Whether it was a Parry or a Block; `None` for a Dodge.
        #[serde(default)]
        pub guard: Option<GuardKind>,
        /// The name of what it was made with.
        #[serde(default)]
        pub weapon: String,
        /// The id of the attacker, if it was made with a retreat.
        #[serde(default)]
        pub retreated_from: Option<String>,
        /// Whether it was an Acrobatic Dodge.
        #[serde(default)]
        pub acrobatic: bool,
    }

    /// A defender's turn so far.
    #[derive(Default)]
    #[serde(default)]
    pub struct Spent {
        /// Its defenses.
        pub defenses: Vec<SpentDefense>,
        /// The id of whoever attacks now.
        pub attacker: String,
        /// The defense that has just failed against this attack, which a Double Defense may follow with another.
        pub failed: Option<SpentDefense>,
        /// Whether a fumble has left it off balance.
        pub off_balance: bool,
        /// The names of the weapons and shields that a fumble has left unready.
        pub unready: Vec<String>,
        /// The names of the weapons that it has attacked with.
        pub attacked_with: Vec<String>,
        /// Whether the game system adds the penalty for repeated parries by itself.
        pub host_adds_parries: bool,
    }
}

impl Spent {
    /// A retreat lasts against that attacker until the defender's next turn.
    pub(super) fn retreat_holds(&self) -> bool {
        let mut retreats = self.defenses.iter().filter_map(|made| made.retreated_from.as_ref());
        retreats.any(|attacker| !attacker.is_empty() && *attacker == self.attacker)
    }

    /// Whether that was a Dodge, or this very `guard`.
    pub(super) fn has_failed_with(&self, guard: Option<&Guard>) -> bool {
        self.failed.as_ref().is_some_and(|failed| {
            failed.guard == guard.map(|own| own.kind) && guard.is_none_or(|own| own.name == failed.weapon)
        })
    }

    pub(super) fn has_retreated(&self) -> bool {
        self.defenses.iter().any(|made| made.retreated_from.is_some())
    }

    pub(super) fn has_tumbled(&self) -> bool {
        self.defenses.iter().any(|made| made.acrobatic)
    }

    pub(super) fn has_blocked(&self) -> bool {
        self.defenses.iter().any(|made| made.guard == Some(GuardKind::Block))
    }

    pub(super) fn has_parried_with(&self, weapon: &str) -> bool {
        self.defenses
            .iter()
            .any(|made| made.guard == Some(GuardKind::Parry) && made.weapon == weapon)
    }

    /// Each earlier parry with the same weapon is −4. That is halved for fencing, and again for a master.
    pub(crate) fn add_repeated_parries(&self, weapon: &str, halvings: u8, working: &mut Working) {
        let is_same = |made: &&SpentDefense| made.guard == Some(GuardKind::Parry) && made.weapon == weapon;
        let penalty: i32 = self.defenses.iter().filter(is_same).map(|_| 4 >> halvings).sum();
        if penalty > 0 && !self.host_adds_parries {
            working.modify(LineKey::RepeatedParry, -penalty);
        }
    }
}
