//! Lines on which a move flips a strip of consecutive coins.
//!
//! Let `P[n]` be the nim sum of the values at positions 1 to `n`. A strip of length `L` that ends at `n` has value
//! `P[n] ^ P[n-L]`, and the value at `n` is the least `v` for which `P[n-1] ^ v` differs from every `P[n-L]`.
//!
//! ```text
//! lengths 1, 4     n      0  1  2  3  4  5
//!                  P[n]   0  1  0  1  3  2      P[4] may be neither P[3] = 1 nor P[0] = 0: 1 ^ 2 = 3
//!                  value     1  1  1  2  1
//! ```
//!
//! Values are mostly small, so `P` stays for long inside one *band* of 128 numbers. Both fast paths gain by that:
//! they skip every length that reaches back to a stretch outside the band they are asking about.

mod count;
mod lanes;
mod mex;
pub(crate) mod plain;
mod track;
mod window;
mod work;

use std::ops::Range;

use fearless_simd::dispatch;
use rayon::prelude::*;

use crate::{Job, Stopped, Vectors};
use count::Counter;
use lanes::MOST_LANES;
use mex::Search;
use track::Track;
use work::{batch_size, strips_ending_in};

/// With more wanted values than this, one pass that counts every value is cheaper.
const MOST_VALUES: usize = 48;
const FEWEST_LENGTHS: usize = 8;

/// The prefix sums of a line under a rule of lengths.
#[derive(Debug, Clone)]
pub(crate) struct Strips {
    lengths: Vec<usize>,
    prefixes: Vec<u32>,
    /// The prefixes again for the vector paths, unless they outgrew them.
    track: Option<Track>,
    /// A power of two above every prefix.
    value_limit: u32,
}

impl Strips {
    /// `lengths` must rise.
    pub fn new(lengths: Vec<usize>, length: usize, job: &Job) -> Result<Self, Stopped> {
        let end = length + 1;
        job.expect(strips_ending_in(&lengths, &(1..end)));
        let (mut prefixes, track) = by_vectors(&lengths, end, job)?;
        while prefixes.len() < end {
            job.check()?;
            let batch = prefixes.len()..end.min(prefixes.len() + batch_size(&lengths));
            plain::extend(&mut prefixes, &lengths, batch.end - 1);
            job.advance(strips_ending_in(&lengths, &batch));
        }
        let all_bits = prefixes.iter().fold(0, |bits, prefix| bits | prefix);
        Ok(Self {
            lengths,
            prefixes,
            track,
            value_limit: (all_bits + 1).next_power_of_two(),
        })
    }

    pub fn prefixes(&self) -> &[u32] {
        &self.prefixes
    }

    pub fn value_mask(&self) -> u32 {
        self.value_limit - 1
    }

    /// The number of strips with each wanted value.
    pub fn count(&self, wanted: &[u32], job: &Job) -> Result<Vec<u64>, Stopped> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let end = self.prefixes.len();
        let batch = batch_size(&self.lengths);
        job.expect(strips_ending_in(&self.lengths, &(0..end)));
        let count_batch = |start: usize| {
            job.check()?;
            let ends = start..end.min(start + batch);
            let counts = self.count_ending_in(ends.clone(), wanted, job.vectors());
            job.advance(strips_ending_in(&self.lengths, &ends));
            Ok(counts)
        };
        if end <= batch {
            return count_batch(0);
        }
        let add = |mut sums: Vec<u64>, counts: Vec<u64>| {
            for (sum, count) in sums.iter_mut().zip(counts) {
                *sum += count;
            }
            Ok(sums)
        };
        (0..end)
            .into_par_iter()
            .step_by(batch)
            .map(count_batch)
            .try_reduce(|| vec![0; wanted.len()], add)
    }

    fn count_ending_in(&self, ends: Range<usize>, wanted: &[u32], vectors: Vectors) -> Vec<u64> {
        if let Some(track) = &self.track
            && wanted.len() <= MOST_VALUES
        {
            let counter = Counter {
                lengths: &self.lengths,
                prefixes: &self.prefixes,
                track,
            };
            return dispatch!(vectors.level(), simd => counter.count(simd, ends, wanted));
        }
        let histogram = plain::histogram(&self.prefixes, &self.lengths, ends);
        let count_of = |&value: &u32| histogram.get(value as usize).copied().unwrap_or(0);
        wanted.iter().map(count_of).collect()
    }

    /// Entry `n - 1` is the number of strips of one value that end at `n`. The caller announces the work, which is a
    /// unit for each position.
    pub fn count_by_end(&self, value: u32, job: &Job) -> Result<Vec<u64>, Stopped> {
        let end = self.prefixes.len();
        let batch = batch_size(&self.lengths);
        let level = job.vectors().level();
        let mut counts = Vec::with_capacity(end);
        for start in (1..end).step_by(batch) {
            job.check()?;
            let ends = start..end.min(start + batch);
            let found =
                dispatch!(level, _ => count::by_end(&self.prefixes, &self.lengths, ends, value));
            job.advance(found.len() as u64);
            counts.extend(found.into_iter().map(u64::from));
        }
        Ok(counts)
    }
}

/// The prefixes before position `end` and their track, or only as many as vectors can give and no track.
fn by_vectors(
    lengths: &[usize],
    end: usize,
    job: &Job,
) -> Result<(Vec<u32>, Option<Track>), Stopped> {
    let level = job.vectors().level();
    let are_all_short = lengths.last().is_none_or(|&longest| longest < MOST_LANES);
    // The plain method beats lanes that are only emulated, or that have little to do.
    if level.is_fallback() || lengths.len() < FEWEST_LENGTHS || are_all_short {
        return Ok((vec![0], None));
    }
    let batch = batch_size(lengths);
    let mut search = Search::new(lengths, end - 1);
    for start in (0..end).step_by(batch) {
        job.check()?;
        let extended = dispatch!(level, simd => search.extend(simd, end.min(start + batch)));
        job.advance(strips_ending_in(lengths, &(start..search.prefixes.len())));
        if extended.is_none() {
            return Ok((search.prefixes, None));
        }
    }
    Ok((search.prefixes, Some(search.track)))
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Simd, u8x64};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Returns the highest prefix.
    fn assert_matches_plain(lengths: Vec<usize>, length: usize, wanted: &[u32]) -> u32 {
        let mut prefixes = vec![0];
        plain::extend(&mut prefixes, &lengths, length);
        let histogram = plain::histogram(&prefixes, &lengths, 1..length + 1);
        let counts: Vec<u64> = wanted
            .iter()
            .map(|&value| *histogram.get(value as usize).unwrap_or(&0))
            .collect();
        for vectors in Vectors::available() {
            let job = Job::new().with_vectors(vectors);
            let strips = Strips::new(lengths.clone(), length, &job).unwrap();
            assert!(strips.prefixes == prefixes, "{vectors}");
            assert_eq!(strips.count(wanted, &job).unwrap(), counts, "{vectors}");
            let (done, expected) = job.progress();
            assert_eq!(done, expected);
            for (&value, &count) in wanted.iter().zip(&counts).take(2) {
                let by_end = strips.count_by_end(value, &job).unwrap();
                assert_eq!(by_end.iter().sum::<u64>(), count, "{vectors}");
            }
        }
        let highest = *prefixes.iter().max().unwrap();
        if highest < track::VALUE_LIMIT {
            let widest = dispatch!(Vectors::default().level(), simd => in_64_lanes(simd, &lengths, length, wanted));
            assert!(widest == (prefixes, counts));
        }
        highest
    }

    /// The kernels at the width of AVX-512, on any CPU.
    fn in_64_lanes<S: Simd>(
        simd: S,
        lengths: &[usize],
        length: usize,
        wanted: &[u32],
    ) -> (Vec<u32>, Vec<u64>) {
        let mut search = Search::new(lengths, length);
        search.extend_in::<S, u8x64<S>>(simd, length + 1).unwrap();
        let counter = Counter {
            lengths,
            prefixes: &search.prefixes,
            track: &search.track,
        };
        let counts = counter.count_in::<S, u8x64<S>>(simd, 0..length + 1, wanted);
        (search.prefixes, counts)
    }

    #[test]
    fn values_that_cross_many_bands() {
        let lengths = (1..1100).chain((1100..9000).step_by(37)).collect();
        let highest = assert_matches_plain(lengths, 9000, &[1, 127, 128, 300, 700, 1025]);
        assert!(highest > 1024);
    }

    #[test]
    fn values_that_outgrow_the_vector_path() {
        let highest = assert_matches_plain((1..=9000).collect(), 9000, &[1, 5, 8200]);
        assert!(highest >= track::VALUE_LIMIT);
    }

    #[test]
    fn every_strip_has_the_wanted_value() {
        assert_matches_plain((1..3000).step_by(2).collect(), 4000, &[1, 9000]);
    }

    #[test]
    fn so_many_lengths_that_the_batches_shrink() {
        let lengths: Vec<usize> = (1..40_000).step_by(2).collect();
        assert!(batch_size(&lengths) < batch_size(&[1]));
        assert_matches_plain(lengths, 40_000, &[1, 2]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_lengths(
            lengths in prop::collection::btree_set(1..1500_usize, 0..900),
            length in 0..5000_usize,
            wanted in prop::collection::btree_set(1..600_u32, 0..40),
        ) {
            let lengths = lengths.into_iter().filter(|&strip| strip <= length).collect();
            assert_matches_plain(lengths, length, &Vec::from_iter(wanted));
        }
    }
}
