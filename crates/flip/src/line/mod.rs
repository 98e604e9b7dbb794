//! The game on one line of coins.

pub(crate) mod counts;
mod far;
mod formulas;
pub(crate) mod histogram;
pub(crate) mod mex;
mod outline;
mod period;
pub(crate) mod search;
mod subset_sums;
mod table;
pub(crate) mod values;

use std::ops::ControlFlow;

use crate::pace::{self, Pace};
use crate::{Coins, Error, Job, Nimber, Rule, Stopped};
pub(crate) use far::FarLine;
pub(crate) use outline::Outline;
pub use period::Period;
pub(crate) use table::Table;

/// The Sprague-Grundy values of one rule along a line.
///
/// ```
/// use enigmi_flip::{Job, Line};
///
/// let line = Line::new(&"ruler".parse()?, 8, &Job::new())?;
/// assert!(line.values().map(|value| value.0).eq([1, 2, 1, 4, 1, 2, 1, 8]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Line {
    table: Table,
}

impl Line {
    /// Computes the values at positions 1 to `length`.
    pub fn new(rule: &Rule, length: usize, job: &Job) -> Result<Self, Error> {
        check_length(rule, length)?;
        let table = Table::new(&rule.kind, length, job)?;
        Ok(Self { table })
    }

    /// The value of a lone white coin at each position.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = Nimber> + ExactSizeIterator + Clone {
        (0..self.table.length).map(|index| Nimber(self.table.value(index + 1)))
    }

    /// Visits each move of a lone white coin at `position`, with the value that it leaves. The coin's own value is
    /// the least that none of them leaves. A position off the line has no moves.
    pub fn options<B>(
        &self,
        position: usize,
        mut visit: impl FnMut(Coins, Nimber) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if !(1..=self.table.length).contains(&position) {
            return ControlFlow::Continue(());
        }
        Job::run_to_the_end(|job| {
            let pace = Pace::new(job, 0);
            pace::flow(self.table.each_move(position, &pace, |left, turned| {
                pace::relay(visit(turned.coins(), Nimber(left)))
            }))
        })
    }

    /// The period, if the values of this line are enough to prove one.
    pub fn period(&self, job: &Job) -> Result<Option<Period>, Stopped> {
        period::prove(&self.table, job)
    }
}

pub(crate) fn check_length(rule: &Rule, length: usize) -> Result<(), Error> {
    let limit = rule.limit();
    if length > limit {
        return Err(Error::TooLong {
            rule: rule.clone(),
            length,
            limit,
        });
    }
    Ok(())
}
