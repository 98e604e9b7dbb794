//! One winning move, in about the time that valuing takes.
//!
//! As in Nim, a white coin whose value has the top bit of the position's value has a winning move. If a nim sum has
//! that bit, so does one of its terms, which leads to a slab, a row and then a coin. The move lowers both factors of
//! the coin's value. Finding it takes at most one division for each value below the smaller factor.
//!
//! ```text
//! row 2   2 3      the coins of an all-white board of ruler by ruler, which is worth 2
//! row 1   1 2      this row sums to 3, which has the top bit of 2, and so does its second coin
//!
//! that coin is worth 2 * 1: lowering both factors to 0 turns it alone, and leaves 1 + 2 + 3 = 0
//! ```

use super::pairs::{self, PRODUCT_STEPS, Pair};
use super::values::Tartan;
use crate::board::moves::Move;
use crate::line::search::first_move_with_sum;
use crate::pace::{self, Halt, Pace};
use crate::{Job, Nimber, Position, Stopped, bits};

/// `value` is the position's, and not zero.
pub(crate) fn winning_move(
    board: &Tartan,
    position: &Position,
    value: Nimber,
    job: &Job,
) -> Result<Option<Move>, Stopped> {
    let pace = Pace::new(job, board.down.length as u64);
    let winning = match coin_to_lower(board, position, value, &pace)? {
        Some((column, row)) => lowering_move(board, column, row, value, &pace)?,
        None => None,
    };
    pace.finish();
    Ok(winning)
}

/// As in Nim, some white coin's value has the top bit of the position's, and it has a move to any lower value. That
/// bit is linear, so it leads to a slab, then a row, then a column.
fn coin_to_lower(
    board: &Tartan,
    position: &Position,
    value: Nimber,
    pace: &Pace<'_>,
) -> Result<Option<(usize, usize)>, Stopped> {
    let top_bit = value.0.ilog2();
    let has_top_bit = |term: Nimber| bits::contains(term.0, top_bit);
    let column_value = |column| board.column_value(column);
    pace::found(position.slabs(column_value, pace, |slab| {
        if !has_top_bit(slab.weight * board.sum_down(&slab.rows)) {
            pace.advance(slab.height());
            return Ok(());
        }
        for row in slab.rows.clone() {
            pace.spend(PRODUCT_STEPS)?;
            pace.advance(1);
            if !has_top_bit(slab.weight * board.row_value(row)) {
                continue;
            }
            for column in slab.each_column() {
                pace.spend(PRODUCT_STEPS)?;
                if has_top_bit(board.value_at(column, row)) {
                    return Err(Halt::Found((column, row)));
                }
            }
        }
        Ok(())
    }))
}

/// By the definition of the nim product, a coin's lower value comes from lowering both of its factors.
fn lowering_move(
    board: &Tartan,
    column: usize,
    row: usize,
    value: Nimber,
    pace: &Pace<'_>,
) -> Result<Option<Move>, Stopped> {
    let column_value = board.across.value(column);
    let row_value = board.down.value(row);
    let pair = if column_value <= row_value {
        let sums = lower_both(column_value, row_value, value, pace)?;
        sums.map(|(across, down)| Pair { across, down })
    } else {
        let sums = lower_both(row_value, column_value, value, pace)?;
        sums.map(|(down, across)| Pair { across, down })
    };
    let Some(pair) = pair else {
        return Ok(None);
    };
    let columns = first_move_with_sum(&board.across, column, pair.across, pace)?;
    let rows = first_move_with_sum(&board.down, row, pair.down, pace)?;
    Ok(columns
        .zip(rows)
        .map(|(columns, rows)| Move::new(columns, rows)))
}

/// Two sums whose product is `value`, of which the first lowers `smaller` and the second `larger`.
fn lower_both(
    smaller: u64,
    larger: u64,
    value: Nimber,
    pace: &Pace<'_>,
) -> Result<Option<(u64, u64)>, Stopped> {
    for lowered in 0..smaller {
        let sum = smaller ^ lowered;
        let other = pairs::partner(value, sum, pace)?;
        if larger ^ other < larger {
            return Ok(Some((sum, other)));
        }
    }
    Ok(None)
}
