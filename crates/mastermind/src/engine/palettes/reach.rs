//! How many parts each guess can split a set into, 64 guesses at a time.
//!
//! A guess's *reach* is its number of different replies, with a win counted twice. Each part but the win has one
//! secret found by the next guess at best, so `n` secrets cost at least `3n - reach`. For the sets of a few dozen
//! that fill a proof, that bound is almost exact.
//!
//! ```text
//! guess in lane     1122   1123   1134
//! secret 1123       3-0    win    2-1      one bit for each reply, two for the win,
//! secret 1243       1-1    2-1    1-2      ORed down each lane
//! reach              2      3      2
//! ```
//!
//! Only the palettes whose `ceilings` could beat the best guess so far are scored.

use std::ops::Range;

use enigmi_job::Stopped;
use fearless_simd::{dispatch, prelude::*};

use crate::engine::interface::Survey;
use crate::engine::palettes::ceilings::{Ceiling, Ceilings};
use crate::engine::palettes::entry::{Entry, first_reply_sharing, winning_reply};
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::lanes::{Row, WIDEST, count_where, look_up, width};
use crate::engine::palettes::packed::Packed;
use crate::engine::palettes::probe::{Probe, Probes, enter_tally, with_pegs};

/// Replies that one pair of shuffles tells apart. The sixteenth index stands for all others.
const REPLIES_PER_PAIR: u8 = 15;
/// The bytes that hold a bit for each reply to eight pegs.
const MOST_PLANES: usize = 6;
/// The largest set whose reach is looked for.
pub(super) const LARGEST_SET: usize = 64;

/// The guesses in batches of 64, so placed that a palette takes as few batches as it can.
pub(super) struct Reaches<'a> {
    game: &'a Catalogue,
    batches: Vec<Batch>,
    /// For each palette, in the order of the ceilings.
    batches_of: Vec<Range<usize>>,
}

/// A lane without a guess earns the same reply from every secret, so it reaches no further than any guess.
struct Batch {
    guesses: Vec<Packed>,
    /// Each peg's colour.
    pegs: Vec<Row>,
    tallies: Vec<Row>,
}

impl Batch {
    fn new(game: &Catalogue) -> Self {
        Self {
            guesses: Vec::with_capacity(WIDEST),
            pegs: vec![Row([u8::MAX; WIDEST]); game.pegs()],
            tallies: vec![Row::ZERO; game.pegs() * game.space.colors],
        }
    }

    fn add(&mut self, guess: &Entry) {
        let lane = self.guesses.len();
        for (peg, row) in self.pegs.iter_mut().enumerate() {
            row.0[lane] = guess.code.color(peg);
        }
        enter_tally(&mut self.tallies, lane, guess, self.pegs.len());
        self.guesses.push(guess.code);
    }

    /// The reach of the guesses in the vector from `start`.
    #[inline(always)]
    fn reaches<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        start: usize,
        secrets: &[Probe],
    ) -> S::u8s {
        let zero = S::u8s::splat(simd, 0);
        let mut colors = [zero; PEGS];
        for (colors, row) in colors.iter_mut().zip(&self.pegs) {
            *colors = row.piece(simd, start);
        }
        // The win has two bits, and the other replies one each.
        let planes = match PEGS {
            ..=4 => 2,
            5 => 3,
            _ => MOST_PLANES,
        };
        let mut seen = [zero; MOST_PLANES];
        for secret in secrets {
            let mut black = zero;
            for (colors, color) in colors.iter().zip(secret.colors) {
                black = count_where::<S>(colors.simd_eq(color.splat(simd)), black);
            }
            let shared = secret.shared::<S, PEGS>(simd, &self.tallies, start);
            let replies =
                look_up(simd, const { replies_without_black(PEGS) }, shared).saturating_sub(black);
            for (plane, seen) in seen[..planes].iter_mut().enumerate() {
                let first_of_pair = (plane / 2) as u8 * REPLIES_PER_PAIR;
                let indices = match planes {
                    2 => replies,
                    _ => (replies - first_of_pair).min(REPLIES_PER_PAIR),
                };
                *seen |= look_up(simd, bits_of(plane), indices);
            }
        }
        let mut reaches = zero;
        for plane in &seen[..planes] {
            reaches += plane.count_ones();
        }
        reaches
    }
}

/// By the pegs shared. Here the win is reply 0 and each black counts down, but the last two blacks are one step,
/// since they cannot come apart.
const fn replies_without_black(pegs: usize) -> [u8; 16] {
    let mut replies = [0; 16];
    let mut shared = 0;
    while shared <= pegs {
        replies[shared] = (winning_reply(pegs) - 1 - first_reply_sharing(shared)) as u8;
        shared += 1;
    }
    replies
}

/// For each reply of a pair of planes, its bit if that is in this plane.
#[inline(always)]
fn bits_of(plane: usize) -> [u8; 16] {
    match plane {
        0 => [3, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        2 | 4 => [2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        _ => [0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128, 0],
    }
}

impl<'a> Reaches<'a> {
    /// At most, since two batches in a row hold more guesses than one could.
    pub fn bytes(game: &Catalogue) -> usize {
        let batches = 2 * game.code_count().div_ceil(WIDEST);
        let rows = game.pegs() * (game.space.colors + 1);
        batches * (rows * size_of::<Row>() + WIDEST * size_of::<Packed>())
    }

    pub fn new(game: &'a Catalogue, ceilings: &Ceilings<'_>) -> Result<Self, Stopped> {
        let mut codes = game.entries(game.space.codes())?;
        codes.sort_by_key(Entry::tally);
        let mut reaches = Self {
            game,
            batches: Vec::new(),
            batches_of: Vec::new(),
        };
        for palette in &ceilings.palettes {
            game.check_if_large(codes.len())?;
            let tally = palette.lowest.tally();
            let start = codes.partition_point(|code| code.tally() < tally);
            let end = codes.partition_point(|code| code.tally() <= tally);
            reaches.add(&codes[start..end]);
        }
        Ok(reaches)
    }

    fn add(&mut self, arrangements: &[Entry]) {
        let needed = arrangements.len().div_ceil(WIDEST);
        let taken = self
            .batches
            .last()
            .map_or(WIDEST, |batch| batch.guesses.len());
        if taken + arrangements.len() > needed * WIDEST {
            self.batches.push(Batch::new(self.game));
        }
        let first = self.batches.len() - 1;
        let mut last = first;
        for guess in arrangements {
            if self.batches[last].guesses.len() == WIDEST {
                self.batches.push(Batch::new(self.game));
                last += 1;
            }
            self.batches[last].add(guess);
        }
        self.batches_of.push(first..last + 1);
    }

    /// The greatest reach of any guess, or `most` as soon as one gets there.
    pub fn best(&self, ceilings: &Ceilings<'_>, secrets: &[Entry], most: usize) -> usize {
        with_pegs!(self.game.pegs(), |PEGS| self
            .best_of::<PEGS>(ceilings, secrets, most))
    }

    fn best_of<const PEGS: usize>(
        &self,
        ceilings: &Ceilings<'_>,
        secrets: &[Entry],
        most: usize,
    ) -> usize {
        let secrets = Probes::of::<PEGS>(self.game.space, secrets);
        let ceilings = ceilings.of::<PEGS>(&secrets);
        let mut seen = vec![false; self.batches.len()];
        let mut best = 0;
        dispatch!(self.game.level(), simd => {
            let mut hope = highest(simd, &ceilings).min(most as u8);
            while best < hope {
                self.sweep::<_, PEGS>(simd, &secrets, &ceilings, hope, &mut seen, #[inline(always)] |_, reaches| {
                    best = best.max(reaches.reduce_max());
                    best < hope
                });
                hope -= 1;
            }
        });
        most.min(best.into())
    }

    /// The guesses that reach `least` or more, but for some that differ from another only in dead colours.
    pub fn at_least(
        &self,
        ceilings: &Ceilings<'_>,
        secrets: &[Entry],
        least: usize,
    ) -> Survey<Packed> {
        let least = least.clamp(1, u8::MAX.into()) as u8;
        with_pegs!(self.game.pegs(), |PEGS| self
            .at_least_of::<PEGS>(ceilings, secrets, least))
    }

    fn at_least_of<const PEGS: usize>(
        &self,
        ceilings: &Ceilings<'_>,
        secrets: &[Entry],
        least: u8,
    ) -> Survey<Packed> {
        let secrets = Probes::of::<PEGS>(self.game.space, secrets);
        let ceilings = ceilings.of::<PEGS>(&secrets);
        let mut seen = vec![false; self.batches.len()];
        let mut found = Vec::new();
        let mut best = 0;
        dispatch!(self.game.level(), simd => {
            self.sweep::<_, PEGS>(simd, &secrets, &ceilings, least, &mut seen, #[inline(always)] |guesses, reaches| {
                best = best.max(reaches.reduce_max());
                let mut lanes = reaches.simd_ge(least).to_bitmask();
                while lanes != 0 {
                    found.extend(guesses.get(lanes.trailing_zeros() as usize));
                    lanes &= lanes - 1;
                }
                true
            });
        });
        Survey {
            guesses: found,
            best_reach: (best >= least).then_some(best.into()),
        }
    }

    /// Scores the unseen batches of each palette that may reach `least`. `goes_on` gets each vector of guesses with
    /// their reaches, until it says no.
    #[inline(always)]
    fn sweep<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        secrets: &Probes,
        ceilings: &[Ceiling],
        least: u8,
        seen: &mut [bool],
        mut goes_on: impl FnMut(&[Packed], S::u8s) -> bool,
    ) {
        // The palettes with many colours come last and tend to reach furthest.
        for (block, ceiling) in ceilings.iter().enumerate().rev() {
            let mut lanes = ceiling.lanes_reaching(simd, least);
            while lanes != 0 {
                let palette = block * WIDEST + lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                for index in self.batches_of[palette].clone() {
                    if std::mem::replace(&mut seen[index], true) {
                        continue;
                    }
                    let batch = &self.batches[index];
                    for start in (0..batch.guesses.len()).step_by(width::<S>()) {
                        let reaches = batch.reaches::<S, PEGS>(simd, start, &secrets.all);
                        if !goes_on(&batch.guesses[start..], reaches) {
                            return;
                        }
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn highest<S: Simd>(simd: S, ceilings: &[Ceiling]) -> u8 {
    let mut highest = S::u8s::splat(simd, 0);
    for ceiling in ceilings {
        for start in (0..WIDEST).step_by(width::<S>()) {
            highest = highest.max(ceiling.reach.piece(simd, start));
        }
    }
    highest.reduce_max()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use enigmi_job::{Job, Vectors};

    use super::*;
    use crate::model::code::Code;
    use crate::model::rules::Rules;

    #[test]
    fn reaches_match_the_plain_scorer() {
        for rules in [
            "2x9",
            "4x5",
            "4x6, no repeats",
            "5x4",
            "5x6",
            "6x3",
            "7x3",
            "8x2",
        ] {
            let rules: Rules = rules.parse().unwrap();
            for vectors in Vectors::available() {
                let game = Catalogue::new(rules.space(), &Job::new().with_vectors(vectors));
                let ceilings = Ceilings::new(&game);
                let reaches = Reaches::new(&game, &ceilings).unwrap();
                for size in [3, 9, 30, LARGEST_SET] {
                    let spread = rules.codes().step_by(game.code_count() / size);
                    compare(
                        &rules,
                        &reaches,
                        &ceilings,
                        &Vec::from_iter(spread.take(size)),
                    );
                }
            }
        }
    }

    fn compare(rules: &Rules, reaches: &Reaches<'_>, ceilings: &Ceilings<'_>, secrets: &[Code]) {
        let context = format!("{rules} on {}", reaches.game.job.vectors());
        let reach = |guess: Code| {
            let replies = BTreeSet::from_iter(
                secrets
                    .iter()
                    .map(|&secret| rules.space().score(secret, guess)),
            );
            replies.len() + usize::from(replies.contains(&rules.win()))
        };
        let entries = reaches.game.entries(secrets.iter().copied()).unwrap();
        let best = rules.codes().map(reach).max().unwrap();
        assert_eq!(reaches.best(ceilings, &entries, 99), best, "{context}");

        let survey = reaches.at_least(ceilings, &entries, best - 1);
        assert_eq!(survey.best_reach, Some(best), "{context}");
        let found = BTreeSet::from_iter(survey.guesses);
        let live = BTreeSet::from_iter(secrets.iter().flat_map(|secret| secret.colors()));
        for guess in rules.codes() {
            if guess.colors().all(|color| live.contains(&color)) {
                let is_found = found.contains(&Packed::of(guess));
                assert_eq!(is_found, reach(guess) >= best - 1, "{context}");
            }
        }
    }
}
