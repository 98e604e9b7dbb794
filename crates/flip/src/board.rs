//! The all-white board. A rectangle's value is the nim product of its two strips' values, and flipping it wins when
//! that equals the board's value. So each value across needs exactly one value down, and few such pairs are in range.

use std::ops::RangeInclusive;

use crate::{Error, Job, Line, Nimber, Rule};

/// An all-white board.
#[derive(Debug, Clone)]
pub struct Board {
    across: Line,
    down: Line,
}

/// A rectangle to flip. Columns count from the left and rows from the bottom, both from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The columns flipped.
    pub columns: RangeInclusive<usize>,
    /// The rows flipped.
    pub rows: RangeInclusive<usize>,
}

/// The winning moves of a board, counted and ready to list.
#[derive(Debug, Clone)]
pub struct WinningMoves<'a> {
    board: &'a Board,
    pairs: Vec<(u32, u32)>,
    count: u128,
}

impl Board {
    /// Solves both axes, each given by its rule and length.
    pub fn new(across: (&Rule, u64), down: (&Rule, u64), job: &Job) -> Result<Self, Error> {
        Line::check(across.1.max(down.1))?;
        let (across, down) = rayon::join(|| Line::new(across.0, across.1, job), || Line::new(down.0, down.1, job));
        Ok(Self { across: across?, down: down? })
    }

    /// The board's value. The player to move wins unless it is zero.
    pub fn value(&self) -> Nimber {
        self.across.value() * self.down.value()
    }

    /// Counts the winning moves.
    pub fn winning_moves(&self, job: &Job) -> Result<WinningMoves<'_>, Error> {
        let (across, down) = (&self.across.strips, &self.down.strips);
        let value = self.value();
        let partner = |a: u32| u32::try_from(value.checked_div(Nimber(a.into()))?.0).ok();
        let pairs = (1..across.value_limit()).filter_map(|a| Some((a, partner(a)?)));
        let (wanted_across, wanted_down): (Vec<u32>, Vec<u32>) =
            pairs.filter(|&(_, b)| b != 0 && b < down.value_limit()).unzip();

        let counts = rayon::join(|| across.count(&wanted_across, job), || down.count(&wanted_down, job));
        let products = counts.0?.into_iter().zip(counts.1?).map(|(a, b)| u128::from(a) * u128::from(b));
        let pairs = wanted_across.into_iter().zip(wanted_down).zip(products).filter(|&(_, count)| count > 0);
        let (pairs, counts): (Vec<_>, Vec<u128>) = pairs.unzip();
        Ok(WinningMoves { board: self, pairs, count: counts.iter().sum() })
    }
}

impl WinningMoves<'_> {
    /// How many there are.
    pub fn count(&self) -> u128 {
        self.count
    }

    /// Each of them once, found as it is asked for.
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        self.pairs.iter().flat_map(move |&(a, b)| {
            self.board.across.strips.with_value(a).flat_map(move |columns| {
                self.board.down.strips.with_value(b).map(move |rows| Move { columns: columns.clone(), rows })
            })
        })
    }
}
