//! How many moves have each sum, on a line that grows a coin at a time.
//!
//! A new coin changes no earlier value, and adds only the moves that end on it. So the counts for every length cost no
//! more than those for the longest.
//!
//! ```text
//! ruler     coin   value   sums of its moves     moves so far with sum 1, 2, 3
//!           1      1       1                     1 0 0
//!           2      2       2 3                   1 1 1
//!           3      1       1 3 2                 2 2 2
//! ```

use super::subset_sums::SubsetSums;
use super::table::Table;
use crate::Stopped;
use crate::pace::Pace;
use crate::rule::{ANY, Kind};

/// A counter for each sum must fit in memory.
const LARGEST_MASK: u64 = (1 << 22) - 1;

pub(crate) struct Histogram<'a> {
    line: &'a Table,
    /// The coins counted so far.
    length: usize,
    counts: Counts,
}

enum Counts {
    BySum(Vec<u64>),
    /// Coins from anywhere have too many moves to visit.
    Subsets {
        fewest: usize,
        sums: SubsetSums,
    },
}

impl<'a> Histogram<'a> {
    /// Roughly the steps of growing to the whole line, unless its values are too large.
    pub fn cost(line: &Table) -> Option<u64> {
        let for_each_coin = match line.kind {
            _ if line.value_mask > LARGEST_MASK || line.kind.is_motley() => return None,
            Kind::Subsets {
                most, span: ANY, ..
            } => most as u64 * line.value_mask,
            _ => line.outline().moves,
        };
        Some(for_each_coin.saturating_mul(line.length as u64))
    }

    /// For a line that has a cost.
    pub fn new(line: &'a Table) -> Self {
        let counts = match line.kind {
            Kind::Subsets {
                fewest,
                most,
                span: ANY,
            } => Counts::Subsets {
                fewest,
                sums: SubsetSums::new(most, line.value_mask),
            },
            _ => Counts::BySum(vec![0; line.value_mask as usize + 1]),
        };
        Self {
            line,
            length: 0,
            counts,
        }
    }

    pub fn grow_to(&mut self, length: usize, pace: &Pace<'_>) -> Result<(), Stopped> {
        while self.length < length {
            self.length += 1;
            let value = self.line.value(self.length);
            match &mut self.counts {
                Counts::Subsets { sums, .. } => sums.add_coin(value as u32, pace)?,
                Counts::BySum(counts) => self.line.each_move(self.length, pace, |others, _| {
                    counts[(others ^ value) as usize] += 1;
                    Ok::<(), Stopped>(())
                })?,
            }
        }
        Ok(())
    }

    /// The moves so far with this sum.
    #[inline]
    pub fn moves_with(&self, sum: u64) -> u64 {
        match &self.counts {
            _ if sum > self.line.value_mask => 0,
            Counts::BySum(counts) => counts[sum as usize],
            Counts::Subsets { fewest, sums } => sums.count(*fewest, sum),
        }
    }
}
