//! What follows a critical roll: the roll on its table, and the usual mishaps. The book's tables are not shipped, so
//! the card gives their page.

use super::{
    super::{defense::DefenseKind, prelude::*, show_cards::Showing, take::Need, view::Brief, words::key_of},
    act::{Act, OpenAct},
};
use crate::fight::{CriticalResult, Mishap, RolledFor};

const CRITICAL: &str = "critical";

const MISHAP: &str = "mishap";

stored! {
    pub(in crate::referee) struct TableRoll {
        table: fight::CriticalTable,
        /// With its book, as in B556.
        page: String,
        roll: i32,
        /// What the GM's own table gave.
        drawn: Vec<String>,
    }
}

/// A critical roll, with whom it befalls and the weapon that they used.
struct Befallen {
    by: Rc<Fighter>,
    weapon: String,
    result: CriticalResult,
}

fn slot(cause: &str) -> Slot {
    Slot::new(cause, CRITICAL).about(None)
}

/// What the roll on an attack's or a defense's card calls for, while that is open business for this user.
fn befallen(referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Option<Befallen>> {
    let defense = card.step.defense();
    let outcome = defense.map_or(card.step.attack().map(|attack| attack.outcome), |defense| {
        defense.outcome
    });
    let Some(outcome @ (Outcome::CriticalSuccess | Outcome::CriticalFailure)) = outcome else {
        return Ok(None);
    };
    let attack_card = if defense.is_some() {
        referee.parent_of(card)
    } else {
        Some(card.clone())
    };
    let Some(attack_card) = attack_card.filter(|attack| referee.is_current(attack)) else {
        return Ok(None);
    };
    let Some(attack) = attack_card.step.attack() else {
        return Ok(None);
    };
    let is_open_hit =
        attack.is_undefendable_critical() && attack.fuse.is_none() && referee.damage_rolls(&attack_card.id).is_empty();
    let rolled_for = match defense.map(|defense| defense.kind) {
        None if !attack.is_fragments && (is_open_hit || outcome == Outcome::CriticalFailure) => RolledFor::Attack,
        Some(DefenseKind::Dodge) => RolledFor::Dodge,
        Some(DefenseKind::Parry) => RolledFor::Parry,
        Some(DefenseKind::Block) => RolledFor::Block,
        _ => return Ok(None),
    };
    let struck = referee
        .standings(&attack_card)
        .into_iter()
        .next()
        .map_or_else(|| attack.location.clone(), |standing| standing.location);
    let is_unarmed = attack.arete.as_ref().is_some_and(|blow| !blow.method.is_empty());
    let guard = defense.and_then(|defense| defense.weapon.clone()).unwrap_or_default();
    let result = fight::critical(&fight::CriticalQuery {
        rolled_for,
        outcome,
        threat: Some(attack.threat),
        location: struck.name().filter(|_| defense.is_none()).map(str::to_owned),
        weapon: if is_unarmed {
            "unarmed".to_owned()
        } else {
            attack.weapon.clone()
        },
        guard: guard.clone(),
        is_arete: attack.arete.is_some(),
    })?;
    let (token, weapon) = if result.is_defenders {
        (&card.by, guard)
    } else {
        (&attack_card.by, attack.weapon.clone())
    };
    let by = referee
        .own_token(token)
        .filter(|by| !referee.is_taken(&Slot::new(&card.id, MISHAP), &by.actor));
    Ok(by.map(|by| Befallen { by, weapon, result }))
}

pub(super) fn mishaps(referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Vec<OpenAct>> {
    let Some(Befallen { by, weapon, result }) = befallen(referee, card)? else {
        return Ok(Vec::new());
    };
    let is_thrown = card
        .change
        .as_ref()
        .is_some_and(|change| change.used.is_some() || change.lying().is_some() || change.is_spent());
    let act_for = |mishap: &Mishap| {
        // What lasts a turn needs a combat.
        let (icon, change) = match mishap {
            Mishap::Falls => (
                "fa-person-falling",
                Change::setting(referee.host().ids_of(&[Status::Prone])),
            ),
            Mishap::OffBalance => ("fa-scale-unbalanced", Fact::OffBalance(by.turn()?).into()),
            Mishap::Drops => {
                // What has been thrown is on the ground already.
                let is_held = referee.character(&by).ok()?.holdable(&weapon).is_some() && !is_thrown;
                ("fa-hand", referee.dropping(&by, &weapon).ok().filter(|_| is_held)?)
            }
            Mishap::Unready => (
                "fa-hand",
                Fact::Grip {
                    name: weapon.clone(),
                    combat: by.seat()?.combat.clone(),
                    is_ready: false,
                }
                .into(),
            ),
        };
        let phrase = Phrase::key(key_of("mishap", mishap)).with("name", weapon.as_str());
        let act = OpenAct::new(&by, MISHAP, (&phrase).into(), Act::new(phrase, icon), change);
        Some(OpenAct {
            key: Spelling(mishap).to_string(),
            hint: Some(Text::of("mishapHint", mishap)),
            ..act
        })
    };
    Ok(result.mishaps.iter().filter_map(act_for).collect())
}

pub(super) fn table_offer(referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Option<Offer>> {
    let Some(Befallen { by, result, .. }) = befallen(referee, card)? else {
        return Ok(None);
    };
    let button = result
        .table
        .filter(|_| !referee.is_taken(&slot(&card.id), ""))
        .map(|table| {
            let own_name = referee
                .host()
                .critical_tables
                .get(&Spelling(table).to_string())
                .map(Text::from);
            let label = own_name.unwrap_or_else(|| {
                say!(
                    "criticalRoll.button",
                    table = Text::of("criticalTable", table),
                    page = result.page
                )
            });
            Button::taking(label, &by, Choice::RollOnTable(card.id.clone())).primary_if(!result.mishaps.is_empty())
        });
    Ok(Offer::of(button.into_iter().collect()))
}

pub(super) fn take(taking: &Taking<'_>, cause: &str) -> Taken {
    let claim = taking.claim_reply(slot(cause))?;
    let result = befallen(taking.referee, &taking.cause(cause)?)?
        .map(|befallen| befallen.result)
        .unwrap_or_default();
    let table = result.table.ok_or_else(|| refuse!("stepTaken"))?;
    let drawn = taking.answers().drawn.as_ref().ok_or(Need::Draw(table))?;
    taking
        .card(
            TableRoll {
                table,
                page: result.page.to_owned(),
                roll: drawn.roll,
                drawn: drawn.results.clone(),
            },
            Some(claim),
        )
        .done()
}

impl Kind for TableRoll {
    fn headline(&self, _: &Showing<'_>) -> Ruling<Option<Headline>> {
        let mut lines: Vec<Text> = self.drawn.iter().map(Text::from).collect();
        lines.extend(
            self.drawn
                .is_empty()
                .then(|| say!("criticalRoll.lookUp", roll = self.roll, page = &self.page)),
        );
        Ok(Some(Headline {
            verdict: Some(Badge::plain(self.roll.into())),
            gist: lines.first().cloned(),
            brief: Brief {
                shows_dice: true,
                notes: lines.clone(),
                ..Brief::default()
            },
            lines,
            ..Headline::new(Text::of("criticalTable", self.table), "fa-star")
        }))
    }

    fn is_undoable(&self, _: &Posted) -> bool {
        true
    }

    /// A critical defense has the attacker roll.
    fn may_answer(&self, reply: &Reply<'_>) -> bool {
        let attack = reply
            .parent
            .step
            .defense()
            .and_then(|_| reply.referee.written_card(reply.parent.parent.as_ref()?));
        reply.is_by_parents_maker() || attack.is_some_and(|attack| reply.is_by(&attack.by))
    }

    fn shared_slot(&self) -> Option<&str> {
        Some(CRITICAL)
    }
}
