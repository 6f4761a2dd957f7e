//! A missile spell's damage, which is for each point of energy: `1d burn/point`, `1d burn ex/2 points`.

use super::{Damage, FromText, Words, first_number, fold, fold::is_letter};

const POINTS: &str = "point|points|pt|pts|energy|ponto|pontos|energia|punto|puntos|punkt|punkte|очко|очка";

#[derive(Debug, Clone)]
pub(crate) struct PerEnergy {
    pub(crate) damage: Damage,
    /// The points of energy that give that much.
    pub(crate) points: i32,
}

impl PerEnergy {
    /// There is none for any other damage.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let line = fold(text).replace(" per ", "/").replace(" por ", "/");
        let (before, after) = line.split_once('/')?;
        let (count, unit) = after.split_at(after.find(is_letter)?);
        if !Words::of(unit).starts_with(POINTS) {
            return None;
        }
        // The type may come after the unit, as in `1d/point burn`.
        let is_of_unit = |word: &&str| Words::of(word).is_any(&[POINTS, "of|de"]);
        let rest: Vec<&str> = unit.split(' ').skip_while(is_of_unit).collect();
        Some(Self {
            damage: Damage::from_text(&format!("{before} {}", rest.join(" ")))
                .ok()
                .filter(|own| own.base.is_none())?,
            points: first_number(count).unwrap_or(1).max(1),
        })
    }
}
