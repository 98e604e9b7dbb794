//! `enigmi flip analyze`

use std::path::PathBuf;

use enigmi_api::flip::{AnalyzeRequest, Analyzed};
use enigmi_api::{Context, Result};
use enigmi_formats::number;
use enigmi_formats::words::counted;

use super::game::{GameArgs, NumberingArgs};
use super::{drawing, working};
use crate::input::{self, limit};
use crate::output::style::STRONG;
use crate::output::{self, Console, OutputFile, note, with_progress_if_redirected};

/// Say who wins a position, and how
#[derive(clap::Args)]
#[command(after_help = "\
One row with --across alone is the game on a line.

Examples:
  enigmi flip analyze examples/board.txt --svg board.svg
  echo TTTTHTTHTHHTHTT | enigmi flip analyze --across ruler --explain
  enigmi flip analyze examples/board.txt --game turning-corners --origin top-left")]
pub struct Analyze {
    /// Rows of W and B from the top; or `size WIDTH HEIGHT` and white blocks such as `1-4 7` [default: standard input]
    file: Option<PathBuf>,

    /// List this many winning moves, or `all` [default: all of 1000 or fewer, otherwise a few]
    #[arg(long, value_name = "K", value_parser = number::limit)]
    limit: Option<u64>,

    /// Count the winning moves even if that takes far longer than finding one
    #[arg(long, conflicts_with = "no_count")]
    count: bool,

    /// Do not count them
    #[arg(long)]
    no_count: bool,

    /// Show the value of each white coin, and their XOR
    #[arg(long)]
    explain: bool,

    /// Also draw the board and the first move in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    layout: NumberingArgs,
}

impl Analyze {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let path = input::or_stdin(&self.file);
        let picture = OutputFile::optional(&self.svg, [path])?;
        let mut request = AnalyzeRequest::default();
        request.text = input::open(path, limit::BOARD);
        request.limit = self.limit;
        request.count = match (self.count, self.no_count) {
            (true, _) => Some(true),
            (_, true) => Some(false),
            _ => None,
        };
        request.explain = self.explain;
        request.numbering = self.layout.numbering();
        (request.product, request.across, request.down) = self.game.rules();
        let analyzed = output::run(request, context)?;

        if analyzed.winning_moves.is_none() && !self.no_count {
            note(
                "counting the winning moves would take far longer than finding one; --count tries it",
            );
        }
        if let Some(mut picture) = picture {
            console.save(&mut picture, &analyzed.to_svg())?;
        }
        with_progress_if_redirected(context, || {
            if console.json {
                console.print_json(&analyzed)
            } else {
                print(console, &analyzed)
            }
        })
    }
}

fn print(console: &mut Console, analyzed: &Analyzed) -> Result {
    let Analyzed {
        position,
        first,
        value,
        numbering,
        ..
    } = analyzed;
    drawing::print(
        console,
        position,
        first.as_ref(),
        "the first winning move",
        *numbering,
    )?;
    let (_, height) = position.size();
    if let Some(terms) = &analyzed.terms {
        working::print(console, terms, value.0, height == 1)?;
    }
    let outcome = if analyzed.mover_wins { "wins" } else { "loses" };
    writeln!(
        console,
        "\nValue {value}: the player to move {STRONG}{outcome}{STRONG:#}."
    )?;
    if let Some(heading) = list_heading(analyzed) {
        writeln!(console, "{heading}")?;
    }
    let first = numbering.first();
    analyzed.moves.try_for_each(|found| match height {
        1 => writeln!(console, "  turn {}", found.columns.counted_from(first)),
        _ => writeln!(console, "  {}", found.counted_from(first)),
    })?
}

fn list_heading(analyzed: &Analyzed) -> Option<String> {
    let limit = u128::from(analyzed.limit);
    match analyzed.winning_moves.map(|count| count.0) {
        None if limit == 0 => None,
        None => Some("Winning moves, not counted:".to_owned()),
        Some(0) => None,
        Some(count) if limit == 0 => Some(format!("{}.", counted(count, "winning move"))),
        Some(count) if limit < count => Some(format!(
            "{limit} of {count} winning moves (--limit lists more):"
        )),
        Some(count) => Some(format!("{}:", counted(count, "winning move"))),
    }
}
