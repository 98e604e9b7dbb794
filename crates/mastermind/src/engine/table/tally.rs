//! How each guess of a batch splits a set of secrets, in two ways.
//!
//! A small set is compared pair by pair, in vector lanes. Each secret's *rank* is the number of earlier ones that earn
//! the same reply, and that is all there is to know: the parts are the secrets of rank 0, and any price that is a sum
//! over the parts is a sum over the ranks.
//!
//! ```text
//! guess in lane     crane   soare
//! secret 1          BYBBG   BBBYG      ranks   0  0
//! secret 2          BYBBG   BYBYG              1  0
//! secret 3          BYBBG   BBBYG              2  1
//! ```
//!
//! Pairs grow as the square, so a large set is counted into a histogram for each lane, one cell at a time. Its
//! reach takes less, where a reply fits in a byte: a *chart* with a tick for each reply that occurs in each lane.

use enigmi_job::{Job, Stopped};
use fearless_simd::{dispatch, prelude::*, u8x16, u8x64};

use crate::engine::palettes::lanes::lanes_of;
use crate::engine::table::replies::{Guess, ReplyTable, Row};
use crate::engine::table::scorer::{LANES, WIN, number};

/// Up to this size, pairs are cheaper than histograms for finding the reach.
const MOST_PAIRED_FOR_REACH: usize = 224;
/// Up to this size, they are cheaper than a chart.
const MOST_PAIRED_FOR_CHART: usize = 80;
/// Ranks cost more than just telling them from 0.
const MOST_PAIRED_FOR_PRICE: usize = 96;
/// Secrets that share one pass over the earlier ones.
const BLOCK: usize = 4;
/// The ranks that one shuffle tells apart.
pub(super) const SMALL_RANKS: usize = 16;
/// A scan looks at its job once in this many cells.
const CELLS_PER_CHECK: usize = 1 << 20;

/// A guess, and what a scan found out about it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Found {
    pub guess: Guess,
    pub value: u64,
    /// Whether it is one of the secrets.
    pub can_win: bool,
}

/// Whoever wants the results of a scan.
pub(super) trait Sink {
    /// What a guess must be under, or reach, to be of interest now.
    fn limit(&self) -> u64;

    fn take(&mut self, found: Found);

    /// Whether a scan of a small set may end here.
    fn is_content(&self, _only_outsiders_are_left: bool) -> bool {
        false
    }
}

/// What a secret adds to the price of a guess, by its rank. It never falls, and stays under 256 up to rank 15.
pub(super) struct Rates(pub Vec<u32>);

/// A scan of one set of secrets.
pub(super) struct Tally<'a> {
    table: &'a ReplyTable,
    job: &'a Job,
    secrets: &'a [Row],
    batches: usize,
    /// In hard mode, the lanes of each batch that may be guessed.
    allowed: Option<Vec<u64>>,
    reports_progress: bool,
}

impl<'a> Tally<'a> {
    /// If `consistent`, it may leave out guesses that cannot be the secret.
    pub fn new(table: &'a ReplyTable, job: &'a Job, secrets: &'a [Row], consistent: bool) -> Self {
        let batches = if consistent {
            table.batches_of_secrets()
        } else {
            table.batch_count()
        };
        Self {
            table,
            job,
            secrets,
            batches,
            allowed: secrets
                .first()
                .and_then(|&secret| table.allowed_lanes(secret)),
            reports_progress: false,
        }
    }

    pub fn with_progress(self) -> Self {
        self.job.expect(self.batches as u64);
        Self {
            reports_progress: true,
            ..self
        }
    }

    /// Gives the sink each guess whose reach is at least its limit: its different replies, with a win counted twice.
    pub fn reaches(&self, sink: &mut impl Sink) -> Result<(), Stopped> {
        let size = self.secrets.len() as u64;
        if self.secrets.len() > MOST_PAIRED_FOR_REACH && self.table.planes() > 1 {
            let count_repeat = |repeats, rank| repeats + u64::from(rank > 0);
            return self.by_histograms(count_repeat, |mut found| {
                found.value = size - found.value + u64::from(found.can_win);
                if found.value >= sink.limit() {
                    sink.take(found);
                }
            });
        }
        dispatch!(self.job.vectors().level(), simd => match self.table.planes() {
            1 => self.reaches_in_lanes::<_, 1>(simd, sink),
            _ => self.reaches_in_lanes::<_, 2>(simd, sink),
        })
    }

    /// Gives the sink each guess whose price is under its limit. For small sets, ranks past 15 are charged as 15.
    pub fn prices(&self, rates: &Rates, sink: &mut impl Sink) -> Result<(), Stopped> {
        if self.secrets.len() > MOST_PAIRED_FOR_PRICE {
            let charge = |price, rank: u32| price + u64::from(rates.0[rank as usize]);
            return self.by_histograms(charge, |found| {
                if found.value < sink.limit() {
                    sink.take(found);
                }
            });
        }
        dispatch!(self.job.vectors().level(), simd => match self.table.planes() {
            1 => self.prices_by_pairs::<_, 1>(simd, rates, sink),
            _ => self.prices_by_pairs::<_, 2>(simd, rates, sink),
        })
    }

    /// Folds the ranks of the secrets into a value for each guess, starting from 0.
    pub fn by_histograms(
        &self,
        fold: impl Fn(u64, u32) -> u64,
        mut visit: impl FnMut(Found),
    ) -> Result<(), Stopped> {
        let numbers = self.table.scorer.numbers();
        let mut counts = vec![0_u32; numbers];
        let mut cells = Vec::new();
        for batch in 0..self.batches {
            self.pause_at(batch)?;
            let allowed = self.allowed_in(batch);
            if allowed == 0 {
                continue;
            }
            self.transpose(batch, &mut cells);
            for lane in lanes_of(allowed) {
                let column = &cells[lane * self.secrets.len()..][..self.secrets.len()];
                let Some(guess) = self.table.guess_in(batch, lane) else {
                    break;
                };
                let mut value = 0;
                for &reply in column {
                    let count = &mut counts[usize::from(reply)];
                    value = fold(value, *count);
                    *count += 1;
                }
                let can_win = counts[usize::from(WIN)] > 0;
                visit(Found {
                    guess,
                    value,
                    can_win,
                });
                let is_sparse = column.len() * 8 < numbers;
                if is_sparse {
                    column
                        .iter()
                        .for_each(|&reply| counts[usize::from(reply)] = 0);
                } else {
                    counts.fill(0);
                }
            }
        }
        Ok(())
    }

    /// Replaces `cells` with the replies to a batch, lane by lane.
    fn transpose(&self, batch: usize, cells: &mut Vec<u16>) {
        let size = self.secrets.len();
        cells.resize(LANES * size, 0);
        dispatch!(self.job.vectors().level(), simd => for (index, &secret) in self.secrets.iter().enumerate() {
            let [low, high] = match self.table.planes() {
                1 => [self.table.load::<_, 1>(simd, secret, batch)[0], u8x64::splat(simd, 0)],
                _ => self.table.load::<_, 2>(simd, secret, batch),
            };
            for lane in 0..LANES {
                cells[lane * size + index] = number(low[lane], high[lane]);
            }
        });
    }

    #[inline(always)]
    fn allowed_in(&self, batch: usize) -> u64 {
        self.allowed.as_ref().map_or(u64::MAX, |lanes| lanes[batch])
    }

    #[inline(always)]
    fn pause_at(&self, batch: usize) -> Result<(), Stopped> {
        let batches_per_check = (CELLS_PER_CHECK / LANES / self.secrets.len())
            .max(1)
            .next_power_of_two();
        if (batch + 1) & (batches_per_check - 1) == 0 {
            self.job.check()?;
        }
        if self.reports_progress {
            self.job.advance(1);
        }
        Ok(())
    }

    /// Fills `rows` with the replies to a batch, and gives 1 in the lanes whose guess is one of the secrets.
    #[inline(always)]
    fn gather<S: Simd, const PLANES: usize>(
        &self,
        simd: S,
        batch: usize,
        rows: &mut [[u8x64<S>; PLANES]],
    ) -> u8x64<S> {
        let zero = u8x64::splat(simd, 0);
        let mut nearest_to_win = u8x64::splat(simd, u8::MAX);
        for (row, &secret) in rows.iter_mut().zip(self.secrets) {
            *row = self.table.load(simd, secret, batch);
            nearest_to_win = nearest_to_win.min(difference(row, &[zero; PLANES]));
        }
        ones_where_zero(nearest_to_win)
    }

    #[inline(always)]
    fn reaches_in_lanes<S: Simd, const PLANES: usize>(
        &self,
        simd: S,
        sink: &mut impl Sink,
    ) -> Result<(), Stopped> {
        let size = self.secrets.len();
        let mut rows = vec![[u8x64::splat(simd, 0); PLANES]; size];
        for batch in 0..self.batches {
            let limit = sink.limit();
            let most_reach = size + usize::from(batch < self.table.batches_of_secrets());
            if limit > most_reach.min(u8::MAX.into()) as u64 || sink.is_content(most_reach == size)
            {
                break;
            }
            self.pause_at(batch)?;
            let allowed = self.allowed_in(batch);
            if allowed == 0 {
                continue;
            }
            let wins = self.gather(simd, batch, &mut rows);
            let reach = match PLANES == 1 && size > MOST_PAIRED_FOR_CHART {
                true => Some(wins + replies_by_chart(simd, &rows)),
                false => reach(&rows, wins + size as u8, limit as u8, allowed),
            };
            let Some(reach) = reach else {
                continue;
            };
            for lane in lanes_of(reach.simd_ge(limit as u8).to_bitmask() & allowed) {
                let value = reach[lane].into();
                if value >= sink.limit()
                    && let Some(guess) = self.table.guess_in(batch, lane)
                {
                    sink.take(Found {
                        guess,
                        value,
                        can_win: wins[lane] > 0,
                    });
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn prices_by_pairs<S: Simd, const PLANES: usize>(
        &self,
        simd: S,
        rates: &Rates,
        sink: &mut impl Sink,
    ) -> Result<(), Stopped> {
        let small_rates = std::array::from_fn(|rank| rates.0[rank] as u8);
        let small_rates = u8x64::block_splat(u8x16::simd_from(simd, small_rates));
        let mut rows = vec![[u8x64::splat(simd, 0); PLANES]; self.secrets.len()];
        for batch in 0..self.batches {
            let limit = sink.limit().min(u16::MAX.into()) as u16;
            if sink.is_content(batch >= self.table.batches_of_secrets()) {
                break;
            }
            self.pause_at(batch)?;
            let allowed = self.allowed_in(batch);
            if allowed == 0 {
                continue;
            }
            let wins = self.gather(simd, batch, &mut rows);
            let mut halves = u8x64::splat(simd, 0).widen();
            for (index, row) in rows.iter().enumerate() {
                let mut rank = u8x64::splat(simd, 0);
                for earlier in &rows[..index] {
                    rank = difference(row, earlier).simd_eq(0).select(rank + 1, rank);
                }
                let (first, second) = small_rates
                    .swizzle_dyn_within_blocks(rank.min(SMALL_RANKS as u8 - 1))
                    .widen();
                halves.0 += first;
                halves.1 += second;
            }
            for (first_lane, prices) in [(0, halves.0), (LANES / 2, halves.1)] {
                for offset in lanes_of(prices.simd_lt(limit).to_bitmask() & (allowed >> first_lane))
                {
                    let lane = first_lane + offset;
                    if let Some(guess) = self.table.guess_in(batch, lane) {
                        sink.take(Found {
                            guess,
                            value: prices[offset].into(),
                            can_win: wins[lane] > 0,
                        });
                    }
                }
            }
        }
        Ok(())
    }
}

/// How many different replies each lane has, by their first plane.
#[inline(always)]
fn replies_by_chart<S: Simd, const PLANES: usize>(
    simd: S,
    rows: &[[u8x64<S>; PLANES]],
) -> u8x64<S> {
    let mut chart = [[0_u8; LANES]; 1 << u8::BITS];
    for row in rows {
        for (lane, &reply) in row[0].as_slice().iter().enumerate() {
            chart[usize::from(reply)][lane] = 1;
        }
    }
    let mut replies = u8x64::splat(simd, 0);
    // By value, the loop would first copy the whole chart.
    for &ticks in &chart {
        replies += u8x64::simd_from(simd, ticks);
    }
    replies
}

/// `most`, less one for each secret whose rank is not 0. `None` as soon as every allowed lane is under `limit`.
#[inline(always)]
fn reach<S: Simd, const PLANES: usize>(
    rows: &[[u8x64<S>; PLANES]],
    most: u8x64<S>,
    limit: u8,
    allowed: u64,
) -> Option<u8x64<S>> {
    let far = u8x64::splat(most.token(), u8::MAX);
    let mut reach = most;
    // The odd secrets come first, where they have the fewest earlier ones.
    let (odd, blocks) = rows.as_rchunks::<BLOCK>();
    reach -= repeats_within(odd, &mut [far; BLOCK]);
    for (index, block) in blocks.iter().enumerate() {
        let mut nearest = [far; BLOCK];
        for earlier in &rows[..odd.len() + index * BLOCK] {
            for (nearest, row) in nearest.iter_mut().zip(block) {
                *nearest = nearest.min(difference(row, earlier));
            }
        }
        reach -= repeats_within(block, &mut nearest);
        if reach.simd_ge(limit).to_bitmask() & allowed == 0 {
            return None;
        }
    }
    Some(reach)
}

/// How many of a few rows repeat a reply. `nearest` is 0 where a row repeats one from before them all.
#[inline(always)]
fn repeats_within<S: Simd, const PLANES: usize>(
    rows: &[[u8x64<S>; PLANES]],
    nearest: &mut [u8x64<S>; BLOCK],
) -> u8x64<S> {
    let mut repeats = u8x64::splat(nearest[0].token(), 0);
    for (index, (row, nearest)) in rows.iter().zip(nearest).enumerate() {
        for earlier in &rows[..index] {
            *nearest = nearest.min(difference(row, earlier));
        }
        repeats += ones_where_zero(*nearest);
    }
    repeats
}

/// 0 in the lanes where two replies are the same.
#[inline(always)]
fn difference<S: Simd, const PLANES: usize>(
    one: &[u8x64<S>; PLANES],
    other: &[u8x64<S>; PLANES],
) -> u8x64<S> {
    let mut difference = one[0] ^ other[0];
    for plane in 1..PLANES {
        difference |= one[plane] ^ other[plane];
    }
    difference
}

#[inline(always)]
fn ones_where_zero<S: Simd>(bytes: u8x64<S>) -> u8x64<S> {
    u8x64::splat(bytes.token(), 1).saturating_sub(bytes)
}
