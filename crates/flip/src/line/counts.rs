//! How many moves have each of some wanted sums, without listing them where that can be helped.
//!
//! Under Ruler and Motley a sum belongs to one move at most for each last coin, so one test settles it. For coins from
//! anywhere, a table of subset sums says in how many ways the earlier coins make up the rest of the sum. Strips are
//! counted in vector lanes. Under any other rule each move is visited once, however many sums are wanted.
//!
//! ```text
//! up to three coins, worth 1 2 4 7 8     moves that end on the 8 and have sum 11 need 11 ^ 8 = 3 from the others
//!                                        1 ^ 2 and 4 ^ 7 make 3, so there are two
//! ```

use std::collections::HashMap;

use super::search::ruler_strip_start;
use super::subset_sums::SubsetSums;
use super::table::Table;
use crate::pace::Pace;
use crate::rule::{ANY, Kind};
use crate::{Job, Stopped};

/// For each sum, the moves that have it.
pub(crate) fn totals(line: &Table, sums: &[u64], job: &Job) -> Result<Vec<u64>, Stopped> {
    if let Some(strips) = line.strips() {
        let wanted: Vec<u32> = sums.iter().map(|&sum| sum as u32).collect();
        return strips.count(&wanted, job);
    }
    job.expect(units(line, sums));
    let mut totals = vec![0; sums.len()];
    tally(line, sums, job, |index, _, moves| totals[index] += moves)?;
    Ok(totals)
}

/// For each sum, the moves that have it by their last coin, from position 1 at index 0. The caller announces the
/// work, which is a unit for each sum and coin.
pub(crate) fn by_coin(line: &Table, sums: &[u64], job: &Job) -> Result<Vec<Vec<u64>>, Stopped> {
    if let Some(strips) = line.strips() {
        let count = |&sum: &u64| strips.count_by_end(sum as u32, job);
        return sums.iter().map(count).collect();
    }
    let mut counts = vec![vec![0; line.length]; sums.len()];
    tally(line, sums, job, |index, last, moves| {
        counts[index][last - 1] += moves;
    })?;
    Ok(counts)
}

fn units(line: &Table, sums: &[u64]) -> u64 {
    line.length as u64 * sums.len() as u64
}

/// Calls `add` with the index of a sum, a last coin, and a number of moves.
fn tally(
    line: &Table,
    sums: &[u64],
    job: &Job,
    add: impl FnMut(usize, usize, u64),
) -> Result<(), Stopped> {
    if sums.is_empty() {
        return Ok(());
    }
    let mut tally = Tally {
        line,
        sums,
        pace: Pace::within(job, units(line, sums)),
        add,
    };
    match line.kind {
        Kind::Strips(_) => tally.ruler()?,
        Kind::Subsets { most: ANY, .. } => tally.motley()?,
        Kind::Subsets {
            fewest,
            most,
            span: ANY,
        } => tally.subsets(fewest, most)?,
        _ => tally.move_by_move()?,
    }
    tally.pace.finish();
    Ok(())
}

struct Tally<'a, A> {
    line: &'a Table,
    sums: &'a [u64],
    pace: Pace<'a>,
    add: A,
}

impl<A: FnMut(usize, usize, u64)> Tally<'_, A> {
    /// Adds what `moves_with` says of each sum, for one coin.
    #[inline]
    fn coin(&mut self, last: usize, moves_with: impl Fn(u64) -> u64) -> Result<(), Stopped> {
        self.pace.spend(self.sums.len())?;
        for (index, &sum) in self.sums.iter().enumerate() {
            (self.add)(index, last, moves_with(sum));
        }
        self.pace.advance(self.sums.len() as u64);
        Ok(())
    }

    fn ruler(&mut self) -> Result<(), Stopped> {
        let line = self.line;
        for last in 1..=line.length {
            let prefix = line.prefix(last);
            self.coin(last, |sum| {
                ruler_strip_start(last, prefix, sum).is_some().into()
            })?;
        }
        Ok(())
    }

    /// Each value is a bit of its own, so a sum is one move, which ends at its top bit.
    fn motley(&mut self) -> Result<(), Stopped> {
        for last in 1..=self.line.length {
            let value = self.line.value(last);
            self.coin(last, |sum| u64::from(sum ^ value < value))?;
        }
        Ok(())
    }

    fn subsets(&mut self, fewest: usize, most: usize) -> Result<(), Stopped> {
        let mut earlier = SubsetSums::new(most - 1, self.line.value_mask);
        for last in 1..=self.line.length {
            let value = self.line.value(last);
            self.coin(last, |sum| earlier.count(fewest - 1, sum ^ value))?;
            earlier.add_coin(value as u32, &self.pace)?;
        }
        Ok(())
    }

    fn move_by_move(&mut self) -> Result<(), Stopped> {
        let wanted = Wanted::new(self.sums, &self.pace)?;
        for last in 1..=self.line.length {
            let value = self.line.value(last);
            self.line.each_move(last, &self.pace, |left, _| {
                if let Some(index) = wanted.index_of(left ^ value) {
                    (self.add)(index, last, 1);
                }
                Ok::<(), Stopped>(())
            })?;
            self.pace.advance(self.sums.len() as u64);
        }
        Ok(())
    }
}

/// Finds a sum's place in a list.
struct Wanted {
    /// By the low 16 bits. Most moves fail this test, which is far cheaper than the map.
    maybe: Vec<bool>,
    indices: HashMap<u64, usize>,
}

impl Wanted {
    const INSERTION_STEPS: usize = 50;

    fn new(sums: &[u64], pace: &Pace<'_>) -> Result<Self, Stopped> {
        let mut maybe = vec![false; 1 << 16];
        let mut indices = HashMap::with_capacity(sums.len());
        for (index, &sum) in sums.iter().enumerate() {
            pace.spend(Self::INSERTION_STEPS)?;
            maybe[usize::from(sum as u16)] = true;
            indices.insert(sum, index);
        }
        Ok(Self { maybe, indices })
    }

    #[inline]
    fn index_of(&self, sum: u64) -> Option<usize> {
        if !self.maybe[usize::from(sum as u16)] {
            return None;
        }
        self.indices.get(&sum).copied()
    }
}
