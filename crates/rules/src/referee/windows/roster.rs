//! The GM's roster: who is hurt, who is out and who owes what.

use super::super::{
    prelude::*,
    steps::{owed_roll::Which, victim::Victim},
    words::how_many,
};

given! {
    pub(in crate::referee) struct RosterQuery {
        /// Those on the scene, with those in its combat first and in their order.
        tokens: Vec<TokenRef>,
    }
}

shown! {
    pub(in crate::referee) struct RosterView {
        rows: Vec<RosterRow>,
        buttons: Vec<Button>,
    }

    #[derive(Default)]
    pub(in crate::referee) struct RosterRow {
        name: String,
        words: Vec<Text>,
        is_out: bool,
        /// Whether it is its turn.
        is_up: bool,
        /// The button that makes an NPC's rolls. A player's character has a note instead.
        roll: Option<Button>,
        note: Option<Text>,
        /// The names of those rolls.
        checks: Option<Text>,
    }
}

impl Referee<'_> {
    fn roster_row(&self, fighter: &Fighter) -> RosterRow {
        let name = fighter.reference.name.clone();
        let view = match self.show_fighter(&fighter.reference) {
            Ok(view) => view,
            Err(halt) => {
                return RosterRow {
                    name,
                    words: vec![halt.explained()],
                    ..RosterRow::default()
                };
            }
        };
        let owed = Some(how_many(&view.owed)).filter(|_| !view.owed.is_empty());
        let roll_all = || ButtonAction::Batch(vec![StepRequest::new(fighter, Choice::RollAll(Which::All))]);
        RosterRow {
            name,
            words: view.words,
            is_out: view.is_out,
            is_up: fighter.turn_under_way().is_some(),
            roll: owed
                .filter(|_| !fighter.has_player)
                .map(|count| Button::new(count!("roster.roll", count), roll_all())),
            note: owed
                .map(|count| count!("roster.owes", count))
                .or_else(|| view.is_out.then(|| say!("roster.out"))),
            checks: Some(Text::list(view.owed)),
        }
    }

    /// Those in the combat, and then anyone else who is not whole.
    #[allow(clippy::unnecessary_wraps, reason = "every call answers with a ruling")]
    pub(in crate::referee) fn show_roster(&self, query: &RosterQuery) -> Ruling<RosterView> {
        let fighters = query
            .tokens
            .iter()
            .filter_map(|token| self.on_map(token))
            .filter(|fighter| fighter.has_sheet);
        let all = fighters.map(|fighter| (self.roster_row(&fighter), fighter));
        let (rows, fighters): (Vec<_>, Vec<_>) = all
            .filter(|(row, fighter)| fighter.seat().is_some() || !row.words.is_empty())
            .unzip();
        let victims = self.pending_victims(usize::MAX);
        let resolve = ButtonAction::Batch(victims.iter().map(Victim::resolution).collect());
        let owing = rows.iter().zip(&fighters).filter(|(row, _)| row.roll.is_some());
        let rolls: Vec<StepRequest> = owing
            .map(|(_, fighter)| StepRequest::new(fighter, Choice::RollAll(Which::All)))
            .collect();
        let buttons = [
            (!victims.is_empty()).then(|| Button::new(count!("roster.resolve", how_many(&victims)), resolve)),
            (rolls.len() > 1).then(|| Button::new(say!("roster.rollAll"), ButtonAction::Batch(rolls))),
        ];
        Ok(RosterView {
            rows,
            buttons: buttons.into_iter().flatten().collect(),
        })
    }
}
