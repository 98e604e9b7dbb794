//! `enigmi mastermind contest`

use std::path::{Path, PathBuf};

use enigmi_api::mastermind::{ContestRequest, PlayedGame};
use enigmi_api::{Context, Input, Result};
use enigmi_disk::method_named;
use enigmi_formats::words::counted;

use super::options::{ConstraintArgs, RulesArgs, SecretsArgs};
use crate::input::{self, limit};
use crate::output::style::{FAINT, STRONG};
use crate::output::{self, Console};

/// Play a file of secrets, and print each game and the total
#[derive(clap::Args)]
#[command(after_help = "Example:\n  enigmi mastermind contest examples/secrets.txt")]
pub struct Contest {
    #[command(flatten)]
    secrets: SecretsArgs,

    /// A strategy file, or a name that `build --strategy` takes [default: built-in, or a brief search]
    #[arg(long, value_name = "NAME|FILE")]
    strategy: Option<PathBuf>,

    #[command(flatten)]
    constraints: ConstraintArgs,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Contest {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let mut request = ContestRequest::default();
        let files = self
            .strategy
            .as_deref()
            .into_iter()
            .chain([self.secrets.path()]);
        request.rules = self
            .rules
            .choice_beside("the secrets or the strategy", files)?;
        request.text = input::open(self.secrets.path(), limit::SECRETS);
        request.pad_zeros = self.secrets.pad_zeros;
        request.scope = self.constraints.scope();
        if let Some(name) = &self.strategy {
            match method_named(name)? {
                Some(method) => request.method = Some(method),
                None => request.strategy_file = Some(self.strategy_file(name)?),
            }
        }
        let contest = output::run(request, context)?;
        if console.json {
            return console.print_json(&contest);
        }
        print_games(console, contest.games.iter(), 1)?;
        let total = counted(contest.total, "guess");
        let secrets = counted(contest.games.iter().len(), "secret");
        let figures = format!("mean {:.2}, worst {}", contest.mean, contest.worst);
        writeln!(
            console,
            "{STRONG}Total: {total}{STRONG:#} for {secrets} ({figures})"
        )
    }

    fn strategy_file(&self, path: &Path) -> Result<Input> {
        if input::is_stdin(path) && input::is_stdin(self.secrets.path()) {
            return Err(input::stdin_twice("the strategy and the secrets").in_field("strategy"));
        }
        Ok(input::open(path, limit::STRATEGY))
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
        write!(
            console,
            "{number:width$}. {STRONG}{secret}{STRONG:#} {outcome} {length}:"
        )?;
        for (guess, reply) in game.guesses.iter().zip(&game.replies) {
            write!(console, " {guess}{FAINT}={reply}{FAINT:#}")?;
        }
        writeln!(console)?;
    }
    Ok(())
}
