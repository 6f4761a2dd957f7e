//! What a step does to its own actor.

use serde_json::Value;

use super::{
    attack::found::FoundWeapon,
    fighter::{
        holds::TakenHold,
        lasting::Maiming,
        turn::{BlowOfTurn, Preparation},
        warrior::Declared,
    },
    json::field,
    prelude::*,
    steps::{attack::Flight, blast::Fuse, conversion::Way, feint::FeintMade},
    table::Round,
    undo::StepRef,
};

fn is_zero<Number: Default + PartialEq>(number: &Number) -> bool {
    *number == Number::default()
}

shown! {
    #[derive(Default)]
    pub(super) struct Change {
        /// HP lost. A gain is negative, here and in the three below.
        #[serde(skip_serializing_if = "is_zero")]
        pub(super) hp: i32,
        #[serde(skip_serializing_if = "is_zero")]
        pub(super) fp: i32,
        #[serde(skip_serializing_if = "is_zero")]
        pub(super) stun: i32,
        #[serde(skip_serializing_if = "is_zero")]
        pub(super) body: i32,
        /// The name of a missile that is used up.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) used: Option<String>,
        /// The name of a thing that it has one more of.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) gained: Option<String>,
        /// The game system's ids for the statuses that it turns on.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub(super) statuses: Vec<String>,
        /// And for those that it turns off.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub(super) cleared: Vec<String>,
        pub(super) facts: Vec<Fact>,
    }
}

stored! {
    /// Something that a step leaves behind, and that later rules read.
    #[serde(rename_all_fields = "camelCase")]
    pub(super) enum Fact {
        Wound { wound: wounds::Wound, round: Option<Round> },
        /// A roll that a wound called for.
        WoundRoll { answer: wounds::Answer, round: Option<Round> },
        Care(wounds::Care),
        /// The hit behind the change's lost HP.
        Hit(HpHit),
        /// A roll for lost HP, or one that a turn called for.
        Roll(wounds::Answer),
        /// Owed rolls that will not be made.
        Waived(Vec<String>),
        /// The victim's turn in which its shock began.
        Shock(Turn),
        /// The victim's turn that ended it. There is none if the victim has left its combat.
        ShockEnded(Option<Turn>),
        /// A switch between lost HP and wounds, and the HP that it left.
        Converted { way: Way, hp: i32 },
        /// The id of a conversion that counts no longer, because its actor has been switched back unchanged.
        Reverts(String),
        /// A rest that counts towards HT rolls.
        AwaitsRecovery,
        FirstAid,
        /// The depth of FP below 0 that the change's wound is for.
        Exhausted(i32),
        Defended { turn: Turn, defense: dodge::SpentDefense },
        OffBalance(Turn),
        /// A weapon that was fumbled, or readied again.
        Grip { name: String, combat: String, is_ready: bool },
        /// What its hands hold from now on, in one combat. Until it has acted, that is only a corrected guess.
        Hands { combat: String, hands: hands::Hands, has_acted: bool },
        /// An attack with a weapon that cannot parry afterwards.
        Unbalanced { turn: Turn, name: String },
        /// A defense by someone stunned at 0 HP or less.
        Exerted(Turn),
        /// The start of dying, with the minutes between its rolls.
        Dying(i32),
        /// A roll against dying that left it no better.
        Lingered,
        SurgeryFailed,
        Stabilised,
        /// How a crippled part stands from now on.
        Maimed(Maiming),
        Maneuver(TakenManeuver),
        Prepared(Preparation),
        Blow(BlowOfTurn),
        Feinted(FeintMade),
        /// Its margin against the Feint that the step answers.
        Resisted(i32),
        Moved(Move),
        Lying(Box<Lying>),
        /// Its missile bursts, and so can never be recovered.
        Spent,
        Took(Box<Took>),
        /// The game system's own effects that the step ends, whole, so that an Undo can make them again.
        EndedEffects(#[cfg_attr(feature = "typescript", tsify(type = "object[]"))] Vec<Value>),
        /// Those that it begins.
        BegunEffects(#[cfg_attr(feature = "typescript", tsify(type = "object[]"))] Vec<Value>),
        /// What a fighter declares for a turn under ARETE.
        Declared { turn: Option<Turn>, declared: Declared },
        /// One of the turn's actions under ARETE.
        Acted { turn: Option<Turn>, used: arete::Used },
        Hold(TakenHold),
        /// The id of a Hero defense that a blow has exceeded.
        Ablated(String),
        /// The id of a hold of its own that it lets go of.
        Released(String),
        Escaped { holder: String, hold: String },
        /// Another's hold on it, or an escape from its own, which the cards bore out. It outlasts those cards.
        Accepted { step: String, hold: TakenHold },
        Loosened { turn: Option<Turn>, hold: String },
    }

    pub(super) struct HpHit {
        pub(super) location: String,
        pub(super) part: Part,
        /// In yards.
        pub(super) knockback: i32,
        /// The victim's.
        pub(super) turn: Option<Turn>,
        /// Whether a mook dropped without a roll.
        pub(super) is_dropped: bool,
    }

    pub(super) struct TakenManeuver {
        pub(super) maneuver: Maneuver,
        #[serde(default)]
        pub(super) is_melee: bool,
        /// The game system's id for the maneuver that the token had before.
        pub(super) before: Option<String>,
        pub(super) combat: String,
        pub(super) round: i32,
    }

    /// A token's move from one top left corner to another.
    pub(super) struct Move {
        pub(super) token: String,
        pub(super) from: Point,
        pub(super) to: Point,
        /// The id of the entry that had brought it to where this move starts.
        pub(super) follows: Option<String>,
    }

    /// A missile, or a dropped weapon, on the ground.
    pub(super) struct Lying {
        pub(super) name: String,
        pub(super) flight: Flight,
        pub(super) target: Option<TokenRef>,
        /// Whether its roll was not for everyone to see.
        pub(super) is_secret: bool,
        /// Whether it was tossed to a friend.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub(super) is_tossed: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) fuse: Option<Fuse>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) left_behind: Option<LeftBehind>,
    }

    /// The mark of a thing whose unlinked token has been deleted, and which that token's base actor keeps on record.
    pub(super) struct LeftBehind {
        /// How to throw it, if the token had found it, and so the base actor's sheet cannot tell.
        pub(super) weapon: Option<FoundWeapon>,
    }

    /// Something that is caught, or picked up.
    pub(super) struct Took {
        /// The step that had let go of it.
        pub(super) from: StepRef,
        pub(super) name: String,
        /// How to throw it, if it is a weapon.
        pub(super) weapon: Option<FoundWeapon>,
        /// One that is burning. Such a thing stays in the hand, and never reaches the sheet.
        pub(super) fuse: Option<Fuse>,
        /// Whether the sheet had no row for it.
        pub(super) is_new: bool,
    }
}

/// The first of a change's facts that has some shape: `fact!(entry, Fact::Care(care) => care)`.
macro_rules! fact {
    ($change:expr, $shape:pat $(if $guard:expr)? => $value:expr) => {
        $change.facts.iter().find_map(|fact| match fact {
            $shape $(if $guard)? => Some($value),
            _ => None,
        })
    };
}

impl From<Fact> for Change {
    fn from(fact: Fact) -> Self {
        Self::default().with([fact])
    }
}

impl Lying {
    /// Whether it fell from its owner's hand, and was not thrown.
    pub(super) fn is_dropped(&self) -> bool {
        self.flight.from == self.flight.at
    }
}

impl Change {
    /// Reads a card's or an entry's. A fact that is damaged is left out, and the rest still count.
    pub(super) fn read(stored: &Value) -> Self {
        let facts = stored["facts"].as_array().into_iter().flatten();
        Self {
            hp: field(stored, "hp").unwrap_or_default(),
            fp: field(stored, "fp").unwrap_or_default(),
            stun: field(stored, "stun").unwrap_or_default(),
            body: field(stored, "body").unwrap_or_default(),
            used: field(stored, "used"),
            gained: field(stored, "gained"),
            statuses: field(stored, "statuses").unwrap_or_default(),
            cleared: field(stored, "cleared").unwrap_or_default(),
            facts: facts.filter_map(super::json::read).collect(),
        }
    }

    pub(super) fn setting(statuses: Vec<String>) -> Self {
        Self {
            statuses,
            ..Self::default()
        }
    }

    pub(super) fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.facts.extend(facts);
        self
    }

    /// What it takes from each of an actor's pools, by the pool's name.
    pub(super) const fn pools(&self) -> [(&'static str, i32); 4] {
        [
            ("hp", self.hp),
            ("fp", self.fp),
            ("stun", self.stun),
            ("body", self.body),
        ]
    }

    pub(super) fn is_empty(&self) -> bool {
        self.pools().iter().all(|(_, lost)| *lost == 0)
            && self.used.is_none()
            && self.touched_statuses().next().is_none()
            && self.facts.is_empty()
    }

    pub(super) fn touched_statuses(&self) -> impl Iterator<Item = &String> {
        self.statuses.iter().chain(&self.cleared)
    }

    pub(super) fn wound(&self) -> Option<&wounds::Wound> {
        fact!(self, Fact::Wound { wound, .. } => wound)
    }

    pub(super) fn care(&self) -> Option<&wounds::Care> {
        fact!(self, Fact::Care(care) => care)
    }

    pub(super) fn hit(&self) -> Option<&HpHit> {
        fact!(self, Fact::Hit(hit) => hit)
    }

    pub(super) fn moved(&self) -> Option<&Move> {
        fact!(self, Fact::Moved(moved) => moved)
    }

    pub(super) fn lying(&self) -> Option<&Lying> {
        fact!(self, Fact::Lying(lying) => &**lying)
    }

    pub(super) fn took(&self) -> Option<&Took> {
        fact!(self, Fact::Took(took) => &**took)
    }

    pub(super) fn is_spent(&self) -> bool {
        fact!(self, Fact::Spent => ()).is_some()
    }

    pub(super) fn maneuver(&self) -> Option<&TakenManeuver> {
        fact!(self, Fact::Maneuver(taken) => taken)
    }

    pub(super) fn blow(&self) -> Option<&BlowOfTurn> {
        fact!(self, Fact::Blow(blow) => blow)
    }

    pub(super) fn reverted(&self) -> Option<&String> {
        fact!(self, Fact::Reverts(id) => id)
    }

    pub(super) fn is_care(&self, kind: wounds::CareKind) -> bool {
        self.care().is_some_and(|care| care.kind == kind)
    }

    pub(super) fn is_rest(&self) -> bool {
        self.is_care(wounds::CareKind::Rest)
    }

    /// Its part in a body's history of wounds, if it has one.
    pub(super) fn wound_record(&self, id: &str) -> Option<wounds::WoundRecord> {
        let answer = fact!(self, Fact::WoundRoll { answer, .. } => answer);
        (self.wound().is_some() || answer.is_some() || self.care().is_some()).then(|| wounds::WoundRecord {
            id: id.to_owned(),
            wound: self.wound().cloned(),
            answer: answer.cloned(),
            care: self.care().cloned(),
        })
    }

    /// One phrase for each thing that it changes. A missile that has been picked up again is not among them.
    pub(super) fn described(&self, is_recovered: bool) -> Vec<Text> {
        let mut phrases: Vec<Text> = self.facts.iter().flat_map(Fact::described).collect();
        for (pool, lost) in self.pools().into_iter().filter(|(_, lost)| *lost != 0) {
            phrases.push(say!(format!("change.{pool}"), amount = Text::signed(-f64::from(lost))));
        }
        match (&self.used, self.lying()) {
            _ if is_recovered => {}
            (_, Some(lying)) if lying.is_dropped() => {
                phrases.push(say!("change.lying", name = &lying.name));
            }
            (Some(name), _) => phrases.push(say!("change.used", name = name)),
            (None, Some(lying)) => phrases.push(say!("change.lying", name = &lying.name)),
            (None, None) => {}
        }
        phrases.extend(self.maneuver().map(|taken| Text::of("maneuver", taken.maneuver)));
        phrases.extend(self.statuses.iter().map(|id| Text::status(id)));
        phrases.extend(
            self.cleared
                .iter()
                .map(|id| say!("change.cleared", status = Text::status(id))),
        );
        phrases
    }
}

impl Fact {
    fn described(&self) -> Vec<Text> {
        vec![match self {
            Self::Wound { wound, .. } => {
                say!(
                    "change.wound",
                    location = Text::location(&wound.location),
                    severity = wound.severity
                )
            }
            Self::WoundRoll { answer, .. } | Self::Roll(answer) => {
                say!("change.answer", check = Text::of("check", answer.check))
            }
            Self::Defended { defense, .. } => {
                let retreat = defense.retreated_from.as_ref().map(|_| say!("field.retreat"));
                return defense
                    .guard
                    .map(|guard| Text::of("defense", guard))
                    .into_iter()
                    .chain(retreat)
                    .collect();
            }
            Self::Waived(_) => say!("change.waived"),
            Self::Reverts(_) => say!("change.reverts"),
            Self::FirstAid => say!("care.kind.firstAid"),
            Self::OffBalance(_) => say!("mishap.offBalance"),
            Self::Grip {
                name, is_ready: true, ..
            } => say!("change.ready", name = name),
            Self::Grip { name, .. } => say!("change.unready", name = name),
            Self::Dying(_) => say!("lasting.dying"),
            Self::Stabilised => say!("lasting.stabilised"),
            Self::Took(took) => say!("change.took", name = &took.name),
            Self::Moved(_) => say!("change.move"),
            Self::Care(care) => Text::of("care.kind", care.kind),
            _ => return Vec::new(),
        }]
    }
}
