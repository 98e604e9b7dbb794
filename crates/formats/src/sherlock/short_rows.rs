//! Reads short evenings 64 bytes at a time.
//!
//! In a plain file every row has the same length and the same line end. So each *window* of whole rows has its line
//! ends in the same places, and one fixed series of shifts closes the gaps that they leave among the instants.
//!
//! ```text
//! bytes       J H ⏎ H H ⏎ J J ⏎
//! Hyde        0 1 . 1 1 . 0 0 .      the second row moves by 1, and the third by 2
//! instants    0 1 1 1 0 0
//! ```

use enigmi_sherlock::Instants;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::row::Alphabet;

const WINDOW: usize = 64;
/// No row moves by 64 places, so its distance has so many bits.
const SHIFTS: usize = 6;

pub(super) struct ShortRows {
    /// In one window.
    rows: usize,
    instants: usize,
    bytes: usize,
    /// A bit for each byte that must be a letter, and for each that must be as in `line_ends`.
    letters: u64,
    ends: u64,
    line_ends: [u8; WINDOW],
    /// For each power of two from 1, the instants that move by so much, where they are by then.
    moving: [u64; SHIFTS],
}

impl ShortRows {
    /// For rows of some length that end as the first of `text` does. `None` unless two fit in a window.
    pub fn like_first_of(text: &[u8], length: usize) -> Option<Self> {
        let line_end: &[u8] = match text.get(length..)? {
            [b'\n', ..] => b"\n",
            [b'\r', b'\n', ..] => b"\r\n",
            _ => return None,
        };
        let stride = length + line_end.len();
        let rows = Some(WINDOW / stride).filter(|&rows| rows >= 2)?;
        let mut window = Self {
            rows,
            instants: rows * length,
            bytes: rows * stride,
            letters: 0,
            ends: 0,
            line_ends: [0; WINDOW],
            moving: [0; SHIFTS],
        };
        for row in 0..rows {
            let start = row * stride;
            let mut letters = ((1 << length) - 1) << start;
            window.letters |= letters;
            window.ends |= ((1 << line_end.len()) - 1) << (start + length);
            window.line_ends[start + length..start + stride].copy_from_slice(line_end);
            for (power, moving) in window.moving.iter_mut().enumerate() {
                if (row * line_end.len()) >> power & 1 == 1 {
                    *moving |= letters;
                    letters >>= 1 << power;
                }
            }
        }
        Some(window)
    }

    /// Takes whole windows for as long as they are plain, and `most_rows` at most. Gives the rows, and the rest.
    pub fn read<'a>(
        &self,
        level: Level,
        mut text: &'a [u8],
        alphabet: Alphabet,
        most_rows: u64,
        instants: &mut Instants,
    ) -> (u64, &'a [u8]) {
        let mut rows = 0;
        dispatch!(level, simd => while let Some(&window) = text.first_chunk::<WINDOW>() {
            let window = u8x64::simd_from(simd, window);
            let [jekyll, hyde] = alphabet.masks(window);
            let ends = window.simd_eq(u8x64::simd_from(simd, self.line_ends)).to_bitmask();
            let faults = (self.letters & !(jekyll | hyde)) | (self.ends & !ends);
            if faults != 0 || most_rows - rows < self.rows as u64 {
                break;
            }
            instants.push_bits(self.close_gaps(hyde & self.letters), self.instants);
            rows += self.rows as u64;
            text = &text[self.bytes..];
        });
        (rows, text)
    }

    #[inline(always)]
    fn close_gaps(&self, mut bits: u64) -> u64 {
        for (power, moving) in self.moving.iter().enumerate() {
            bits = (bits & !moving) | ((bits & moving) >> (1 << power));
        }
        bits
    }
}
