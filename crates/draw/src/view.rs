//! The part of a board that a picture or a terminal has room for: of a large one, the corner of the marked move.

use std::ops::RangeInclusive;

use enigmi_flip::{Move, Position};
use enigmi_formats::flip::Numbering;

use crate::picture::digits;

/// A window on a position with one move marked.
#[derive(Debug)]
pub struct View<'a> {
    position: &'a Position,
    marked: Option<&'a Move>,
    numbering: Numbering,
    columns: RangeInclusive<usize>,
    rows: RangeInclusive<usize>,
}

/// One coin in the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Coin {
    /// Its side.
    pub is_white: bool,
    /// Whether the marked move turns it.
    pub is_marked: bool,
}

impl<'a> View<'a> {
    /// A window of at most so many columns and rows.
    pub fn new(
        position: &'a Position,
        marked: Option<&'a Move>,
        numbering: Numbering,
        most_columns: usize,
        most_rows: usize,
    ) -> Self {
        let (width, height) = position.size();
        let last_column = marked.map(|found| found.columns.last());
        let last_row = marked.map(|found| found.rows.last());
        Self {
            position,
            marked,
            numbering,
            columns: around(last_column, width, most_columns),
            rows: around(last_row, height, most_rows),
        }
    }

    /// How many columns and rows are shown.
    pub fn size(&self) -> (usize, usize) {
        (self.columns.clone().count(), self.rows.clone().count())
    }

    /// The digits of the highest number of a row.
    pub fn row_digits(&self) -> usize {
        digits(self.numbering.label(*self.rows.end()))
    }

    /// From the top: the number of each row, and its coins from the left.
    pub fn rows(&self) -> impl Iterator<Item = (usize, Vec<Coin>)> {
        let rows = self.numbering.top_to_bottom(self.rows.clone().collect());
        rows.into_iter()
            .map(|row| (self.numbering.label(row), self.coins(row)))
    }

    fn coins(&self, row: usize) -> Vec<Coin> {
        let marked = self.marked.filter(|found| found.rows.contains(row));
        let sides = self.position.row(row, self.columns.clone());
        let coins = self
            .columns
            .clone()
            .zip(sides)
            .map(|(column, is_white)| Coin {
                is_white,
                is_marked: marked.is_some_and(|found| found.columns.contains(column)),
            });
        self.numbering.left_to_right(coins.collect())
    }

    /// A sentence that says what is shown, unless everything is.
    pub fn cropping(&self) -> Option<String> {
        let (width, height) = self.position.size();
        if self.size() == (width, height) {
            return None;
        }
        let spell = |range: &RangeInclusive<usize>| {
            let [first, last] = [range.start(), range.end()].map(|&end| self.numbering.label(end));
            format!("{first}-{last}")
        };
        let columns = spell(&self.columns);
        let rows = spell(&self.rows);
        Some(format!(
            "Only columns {columns} and rows {rows} of {width} by {height} are shown."
        ))
    }

    /// The columns to number, each after its place in the window. `room` says how many columns a number of so many
    /// digits covers.
    pub fn numbered_columns(
        &self,
        room: impl Fn(usize) -> usize,
    ) -> impl Iterator<Item = (usize, usize)> {
        let room = room(digits(self.columns.end()));
        let step = [1, 2, 5, 10]
            .into_iter()
            .find(|&step| step >= room)
            .unwrap_or(20);
        let labels = self
            .columns
            .clone()
            .map(|column| self.numbering.label(column));
        self.numbering
            .left_to_right(labels.collect())
            .into_iter()
            .enumerate()
            .filter(move |(_, column)| column % step == 0)
    }
}

/// At most `most` places of a side, ending a little past `corner`.
fn around(corner: Option<usize>, side: usize, most: usize) -> RangeInclusive<usize> {
    let past_corner = corner.map_or(0, |corner| corner + most / 8);
    let last = past_corner.max(most).min(side);
    let first = last.saturating_sub(most) + 1;
    first..=last
}
