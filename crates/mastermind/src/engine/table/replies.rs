//! The reply to every guess for every secret: a row for each secret, and a lane for each guess.
//!
//! The lanes come in *batches* of 64. The secrets have the first lanes, so that trying a set's own secrets as guesses
//! touches little memory. Within those and within the rest, the guesses with the most telling colours come first, so
//! that a scan soon has a good one to beat.
//!
//! A table that would be too large is not kept, and its cells are scored whenever they are asked for.

use std::cmp::Reverse;

use enigmi_job::{Job, Stopped};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use rayon::prelude::*;

use crate::engine::interface::Member;
use crate::engine::table::scorer::{CodeLanes, LANES, Lanes, Scorer, number, splat};
use crate::model::code::{Code, MAX_SYMBOLS};
use crate::model::pool::Pool;
use crate::model::rules::Rules;

/// A secret, by its row. Rows are in the order of their codes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Row(u32);

impl Member for Row {
    #[inline(always)]
    fn id(self) -> u32 {
        self.0
    }
}

/// A guess. Most have a lane, but a tree from outside may hold one that has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Guess {
    pub code: Code,
    lane: Option<u32>,
}

impl Default for Guess {
    fn default() -> Self {
        Self {
            code: Code::NONE,
            lane: None,
        }
    }
}

pub(crate) struct ReplyTable {
    pub(super) rules: Rules,
    pub(super) scorer: Scorer,
    /// By row.
    secrets: Vec<Guess>,
    /// By lane.
    guesses: Vec<Code>,
    /// Every guess, lowest first.
    sorted: Vec<Guess>,
    batches: Vec<CodeLanes>,
    /// For each row, each batch's planes. Empty if they are not kept.
    cells: Vec<Lanes>,
    row_length: usize,
    planes: usize,
}

impl ReplyTable {
    pub fn new(
        most_bytes: usize,
        rules: &Rules,
        secrets: &Pool,
        job: &Job,
    ) -> Result<Self, Stopped> {
        job.check()?;
        let secrets = Vec::from_iter(secrets.codes());
        let guesses = in_lane_order(rules, &secrets);
        job.check()?;
        let with_lane = |(lane, &code)| Guess {
            code,
            lane: Some(lane),
        };
        let mut sorted = Vec::from_iter((0..).zip(&guesses).map(with_lane));
        let mut secrets = sorted[..secrets.len()].to_vec();
        secrets.sort_unstable();
        sorted.sort_unstable();

        let scorer = Scorer::new(rules.space());
        let batches = guesses
            .chunks(LANES)
            .map(|codes| CodeLanes::of(codes.iter().copied()));
        let batches = Vec::from_iter(batches);
        let planes = scorer.planes();
        let mut table = Self {
            rules: rules.clone(),
            // An odd number of cache lines, or all rows would compete for the same few places in the cache.
            row_length: (batches.len() * planes) | 1,
            scorer,
            secrets,
            guesses,
            sorted,
            batches,
            cells: Vec::new(),
            planes,
        };
        if table.secrets.len().saturating_mul(table.row_length * LANES) <= most_bytes {
            table.cells = table.score_all(job)?;
        }
        Ok(table)
    }

    fn score_all(&self, job: &Job) -> Result<Vec<Lanes>, Stopped> {
        let mut cells = vec![Lanes::ZERO; self.secrets.len() * self.row_length];
        let rows = cells.par_chunks_mut(self.row_length).zip(&self.secrets);
        rows.try_for_each(|(row, secret)| {
            job.check()?;
            dispatch!(job.vectors().level(), simd => {
                let secret = splat(simd, secret.code);
                for (cells, batch) in row.chunks_exact_mut(self.planes).zip(&self.batches) {
                    let planes = self.scorer.score(&secret, &batch.load(simd));
                    for (cell, plane) in cells.iter_mut().zip(planes) {
                        cell.0 = plane.into();
                    }
                }
            });
            Ok(())
        })?;
        Ok(cells)
    }

    pub fn bytes(&self) -> u64 {
        (self.cells.len() * LANES) as u64
    }

    pub(super) fn is_kept(&self) -> bool {
        !self.cells.is_empty()
    }

    pub(super) fn planes(&self) -> usize {
        self.planes
    }

    pub(super) fn rows(&self) -> impl ExactSizeIterator<Item = Row> {
        (0..self.secrets.len() as u32).map(Row)
    }

    pub(super) fn batch_count(&self) -> usize {
        self.batches.len()
    }

    /// The first so many batches hold all the secrets.
    pub(super) fn batches_of_secrets(&self) -> usize {
        self.secrets.len().div_ceil(LANES)
    }

    #[inline]
    pub(super) fn as_guess(&self, secret: Row) -> Guess {
        self.secrets[secret.0 as usize]
    }

    pub(super) fn guess(&self, code: Code) -> Guess {
        match self.sorted.binary_search_by_key(&code, |guess| guess.code) {
            Ok(index) => self.sorted[index],
            Err(_) => Guess { code, lane: None },
        }
    }

    /// `None` for the spare lanes of the last batch.
    #[inline]
    pub(super) fn guess_in(&self, batch: usize, lane: usize) -> Option<Guess> {
        let lane = batch * LANES + lane;
        let &code = self.guesses.get(lane)?;
        Some(Guess {
            code,
            lane: Some(lane as u32),
        })
    }

    /// The replies of one secret to a batch of guesses. `PLANES` must be the table's own number.
    #[inline(always)]
    pub(super) fn load<S: Simd, const PLANES: usize>(
        &self,
        simd: S,
        secret: Row,
        batch: usize,
    ) -> [u8x64<S>; PLANES] {
        let mut planes = [u8x64::splat(simd, 0); PLANES];
        if self.is_kept() {
            let start = secret.0 as usize * self.row_length + batch * PLANES;
            for (plane, cell) in planes.iter_mut().zip(&self.cells[start..][..PLANES]) {
                *plane = cell.load(simd);
            }
        } else {
            let secret = splat(simd, self.as_guess(secret).code);
            planes.copy_from_slice(
                &self.scorer.score(&secret, &self.batches[batch].load(simd))[..PLANES],
            );
        }
        planes
    }

    /// Replaces `numbers` with that of each secret's reply to one guess.
    #[inline]
    pub(super) fn column(
        &self,
        level: Level,
        secrets: &[Row],
        guess: Guess,
        numbers: &mut Vec<u16>,
    ) {
        numbers.clear();
        let Some(lane) = guess.lane.filter(|_| self.is_kept()) else {
            return self.score_column(level, secrets, guess.code, numbers);
        };
        let lane = lane as usize;
        let cells = &self.cells[lane / LANES * self.planes..];
        let byte = |secret: &Row, plane: usize| {
            cells[secret.0 as usize * self.row_length + plane].0[lane % LANES]
        };
        match self.planes {
            1 => numbers.extend(secrets.iter().map(|secret| number(byte(secret, 0), 0))),
            _ => numbers.extend(
                secrets
                    .iter()
                    .map(|secret| number(byte(secret, 0), byte(secret, 1))),
            ),
        }
    }

    fn score_column(&self, level: Level, secrets: &[Row], guess: Code, numbers: &mut Vec<u16>) {
        dispatch!(level, simd => for chunk in secrets.chunks(LANES) {
            let codes = CodeLanes::of(chunk.iter().map(|&secret| self.as_guess(secret).code));
            let [low, high] = self.scorer.score(&codes.load(simd), &splat(simd, guess));
            for lane in 0..chunk.len() {
                numbers.push(number(low[lane], high[lane]));
            }
        });
    }
}

/// The secrets, and then the other guesses. Where those are too many, only the game's other secrets.
fn in_lane_order(rules: &Rules, secrets: &[Code]) -> Vec<Code> {
    let mut holders = [0_usize; MAX_SYMBOLS];
    for &secret in secrets {
        for color in distinct_colors(secret) {
            holders[color] += 1;
        }
    }
    // A colour tells the most if half the secrets have it.
    let worth = holders.map(|holders| holders.min(secrets.len() - holders));
    let most_telling_first = |&code: &Code| {
        Reverse(
            distinct_colors(code)
                .map(|color| worth[color])
                .sum::<usize>(),
        )
    };

    let mut others = if rules.has_few_guesses() {
        Vec::from_iter(rules.codes())
    } else {
        Vec::from_iter(rules.secrets())
    };
    others.retain(|code| secrets.binary_search(code).is_err());
    others.sort_by_cached_key(most_telling_first);
    let mut guesses = secrets.to_vec();
    guesses.sort_by_cached_key(most_telling_first);
    guesses.extend(others);
    guesses
}

fn distinct_colors(code: Code) -> impl Iterator<Item = usize> {
    let colors = code.to_array();
    let is_first = move |&peg: &usize| !colors[..peg].contains(&colors[peg]);
    (0..code.pegs())
        .filter(is_first)
        .map(move |peg| colors[peg].into())
}
