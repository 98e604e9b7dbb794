//! Moves in a result. A list of them can be longer than any memory.

use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};

use enigmi_flip::{Analysis, Board, Coins, Job, Move, Position};
use enigmi_formats::flip::Numbering;
use serde::ser::{Error as _, SerializeSeq};

use crate::prelude::*;

/// A longer list is not held, but made as it is written.
const MOST_HELD: u64 = 1000;

/// Coins along a line, as the first and last position of each run.
#[derive(Debug, Clone, PartialEq, Eq, JsonSchema)]
#[schemars(with = "Vec<(usize, usize)>")]
pub struct Spans {
    /// As the solver counts them, from 1.
    pub coins: Coins,
    numbering: Numbering,
}

impl Spans {
    pub(super) fn new(coins: Coins, numbering: Numbering) -> Self {
        Self { coins, numbering }
    }
}

impl From<Coins> for Spans {
    fn from(coins: Coins) -> Self {
        Self::new(coins, Numbering::default())
    }
}

impl fmt::Display for Spans {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.coins.counted_from(self.numbering.first()).fmt(f)
    }
}

impl Serialize for Spans {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ranges = self.coins.ranges().iter();
        let ends = ranges.map(|range| [*range.start(), *range.end()]);
        serializer.collect_seq(ends.map(|ends| ends.map(|end| self.numbering.label(end))))
    }
}

/// A move: the coins where these columns and rows cross are turned.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Turned {
    /// From the left, unless another origin was asked for.
    pub columns: Spans,
    /// From the bottom, likewise.
    pub rows: Spans,
}

impl Turned {
    pub(super) fn new(played: Move, numbering: Numbering) -> Self {
        Self {
            columns: Spans::new(played.columns, numbering),
            rows: Spans::new(played.rows, numbering),
        }
    }
}

impl From<Move> for Turned {
    fn from(played: Move) -> Self {
        Self::new(played, Numbering::default())
    }
}

/// Some or all of the winning moves of a position.
#[derive(Debug, JsonSchema)]
#[schemars(inline, with = "Vec<Turned>")]
pub struct WinningMoves {
    listing: Listing,
    numbering: Numbering,
}

#[derive(Debug)]
enum Listing {
    Held(Vec<Move>),
    Deferred(Box<Deferred>),
}

#[derive(Debug)]
struct Deferred {
    board: Board,
    position: Position,
    stretch: Stretch,
    job: Job,
}

/// A part of the list of winning moves.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stretch {
    pub skip: u128,
    pub limit: u64,
}

impl Stretch {
    pub fn first(limit: u64) -> Self {
        Self { skip: 0, limit }
    }

    fn visit<B>(
        self,
        analysis: &Analysis<'_>,
        job: &Job,
        mut visit: impl FnMut(&Move) -> ControlFlow<B>,
    ) -> Result<Option<B>> {
        let mut left = self.limit;
        let ending = analysis.list(self.skip, job, |found| {
            left -= 1;
            match visit(&found) {
                Continue(()) if left > 0 => Continue(()),
                last => Break(last.break_value()),
            }
        })?;
        Ok(ending.break_value().flatten())
    }
}

impl WinningMoves {
    /// `first` is the analysis's winning move, which begins the whole list.
    pub(super) fn list(
        board: &Board,
        position: &Position,
        analysis: &Analysis<'_>,
        first: Option<&Move>,
        stretch: Stretch,
        context: &Context,
    ) -> Result<Self> {
        let held = |moves| Self {
            listing: Listing::Held(moves),
            numbering: Numbering::default(),
        };
        let Some(first) = first.filter(|_| stretch.limit > 0) else {
            return Ok(held(Vec::new()));
        };
        if stretch.skip == 0 && stretch.limit == 1 {
            return Ok(held(vec![first.clone()]));
        }
        analysis.check_listable()?;
        let job = context.begin("Listing");
        if stretch.limit > MOST_HELD {
            let deferred = Deferred {
                board: board.clone(),
                position: position.clone(),
                stretch,
                job: job.clone(),
            };
            return Ok(Self {
                listing: Listing::Deferred(Box::new(deferred)),
                numbering: Numbering::default(),
            });
        }
        let mut moves = Vec::new();
        stretch.visit(analysis, job, |found| {
            moves.push(found.clone());
            Continue::<()>(())
        })?;
        Ok(held(moves))
    }

    /// Has JSON number the coins this way.
    pub(super) fn numbered(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    /// Calls `visit` with each move, until that fails, and gives its error.
    fn first_failure<E>(&self, mut visit: impl FnMut(&Move) -> Result<(), E>) -> Result<Option<E>> {
        let visit = |found: &Move| visit(found).map_or_else(Break, Continue);
        match &self.listing {
            Listing::Held(moves) => Ok(moves.iter().try_for_each(visit).break_value()),
            Listing::Deferred(list) => {
                let analysis = list.board.try_analyze(&list.position, &list.job)?;
                list.stretch.visit(&analysis, &list.job, visit)
            }
        }
    }

    /// Calls `visit` with each move, until that fails or the job is stopped.
    pub fn try_for_each(&self, visit: impl FnMut(&Move) -> Result) -> Result {
        self.first_failure(visit)?.map_or(Ok(()), Err)
    }
}

impl Serialize for WinningMoves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let failure = self.first_failure(|found| {
            list.serialize_element(&Turned::new(found.clone(), self.numbering))
        });
        failure
            .map_err(S::Error::custom)?
            .map_or_else(|| list.end(), Err)
    }
}
