//! Instants end to end, at one bit each.
//!
//! A word XORed with itself, shifted by one instant, has a bit wherever the host changes. So finding the runs takes a
//! step for each word and each run, and not one for each instant.
//!
//! ```text
//! instants      J J H H H J
//! bits          0 0 1 1 1 0
//! shifted       0 0 0 1 1 1
//! changes       0 0 1 0 0 1      runs of 2, 3 and 1
//! ```

use std::convert::Infallible;
use std::hint::select_unpredictable;
use std::ops::Range;

use crate::Persona;

const WORD: usize = u64::BITS as usize;

/// Instants that are not yet cut into evenings.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Instants {
    /// A set bit for Hyde. The bits past the end are clear.
    words: Vec<u64>,
    len: usize,
}

impl Instants {
    /// None.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with_capacity(instants: usize) -> Self {
        Self {
            words: Vec::with_capacity(instants.div_ceil(WORD)),
            len: 0,
        }
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Removes them all, and keeps the memory.
    pub fn clear(&mut self) {
        self.words.clear();
        self.len = 0;
    }

    /// Adds the lowest `count` bits of a word, or all 64, from the lowest up. A set bit is Hyde.
    #[inline]
    pub fn push_bits(&mut self, bits: u64, count: usize) {
        let count = count.min(WORD);
        let bits = bits & lowest(count);
        let used = self.len % WORD;
        self.len += count;
        match self.words.last_mut() {
            Some(last) if used > 0 => {
                *last |= bits << used;
                if used + count > WORD {
                    self.words.push(bits >> (WORD - used));
                }
            }
            _ if count > 0 => self.words.push(bits),
            _ => {}
        }
    }

    /// Replaces them all with pieces of bits and their counts. Each is shorter than a word, and clear above its count.
    /// Unlike `push_bits`, this does not branch on the counts, which saves a quarter of the time on a random evening.
    #[inline]
    pub(crate) fn refill(&mut self, pieces: impl ExactSizeIterator<Item = (u64, usize)>) {
        self.words.resize(pieces.len(), 0);
        let mut len = 0;
        let mut open_word = 0;
        for (bits, count) in pieces {
            let used = len % WORD;
            let both = u128::from(bits) << used;
            open_word |= both as u64;
            self.words[len / WORD] = open_word;
            let has_room = used + count < WORD;
            let overflow = (both >> WORD) as u64;
            open_word = select_unpredictable(has_room, open_word, overflow);
            len += count;
        }
        self.words.truncate(len / WORD);
        if len % WORD > 0 {
            self.words.push(open_word);
        }
        self.len = len;
    }

    /// From 1 to 64 instants, as `push_bits` takes them.
    #[inline]
    pub(crate) fn bits(&self, start: usize, count: usize) -> u64 {
        let low = self.words[start / WORD];
        let high = self.words.get(start / WORD + 1).copied().unwrap_or(0);
        let both = (u128::from(high) << WORD) | u128::from(low);
        (both >> (start % WORD)) as u64 & lowest(count)
    }

    #[inline]
    pub(crate) fn at(&self, index: usize) -> Persona {
        match (self.words[index / WORD] >> (index % WORD)) & 1 {
            0 => Persona::Jekyll,
            _ => Persona::Hyde,
        }
    }

    /// Calls `visit` with the length of each run of equal instants in a span, in order.
    #[inline]
    pub(crate) fn for_each_run(&self, span: Range<usize>, visit: impl FnMut(u64)) {
        let Ok(()) = self.try_for_each_run::<Infallible>(span, |_| Ok(()), visit);
    }

    /// The same, until `before_word` fails. It is told where each word of the span begins.
    #[inline]
    pub(crate) fn try_for_each_run<E>(
        &self,
        Range { start, end }: Range<usize>,
        mut before_word: impl FnMut(usize) -> Result<(), E>,
        mut visit: impl FnMut(u64),
    ) -> Result<(), E> {
        if start == end {
            return before_word(start);
        }
        let first_word = start / WORD;
        let last_word = (end - 1) / WORD;
        let mut run_start = start;
        let mut carry = 0;
        for index in first_word..last_word + 1 {
            before_word(index * WORD)?;
            let word = self.words[index];
            let previous_instants = (word << 1) | carry;
            let mut changes = word ^ previous_instants;
            carry = word >> (WORD - 1);
            if index == first_word {
                changes &= !lowest(start % WORD + 1);
            }
            if index == last_word {
                changes &= lowest((end - 1) % WORD + 1);
            }
            while changes != 0 {
                let boundary = index * WORD + changes.trailing_zeros() as usize;
                visit((boundary - run_start) as u64);
                run_start = boundary;
                changes &= changes - 1;
            }
        }
        visit((end - run_start) as u64);
        Ok(())
    }
}

impl Extend<Persona> for Instants {
    fn extend<I: IntoIterator<Item = Persona>>(&mut self, personas: I) {
        let mut word = 0;
        let mut count = 0;
        for persona in personas {
            word |= u64::from(persona == Persona::Hyde) << count;
            count += 1;
            if count == WORD {
                self.push_bits(word, count);
                word = 0;
                count = 0;
            }
        }
        self.push_bits(word, count);
    }
}

#[inline]
fn lowest(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}
