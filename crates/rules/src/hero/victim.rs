//! What an impact, or a hit that was meant for knockback, does to a character.

use super::{HeroBlow, HeroDamage, hero_damage};
use crate::{Result, limits};

choice! {
    /// A state that a character can be in. Each game system has its own id for it.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum HeroStatus {
        Prone,
        Stunned,
        KnockedOut,
        Unconscious,
        Asleep,
        Dead,
    }
}

input! {
    /// A character who is hurt.
    #[derive(serde::Serialize)]
    pub struct HeroVictim {
        /// The character's CON.
        pub con: i32,
        /// The STUN that the character has left.
        pub stun: i32,
        /// Whether it takes STUN, as a vehicle does not.
        pub takes_stun: bool,
        /// Whether it can be Stunned.
        pub can_be_stunned: bool,
        /// The states that it is in.
        #[serde(default)]
        pub statuses: Vec<HeroStatus>,
    }

    /// An impact whose dice have been rolled.
    pub struct ImpactQuery {
        /// Who takes it.
        pub victim: HeroVictim,
        /// The dice of the impact, which may end in a half.
        pub dice: f64,
        /// The faces rolled, the defenses, and whether it is halved. The rest is taken from `victim` and `dice`.
        pub blow: HeroBlow,
        /// Whether the victim ends up prone or standing. Without it, the posture stays.
        #[serde(default)]
        pub prone: Option<bool>,
        /// Whether the damage is taken off the sheet. If not, only the posture changes.
        pub is_applied: bool,
    }

    /// Points of STUN and BODY.
    #[derive(Copy, serde::Serialize)]
    pub struct StunAndBody {
        /// The STUN.
        pub stun: i32,
        /// The BODY.
        pub body: i32,
    }

    /// A hit with knockback, whose whole damage has been dealt already.
    #[derive(serde::Serialize)]
    pub struct KnockbackHit {
        /// Who took it.
        pub victim: HeroVictim,
        /// What got through the defenses.
        pub taken: StunAndBody,
        /// How far the victim is below its maximums, where that is known.
        #[serde(default)]
        pub lost: Option<StunAndBody>,
        /// What the attack's Advantages multiply knockback by.
        pub multiplier: f64,
        /// Whether ×1½ Knockback counts as Double Knockback.
        #[serde(default)]
        pub half_double_counts: bool,
        /// Whether the free Roll With A Punch takes a die off those that lessen knockback.
        #[serde(default)]
        pub roll_drops_die: bool,
        /// Whether its attacker declared it to be for knockback.
        #[serde(default)]
        pub is_declared: bool,
        /// Whether the game system gave it any knockback, if only a knockdown.
        #[serde(default)]
        pub has_knockback: bool,
        /// Whether the game system's own damage for that knockback has been rolled.
        #[serde(default)]
        pub has_own_impact: bool,
        /// Whether it has been halved already.
        #[serde(default)]
        pub is_halved: bool,
        /// Whether the victim was Stunned already at the roll to hit.
        #[serde(default)]
        pub was_stunned: bool,
        /// The STUN of each other hit on it since that roll.
        #[serde(default)]
        pub earlier_stun: Vec<i32>,
    }
}

output! {
    /// What an impact does.
    pub struct HeroImpact {
        /// The damage, with its working.
        pub damage: HeroDamage,
        /// The states that begin.
        pub gains: Vec<HeroStatus>,
        /// The states that end.
        pub loses: Vec<HeroStatus>,
    }

    /// What follows from treating a hit as one for knockback.
    pub struct KnockbackTerms {
        /// Whether it is Double Knockback, which is always for knockback and is never halved.
        pub is_double: bool,
        /// Whether the halving is due, whatever the GM does about the knockback.
        pub is_owed: bool,
        /// Whether it may become a throw.
        pub can_be_thrown: bool,
        /// Whether it is still to be halved, with no throw to do that.
        pub is_halved_alone: bool,
        /// Whether a die is added to the knockback.
        pub adds_die: bool,
        /// The STUN that halving gives back.
        pub stun: i32,
        /// The BODY that halving gives back.
        pub body: i32,
        /// The states that the halved damage brings.
        pub gains: Vec<HeroStatus>,
        /// The states that only the whole damage brought.
        pub loses: Vec<HeroStatus>,
    }
}

impl HeroStatus {
    /// Whether someone in this state cannot even Abort.
    pub(super) fn is_helpless(self) -> bool {
        self != Self::Prone
    }

    fn only_if(self, applies: bool) -> Vec<Self> {
        if applies { vec![self] } else { Vec::new() }
    }
}

impl HeroVictim {
    fn is(&self, status: HeroStatus) -> bool {
        self.statuses.contains(&status)
    }
}

/// Works out the damage of an impact, and the states that it begins and ends.
pub fn hero_impact(query: &ImpactQuery) -> Result<HeroImpact> {
    let victim = &query.victim;
    let is_out = victim.is(HeroStatus::KnockedOut) || victim.is(HeroStatus::Dead);
    let mut damage = hero_damage(&HeroBlow {
        half_die: limits::within("dice", query.dice, 0.0, limits::POINTS)?.fract() > 0.0,
        con: (victim.can_be_stunned && !is_out).then_some(victim.con),
        knocked_out: victim.is(HeroStatus::KnockedOut),
        stun_left: victim.takes_stun.then_some(victim.stun),
        ..query.blow.clone()
    })?;
    if !victim.takes_stun {
        damage.stun = 0;
    }
    let mut gains = HeroStatus::Prone.only_if(query.prone == Some(true));
    if damage.stuns && query.is_applied {
        gains.push(HeroStatus::Stunned);
    }
    // A victim of knockback is laid down at once, so one who lands well has to be stood up again.
    let stands_up = query.prone == Some(false) && victim.is(HeroStatus::Prone) && !is_out;
    Ok(HeroImpact {
        damage,
        gains,
        loses: HeroStatus::Prone.only_if(stands_up),
    })
}

/// Works out whether a hit for knockback is halved, and what halving it gives back.
pub fn hero_knockback(hit: &KnockbackHit) -> Result<KnockbackTerms> {
    let victim = &hit.victim;
    let multiplier = limits::within("multiplier", hit.multiplier, 0.0, limits::POINTS)?;
    let is_double = multiplier >= 2.0 || (multiplier > 1.0 && hit.half_double_counts);
    let blow = HeroBlow {
        stun: hit.taken.stun,
        body: hit.taken.body,
        con: victim.can_be_stunned.then_some(victim.con),
        ..HeroBlow::default()
    };
    let whole = hero_damage(&blow)?;
    let kept = hero_damage(&HeroBlow {
        halved: !is_double,
        ..blow
    })?;
    // A Recovery may have given some of it back already.
    let most = hit.lost.unwrap_or(hit.taken);
    let most_stun = if victim.takes_stun { most.stun } else { 0 };
    let is_stunned_anyway = hit.was_stunned || hit.earlier_stun.iter().any(|stun| *stun > victim.con);
    let is_unstunned = whole.stuns && !kept.stuns && !is_stunned_anyway && victim.is(HeroStatus::Stunned);
    let is_owed = hit.is_declared && !is_double;
    let can_be_thrown = hit.has_knockback && !hit.has_own_impact;
    Ok(KnockbackTerms {
        is_double,
        is_owed,
        can_be_thrown,
        is_halved_alone: is_owed && !can_be_thrown && !hit.is_halved,
        adds_die: hit.roll_drops_die && !is_double,
        stun: kept.stun_saved.min(most_stun),
        body: kept.body_saved.min(most.body),
        gains: HeroStatus::Stunned.only_if(kept.stuns),
        loses: HeroStatus::Stunned.only_if(is_unstunned),
    })
}
