//! The one way to take a step.
//!
//! Dice are inputs, so a step that lacks something stops and says what it needs. JavaScript gets that, and asks
//! again from the start with all the answers so far, until the step gives its card.

use std::cell::Cell;

use super::{card::FORMAT, prelude::*, steps::damage::DamageRoll, table::PlannedRoll};

choice! {
    /// Who gets a step's card.
    pub(super) enum Audience {
        /// Whoever the user's roll mode says.
        AsChosen,
        /// The GMs, and the token's owners.
        Owners,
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

    /// A success roll, as it was made.
    pub(super) struct HostRoll {
        pub(super) roll: i32,
        pub(super) target: i32,
        /// The modifiers that were not ours.
        pub(super) modifiers: Vec<Modifier>,
        /// A hit location that the user gave the game system.
        #[serde(default)]
        pub(super) location: Option<String>,
        /// The shots that the user told the game system to fire, written as a RoF is.
        #[serde(default)]
        pub(super) fired: Option<String>,
    }

    pub(super) struct TableDraw {
        pub(super) roll: i32,
        /// What the GM's own table gave.
        pub(super) results: Vec<String>,
    }
}

stored! {
    /// A link on the game system's own sheet.
    pub(super) struct SheetLink {
        pub(super) kind: RollKind,
        #[serde(default)]
        pub(super) weapon: Option<HostWeapon>,
    }

    /// A row of the game system's sheet.
    pub(super) struct HostWeapon {
        pub(super) name: String,
        pub(super) mode: String,
        pub(super) level: i32,
    }
}

shown! {
    /// What a success roll is against.
    pub(super) struct RollCheck {
        pub(super) kind: RollKind,
        pub(super) label: Text,
        pub(super) level: i32,
        /// Its row on the game system's sheet, if it has one.
        pub(super) weapon: Option<HostWeapon>,
        /// Whether the shots to fire have been chosen, so that the game system must not ask.
        pub(super) has_shots: bool,
    }

    /// Which of the game system's own modifiers ours stand in for.
    #[derive(Default)]
    pub(super) struct Replaced {
        pub(super) sources: Vec<ModifierSource>,
        /// The UUIDs of the only tokens that the roll is aimed at. The user's other targets then add nothing.
        pub(super) only_targets: Option<Vec<String>>,
    }

    pub(super) struct OwnModifier {
        label: Text,
        pub(super) amount: i32,
    }

    /// A success roll to make through the game system.
    pub(super) struct SuccessRoll {
        pub(super) check: RollCheck,
        pub(super) modifiers: Vec<OwnModifier>,
        pub(super) replaced: Replaced,
        /// A roll before another would use up what the user has set for that one, so it goes past the game system.
        pub(super) is_direct: bool,
        /// Whether the user has not been shown its number, so that the game system's dialog must show it.
        pub(super) needs_dialog: bool,
        /// A step to take before it, after which the roll is asked for again.
        pub(super) first: Option<StepRequest>,
        /// The game system's id for the maneuver that the token takes with it.
        pub(super) maneuver: Option<String>,
        /// Whether it is a further blow that the turn allows, whatever the game system has counted.
        pub(super) is_further_blow: bool,
    }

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

choice! {
    /// What one of the game system's modifiers is for, where we may have one of our own.
    pub(super) enum ModifierSource {
        Range, Size, Location, Maneuver, Aim, Evaluate, Stance, Parries, Shield, Flanked, Retreat, DodgeAndDrop, Acrobatic, Feverish,
    }
}

/// What taking a step comes to: its card, or nothing.
pub(super) type Outcome = Ruling<Option<TakenStep>>;

impl RollCheck {
    pub(super) const fn new(kind: RollKind, label: Text, level: i32) -> Self {
        Self {
            kind,
            label,
            level,
            weapon: None,
            has_shots: false,
        }
    }
}

impl Replaced {
    /// The sources whose flag is true.
    pub(super) fn those(sources: &[(ModifierSource, bool)]) -> Self {
        let sources = sources
            .iter()
            .filter(|(_, is_ours)| *is_ours)
            .map(|(source, _)| *source)
            .collect();
        Self {
            sources,
            only_targets: None,
        }
    }
}

pub(super) fn is_own_modifier(line: &WorkingLine) -> bool {
    line.applied && line.amount.is_some_and(|amount| amount != 0) && !line.by_host
}

impl SuccessRoll {
    /// A roll with our own modifiers among `lines`.
    pub(super) fn new(check: RollCheck, lines: &[WorkingLine], units: &Units) -> Self {
        let own = lines.iter().filter(|line| is_own_modifier(line));
        let modifier = |line| OwnModifier {
            label: Text::line(line, units),
            amount: line.amount.unwrap_or(0),
        };
        Self {
            check,
            modifiers: own.map(modifier).collect(),
            replaced: Replaced::default(),
            is_direct: false,
            needs_dialog: false,
            first: None,
            maneuver: None,
            is_further_blow: false,
        }
    }

    pub(super) fn plain(check: RollCheck, lines: &[WorkingLine]) -> Self {
        Self::new(check, lines, &Units::default())
    }

    /// Brings a link on the sheet, which the game system rolls against `listed`, to our own level.
    pub(super) fn starting_from(mut self, listed: Option<i32>, key: &str) -> Self {
        let level = self.check.level;
        if let Some(amount) = listed.map(|listed| level - listed).filter(|amount| *amount != 0) {
            self.modifiers.insert(
                0,
                OwnModifier {
                    label: say!(key, level = level),
                    amount,
                },
            );
        }
        self
    }
}

impl HostRoll {
    pub(super) const fn rolled(&self) -> Rolled {
        Rolled {
            roll: self.roll,
            target: self.target,
        }
    }

    /// Our own lines of a roll's working, and then the modifiers that the game system really added.
    pub(super) fn working(&self, lines: &[WorkingLine], level: i32) -> Ruling<Vec<WorkingLine>> {
        let own: Vec<WorkingLine> = lines
            .iter()
            .filter(|line| line.key != crate::LineKey::Host)
            .cloned()
            .collect();
        let own_total: i32 = own
            .iter()
            .filter(|line| is_own_modifier(line))
            .filter_map(|line| line.amount)
            .sum();
        let mut working = crate::Working::default();
        working.add_host(&self.modifiers)?;
        working.cap_by_host(level + own_total, &self.modifiers);
        Ok([own, working.into_steps()].concat())
    }
}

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
    pub(super) fn done(self) -> Outcome {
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
    /// What the game system would add to a roll.
    pub(super) fn host_modifiers(
        &self,
        by: &Fighter,
        check: &RollCheck,
        replaced: &Replaced,
        is_direct: bool,
    ) -> Vec<Modifier> {
        let roll = PlannedRoll {
            token: by.uuid().to_owned(),
            check: check.clone(),
            replaced: replaced.clone(),
            is_direct,
        };
        self.found(self.table.host_modifiers(&roll))
            .map(|all| all.to_vec())
            .unwrap_or_default()
    }

    /// What a roll would be against now, for the button that makes it.
    pub(super) fn foresee(
        &self,
        by: &Fighter,
        check: &RollCheck,
        lines: &[WorkingLine],
    ) -> Ruling<success::RollTarget> {
        let own: i32 = lines
            .iter()
            .filter(|line| is_own_modifier(line))
            .filter_map(|line| line.amount)
            .sum();
        let modifiers = self.host_modifiers(by, check, &Replaced::default(), false);
        Ok(success::roll_target(&success::ModifiedRoll {
            level: check.level + own,
            modifiers,
        })?)
    }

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
