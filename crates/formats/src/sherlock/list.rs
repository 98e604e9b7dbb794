//! Evenings as a program holds them: strings of letters, or arrays of numbers that are each 0 or 1.
//!
//! A number is never decoded. Its bytes are compared with those of 0 and of 1, so one loop serves every type of a
//! width, in either byte order.

use std::num::NonZeroUsize;

use enigmi_sherlock::{Evenings, Instants, Letters};
use fearless_simd::Level;

use super::reader::{ALPHABETS, push};
use crate::row::Alphabet;

const WORD: usize = u64::BITS as usize;
const FLAGS: Alphabet = Alphabet::new(0, 1);

/// Evenings of any lengths, as they are gathered.
///
/// ```
/// use enigmi_formats::sherlock::{Encoding, EveningList};
///
/// let mut list = EveningList::default();
/// list.push_text("JJHHJJ/JH")?;
/// list.push_numbers(&[0, 0, 1, 1, 1, 0], Encoding::BYTES, 3.try_into()?)?;
/// assert_eq!(list.finish().0.to_string(), "JJHHJJ/JH/JJH/HHJ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct EveningList {
    instants: Instants,
    /// So many evenings of so many instants each.
    stretches: Vec<(usize, usize)>,
    /// The evenings that have ended.
    ended: usize,
    /// The instants of the one that has not.
    open: usize,
    /// Those of the first evening that has any.
    letters: Option<Letters>,
}

/// The bytes that stand for 0 and for 1 in some type of number.
#[derive(Debug, Clone, Copy)]
pub struct Encoding<'a> {
    zero: &'a [u8],
    minus_zero: &'a [u8],
    one: &'a [u8],
}

/// Something that is no instant. The list that it was meant for is of no further use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("evening {evening}, instant {instant}: this is neither {} nor {}", .expected.pair()[0], .expected.pair()[1])]
pub struct Stray {
    /// From 1.
    pub evening: usize,
    /// From 1.
    pub instant: usize,
    /// How many characters or numbers came before it in what was pushed.
    pub index: usize,
    /// What should have stood there.
    pub expected: Letters,
}

impl<'a> Encoding<'a> {
    /// One byte each, which is 0 or 1.
    pub const BYTES: Self = Self {
        zero: &[0],
        minus_zero: &[0],
        one: &[1],
    };

    /// All three must have one width: 1, 2, 4 or 8. Only a floating-point type has two zeros that differ.
    pub fn new(zero: &'a [u8], minus_zero: &'a [u8], one: &'a [u8]) -> Option<Self> {
        let is_one_width = zero.len() == one.len() && minus_zero.len() == one.len();
        let is_usable = is_one_width && matches!(one.len(), 1 | 2 | 4 | 8);
        is_usable.then_some(Self {
            zero,
            minus_zero,
            one,
        })
    }
}

impl EveningList {
    /// Adds evenings with `/` or a line end between them, each in `J` and `H` or in `0` and `1`. Spaces and commas
    /// count for nothing.
    pub fn push_text(&mut self, text: &str) -> Result<(), Stray> {
        self.end_open_evening();
        let mut start = 0;
        for row in text.trim_end().split(['/', '\n']) {
            self.push_row(row).map_err(|stray| Stray {
                index: text[..start].chars().count() + stray.index,
                ..stray
            })?;
            start += row.len() + 1;
        }
        Ok(())
    }

    fn push_row(&mut self, row: &str) -> Result<(), Stray> {
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let [names, digits] = ALPHABETS;
        let (alphabet, letters) = match row.chars().find(|&c| !is_gap(c)) {
            None => {
                self.add_evenings(1, 0);
                return Ok(());
            }
            Some(first) if first.is_ascii_digit() => (digits, Letters::Digits),
            Some(_) => (names, Letters::Names),
        };
        self.letters.get_or_insert(letters);
        if alphabet.has_all(row.as_bytes()) {
            push(Level::new(), alphabet, row.as_bytes(), &mut self.instants);
            self.add_evenings(1, row.len());
            return Ok(());
        }

        let mut packed = Vec::new();
        for (index, c) in row.chars().enumerate().filter(|&(_, c)| !is_gap(c)) {
            if !alphabet.has_char(c) {
                return Err(Stray {
                    evening: self.ended + 1,
                    instant: packed.len() + 1,
                    index,
                    expected: letters,
                });
            }
            packed.push(c as u8);
        }
        push(Level::new(), alphabet, &packed, &mut self.instants);
        self.add_evenings(1, packed.len());
        Ok(())
    }

    /// Adds numbers, and ends an evening whenever it has `length` of them. They may begin and end anywhere in one.
    pub fn push_numbers(
        &mut self,
        bytes: &[u8],
        encoding: Encoding<'_>,
        length: NonZeroUsize,
    ) -> Result<(), Stray> {
        if self.open >= length.get() {
            self.end_open_evening();
        }
        self.letters.get_or_insert(Letters::Digits);
        let packed = match encoding.one.len() {
            1 => pack::<1>(bytes, encoding, &mut self.instants),
            2 => pack::<2>(bytes, encoding, &mut self.instants),
            4 => pack::<4>(bytes, encoding, &mut self.instants),
            _ => pack::<8>(bytes, encoding, &mut self.instants),
        };
        let count = packed.map_err(|index| Stray {
            evening: self.ended + (self.open + index) / length + 1,
            instant: (self.open + index) % length + 1,
            index,
            expected: Letters::Digits,
        })?;

        let unended = self.open + count;
        self.add_evenings(unended / length, length.get());
        self.open = unended % length;
        Ok(())
    }

    /// Makes the first instants of all evenings the first evening, and so on. `None` unless they have one length.
    pub fn transposed(mut self) -> Option<Self> {
        self.end_open_evening();
        let [(count, length)] = self.stretches[..] else {
            return None;
        };
        Some(Self {
            instants: self.instants.transposed(NonZeroUsize::new(length)?),
            stretches: vec![(length, count)],
            ended: length,
            ..self
        })
    }

    /// The evenings, and the letters to show them in. A last one that is not complete counts as a shorter one.
    pub fn finish(mut self) -> (Evenings, Letters) {
        self.end_open_evening();
        let evenings = Evenings::cut_unevenly(self.instants, &self.stretches);
        (
            evenings.unwrap_or_default(),
            self.letters.unwrap_or_default(),
        )
    }

    fn end_open_evening(&mut self) {
        let length = std::mem::take(&mut self.open);
        if length > 0 {
            self.add_evenings(1, length);
        }
    }

    fn add_evenings(&mut self, count: usize, length: usize) {
        self.ended += count;
        match self.stretches.last_mut() {
            Some((earlier, same)) if *same == length => *earlier += count,
            _ if count > 0 => self.stretches.push((count, length)),
            _ => {}
        }
    }
}

/// Gives how many numbers there were, or else the index of the first that is neither 0 nor 1.
fn pack<const WIDTH: usize>(
    bytes: &[u8],
    encoding: Encoding<'_>,
    instants: &mut Instants,
) -> Result<usize, usize> {
    let pattern = |bytes: &[u8]| bytes.as_chunks::<WIDTH>().0[0];
    let zero = pattern(encoding.zero);
    let minus_zero = pattern(encoding.minus_zero);
    let one = pattern(encoding.one);
    let is_bit = |number: [u8; WIDTH]| (number == zero) | (number == minus_zero) | (number == one);

    // No early exit, so that this runs in vector lanes.
    let word_of = |chunk: &[[u8; WIDTH]; WORD]| {
        let are_bits = chunk.iter().fold(true, |all, &number| all & is_bit(number));
        let flags = chunk.map(|number| u8::from(number == one));
        are_bits.then(|| FLAGS.bits(&flags))
    };

    let (numbers, _) = bytes.as_chunks::<WIDTH>();
    let first_stray = || numbers.iter().take_while(|&&number| is_bit(number)).count();
    let (chunks, rest) = numbers.as_chunks();
    for chunk in chunks {
        instants.push_bits(word_of(chunk).ok_or_else(first_stray)?, WORD);
    }
    let mut last = [zero; WORD];
    last[..rest.len()].copy_from_slice(rest);
    instants.push_bits(word_of(&last).ok_or_else(first_stray)?, rest.len());
    Ok(numbers.len())
}
