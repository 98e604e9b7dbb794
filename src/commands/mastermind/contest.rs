//! `enigmi mastermind contest`, and `generate` for its secrets

use enigmi_api::mastermind::{ContestRequest, PlayedGame, SecretsRequest};

use crate::prelude::*;

impl Command for ContestRequest {
    type Flags = ();
    const EXAMPLES: &str = "Example:\n  enigmi mastermind contest examples/secrets.txt";

    fn perform(self, (): (), console: &mut Console, context: &Context) -> Result {
        let contest = output::run(self, context)?;
        if console.json {
            return console.print_json(&contest);
        }
        print_games(console, contest.games.iter(), 1)?;
        let total = counted(contest.total, "guess");
        let secrets = counted(contest.games.iter().len(), "secret");
        let figures = format!("mean {:.2}, worst {}", contest.mean, contest.worst);
        write!(console, "{STRONG}Total: {total}{STRONG:#} ")?;
        writeln!(console, "for {secrets} ({figures})")
    }
}

pub fn print_games(
    console: &mut Console,
    games: impl ExactSizeIterator<Item = PlayedGame>,
    first_number: usize,
) -> Result {
    let width = games.len().to_string().len();
    for (number, game) in (first_number..).zip(games) {
        let secret = &game.secret;
        let outcome = if game.won() { "in" } else { "not found after" };
        let length = game.guesses.len();
        write!(console, "{number:width$}. {STRONG}{secret}{STRONG:#} ")?;
        match length {
            0 => write!(console, "got no guess")?,
            _ => write!(console, "{outcome} {length}:")?,
        }
        for (guess, reply) in game.guesses.iter().zip(&game.replies) {
            write!(console, " {guess}{FAINT}={reply}{FAINT:#}")?;
        }
        writeln!(console)?;
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct Flags {
    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Command for SecretsRequest {
    type Flags = Flags;
    const EXAMPLES: &str = "Example:\n  enigmi mastermind generate --seed 7 -o round-1.txt";

    fn perform(self, flags: Flags, console: &mut Console, context: &Context) -> Result {
        let mut output = console.output_file(&flags.output)?;
        let secrets = output::run(self, context)?;
        console.deliver(output.as_mut(), &secrets.to_text(), &secrets)
    }
}
