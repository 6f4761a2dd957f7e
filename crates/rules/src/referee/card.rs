//! A card: one step that someone has taken, as its chat message stores it.

use std::ops::Deref;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{
    json::{FromJson, field},
    prelude::*,
    upgrade,
};

/// The format of the cards and ledgers that this version writes.
pub(super) const FORMAT: u32 = 3;

stored! {
    /// A token, with what a card needs to name it after it is gone.
    #[derive(Default)]
    pub(super) struct TokenRef {
        /// It is blank for a step that no token took.
        pub(super) uuid: String,
        #[serde(default)]
        pub(super) name: String,
        #[serde(default)]
        pub(super) hidden: bool,
        /// The id of its actor, if the two are linked.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub(super) actor: Option<String>,
    }

    /// Something that can be done only once. Two steps in one slot are rivals, and only one counts.
    pub(super) struct Slot {
        /// The id of what calls for it, such as an attack.
        pub(super) of: String,
        pub(super) name: String,
        /// Which of several, such as the hits of a burst.
        #[serde(default)]
        pub(super) number: u32,
        pub(super) subject: Subject,
        /// How many tries its author had seen come and go. An Undo reopens the slot only for a later try.
        pub(super) attempt: Option<u32>,
    }

    /// Whom a slot concerns.
    pub(super) enum Subject {
        /// Whoever takes the step.
        Own,
        Nobody,
        Token(TokenRef),
    }

    /// Something besides its parent that a step rests on, and goes with.
    #[derive(PartialEq, Eq)]
    pub(super) enum Ground {
        Step(String),
        /// Losses of HP in the same ledger, of which `spare` points may be taken back before the step goes too.
        Losses { entries: Vec<String>, spare: i32 },
    }
}

shown! {
    /// A step's place among the others. A card and its entry in a ledger have the same.
    #[derive(Default)]
    pub(super) struct Links {
        pub(super) id: String,
        /// Formats 1 and 2 put rivals in the order of their times, and what a table settled so stays. It is 0 since.
        #[serde(skip)]
        pub(super) rank: f64,
        /// The step that it answers.
        pub(super) parent: Option<String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub(super) rests_on: Vec<Ground>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) slot: Option<Slot>,
    }

    pub(super) struct Card {
        pub(super) version: u32,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Links"))]
        pub(super) links: Rc<Links>,
        pub(super) by: TokenRef,
        #[serde(flatten)]
        pub(super) step: Step,
        /// What it does to its own actor.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) change: Option<Change>,
        /// Whether only its token's owners and the GMs may see it.
        pub(super) is_private: bool,
        /// The place that was next in its actor's ledger. It tells a compacted step from one that has no entry yet.
        pub(super) position: f64,
    }
}

given! {
    /// What a message's author had seen. A message from version 0.1.0, or from while the module was off, has none.
    #[derive(Copy)]
    pub(super) struct Seen {
        /// It is above that of every message that its author had seen.
        pub(super) order: f64,
        /// How many times wounds had been switched on.
        pub(super) switches: u32,
    }
}

/// A card in the chat log.
#[derive(Debug, Clone)]
pub(super) struct Posted {
    pub(super) card: Card,
    pub(super) seen: Option<Seen>,
    /// Its message's time, by its author's clock. Only a message that lacks `seen` is placed by it.
    pub(super) timestamp: f64,
    /// The id of its author, unless that is a GM.
    pub(super) player: Option<String>,
    /// Whether this user may see its message.
    pub(super) is_visible: bool,
    /// Whether the message has the game system's own text, which gives the roll.
    pub(super) host_shows_roll: bool,
    /// Whether it is a Hero flight that has been undone. That mark is on the flight's scene.
    pub(super) is_recalled: bool,
}

impl TokenRef {
    /// Whether it names nobody, as on a step that is the user's own.
    pub(super) const fn is_blank(&self) -> bool {
        self.uuid.is_empty() && self.actor.is_none()
    }
}

impl Slot {
    pub(super) fn new(of: &str, name: impl std::fmt::Display) -> Self {
        Self {
            of: of.to_owned(),
            name: format!("{name}"),
            number: 0,
            subject: Subject::Own,
            attempt: None,
        }
    }

    pub(super) fn numbered(self, number: u32) -> Self {
        Self { number, ..self }
    }

    /// The same slot, whoever takes it.
    pub(super) fn about(self, token: Option<&TokenRef>) -> Self {
        Self {
            subject: token.cloned().map_or(Subject::Nobody, Subject::Token),
            ..self
        }
    }
}

impl Links {
    /// Reads a card's or an entry's. Anyone can write a flag, so a part that is damaged is left out.
    pub(super) fn read(id: &str, stored: &Value) -> Self {
        Self {
            id: id.to_owned(),
            rank: 0.0,
            parent: field(stored, "parent"),
            rests_on: field(stored, "restsOn").unwrap_or_default(),
            slot: field(stored, "slot"),
        }
    }

    /// The id of what called for it, if it can be taken only once.
    pub(super) fn cause(&self) -> Option<&String> {
        self.slot.as_ref().map(|slot| &slot.of)
    }

    pub(super) fn fills(&self, slot_name: &str) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.name == slot_name)
    }

    pub(super) fn answers(&self, id: &str) -> bool {
        self.parent.as_deref() == Some(id)
    }

    /// The ids of its parent and of the other steps that it rests on.
    pub(super) fn supports(&self) -> impl Iterator<Item = &String> {
        let steps = self.rests_on.iter().filter_map(|ground| match ground {
            Ground::Step(id) => Some(id),
            Ground::Losses { .. } => None,
        });
        self.parent.iter().chain(steps)
    }
}

impl Card {
    /// Reads a card of any format.
    pub(super) fn read(mut stored: Value, timestamp: f64) -> Self {
        let is_old = field::<u32>(&stored, "version").is_none_or(|version| version < FORMAT);
        if is_old {
            upgrade::card(&mut stored);
        }
        let id: String = field(&stored, "id").unwrap_or_default();
        let step = Step::read(stored["kind"].as_str().unwrap_or_default(), &stored["data"]);
        let mut links = Links {
            rank: if is_old { timestamp } else { 0.0 },
            ..Links::read(&id, &stored)
        };
        // A card that cannot be read must not keep anyone from taking its step.
        links.slot.take_if(|_| matches!(step, Step::Damaged(_)));
        Self {
            version: FORMAT,
            links: Rc::new(links),
            by: field(&stored, "by").unwrap_or_default(),
            step,
            change: stored["change"].is_object().then(|| Change::read(&stored["change"])),
            is_private: stored["isPrivate"] == true,
            // The ledgers of formats 1 and 2 were in the order of time.
            position: field(&stored, "position").unwrap_or(timestamp),
        }
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::read(Value::deserialize(deserializer)?, 0.0))
    }
}

impl FromJson for Posted {
    fn from_json(mut given: Value) -> crate::Result<Self> {
        let timestamp = field(&given, "timestamp").unwrap_or_default();
        Ok(Self {
            card: Card::read(given.get_mut("card").map(Value::take).unwrap_or_default(), timestamp),
            seen: field(&given, "seen"),
            timestamp,
            player: field(&given, "player"),
            is_visible: given["isVisible"] == true,
            host_shows_roll: given["hostShowsRoll"] == true,
            is_recalled: given["isRecalled"] == true,
        })
    }
}

impl Posted {
    pub(super) fn is_after(&self, other: &Self) -> bool {
        let place = |card: &Self| (card.seen.map_or(0.0, |seen| seen.order), card.timestamp);
        place(self) > place(other)
    }
}

impl Deref for Card {
    type Target = Links;

    fn deref(&self) -> &Links {
        &self.links
    }
}

impl Deref for Posted {
    type Target = Card;

    fn deref(&self) -> &Card {
        &self.card
    }
}
