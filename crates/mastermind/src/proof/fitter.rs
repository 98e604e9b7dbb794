//! Whether a set of secrets can be found within the guesses left, at whatever total.
//!
//! A set fits if some guess leaves only parts that fit in one guess fewer. So the first guess that works ends the
//! search of a set, and the first part that fails ends that of a guess: the largest part is tried first, and guesses
//! are tried by their largest parts. The recursion ends because every option splits its set.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use enigmi_job::Stopped;

use crate::engine::cache::{Cache, Key};
use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Partition, Shortlister, Survey, Surveyor};
use crate::engine::size_bounds::{IMPOSSIBLE, SizeBounds};
use crate::model::findings::Verdict;
use crate::model::node::Node;
use crate::proof::journal::Journal;
use crate::proof::threads::{Threads, share_in_order};
use crate::proof::trail::Trail;

/// Most sets that fit do so with one of a few likely guesses, which saves listing them all.
const LIKELY_GUESSES: usize = 2;
const LIKELY_BREADTH: usize = 14;
/// Sets from this size up share their guesses among threads.
const PARALLEL_SIZE: usize = 100;
/// That a smaller set fits is quicker to find again than to store.
const SMALLEST_STORED_FIT: usize = 200;
/// Up to this size, trying the secrets as guesses is cheaper than a look in the cache.
const TINY: usize = 12;

pub(crate) struct Fitter<'a, E: Engine> {
    engine: &'a E,
    size_bounds: SizeBounds,
    shortlister: E::Shortlister<'a>,
    surveyor: E::Surveyor<'a>,
    /// A guess with which each set fits, if it does.
    cache: Cache<Option<E::Guess>>,
    journal: Option<&'a Journal>,
}

impl<'a, E: Engine> Fitter<'a, E> {
    pub fn new(
        engine: &'a E,
        consistent: bool,
        memory: usize,
        journal: Option<&'a Journal>,
    ) -> Result<Self, Stopped> {
        let surveyor = engine.surveyor(consistent, memory / 2)?;
        Ok(Self {
            engine,
            size_bounds: SizeBounds::new(engine.reply_count()),
            shortlister: engine.shortlister(consistent, engine.secret_count())?,
            cache: Cache::new(memory - surveyor.bytes()),
            surveyor,
            journal,
        })
    }

    /// Takes up what the journal says. All the secrets have `left` guesses.
    pub fn recall(&self, left: GuessesLeft) -> Result<(), Stopped> {
        let Some(journal) = self.journal else {
            return Ok(());
        };
        journal.recall(self.engine, left, |secrets, trail, verdicts| {
            for verdict in verdicts {
                let found = match *verdict {
                    Verdict::NoneFits => None,
                    Verdict::FitsWith(guess) => Some(self.engine.guess(guess)),
                    Verdict::AtLeast(_) | Verdict::Exactly(_) => continue,
                };
                let key = Key::of(secrets, trail.left.guesses().into());
                self.cache.put(key, secrets.len(), found);
            }
            Ok(())
        })
    }

    /// A strategy that fits, if there is one. It is the same whatever the threads and the cache did.
    pub fn tree(
        &self,
        secrets: &[E::Secret],
        opening: Option<E::Guess>,
        trail: &Trail<'_, E::Guess>,
    ) -> Result<Option<Node>, Stopped> {
        let guess = match opening {
            Some(guess) => self
                .fits_after(secrets, guess, trail, Threads::Here)?
                .then_some(guess),
            None => self.fitting_guess(secrets, trail, Threads::Below)?,
        };
        guess
            .map(|guess| self.unfold(secrets, guess, trail))
            .transpose()
    }

    /// The secrets must fit after the guess.
    fn unfold(
        &self,
        secrets: &[E::Secret],
        guess: E::Guess,
        trail: &Trail<'_, E::Guess>,
    ) -> Result<Node, Stopped> {
        let next = &trail.after(guess);
        let mut replies = Vec::new();
        for (reply, part) in self.engine.partition(secrets, guess).parts() {
            let below = self.fitting_guess(part, next, Threads::Here)?;
            let below = below.expect("every part of a guess that fits has one");
            replies.push((reply, self.unfold(part, below, next)?));
        }
        Ok(Node::new(self.engine.code(guess), replies))
    }

    fn fitting_guess(
        &self,
        secrets: &[E::Secret],
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<Option<E::Guess>, Stopped> {
        let left = trail.left;
        let size = secrets.len();
        let guesses = usize::from(left.guesses());
        if size <= guesses {
            return Ok(Some(self.engine.as_guess(secrets[0])));
        }
        if self.size_bounds.of(size, left) == IMPOSSIBLE {
            return Ok(None);
        }
        if size <= TINY {
            // Its largest part can be guessed one by one.
            let candidate = self.engine.best_candidate(secrets);
            let largest_part = size + 1 - candidate.parts;
            if largest_part < guesses {
                return Ok(Some(candidate.guess));
            }
        }

        let key = Key::of(secrets, left.guesses().into());
        if let Some(known) = self.cache.get(key) {
            return Ok(known);
        }
        self.engine.job().check()?;
        // With two guesses left, the first must tell all the secrets apart.
        if guesses == 2
            && let Some(reach) = self.surveyor.best_reach(secrets, size)?
            && reach < size
        {
            self.cache.put(key, size, None);
            return Ok(None);
        }
        let found = self.search(secrets, trail, threads)?;
        if let Some(journal) = self.journal
            && (found.is_none() || size >= SMALLEST_STORED_FIT)
        {
            let code = found.map(|guess| self.engine.code(guess));
            let verdict = code.map_or(Verdict::NoneFits, Verdict::FitsWith);
            journal.enter(trail.route(self.engine, secrets), verdict);
        }
        self.cache.put(key, size, found);
        Ok(found)
    }

    fn search(
        &self,
        secrets: &[E::Secret],
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<Option<E::Guess>, Stopped> {
        let left = trail.left;
        let size = secrets.len();
        let likely = self
            .shortlister
            .shortlist(secrets, LIKELY_GUESSES, LIKELY_BREADTH)?;
        if let Some(guess) = self.first_that_fits(secrets, &likely, trail, threads)? {
            return Ok(Some(guess));
        }
        let limit = left.hopeless(size);
        let reach = self.engine.full_reach();
        let guesses = self.surveyor.survey(secrets, limit, left, reach)?.rest()?;
        let mut options =
            self.surveyor
                .options(&self.shortlister, secrets, &guesses, limit, left)?;
        options.sort_by_key(|option| option.largest_part);
        let guesses = Vec::from_iter(options.iter().map(|option| option.guess));
        self.first_that_fits(secrets, &guesses, trail, threads)
    }

    fn first_that_fits(
        &self,
        secrets: &[E::Secret],
        guesses: &[E::Guess],
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<Option<E::Guess>, Stopped> {
        let job = self.engine.job();
        let reports_progress = threads != Threads::Taken;
        if reports_progress {
            job.expect(guesses.len() as u64);
        }
        let first = AtomicUsize::new(usize::MAX);
        let try_guess = |&(index, guess): &(usize, E::Guess)| {
            if index < first.load(Relaxed)
                && self.fits_after(secrets, guess, trail, threads.one_level_down())?
            {
                first.fetch_min(index, Relaxed);
            }
            if reports_progress {
                job.advance(1);
            }
            Ok(())
        };
        let numbered = Vec::from_iter(guesses.iter().copied().enumerate());
        if threads == Threads::Here && secrets.len() >= PARALLEL_SIZE {
            share_in_order(&numbered, try_guess)?;
        } else {
            numbered.iter().try_for_each(try_guess)?;
        }
        Ok(guesses.get(first.into_inner()).copied())
    }

    fn fits_after(
        &self,
        secrets: &[E::Secret],
        guess: E::Guess,
        trail: &Trail<'_, E::Guess>,
        threads: Threads,
    ) -> Result<bool, Stopped> {
        if trail.left.guesses() == 0 {
            return Ok(false);
        }
        let partition = self.engine.partition(secrets, guess);
        let mut parts = Vec::from_iter(partition.parts().map(|(_, part)| part));
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        for part in parts {
            if self
                .fitting_guess(part, &trail.after(guess), threads)?
                .is_none()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
