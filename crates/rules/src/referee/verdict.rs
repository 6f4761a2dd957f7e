//! The one verdict on whether a step counts.
//!
//! A step counts unless it has been undone, a rival has beaten it, or something that it rests on has gone. Steps are
//! taken on different machines, so the verdict depends only on what is stored, and never on the order of arrival.
//!
//! An actor's totals follow from its ledger alone, which every client holds whole. What only the cards can tell is
//! marked in that ledger by the actor's writer (`undo.rs`).

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::{prelude::*, steps::defense};

/// No exchange has so many steps in a line. Forged ones may, and would overflow the stack.
const DEEPEST: u32 = 64;

choice! {
    /// Why a step does not count.
    pub(super) enum Voiding {
        Undone,
        /// Someone else took the same step first.
        Superseded,
        /// What it rested on no longer holds.
        Lapsed,
    }
}

/// A step, from its card or from its entry.
#[derive(Clone)]
pub(super) struct Node {
    pub(super) links: Rc<Links>,
    /// The UUID of the actor that took it.
    pub(super) owner: Rc<str>,
    is_marked: bool,
    /// Whether it stands whatever becomes of the steps before it. Format 1 let every step do so.
    is_fixed: bool,
    /// Whether its change has gone into a summary, and so can no longer be taken back.
    pub(super) is_compacted: bool,
    hp: i32,
}

/// A step's owner, and its id.
type Key = (Rc<str>, String);

#[derive(Default)]
pub(super) struct Verdicts {
    reached: RefCell<FxHashMap<Key, Option<Voiding>>>,
    /// How many are waiting for the one that is being reached.
    depth: Cell<u32>,
}

/// Where the steps are read from.
trait Steps {
    fn verdicts(&self) -> &Verdicts;

    /// The step with that id. One with no card is looked for in the ledger of `owner`.
    fn find(&self, id: &str, owner: &Rc<str>) -> Option<Node>;

    /// Every step that may be in the same slot as `node`.
    fn neighbours(&self, node: &Node) -> Vec<Node>;

    /// The same text for every subject that means one actor.
    fn subject_of(&self, subject: &Subject, owner: &Rc<str>) -> Rc<str>;

    /// Whether another kind of step has come between: a defense against its hit, a dive, or a hand on the same thing.
    fn is_overtaken(&self, node: &Node) -> bool;

    /// Whether the step that it answers is there, to show that it had the right.
    fn has_parent(&self, node: &Node) -> bool;

    /// Every try at the same slot, the step itself included.
    fn tries(&self, node: &Node) -> Vec<Node> {
        let Some(slot) = &node.links.slot else {
            return Vec::new();
        };
        let subject = self.subject_of(&slot.subject, &node.owner);
        let mut tries = self.neighbours(node);
        tries.retain(|other| {
            other.links.slot.as_ref().is_some_and(|theirs| {
                theirs.of == slot.of
                    && theirs.number == slot.number
                    && (theirs.name == slot.name || defense::closes(&theirs.name, &slot.name))
                    && std::mem::discriminant(&theirs.subject) == std::mem::discriminant(&slot.subject)
                    && self.subject_of(&theirs.subject, &other.owner) == subject
            })
        });
        tries
    }

    /// Neither of two rivals of one attempt had seen the other, so the lower id wins. Every client agrees on that.
    fn is_beaten(&self, node: &Node) -> bool {
        let order = |links: &Links| {
            (
                links.slot.as_ref().and_then(|slot| slot.attempt).unwrap_or(0),
                links.rank,
            )
        };
        let attempt = |links: &'_ Links| {
            links
                .slot
                .as_ref()
                .and_then(|slot| Some((slot.name.clone(), slot.attempt?)))
        };
        self.tries(node).iter().any(|rival| {
            let is_earlier = (order(&rival.links), &rival.links.id) < (order(&node.links), &node.links.id);
            let follows = rival.links.supports().any(|id| *id == node.links.id);
            // Of two clicks at once, the later must not take the place of the earlier when that is undone.
            let is_same_click = || attempt(&node.links).is_some_and(|own| Some(own) == attempt(&rival.links));
            let is_entitled = || rival.owner == node.owner || self.has_parent(rival);
            // An undone rival may be waiting for this very verdict, and would pass for counting meanwhile.
            let counts = || !rival.is_marked && self.judge(rival).is_none();
            is_earlier && !follows && is_entitled() && (is_same_click() || counts())
        })
    }

    /// A step whose card has been deleted still bears what rests on it.
    fn has_lost_ground(&self, node: &Node) -> bool {
        let voided = |id: &String| self.find(id, &node.owner).filter(|step| self.judge(step).is_some());
        let is_given_back = |ground: &Ground| match ground {
            Ground::Losses { entries, spare } => {
                entries
                    .iter()
                    .filter_map(voided)
                    .map(|loss| i64::from(loss.hp))
                    .sum::<i64>()
                    > i64::from(*spare)
            }
            Ground::Step(_) => false,
        };
        node.links.supports().any(|id| voided(id).is_some())
            || node.links.rests_on.iter().any(is_given_back)
            || self.is_overtaken(node)
    }

    fn judge(&self, node: &Node) -> Option<Voiding> {
        let key = (node.owner.clone(), node.links.id.clone());
        let Verdicts { reached, depth } = self.verdicts();
        let known = reached.borrow().get(&key).copied();
        if known.is_some() || depth.get() > DEEPEST {
            return known.flatten();
        }
        // Forged steps may rest on each other in a circle, which ends here.
        reached.borrow_mut().insert(key.clone(), None);
        depth.set(depth.get() + 1);
        let verdict = if (node.is_fixed || node.is_compacted) && !node.is_marked {
            None
        } else if self.is_beaten(node) {
            Some(Voiding::Superseded)
        } else if node.is_marked {
            Some(Voiding::Undone)
        } else {
            self.has_lost_ground(node).then_some(Voiding::Lapsed)
        };
        depth.set(depth.get() - 1);
        reached.borrow_mut().insert(key, verdict);
        verdict
    }
}

/// The owner of the entries that came with a copied ledger, which are no rivals to its actor's own steps.
const ORIGINAL: &str = "original";

fn node_of(ledger: &Ledger, entry: &Entry, owner: &Rc<str>) -> Node {
    Node {
        links: entry.links.clone(),
        owner: if ledger.is_own(entry) {
            owner.clone()
        } else {
            ORIGINAL.into()
        },
        is_marked: entry.is_marked,
        is_fixed: false,
        is_compacted: ledger.has_summarised(entry),
        hp: entry.hp,
    }
}

/// One ledger by itself.
struct Alone {
    nodes: Vec<Node>,
    verdicts: Verdicts,
}

impl Steps for Alone {
    fn verdicts(&self) -> &Verdicts {
        &self.verdicts
    }

    fn find(&self, id: &str, _: &Rc<str>) -> Option<Node> {
        self.nodes.iter().find(|node| node.links.id == id).cloned()
    }

    fn neighbours(&self, node: &Node) -> Vec<Node> {
        self.nodes
            .iter()
            .filter(|other| other.links.cause() == node.links.cause())
            .cloned()
            .collect()
    }

    fn subject_of(&self, subject: &Subject, owner: &Rc<str>) -> Rc<str> {
        match subject {
            Subject::Own => owner.clone(),
            Subject::Nobody => "".into(),
            Subject::Token(token) => token.uuid.as_str().into(),
        }
    }

    fn is_overtaken(&self, _: &Node) -> bool {
        false
    }

    fn has_parent(&self, _: &Node) -> bool {
        true
    }
}

/// The verdict on each of a ledger's entries, from that ledger alone.
pub(super) fn within(ledger: &Ledger) -> Vec<Option<Voiding>> {
    let owner = "own".into();
    let alone = Alone {
        nodes: ledger
            .entries
            .iter()
            .map(|entry| node_of(ledger, entry, &owner))
            .collect(),
        verdicts: Verdicts::default(),
    };
    alone.nodes.iter().map(|node| alone.judge(node)).collect()
}

impl Steps for Referee<'_> {
    fn verdicts(&self) -> &Verdicts {
        &self.verdicts
    }

    fn find(&self, id: &str, owner: &Rc<str>) -> Option<Node> {
        if let Some(posted) = self.card(id) {
            return Some(self.card_node(&posted));
        }
        let ledger = self.ledger_of(owner);
        ledger.entry(id).map(|entry| Self::entry_node(&ledger, entry, owner))
    }

    fn neighbours(&self, node: &Node) -> Vec<Node> {
        let cards = node
            .links
            .parent
            .as_ref()
            .zip(node.links.slot.as_ref())
            .map(|(parent, slot)| {
                let actor = matches!(slot.subject, Subject::Own).then_some(&*node.owner);
                self.replies_in(parent, &[&slot.name, defense::ROLL_WITH_BLOW], actor)
            });
        let cards = cards.unwrap_or_default();
        let ledger = self.ledger_of(&node.owner);
        let entries = ledger.entries.iter().filter(|entry| {
            entry.links.cause() == node.links.cause() && !cards.iter().any(|card| card.id == entry.id())
        });
        let entries = entries.map(|entry| Self::entry_node(&ledger, entry, &node.owner));
        cards.iter().map(|card| self.card_node(card)).chain(entries).collect()
    }

    fn subject_of(&self, subject: &Subject, owner: &Rc<str>) -> Rc<str> {
        match subject {
            Subject::Own => owner.clone(),
            Subject::Nobody => "".into(),
            Subject::Token(token) => self.actor_of(token),
        }
    }

    fn is_overtaken(&self, node: &Node) -> bool {
        self.hit_needed_by(node)
            .is_some_and(|needed| needed.hit >= self.hits_on(&needed.attack, &needed.victim))
            || self.misses_dive(node)
            || self.is_too_late_to_take(node)
    }

    fn has_parent(&self, node: &Node) -> bool {
        node.links.parent.as_ref().is_some_and(|id| self.card(id).is_some())
    }
}

impl Referee<'_> {
    fn entry_node(ledger: &Ledger, entry: &Entry, owner: &Rc<str>) -> Node {
        // A Hero impact has always gone with its flight.
        let is_impact = entry.stun != 0 || entry.body != 0;
        Node {
            is_fixed: entry.counted_on.is_none() && !is_impact,
            ..node_of(ledger, entry, owner)
        }
    }

    pub(super) fn card_node(&self, posted: &Posted) -> Node {
        let owner = self.actor_of(&posted.by);
        let ledger = self.ledger_of(&owner);
        let entry = ledger
            .entry(&posted.id)
            .map(|entry| Self::entry_node(&ledger, entry, &owner));
        let is_marked = entry
            .as_ref()
            .map_or_else(|| ledger.has_settled_undo(&posted.id), |entry| entry.is_marked);
        Node {
            links: posted.links.clone(),
            is_marked: posted.is_recalled || is_marked,
            is_compacted: entry.as_ref().map_or_else(
                || posted.change.is_some() && ledger.is_settled(posted.position),
                |entry| entry.is_compacted,
            ),
            is_fixed: entry.is_some_and(|entry| entry.is_fixed),
            hp: posted.change.as_ref().map_or(0, |change| change.hp),
            owner,
        }
    }

    pub(super) fn node(&self, id: &str, owner: &str) -> Option<Node> {
        self.find(id, &owner.into())
    }

    pub(super) fn verdict_on(&self, node: &Node) -> Option<Voiding> {
        self.judge(node)
    }

    pub(super) fn voiding(&self, posted: &Posted) -> Option<Voiding> {
        self.judge(&self.card_node(posted))
    }

    pub(super) fn counts(&self, posted: &Posted) -> bool {
        self.voiding(posted).is_none()
    }

    /// Every try that has been made at a slot, as if `actor` were about to make another in answer to `parent`.
    pub(super) fn tries_at(&self, slot: &Slot, parent: Option<&str>, actor: &str) -> Vec<Node> {
        let links = Links {
            parent: parent.map(str::to_owned),
            slot: Some(slot.clone()),
            ..Links::default()
        };
        self.tries(&Node {
            links: Rc::new(links),
            owner: actor.into(),
            is_marked: false,
            is_fixed: false,
            is_compacted: false,
            hp: 0,
        })
    }

    /// The step that counts in a slot, of those that answer what calls for it.
    pub(super) fn holder_of(&self, slot: &Slot, actor: &str) -> Option<Node> {
        self.tries_at(slot, Some(&slot.of), actor)
            .into_iter()
            .find(|node| self.judge(node).is_none())
    }

    pub(super) fn is_taken(&self, slot: &Slot, actor: &str) -> bool {
        self.holder_of(slot, actor).is_some()
    }

    /// The card of the step that counts in a slot.
    pub(super) fn card_in(&self, slot: &Slot, actor: &str) -> Option<Rc<Posted>> {
        self.card(&self.holder_of(slot, actor)?.links.id)
    }
}
