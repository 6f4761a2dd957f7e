//! A blast on its card: one row for each victim, with what has become of it and what its owner may do.

use super::{
    super::{
        super::{
            prelude::*,
            show_cards::Showing,
            view::{Tone, VictimRow},
            words::how_many,
        },
        damage::DamageStep,
        footwork,
        injury::INJURY,
        owed_roll::Which,
        victim::Victim,
    },
    BlastVictim, Due, Exposure, Site,
};

impl Exposure {
    /// Such as "blast and 3 fragments".
    fn told(&self) -> Option<Text> {
        let count = how_many(&self.fragments);
        match (self.is_struck || self.blast_yards.is_some(), self.fragments.is_empty()) {
            (true, true) => Some(say!("blast.alone")),
            (true, false) => Some(count!("blast.withFragments", count)),
            (false, false) => Some(count!("blast.fragments", count)),
            (false, true) => None,
        }
    }
}

impl Referee<'_> {
    /// Whether a step is that of a blast's victim who has no row for this user.
    pub(in crate::referee) fn is_by_unseen_victim(&self, card: &Rc<Posted>) -> bool {
        let is_of_victim = matches!(
            card.step,
            Step::Dive(_) | Step::Injury(_) | Step::OwedRoll(_) | Step::Act(_)
        );
        // A roll that an injury calls for is three steps from its attack.
        let is_in_blast = || {
            let mut line = std::iter::successors(self.parent_of(card), |card| self.parent_of(card)).take(3);
            let attack = line.find(|own| own.step.attack().is_some());
            attack.is_some_and(|own| self.has_blast(&own) && !self.is_same(&own.by, &card.by))
        };
        is_of_victim && !self.is_in_sight(&card.by) && is_in_blast()
    }

    /// A row that says where its victim is, and offers a dive if `may_dive`.
    fn bare_row(&self, attack: &str, site: &Site, caught: &BlastVictim, may_dive: bool) -> Ruling<Offer> {
        let units = &self.board(&site.flight.scene)?.units;
        let is_struck = site.has_struck(self, &caught.token);
        let dive = self
            .dive_by(attack, &self.actor_of(&caught.token))
            .filter(|card| card.is_visible);
        let place = match dive.as_ref().and_then(|card| card.step.dive()) {
            Some(dive) => dive.told(units),
            None if is_struck => say!("blast.struck"),
            None => Text::distance(caught.stood.yards, units),
        };
        let by = self
            .own_token(&caught.token)
            .filter(|by| may_dive && !is_struck && self.can_dive(attack, by));
        let button = by.and_then(|by| {
            Some(
                self.dive_button(attack, &by, false)
                    .ok()??
                    .primary_if(by.has_player && by.is_played),
            )
        });
        Ok(Offer {
            row: Some(VictimRow {
                token: caught.token.clone(),
                details: vec![place],
                verdict: None,
            }),
            buttons: button.into_iter().collect(),
            ..Offer::default()
        })
    }

    /// Adds what a victim's injuries have come to, and the next thing that they call for.
    fn add_injuries(&self, offer: &mut Offer, row: &mut VictimRow, injuries: &[Rc<Posted>]) -> Ruling<()> {
        let rolls = injuries
            .iter()
            .flat_map(|injury| self.replies(&injury.id))
            .filter(|card| card.is_visible && self.counts(card));
        let briefs: Vec<_> = injuries
            .iter()
            .cloned()
            .chain(rolls)
            .filter_map(|card| Some(self.headline_of(&card)?.brief))
            .collect();
        let gravest = briefs
            .iter()
            .filter(|own| own.result.is_some())
            .max_by_key(|own| own.effects.injury.as_ref().map(|(_, gravity)| *gravity));
        let failed = briefs
            .iter()
            .filter(|own| own.result.is_none())
            .flat_map(|own| &own.effects.others);
        let result = gravest.and_then(|own| own.result.as_ref());
        row.verdict = result.map(|result| Badge {
            text: failed.last().unwrap_or(&result.word).clone(),
            tone: if result.is_harm { Tone::Bad } else { Tone::Good },
        });
        let hp = briefs
            .iter()
            .fold(0, |sum: i32, own| sum.saturating_add(own.effects.hp));
        row.details.extend(
            Change {
                hp,
                ..Change::default()
            }
            .described(false),
        );
        let Some(by) = self.own_token(&row.token) else {
            return Ok(());
        };
        let last = injuries.last().and_then(|card| card.step.injury());
        offer
            .lines
            .extend(last.and_then(|injury| Text::left_to_gm(&injury.left_to_gm)));
        let ids = injuries.iter().map(|card| card.id.clone()).collect();
        let mut buttons = self.owed_buttons(&by, &Which::CalledForBy(ids))?;
        for injury in injuries {
            buttons.extend(self.act_buttons(&injury.id, footwork::knockback(self, injury)?.into_iter().collect()));
        }
        offer.buttons.extend(
            buttons
                .into_iter()
                .next()
                .map(|button| Button { chance: None, ..button }),
        );
        Ok(())
    }

    /// Adds the button that applies a victim's open hits, and gives their previews for under Working.
    fn add_open_hits(&self, offer: &mut Offer, victim: &Victim, damage: &DamageStep) -> Offer {
        let mut full = self.offer_for(victim, damage);
        let is_main = |button: &Button| !button.is_minor && !matches!(button.action, ButtonAction::Batch(_));
        let main = full.buttons.iter().find(|button| is_main(button)).cloned();
        full.buttons.retain(|button| button.is_minor);
        match main {
            Some(
                apply @ Button {
                    action: ButtonAction::Take(_),
                    ..
                },
            ) => {
                let previews = victim
                    .hits
                    .iter()
                    .filter_map(|hit| self.preview(&victim.fighter, &hit.strike, None).ok());
                let hp = previews.fold(0, |sum: i32, own| sum.saturating_add(own.lost_hp()));
                let label = if hp > 0 {
                    say!("blast.applyHp", amount = Text::signed(-hp))
                } else {
                    say!("blast.apply")
                };
                let primary =
                    apply.primary && offer.buttons.is_empty() && (victim.fighter.is_played || apply.is_for_gm);
                offer.buttons.push(Button {
                    label,
                    primary,
                    ..apply.hinting(Text::joined(full.lines.clone(), "\n"))
                });
            }
            // Its armor is in doubt, its sheet cannot be read, or only the GM may apply it.
            other => {
                let waits = self.is_left_to_gm(damage).then(|| say!("blast.waitsForGm"));
                offer.lines.extend(waits.or_else(|| full.lines.last().cloned()));
                offer.buttons.extend(other);
            }
        }
        Offer {
            timing: Timing::Spent,
            ..full
        }
    }

    /// A victim's row, and then what is told of it under Working.
    fn rolled_row(
        &self,
        victim: &Victim,
        damage: &DamageStep,
        site: &Site,
        caught: &BlastVictim,
    ) -> Ruling<[Offer; 2]> {
        let (card, fighter) = (&victim.damage, &victim.fighter);
        let attack = card.parent.as_deref().unwrap_or_default();
        let mut offer = self.bare_row(attack, site, caught, !victim.hits.is_empty())?;
        let (Some(mut row), Some(exposure)) = (offer.row.take(), &victim.exposure) else {
            return Ok([offer, Offer::default()]);
        };
        let is_secret = exposure.dive.as_ref().is_some_and(|dive| !dive.is_visible);
        row.details.extend(exposure.told().filter(|_| !is_secret));
        let mut injuries = self.replies_in(&card.id, &[INJURY], Some(&fighter.actor));
        injuries.retain(|injury| self.counts(injury));
        if injuries.is_empty() && victim.hits.is_empty() && !is_secret {
            row.verdict = Some(Badge {
                text: say!("result.lossWord.none"),
                tone: Tone::Good,
            });
        }
        injuries.retain(|injury| injury.is_visible);
        let mut details = Offer {
            timing: Timing::Spent,
            ..Offer::default()
        };
        if !victim.hits.is_empty() && fighter.is_owned {
            details = self.add_open_hits(&mut offer, victim, damage);
        } else if !injuries.is_empty() {
            self.add_injuries(&mut offer, &mut row, &injuries)?;
        }
        if self.may_inspect(&row.token) && !is_secret && !exposure.working.is_empty() {
            details.lines.push(say!(
                "blast.fragmentsAt",
                name = fighter.name(),
                working = Text::joined(Text::working_lines(&exposure.working), "; ")
            ));
        }
        Ok([
            Offer {
                row: Some(row),
                ..offer
            },
            details,
        ])
    }
}

/// The rows of a blast that has yet to be rolled.
pub(in crate::referee) fn before_roll(Showing { referee, card, .. }: &Showing<'_>, due: &Due) -> Ruling<Vec<Offer>> {
    let mut caught = referee.caught_at(&card.id, due);
    caught.retain(|own| referee.is_in_sight(&own.token) && !referee.is_hidden(&own.token));
    let rows = caught
        .iter()
        .map(|own| referee.bare_row(&card.id, &due.site, own, !due.is_early()));
    rows.collect()
}

/// The rows of a blast that has been rolled, and the GM's one click for all the NPCs in it.
pub(in crate::referee) fn after_roll(
    Showing { referee, card, .. }: &Showing<'_>,
    damage: &DamageStep,
) -> Ruling<Vec<Offer>> {
    let Some(blast) = &damage.blast else {
        return Ok(Vec::new());
    };
    let (mut rows, mut details, mut npcs) = (Vec::new(), Vec::new(), Vec::new());
    for caught in blast
        .caught
        .iter()
        .filter(|own| referee.is_in_sight(&own.token) && !referee.is_hidden(&own.token))
    {
        let Some(fighter) = referee.on_map(&caught.token) else {
            continue;
        };
        let victim = referee.without_harmless(referee.victim_of(card, &fighter)?);
        let [row, more] = referee.rolled_row(&victim, damage, &blast.site, caught)?;
        rows.push(row);
        details.extend(Some(more).filter(|more| !more.lines.is_empty()));
        npcs.extend(referee.can_resolve(&victim).then(|| victim.resolution()));
    }
    if rows.is_empty() {
        let radius = Text::distance(blast.site.reach(), &referee.board(&blast.site.flight.scene)?.units);
        rows.push(Offer::saying(say!("landing.nobody", radius = radius), Timing::Now));
    }
    let settle = (!npcs.is_empty()).then(|| {
        let label = count!("blast.resolve", how_many(&npcs));
        Button::new(label, ButtonAction::Batch(npcs))
            .hinting(say!("blast.resolveHint"))
            .primary()
    });
    rows.extend(Offer::of(settle.into_iter().collect()));
    rows.extend(details);
    Ok(rows)
}
