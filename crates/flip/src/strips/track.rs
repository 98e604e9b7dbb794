//! The prefix sums laid out for vectors: low and high bytes apart, and a note of the bands that each stretch visits.

use fearless_simd::{prelude::*, u8x32};

/// Positions in one vector.
pub(super) const LANES: usize = 32;
/// Positions that share one note of bands.
pub(super) const STRETCH: usize = 256;
/// Numbers in one band.
pub(super) const BAND: u32 = 128;
/// A note has 64 bits.
pub(super) const VALUE_LIMIT: u32 = 64 * BAND;
/// The high byte of the padding before position 0 and after the last. No prefix has it.
const NO_PAGE: u8 = u8::MAX;

/// Position `n` is at index `n + STRETCH`, so a stretch may begin before the line does.
#[derive(Debug, Clone)]
pub(super) struct Track {
    low: Vec<u8>,
    high: Vec<u8>,
    bands: Vec<u64>,
}

/// The lengths that reach back from one stretch to a given band.
#[derive(Debug, Clone, Default)]
pub(super) struct Reach {
    /// There, every prefix has the band's high byte, so low bytes are enough.
    pub pure: Vec<usize>,
    pub mixed: Vec<usize>,
}

impl Track {
    pub fn new(last: usize) -> Self {
        let size = last + 4 * STRETCH;
        Self { low: vec![0; size], high: vec![NO_PAGE; size], bands: vec![0; size / STRETCH] }
    }

    #[inline(always)]
    pub fn set(&mut self, position: usize, prefix: u32) {
        let index = position + STRETCH;
        self.low[index] = prefix as u8;
        self.high[index] = (prefix >> 8) as u8;
        self.bands[index / STRETCH] |= 1 << (prefix / BAND);
    }

    /// The bands visited by the stretch that starts at `start`, a multiple of `STRETCH`.
    pub fn bands(&self, start: usize) -> u64 {
        self.bands[start / STRETCH + 1]
    }

    /// Sorts the lengths by what lies that far behind the `STRETCH` positions from `start`.
    #[inline(always)]
    pub fn reach(&self, lengths: &[usize], start: usize, band: u32, reach: &mut Reach) {
        let fitting = lengths.partition_point(|&length| length < start + STRETCH);
        let other_pages = !(3 << (band & !1));
        reach.mixed.clear();
        reach.pure.resize(fitting, 0);
        let mut pure = 0;
        for &length in &lengths[..fitting] {
            let stretch = (start + STRETCH - length) / STRETCH;
            let bands = self.bands[stretch] | self.bands[stretch + 1];
            let visits = (bands >> band & 1) as usize;
            // A short length reaches positions that may not be set yet, and a long one the padding.
            if length < STRETCH || length > start || (visits == 1) & (bands & other_pages != 0) {
                reach.mixed.push(length);
            } else {
                reach.pure[pure] = length;
                pure += visits;
            }
        }
        reach.pure.truncate(pure);
    }

    /// The low bytes of `N` prefixes, from `length` before `start`.
    #[inline(always)]
    pub fn low<const N: usize>(&self, start: usize, length: usize) -> &[u8] {
        &self.low[start + STRETCH - length..][..N]
    }

    /// One vector of low bytes from `length` before `start`, with `filler` where the high byte is not `page`.
    #[inline(always)]
    pub fn low_on_page<S: Simd>(&self, simd: S, start: usize, length: usize, page: u8, filler: u8) -> u8x32<S> {
        let high = u8x32::from_slice(simd, &self.high[start + STRETCH - length..][..LANES]);
        let low = u8x32::from_slice(simd, self.low::<LANES>(start, length));
        high.simd_eq(page).select(low, u8x32::splat(simd, filler))
    }
}
