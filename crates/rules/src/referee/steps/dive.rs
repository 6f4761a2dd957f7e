//! A dive for cover: a Dodge and Drop against a blast. A success is a step before it bursts, and either way ends prone.

use super::{
    super::{
        defense::{Defender, DefenseChoices},
        prelude::*,
        show_cards::Showing,
        take::Claim,
        verdict::Node,
    },
    blast::{Site, Stood, Unburst},
    injury::INJURY,
};
use crate::nouns::Posture;

/// The name of its slot.
pub(super) const DIVE: &str = "dive";

stored! {
    pub(in crate::referee) struct Dive {
        rolled: Rolled,
        steps: Vec<WorkingLine>,
        pub(super) stood: Stood,
        /// There is none if it has got behind a wall, or out of reach.
        pub(super) ends: Option<Stood>,
    }
}

/// A dive that a fighter may still make.
pub(super) struct OpenDive {
    site: Site,
    stood: Stood,
    pub(super) grounds: Vec<Ground>,
}

impl Referee<'_> {
    pub(super) fn dive_by(&self, attack: &str, actor: &str) -> Option<Rc<Posted>> {
        self.card_in(&Slot::new(attack, DIVE), actor)
    }

    /// Whether a step is an injury from a blast, and was worked out without its victim's dive.
    pub(in crate::referee) fn misses_dive(&self, node: &Node) -> bool {
        let damage = node
            .links
            .cause()
            .filter(|_| node.links.fills(INJURY))
            .and_then(|id| self.card(id));
        let blast = damage.filter(|card| card.step.damage().is_some_and(|damage| damage.blast.is_some()));
        let dive = blast.and_then(|card| self.dive_by(card.parent.as_ref()?, &node.owner));
        dive.is_some_and(|dive| !node.links.supports().any(|id| *id == dive.id))
    }

    /// Whether a fighter is on its feet, and has neither dived from an attack's blast nor been hurt by it.
    pub(super) fn can_dive(&self, attack: &str, by: &Fighter) -> bool {
        let is_hurt = |roll: &Rc<Posted>| {
            self.replies_in(&roll.id, &[INJURY], Some(&by.actor))
                .iter()
                .any(|own| self.counts(own))
        };
        let is_down = self
            .statuses_of(by)
            .iter()
            .any(|status| status.is_out() || matches!(status, Status::Agony | Status::Prone));
        !is_down
            && by.posture != Posture::Prone
            && self.character(by).is_ok_and(|own| !own.body.no_retreat)
            && self.dive_by(attack, &by.actor).is_none()
            && !self.damage_rolls(attack).iter().any(is_hurt)
    }

    /// There is none for whoever is struck, or is not caught.
    pub(super) fn open_dive(&self, attack: &Posted, by: &Fighter) -> Ruling<Option<OpenDive>> {
        let roll = self.damage_rolls(&attack.id).pop();
        let blast = roll
            .as_ref()
            .and_then(|card| Some((card, card.step.damage()?.blast.as_ref()?)));
        let is_it = |token: &TokenRef| token.uuid == by.uuid();
        let (site, stood, grounds) = match (blast, self.unburst(attack)?) {
            (Some((card, blast)), _) => {
                let stood = blast.caught.iter().find(|own| is_it(&own.token)).map(|own| own.stood);
                (blast.site.clone(), stood, vec![Ground::Step(card.id.clone())])
            }
            (_, Some(Unburst::Due(due))) if !due.is_early() => {
                let yards = due.near.iter().find(|own| is_it(&own.token)).map(|own| own.yards);
                (
                    due.site,
                    yards.map(|yards| Stood {
                        yards,
                        posture: by.posture,
                    }),
                    due.grounds,
                )
            }
            _ => return Ok(None),
        };
        let is_struck = site.has_struck(self, &by.reference);
        let stood = stood.filter(|_| !is_struck && self.can_dive(&attack.id, by));
        Ok(stood.map(|stood| OpenDive { site, stood, grounds }))
    }

    /// The latest attack whose blast a fighter may still dive from.
    pub(in crate::referee) fn open_blast_on(&self, by: &Fighter) -> Option<Rc<Posted>> {
        let is_open = |card: &Rc<Posted>| {
            let is_now = || {
                card.step
                    .attack()
                    .is_some_and(|attack| self.is_burst_current(card, attack))
            };
            card.is_visible
                && self.has_blast(card)
                && is_now()
                && self.counts(card)
                && self.open_dive(card, by).is_ok_and(|own| own.is_some())
        };
        self.recent("attack").find(is_open)
    }

    /// The button for a dive, unless the fighter has no Dodge.
    pub(super) fn dive_button(&self, attack: &str, by: &Fighter, is_direct: bool) -> Ruling<Option<Button>> {
        let choices = DefenseChoices {
            blast: Some(attack.to_owned()),
            ..DefenseChoices::default()
        };
        let defender = Defender {
            referee: self,
            by,
            choices: &choices,
            is_direct,
        };
        let defenses = defender.assess()?;
        let row = defender.chosen(&defenses).filter(|row| row.objections.is_empty());
        Ok(row.map(|row| {
            let label = say!("dive.button", target = row.target);
            let hint = Text::joined(
                [say!("dive.hint", chance = Text::percent(row.chance)), row.hint()],
                "\n",
            );
            Button::taking(label, by, Choice::Defend(Box::new(choices.clone()))).hinting(hint)
        }))
    }

    /// The step that leaves a fighter safest, with its yards from the blast then. It has none if it is out of reach.
    fn best_step(&self, by: &Fighter, OpenDive { site, stood, .. }: &OpenDive) -> Ruling<(Option<Point>, Option<f64>)> {
        let (query, own) = (
            self.blast_query(&site.flight, site.at, site.reach())?,
            self.placement(by)?,
        );
        // A token that has been moved since the burst gains only its step.
        let Some(moved_by) = query.yards_to(&own.footprint).map(|yards| yards - stood.yards) else {
            return Ok((None, Some(stood.yards + 1.0)));
        };
        let others = self.tokens_near(&site.flight, own.centre, 1.0)?;
        let mut best = (None, Some(stood.yards));
        // Of two steps that are as safe, the one onto free ground and then the one straight away is taken.
        let mut best_rank = (stood.yards, true, f64::INFINITY);
        for to in self.steps_around(by, own.centre)? {
            let cells = own
                .footprint
                .cells
                .iter()
                .map(|cell| *cell + (to - own.centre))
                .collect();
            let footprint = map::Footprint {
                cells,
                ..own.footprint.clone()
            };
            let taken = others
                .iter()
                .filter(|other| other.token.uuid != by.uuid())
                .flat_map(|other| &other.footprint.cells);
            let is_free = taken
                .into_iter()
                .all(|cell| (*cell - to).length() > query.grid.size / 2.0);
            let yards = query.yards_to(&footprint).map(|yards| (yards - moved_by).max(0.0));
            let rank = (
                yards.unwrap_or(f64::INFINITY),
                is_free,
                (to - own.centre).unit().dot((own.centre - site.at).unit()),
            );
            if rank > best_rank {
                (best, best_rank) = ((Some(to), yards), rank);
            }
        }
        Ok(best)
    }
}

pub(super) fn claim(taking: &Taking<'_>, attack: &Posted) -> Ruling<(Claim, OpenDive)> {
    let open = taking
        .referee
        .open_dive(attack, &taking.by)?
        .ok_or_else(|| refuse!("stepTaken"))?;
    Ok((taking.claim_reply(Slot::new(&attack.id, DIVE))?, open))
}

/// The card of a dive whose Dodge has been rolled, and has cost `change`.
pub(super) fn finish(
    taking: &Taking<'_>,
    (claim, open): (Claim, OpenDive),
    rolled: Rolled,
    steps: Vec<WorkingLine>,
    mut change: Change,
) -> Taken {
    let (referee, by, stood) = (taking.referee, &*taking.by, open.stood);
    let (to, yards) = if rolled.succeeded() {
        referee.best_step(by, &open)?
    } else {
        (None, Some(stood.yards))
    };
    // A flier swerves, and has no ground to drop to.
    let (posture, prone) = (
        if by.is_airborne { stood.posture } else { Posture::Prone },
        referee.host().ids_of(&[Status::Prone]),
    );
    change.statuses.retain(|id| !prone.contains(id));
    change.statuses.extend(prone.into_iter().filter(|_| !by.is_airborne));
    let moved = to
        .map(|to| referee.move_to(by, to))
        .transpose()?
        .map(|moved| moved.facts)
        .unwrap_or_default();
    let dive = Dive {
        rolled,
        steps,
        stood,
        ends: yards.map(|yards| Stood { yards, posture }),
    };
    taking
        .card(dive, Some(claim))
        .resting_on(open.grounds)
        .recording(change.with(moved))
        .done()
}

impl Dive {
    fn outcome(&self) -> Outcome {
        Outcome::of(self.rolled.roll, self.rolled.target)
    }

    /// Such as "Dived to 3 yd".
    pub(super) fn told(&self, units: &Units) -> Text {
        let Some(ends) = self.ends else {
            return say!("dive.clear");
        };
        let text = if ends.yards > self.stood.yards {
            say!("dive.to")
        } else if self.outcome().succeeded() {
            say!("dive.inPlace")
        } else {
            say!("dive.fails")
        };
        text.with("distance", Text::distance(ends.yards, units))
    }
}

impl Kind for Dive {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let headline = Headline {
            verdict: Some(Badge::of("outcome", self.outcome())),
            ..Headline::new(say!("dive.title"), "fa-person-falling")
        };
        Ok(Some(showing.with_roll(headline, self.rolled, &self.steps)))
    }

    fn is_private(&self, by: &TokenRef) -> bool {
        by.hidden
    }
}
