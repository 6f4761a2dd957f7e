//! The rolls that a fighter owes: for its wounds, for its lost HP, and for its turn.

use super::super::prelude::*;

/// A wound from before this combat has bled for as long as anyone likes.
const LONG_AGO: i32 = 1_000_000;

/// What calls for a roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::referee) enum Reason {
    Wound,
    /// A wound's site, whose roll comes again and again.
    Site,
    Loss,
    Turn,
    /// A mortal wound or a crippled part, whose roll waits until the fight is over.
    Aftermath,
}

#[derive(Clone)]
pub(in crate::referee) struct OwedRoll {
    pub(in crate::referee) due: wounds::Due,
    pub(in crate::referee) reason: Reason,
    /// The id of the step that called for it.
    pub(in crate::referee) parent: Option<String>,
}

pub(in crate::referee) struct OwedRolls {
    pub(in crate::referee) rolls: Vec<OwedRoll>,
    pub(in crate::referee) can_rise: bool,
    pub(in crate::referee) is_out: bool,
}

impl OwedRoll {
    /// What a waiver names it by.
    pub(in crate::referee) fn key(&self) -> String {
        format!("{} {}", self.due.to, Spelling(self.due.check))
    }

    /// Whether it lapses with this turn.
    pub(in crate::referee) const fn is_of_turn(&self) -> bool {
        matches!(self.reason, Reason::Site | Reason::Turn)
    }

    pub(in crate::referee) fn check(&self) -> RollCheck {
        let kind = match self.due.check {
            wounds::Check::KeepAim => RollKind::Will,
            _ if self.due.is_ht => RollKind::Ht,
            _ => RollKind::Skill,
        };
        RollCheck::new(kind, Text::of("check", self.due.check), self.due.level)
    }
}

/// What each hit left is counted back from the sheet, so that it stays right whichever others are undone or come late.
pub(in crate::referee) fn losses_in(entries: &[&Entry], hp: i32) -> Vec<fight::Loss> {
    let mut losses = Vec::new();
    let mut left = hp;
    for entry in entries.iter().rev() {
        if let Some(hit) = entry.hit().filter(|hit| !hit.is_dropped) {
            let id = entry.id().to_owned();
            losses.push(fight::Loss {
                id,
                part: hit.part,
                points: entry.hp,
                left,
                knockback: hit.knockback,
                is_twice_crippling: false,
            });
        }
        left = left.saturating_add(entry.hp);
    }
    losses.reverse();
    losses
}

/// The seconds since a site last rolled for bleeding, or else since this combat's first wound.
fn seconds_bleeding(entries: &[&Entry], due: &wounds::Due, fighter: &Fighter) -> i32 {
    let Some(now) = fighter.round() else { return LONG_AGO };
    let rolled = entries.iter().rev().filter_map(|entry| {
        fact!(entry, Fact::WoundRoll { answer, round } if answer.to == due.to && answer.check == due.check => round)
    });
    let wounded = entries
        .iter()
        .filter_map(|entry| fact!(entry, Fact::Wound { round, .. } => round));
    let since = rolled.chain(wounded).flatten().find(|round| round.combat == now.combat);
    since.map_or(LONG_AGO, |since| now.round.saturating_sub(since.round))
}

impl Referee<'_> {
    /// What a fighter owes. With a turn, that has what the turn calls for too.
    pub(in crate::referee) fn owed(&self, fighter: &Fighter, turn: Option<&Turn>) -> Ruling<OwedRolls> {
        let character = self.character(fighter)?;
        let ledger = self.ledger(fighter);
        let entries = ledger.since_rest();
        let (for_wounds, sites) = self
            .wounds_of(fighter)?
            .map(|own| (own.due, own.sites))
            .unwrap_or_default();
        let repeats = sites.iter().flat_map(|site| &site.repeats);
        let bleeding: Vec<&wounds::Due> = repeats.filter(|due| due.check == wounds::Check::Bleeding).collect();
        let plight = fight::Plight {
            patient: character.patient(self.rules()),
            iq: character.sheet.iq,
            left: character.sheet.hp,
            losses: losses_in(&entries, character.sheet.hp),
            answers: entries
                .iter()
                .filter_map(|entry| fact!(entry, Fact::Roll(answer) => answer.clone()))
                .collect(),
            turn: turn.map(Turn::id),
            bleeding: bleeding
                .iter()
                .map(|due| seconds_bleeding(&entries, due, fighter))
                .collect(),
            crippled: self.crippled_locations(fighter)?,
            exertions: entries
                .iter()
                .filter_map(|entry| fact!(entry, Fact::Exerted(_) => entry.id().to_owned()))
                .collect(),
            statuses: self.statuses_of(fighter),
        };
        let owed = fight::owed(&plight)?;

        let for_losses = owed.for_losses.into_iter().map(|due| {
            // An id from an earlier format may be the start of another's.
            let loss = plight
                .losses
                .iter()
                .filter(|loss| due.to.starts_with(&loss.id))
                .max_by_key(|loss| loss.id.len());
            OwedRoll {
                parent: Some(loss.map_or(&due.to, |loss| &loss.id).clone()),
                reason: Reason::Loss,
                due,
            }
        });
        let answering = |reason| {
            move |due: wounds::Due| OwedRoll {
                parent: Some(due.to.clone()),
                reason,
                due,
            }
        };
        let waived: Vec<&String> = entries
            .iter()
            .filter_map(|entry| fact!(entry, Fact::Waived(keys) => keys))
            .flatten()
            .collect();
        let shaken = self.injuries_while_aiming(fighter);
        let for_aim = shaken
            .iter()
            .filter(|_| !owed.is_out && !fighter.is_stunned)
            .map(|id| wounds::Due::keep_aim(id, character.sheet.will));
        // A crippling injury stays in the ledger after the rolls that answered it have been compacted.
        let is_recent = |roll: &OwedRoll| roll.parent.as_ref().is_none_or(|id| !ledger.is_kept(id));
        let left_over = for_losses
            .filter(is_recent)
            .chain(for_wounds.into_iter().map(answering(Reason::Wound)))
            .chain(for_aim.map(answering(Reason::Loss)));
        let bleeds = bleeding.into_iter().zip(owed.bleeds).filter(|(_, is_due)| *is_due);
        let rolls = left_over
            .filter(|roll| !waived.contains(&&roll.key()))
            .chain(bleeds.map(|(due, _)| OwedRoll {
                due: due.clone(),
                reason: Reason::Site,
                parent: None,
            }))
            .chain(owed.for_turn.into_iter().map(answering(Reason::Turn)));
        Ok(OwedRolls {
            rolls: rolls.collect(),
            can_rise: owed.can_rise,
            is_out: owed.is_out,
        })
    }

    /// With what its turn calls for, if that is under way.
    pub(in crate::referee) fn owed_now(&self, fighter: &Fighter) -> Ruling<OwedRolls> {
        self.owed(fighter, fighter.turn_under_way().as_ref())
    }
}
