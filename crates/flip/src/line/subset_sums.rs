//! How many subsets of the coins so far have each size and sum.
//!
//! This is the dynamic programme for subset sum, with XOR as the sum. A new coin extends each subset by one, and the
//! largest size goes first so that no subset takes the coin twice. A coin costs a step for each size and sum in use.
//!
//! ```text
//! size                        0   1       2       3
//! sums of coins worth 1, 2    0   1 2     3
//! after a coin worth 3        0   1 2 3   3 2 1   0
//! ```

use crate::Stopped;
use crate::pace::{Pace, STEPS_PER_LOOK};

pub(super) struct SubsetSums {
    by_size: Vec<Level>,
}

struct Level {
    /// By sum.
    counts: Vec<u64>,
    /// The sums whose count is not zero.
    sums: Vec<u32>,
}

impl SubsetSums {
    pub fn new(largest: usize, value_mask: u64) -> Self {
        // Zeroed memory costs nothing until it is touched, and the small sizes touch little.
        let empty = |_| Level {
            counts: vec![0; value_mask as usize + 1],
            sums: Vec::new(),
        };
        let mut by_size: Vec<Level> = (0..=largest).map(empty).collect();
        by_size[0].counts[0] = 1;
        by_size[0].sums.push(0);
        Self { by_size }
    }

    pub fn count(&self, smallest: usize, sum: u64) -> u64 {
        let levels = self.by_size[smallest..].iter();
        levels.map(|level| level.counts[sum as usize]).sum()
    }

    pub fn add_coin(&mut self, value: u32, pace: &Pace<'_>) -> Result<(), Stopped> {
        for size in (1..self.by_size.len()).rev() {
            let (below, above) = self.by_size.split_at_mut(size);
            let smaller = &below[size - 1];
            let level = &mut above[0];
            for sums in smaller.sums.chunks(STEPS_PER_LOOK) {
                pace.spend(sums.len())?;
                for &sum in sums {
                    let with_coin = sum ^ value;
                    let count = &mut level.counts[with_coin as usize];
                    if *count == 0 {
                        level.sums.push(with_coin);
                    }
                    *count += smaller.counts[sum as usize];
                }
            }
        }
        Ok(())
    }
}
