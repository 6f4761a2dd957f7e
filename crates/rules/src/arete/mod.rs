//! ARETE, Raine Määttänen's combat variant for the third edition of GURPS.
//!
//! [`arete_fighter`] and [`arete_exchange`] take bare figures. The other calls take a whole
//! [`Warrior`], and build on the same functions.

mod attack;
mod contest;
mod defense;
mod exchange;
mod fighter;
mod harm;
mod holds;
mod initiative;
mod methods;
mod profile;
mod spellings;
mod turn;
mod warrior;

pub use attack::{AreteAttack, AreteAttackPlan, Fighting, Tactic, arete_attack};
pub use contest::{
    ContestEffect, ContestEntry, ContestKind, ContestLevel, ContestResult, ContestRolls, ContestWinner, Shift,
    arete_contest, arete_contest_level,
};
pub use defense::{
    AreteDefense, AreteDefenseQuery, AreteDefenses, IncomingBlow, PlainAttack, arete_defenses, arete_incoming,
};
pub(crate) use exchange::only_touches;
pub use exchange::{
    AllOutAttack, AreteExchange, AreteExchangeResult, ExchangeAttacker, ExchangeDefender, Projectile, arete_exchange,
};
pub(crate) use fighter::needed_for_move;
pub use fighter::{AreteFighter, FighterFigures, arete_fighter};
pub use harm::{HarmDice, StrayQuery, StrayedHit, arete_stray};
pub use holds::{Gap, Hold, HoldCheck, HoldKind, HoldState, arete_hold};
pub use initiative::{Initiative, InitiativeQuery, TrackerOrder, TrackerQuery, arete_initiative, arete_order};
pub use profile::{Derived, FigureKey, Profile, arete_profile};
pub use turn::{Action, AllOut, Limb, Stance, Used};
pub(crate) use warrior::USUAL_SCORE;
pub use warrior::{AreteRules, AreteWeapon, Carried, Warrior};
