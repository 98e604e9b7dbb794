//! Turning instants that lie column after column into rows, a square of bits at a time.
//!
//! A square is transposed by swapping its two quarters that lie off the diagonal, and then doing the same inside each
//! quarter. All the blocks of one size are swapped together by masks, so 64 by 64 bits take six rounds of 32 swaps.
//!
//! ```text
//! a b c d      a b i j      a e i m
//! e f g h  ->  e f m n  ->  b f j n
//! i j k l      c d k l      c g k o
//! m n o p      g h o p      d h l p
//! ```

use std::num::NonZeroUsize;

use crate::Instants;

const SIDE: usize = u64::BITS as usize;
/// The rows that are made at once. Each column gives them a whole line of the cache.
const BAND: usize = 512;

/// Bit `j` of word `i` is in row `i` and column `j`.
type Square = [u64; SIDE];

impl Instants {
    /// Takes them as columns of this height, and gives them row after row. A last column that is not full is dropped.
    pub fn transposed(&self, height: NonZeroUsize) -> Self {
        let width = self.len() / height;
        let height = height.get();
        let words_in_a_row = width.div_ceil(SIDE);
        let mut rows = Self::with_capacity(self.len());
        let mut band = vec![0; words_in_a_row * height.min(BAND)];
        for band_top in (0..height).step_by(BAND) {
            let band_height = BAND.min(height - band_top);
            for (place, left) in (0..width).step_by(SIDE).enumerate() {
                for top in (0..band_height).step_by(SIDE) {
                    let count = SIDE.min(band_height - top);
                    let starts = (left..width).map(|column| column * height + band_top + top);
                    let square = self.transposed_square(starts, count);
                    for (row, &word) in (top..).zip(&square[..count]) {
                        band[row * words_in_a_row + place] = word;
                    }
                }
            }
            for row in 0..band_height {
                let words = &band[row * words_in_a_row..][..words_in_a_row];
                for (place, &word) in words.iter().enumerate() {
                    rows.push_bits(word, width - place * SIDE);
                }
            }
        }
        rows
    }

    /// Its columns are so many instants from each of the first starts.
    fn transposed_square(&self, starts: impl Iterator<Item = usize>, count: usize) -> Square {
        let mut square = [0; SIDE];
        for (word, start) in square.iter_mut().zip(starts) {
            *word = self.bits(start, count);
        }
        transpose(&mut square);
        square
    }
}

fn transpose(square: &mut Square) {
    swap_corners::<32>(square);
    swap_corners::<16>(square);
    swap_corners::<8>(square);
    swap_corners::<4>(square);
    swap_corners::<2>(square);
    swap_corners::<1>(square);
}

/// In each block of twice this side, swaps the two quarters that lie off the diagonal.
#[inline]
fn swap_corners<const HALF: usize>(square: &mut Square) {
    // HALF set bits and HALF clear ones, over and over.
    let low_halves = u64::MAX / ((1 << HALF) + 1);
    for block in square.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = block.split_at_mut(HALF);
        for (above, below) in upper.iter_mut().zip(lower) {
            let difference = ((*above >> HALF) ^ *below) & low_halves;
            *above ^= difference << HALF;
            *below ^= difference;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Persona;

    #[test]
    fn it_is_the_same_as_one_instant_at_a_time() {
        let sizes = [1, 2, 63, 64, 65, 128, 600];
        let persona = |index: usize| match (index * index / 7).count_ones() % 2 {
            0 => Persona::Jekyll,
            _ => Persona::Hyde,
        };
        for height in sizes {
            for width in sizes.into_iter().chain([0]) {
                let mut columns = Instants::new();
                columns.extend((0..width * height).map(persona));
                let mut rows = Instants::new();
                for row in 0..height {
                    rows.extend((0..width).map(|column| persona(column * height + row)));
                }
                let transposed = columns.transposed(height.try_into().unwrap());
                assert_eq!(transposed, rows, "{height} by {width}");
            }
        }
    }
}
