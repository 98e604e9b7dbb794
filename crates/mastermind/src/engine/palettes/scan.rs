//! The vector scan: the price of every arrangement of one palette, a vector of guesses at a time.
//!
//! The secrets are first grouped by how many pegs they share with the palette. Within a group a reply is just the
//! number of blacks, so each lane keeps a few byte counters, and a guess's price is the sum of its parts' prices:
//!
//! ```text
//! guess in lane        337  373  733
//! secret 373, blacks    1    3    1
//! secret 733, blacks    1    1    3
//! part of 1 black       2    1    1      counters, each then looked up in the prices
//! ```

use enigmi_job::Stopped;
use fearless_simd::{dispatch, prelude::*};

use crate::engine::interface::LARGE_SET;
use crate::engine::palettes::entry::Entry;
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::grouping::Grouping;
use crate::engine::palettes::lanes::{Spread, WIDEST, look_up, width};
use crate::engine::palettes::packed::Packed;
use crate::engine::palettes::palette::{Block, Palette};
use crate::engine::palettes::price_sums::{Group, PriceSums};
use crate::engine::palettes::prices::Prices;
use crate::engine::palettes::probe::with_pegs;
use crate::model::code::MAX_PEGS;

/// A guess passes the scan if its price is below its limit.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limits {
    /// For a guess that is one of the secrets. At least the other limit.
    pub candidate: u64,
    pub outsider: u64,
}

/// A guess that passed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Found {
    pub guess: Packed,
    pub price: u64,
    pub candidate: bool,
}

/// Scans palettes against one set of secrets.
pub(crate) struct Scanner<'a> {
    game: &'a Catalogue,
    secrets: &'a [Entry],
    colors: Vec<[Spread; MAX_PEGS]>,
    grouping: Grouping<'a>,
    /// What large groups add to the price in each lane.
    large: [u64; WIDEST],
    found: Vec<Found>,
    /// The steps that were announced to the job and are not yet counted off.
    unreported: u64,
}

impl<'a> Scanner<'a> {
    pub fn new(game: &'a Catalogue, secrets: &'a [Entry]) -> Self {
        let colors = |secret: &Entry| std::array::from_fn(|peg| Spread::of(secret.code.color(peg)));
        Self {
            game,
            secrets,
            colors: secrets.iter().map(colors).collect(),
            grouping: Grouping::new(game, secrets),
            large: [0; WIDEST],
            found: Vec::with_capacity(WIDEST),
            unreported: 0,
        }
    }

    /// Announces the scan of these palettes to the job, and counts it off as it goes: for each block of guesses, a
    /// step for each secret.
    pub fn report_progress(&mut self, palettes: &[&Palette]) {
        let blocks = palettes
            .iter()
            .map(|palette| self.game.blocks(palette).len() as u64);
        let steps = blocks.sum::<u64>() * self.secrets.len() as u64;
        self.game.job.expect(steps);
        self.unreported = steps;
    }

    /// Counts off some of the announced steps, or all that are left.
    pub fn count_off(&mut self, steps: u64) {
        let steps = steps.min(self.unreported);
        if steps > 0 {
            self.game.job.advance(steps);
            self.unreported -= steps;
        }
    }

    /// Prepares to scan a palette. Entry `t` of the result counts the secrets that share `t` pegs with it.
    pub fn group(&mut self, palette: &Palette) -> &[u32] {
        self.grouping.regroup(palette);
        self.grouping.sizes()
    }

    /// The arrangements that pass, lowest first. The palette must be the one last grouped.
    pub fn scan(
        &mut self,
        palette: &Palette,
        prices: &Prices,
        limits: Limits,
    ) -> Result<&[Found], Stopped> {
        self.found.clear();
        let blocks = self.game.blocks(palette);
        if self.secrets.len() < LARGE_SET && self.unreported == 0 {
            self.scan_blocks(palette, blocks, prices, limits);
            return Ok(&self.found);
        }
        // One palette can take minutes against a large set.
        for block in blocks.chunks(1) {
            self.game.job.check()?;
            self.scan_blocks(palette, block, prices, limits);
            self.count_off(self.secrets.len() as u64);
        }
        Ok(&self.found)
    }

    #[inline(always)]
    fn scan_blocks(
        &mut self,
        palette: &Palette,
        blocks: &[Block],
        prices: &Prices,
        limits: Limits,
    ) {
        with_pegs!(self.game.pegs(), |PEGS| self
            .scan_pegs::<PEGS>(palette, blocks, prices, limits));
    }

    fn scan_pegs<const PEGS: usize>(
        &mut self,
        palette: &Palette,
        blocks: &[Block],
        prices: &Prices,
        limits: Limits,
    ) {
        dispatch!(self.game.level(), simd => {
            self.scan_vectors::<_, PEGS>(simd, palette, blocks, prices, limits);
        });
    }

    #[inline(always)]
    fn scan_vectors<S: Simd, const PEGS: usize>(
        &mut self,
        simd: S,
        palette: &Palette,
        blocks: &[Block],
        prices: &Prices,
        limits: Limits,
    ) {
        for block in blocks {
            for start in (0..block.filled).step_by(width::<S>()) {
                let mut guesses = [S::u8s::splat(simd, 0); PEGS];
                for (guess, slots) in guesses.iter_mut().zip(&block.slots) {
                    *guess = look_up(simd, palette.colors, slots.piece(simd, start));
                }
                let filled = width::<S>().min(block.filled - start);
                self.scan_vector(simd, guesses, filled, prices, limits);
            }
        }
    }

    #[inline(always)]
    fn scan_vector<S: Simd, const PEGS: usize>(
        &mut self,
        simd: S,
        guesses: [S::u8s; PEGS],
        filled: usize,
        prices: &Prices,
        limits: Limits,
    ) {
        let mut price_sums = PriceSums::new(simd, guesses, filled);
        let large = &mut self.large;
        let sizes = self.grouping.sizes();
        for (shared, &size) in (1..).zip(&sizes[1..=PEGS]) {
            let group = Group {
                colors: &self.colors,
                members: self.grouping.members(shared),
                size: size as usize,
                shared,
                prices,
            };
            match shared {
                _ if group.size == 0 => {}
                1 => price_sums.add::<1>(group, large),
                2 => price_sums.add::<2>(group, large),
                3 => price_sums.add::<3>(group, large),
                _ => price_sums.add::<PEGS>(group, large),
            }
        }

        // The secrets that share nothing are one part in every lane.
        let base = prices.of_reply(0).of_size[sizes[0] as usize];
        let mut passing = price_sums.below(limits.outsider.saturating_sub(base), large);
        if price_sums.candidates != 0 {
            let cheap = price_sums.below(limits.candidate.saturating_sub(base), large);
            passing |= price_sums.candidates & cheap;
        }
        if passing == 0 {
            return;
        }
        let small = price_sums.small_prices();
        while passing != 0 {
            let lane = passing.trailing_zeros() as usize % width::<S>();
            passing &= passing - 1;
            let large = if price_sums.has_large() {
                large[lane]
            } else {
                0
            };
            self.found.push(Found {
                guess: Packed::from_colors(guesses.iter().map(|colors| colors[lane])),
                price: base + large + u64::from(small[lane]),
                candidate: (price_sums.candidates >> lane) & 1 == 1,
            });
        }
    }
}
