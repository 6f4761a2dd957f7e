//! The start of a turn and its end, and what a fighter declares for one under ARETE.

use super::{
    super::{
        fighter::warrior::{Declared, turn_facts},
        prelude::*,
        setup::SHOCKS,
        show_cards::Showing,
        take::{Audience, Need},
        undo::Marks,
    },
    Nothing,
    act::{Act, OpenAct},
    owed_roll::Which,
};

const SECONDS_IN_A_DAY: f64 = 86_400.0;

stored! {
    /// The card that offers a fighter what it owes. Its id is its turn's, and it goes once nothing is left.
    pub(in crate::referee) struct TurnStart {}

    pub(in crate::referee) struct Declaration {
        declared: Declared,
        speed: f64,
    }

    pub(in crate::referee) struct EndedTurn {
        /// There is none when it leaves its combat.
        pub(in crate::referee) turn: Option<Turn>,
    }
}

impl Referee<'_> {
    /// The ways to spend a turn on getting up, or on a fumbled weapon.
    fn maneuvers_for(&self, by: &Rc<Fighter>) -> Ruling<Vec<OpenAct>> {
        let (owed, host) = (self.owed_now(by)?, self.host());
        if by.seat().is_none() || owed.is_out {
            return Ok(Vec::new());
        }
        let act = |key: &str, name: &str, change| {
            let done = Act::new(Phrase::key(format!("turn.done.{key}")).with("name", name), "fa-person");
            let act = OpenAct::new(by, "maneuver", say!(format!("turn.{key}"), name = name), done, change);
            OpenAct {
                key: format!("{key} {name}"),
                hint: (key != "stand").then(|| Text::key(format!("turn.hint.{key}"))),
                ..act
            }
        };
        let mut acts = Vec::new();
        if owed.can_rise {
            // From lying one kneels, and stands only a turn later (B364).
            let (key, from, to): (_, _, &[Status]) = if self.has_status(by, Status::Prone) {
                ("kneel", Status::Prone, &[Status::Kneeling])
            } else {
                ("stand", Status::Kneeling, &[])
            };
            let change = Change {
                cleared: host.ids_of(&[from]),
                ..Change::setting(host.ids_of(to))
            };
            acts.push(act(key, "", change));
        }
        let character = self.character(by)?;
        for name in self.unready_weapons(by) {
            if !self.has_thrown_all(by, &character, &name) {
                acts.push(act("ready", &name, self.readying_for_turn(by, &name)?));
            }
        }
        Ok(acts)
    }

    /// A second's Regeneration, which even the unconscious get.
    fn regeneration_for(&self, by: &Rc<Fighter>) -> Ruling<Option<OpenAct>> {
        let left = self.character(by)?.sheet.hp;
        let hp = fight::regenerated(&self.patient(by)?, left, 1.0 / SECONDS_IN_A_DAY);
        if hp == 0 || self.has_status(by, Status::Dead) {
            return Ok(None);
        }
        let done = Act::new(Phrase::key("turn.done.regenerate"), "fa-heart-pulse");
        let change = Change {
            hp: -hp,
            ..Change::default()
        };
        let act = OpenAct::new(by, "regenerate", say!("turn.regenerate", hp = hp), done, change);
        Ok(Some(act.resting_on(self.losses_healed(by, hp)?.into_iter().collect())))
    }

    fn turn_acts(&self, by: &Rc<Fighter>) -> Ruling<Vec<OpenAct>> {
        Ok(self
            .regeneration_for(by)?
            .into_iter()
            .chain(self.maneuvers_for(by)?)
            .collect())
    }

    /// A shock comes back with the turn that had ended it.
    pub(in crate::referee) fn plan_rewind(&self, token: &TokenRef) -> Ruling<Vec<Marks>> {
        let fighter = self.require(token)?;
        let Some(now) = fighter.turn() else {
            return Ok(Vec::new());
        };
        let last_ended = now.round - i32::from(fighter.turn_under_way().is_some());
        let is_ahead = |entry: &&Entry| {
            fact!(entry, Fact::ShockEnded(Some(turn)) => turn)
                .is_some_and(|turn| turn.combat == now.combat && turn.token == now.token && turn.round > last_ended)
        };
        let ledger = self.ledger(&fighter);
        Ok(vec![Marks {
            actor: fighter.actor.clone(),
            ids: ledger
                .in_force()
                .filter(is_ahead)
                .map(|entry| entry.id().to_owned())
                .collect(),
        }])
    }

    /// The fighter whose turn a card begins, while that is under way and this user's to play.
    fn up_on(&self, card: &Posted) -> Option<Rc<Fighter>> {
        self.own_token(&card.by)
            .filter(|by| by.turn_under_way().is_some_and(|turn| turn.id() == card.id))
    }

    fn turn_buttons(&self, by: &Rc<Fighter>, turn: &str) -> Ruling<Vec<Button>> {
        Ok([
            self.owed_buttons(by, &Which::All)?,
            self.act_buttons(turn, self.turn_acts(by)?),
        ]
        .concat())
    }
}

pub(super) fn begin(taking: &Taking<'_>, _: &Nothing) -> Taken {
    let Some(id) = taking.by.turn_under_way().map(|turn| turn.id()) else {
        return Ok(None);
    };
    if let Some(attack) = taking.referee.ended_fuse(&taking.by) {
        return Err(Need::Step(taking.request(Choice::EndFuse(attack))).into());
    }
    let has_business = || {
        taking
            .referee
            .turn_buttons(&taking.by, &id)
            .is_ok_and(|buttons| !buttons.is_empty())
    };
    if !taking.by.has_sheet || taking.referee.card(&id).is_some() || !has_business() {
        return Ok(None);
    }
    taking
        .card(TurnStart {}, None)
        .with_id(id)
        .shown_to(Audience::Owners)
        .done()
}

/// Shock lasts until the end of its victim's next turn. One that was set by hand is left alone.
#[allow(clippy::unnecessary_wraps, reason = "every choice is taken alike")]
pub(super) fn end(taking: &Taking<'_>, ended: &EndedTurn) -> Taken {
    let (referee, ledger) = (taking.referee, taking.referee.ledger(&taking.by));
    let shocks: Vec<(&Entry, &Turn)> = ledger
        .in_force()
        .filter_map(|entry| Some((entry, fact!(entry, Fact::Shock(turn) => turn)?)))
        .collect();
    let Some((last, _)) = shocks.last().filter(|(_, turn)| Some(*turn) != ended.turn.as_ref()) else {
        return Ok(None);
    };
    let on: Vec<Status> = referee
        .statuses_of(&taking.by)
        .into_iter()
        .filter(|status| SHOCKS.contains(status))
        .collect();
    let mut cleared = referee.host().ids_of(&on);
    cleared.retain(|id| shocks.iter().any(|(entry, _)| entry.statuses.contains(id)));
    let claim = taking
        .claim(Slot::new(last.id(), "shockEnds"), None)
        .ok()
        .filter(|_| !cleared.is_empty());
    Ok(claim.map(|claim| {
        taking.entry(
            Change {
                cleared,
                ..Fact::ShockEnded(ended.turn.clone()).into()
            },
            Some(claim),
        )
    }))
}

/// For a turn without an attack.
pub(super) fn declare(taking: &Taking<'_>, declared: &Declared) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    if let Some(line) = arete::arete_profile(&referee.warrior(by, Some(declared))?)?.change_of_mind {
        taking.consent(
            "declare",
            say!("assault.declare"),
            Text::plain_lines([&line]),
            say!("assault.redeclare"),
        )?;
    }
    let declaration = Declaration {
        declared: declared.clone(),
        speed: referee.speed_of(by, declared)?,
    };
    taking
        .card(declaration, None)
        .recording(Change::default().with(turn_facts(by, Some(declared), None)))
        .done()
}

impl Kind for TurnStart {
    fn headline(&self, Showing { referee, card, .. }: &Showing<'_>) -> Ruling<Option<Headline>> {
        Ok(referee.up_on(card).map(|by| Headline {
            chips: referee
                .statuses_of(&by)
                .into_iter()
                .map(|status| Text::of("status", status))
                .collect(),
            ..Headline::new(say!("turn.title", name = by.name()), "")
        }))
    }

    fn add_offers(&self, Showing { referee, card, .. }: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        let by = referee.up_on(card);
        view.is_dormant = by
            .as_ref()
            .map(|by| referee.turn_buttons(by, &card.id))
            .transpose()?
            .is_none_or(|buttons| buttons.is_empty());
        view.add_buttons(
            by.map(|by| referee.owed_buttons(&by, &Which::All))
                .transpose()?
                .into_iter()
                .flatten(),
        );
        Ok(())
    }

    fn acts(&self, referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Vec<OpenAct>> {
        referee.up_on(card).map_or(Ok(Vec::new()), |by| referee.turn_acts(&by))
    }

    fn is_private(&self, _: &TokenRef) -> bool {
        true
    }
}

impl Kind for Declaration {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let parts = [
            Text::of("approach", self.declared.approach),
            say!("assault.speed", speed = self.speed),
        ];
        let line = Text::joined(
            parts
                .into_iter()
                .chain(self.declared.all_out.map(|all_out| Text::of("allOut", all_out))),
            " · ",
        );
        let lines = showing.may_inspect().then_some(line).into_iter().collect();
        Ok(Some(Headline {
            lines,
            ..Headline::new(say!("assault.declared"), "")
        }))
    }
}
