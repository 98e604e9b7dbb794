//! The values of coins and positions.
//!
//! The nim product distributes over the nim sum, so a white rectangle is worth the sum of its columns times the sum of
//! its rows. A position takes one product for each *slab*, which is a run of rows with the same white columns.
//!
//! ```text
//! columns worth     1 2 1
//! row worth 2       2 3 2      the six coins sum to 1,
//! row worth 1       1 2 1      and so does (1 + 2 + 1) * (1 + 2) = 2 * 3
//! ```

use std::ops::RangeInclusive;

use super::sides::on_both;
use crate::line::{Outline, Table};
use crate::pace::Pace;
use crate::{Error, Job, Nimber, Position, Stopped};

#[derive(Debug, Clone)]
pub(crate) struct Tartan {
    pub across: Table,
    pub down: Table,
}

impl Tartan {
    /// Past these sizes, finding a pair in range could take billions of divisions.
    pub fn check_masks(across: u64, down: u64) -> Result<(), Error> {
        let larger = across.max(down);
        let smaller = across.min(down);
        if larger >= 1 << 32 && smaller >= 1 << 20 {
            return Err(Error::ValuesTooLarge);
        }
        Ok(())
    }

    pub fn new(across: &Outline<'_>, down: &Outline<'_>, job: &Job) -> Result<Self, Error> {
        let solve = |side: &Outline<'_>| Table::new(side.kind, side.length, job);
        let (across, down) = on_both([across, down], || solve(across), || solve(down));
        let board = Self {
            across: across?,
            down: down?,
        };
        Self::check_masks(board.across.value_mask, board.down.value_mask)?;
        Ok(board)
    }

    #[inline]
    pub fn column_value(&self, column: usize) -> Nimber {
        Nimber(self.across.value(column))
    }

    #[inline]
    pub fn row_value(&self, row: usize) -> Nimber {
        Nimber(self.down.value(row))
    }

    pub fn value_at(&self, column: usize, row: usize) -> Nimber {
        self.column_value(column) * self.row_value(row)
    }

    pub fn sum_down(&self, rows: &RangeInclusive<usize>) -> Nimber {
        let below = self.down.prefix(rows.start() - 1);
        Nimber(self.down.prefix(*rows.end()) ^ below)
    }

    pub fn value(&self, position: &Position, job: &Job) -> Result<Nimber, Stopped> {
        let pace = Pace::new(job, self.down.length as u64);
        let column_value = |column| self.column_value(column);
        let mut value = Nimber::ZERO;
        position.slabs(column_value, &pace, |slab| {
            value += slab.weight * self.sum_down(&slab.rows);
            pace.advance(slab.height());
            Ok::<(), Stopped>(())
        })?;
        pace.finish();
        Ok(value)
    }
}
