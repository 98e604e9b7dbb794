//! One guess against 64 secrets at a time.
//!
//! ```text
//! guess 1123, secret in lane     1243   3111
//! peg is 1, 1, 2, 3 in turn      1001   0100     the blacks
//! has a 1, two 1s, a 2, a 3      1011   1101     the pegs shared
//! ```

use std::sync::Arc;

use enigmi_job::Stopped;
use fearless_simd::{dispatch, prelude::*, u8x16, u8x64};

use crate::engine::interface;
use crate::engine::palettes::ceilings::Overlaps;
use crate::engine::palettes::entry::{Entry, REPLIES, first_reply_sharing};
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::lanes::lanes_of;
use crate::engine::palettes::packed::Packed;
use crate::engine::palettes::reach::LARGEST_SET;
use crate::engine::palettes::surveyor::Surveyor;
use crate::model::code::{MAX_COLORS, MAX_PEGS};

const LANES: usize = 64;

const FIRST_REPLY_SHARING: [u8; 16] = {
    let mut numbers = [0; 16];
    let mut shared = 0;
    while shared <= MAX_PEGS {
        numbers[shared] = first_reply_sharing(shared) as u8;
        shared += 1;
    }
    numbers
};

pub(crate) struct Splitter<'a> {
    surveyor: &'a Surveyor<'a>,
    game: &'a Catalogue,
    secrets: &'a [Entry],
    blocks: Vec<Block>,
    /// By reply number.
    sizes: [u32; REPLIES],
    part: Vec<Entry>,
    /// Unless the set is too large for ceilings.
    overlaps: Option<Arc<Overlaps<'a>>>,
    subset: Vec<u16>,
}

/// A secret in each lane.
#[repr(align(64))]
struct Block {
    pegs: [[u8; LANES]; MAX_PEGS],
    /// How often each colour occurs.
    counts: [[u8; LANES]; MAX_COLORS],
    /// The number of the reply to the last guess.
    replies: [u8; LANES],
    /// A bit for each lane that holds a secret.
    filled: u64,
}

impl Block {
    fn of(secrets: &[Entry], pegs: usize) -> Self {
        let mut block = Self {
            pegs: [[0; LANES]; MAX_PEGS],
            counts: [[0; LANES]; MAX_COLORS],
            replies: [0; LANES],
            filled: u64::MAX >> (LANES - secrets.len()),
        };
        for (lane, secret) in secrets.iter().enumerate() {
            for (peg, color) in secret.code.colors(pegs).enumerate() {
                block.pegs[peg][lane] = color as u8;
                block.counts[color][lane] += 1;
            }
        }
        block
    }

    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, guess: Packed, pegs: usize) -> u8x64<S> {
        let mut black = u8x64::splat(simd, 0);
        let mut shared = u8x64::splat(simd, 0);
        // Four bits for each colour: how often the guess has had it so far.
        let mut used = 0_u64;
        for (peg, color) in guess.colors(pegs).enumerate() {
            let earlier = (used >> (4 * color)) as u8 & 15;
            used += 1 << (4 * color);
            let is_black = u8x64::simd_from(simd, self.pegs[peg]).simd_eq(color as u8);
            let is_shared = u8x64::simd_from(simd, self.counts[color]).simd_gt(earlier);
            // A true lane is -1.
            black -= is_black.to_vector().to_bytes();
            shared -= is_shared.to_vector().to_bytes();
        }
        let first_replies = u8x64::block_splat(u8x16::simd_from(simd, FIRST_REPLY_SHARING));
        first_replies.swizzle_dyn_within_blocks(shared) + black
    }
}

impl<'a> Splitter<'a> {
    pub(super) fn new(
        surveyor: &'a Surveyor<'a>,
        secrets: &'a [Entry],
        overlaps: Option<Arc<Overlaps<'a>>>,
    ) -> Self {
        let game = surveyor.game;
        let block = |secrets| Block::of(secrets, game.pegs());
        Self {
            surveyor,
            game,
            secrets,
            blocks: secrets.chunks(LANES).map(block).collect(),
            sizes: [0; REPLIES],
            part: Vec::with_capacity(secrets.len()),
            overlaps,
            subset: Vec::with_capacity(secrets.len()),
        }
    }

    /// Makes `part` the secrets that gave some reply to the last guess.
    #[inline(always)]
    fn choose_part(&mut self, number: usize) {
        choose(
            self.game,
            &self.blocks,
            number,
            self.secrets,
            &mut self.part,
        );
    }
}

/// Replaces `chosen` with the items of the secrets that gave some reply to the last guess.
#[inline(always)]
fn choose<T: Copy>(
    game: &Catalogue,
    blocks: &[Block],
    number: usize,
    items: &[T],
    chosen: &mut Vec<T>,
) {
    chosen.clear();
    dispatch!(game.level(), simd => for (block, items) in blocks.iter().zip(items.chunks(LANES)) {
        let replies = u8x64::simd_from(simd, block.replies);
        let lanes = replies.simd_eq(number as u8).to_bitmask() & block.filled;
        for lane in lanes_of(lanes) {
            chosen.push(items[lane]);
        }
    });
}

impl<E> interface::Splitter<E> for Splitter<'_>
where
    E: interface::Engine<Guess = Packed, Secret = Entry>,
{
    #[inline]
    fn split(&mut self, guess: Packed) -> &[u32] {
        // The number just below the win is that of no reply.
        let losing_replies = self.game.win() - 1;
        self.sizes = [0; REPLIES];
        let sizes = &mut self.sizes[..losing_replies];
        dispatch!(self.game.level(), simd => for block in &mut self.blocks {
            let replies = block.score(simd, guess, self.game.pegs());
            block.replies = replies.into();
            for (number, size) in sizes.iter_mut().enumerate() {
                let lanes = replies.simd_eq(number as u8).to_bitmask() & block.filled;
                *size += lanes.count_ones();
            }
        });
        sizes
    }

    #[inline]
    fn ceiling(&mut self, number: usize, most: usize) -> usize {
        let Some(overlaps) = &self.overlaps else {
            return most;
        };
        choose(
            self.game,
            &self.blocks,
            number,
            &overlaps.kinds,
            &mut self.subset,
        );
        overlaps.ceiling(&self.subset, most)
    }

    fn best_reach(&mut self, number: usize, most: usize) -> Result<Option<usize>, Stopped> {
        self.choose_part(number);
        let (Some(overlaps), Some(reaches), ..=LARGEST_SET) =
            (&self.overlaps, &self.surveyor.reaches, self.part.len())
        else {
            return Ok(self.surveyor.best_reach(&self.part, most));
        };
        choose(
            self.game,
            &self.blocks,
            number,
            &overlaps.kinds,
            &mut self.subset,
        );
        Ok(Some(reaches.best(overlaps, &self.part, &self.subset, most)))
    }

    #[inline]
    fn part(&mut self, number: usize) -> &[Entry] {
        self.choose_part(number);
        &self.part
    }
}
