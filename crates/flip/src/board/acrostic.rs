//! The acrostic product. No theorem gives its values from those of the two rules, so each coin's value is the least
//! that none of its moves leaves.
//!
//! The board is filled from the bottom left, so every coin that a move turns with the last one is already valued. That
//! visits each move of each coin once. Prefix sums along the rows and columns value a strip in one step.
//!
//! ```text
//! twins by twins     row 3   2 3 0
//!                    row 2   1 0 3      this 3 can leave 1 or 0 in its row, and 2 in its column
//!                    row 1   0 1 2
//! ```

use super::moves::Move;
use crate::line::Outline;
use crate::line::mex::Excluded;
use crate::pace::{self, Halt, Pace};
use crate::rule::{Moves, Turned};
use crate::{Coins, Error, Job, Nimber, Position, Stopped};

const MOST_COINS: u64 = 4_000_000;
const MOST_MOVES: u64 = 4_000_000_000;

#[derive(Debug, Clone)]
pub(super) struct Acrostic {
    across: Moves,
    down: Moves,
    /// The prefix sums of the values along each row, and up each column.
    rows: Vec<Vec<u32>>,
    columns: Vec<Vec<u32>>,
    moves: u64,
}

#[derive(Clone, Copy)]
enum Within {
    Row,
    Column,
}

impl Acrostic {
    pub fn check_size(across: &Outline<'_>, down: &Outline<'_>) -> Result<(), Error> {
        if coin_count(across, down) > MOST_COINS || move_count(across, down) > MOST_MOVES {
            return Err(Error::AcrosticTooLarge);
        }
        Ok(())
    }

    /// The size must have been checked.
    pub fn new(across: &Outline<'_>, down: &Outline<'_>, job: &Job) -> Result<Self, Stopped> {
        let width = across.length;
        let height = down.length;
        let mut board = Self {
            across: Moves::new(across.kind, width),
            down: Moves::new(down.kind, height),
            rows: vec![vec![0; width + 1]; height],
            columns: vec![vec![0; height + 1]; width],
            moves: move_count(across, down),
        };
        let mut excluded = Excluded::new();
        let pace = Pace::new(job, coin_count(across, down));
        for row in 1..=height {
            for column in 1..=width {
                board.each_move(column, row, &pace, |left, _, _| {
                    excluded.insert(left);
                    Ok::<(), Stopped>(())
                })?;
                board.set_value(column, row, excluded.take_mex() as u32);
                pace.advance(1);
            }
        }
        pace.finish();
        Ok(board)
    }

    fn set_value(&mut self, column: usize, row: usize, value: u32) {
        let along_row = &mut self.rows[row - 1];
        along_row[column] = along_row[column - 1] ^ value;
        let up_column = &mut self.columns[column - 1];
        up_column[row] = up_column[row - 1] ^ value;
    }

    /// Visits the moves of one coin, with the value that each leaves of it.
    fn each_move<E: From<Stopped>>(
        &self,
        column: usize,
        row: usize,
        pace: &Pace<'_>,
        mut visit: impl FnMut(u64, Within, Turned<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let along_row = self.rows[row - 1].as_slice();
        let up_column = self.columns[column - 1].as_slice();
        let row_prefix = |n: usize| along_row[n].into();
        let column_prefix = |n: usize| up_column[n].into();

        // Turning the coin alone is one move, even where both rules allow it.
        let mut turned_alone = false;
        self.across.each(column, row_prefix, pace, |left, turned| {
            turned_alone |= turned.is_single();
            visit(left, Within::Row, turned)
        })?;
        self.down.each(row, column_prefix, pace, |left, turned| {
            if turned_alone && turned.is_single() {
                return Ok(());
            }
            visit(left, Within::Column, turned)
        })
    }

    /// Roughly the steps of counting.
    pub fn cost(&self) -> u64 {
        self.moves
    }

    pub fn value_at(&self, column: usize, row: usize) -> Nimber {
        let along_row = &self.rows[row - 1];
        Nimber((along_row[column] ^ along_row[column - 1]).into())
    }

    pub fn value(&self, position: &Position, job: &Job) -> Result<Nimber, Stopped> {
        let mut value = Nimber::ZERO;
        each_white(position, job, |column, row, _| {
            value += self.value_at(column, row);
            Ok::<(), Stopped>(())
        })?;
        Ok(value)
    }

    fn winning_moves_of<E: From<Stopped>>(
        &self,
        column: usize,
        row: usize,
        value: Nimber,
        pace: &Pace<'_>,
        mut visit: impl FnMut(Move) -> Result<(), E>,
    ) -> Result<(), E> {
        let wanted = value + self.value_at(column, row);
        self.each_move(column, row, pace, |left, within, turned| {
            if Nimber(left) != wanted {
                return Ok(());
            }
            visit(match within {
                Within::Row => Move::new(turned.coins(), Coins::single(row)),
                Within::Column => Move::new(Coins::single(column), turned.coins()),
            })
        })
    }

    /// A coin whose value the move would lower is sure to have one.
    pub fn winning_move(
        &self,
        position: &Position,
        value: Nimber,
        job: &Job,
    ) -> Result<Option<Move>, Stopped> {
        pace::found(each_white(position, job, |column, row, pace| {
            let own = self.value_at(column, row);
            if own + value > own {
                return Ok(());
            }
            self.winning_moves_of(column, row, value, pace, |found| Err(Halt::Found(found)))
        }))
    }

    pub fn winning_moves<E: From<Stopped>>(
        &self,
        position: &Position,
        value: Nimber,
        job: &Job,
        mut visit: impl FnMut(Move) -> Result<(), E>,
    ) -> Result<(), E> {
        each_white(position, job, |column, row, pace| {
            self.winning_moves_of(column, row, value, pace, &mut visit)
        })
    }

    pub fn count(&self, position: &Position, value: Nimber, job: &Job) -> Result<u128, Stopped> {
        let mut count = 0;
        self.winning_moves(position, value, job, |_| {
            count += 1;
            Ok::<(), Stopped>(())
        })?;
        Ok(count)
    }
}

fn coin_count(across: &Outline<'_>, down: &Outline<'_>) -> u64 {
    across.length as u64 * down.length as u64
}

/// Counted as if every coin had as many moves as the upper right one.
fn move_count(across: &Outline<'_>, down: &Outline<'_>) -> u64 {
    let for_each_coin = across.moves.saturating_add(down.moves);
    for_each_coin.saturating_mul(coin_count(across, down))
}

/// Visits the column and row of each white coin, from the bottom up. A row is a unit of progress.
fn each_white<E: From<Stopped>>(
    position: &Position,
    job: &Job,
    mut visit: impl FnMut(usize, usize, &Pace<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let (width, height) = position.size();
    let pace = Pace::new(job, height as u64);
    position.bare_slabs(&pace, |slab| {
        let columns = (slab.columns)();
        for row in slab.rows {
            pace.spend(width)?;
            for column in columns.iter().cloned().flatten() {
                visit(column, row, &pace)?;
            }
            pace.advance(1);
        }
        Ok::<(), E>(())
    })?;
    pace.finish();
    Ok(())
}
