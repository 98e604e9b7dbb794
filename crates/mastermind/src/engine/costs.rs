//! What each one-step rule minimises, in integers, so that equal partitions compare equal on every machine.
//!
//! Each measure depends only on the sizes of the parts, so a part costs one look-up in a table.
//!
//! ```text
//! parts of 3, 2 and 1     largest part      3
//!                         missing parts     2 + 1 + 0 = 3
//!                         pairs             3 + 1 + 0 = 4
//!                         entropy           3 log 3 + 2 log 2 + 0 = 6.75 bits, held in fixed point
//! ```

use crate::engine::logarithm::{LOG_FRACTION_BITS, logarithms};

/// What a partition is judged by. Less is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Measure {
    LargestPart,
    /// How far the parts fall short of one for each secret.
    MissingParts,
    /// The pairs of secrets that stay together.
    Pairs,
    /// The bits still unknown, over all secrets.
    Entropy,
}

/// The cost of a partition by one measure.
pub(crate) struct Costs {
    pub measure: Measure,
    of_size: Vec<u64>,
}

impl Costs {
    /// For parts of up to `largest` secrets.
    pub fn new(measure: Measure, largest: usize) -> Self {
        let sizes = 0..=largest as u64;
        let of_size = match measure {
            Measure::LargestPart => sizes.collect(),
            Measure::MissingParts => sizes.map(|size| size.saturating_sub(1)).collect(),
            Measure::Pairs => sizes
                .map(|size| size * size.saturating_sub(1) / 2)
                .collect(),
            Measure::Entropy => {
                let with_logs = sizes.zip(logarithms(largest));
                with_logs.map(|(size, log)| size * log).collect()
            }
        };
        Self { measure, of_size }
    }

    pub fn of_size(&self, size: usize) -> u64 {
        self.of_size[size]
    }

    /// The cost of parts with these sizes.
    pub fn of(&self, sizes: &[u32]) -> u64 {
        sizes.iter().fold(0, |cost, &size| self.with(cost, size, 1))
    }

    /// `cost` with `count` more parts of one size.
    #[inline]
    pub fn with(&self, cost: u64, size: u32, count: u32) -> u64 {
        match self.measure {
            _ if count == 0 => cost,
            Measure::LargestPart => cost.max(size.into()),
            _ => cost + u64::from(count) * self.of_size[size as usize],
        }
    }

    /// `cost` when a part of some size gains one more secret.
    #[inline]
    pub fn grown(&self, cost: u64, size: u32) -> u64 {
        let size = size as usize;
        match self.measure {
            Measure::LargestPart => cost.max(size as u64 + 1),
            _ => cost + self.of_size[size + 1] - self.of_size[size],
        }
    }

    /// How many low bits to drop from a cost so that a part of 15 secrets costs less than 256.
    pub fn coarsening(&self) -> u32 {
        if self.measure == Measure::Entropy {
            LOG_FRACTION_BITS - 2
        } else {
            0
        }
    }
}
