//! The winning first moves on an all-white board.

use enigmi_flip::{Analysis, Nimber, Position, Rule};
use enigmi_formats::flip::Numbering;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::moves::{Stretch, WinningMoves};
use super::setup::{Combination, Setup};
use crate::context::Context;
use crate::error::Result;
use crate::numbers::{Decimal, Number};
use crate::operation::Operation;

const LONGEST_SIDE_ON_PAGE: usize = 3_000_000;

/// Asks how many first moves win on an all-white board.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct CountRequest {
    /// The board's width.
    pub size: Number,
    /// Its height. Without this, or with 0, the board is square.
    pub height: Option<usize>,
    /// Which columns a move may turn.
    #[schemars(with = "Option<String>")]
    pub across: Option<Rule>,
    /// Which rows a move may turn.
    #[schemars(with = "Option<String>")]
    pub down: Option<Rule>,
    /// How the two rules combine.
    pub product: Combination,
}

/// How many moves win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Count {
    /// The moves that leave a value of 0.
    pub winning_moves: Decimal<u128>,
    /// The Sprague-Grundy value of the board.
    pub value: Decimal<Nimber>,
}

impl Operation for CountRequest {
    type Output = Count;

    fn run(self, context: &Context) -> Result<Count> {
        let setup = Setup::new(self.product, self.across, self.down);
        let position = white_board(&self.size, self.height, context)?;
        setup.check_countable(&position)?;
        let board = setup.board_for(&position, context)?;
        let job = context.begin("Counting");
        let analysis = board.try_analyze(&position, job)?;
        Ok(Count {
            winning_moves: Decimal(analysis.count(job)?),
            value: Decimal(analysis.value()),
        })
    }
}

/// Asks which first moves win on an all-white board.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct MovesRequest {
    /// The board's width.
    pub size: Number,
    /// Its height. Without this, the board is square.
    pub height: Option<usize>,
    /// Where in the list to begin.
    pub start: Start,
    /// Stop after this many moves. Without this, there is one if it is random, and otherwise all.
    pub limit: Option<u64>,
    /// How the coins are numbered in JSON.
    pub numbering: Numbering,
    /// Which columns a move may turn.
    pub across: Option<Rule>,
    /// Which rows a move may turn.
    pub down: Option<Rule>,
    /// How the two rules combine.
    pub product: Combination,
}

/// A place in the list of winning moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// Its first move.
    #[default]
    First,
    /// After so many moves.
    After(u128),
    /// At any move, each as likely as any other. The same seed gives the same move.
    Random(u64),
}

/// The moves that win.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FirstMoves {
    /// The Sprague-Grundy value of the board. With 0, no move wins.
    pub value: Decimal<Nimber>,
    /// How many moves win, if that had to be counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_moves: Option<Decimal<u128>>,
    /// How many moves of the whole list come before these, unless they begin it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<Decimal<u128>>,
    /// As many as were asked for.
    pub moves: WinningMoves,
}

impl Operation for MovesRequest {
    type Output = FirstMoves;

    fn run(self, context: &Context) -> Result<FirstMoves> {
        let setup = Setup::new(self.product, self.across, self.down);
        let position = white_board(&self.size, self.height, context)?;
        let needs_count = match self.start {
            Start::First => false,
            Start::After(skip) => skip > Analysis::MOST_MOVES_WALKED,
            Start::Random(_) => true,
        };
        if needs_count {
            setup.check_countable(&position)?;
        }
        let board = setup.board_for(&position, context)?;
        let job = context.begin("Finding a move");
        let analysis = board.try_analyze(&position, job)?;
        let first = analysis.try_winning_move(job)?;
        let count = needs_count
            .then(|| analysis.count(context.begin("Counting")))
            .transpose()?;

        let (skip, usual_limit) = match self.start {
            Start::First => (0, u64::MAX),
            Start::After(skip) => (skip, u64::MAX),
            Start::Random(seed) => (random_below(count.unwrap_or(0), seed), 1),
        };
        let limit = self.limit.unwrap_or(usual_limit);
        let stretch = Stretch { skip, limit };
        let moves = WinningMoves::list(
            &board,
            &position,
            &analysis,
            first.as_ref(),
            stretch,
            context,
        )?;
        Ok(FirstMoves {
            value: Decimal(analysis.value()),
            winning_moves: count.map(Decimal),
            skipped: (self.start != Start::First).then_some(Decimal(skip)),
            moves: moves.numbered(self.numbering),
        })
    }
}

fn random_below(count: u128, seed: u64) -> u128 {
    ChaCha8Rng::seed_from_u64(seed).random_range(0..count.max(1))
}

pub(super) fn white_board(
    size: &Number,
    height: Option<usize>,
    context: &Context,
) -> Result<Position> {
    let width = size.side()?;
    let height = height.filter(|&height| height > 0).unwrap_or(width);
    context.within_page_limit(width.max(height), LONGEST_SIDE_ON_PAGE, "coins on a side")?;
    Ok(Position::white(width, height))
}
