//! The moves with a given last coin and a given *sum*: the nim sum of the values of all their coins.
//!
//! Most rules try every move of the coin. Ruler needs no search, since its prefix sums are the Gray code, which can be
//! decoded. For coins from anywhere the values never fall along the line, so the final coin is found by bisection.
//!
//! ```text
//! ruler     position     0 1 2 3 4 5 6     a strip that ends at 6 with sum 7 starts after the prefix 5 ^ 7 = 2
//!           value          1 2 1 4 1 2     that is the Gray code of 3, so the strip is 4 to 6
//!           prefix sum   0 1 3 2 6 7 5
//! ```

use std::ops::Range;

use super::table::Table;
use crate::pace::{self, Halt, Pace};
use crate::rule::{ANY, Kind};
use crate::{Coins, Stopped};

const BISECTION_STEPS: usize = 32;

pub(crate) fn moves_with_sum<E: From<Stopped>>(
    line: &Table,
    last: usize,
    sum: u64,
    pace: &Pace<'_>,
    visit: &mut impl FnMut(Coins) -> Result<(), E>,
) -> Result<(), E> {
    let others = sum ^ line.value(last);
    match line.kind {
        Kind::Strips(_) if line.kind.is_ruler() => {
            pace.spend(1)?;
            match ruler_strip_start(last, line.prefix(last), sum) {
                Some(first) => visit(Coins::strip(first, last)),
                None => Ok(()),
            }
        }
        Kind::Subsets {
            fewest,
            most,
            span: ANY,
        } => {
            let mut subset = Subset {
                line,
                fewest,
                most,
                pace,
                chosen: vec![last],
            };
            subset.complete(others, visit)
        }
        _ => line.each_move(last, pace, |left, turned| {
            if left == others {
                visit(turned.coins())?;
            }
            Ok(())
        }),
    }
}

pub(crate) fn first_move_with_sum(
    line: &Table,
    last: usize,
    sum: u64,
    pace: &Pace<'_>,
) -> Result<Option<Coins>, Stopped> {
    let mut take = |coins| Err(Halt::Found(coins));
    pace::found(moves_with_sum(line, last, sum, pace, &mut take))
}

/// Ruler's prefix sums are the Gray code, so decoding one gives its position. `prefix` is the one at `last`.
#[inline]
pub(super) fn ruler_strip_start(last: usize, prefix: u64, sum: u64) -> Option<usize> {
    let mut before = prefix ^ sum;
    for shift in [1, 2, 4, 8, 16, 32] {
        before ^= before >> shift;
    }
    (before < last as u64).then(|| before as usize + 1)
}

/// A move of coins from anywhere, chosen from its last coin down.
struct Subset<'a> {
    line: &'a Table,
    fewest: usize,
    most: usize,
    pace: &'a Pace<'a>,
    chosen: Vec<usize>,
}

impl Subset<'_> {
    /// Adds lower coins whose values sum to `wanted`.
    fn complete<E: From<Stopped>>(
        &mut self,
        wanted: u64,
        visit: &mut impl FnMut(Coins) -> Result<(), E>,
    ) -> Result<(), E> {
        self.pace.spend(BISECTION_STEPS)?;
        if wanted == 0 && self.chosen.len() >= self.fewest {
            visit(Coins::of(&self.chosen))?;
        }
        for position in self.candidates(wanted) {
            self.chosen.push(position);
            self.complete(wanted ^ self.line.value(position), visit)?;
            self.chosen.pop();
        }
        Ok(())
    }

    /// Values never fall along these lines, so the next coin must be one that reaches the top bit of `wanted`, and a
    /// final coin is found by bisection.
    #[inline]
    fn candidates(&self, wanted: u64) -> Range<usize> {
        let below = self.chosen[self.chosen.len() - 1];
        let reaching = |value: u64| first_reaching(self.line, value, below);
        let worth = |value: u64| {
            let first = reaching(value);
            if self.line.value(first) != value {
                return 0..0;
            }
            first..reaching(value.saturating_add(1))
        };
        let top_bit = wanted.checked_ilog2().map_or(0, |bit| 1 << bit);
        match self.most - self.chosen.len() {
            0 => 0..0,
            1 => worth(wanted),
            // In Motley each value is a bit of its own, which nothing else can cancel.
            _ if self.most == ANY => worth(top_bit),
            _ => reaching(top_bit)..below,
        }
    }
}

/// The first position that is worth `value` or more, or `below` if none before that is.
#[inline]
fn first_reaching(line: &Table, value: u64, below: usize) -> usize {
    let mut low = 1;
    let mut high = below;
    while low < high {
        let middle = low.midpoint(high);
        if line.value(middle) < value {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
