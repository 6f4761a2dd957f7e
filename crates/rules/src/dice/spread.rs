//! What is rolled, and the exact chance of each result.

use std::cmp::Reverse;

use super::sum_of_faces;
use crate::Result;

/// A roll of six-sided dice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Roll {
    /// The sum of so many.
    Sum(i32),
    /// The sum of the best three of five.
    BestThreeOfFive,
}

fn best_three(faces: &[i32]) -> i32 {
    let mut highest_first = faces.to_vec();
    highest_first.sort_by_key(|&face| Reverse(face));
    highest_first.iter().take(3).sum()
}

impl Roll {
    pub(crate) const fn count(self) -> i32 {
        match self {
            Self::Sum(count) => count,
            Self::BestThreeOfFive => 5,
        }
    }

    /// The roll's result, from what each die shows.
    pub(crate) fn read(self, field: &str, faces: &[i32]) -> Result<i32> {
        let sum = sum_of_faces(field, faces, self.count())?;
        Ok(if self == Self::BestThreeOfFive {
            best_three(faces)
        } else {
            sum
        })
    }
}

/// The chance of each result of a roll, from the lowest up.
pub(crate) struct Spread {
    roll: Roll,
    chances: Vec<f64>,
}

impl Spread {
    pub(crate) fn of(roll: Roll) -> Self {
        let mut spread = Self {
            roll: Roll::Sum(0),
            chances: vec![1.0],
        };
        spread.change_to(roll);
        spread
    }

    /// Becomes the spread of `roll`. From fewer dice to more, only the new ones are added.
    pub(crate) fn change_to(&mut self, roll: Roll) {
        match (self.roll, roll) {
            (Roll::Sum(had), Roll::Sum(wanted)) if had <= wanted => (had..wanted).for_each(|_| self.add_die()),
            (_, Roll::Sum(_)) => *self = Self::of(roll),
            (Roll::BestThreeOfFive, Roll::BestThreeOfFive) => {}
            (_, Roll::BestThreeOfFive) => {
                let mut ways = [0_u16; 16];
                for throw in 0..7776 {
                    let faces = [1, 6, 36, 216, 1296].map(|place| throw / place % 6 + 1);
                    ways[(best_three(&faces) - 3).unsigned_abs() as usize] += 1;
                }
                self.chances = ways.iter().map(|&ways| f64::from(ways) / 7776.0).collect();
            }
        }
        self.roll = roll;
    }

    fn add_die(&mut self) {
        self.chances.extend([0.0; 5]);
        // From the top down, so that each sum reads only chances that are still the old ones.
        for result in (0..self.chances.len()).rev() {
            self.chances[result] = self.chances[result.saturating_sub(5)..=result].iter().sum::<f64>() / 6.0;
        }
    }

    /// Each result, with its chance.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = (i32, f64)> {
        let lowest = if self.roll == Roll::BestThreeOfFive {
            3
        } else {
            self.roll.count()
        };
        (lowest..).zip(self.chances.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::{Roll, Spread};
    use crate::rounding::nearest;

    #[test]
    fn best_three_of_five_has_the_known_counts() {
        let counts: Vec<i32> = Spread::of(Roll::BestThreeOfFive)
            .outcomes()
            .map(|(_, chance)| nearest(chance * 7776.0))
            .collect();
        assert_eq!(
            counts,
            [
                1, 5, 15, 41, 90, 170, 296, 470, 665, 881, 1055, 1155, 1111, 935, 610, 276
            ]
        );
    }
}
