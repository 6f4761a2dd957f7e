//! The damage to roll for a hit, after its maneuver and any critical result.

use crate::{
    LineKey, Result, Working, WorkingLine,
    dice::Dice,
    limits,
    nouns::{Maneuver, Stroke},
    rounding,
    strength::{Might, Muscle},
    text::{Damage, DamageType, Words, Written},
};

const SWINGS: &str = "swing|swung|balanco|balanceo|taille|schwung|амплитудныи";
const THRUSTS: &str = "thrust|stab|punch|kick|bite|estocada|estoc|stoss|прямои";

choice! {
    /// What a critical hit does to damage (B556).
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Critical {
        #[default]
        Normal,
        Double,
        Triple,
        Maximum,
        HalfDr,
    }
}

input! {
    /// A hit.
    pub struct Hit {
        /// The listed damage.
        pub damage: Written,
        /// ST, for damage that is listed as thrust or swing.
        #[serde(default)]
        pub st: Option<i32>,
        /// The scale of that ST, and the damage table.
        #[serde(default)]
        pub might: Might,
        /// The usage of a melee weapon, such as `Swing`. With one, damage in dice rests on ST too.
        #[serde(default)]
        pub mode: Option<String>,
        /// The damage as ST and adds, if that is known already.
        #[serde(default)]
        pub muscle: Option<Muscle>,
        /// The maneuver of a melee attack. A throw's plan has its own bonus already.
        #[serde(default)]
        pub maneuver: Maneuver,
        /// The critical result.
        #[serde(default)]
        pub critical: Critical,
    }
}

output! {
    /// Damage to roll.
    pub struct HitDamage {
        /// The dice.
        pub dice: String,
        /// The type.
        #[serde(rename = "type")]
        pub kind: Option<DamageType>,
        /// The armor divisor, or `None` if it ignores DR.
        pub divisor: Option<f64>,
        /// Whether it explodes.
        pub explosive: bool,
        /// The damage, written as ST and adds.
        pub muscle: Option<Muscle>,
        /// The factor on the damage of `muscle`.
        pub multiplier: i32,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl Hit {
    /// A hit for the listed damage, and no more.
    pub(crate) fn of(damage: &str) -> Self {
        Self {
            damage: damage.into(),
            st: None,
            might: Might::default(),
            mode: None,
            muscle: None,
            maneuver: Maneuver::Attack,
            critical: Critical::Normal,
        }
    }

    /// The listed damage on the character's own table, and as ST and adds.
    fn on_table(&self, listed: &Damage) -> Result<(Dice, Option<Muscle>)> {
        let Some(st) = self.st.filter(|_| listed.base.is_some() || self.mode.is_some()) else {
            return Ok((Dice::of(listed, "damage")?, self.muscle));
        };
        let st = self.might.scale.check_or_least("st", st)?;
        let own = Dice::listed(listed);
        if let Some(stroke) = listed.base {
            let basic = self.might.dice(st, stroke);
            let weapon = own.plus(listed.per_die.saturating_mul(basic.count));
            let muscle = Muscle {
                st,
                kind: stroke,
                adds: rounding::nearest(weapon.mean()),
            };
            return Ok((Dice::on_basic(listed, basic), Some(muscle)));
        }
        let mode = Words::of(self.mode.as_deref().unwrap_or_default());
        let stroke = if mode.has(SWINGS) {
            Stroke::Swing
        } else if mode.has(THRUSTS) {
            Stroke::Thrust
        } else {
            self.might.nearer_stroke(own)
        };
        let dice = Dice::rebased(listed, self.might.held(st, stroke), self.might.dice(st, stroke));
        Ok((dice, Some(self.might.muscle(dice, st, st, stroke))))
    }
}

/// Works out what to roll for a hit.
pub fn hit_damage(hit: &Hit) -> Result<HitDamage> {
    let listed: Damage = hit.damage.read("damage")?;
    limits::level("muscle.adds", hit.muscle.map_or(0, |muscle| muscle.adds))?;
    let (mut dice, muscle) = hit.on_table(&listed)?;
    let mut divisor = listed.divisor;
    let mut working = Working::default();
    let bonus = hit.maneuver.damage_bonus(dice.count, &mut working);
    dice = dice.plus(bonus);
    let key = match hit.critical {
        Critical::Normal => None,
        Critical::Double | Critical::Triple => {
            dice.multiplier *= if hit.critical == Critical::Double { 2 } else { 3 };
            Some(LineKey::CriticalMultiplied)
        }
        Critical::Maximum => {
            dice = Dice::new(0, dice.points(dice.sides * dice.count, listed.kind));
            Some(LineKey::CriticalMaximum)
        }
        Critical::HalfDr => {
            divisor = divisor.map(|divisor| 2.0 * divisor);
            Some(LineKey::CriticalHalfDr)
        }
    };
    if let Some(key) = key {
        working.note(key).text("dice", &dice.to_string());
    }
    let kind = listed.kind;
    let explosive = listed.is_explosive();
    let muscle = muscle.map(|muscle| Muscle {
        adds: muscle.adds.saturating_add(bonus),
        ..muscle
    });
    Ok(HitDamage {
        muscle,
        multiplier: dice.multiplier,
        dice: dice.to_string(),
        kind,
        divisor,
        explosive,
        steps: working.into_steps(),
    })
}
