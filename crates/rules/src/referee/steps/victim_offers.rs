//! What a damage card offers to the owners of its victims.

use super::{
    super::{exchange::Fate, prelude::*, show_cards::Showing, undo::StepRef},
    damage::DamageStep,
    injury::{Preview, without_secret_st},
    victim::Victim,
};

impl Referee<'_> {
    fn apply_buttons(&self, victim: &Victim, damage: &DamageStep) -> Vec<Button> {
        let can_resolve = self.can_resolve(victim);
        let resolve = Button::new(say!("wound.resolve"), ButtonAction::Batch(vec![victim.resolution()]))
            .hinting(say!("wound.resolveHint"));
        let label = if self.damage_is_wound(damage) {
            say!("wound.apply")
        } else {
            say!("wound.applyTo", name = victim.fighter.name())
        };
        let apply = Button::new(
            label,
            ButtonAction::Take(victim.hits.iter().map(|hit| victim.request(hit)).collect()),
        );
        let apply = Button {
            is_for_gm: self.is_for_gm_alone(damage),
            ..apply.primary_if(!can_resolve && !victim.may_be_settled && !victim.is_waiting())
        };
        can_resolve
            .then(|| resolve.primary())
            .into_iter()
            .chain([apply])
            .collect()
    }

    pub(super) fn offer_for(&self, victim: &Victim, damage: &DamageStep) -> Offer {
        let Victim {
            fighter,
            damage: card,
            hits,
            ..
        } = victim;
        let stopped = victim.has_stopped_follow_up.then(|| say!("wound.followUpStopped"));
        if victim
            .standing
            .as_ref()
            .is_some_and(|standing| standing.fate == Fate::Avoided)
        {
            return Offer::saying(say!("defense.avoided", name = fighter.name()), Timing::Spent);
        }
        if hits.is_empty() {
            let applied = if victim.went_elsewhere {
                say!("wound.elsewhere")
            } else {
                say!("wound.applied")
            };
            let timing = if stopped.is_some() { Timing::Now } else { Timing::Spent };
            return Offer {
                lines: [applied.with("name", fighter.name())]
                    .into_iter()
                    .chain(stopped)
                    .collect(),
                timing,
                ..Offer::default()
            };
        }
        let may_apply = !self.is_left_to_gm(damage);
        let form = Window::Adjust {
            token: Some(fighter.reference.clone()),
            damage: card.id.clone(),
        };
        let adjust = may_apply.then(|| Button::new(say!("wound.adjust"), ButtonAction::Open(form)).minor());
        let question = hits.iter().find_map(|hit| self.armor_question(fighter, &hit.strike));
        if let Some(question @ Window::Armor { dr, .. }) = question.as_ref().filter(|_| may_apply) {
            let ask = Button::new(say!("armor.ask"), ButtonAction::Open(question.clone())).primary();
            return Offer {
                lines: vec![say!("armor.inDoubt", name = fighter.name(), dr = dr)],
                buttons: [ask].into_iter().chain(adjust).collect(),
                ..Offer::default()
            };
        }
        let previews: Vec<Preview> = match hits
            .iter()
            .map(|hit| self.preview(fighter, &hit.strike, None))
            .collect()
        {
            Ok(previews) => previews,
            Err(halt) => {
                let lines = vec![Text::joined([fighter.name(), halt.explained()], ": ")];
                return Offer {
                    lines,
                    buttons: adjust.into_iter().collect(),
                    ..Offer::default()
                };
            }
        };
        let previewed = hits.iter().zip(&previews).map(|(hit, preview)| {
            let text = preview.text(fighter, &hit.strike);
            hit.link.map_or_else(
                || text.clone(),
                |link| Text::of("link", link).with("damage", text.clone()),
            )
        });
        let notes = [
            stopped,
            previews
                .iter()
                .rev()
                .max_by_key(|preview| preview.left_to_gm.len())
                .and_then(|own| Text::left_to_gm(&own.left_to_gm)),
            self.predates_wounds(card).then(|| say!("wound.predates")),
            (!may_apply).then(|| say!("loss.waitsForGm")),
        ];
        let steps = previews
            .iter()
            .flat_map(|preview| without_secret_st(self, preview.steps(), Some(&card.by)));
        Offer {
            lines: previewed.chain(notes.into_iter().flatten()).collect(),
            working: ShownLine::plain(steps),
            buttons: if may_apply {
                self.apply_buttons(victim, damage).into_iter().chain(adjust).collect()
            } else {
                Vec::new()
            },
            ..Offer::default()
        }
    }

    /// An injury whose card was deleted, or that never had one, is undone from its damage card.
    pub(super) fn cardless_injuries(&self, card: &Posted, damage: &DamageStep) -> Vec<Offer> {
        let mut offers = Vec::new();
        for fighter in damage
            .victims()
            .into_iter()
            .filter_map(|target| self.fighter(target))
            .filter(|fighter| fighter.is_owned)
        {
            let ledger = self.ledger(&fighter);
            let is_injury = |entry: &&Entry| {
                ledger.is_own(entry) && (entry.links.answers(&card.id) || entry.links.cause() == Some(&card.id))
            };
            let cardless = ledger
                .entries
                .iter()
                .filter(is_injury)
                .filter(|entry| ledger.can_undo(entry) && self.card(entry.id()).is_none());
            offers.extend(cardless.filter(|entry| !entry.is_empty()).map(|entry| {
                let undo = self.undo_button(vec![StepRef {
                    actor: fighter.actor.clone(),
                    id: entry.id().to_owned(),
                }]);
                Offer {
                    lines: entry.described(),
                    buttons: vec![undo],
                    ..Offer::default()
                }
            }));
        }
        offers
    }
}
/// What a damage card offers to the owners of its victims.
pub(super) fn offers(Showing { referee, card, .. }: &Showing<'_>, damage: &DamageStep) -> Vec<Offer> {
    let mut offers: Vec<Offer> = referee
        .own_victims(card, |_| true)
        .iter()
        .map(|victim| referee.offer_for(victim, damage))
        .collect();
    let is_wound = referee.damage_is_wound(damage);
    // Damage that was rolled at nobody may be anyone's.
    if offers.is_empty()
        && damage.targets.is_empty()
        && (is_wound || card.parent.is_some())
        && !referee.is_left_to_gm(damage)
    {
        let label = if is_wound {
            say!("wound.applySelected")
        } else {
            say!("wound.damageSelected")
        };
        offers.extend(Offer::of(vec![Button::new(
            label,
            ButtonAction::Open(Window::Adjust {
                token: None,
                damage: card.id.clone(),
            }),
        )]));
    }
    if referee.is_gm() && referee.is_last_damage(card) {
        offers.extend(referee.resolve_all_offer());
    }
    offers.extend(referee.cardless_injuries(card, damage));
    offers
}
