//! The definition of each form of rule, twice: as a list of its moves, and as a test of one.

use super::kind::Kind;
use super::turned::Turned;
use super::walk::{Bounds, Walk};
use crate::Stopped;
use crate::pace::Pace;

/// A rule that is no union, on a line of a given length.
#[derive(Debug, Clone)]
pub(super) struct Clause {
    kind: Kind,
    /// The lengths or distances that fit, rising.
    lengths: Vec<usize>,
}

impl Clause {
    pub fn new(kind: &Kind, length: usize) -> Self {
        let lengths = match kind {
            _ if kind.is_ruler() => Vec::new(),
            Kind::Strips(lengths) | Kind::Subtract(lengths) => lengths.up_to(length),
            _ => Vec::new(),
        };
        Self {
            kind: kind.clone(),
            lengths,
        }
    }

    /// As [`Moves::each`](super::Moves::each).
    #[inline]
    pub fn each<E: From<Stopped>>(
        &self,
        last: usize,
        prefix: impl Fn(usize) -> u64,
        pace: &Pace<'_>,
        mut visit: impl FnMut(u64, Turned<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let value = |position: usize| prefix(position) ^ prefix(position - 1);
        let mut fitting = self.lengths.iter().take_while(|&&length| length <= last);
        let mut strip = |length: usize| {
            let others = prefix(last - 1) ^ prefix(last - length);
            visit(others, Turned::Strip(last + 1 - length, last))
        };
        match self.kind {
            Kind::Strips(_) if self.kind.is_ruler() => {
                pace.spend(last)?;
                (1..=last).try_for_each(strip)
            }
            Kind::Strips(_) => {
                pace.spend(1 + self.lengths.len())?;
                fitting.try_for_each(|&length| strip(length))
            }
            Kind::Subsets { fewest, most, span } => {
                let bounds = Bounds {
                    fewest,
                    most,
                    lowest: last.saturating_sub(span) + 1,
                };
                Walk::new(last, value, pace, visit).subsets(0, &bounds)
            }
            Kind::Grunt => {
                pace.spend(last)?;
                (2..=last / 2).try_for_each(|second| {
                    let third = last + 1 - second;
                    let others = value(1) ^ value(second) ^ value(third);
                    visit(others, Turned::Listed(&[1, second, third, last]))
                })
            }
            Kind::Turnips => {
                pace.spend(last)?;
                (1..=(last - 1) / 2).try_for_each(|gap| {
                    let middle = last - gap;
                    let first = middle - gap;
                    let others = value(first) ^ value(middle);
                    visit(others, Turned::Listed(&[first, middle, last]))
                })
            }
            Kind::Sym => Walk::new(last, value, pace, visit).symmetric(last),
            Kind::Sympler => Walk::new(last, value, pace, visit).symmetric_from(1, last),
            Kind::Subtract(_) => {
                pace.spend(1 + self.lengths.len())?;
                fitting.try_for_each(|&distance| match last - distance {
                    0 => visit(0, Turned::Strip(last, last)),
                    other => visit(value(other), Turned::Listed(&[other, last])),
                })
            }
            Kind::Patterns(ref patterns) => {
                let mut coins = Vec::new();
                for distances in patterns {
                    pace.spend(1 + distances.len())?;
                    if distances.last().is_some_and(|&farthest| farthest >= last) {
                        continue;
                    }
                    coins.clear();
                    coins.extend(distances.iter().map(|distance| last - distance));
                    let others = coins.iter().fold(0, |sum, &coin| sum ^ value(coin));
                    coins.push(last);
                    visit(others, Turned::Listed(&coins))?;
                }
                Ok(())
            }
            Kind::Own(ref moves) => {
                pace.spend(1)?;
                moves.at(last).iter().try_for_each(|coins| {
                    pace.spend(coins.len())?;
                    let before_last = coins[..coins.len() - 1].iter();
                    let others = before_last.fold(0, |sum, &coin| sum ^ value(coin));
                    visit(others, Turned::Listed(coins))
                })
            }
            Kind::Union(_) => unreachable!("a union is split into its clauses"),
        }
    }

    /// Whether a move may turn these coins of the line.
    pub fn allows(&self, turned: Turned<'_>) -> bool {
        let count = turned.count();
        let (first, last) = turned.ends();
        let spread = last + 1 - first;
        let is_listed = |length: usize| self.lengths.binary_search(&length).is_ok();
        match self.kind {
            Kind::Strips(_) => spread == count && (self.kind.is_ruler() || is_listed(count)),
            Kind::Subsets { fewest, most, span } => {
                (fewest..=most).contains(&count) && spread <= span
            }
            Kind::Grunt => count == 4 && first == 1 && turned.is_symmetric(),
            Kind::Sym => turned.is_symmetric(),
            Kind::Sympler => first == 1 && turned.is_symmetric(),
            Kind::Turnips => count == 3 && turned.is_symmetric(),
            Kind::Subtract(_) if count == 1 => is_listed(last),
            Kind::Subtract(_) => count == 2 && is_listed(last - first),
            Kind::Patterns(ref patterns) => {
                let is_turned =
                    |&distance: &usize| distance < last && turned.contains(last - distance);
                let mut of_its_size = patterns.iter().filter(|others| others.len() + 1 == count);
                of_its_size.any(|others| others.iter().all(is_turned))
            }
            Kind::Own(ref moves) => moves.contains(&Vec::from_iter(turned.coins().positions())),
            Kind::Union(_) => unreachable!("a union is split into its clauses"),
        }
    }
}
