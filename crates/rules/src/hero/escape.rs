//! Which ways out are open to a thrown character, and what one that has been tried does to the flight.

use super::{Attempt, HeroStatus, StageKind, WayOut, hero_way_out};
use crate::{Result, limits, rounding};

/// The name of the one movement power that works only against what is hit.
const TUNNELING: &str = "tunneling";

shared! {
    /// What a thrown character has done to soften what is coming.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct Braced {
        /// Whether a Breakfall will absorb the landing.
        pub breakfall: bool,
        /// Whether rolling with it will halve the next impact.
        pub halved: bool,
    }
}

input! {
    /// A movement power.
    pub struct MovementPower {
        /// The power's name, such as `flight` or `tunneling`.
        pub name: String,
        /// A full move with it.
        pub inches: f64,
    }

    /// A character in the air.
    #[derive(Default)]
    #[serde(default)]
    pub struct Flier {
        /// The character's OCV.
        pub ocv: i32,
        /// The character's STR.
        pub str: i32,
        /// The roll for Acrobatics, if the character has it.
        pub acrobatics: Option<i32>,
        /// The roll for Breakfall, if the character has it.
        pub breakfall: Option<i32>,
        /// The character's movement powers.
        pub moves: Vec<MovementPower>,
        /// The states that the character is in.
        pub statuses: Vec<HeroStatus>,
    }

    /// A thrown character, at one place in a flight.
    pub struct WaysQuery {
        /// Who is thrown.
        pub flier: Flier,
        /// The kind of the flight's next stage.
        pub next: StageKind,
        /// The velocity at which it gets there.
        pub velocity: i32,
        /// The velocity at which the flight will land.
        pub landing_velocity: i32,
        /// Whether the flight is waiting at that stage.
        #[serde(default)]
        pub halted: bool,
        /// How the character is braced already.
        #[serde(default)]
        pub braced: Braced,
        /// The DEF of the next obstacle.
        #[serde(default)]
        pub obstacle_def: i32,
        /// The thrower's OCV.
        #[serde(default)]
        pub thrower_ocv: i32,
        /// The velocity that Acrobatics takes off for each point of margin.
        #[serde(default)]
        pub acrobatics_rate: Option<i32>,
        /// The penalty to Breakfall for each 2" of velocity.
        #[serde(default)]
        pub breakfall_rate: Option<i32>,
    }

    /// A way out that has been tried, as its card tells it.
    #[derive(Copy)]
    pub struct TriedWay {
        /// What was tried.
        pub way: WayOut,
        /// Whether it worked.
        pub succeeded: bool,
        /// The velocity that the card says was lost. Only a whole number above zero counts.
        pub slowed_by: f64,
        /// How the character was braced before.
        #[serde(default)]
        pub braced: Braced,
    }
}

output! {
    /// A way out that can be tried.
    #[derive(Copy)]
    pub struct OpenWay {
        /// The try, before its roll. A grab still needs its handhold, and movement its power.
        pub attempt: Attempt,
        /// The number to roll against, if there is a roll.
        pub target: Option<i32>,
    }

    /// A movement power that can be used now.
    pub struct OpenMove {
        /// The power's name.
        pub name: String,
        /// Whether it has to cut through the DEF of what is hit.
        pub digs: bool,
        /// The try, with all of the power.
        pub attempt: Attempt,
    }

    /// What a thrown character can try.
    #[derive(Default)]
    pub struct OpenWays {
        /// Whether the character cannot act at all.
        pub is_helpless: bool,
        /// The ways that are open.
        pub ways: Vec<OpenWay>,
        /// The powers to choose from, for the way of movement.
        pub moves: Vec<OpenMove>,
    }

    /// What a way out does to a flight.
    #[derive(Copy)]
    pub struct WayEffect {
        /// The velocity lost.
        pub slowed_by: i32,
        /// How the character is braced now.
        pub braced: Braced,
    }
}

impl WaysQuery {
    fn attempt(&self, way: WayOut, score: i32) -> Attempt {
        Attempt {
            way,
            velocity: self.velocity,
            score,
            against: 0,
            handhold: None,
            str: 0,
            inches: 0.0,
            full_move: 0.0,
            rate: None,
            roll: None,
        }
    }

    fn open_move(&self, power: &MovementPower) -> OpenMove {
        let digs = power.name == TUNNELING && self.next == StageKind::Impact;
        let mut attempt = Attempt {
            inches: power.inches,
            full_move: power.inches,
            ..self.attempt(WayOut::Movement, 0)
        };
        if digs {
            // Tunneling cuts as much DEF as it has inches, unless more was bought.
            attempt.score = rounding::down(power.inches);
            attempt.against = self.obstacle_def;
        }
        OpenMove {
            name: power.name.clone(),
            digs,
            attempt,
        }
    }

    /// Returns the tries that need no movement power.
    fn bodily_attempts(&self) -> Vec<Attempt> {
        let flier = &self.flier;
        let mut attempts = Vec::new();
        if let Some(skill) = flier.acrobatics.filter(|&skill| skill != 0) {
            attempts.push(Attempt {
                rate: self.acrobatics_rate,
                ..self.attempt(WayOut::Acrobatics, skill)
            });
        }
        let is_at_impact = self.halted && self.next == StageKind::Impact;
        let may_breakfall = !self.braced.breakfall && !is_at_impact;
        if let Some(skill) = flier.breakfall.filter(|&skill| skill != 0 && may_breakfall) {
            attempts.push(Attempt {
                velocity: self.landing_velocity,
                rate: self.breakfall_rate,
                ..self.attempt(WayOut::Breakfall, skill)
            });
        }
        attempts.push(Attempt {
            str: flier.str,
            ..self.attempt(WayOut::Grab, flier.ocv)
        });
        if !self.braced.halved {
            attempts.push(Attempt {
                against: self.thrower_ocv,
                ..self.attempt(WayOut::RollWithPunch, flier.ocv)
            });
        }
        attempts
    }
}

/// Lists the ways out that are open to a thrown character.
pub fn hero_ways_out(query: &WaysQuery) -> Result<OpenWays> {
    limits::at_most("flier.moves", &query.flier.moves, limits::LIST)?;
    let is_helpless = query.flier.statuses.iter().any(|status| status.is_helpless());
    let mut open = OpenWays {
        is_helpless,
        ..OpenWays::default()
    };
    if is_helpless || query.velocity == 0 {
        return Ok(open);
    }
    for power in &query.flier.moves {
        limits::yards("flier.moves.inches", power.inches)?;
        if power.name != TUNNELING || query.halted {
            open.moves.push(query.open_move(power));
        }
    }
    let mut attempts = query.bodily_attempts();
    if !open.moves.is_empty() {
        attempts.push(query.attempt(WayOut::Movement, 0));
    }
    for attempt in attempts {
        let target = hero_way_out(&attempt)?.target;
        open.ways.push(OpenWay { attempt, target });
    }
    Ok(open)
}

/// Works out what a way out that has been tried does to its flight.
pub fn hero_way_effect(tried: &TriedWay) -> Result<WayEffect> {
    let claimed = limits::within("slowedBy", tried.slowed_by, f64::MIN, f64::MAX)?;
    let is_slowed = claimed > 0.0 && claimed.fract() == 0.0;
    let worked = |way: WayOut| tried.succeeded && tried.way == way;
    Ok(WayEffect {
        slowed_by: if is_slowed {
            rounding::down(claimed).min(limits::LEVEL)
        } else {
            0
        },
        braced: Braced {
            breakfall: tried.braced.breakfall || worked(WayOut::Breakfall),
            halved: tried.braced.halved || worked(WayOut::RollWithPunch),
        },
    })
}
