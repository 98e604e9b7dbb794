//! Look-ahead for one set of secrets, by successive halving: a shortlist of guesses is played out at rising efforts,
//! and most drop out each time. Each round is a *rung*, as that method calls it, and all of them together are a *race*.
//!
//! ```text
//! effort 5      rung 0      rung 2     rung 4     rung 5
//!               32 guesses  8 guesses  2 guesses  1 guess     each part is solved the same way, at the rung's effort
//! ```
//!
//! The result depends on the set, the effort and the guesses left alone, so threads and the cache cannot change it.

use enigmi_job::Stopped;
use rayon::prelude::*;

use crate::engine::cache::{Cache, Key};
use crate::engine::guesses_left::{FINE, GuessesLeft};
use crate::engine::interface::{Candidate, Engine, Partition, Shortlister};
use crate::model::node::Node;
use crate::race_log::{Page, RaceLog};

/// Up to this size one of the secrets is often a best guess, and trying them all is cheaper than a scan.
const TINY: usize = 12;
/// Up to this size a second guess is cheap enough to try even at no effort.
const SMALL: usize = 40;
/// The replies of five pegs. With half as many, a game is longer and a rung twice as uncertain.
const AMPLE_REPLIES: usize = 20;
const GUESSES_IN_PARALLEL: usize = 400;
const PARTS_IN_PARALLEL: usize = 3000;
/// A race of so many secrets, doubled for each step of effort, takes about a twentieth of a second.
const SMALLEST_LOGGED: usize = 1 << 14;

/// A number that rises with the effort.
#[derive(Clone, Copy)]
struct Growth {
    at_no_effort: usize,
    percent_per_step: usize,
}

impl Growth {
    const fn new(at_no_effort: usize, percent_per_step: usize) -> Self {
        Self {
            at_no_effort,
            percent_per_step,
        }
    }

    fn at(self, effort: u8) -> usize {
        let mut hundredths = self.at_no_effort * 100;
        for _ in 0..effort {
            hundredths = hundredths * self.percent_per_step / 100;
        }
        hundredths.div_ceil(100)
    }
}

/// The guesses shortlisted, and how hard they are looked for.
struct Scope {
    guesses: Growth,
    breadth: Growth,
}

const SMALL_SCOPE: Scope = Scope {
    guesses: Growth::new(2, 140),
    breadth: Growth::new(18, 130),
};
const LARGE_SCOPE: Scope = Scope {
    guesses: Growth::new(1, 200),
    breadth: Growth::new(14, 135),
};

/// The first rung thins the field and the last gives the result. Between them, one step of effort seldom changes the
/// order, and a guess that runs alone has nobody to beat.
fn is_worth_running(rung: u8, effort: u8, runners: usize) -> bool {
    let is_between = 0 < rung && rung < effort;
    !is_between || (rung.is_multiple_of(2) && runners > 1)
}

/// A cost with each fine taken as one guess more. More effort often mends a game that is over the cap, so one such
/// game must not put a guess out of the race.
fn leniently(cost: u64) -> u64 {
    cost % FINE + cost / FINE
}

/// The cost of a real strategy, and what it takes to work that strategy out again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Choice<G> {
    pub cost: u64,
    pub guess: G,
    effort: u8,
}

impl<G: Default> Default for Choice<G> {
    fn default() -> Self {
        Self {
            cost: u64::MAX,
            guess: G::default(),
            effort: 0,
        }
    }
}

pub(crate) struct Racer<'a, E: Engine> {
    pub engine: &'a E,
    pub shortlister: E::Shortlister<'a>,
    cache: Cache<Choice<E::Guess>>,
    pub log: Option<&'a RaceLog>,
}

impl<'a, E: Engine> Racer<'a, E> {
    /// For sets of up to `largest` secrets.
    pub fn new(
        engine: &'a E,
        consistent: bool,
        largest: usize,
        memory: usize,
    ) -> Result<Self, Stopped> {
        Ok(Self {
            engine,
            shortlister: engine.shortlister(consistent, largest)?,
            cache: Cache::new(memory),
            log: None,
        })
    }

    pub fn solve(
        &self,
        secrets: &[E::Secret],
        effort: u8,
        left: GuessesLeft,
    ) -> Result<Choice<E::Guess>, Stopped> {
        let size = secrets.len();
        let least_cost = left.least_cost(size);
        let mut best = Choice {
            cost: u64::MAX,
            guess: self.engine.as_guess(secrets[0]),
            effort,
        };
        if size <= 2 {
            best.cost = least_cost;
            return Ok(best);
        }
        if size <= TINY
            && let Candidate { guess, parts } = self.engine.best_candidate(secrets)
            && parts + 1 >= size
        {
            // One pair costs one guess more than the lower bound, and so does any guess that cannot win.
            let leaves_a_pair = parts < size;
            let excess = if leaves_a_pair {
                left.next().next().guess_cost()
            } else {
                0
            };
            best.cost = least_cost + excess;
            best.guess = guess;
            if excess <= 1 {
                return Ok(best);
            }
        }

        let key = Key::of(secrets, u16::from_le_bytes([effort, left.guesses()]));
        if let Some(known) = self.cache.get(key) {
            return Ok(known);
        }
        self.engine.job().check()?;
        let best = if self.is_small(size, effort) {
            self.try_each(secrets, best, left)?
        } else {
            self.race_or_recall(secrets, effort, left, key)?
        };
        self.cache.put(key, size << effort, best);
        Ok(best)
    }

    /// Whether a set needs no rungs, which are for sets whose parts gain from effort. Where a guess has as many
    /// replies as there are secrets, the parts are tiny.
    fn is_small(&self, size: usize, effort: u8) -> bool {
        let has_tiny_parts = size <= self.engine.reply_count();
        size <= SMALL && (effort == 0 || has_tiny_parts)
    }

    /// The guess that `solve` would choose with no cap on guesses, where its cost is not wanted.
    pub fn choose(&self, secrets: &[E::Secret], effort: u8) -> Result<E::Guess, Stopped> {
        let runs_alone = effort == 0 && secrets.len() > SMALL;
        if runs_alone {
            return self
                .shortlister
                .favorite(secrets, LARGE_SCOPE.breadth.at_no_effort);
        }
        Ok(self.solve(secrets, effort, GuessesLeft::new(None))?.guess)
    }

    fn shortlist(
        &self,
        secrets: &[E::Secret],
        scope: Scope,
        effort: u8,
    ) -> Result<Vec<E::Guess>, Stopped> {
        let width = scope.guesses.at(effort);
        let breadth = scope.breadth.at(effort);
        self.shortlister.shortlist(secrets, width, breadth)
    }

    /// Tries to beat `best` with each guess of the shortlist, all at its effort.
    fn try_each(
        &self,
        secrets: &[E::Secret],
        mut best: Choice<E::Guess>,
        left: GuessesLeft,
    ) -> Result<Choice<E::Guess>, Stopped> {
        for guess in self.shortlist(secrets, SMALL_SCOPE, best.effort)? {
            let cost = self.play(secrets, guess, best.effort, left, best.cost)?;
            if cost < best.cost {
                best.cost = cost;
                best.guess = guess;
            }
        }
        Ok(best)
    }

    fn race_or_recall(
        &self,
        secrets: &[E::Secret],
        effort: u8,
        left: GuessesLeft,
        key: Key,
    ) -> Result<Choice<E::Guess>, Stopped> {
        let worth = secrets.len() << effort;
        let Some(log) = self.log.filter(|_| worth >= SMALLEST_LOGGED) else {
            return self.race(secrets, effort, left, None);
        };
        let page = Page { log, key };
        if let Some(((code, effort), cost)) = page.winner() {
            let guess = self.engine.guess(code);
            return Ok(Choice {
                cost,
                guess,
                effort,
            });
        }
        let best = self.race(secrets, effort, left, Some(page))?;
        page.finish(
            (self.engine.code(best.guess), best.effort),
            best.cost,
            worth,
        );
        Ok(best)
    }

    fn race(
        &self,
        secrets: &[E::Secret],
        effort: u8,
        left: GuessesLeft,
        page: Option<Page<'_>>,
    ) -> Result<Choice<E::Guess>, Stopped> {
        let mut best = Choice::default();
        let guesses = self.shortlist(secrets, LARGE_SCOPE, effort)?;
        let mut field = Vec::from_iter(guesses.into_iter().map(|guess| Choice { guess, ..best }));
        for rung in 0..=effort {
            let rungs_left = effort - rung;
            field.truncate(LARGE_SCOPE.guesses.at(rungs_left));
            if !is_worth_running(rung, effort, field.len()) {
                continue;
            }
            let run = |runner: &mut Choice<E::Guess>| {
                let guess = runner.guess;
                let play = || self.play(secrets, guess, rung, left, u64::MAX);
                runner.cost = match page {
                    Some(page) => page.cost_of((self.engine.code(guess), rung), play)?,
                    None => play()?,
                };
                runner.effort = rung;
                Ok(())
            };
            if secrets.len() >= GUESSES_IN_PARALLEL {
                field.par_iter_mut().with_max_len(1).try_for_each(run)?;
            } else {
                field.iter_mut().try_for_each(run)?;
            }
            field.sort_by_key(|runner| runner.cost);
            let leader = field[0];
            if leader.cost <= best.cost {
                best = leader;
            }
            let margin = self.margin(secrets.len(), rungs_left);
            field.retain(|runner| leniently(runner.cost) <= leniently(leader.cost) + margin);
        }
        Ok(best)
    }

    /// How far a guess may trail after a rung and stay in. Luck grows as the square root of the size, and with the
    /// length of the games.
    fn margin(&self, size: usize, rungs_left: u8) -> u64 {
        let length = (AMPLE_REPLIES / self.engine.reply_count()).max(1);
        let twelfths = length * usize::from(3 + rungs_left);
        (size.isqrt() * twelfths / 12) as u64
    }

    /// The cost of playing `guess`, or anything from `limit` up if it is no less than that.
    fn play(
        &self,
        secrets: &[E::Secret],
        guess: E::Guess,
        effort: u8,
        left: GuessesLeft,
        limit: u64,
    ) -> Result<u64, Stopped> {
        let partition = self.engine.partition(secrets, guess);
        let parts = || partition.parts().map(|(_, part)| part);
        let next = left.next();
        let below: u64 = parts().map(|part| next.least_cost(part.len())).sum();
        let mut cost = secrets.len() as u64 * left.guess_cost() + below;
        let above_least = |part: &[E::Secret]| {
            let choice = self.solve(part, effort, next)?;
            Ok(choice.cost - next.least_cost(part.len()))
        };
        if secrets.len() >= PARTS_IN_PARALLEL {
            let parts = Vec::from_iter(parts()).into_par_iter().with_max_len(1);
            let excess: Result<u64, Stopped> = parts.map(above_least).sum();
            return Ok(cost + excess?);
        }
        for part in parts() {
            if cost >= limit {
                break;
            }
            cost += above_least(part)?;
        }
        Ok(cost)
    }

    /// The strategy behind a choice.
    pub fn unfold(
        &self,
        secrets: &[E::Secret],
        choice: Choice<E::Guess>,
        left: GuessesLeft,
    ) -> Result<Node, Stopped> {
        self.engine.check_if_large(secrets.len())?;
        let next = left.next();
        let mut replies = Vec::new();
        for (reply, part) in self.engine.partition(secrets, choice.guess).parts() {
            let below = self.solve(part, choice.effort, next)?;
            replies.push((reply, self.unfold(part, below, next)?));
        }
        Ok(Node::new(self.engine.code(choice.guess), replies))
    }
}
