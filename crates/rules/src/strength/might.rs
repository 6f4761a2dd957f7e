//! A character's scale and damage table, and taking a sheet's damage apart into ST and adds.

use super::{DamageTable, Scale};
use crate::{
    dice::Dice,
    nouns::Stroke,
    rounding,
    text::{Damage, FromText},
};

input! {
    /// How a character's ST becomes damage.
    #[derive(Default)]
    #[serde(default)]
    pub struct Might {
        /// The scale of ST.
        pub scale: Scale,
        /// A table to use in place of the sheet's own.
        pub table: Option<DamageTable>,
        /// The sheet's thrust.
        pub thrust: String,
        /// The sheet's swing.
        pub swing: String,
    }
}

shared! {
    /// A blow as ST and adds, which is how the logarithmic systems take it.
    #[derive(Copy)]
    pub struct Muscle {
        /// ST, on the character's own scale.
        pub st: i32,
        /// Thrust or swing.
        pub kind: Stroke,
        /// What the weapon and the maneuver add.
        pub adds: i32,
    }
}

impl Might {
    pub(crate) fn dice(&self, st: i32, stroke: Stroke) -> Dice {
        let st = if self.scale == Scale::Kyos {
            st.clamp(-10, 200)
        } else {
            st.max(1)
        };
        self.table
            .unwrap_or(self.scale.own_table())
            .dice(st, self.scale, stroke)
    }

    fn on_sheet(&self, stroke: Stroke) -> Option<Dice> {
        let text = match stroke {
            Stroke::Thrust => &self.thrust,
            Stroke::Swing => &self.swing,
        };
        Dice::of(&Damage::from_text(text).ok()?, "").ok()
    }

    /// The basic damage that is in a sheet's dice already, if `st` is what the sheet used.
    pub(crate) fn held(&self, st: i32, stroke: Stroke) -> Dice {
        self.table
            .and(self.on_sheet(stroke))
            .unwrap_or_else(|| self.dice(st, stroke))
    }

    /// The stroke that leaves the smaller remainder, for a weapon whose name does not tell.
    pub(crate) fn nearer_stroke(&self, dice: Dice) -> Stroke {
        let gap = |stroke: Stroke| self.on_sheet(stroke).map(|basic| (dice.mean() - basic.mean()).abs());
        if gap(Stroke::Swing)
            .zip(gap(Stroke::Thrust))
            .is_some_and(|(swing, thrust)| swing < thrust)
        {
            Stroke::Swing
        } else {
            Stroke::Thrust
        }
    }

    /// The stroke behind a weapon's dice. A weapon changes only the adds, so the count of dice tells if it can.
    pub(crate) fn stroke_behind(&self, damage: &Damage) -> Stroke {
        let has_count = |stroke| self.on_sheet(stroke).is_some_and(|basic| basic.count == damage.dice);
        match (has_count(Stroke::Thrust), has_count(Stroke::Swing)) {
            (true, false) => Stroke::Thrust,
            (false, true) => Stroke::Swing,
            _ => self.nearer_stroke(Dice::new(damage.dice, damage.adds)),
        }
    }

    /// `dice` as ST and adds. Without a table of ours, the sheet's dice rest on its own basic damage.
    pub(crate) fn muscle(&self, dice: Dice, st: i32, sheet_st: i32, kind: Stroke) -> Muscle {
        let own = self.on_sheet(kind).filter(|_| self.table.is_none());
        let basic = own.map_or(0.0, |own| own.mean() - self.dice(sheet_st, kind).mean()) + self.dice(st, kind).mean();
        Muscle {
            st,
            kind,
            adds: rounding::nearest(dice.mean() - basic),
        }
    }
}
