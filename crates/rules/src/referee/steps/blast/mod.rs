//! What bursts: where and when it does, and whom it catches (B414).
//!
//! A blast is its attack's damage roll, with every victim's fragments. Those are rolled for where each victim stood,
//! and a dive only takes some away. So the dives and the roll give the same result in any order.

mod fuse;
mod hits;
pub(super) mod rows;
mod shells;

pub(in crate::referee) use fuse::Fuse;
pub(super) use fuse::end_fuse;
pub(super) use hits::Exposure;
pub(super) use shells::{Salvo, Shell, take_shell};

use super::{
    super::{
        exchange::{Fate, Standing},
        prelude::*,
        table::LandingFloor,
    },
    attack::{AttackStep, Flight},
    damage::{DamageDice, ExtraDamage},
    landing::{CaughtToken, LandingStep},
};
use crate::nouns::Posture;

/// Foundry rolls no more dice than 999 at once.
const DICE_AT_ONCE: usize = 900;

stored! {
    /// Where something bursts.
    pub(in crate::referee) struct Site {
        /// Its floor is at the height of the burst.
        pub(super) flight: Flight,
        pub(super) at: Point,
        /// Whom it has hit.
        pub(super) struck: Option<TokenRef>,
        /// How far its damage reaches, and how far its fragments do, in yards.
        radius: Option<f64>,
        fragment_yards: Option<f64>,
    }

    /// A burst as it was at its moment, whoever moves before it is rolled.
    pub(in crate::referee) struct BurstMoment {
        floor: Option<LandingFloor>,
        at: Point,
        caught: Vec<CaughtToken>,
    }

    /// What a damage roll has besides, if it bursts.
    pub(in crate::referee) struct RolledBlast {
        pub(super) site: Site,
        /// The damage of one fragment.
        fragment: Option<ExtraDamage>,
        pub(super) caught: Vec<BlastVictim>,
    }

    pub(in crate::referee) struct BlastVictim {
        pub(super) token: TokenRef,
        /// How it stood before any dive.
        pub(super) stood: Stood,
        size: i32,
        /// One for each hit of the attack.
        volleys: Vec<Volley>,
    }

    #[derive(Copy)]
    pub(in crate::referee) struct Stood {
        pub(super) yards: f64,
        pub(super) posture: Posture,
    }

    /// The fragments' roll against one victim, and those that hit it where it stood.
    pub(in crate::referee) struct Volley {
        roll: i32,
        fragments: Vec<Fragment>,
    }

    pub(in crate::referee) struct Fragment {
        /// There is none for the torso.
        location: Option<String>,
        points: i32,
    }
}

/// How a blast stands that has yet to be rolled.
pub(in crate::referee) enum Unburst {
    /// Its landing has yet to be rolled, or it has been thrown on.
    Elsewhere,
    Ticking(Text),
    Due(Box<Due>),
}

pub(in crate::referee) struct Due {
    pub(super) site: Site,
    /// That of the token that it was aimed at.
    pub(in crate::referee) target: Option<Standing>,
    /// Those in its reach.
    pub(super) near: Vec<CaughtToken>,
    /// The steps that have settled its site.
    pub(super) grounds: Vec<Ground>,
}

impl Site {
    pub(super) fn has_struck(&self, referee: &Referee<'_>, token: &TokenRef) -> bool {
        self.struck
            .as_ref()
            .is_some_and(|struck| referee.is_same(struck, token))
    }

    pub(super) fn reach(&self) -> f64 {
        self.radius.unwrap_or(0.0).max(self.fragment_yards.unwrap_or(0.0))
    }
}

impl Due {
    fn moment(self) -> BurstMoment {
        BurstMoment {
            floor: self.site.flight.floor,
            at: self.site.at,
            caught: self.near,
        }
    }

    /// Whether its target may yet defend, and so move it.
    pub(super) fn is_early(&self) -> bool {
        self.site.struck.is_some() && self.target.as_ref().is_some_and(|own| own.fate != Fate::Struck)
    }
}

/// The faces of any number of dice, which no message shows: some may be for a hidden token.
fn unshown_dice(taking: &Taking<'_>, count: usize) -> Ruling<std::vec::IntoIter<i32>> {
    let mut faces = Vec::new();
    for first in (0..count).step_by(DICE_AT_ONCE) {
        let more = i32::try_from(DICE_AT_ONCE.min(count - first)).unwrap_or(0);
        faces.extend(taking.dice(more, false)?);
    }
    Ok(faces.into_iter())
}

impl Referee<'_> {
    /// Whether an attack's damage is a blast. Version 0.1.0 rolled one as plain damage.
    pub(in crate::referee) fn has_blast(&self, card: &Posted) -> bool {
        let bursts = |attack: &AttackStep| {
            attack.riders.burst_yards().is_some()
                && attack.damage.is_some()
                && (attack.flight.is_some() || attack.hits() > 0 && !attack.targets.is_empty())
        };
        let is_plain = |roll: &Rc<Posted>| roll.step.damage().is_some_and(|damage| damage.blast.is_none());
        card.step.attack().is_some_and(bursts) && !self.damage_rolls(&card.id).iter().any(is_plain)
    }

    /// The place of a token, as that of something which bursts on it.
    pub(in crate::referee) fn on_token(&self, token: &TokenRef) -> Option<(Flight, Point)> {
        let fighter = self.on_map(token)?;
        let flight = self.drop_by(&fighter).ok()?;
        Some((flight.clone(), flight.at))
    }

    fn moment_at(&self, attack: &AttackStep, flight: &Flight, at: Point) -> Ruling<Option<BurstMoment>> {
        let Some(reach) = attack.riders.burst_yards().filter(|_| attack.fuse.is_none()) else {
            return Ok(None);
        };
        let (_, caught) = self.blast_at(flight, at, reach)?;
        Ok(Some(BurstMoment {
            floor: flight.floor.clone(),
            at,
            caught,
        }))
    }

    /// The burst of an attack that has just hit, should its target not dodge.
    pub(super) fn moment_of_hit(&self, attack: &AttackStep) -> Ruling<Option<BurstMoment>> {
        let target = attack
            .targets
            .first()
            .filter(|_| attack.hits() > 0 && attack.riders.burst_yards().is_some());
        let place = target.and_then(|target| self.on_token(target));
        place.map_or(Ok(None), |(flight, at)| self.moment_at(attack, &flight, at))
    }

    /// The burst of an attack that has just been dodged.
    pub(super) fn moment_of_dodge(&self, attack: &AttackStep, dodge: Rolled) -> Ruling<Option<BurstMoment>> {
        let flight = attack.flight.as_ref().filter(|_| attack.riders.burst_yards().is_some());
        flight.map_or(Ok(None), |flight| {
            self.moment_at(attack, flight, self.come_down(flight, None, Some(dodge))?.at)
        })
    }

    /// That which is stored with the step that made an attack's missile burst.
    fn stored_moment(&self, card: &Posted, attack: &AttackStep, grounds: &[Ground]) -> Option<BurstMoment> {
        if let Some(fuse) = &attack.fuse {
            return self
                .end_of_fuse(card, fuse)
                .filter(|own| own.rests_on == grounds)?
                .step
                .act()?
                .burst
                .clone();
        }
        if let Some(LandingStep { floor, at, caught, .. }) =
            self.landing_of(&card.id).as_ref().and_then(|own| own.step.landing())
        {
            return Some(BurstMoment {
                floor: floor.clone(),
                at: *at,
                caught: caught.clone(),
            });
        }
        self.dodge_of(card)
            .map_or_else(|| attack.burst.clone(), |dodge| dodge.step.defense()?.burst.clone())
    }

    /// There is none for an attack without a blast, or once that has been rolled.
    pub(in crate::referee) fn unburst(&self, card: &Posted) -> Ruling<Option<Unburst>> {
        let attack = card
            .step
            .attack()
            .filter(|_| self.has_blast(card) && self.damage_rolls(&card.id).is_empty());
        let Some(attack) = attack else { return Ok(None) };
        let holder = self.holder_of_live(card);
        let is_in_air = attack.at_spot && self.landing_of(&card.id).is_none();
        if is_in_air || self.is_disposed_of(card) {
            return Ok(Some(Unburst::Elsewhere));
        }
        if let Some(fuse) = attack.fuse.as_ref().filter(|fuse| self.seconds_left(fuse) > 0) {
            return Ok(Some(Unburst::Ticking(self.countdown(fuse))));
        }
        let target = attack.targets.first().map(|target| self.standing(&card.id, target));
        let dodge = self.dodge_of(card).and_then(|dodge| dodge.step.defense()?.rolled);
        let is_avoided = target
            .as_ref()
            .is_some_and(|own| self.hits_on(&card.id, &self.actor_of(&own.target)) == 0);
        let on_target = attack
            .targets
            .first()
            .filter(|_| attack.fuse.is_none() && dodge.is_none());
        let on_token = holder
            .as_ref()
            .map(|card| &card.by)
            .or(on_target)
            .and_then(|token| self.on_token(token));
        let (flight, at) = match (on_token, attack.flight.clone()) {
            (Some(place), _) => place,
            (None, Some(flight)) if dodge.is_some() => (flight.clone(), self.come_down(&flight, None, dodge)?.at),
            (None, Some(flight)) => (flight.clone(), self.resting_place(&card.id, &flight)?),
            (None, None) => return Ok(Some(Unburst::Elsewhere)),
        };
        let mut grounds: Vec<Ground> = holder.iter().map(|card| Ground::Step(card.id.clone())).collect();
        grounds.extend(target.iter().filter(|_| is_avoided).flat_map(Standing::grounds));
        let moment = self.stored_moment(card, attack, &grounds);
        let (floor, at) = moment
            .as_ref()
            .map_or((flight.floor.clone(), at), |own| (own.floor.clone(), own.at));
        let site = Site {
            flight: Flight { floor, ..flight },
            at,
            struck: on_target.filter(|_| !is_avoided).cloned(),
            radius: attack.riders.radius,
            fragment_yards: attack.riders.fragment_yards,
        };
        let near = match moment {
            Some(moment) => moment.caught,
            None => self.blast_at(&site.flight, site.at, site.reach())?.1,
        };
        Ok(Some(Unburst::Due(Box::new(Due {
            site,
            target,
            near,
            grounds,
        }))))
    }

    /// Those in reach of a blast, nearest first, as they stood before any dive.
    pub(super) fn caught_at(&self, attack: &str, Due { near, .. }: &Due) -> Vec<BlastVictim> {
        let dives = self.replies_in(attack, &[super::dive::DIVE], None);
        let counting = dives.iter().filter(|card| self.counts(card));
        let starts = counting.filter_map(|card| Some((&card.by, Some(card.step.dive()?.stood), 0.0)));
        let mut caught: Vec<(Rc<Fighter>, Stood)> = Vec::new();
        for (token, stood, yards) in starts.chain(near.iter().map(|own| (&own.token, None, own.yards))) {
            let fighter = self.on_map(token).filter(|own| own.has_sheet);
            if let Some(fighter) = fighter.filter(|own| !caught.iter().any(|(known, _)| known.actor == own.actor)) {
                let posture = fighter.posture;
                caught.push((fighter, stood.unwrap_or(Stood { yards, posture })));
            }
        }
        let mut victims: Vec<BlastVictim> = Vec::new();
        for (fighter, stood) in caught {
            let place = victims.partition_point(|own| own.stood.yards <= stood.yards);
            victims.insert(
                place,
                BlastVictim {
                    token: fighter.reference.clone(),
                    stood,
                    size: self.character(&fighter).map_or(0, |own| own.sheet.size),
                    volleys: Vec::new(),
                },
            );
        }
        victims
    }

    /// For the map, once a blast has been rolled.
    pub(in crate::referee) fn outline_of_blast(&self, card: &Posted) -> Option<LandingStep> {
        let site = &card.step.damage()?.blast.as_ref()?.site;
        self.landing_at(&site.flight, site.at, Some(site.reach())).ok()
    }
}

impl RolledBlast {
    /// Rolls the fragments of so many bursts against everyone in reach.
    pub(super) fn roll(taking: &Taking<'_>, card: &Posted, attack: &AttackStep, due: Due, bursts: u32) -> Ruling<Self> {
        let referee = taking.referee;
        let mut blast = Self {
            caught: referee.caught_at(&card.id, &due),
            fragment: attack.riders.fragments.clone(),
            site: due.site,
        };
        let Some(damage) = blast.fragment.as_ref().map(ExtraDamage::dice) else {
            return Ok(blast);
        };
        let mut faces = unshown_dice(taking, 3 * blast.caught.len() * bursts as usize)?;
        let mut rolls: Vec<Vec<(i32, usize)>> = Vec::new();
        for victim in &blast.caught {
            let planned = referee.fragments_at(&blast.site, victim, victim.stood)?;
            let totals = (0..bursts).map(|_| faces.by_ref().take(3).sum());
            rolls.push(
                totals
                    .map(|roll| (roll, planned.as_ref().map_or(0, |own| own.hits_on(roll))))
                    .collect(),
            );
        }
        let (all_hits, dice) = (
            rolls.iter().flatten().map(|(_, hits)| hits).sum::<usize>(),
            damage.count()?.unsigned_abs() as usize,
        );
        let mut faces = unshown_dice(taking, all_hits * (3 + dice))?;
        for (victim, rolls) in blast.caught.iter_mut().zip(rolls) {
            for (roll, hits) in rolls {
                let fragments = (0..hits).map(|_| Fragment::rolled(referee, &victim.token, &damage, &mut faces));
                victim.volleys.push(Volley {
                    roll,
                    fragments: fragments.collect::<Ruling<_>>()?,
                });
            }
        }
        Ok(blast)
    }

    /// The most fragments that any one victim has.
    pub(super) fn most_fragments(&self) -> u32 {
        let count = |victim: &BlastVictim| {
            victim
                .volleys
                .iter()
                .flat_map(|volley| &volley.fragments)
                .map(|_| 1)
                .sum()
        };
        self.caught
            .iter()
            .map(count)
            .max()
            .unwrap_or(0)
            .min(crate::limits::HITS)
    }
}

impl Fragment {
    fn rolled(
        referee: &Referee<'_>,
        victim: &TokenRef,
        damage: &DamageDice,
        faces: &mut impl Iterator<Item = i32>,
    ) -> Ruling<Self> {
        let roll = faces.by_ref().take(3).sum();
        // One victim whose sheet cannot be read must not hold up the blast.
        let location = referee.require(victim).and_then(|fighter| {
            let locations = referee.character(&fighter)?.hit_table()?;
            Ok(dodge::random_location(&dodge::LocationRoll { roll, locations })?.location)
        });
        Ok(Self {
            location: location.unwrap_or_default(),
            points: damage.points_on(faces.take(damage.count()?.unsigned_abs() as usize).collect())?,
        })
    }
}
