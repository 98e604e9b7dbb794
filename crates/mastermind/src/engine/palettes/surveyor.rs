//! Every guess for a set, by its reach or through the vector scan, but for the palettes that their ceilings rule out.
//!
//! A proof needs only the guesses that could cost less than its limit. A guess at `n` secrets costs at least
//! `3n - reach`, so a palette whose ceiling is too low is dropped without scoring any of its guesses. For a small set
//! the rest are judged by their reach, and otherwise the scan adds up a lower bound for the size of each part.
//!
//! ```text
//! 10 secrets, limit 22     30 - reach < 22 needs a reach of 9, so a palette with a ceiling of 8 is skipped
//! ```

use std::sync::OnceLock;

use enigmi_job::Stopped;
use fearless_simd::dispatch;

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::hash::mix;
use crate::engine::interface::{Listing, Survey};
use crate::engine::options::{Contender, PartDigest};
use crate::engine::palettes::ceilings::{Ceilings, LARGEST_COUNTED};
use crate::engine::palettes::entry::{Entry, REPLIES};
use crate::engine::palettes::estimate::OUTSIDER_PRICE;
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::lanes::WIDEST;
use crate::engine::palettes::packed::Packed;
use crate::engine::palettes::palette::Palette;
use crate::engine::palettes::prices::Prices;
use crate::engine::palettes::probe::{Probes, with_pegs};
use crate::engine::palettes::reach::{LARGEST_SET, Reaches};
use crate::engine::palettes::scan::{Limits, Scanner};
use crate::engine::palettes::symmetry::Symmetry;
use crate::engine::size_bounds::SizeBounds;

/// Fewer guesses than this are quicker to weigh than a set's symmetries are to find.
const FEWEST_TO_WEED: usize = 8;

pub(crate) struct Surveyor<'a> {
    game: &'a Catalogue,
    consistent: bool,
    size_bounds: SizeBounds,
    ceilings: Ceilings<'a>,
    /// Unless only secrets may be guessed, or memory is short.
    reaches: Option<Reaches<'a>>,
    /// By the guesses left.
    bound_prices: Vec<OnceLock<Prices>>,
}

impl<'a> Surveyor<'a> {
    pub fn new(game: &'a Catalogue, consistent: bool, memory: usize) -> Result<Self, Stopped> {
        let ceilings = Ceilings::new(game);
        let has_reaches = !consistent && Reaches::bytes(game) <= memory;
        Ok(Self {
            game,
            consistent,
            size_bounds: SizeBounds::new(game.reply_count()),
            reaches: has_reaches
                .then(|| Reaches::new(game, &ceilings))
                .transpose()?,
            ceilings,
            bound_prices: (0..=u8::MAX).map(|_| OnceLock::new()).collect(),
        })
    }

    pub fn bytes(&self) -> usize {
        self.reaches
            .as_ref()
            .map_or(0, |_| Reaches::bytes(self.game))
    }

    #[inline]
    pub fn best_reach(&self, secrets: &[Entry], ceiling: usize) -> Option<usize> {
        if secrets.len() > LARGEST_SET {
            return None;
        }
        match &self.reaches {
            Some(reaches) => Some(reaches.best(&self.ceilings, secrets, ceiling)),
            None if self.consistent => Some(self.game.best_candidate(secrets).parts + 1),
            None => None,
        }
    }

    pub fn options(
        &self,
        estimates: &Prices,
        secrets: &[Entry],
        guesses: &[Packed],
        limit: u64,
        left: GuessesLeft,
    ) -> Result<Vec<Contender<Packed>>, Stopped> {
        let hash = |secret: &Entry| mix(secret.code.bits().into());
        let hashes = Vec::from_iter(secrets.iter().map(hash));
        let mut options = Vec::new();
        for &guess in guesses {
            if secrets.len() > LARGEST_SET {
                self.game.job.check()?;
            }
            let option = self.weigh(estimates, secrets, &hashes, guess, left);
            if option.is_worth_trying(secrets.len(), limit) {
                options.push(option);
            }
        }
        Ok(Contender::in_order(options))
    }

    pub fn survey(
        &self,
        secrets: &[Entry],
        limit: u64,
        left: GuessesLeft,
        listing: Listing,
    ) -> Result<Survey<Packed>, Stopped> {
        if secrets.len() <= LARGEST_SET {
            if self.consistent {
                let members = secrets.iter().map(|secret| secret.code);
                return Ok(Survey::of(members.collect()));
            }
            // By reach it is quicker, but other guesses may stand for the same splits.
            if let Some(reaches) = &self.reaches
                && listing == Listing::Quickest
            {
                let least_reach = (3 * secrets.len() as u64 + 1).saturating_sub(limit);
                let mut survey = reaches.at_least(&self.ceilings, secrets, least_reach as usize);
                if survey.guesses.len() >= FEWEST_TO_WEED {
                    let symmetry = Symmetry::of(self.game, secrets)?;
                    survey.guesses.retain(|&guess| symmetry.is_lowest(guess));
                }
                return Ok(survey);
            }
        }
        self.scan(secrets, limit, left).map(Survey::of)
    }

    fn scan(
        &self,
        secrets: &[Entry],
        limit: u64,
        left: GuessesLeft,
    ) -> Result<Vec<Packed>, Stopped> {
        // A guess's lower bound is its price and two guesses for each secret, less one if it can win.
        let candidate = (limit + 1).saturating_sub(2 * secrets.len() as u64);
        let outsider = if self.consistent {
            0
        } else {
            candidate.saturating_sub(1)
        };
        let limits = Limits {
            candidate,
            outsider,
        };
        let prices = self.bound_prices(left.next());

        let game = self.game;
        let symmetry = Symmetry::of(game, secrets)?;
        let mut scanner = Scanner::new(game, secrets);
        let mut guesses = Vec::new();
        for palette in self.hopeful_palettes(secrets, limit) {
            if !symmetry.leads(palette) {
                continue;
            }
            game.job.check()?;
            scanner.group(palette);
            for found in scanner.scan(palette, prices, limits)? {
                guesses.push(symmetry.representative(found.guess));
            }
        }
        guesses.sort_unstable();
        guesses.dedup();
        Ok(guesses)
    }

    /// Those whose ceilings leave room for a lower bound under `limit`.
    fn hopeful_palettes(&self, secrets: &[Entry], limit: u64) -> Vec<&'a Palette> {
        let palettes = &self.ceilings.palettes;
        if secrets.len() > LARGEST_COUNTED {
            return palettes.clone();
        }
        let ceilings = with_pegs!(self.game.pegs(), |PEGS| {
            self.ceilings
                .of::<PEGS>(&Probes::of::<PEGS>(self.game.space, secrets))
        });
        let mut hopeful = Vec::new();
        for (palettes, ceiling) in palettes.chunks(WIDEST).zip(ceilings) {
            for (lane, &palette) in palettes.iter().enumerate() {
                let reach = u64::from(ceiling.reach.0[lane]);
                let least_cost =
                    3 * secrets.len() as u64 - reach + u64::from(ceiling.overflow.0[lane]);
                if reach > 0 && least_cost < limit {
                    hopeful.push(palette);
                }
            }
        }
        hopeful
    }

    /// The lower bounds for the vector scan, less one guess a secret.
    fn bound_prices(&self, left: GuessesLeft) -> &Prices {
        let price = |size| self.size_bounds.of(size, left) - size as u64;
        let prices = &self.bound_prices[usize::from(left.guesses())];
        prices.get_or_init(|| Prices::new(self.game.code_count(), price))
    }

    fn weigh(
        &self,
        estimates: &Prices,
        secrets: &[Entry],
        hashes: &[u64],
        guess: Packed,
        left: GuessesLeft,
    ) -> Contender<Packed> {
        let game = self.game;
        let entry = game.entry(guess);
        let mut parts = [PartDigest::default(); REPLIES];
        dispatch!(game.level(), _ => for (secret, &hash) in secrets.iter().zip(hashes) {
            parts[secret.reply(&entry, game.pegs())].add(hash);
        });

        let can_win = parts[game.win()].size > 0;
        let surcharge = if can_win { 0 } else { OUTSIDER_PRICE };
        let mut option = Contender::new(guess, secrets.len(), surcharge);
        for (reply, &part) in parts[..game.win()].iter().enumerate() {
            if part.size > 0 {
                let estimate = estimates.of_reply(reply).of_size[part.size];
                option.add(part, estimate, self.size_bounds, left.next());
            }
        }
        option
    }
}
