//! Where a move stands in the list of an all-white board, found by counting the moves before it.
//!
//! The list is in order of pair, then of the set of rows, then of the set of columns. The size of each group can be
//! counted, so reaching any index costs about as much as counting the winning moves. All indices here start at 0:
//!
//! ```text
//! the pairs have 2, 6 and 4 moves           move 7 of the list is move 5 of pair 1
//! pair 1 has 2 sets of rows, 3 of columns   5 = 1 * 3 + 2, so it takes set 1 of the rows and set 2 of the columns
//! ```

use super::count::{self, MOST_STEPS};
use super::pairs::Pair;
use super::sides::on_both;
use super::values::Tartan;
use crate::board::moves::Move;
use crate::line::search::moves_with_sum;
use crate::line::{Table, counts};
use crate::pace::{self, Halt, Pace};
use crate::{Coins, Error, Job, Nimber, Position, Stopped};

/// The list is in the order of its places. The default is before every move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(super) walked_sum: u64,
    pub(super) rows: Spot,
    pub(super) columns: Spot,
}

/// One of the moves of a line that have a given sum.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub last: usize,
    /// How many of those with the same last coin come before it.
    pub passed: u64,
}

impl Place {
    /// The place of the move that has `index` moves before it, unless there are not that many.
    pub fn at(
        index: u128,
        board: &Tartan,
        position: &Position,
        value: Nimber,
        job: &Job,
    ) -> Result<Option<Self>, Error> {
        let pairs = count::plan(board, position, value, MOST_STEPS, job)?;
        let pairs = pairs.ok_or(Error::TooManyToCount)?;
        let Some((found, within_pair)) = divide(index, count::by_pair(board, &pairs, job)?) else {
            return Ok(None);
        };
        let pair = pairs[found];
        job.expect((board.across.length + board.down.length) as u64);
        let (by_column, by_row) = on_both(
            [&board.across.outline(), &board.down.outline()],
            || counts::by_coin(&board.across, &[pair.across], job),
            || counts::by_coin(&board.down, &[pair.down], job),
        );
        let by_column = by_column?.concat();
        let for_each_rows: u128 = by_column.iter().copied().map(u128::from).sum();
        let rows = Spot::at(within_pair / for_each_rows, by_row?.concat());
        let columns = Spot::at(within_pair % for_each_rows, by_column);
        Ok(rows.zip(columns).map(|(rows, columns)| Self {
            walked_sum: pair.walked_sum(board),
            rows,
            columns,
        }))
    }

    /// The place of a winning move.
    pub fn of(winning: &Move, board: &Tartan, job: &Job) -> Result<Self, Stopped> {
        let pace = Pace::new(job, 0);
        let pair = Pair {
            across: sum_of(&winning.columns, &board.across),
            down: sum_of(&winning.rows, &board.down),
        };
        Ok(Self {
            walked_sum: pair.walked_sum(board),
            rows: Spot::of(&winning.rows, &board.down, &pace)?,
            columns: Spot::of(&winning.columns, &board.across, &pace)?,
        })
    }
}

impl Spot {
    fn at(index: u128, by_coin: Vec<u64>) -> Option<Self> {
        let (coin, passed) = divide(index, by_coin.into_iter().map(u128::from))?;
        Some(Self {
            last: coin + 1,
            passed: passed as u64,
        })
    }

    fn of(coins: &Coins, line: &Table, pace: &Pace<'_>) -> Result<Self, Stopped> {
        let last = coins.last();
        let mut passed = 0;
        let mut pass = |other: Coins| {
            if other == *coins {
                return Err(Halt::Found(()));
            }
            passed += 1;
            Ok(())
        };
        pace::found(moves_with_sum(
            line,
            last,
            sum_of(coins, line),
            pace,
            &mut pass,
        ))?;
        Ok(Self { last, passed })
    }
}

fn sum_of(coins: &Coins, line: &Table) -> u64 {
    let ranges = coins.ranges().iter();
    ranges.fold(0, |sum, range| {
        sum ^ line.prefix(range.start() - 1) ^ line.prefix(*range.end())
    })
}

/// Which of some groups an index falls in, and its index there.
fn divide(mut index: u128, sizes: impl IntoIterator<Item = u128>) -> Option<(usize, u128)> {
    for (group, size) in sizes.into_iter().enumerate() {
        if index < size {
            return Some((group, index));
        }
        index -= size;
    }
    None
}
