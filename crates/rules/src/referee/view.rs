//! What a card shows this viewer: what happened, what may be done next, and what became of each token.

use super::{
    prelude::*,
    steps::injury::Strike,
    undo::{StepRef, UndoQuery},
};

choice! {
    #[derive(Default)]
    pub(super) enum Tone { Good, Bad, #[default] Plain }

    /// When an offer's buttons are of use.
    #[derive(Default)]
    pub(super) enum Timing {
        #[default]
        Now,
        /// They may be used, but are not the next step.
        Early,
        /// The offer only says what the steps after it say too.
        Spent,
    }
}

shown! {
    pub(super) struct CardsView {
        /// One for each id.
        pub(super) steps: Vec<StepView>,
        /// What the steps that count add up to, for each token that something became of.
        pub(super) outcomes: Vec<TokenOutcome>,
        /// For a batch, in place of each step's own.
        pub(super) undo: Option<Button>,
    }

    #[derive(Default)]
    pub(super) struct StepView {
        pub(super) headline: Option<Headline>,
        pub(super) offers: Vec<Offer>,
        /// Why it does not count.
        pub(super) closing: Option<Text>,
        pub(super) undo: Option<Button>,
        /// Whether it has nothing left to show, so that its message is hidden.
        pub(super) is_dormant: bool,
        /// Whether its token had no right to take it.
        pub(super) is_forged: bool,
        /// Whether the rows of a blast tell all that matters of it, and have its next button.
        pub(super) is_in_row: bool,
    }

    /// What a step was, and how it came out.
    #[derive(Default)]
    pub(super) struct Headline {
        pub(super) title: Option<Text>,
        pub(super) verdict: Option<Badge>,
        pub(super) icon: Option<String>,
        /// A few words each, beside the title.
        pub(super) chips: Vec<Text>,
        pub(super) lines: Vec<Text>,
        pub(super) working: Vec<ShownLine>,
        pub(super) buttons: Vec<Button>,
        /// The one line that the message's stored text gives, beside the title.
        pub(super) gist: Option<Text>,
        /// How the one card of an exchange tells it.
        pub(super) brief: Brief,
    }

    /// A step's line on the one card of an exchange, where the rest of it is collapsed.
    #[derive(Default)]
    pub(super) struct Brief {
        /// In place of the step's own title. A blank one leaves the line to its dice.
        pub(super) title: Option<Text>,
        pub(super) verdict: Option<Badge>,
        pub(super) rolled: Option<Rolled>,
        /// Whether its message's dice may be shown, though it is no success roll.
        pub(super) shows_dice: bool,
        /// Those of its lines that stay in view.
        pub(super) notes: Vec<Text>,
        pub(super) result: Option<Upshot>,
        /// On the step that the card starts from.
        pub(super) heading: Option<Heading>,
        #[serde(skip)]
        pub(super) effects: Effects,
    }

    pub(super) struct Heading {
        pub(super) targets: Vec<TokenRef>,
        pub(super) details: Vec<Text>,
        pub(super) is_at_spot: bool,
    }

    /// What became of a token, in a player's words.
    pub(super) struct Upshot {
        pub(super) text: Text,
        /// It floats over the token.
        pub(super) word: Text,
        pub(super) is_harm: bool,
        /// Whom it happened to.
        pub(super) over: Vec<TokenRef>,
    }

    pub(super) struct TokenOutcome {
        pub(super) token: TokenRef,
        pub(super) texts: Vec<Text>,
        pub(super) effects: Vec<Text>,
        pub(super) is_harm: bool,
    }

    pub(super) struct Badge {
        pub(super) text: Text,
        pub(super) tone: Tone,
    }

    /// What is awaited, or open to this user.
    #[derive(Default)]
    pub(super) struct Offer {
        pub(super) lines: Vec<Text>,
        pub(super) working: Vec<ShownLine>,
        pub(super) picker: Option<LocationPicker>,
        /// With one, its buttons stand beside that.
        pub(super) row: Option<VictimRow>,
        pub(super) buttons: Vec<Button>,
        pub(super) timing: Timing,
    }

    /// One victim of a blast.
    pub(super) struct VictimRow {
        pub(super) token: TokenRef,
        pub(super) details: Vec<Text>,
        pub(super) verdict: Option<Badge>,
    }

    /// A defender's choice of where a blow falls.
    pub(super) struct LocationPicker {
        pub(super) key: String,
        pub(super) picked: String,
        pub(super) locations: Vec<String>,
    }

    pub(super) struct Button {
        pub(super) label: Text,
        pub(super) action: ButtonAction,
        pub(super) hint: Option<Text>,
        /// Of the roll that it makes, from 0 to 1.
        pub(super) chance: Option<f64>,
        /// A few words beside that chance, such as a weapon's name.
        pub(super) note: Option<Text>,
        pub(super) primary: bool,
        pub(super) is_minor: bool,
        pub(super) is_barred: bool,
        /// Whether it falls to the GM, though a player may play the fighter.
        pub(super) is_for_gm: bool,
    }

    pub(super) enum ButtonAction {
        /// Takes steps one after another, each with its own card.
        Take(Vec<StepRequest>),
        /// Takes steps without a question, and posts them as one card.
        Batch(Vec<StepRequest>),
        /// Resolves every hit that waits on an NPC. They are listed only at the click, since there may be dozens.
        ResolveAll {},
        Undo(UndoQuery),
        Open(Window),
    }

    /// A window that a button opens. Where it has no token, it is for the one that is selected.
    #[serde(rename_all_fields = "camelCase")]
    pub(super) enum Window {
        Defenses { token: Option<TokenRef>, attack: String, location: Option<String> },
        /// The question of what part of the body a location is.
        Part { token: TokenRef, location: String },
        /// The question of what a split DR means.
        Armor { token: TokenRef, dr: String },
        Adjust { token: Option<TokenRef>, damage: String },
        /// The form that replaces an injury with another.
        Correct { token: TokenRef, injury: String, damage: String, figure: u32, strike: Box<Strike> },
        /// Shows a landing on the map again.
        Landing { card: String },
    }
}

/// What a step adds to the outcome of its token, which several hits add up to.
#[derive(Debug, Clone, Default)]
pub(super) struct Effects {
    pub(super) hp: i32,
    pub(super) fp: i32,
    /// The game system's ids for the statuses that it turned on.
    pub(super) statuses: Vec<String>,
    pub(super) others: Vec<Text>,
    /// The location of an injury, and how grave it is there. Only the gravest at each is told.
    pub(super) injury: Option<(String, i32)>,
}

impl Badge {
    /// A roll's outcome, in the words of one group of the language file.
    pub(super) fn of(group: &str, outcome: Outcome) -> Self {
        Self {
            text: Text::of(group, outcome),
            tone: if outcome.succeeded() { Tone::Good } else { Tone::Bad },
        }
    }

    pub(super) const fn plain(text: Text) -> Self {
        Self {
            text,
            tone: Tone::Plain,
        }
    }

    pub(super) const fn bad(text: Text) -> Self {
        Self { text, tone: Tone::Bad }
    }
}

impl Headline {
    pub(super) fn damaged() -> Self {
        Self {
            lines: vec![say!("card.damaged")],
            ..Self::default()
        }
    }

    pub(super) fn new(title: Text, icon: &str) -> Self {
        Self {
            title: Some(title),
            icon: Some(icon.to_owned()).filter(|icon| !icon.is_empty()),
            ..Self::default()
        }
    }
}

impl StepView {
    /// Adds buttons beside what the step says of itself.
    pub(super) fn add_buttons(&mut self, buttons: impl IntoIterator<Item = Button>) {
        self.headline.get_or_insert_default().buttons.extend(buttons);
    }
}

impl Offer {
    pub(super) fn saying(line: Text, timing: Timing) -> Self {
        Self {
            lines: vec![line],
            timing,
            ..Self::default()
        }
    }

    /// There is no offer without a button.
    pub(super) fn of(buttons: Vec<Button>) -> Option<Self> {
        (!buttons.is_empty()).then(|| Self {
            buttons,
            ..Self::default()
        })
    }
}

impl Button {
    pub(super) const fn new(label: Text, action: ButtonAction) -> Self {
        Self {
            label,
            action,
            hint: None,
            chance: None,
            note: None,
            primary: false,
            is_minor: false,
            is_barred: false,
            is_for_gm: false,
        }
    }

    pub(super) fn taking(label: Text, by: &Fighter, choice: Choice) -> Self {
        Self::new(label, ButtonAction::Take(vec![StepRequest::new(by, choice)]))
    }

    pub(super) fn undone_steps(&self) -> &[StepRef] {
        if let ButtonAction::Undo(query) = &self.action {
            &query.steps
        } else {
            &[]
        }
    }

    pub(super) fn primary_if(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub(super) fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub(super) fn minor(self) -> Self {
        Self { is_minor: true, ..self }
    }

    pub(super) fn hinting(self, hint: Text) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }

    pub(super) fn with_chance(self, chance: f64) -> Self {
        Self {
            chance: Some(chance),
            ..self
        }
    }
}
