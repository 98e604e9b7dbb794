//! What can be asked about one position of a solved board.

use std::ops::ControlFlow;

use super::acrostic::Acrostic;
use super::moves::Move;
use super::sparse::Sparse;
use super::tartan::place::Place;
use super::tartan::{self, MOST_STEPS, Tartan};
use crate::{Error, Job, Nimber, Position, Stopped, pace};

#[derive(Debug, Clone)]
pub(super) enum Solved {
    Tartan(Box<Tartan>),
    Sparse(Box<Sparse>),
    Acrostic(Box<Acrostic>),
}

/// A valued position. A move wins if it leaves the value zero.
#[derive(Debug, Clone, Copy)]
pub struct Analysis<'a> {
    solved: &'a Solved,
    position: &'a Position,
    value: Nimber,
}

impl<'a> Analysis<'a> {
    /// [`Analysis::list`] skips so many moves one by one, which needs no count.
    pub const MOST_MOVES_WALKED: u128 = 100;

    /// The position must be of the board's size.
    pub(super) fn new(
        solved: &'a Solved,
        position: &'a Position,
        job: &Job,
    ) -> Result<Self, Stopped> {
        job.check()?;
        let value = match solved {
            Solved::Tartan(board) => board.value(position, job)?,
            Solved::Sparse(board) => board.value(position),
            Solved::Acrostic(board) => board.value(position, job)?,
        };
        Ok(Self {
            solved,
            position,
            value,
        })
    }

    /// The player to move wins unless it is zero.
    pub fn value(&self) -> Nimber {
        self.value
    }

    fn is_lost(&self) -> bool {
        self.value == Nimber::ZERO
    }

    /// One winning move, in about the time that valuing took.
    pub fn winning_move(&self, job: &Job) -> Result<Option<Move>, Stopped> {
        job.check()?;
        if self.is_lost() {
            return Ok(None);
        }
        match self.solved {
            Solved::Tartan(board) => {
                tartan::find::winning_move(board, self.position, self.value, job)
            }
            Solved::Sparse(board) => board.winning_move(self.position, self.value, job),
            Solved::Acrostic(board) => board.winning_move(self.position, self.value, job),
        }
    }

    /// Whether [`Analysis::count`] should take no more than roughly this many simple steps. Finding out can itself take
    /// up to `steps`.
    pub fn is_countable_within(&self, steps: u64, job: &Job) -> Result<bool, Stopped> {
        job.check()?;
        if self.is_lost() {
            return Ok(true);
        }
        match self.solved {
            Solved::Tartan(board) => {
                let plan = tartan::count::plan(board, self.position, self.value, steps, job)?;
                Ok(plan.is_some())
            }
            Solved::Sparse(board) => Ok(board.cost(self.position) <= steps),
            Solved::Acrostic(board) => Ok(board.cost() <= steps),
        }
    }

    /// The number of winning moves.
    pub fn count(&self, job: &Job) -> Result<u128, Error> {
        if self.is_lost() {
            return Ok(0);
        }
        match self.solved {
            Solved::Tartan(board) => {
                tartan::count::winning_moves(board, self.position, self.value, job)
            }
            Solved::Sparse(board) if board.cost(self.position) > MOST_STEPS => {
                Err(Error::TooManyToCount)
            }
            Solved::Sparse(board) => board.count(self.position, self.value, job),
            Solved::Acrostic(board) => Ok(board.count(self.position, self.value, job)?),
        }
    }

    /// Visits each winning move once, as it is found, until `visit` breaks.
    pub fn winning_moves<B>(
        &self,
        job: &Job,
        visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Stopped> {
        self.winning_moves_from(Place::default(), job, visit)
    }

    /// Refuses where a list of the winning moves could take years to get past its first.
    pub fn check_listable(&self) -> Result<(), Error> {
        match self.solved {
            Solved::Sparse(board) if !self.is_lost() && !board.is_listable() => {
                Err(Error::TooManyToList)
            }
            _ => Ok(()),
        }
    }

    /// Visits a list of the winning moves, less its first `skip`, until `visit` breaks. It begins with
    /// [`Analysis::winning_move`], which is far cheaper than beginning the others. Those follow in the order of
    /// [`Analysis::winning_moves`].
    ///
    /// On an all-white tartan board, skipping takes about as long as counting, and is refused where that is. On any
    /// other it takes as long as visiting.
    pub fn list<B>(
        &self,
        skip: u128,
        job: &Job,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        let Some(first) = self.winning_move(job)? else {
            return Ok(ControlFlow::Continue(()));
        };
        if skip == 0
            && let ControlFlow::Break(found) = visit(first.clone())
        {
            return Ok(ControlFlow::Break(found));
        }
        self.check_listable()?;
        let mut to_pass = skip.saturating_sub(1);
        let mut start = Place::default();
        if let Solved::Tartan(board) = self.solved
            && self.position.is_all_white()
            && skip > Self::MOST_MOVES_WALKED
        {
            let Some(place) = Place::at(to_pass, board, self.position, self.value, job)? else {
                return Ok(ControlFlow::Continue(()));
            };
            start = place;
            // If `first` was among the moves that this passes, it has been skipped twice.
            to_pass = u128::from(Place::of(&first, board, job)? < place);
        }
        Ok(self.winning_moves_from(start, job, |found| {
            if found == first {
                ControlFlow::Continue(())
            } else if to_pass > 0 {
                to_pass -= 1;
                ControlFlow::Continue(())
            } else {
                visit(found)
            }
        })?)
    }

    /// Only a tartan board with tables can start anywhere but at the default.
    fn winning_moves_from<B>(
        &self,
        start: Place,
        job: &Job,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Stopped> {
        job.check()?;
        if self.is_lost() {
            return Ok(ControlFlow::Continue(()));
        }
        let visit = |found| pace::relay(visit(found));
        let Self {
            position, value, ..
        } = *self;
        pace::flow(match self.solved {
            Solved::Tartan(board) => {
                tartan::list::winning_moves(board, position, value, start, job, visit)
            }
            Solved::Sparse(board) => board.winning_moves(position, value, job, visit),
            Solved::Acrostic(board) => board.winning_moves(position, value, job, visit),
        })
    }
}
