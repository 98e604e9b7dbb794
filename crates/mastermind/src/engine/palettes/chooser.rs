//! The best next guess under a one-step rule.
//!
//! Palettes are taken lowest first. One is skipped if even its best conceivable split cannot win, or if it mirrors
//! an earlier one that lost. The rest go through the vector scan with rounded-down costs, and only the guesses that
//! pass it are costed exactly.

use std::cmp::Ordering;

use enigmi_job::Stopped;

use crate::engine::costs::{Costs, Measure};
use crate::engine::palettes::entry::Entry;
use crate::engine::palettes::game::Catalogue;
use crate::engine::palettes::packed::Packed;
use crate::engine::palettes::palette::Palette;
use crate::engine::palettes::prices::Prices;
use crate::engine::palettes::scan::{Found, Limits, Scanner};
use crate::engine::palettes::symmetry::Symmetry;

pub(crate) struct Chooser<'a> {
    game: &'a Catalogue,
    costs: Costs,
    prices: Prices,
    consistent: bool,
}

/// Less is better, field by field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    cost: u64,
    /// The guess cannot be the secret.
    outsider: bool,
    guess: Packed,
}

impl Rank {
    fn ties(self, other: Self) -> bool {
        (self.cost, self.outsider) == (other.cost, other.outsider)
    }
}

/// The least prices at which a guess can no longer beat, or tie with, the best so far.
#[derive(Clone, Copy)]
struct Cutoffs {
    beat: u64,
    tie: u64,
}

/// The best guess so far, and the palettes that hold one as good. Their mirror images may hold a lower one.
struct Lead {
    best: Rank,
    tied: Vec<u64>,
}

impl Lead {
    /// Whether it would tell anything new if a guess of the present palette cost as much as the best.
    fn minds_tie(&self, found: &Found, palette: &Palette) -> bool {
        let if_tied = Rank {
            cost: self.best.cost,
            outsider: !found.candidate,
            guess: found.guess,
        };
        if_tied < self.best || self.is_new_tie(if_tied, palette)
    }

    fn is_new_tie(&self, rank: Rank, palette: &Palette) -> bool {
        rank.ties(self.best) && self.tied.last() != Some(&palette.key)
    }

    fn consider(&mut self, rank: Rank, palette: &Palette) {
        if rank < self.best && !rank.ties(self.best) {
            self.tied.clear();
        }
        self.best = self.best.min(rank);
        if self.is_new_tie(rank, palette) {
            self.tied.push(palette.key);
        }
    }
}

/// More than all the parts of a guess can cost at 1 each.
const OVERSIZE_PRICE: u64 = 64;

/// Knuth's maximum as a sum, which is all that the scan can take. It holds for one largest part to beat.
struct KnuthPrices {
    to_beat: u64,
    prices: Prices,
}

impl KnuthPrices {
    fn new(to_beat: u64, largest: usize) -> Self {
        let price = |size: usize| match (size as u64).cmp(&to_beat) {
            Ordering::Less => 0,
            Ordering::Equal => 1,
            Ordering::Greater => OVERSIZE_PRICE,
        };
        let prices = Prices::new(largest, price);
        Self { to_beat, prices }
    }
}

impl<'a> Chooser<'a> {
    pub fn new(game: &'a Catalogue, measure: Measure, consistent: bool) -> Self {
        let largest = game.code_count();
        let costs = Costs::new(measure, largest);
        let prices = Prices::new(largest, |size| costs.of_size(size) >> costs.coarsening());
        Self {
            game,
            costs,
            prices,
            consistent,
        }
    }

    /// `secrets` must not be empty.
    pub fn choose(&self, secrets: &[Entry]) -> Result<Packed, Stopped> {
        if secrets.len() <= 2 {
            return Ok(secrets[0].code);
        }
        let mut best = self.rank(secrets, secrets[0].code);
        if secrets.len() <= self.game.reply_count() {
            let perfect = self.costs.with(0, 1, secrets.len() as u32);
            for secret in secrets {
                best = best.min(self.rank(secrets, secret.code));
                if best.cost == perfect {
                    return Ok(best.guess);
                }
            }
        }
        Ok(self.scan(secrets, best)?.guess)
    }

    fn rank(&self, secrets: &[Entry], guess: Packed) -> Rank {
        let sizes = self.game.sizes(secrets, guess);
        Rank {
            cost: self.costs.of(&sizes[..=self.game.win()]),
            outsider: sizes[self.game.win()] == 0,
            guess,
        }
    }

    fn scan(&self, secrets: &[Entry], best: Rank) -> Result<Rank, Stopped> {
        let symmetry = Symmetry::of(self.game, secrets)?;
        let mut scanner = Scanner::new(self.game, secrets);
        let mut lead = Lead {
            best,
            tied: Vec::new(),
        };
        let mut knuth: Option<KnuthPrices> = None;
        let palettes = self.game.palettes.iter();
        for palette in palettes.filter(|palette| symmetry.admits(palette)) {
            let leader = symmetry.leader(palette);
            let mirrors_a_loser = leader != palette.key && !lead.tied.contains(&leader);
            if mirrors_a_loser {
                continue;
            }
            self.game.check_if_large(secrets.len())?;
            let bound = self.bound(scanner.group(palette), palette);
            if bound > lead.best || (bound.outsider && self.consistent) {
                continue;
            }
            self.game.job.check()?;

            let priced_for = lead.best.cost;
            let prices = if self.costs.measure == Measure::LargestPart {
                knuth.take_if(|knuth| knuth.to_beat != priced_for);
                let reprice = || KnuthPrices::new(priced_for, secrets.len());
                &knuth.get_or_insert_with(reprice).prices
            } else {
                &self.prices
            };
            for found in scanner.scan(palette, prices, self.limits(lead.best))? {
                let Cutoffs { beat, tie } = self.cutoffs(lead.best.cost, priced_for);
                let cutoff = if lead.minds_tie(found, palette) {
                    tie
                } else {
                    beat
                };
                if found.price < cutoff && !symmetry.repeats_within_palette(found.guess) {
                    lead.consider(self.rank(secrets, found.guess), palette);
                }
            }
        }
        Ok(lead.best)
    }

    /// An outsider that only ties with a candidate has lost.
    fn limits(&self, best: Rank) -> Limits {
        let Cutoffs { beat, tie } = self.cutoffs(best.cost, best.cost);
        let outsider = if self.consistent {
            0
        } else if best.outsider {
            tie
        } else {
            beat
        };
        Limits {
            candidate: tie,
            outsider,
        }
    }

    /// No guess of the palette ranks better: the secrets that share `t` pegs with it fall into `t + 1` parts at most.
    fn bound(&self, sharing: &[u32], palette: &Palette) -> Rank {
        let pegs = self.game.pegs();
        let mut cost = 0;
        for (shared, &count) in sharing.iter().enumerate() {
            let parts = (shared + 1).min(pegs) as u32;
            let size = count / parts;
            let larger_parts = count % parts;
            cost = self.costs.with(cost, size, parts - larger_parts);
            cost = self.costs.with(cost, size + 1, larger_parts);
        }
        Rank {
            cost,
            outsider: sharing[pegs] == 0,
            guess: palette.lowest.code,
        }
    }

    /// `priced_for` was the best cost when the present palette was scanned.
    fn cutoffs(&self, best: u64, priced_for: u64) -> Cutoffs {
        if self.costs.measure == Measure::LargestPart {
            let tie = if best == priced_for {
                OVERSIZE_PRICE
            } else {
                1
            };
            return Cutoffs { beat: 1, tie };
        }
        let above = |cost: u64| (cost >> self.costs.coarsening()) + 1;
        Cutoffs {
            beat: best.checked_sub(1).map_or(0, above),
            tie: above(best),
        }
    }
}
