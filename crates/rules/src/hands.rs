//! What a fighter holds, and what it can do with each thing (B270, B366, B421).

use crate::{
    LineKey, rounding,
    text::{
        Words, first_number,
        names::{BARE_HANDS, BODY_WEAPONS, BOXING, BRAWLING, CLAWS, JUDO, KARATE, WRESTLING},
    },
};

/// The penalty to a skill in the off hand. A Parry takes half.
pub(crate) const OFF_HAND: i32 = -4;

/// A name with one of these is a made weapon, even if it is a "Horn Bow" or a "Dragon Fang Dagger".
const MADE: &str = "axe|blade|bow|club|dagger|hammer|knife|mace|spear|staff|sword";
/// These are worn or willed, and so need no hand.
const UNHELD: &str =
    "affliction|aura|binding|boots|breath|cestus|gauntlet|gauntlets|gaze|gloves|innate|jet|knuckles|spell";
const BOWS: &str = "bow|longbow|shortbow|crossbow|arco|besta|ballesta|arc|arbalete|bogen|armbrust|лук|арбалет";

/// Whether a weapon's name is that of a part of the body, or of an unarmed skill.
pub(crate) fn is_natural(name: &str) -> bool {
    let words = Words::of(name);
    words.has_any(&[
        BARE_HANDS,
        CLAWS,
        BODY_WEAPONS,
        BRAWLING,
        KARATE,
        BOXING,
        JUDO,
        WRESTLING,
    ]) && !words.has(MADE)
}

choice! {
    /// How something is held, as far as a defense with it is concerned.
    #[derive(Default)]
    pub enum Hand {
        /// In the weapon hand, or for a shield on its own arm.
        #[default]
        Usual,
        /// A weapon in the other hand.
        Off,
        /// In both hands, or as a part of the body, so that it serves on either side.
        Either,
        /// It is not in hand.
        Stowed,
        /// It needs the other hand too, which is not free.
        ShortOfHand,
        /// The arm that it needs is crippled.
        Crippled,
    }
}

impl Hand {
    /// Why what is held so cannot be used.
    pub(crate) const fn objection(self) -> Option<LineKey> {
        match self {
            Self::Usual | Self::Off | Self::Either => None,
            Self::Stowed => Some(LineKey::NotInHand),
            Self::ShortOfHand => Some(LineKey::NeedsBothHands),
            Self::Crippled => Some(LineKey::ArmCrippled),
        }
    }
}

/// What a row of a sheet needs of its user's hands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grip {
    /// Nothing: it is always ready.
    Free,
    /// The arm that is not the weapon's.
    Shield,
    /// One hand.
    OneHand,
    /// Both hands.
    TwoHands,
}

/// The columns of a row that tell how it is held.
#[derive(Debug, Clone, Copy, Default)]
pub struct Handling<'a> {
    /// The row's name.
    pub name: &'a str,
    /// Its ST, such as `12‡`.
    pub st: &'a str,
    /// Whether the sheet has an item of that name, or another column that only a made weapon has.
    pub is_gear: bool,
    /// Whether it has a Parry.
    pub parries: bool,
    /// Whether it has a Block.
    pub blocks: bool,
}

impl Handling<'_> {
    /// What it needs of its user's hands.
    #[must_use]
    pub fn grip(&self) -> Grip {
        let words = Words::of(self.name);
        let is_made = self.is_gear || self.parries || self.blocks || first_number(self.st).is_some_and(|st| st > 0);
        if is_natural(self.name) || words.has(UNHELD) {
            Grip::Free
        } else if self.blocks && !self.parries {
            Grip::Shield
        } else if self.is_marked_two_handed() || words.has(BOWS) {
            Grip::TwoHands
        } else if is_made || words.has(MADE) {
            Grip::OneHand
        } else {
            Grip::Free
        }
    }

    /// Whether its ST has the mark of a two-handed weapon.
    #[must_use]
    pub fn is_marked_two_handed(&self) -> bool {
        self.st.contains(['†', '‡'])
    }

    /// Whether an attack leaves it unready in the hands of someone with this ST.
    #[must_use]
    pub fn is_unready_after_attack(&self, st: i32) -> bool {
        let needed = first_number(self.st).filter(|_| self.st.contains('‡'));
        needed.is_some_and(|needed| st < rounding::up(1.5 * f64::from(needed)))
    }
}

shared! {
    /// The names of what is in each hand. A weapon that takes both is in `main`, and leaves `off` empty.
    #[derive(Default, Eq)]
    pub struct Hands {
        /// The weapon hand.
        #[serde(default)]
        pub main: Option<String>,
        /// The other hand.
        #[serde(default)]
        pub off: Option<String>,
    }
}

/// Which of a fighter's two arms are crippled.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are named as in `Hands`")]
pub struct CrippledArms {
    pub main: bool,
    pub off: bool,
}

impl Hands {
    /// Whether either hand has it.
    #[must_use]
    pub fn holds(&self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    /// What is held, the weapon hand's first.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.main.iter().chain(&self.off)
    }

    /// How it holds something that needs `grip`.
    #[must_use]
    pub fn hand_for(&self, name: &str, grip: Grip, crippled: CrippledArms) -> Hand {
        let is_main = self.main.as_deref() == Some(name);
        match grip {
            Grip::Free if crippled.main && crippled.off && Words::of(name).has_any(&[BARE_HANDS, CLAWS]) => {
                Hand::Crippled
            }
            Grip::Free => Hand::Either,
            Grip::Shield if crippled.off => Hand::Crippled,
            Grip::TwoHands if crippled.main || crippled.off => Hand::Crippled,
            Grip::OneHand if crippled.main && (crippled.off || is_main) => Hand::Crippled,
            _ if !self.holds(name) => Hand::Stowed,
            Grip::TwoHands if self.names().count() > 1 => Hand::ShortOfHand,
            Grip::TwoHands => Hand::Either,
            Grip::OneHand if !is_main && crippled.off => Hand::Crippled,
            Grip::OneHand if !is_main => Hand::Off,
            Grip::OneHand | Grip::Shield => Hand::Usual,
        }
    }

    /// The hands once they have taken something up. Whatever was in its way is put away.
    #[must_use]
    pub fn taking(mut self, name: &str, grip: Grip, crippled: CrippledArms) -> Self {
        let taken = Some(name.to_owned());
        match grip {
            Grip::Free => {}
            Grip::TwoHands => (self.main, self.off) = (taken, None),
            Grip::OneHand if crippled.main => (self.main, self.off) = (None, taken),
            _ if self.holds(name) => {}
            Grip::Shield => self.off = taken,
            Grip::OneHand => self.main = taken,
        }
        self
    }

    /// The hands once they no longer have something.
    #[must_use]
    pub fn without(self, name: &str) -> Self {
        Self {
            main: self.main.filter(|own| own != name),
            off: self.off.filter(|own| own != name),
        }
    }
}
