//! A move on a board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Coins, ParseError};

/// A move turns the coins where its columns and rows cross. The upper right one goes from white to black.
///
/// It is written `columns 2-5, row 3`, and can also be read from `2-5 3`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// Counted from the left.
    pub columns: Coins,
    /// Counted from the bottom.
    pub rows: Coins,
}

impl Move {
    /// Any columns and rows; [`Game::play`](crate::Game::play) says whether they are legal.
    pub fn new(columns: Coins, rows: Coins) -> Self {
        Self { columns, rows }
    }

    /// As it is written where the first column and row have the number `first`.
    pub fn counted_from(&self, first: u8) -> impl fmt::Display {
        let plural = |coins: &Coins| if coins.count() > 1 { "s" } else { "" };
        let columns = self.columns.counted_from(first);
        let rows = self.rows.counted_from(first);
        fmt::from_fn(move |f| {
            write!(f, "column{} {columns}, ", plural(&self.columns))?;
            write!(f, "row{} {rows}", plural(&self.rows))
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counted_from(1).fmt(f)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const ERROR: ParseError =
            ParseError::expected("a move such as `columns 2-5, row 3` or `2-5 3`");
        let words: Vec<&str> = text.split_whitespace().collect();
        let (columns, rows) = match words[..] {
            ["column" | "columns", columns, "row" | "rows", rows] => {
                (columns.strip_suffix(',').unwrap_or(columns), rows)
            }
            [columns, rows] => (columns, rows),
            _ => return Err(ERROR),
        };
        Ok(Self {
            columns: columns.parse().map_err(|_| ERROR)?,
            rows: rows.parse().map_err(|_| ERROR)?,
        })
    }
}
