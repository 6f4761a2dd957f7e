//! The GM's roster: who is hurt, who is out, who owes what, and whom each NPC can attack.

use super::super::{
    attack::{AttackChoices, Attacker},
    character::Corrections,
    prelude::*,
    steps::{owed_roll::Which, victim::Victim},
    table::SightQuery,
    words::how_many,
};

/// An NPC looks no further for someone to attack than so many of its nearest foes.
const NEAREST_FOES: usize = 3;

given! {
    pub(in crate::referee) struct RosterQuery {
        /// Those on the scene, with those in its combat first and in their order.
        pub(in crate::referee) tokens: Vec<TokenRef>,
        /// The GM's. An NPC that can attack none of them attacks its nearest foe.
        pub(in crate::referee) targets: Vec<TokenRef>,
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
        /// An NPC's plain attack with its best weapon.
        attack: Option<Button>,
        /// Why it has none, if it has a turn left to make one in.
        no_attack: Option<Text>,
        /// The UUID of an NPC's token, for its own window.
        token: Option<String>,
        /// The names of the rolls that it owes.
        checks: Option<Text>,
    }
}

/// Its button, or else what the rules have against it, such as a weapon that needs a Ready.
type PlainAttack = Result<Button, Text>;

/// The first that is allowed, or else the first.
fn best_of(attacks: impl Iterator<Item = PlainAttack>) -> Option<PlainAttack> {
    let mut refused = None;
    for attack in attacks {
        if attack.is_ok() {
            return Some(attack);
        }
        refused.get_or_insert(attack);
    }
    refused
}

impl Referee<'_> {
    fn plain_attack(&self, by: &Fighter, foe: &Fighter) -> Option<PlainAttack> {
        let [from, to] = [by, foe].map(|own| own.uuid().to_owned());
        let choices = AttackChoices {
            sight: (*self.found(self.table.sight(&SightQuery { from, to }))?).clone(),
            ..AttackChoices::default()
        };
        let attacker = Attacker {
            referee: self,
            by,
            loadout: &self.loadout(by, &Corrections::default()).ok()?,
            choices: &choices,
        };
        let assessment = attacker.assess(&attacker.weapon().ok()??).ok()?;
        let is_moving = assessment
            .rows
            .first()
            .is_some_and(|plain| !plain.objections.is_empty());
        let on_the_move = assessment.row(Maneuver::MoveAndAttack).filter(|_| is_moving);
        let next = self
            .unfinished_blow(by)
            .and_then(|(_, blow)| assessment.row(blow.next_maneuver()));
        let row = next.or(on_the_move).or(assessment.rows.first())?;
        if let Some(objection) = row.objections.first() {
            return Some(Err(Text::joined([row.check.label.clone(), objection.clone()], ": ")));
        }
        // A grenade is the GM's own choice, and never a part of a volley.
        if row.is_feint || assessment.riders(row).burst_yards().is_some() {
            return None;
        }
        let choice = AttackChoices {
            weapon: Some(assessment.weapon.key()),
            maneuver: Some(Spelling(row.maneuver).to_string()),
            ..choices.clone()
        };
        let button = Button::taking(
            say!("roster.attack", name = foe.name()),
            by,
            Choice::Attack(Box::new(choice)),
        );
        let note = say!(
            "roster.attackWith",
            name = row.check.label.clone(),
            chance = Text::percent(row.chance)
        );
        Some(Ok(Button {
            note: Some(note),
            ..button
        }))
    }

    /// For an NPC in a combat who can act, and has an attack left this turn.
    fn attack_for(&self, by: &Fighter, foes: &[Rc<Fighter>]) -> Option<PlainAttack> {
        self.acting_round(by).filter(|_| !by.has_player && !by.is_stunned)?;
        let is_spent = self.spent_on(by).is_some() || self.last_blow(by).is_some_and(|(_, blow)| blow.is_last());
        let others = foes
            .iter()
            .filter(|foe| !is_spent && foe.actor != by.actor && !by.is_friend_of(foe));
        let mut by_distance: Vec<(i32, &Rc<Fighter>)> = others
            .filter_map(|foe| {
                Some((
                    crate::rounding::nearest(10.0 * self.gap_between(by, foe).ok()?.yards),
                    foe,
                ))
            })
            .collect();
        by_distance.sort_by_key(|(distance, _)| *distance);
        let nearest = by_distance.into_iter().take(NEAREST_FOES);
        best_of(nearest.filter_map(|(_, foe)| self.plain_attack(by, foe)))
    }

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
            attack: None,
            no_attack: None,
            token: (!fighter.has_player && !view.is_out).then(|| fighter.uuid().to_owned()),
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
        let (mut rows, fighters): (Vec<RosterRow>, Vec<_>) = all
            .filter(|(row, fighter)| fighter.seat().is_some() || !row.words.is_empty())
            .unzip();
        let targets: Vec<Rc<Fighter>> = query.targets.iter().filter_map(|token| self.on_map(token)).collect();
        let standing = rows
            .iter()
            .zip(&fighters)
            .filter(|(row, own)| !row.is_out && !own.reference.hidden);
        let standing: Vec<Rc<Fighter>> = standing.map(|(_, own)| own.clone()).collect();
        let mut volley = Vec::new();
        for (row, fighter) in rows.iter_mut().zip(&fighters).filter(|(row, _)| !row.is_out) {
            let mut foes = standing.clone();
            foes.retain(|foe| fighter.is_foe_of(foe));
            match best_of(
                [&targets, &foes]
                    .into_iter()
                    .filter_map(|among| self.attack_for(fighter, among)),
            ) {
                Some(Ok(button)) => row.attack = Some(button),
                Some(Err(objection)) => row.no_attack = Some(objection),
                None => {}
            }
            if let Some(Button {
                action: ButtonAction::Take(requests),
                ..
            }) = row
                .attack
                .as_ref()
                .filter(|_| fighter.is_mook() && !fighter.reference.hidden)
            {
                volley.extend(requests.iter().cloned());
            }
        }
        let victims = self.pending_victims(usize::MAX);
        let resolve = ButtonAction::Batch(victims.iter().map(Victim::resolution).collect());
        let owing = rows.iter().zip(&fighters).filter(|(row, _)| row.roll.is_some());
        let rolls: Vec<StepRequest> = owing
            .map(|(_, fighter)| StepRequest::new(fighter, Choice::RollAll(Which::All)))
            .collect();
        let buttons = [
            (volley.len() > 1).then(|| {
                Button::new(count!("roster.volley", how_many(&volley)), ButtonAction::Batch(volley)).primary()
            }),
            (!victims.is_empty()).then(|| Button::new(count!("roster.resolve", how_many(&victims)), resolve)),
            (rolls.len() > 1).then(|| Button::new(say!("roster.rollAll"), ButtonAction::Batch(rolls))),
        ];
        Ok(RosterView {
            rows,
            buttons: buttons.into_iter().flatten().collect(),
        })
    }
}
