//! The one Undo. It marks a step in its actor's ledger, and what rests on that step goes with it.
//!
//! No client writes what it does not own. So the user marks what they own, and each other actor's writer marks the
//! rest as it hears of the change.

use super::{prelude::*, verdict::Node};

stored! {
    pub(super) struct UndoQuery {
        pub(super) steps: Vec<StepRef>,
    }

    #[derive(PartialEq)]
    pub(super) struct StepRef {
        pub(super) actor: String,
        pub(super) id: String,
    }
}

given! {
    pub(super) struct LapseQuery {
        /// The ids of steps that are new, or newly marked.
        pub(super) steps: Vec<String>,
        /// Actors that may have entries without cards which rest on those steps.
        #[serde(default)]
        pub(super) actors: Vec<String>,
    }
}

shown! {
    pub(super) struct UndoPlan {
        /// The later steps that go too, as far as this user may know of them.
        pub(super) later: Vec<Text>,
        pub(super) marks: Vec<Marks>,
    }

    /// Steps to mark as undone in one actor's ledger.
    pub(super) struct Marks {
        pub(super) actor: String,
        pub(super) ids: Vec<String>,
    }
}

fn by_actor<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> Vec<Marks> {
    let mut all: Vec<Marks> = Vec::new();
    for node in nodes {
        match all.iter_mut().find(|marks| *marks.actor == *node.owner) {
            Some(marks) => marks.ids.push(node.links.id.clone()),
            None => all.push(Marks {
                actor: node.owner.to_string(),
                ids: vec![node.links.id.clone()],
            }),
        }
    }
    all
}

fn add_new(nodes: &mut Vec<Node>, more: impl IntoIterator<Item = Node>) {
    for node in more {
        if !nodes.iter().any(|known| known.links.id == node.links.id) {
            nodes.push(node);
        }
    }
}

impl Referee<'_> {
    /// The entries of an actor's ledger that answer a step, or rest on it.
    fn entries_on(&self, id: &str, actor: &str) -> Vec<Node> {
        let ledger = self.ledger_of(actor);
        let resting = ledger.entries.iter().filter(|entry| {
            ledger.is_own(entry)
                && entry
                    .links
                    .supports()
                    .chain(entry.links.cause())
                    .any(|support| support == id)
        });
        resting.filter_map(|entry| self.node(entry.id(), actor)).collect()
    }

    /// Some steps, and then all that rests on them, whoever took it. A step with no card is looked for in the ledgers
    /// of `actors`, and of whoever took or suffered what it rests on.
    fn with_dependents(&self, mut nodes: Vec<Node>, actors: &[String]) -> Vec<Node> {
        let mut index = 0;
        while let Some(node) = nodes.get(index).cloned() {
            index += 1;
            let id = &node.links.id;
            add_new(&mut nodes, self.dependents(id).iter().map(|card| self.card_node(card)));
            let card = self.card(id);
            let victims = card
                .as_ref()
                .and_then(|card| card.step.damage())
                .map(|damage| damage.victims())
                .unwrap_or_default();
            let taker = self
                .ledger_of(&node.owner)
                .entry(id)
                .and_then(|entry| Some(entry.taker.as_ref()?.step.actor.as_str().into()));
            let owners = victims
                .into_iter()
                .map(|victim| self.actor_of(victim))
                .chain(taker)
                .chain([node.owner.clone()]);
            for actor in owners.chain(actors.iter().map(|actor| actor.as_str().into())) {
                add_new(&mut nodes, self.entries_on(id, &actor));
            }
        }
        nodes
    }

    /// What was done for a step's sake alone, such as the Extra Effort before a throw.
    fn made_for(&self, node: &Node) -> Option<Node> {
        let parent = self.card(node.links.parent.as_ref()?)?;
        let effort = matches!(parent.step, Step::Effort(_)).then(|| self.card_node(&parent));
        effort.filter(|effort| effort.owner == node.owner)
    }

    /// What followed from a hit on a defender, whether or not it names that defense.
    fn past_defense(&self, defense: &Node) -> Vec<Node> {
        let attack = self
            .card(&defense.links.id)
            .filter(|card| card.step.defense().is_some());
        let Some(attack) = attack.and_then(|defense| self.parent_of(&defense)) else {
            return Vec::new();
        };
        let mut steps = self.with_dependents(vec![self.card_node(&attack)], &[defense.owner.to_string()]);
        steps.retain(|step| {
            self.hit_needed_by(step)
                .is_some_and(|needed| needed.victim == defense.owner)
        });
        steps
    }

    /// The steps that an Undo is asked for, and then all that go with them.
    fn undone_with(&self, steps: &[StepRef]) -> (Vec<Node>, Vec<Node>) {
        let mut asked: Vec<Node> = steps
            .iter()
            .filter_map(|step| self.node(&step.id, &step.actor))
            .collect();
        let efforts: Vec<Node> = asked.iter().filter_map(|node| self.made_for(node)).collect();
        add_new(&mut asked, efforts);
        let mut all = asked.clone();
        add_new(&mut all, asked.iter().flat_map(|node| self.past_defense(node)));
        let later = self.with_dependents(all, &[]).split_off(asked.len());
        (asked, later)
    }

    /// The rolls that only the HP lost by some steps had called for.
    fn owed_to_losses(&self, actor: &str, undone: &[Node]) -> Vec<Node> {
        let before = self.ledger_of(actor);
        let mut after = (*before).clone();
        for entry in &mut after.entries {
            entry.is_marked |= undone.iter().any(|node| node.links.id == entry.id());
        }
        let after = after.judged();
        let ended = before
            .entries
            .iter()
            .zip(&after.entries)
            .filter(|(before, after)| before.counts && !after.counts);
        ended.filter_map(|(entry, _)| self.node(entry.id(), actor)).collect()
    }

    fn described_for_undo(&self, node: &Node) -> Option<Text> {
        let Some(card) = self.card(&node.links.id) else {
            let is_owned = self.actor(&node.owner)?.is_owned;
            let changes = self.ledger_of(&node.owner).entry(&node.links.id)?.described();
            return (is_owned && !changes.is_empty()).then(|| Text::joined(changes, "; "));
        };
        let title = self
            .headline_of(&card)?
            .title
            .filter(|_| card.is_visible && !self.is_hidden(&card.by))?;
        Some(say!("undo.step", name = self.name_of(&card.by), title = title))
    }

    pub(super) fn plan_undo(&self, query: &UndoQuery) -> Ruling<UndoPlan> {
        for step in &query.steps {
            let fighter = self.actor(&step.actor).ok_or_else(|| refuse!("stepTaken"))?;
            if !fighter.is_owned {
                return Err(refuse!("notOwner", name = self.name_of(&fighter.reference)));
            }
            let ledger = self.ledger(&fighter);
            let entry = ledger.entry(&step.id).filter(|entry| entry.counts);
            let is_compacted = || self.node(&step.id, &step.actor).is_none_or(|node| node.is_compacted);
            if entry.map_or_else(is_compacted, |entry| !ledger.is_within_reach(entry)) {
                return Err(refuse!("tooOld"));
            }
            if entry.is_some_and(|entry| !ledger.can_undo(entry)) {
                return Err(refuse!("madeGood", name = fighter.name()));
            }
        }
        let (asked, later) = self.undone_with(&query.steps);
        let mut all = [asked.clone(), later].concat();
        for marks in by_actor(&all.clone()) {
            let rolls = self.owed_to_losses(&marks.actor, &all);
            add_new(&mut all, rolls);
        }
        let later = &self.with_dependents(all, &[])[asked.len()..];
        let is_ours_to_mark = |node: &&Node| {
            !node.is_compacted
                && self.actor(&node.owner).is_some_and(|fighter| fighter.is_owned)
                && self.ledger_of(&node.owner).entry(&node.links.id).is_some()
        };
        let counting = later
            .iter()
            .filter(|node| !node.is_compacted && self.verdict_on(node).is_none());
        let mut marks = by_actor(asked.iter().chain(later.iter().filter(is_ours_to_mark)));
        // A thing leaves its taker's sheet before it is back on its thrower's.
        let gains = |marks: &Marks| {
            let ledger = self.ledger_of(&marks.actor);
            marks
                .ids
                .iter()
                .any(|id| ledger.entry(id).is_some_and(|entry| entry.gained.is_some()))
        };
        if let Some(place) = marks.iter().position(gains) {
            marks.swap(0, place);
        }
        Ok(UndoPlan {
            later: counting.filter_map(|node| self.described_for_undo(node)).collect(),
            marks,
        })
    }

    /// An Undo whose hint says what it takes back from the actors that took the steps.
    pub(super) fn undo_button(&self, steps: Vec<StepRef>) -> Button {
        let (asked, later) = self.undone_with(&steps);
        let mut changes = Vec::new();
        for marks in by_actor(&asked) {
            let ledger = self.ledger_of(&marks.actor);
            let goes = |entry: &&Entry| asked.iter().chain(&later).any(|node| node.links.id == entry.id());
            changes.extend(ledger.in_force().filter(goes).flat_map(Entry::described));
        }
        let hint = if changes.is_empty() {
            say!("undo.reopens")
        } else {
            say!("undo.takesBack", changes = Text::joined(changes, "; "))
        };
        Button::new(say!("undo.button"), ButtonAction::Undo(UndoQuery { steps }))
            .hinting(hint)
            .minor()
    }

    pub(super) fn undo_button_for(&self, card: &Posted) -> Option<Button> {
        let fighter = self.fighter(&card.by).filter(|fighter| fighter.is_owned)?;
        let ledger = self.ledger(&fighter);
        // A step that changed nothing is still spent until it is undone.
        let is_offered = ledger.entry(&card.id).map_or_else(
            || (card.change.is_some() || card.step.kind().is_undoable(card)) && !ledger.is_settled(card.position),
            |entry| ledger.can_undo(entry),
        );
        is_offered.then(|| {
            self.undo_button(vec![StepRef {
                actor: fighter.actor.clone(),
                id: card.id.clone(),
            }])
        })
    }

    /// The step that a card's exchange starts from, or else the id of one whose card is gone.
    fn top_of(&self, id: &str) -> String {
        let mut line = vec![id.to_owned()];
        // Forged cards may answer each other in a circle.
        while let Some(parent) = line
            .last()
            .and_then(|id| self.card(id)?.parent.clone())
            .filter(|id| !line.contains(id))
        {
            line.push(parent);
        }
        line.pop().unwrap_or_default()
    }

    #[allow(clippy::unnecessary_wraps, reason = "every call answers with a ruling")]
    pub(super) fn find_lapses(&self, query: &LapseQuery) -> Ruling<Vec<Marks>> {
        let mut tops = Vec::new();
        for id in &query.steps {
            let entry = query.actors.iter().find_map(|actor| self.node(id, actor));
            let parent = entry.and_then(|node| node.links.parent.clone());
            let top = self.top_of(parent.as_ref().unwrap_or(id));
            let cards = self.card(&top).into_iter().chain(self.dependents(&top));
            add_new(&mut tops, cards.map(|card| self.card_node(&card)));
            add_new(&mut tops, query.actors.iter().filter_map(|actor| self.node(id, actor)));
        }
        let mut lapsed = self.with_dependents(tops, &query.actors);
        lapsed.retain(|node| {
            self.ledger_of(&node.owner)
                .entry(&node.links.id)
                .is_some_and(|entry| entry.counts)
                && self.actor(&node.owner).is_some_and(|fighter| fighter.is_written_here)
                && self.verdict_on(node).is_some()
        });
        Ok(by_actor(&lapsed))
    }
}
