//! The reply to a guess, as a number, for 64 pairs of codes at a time.
//!
//! A peg of the guess is green if the secret has the same symbol there. Otherwise it is yellow if the secret has more
//! of its symbol outside the greens than the guess has before it, outside the greens. Black pegs count the greens and
//! white pegs the yellows, so the ways of replying differ only in what each mark adds to the number.
//!
//! The loops over lanes are there for the compiler to vectorise. They never overflow, and wrap only to spare a test.

use std::array::from_fn;
use std::mem::replace;
use std::ops::BitXor;

use crate::certificate::{Code, MAX_PEGS, Replies, Rules};

pub const LANES: usize = 64;
/// Up to so many rows of replies in two bytes, comparing every pair is quicker than stamps.
const MOST_WIDE_PAIRS: usize = 20;

/// 64 codes, peg by peg.
pub type Block = [[u8; LANES]; MAX_PEGS];
pub type Lanes = [u16; LANES];

/// The number of a reply, in one byte or two.
pub trait Reply: Copy + Ord + Into<u32> + From<u8> + BitXor<Output = Self> {}
impl Reply for u8 {}
impl Reply for u16 {}

/// The last code fills the lanes that are left over.
pub fn blocks(codes: &[Code]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for chunk in codes.chunks(LANES) {
        let mut block = copies(chunk[chunk.len() - 1]);
        for (lane, code) in chunk.iter().enumerate() {
            for peg in 0..MAX_PEGS {
                block[peg][lane] = code[peg];
            }
        }
        blocks.push(block);
    }
    blocks
}

#[inline(always)]
pub fn copies(code: Code) -> Block {
    let mut block = [[0; LANES]; MAX_PEGS];
    for peg in 0..MAX_PEGS {
        block[peg] = [code[peg]; LANES];
    }
    block
}

pub struct Scorer {
    pegs: usize,
    green: [u16; MAX_PEGS],
    yellow: [u16; MAX_PEGS],
    /// The reply of all greens, which is the highest.
    pub win: usize,
    /// No guess has more different replies, the win among them.
    pub reply_count: usize,
}

impl Scorer {
    pub fn new(rules: &Rules) -> Self {
        let pegs = rules.pegs;
        let ternary: [u16; MAX_PEGS] = from_fn(|peg| 3u16.pow(peg as u32));
        let (green, yellow) = match rules.replies {
            Replies::BlackWhite => ([pegs as u16 + 1; MAX_PEGS], [1; MAX_PEGS]),
            Replies::Black => ([1; MAX_PEGS], [0; MAX_PEGS]),
            Replies::Slots => (ternary.map(|unit| 2 * unit), ternary),
        };
        let win = usize::from(green[..pegs].iter().sum::<u16>());
        // One yellow with the rest green cannot happen.
        let reply_count = match rules.replies {
            Replies::BlackWhite => pegs * (pegs + 3) / 2,
            Replies::Black => pegs + 1,
            Replies::Slots => 3usize.pow(pegs as u32) - pegs,
        };
        Self {
            pegs,
            green,
            yellow,
            win,
            reply_count,
        }
    }

    /// Whether every reply fits in a byte.
    #[inline(always)]
    pub fn is_narrow(&self) -> bool {
        self.win <= u8::MAX.into()
    }

    #[inline(always)]
    pub fn score(&self, guess: &Block, secret: &Block) -> Lanes {
        let mut replies: Lanes = [0; LANES];
        for peg in 0..self.pegs {
            let mut spare = [0i8; LANES];
            for other in 0..self.pegs {
                let is_before = other < peg;
                for lane in 0..LANES {
                    let symbol = guess[peg][lane];
                    let is_open = guess[other][lane] != secret[other][lane];
                    let offers = is_open & (secret[other][lane] == symbol);
                    let takes = is_open & is_before & (guess[other][lane] == symbol);
                    spare[lane] = spare[lane]
                        .wrapping_add(offers.into())
                        .wrapping_sub(takes.into());
                }
            }
            let green = self.green[peg];
            let yellow = self.yellow[peg];
            for lane in 0..LANES {
                let is_green = guess[peg][lane] == secret[peg][lane];
                let unless_green = if spare[lane] > 0 { yellow } else { 0 };
                replies[lane] =
                    replies[lane].wrapping_add(if is_green { green } else { unless_green });
            }
        }
        replies
    }

    /// For each lane, the number of different replies among so many rows, with a win counted twice.
    #[inline(always)]
    pub fn reach<'a, R>(&self, count: usize, row: impl Fn(usize) -> &'a [R; LANES] + Clone) -> Lanes
    where
        R: Reply + 'a,
    {
        let rows = (0..count).map(row);
        match self.is_narrow() {
            // Comparing every pair is quicker until there are about half as many rows as replies.
            true if count < self.win / 2 => self.reach_by_pairs(rows),
            true => self.reach_by_masks(rows),
            false if count <= MOST_WIDE_PAIRS => self.reach_by_pairs(rows),
            false => self.reach_by_stamps(rows),
        }
    }

    #[inline(always)]
    fn reach_by_pairs<'a, R: Reply + 'a>(
        &self,
        rows: impl Iterator<Item = &'a [R; LANES]>,
    ) -> Lanes {
        let rows = Vec::from_iter(rows.copied());
        let mut reach: Lanes = [0; LANES];
        for (place, row) in rows.iter().enumerate() {
            // It falls to 0 where an earlier row is the same.
            let mut is_new = [R::from(1); LANES];
            for earlier in &rows[..place] {
                for lane in 0..LANES {
                    is_new[lane] = is_new[lane].min(row[lane] ^ earlier[lane]);
                }
            }
            for lane in 0..LANES {
                let wins = row[lane].into() as u16 == self.win as u16;
                reach[lane] =
                    reach[lane].wrapping_add(is_new[lane].into() as u16 + u16::from(wins));
            }
        }
        reach
    }

    /// One lane at a time, which stamps each reply that it meets with its number.
    fn reach_by_stamps<'a, R: Reply + 'a>(
        &self,
        rows: impl Iterator<Item = &'a [R; LANES]>,
    ) -> Lanes {
        let rows = Vec::from_iter(rows.copied());
        let mut stamps = vec![u8::MAX; self.win + 1];
        from_fn(|lane| {
            let mut replies = 0_u16;
            for row in &rows {
                let stamp = replace(&mut stamps[row[lane].into() as usize], lane as u8);
                replies = replies.wrapping_add((stamp != lane as u8).into());
            }
            replies + u16::from(stamps[self.win] == lane as u8)
        })
    }

    #[inline(always)]
    fn reach_by_masks<'a, R>(&self, rows: impl Iterator<Item = &'a [R; LANES]> + Clone) -> Lanes
    where
        R: Reply + 'a,
    {
        let mut reach: Lanes = [0; LANES];

        // A mask has one bit for each of 32 replies, from `first` on.
        for first in (0..=self.win as u32).step_by(32) {
            let bit = |reply: u32| 1u32.unbounded_shl(reply.wrapping_sub(first));
            let mut seen = [0; LANES];
            for row in rows.clone() {
                for lane in 0..LANES {
                    seen[lane] |= bit(row[lane].into());
                }
            }
            let win = bit(self.win as u32);
            for lane in 0..LANES {
                let found = seen[lane].count_ones() as u16;
                let wins = seen[lane] & win != 0;
                reach[lane] = reach[lane].wrapping_add(found).wrapping_add(wins.into());
            }
        }
        reach
    }
}
