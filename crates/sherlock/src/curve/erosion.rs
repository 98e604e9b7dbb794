//! Merges all the shortest runs at once, by taking one instant off every run.
//!
//! That keeps the order of the runs' lengths, and so the merges. An inner run of one instant vanishes and its
//! neighbours join, which is its merge. So the runs that vanish in round `k` had the length `k`, and need only be
//! counted. That leaves the stack, whose branches are toss-ups, few of the runs of a random evening.
//!
//! ```text
//! JJJHJJHHJJJJHHH     runs 3 1 2 2 4 3
//! JJJHJJJHH           round 1 merges the 1
//! JJJJH               round 2 merges the 2, and the runs are 4 + 2 and 1 + 2
//! ```

use std::ops::Range;
use std::sync::LazyLock;

use crate::Instants;

/// Once the runs are this long on average, the stack is faster than another round. As each round until then takes off a
/// fixed share, the time is linear.
const LONG_RUN: usize = 9;
/// With fewer instants than this, a round costs more than it saves.
const FEW_INSTANTS: usize = 48;
/// The instants of one look at the table.
const BLOCK: usize = 12;
/// The whole blocks that fit a word, beside the instant before them.
const STRIDE: usize = 5 * BLOCK;
const ALTERNATING: u64 = 0x5555_5555_5555_5555;

/// What is left of a block. Its index is its bits, above that of the instant before it.
static TABLE: LazyLock<[Left; 2 << BLOCK]> = LazyLock::new(|| std::array::from_fn(Left::of));

#[derive(Clone, Copy, Default)]
struct Left {
    bits: u16,
    len: u8,
}

impl Left {
    fn of(window: usize) -> Self {
        let bit = |index: usize| (window >> index) as u16 & 1;
        let mut left = Self::default();
        for index in (1..=BLOCK).filter(|&index| bit(index) == bit(index - 1)) {
            left.bits |= bit(index) << left.len;
            left.len += 1;
        }
        left
    }
}

/// Keeps its buffers from one span to the next.
#[derive(Debug, Default)]
pub(super) struct Eroder {
    left: Instants,
    spare: Instants,
    rounds: Vec<Round>,
}

#[derive(Debug)]
struct Round {
    runs_before: usize,
    loses_first_run: bool,
    merges: u64,
}

impl Eroder {
    /// Calls `visit` with the length of each run that a span has after some merges, in order.
    #[inline]
    pub fn for_each_run(
        &mut self,
        instants: &Instants,
        span: Range<usize>,
        mut visit: impl FnMut(u64),
    ) {
        self.rounds.clear();
        if span.len() < FEW_INSTANTS {
            return instants.for_each_run(span, visit);
        }
        self.erode_until_runs_are_long(instants, span);

        // A run that vanishes at either end has nothing to join, so it is not merged.
        for (index, round) in self.rounds.iter().enumerate() {
            if round.loses_first_run {
                visit(index as u64 + 1);
            }
        }
        let mut runs_left = 0;
        self.left.for_each_run(0..self.left.len(), |run| {
            visit(run + self.rounds.len() as u64);
            runs_left += 1;
        });
        for (index, round) in self.rounds.iter_mut().enumerate().rev() {
            let lost = round.runs_before - runs_left - usize::from(round.loses_first_run);
            // A merge takes two runs, so an odd one is the last.
            round.merges = lost as u64 / 2;
            if lost % 2 == 1 {
                visit(index as u64 + 1);
            }
            runs_left = round.runs_before;
        }
    }

    /// The merges in the latest span: the length of an inner run, and how many such runs were merged.
    pub fn merges(&self) -> impl Iterator<Item = (u64, u64)> {
        let counts = self.rounds.iter().map(|round| round.merges);
        (1..).zip(counts).filter(|&(_, count)| count > 0)
    }

    fn erode_until_runs_are_long(&mut self, instants: &Instants, span: Range<usize>) {
        self.rounds.push(erode(instants, span, &mut self.left));
        while let Some(round) = self.rounds.last()
            && (FEW_INSTANTS..LONG_RUN * round.runs_before).contains(&self.left.len())
        {
            std::mem::swap(&mut self.left, &mut self.spare);
            let all = 0..self.spare.len();
            self.rounds.push(erode(&self.spare, all, &mut self.left));
        }
    }
}

/// Replaces `left` with a span less the first instant of each run.
fn erode(instants: &Instants, span: Range<usize>, left: &mut Instants) -> Round {
    let table = &*TABLE;
    let pieces = span.clone().step_by(STRIDE).map(|start| {
        let window = window(instants, start..span.end);
        let mut bits = 0;
        let mut len = 0;
        for block in (0..STRIDE / BLOCK).rev() {
            let left = table[(window >> (block * BLOCK)) as usize % table.len()];
            bits = bits << left.len | u64::from(left.bits);
            len += usize::from(left.len);
        }
        (bits, len)
    });
    left.refill(pieces);
    Round {
        runs_before: span.len() - left.len(),
        loses_first_run: left.is_empty() || left.at(0) != instants.at(span.start),
        merges: 0,
    }
}

/// The first word of a span. Past its end the bits alternate, so that nothing is left of them.
#[inline]
fn window(instants: &Instants, span: Range<usize>) -> u64 {
    if span.len() > STRIDE {
        return instants.bits(span.start, STRIDE + 1);
    }
    let bits = instants.bits(span.start, span.len());
    let last_bit = bits >> (span.len() - 1);
    let padding = ALTERNATING << last_bit;
    bits | (padding << span.len())
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_n;

    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::steps::Stepper;

    /// The runs that the stack leaves, and all the merged ones, sorted.
    fn stacked(runs: Vec<u64>, mut merged: Vec<u64>) -> (Vec<u64>, Vec<u64>) {
        let mut stepper = Stepper::default();
        for run in runs {
            stepper.push_run(run, |inner| merged.push(inner));
        }
        merged.sort_unstable();
        (stepper.runs, merged)
    }

    #[test]
    fn erosion_makes_only_merges_that_the_stack_makes() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut eroder = Eroder::default();
        for _ in 0..3000 {
            // Runs of nearly one length give ties, and rounds that leave nothing.
            let shortest = random.random_range(1..=3);
            let longest = shortest + random.random_range(0..6);
            let mut instants = Instants::new();
            for &bits in [0, u64::MAX]
                .iter()
                .cycle()
                .take(random.random_range(1..400))
            {
                instants.push_bits(bits, random.random_range(shortest..=longest));
            }
            let start = random.random_range(0..instants.len());
            let span = start..random.random_range(start + 1..=instants.len());

            let mut all_runs = Vec::new();
            instants.for_each_run(span.clone(), |run| all_runs.push(run));
            let mut runs_left = Vec::new();
            eroder.for_each_run(&instants, span, |run| runs_left.push(run));
            let merged = eroder
                .merges()
                .flat_map(|(inner, count)| repeat_n(inner, count as usize));
            assert_eq!(
                stacked(runs_left, merged.collect()),
                stacked(all_runs, Vec::new())
            );
        }
    }
}
