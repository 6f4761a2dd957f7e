//! The one way to take a step.
//!
//! Dice are inputs, so a step that lacks something stops and says what it needs. JavaScript gets that, and asks
//! again from the start with all the answers so far, until the step gives its card.

use std::cell::Cell;

use super::{
    card::FORMAT,
    prelude::*,
    steps::damage::DamageRoll,
    success_roll::{HostRoll, SuccessRoll},
};

choice! {
    /// Who gets a step's card.
    pub(super) enum Audience {
        /// Whoever the user's roll mode says.
        AsChosen,
        /// The GMs, and the token's owners.
        Owners,
        /// Whoever may see the card that it answers.
        AsParent,
        /// Nobody: the step is only an entry in its ledger.
        Nobody,
    }
}

given! {
    pub(super) struct StepQuery {
        pub(super) request: StepRequest,
        /// The id for its card.
        pub(super) id: String,
        /// Whether it is one of many steps from one click, which asks nothing and goes past the host's dialogs.
        #[serde(default)]
        pub(super) is_batched: bool,
        #[serde(default)]
        pub(super) answers: Answers,
    }

    /// What has been got for a step so far.
    #[derive(Default)]
    #[serde(default)]
    pub(super) struct Answers {
        /// The faces of each roll of plain dice, in the order that they were asked for.
        pub(super) dice: Vec<Vec<i32>>,
        pub(super) rolled: Option<HostRoll>,
        /// The points of each damage roll.
        pub(super) points: Option<Vec<i32>>,
        pub(super) drawn: Option<TableDraw>,
        pub(super) hero: Option<super::steps::hero::HeroFigures>,
        /// The topics that the user has agreed to go ahead on.
        pub(super) agreed: Vec<String>,
        /// The ids of the steps that were taken for its sake.
        pub(super) earlier: Vec<String>,
    }

    pub(super) struct TableDraw {
        pub(super) roll: i32,
        /// What the GM's own table gave.
        pub(super) results: Vec<String>,
    }
}

shown! {

    #[serde(rename_all_fields = "camelCase")]
    pub(super) enum Need {
        /// Six-sided dice. Those that are shown go on the step's message.
        Dice { count: i32, is_shown: bool },
        Roll(SuccessRoll),
        Damage(DamageRoll),
        /// A roll on the GM's own critical table, or else on three dice.
        Draw(fight::CriticalTable),
        /// A Hero character's figures and defenses. The user may be asked which conditional defenses count.
        HeroFigures { may_ask: bool },
        Consent { topic: &'static str, title: Text, lines: Vec<Text>, yes: Text },
        /// Another step, which comes first.
        Step(StepRequest),
        /// Something that the user has to settle in a window, before trying again.
        Window(Window),
    }

    /// A step that has been taken, and has yet to be written.
    pub(super) struct TakenStep {
        pub(super) card: Card,
        pub(super) audience: Audience,
        /// The steps that follow by themselves.
        pub(super) next: Vec<StepRequest>,
        /// The game system's id for the maneuver that its token takes with it.
        pub(super) maneuver: Option<String>,
    }

    pub(super) enum Progress {
        Need(Box<Need>),
        Taken(Box<TakenStep>),
        /// There is nothing to do, or nothing more.
        Done,
    }
}

/// What taking a step comes to: its card, or nothing.
pub(super) type Taken = Ruling<Option<TakenStep>>;

impl TakenStep {
    fn links(&mut self) -> &mut Links {
        Rc::make_mut(&mut self.card.links)
    }

    pub(super) fn answering(mut self, parent: Option<&str>) -> Self {
        self.links().parent = parent.map(str::to_owned);
        self
    }

    pub(super) fn resting_on(mut self, grounds: impl IntoIterator<Item = Ground>) -> Self {
        self.links().rests_on.extend(grounds);
        self
    }

    pub(super) fn with_id(mut self, id: String) -> Self {
        self.links().id = id;
        self
    }

    pub(super) fn changing(mut self, change: Change) -> Self {
        self.card.change = Some(change).filter(|change| !change.is_empty());
        self
    }

    /// A step that changes nothing gets an entry all the same, so that the ledger knows that it was taken.
    pub(super) fn recording(mut self, change: Change) -> Self {
        self.card.change = Some(change);
        self
    }

    pub(super) const fn shown_to(mut self, audience: Audience) -> Self {
        self.audience = audience;
        self
    }

    pub(super) fn followed_by(mut self, next: impl IntoIterator<Item = StepRequest>) -> Self {
        self.next.extend(next);
        self
    }

    #[allow(clippy::unnecessary_wraps, reason = "it ends the chain that builds a step's outcome")]
    pub(super) fn done(self) -> Taken {
        Ok(Some(self))
    }
}

/// A slot that has been found free, with the step that calls for it.
pub(super) struct Claim {
    slot: Slot,
    parent: Option<String>,
}

/// One pass at taking a step.
pub(super) struct Taking<'a> {
    pub(super) referee: &'a Referee<'a>,
    pub(super) by: Rc<Fighter>,
    query: &'a StepQuery,
    dice_used: Cell<usize>,
}

impl Taking<'_> {
    pub(super) fn id(&self) -> &str {
        &self.query.id
    }

    pub(super) const fn answers(&self) -> &Answers {
        &self.query.answers
    }

    pub(super) const fn is_batched(&self) -> bool {
        self.query.is_batched
    }

    pub(super) fn request(&self, choice: Choice) -> StepRequest {
        StepRequest::new(&self.by, choice)
    }

    /// The card that a step answers, which must still count.
    pub(super) fn cause(&self, id: &str) -> Ruling<Rc<Posted>> {
        self.referee
            .card(id)
            .filter(|card| self.referee.counts(card))
            .ok_or_else(|| refuse!("stepTaken"))
    }

    /// The cards of the steps that were taken for this one's sake.
    pub(super) fn earlier(&self) -> Vec<Rc<Posted>> {
        self.answers()
            .earlier
            .iter()
            .filter_map(|id| self.referee.card(id))
            .collect()
    }

    /// Refuses a slot that someone has filled since its button was drawn.
    pub(super) fn claim(&self, mut slot: Slot, parent: Option<&str>) -> Ruling<Claim> {
        let tries = self.referee.tries_at(&slot, parent, &self.by.actor);
        let is_filled = tries.iter().any(|node| self.referee.verdict_on(node).is_none());
        if is_filled || self.referee.ledger(&self.by).has_settled_slot(&slot) {
            return Err(refuse!("stepTaken"));
        }
        let earlier = tries
            .iter()
            .filter_map(|node| node.links.slot.as_ref())
            .filter(|own| own.name == slot.name);
        slot.attempt = Some(
            earlier
                .map(|own| own.attempt.unwrap_or(0).saturating_add(1))
                .max()
                .unwrap_or(0),
        );
        Ok(Claim {
            slot,
            parent: parent.map(str::to_owned),
        })
    }

    /// The same, for a step that answers what calls for it.
    pub(super) fn claim_reply(&self, slot: Slot) -> Ruling<Claim> {
        let parent = slot.of.clone();
        self.claim(slot, Some(&parent))
    }

    /// The faces of some dice.
    pub(super) fn dice(&self, count: i32, is_shown: bool) -> Ruling<&[i32]> {
        if count <= 0 {
            return Ok(&[]);
        }
        let index = self.dice_used.replace(self.dice_used.get() + 1);
        Ok(self.answers().dice.get(index).ok_or(Need::Dice { count, is_shown })?)
    }

    pub(super) fn total(&self, count: i32, is_shown: bool) -> Ruling<i32> {
        Ok(self.dice(count, is_shown)?.iter().sum())
    }

    pub(super) fn roll(&self, mut roll: SuccessRoll) -> Ruling<&HostRoll> {
        roll.is_direct |= self.is_batched();
        Ok(self.answers().rolled.as_ref().ok_or(Need::Roll(roll))?)
    }

    pub(super) fn consent(&self, topic: &'static str, title: Text, lines: Vec<Text>, yes: Text) -> Ruling<()> {
        let is_agreed = self.is_batched() || self.answers().agreed.iter().any(|agreed| agreed == topic);
        if is_agreed {
            Ok(())
        } else {
            Err(Need::Consent {
                topic,
                title,
                lines,
                yes,
            }
            .into())
        }
    }

    /// Whoever rolls may overrule the rules, once they have been told why a roll is not allowed. `group` words the
    /// question.
    pub(super) fn overrule(&self, group: &'static str, objections: Vec<Text>) -> Ruling<()> {
        if objections.is_empty() {
            return Ok(());
        }
        self.consent(
            group,
            say!(format!("{group}.forceTitle")),
            objections,
            say!(format!("{group}.force")),
        )
    }

    /// The step's card, in the slot that it has claimed.
    pub(super) fn card(&self, step: impl Into<Step>, claim: Option<Claim>) -> TakenStep {
        let step = step.into();
        let (slot, parent) = claim.map_or((None, None), |claim| (Some(claim.slot), claim.parent));
        let links = Links {
            id: self.id().to_owned(),
            rank: 0.0,
            parent,
            rests_on: Vec::new(),
            slot,
        };
        let by = self.by.reference.clone();
        let is_private = step.kind().is_private(&by);
        TakenStep {
            card: Card {
                version: FORMAT,
                links: Rc::new(links),
                by,
                step,
                change: None,
                is_private,
                position: self.referee.ledger(&self.by).next_position(),
            },
            audience: Audience::AsChosen,
            next: Vec::new(),
            maneuver: None,
        }
    }

    /// A step that is only an entry in its ledger.
    pub(super) fn entry(&self, change: Change, claim: Option<Claim>) -> TakenStep {
        self.card(super::steps::Foreign {}, claim)
            .recording(change)
            .shown_to(Audience::Nobody)
    }
}

impl Referee<'_> {
    pub(super) fn take_step(&self, query: &StepQuery) -> Ruling<Progress> {
        let StepRequest { by, choice } = &query.request;
        // A step that no token takes, such as the report of a conversion, is the user's own.
        let is_tokenless = by.is_blank();
        let fighter = if is_tokenless { Rc::default() } else { self.require(by)? };
        if !is_tokenless && !fighter.is_owned {
            return Err(refuse!("notOwner", name = self.name_of(by)));
        }
        match choice.take(&Taking {
            referee: self,
            by: fighter,
            query,
            dice_used: Cell::new(0),
        }) {
            Ok(Some(taken)) => {
                let own = taken.card.change.as_ref().and_then(Change::maneuver);
                let maneuver = own.and_then(|own| self.host().maneuver_id(own.maneuver, own.is_melee).cloned());
                Ok(Progress::Taken(Box::new(TakenStep { maneuver, ..taken })))
            }
            Ok(None) => Ok(Progress::Done),
            Err(Halt::Need(need)) => Ok(Progress::Need(need)),
            Err(halt) => Err(halt),
        }
    }
}
