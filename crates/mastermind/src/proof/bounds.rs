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
        let size = secrets.len();
        let least_cost = self.size_bounds.of(size, left);
        if size <= 2 || least_cost == IMPOSSIBLE {
            return Ok(Cost::Exactly(least_cost));
        }
        let by_reach = |reach: usize| least_cost.max((3 * size - reach) as u64);

        // Only a secret that tells all the others apart reaches this far.
        let mut most_reach = size + 1;
        if size <= TINY {
            // A secret that leaves one pair at most does as well as anything else could.
            let parts = self.engine.best_candidate(secrets).parts;
            let can_finish_a_pair = left.guesses() > 2;
            if parts == size || (parts + 1 == size && can_finish_a_pair) {
                return Ok(Cost::Exactly(by_reach(parts + 1)));
            }
            most_reach = size;
        }

        let key = key_of(secrets, left);
        if let Some(cost) = self.recall(key) {
            return Ok(cost);
        }
        let Some(reach) = self.best_reach(secrets, key, most_reach)? else {
            return Ok(Cost::AtLeast(least_cost));
        };
        // To reach this far, a guess leaves one pair at most.
        let is_attained = reach >= size && left.guesses() > 2;
        Ok(if is_attained {
            Cost::Exactly(by_reach(reach))
        } else {
            Cost::AtLeast(by_reach(reach))
        })
    }

    /// No guess reaches beyond `most`.
    fn best_reach(
        &self,
        secrets: &[E::Secret],
        key: Key,
        most: usize,
    ) -> Result<Option<usize>, Stopped> {
        if let Some(reach) = self.recent.get(key) {
            return Ok(Some(reach));
        }
        let ceiling = most.min(self.engine.reply_count() + 1);
        let reach = self.surveyor.best_reach(secrets, ceiling)?;
        Ok(reach.inspect(|&reach| self.recent.put(key, reach)))
    }

    /// How soon to glance at a part of some size, above 0. Those about as large as the number of replies rise the
    /// most for the time that they take.
    pub fn promise(&self, size: usize) -> u32 {
        let ideal = (self.engine.reply_count() * 4 / 3) as u32;
        let size = size as u32;
        1 + 1024 * size.min(ideal) / size.max(ideal)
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

fn key_of(secrets: &[impl Member], left: GuessesLeft) -> Key {
    Key::of(secrets, left.guesses().into())
}
