//! Which palettes are worth scanning for a set. A palette's good guesses are told well by black plus white alone,
//! which is cheap enough to find for all palettes at once, a vector of them at a time.
//!
//! The secrets that share `t` pegs with a palette will fall into `b(t)` parts, as fitted. A part's cost is close to
//! `m log m`, a line that bends at every doubling, so a group of `m` costs the sum of its excesses over `b(t)`,
//! `2 b(t)`, `4 b(t)`, and so on.

use fearless_simd::{dispatch, prelude::*};

use crate::engine::palettes::entry::Entry;
use crate::engine::palettes::estimate::nearest_fit;
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::lanes::{Row, Spread, Sums, WIDEST, add_where, width};
use crate::engine::palettes::palette::Palette;
use crate::engine::palettes::probe::{enter_tally, with_pegs};
use crate::engine::palettes::symmetry::Symmetry;
use crate::model::code::{MAX_COLORS, MAX_PEGS};

/// The secrets' weights add up to this at most, so that a byte can count them.
const FULL_WEIGHT: usize = 255;
const MOST_BENDS: usize = 6;
/// Few groups are heavy enough to reach a bend beyond this.
const FARTHEST_BEND: u8 = 160;
/// Added to the price of a palette that is not wanted. No real price comes near it.
const UNWANTED: u16 = 1 << 12;

pub(super) struct PaletteRanker {
    /// `b(t)` in hundredths.
    parts_by_shared: [usize; MAX_PEGS + 1],
    blocks: Vec<Block>,
}

/// As many palettes as the widest vector holds.
struct Block {
    /// For each colour and lane, how often the palette has it.
    counts: [Row; MAX_COLORS],
    /// For each bit of a tally, 1 in the lanes whose palette has it.
    tallies: Vec<Row>,
    /// Indices into the game's palettes.
    palettes: Vec<u16>,
    /// 1 in the lanes that hold no palette.
    vacant: Row,
    /// The colours that every palette here uses.
    common: u16,
}

/// The secrets of one palette.
struct Family {
    /// The bits of its tally, one for each peg.
    bits: [u8; MAX_PEGS],
    weight: Spread,
}

/// One set of secrets as the ranking sees it.
struct Profile {
    families: Vec<Family>,
    bends: Vec<Bend>,
    outsider_price: u16,
}

struct Bend {
    steepness: u16,
    /// Where it lies, for each number of shared pegs.
    places: [Spread; MAX_PEGS + 1],
}

/// The prices of the palettes, a block after another. Each is `UNWANTED` or more if its lane is.
struct Ranking<'a> {
    blocks: Vec<&'a Block>,
    prices: Vec<u16>,
}

impl Block {
    fn of(game: &Catalogue, indices: &[u16]) -> Self {
        let pegs = game.pegs();
        let mut block = Self {
            counts: [Row::ZERO; MAX_COLORS],
            tallies: vec![Row::ZERO; pegs * game.space.colors],
            palettes: indices.to_vec(),
            vacant: Row([1; WIDEST]),
            common: u16::MAX,
        };
        for (lane, &index) in indices.iter().enumerate() {
            let palette = &game.palettes[usize::from(index)];
            for (row, count) in block.counts.iter_mut().zip(palette.counts()) {
                row.0[lane] = count;
            }
            enter_tally(&mut block.tallies, lane, &palette.lowest, pegs);
            block.vacant.0[lane] = 0;
            block.common &= palette.used;
        }
        block
    }

    /// The lanes whose palettes favour the lowest of each class of interchangeable colours.
    #[inline(always)]
    fn leading<S: Simd>(&self, simd: S, start: usize, symmetry: &Symmetry) -> S::mask8s {
        let mut surplus = self.vacant.piece(simd, start);
        let mut needless = symmetry.needless();
        while needless != 0 {
            let color = needless.trailing_zeros() as usize;
            surplus |= self.counts[color].piece(simd, start);
            needless &= needless - 1;
        }
        for &(earlier, later) in symmetry.chain() {
            let earlier = self.counts[usize::from(earlier)].piece(simd, start);
            let later = self.counts[usize::from(later)].piece(simd, start);
            surplus |= later.saturating_sub(earlier);
        }
        surplus.simd_eq(0)
    }
}

impl PaletteRanker {
    pub fn new(game: &Catalogue) -> Self {
        // By the colours used, so that whole blocks can be skipped for a dead colour.
        let mut order: Vec<u16> = (0..game.palettes.len() as u16).collect();
        order.sort_by_key(|&index| game.palettes[usize::from(index)].used);
        let blocks = order.chunks(WIDEST).map(|indices| Block::of(game, indices));
        let mut parts_by_shared = [0; MAX_PEGS + 1];
        let fitted = nearest_fit(game).parts_by_shared;
        for (parts, &fitted) in parts_by_shared.iter_mut().zip(fitted) {
            *parts = fitted.into();
        }
        Self {
            parts_by_shared,
            blocks: blocks.collect(),
        }
    }

    /// The `count` most promising palettes, best first. If `consistent`, only palettes of the secrets themselves.
    pub fn best<'a>(
        &self,
        game: &'a Catalogue,
        secrets: &[Entry],
        symmetry: &Symmetry,
        consistent: bool,
        count: usize,
    ) -> Vec<&'a Palette> {
        let profile = Profile::of(game, secrets, self.parts_by_shared, consistent);
        let ranking = with_pegs!(game.pegs(), |PEGS| self
            .rank::<PEGS>(game, &profile, symmetry));
        // Mirror images are weeded out only after the ranking.
        let wanted = count.saturating_mul(1 + symmetry.mirror_count());
        let mut ranked = dispatch!(game.level(), simd => ranking.cheapest(simd, wanted));
        ranked.sort_unstable();

        let mut best = Vec::with_capacity(count.min(ranked.len()));
        for rank in ranked {
            let palette = &game.palettes[usize::from(rank as u16)];
            if symmetry.mirror_count() == 0 || symmetry.leader(palette) == palette.key {
                best.push(palette);
            }
            if best.len() == count {
                break;
            }
        }
        best
    }

    fn rank<const PEGS: usize>(
        &self,
        game: &Catalogue,
        profile: &Profile,
        symmetry: &Symmetry,
    ) -> Ranking<'_> {
        let mut blocks = Vec::with_capacity(self.blocks.len());
        let is_needed = |block: &&Block| block.common & symmetry.needless() == 0;
        blocks.extend(self.blocks.iter().filter(is_needed));
        let mut prices = vec![UNWANTED; blocks.len() * WIDEST];
        dispatch!(game.level(), simd => {
            for (block, prices) in blocks.iter().zip(prices.chunks_exact_mut(WIDEST)) {
                profile.price_block::<_, PEGS>(simd, block, symmetry, prices);
            }
        });
        Ranking { blocks, prices }
    }
}

impl Profile {
    fn of(
        game: &Catalogue,
        secrets: &[Entry],
        parts_by_shared: [usize; MAX_PEGS + 1],
        consistent: bool,
    ) -> Self {
        let size = secrets.len();
        // A set that a byte can count gives each secret a whole weight.
        let is_counted = size <= FULL_WEIGHT;
        let total_weight = if is_counted {
            FULL_WEIGHT / size * size
        } else {
            FULL_WEIGHT
        };
        let weight_of = |count: usize| count * total_weight / size;

        let mut sorted = secrets.to_vec();
        sorted.sort_unstable_by_key(Entry::tally);
        let mut families = Vec::with_capacity(size.min(FULL_WEIGHT));
        let mut before = 0;
        let mut weighed = 0;
        for members in sorted.chunk_by(|a, b| a.tally() == b.tally()) {
            // Rounding the running total, not each weight, keeps the sum exact and samples a large set evenly.
            before += members.len();
            let weight = weight_of(before) - weighed;
            weighed += weight;
            if weight > 0 {
                families.push(Family {
                    bits: members[0].tally_bits(game.pegs()),
                    weight: Spread::of(weight as u8),
                });
            }
        }

        let one_secret = weight_of(1).max(1);
        let mut bends = Vec::with_capacity(MOST_BENDS + 1);
        for doublings in 0..=MOST_BENDS {
            let place = |hundredths: usize| ((hundredths * one_secret) << doublings) / 100;
            let places = parts_by_shared.map(|parts| place(parts).min(FULL_WEIGHT) as u8);
            if places[1] >= FARTHEST_BEND {
                break;
            }
            // Parts of one secret are free, so the first bend lies there and is the steepest.
            let steepness = if doublings == 0 && is_counted { 3 } else { 1 };
            let places = places.map(Spread::of);
            bends.push(Bend { steepness, places });
        }
        let outsider_price = if consistent {
            UNWANTED
        } else {
            weight_of(2) as u16
        };
        Self {
            families,
            bends,
            outsider_price,
        }
    }

    #[inline(always)]
    fn price_block<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        block: &Block,
        symmetry: &Symmetry,
        prices: &mut [u16],
    ) {
        let zero = S::u8s::splat(simd, 0);
        let one = S::u8s::splat(simd, 1);
        for start in (0..WIDEST).step_by(width::<S>()) {
            let leading = block.leading(simd, start, symmetry);
            if leading.all_false() {
                continue;
            }
            let sharing = self.sharing::<S, PEGS>(simd, block, start);
            let mut price = Sums::zero(simd);
            price.add(leading.select(zero, one), UNWANTED);
            let outsiders = sharing[PEGS].simd_eq(0);
            price.add(outsiders.select(one, zero), self.outsider_price);
            for Bend { steepness, places } in &self.bends {
                let mut excess = zero;
                for (group, place) in sharing[..=PEGS].iter().zip(places) {
                    excess += group.saturating_sub(place.splat(simd));
                }
                price.add(excess, *steepness);
            }
            price.store(&mut prices[start..]);
        }
    }

    /// For each number of pegs, the weight of the secrets that share so many with each palette of a vector.
    #[inline(always)]
    fn sharing<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        block: &Block,
        start: usize,
    ) -> [S::u8s; MAX_PEGS + 1] {
        let zero = S::u8s::splat(simd, 0);
        let mut sharing = [zero; MAX_PEGS + 1];
        let tallies = &block.tallies[..];
        for family in &self.families {
            let mut shared = zero;
            for &bit in &family.bits[..PEGS] {
                shared += tallies[usize::from(bit)].piece(simd, start);
            }
            let weight = family.weight.splat(simd);
            for (count, group) in (0_u8..).zip(&mut sharing[..=PEGS]) {
                *group = add_where::<S>(shared.simd_eq(count), *group, weight);
            }
        }
        sharing
    }
}

impl Ranking<'_> {
    /// At least the `count` cheapest palettes, each as its price in the high half and its index in the low.
    #[inline(always)]
    fn cheapest<S: Simd>(&self, simd: S, count: usize) -> Vec<u32> {
        let limit = self.limit_for(simd, count);
        let mut found = Vec::with_capacity(count.saturating_mul(2).min(self.prices.len()));
        for (block, prices) in self.blocks.iter().zip(self.prices.chunks_exact(WIDEST)) {
            let mut lanes = below(simd, prices, limit);
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                found.push((u32::from(prices[lane]) << 16) | u32::from(block.palettes[lane]));
                lanes &= lanes - 1;
            }
        }
        found
    }

    /// A price that `count` palettes are below, or all that are wanted. It is found by bisecting.
    #[inline(always)]
    fn limit_for<S: Simd>(&self, simd: S, count: usize) -> u16 {
        let mut too_low = 0_u16;
        let mut limit = UNWANTED;
        while limit - too_low > 1 {
            let middle = too_low.midpoint(limit);
            let mut found = 0;
            for prices in self.prices.chunks_exact(WIDEST) {
                found += below(simd, prices, middle).count_ones() as usize;
            }
            if found < count {
                too_low = middle;
                continue;
            }
            limit = middle;
            // A list somewhat too long is cheaper than more steps.
            if found < count.saturating_mul(2) {
                break;
            }
        }
        limit
    }
}

/// A bit for each of a block's prices that is below `limit`.
#[inline(always)]
fn below<S: Simd>(simd: S, prices: &[u16], limit: u16) -> u64 {
    let mut lanes = 0;
    for start in (0..WIDEST).step_by(S::u16s::LEN) {
        let prices = S::u16s::from_slice(simd, &prices[start..][..S::u16s::LEN]);
        lanes |= prices.simd_lt(limit).to_bitmask() << start;
    }
    lanes
}
