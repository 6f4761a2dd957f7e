//! What a fighter has declared for its turn, and what it has left.

use super::{AllOutAttack, Warrior};
use crate::{LineKey, WorkingLine};

choice! {
    /// Something that a fighter can do only so often in a turn.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Action {
        Attack,
        Parry,
        Block,
        Dodge,
        RollWithBlow,
    }

    /// The part of the body that acts.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Limb {
        Hand,
        OffHand,
        BothHands,
        Leg,
        Head,
        Body,
    }

    /// An All-Out option.
    pub enum AllOut {
        /// +4 to both attacks.
        Attack,
        /// +2 to each blow of a Dual-Weapon Attack.
        DualWeapon,
        /// T Bone's All-Out throw, which goes further and hits harder in place of a bonus to hit.
        Strong,
        /// +2 to every defense.
        Defense,
        /// Parries become Dodges.
        Dodges,
        /// Twice the parries.
        Parries,
    }
}

shared! {
    /// An action that has been taken.
    #[derive(Copy)]
    pub struct Used {
        /// The action that was taken.
        pub action: Action,
        /// The limb that took the action.
        pub limb: Limb,
        /// How many of the turn's allowance it took.
        pub count: i32,
    }
}

input! {
    /// What holds for all of a fighter's actions until its next turn.
    #[derive(Default, Copy)]
    #[serde(default)]
    pub struct Stance {
        /// The fighter's speed.
        pub yards_per_second: f64,
        /// The fighter's All-Out option.
        pub all_out: Option<AllOut>,
        /// The extra actions of each kind that it takes, at −1 each.
        pub extra: i32,
        /// The bonus to Tactics for knowing the foe, from 0 to 3.
        pub knows_foe: i32,
        /// The darkness penalty, with either sign.
        pub darkness: i32,
        /// The modifier for fighting at different levels. It changes the weapon skill, before the average.
        pub height: i32,
        /// Any other modifier.
        pub modifier: i32,
    }
}

impl Action {
    pub(super) const fn is_guard(self) -> bool {
        matches!(self, Self::Parry | Self::Block)
    }
}

impl Limb {
    pub(super) const fn is_arm(self) -> bool {
        matches!(self, Self::Hand | Self::OffHand | Self::BothHands)
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self == other || (self.is_arm() && other.is_arm() && (self == Self::BothHands || other == Self::BothHands))
    }
}

impl Stance {
    pub(super) const fn all_out_attack(&self) -> Option<AllOutAttack> {
        match self.all_out {
            Some(AllOut::Attack) => Some(AllOutAttack::Attack),
            Some(AllOut::DualWeapon) => Some(AllOutAttack::DualWeapon),
            _ => None,
        }
    }

    pub(super) const fn forfeits_defense(&self) -> bool {
        matches!(self.all_out, Some(AllOut::Attack | AllOut::DualWeapon | AllOut::Strong))
    }

    pub(super) const fn is_all_out_defense(&self) -> bool {
        matches!(self.all_out, Some(AllOut::Defense | AllOut::Dodges | AllOut::Parries))
    }
}

impl Warrior {
    /// An All-Out option is settled by the turn's first action.
    pub(super) fn change_of_mind(&self) -> Option<WorkingLine> {
        self.earlier
            .filter(|earlier| earlier.all_out != self.stance.all_out)
            .map(|_| WorkingLine::new(LineKey::AllOutChanged))
    }

    pub(super) fn spent(&self, counts: impl Fn(&Used) -> bool) -> i32 {
        self.used
            .iter()
            .filter(|used| counts(used))
            .map(|used| used.count.clamp(0, 2))
            .sum()
    }

    /// The usual allowance less what is spent, which is negative once extra actions are in use.
    fn balance(&self, action: Action, limb: Limb) -> i32 {
        let allowance = match (action, self.stance.all_out) {
            (Action::Attack, _) | (Action::Parry | Action::Block, Some(AllOut::Parries)) => 2,
            (Action::RollWithBlow, _) | (Action::Dodge, Some(AllOut::Dodges)) => 3,
            (Action::Parry | Action::Block, Some(AllOut::Dodges)) => 0,
            _ => 1,
        };
        allowance
            - self.spent(|used| {
                if action.is_guard() {
                    used.action.is_guard() && used.limb.overlaps(limb)
                } else {
                    used.action == action
                }
            })
    }

    /// How many more times `limb` can take `action` this turn.
    pub(super) fn left(&self, action: Action, limb: Limb) -> i32 {
        if matches!(action, Action::Attack | Action::RollWithBlow) {
            return (self.balance(action, limb) + self.stance.extra).max(0);
        }
        // The extra defenses are shared among Dodge and every limb.
        let debt = |action: Action, limb: Limb| self.balance(action, limb).min(0);
        let hands = if self.spent(|used| used.action.is_guard() && used.limb == Limb::BothHands) > 0 {
            debt(Action::Parry, Limb::Hand).min(debt(Action::Parry, Limb::OffHand))
        } else {
            debt(Action::Parry, Limb::Hand) + debt(Action::Parry, Limb::OffHand)
        };
        let extra = self.stance.extra + hands + debt(Action::Parry, Limb::Leg) + debt(Action::Dodge, Limb::Body);
        let own = if limb == Limb::BothHands {
            self.balance(action, Limb::Hand)
                .min(self.balance(action, Limb::OffHand))
        } else {
            self.balance(action, limb)
        };
        own.max(0) + extra.max(0)
    }
}
