//! How one fighter stands, for the tracker, the roster and the dot on its token.

use super::super::prelude::*;

given! {
    pub(in crate::referee) struct HurtMarkQuery {
        token: TokenRef,
        /// Its HP, or in Hero its BODY, and the most that it can have.
        points: f64,
        full: f64,
    }
}

pub(in crate::referee) struct FighterView {
    /// Its wounds, lost points and statuses, a few words each. There are none for someone who is whole.
    pub(super) words: Vec<Text>,
    pub(super) is_out: bool,
    /// The names of the rolls that it owes now.
    pub(super) owed: Vec<Text>,
}

shown! {
    pub(in crate::referee) struct Defeat {
        /// Whether it is dead or unconscious.
        is_out: bool,
        is_dead: bool,
    }

    pub(in crate::referee) struct HurtMark {
        level: wounds::Hurt,
        /// For those who may see its numbers.
        figures: Option<Text>,
    }
}

impl Referee<'_> {
    pub(in crate::referee) fn show_fighter(&self, token: &TokenRef) -> Ruling<FighterView> {
        let fighter = self.require(token)?;
        let (health, owed) = (self.health(&fighter)?, self.owed_now(&fighter)?);
        Ok(FighterView {
            words: health.words(),
            is_out: owed.is_out,
            owed: owed.rolls.iter().map(|roll| roll.check().label).collect(),
        })
    }

    pub(in crate::referee) fn show_defeat(&self, token: &TokenRef) -> Ruling<Defeat> {
        let fighter = self.require(token)?;
        Ok(Defeat {
            is_out: self.is_out(&fighter),
            is_dead: self.has_status(&fighter, Status::Dead),
        })
    }

    /// Whether one of its injuries was dealt out of this user's sight.
    fn has_secret_injury(&self, fighter: &Fighter) -> bool {
        let ledger = self.ledger(fighter);
        let injuries = ledger
            .in_force()
            .filter(|entry| entry.wound().is_some() || entry.hp != 0 || entry.body != 0);
        let mut ids = injuries
            .flat_map(|entry| [Some(&entry.links.id), entry.links.parent.as_ref()])
            .flatten();
        ids.any(|id| self.card(id).is_some_and(|card| !card.is_visible))
    }

    pub(in crate::referee) fn show_hurt(
        &self,
        &HurtMarkQuery {
            ref token,
            points,
            full,
        }: &HurtMarkQuery,
    ) -> Ruling<Option<HurtMark>> {
        let fighter = self.require(token)?;
        let ledger = self.ledger(&fighter);
        let may_be_wounded = ledger.has_wounds() || ledger.typed_into_tracker().is_some();
        let severity = match fighter.has_sheet && self.rules().wounds.enabled {
            true if may_be_wounded => Some(self.condition(&fighter)?.severity),
            true => Some(injury::NO_WOUND),
            false => None,
        };
        let levels = wounds::how_hurt(&wounds::HurtQuery { points, full, severity })?;
        Ok(match levels.known {
            wounds::Hurt::Unhurt => None,
            level if self.may_inspect(token) => Some(HurtMark {
                level,
                figures: (points < full).then(|| say!("hurt.points", points = points, full = full)),
            }),
            _ => (!self.has_secret_injury(&fighter)).then_some(HurtMark {
                level: levels.seen,
                figures: None,
            }),
        })
    }
}
