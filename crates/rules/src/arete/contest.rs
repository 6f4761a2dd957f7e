//! The Quick Contests of close combat.

use super::{Action, Gap, HarmDice, Hold, Limb, Used, Warrior};
use crate::{
    Cause, Error, LineKey, Result, Working, WorkingLine, limits,
    map::Goal,
    melee_reach::MeleeReach,
    success::{Rolled, judge},
    text::{
        DamageType,
        names::{JUDO, PRESSURE_POINTS, WRESTLING},
    },
};

choice! {
    /// What a contest is for.
    pub enum ContestKind {
        /// The challenger tries to connect with a slam.
        Slam,
        /// After a slam connects, the loser of a contest of ST falls.
        Shove,
        /// The challenger tries to get past its foes.
        Evade,
        /// The challenger tries to get away.
        Withdraw,
        /// The challenger tries to get behind its foe.
        Runaround,
        /// A contest of ST follows a Body Strike that hits.
        BodyStrike,
        /// The victim tries to end a hold.
        BreakFree,
        /// The victim tries to use a held arm.
        UseArm,
        /// The challenger tries to bring its foe down.
        Takedown,
        /// The attacker tries to make a Blood Flow punch deadly.
        BloodFlow,
        /// After a hit on a weapon, the attacker tries to knock it away.
        Disarm,
    }

    /// The side that wins a contest.
    pub enum ContestWinner {
        /// The challenger beats every foe.
        Challenger,
        /// A foe beats the challenger.
        Foe,
    }

    /// What follows from a contest.
    pub enum ContestEffect {
        /// The loser falls.
        Falls,
        /// The loser takes `damage`.
        Hurts,
        /// The challenger ends the hold on it.
        Escapes,
        /// The challenger may use its held arm this turn.
        Loosens,
        /// The challenger goes on to a shove.
        Shoves,
        /// The foe drops its weapon.
        Disarms,
    }
}

input! {
    /// One side of a contest.
    pub struct ContestEntry {
        /// The contest.
        pub kind: ContestKind,
        /// Who rolls.
        pub fighter: Warrior,
        /// Whether the fighter is the one challenged.
        #[serde(default)]
        pub resisting: bool,
        /// The holds that it has on the other.
        #[serde(default)]
        pub holding: Vec<Hold>,
        /// The modifier for how much room there is to move.
        #[serde(default)]
        pub space: i32,
        /// How far off the furthest foe is.
        #[serde(default)]
        pub gap: Option<Gap>,
    }

    /// A contest that everyone has rolled, once each.
    pub struct ContestRolls {
        /// The contest.
        pub kind: ContestKind,
        /// The challenger's roll.
        pub challenger: Rolled,
        /// The roll of each foe.
        pub foes: Vec<Rolled>,
        /// The challenger's Move, which is how far it withdraws.
        #[serde(default)]
        pub challenger_move: i32,
    }
}

output! {
    /// What one side rolls.
    pub struct ContestLevel {
        /// The number before `modifiers`.
        pub level: i32,
        /// The number to roll against.
        pub target: i32,
        /// The share of a Body Strike's or a Blood Flow punch's injury that is lethal, if this side wins.
        pub lethal_percent: f64,
        /// The working for `level`.
        pub steps: Vec<WorkingLine>,
        /// The modifiers that are added to `level`.
        pub modifiers: Vec<WorkingLine>,
        /// What it uses up.
        pub used: Option<Used>,
        /// Why it is not allowed.
        pub objections: Vec<WorkingLine>,
        /// This side's Move.
        pub basic_move: i32,
        /// The name of the weapon that this side stands to lose.
        pub weapon: Option<String>,
    }

    /// A move on the map that follows from a contest.
    #[derive(Copy)]
    pub struct Shift {
        /// The side that moves.
        pub mover: ContestWinner,
        /// Where it goes.
        pub goal: Goal,
        /// How far, if it goes away.
        pub yards: i32,
    }

    /// How a contest ends.
    pub struct ContestResult {
        /// The challenger's lead over the best foe. It must be above 0 to win.
        pub lead: i32,
        /// After a Body Strike: the loser's damage, and its knockback in hexes.
        pub points: i32,
        /// The side that wins, or `None` in a tie.
        pub winner: Option<ContestWinner>,
        /// What follows, if anything does.
        pub effect: Option<ContestEffect>,
        /// The damage that the loser takes.
        pub damage: Option<HarmDice>,
        /// Whether the challenger's `lethalPercent` replaces that of the hit that led to the contest.
        pub sets_lethality: bool,
        /// The move that follows, if one does.
        pub shift: Option<Shift>,
    }
}

impl ContestEntry {
    /// Straining against a hold, or for a takedown, is one of the turn's attacks.
    fn used(&self) -> Option<Used> {
        let is_attack = matches!(
            self.kind,
            ContestKind::BreakFree | ContestKind::UseArm | ContestKind::Takedown
        );
        (is_attack && !self.resisting).then_some(Used {
            action: Action::Attack,
            limb: Limb::Body,
            count: 1,
        })
    }

    fn objections(&self) -> Result<Vec<WorkingLine>> {
        let mut objections = Working::default();
        if self
            .used()
            .is_some_and(|used| self.fighter.left(used.action, used.limb) < used.count)
        {
            objections.note(LineKey::NoAttacksLeft);
        }
        let reach = match self.kind {
            ContestKind::Takedown => Some(MeleeReach::up_to(1)),
            ContestKind::Evade | ContestKind::Runaround => Some(self.fighter.running_reach()),
            _ => None,
        };
        if let Some((reach, gap)) = reach.zip(self.gap).filter(|_| !self.resisting) {
            reach.object_to(gap.whole_yards()?, &mut objections);
        }
        Ok(objections.into_steps())
    }
}

impl ContestRolls {
    fn shift(&self, winner: ContestWinner, points: i32) -> Option<Shift> {
        let (mover, goal, yards) = match (self.kind, winner) {
            (ContestKind::BodyStrike, ContestWinner::Challenger) if points > 0 => {
                (ContestWinner::Foe, Goal::Away, points)
            }
            (ContestKind::BodyStrike, ContestWinner::Foe) if points > 0 => {
                (ContestWinner::Challenger, Goal::Away, points)
            }
            (ContestKind::Slam, ContestWinner::Challenger) => (winner, Goal::UpTo, 0),
            (ContestKind::Evade, ContestWinner::Challenger) => (winner, Goal::Past, 0),
            (ContestKind::Runaround, ContestWinner::Challenger) => (winner, Goal::Behind, 0),
            (ContestKind::Withdraw, ContestWinner::Challenger) => (winner, Goal::Away, self.challenger_move.max(1)),
            _ => return None,
        };
        Some(Shift { mover, goal, yards })
    }
}

/// Works out what one side of a contest rolls.
pub fn arete_contest_level(entry: &ContestEntry) -> Result<ContestLevel> {
    let ContestEntry {
        kind,
        fighter: own,
        resisting,
        holding,
        ..
    } = entry;
    own.check().map_err(|error| error.inside("fighter"))?;
    let mut basis = Working::default();
    let mut working = Working::default();
    let st = own.st.min(limits::LEVEL / 2);
    let level = match kind {
        ContestKind::Slam | ContestKind::Evade | ContestKind::Withdraw | ContestKind::Runaround => {
            working.add(LineKey::NaturalEncumbrance, own.load(&mut Working::default()).full);
            own.add_stance(&mut working);
            own.add_holds(Action::Attack, Limb::Body, &mut working, &mut Vec::new());
            own.battle_skill(own.dx, false, &mut basis)
        }
        ContestKind::Shove | ContestKind::BodyStrike => {
            if *kind == ContestKind::Shove && !resisting && own.stance.yards_per_second > 1.0 {
                working.modify(LineKey::SlamRun, 2);
            }
            st
        }
        ContestKind::BreakFree | ContestKind::UseArm => {
            if *resisting && holding.iter().any(|hold| hold.two_hands) {
                working.modify(LineKey::TwoHandedGrip, 2);
            }
            st
        }
        ContestKind::Takedown => {
            if !resisting && holding.iter().any(Hold::is_lock_or_hold) {
                working.modify(LineKey::TakedownFromHold, 3);
            }
            st.max(own.best_of(&[JUDO, WRESTLING]))
        }
        ContestKind::Disarm => {
            let is_two_handed = own.main_weapon().is_some_and(|weapon| weapon.two_handed);
            if *resisting && is_two_handed {
                working.modify(LineKey::TwoHandedGrip, 2);
            }
            own.battle_skill(own.best_skill(false), false, &mut basis)
        }
        ContestKind::BloodFlow if *resisting => own.ht,
        ContestKind::BloodFlow => own.skill(PRESSURE_POINTS).unwrap_or(own.iq - 6),
    };
    working.add(LineKey::Space, limits::level("space", entry.space)?);
    let lethal_percent = own.lethal_percent(if *kind == ContestKind::BloodFlow {
        1
    } else {
        own.lethality(false)
    });
    Ok(ContestLevel {
        level,
        target: level + working.total(),
        lethal_percent,
        steps: basis.into_steps(),
        modifiers: working.into_steps(),
        used: entry.used(),
        objections: entry.objections()?,
        basic_move: own.load(&mut Working::default()).basic_move,
        weapon: own.main_weapon().map(|weapon| weapon.name.clone()),
    })
}

/// Judges a contest. The challenger's one roll must beat every foe's.
pub fn arete_contest(rolls: &ContestRolls) -> Result<ContestResult> {
    let margin = |field: &str, rolled: &Rolled| {
        judge(rolled)
            .map(|_| rolled.target - rolled.roll)
            .map_err(|error| error.inside(field))
    };
    let mut best = None;
    for foe in &rolls.foes {
        best = best.max(Some(margin("foes", foe)?));
    }
    let lead = margin("challenger", &rolls.challenger)? - best.ok_or_else(|| Error::new(Cause::Missing, "foes"))?;
    let winner = match lead {
        1.. => Some(ContestWinner::Challenger),
        0 => None,
        _ => Some(ContestWinner::Foe),
    };
    let is_won = winner == Some(ContestWinner::Challenger);
    let points = if rolls.kind == ContestKind::BodyStrike {
        lead.abs() / 2
    } else {
        0
    };
    let effect = match rolls.kind {
        ContestKind::BodyStrike if points > 0 => Some(ContestEffect::Hurts),
        ContestKind::Shove | ContestKind::Takedown if winner.is_some() => Some(ContestEffect::Falls),
        ContestKind::BreakFree if is_won => Some(ContestEffect::Escapes),
        ContestKind::UseArm if is_won => Some(ContestEffect::Loosens),
        ContestKind::Disarm if is_won => Some(ContestEffect::Disarms),
        ContestKind::Slam if is_won => Some(ContestEffect::Shoves),
        _ => None,
    };
    let damage = (points > 0).then(|| HarmDice {
        dice: points.to_string(),
        kind: Some(DamageType::Crushing),
        divisor: Some(1.0),
        explosive: false,
    });
    Ok(ContestResult {
        lead,
        points,
        winner,
        effect,
        damage,
        shift: winner.and_then(|winner| rolls.shift(winner, points)),
        sets_lethality: is_won && matches!(rolls.kind, ContestKind::BodyStrike | ContestKind::BloodFlow),
    })
}
