//! The maneuvers that change an attack or a defense (B364-366, B370; Martial Arts pp. 99-100).
//!
//! A new maneuver is one row of the table below, and its name under `maneuver` in each language file.

use crate::{LineKey, Working, rounding};

choice! {
    /// What a maneuver leaves of the attacker's own defenses, best first.
    #[derive(PartialOrd, Ord)]
    pub enum DefenseCost {
        /// +1 to Parry or Block, but not to Dodge.
        Improved,
        /// Every defense is allowed as usual.
        Normal,
        /// Dodge or Block, and no retreat.
        NoParry,
        /// −2, no retreat, and no parry with the attacking hand.
        Reduced,
        /// No defense is allowed.
        Lost,
    }

    /// The defense that an All-Out Defense raises.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Raised {
        Dodge,
        Parry,
        Block,
        /// Whichever is made first.
        Undeclared,
        /// None, but a different one may follow a failure.
        Double,
    }
}

/// The furthest-reaching weapons that a maneuver can attack with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Suits {
    Nothing,
    Melee,
    Throws,
    Shots,
}

/// How far a maneuver lets a fighter move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Movement {
    Step,
    /// The second step costs −2 to hit.
    TwoSteps,
    HalfMove,
    /// It loses Aim, takes a missile's Bulk if that is worse, and caps a blow in melee at 9.
    FullMove,
}

/// All that the rules know of one maneuver.
pub(crate) struct ManeuverRow {
    pub(crate) melee_to_hit: i32,
    pub(crate) ranged_to_hit: i32,
    /// What it adds to damage. Adds of 2 or more become one for each die, if that is more.
    pub(crate) damage: i32,
    /// T Bone's change to a throw's ranges, in percent.
    pub(crate) range_percent: f64,
    pub(crate) movement: Movement,
    pub(crate) defense: DefenseCost,
    /// Whether it is from Martial Arts, and so needs the switch for Committed and Defensive Attacks.
    pub(crate) is_optional: bool,
    pub(crate) suits: Suits,
    /// How many attacks it gives, before any Rapid Strike or Extra Attack.
    pub(crate) attacks: i32,
    /// Whether the first of them is a Feint.
    pub(crate) feints: bool,
    pub(crate) raises: Option<Raised>,
    /// The maneuver that a game system shows for it, if the system has none of this name.
    pub(crate) shown_as: Option<Maneuver>,
}

const PLAIN: ManeuverRow = ManeuverRow {
    melee_to_hit: 0,
    ranged_to_hit: 0,
    damage: 0,
    range_percent: 0.0,
    movement: Movement::Step,
    defense: DefenseCost::Normal,
    is_optional: false,
    suits: Suits::Throws,
    attacks: 1,
    feints: false,
    raises: None,
    shown_as: None,
};
const ALL_OUT: ManeuverRow = ManeuverRow {
    movement: Movement::HalfMove,
    defense: DefenseCost::Lost,
    ..PLAIN
};
const OPTIONAL: ManeuverRow = ManeuverRow {
    is_optional: true,
    shown_as: Some(Maneuver::Attack),
    ..PLAIN
};
const COMMITTED: ManeuverRow = ManeuverRow {
    movement: Movement::TwoSteps,
    defense: DefenseCost::Reduced,
    ..OPTIONAL
};

const NO_ATTACK: ManeuverRow = ManeuverRow {
    suits: Suits::Nothing,
    attacks: 0,
    ..PLAIN
};

/// Declares the enum, its list and its rows from one table.
macro_rules! maneuvers {
    ($($(#[$mark:meta])* $name:ident { $($column:ident: $value:expr,)* ..$base:expr })*) => {
        choice! {
            /// A maneuver.
            #[derive(Default)]
            #[allow(missing_docs, reason = "the names say it")]
            pub enum Maneuver {
                $($(#[$mark])* $name,)*
            }
        }

        impl Maneuver {
            /// Every maneuver, in the order shown.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub(crate) const fn row(self) -> ManeuverRow {
                match self {
                    $(Self::$name => ManeuverRow { $($column: $value,)* ..$base },)*
                }
            }
        }
    };
}

maneuvers! {
    #[default]
    Attack { suits: Suits::Shots, ..PLAIN }
    RapidStrike { suits: Suits::Melee, shown_as: Some(Maneuver::Attack), ..PLAIN }
    AllOutStrong { damage: 2, range_percent: 30.0, ..ALL_OUT }
    AllOutDetermined { melee_to_hit: 4, ranged_to_hit: 1, suits: Suits::Shots, ..ALL_OUT }
    Feint { suits: Suits::Melee, feints: true, ..PLAIN }
    AllOutDouble { suits: Suits::Melee, attacks: 2, ..ALL_OUT }
    AllOutFeint { suits: Suits::Melee, attacks: 2, feints: true, ..ALL_OUT }
    CommittedStrong { damage: 1, range_percent: 10.0, ..COMMITTED }
    CommittedDetermined { melee_to_hit: 2, ranged_to_hit: 1, ..COMMITTED }
    Defensive { damage: -2, range_percent: -30.0, defense: DefenseCost::Improved, ..OPTIONAL }
    MoveAndAttack {
        melee_to_hit: -4, ranged_to_hit: -2, movement: Movement::FullMove, defense: DefenseCost::NoParry,
        suits: Suits::Shots, ..PLAIN
    }
    Aim { ..NO_ATTACK }
    Evaluate { ..NO_ATTACK }
    Ready { ..NO_ATTACK }
    Wait { ..NO_ATTACK }
    Defend { raises: Some(Raised::Undeclared), ..NO_ATTACK }
    DefendDodge { raises: Some(Raised::Dodge), movement: Movement::HalfMove, ..NO_ATTACK }
    DefendParry { raises: Some(Raised::Parry), ..NO_ATTACK }
    DefendBlock { raises: Some(Raised::Block), ..NO_ATTACK }
    DefendDouble { raises: Some(Raised::Double), ..NO_ATTACK }
}

worded!(Maneuver: "maneuver");

impl Maneuver {
    /// What it leaves of the attacker's defenses.
    #[must_use]
    pub const fn defense(self) -> DefenseCost {
        self.row().defense
    }

    /// Whether an attack with it becomes the maneuver of a turn that has `taken` already.
    ///
    /// A later attack can give up more of the turn's defenses, but never buys any back. A plain one changes nothing.
    #[must_use]
    pub fn replaces(self, taken: Option<Self>) -> bool {
        let attacked_with = taken.filter(|taken| taken.is_attack());
        attacked_with.is_none_or(|taken| self != Self::Attack && self != taken && self.defense() >= taken.defense())
    }

    pub(crate) const fn is_attack(self) -> bool {
        self.row().attacks > 0
    }

    /// Whether it leaves a blow's chance and damage as they are.
    pub(crate) const fn is_unmodified(self) -> bool {
        self.row().melee_to_hit == 0 && self.row().damage == 0
    }

    pub(crate) fn is_on_the_move(self) -> bool {
        self.row().movement == Movement::FullMove
    }

    /// The change to both of a throw's ranges, in percent. T Bone's quick modifiers make 30% a third.
    pub(crate) fn range_percent(self, quick_mods: bool) -> f64 {
        let percent = self.row().range_percent;
        if quick_mods && percent.abs() >= 30.0 {
            (100.0_f64 / 3.0).copysign(percent)
        } else {
            percent
        }
    }

    /// What it adds to a damage of so many dice. Any change is noted in the working.
    pub(crate) fn damage_bonus(self, dice: i32, working: &mut Working) -> i32 {
        let adds = match self.row().damage {
            0 => return 0,
            small @ (-1 | 1) => small,
            large => large.signum() * large.abs().max(dice),
        };
        working.note(LineKey::DamageManeuver).term(self).signed("adds", adds);
        adds
    }

    /// The modifier to a ranged attack, for a weapon of this `bulk`.
    pub(crate) fn ranged_to_hit(self, bulk: i32) -> i32 {
        let own = self.row().ranged_to_hit;
        if self.is_on_the_move() { own.min(bulk) } else { own }
    }

    pub(crate) fn takes_second_step(self, moved: f64, full_move: f64) -> bool {
        self.row().movement == Movement::TwoSteps && !rounding::at_most(moved, Movement::Step.yards(full_move))
    }

    /// The yards that it lets a fighter with this Move cover.
    pub(crate) fn allowed_move(self, full_move: f64) -> f64 {
        self.row().movement.yards(full_move)
    }

    /// Objects if a fighter has moved further than it allows.
    pub(crate) fn object_to_move(self, moved: f64, full_move: f64, objections: &mut Working) {
        let allowed = self.allowed_move(full_move);
        if !rounding::at_most(moved, allowed) {
            objections
                .note(LineKey::MovedTooFar)
                .yards("moved", moved)
                .yards("allowed", allowed);
        }
    }
}

impl Movement {
    /// A step is a tenth of Move, and at least a yard (B368).
    pub(crate) fn yards(self, full_move: f64) -> f64 {
        let step = f64::from(rounding::up(full_move / 10.0).max(1));
        match self {
            Self::Step => step,
            Self::TwoSteps => 2.0 * step,
            Self::HalfMove => rounding::up(full_move / 2.0).into(),
            Self::FullMove => full_move,
        }
    }
}
