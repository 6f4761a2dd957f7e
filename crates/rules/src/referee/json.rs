//! The referee's data crosses to JavaScript as JSON, which is how Foundry stores it.

use std::{any::Any, cell::RefCell};

use rustc_hash::FxHashMap;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{prelude::*, reader::Reader};

/// How many answers are kept between calls, so that a sheet or a ledger is parsed again only once it has changed.
const KEPT_ANSWERS: usize = 1000;

/// Reads what JavaScript has given. A refusal names the field at fault.
pub(super) fn parse<T: FromJson>(json: &str) -> crate::Result<T> {
    T::from_json(serde_json::from_str(json).unwrap_or_default())
}

/// A stored record is upgraded in place as it is read, and so takes the parsed JSON, which serde would have to copy.
pub(super) trait FromJson: Sized {
    fn from_json(given: Value) -> crate::Result<Self>;

    /// Reads an answer that may leave out the parts that `known`, the last answer to its lookup, has already.
    fn from_json_after(given: Value, _known: Option<&Self>) -> crate::Result<Self> {
        Self::from_json(given)
    }
}

impl<T: DeserializeOwned> FromJson for T {
    fn from_json(given: Value) -> crate::Result<Self> {
        T::deserialize(Reader(&given))
    }
}

/// A part of a stored record, unless it is damaged.
pub(super) fn read<T: DeserializeOwned>(stored: &Value) -> Option<T> {
    T::deserialize(Reader(stored)).ok()
}

/// One field of a stored record, unless it is missing or damaged.
pub(super) fn field<T: DeserializeOwned>(stored: &Value, name: &str) -> Option<T> {
    read(stored.get(name)?)
}

pub(super) fn write(value: &impl Serialize) -> String {
    // Every map has strings for keys, so this cannot fail.
    serde_json::to_string(value).unwrap_or_default()
}

/// Answers a lookup, given its name, a space and its question as JSON, and the stamp of the answer that is known already.
///
/// Passing a string costs more than most lookups, so a known answer comes back as `Unchanged`.
pub type LookUp<'a> = &'a dyn Fn(&str, Option<Stamp>) -> LookupReply;

/// A number that stays the same for as long as an answer does.
pub type Stamp = u32;

/// What a lookup gives.
pub enum LookupReply {
    /// The table has no such thing.
    Nothing,
    /// It is the answer that is known.
    Unchanged,
    /// Its stamp, a space and its JSON.
    New(String),
}

/// A lookup's last answer, with its stamp.
type Answered = (Stamp, Rc<dyn Any>);

/// Reads a lookup's new answer, given its last.
type ReadAnswer = fn(Value, Option<&dyn Any>) -> crate::Result<Rc<dyn Any>>;

/// What has been parsed in earlier calls.
#[derive(Default)]
pub struct Parsed(RefCell<FxHashMap<String, Answered>>);

/// The table, as JavaScript reports it. Each question is asked once in a call.
pub(super) struct JsonTable<'a> {
    ask: LookUp<'a>,
    earlier: &'a Parsed,
    asked: RefCell<FxHashMap<String, Option<Rc<dyn Any>>>>,
}

impl<'a> JsonTable<'a> {
    pub(super) fn new(ask: LookUp<'a>, earlier: &'a Parsed) -> Self {
        if earlier.0.borrow().len() > KEPT_ANSWERS {
            earlier.0.take();
        }
        Self {
            ask,
            earlier,
            asked: RefCell::default(),
        }
    }

    /// The `name` ends in the space that parts it from the question.
    pub(super) fn look_up<Answer: FromJson + 'static>(
        &self,
        name: &str,
        question: &impl Serialize,
    ) -> crate::Result<Option<Rc<Answer>>> {
        let mut key = write(question);
        key.insert_str(0, name);
        let answer = self.answer(key, |given, known| {
            let known = known.and_then(|known| known.downcast_ref());
            Ok(Rc::new(Answer::from_json_after(given, known)?))
        })?;
        Ok(answer.and_then(|answer| answer.downcast().ok()))
    }

    fn answer(&self, key: String, read: ReadAnswer) -> crate::Result<Option<Rc<dyn Any>>> {
        if let Some(answer) = self.asked.borrow().get(&key) {
            return Ok(answer.clone());
        }
        // JavaScript may call the rules again while it answers, so nothing is borrowed meanwhile.
        let (known_stamp, known) = self.earlier.0.borrow().get(&key).cloned().unzip();
        let answer = match (self.ask)(&key, known_stamp) {
            LookupReply::Nothing => None,
            LookupReply::Unchanged => known,
            LookupReply::New(given) => {
                let (stamp, json) = given.split_once(' ').unwrap_or_default();
                let answer = read(serde_json::from_str(json).unwrap_or_default(), known.as_deref())?;
                if let Ok(stamp) = stamp.parse() {
                    self.earlier.0.borrow_mut().insert(key.clone(), (stamp, answer.clone()));
                }
                Some(answer)
            }
        };
        self.asked.borrow_mut().insert(key, answer.clone());
        Ok(answer)
    }
}
