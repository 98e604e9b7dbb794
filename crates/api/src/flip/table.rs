//! The value of every coin of a board.

use std::fmt::Display;

use enigmi_flip::{Nimber, Rule};
use enigmi_formats::flip::{Numbering, table_csv};
use schemars::JsonSchema;
use serde::Serialize;

use super::count::white_board;
use super::setup::{Combination, Setup};
use crate::context::Context;
use crate::error::{Error, Result};
use crate::numbers::{Decimal, Number};
use crate::operation::Operation;

const MOST_COINS: usize = 1 << 20;

/// Asks for the Sprague-Grundy value of a lone white coin in each cell of a board.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct TableRequest {
    /// The board's width.
    pub size: Number,
    /// Its height. Without this, the board is square.
    pub height: Option<usize>,
    /// How the table is laid out.
    pub numbering: Numbering,
    /// Which columns a move may turn.
    pub across: Option<Rule>,
    /// Which rows a move may turn.
    pub down: Option<Rule>,
    /// How the two rules combine.
    pub product: Combination,
}

/// A board's values, as they are drawn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BoardValues {
    /// The number of each column, from the left.
    pub columns: Vec<usize>,
    /// The number of each row, from the top.
    pub rows: Vec<usize>,
    /// For each of those rows, its value in each of those columns.
    pub values: Vec<Vec<Decimal<Nimber>>>,
}

impl Operation for TableRequest {
    type Output = BoardValues;

    fn run(self, context: &Context) -> Result<BoardValues> {
        let setup = Setup::new(self.product, self.across, self.down);
        let position = white_board(&self.size, self.height, context)?;
        let (width, height) = position.size();
        if width.saturating_mul(height) > MOST_COINS {
            let cause = format!(
                "a table of {width} by {height} is too large: the limit is {MOST_COINS} coins"
            );
            return Err(Error::too_large(cause).in_field("size"));
        }
        let board = setup.board_for(&position, context)?;
        let columns = self.numbering.left_to_right((1..=width).collect());
        let rows = self.numbering.top_to_bottom((1..=height).collect());
        let values_of = |&row: &usize| {
            let values = columns
                .iter()
                .filter_map(|&column| board.value_at(column, row));
            values.map(Decimal).collect()
        };
        let labels = |positions: &[usize]| {
            positions
                .iter()
                .map(|&at| self.numbering.label(at))
                .collect()
        };
        Ok(BoardValues {
            values: rows.iter().map(values_of).collect(),
            columns: labels(&columns),
            rows: labels(&rows),
        })
    }
}

impl BoardValues {
    /// The same layout for a spreadsheet.
    pub fn to_csv(&self) -> impl Display {
        table_csv(&self.columns, &self.rows, &self.values)
    }
}
