//! ARETE's grapples, locks and holds. Each is stored on its holder; an escape is stored on whoever escaped.
//!
//! Either bears on the other fighter, so it counts only if the cards bear it out or that fighter has accepted it.

use super::super::{card::FORMAT, exchange::Fate, prelude::*, steps::contest};

stored! {
    #[derive(PartialEq, Eq)]
    pub(in crate::referee) struct TakenHold {
        pub(in crate::referee) kind: arete::HoldKind,
        pub(in crate::referee) location: Option<String>,
        pub(in crate::referee) two_hands: bool,
        #[serde(default)]
        pub(in crate::referee) off_hand: bool,
        /// The UUIDs of the two tokens.
        pub(in crate::referee) holder: String,
        pub(in crate::referee) target: String,
        pub(in crate::referee) method: String,
        /// Whether its holder was on the ground already.
        #[serde(default)]
        pub(in crate::referee) was_down: bool,
    }
}

/// A hold that nobody has let go of or escaped from.
#[derive(Clone)]
pub(in crate::referee) struct Held {
    /// That of its entry.
    pub(in crate::referee) id: String,
    pub(in crate::referee) hold: TakenHold,
    pub(in crate::referee) holder: Rc<Fighter>,
    pub(in crate::referee) victim: Rc<Fighter>,
}

pub(in crate::referee) fn method_name(method: &str) -> Phrase {
    Phrase::key(format!("method.{}", method.replace(' ', "-")))
}

impl TakenHold {
    /// Whether it is on the same victim, and takes a hand that the other has.
    fn replaces(&self, earlier: &Self) -> bool {
        let are_grips = [self, earlier].iter().all(|own| own.kind != arete::HoldKind::Paralysis);
        let shares_hand = self.two_hands || earlier.two_hands || self.off_hand == earlier.off_hand;
        are_grips && shares_hand && self.target == earlier.target
    }

    pub(in crate::referee) fn plain(&self, loosened: bool) -> arete::Hold {
        arete::Hold {
            kind: self.kind,
            location: self.location.clone(),
            two_hands: self.two_hands,
            loosened,
            off_hand: self.off_hand,
        }
    }
}

impl Entry {
    fn hold(&self) -> Option<&TakenHold> {
        fact!(self, Fact::Hold(hold) => hold)
    }
}

impl Ledger {
    /// The later entry whose hold this one's has become, as a grapple becomes a lock.
    fn successor_of(&self, entry: &Entry) -> Option<&Entry> {
        let mut later = self.in_force().skip_while(|own| own.id() != entry.id()).skip(1);
        later.find(|own| own.hold().zip(entry.hold()).is_some_and(|(new, old)| new.replaces(old)))
    }

    fn accepted_holds(&self) -> impl Iterator<Item = (&String, &TakenHold)> {
        self.in_force()
            .filter_map(|entry| fact!(entry, Fact::Accepted { step, hold } => (step, hold)))
    }

    pub(in crate::referee) fn has_accepted(&self, step: &str, hold: &TakenHold) -> bool {
        self.accepted_holds().any(|(id, own)| id == step && own == hold)
    }
}

impl Referee<'_> {
    /// Whether a hold's card follows from a hit that its victim had the chance to defend against.
    fn is_hold_borne_out(&self, card: &Posted, held: &Held) -> Option<bool> {
        card.step.act()?.hold.as_ref().filter(|hold| **hold == held.hold)?;
        let parent = self
            .parent_of(card)
            .filter(|parent| self.is_same(&parent.by, &held.holder.reference))?;
        let attack = parent.step.attack()?;
        let standing = self.standing(&parent.id, &held.victim.reference);
        let is_undefended = standing.fate == Fate::Struck && !attack.bars_defense() && !attack.at_spot;
        Some(attack.hold_kind()? == held.hold.kind && (standing.defense.is_some() || is_undefended))
    }

    fn is_granted(&self, held: &Held) -> bool {
        let (card, victims) = (self.card(&held.id), self.ledger(&held.victim));
        // Version 0.1.0 accepted nothing, and its cards may be gone.
        let is_of_old_format = victims.format < FORMAT
            && self.ledger(&held.holder).format < FORMAT
            && (!held.holder.has_player || held.victim.statuses.contains(&self.host().held_id));
        card.as_ref().is_none_or(|card| self.counts(card))
            && (is_of_old_format
                || victims.has_accepted(&held.id, &held.hold)
                || card.is_some_and(|card| self.is_hold_borne_out(&card, held) == Some(true)))
    }

    /// The id of the step by which its victim has got out of a hold.
    pub(in crate::referee) fn escape_from(&self, held: &Held) -> Option<String> {
        let (holders, victims) = (self.ledger(&held.holder), self.ledger(&held.victim));
        let is_borne_out = |id: &str| {
            let contest = self.card(id).and_then(|card| self.parent_of(&card));
            contest.is_some_and(|contest| {
                self.is_same(&contest.by, &held.victim.reference)
                    && contest::frees_from(self, &contest, &held.id, &held.holder)
            })
        };
        let escape = victims.in_force().find(|entry| {
            fact!(entry, Fact::Escaped { hold, .. } if *hold == held.id => ()).is_some()
                && (holders.format < FORMAT || holders.has_accepted(entry.id(), &held.hold) || is_borne_out(entry.id()))
        });
        escape.map(|entry| entry.id().to_owned())
    }

    /// The hold that an entry took, unless its holder has let go. Its victim may have escaped.
    pub(in crate::referee) fn unreleased_hold(&self, ledger: &Ledger, entry: &Entry) -> Option<Held> {
        let taken = entry.hold()?;
        let is_release = |other: &Entry| fact!(other, Fact::Released(id) if id == entry.id() => ()).is_some();
        let held = Held {
            id: entry.id().to_owned(),
            hold: taken.clone(),
            holder: self.token_at(&taken.holder)?,
            victim: self.token_at(&taken.target)?,
        };
        (!ledger.in_force().any(is_release)).then_some(held)
    }

    /// The same, if it was granted and its victim has not escaped. It may have become another.
    fn unbroken_hold(&self, ledger: &Ledger, entry: &Entry) -> Option<Held> {
        self.unreleased_hold(ledger, entry)
            .filter(|held| self.escape_from(held).is_none() && self.is_granted(held))
    }

    fn held_by(&self, ledger: &Ledger, entry: &Entry) -> Option<Held> {
        self.unbroken_hold(ledger, entry)
            .filter(|_| ledger.successor_of(entry).is_none())
    }

    /// The holds on a victim as an attack found them, whether or not its own has been taken since.
    pub(in crate::referee) fn holds_before(&self, victim: &Fighter, attack: &str) -> Vec<Held> {
        let mut holds = Vec::new();
        for held in self.holds_on(victim) {
            if self
                .card(&held.id)
                .is_none_or(|card| card.parent.as_deref() != Some(attack))
            {
                holds.push(held);
                continue;
            }
            let ledger = self.ledger(&held.holder);
            let replaced = ledger
                .in_force()
                .filter(|own| ledger.successor_of(own).is_some_and(|next| next.id() == held.id));
            holds.extend(replaced.filter_map(|own| self.unbroken_hold(&ledger, own)));
        }
        holds
    }

    /// With any that have been broken, but whose end is not on record yet.
    pub(in crate::referee) fn recorded_holds_by(&self, holder: &Fighter) -> Vec<Held> {
        let ledger = self.ledger(holder);
        let holds = ledger.in_force().filter_map(|entry| self.held_by(&ledger, entry));
        holds.filter(|held| held.holder.actor == holder.actor).collect()
    }

    /// Whether a hold goes on at some distance, or else at the one that there is.
    pub(in crate::referee) fn state_of(&self, held: &Held, gap: Option<arete::Gap>) -> Option<arete::HoldState> {
        let check = arete::HoldCheck {
            kind: held.hold.kind,
            gap: gap.or_else(|| self.gap_between(&held.holder, &held.victim).ok())?,
            holder: self.statuses_of(&held.holder),
            victim: self.statuses_of(&held.victim),
            was_down: held.hold.was_down,
        };
        arete::arete_hold(&check).ok().filter(|state| state.lasts)
    }

    pub(in crate::referee) fn holds_by(&self, holder: &Fighter) -> Vec<Held> {
        let mut holds = self.recorded_holds_by(holder);
        holds.retain(|held| self.state_of(held, None).is_some());
        holds
    }

    fn holds_in(&self, scene: &str) -> Vec<Held> {
        let holders = self.found(self.table.holders(scene)).unwrap_or_default();
        let mut holds = Vec::new();
        for holder in holders.iter().filter_map(|token| self.on_map(token)) {
            holds.extend(
                self.holds_by(&holder)
                    .into_iter()
                    .filter(|held| held.hold.holder == holder.uuid()),
            );
        }
        holds
    }

    pub(in crate::referee) fn holds_on(&self, victim: &Fighter) -> Vec<Held> {
        let mut holds = victim.scene().map(|scene| self.holds_in(scene)).unwrap_or_default();
        holds.retain(|held| held.victim.actor == victim.actor);
        holds
    }

    /// The holds that a fighter has on any of some foes.
    pub(in crate::referee) fn holds_against(&self, holder: &Fighter, foes: &[TokenRef]) -> Vec<arete::Hold> {
        let is_on_foe = |held: &&Held| foes.iter().any(|foe| *self.actor_of(foe) == *held.victim.actor);
        self.holds_by(holder)
            .iter()
            .filter(is_on_foe)
            .map(|held| held.hold.plain(false))
            .collect()
    }

    pub(in crate::referee) fn hold_text(&self, hold: &TakenHold) -> Text {
        let name = |uuid: &str| {
            self.token_at(uuid)
                .map_or_else(|| "".into(), |token| self.name_of(&token.reference))
        };
        say!(
            "areteEffect.hold",
            holder = name(&hold.holder),
            target = name(&hold.target),
            method = &method_name(&hold.method),
            location = Text::location(hold.location.as_deref().unwrap_or("Torso")),
        )
    }

    /// The statuses of a fighter's holds. They are ours, since the game system's own would add a second penalty.
    pub(in crate::referee) fn hold_statuses(&self, fighter: &Fighter, ledger: &Ledger) -> Vec<String> {
        let ids = [&self.host().holding_id, &self.host().held_id];
        let are_on = if !self.is_arete() {
            [false; 2]
        } else if fighter.token.is_none() {
            // Its scene is not in view, so what was last worked out stands for as long as both tokens do.
            let has_tokens = |hold: &TakenHold| self.token_at(&hold.holder).and(self.token_at(&hold.target)).is_some();
            [
                ledger.claimed.contains(ids[0]) && !self.recorded_holds_by(fighter).is_empty(),
                ledger.claimed.contains(ids[1]) && ledger.accepted_holds().any(|(_, hold)| has_tokens(hold)),
            ]
        } else {
            let is_grip = |held: &Held| self.state_of(held, None).is_some_and(|state| state.is_grip);
            [
                self.holds_by(fighter).iter().any(is_grip),
                !self.holds_on(fighter).is_empty(),
            ]
        };
        ids.into_iter()
            .zip(are_on)
            .filter(|(_, is_on)| *is_on)
            .map(|(id, _)| id.clone())
            .collect()
    }

    /// A hold outlasts the ledger's usual memory, and what others have stored of it must last as long.
    pub(in crate::referee) fn keeps_hold(&self, ledger: &Ledger, entry: &Entry) -> bool {
        let escaped = fact!(entry, Fact::Escaped { holder, hold } => (holder, hold));
        let accepted = fact!(entry, Fact::Accepted { step, hold } => (&hold.holder, step));
        let is_stored = |(holder, hold): (&String, &String)| {
            self.token_at(holder)
                .is_some_and(|holder| self.ledger(&holder).entry(hold).is_some())
        };
        self.held_by(ledger, entry).is_some() || escaped.or(accepted).is_some_and(is_stored)
    }

    #[allow(clippy::unnecessary_wraps, reason = "every call answers with a ruling")]
    pub(in crate::referee) fn show_holds(&self, scene: &str) -> Ruling<Vec<TakenHold>> {
        Ok(self.holds_in(scene).into_iter().map(|held| held.hold).collect())
    }
}
