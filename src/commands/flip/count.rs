//! `enigmi flip count` and `enigmi flip moves`: the all-white board.

use std::io::Write;

use enigmi_flip::{Board, Job, Move, Rule};
use serde::Serialize;
use serde_json::json;

use crate::error::Result;
use crate::input::number;
use crate::output::{Console, Streamed, with_progress};

#[derive(clap::Args)]
struct BoardArgs {
    /// The board's width, such as 100 or 1e6
    #[arg(value_name = "N", value_parser = number::positive, allow_negative_numbers = true)]
    width: u64,

    /// The board's height [default: N]
    #[arg(long, value_name = "H", value_parser = number::positive, allow_negative_numbers = true)]
    height: Option<u64>,
}

impl BoardArgs {
    fn solve(&self, job: &Job) -> Result<Board> {
        let (across, down) = ((&Rule::Squares, self.width), (&Rule::Triangles, self.height.unwrap_or(self.width)));
        Ok(with_progress(|| "Valuing".into(), job, || Board::new(across, down, job))?)
    }
}

/// Count the winning first moves on an all-white board
#[derive(clap::Args)]
#[command(after_help = "Example:\n  enigmi flip count 1e6")]
pub struct Count {
    #[command(flatten)]
    board: BoardArgs,
}

impl Count {
    pub fn run(self, console: &mut Console, job: &Job) -> Result {
        let board = self.board.solve(job)?;
        let count = with_progress(|| "Counting".into(), job, || board.winning_moves(job))?.count();
        console
            .print_either(count, &json!({ "winning_moves": count.to_string(), "value": board.value().0.to_string() }))
    }
}

/// List the winning first moves on an all-white board
#[derive(clap::Args)]
#[command(after_help = "Columns count from the left and rows from the bottom.\n\nExample:\n  enigmi flip moves 5")]
pub struct Moves {
    #[command(flatten)]
    board: BoardArgs,

    /// Stop after this many moves
    #[arg(long, value_name = "K", value_parser = number::saturating)]
    limit: Option<u64>,
}

impl Moves {
    pub fn run(self, console: &mut Console, job: &Job) -> Result {
        #[derive(Serialize)]
        struct Document<M> {
            winning_moves: String,
            moves: M,
        }

        let board = self.board.solve(job)?;
        let winning = with_progress(|| "Counting".into(), job, || board.winning_moves(job))?;
        let moves = || winning.iter().zip(0..self.limit.unwrap_or(u64::MAX)).map(|(flip, _)| flip);
        if console.json {
            let as_json =
                |Move { columns, rows, .. }| json!({ "columns": [columns.into_inner()], "rows": [rows.into_inner()] });
            let moves = Streamed(|| moves().map(as_json));
            return console.print_json(&Document { winning_moves: winning.count().to_string(), moves });
        }
        if winning.count() == 0 {
            crate::output::note("there is no winning move: the first player loses");
        }
        for Move { columns, rows, .. } in moves() {
            writeln!(console, "columns {}-{}, rows {}-{}", columns.start(), columns.end(), rows.start(), rows.end())?;
        }
        Ok(())
    }
}
