//! The secrets of a set, grouped by how many pegs they share with a palette. Here a lane holds a secret, not a guess.
//!
//! The pegs shared are black plus white, which is the same for every arrangement of the palette. They are the sum, over
//! its colours, of the lesser of the two counts. So a vector of secrets takes one minimum and one addition a colour.
//!
//! ```text
//! palette 1 1 2 3     secret      1114   2234   3211   4455
//!                     colour 1    2      0      2      0
//!                     colour 2    0      1      1      0
//!                     colour 3    0      1      1      0
//!                     shared      2      2      4      0
//! ```

use fearless_simd::{dispatch, prelude::*};

use crate::engine::palettes::entry::Entry;
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::lanes::{Row, WIDEST, width};
use crate::engine::palettes::palette::Palette;
use crate::engine::palettes::probe::with_pegs;
use crate::model::code::MAX_PEGS;

pub(super) struct Grouping<'a> {
    game: &'a Catalogue,
    secrets: usize,
    /// For each run of 64 secrets, a row for each colour: how often each secret has it.
    counts: Vec<Row>,
    /// For each number of shared pegs from 1, a word for each run: a bit for each secret in the group.
    members: Vec<u64>,
    sizes: [u32; MAX_PEGS + 1],
}

impl<'a> Grouping<'a> {
    pub fn new(game: &'a Catalogue, secrets: &[Entry]) -> Self {
        let colors = game.space.colors;
        let runs = secrets.len().div_ceil(WIDEST);
        let mut counts = vec![Row::ZERO; runs * colors];
        for (rows, run) in counts.chunks_exact_mut(colors).zip(secrets.chunks(WIDEST)) {
            for (lane, secret) in run.iter().enumerate() {
                for color in secret.code.colors(game.pegs()) {
                    rows[color].0[lane] += 1;
                }
            }
        }
        Self {
            game,
            secrets: secrets.len(),
            counts,
            members: vec![0; game.pegs() * runs],
            sizes: [0; MAX_PEGS + 1],
        }
    }

    /// By the number of shared pegs.
    #[inline(always)]
    pub fn sizes(&self) -> &[u32] {
        &self.sizes[..=self.game.pegs()]
    }

    /// A bit for each secret that shares so many pegs, which must be one or more.
    #[inline(always)]
    pub fn members(&self, shared: usize) -> &[u64] {
        let runs = self.secrets.div_ceil(WIDEST);
        &self.members[(shared - 1) * runs..][..runs]
    }

    pub fn regroup(&mut self, palette: &Palette) {
        with_pegs!(self.game.pegs(), |PEGS| self.regroup_pegs::<PEGS>(palette));
    }

    fn regroup_pegs<const PEGS: usize>(&mut self, palette: &Palette) {
        let colors = self.game.space.colors;
        let runs = self.secrets.div_ceil(WIDEST);
        let mut sizes = [0; PEGS];
        dispatch!(self.game.level(), simd => for run in 0..runs {
            let rows = &self.counts[run * colors..][..colors];
            let filled = WIDEST.min(self.secrets - run * WIDEST);
            let words = group_run::<_, PEGS>(simd, rows, filled, palette);
            for (group, word) in words.into_iter().enumerate() {
                self.members[group * runs + run] = word;
                sizes[group] += word.count_ones();
            }
        });
        let sharing: u32 = sizes.iter().sum();
        self.sizes[0] = self.secrets as u32 - sharing;
        self.sizes[1..=PEGS].copy_from_slice(&sizes);
    }
}

/// The secrets of one run that share 1, 2, ... pegs. A lane without a secret has no colours, and so shares none.
#[inline(always)]
fn group_run<S: Simd, const PEGS: usize>(
    simd: S,
    rows: &[Row],
    filled: usize,
    palette: &Palette,
) -> [u64; PEGS] {
    let mut words = [0; PEGS];
    for start in (0..filled).step_by(width::<S>()) {
        let mut shared = S::u8s::splat(simd, 0);
        for (&color, count) in palette.colors.iter().zip(&palette.repeats[..PEGS]) {
            let counts = rows[usize::from(color)].piece(simd, start);
            shared += counts.min(count.splat(simd));
        }
        for (count, word) in (1_u8..).zip(&mut words) {
            *word |= shared.simd_eq(count).to_bitmask() << start;
        }
    }
    words
}
