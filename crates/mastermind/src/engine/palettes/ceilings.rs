//! The best that any arrangement of each palette could do for a set, from black plus white alone.
//!
//! The secrets that share `t` pegs with a palette differ only in their blacks, so they fall into `t + 1` parts at most.
//! For a few dozen secrets some arrangement usually comes close to that, so only the best palettes need a closer look.
//!
//! ```text
//! pegs shared     0   1   2   3   4
//! secrets         3   1   9   2   0
//! parts at most   1   1   3   2   0      no arrangement reaches more than 7
//! ```

use fearless_simd::{dispatch, prelude::*};

use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::lanes::{Row, WIDEST, count_where, width};
use crate::engine::palettes::palette::Palette;
use crate::engine::palettes::probe::{Probe, Probes, enter_tally};
use crate::model::code::MAX_PEGS;

/// A byte counts the secrets.
pub(super) const LARGEST_COUNTED: usize = u8::MAX as usize;

pub(super) struct Ceilings<'a> {
    game: &'a Catalogue,
    /// In lane order: by the colours used, so that whole blocks can be skipped for a dead colour.
    pub palettes: Vec<&'a Palette>,
    blocks: Vec<Block>,
}

/// As many palettes as the widest vector holds.
struct Block {
    /// For each bit of a tally, 1 in the lanes whose palette has it. The first are those for having each colour.
    tallies: Vec<Row>,
    /// 1 in the lanes that hold no palette.
    vacant: Row,
    /// The colours that every palette here uses.
    common: u16,
}

/// For the palettes of one block.
#[derive(Clone, Copy)]
pub(super) struct Ceiling {
    /// No arrangement reaches further. 0 if the palette differs from another only in dead colours.
    pub reach: Row,
    /// So many secrets at least take a fourth guess, as their parts are too large for two more.
    pub overflow: Row,
}

impl Ceiling {
    /// A bit for each palette that may reach `least`.
    #[inline(always)]
    pub fn lanes_reaching<S: Simd>(&self, simd: S, least: u8) -> u64 {
        let mut lanes = 0;
        for start in (0..WIDEST).step_by(width::<S>()) {
            lanes |= self.reach.piece(simd, start).simd_ge(least).to_bitmask() << start;
        }
        lanes
    }
}

impl Block {
    fn of(game: &Catalogue, palettes: &[&Palette]) -> Self {
        let pegs = game.pegs();
        let mut block = Self {
            tallies: vec![Row::ZERO; pegs * game.space.colors],
            vacant: Row([1; WIDEST]),
            common: u16::MAX,
        };
        for (lane, palette) in palettes.iter().enumerate() {
            enter_tally(&mut block.tallies, lane, &palette.lowest, pegs);
            block.vacant.0[lane] = 0;
            block.common &= palette.used;
        }
        block
    }

    /// For each number of pegs, the secrets that share so many with each palette of a vector.
    #[inline(always)]
    fn groups<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        start: usize,
        secrets: &[Probe],
    ) -> [S::u8s; MAX_PEGS + 1] {
        let zero = S::u8s::splat(simd, 0);
        let mut groups = [zero; MAX_PEGS + 1];
        for secret in secrets {
            let shared = secret.shared::<S, PEGS>(simd, &self.tallies, start);
            for (count, group) in (1_u8..).zip(&mut groups[1..=PEGS]) {
                *group = count_where::<S>(shared.simd_eq(count), *group);
            }
        }
        groups[0] = S::u8s::splat(simd, secrets.len() as u8);
        for shared in 1..=PEGS {
            let group = groups[shared];
            groups[0] -= group;
        }
        groups
    }

    #[inline(always)]
    fn wanted<S: Simd>(&self, simd: S, start: usize, mut needless: u16) -> S::mask8s {
        let mut surplus = self.vacant.piece(simd, start);
        while needless != 0 {
            surplus |= self.tallies[needless.trailing_zeros() as usize].piece(simd, start);
            needless &= needless - 1;
        }
        surplus.simd_eq(0)
    }
}

impl<'a> Ceilings<'a> {
    pub fn new(game: &'a Catalogue) -> Self {
        let mut palettes = Vec::from_iter(&game.palettes);
        palettes.sort_by_key(|palette| palette.used);
        let blocks = palettes
            .chunks(WIDEST)
            .map(|palettes| Block::of(game, palettes));
        Self {
            game,
            blocks: blocks.collect(),
            palettes,
        }
    }

    /// One for each block of palettes.
    pub fn of<const PEGS: usize>(&self, secrets: &Probes) -> Vec<Ceiling> {
        let blank = Ceiling {
            reach: Row::ZERO,
            overflow: Row::ZERO,
        };
        let mut ceilings = vec![blank; self.blocks.len()];
        dispatch!(self.game.level(), simd => for (block, ceiling) in self.blocks.iter().zip(&mut ceilings) {
            if block.common & secrets.needless != 0 {
                continue;
            }
            self.fill::<_, PEGS>(simd, block, secrets, ceiling);
        });
        ceilings
    }

    #[inline(always)]
    fn fill<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        block: &Block,
        secrets: &Probes,
        ceiling: &mut Ceiling,
    ) {
        let zero = S::u8s::splat(simd, 0);
        for start in (0..WIDEST).step_by(width::<S>()) {
            let groups = block.groups::<S, PEGS>(simd, start, &secrets.all);
            // A secret that shares every peg may be the guess, and a win counts twice.
            let mut reach = groups[PEGS].min(1);
            let mut overflow = zero;
            for (shared, &group) in groups[..=PEGS].iter().enumerate() {
                // All pegs shared and all but one black is no reply.
                let parts = PEGS.min(shared + 1);
                reach += group.min(parts as u8);
                // Two guesses find one secret for each reply at most.
                let room = (parts * self.game.reply_count()).min(LARGEST_COUNTED);
                overflow += group.saturating_sub(room as u8);
            }
            let lanes = start..start + width::<S>();
            let reach = block
                .wanted(simd, start, secrets.needless)
                .select(reach, zero);
            reach.store_slice(&mut ceiling.reach.0[lanes.clone()]);
            overflow.store_slice(&mut ceiling.overflow.0[lanes]);
        }
    }
}
