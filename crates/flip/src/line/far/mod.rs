//! A line too long for a table, whose values come from a closed form or a proven period.
//!
//! Without a closed form, tables of fourfold lengths are made until one proves a period. A coin past the table then has
//! the value and the moves of a coin in the table's last period, so the cost does not depend on how far out it lies.
//!
//! ```text
//! subtract:1,2     values 1 2 0 1 2 0 1 2 0 1 2 0      a table of 12 proves the period 3
//!                  coin 1000 = 10 + 330 * 3            it is worth 1, and has the moves of coin 10, shifted by 990
//! ```

mod closed;
mod turnips;

use super::period;
use super::search::moves_with_sum;
use super::table::Table;
use crate::pace::{self, Halt, Pace};
use crate::{Coins, Error, Job, Rule, Stopped};
use closed::Closed;

/// A period is looked for in so many values at most.
const LONGEST_SEARCH: usize = 10_000_000;

#[derive(Debug, Clone)]
pub(crate) struct FarLine {
    values: Values,
    /// One less than a power of two, and no less than any sum of values.
    pub value_mask: u64,
}

#[derive(Debug, Clone)]
enum Values {
    Closed(Closed),
    /// A coin past the table has the value and the moves of one in its last period, moved along. A line that is
    /// within the table needs no period, and has 1.
    Tabled {
        table: Box<Table>,
        period: usize,
    },
}

impl FarLine {
    /// Whether a line of this length could be valued, as far as that is known before the work.
    pub fn is_possible(rule: &Rule, length: usize) -> bool {
        let limit = rule.limit();
        let may_repeat = rule.kind.reach().is_some_and(|reach| reach < limit);
        let has_formula = Closed::of(&rule.kind).is_some() || may_repeat;
        length <= limit || (length <= Coins::FARTHEST && has_formula)
    }

    /// The line must be possible.
    pub fn new(rule: &Rule, length: usize, job: &Job) -> Result<Self, Error> {
        if let Some(closed) = Closed::of(&rule.kind) {
            return Ok(Self {
                value_mask: closed.value_mask(length),
                values: Values::Closed(closed),
            });
        }
        let (table, period) = if length <= rule.limit() {
            (Table::new(&rule.kind, length, job)?, 1)
        } else {
            until_it_repeats(rule, job)?
        };
        Ok(Self {
            value_mask: table.value_mask,
            values: Values::Tabled {
                table: Box::new(table),
                period,
            },
        })
    }

    pub fn value(&self, position: usize) -> u64 {
        match &self.values {
            Values::Closed(closed) => closed.value(position),
            Values::Tabled { table, period } => table.value(within(table, *period, position)),
        }
    }

    /// Roughly the steps of one call of `count_with_sum`.
    pub fn counting_cost(&self) -> u64 {
        match &self.values {
            Values::Closed(closed) => closed.counting_cost(),
            Values::Tabled { table, .. } => table.outline().moves,
        }
    }

    /// Visits the moves that end at `last`, and whose coins' values have this sum.
    pub fn moves_with_sum<E: From<Stopped>>(
        &self,
        last: usize,
        sum: u64,
        pace: &Pace<'_>,
        visit: &mut impl FnMut(Coins) -> Result<(), E>,
    ) -> Result<(), E> {
        match &self.values {
            Values::Closed(closed) => closed.moves_with_sum(last, sum, pace, visit),
            Values::Tabled { table, period } => {
                let near = within(table, *period, last);
                let mut moved_along = |coins: Coins| visit(coins.shifted(last - near));
                moves_with_sum(table, near, sum, pace, &mut moved_along)
            }
        }
    }

    pub fn first_with_sum(
        &self,
        last: usize,
        sum: u64,
        pace: &Pace<'_>,
    ) -> Result<Option<Coins>, Stopped> {
        let mut take = |coins| Err(Halt::Found(coins));
        pace::found(self.moves_with_sum(last, sum, pace, &mut take))
    }

    pub fn count_with_sum(&self, last: usize, sum: u64, pace: &Pace<'_>) -> Result<u64, Stopped> {
        if let Values::Closed(closed) = &self.values
            && let Some(count) = closed.count_of_many(last, sum)
        {
            pace.spend(closed.counting_cost() as usize)?;
            return Ok(count);
        }
        let mut count = 0;
        self.moves_with_sum(last, sum, pace, &mut |_| {
            count += 1;
            Ok::<(), Stopped>(())
        })?;
        Ok(count)
    }
}

/// The position of the table that stands for this one. The proof of the period showed that the values before each
/// coin of the table's last period, as far back as a move reaches, already repeat.
fn within(table: &Table, period: usize, position: usize) -> usize {
    let periods = position.saturating_sub(table.length).div_ceil(period);
    position - periods * period
}

/// A table that is long enough to prove a period, and that period.
fn until_it_repeats(rule: &Rule, job: &Job) -> Result<(Table, usize), Error> {
    let longest = rule.limit().min(LONGEST_SEARCH);
    let mut length = rule.kind.reach().unwrap_or(longest);
    loop {
        length = longest.min(4 * length);
        let table = Table::new(&rule.kind, length, job)?;
        if let Some(period) = period::prove(&table, job)? {
            return Ok((table, period.length));
        }
        if length == longest {
            let rule = rule.clone();
            return Err(Error::NoPeriod { rule, length });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet};

    use super::*;

    fn far_line(rule: &Rule) -> FarLine {
        assert!(FarLine::is_possible(rule, Coins::FARTHEST), "{rule}");
        FarLine::new(rule, Coins::FARTHEST, &Job::new()).unwrap()
    }

    #[test]
    fn values_and_moves_are_those_of_a_table() {
        const LENGTH: usize = 100;
        let job = Job::new();
        let pace = Pace::new(&job, 0);
        let rules = "ruler turtles twins mock-turtles triplets turnips at-most:1 subtract:1,3,4 subtract:2,5 \
                     lengths:2,5,9 patterns:xx.x,x..x at-most:3,span:5 subtract:3+lengths:4";
        for rule in rules.split_whitespace() {
            let rule: Rule = rule.parse().unwrap();
            let far = far_line(&rule);
            let table = Table::new(&rule.kind, LENGTH, &job).unwrap();
            for last in 1..=LENGTH {
                assert_eq!(far.value(last), table.value(last), "{rule} at {last}");
                let mut by_sum = BTreeMap::<u64, HashSet<Coins>>::new();
                let listed = table.each_move(last, &pace, |others, turned| {
                    let sum = others ^ table.value(last);
                    by_sum.entry(sum).or_default().insert(turned.coins());
                    Ok::<(), Stopped>(())
                });
                listed.unwrap();
                for sum in 0..=2 * table.value_mask {
                    let expected = by_sum.remove(&sum).unwrap_or_default();
                    let mut found = Vec::new();
                    let mut keep = |coins| {
                        found.push(coins);
                        Ok::<(), Stopped>(())
                    };
                    far.moves_with_sum(last, sum, &pace, &mut keep).unwrap();
                    let count = far.count_with_sum(last, sum, &pace).unwrap();
                    assert_eq!([found.len(), count as usize], [expected.len(); 2]);
                    assert_eq!(HashSet::from_iter(found), expected, "{rule} at {last}");
                }
            }
        }
    }
}
