//! A blow as lost HP, by the Basic Set (B378-380, B398-399, B421).

use super::{
    InjuryQuery,
    case::{Case, DiffuseCap, Force},
    systems::Conditional,
    wounding::TraitFactors,
};
use crate::{Cause, Error, LineKey, Result, Working, WorkingLine, dice::Spread, rounding, text::Part};

output! {
    /// The HP that a blow costs.
    pub struct HpInjury {
        /// The basic damage that arrives.
        pub points: i32,
        /// The DR that it meets, after any divisor.
        pub dr: i32,
        /// The factor on what gets through, for type, location and the body's traits.
        pub multiplier: f64,
        /// Whether it is blunt trauma through armor that holds.
        pub is_blunt_trauma: bool,
        /// The HP lost.
        pub lost: i32,
        /// Whether the injury was twice what cripples the part, before it was capped.
        pub is_twice_crippling: bool,
        /// The FP that its share that is not lethal costs.
        pub fp_lost: i32,
        /// The part that it is on.
        pub part: Part,
        /// Whether that is the torso, in place of the part aimed at.
        pub moved: bool,
        /// Yards of knockback.
        pub knockback: i32,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl Part {
    /// The injury above which it is crippled, on a body of so many HP.
    pub(crate) const fn crippled_above(self, hp: i32) -> Option<i32> {
        // A limb is crippled above a half of HP and an extremity above a third, which are their frailties too.
        match self.frailty() {
            0 => None,
            share @ (2 | 3) => Some(hp / share),
            _ => Some(hp / 10),
        }
    }
}

impl Case {
    fn penetrating_injury(&self, penetrating: i32, working: &mut Working) -> i32 {
        let TraitFactors {
            vulnerability,
            reduction,
        } = self.factors;
        let wounded = rounding::down(f64::from(penetrating) * self.hp_wounding * vulnerability);
        let injury = wounded.max(1) - self.absorbed(penetrating);
        let reduced = rounding::down(f64::from(injury) / reduction).max(injury.min(1));
        working
            .note(LineKey::HpWounding)
            .number("multiplier", self.hp_multiplier())
            .number("injury", reduced);
        reduced
    }

    fn hp_multiplier(&self) -> f64 {
        let TraitFactors {
            vulnerability,
            reduction,
        } = self.factors;
        self.hp_wounding * vulnerability / reduction
    }

    /// The injury from `points` of basic damage, before any of it is turned into FP.
    pub(super) fn hp_loss(&self, points: i32, working: &mut Working) -> i32 {
        let penetrating = self.armor.penetrating(points);
        self.armor.note_penetrating(points, working);
        if !self.wounds {
            return 0;
        }
        let injury = if penetrating > 0 {
            self.penetrating_injury(penetrating, working)
        } else {
            self.blunt_trauma(points)
        };
        if penetrating == 0 && injury > 0 {
            working.note(LineKey::BluntTrauma).number("points", injury);
        }
        // A limb takes no more than cripples it, and a diffuse body next to nothing.
        let crippling = self.part.crippled_above(self.hp_scale.basic(self.hp));
        // Only the lethal share cripples, so the whole may be that much more.
        let for_limb = crippling
            .filter(|_| self.part.is_appendage() && self.lethal > 0.0)
            .map(|limit| rounding::up(f64::from(limit + 1) / self.lethal));
        let for_diffuse = self.diffuse_cap.map(DiffuseCap::hp);
        let most = for_limb.into_iter().chain(for_diffuse).fold(injury, i32::min);
        if most < injury {
            working.note(LineKey::InjuryCapped).number("injury", most);
        }
        most
    }

    fn is_twice_crippling(&self, points: i32) -> bool {
        let penetrating = self.armor.penetrating(points);
        let limit = self.part.crippled_above(self.hp_scale.basic(self.hp));
        limit.filter(|_| self.wounds && penetrating > 0).is_some_and(|limit| {
            let whole = self.penetrating_injury(penetrating, &mut Working::default());
            f64::from(whole) * self.lethal >= 2.0 * f64::from(limit + 1)
        })
    }

    /// Parts an injury into lost HP and, under ARETE, lost FP.
    pub(super) fn lethal_share(&self, injury: i32, working: &mut Working) -> (i32, i32) {
        let hp = rounding::down(f64::from(injury) * self.lethal);
        if self.lethal < 1.0 {
            working
                .note(LineKey::LethalShare)
                .number("percent", 100.0 * self.lethal)
                .number("fp", injury - hp);
        }
        (hp, injury - hp)
    }
}

/// Works out the HP that a blow of so many points costs. The query's system plays no part.
pub fn hp_injury(query: &InjuryQuery) -> Result<HpInjury> {
    let mut working = Working::default();
    let case = Case::of(query, &mut working)?;
    let points = match case.force {
        Force::Dice(dice) if dice.count == 0 => case.arriving(dice, 0),
        _ => return Err(Error::new(Cause::Missing, "blow.damage")),
    };
    let injury = case.hp_loss(points, &mut working);
    let (lost, fp_lost) = case.lethal_share(injury, &mut working);
    Ok(HpInjury {
        points,
        dr: case.armor.total,
        multiplier: case.hp_multiplier(),
        is_blunt_trauma: injury > 0 && points <= case.armor.total,
        lost,
        is_twice_crippling: case.is_twice_crippling(points),
        fp_lost,
        part: case.part,
        moved: case.moved,
        knockback: case.knockback(points, &mut working),
        steps: working.into_steps(),
    })
}

/// The HP that each result of a blow's dice costs, with its chance, from the least up.
pub(crate) fn hp_odds(query: &InjuryQuery) -> Result<Vec<(i32, f64)>> {
    let case = Case::of(query, &mut Working::default())?;
    let dice = Conditional::dice(case.force);
    let spread = Spread::of(Force::Dice(dice).roll(&Conditional)?);
    let lost = |sum| case.hp_loss(case.arriving(dice, sum), &mut Working::default());
    Ok(spread.outcomes().map(|(sum, chance)| (lost(sum), chance)).collect())
}
