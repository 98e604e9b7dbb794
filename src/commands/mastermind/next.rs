//! `enigmi mastermind next`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use enigmi_api::mastermind::{NextRequest, Outlook};
use enigmi_api::{Context, Error, Input, Kind, Result};
use enigmi_formats::words::counted;

use super::options::RulesArgs;
use super::{outlook, paint};
use crate::input::{self, limit};
use crate::output::{self, Console, note};

/// Print the best next guess after some turns
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  enigmi mastermind next 00123=0-1 47236=0A2B
  enigmi mastermind next --pegs 4 --symbols RGBYOP 'red red blue green, 1 black 2 white'
  enigmi mastermind next --pegs 4 --no-repeats --all - < history.txt")]
pub struct Next {
    /// Each guess so far with its reply; - first reads rows from standard input, one to a line
    #[arg(value_name = "GUESS=REPLY")]
    turns: Vec<String>,
    /// Print all the codes left, one to a line, in place of the guess
    #[arg(long)]
    all: bool,
    /// Follow this strategy, and its rules, for as long as the game has kept to it
    #[arg(long, value_name = "FILE")]
    strategy: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Next {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let mut request = NextRequest::default();
        request.history = self.history()?;
        request.rules = self
            .rules
            .choice_beside("the strategy", self.strategy.as_deref())?;
        request.turns = self.typed_rows().to_vec();
        request.all = self.all;
        request.strategy_file = self
            .strategy
            .as_ref()
            .map(|path| input::open(path, limit::STRATEGY));
        let outlook = output::run(request, context).map_err(|error| self.with_advice(error))?;
        if !console.json {
            // Standard error may be gone, and the guess is still wanted.
            _ = write!(
                anstream::stderr(),
                "{}",
                outlook::board(&outlook.rules, &outlook.rows, 0)
            );
        }
        if let Some(conflict) = &outlook.conflict {
            return Err(conflict.to_error());
        }
        if console.json {
            return console.print_json(&outlook);
        }
        self.print(console, &outlook)
    }

    fn typed_rows(&self) -> &[String] {
        match self.turns.split_first() {
            Some((first, rest)) if first == "-" => rest,
            _ => &self.turns,
        }
    }

    fn history(&self) -> Result<Option<Input>> {
        let refuse = |cause| Err(Error::new(Kind::Usage, cause).in_field("turns"));
        if self.typed_rows().iter().any(|row| row == "-") {
            return refuse("the rows from standard input come first, and so must the -");
        }
        let is_asked_for = self.typed_rows().len() < self.turns.len();
        let is_taken = self
            .rules
            .files()
            .chain(self.strategy.as_deref())
            .any(input::is_stdin);
        let is_piped = self.turns.is_empty() && !io::stdin().is_terminal();
        match (is_asked_for, is_taken) {
            (true, true) => Err(input::stdin_twice("the rows and another file").in_field("turns")),
            (_, false) if is_asked_for || is_piped => {
                Ok(Some(input::open(Path::new("-"), limit::ROWS)))
            }
            _ => Ok(None),
        }
    }

    /// For the two slips that only a command line invites.
    fn with_advice(&self, error: Error) -> Error {
        let rows = self.typed_rows();
        let is_one_word = |row: &String| !row.contains(['=', ':', ' ']);
        if error.field() != Some("turns") || error.help().is_some() {
            error
        } else if rows.iter().any(|row| Path::new(row).is_file()) {
            error.with_help("a file of rows comes from standard input: next - < FILE")
        } else if rows.len() > 1 && rows.iter().any(is_one_word) {
            error.with_help("a row is one argument, so put quotes around one that has spaces")
        } else {
            error
        }
    }

    fn print(&self, console: &mut Console, outlook: &Outlook) -> Result {
        let left = counted(outlook.remaining, "code");
        let guess = outlook.guess.as_deref().unwrap_or_default();
        match &outlook.suggestion {
            Some(suggestion) if self.all => {
                note(format_args!(
                    "{left} left. Play {guess}. {}",
                    suggestion.why
                ));
                return suggestion
                    .codes
                    .iter()
                    .try_for_each(|code| writeln!(console, "{code}"));
            }
            Some(suggestion) => note(format_args!("{left} left. {}", suggestion.why)),
            None => note(format_args!("{left} left. The game is won.")),
        }
        writeln!(console, "{}", paint::code(&outlook.rules, guess))
    }
}
