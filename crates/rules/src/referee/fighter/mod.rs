//! How a fighter stands, which follows from its sheet, its token and its ledger.

pub(super) mod condition;
pub(super) mod hands;
pub(super) mod holds;
pub(super) mod lasting;
pub(super) mod owed;
pub(super) mod turn;
pub(super) mod warrior;

use super::prelude::*;

/// The maneuver that a fighter is in.
#[derive(Clone, Copy)]
pub(super) struct CurrentManeuver {
    pub(super) maneuver: Maneuver,
    /// Whether it was set in the game system, which then adds its modifiers to defenses by itself.
    pub(super) is_hosts: bool,
    /// The maneuver that has been taken this turn.
    pub(super) taken: Option<Maneuver>,
}

impl Referee<'_> {
    pub(super) fn is_out(&self, fighter: &Fighter) -> bool {
        self.statuses_of(fighter).iter().any(|status| status.is_out())
    }

    /// The statuses that are on, or that its ledger is about to turn on. Another client may be the one to write
    /// them, and the next roll must not wait for that.
    pub(super) fn statuses_of(&self, fighter: &Fighter) -> Vec<Status> {
        let mut ids = fighter.statuses.clone();
        for entry in self.ledger(fighter).in_force().filter(|entry| entry.is_unshown()) {
            ids.retain(|id| !entry.cleared.contains(id));
            ids.extend(entry.statuses.iter().cloned());
        }
        self.host().statuses_among(&ids)
    }

    pub(super) fn has_status(&self, fighter: &Fighter, status: Status) -> bool {
        self.statuses_of(fighter).contains(&status)
    }

    /// The maneuver that the game system shows, in our words.
    pub(super) fn host_maneuver_of(&self, fighter: &Fighter) -> Maneuver {
        let id = fighter.token.as_ref().and_then(|token| token.host_maneuver.as_ref());
        id.map(|id| self.host().maneuver_with_id(id)).unwrap_or_default()
    }

    /// Whether a Ready was picked in the game system, which does not say what is readied.
    pub(super) fn is_readying_in_host(&self, fighter: &Fighter) -> bool {
        self.host_maneuver_of(fighter) == Maneuver::Ready && {
            let current = self.maneuver_of(fighter);
            current.is_hosts && current.taken.is_some()
        }
    }

    /// Its last step's maneuver, while the game system still shows that, or else the game system's own.
    pub(super) fn maneuver_of(&self, fighter: &Fighter) -> CurrentManeuver {
        let token = fighter.token.as_ref();
        let hosts = self.host_maneuver_of(fighter);
        let ledger = self.ledger(fighter);
        let own = ledger
            .in_force()
            .rev()
            .find_map(|entry| entry.maneuver())
            .zip(fighter.seat())
            .filter(|(own, seat)| {
                own.combat == seat.combat
                    && self.host().maneuver_id(own.maneuver, own.is_melee)
                        == token.and_then(|token| token.host_maneuver.as_ref())
            });
        match own {
            // A maneuver lasts until the token's next turn begins.
            Some((own, seat)) if own.round == seat.round || (own.round + 1 == seat.round && seat.is_to_come) => {
                CurrentManeuver {
                    maneuver: own.maneuver,
                    is_hosts: false,
                    taken: Some(own.maneuver),
                }
            }
            Some(_) => CurrentManeuver {
                maneuver: hosts,
                is_hosts: true,
                taken: None,
            },
            // The game system gives a plain Attack for every maneuver that costs no defense.
            None => CurrentManeuver {
                maneuver: hosts,
                is_hosts: true,
                taken: Some(hosts).filter(|own| *own != Maneuver::Attack),
            },
        }
    }

    /// The names of the weapons that it has fumbled in this combat, and not readied again.
    pub(super) fn unready_weapons(&self, fighter: &Fighter) -> Vec<String> {
        let now = fighter.seat().map(|seat| &seat.combat);
        let mut unready: Vec<String> = Vec::new();
        for fact in self.ledger(fighter).in_force().flat_map(|entry| &entry.facts) {
            if let Fact::Grip { name, combat, is_ready } = fact
                && Some(combat) == now
            {
                unready.retain(|other| other != name);
                unready.extend((!is_ready).then(|| name.clone()));
            }
        }
        unready
    }

    /// What it has used up since its turn began, and what a fumble has cost it. Nothing counts outside a combat.
    pub(super) fn spent_by(&self, fighter: &Fighter) -> dodge::Spent {
        let now = fighter.turn();
        let mut spent = dodge::Spent {
            unready: self.unready_weapons(fighter),
            ..dodge::Spent::default()
        };
        for fact in self.ledger(fighter).in_force().flat_map(|entry| &entry.facts) {
            match fact {
                Fact::Defended { turn, defense } if Some(turn) == now.as_ref() => spent.defenses.push(defense.clone()),
                Fact::OffBalance(turn) if Some(turn) == now.as_ref() => spent.off_balance = true,
                Fact::Unbalanced { turn, name } if Some(turn) == now.as_ref() => spent.attacked_with.push(name.clone()),
                _ => {}
            }
        }
        spent
    }

    /// Whether it has let go of its last of that name. A weapon with no count is the only one.
    pub(super) fn has_thrown_all(&self, fighter: &Fighter, character: &Character, name: &str) -> bool {
        let is_gone = |entry: &Entry| match (&entry.used, entry.lying()) {
            (Some(used), _) => used == name,
            // Where throws are not counted, what has been dropped or given away is still out of reach.
            (None, Some(lying)) => {
                lying.name == name && (self.rules().missiles.use_up || lying.is_dropped() || lying.is_tossed)
            }
            (None, None) => false,
        };
        character.count_of(name).is_none_or(|count| count <= 0.0) && self.ledger(fighter).unrecovered().any(is_gone)
    }

    /// Measures from a fighter to a place. With none, it gives only the length of the fighter's own move.
    pub(super) fn measure_from(
        &self,
        fighter: &Fighter,
        to: Option<map::Footprint>,
        forward_yards: Option<f64>,
    ) -> Ruling<map::Measurement> {
        let own = self.placement(fighter)?;
        Ok(map::measure(&map::Line {
            grid: self.board_under(fighter)?.grid,
            from: own.footprint.clone(),
            to: to.unwrap_or_else(|| own.footprint.clone()),
            legs: own.legs.clone(),
            forward_yards,
            table: self.host().range_table,
            reach: None,
        })?)
    }

    pub(super) fn gap_between(&self, fighter: &Fighter, other: &Fighter) -> Ruling<arete::Gap> {
        let measured = self.measure_from(fighter, Some(self.placement(other)?.footprint.clone()), None)?;
        Ok(arete::Gap {
            yards: measured.reach_yards,
            is_beside: measured.is_beside,
        })
    }
}
