//! The names that nearly every file of the referee uses.

pub(super) use std::rc::Rc;

pub(super) use super::{
    Referee,
    card::{Card, Ground, Links, Posted, Slot, Subject, TokenRef},
    change::{Change, Fact},
    character::Character,
    halt::{Halt, Ruling},
    ledger::{Entry, Ledger},
    rights::Reply,
    steps::{Choice, Kind, Step, StepRequest},
    success_roll::{Replaced, RollCheck},
    table::{Fighter, Turn},
    take::{Taken, Taking},
    view::{Badge, Button, ButtonAction, Headline, Offer, StepView, Timing, Window},
    words::{Phrase, ShownLine, Text, Units},
};
pub(super) use crate::{
    Modifier, WorkingLine, arete, dice, dodge, fight, hands, hero, hit, injury, map,
    map::Point,
    nouns::{Maneuver, RollKind, Status, Threat},
    strength, success,
    success::{Outcome, Rolled},
    term::Spelling,
    text,
    text::{DamageType, Part},
    throwing, wounds,
};
