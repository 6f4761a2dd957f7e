//! The article's list of maneuvers, as methods of attack.

use super::{AreteWeapon, ContestKind, HoldKind, Limb, Warrior};
use crate::{
    Cause, Error, Result,
    text::{
        Part,
        names::{BOXING, BRAWLING, JUDO, KARATE, PRESSURE_POINTS, WRESTLING},
    },
};

/// Methods that share their skill, limb and usual damage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    HandStrike,
    Kick,
    Sweep,
    Head,
    Slam,
    BodyStrike,
    /// A grapple that harms, and does not last.
    Wrench,
    Lasting(HoldKind),
    Throw,
    BloodFlow,
}

/// The name of each is also that of its technique. Its penalty is the article's, or the book's for a kick.
pub(super) const METHODS: [(&str, Family, i8); 37] = {
    use Family::{BloodFlow, BodyStrike, HandStrike, Head, Kick, Lasting, Slam, Sweep, Throw, Wrench};
    use HoldKind::{Grapple, Hold, Lock, Paralysis, WristLock};
    [
        ("punch", HandStrike, 0),
        ("eye poke", HandStrike, 0),
        ("ear clap", HandStrike, 0),
        ("elbow strike", HandStrike, 0),
        ("kicking", Kick, -2),
        ("back kick", Kick, -2),
        ("knee kick", Kick, -2),
        ("jump kick", Kick, -2),
        ("sweep kick", Sweep, -2),
        ("head butt", Head, 0),
        ("bite", Head, 0),
        ("neck snap", Wrench, 0),
        ("face attack", Wrench, 0),
        ("eye gouge", Wrench, 0),
        ("slam", Slam, 0),
        ("flying tackle", Slam, 0),
        ("body strike", BodyStrike, 0),
        ("grapple", Lasting(Grapple), 0),
        ("hair grapple", Lasting(Grapple), -3),
        ("groin grapple", Lasting(Grapple), -6),
        ("leg grapple", Lasting(Grapple), 0),
        ("arm lock", Lasting(Lock), 0),
        ("elbow lock", Lasting(Lock), 0),
        ("wrist lock", Lasting(WristLock), 0),
        ("finger lock", Lasting(Lock), 0),
        ("leg lock", Lasting(Lock), 0),
        ("ankle lock", Lasting(Lock), 0),
        ("arm hold", Lasting(Hold), 0),
        ("leg hold", Lasting(Hold), 0),
        ("neck hold", Lasting(Hold), 0),
        ("choke hold", Lasting(Hold), 0),
        ("body hold", Lasting(Hold), 0),
        ("body throw", Throw, 0),
        ("head lock", Throw, 0),
        ("head throw", Throw, 0),
        ("paralysing touch", Lasting(Paralysis), -9),
        ("blood flow", BloodFlow, -9),
    ]
};

pub(super) fn find(name: &str) -> Result<(&'static str, Family, i32)> {
    let found = METHODS
        .iter()
        .find(|(own, ..)| *own == name)
        .map(|&(own, family, penalty)| (own, family, penalty.into()));
    found.ok_or_else(|| Error::new(Cause::UnknownChoice, "method").with_text(name))
}

/// The part that a method is aimed at, where its name says so.
pub(super) fn aimed_part(name: &str, family: Family) -> Option<Part> {
    match name {
        "finger lock" => Some(Part::Hand),
        "choke hold" => Some(Part::Neck),
        "head lock" => Some(Part::Face),
        _ if matches!(family, Family::HandStrike | Family::Wrench | Family::Lasting(_)) && name != "elbow strike" => {
            Part::named(name)
        }
        _ => None,
    }
}

impl AreteWeapon {
    /// The method that a sheet's row for a punch, kick or bite stands for. A real weapon has none.
    pub(crate) fn method(&self) -> Option<&'static str> {
        if !self.is_natural() {
            return None;
        }
        let words = format!("{} {}", self.name, self.mode).to_ascii_lowercase();
        if words.contains("kick") {
            Some("kicking")
        } else if words.contains("bite") {
            Some("bite")
        } else {
            Some("punch")
        }
    }
}

impl Family {
    pub(super) const fn is_atemi(self) -> bool {
        matches!(self, Self::Lasting(HoldKind::Paralysis) | Self::BloodFlow)
    }

    pub(super) const fn is_grappling(self) -> bool {
        matches!(self, Self::Wrench | Self::Lasting(_) | Self::Throw) && !self.is_atemi()
    }

    pub(super) const fn is_lock(self) -> bool {
        matches!(self, Self::Lasting(HoldKind::Lock | HoldKind::WristLock))
    }

    pub(super) const fn limb(self) -> Limb {
        match self {
            Self::Kick | Self::Sweep => Limb::Leg,
            Self::Head => Limb::Head,
            Self::Slam | Self::BodyStrike => Limb::Body,
            _ => Limb::Hand,
        }
    }

    /// The book's damage for a punch and a kick stands for their kin, where neither sheet nor user gives one.
    pub(super) const fn damage(self) -> Option<&'static str> {
        match self {
            Self::HandStrike | Self::Head | Self::BloodFlow => Some("thr-2 cr"),
            Self::Kick => Some("thr cr"),
            _ if self.is_lock() => Some("sw cr"),
            _ => None,
        }
    }

    /// The contest that follows a hit, or that replaces a slam's roll to hit.
    pub(super) const fn contest(self) -> Option<ContestKind> {
        match self {
            Self::Slam => Some(ContestKind::Slam),
            Self::BodyStrike => Some(ContestKind::BodyStrike),
            Self::BloodFlow => Some(ContestKind::BloodFlow),
            _ => None,
        }
    }
}

impl Warrior {
    /// The skill for a family of methods, and whether it has the training that those need.
    pub(super) fn unarmed_skill(&self, family: Family) -> (i32, bool) {
        let knows = |phrases: &str| self.skill(phrases).is_some();
        match family {
            Family::HandStrike => (self.best_of(&[KARATE, BOXING, BRAWLING]), true),
            _ if family.is_atemi() => (self.best_of(&[KARATE, BRAWLING, JUDO]), knows(PRESSURE_POINTS)),
            _ if family.is_grappling() => (self.best_of(&[JUDO, WRESTLING]), true),
            _ => (
                self.best_of(&[KARATE, BRAWLING]),
                family != Family::BodyStrike || knows(KARATE) || knows(BRAWLING),
            ),
        }
    }

    /// The level of lethality of its unarmed attacks, from 1, the deadliest, to 4.
    pub(super) fn lethality(&self, grappling: bool) -> i32 {
        let reaches = |phrases: &str, least: i32| self.skill(phrases).is_some_and(|level| level >= least);
        let strikes = |least: i32| !grappling && (reaches(KARATE, least) || reaches(BOXING, least));
        if strikes(18) || (grappling && reaches(JUDO, 15)) {
            2
        } else if strikes(15) || (!grappling && reaches(BRAWLING, 18)) {
            3
        } else {
            4
        }
    }

    pub(super) fn lethal_percent(&self, level: i32) -> f64 {
        (1..)
            .zip(&self.rules.lethal_percents)
            .find(|(own, _)| *own == level)
            .map_or(100.0, |(_, percent)| *percent)
    }
}
