//! `enigmi flip moves`

use enigmi_api::flip::{FirstMoves, MovesRequest, Start};
use enigmi_api::{Context, Result};
use enigmi_flip::Nimber;
use enigmi_formats::number;
use enigmi_formats::words::counted;

use super::game::{GameArgs, NumberingArgs};
use super::size::SizeArgs;
use crate::commands::seed::SeedArgs;
use crate::output::{self, Console, note, with_progress_if_redirected};

/// List the winning first moves on an all-white board
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  enigmi flip moves 5
  enigmi flip moves 1e6 --skip 1e12 --limit 3
  enigmi flip moves 1e6 --random")]
#[command(mut_arg("seed", |seed| seed.requires("random").conflicts_with_all(["skip", "limit"])))]
pub struct Moves {
    #[command(flatten)]
    size: SizeArgs,

    /// Stop after this many moves [default: all]
    #[arg(long, value_name = "K", value_parser = number::limit)]
    limit: Option<u64>,

    /// Leave out the first K moves of the list
    #[arg(long, value_name = "K", value_parser = number::index, allow_negative_numbers = true)]
    skip: Option<u128>,

    /// Print one move, each as likely as any other
    #[arg(long, conflicts_with_all = ["skip", "limit"])]
    random: bool,

    #[command(flatten)]
    seed: SeedArgs,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    layout: NumberingArgs,
}

impl Moves {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let numbering = self.layout.numbering();
        let mut request = MovesRequest::default();
        request.size = self.size.width.into();
        request.height = self.size.height;
        request.start = match self.skip {
            Some(skip) => Start::After(skip),
            None if self.random => Start::Random(self.seed.seed()),
            None => Start::First,
        };
        request.limit = self.limit;
        request.numbering = numbering;
        (request.product, request.across, request.down) = self.game.rules();
        let first = output::run(request, context)?;
        if console.json {
            return with_progress_if_redirected(context, || console.print_json(&first));
        }
        let mut is_empty = true;
        with_progress_if_redirected(context, || {
            first.moves.try_for_each(|found| {
                is_empty = false;
                writeln!(console, "{}", found.counted_from(numbering.first()))
            })
        })??;
        if is_empty {
            note_why_empty(&first, self.limit);
        }
        Ok(())
    }
}

fn note_why_empty(first: &FirstMoves, limit: Option<u64>) {
    match first.winning_moves {
        _ if first.value.0 == Nimber(0) => note("there is no winning move: the first player loses"),
        _ if limit == Some(0) => {}
        Some(count) => note(format_args!(
            "the whole list has only {}",
            counted(count, "move")
        )),
        None => note("the whole list has no more moves than were skipped"),
    }
}
