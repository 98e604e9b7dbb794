//! The few guesses worth looking ahead from.

use enigmi_job::Stopped;

use crate::engine::palettes::entry::Entry;
use crate::engine::palettes::estimate::{OUTSIDER_PRICE, estimates};
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::packed::Packed;
use crate::engine::palettes::palette::Palette;
use crate::engine::palettes::prices::Prices;
use crate::engine::palettes::ranker::PaletteRanker;
use crate::engine::palettes::scan::{Limits, Scanner};
use crate::engine::palettes::symmetry::Symmetry;
use crate::engine::shortlist::Shortlist;

pub(crate) struct Shortlister<'a> {
    game: &'a Catalogue,
    pub estimates: Prices,
    ranker: PaletteRanker,
    consistent: bool,
}

impl<'a> Shortlister<'a> {
    /// For sets of up to `largest` secrets.
    pub fn new(game: &'a Catalogue, consistent: bool, largest: usize) -> Result<Self, Stopped> {
        Ok(Self {
            game,
            estimates: estimates(game, largest)?,
            ranker: PaletteRanker::new(game),
            consistent,
        })
    }

    /// From one to `width` guesses out of the best `palettes` palettes, by estimate. Each splits the secrets, of
    /// which there must be two or more.
    pub fn shortlist(
        &self,
        secrets: &[Entry],
        width: usize,
        palettes: usize,
    ) -> Result<Vec<Packed>, Stopped> {
        let symmetry = Symmetry::of(self.game, secrets)?;
        let palettes = self.best_palettes(secrets, &symmetry, palettes);
        let scanner = Scanner::new(self.game, secrets);
        self.scan(secrets, scanner, &symmetry, &palettes, width)
    }

    /// A shortlist of one, for when that is all the work: it reports its progress.
    ///
    /// Symmetries are read off `symmetric`, which may be a set from which the secrets are a sample.
    pub fn favorite(
        &self,
        secrets: &[Entry],
        symmetric: &[Entry],
        palettes: usize,
    ) -> Result<Packed, Stopped> {
        let symmetry = &Symmetry::of(self.game, symmetric)?;
        let palettes = self.best_palettes(secrets, symmetry, palettes);
        let mut scanner = Scanner::new(self.game, secrets);
        scanner.report_progress(&palettes);
        let guesses = self.scan(secrets, scanner, symmetry, &palettes, 1)?;
        Ok(guesses[0])
    }

    fn best_palettes(
        &self,
        secrets: &[Entry],
        symmetry: &Symmetry,
        count: usize,
    ) -> Vec<&'a Palette> {
        self.ranker
            .best(self.game, secrets, symmetry, self.consistent, count)
    }

    fn scan(
        &self,
        secrets: &[Entry],
        mut scanner: Scanner<'_>,
        symmetry: &Symmetry,
        palettes: &[&Palette],
        width: usize,
    ) -> Result<Vec<Packed>, Stopped> {
        let mut list = Shortlist::new(width);
        for palette in palettes {
            scanner.group(palette);
            for found in scanner.scan(palette, &self.estimates, self.limits(list.limit))? {
                let surcharge = if found.candidate { 0 } else { OUTSIDER_PRICE };
                let estimate = found.price + surcharge;
                if estimate < list.limit {
                    list.insert(estimate, symmetry.representative(found.guess));
                }
            }
            // No estimate is less than that of a guess which tells all the secrets apart.
            if list.has_one_within(OUTSIDER_PRICE) {
                break;
            }
        }
        scanner.count_off(u64::MAX);
        let mut guesses = list.into_guesses();
        guesses.retain(|&guess| self.game.splits(secrets, guess));
        if guesses.is_empty() {
            guesses.push(secrets[0].code);
        }
        Ok(guesses)
    }

    fn limits(&self, limit: u64) -> Limits {
        let outsider = if self.consistent {
            0
        } else {
            limit.saturating_sub(OUTSIDER_PRICE)
        };
        Limits {
            candidate: limit,
            outsider,
        }
    }
}
