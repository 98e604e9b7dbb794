//! A game in play: a position that legal moves change, and the perfect player.

use crate::error::MOST_COINS_IN_PLAY;
use crate::pace::Pace;
use crate::rule::Moves;
use crate::{Analysis, Board, Coins, Error, Job, Move, Position, Product, Rule, Stopped};

/// Why a move cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum IllegalMove {
    #[error("it reaches off the board")]
    OffBoard,
    #[error("the rule {0} does not allow those columns")]
    Columns(Rule),
    #[error("the rule {0} does not allow those rows")]
    Rows(Rule),
    #[error("a move must stay within one row or one column")]
    NotInLine,
    #[error("its last coin, at column {0} and row {1}, must be white")]
    Black(usize, usize),
}

/// Two rules, and the position so far.
#[derive(Debug, Clone)]
pub struct Game {
    product: Product,
    across: Rule,
    down: Rule,
    board: Board,
    /// From the top, as [`Position::drawn`] takes them.
    cells: Vec<bool>,
    position: Position,
}

impl Game {
    /// The most coins that a game in play may have.
    pub const MOST_COINS: usize = MOST_COINS_IN_PLAY;

    /// Starts from a position.
    pub fn new(
        product: Product,
        across: &Rule,
        down: &Rule,
        position: Position,
        job: &Job,
    ) -> Result<Self, Error> {
        let (width, height) = position.size();
        let coins = width.saturating_mul(height);
        if !(1..=Self::MOST_COINS).contains(&coins) {
            return Err(Error::TooLargeToPlay);
        }
        let board = Board::new(product, across, down, position.size(), job)?;
        let mut cells = Vec::with_capacity(coins);
        for row in (1..=height).rev() {
            job.check()?;
            cells.extend(position.row(row, 1..=width));
        }
        Ok(Self {
            product,
            across: across.clone(),
            down: down.clone(),
            board,
            cells,
            position,
        })
    }

    /// The values of the coins.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The coins as they now lie.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Who wins from here, and how.
    pub fn analysis(&self) -> Analysis<'_> {
        Job::run_to_the_end(|job| self.board.analyze_fitting(&self.position, job))
    }

    /// Plays a move, or leaves the position alone and says why not.
    pub fn play(&mut self, Move { columns, rows }: &Move) -> Result<(), IllegalMove> {
        let (width, height) = self.position.size();
        if columns.last() > width || rows.last() > height {
            return Err(IllegalMove::OffBoard);
        }
        self.check_shape(columns, rows)?;
        if !self.is_white(columns.last(), rows.last()) {
            return Err(IllegalMove::Black(columns.last(), rows.last()));
        }
        for row in rows.positions() {
            for column in columns.positions() {
                let index = self.index(column, row);
                self.cells[index] = !self.cells[index];
            }
        }
        self.position = Position::drawn(width, &self.cells).map_err(|_| IllegalMove::OffBoard)?;
        Ok(())
    }

    /// A winning move if there is one, and otherwise a small one, to leave room for a mistake. `None` ends the game.
    pub fn best_move(&self, job: &Job) -> Result<Option<Move>, Stopped> {
        let analysis = self.board.analyze_fitting(&self.position, job)?;
        match analysis.winning_move(job)? {
            Some(winning) => Ok(Some(winning)),
            None => self.small_move(job),
        }
    }

    /// The smallest move of the first white coin that has any.
    fn small_move(&self, job: &Job) -> Result<Option<Move>, Stopped> {
        let (width, height) = self.position.size();
        let across = smallest_moves(&self.across, width, job)?;
        let down = smallest_moves(&self.down, height, job)?;
        for (row, rows) in (1..).zip(&down) {
            for (column, columns) in (1..).zip(&across) {
                if !self.is_white(column, row) {
                    continue;
                }
                let small = match (self.product, columns, rows) {
                    (Product::Tartan, Some(columns), Some(rows)) => {
                        Move::new(columns.clone(), rows.clone())
                    }
                    (Product::Acrostic, Some(columns), _) => {
                        Move::new(columns.clone(), Coins::single(row))
                    }
                    (Product::Acrostic, None, Some(rows)) => {
                        Move::new(Coins::single(column), rows.clone())
                    }
                    _ => continue,
                };
                return Ok(Some(small));
            }
        }
        Ok(None)
    }

    /// Whether the rules allow these coins, whatever their colours.
    fn check_shape(&self, columns: &Coins, rows: &Coins) -> Result<(), IllegalMove> {
        let across = check_allowed(&self.across, columns, IllegalMove::Columns);
        let down = check_allowed(&self.down, rows, IllegalMove::Rows);
        if self.product == Product::Tartan {
            return across.and(down);
        }
        match (columns.count(), rows.count()) {
            (1, 1) => across.or(down),
            (_, 1) => across,
            (1, _) => down,
            _ => Err(IllegalMove::NotInLine),
        }
    }

    fn is_white(&self, column: usize, row: usize) -> bool {
        self.cells[self.index(column, row)]
    }

    fn index(&self, column: usize, row: usize) -> usize {
        let (width, height) = self.position.size();
        (height - row) * width + column - 1
    }
}

fn check_allowed(
    rule: &Rule,
    coins: &Coins,
    blame: fn(Rule) -> IllegalMove,
) -> Result<(), IllegalMove> {
    if Moves::new(&rule.kind, coins.last()).allows(coins) {
        Ok(())
    } else {
        Err(blame(rule.clone()))
    }
}

/// The first move of each coin of a line.
fn smallest_moves(rule: &Rule, length: usize, job: &Job) -> Result<Vec<Option<Coins>>, Stopped> {
    let moves = Moves::new(&rule.kind, length);
    let pace = Pace::new(job, length as u64);
    let mut smallest = Vec::with_capacity(length);
    for last in 1..=length {
        smallest.push(moves.first(last, &pace)?);
        pace.advance(1);
    }
    pace.finish();
    Ok(smallest)
}
