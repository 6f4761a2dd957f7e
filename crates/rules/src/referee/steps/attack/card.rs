//! What an attack's card says and offers.

use super::{
    super::{
        super::{
            exchange::Fate,
            prelude::*,
            show_cards::Showing,
            view::{Brief, Heading, Upshot},
        },
        act::OpenAct,
        catch, contest, critical, grappling,
    },
    Aim, AttackStep,
};
use crate::LineKey;

impl AttackStep {
    fn verdict(&self) -> Badge {
        match &self.distance {
            Some(throwing::Distance { yards: None, .. }) => Badge::bad(say!("attack.foul")),
            Some(throwing::Distance {
                yards: Some(yards),
                outcome,
                ..
            }) => Badge {
                text: say!("attack.goes", distance = Text::distance(*yards, &self.units)),
                ..Badge::of("outcome", *outcome)
            },
            None if self.hurled.as_ref().is_some_and(|hurled| hurled.hits_wall) => Badge::bad(say!("hurl.wall")),
            None if self.beyond && self.hits == 0 && self.outcome != Outcome::CriticalFailure => {
                Badge::bad(say!("attack.fallsShort"))
            }
            None => Badge::of("hit", if self.strayed { Outcome::Success } else { self.outcome }),
        }
    }

    /// There is none while there is more to come.
    fn upshot(&self, verdict: &Badge) -> Option<Upshot> {
        let word = verdict.text.clone();
        if self.distance.is_some() {
            return Some(Upshot {
                text: word.clone(),
                word,
                is_harm: false,
                over: Vec::new(),
            });
        }
        let text = if self.toss.is_some() {
            say!("toss.wide")
        } else if self.outcome == Outcome::Failure {
            say!("result.misses")
        } else {
            word.clone()
        };
        (self.hits == 0 && !self.at_spot).then(|| Upshot {
            text,
            word,
            is_harm: false,
            over: self.targets.clone(),
        })
    }

    /// How it was made, unless that was the plain way.
    fn way(&self) -> Option<Text> {
        let is_plain = ["maneuver.attack", "throw.plain", "throw.shoot"]
            .iter()
            .any(|key| self.title.is(key));
        match self.maneuver {
            Maneuver::Attack => (!is_plain).then(|| (&self.title).into()),
            maneuver => Some(Text::of("maneuver", maneuver)),
        }
    }
}
impl Kind for AttackStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let may_inspect = showing.may_inspect();
        let creature = self.hurled.as_ref().map(|hurled| &hurled.token);
        let name = creature.map_or_else(|| Text::from(&self.weapon_name), |token| showing.referee.name_of(token));
        // A creature's weight may be worked out from its HP.
        let is_open = |line: &&WorkingLine| {
            line.key != LineKey::ObjectRange || creature.is_none_or(|token| showing.referee.may_inspect(token))
        };
        let gist = match self.aimed_at() {
            [] if self.at_spot => say!("attack.atSpot", name = name.clone()),
            [] => name.clone(),
            targets => say!(
                "attack.at",
                name = name.clone(),
                target = showing.referee.names_of(targets)
            ),
        };
        let aim = match &self.location {
            Aim::Torso => None,
            Aim::Random => Some(say!("attack.random")),
            Aim::At(location) => Some(say!("attack.atLocation", location = Text::location(location))),
        };
        let distance = self
            .distance
            .iter()
            .filter(|_| may_inspect)
            .flat_map(|distance| &distance.steps);
        let mut notes = Text::lines(self.remarks.iter().chain(distance), &self.units);
        notes.extend(self.beyond.then(|| say!("attack.beyond")));
        notes.extend((!self.beyond && self.hits > 0 && self.half_damage).then(|| say!("attack.halfDamage")));
        let mut lines: Vec<Text> = std::iter::once(gist.clone()).chain(aim).chain(notes.clone()).collect();
        let verdict = self.verdict();
        // The title names the maneuver, which is the attacker's secret too.
        let details = [
            Some(name),
            self.energy
                .filter(|_| may_inspect)
                .map(|points| count!("spell.energy", points)),
            self.way().filter(|_| may_inspect),
            self.location.name().map(Text::location),
            self.shell
                .as_ref()
                .map(|shell| say!("attack.shell", number = f64::from(shell.number) + 1.0)),
        ];
        let mut brief = Brief {
            result: self.upshot(&verdict),
            heading: Some(Heading {
                targets: self.aimed_at().to_vec(),
                details: details.into_iter().flatten().collect(),
                is_at_spot: self.at_spot,
            }),
            ..Brief::default()
        };
        // A shell has no roll of its own.
        if may_inspect && self.shell.is_none() {
            let own: Vec<Text> = self
                .riders
                .notes()
                .into_iter()
                .chain(Text::left_to_gm(&self.left_to_gm))
                .collect();
            lines.extend(showing.roll_lines(self.rolled).into_iter().chain(own.clone()));
            notes.extend(own);
            brief.title = Some("".into());
            brief.verdict = self
                .distance
                .as_ref()
                .map(|distance| Badge::of("outcome", distance.outcome));
            brief.rolled = Some(self.rolled);
        }
        Ok(Some(Headline {
            verdict: Some(verdict),
            gist: Some(gist),
            lines,
            working: ShownLine::all(self.steps.iter().filter(|_| may_inspect).filter(is_open), &self.units),
            brief: Brief { notes, ..brief },
            ..Headline::new(
                if may_inspect {
                    (&self.title).into()
                } else {
                    say!("maneuver.attack")
                },
                "fa-bullseye",
            )
        }))
    }

    fn add_offers(&self, showing: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        if self.toss.is_some() {
            view.offers.extend(catch::offer(showing, self)?);
            return Ok(());
        }
        view.offers.extend(showing.referee.landing_offer(showing.card, self));
        let standings = showing.referee.standings(showing.card);
        view.offers.extend(showing.defense_offers(self, &standings)?);
        view.offers.extend(showing.damage_offers(self, &standings)?);
        view.offers.extend(showing.referee.shells_offer(showing.card, self));
        if showing.referee.is_under_arete(self) {
            let touches = arete::only_touches(self.rolled.roll, self.rolled.target) && !self.beyond;
            view.offers
                .extend(touches.then(|| Offer::saying(say!("assault.touch"), Timing::Now)));
            for standing in standings.iter().filter(|standing| standing.fate == Fate::Struck) {
                let contest = self.arete.as_ref().and_then(|blow| blow.contest);
                let contest =
                    contest.and_then(|kind| contest::follow_up_button(showing, kind, vec![standing.target.clone()]));
                let buttons = contest
                    .into_iter()
                    .chain(showing.roll_with_blow_buttons(self, standing)?);
                view.offers.extend(Offer::of(buttons.collect()));
            }
        }
        view.offers
            .extend(critical::table_offer(showing.referee, showing.card)?);
        Ok(())
    }

    fn acts(&self, referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Vec<OpenAct>> {
        if self.toss.is_some() {
            return Ok(Vec::new());
        }
        let mut acts = grappling::acts_after_hit(referee, card, self);
        acts.extend(referee.flight_act(card)?);
        acts.extend(critical::mishaps(referee, card)?);
        Ok(acts)
    }

    fn is_undoable(&self, _: &Posted) -> bool {
        true
    }

    fn may_answer(&self, reply: &Reply<'_>) -> bool {
        reply.is_by_parents_maker()
    }

    /// Only the fragments of version 0.1.0 have one.
    fn shared_slot(&self) -> Option<&str> {
        Some("fragments")
    }
}
