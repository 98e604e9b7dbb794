//! The best next guess under a one-step rule, by costing every guess.

use enigmi_job::Stopped;

use crate::engine::costs::{Costs, Measure};
use crate::engine::table::game::Lookup;
use crate::engine::table::replies::{Guess, Row};

/// Up to this size, it pays to look for a secret that tells all the others apart.
const TINY: usize = 32;

pub(crate) struct Chooser<'a> {
    game: &'a Lookup,
    costs: Costs,
    consistent: bool,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(game: &'a Lookup, measure: Measure, consistent: bool) -> Self {
        let costs = Costs::new(measure, game.table.rows().len());
        Self {
            game,
            costs,
            consistent,
        }
    }

    pub(super) fn choose(&self, secrets: &[Row]) -> Result<Guess, Stopped> {
        if secrets.len() <= TINY {
            let candidate = self.game.best_candidate(secrets);
            if candidate.parts == secrets.len() {
                return Ok(candidate.guess);
            }
        }
        self.game.job.check()?;
        // Less is better, field by field: the cost, whether the guess cannot win, and the guess.
        let mut best = (u64::MAX, true, Guess::default());
        let grow = |cost, rank| self.costs.grown(cost, rank);
        self.game
            .tally(secrets, self.consistent)
            .by_histograms(grow, |found| {
                if found.can_win || !self.consistent {
                    best = best.min((found.value, !found.can_win, found.guess));
                }
            })?;
        let (_, _, guess) = best;
        Ok(guess)
    }
}
