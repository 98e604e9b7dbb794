//! Branch and bound over sets of secrets.
//!
//! A guess is refuted by raising the lower bounds of its parts until they add up to the limit: first by size, then by
//! the cache and the best reach, then by a `climb`, and only then by searching the parts. For that, the look-ahead of
//! the heuristic search supplies upper bounds, which say how far each part needs raising.
//!
//! `solve` and `play` call each other, and that ends because every option splits its set into smaller ones.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use enigmi_job::Stopped;

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Partition, Survey, Surveyor};
use crate::engine::options::Contender;
use crate::engine::size_bounds::IMPOSSIBLE;
use crate::lookahead::Racer;
use crate::model::node::Node;
use crate::proof::assumed::{Assumed, remember_claims};
use crate::proof::bounds::Bounds;
use crate::proof::climb::climb;
use crate::proof::cost::Cost;
use crate::proof::journal::Journal;
use crate::proof::part_bounds::PartBounds;
use crate::proof::sieve::sift;
use crate::proof::threads::{Threads, share_in_order};
use crate::proof::trail::Trail;

/// Sets from this size up share their guesses among threads.
const PARALLEL_SIZE: usize = 40;
const LARGE_GAME: usize = 1024;
/// That a smaller set attains its known bound is quicker to find again than to store.
const SMALLEST_STORED_ATTAINMENT: usize = 65;

pub(crate) struct Prover<'a, E: Engine> {
    pub engine: &'a E,
    pub(super) racer: Racer<'a, E>,
    pub(super) bounds: Bounds<'a, E>,
    journal: Option<&'a Journal>,
    pub(super) assumed: Assumed<E::Guess>,
    /// The steps that are left, if it has a budget.
    steps: Option<AtomicU64>,
}

impl<'a, E: Engine> Prover<'a, E> {
    pub fn new(
        engine: &'a E,
        consistent: bool,
        memory: usize,
        journal: Option<&'a Journal>,
    ) -> Result<Self, Stopped> {
        let quarter = memory / 4;
        Ok(Self {
            engine,
            racer: Racer::new(engine, consistent, engine.secret_count(), quarter)?,
            bounds: Bounds::new(engine, consistent, 3 * quarter)?,
            journal,
            assumed: Assumed::default(),
            steps: None,
        })
    }

    /// Has it stop after so many steps of surveying. It then keeps to one thread, so that it always stops at one place.
    pub fn allow_steps(&mut self, steps: u64) {
        self.steps = Some(steps.into());
    }

    fn spend_steps(&self, secrets: usize) -> Result<(), Stopped> {
        let Some(steps) = &self.steps else {
            return Ok(());
        };
        let cost = secrets as u64 * self.engine.steps_per_secret();
        let left = steps.load(Relaxed).checked_sub(cost).ok_or(Stopped)?;
        steps.store(left, Relaxed);
        Ok(())
    }

    /// Takes up what the journal says. All the secrets have `left` guesses.
    pub fn recall(&mut self, left: GuessesLeft) -> Result<(), Stopped> {
        let Some(journal) = self.journal else {
            return Ok(());
        };
        journal.recall(self.engine, left, |secrets, trail, verdicts| {
            if let Some(cost) = Cost::best_of(verdicts) {
                self.bounds.remember(secrets, trail.left, cost);
            }
            Ok(())
        })?;
        self.assumed = Assumed::of(self.engine, &journal.assumed, left)?;
        remember_claims(&self.bounds, &journal.assumed, left)
    }

    /// The guesses that may cost less than `limit`, and that it takes a search to refute. Likeliest first.
    pub fn options(
        &self,
        secrets: &[E::Secret],
        limit: u64,
        left: GuessesLeft,
    ) -> Result<Vec<Contender<E::Guess>>, Stopped> {
        self.spend_steps(secrets.len())?;
        let surveyor = &self.bounds.surveyor;
        let reach = self.bounds.most_reach(secrets, left);
        let mut survey = surveyor.survey(secrets, limit, left, reach)?;
        let mut guesses = survey.rest()?;
        // Without a real limit, glances refute little until some guess has been searched.
        let has_limit = limit < left.hopeless(secrets.len());
        // The openings of a large game are left for `play` to glance at, so that they count as progress.
        let is_large_game =
            secrets.len() == self.engine.secret_count() && secrets.len() >= LARGE_GAME;
        if has_limit && !is_large_game && !guesses.is_empty() {
            guesses = sift(&self.bounds, &survey, secrets.len(), &guesses, limit, left)?;
        }
        surveyor.options(&self.racer.shortlister, secrets, &guesses, limit, left)
    }

    /// The exact cost if that is under `limit`. Otherwise the exact cost or a bound of at least `limit`. `upper` is
    /// the cost of a known strategy, or `IMPOSSIBLE`.
    pub fn solve(
        &self,
        secrets: &[E::Secret],
        limit: u64,
        upper: u64,
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<Cost, Stopped> {
        let known = self.bounds.glance(secrets, trail.left)?;
        if known.is_exact() || known.least() >= limit {
            return Ok(known);
        }
        self.engine.job().check()?;

        let hopeless = trail.left.hopeless(secrets.len());
        let to_beat = limit.min(upper).min(hopeless);
        let best = self.best_below(secrets, known.least(), to_beat, trail, threads)?;
        let cost = if best < to_beat || best == upper {
            Cost::Exactly(best)
        } else if best == hopeless {
            Cost::Exactly(IMPOSSIBLE)
        } else {
            Cost::AtLeast(best)
        };
        let is_news = cost.least() > known.least()
            || (cost.is_exact() && secrets.len() >= SMALLEST_STORED_ATTAINMENT);
        self.keep(secrets, trail, cost, is_news);

        Ok(cost)
    }

    /// The least cost of any guess, or `to_beat` if that is less. No guess costs less than `least_cost`.
    fn best_below(
        &self,
        secrets: &[E::Secret],
        least_cost: u64,
        to_beat: u64,
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<u64, Stopped> {
        if to_beat <= least_cost {
            return Ok(to_beat);
        }
        let options = self.options(secrets, to_beat, trail.left)?;
        let guesses = Vec::from_iter(options.iter().map(|option| option.guess));
        let threads = threads.among(guesses.len());
        let costs = self.try_each(secrets, &guesses, least_cost..to_beat, trail, threads)?;
        Ok(costs.into_iter().fold(to_beat, u64::min))
    }

    /// A lower bound for each guess, up to the end of `window`. The least is exact if it lies within the window. No
    /// guess costs less than its start.
    pub(super) fn try_each(
        &self,
        secrets: &[E::Secret],
        guesses: &[E::Guess],
        window: Range<u64>,
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<Vec<u64>, Stopped> {
        // Progress is the guesses refuted near the root: a rough measure, as they differ so much.
        let reports_progress = threads != Threads::Taken;
        if reports_progress {
            self.engine.job().expect(guesses.len() as u64);
        }
        let best = AtomicU64::new(window.end);
        let trials = Vec::from_iter(
            guesses
                .iter()
                .map(|&guess| (guess, AtomicU64::new(window.start))),
        );
        let try_guess = |(guess, least): &(E::Guess, AtomicU64)| {
            let limit = best.load(Relaxed);
            if window.start < limit {
                let cost = self.play(secrets, *guess, limit, trail, threads.one_level_down())?;
                least.store(cost.least().min(window.end), Relaxed);
                // A mere bound is at least `limit`, so only an exact cost can lower the best.
                best.fetch_min(cost.least(), Relaxed);
            }
            if reports_progress {
                self.engine.job().advance(1);
            }
            Ok(())
        };
        if threads != Threads::Below && secrets.len() >= PARALLEL_SIZE && self.steps.is_none() {
            share_in_order(&trials, try_guess)?;
        } else {
            trials.iter().try_for_each(try_guess)?;
        }
        Ok(trials
            .into_iter()
            .map(|(_, least)| least.into_inner())
            .collect())
    }

    /// As `solve`, with the next guess given.
    pub fn play(
        &self,
        secrets: &[E::Secret],
        guess: E::Guess,
        limit: u64,
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<Cost, Stopped> {
        let assumed = self.assumed.least(secrets, trail.left, Some(guess));
        if assumed >= limit {
            return Ok(Cost::AtLeast(assumed));
        }
        self.spend_steps(1)?;
        let partition = self.engine.partition(secrets, guess);
        let next = &trail.after(guess);
        let mut part_bounds =
            PartBounds::open(&self.bounds, secrets.len(), &partition, limit, next.left)?;
        if !part_bounds.is_refuted() {
            let spend = |size| self.spend_steps(size);
            for index in climb(&self.bounds, &mut part_bounds, next.left, spend)? {
                let part = &part_bounds.parts[index];
                self.keep(part.secrets, next, part.known, true);
            }
        }
        if !part_bounds.is_refuted() {
            self.find_upper_bounds(&mut part_bounds, next.left, threads)?;
            self.search_parts(&mut part_bounds, next, threads)?;
        }
        Ok(if part_bounds.is_refuted() {
            Cost::AtLeast(part_bounds.least())
        } else {
            Cost::Exactly(part_bounds.least())
        })
    }

    /// The journal gets only what is news.
    fn keep(&self, secrets: &[E::Secret], trail: &Trail<'_, E::Guess>, cost: Cost, is_news: bool) {
        // Another thread may build on what is in the cache, so the journal comes first.
        if let Some(journal) = self.journal
            && is_news
        {
            journal.enter(trail.route(self.engine, secrets), cost.verdict());
        }
        self.bounds.remember(secrets, trail.left, cost);
    }

    fn find_upper_bounds(
        &self,
        part_bounds: &mut PartBounds<'_, E::Secret>,
        left: GuessesLeft,
        threads: Threads,
    ) -> Result<(), Stopped> {
        // The cheap parts come first, from here on.
        part_bounds
            .parts
            .sort_unstable_by_key(|part| part.secrets.len());
        for part in &mut part_bounds.parts {
            if part.is_open() {
                part.upper = self.upper_bound(part.secrets, left, threads)?;
            }
        }
        Ok(())
    }

    /// Searches the open parts in passes, until the guess is refuted or every part is exact.
    ///
    /// There is one pass for each part at most. In each, the last open part gets all the slack that is left, so
    /// either it meets its target and refutes the guess, or it comes back exact.
    fn search_parts(
        &self,
        part_bounds: &mut PartBounds<'_, E::Secret>,
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<(), Stopped> {
        for last in (0..part_bounds.parts.len()).rev() {
            if !part_bounds.parts[last].is_open() {
                continue;
            }
            for index in 0..=last {
                self.search_part(part_bounds, index, trail, threads)?;
                if part_bounds.is_refuted() {
                    return Ok(());
                }
            }
            assert!(
                !part_bounds.parts[last].is_open(),
                "a pass settles its last open part"
            );
        }
        Ok(())
    }

    /// Raises a part to its target, or finds its exact cost.
    fn search_part(
        &self,
        part_bounds: &mut PartBounds<'_, E::Secret>,
        index: usize,
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<(), Stopped> {
        let part = &part_bounds.parts[index];
        if !part.is_open() {
            return Ok(());
        }
        let mut cost = self.solve(
            part.secrets,
            part_bounds.target(index),
            part.upper,
            trail,
            threads,
        )?;
        let bounds_meet = cost.least() >= part.upper;
        if bounds_meet {
            cost = Cost::Exactly(cost.least());
        }
        part_bounds.learn(index, cost);
        Ok(())
    }

    /// The cost of a real strategy, or `IMPOSSIBLE` if the look-ahead finds none that fits.
    fn upper_bound(
        &self,
        secrets: &[E::Secret],
        left: GuessesLeft,
        threads: Threads,
    ) -> Result<u64, Stopped> {
        let effort = match secrets.len() {
            // Near the root a loose bound wastes the most. Sets beyond any proof get only a rough one.
            1000..5000 => 3,
            200..1000 if threads == Threads::Here => 2,
            400..1000 => 1,
            _ => 0,
        };
        let choice = self.racer.solve(secrets, effort, left)?;
        Ok(choice.cost.min(IMPOSSIBLE))
    }

    /// A best strategy for a set of known cost. It is the first in a fixed order, whatever the threads and the cache
    /// did on the way.
    pub fn unfold(
        &self,
        secrets: &[E::Secret],
        cost: u64,
        trail: &Trail<'_, E::Guess>,
    ) -> Result<Node, Stopped> {
        let guess = self.first_guess_costing(secrets, cost, trail)?;
        self.unfold_after(secrets, guess, trail)
    }

    /// A best strategy that starts with `guess`. One must fit.
    pub fn unfold_after(
        &self,
        secrets: &[E::Secret],
        guess: E::Guess,
        trail: &Trail<'_, E::Guess>,
    ) -> Result<Node, Stopped> {
        let next = &trail.after(guess);
        let mut replies = Vec::new();
        for (reply, part) in self.engine.partition(secrets, guess).parts() {
            let upper = self.upper_bound(part, next.left, Threads::Taken)?;
            let cost = self.solve(part, IMPOSSIBLE, upper, next, Threads::Here)?;
            replies.push((reply, self.unfold(part, cost.least(), next)?));
        }
        Ok(Node::new(self.engine.code(guess), replies))
    }

    /// The first guess in that order.
    pub fn first_guess_costing(
        &self,
        secrets: &[E::Secret],
        cost: u64,
        trail: &Trail<'_, E::Guess>,
    ) -> Result<E::Guess, Stopped> {
        if secrets.len() <= 2 {
            return Ok(self.engine.as_guess(secrets[0]));
        }
        for option in self.options(secrets, cost + 1, trail.left)? {
            let found = self.play(secrets, option.guess, cost + 1, trail, Threads::Here)?;
            if found == Cost::Exactly(cost) {
                return Ok(option.guess);
            }
        }
        unreachable!("some guess attains a cost that was proven exact")
    }
}
