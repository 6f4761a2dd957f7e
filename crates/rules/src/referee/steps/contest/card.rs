//! What a Quick Contest's card tells, and what it offers once every side has rolled.

use super::{
    super::{
        super::{
            prelude::*,
            show_cards::Showing,
            view::{Heading, Upshot},
        },
        act::OpenAct,
        damage::DamageChoice,
        footwork, grappling,
    },
    Contest, Resistance, Settled, check_for, follow_up_button, hurting,
};
use crate::arete::{ContestEffect, ContestKind, ContestWinner};

impl Kind for Resistance {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let kind = Text::of("contest.kind", self.kind);
        let mut headline = Headline::new(say!("contest.heading", kind = kind.clone()), "fa-scale-balanced");
        let name = showing.referee.name_of(&showing.card.by);
        headline.brief.title = Some(say!("undo.step", name = name, title = kind));
        Ok(Some(showing.with_roll(headline, self.rolled, &self.steps)))
    }

    fn is_undoable(&self, _: &Posted) -> bool {
        true
    }
}

impl Contest {
    /// The margin is only for those who may see every side's numbers.
    fn outcome(&self, showing: &Showing<'_>, settled: &Settled) -> Text {
        let (referee, result) = (showing.referee, &settled.result);
        let outcome = match result.winner {
            Some(ContestWinner::Challenger) => Text::of("contest.won", self.side.kind),
            Some(ContestWinner::Foe) => say!("contest.lost"),
            None => say!("contest.tied"),
        };
        let is_open = showing.may_inspect() && self.foes.iter().all(|foe| referee.may_inspect(foe));
        let parts = [
            Some(outcome.with("name", referee.name_of(&showing.card.by))),
            (is_open && result.lead != 0).then(|| say!("contest.margin", margin = result.lead.abs())),
            (result.points > 0).then(|| count!("contest.knockback", result.points)),
        ];
        Text::joined(parts.into_iter().flatten(), " ")
    }

    fn awaiting(&self, Showing { referee, card, .. }: &Showing<'_>, foe: &TokenRef) -> Ruling<Offer> {
        let mut offer = Offer::saying(say!("contest.waiting", name = referee.name_of(foe)), Timing::Now);
        if let Some(by) = referee.own_token(foe).filter(|_| referee.is_arete()) {
            let level = referee.resisting_level(&by, card, self)?;
            let target = referee
                .foresee(&by, &check_for(self.side.kind, &level), &level.modifiers)?
                .target;
            offer.buttons.push(
                Button::taking(
                    say!("contest.resist", target = target),
                    &by,
                    Choice::Resist(card.id.clone()),
                )
                .primary(),
            );
        }
        Ok(offer)
    }

    fn effects(&self, referee: &Referee<'_>, card: &Posted, settled: &Settled) -> Vec<OpenAct> {
        let challenger = referee.on_map(&card.by);
        let against_hold = challenger.as_ref().zip(self.hold.clone());
        match settled.result.effect {
            Some(ContestEffect::Falls) => {
                let losers = if settled.result.winner == Some(ContestWinner::Challenger) {
                    &self.foes[..]
                } else {
                    std::slice::from_ref(&card.by)
                };
                losers
                    .iter()
                    .filter_map(|loser| Some(grappling::fall(referee, &referee.on_map(loser)?)))
                    .collect()
            }
            Some(ContestEffect::Disarms) => Vec::from_iter(settled.answers.first().and_then(|answer| {
                let (by, name) = (referee.on_map(&answer.by)?, answer.step.resistance()?.weapon.clone()?);
                let dropping = referee.dropping(&by, &name).ok()?;
                // Outside a combat nothing counts the time to ready it again.
                let unready = by.seat().map(|seat| Fact::Grip {
                    name,
                    combat: seat.combat.clone(),
                    is_ready: false,
                });
                Some(grappling::effect(&by, "drops", dropping.with(unready)))
            })),
            Some(ContestEffect::Escapes) => {
                Vec::from_iter(against_hold.zip(self.foes.first()).map(|((by, hold), holder)| {
                    grappling::effect(
                        by,
                        "escapes",
                        Fact::Escaped {
                            holder: referee.uuid_of(holder),
                            hold,
                        }
                        .into(),
                    )
                }))
            }
            Some(ContestEffect::Loosens) => {
                Vec::from_iter(against_hold.map(|(by, hold)| {
                    grappling::effect(by, "loosens", Fact::Loosened { turn: by.turn(), hold }.into())
                }))
            }
            _ => Vec::new(),
        }
    }
}

impl Kind for Contest {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let Showing { referee, card, .. } = showing;
        let Some(mut headline) = self.side.headline(showing)? else {
            return Ok(None);
        };
        headline.brief.heading = Some(Heading {
            targets: self.foes.clone(),
            details: headline.title.iter().cloned().collect(),
            is_at_spot: false,
        });
        headline
            .lines
            .push(say!("assault.against", name = referee.names_of(&self.foes)));
        if let Some(settled) = referee.settled(card) {
            let text = self.outcome(showing, &settled);
            headline.lines.push(text.clone());
            headline.brief.result = Some(Upshot {
                text,
                word: Text::of("contest.kind", self.side.kind),
                is_harm: false,
                over: vec![card.by.clone()],
            });
        }
        Ok(Some(headline))
    }

    fn add_offers(&self, showing: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        let Showing { referee, card, .. } = showing;
        let Some(settled) = referee.settled(card) else {
            let holds = referee
                .on_map(&card.by)
                .map(|by| referee.holds_on(&by))
                .unwrap_or_default();
            if self
                .hold
                .as_ref()
                .is_some_and(|id| holds.iter().all(|held| held.id != *id))
            {
                view.offers.push(Offer::saying(say!("areteEffect.ended"), Timing::Now));
                return Ok(());
            }
            for foe in self
                .foes
                .iter()
                .filter(|foe| referee.answer_by(&card.id, foe).is_none())
            {
                view.offers.push(self.awaiting(showing, foe)?);
            }
            return Ok(());
        };
        let result = &settled.result;
        let shove = (result.effect == Some(ContestEffect::Shoves))
            .then(|| follow_up_button(showing, ContestKind::Shove, self.foes.clone()));
        let winner = hurting(referee, card, &settled)
            .filter(|_| result.damage.is_some())
            .and_then(|(winner, _)| referee.own_token(&winner.by));
        let hurt = winner.map(|by| {
            let choice = DamageChoice {
                cause: Some(card.id.clone()),
                ..DamageChoice::default()
            };
            Button::taking(
                count!("damage.button", 1, damage = result.points),
                &by,
                Choice::Damage(choice),
            )
            .primary()
        });
        let buttons = shove
            .flatten()
            .into_iter()
            .chain(hurt)
            .filter(|_| referee.is_arete())
            .collect();
        view.offers.extend(Offer::of(buttons));
        Ok(())
    }

    fn acts(&self, referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Vec<OpenAct>> {
        let Some((settled, foe)) = referee
            .settled(card)
            .zip(self.foes.first())
            .filter(|_| referee.is_arete())
        else {
            return Ok(Vec::new());
        };
        let moved = settled.result.shift.map(|shift| {
            let (mover, other) = if shift.mover == ContestWinner::Challenger {
                (&card.by, foe)
            } else {
                (foe, &card.by)
            };
            footwork::shift(referee, mover, other, shift)
        });
        let acts = moved
            .transpose()?
            .flatten()
            .into_iter()
            .chain(self.effects(referee, card, &settled));
        Ok(acts.map(|act| act.resting_on(settled.grounds())).collect())
    }

    fn victim(&self, _: &Posted) -> Option<TokenRef> {
        self.foes.first().cloned()
    }

    fn is_undoable(&self, _: &Posted) -> bool {
        true
    }
}
