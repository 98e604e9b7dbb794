//! The prefix sums laid out for vectors: low and high bytes apart, and a note of the bands that each stretch visits.
//!
//! A *stretch* is 512 positions, a *band* is 128 numbers, and a *page* is the two bands that share a high byte. A note
//! has a bit for each band, so one test can rule out a length for a whole stretch. If the note shows only the page that
//! is sought, the low bytes are enough, which halves the bytes to compare.
//!
//! ```text
//! seeking 300 = 256 + 44, in band 2     bands in the note     what is compared
//!                                       0 1                   nothing
//!                                       2 3                   the low bytes with 44
//!                                       1 2                   the low bytes with 44, and the high bytes with 1
//! ```

use fearless_simd::prelude::*;

use crate::bits;

/// Positions that share one note of bands.
pub(super) const STRETCH: usize = 512;
/// Numbers that share a high byte, and numbers in one band.
pub(super) const PAGE: u32 = 256;
pub(super) const BAND: u32 = PAGE / 2;
/// A note has 64 bits.
pub(super) const VALUE_LIMIT: u32 = 64 * BAND;
/// The high byte of the padding before position 0 and after the last. No prefix has it.
const NO_PAGE: u8 = u8::MAX;

/// Position `n` is at index `n + STRETCH`, so a stretch may begin before the line does.
#[derive(Debug, Clone)]
pub(super) struct Track {
    pub low: Vec<u8>,
    pub high: Vec<u8>,
    /// The bands visited by each stretch and the one after it, which any `STRETCH` positions from there lie in.
    notes: Vec<u64>,
}

/// The indices of the track that some lengths reach back to from the start of a stretch.
#[derive(Debug, Clone, Default)]
pub(super) struct Reach {
    /// From these on, a stretch of prefixes are all on the page that is sought, so low bytes are enough.
    pub pure: Vec<u32>,
    pub mixed: Vec<u32>,
}

impl Track {
    pub fn new(last: usize) -> Self {
        let size = last + 3 * STRETCH;
        Self {
            low: vec![0; size],
            high: vec![NO_PAGE; size],
            notes: vec![0; size / STRETCH],
        }
    }

    /// Takes some prefixes of one stretch, from `start` on.
    #[inline(always)]
    pub fn set(&mut self, start: usize, prefixes: &[u32]) {
        let index = start + STRETCH;
        let bytes = self.low[index..].iter_mut().zip(&mut self.high[index..]);
        for ((low, high), &prefix) in bytes.zip(prefixes) {
            [*high, *low] = (prefix as u16).to_be_bytes();
        }
        let bands = bands_of(prefixes.iter().copied());
        self.notes[index / STRETCH] |= bands;
        self.notes[index / STRETCH - 1] |= bands;
    }

    /// Finds which of some rising lengths may reach one of a set of bands from the stretch at `start`.
    #[inline(always)]
    pub fn reach(&self, lengths: &[usize], start: usize, bands: u64, reach: &mut Reach) {
        // A short length reaches positions that may not be set yet, and a long one the padding.
        let fitting = &lengths[..lengths.partition_point(|&length| length < start + STRETCH)];
        let (short, rest) = fitting.split_at(fitting.partition_point(|&length| length < STRETCH));
        let (noted, long) = rest.split_at(rest.partition_point(|&length| length <= start));
        let index_of = |length: &usize| (start + STRETCH - length) as u32;
        let other_pages = !page_of(bands.trailing_zeros());
        let impure_bands = if bands & other_pages == 0 {
            other_pages
        } else {
            u64::MAX
        };

        reach.pure.clear();
        reach.mixed.clear();
        for lengths in noted.chunks(u64::BITS as usize) {
            // Where a length belongs is a toss-up, so the answers are gathered as bits, with no branch.
            let mut reached = 0;
            let mut impure = 0;
            for length in lengths.iter().rev() {
                let note = self.notes[index_of(length) as usize / STRETCH];
                reached = 2 * reached + u64::from(note & bands != 0);
                impure = 2 * impure + u64::from(note & impure_bands != 0);
            }
            let indices =
                |set| bits::members(set).map(|member| index_of(&lengths[member as usize]));
            reach.pure.extend(indices(reached & !impure));
            reach.mixed.extend(indices(reached & impure));
        }
        reach.mixed.extend(short.iter().chain(long).map(index_of));
    }
}

/// The set of the bands that some numbers under `VALUE_LIMIT` lie in.
#[inline(always)]
pub(super) fn bands_of(numbers: impl Iterator<Item = u32>) -> u64 {
    numbers.fold(0, |bands, number| bands | (1 << (number / BAND)))
}

/// The set of a band and the other one of its page.
#[inline(always)]
fn page_of(band: u32) -> u64 {
    0b11 << (band & !1)
}

/// `count` bytes from an index of a reach on.
#[inline(always)]
pub(super) fn bytes_at(bytes: &[u8], index: u32, count: usize) -> &[u8] {
    &bytes[index as usize..index as usize + count]
}

/// Asks for the bytes that come a little after an index. There are too many streams for the CPU to notice by itself.
#[inline(always)]
pub(super) fn prefetch<S: Simd>(simd: S, bytes: &[u8], index: u32) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        const AHEAD: usize = 64;
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(sse2: Sse2, address: *const u8) {
                std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
                    address.cast(),
                );
            }
        );
        hint(sse2, bytes.as_ptr().wrapping_add(index as usize + AHEAD));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (simd, bytes, index);
}
