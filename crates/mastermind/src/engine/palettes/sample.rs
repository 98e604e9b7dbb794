//! A guess for a set that is too large to look ahead from, judged on as many of its secrets as there is time for.
//!
//! A *step* scores one secret against 32 guesses, whatever the machine. A palette is 4 steps wide at most with 5
//! pegs, and up to 1260 with 8, so the number of secrets alone says little about the time.

use std::borrow::Cow;

use enigmi_job::Stopped;

use crate::engine::palettes::entry::Entry;
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::packed::Packed;
use crate::engine::palettes::shortlister::Shortlister;
use crate::engine::sample::sample;

const GUESSES_PER_STEP: usize = 32;
/// Games up to this size need no limit on steps: few of them have wide palettes, and those have few palettes.
const LARGEST_UNLIMITED_GAME: usize = 100_000;
const MOST_STEPS: u64 = 128_000_000;
const LARGEST_SAMPLE: u64 = 120_000;
/// The palettes that the narrowest shortlist scans.
const FEWEST_PALETTES: u64 = 14;

pub(super) struct Sampler {
    /// The width of the palette of the average code.
    usual_width: u64,
    /// What the ranking of all palettes costs for each secret, in steps.
    ranking: u64,
    pub is_unlimited: bool,
}

impl Sampler {
    pub fn new(game: &Catalogue) -> Self {
        let mut widths = 0;
        let mut squares = 0;
        for palette in &game.palettes {
            let guesses: usize = game.blocks(palette).iter().map(|block| block.filled).sum();
            let width = guesses.div_ceil(GUESSES_PER_STEP) as u64;
            widths += width;
            squares += width * width;
        }
        Self {
            usual_width: squares.div_ceil(widths),
            ranking: (game.palettes.len() / GUESSES_PER_STEP / 4) as u64,
            is_unlimited: game.code_count() <= LARGEST_UNLIMITED_GAME,
        }
    }

    pub fn steps_per_secret(&self) -> u64 {
        FEWEST_PALETTES * self.usual_width + self.ranking
    }

    pub fn guess(
        &self,
        game: &Catalogue,
        secrets: &[Entry],
        consistent: bool,
        palettes: usize,
    ) -> Result<Packed, Stopped> {
        let affordable = MOST_STEPS / (palettes as u64 * self.usual_width);
        let sample = if self.is_unlimited {
            Cow::Borrowed(secrets)
        } else {
            sample(secrets, affordable.min(LARGEST_SAMPLE))
        };
        // A sample has lost the symmetries, but finding them takes passes over the set. The whole game's are free.
        let is_whole_game = secrets.len() == game.code_count();
        let symmetric = if is_whole_game { secrets } else { &sample };
        Shortlister::new(game, consistent, sample.len())?.favorite(&sample, symmetric, palettes)
    }
}
