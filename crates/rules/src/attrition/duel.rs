//! One pairing under lost HP and under every system of wounds.

use super::{
    chain::LONGEST,
    states::{chain_for, mean_of},
};
use crate::{
    Result,
    injury::{Blow, InjuryQuery, System, Target},
    limits,
    success::chance_to_land,
    wounds::WoundRules,
};

input! {
    /// One side of a fight.
    pub struct Duelist {
        /// The blow that it deals, each time at the same place.
        pub blow: Blow,
        /// Its body.
        pub body: Target,
        /// Its HT.
        pub ht: i32,
        /// The number that it rolls against to hit.
        pub skill: i32,
        /// The number that it defends against, if it does.
        #[serde(default)]
        pub defense: Option<i32>,
    }

    /// Two who fight.
    pub struct HowManyQuery {
        /// The one whose hits are counted.
        pub attacker: Duelist,
        /// The one who takes them.
        pub target: Duelist,
        /// How many hits to give the chances for.
        pub hits: u32,
        /// The switches for accumulation.
        #[serde(default)]
        pub rules: WoundRules,
    }
}

output! {
    /// How the fight goes under one system.
    pub struct Outlook {
        /// The system, or `None` for lost HP.
        pub system: Option<System>,
        /// The chance that the target is dead or unconscious after 1, 2, 3… hits.
        pub out_after: Vec<f64>,
        /// The mean number of hits that it takes, unless the target may never go down.
        pub mean_hits: Option<f64>,
        /// The chance that the attacker wins a duel.
        pub wins: f64,
        /// The chance that the target does. The rest of the time, both still stand after five minutes.
        pub loses: f64,
    }

    /// How the fight goes under each system.
    pub struct HowMany {
        /// Lost HP, and then every system of wounds.
        pub outlooks: Vec<Outlook>,
    }
}

impl Duelist {
    fn against(&self, foe: &Self, system: Option<System>) -> InjuryQuery {
        InjuryQuery {
            system: system.unwrap_or(System::Conditional),
            blow: self.blow.clone(),
            target: foe.body.clone(),
        }
    }

    fn lands_on(&self, foe: &Self) -> Result<f64> {
        let defense = foe.defense.map(|level| limits::level("defense", level)).transpose()?;
        Ok(chance_to_land(limits::level("skill", self.skill)?, defense))
    }
}

/// Each attacks once a round. If both would fall in the same round, a coin says who struck first.
fn chance_to_win(foe_stands: &[f64], own_stands: &[f64]) -> f64 {
    let mut foe_before = 1.0;
    let mut own_before = 1.0;
    let mut wins = 0.0;
    for (&foe, &own) in foe_stands.iter().zip(own_stands) {
        wins += (foe_before - foe) * f64::midpoint(own_before, own);
        foe_before = foe;
        own_before = own;
    }
    wins.max(0.0)
}

fn outlook(query: &HowManyQuery, system: Option<System>) -> Result<Outlook> {
    let HowManyQuery { attacker, target, .. } = query;
    let rules = system.map(|_| query.rules);
    let mut on_target = chain_for(&attacker.against(target, system), target.ht, rules)?;
    let mut on_attacker = chain_for(&target.against(attacker, system), attacker.ht, rules)?;
    let after_hits = on_target.survival(LONGEST, 1.0);
    let target_stands = on_target.survival(LONGEST, attacker.lands_on(target)?);
    let attacker_stands = on_attacker.survival(LONGEST, target.lands_on(attacker)?);
    let shown = after_hits.iter().take(query.hits as usize);
    Ok(Outlook {
        system,
        out_after: shown.map(|standing| 1.0 - standing).collect(),
        mean_hits: mean_of(&after_hits),
        wins: chance_to_win(&target_stands, &attacker_stands),
        loses: chance_to_win(&attacker_stands, &target_stands),
    })
}

/// Works out how many hits put a target out, and who wins a duel, under lost HP and each system of wounds.
pub fn how_many_hits(query: &HowManyQuery) -> Result<HowMany> {
    limits::within("hits", query.hits.into(), 1.0, limits::FOLLOWED_HITS.into())?;
    let systems = [None].into_iter().chain(System::ALL.map(Some));
    Ok(HowMany {
        outlooks: systems.map(|system| outlook(query, system)).collect::<Result<_>>()?,
    })
}
