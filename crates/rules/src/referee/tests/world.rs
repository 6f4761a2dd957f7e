//! A table in memory. It answers the referee's lookups, and makes the writes that JavaScript would.

use serde_json::json;

use super::{
    super::{
        card::FORMAT,
        ledger::revise::{LedgerEdit, LedgerUpdate, Revision},
        prelude::*,
        setup::Setup,
        table::{
            Area, Board, Nearby, Ownership, Placement, PlannedDamage, PlannedRoll, ReplyLabel, ScenePoint, Seat, Table,
            Token,
        },
        undo::{LapseQuery, Marks},
    },
    cast::{self, FULL_FP, FULL_HP, NAMES, RuleSet, typed},
};
use crate::nouns::Posture;

/// The width of a cell, which is a yard.
pub(super) const CELL: f64 = 100.0;

#[derive(Clone)]
pub(super) struct Member {
    pub(super) fighter: Rc<Fighter>,
    pub(super) character: Rc<Character>,
    pub(super) ledger: Rc<Ledger>,
    pub(super) placement: Rc<Placement>,
    /// What the game system adds to each of its rolls.
    pub(super) modifiers: Rc<Vec<Modifier>>,
}

#[derive(Clone)]
pub(super) struct World {
    pub(super) setup: Rc<Setup>,
    pub(super) board: Rc<Board>,
    pub(super) members: Vec<Member>,
    pub(super) walls: Vec<map::PathWall>,
    /// Oldest first, each with the name of its kind.
    pub(super) cards: Vec<(&'static str, Rc<Posted>)>,
    /// How many turns have ended.
    turns: usize,
    /// How many steps have been begun.
    pub(super) steps: u32,
}

fn placement_at(corner: Point) -> Rc<Placement> {
    let centre = Point::new(corner.x + CELL / 2.0, corner.y + CELL / 2.0);
    Rc::new(Placement {
        footprint: map::Footprint::at(centre),
        centre,
        corner,
        width: 1.0,
        rotation: 0.0,
        level: None,
        legs: Vec::new(),
    })
}

impl Member {
    fn new(name: &str, corner: Point) -> Self {
        let token = Token {
            id: name.to_owned(),
            scene: "field".to_owned(),
            ..Token::default()
        };
        let fighter = Fighter {
            reference: TokenRef {
                uuid: name.to_owned(),
                name: name.to_owned(),
                ..TokenRef::default()
            },
            actor: name.to_owned(),
            has_sheet: true,
            has_player: ["Ada", "Bram"].contains(&name),
            is_owned: true,
            is_played: true,
            is_written_here: true,
            token: Some(token),
            ..Fighter::default()
        };
        Self {
            fighter: Rc::new(fighter),
            character: Rc::new(cast::character()),
            ledger: Rc::default(),
            placement: placement_at(corner),
            modifiers: Rc::default(),
        }
    }

    pub(super) fn put_at(&mut self, corner: Point) {
        self.placement = placement_at(corner);
    }

    fn apply(&mut self, update: &LedgerUpdate) {
        if !update.entries.is_empty() {
            self.ledger = Rc::new(self.ledger.edited(&update.entries));
        }
        let ledger = Rc::make_mut(&mut self.ledger);
        ledger.claimed.extend(update.claims.iter().cloned());
        ledger.mirrored = update
            .worst_wound
            .as_ref()
            .map(|worst| worst.severity)
            .or(ledger.mirrored);
        if !update.entries.is_empty() {
            ledger.format = FORMAT;
        }
        let lost = |total| update.lost.get(total).copied().unwrap_or(0);
        let sheet = &mut Rc::make_mut(&mut self.character).sheet;
        (sheet.hp, sheet.fp) = (FULL_HP - lost("hp"), FULL_FP - lost("fp"));
    }

    fn set_statuses(&mut self, on: &[String], off: &[String]) {
        let fighter = Rc::make_mut(&mut self.fighter);
        fighter.statuses.retain(|id| !on.contains(id) && !off.contains(id));
        fighter
            .statuses
            .extend(on.iter().filter(|id| !off.contains(id)).cloned());
        let has = |wanted| fighter.statuses.iter().any(|id| id == wanted);
        fighter.posture = if has("prone") {
            Posture::Prone
        } else {
            Posture::Standing
        };
        fighter.is_stunned = has("stunned");
    }
}

impl World {
    pub(super) fn sight_between(&self, by: usize, target: usize) -> super::super::attack::Sight {
        let [start, end] = [by, target].map(|place| self.members[place].placement.centre);
        typed(&json!({
            "targets": [self.token(target)],
            "floor": { "elevation": 0 },
            "line": { "start": start, "end": end, "isWalled": false },
        }))
    }

    /// Three fighters, each beside the others, in the first turn of a combat.
    pub(super) fn new(rule_set: RuleSet) -> Self {
        let corners = [Point::new(0.0, 0.0), Point::new(CELL, 0.0), Point::new(0.0, CELL)];
        let grid = json!({ "kind": "square", "size": CELL, "distance": 1, "yardsPerUnit": 1 });
        let mut world = Self {
            setup: Rc::new(cast::setup(rule_set)),
            board: Rc::new(Board {
                grid: typed(&grid),
                units: Units::default(),
                unit_fault: None,
                darkness: 0,
            }),
            members: NAMES
                .iter()
                .zip(corners)
                .map(|(name, corner)| Member::new(name, corner))
                .collect(),
            walls: Vec::new(),
            cards: Vec::new(),
            turns: 0,
            steps: 0,
        };
        world.seat_everyone();
        world
    }

    /// Adds one of the GM's, last in the tracker. Gives its place.
    pub(super) fn add(&mut self, name: &str, corner: Point) -> usize {
        self.members.push(Member::new(name, corner));
        self.seat_everyone();
        self.members.len() - 1
    }

    pub(super) fn referee(&self) -> Referee<'_> {
        Referee::new(self).ok().unwrap()
    }

    pub(super) fn token(&self, place: usize) -> TokenRef {
        self.members[place].fighter.reference.clone()
    }

    /// The place of the fighter whose turn it is.
    pub(super) fn up(&self) -> usize {
        self.turns % self.members.len()
    }

    pub(super) fn advance_turn(&mut self) {
        self.turns += 1;
        self.seat_everyone();
    }

    fn seat_everyone(&mut self) {
        let (up, round) = (self.up(), i32::try_from(self.turns / self.members.len()).unwrap() + 1);
        for (place, member) in self.members.iter_mut().enumerate() {
            let seat = Seat {
                combat: "fight".to_owned(),
                round,
                is_to_come: place > up,
                is_up: place == up,
            };
            Rc::make_mut(&mut member.fighter).token.as_mut().unwrap().seat = Some(seat);
        }
    }

    fn member(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.fighter.actor == name)
    }

    fn member_mut(&mut self, name: &str) -> &mut Member {
        self.members
            .iter_mut()
            .find(|member| member.fighter.actor == name)
            .unwrap()
    }

    pub(super) fn revise(&mut self, actor: &str, edit: LedgerEdit) {
        let revision = Revision {
            actor: actor.to_owned(),
            stock: None,
            edit,
        };
        if let Some(update) = self.referee().revise_ledger(&revision).ok().unwrap() {
            self.member_mut(actor).apply(&update);
        }
    }

    pub(super) fn mark_undone(&mut self, marks: Vec<Marks>) {
        for Marks { actor, ids } in marks {
            self.revise(&actor, LedgerEdit::TakeBack(ids));
        }
    }

    /// Marks what has lapsed because of some steps.
    pub(super) fn mark_lapses(&mut self, steps: Vec<String>, actor: &str) {
        let mut queries = vec![LapseQuery {
            steps,
            actors: vec![actor.to_owned()],
        }];
        while let Some(query) = queries.pop() {
            let lapses = self.referee().find_lapses(&query).ok().unwrap();
            queries.extend(lapses.iter().map(|marks| LapseQuery {
                steps: marks.ids.clone(),
                actors: vec![marks.actor.clone()],
            }));
            self.mark_undone(lapses);
        }
    }

    /// Brings every token into line with its ledger.
    pub(super) fn align(&mut self) {
        // A hold's statuses follow from where both fighters have ended up.
        let names: Vec<String> = self.members.iter().map(|member| member.fighter.actor.clone()).collect();
        let passes = if self.setup.rules.arete.enabled { 2 } else { 1 };
        for name in names.iter().cycle().take(passes * names.len()) {
            if self
                .member(name)
                .unwrap()
                .ledger
                .entries
                .iter()
                .any(|entry| entry.lying().is_some())
            {
                self.revise(name, LedgerEdit::Witness {});
            }
            let alignment = self.referee().align_ledger(name).ok().flatten().unwrap();
            let member = self.member_mut(name);
            member.apply(&alignment.update);
            member.set_statuses(&alignment.turn_on, &alignment.turn_off);
            for moved in &alignment.moves {
                if member.placement.corner == moved.from {
                    member.put_at(moved.to);
                }
            }
            let ledger = Rc::make_mut(&mut member.ledger);
            ledger.claimed.retain(|id| !alignment.released.contains(id));
            for entry in &mut ledger.entries {
                entry.shown = alignment.shown.get(entry.id()).copied().or(entry.shown);
            }
        }
    }

    fn ids_of(&self, is_wanted: impl Fn(&str, &Posted) -> bool) -> Rc<Vec<String>> {
        let cards = self.cards.iter().filter(|(kind, card)| is_wanted(kind, card));
        Rc::new(cards.map(|(_, card)| card.id.clone()).collect())
    }
}

type Found<Answer> = crate::Result<Option<Rc<Answer>>>;

impl Table for World {
    fn setup(&self, (): &()) -> Found<Setup> {
        Ok(Some(self.setup.clone()))
    }

    fn card(&self, id: &str) -> Found<Posted> {
        Ok(self
            .cards
            .iter()
            .find(|(_, card)| card.id == id)
            .map(|(_, card)| card.clone()))
    }

    fn dependents(&self, id: &str) -> Found<Vec<String>> {
        Ok(Some(
            self.ids_of(|_, card| card.supports().any(|support| support == id)),
        ))
    }

    fn replies(&self, id: &str) -> Found<Vec<ReplyLabel>> {
        let label = |id: &String| ReplyLabel {
            id: id.clone(),
            slot: None,
            actor: None,
        };
        let ids = self.ids_of(|_, card| card.answers(id));
        Ok(Some(Rc::new(ids.iter().map(label).collect())))
    }

    fn sight(&self, query: &super::super::table::SightQuery) -> Found<super::super::attack::Sight> {
        let place = |uuid: &String| self.members.iter().position(|own| own.fighter.uuid() == uuid);
        Ok(place(&query.from)
            .zip(place(&query.to))
            .map(|(from, to)| Rc::new(self.sight_between(from, to))))
    }

    fn throwers(&self, _: &str) -> Found<Vec<String>> {
        Ok(Some(Rc::new(
            self.members.iter().map(|member| member.fighter.actor.clone()).collect(),
        )))
    }

    fn round(&self, _: &str) -> Found<i32> {
        Ok(self.members[0].fighter.seat().map(|seat| Rc::new(seat.round)))
    }

    fn recent(&self, wanted: &str) -> Found<Vec<String>> {
        Ok(Some(self.ids_of(|kind, _| kind == wanted)))
    }

    fn fighter(&self, token: &TokenRef) -> Found<Fighter> {
        self.actor(&token.uuid)
    }

    fn actor(&self, name: &str) -> Found<Fighter> {
        Ok(self.member(name).map(|member| member.fighter.clone()))
    }

    fn character(&self, name: &str) -> Found<Character> {
        Ok(self.member(name).map(|member| member.character.clone()))
    }

    fn ledger(&self, name: &str) -> Found<Ledger> {
        Ok(self.member(name).map(|member| member.ledger.clone()))
    }

    fn is_owner(&self, Ownership { user, actor }: &Ownership) -> Found<bool> {
        Ok(Some(Rc::new(user == actor)))
    }

    fn is_seen(&self, _: &str) -> Found<bool> {
        Ok(Some(Rc::new(true)))
    }

    fn placement(&self, name: &str) -> Found<Placement> {
        Ok(self.member(name).map(|member| member.placement.clone()))
    }

    fn board(&self, _: &str) -> Found<Board> {
        Ok(Some(self.board.clone()))
    }

    fn solid_walls(&self, _: &Area) -> Found<Vec<map::PathWall>> {
        Ok(Some(Rc::new(self.walls.clone())))
    }

    fn barriers(&self, area: &Area) -> Found<Vec<map::PathWall>> {
        self.solid_walls(area)
    }

    fn tokens_in(&self, _: &Area) -> Found<Vec<Nearby>> {
        let nearby = |member: &Member| Nearby {
            token: member.fighter.reference.clone(),
            footprint: member.placement.footprint.clone(),
        };
        Ok(Some(Rc::new(self.members.iter().map(nearby).collect())))
    }

    fn cell_centre(&self, _: &ScenePoint) -> Found<Point> {
        Ok(None)
    }

    fn holders(&self, _: &str) -> Found<Vec<TokenRef>> {
        let has_held = |member: &&Member| {
            member
                .ledger
                .entries
                .iter()
                .any(|entry| fact!(entry, Fact::Hold(_) => ()).is_some())
        };
        Ok(Some(Rc::new(
            self.members
                .iter()
                .filter(has_held)
                .map(|member| member.fighter.reference.clone())
                .collect(),
        )))
    }

    fn host_modifiers(&self, roll: &PlannedRoll) -> Found<Vec<Modifier>> {
        Ok(self.member(&roll.token).map(|member| member.modifiers.clone()))
    }

    fn damage_bonus(&self, _: &PlannedDamage) -> Found<i32> {
        Ok(None)
    }
}
