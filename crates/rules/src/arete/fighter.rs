//! A fighter's derived figures: Move, natural encumbrance, Battle Skill and Turn Sequence.

use crate::{LineKey, Result, Working, WorkingLine, limits, rounding};

/// Move is this times ST, over weight in pounds.
const MOVE_FACTOR: f64 = 75.0;
/// Negative encumbrance: the least Move of each level, and its cost. The Full modifier is the level.
const LIGHTNESS: [(u8, u8); 10] = [
    (6, 5),
    (7, 25),
    (10, 35),
    (15, 65),
    (20, 80),
    (30, 110),
    (50, 125),
    (70, 155),
    (100, 170),
    (150, 200),
];

input! {
    /// A fighter, with one combat skill.
    #[derive(Copy)]
    pub struct AreteFighter {
        /// ST.
        pub st: i32,
        /// Weight, with all that is carried.
        pub weight_lb: f64,
        /// Basic Speed.
        pub speed: f64,
        /// The combat skill.
        pub skill: i32,
        /// Tactics.
        pub tactics: i32,
        /// The best skill of the same kind, melee or missile, which caps Tactics.
        #[serde(default)]
        pub best_skill: Option<i32>,
        /// The bonus to Tactics for knowing the foe, from 0 to 3.
        #[serde(default)]
        pub knows_foe: i32,
        /// Whether it has Combat Reflexes.
        #[serde(default)]
        pub combat_reflexes: bool,
        /// A Move to work backward from; by default, its own.
        #[serde(default)]
        pub wanted_move: Option<f64>,
    }
}

output! {
    /// What follows from a fighter's figures.
    pub struct FighterFigures {
        /// Move.
        #[serde(rename = "move")]
        pub basic_move: i32,
        /// The modifier to Jumping, Stealth, Dancing, sports and plain DX rolls.
        pub half_modifier: i32,
        /// The modifier to Dodge, Roll with Blow, Acrobatics, Climbing, Flight and contests of movement.
        pub full_modifier: i32,
        /// The cost of that natural encumbrance, in points.
        pub cost: i32,
        /// Battle Skill.
        pub battle_skill: i32,
        /// Turn Sequence.
        pub turn_sequence: f64,
        /// How many more it may take of each of attacks, defenses and Rolls with Blow.
        pub extra_actions: i32,
        /// The most that it could weigh and have the wanted Move.
        pub weight_for_move: f64,
        /// The ST that gives the wanted Move at its weight.
        pub st_for_move: f64,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

/// Natural encumbrance.
#[derive(Clone, Copy)]
pub(super) struct Load {
    pub(super) basic_move: i32,
    pub(super) half: i32,
    pub(super) full: i32,
    pub(super) cost: i32,
}

pub(super) fn load(st: i32, pounds: f64, working: &mut Working) -> Load {
    let basic_move = rounding::down(MOVE_FACTOR * f64::from(st) / pounds);
    let light = LIGHTNESS
        .iter()
        .zip(1..)
        .take_while(|((least, _), _)| basic_move >= (*least).into())
        .last();
    let (full, cost) = light.map_or_else(
        || (2 * (basic_move - 5), 10 * (basic_move - 5)),
        |(&(_, cost), level)| (level, cost.into()),
    );
    working
        .note(LineKey::MoveFromWeight)
        .number("st", st)
        .number("pounds", pounds)
        .number("move", basic_move);
    Load {
        basic_move,
        half: full.div_euclid(2),
        full,
        cost,
    }
}

pub(super) fn battle_skill(skill: i32, best: i32, tactics: i32, knows_foe: i32, working: &mut Working) -> i32 {
    if tactics > best {
        working
            .note(LineKey::TacticsCapped)
            .number("tactics", tactics)
            .number("best", best);
    }
    if knows_foe > 0 {
        working.note(LineKey::KnowsFoe).signed("bonus", knows_foe);
    }
    let counted = tactics.min(best) + knows_foe;
    let average = (skill + counted).div_euclid(2);
    working
        .note(LineKey::BattleSkill)
        .number("skill", skill)
        .number("tactics", counted)
        .number("average", average);
    average
}

pub(super) fn turn_sequence(speed: f64, combat_reflexes: bool, skill: i32, working: &mut Working) -> f64 {
    let reflexes = i32::from(combat_reflexes);
    let trained = i32::from(skill >= 12) + i32::from(skill >= 20);
    working
        .note(LineKey::TurnSequence)
        .number("speed", speed)
        .signed("reflexes", reflexes)
        .signed("trained", trained)
        .number("skill", skill);
    speed + f64::from(reflexes + trained)
}

pub(super) fn extra_actions(speed: f64) -> i32 {
    (rounding::down(speed / 6.0) - 1).max(0)
}

/// Works out a fighter's derived figures.
///
/// ```
/// use heave_ho_rules::arete::{AreteFighter, arete_fighter};
/// let strong = AreteFighter {
///     st: 20,
///     weight_lb: 150.0,
///     speed: 5.0,
///     skill: 15,
///     tactics: 11,
///     best_skill: None,
///     knows_foe: 0,
///     combat_reflexes: false,
///     wanted_move: None,
/// };
/// assert_eq!(arete_fighter(&strong).map(|own| (own.basic_move, own.battle_skill))?, (10, 13));
/// # Ok::<(), heave_ho_rules::Error>(())
/// ```
pub fn arete_fighter(fighter: &AreteFighter) -> Result<FighterFigures> {
    let st = limits::points("st", fighter.st)?;
    let pounds = limits::within("weightLb", fighter.weight_lb, 0.1, limits::POUNDS)?;
    let speed = limits::within("speed", fighter.speed, 0.0, limits::LEVEL.into())?;
    let skill = limits::level("skill", fighter.skill)?;
    let tactics = limits::level("tactics", fighter.tactics)?;
    let best = limits::level("bestSkill", fighter.best_skill.unwrap_or(skill))?.max(skill);
    let knows_foe = limits::whole_within("knowsFoe", fighter.knows_foe, 0, 3)?;
    let mut working = Working::default();
    let Load {
        basic_move,
        half,
        full,
        cost,
    } = load(st, pounds, &mut working);
    let wanted = fighter.wanted_move.unwrap_or(basic_move.max(1).into());
    let (st_for_move, weight_for_move) = needed_for_move(st, pounds, wanted)?;
    Ok(FighterFigures {
        basic_move,
        half_modifier: half,
        full_modifier: full,
        cost,
        battle_skill: battle_skill(skill, best, tactics, knows_foe, &mut working),
        turn_sequence: turn_sequence(speed, fighter.combat_reflexes, skill, &mut working),
        extra_actions: extra_actions(speed),
        weight_for_move,
        st_for_move,
        steps: working.into_steps(),
    })
}

/// The ST that gives a wanted Move at this weight, and the most pounds that give it at this ST.
pub(crate) fn needed_for_move(st: i32, pounds: f64, wanted: f64) -> Result<(f64, f64)> {
    let wanted = limits::within("wantedMove", wanted, 0.1, limits::YARDS)?;
    Ok((wanted * pounds / MOVE_FACTOR, MOVE_FACTOR * f64::from(st) / wanted))
}
