//! Two rules joined into a game on a board.

mod acrostic;
mod tartan;

use std::fmt;
use std::ops::ControlFlow;

use crate::{Coins, Error, Job, Nimber, Position, Rule};
use acrostic::Acrostic;
use tartan::Tartan;

/// Counting is refused past this many steps, which is some minutes' work.
const MOST_COUNTING_STEPS: u64 = 400_000_000_000;

/// How the rule across and the rule down combine.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Product {
    /// A move picks columns by one rule and rows by the other, and turns every coin where they cross.
    #[default]
    Tartan,
    /// A move stays within one row, by the rule across, or within one column, by the rule down.
    Acrostic,
}

/// A move turns the coins where its columns and rows cross. The upper right one goes from white to black.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Counted from the left.
    pub columns: Coins,
    /// Counted from the bottom.
    pub rows: Coins,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |coins: &Coins| if coins.positions().nth(1).is_some() { "s" } else { "" };
        write!(f, "column{} {}, row{} {}", plural(&self.columns), self.columns, plural(&self.rows), self.rows)
    }
}

/// The value of every coin of a board under two rules.
#[derive(Debug, Clone)]
pub struct Board {
    size: (usize, usize),
    game: Game,
}

#[derive(Debug, Clone)]
enum Game {
    Tartan(Box<Tartan>),
    Acrostic(Box<Acrostic>),
}

impl Board {
    /// Solves a board of this width and height.
    pub fn new(product: Product, across: &Rule, down: &Rule, size: (usize, usize), job: &Job) -> Result<Self, Error> {
        let game = match product {
            Product::Tartan => Game::Tartan(Box::new(Tartan::new(across, down, size, job)?)),
            Product::Acrostic => Game::Acrostic(Box::new(Acrostic::new(across, down, size, job)?)),
        };
        Ok(Self { size, game })
    }

    /// The value of a lone white coin, if it is on the board.
    pub fn value_at(&self, column: usize, row: usize) -> Option<Nimber> {
        ((1..=self.size.0).contains(&column) && (1..=self.size.1).contains(&row)).then(|| match &self.game {
            Game::Tartan(game) => game.value_at(column, row),
            Game::Acrostic(game) => game.value_at(column, row),
        })
    }

    /// Values a position of the board's size.
    pub fn analyze<'a>(&'a self, position: &'a Position) -> Result<Analysis<'a>, Error> {
        if position.size() != self.size {
            return Err(Error::OffBoard);
        }
        let value = match &self.game {
            Game::Tartan(game) => game.value(position),
            Game::Acrostic(game) => game.value(position),
        };
        Ok(Analysis { game: &self.game, position, value })
    }
}

/// A valued position. A move wins if it leaves the value zero.
#[derive(Debug, Clone, Copy)]
pub struct Analysis<'a> {
    game: &'a Game,
    position: &'a Position,
    value: Nimber,
}

impl Analysis<'_> {
    /// The player to move wins unless it is zero.
    pub fn value(&self) -> Nimber {
        self.value
    }

    /// One winning move, in about the time that valuing took.
    pub fn winning_move(&self) -> Option<Move> {
        match self.game {
            _ if self.value == Nimber::ZERO => None,
            Game::Tartan(game) => game.winning_move(self.position, self.value),
            Game::Acrostic(game) => game.winning_move(self.position, self.value),
        }
    }

    /// Whether [`Analysis::count`] should take no more than roughly this many simple steps.
    pub fn is_countable_within(&self, steps: u64) -> bool {
        match self.game {
            _ if self.value == Nimber::ZERO => true,
            Game::Tartan(game) => game.plan_count(self.position, self.value, steps).is_some(),
            Game::Acrostic(game) => game.cost() <= steps,
        }
    }

    /// The number of winning moves.
    pub fn count(&self, job: &Job) -> Result<u128, Error> {
        match self.game {
            _ if self.value == Nimber::ZERO => Ok(0),
            Game::Tartan(game) => {
                let pairs =
                    game.plan_count(self.position, self.value, MOST_COUNTING_STEPS).ok_or(Error::TooManyToCount)?;
                Ok(game.count(self.position, &pairs, job)?)
            }
            Game::Acrostic(game) => Ok(game.count(self.position, self.value, job)?),
        }
    }

    /// Visits each winning move once, as it is found, until `visit` breaks.
    pub fn winning_moves<B>(&self, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        match self.game {
            _ if self.value == Nimber::ZERO => ControlFlow::Continue(()),
            Game::Tartan(game) => game.winning_moves(self.position, self.value, &mut visit),
            Game::Acrostic(game) => game.winning_moves(self.position, self.value, &mut visit),
        }
    }
}
