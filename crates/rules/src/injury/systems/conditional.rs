//! Conditional Injury as published: Severity is the step of the damage, less the step of the HP.

use super::{InjurySystem, Trace, trace_severity};
use crate::{
    LineKey,
    dice::Dice,
    injury::{
        case::{Case, Force},
        step_of,
    },
};

pub(in crate::injury) struct Conditional;

impl Conditional {
    /// Damage from ST is looked up on a table, and is then dice like any other.
    pub(in crate::injury) fn dice(force: Force) -> Dice {
        match force {
            Force::Dice(dice) => dice,
            Force::Muscle(muscle) => muscle
                .table
                .dice(muscle.st, muscle.scale, muscle.stroke)
                .plus(muscle.adds),
        }
    }

    /// The Severity of `penetrating` damage, which is at least 1.
    pub(in crate::injury) fn of_penetrating(case: &Case, penetrating: i32, trace: &mut Trace) -> Option<i32> {
        // Toughness comes off linear injury, which has the wounding multiplier in it already.
        let is_tough = case.toughness > 0 && case.kind.is_physical();
        let (points, wounding) = if is_tough {
            (case.linear_injury(penetrating), 0)
        } else {
            (penetrating, case.wounding_steps)
        };
        if let Some(working) = trace.as_mut().filter(|_| is_tough) {
            working
                .note(LineKey::Toughness)
                .number("levels", case.toughness)
                .number("injury", points.max(0));
        }
        Self::look_up(case, points, wounding, trace)
    }

    fn look_up(case: &Case, points: i32, wounding: i32, trace: &mut Trace) -> Option<i32> {
        if points < 1 {
            return None;
        }
        let potential = step_of(points);
        let threshold = step_of(case.hp_scale.basic(case.hp));
        if let Some(working) = trace {
            working
                .modify(LineKey::WoundPotential, potential)
                .number("points", points);
            working.modify(LineKey::Robustness, -threshold).number("hp", case.hp);
        }
        let severity = potential - threshold + wounding + case.trait_steps;
        trace_severity(case, wounding, severity, trace);
        Some(severity)
    }
}

impl InjurySystem for Conditional {
    fn force(&self, case: &Case) -> Force {
        Force::Dice(Self::dice(case.force))
    }

    fn severity(&self, case: &Case, force: Force, rolled: i32, trace: &mut Trace) -> Option<i32> {
        let points = case.arriving(Self::dice(force), rolled);
        let penetrating = case.armor.penetrating(points);
        let trauma = case.blunt_trauma(points);
        if let Some(working) = trace {
            case.armor.note_penetrating(points, working);
        }
        // The book drops blunt trauma once a point gets through. Taking the worse of the two
        // keeps a harder blow, or thinner armor, from ever doing less.
        if trauma == 0
            || Self::look_up(case, trauma, 0, &mut None) <= Self::of_penetrating(case, penetrating, &mut None)
        {
            return Self::of_penetrating(case, penetrating, trace);
        }
        if let Some(working) = trace {
            working.note(LineKey::BluntTrauma).number("points", trauma);
        }
        Self::look_up(case, trauma, 0, trace)
    }
}
