//! A turn without an attack: Aim, Evaluate, Ready, Wait or an All-Out Defense.

use super::{
    super::{change::TakenManeuver, fighter::turn::Preparation, prelude::*, take::Audience, words::key_of},
    act::Act,
};

stored! {
    pub(in crate::referee) struct ManeuverChoice {
        pub(in crate::referee) maneuver: Maneuver,
        pub(in crate::referee) target: Option<TokenRef>,
        /// The name of the weapon that is aimed.
        pub(in crate::referee) weapon: Option<String>,
    }

    pub(in crate::referee) struct TurnPassed {
        round: super::super::table::Round,
        /// The target of the user who plays the fighter.
        target: Option<TokenRef>,
    }
}

impl Referee<'_> {
    /// The fact that makes a maneuver this turn's, here and in the game system. There is none outside a combat.
    pub(in crate::referee) fn taking_maneuver(&self, by: &Fighter, maneuver: Maneuver, is_melee: bool) -> Option<Fact> {
        let round = self.acting_round(by)?;
        Some(Fact::Maneuver(TakenManeuver {
            maneuver,
            is_melee,
            before: by.token.as_ref()?.host_maneuver.clone(),
            combat: round.combat,
            round: round.round,
        }))
    }

    /// The facts of a turn that is spent so. It does not buy back the defenses that an attack has given up.
    pub(in crate::referee) fn spending_turn(&self, by: &Fighter, choice: &ManeuverChoice) -> Vec<Fact> {
        let has_attacked = self.last_blow(by).is_some();
        let Some(round) = self.acting_round(by).filter(|_| !has_attacked) else {
            return Vec::new();
        };
        let preparation = Preparation {
            round,
            maneuver: choice.maneuver,
            target: choice.target.as_ref().map(|target| self.actor_of(target).to_string()),
            weapon: choice.weapon.clone(),
        };
        let taken = self.taking_maneuver(by, choice.maneuver, false);
        taken.into_iter().chain([Fact::Prepared(preparation)]).collect()
    }
}

pub(super) fn take(taking: &Taking<'_>, choice: &ManeuverChoice) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    let facts = referee.spending_turn(by, choice);
    if facts.is_empty() || choice.maneuver.is_attack() {
        return Err(refuse!("turnSpent", name = by.name()));
    }
    let maneuver = Phrase::key(key_of("maneuver", choice.maneuver));
    let phrase = match choice.target.as_ref().filter(|target| !target.hidden) {
        Some(target) => Phrase::key("turn.done.at")
            .with("maneuver", maneuver)
            .with("target", target.name.as_str()),
        None => maneuver,
    };
    // An NPC's maneuver is the GM's secret.
    let audience = if by.has_player {
        Audience::AsChosen
    } else {
        Audience::Owners
    };
    taking
        .card(Act::new(phrase, "fa-hourglass-half"), None)
        .recording(Change::default().with(facts))
        .shown_to(audience)
        .done()
}

/// As a turn ends, puts on record an Aim, an Evaluate or a Wait that was picked in the game system alone.
#[allow(clippy::unnecessary_wraps, reason = "every choice is taken alike")]
pub(super) fn adopt(taking: &Taking<'_>, TurnPassed { round, target }: &TurnPassed) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    let (maneuver, ledger) = (referee.host_maneuver_of(by), referee.ledger(by));
    let has_attacked = ledger
        .in_force()
        .any(|entry| entry.blow().is_some_and(|blow| blow.round.as_ref() == Some(round)));
    let is_known = referee
        .preparation_in(by, round)
        .is_some_and(|own| own.maneuver == maneuver);
    if has_attacked || is_known || !matches!(maneuver, Maneuver::Aim | Maneuver::Evaluate | Maneuver::Wait) {
        return Ok(None);
    }
    let earlier = referee.preparation_in(by, &round.earlier_by(1));
    let (kept, weapon) = earlier
        .filter(|own| own.maneuver == maneuver)
        .map(|own| (own.target, own.weapon))
        .unwrap_or_default();
    let now = target.as_ref().map(|target| referee.actor_of(target).to_string());
    // A GM's target may be left over from another NPC's turn.
    let target = if by.has_player { now.or(kept) } else { kept.or(now) };
    let preparation = Preparation {
        round: round.clone(),
        maneuver,
        target,
        weapon,
    };
    taking.entry(Fact::Prepared(preparation).into(), None).done()
}
