//! What spent FP cost once they have run out, whichever step spends them.

use super::{
    super::super::{change::HpHit, prelude::*},
    with_statuses,
};
use crate::traits::Trait;

/// The statuses of passing out, unless the same step kills or knocks out already.
pub(super) fn fainting(tiring: fight::Tiring, others: &[Status]) -> Vec<Status> {
    let faints = tiring.passes_out && !others.iter().any(|status| status.is_out());
    let statuses = [Status::Prone, Status::Unconscious].into_iter();
    statuses.filter(|status| faints && !others.contains(status)).collect()
}

impl Referee<'_> {
    pub(super) fn tiring_of(&self, fighter: &Fighter, cost: i32) -> Ruling<fight::Tiring> {
        let character = self.character(fighter)?;
        let full = if character.has_trait(Trait::Tireless) {
            0
        } else {
            character.sheet.max_fp
        };
        let tiring = fight::tire(character.sheet.fp, full, cost);
        // Under wounds, FP go on falling, and their depth is what wounds.
        Ok(if self.rules().wounds.enabled && full > 0 {
            fight::Tiring {
                fp: cost,
                hp: 0,
                ..tiring
            }
        } else {
            tiring
        })
    }
}

/// A change that spends FP, with the HP and the faint that come of that.
pub(in crate::referee) fn tiring(taking: &Taking<'_>, change: Change) -> Ruling<Change> {
    let (referee, by) = (taking.referee, &*taking.by);
    if change.fp <= 0 {
        return Ok(change);
    }
    let tiring = referee.tiring_of(by, change.fp)?;
    let mut change = Change {
        fp: tiring.fp,
        hp: change.hp.saturating_add(tiring.hp),
        ..change
    };
    let mut statuses = Vec::new();
    if tiring.hp > 0 {
        let effects = referee.effects_of_loss(by, Part::Torso, change.hp, false)?;
        change.facts.push(Fact::Hit(HpHit {
            location: referee.character(by)?.locate(None)?.row.name.clone(),
            part: Part::Torso,
            knockback: 0,
            turn: by.turn(),
            is_dropped: effects.drops,
        }));
        statuses = effects.statuses;
    }
    statuses.extend(fainting(tiring, &statuses));
    Ok(with_statuses(taking, change, &statuses))
}
