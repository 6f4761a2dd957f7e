//! A throw's damage. Only ST, Throwing Art and the maneuver change it; a run does not.

use super::{Throw, object};
use crate::{
    LineKey, Working,
    dice::Dice,
    nouns::{Maneuver, Stroke},
    strength::{Might, Muscle, Scale, basic_lift, to_kyos},
    text::Damage,
};

choice! {
    /// What damage that a sheet gives in dice was worked out from.
    pub enum DamageBasis {
        /// The thrower's thrust.
        Thrust,
        /// The thrower's swing.
        Swing,
        /// The missile alone, as with a grenade.
        Fixed,
    }
}

/// What the thrower brings to the damage.
pub(super) struct Thrower {
    /// Throwing ST after Extra Effort, on the Basic Set scale.
    pub(super) st: i32,
    /// The ST that the sheet's dice came from.
    pub(super) sheet_st: i32,
    /// Throwing Art's bonus.
    pub(super) per_die: i32,
    pub(super) maneuver: Maneuver,
}

impl Throw {
    /// The ST behind a blow, on the thrower's own scale, from a Basic Set ST.
    fn striking(&self, basic_st: i32) -> i32 {
        let scale = self.might.scale;
        // Converting there and back could lose a point.
        let given = [Some(self.st), self.sheet_st]
            .into_iter()
            .flatten()
            .find(|&st| scale.basic(st) == basic_st);
        let converted = match scale {
            Scale::Basic => basic_st,
            Scale::Kyos => to_kyos(basic_st),
        };
        given.unwrap_or(converted) + self.striking_st
    }

    /// The dice of a listed damage, and the stroke that is behind them.
    fn listed_dice(&self, listed: &Damage, thrower: &Thrower, working: &mut Working) -> (Dice, Option<Stroke>) {
        let own = Dice::listed(listed);
        let inferred = if listed.is_explosive() || self.weight.is_some() {
            DamageBasis::Fixed
        } else {
            DamageBasis::Thrust
        };
        let stroke = listed.base.or(match self.stroke.unwrap_or(inferred) {
            DamageBasis::Thrust => Some(Stroke::Thrust),
            DamageBasis::Swing => Some(Stroke::Swing),
            DamageBasis::Fixed => None,
        });
        let Some(stroke) = stroke else {
            working.note(LineKey::DamageFixed).text("dice", &own.to_string());
            return (own, None);
        };
        let now = self.might.dice(self.striking(thrower.st), stroke);
        let held = if listed.base.is_some() {
            Dice::new(0, 0)
        } else {
            self.might.held(self.striking(thrower.sheet_st), stroke)
        };
        let dice = Dice::rebased(listed, held, now);
        let step = match listed.base {
            Some(_) => working.note(LineKey::DamageFromSt).text("basic", &now.to_string()),
            None if now == held => working.note(LineKey::DamageListed),
            None => working.note(LineKey::DamageBoosted).text("listed", &own.to_string()),
        };
        step.term(stroke).text("dice", &dice.to_string());
        (dice, Some(stroke))
    }

    fn object_dice(&self, pounds: f64, thrower: &Thrower, working: &mut Working) -> Dice {
        let thrust = self.might.dice(self.striking(thrower.st), Stroke::Thrust);
        let adds = object::damage_adds(pounds / basic_lift(thrower.st), thrust.count);
        working
            .note(LineKey::DamageObject)
            .text("basic", &thrust.to_string())
            .signed("adds", adds);
        thrust.plus(adds)
    }

    /// The damage of this throw, if it has a listed damage or a weight.
    pub(super) fn dice(
        &self,
        listed: Option<&Damage>,
        pounds: Option<f64>,
        thrower: &Thrower,
        working: &mut Working,
    ) -> Option<(Dice, Option<Muscle>)> {
        let (mut dice, stroke) = match listed {
            Some(listed) => self.listed_dice(listed, thrower, working),
            // A smoke grenade has a weight, but it is not thrown to hurt.
            None if self.stroke == Some(DamageBasis::Fixed) => return None,
            None => (self.object_dice(pounds?, thrower, working), Some(Stroke::Thrust)),
        };
        let Some(stroke) = stroke else {
            return Some((dice, None));
        };
        let art = thrower.per_die * dice.count;
        if art != 0 {
            working.note(LineKey::DamageArt).signed("adds", art);
        }
        let maneuver = thrower.maneuver.damage_bonus(dice.count, working);
        dice = dice.plus(art + maneuver);
        let is_from_sheet = listed.is_some_and(|listed| listed.base.is_none());
        let might = Might {
            table: self
                .might
                .table
                .or((!is_from_sheet).then(|| self.might.scale.own_table())),
            ..self.might.clone()
        };
        Some((
            dice,
            Some(might.muscle(dice, self.striking(thrower.st), self.striking(thrower.sheet_st), stroke)),
        ))
    }
}
