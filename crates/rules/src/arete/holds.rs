//! Grapples, locks, holds and paralysing touches, and what they do to whoever is held.

use super::{Action, Limb, Warrior};
use crate::{
    LineKey, Result, Working, WorkingLine, limits,
    melee_reach::whole_yards,
    nouns::Status,
    text::{FromText, Location, Part, Side},
};

choice! {
    /// Something that lasts until it is released.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum HoldKind {
        Grapple,
        Lock,
        WristLock,
        Hold,
        Paralysis,
    }
}

shared! {
    /// One hold.
    pub struct Hold {
        /// The hold's kind.
        pub kind: HoldKind,
        /// Where it is, as the sheet names it; by default, the torso.
        #[serde(default)]
        pub location: Option<String>,
        /// Whether it takes both of the holder's hands.
        pub two_hands: bool,
        /// Whether the victim has won a contest of ST this turn, to use a held arm.
        #[serde(default)]
        pub loosened: bool,
        /// Whether a hold with one hand is with the off hand.
        #[serde(default)]
        pub off_hand: bool,
    }
}

input! {
    /// A hold, and how its two fighters stand now.
    pub struct HoldCheck {
        /// The hold's kind.
        pub kind: HoldKind,
        /// How far apart they are.
        pub gap: Gap,
        /// The holder's statuses.
        pub holder: Vec<Status>,
        /// The victim's statuses.
        pub victim: Vec<Status>,
        /// Whether the holder was on the ground already when she took it.
        #[serde(default)]
        pub was_down: bool,
    }

    /// The distance to a foe.
    #[derive(Copy)]
    pub struct Gap {
        /// The distance.
        pub yards: f64,
        /// Whether the foe is in the next cell, however large the cells are.
        #[serde(default)]
        pub is_beside: bool,
    }
}

output! {
    /// Whether a hold goes on.
    #[derive(Copy)]
    pub struct HoldState {
        /// Whether it still holds.
        pub lasts: bool,
        /// Whether it keeps the holder's hands busy, as a paralysing touch does not.
        pub is_grip: bool,
    }
}

impl Gap {
    pub(super) fn whole_yards(self) -> Result<i32> {
        Ok(whole_yards(limits::yards("gap.yards", self.yards)?, self.is_beside))
    }
}

/// A hold ends when its holder leaves, or drops. One who goes to the ground with her victim keeps it.
pub fn arete_hold(hold: &HoldCheck) -> Result<HoldState> {
    let is_grip = hold.kind != HoldKind::Paralysis;
    let is_out = hold.holder.iter().any(|status| status.is_out());
    let has_fallen = hold.holder.contains(&Status::Prone) && !hold.was_down && !hold.victim.contains(&Status::Prone);
    let has_left = hold.gap.whole_yards()? > 1;
    Ok(HoldState {
        lasts: !(is_grip && (is_out || has_fallen || has_left)),
        is_grip,
    })
}

/// The part and side that a sheet's name stands for; the torso if there is none.
pub(super) fn location_or_torso(name: Option<&str>) -> Location {
    name.and_then(|name| Location::from_text(name).ok())
        .unwrap_or(Location {
            part: Part::Torso,
            side: None,
        })
}

pub(super) const fn is_below_waist(part: Part) -> bool {
    matches!(part, Part::Leg | Part::Foot | Part::Groin | Part::Tail)
}

impl Hold {
    pub(super) const fn is_lock(&self) -> bool {
        matches!(self.kind, HoldKind::Lock | HoldKind::WristLock)
    }

    pub(super) const fn is_lock_or_hold(&self) -> bool {
        matches!(self.kind, HoldKind::Lock | HoldKind::WristLock | HoldKind::Hold)
    }

    fn takes(&self, limb: Limb) -> bool {
        let own = match (self.two_hands, self.off_hand) {
            (true, _) => Limb::BothHands,
            (false, true) => Limb::OffHand,
            (false, false) => Limb::Hand,
        };
        self.kind != HoldKind::Paralysis && limb.overlaps(own)
    }

    fn is_on(&self, limb: Limb) -> bool {
        match location_or_torso(self.location.as_deref()) {
            Location {
                part: Part::Arm | Part::Hand,
                side,
            } => limb.overlaps(if side == Some(Side::Left) {
                Limb::OffHand
            } else {
                Limb::Hand
            }),
            Location { part, .. } => self.kind == HoldKind::Paralysis && limb == Limb::Leg && is_below_waist(part),
        }
    }

    fn penalty(&self, action: Action, limb: Limb) -> i32 {
        let uses_legs = limb == Limb::Leg || action == Action::Dodge;
        let is_hampered = if is_below_waist(location_or_torso(self.location.as_deref()).part) {
            uses_legs
        } else {
            limb.is_arm()
        };
        match self.kind {
            HoldKind::Paralysis => 0,
            _ if self.is_on(limb) => -4,
            HoldKind::WristLock if action == Action::Attack => -2,
            HoldKind::Grapple if !(self.two_hands && is_hampered) => 0,
            _ => -4,
        }
    }
}

impl Warrior {
    /// Why it can do nothing at all, if that is so.
    pub(super) fn helplessness(&self) -> Option<LineKey> {
        let mut touches = self.held.iter().filter(|hold| hold.kind == HoldKind::Paralysis);
        let is_frozen = touches.clone().count() >= 3;
        if touches.any(|hold| {
            matches!(
                location_or_torso(hold.location.as_deref()).part,
                Part::Skull | Part::Face | Part::Eye | Part::Neck
            )
        }) {
            return Some(LineKey::AtemiKnockout);
        }
        is_frozen.then_some(LineKey::AtemiFrozen)
    }

    /// Why `limb` is not free, if it is holding someone.
    pub(super) fn busy(&self, limb: Limb) -> Option<WorkingLine> {
        let is_busy = self.grips.iter().any(|grip| grip.takes(limb));
        is_busy.then(|| WorkingLine::new(LineKey::HandsBusy))
    }

    /// Several holds do not add up: the worst counts.
    pub(super) fn add_holds(
        &self,
        action: Action,
        limb: Limb,
        working: &mut Working,
        objections: &mut Vec<WorkingLine>,
    ) {
        working.add(
            LineKey::HeldBy,
            self.held
                .iter()
                .map(|hold| hold.penalty(action, limb))
                .min()
                .unwrap_or(0),
        );
        let pinning = self.held.iter().find(|hold| hold.is_on(limb) && !hold.loosened);
        let pinned = pinning.map(|hold| {
            if hold.kind == HoldKind::Paralysis {
                LineKey::LimbParalysed
            } else {
                LineKey::ArmHeld
            }
        });
        objections.extend(self.helplessness().or(pinned).map(WorkingLine::new));
    }
}
