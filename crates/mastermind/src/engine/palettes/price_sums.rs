//! The prices of one vector of guesses, added up a group of secrets at a time.
//!
//! The smaller a group, the more of its pricing stays in the vector registers:
//!
//! | secrets    | a part's price comes from         | and is summed in |
//! | ---------- | --------------------------------- | ---------------- |
//! | under 16   | one shuffle                       | a byte           |
//! | under 64   | a shuffle for each of its 2 bytes | 16 bits          |
//! | any number | a list, lane by lane              | 64 bits          |

use fearless_simd::prelude::*;

use crate::engine::palettes::entry::first_reply_sharing;
use crate::engine::palettes::lanes::{
    Spread, Sums, WIDEST, count_where, look_up, look_up_row, width,
};
use crate::engine::palettes::prices::{PriceList, Prices, SMALL_SIZES};
use crate::model::code::MAX_PEGS;

/// The most words of members that a byte can count.
const WORDS_AT_ONCE: usize = 255 / WIDEST;

/// The secrets that share one number of pegs with a palette.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    /// The colours of the whole set.
    pub colors: &'a [[Spread; MAX_PEGS]],
    /// A bit for each secret of the set that is in the group.
    pub members: &'a [u64],
    pub size: usize,
    pub shared: usize,
    pub prices: &'a Prices,
}

impl<'a> Group<'a> {
    #[inline(always)]
    fn list(&self, blacks: usize) -> &'a PriceList {
        let reply = first_reply_sharing(self.shared) + blacks;
        self.prices.of_reply(reply)
    }
}

pub(super) struct PriceSums<S: Simd, const PEGS: usize> {
    simd: S,
    /// The colours at each peg.
    guesses: [S::u8s; PEGS],
    /// How many lanes hold a guess.
    filled: usize,
    small: Sums<S>,
    /// Whether anything was added to the large prices, which the caller keeps so that the rest stays in registers.
    has_large: bool,
    /// A bit for each lane whose guess is one of the secrets.
    pub candidates: u64,
}

impl<S: Simd, const PEGS: usize> PriceSums<S, PEGS> {
    #[inline(always)]
    pub fn new(simd: S, guesses: [S::u8s; PEGS], filled: usize) -> Self {
        Self {
            simd,
            guesses,
            filled,
            small: Sums::zero(simd),
            has_large: false,
            candidates: 0,
        }
    }

    /// Adds the parts of a group whose secrets earn `BLACKS` blacks at most.
    #[inline(always)]
    pub fn add<const BLACKS: usize>(&mut self, group: Group<'_>, large: &mut [u64; WIDEST]) {
        // The narrowest vectors may have no shuffle, and then the list is quicker.
        let is_middling = group.size < WIDEST && width::<S>() > 16 && group.prices.has_middling();
        if group.size < SMALL_SIZES {
            self.add_small::<BLACKS>(group);
        } else if is_middling {
            self.add_middling::<BLACKS>(group);
        } else {
            self.add_large::<BLACKS>(group, large);
        }
    }

    #[inline(always)]
    fn add_small<const BLACKS: usize>(&mut self, group: Group<'_>) {
        let simd = self.simd;
        let counted = self.count::<BLACKS>(group.colors, group.members);
        let mut without_black = S::u8s::splat(simd, group.size as u8);
        let mut sum = S::u8s::splat(simd, 0);
        for (blacks, &sizes) in (1..).zip(&counted) {
            without_black -= sizes;
            sum = sum.saturating_add(look_up(simd, group.list(blacks).small, sizes));
        }
        sum = sum.saturating_add(look_up(simd, group.list(0).small, without_black));
        self.small.add(sum, 1);
    }

    #[inline(always)]
    fn add_middling<const BLACKS: usize>(&mut self, group: Group<'_>) {
        let counted = self.count::<BLACKS>(group.colors, group.members);
        let mut without_black = S::u8s::splat(self.simd, group.size as u8);
        for (blacks, &sizes) in (1..).zip(&counted) {
            without_black -= sizes;
            self.add_middling_part(group.list(blacks), sizes);
        }
        self.add_middling_part(group.list(0), without_black);
    }

    #[inline(always)]
    fn add_middling_part(&mut self, list: &PriceList, sizes: S::u8s) {
        let low = look_up_row(self.simd, &list.low_bytes, sizes);
        let high = look_up_row(self.simd, &list.high_bytes, sizes);
        self.small.add(low, 1);
        self.small.add(high, 256);
    }

    #[inline(always)]
    fn add_large<const BLACKS: usize>(&mut self, group: Group<'_>, large: &mut [u64; WIDEST]) {
        let mut sizes = [[0_u32; WIDEST]; BLACKS];
        let colors = group.colors.chunks(WORDS_AT_ONCE * WIDEST);
        for (colors, members) in colors.zip(group.members.chunks(WORDS_AT_ONCE)) {
            let counted = self.count::<BLACKS>(colors, members);
            for (sizes, counted) in sizes.iter_mut().zip(counted) {
                for (size, &count) in sizes.iter_mut().zip(counted.as_slice()) {
                    *size += u32::from(count);
                }
            }
        }
        if !self.has_large {
            large[..width::<S>()].fill(0);
            self.has_large = true;
        }
        let no_black_prices = &group.list(0).of_size[..];
        let black_prices: [_; BLACKS] = std::array::from_fn(|at| &group.list(at + 1).of_size[..]);
        for (lane, price) in large[..self.filled].iter_mut().enumerate() {
            let mut without_black = group.size;
            let mut sum = *price;
            for (sizes, of_size) in sizes.iter().zip(black_prices) {
                without_black -= sizes[lane] as usize;
                sum += of_size[sizes[lane] as usize];
            }
            *price = sum + no_black_prices[without_black];
        }
    }

    /// In each lane, how many of up to 255 secrets earn 1, 2, ... blacks.
    #[inline(always)]
    fn count<const BLACKS: usize>(
        &mut self,
        colors: &[[Spread; MAX_PEGS]],
        members: &[u64],
    ) -> [S::u8s; BLACKS] {
        let mut sizes = [S::u8s::splat(self.simd, 0); BLACKS];
        for (run, mut word) in members.iter().copied().enumerate() {
            while word != 0 {
                let member = run * WIDEST + word.trailing_zeros() as usize;
                word &= word - 1;
                self.count_secret(&colors[member], &mut sizes);
            }
        }
        if BLACKS == PEGS {
            self.candidates |= sizes[BLACKS - 1].simd_ne(0).to_bitmask();
        }
        sizes
    }

    #[inline(always)]
    fn count_secret<const BLACKS: usize>(
        &self,
        colors: &[Spread; MAX_PEGS],
        sizes: &mut [S::u8s; BLACKS],
    ) {
        let mut blacks = S::u8s::splat(self.simd, 0);
        for (guess, color) in self.guesses.iter().zip(colors) {
            let is_black = guess.simd_eq(color.splat(self.simd));
            blacks = count_where::<S>(is_black, blacks);
        }
        if BLACKS == 1 {
            sizes[0] += blacks;
            return;
        }
        for (count, size) in (1_u8..).zip(sizes) {
            *size = count_where::<S>(blacks.simd_eq(count), *size);
        }
    }

    /// A bit for each guess whose price is below `limit`.
    #[inline(always)]
    pub fn below(&self, limit: u64, large: &[u64; WIDEST]) -> u64 {
        let filled = u64::MAX >> (WIDEST - self.filled);
        if !self.has_large {
            let limit = limit.min(u16::MAX.into()) as u16;
            return filled & self.small.below(limit);
        }
        let small = self.small_prices();
        let mut lanes = 0;
        for lane in 0..width::<S>() {
            let price = large[lane] + u64::from(small[lane]);
            lanes |= u64::from(price < limit) << lane;
        }
        filled & lanes
    }

    /// The part of each lane's price that is not in the large ones.
    #[inline(always)]
    pub fn small_prices(&self) -> [u16; WIDEST] {
        let mut prices = [0; WIDEST];
        self.small.store(&mut prices);
        prices
    }

    #[inline(always)]
    pub fn has_large(&self) -> bool {
        self.has_large
    }
}
