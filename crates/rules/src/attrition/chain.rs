//! The chance of each state of a body, followed from one attack to the next.

use crate::limits;

/// A fight is followed for this many attacks, or until it is as good as over.
pub(super) const LONGEST: usize = limits::FOLLOWED_HITS as usize;
const AS_GOOD_AS_OVER: f64 = 1e-9;

/// What one hit does to a body that is still in the fight. It starts in state 0.
pub(super) trait States {
    fn count(&self) -> usize;

    /// The chance of each next state in which it fights on. The rest is the chance that it is out.
    fn after_hit(&self, state: usize) -> Vec<(usize, f64)>;
}

/// Keeps each state's row once it has been reached, since most never are.
pub(super) struct Chain {
    states: Box<dyn States>,
    rows: Vec<Option<Vec<(usize, f64)>>>,
}

impl Chain {
    pub(super) fn of(states: impl States + 'static) -> Self {
        Self {
            rows: vec![None; states.count()],
            states: Box::new(states),
        }
    }

    /// The chance that the body fights on after each of so many attacks, which land with the chance `lands`.
    pub(super) fn survival(&mut self, attacks: usize, lands: f64) -> Vec<f64> {
        let mut chances = vec![0.0; self.rows.len()];
        chances[0] = 1.0;
        let mut survival = vec![0.0; attacks];
        for standing in &mut survival {
            let mut next: Vec<f64> = chances.iter().map(|chance| chance * (1.0 - lands)).collect();
            for (state, &chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                for &(later, share) in self.rows[state]
                    .get_or_insert_with(|| self.states.after_hit(state))
                    .iter()
                {
                    next[later] += chance * lands * share;
                }
            }
            chances = next;
            *standing = chances.iter().sum::<f64>().min(1.0);
            if *standing < AS_GOOD_AS_OVER {
                break;
            }
        }
        survival
    }
}
