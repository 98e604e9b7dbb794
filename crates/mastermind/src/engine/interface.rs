//! What the strategy builders ask of an engine. A set of secrets is a slice, in the order of their codes.

use std::fmt::Debug;

use enigmi_job::{Job, Stopped};

use crate::engine::costs::Measure;
use crate::engine::guesses_left::GuessesLeft;
use crate::engine::options::Contender;
use crate::engine::size_bounds::IMPOSSIBLE;
use crate::model::certificate::Relabelling;
use crate::model::code::Code;
use crate::model::reply::Reply;

/// One pass over fewer secrets than this is too brief to look at the job for.
pub(crate) const LARGE_SET: usize = 4096;

/// A secret in the form that its engine scores fastest.
pub(crate) trait Member: Copy + Send + Sync {
    /// A number that no other secret of the game has.
    fn id(self) -> u32;

    /// In hard mode, what the guesses so far have revealed of it. Any one secret of a set so tells what may be guessed.
    #[inline]
    fn revealed(self) -> u16 {
        0
    }
}

/// One game, under one job.
pub(crate) trait Engine: Sized + Sync {
    type Secret: Member;
    /// Guesses sort as their codes do.
    type Guess: Copy + Ord + Default + Debug + Send + Sync;
    type Partition: Partition<Self::Secret>;
    type Splitter<'a>: Splitter<Self>
    where
        Self: 'a;
    type Chooser<'a>: Chooser<Self>
    where
        Self: 'a;
    type Shortlister<'a>: Shortlister<Self>
    where
        Self: 'a;
    type Surveyor<'a>: Surveyor<'a, Self>
    where
        Self: 'a;

    type Survey<'a>: Survey<'a, Self>
    where
        Self: 'a;

    fn job(&self) -> &Job;

    fn secret_count(&self) -> usize;

    /// No guess earns more different replies than this, the win among them.
    fn reply_count(&self) -> usize;

    /// No guess reaches further than this: every reply, with the win counted twice.
    fn full_reach(&self) -> usize {
        self.reply_count() + 1
    }

    fn all_secrets(&self) -> Result<Vec<Self::Secret>, Stopped>;

    fn guess(&self, code: Code) -> Self::Guess;

    fn code(&self, guess: Self::Guess) -> Code;

    fn as_guess(&self, secret: Self::Secret) -> Self::Guess;

    fn partition(&self, secrets: &[Self::Secret], guess: Self::Guess) -> Self::Partition;

    /// The lowest of a few secrets that earns the most different replies as a guess.
    fn best_candidate(&self, secrets: &[Self::Secret]) -> Candidate<Self::Guess>;

    /// Enough symmetries of a set to account for every guess that a surveyor leaves out for its kind.
    fn symmetries(&self, secrets: &[Self::Secret]) -> Result<Vec<Relabelling>, Stopped>;

    /// If `consistent`, here and below, only the secrets of a set are tried as its guess.
    fn chooser(&self, measure: Measure, consistent: bool) -> Self::Chooser<'_>;

    /// For sets of up to `largest` secrets.
    fn shortlister(
        &self,
        consistent: bool,
        largest: usize,
    ) -> Result<Self::Shortlister<'_>, Stopped>;

    /// It may keep up to `memory` bytes.
    fn surveyor(&self, consistent: bool, memory: usize) -> Result<Self::Surveyor<'_>, Stopped>;

    /// The guess that looks best, found within a second or two however many the secrets are.
    fn quick_guess(
        &self,
        secrets: &[Self::Secret],
        consistent: bool,
        breadth: usize,
    ) -> Result<Self::Guess, Stopped>;

    /// What the narrowest shortlist costs for each secret, in steps of a few nanoseconds.
    fn steps_per_secret(&self) -> u64;

    /// Whether the game is so small that its advice needs no limit on steps.
    fn is_small(&self) -> bool;

    /// Looks at the job before a pass over a large set.
    #[inline]
    fn check_if_large(&self, size: usize) -> Result<(), Stopped> {
        if size >= LARGE_SET {
            self.job().check()?;
        }
        Ok(())
    }
}

/// One of the secrets as a guess.
pub(crate) struct Candidate<G> {
    pub guess: G,
    /// The different replies that it earns, the win among them.
    pub parts: usize,
}

/// A set of secrets, regrouped by the reply to one guess.
pub(crate) trait Partition<S: Member>: Sync {
    /// Whether the guess is one of the secrets.
    fn wins(&self) -> bool;

    /// The parts that need more guesses, in an order that depends on their replies alone.
    fn parts<'a>(&'a self) -> impl Iterator<Item = (Reply, &'a [S])>
    where
        S: 'a;
}

/// Splits one set by many guesses. It is quicker than a partition where most parts matter only for their size.
pub(crate) trait Splitter<E: Engine> {
    /// The size of each part that needs more guesses. Some may be 0.
    fn split(&mut self, guess: E::Guess) -> &[u32];

    /// No guess reaches further in the part at some place. This is `most`, unless less is quick to show.
    #[inline]
    fn ceiling(&mut self, _place: usize, most: usize) -> usize {
        most
    }

    /// As [`Surveyor::best_reach`], for the part at some place.
    fn best_reach(&mut self, place: usize, most: usize) -> Result<Option<usize>, Stopped>;

    /// The part at some place among the last sizes.
    fn part(&mut self, place: usize) -> &[E::Secret];
}

/// Finds the best guess by a one-step measure. Ties go to a secret, then to the lowest.
pub(crate) trait Chooser<E: Engine>: Sync {
    /// There must be a secret.
    fn choose(&self, secrets: &[E::Secret]) -> Result<E::Guess, Stopped>;
}

/// Finds the few guesses worth looking ahead from. `breadth` says how hard to look, where an engine can choose.
///
/// There must be two secrets or more, and each guess splits them.
pub(crate) trait Shortlister<E: Engine>: Sync {
    /// From one to `width` guesses, the likeliest first.
    fn shortlist(
        &self,
        secrets: &[E::Secret],
        width: usize,
        breadth: usize,
    ) -> Result<Vec<E::Guess>, Stopped>;

    /// A shortlist of one, for when that is all the work: it reports its progress.
    fn favorite(&self, secrets: &[E::Secret], breadth: usize) -> Result<E::Guess, Stopped>;
}

/// Goes through every guess, and so says things that a proof may rest on.
pub(crate) trait Surveyor<'a, E: Engine + 'a>: Sync {
    /// The memory that it keeps.
    fn bytes(&self) -> usize;

    /// The most different replies that a guess earns, with a win counted twice, or `ceiling` if that is less. `None`
    /// where it would be too dear to find.
    fn best_reach(&self, secrets: &[E::Secret], ceiling: usize) -> Result<Option<usize>, Stopped>;

    /// Of the guesses that may cost less than `limit`. None reaches beyond `reach`.
    fn survey<'s>(
        &'s self,
        secrets: &'s [E::Secret],
        limit: u64,
        left: GuessesLeft,
        reach: usize,
    ) -> Result<E::Survey<'s>, Stopped>;

    /// Those of some guesses that split the secrets, with a lower bound under `limit`: once for each way of splitting
    /// them, likeliest first.
    fn options(
        &self,
        shortlister: &E::Shortlister<'a>,
        secrets: &[E::Secret],
        guesses: &[E::Guess],
        limit: u64,
        left: GuessesLeft,
    ) -> Result<Vec<Contender<E::Guess>>, Stopped>;
}

/// Hands out a guess of every kind for one set, by rising lower bounds. The same guess stands for a kind whatever
/// memory there is.
pub(crate) trait Survey<'a, E: Engine + 'a>: Sync {
    /// No guess reaches further, here or in any part.
    fn reach(&self) -> usize;

    /// No guess that is still to come costs less. After the last, this is the survey's limit.
    fn least(&self) -> u64;

    /// A guess that may cost less than `level`.
    fn next_below(&mut self, level: u64) -> Result<Option<E::Guess>, Stopped>;

    /// What it has spent on handing out guesses, in tenths of a microsecond or so.
    fn work(&self) -> u64;

    fn splitter(&self) -> E::Splitter<'a>;

    /// All that are still to come.
    fn rest(&mut self) -> Result<Vec<E::Guess>, Stopped> {
        let mut guesses = Vec::new();
        while let Some(guess) = self.next_below(IMPOSSIBLE)? {
            guesses.push(guess);
        }
        Ok(guesses)
    }
}
