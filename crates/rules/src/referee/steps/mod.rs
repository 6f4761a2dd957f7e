//! Every kind of step, and every choice that leads to one.
//!
//! A new kind of step is a file here, a line in each of the two lists below, and its strings. A small change that
//! follows from a step, such as a fall, needs no kind of its own: see `act.rs`.

pub(super) mod act;
pub(super) mod attack;
pub(super) mod blast;
pub(super) mod care;
pub(super) mod catch;
pub(super) mod check;
pub(super) mod contest;
pub(super) mod conversion;
mod critical;
pub(super) mod damage;
pub(super) mod defense;
pub(super) mod dive;
pub(super) mod effort;
pub(super) mod feint;
mod footwork;
pub(super) mod grappling;
pub(super) mod hero;
pub(super) mod hurl;
pub(super) mod injury;
pub(super) mod landing;
pub(super) mod location;
pub(super) mod maneuver;
pub(super) mod owed_roll;
pub(super) mod pick_up;
pub(super) mod ready;
mod resolve;
pub(super) mod treatment;
pub(super) mod turn;
pub(super) mod victim;
mod victim_offers;

use serde_json::Value;

use super::{
    attack::AttackChoices,
    card::{Posted, TokenRef},
    defense::DefenseChoices,
    fighter::warrior::Declared,
    prelude::{Fighter, Headline, Rc, Referee, Reply, Ruling, StepView, Taken, Taking},
    show_cards::Showing,
};

/// What every kind of step answers.
pub(super) trait Kind {
    /// What it was, and how it came out. It is shown even once the step no longer counts.
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>>;

    /// Adds what is awaited, or open to this user, while it counts.
    fn add_offers(&self, _showing: &Showing<'_>, _view: &mut StepView) -> Ruling<()> {
        Ok(())
    }

    /// The small changes that can follow from it, for whoever they concern.
    fn acts(&self, _referee: &Referee<'_>, _card: &Rc<Posted>) -> Ruling<Vec<act::OpenAct>> {
        Ok(Vec::new())
    }

    /// Whom the attack that it answers must have struck, for it to count.
    fn victim(&self, _card: &Posted) -> Option<TokenRef> {
        None
    }

    /// Whether its token's part in the step that it answers lets it do so. Most steps bear on no token but their own.
    fn may_answer(&self, _reply: &Reply<'_>) -> bool {
        true
    }

    /// The name of its slot, if that is one for the whole table and not for each fighter.
    fn shared_slot(&self) -> Option<&str> {
        None
    }

    /// Whether only its token's owners and the GMs may see it.
    fn is_private(&self, _by: &TokenRef) -> bool {
        false
    }

    /// Whether it has an Undo even if it has changed nothing.
    fn is_undoable(&self, _card: &Posted) -> bool {
        false
    }
}

shown! {
    /// A card that JavaScript draws by itself, such as a Hero flight. Steps may rest on it like on any other.
    pub(super) struct Foreign {}

    /// A card whose data cannot be read.
    pub(super) struct Damaged {}
}

impl Kind for Foreign {
    fn headline(&self, _: &Showing<'_>) -> Ruling<Option<Headline>> {
        Ok(None)
    }
}

impl Kind for Damaged {
    fn headline(&self, _: &Showing<'_>) -> Ruling<Option<Headline>> {
        Ok(Some(Headline::damaged()))
    }
}

impl From<Foreign> for Step {
    fn from(foreign: Foreign) -> Self {
        Self::Foreign(foreign)
    }
}

/// Declares the enum of steps, its reading from a stored card, and a way to get at each kind's data.
macro_rules! steps {
    ($($stored:literal => $variant:ident($data:ty) $(as $getter:ident)?;)*) => {
        shown! {
            #[serde(tag = "kind", content = "data")]
            #[allow(clippy::large_enum_variant, reason = "a card is shared, and never copied")]
            pub(super) enum Step {
                $(#[serde(rename = $stored)] $variant($data),)*
                Foreign(Foreign),
                Damaged(Damaged),
            }
        }

        $(impl From<$data> for Step {
            fn from(data: $data) -> Self {
                Self::$variant(data)
            }
        })*

        impl Step {
            #[cfg(test)]
            pub(super) const STORED_NAMES: &[&str] = &[$($stored),*];

            #[cfg(test)]
            pub(super) const fn stored_name(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $stored,)*
                    Self::Foreign(_) | Self::Damaged(_) => "",
                }
            }

            pub(super) fn read(kind: &str, data: &Value) -> Self {
                match kind {
                    $($stored => super::json::read(data).map_or(Self::Damaged(Damaged {}), Self::$variant),)*
                    _ => Self::Foreign(Foreign {}),
                }
            }

            pub(super) fn kind(&self) -> &dyn Kind {
                match self {
                    $(Self::$variant(data) => data,)*
                    Self::Foreign(data) => data,
                    Self::Damaged(data) => data,
                }
            }

            $($(pub(super) const fn $getter(&self) -> Option<&$data> {
                if let Self::$variant(data) = self { Some(data) } else { None }
            })?)*
        }
    };
}

// A stored name never changes.
steps! {
    "effort" => Effort(effort::EffortStep) as effort;
    "attack" => Attack(attack::AttackStep) as attack;
    "feint" => Feint(feint::Feint);
    "feintResistance" => FeintResistance(feint::FeintResistance);
    "landing" => Landing(landing::LandingStep) as landing;
    "location" => Location(location::LocationStep) as location;
    "check" => Check(check::SkillRoll) as check;
    "defense" => Defense(defense::DefenseStep) as defense;
    "dive" => Dive(dive::Dive) as dive;
    "catch" => Catch(catch::Catch);
    "critical" => Critical(critical::TableRoll);
    "damage" => Damage(damage::DamageStep) as damage;
    "injury" => Injury(injury::InjuryStep) as injury;
    "woundRoll" => OwedRoll(owed_roll::MadeRoll);
    "act" => Act(act::Act) as act;
    "turn" => Turn(turn::TurnStart);
    "stance" => Declaration(turn::Declaration);
    "contest" => Contest(contest::Contest) as contest;
    "resistance" => Resistance(contest::Resistance) as resistance;
    "care" => Care(care::GivenCare);
    "treatment" => Treatment(treatment::TreatmentStep) as treatment;
    "conversion" => Conversion(conversion::ConversionStep);
    "impact" => Impact(hero::Impact);
    "refund" => Refund(hero::Refund);
}

/// Declares the enum of choices, and the function that takes each.
macro_rules! choices {
    ($($(#[$doc:meta])* $variant:ident($data:ty) => $take:path;)*) => {
        stored! {
            /// What a user has chosen to do.
            pub(super) enum Choice {
                $($(#[$doc])* $variant($data),)*
            }
        }

        impl Choice {
            pub(super) fn take(&self, taking: &Taking<'_>) -> Taken {
                match self {
                    $(Self::$variant(data) => $take(taking, data),)*
                }
            }
        }
    };
}

choices! {
    Effort(effort::EffortChoice) => effort::take;
    Attack(Box<AttackChoices>) => attack::take;
    /// The foe's roll against the Feint with this id.
    ResistFeint(String) => feint::resist;
    Maneuver(maneuver::ManeuverChoice) => maneuver::take;
    AdoptManeuver(maneuver::TurnPassed) => maneuver::adopt;
    Land(String) => landing::take;
    /// Tells of the end of the fuse on the attack with this id.
    EndFuse(String) => blast::end_fuse;
    Shell(blast::Shell) => blast::take_shell;
    Catch(catch::CatchChoice) => catch::take;
    /// Picks up all that lies within reach.
    PickUpAll(Nothing) => pick_up::take_all;
    /// Picks up what the step with this id let go of.
    PickUp(String) => pick_up::take;
    Locate(location::LocateChoice) => location::take;
    Check(check::CheckChoice) => check::take;
    Defend(Box<DefenseChoices>) => defense::take;
    Decline(Box<DefenseChoices>) => defense::decline;
    /// The roll on a critical table, for the card with this id.
    RollOnTable(String) => critical::take;
    Damage(damage::DamageChoice) => damage::take;
    Injure(Box<injury::InjuryChoice>) => injury::take;
    /// The best defense, the injury and every roll that is due, for the damage card with this id.
    Resolve(String) => resolve::take;
    Roll(owed_roll::RollChoice) => owed_roll::take;
    RollAll(owed_roll::Which) => owed_roll::take_all;
    Waive(owed_roll::Which) => owed_roll::waive;
    Act(act::ActChoice) => act::take;
    /// A change of what is in its hands.
    Ready(ready::ReadyChoice) => ready::take;
    BeginTurn(Nothing) => turn::begin;
    /// The end of one of its turns, or with none its leaving a combat.
    EndTurn(turn::EndedTurn) => turn::end;
    Declare(Declared) => turn::declare;
    Contest(contest::ContestChoice) => contest::take;
    /// The answer to the contest with this id.
    Resist(String) => contest::resist;
    /// Puts on record the end of each of its holds that has been broken.
    LetGo(Nothing) => grappling::let_go;
    /// Puts on its own record each hold on it, and each escape from it, that the cards bear out.
    AcceptHolds(Nothing) => grappling::accept;
    AddWound(injury::WoundChoice) => injury::add_wound;
    /// The wound of FP below 0.
    Exhaust(Nothing) => injury::exhaust;
    Care(crate::wounds::Care) => care::take;
    /// A rest of so many hours.
    Rest(f64) => care::rest;
    Recover(Nothing) => care::recover;
    Treat(treatment::TreatChoice) => treatment::take;
    /// Takes the result of the treatment with this id.
    Accept(String) => treatment::accept;
    Convert(conversion::Way) => conversion::take;
    ReportConversion(conversion::ConversionStep) => conversion::report;
    Impact(hero::ImpactChoice) => hero::impact;
    Refund(hero::RefundChoice) => hero::refund;
    HeroEffect(hero::EffectChoice) => hero::effect;
}

stored! {
    /// A step to take, and who takes it.
    pub(super) struct StepRequest {
        pub(super) by: TokenRef,
        pub(super) choice: Choice,
    }

    /// The data of a choice that needs none.
    pub(super) struct Nothing {}
}

impl StepRequest {
    pub(super) fn new(by: &Fighter, choice: Choice) -> Self {
        Self {
            by: by.reference.clone(),
            choice,
        }
    }
}
