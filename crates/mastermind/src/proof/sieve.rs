//! Refutes the guesses that need no search, which is all but one in a hundred or so.
//!
//! Each part starts at the lower bound for its size, and is then glanced at, until the parts add up to the limit. That
//! takes one or two glances on average, so the other parts are only counted and never made.

use enigmi_job::Stopped;
use rayon::prelude::*;

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Splitter, Survey};
use crate::proof::bounds::Bounds;

/// The secrets times the guesses that a thread takes at once: about a tenth of a millisecond.
const CELLS_PER_BATCH: usize = 8192;
/// A splitter costs as much to set up as a few dozen guesses.
const FEWEST_PER_BATCH: usize = 32;

/// For one set.
pub(super) struct Sieve<'s, 'a, E: Engine> {
    bounds: &'s Bounds<'a, E>,
    secrets: &'s [E::Secret],
    limit: u64,
    /// The guesses that a part has left.
    left: GuessesLeft,
    /// By the size of a part.
    outlooks: Vec<Outlook>,
}

#[derive(Clone, Copy)]
struct Outlook {
    least_cost: u32,
    /// How much a glance is likely to add, for the time that it takes. 0 if the lower bound is exact.
    promise: u32,
}

impl<'s, 'a, E: Engine> Sieve<'s, 'a, E> {
    /// The surveyed guesses that may still cost less than `limit`, in the same order.
    pub fn sift(
        bounds: &'s Bounds<'a, E>,
        secrets: &'s [E::Secret],
        survey: &Survey<E::Guess>,
        limit: u64,
        left: GuessesLeft,
    ) -> Result<Vec<E::Guess>, Stopped> {
        let left = left.next();
        let outlook = |size| Outlook::of(bounds, size, left, survey.best_reach);
        let sieve = Self {
            bounds,
            secrets,
            limit,
            left,
            outlooks: (0..=secrets.len()).map(outlook).collect(),
        };
        let batch = (CELLS_PER_BATCH / secrets.len()).max(FEWEST_PER_BATCH);
        if survey.guesses.len() <= 2 * batch || rayon::current_num_threads() == 1 {
            return sieve.sift_batch(&survey.guesses);
        }
        let batches = survey.guesses.par_chunks(batch);
        let passed: Result<Vec<_>, Stopped> =
            batches.map(|batch| sieve.sift_batch(batch)).collect();
        Ok(passed?.concat())
    }

    fn sift_batch(&self, guesses: &[E::Guess]) -> Result<Vec<E::Guess>, Stopped> {
        let engine = self.bounds.engine;
        let mut splitter = engine.splitter(self.secrets);
        let mut promises = Vec::new();
        let mut passed = Vec::new();
        for (index, &guess) in guesses.iter().enumerate() {
            if index.is_multiple_of(FEWEST_PER_BATCH) {
                engine.job().check()?;
            }
            if !self.is_refuted(guess, &mut splitter, &mut promises)? {
                passed.push(guess);
            }
        }
        Ok(passed)
    }

    #[inline]
    fn is_refuted(
        &self,
        guess: E::Guess,
        splitter: &mut E::Splitter<'_>,
        promises: &mut Vec<u32>,
    ) -> Result<bool, Stopped> {
        let sizes = splitter.split(guess);
        let outlooks = sizes.iter().map(|&size| self.outlooks[size as usize]);
        let below: u64 = outlooks
            .clone()
            .map(|outlook| u64::from(outlook.least_cost))
            .sum();
        let mut least = self.secrets.len() as u64 + below;
        if least >= self.limit {
            return Ok(true);
        }

        promises.clear();
        promises.extend(outlooks.map(|outlook| outlook.promise));
        while let Some(place) = take_most_promising(promises) {
            let part = splitter.part(place);
            let least_cost = self.outlooks[part.len()].least_cost.into();
            least += self
                .bounds
                .glance(part, self.left)?
                .least()
                .saturating_sub(least_cost);
            if least >= self.limit {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Outlook {
    fn of<E: Engine>(
        bounds: &Bounds<'_, E>,
        size: usize,
        left: GuessesLeft,
        best_reach: Option<usize>,
    ) -> Self {
        // A guess earns no more different replies from a part than from the whole set.
        let by_reach = best_reach.map_or(0, |reach| (3 * size).saturating_sub(reach));
        Self {
            least_cost: bounds.size_bounds.of(size, left).max(by_reach as u64) as u32,
            promise: if size <= 2 { 0 } else { bounds.promise(size) },
        }
    }
}

#[inline]
fn take_most_promising(promises: &mut [u32]) -> Option<usize> {
    let most = promises.iter().copied().max().filter(|&most| most > 0)?;
    let place = promises.iter().position(|&promise| promise == most)?;
    promises[place] = 0;
    Some(place)
}
