//! What is known about a set without any search: from its size, from the cache, and from the best reach of a guess.
//!
//! Such a look is called a *glance*. It tries the cheap sources first, and at worst scores the guesses once for their
//! reach. If the best guess leaves one pair at most, and there are guesses left to finish the pair, the bound is exact.
//!
//! ```text
//! 5 secrets of 4 pegs     by size alone       at least 1 + 2 * 4 = 9
//!                         best reach is 4     at least 3 * 5 - 4 = 11
//!                         best reach is 5     exactly  3 * 5 - 5 = 10
//! ```

use enigmi_job::Stopped;

use crate::engine::cache::{Cache, Key};
use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Member, Surveyor};
use crate::engine::size_bounds::{IMPOSSIBLE, SizeBounds};
use crate::proof::cost::Cost;
use crate::proof::recent::RecentReaches;

/// Up to this size, trying the secrets as guesses is cheaper than a look in the cache.
const TINY: usize = 8;
/// In a larger game a reach is dearer to find again.
const RECENT_BYTES_PER_SECRET: usize = 256;

pub(super) struct Bounds<'a, E: Engine> {
    pub engine: &'a E,
    pub size_bounds: SizeBounds,
    pub surveyor: E::Surveyor<'a>,
    /// What has been searched.
    cache: Cache<Stored>,
    recent: RecentReaches,
}

/// How far the first half of a glance got.
pub(super) enum Look {
    Known(Cost),
    NeedsReach {
        key: Key,
        size: usize,
        left: GuessesLeft,
        most_reach: usize,
    },
}

/// A `Cost` in half the room.
#[derive(Clone, Copy, Default)]
struct Stored {
    least: u32,
    is_exact: bool,
}

impl<'a, E: Engine> Bounds<'a, E> {
    pub fn new(engine: &'a E, consistent: bool, memory: usize) -> Result<Self, Stopped> {
        let surveyor = engine.surveyor(consistent, memory / 2)?;
        let recent_bytes = (RECENT_BYTES_PER_SECRET * engine.secret_count()).min(memory / 4);
        Ok(Self {
            engine,
            recent: RecentReaches::new(recent_bytes),
            size_bounds: SizeBounds::new(engine.reply_count()),
            cache: Cache::new(memory - surveyor.bytes() - recent_bytes),
            surveyor,
        })
    }

    pub fn glance(&self, secrets: &[E::Secret], left: GuessesLeft) -> Result<Cost, Stopped> {
        let look = self.look_up(secrets, left);
        self.finish(look, |most| self.surveyor.best_reach(secrets, most))
    }

    /// The first half of a glance, which scores no guess from outside the set.
    #[inline]
    pub fn look_up(&self, secrets: &[E::Secret], left: GuessesLeft) -> Look {
        let size = secrets.len();
        let least_cost = self.size_bounds.of(size, left);
        if size <= 2 || least_cost == IMPOSSIBLE {
            return Look::Known(Cost::Exactly(least_cost));
        }
        // Only a secret that tells all the others apart reaches this far.
        let mut most_reach = size + 1;
        if size <= TINY {
            // A secret that leaves one pair at most does as well as anything else could.
            let parts = self.engine.best_candidate(secrets).parts;
            let can_finish_a_pair = left.guesses() > 2;
            if parts == size || (parts + 1 == size && can_finish_a_pair) {
                return Look::Known(Cost::Exactly(self.size_bounds.with_reach(
                    size,
                    left,
                    parts + 1,
                )));
            }
            most_reach = size;
        }
        let key = key_of(secrets, left);
        match self.recall(key) {
            Some(cost) => Look::Known(cost),
            None => Look::NeedsReach {
                key,
                size,
                left,
                most_reach,
            },
        }
    }

    /// The second half. `best_reach` is told how far a guess could reach at most.
    #[inline]
    pub fn finish(
        &self,
        look: Look,
        best_reach: impl FnOnce(usize) -> Result<Option<usize>, Stopped>,
    ) -> Result<Cost, Stopped> {
        let (key, size, left, most_reach) = match look {
            Look::Known(cost) => return Ok(cost),
            Look::NeedsReach {
                key,
                size,
                left,
                most_reach,
            } => (key, size, left, most_reach),
        };
        let reach = match self.recent.get(key) {
            Some(reach) => Some(reach),
            None => best_reach(most_reach.min(self.engine.full_reach()))?
                .inspect(|&reach| self.recent.put(key, reach)),
        };
        let least = self
            .size_bounds
            .with_reach(size, left, reach.unwrap_or(usize::MAX));
        // To reach this far, a guess leaves one pair at most.
        let is_attained = reach.is_some_and(|reach| reach >= size) && left.guesses() > 2;
        Ok(if is_attained || least == IMPOSSIBLE {
            Cost::Exactly(least)
        } else {
            Cost::AtLeast(least)
        })
    }

    /// No guess reaches further in a set, or in any part of it.
    pub fn most_reach(&self, secrets: &[E::Secret], left: GuessesLeft) -> usize {
        let known = self.recent.get(key_of(secrets, left));
        known.unwrap_or(self.engine.full_reach())
    }

    /// How soon to glance at a part of some size. Those about as large as the number of replies rise the
    /// most for the time that they take.
    pub fn promise(&self, size: usize) -> u32 {
        let ideal = self.engine.reply_count() * 4 / 3;
        let distance = if size < ideal {
            2 * (ideal - size)
        } else {
            size - ideal
        };
        u32::MAX - distance as u32
    }

    /// Keeps the result of a search.
    pub fn remember(&self, secrets: &[E::Secret], left: GuessesLeft, cost: Cost) {
        let key = key_of(secrets, left);
        let best = self.recall(key).map_or(cost, |known| known.or_better(cost));
        let stored = Stored {
            least: best.least() as u32,
            is_exact: best.is_exact(),
        };
        self.cache.put(key, secrets.len(), stored);
    }

    fn recall(&self, key: Key) -> Option<Cost> {
        let Stored { least, is_exact } = self.cache.get(key)?;
        Some(if is_exact {
            Cost::Exactly(least.into())
        } else {
            Cost::AtLeast(least.into())
        })
    }
}

pub(super) fn key_of(secrets: &[impl Member], left: GuessesLeft) -> Key {
    Key::of(secrets, left.guesses().into())
}
