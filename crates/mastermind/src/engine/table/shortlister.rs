//! The few guesses worth looking ahead from, by what their parts are likely to cost.
//!
//! A secret that shares its reply with one other costs one guess more than a lone one, and each doubling of its part
//! adds what a guess needs to tell one bit. That only orders the guesses, so a poor fit costs search time and nothing
//! else.

use enigmi_job::Stopped;

use crate::engine::interface::Partition;
use crate::engine::logarithm::{LOG_FRACTION_BITS, logarithms};
use crate::engine::palettes::kinds::Kinds;
use crate::engine::sample::sample;
use crate::engine::shortlist::Shortlist;
use crate::engine::table::game::Lookup;
use crate::engine::table::replies::{Guess, ReplyTable, Row};
use crate::engine::table::scorer::LANES;
use crate::engine::table::tally::SMALL_RANKS;
use crate::engine::table::tally::{Found, Rates, Sink, Tally};

const GUESS_PRICE: u64 = 16;
/// A guess that cannot win costs one guess more. The slight discount breaks ties towards shorter games.
pub(super) const OUTSIDER_PRICE: u64 = GUESS_PRICE - 1;
/// Past this many cells, a set is judged by a sample of its secrets.
const MOST_CELLS: usize = 1 << 28;
const SMALLEST_SAMPLE: usize = 64;

pub(crate) struct Shortlister<'a> {
    game: &'a Lookup,
    consistent: bool,
    rates: Rates,
    /// The likely cost of a part, by its size.
    pub(super) estimates: Vec<u64>,
}

impl<'a> Shortlister<'a> {
    /// For sets of up to `largest` secrets.
    pub(super) fn new(game: &'a Lookup, consistent: bool, largest: usize) -> Self {
        let replies = game.table.scorer.reply_count();
        let logs = logarithms(largest.max(replies).max(SMALL_RANKS));
        // A guess tells somewhat less than its replies could.
        let bits_per_guess = logs[replies].max(1 << LOG_FRACTION_BITS) * 7 / 8;
        let rate = |(rank, log): (usize, &u64)| match rank {
            0 => 0,
            _ => (GUESS_PRICE + GUESS_PRICE * log / bits_per_guess) as u32,
        };
        let rates = Vec::from_iter(logs.iter().enumerate().map(rate));
        let mut estimates = vec![0];
        for (size, &rate) in rates.iter().enumerate() {
            estimates.push(estimates[size] + u64::from(rate));
        }
        Self {
            game,
            consistent,
            rates: Rates(rates),
            estimates,
        }
    }

    pub(super) fn shortlist(&self, secrets: &[Row], width: usize) -> Result<Vec<Guess>, Stopped> {
        self.scan(secrets, width, |tally| tally)
    }

    pub(super) fn favorite(&self, secrets: &[Row]) -> Result<Guess, Stopped> {
        Ok(self.scan(secrets, 1, |tally| tally.with_progress())?[0])
    }

    fn scan(
        &self,
        secrets: &[Row],
        width: usize,
        prepare: fn(Tally<'_>) -> Tally<'_>,
    ) -> Result<Vec<Guess>, Stopped> {
        let affordable = MOST_CELLS / (self.game.table.batch_count() * LANES);
        let sample = sample(secrets, affordable.max(SMALLEST_SAMPLE) as u64);
        // Kinds keep a list from repeating itself, and a sample's luck from picking among equals.
        let needs_kinds = width > 1 || sample.len() < secrets.len();
        let mut best = Best {
            table: &self.game.table,
            list: Shortlist::new(width),
            kinds: if needs_kinds {
                self.game.kinds(secrets)?
            } else {
                None
            },
            consistent: self.consistent,
        };
        prepare(self.game.tally(&sample, self.consistent)).prices(&self.rates, &mut best)?;

        let mut guesses = best.list.into_guesses();
        let tells_nothing = |&guess: &Guess| {
            let partition = self.game.partition(secrets, guess);
            partition
                .parts()
                .any(|(_, part)| part.len() == secrets.len())
        };
        guesses.retain(|guess| !tells_nothing(guess));
        if guesses.is_empty() {
            guesses.push(self.game.table.as_guess(secrets[0]));
        }
        Ok(guesses)
    }
}

struct Best<'a> {
    table: &'a ReplyTable,
    list: Shortlist<Guess>,
    kinds: Option<Kinds>,
    consistent: bool,
}

impl Sink for Best<'_> {
    /// Nothing beats a guess that tells all the secrets apart, but for one that can also win.
    #[inline]
    fn is_content(&self, only_outsiders_are_left: bool) -> bool {
        let unbeatable = if only_outsiders_are_left {
            OUTSIDER_PRICE
        } else {
            0
        };
        self.list.has_one_within(unbeatable)
    }

    #[inline]
    fn limit(&self) -> u64 {
        self.list.limit
    }

    #[inline]
    fn take(&mut self, found: Found) {
        if self.consistent && !found.can_win {
            return;
        }
        let surcharge = if found.can_win { 0 } else { OUTSIDER_PRICE };
        let estimate = found.value + surcharge;
        if estimate >= self.list.limit {
            return;
        }
        let guess = match &self.kinds {
            Some(kinds) => self.table.guess(kinds.lowest(found.guess.code)),
            None => found.guess,
        };
        self.list.insert(estimate, guess);
    }
}
