//! Where a missile comes down, and whom it catches if it bursts.

use super::{
    super::{
        attack::{Assessment, Attacker},
        defense::DefenseKind,
        prelude::*,
        show_cards::Showing,
        table::{Area, Board, LandingFloor, Nearby, ScenePoint},
        take::Audience,
        view::Brief,
    },
    attack::{AttackStep, Flight, MissileShape},
    defense::DEFENSE,
};
use crate::rounding;

const LANDING: &str = "landing";

stored! {
    pub(in crate::referee) struct LandingStep {
        scene: String,
        pub(super) floor: Option<LandingFloor>,
        /// What was aimed at.
        spot: Point,
        pub(in crate::referee) at: Point,
        /// In yards. There is none for what does not burst.
        radius: Option<f64>,
        radius_pixels: f64,
        /// Of what its blast reaches, as x, y, x, y. Format 1 stored none.
        outline: Option<Vec<f64>>,
        pub(in crate::referee) caught: Vec<CaughtToken>,
        steps: Vec<WorkingLine>,
        units: Units,
    }

    pub(in crate::referee) struct CaughtToken {
        pub(in crate::referee) token: TokenRef,
        pub(super) yards: f64,
        #[serde(default)]
        pub(in crate::referee) whole_yards: i32,
    }
}

shown! {
    /// What a throw at a spot would catch.
    pub(in crate::referee) struct Burst {
        landing: LandingStep,
        label: Text,
    }
}

pub(in crate::referee) fn slot(attack: &str) -> Slot {
    Slot::new(attack, LANDING).about(None)
}

impl Flight {
    /// The part of its landing's level that is within so many yards of a point.
    fn around(&self, board: &Board, at: Point, yards: f64) -> Area {
        Area {
            scene: self.scene.clone(),
            level: self.floor.as_ref().map_or(&self.level, |floor| &floor.level).clone(),
            points: vec![at],
            margin: board.pixels(yards) + board.grid.size,
        }
    }
}

impl AttackStep {
    /// Whether a step of its own brings it down. A hurled creature has its flight instead.
    pub(super) const fn needs_landing(&self) -> bool {
        self.is_missile_at_spot() && self.flight.is_some()
    }
}

impl Referee<'_> {
    /// A landing follows its throw by itself, unless the thrower's page is closed in between.
    pub(super) fn landing_offer(&self, card: &Posted, attack: &AttackStep) -> Option<Offer> {
        if !attack.needs_landing() || self.landing_of(&card.id).is_some() {
            return None;
        }
        let Some(by) = self.own_token(&card.by) else {
            let line = match self.on_map(&card.by) {
                Some(_) => say!("landing.waiting"),
                None => say!("notice.tokenGone", name = self.name_of(&card.by)),
            };
            return Some(Offer::saying(line, Timing::Now));
        };
        let land = Button::taking(say!("landing.take"), &by, Choice::Land(card.id.clone()));
        Offer::of(vec![land.primary()])
    }

    fn solid_walls(&self, area: &Area) -> Vec<map::PathWall> {
        self.found(self.table.solid_walls(area))
            .map(|walls| walls.to_vec())
            .unwrap_or_default()
    }

    pub(super) fn come_down(
        &self,
        flight: &Flight,
        miss: Option<throwing::MissedRoll>,
        strays_by: Option<Rolled>,
    ) -> Ruling<throwing::ThrowLanding> {
        let board = self.board(&flight.scene)?;
        let Flight {
            from, to, yards, max, ..
        } = *flight;
        let area = Area {
            scene: flight.scene.clone(),
            level: flight.level.clone(),
            points: vec![from, to],
            margin: board.pixels(yards),
        };
        let walls = if flight.is_over_walls {
            Vec::new()
        } else if flight.shape == MissileShape::Body {
            self.table
                .barriers(&area)?
                .map(|walls| walls.to_vec())
                .unwrap_or_default()
        } else {
            self.solid_walls(&area)
        };
        let mut landing = throwing::land_throw(&throwing::SpotThrow {
            grid: board.grid,
            from,
            to,
            yards,
            max,
            miss,
            strays_by,
            walls,
        })?;
        // The centre of its cell may be on the far side of a wall that stopped it.
        if !landing.steps.is_empty() && !landing.is_stopped {
            landing.at = self.cell_centre(&flight.scene, landing.at)?;
        }
        Ok(landing)
    }

    pub(super) fn cell_centre(&self, scene: &str, point: Point) -> Ruling<Point> {
        let place = ScenePoint {
            scene: scene.to_owned(),
            point,
        };
        Ok(self.table.cell_centre(&place)?.map_or(point, |centre| *centre))
    }

    /// The tokens that may be within so many yards of where a missile has come down.
    pub(super) fn tokens_near(&self, flight: &Flight, at: Point, yards: f64) -> Ruling<Rc<Vec<Nearby>>> {
        Ok(self
            .table
            .tokens_in(&flight.around(&*self.board(&flight.scene)?, at, yards))?
            .unwrap_or_default())
    }

    pub(in crate::referee) fn is_walled_off(&self, flight: &Flight, from: Point, to: Point) -> bool {
        let walls = self
            .board(&flight.scene)
            .map(|board| self.solid_walls(&flight.around(&board, to, 1.0)));
        walls.is_ok_and(|walls| map::first_wall(&walls, from, to).is_some())
    }

    /// A blast where a missile has come down, with no tokens in it yet.
    pub(super) fn blast_query(&self, flight: &Flight, at: Point, radius: f64) -> Ruling<throwing::BlastQuery> {
        let board = self.board(&flight.scene)?;
        Ok(throwing::BlastQuery {
            grid: board.grid,
            at,
            elevation: flight.floor.as_ref().map(|floor| floor.elevation),
            radius,
            tokens: Vec::new(),
            walls: self.solid_walls(&flight.around(&board, at, radius)),
        })
    }

    pub(super) fn blast_at(
        &self,
        flight: &Flight,
        at: Point,
        radius: f64,
    ) -> Ruling<(throwing::Blast, Vec<CaughtToken>)> {
        let tokens = self.tokens_near(flight, at, radius)?;
        let blast = throwing::blast(&throwing::BlastQuery {
            tokens: tokens.iter().map(|nearby| nearby.footprint.clone()).collect(),
            ..self.blast_query(flight, at, radius)?
        })?;
        let caught = blast.caught.iter().map(|own| CaughtToken {
            token: tokens[own.index as usize].token.clone(),
            yards: own.yards,
            whole_yards: own.whole_yards,
        });
        let caught = caught.collect();
        Ok((blast, caught))
    }

    pub(in crate::referee) fn landing_at(
        &self,
        flight: &Flight,
        at: Point,
        radius: Option<f64>,
    ) -> Ruling<LandingStep> {
        let blast = radius.map(|radius| self.blast_at(flight, at, radius)).transpose()?;
        let whole_pixels = |blast: &throwing::Blast| {
            blast
                .outline
                .iter()
                .map(|pixels| rounding::nearest(*pixels).into())
                .collect()
        };
        Ok(LandingStep {
            scene: flight.scene.clone(),
            floor: flight.floor.clone(),
            spot: flight.to,
            at,
            radius,
            radius_pixels: blast.as_ref().map_or(0.0, |(blast, _)| blast.radius_pixels),
            outline: blast.as_ref().map(|(blast, _)| whole_pixels(blast)),
            caught: blast.map(|(_, caught)| caught).unwrap_or_default(),
            steps: Vec::new(),
            units: self.board(&flight.scene)?.units.clone(),
        })
    }

    pub(in crate::referee) fn landing_of(&self, attack: &str) -> Option<Rc<Posted>> {
        self.card_in(&slot(attack), "")
    }

    /// Where an attack's missile lies, as far as this user may know. One that is dodged flies on.
    pub(in crate::referee) fn resting_place(&self, attack: &str, flight: &Flight) -> Ruling<Point> {
        if let Some(landing) = self.landing_of(attack).filter(|card| card.is_visible) {
            return Ok(landing.step.landing().map_or(flight.at, |landing| landing.at));
        }
        let defense = self
            .replies_in(attack, &[DEFENSE], None)
            .into_iter()
            .find(|card| card.step.defense().is_some_and(|own| own.avoided) && self.counts(card));
        let dodge = defense.filter(|card| card.is_visible).and_then(|card| {
            card.step
                .defense()
                .filter(|defense| defense.kind == DefenseKind::Dodge && defense.avoided)?
                .rolled
        });
        dodge.map_or(Ok(flight.at), |rolled| {
            Ok(self.come_down(flight, None, Some(rolled))?.at)
        })
    }
}

impl Attacker<'_> {
    /// What a throw at a spot would catch, if it were on target.
    pub(in crate::referee) fn burst_on_target(&self, assessment: &Assessment) -> Ruling<Option<Burst>> {
        let row = assessment.rows.first().filter(|_| self.choices.sight.spot.is_some());
        let Some((row, flight)) = row.and_then(|row| Some((row, self.aimed_flight(assessment, row)?))) else {
            return Ok(None);
        };
        // Another maneuver may reach further than this row's, so only a wall moves the preview.
        let at = self
            .referee
            .come_down(
                &Flight {
                    max: flight.yards,
                    ..flight.clone()
                },
                None,
                None,
            )?
            .at;
        let landing = self
            .referee
            .landing_at(&flight, at, assessment.riders(row).burst_yards())?;
        let seen: i32 = landing
            .caught
            .iter()
            .filter(|caught| self.referee.is_in_sight(&caught.token))
            .map(|_| 1)
            .sum();
        let label = if landing.radius.is_some() {
            count!("landing.catches", seen)
        } else {
            say!("landing.here")
        };
        Ok(Some(Burst { landing, label }))
    }
}

pub(super) fn take(taking: &Taking<'_>, attack: &str) -> Taken {
    let card = taking.cause(attack)?;
    let Some((attack, flight)) = card
        .step
        .attack()
        .and_then(|attack| Some((attack, attack.flight.as_ref()?)))
    else {
        return Ok(None);
    };
    let claim = taking.claim_reply(slot(&card.id))?;
    let die = (!attack.outcome.succeeded())
        .then(|| taking.total(1, true))
        .transpose()?;
    let miss = die.map(|die| throwing::MissedRoll {
        margin: attack.margin,
        die,
        aloft: attack.is_aloft,
    });
    let throwing::ThrowLanding { at, steps, .. } = taking.referee.come_down(flight, miss, None)?;
    // What has a fuse catches nobody yet.
    let reach = attack.riders.burst_yards().filter(|_| attack.fuse.is_none());
    let landing = LandingStep {
        steps,
        ..taking.referee.landing_at(flight, at, reach)?
    };
    // Where it lands tells how the roll went.
    taking.card(landing, Some(claim)).shown_to(Audience::AsParent).done()
}

impl Kind for LandingStep {
    fn headline(&self, Showing { referee, card, .. }: &Showing<'_>) -> Ruling<Option<Headline>> {
        let mut lines = Text::lines(&self.steps, &self.units);
        lines.extend(self.steps.is_empty().then(|| say!("landing.onTarget")));
        // A blast that does damage has a row for each victim.
        if referee.parent_of(card).is_some_and(|attack| referee.has_blast(&attack)) {
            return Ok(Some(Headline {
                gist: lines.first().cloned(),
                brief: Brief {
                    title: Some(Text::joined(lines.clone(), " ")),
                    ..Brief::default()
                },
                lines,
                ..Headline::new(say!("landing.title"), "fa-location-dot")
            }));
        }
        let seen: Vec<&CaughtToken> = self
            .caught
            .iter()
            .filter(|caught| referee.is_in_sight(&caught.token))
            .collect();
        lines.extend(seen.iter().map(|caught| {
            say!(
                "landing.caught",
                name = referee.name_of(&caught.token),
                distance = Text::distance(caught.yards, &self.units)
            )
        }));
        let empty_radius = self.radius.filter(|_| seen.is_empty());
        lines.extend(empty_radius.map(|radius| say!("landing.nobody", radius = Text::distance(radius, &self.units))));
        Ok(Some(Headline {
            gist: lines.first().cloned(),
            brief: Brief {
                notes: lines.clone(),
                ..Brief::default()
            },
            lines,
            ..Headline::new(say!("landing.title"), "fa-location-dot")
        }))
    }

    fn add_offers(&self, showing: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        let show = ButtonAction::Open(Window::Landing {
            card: showing.card.id.clone(),
        });
        view.add_buttons([Button::new(say!("landing.show"), show).minor()]);
        let Showing { referee, card, .. } = showing;
        view.is_in_row =
            self.steps.is_empty() && referee.parent_of(card).is_some_and(|attack| referee.has_blast(&attack));
        Ok(())
    }

    fn may_answer(&self, reply: &Reply<'_>) -> bool {
        reply.is_by_parents_maker()
    }

    fn shared_slot(&self) -> Option<&str> {
        Some(LANDING)
    }
}
