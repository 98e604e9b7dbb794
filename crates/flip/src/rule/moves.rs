//! Every move of a rule, once each.

use super::clause::Clause;
use super::kind::Kind;
use super::turned::Turned;
use crate::pace::{self, Halt, Pace};
use crate::{Coins, Stopped};

/// Lists the moves of a rule on a line of a given length.
#[derive(Debug, Clone)]
pub(crate) struct Moves {
    /// One, unless the rule is a union.
    clauses: Vec<Clause>,
}

impl Moves {
    pub fn new(kind: &Kind, length: usize) -> Self {
        let clauses = kind
            .clauses()
            .iter()
            .map(|clause| Clause::new(clause, length));
        Self {
            clauses: clauses.collect(),
        }
    }

    /// The first move of a coin, which is a small one.
    pub fn first(&self, last: usize, pace: &Pace<'_>) -> Result<Option<Coins>, Stopped> {
        let take = |_, turned: Turned<'_>| Err(Halt::Found(turned.coins()));
        pace::found(self.each(last, |_| 0, pace, take))
    }

    pub fn all(&self, last: usize, pace: &Pace<'_>) -> Result<Vec<Coins>, Stopped> {
        let mut all = Vec::new();
        let keep = |_, turned: Turned<'_>| {
            all.push(turned.coins());
            Ok::<(), Stopped>(())
        };
        self.each(last, |_| 0, pace, keep)?;
        Ok(all)
    }

    pub fn count(&self, last: usize, pace: &Pace<'_>) -> Result<u64, Stopped> {
        let mut count = 0;
        let tally = |_, _: Turned<'_>| {
            count += 1;
            Ok::<(), Stopped>(())
        };
        self.each(last, |_| 0, pace, tally)?;
        Ok(count)
    }

    /// Visits each move whose last coin is `last`, with the nim sum of the values of its other coins. `prefix(n)` is
    /// the nim sum of the values at 1 to `n`, and is asked only below `last`.
    #[inline]
    pub fn each<E: From<Stopped>>(
        &self,
        last: usize,
        prefix: impl Fn(usize) -> u64,
        pace: &Pace<'_>,
        mut visit: impl FnMut(u64, Turned<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        if let [only] = &self.clauses[..] {
            return only.each(last, prefix, pace, visit);
        }
        for (index, clause) in self.clauses.iter().enumerate() {
            let earlier = &self.clauses[..index];
            clause.each(last, &prefix, pace, |others, turned| {
                if earlier.iter().any(|clause| clause.allows(turned)) {
                    return Ok(());
                }
                visit(others, turned)
            })?;
        }
        Ok(())
    }

    /// Whether a move may turn these coins of the line.
    pub fn allows(&self, coins: &Coins) -> bool {
        let positions: Vec<usize> = coins.positions().collect();
        let turned = match coins.ranges() {
            [strip] => Turned::Strip(*strip.start(), *strip.end()),
            _ => Turned::Listed(&positions),
        };
        self.clauses.iter().any(|clause| clause.allows(turned))
    }
}
