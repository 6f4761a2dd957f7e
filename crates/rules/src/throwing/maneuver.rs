//! The maneuvers that a throw can be made with (B365; Martial Arts pp. 99-100).

use super::ThrowRules;
use crate::{Result, StepKey, Term, Working, rounding};

choice! {
    /// A maneuver.
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Maneuver {
        #[default]
        Attack,
        AllOutStrong,
        AllOutDetermined,
        CommittedStrong,
        CommittedDetermined,
        Defensive,
        MoveAndAttack,
    }

    /// What a maneuver leaves of the thrower's own defenses, best first.
    #[derive(PartialOrd, Ord)]
    pub enum DefenseCost {
        /// +1 to Parry or Block, but not to Dodge.
        Improved,
        /// Every defense is allowed as usual.
        Normal,
        /// Dodge or Block, and no retreat.
        NoParry,
        /// −2, no retreat, and no parry with the throwing hand.
        Reduced,
        /// No defense is allowed.
        Lost,
    }
}

input! {
    /// A throw in a turn that may have its maneuver already.
    pub struct NextThrow {
        /// The maneuver that has been taken this turn, if there is one.
        #[serde(default)]
        pub taken: Option<Maneuver>,
        /// The throw's own maneuver.
        pub maneuver: Maneuver,
    }
}

output! {
    /// What a throw does to its turn's maneuver.
    pub struct TurnManeuver {
        /// Whether the throw's maneuver becomes the turn's. If not, the one already taken stands.
        pub is_replaced: bool,
    }
}

impl Maneuver {
    /// Every maneuver, in the order shown.
    pub const ALL: [Self; 7] = [
        Self::Attack,
        Self::AllOutStrong,
        Self::AllOutDetermined,
        Self::CommittedStrong,
        Self::CommittedDetermined,
        Self::Defensive,
        Self::MoveAndAttack,
    ];

    pub(crate) const fn is_committed(self) -> bool {
        matches!(self, Self::CommittedStrong | Self::CommittedDetermined)
    }

    /// The book has no Strong, Committed or Defensive throw, so each needs its switch.
    pub(super) const fn is_allowed(self, rules: ThrowRules) -> bool {
        match self {
            Self::AllOutStrong => rules.all_out_range,
            Self::CommittedStrong | Self::CommittedDetermined | Self::Defensive => rules.committed_defensive,
            _ => true,
        }
    }

    /// T Bone's change to both ranges, in percent.
    pub(super) const fn range_percent(self, quick_mods: bool) -> f64 {
        let large = if quick_mods { 100.0 / 3.0 } else { 30.0 };
        match self {
            Self::AllOutStrong => large,
            Self::CommittedStrong => 10.0,
            Self::Defensive => -large,
            _ => 0.0,
        }
    }

    /// What it adds to a damage of so many dice. Any change is noted in the working.
    pub(crate) fn damage_bonus(self, dice: i32, working: &mut Working) -> i32 {
        let adds = match self {
            Self::AllOutStrong => dice.max(2),
            Self::CommittedStrong => 1,
            Self::Defensive => -dice.max(2),
            _ => return 0,
        };
        working
            .note(StepKey::DamageManeuver)
            .term(Term::Maneuver(self))
            .signed("adds", adds);
        adds
    }

    /// The modifier to a ranged attack, for a weapon of this `bulk`.
    pub(super) fn to_hit(self, bulk: i32) -> i32 {
        match self {
            Self::AllOutDetermined | Self::CommittedDetermined => 1,
            Self::MoveAndAttack => bulk.min(-2),
            _ => 0,
        }
    }

    /// Yards that it lets a fighter with this Move cover. A Committed Attack's second step costs −2.
    pub(super) fn allowed_move(self, full_move: f64) -> f64 {
        match self {
            Self::Attack | Self::Defensive => step(full_move),
            Self::CommittedStrong | Self::CommittedDetermined => 2.0 * step(full_move),
            Self::AllOutStrong | Self::AllOutDetermined => rounding::up(full_move / 2.0).into(),
            Self::MoveAndAttack => full_move,
        }
    }

    pub(crate) fn takes_second_step(self, moved: f64, full_move: f64) -> bool {
        self.is_committed() && !rounding::at_most(moved, step(full_move))
    }

    /// Objects if a fighter has moved further than it allows.
    pub(crate) fn object_to_move(self, moved: f64, full_move: f64, objections: &mut Working) {
        let allowed = self.allowed_move(full_move);
        if !rounding::at_most(moved, allowed) {
            objections
                .note(StepKey::MovedTooFar)
                .yards("moved", moved)
                .yards("allowed", allowed);
        }
    }

    /// What it leaves of the thrower's defenses.
    #[must_use]
    pub const fn defense(self) -> DefenseCost {
        match self {
            Self::Attack => DefenseCost::Normal,
            Self::AllOutStrong | Self::AllOutDetermined => DefenseCost::Lost,
            Self::CommittedStrong | Self::CommittedDetermined => DefenseCost::Reduced,
            Self::Defensive => DefenseCost::Improved,
            Self::MoveAndAttack => DefenseCost::NoParry,
        }
    }
}

/// A later throw can give up more of a turn's defenses, but never buys any back. A plain one changes nothing.
pub fn turn_maneuver(next: &NextThrow) -> Result<TurnManeuver> {
    let NextThrow { taken, maneuver } = *next;
    let is_replaced = taken
        .is_none_or(|taken| maneuver != Maneuver::Attack && maneuver != taken && maneuver.defense() >= taken.defense());
    Ok(TurnManeuver { is_replaced })
}

/// A step, in yards (B368).
fn step(full_move: f64) -> f64 {
    rounding::up(full_move / 10.0).max(1).into()
}
