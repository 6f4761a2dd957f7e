//! The roll to hit with a throw (B372-373).

use super::{Arc, Situation, Sport, Technique, rapid_fire::Burst};
use crate::{
    LineKey, Result, Working, WorkingLine,
    hands::OFF_HAND,
    limits,
    map::Zone,
    nouns::Maneuver,
    success::{Outcome, Rolled, judge},
    text::{DamageType, Part},
};

/// For each standing figure in the line of fire (B389; recalled).
const FIGURE_IN_THE_WAY: i32 = -4;

input! {
    /// What a throw is aimed at.
    #[derive(Default)]
    #[serde(default)]
    pub struct Aiming {
        /// The range in yards, if there is a target.
        pub yards: Option<f64>,
        /// The target's speed, in yards a second.
        pub speed: f64,
        /// The target's Size Modifier.
        pub size: i32,
        /// The hit location.
        pub location: Option<String>,
        /// Its penalty on the target's sheet; by default the usual one for that part.
        pub location_penalty: Option<i32>,
        /// Whether it is aimed at a chink in the armor there.
        pub chinks: bool,
        /// Whether the target is a spot on the ground.
        pub spot: bool,
        /// Whether it is tossed to the target's hand.
        pub is_toss: bool,
        /// Turns spent on Aim.
        pub turns: i32,
        /// The penalty for the target's cover. Its sign does not matter.
        pub cover: i32,
        /// The penalty for darkness. Its sign does not matter.
        pub darkness: i32,
        /// How many standing figures are in the way.
        pub figures: i32,
        /// Whether a wall is in the way.
        pub walled: bool,
        /// Whether it is a throw for distance, which has nothing to hit.
        pub for_distance: bool,
        /// The sport's technique that is used.
        pub technique: Option<Technique>,
    }

    /// An attack roll that has been made.
    pub struct AttackRoll {
        /// The total of the three dice.
        pub roll: i32,
        /// The number to roll at or under.
        pub target: i32,
        /// The hit location aimed at.
        #[serde(default)]
        pub location: Option<String>,
        /// Whether the target is past the maximum range, where no roll can hit.
        #[serde(default)]
        pub beyond: bool,
        /// The shots fired, written as a RoF is: `3`, or `2x9` for pellets. By default one.
        #[serde(default)]
        pub fired: String,
        /// Whether each shell's pellets strike as one mass.
        #[serde(default)]
        pub is_massed: bool,
        /// The weapon's Rcl.
        #[serde(default)]
        pub recoil: String,
    }
}

output! {
    /// What an attack roll means.
    pub struct AttackResult {
        /// How the roll came out.
        pub outcome: Outcome,
        /// Whether the attack hits.
        pub hit: bool,
        /// How many times it hits.
        pub hits: i32,
        /// By how much the roll succeeded or failed.
        pub margin: i32,
        /// Whether it missed its location by 1, and hits the torso.
        pub strayed: bool,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl Aiming {
    pub(crate) fn check(&self) -> Result<()> {
        limits::yards("aim.yards", self.yards.unwrap_or(0.0))?;
        limits::yards("aim.speed", self.speed)?;
        limits::level("aim.size", self.size)?;
        limits::level("aim.locationPenalty", self.location_penalty.unwrap_or(0))?;
        limits::whole_within("aim.cover", self.cover, -10, 10)?;
        limits::whole_within("aim.darkness", self.darkness, -10, 10)?;
        limits::whole_within("aim.figures", self.figures, 0, 100)?;
        if let Some(technique) = &self.technique {
            technique.check().map_err(|error| error.inside("aim.technique"))?;
        }
        limits::whole_within("aim.turns", self.turns, 0, limits::LEVEL).map(drop)
    }

    /// Adds the modifiers for what hides the target.
    pub(crate) fn sight_modifiers(&self, working: &mut Working) {
        working.add(LineKey::Cover, -self.cover.abs());
        working.add(LineKey::Darkness, -self.darkness.abs());
        working.add(LineKey::FiguresInTheWay, FIGURE_IN_THE_WAY * self.figures);
    }

    fn part(&self) -> Option<Part> {
        Part::named(self.location.as_deref()?)
    }

    /// Only a point or a tight beam can find an eye, the vitals or a chink (B398-400).
    pub(crate) fn objection_to(&self, damage: DamageType, is_beam: bool) -> Option<WorkingLine> {
        let is_small = self.chinks || matches!(self.part(), Some(Part::Eye | Part::Vitals));
        let finds_it = damage.pierces() || (damage == DamageType::Burning && is_beam);
        (is_small && !finds_it).then(|| WorkingLine::new(LineKey::NeedsPoint))
    }

    /// Adds the modifiers for the target's size, and for the part aimed at.
    pub(crate) fn body_modifiers(&self, working: &mut Working) -> Result<()> {
        working.add(LineKey::Size, self.size);
        if self.chinks {
            let is_torso = matches!(self.part(), Some(Part::Torso | Part::Abdomen)) || self.location.is_none();
            working.modify(LineKey::Chinks, if is_torso { -8 } else { -10 });
        } else if let Some(location) = &self.location {
            let usual = || Part::read("aim.location", location).map(Part::penalty_to_hit);
            let penalty = self.location_penalty.map_or_else(usual, Ok)?;
            if penalty != 0 {
                working.modify(LineKey::Location, penalty).text("location", location);
            }
        }
        Ok(())
    }
}

impl Situation {
    /// The shots that are fired: as many as were asked for, or else all.
    pub(super) fn burst(&self) -> Result<Burst> {
        let full = Burst::of(&self.rof);
        limits::whole_within("shots", self.shots.unwrap_or(full.shots), 1, full.shots)
            .map(|shots| full.with_shots(shots))
    }

    fn target_modifiers(&self, working: &mut Working) -> Result<()> {
        let aim = &self.aim;
        if let Some(yards) = aim.yards {
            let key = if aim.speed > 0.0 {
                LineKey::RangeAndSpeed
            } else {
                LineKey::Range
            };
            working
                .modify(key, self.table.penalty(yards + aim.speed))
                .yards("range", yards)
                .yards("speed", aim.speed);
        }
        aim.sight_modifiers(working);
        if let Some(technique) = &aim.technique {
            working
                .modify(LineKey::SportTechnique, technique.to_hit)
                .text("name", &technique.name);
        }
        if aim.spot {
            working.modify(LineKey::Spot, 4);
            return Ok(());
        }
        working.add(
            LineKey::TossToHand,
            Part::Hand.penalty_to_hit() * i32::from(aim.is_toss),
        );
        aim.body_modifiers(working)
    }

    fn sport_modifiers(&self, sport: &Sport, maneuver: Maneuver, zone: Option<Zone>, working: &mut Working) {
        let off_arc = matches!(
            (sport.arc, zone),
            (Arc::Flat, Some(Zone::Half | Zone::Beyond)) | (Arc::Arcing, Some(Zone::Full))
        );
        let running = -maneuver.ranged_to_hit(self.bulk).min(0);
        for (key, amount) in [
            (
                LineKey::SportToHit,
                if self.aim.for_distance { 0 } else { sport.to_hit },
            ),
            (LineKey::SportEncumbrance, sport.per_encumbrance * self.encumbrance),
            (LineKey::SportArc, if off_arc { sport.off_arc } else { 0 }),
            (LineKey::SportRunning, sport.run_relief.min(running)),
        ] {
            if amount != 0 {
                working.modify(key, amount).text("skill", &sport.skill);
            }
        }
    }

    /// The modifiers to a throw with `maneuver`, after covering `moved` yards.
    pub(super) fn to_hit(&self, maneuver: Maneuver, moved: f64, zone: Option<Zone>, burst: Burst) -> Result<Working> {
        let mut working = Working::default();
        if !self.aim.for_distance {
            self.target_modifiers(&mut working)?;
        }
        if maneuver.ranged_to_hit(self.bulk) != 0 {
            working
                .modify(LineKey::Maneuver, maneuver.ranged_to_hit(self.bulk))
                .term(maneuver);
        }
        if maneuver.takes_second_step(moved, self.full_move) {
            working.modify(LineKey::SecondStep, -2);
        }
        if self.aim.turns > 0 && maneuver.is_on_the_move() {
            working.skip(LineKey::AimLost);
        } else if self.aim.turns > 0 {
            working
                .modify(LineKey::Aim, self.accuracy + (self.aim.turns - 1).min(2))
                .number("turns", self.aim.turns);
        }
        if burst.bonus_to_hit() > 0 {
            working
                .modify(LineKey::RapidFire, burst.bonus_to_hit())
                .text("fired", &burst.to_string());
        }
        // A sheet's level has this penalty in it already; a level typed by hand does not.
        if let Some(min_st) = self
            .throw
            .min_st
            .filter(|&min| self.throw.st < min && !self.level_includes_st)
        {
            working
                .modify(LineKey::BelowMinSt, self.throw.st - min_st)
                .number("st", min_st);
        }
        if let Some(sport) = &self.throw.sport {
            self.sport_modifiers(sport, maneuver, zone, &mut working);
        }
        working.add(LineKey::OffHand, OFF_HAND * i32::from(self.is_off_hand));
        working.add(LineKey::Other, self.modifier);
        working.overrule(&self.ignore);
        let keeps_aim = !maneuver.is_on_the_move();
        working.add_host(
            self.host_modifiers
                .iter()
                .filter(|modifier| keeps_aim || !modifier.is_aim),
        )?;
        working.cap_by_host(self.level, &self.host_modifiers);
        Ok(working)
    }
}

/// Judges an attack roll. A miss by 1 at the head, neck, groin or vitals hits the torso (B552).
pub fn resolve_attack(attack: &AttackRoll) -> Result<AttackResult> {
    let verdict = judge(&Rolled {
        roll: attack.roll,
        target: attack.target,
    })?;
    let part = attack.location.as_deref().and_then(Part::named);
    let near_torso = matches!(
        part,
        Some(Part::Eye | Part::Skull | Part::Face | Part::Neck | Part::Groin | Part::Vitals)
    );
    let is_near_miss = verdict.outcome == Outcome::Failure && verdict.margin == 1 && attack.roll < 17;
    let strayed = near_torso && is_near_miss && !attack.beyond;
    let mut working = Working::default();
    if strayed {
        working.note(LineKey::MissByOne);
    }
    let is_hit = verdict.succeeded && !attack.beyond;
    // A critical success can be a roll above the target, and then has no margin to count.
    let made_by = (attack.target - attack.roll).max(0);
    let hits = if is_hit {
        let burst = Burst::of(&attack.fired);
        let hits = burst.hits(made_by, &attack.recoil);
        if attack.is_massed { hits.min(burst.shots) } else { hits }
    } else {
        strayed.into()
    };
    if hits > 1 {
        working.note(LineKey::SeveralHits).number("hits", hits);
    }
    let outcome = verdict.outcome;
    let margin = verdict.margin;
    Ok(AttackResult {
        outcome,
        hit: hits > 0,
        hits,
        margin,
        strayed,
        steps: working.into_steps(),
    })
}
