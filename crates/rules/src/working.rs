//! The working that comes with every result, as keys and values for the language file.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Deserializer, Serializer};

use crate::{LineKey, shapes::choice_named, term::Worded};

input! {
    /// A modifier from outside these rules.
    #[derive(serde::Serialize)]
    pub struct Modifier {
        /// What it is for.
        pub label: String,
        /// What it adds.
        pub amount: i32,
        /// The highest number that the roll can be made against while it applies.
        #[serde(default)]
        pub most: Option<i32>,
        /// Whether it is a bonus for Aim, which a Move and Attack loses.
        #[serde(default)]
        pub is_aim: bool,
    }
}

output! {
    /// One value in a [`WorkingLine`]. Its shape tells the display how to write it.
    #[derive(serde::Deserialize)]
    #[serde(untagged)]
    pub enum Value {
        /// A plain number.
        Number(f64),
        /// A user's own text, or dice.
        Text(String),
        /// A number to show with its sign.
        Signed {
            /// The number.
            signed: f64,
        },
        /// A distance, to show in the scene's units.
        Distance {
            /// The distance in yards.
            yards: f64,
        },
        /// A word to translate.
        Term {
            /// The word's key in the language file.
            #[cfg_attr(feature = "typescript", tsify(type = "`bearing.${Bearing}` | \
                `direction.${ScatterDirection}` | \
                `maneuver.${Maneuver}` | \
                `part.${Part}` | \
                `stroke.${Stroke}` | \
                `table.${DamageTable}` | \
                `trait.${Trait}`"))]
            term: String,
        },
    }

    /// One line of working.
    #[derive(serde::Deserialize)]
    pub struct WorkingLine {
        /// The line's key in the language file, under `step`.
        pub key: LineKey,
        /// The values that the line mentions.
        #[serde(serialize_with = "as_map", deserialize_with = "from_map")]
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Value>"))]
        pub values: Vec<(Cow<'static, str>, Value)>,
        /// What it adds to a roll, if it is a modifier.
        pub amount: Option<i32>,
        /// False for a line that says what did not apply, and why.
        pub applied: bool,
        /// Whether the game system adds this modifier by itself. It is left out when false, since cards store steps.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub by_host: bool,
        /// Whether it gives a figure of the attacker's, which the victim may not know. It is left out when false.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub of_attacker: bool,
    }
}

fn as_map<S: Serializer>(values: &[(Cow<'static, str>, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(name, value)| (name, value)))
}

fn from_map<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(Cow<'static, str>, Value)>, D::Error> {
    Ok(BTreeMap::deserialize(deserializer)?.into_iter().collect())
}

impl WorkingLine {
    pub(crate) fn new(key: LineKey) -> Self {
        Self {
            key,
            values: Vec::new(),
            amount: None,
            applied: true,
            by_host: key == LineKey::Host,
            of_attacker: key == LineKey::LogMuscle,
        }
    }

    fn value(&mut self, name: &'static str, value: Value) -> &mut Self {
        self.values.push((name.into(), value));
        self
    }

    pub(crate) fn number(&mut self, name: &'static str, number: impl Into<f64>) -> &mut Self {
        self.value(name, Value::Number(number.into()))
    }

    pub(crate) fn signed(&mut self, name: &'static str, number: impl Into<f64>) -> &mut Self {
        self.value(name, Value::Signed { signed: number.into() })
    }

    pub(crate) fn yards(&mut self, name: &'static str, yards: f64) -> &mut Self {
        self.value(name, Value::Distance { yards })
    }

    pub(crate) fn text(&mut self, name: &'static str, text: &str) -> &mut Self {
        self.value(name, Value::Text(text.to_owned()))
    }

    /// Adds a word to translate.
    pub(crate) fn term<Choice: Worded>(&mut self, choice: Choice) -> &mut Self {
        self.value(Choice::GROUP, Value::Term { term: choice.key() })
    }
}

/// The steps of one calculation, in order.
#[derive(Debug, Clone, Default)]
pub struct Working(Vec<WorkingLine>);

impl Working {
    fn push(&mut self, step: WorkingLine) -> &mut WorkingLine {
        let index = self.0.len();
        self.0.push(step);
        &mut self.0[index]
    }

    /// Records something that applied.
    pub(crate) fn note(&mut self, key: LineKey) -> &mut WorkingLine {
        self.push(WorkingLine::new(key))
    }

    /// Records something that did not apply.
    pub(crate) fn skip(&mut self, key: LineKey) -> &mut WorkingLine {
        self.push(WorkingLine {
            applied: false,
            ..WorkingLine::new(key)
        })
    }

    /// Records a modifier to a roll.
    pub(crate) fn modify(&mut self, key: LineKey, amount: i32) -> &mut WorkingLine {
        self.push(WorkingLine {
            amount: Some(amount),
            ..WorkingLine::new(key)
        })
    }

    /// Records a modifier, unless it is 0.
    pub(crate) fn add(&mut self, key: LineKey, amount: i32) {
        if amount != 0 {
            self.modify(key, amount);
        }
    }

    /// Switches off the modifiers that whoever rolls has overruled. They stay in the list.
    pub(crate) fn overrule(&mut self, keys: &[String]) {
        let mut overruled: Vec<LineKey> = Vec::new();
        for key in keys.iter().filter_map(|key| choice_named(key)) {
            if !overruled.contains(&key) {
                overruled.push(key);
            }
        }
        for step in self.0.iter_mut().filter(|step| step.amount.is_some()) {
            step.applied &= !overruled.contains(&step.key);
        }
    }

    /// Records the modifiers that the game system adds by itself.
    pub(crate) fn add_host<'a>(&mut self, modifiers: impl IntoIterator<Item = &'a Modifier>) -> crate::Result<()> {
        for Modifier {
            label, amount, most, ..
        } in modifiers
        {
            crate::limits::level("most", most.unwrap_or(0))?;
            self.modify(LineKey::Host, crate::limits::level("amount", *amount)?)
                .text("label", label);
        }
        Ok(())
    }

    /// Brings a roll against `level` down to any ceiling that the game system's modifiers set. It must come last.
    pub(crate) fn cap_by_host(&mut self, level: i32, modifiers: &[Modifier]) {
        let mut target = level + self.total();
        for Modifier { label, most, .. } in modifiers {
            let excess = most.map_or(0, |most| target - most);
            if excess > 0 {
                target -= excess;
                self.modify(LineKey::Host, -excess).text("label", label);
            }
        }
    }

    /// The sum of the modifiers that apply.
    pub(crate) fn total(&self) -> i32 {
        self.0
            .iter()
            .filter(|step| step.applied)
            .filter_map(|step| step.amount)
            .sum()
    }

    /// How many steps there are so far.
    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// Copies of the steps that have one of `keys`.
    pub(crate) fn only(&self, keys: &[LineKey]) -> Vec<WorkingLine> {
        self.0.iter().filter(|step| keys.contains(&step.key)).cloned().collect()
    }

    /// Copies of the steps that do not have `key`.
    pub(crate) fn without(&self, key: LineKey) -> Vec<WorkingLine> {
        self.0.iter().filter(|step| step.key != key).cloned().collect()
    }

    pub(crate) fn into_steps(self) -> Vec<WorkingLine> {
        self.0
    }
}
