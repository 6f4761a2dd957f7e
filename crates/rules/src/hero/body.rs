//! A character's mass and movement, which a Hero sheet does not work out.

use super::{METRES_PER_INCH, tables::NORMAL_HUMAN};
use crate::{LineKey, Result, Working, WorkingLine, limits};

const POUNDS_PER_KG: f64 = 2.204_622_621_8;
/// The sizes of sixth-edition Growth. Each is eight times the mass of the one before.
const GROWTH_SIZES: [&str; 6] = ["LARGE", "ENORMOUS", "HUGE", "GIGANTIC", "GARGANTUAN", "COLOSSAL"];

input! {
    /// A power that is switched on.
    #[derive(Default)]
    #[serde(default)]
    pub struct Power {
        /// The power's id in Hero Designer, such as `GROWTH`.
        pub id: String,
        /// The power's levels.
        pub levels: i32,
        /// The power's option.
        pub option: String,
    }

    /// The parts of a Hero sheet that bear on being thrown.
    #[derive(Default)]
    #[serde(default)]
    pub struct HeroSheet {
        /// Whether it is of the sixth edition, which moves in metres.
        pub sixth: bool,
        /// The character's listed weight, in pounds. Without one, it weighs 100 kg.
        pub weight_lb: Option<f64>,
        /// The weight of each thing that it carries.
        pub items_lb: Vec<f64>,
        /// A vehicle's SIZE.
        pub size: i32,
        /// The character's active powers.
        pub powers: Vec<Power>,
        /// Each of its modes of movement, as the sheet has them.
        pub moves: Vec<f64>,
    }
}

output! {
    /// A character as a missile.
    pub struct HeroBody {
        /// The character's mass.
        pub mass_kg: f64,
        /// The mass of each thing that it carries.
        pub items_kg: Vec<f64>,
        /// Each of its modes of movement, in inches.
        pub moves: Vec<f64>,
        /// Inches that Shrinking adds to knockback.
        pub shrinking_inches: i32,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

/// Works out a character's mass, and its movement in inches.
pub fn hero_body(sheet: &HeroSheet) -> Result<HeroBody> {
    let in_kg = |field, pounds| Ok(limits::within(field, pounds, 0.0, limits::POUNDS)? / POUNDS_PER_KG);
    let mut mass_kg = sheet
        .weight_lb
        .map_or(Ok(NORMAL_HUMAN.mass_kg), |pounds| in_kg("weightLb", pounds))?;
    let items_kg = sheet
        .items_lb
        .iter()
        .map(|pounds| in_kg("itemsLb", *pounds))
        .collect::<Result<_>>()?;
    let mut working = Working::default();
    let mut double = |key: LineKey, times: i32| {
        mass_kg *= 2.0_f64.powi(times);
        if times != 0 {
            working.note(key).number("kg", mass_kg);
        }
    };
    double(LineKey::MassSize, limits::whole_within("size", sheet.size, 0, 100)?);
    let mut shrinking_inches = 0;
    limits::at_most("powers", &sheet.powers, limits::SIZE_POWERS)?;
    for Power { id, levels, option } in &sheet.powers {
        let levels = limits::whole_within("powers", *levels, 0, 30)?;
        let size = GROWTH_SIZES
            .iter()
            .zip(1..)
            .find(|(name, _)| *name == option)
            .map(|(_, size)| 3 * size);
        match id.as_str() {
            "GROWTH" => double(LineKey::MassGrowth, size.unwrap_or(levels)),
            "DENSITYINCREASE" => double(LineKey::MassDensity, levels),
            "SHRINKING" => {
                double(LineKey::MassShrinking, -3 * levels);
                shrinking_inches += 3 * levels;
            }
            _ => {}
        }
    }
    let moves = sheet
        .moves
        .iter()
        .map(|own| if sheet.sixth { own / METRES_PER_INCH } else { *own })
        .collect();
    Ok(HeroBody {
        mass_kg,
        items_kg,
        moves,
        shrinking_inches,
        steps: working.into_steps(),
    })
}
