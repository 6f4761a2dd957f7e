//! What a fighter has done with its turns: the blows of this one, and the Aim, Evaluate or Feint that they gain from.

use super::super::{prelude::*, steps::feint::FeintMade, table::Round};

/// Aim and Evaluate each add up over no more turns than this (B364).
pub(in crate::referee) const MOST_PREPARED_TURNS: i32 = 3;

stored! {
    /// One of a turn's attacks or Feints.
    pub(in crate::referee) struct BlowOfTurn {
        /// There is none outside a combat.
        pub(in crate::referee) round: Option<Round>,
        /// That of the whole turn.
        pub(in crate::referee) maneuver: Maneuver,
        /// Which it is, from 1, and how many the turn has.
        pub(in crate::referee) number: i32,
        pub(in crate::referee) of: i32,
        /// How many of those so far are a Rapid Strike's.
        pub(in crate::referee) rapid: i32,
    }

    /// A turn that is spent on something other than an attack.
    pub(in crate::referee) struct Preparation {
        pub(in crate::referee) round: Round,
        pub(in crate::referee) maneuver: Maneuver,
        /// The UUID of the actor that it is aimed at. Without one it serves against anyone.
        pub(in crate::referee) target: Option<String>,
        /// The name of the weapon that is aimed. Without one it serves for any.
        pub(in crate::referee) weapon: Option<String>,
    }
}

impl BlowOfTurn {
    pub(in crate::referee) const fn is_last(&self) -> bool {
        self.number >= self.of
    }

    /// Whether the second half of a Rapid Strike comes next.
    pub(in crate::referee) const fn owes_rapid_strike(&self) -> bool {
        self.rapid == 1
    }

    /// The row that the next blow takes, unless another is picked.
    pub(in crate::referee) fn next_maneuver(&self) -> Maneuver {
        match self.maneuver {
            own if self.owes_rapid_strike() && own.is_unmodified() => Maneuver::RapidStrike,
            Maneuver::RapidStrike | Maneuver::Feint => Maneuver::Attack,
            own => own,
        }
    }

    /// Whether the next blow can be made with a row.
    pub(in crate::referee) fn leads_to(&self, row: Maneuver) -> bool {
        match row {
            _ if row == self.next_maneuver() => true,
            Maneuver::Attack => !self.owes_rapid_strike(),
            Maneuver::RapidStrike => self.rapid < 2 && self.maneuver.is_unmodified(),
            Maneuver::Feint => self.maneuver.is_unmodified(),
            _ => false,
        }
    }
}

/// A defense ends an Aim, and so do a stun and a failed Will roll.
fn spoils_aim(fact: &Fact) -> bool {
    match fact {
        Fact::Defended { .. } => true,
        Fact::Roll(own) => match own.check {
            wounds::Check::KeepAim | wounds::Check::Knockdown => !Outcome::of(own.roll, own.target).succeeded(),
            wounds::Check::Recovery | wounds::Check::MentalRecovery => true,
            _ => false,
        },
        Fact::WoundRoll { answer: own, .. } => {
            own.check == wounds::Check::Knockdown && !Outcome::of(own.roll, own.target).succeeded()
        }
        _ => false,
    }
}

impl Referee<'_> {
    /// The round whose turn a fighter spends by acting now. One who Waits is still in the last round's.
    pub(in crate::referee) fn acting_round(&self, fighter: &Fighter) -> Option<Round> {
        let (now, last) = (fighter.round()?, fighter.turn()?);
        let before = Round {
            round: last.round,
            ..now.clone()
        };
        let has_waited = self
            .preparation_in(fighter, &before)
            .is_some_and(|own| own.maneuver == Maneuver::Wait);
        Some(if has_waited { before } else { now })
    }

    pub(in crate::referee) fn preparation_in(&self, fighter: &Fighter, round: &Round) -> Option<Preparation> {
        let ledger = self.ledger(fighter);
        let mut entries = ledger.in_force().rev();
        entries.find_map(|entry| fact!(entry, Fact::Prepared(own) if own.round == *round => own.clone()))
    }

    /// Its latest blow of this turn, with the id of that step. Outside a combat, anyone's newer attack ends the turn.
    pub(in crate::referee) fn last_blow(&self, fighter: &Fighter) -> Option<(String, BlowOfTurn)> {
        let (ledger, now) = (self.ledger(fighter), self.acting_round(fighter));
        let mut blows = ledger
            .in_force()
            .rev()
            .filter_map(|entry| Some((entry.id(), entry.blow()?)));
        let (id, blow) = blows.find(|(_, blow)| blow.round == now)?;
        let is_newest = || {
            let newest = self.recent("attack").find(|card| self.counts(card));
            self.card(id)
                .is_some_and(|own| newest.is_none_or(|newest| !newest.is_after(&own)))
        };
        (now.is_some() || is_newest()).then(|| (id.to_owned(), blow.clone()))
    }

    /// The same, if the turn has more to come.
    pub(in crate::referee) fn unfinished_blow(&self, fighter: &Fighter) -> Option<(String, BlowOfTurn)> {
        self.last_blow(fighter).filter(|(_, blow)| !blow.is_last())
    }

    /// What it has spent this turn on in place of an attack, which a Wait does not rule out.
    pub(in crate::referee) fn spent_on(&self, fighter: &Fighter) -> Option<Text> {
        let now = self
            .acting_round(fighter)
            .filter(|_| self.last_blow(fighter).is_none())?;
        let turn = fighter.turn_under_way().map(|turn| turn.id());
        let is_recovery = |answer: &wounds::Answer| {
            Some(&answer.to) == turn.as_ref()
                && matches!(answer.check, wounds::Check::Recovery | wounds::Check::MentalRecovery)
        };
        let ledger = self.ledger(fighter);
        if let Some(check) = ledger
            .in_force()
            .find_map(|entry| fact!(entry, Fact::Roll(own) if is_recovery(own) => own.check))
        {
            return Some(Text::of("check", check));
        }
        let spent = self
            .preparation_in(fighter, &now)
            .filter(|own| own.maneuver != Maneuver::Wait)?;
        Some(Text::of("maneuver", spent.maneuver))
    }

    /// Whether it spent its last turn so, whether or not that still helps.
    pub(in crate::referee) fn has_prepared(&self, fighter: &Fighter, maneuver: Maneuver) -> bool {
        let last = self
            .acting_round(fighter)
            .and_then(|now| self.preparation_in(fighter, &now.earlier_by(1)));
        last.is_some_and(|own| own.maneuver == maneuver)
    }

    /// The turns in a row before this one that it has spent on an Aim or an Evaluate at one target.
    ///
    /// The first blow uses them up. An Aim is also for one weapon, and is lost by any defense, or by an injury whose
    /// Will roll fails.
    pub(in crate::referee) fn turns_prepared(&self, fighter: &Fighter, wanted: &Preparation) -> i32 {
        let mut turns = 0;
        let serves = |own: &Option<String>, wanted: &Option<String>| own.is_none() || own == wanted;
        for fact in self.ledger(fighter).in_force().rev().flat_map(|entry| &entry.facts) {
            match fact {
                Fact::Blow(_) => break,
                _ if wanted.maneuver == Maneuver::Aim && spoils_aim(fact) => break,
                Fact::Prepared(own) if own.round == wanted.round.earlier_by(turns + 1) => {
                    if own.maneuver != wanted.maneuver
                        || !serves(&own.target, &wanted.target)
                        || !serves(&own.weapon, &wanted.weapon)
                    {
                        break;
                    }
                    turns += 1;
                }
                _ => {}
            }
        }
        turns.min(MOST_PREPARED_TURNS)
    }

    /// The ids of the injuries that it has taken since its Aim began, and has yet to roll Will for, oldest first.
    pub(in crate::referee) fn injuries_while_aiming(&self, fighter: &Fighter) -> Vec<String> {
        let Some(mut round) = self.acting_round(fighter) else {
            return Vec::new();
        };
        let (mut injuries, mut rolled_for, mut since_aim) = (Vec::new(), Vec::new(), 0);
        let ledger = self.ledger(fighter);
        'entries: for entry in ledger.in_force().rev() {
            let is_injury = (entry.hit().is_some() && entry.hp > 0)
                || entry
                    .wound()
                    .is_some_and(|wound| wound.severity > crate::injury::NO_WOUND);
            if is_injury && !rolled_for.contains(&entry.id()) {
                injuries.push(entry.id().to_owned());
            }
            for fact in &entry.facts {
                match fact {
                    Fact::Prepared(own)
                        if own.maneuver == Maneuver::Aim && [&round, &round.earlier_by(1)].contains(&&own.round) =>
                    {
                        (round, since_aim) = (own.round.clone(), injuries.len());
                    }
                    Fact::Prepared(_) | Fact::Blow(_) => break 'entries,
                    _ if spoils_aim(fact) => break 'entries,
                    Fact::Roll(own) if own.check == wounds::Check::KeepAim => rolled_for.push(own.to.as_str()),
                    _ => {}
                }
            }
        }
        injuries.truncate(since_aim);
        injuries.reverse();
        injuries
    }

    /// Its Feint at a foe, which lasts until the end of its next turn. Outside a combat it lasts for one attack.
    pub(in crate::referee) fn feint_at(&self, fighter: &Fighter, foe: &Fighter) -> Option<FeintMade> {
        let (ledger, now) = (self.ledger(fighter), self.acting_round(fighter));
        let mut entries = ledger.in_force().rev().filter(|entry| entry.blow().is_some());
        let at_foe = |entry: &Entry| {
            let feint = fact!(entry, Fact::Feinted(own) if own.foe == foe.actor => own.clone())?;
            Some((feint, entry.blow()?.round.clone()))
        };
        let (feint, round) = if now.is_some() {
            entries.find_map(at_foe)?
        } else {
            at_foe(entries.next()?)?
        };
        (round == now || round == now.map(|now| now.earlier_by(1))).then_some(feint)
    }
}
