//! The guesses that a proof must try for a set.

use crate::engine::allowance::Allowance;
use crate::engine::floors::Floors;
use crate::engine::hash::mix;

/// A guess that could bring a set in under some limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Contender<G> {
    /// The likely cost after the next two guesses, in the engine's own unit.
    pub estimate: u64,
    /// A hash of the parts, whatever replies they earn.
    split: u64,
    pub guess: G,
    /// The least that the set can cost with this guess, by the sizes of its parts.
    pub floor: u64,
    pub largest_part: u32,
}

/// One part, summed up.
#[derive(Clone, Copy, Default)]
pub(super) struct PartDigest {
    pub size: usize,
    hash: u64,
}

impl PartDigest {
    #[inline(always)]
    pub fn add(&mut self, hash_of_secret: u64) {
        self.size += 1;
        self.hash = self.hash.wrapping_add(hash_of_secret);
    }
}

impl<G: Ord> Contender<G> {
    /// A guess at so many secrets, before any of its parts is added.
    #[inline]
    pub(super) fn new(guess: G, secrets: usize, estimate: u64) -> Self {
        Self {
            estimate,
            split: 0,
            guess,
            floor: secrets as u64,
            largest_part: 0,
        }
    }

    /// Adds a part that is not the win, and that has `left` guesses.
    #[inline]
    pub(super) fn add(&mut self, part: PartDigest, estimate: u64, floors: Floors, left: Allowance) {
        self.estimate += estimate;
        self.split = self.split.wrapping_add(mix(part.hash));
        self.floor += floors.of(part.size, left);
        self.largest_part = self.largest_part.max(part.size as u32);
    }

    /// Whether it tells anything about so many secrets, and may cost less than `limit`.
    #[inline]
    pub(super) fn is_worth_trying(&self, secrets: usize, limit: u64) -> bool {
        (self.largest_part as usize) < secrets && self.floor < limit
    }

    /// Likeliest first, and of those that split the set alike only the lowest.
    pub(super) fn in_order(mut options: Vec<Self>) -> Vec<Self> {
        options.sort_unstable();
        options.dedup_by_key(|option| (option.estimate, option.split));
        options
    }
}
