//! The steps of all evenings, counted by slope in one pass over their instants.
//!
//! An evening is eroded, and what is left goes to the stack of runs. Of large input, short evenings are only counted by
//! their pattern.

use std::ops::Range;

use super::erosion::Eroder;
use super::slopes::Slopes;
use crate::pace::Pace;
use crate::steps::Stepper;
use crate::{Instants, Job, Persona, Step, Stopped};

/// With fewer instants than this, counting patterns would cost more than it saves.
const MANY_FOR_PATTERNS: u64 = 1 << 18;
const LONGEST_PATTERN: u64 = 16;
/// So many instants are dealt with between two looks at the job, and stay in the cache.
const BATCH: usize = 1 << 16;

#[derive(Debug, Default)]
pub(super) struct Tally {
    instants: u64,
    slopes: Slopes,
    eroder: Eroder,
    stepper: Stepper,
    open: OpenEvening,
    /// How many evenings have each pattern. Its index is its bits, under a set bit that marks their number.
    patterns: Vec<u64>,
}

/// The evening whose runs are on the stack.
#[derive(Debug, Default)]
struct OpenEvening {
    instants: u64,
    latest: Option<Persona>,
}

impl Tally {
    /// Takes a span of instants from evenings of one length. Each instant is a unit of progress.
    pub fn add(
        &mut self,
        instants: &Instants,
        mut span: Range<usize>,
        length: u64,
        job: &Job,
    ) -> Result<(), Stopped> {
        let total = span.len();
        self.instants += total as u64;
        let mut pace = Pace::start(job)?;
        while !span.is_empty() {
            pace.reach(total - span.len())?;
            let batch = span.len().min(BATCH) as u64;
            let is_counted = self.instants >= MANY_FOR_PATTERNS
                && length <= LONGEST_PATTERN.min(batch)
                && self.open.instants == 0;
            let count = if is_counted {
                batch - batch % length
            } else {
                batch.min(length - self.open.instants)
            };
            let chunk = span.start..span.start + count as usize;
            span.start = chunk.end;
            if is_counted {
                self.count_patterns(instants, chunk, length as usize);
                continue;
            }
            self.open.instants += count;
            self.push_runs(instants, chunk, 1);
            if self.open.instants == length {
                self.close_evening(1, &mut pace)?;
            }
        }
        pace.finish(total);
        Ok(())
    }

    fn count_patterns(&mut self, instants: &Instants, span: Range<usize>, length: usize) {
        let marker = 1 << length;
        if self.patterns.len() < 2 * marker {
            self.patterns.resize(2 * marker, 0);
        }
        // The shortest evenings are counted several to a byte.
        let per_byte = u8::BITS as usize / length;
        let mut start = span.start;
        if per_byte > 1 {
            let mut bytes = [0; 1 << u8::BITS];
            start = count_fields(instants, start..span.end, per_byte * length, &mut bytes);
            for (byte, times) in bytes.into_iter().enumerate() {
                for evening in 0..per_byte {
                    self.patterns[marker | (byte >> (evening * length)) & (marker - 1)] += times;
                }
            }
        }
        count_fields(
            instants,
            start..span.end,
            length,
            &mut self.patterns[marker..],
        );
    }

    /// For `times` evenings that are alike.
    #[inline]
    fn push_runs(&mut self, instants: &Instants, span: Range<usize>, times: u64) {
        // A run that goes on is taken off and put back longer. What it has merged so far stays valid.
        let mut carried = 0;
        if self.open.latest == Some(instants.at(span.start)) {
            carried = self.stepper.runs.pop().unwrap_or(0);
        }
        self.open.latest = Some(instants.at(span.end - 1));
        let push = |run| {
            let offer = |inner| self.slopes.add(Step::Double(0, inner), times);
            self.stepper
                .push_run(run + std::mem::take(&mut carried), offer);
        };
        self.eroder.for_each_run(instants, span, push);
        for (inner, count) in self.eroder.merges() {
            self.slopes.add(Step::Double(0, inner), count * times);
        }
    }

    fn close_evening(&mut self, times: u64, pace: &mut Pace<'_>) -> Result<(), Stopped> {
        let evening = std::mem::take(&mut self.open);
        // A merge takes twice its inner run out of the evening.
        let remaining: u64 = self.stepper.runs.iter().sum();
        let merged = (evening.instants - remaining) / 2;
        let count = |step| self.slopes.add(step, times);
        self.stepper.remaining_steps(merged, pace, count)?;
        self.stepper.runs.clear();
        Ok(())
    }

    pub fn finish(mut self, job: &Job) -> Result<Slopes, Stopped> {
        let mut pace = Pace::start(job)?;
        self.close_evening(1, &mut pace)?;
        let mut pattern = Instants::new();
        for (index, times) in std::mem::take(&mut self.patterns).into_iter().enumerate() {
            if times > 0 {
                pattern.clear();
                pattern.push_bits(index as u64, index.ilog2() as usize);
                self.push_runs(&pattern, 0..pattern.len(), times);
                self.open.instants = pattern.len() as u64;
                self.close_evening(times, &mut pace)?;
            }
        }
        Ok(self.slopes)
    }
}

/// Counts each whole field of `width` instants in a span under its bits, and gives the end of the last.
fn count_fields(
    instants: &Instants,
    span: Range<usize>,
    width: usize,
    counts: &mut [u64],
) -> usize {
    let per_word = u64::BITS as usize / width;
    let mut start = span.start;
    let mut fields = span.len() / width;
    while fields > 0 {
        let taken = fields.min(per_word);
        let mut word = instants.bits(start, taken * width);
        for _ in 0..taken {
            counts[word as usize & ((1 << width) - 1)] += 1;
            word >>= width;
        }
        start += taken * width;
        fields -= taken;
    }
    start
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{Curve, Evenings, plain};

    #[test]
    fn the_paths_for_large_input_match_the_plain_twin_wherever_it_is_cut() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let job = Job::new();
        for round in 0..600 {
            let length = random.random_range(1..[20, 700][round % 2]);
            let count = random.random_range(1..=800 / length);
            let restlessness = random.random_range(0.05..0.95);
            let mut instants = Instants::new();
            let mut bit = 0;
            for _ in 0..count * length {
                bit ^= u64::from(random.random_bool(restlessness));
                instants.push_bits(bit, 1);
            }

            let mut tally = Tally {
                instants: MANY_FOR_PATTERNS,
                ..Tally::default()
            };
            let mut start = 0;
            while start < instants.len() {
                let end = random.random_range(start..=instants.len());
                tally
                    .add(&instants, start..end, length as u64, &job)
                    .unwrap();
                start = end;
            }
            let curve = Curve::from_slopes(tally.finish(&job).unwrap(), None);
            let evenings = Evenings::cut(instants, length).unwrap();
            let expected = plain::curve(&evenings, curve.full_budget() as usize);
            assert!(curve.values().eq(expected), "{evenings}");
            assert_eq!(curve.instants(), evenings.instants() as u64);
        }
    }
}
