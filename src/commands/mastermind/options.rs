//! The flags that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use enigmi_api::Result;
use enigmi_api::mastermind::{Budget, Codes, ReplyKind, RulesChoice, Scope};
use enigmi_formats::{number, quantity};
use enigmi_mastermind::Strategy;

use crate::choice;
use crate::input::{self, limit};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// Pegs in a code, 2 to 8 [default: 5]
    #[arg(long, value_name = "P")]
    pegs: Option<usize>,

    /// Colours, 2 to 16 [default: 10, or as many as the symbols]
    #[arg(long, alias = "colours", value_name = "C")]
    colors: Option<usize>,

    /// No colour twice in a secret or a guess, as in Bulls and Cows
    #[arg(long)]
    no_repeats: bool,

    /// The colours, lowest first, such as RGBYOP, a-z or red,green,blue [default: 1-9, or 0-9 and A-F from ten colours]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    symbols: Option<String>,

    /// Which codes can be the secret: no-leading-zero, no-repeats, both with a comma, or a file that lists them
    #[arg(long, value_name = "WHICH|FILE")]
    possible: Option<PathBuf>,

    /// A file of the codes that may be guessed besides the possible ones, or none [default: every code]
    #[arg(long, value_name = "FILE|none")]
    allowed: Option<PathBuf>,

    /// The way of replying [default: black-white]
    #[arg(long, value_name = "KIND", value_parser = choice::parser::<ReplyKind>())]
    replies: Option<ReplyKind>,
}

impl RulesArgs {
    pub fn choice(&self) -> Result<RulesChoice> {
        if self.files().filter(|path| input::is_stdin(path)).count() > 1 {
            return Err(input::stdin_twice("both lists").in_field("allowed"));
        }
        let mut choice = RulesChoice::default();
        choice.pegs = self.pegs;
        choice.colors = self.colors;
        choice.repeats = self.no_repeats.then_some(false);
        choice.symbols = self.symbols.clone();
        choice.possible = self.possible.as_deref().map(codes).transpose()?;
        choice.allowed = self.allowed.as_deref().map(codes).transpose()?;
        choice.replies = self.replies;
        Ok(choice)
    }

    /// For a command that also reads these files, which messages call `role`.
    pub fn choice_beside<'p>(
        &self,
        role: &str,
        paths: impl IntoIterator<Item = &'p Path>,
    ) -> Result<RulesChoice> {
        if self.files().any(input::is_stdin) && paths.into_iter().any(input::is_stdin) {
            return Err(input::stdin_twice(&format!("a list and {role}")));
        }
        self.choice()
    }

    /// For a command that goes on to read what is typed.
    pub fn choice_in_dialogue(&self) -> Result<RulesChoice> {
        self.choice_beside("the dialogue", [Path::new("-")])
    }

    /// The lists, which no output may replace.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.possible
            .iter()
            .chain(&self.allowed)
            .map(PathBuf::as_path)
    }
}

fn codes(argument: &Path) -> Result<Codes> {
    const NAMED_LISTS: &str =
        "besides a file, `possible` takes no-leading-zero or no-repeats, and `allowed` takes none";
    match argument.to_str().and_then(Codes::named) {
        Some(named) => Ok(named),
        None => {
            let bytes = input::load(argument, limit::SECRETS)
                .map_err(|error| error.with_help(NAMED_LISTS))?;
            Ok(Codes::file(input::name_of(argument), bytes))
        }
    }
}

#[derive(clap::Args)]
pub struct ConstraintArgs {
    /// Always open with this guess
    #[arg(long, value_name = "CODE")]
    opening: Option<String>,

    /// Only make guesses that could be the secret
    #[arg(long)]
    consistent: bool,
}

impl ConstraintArgs {
    pub fn scope(&self) -> Scope {
        let mut scope = Scope::default();
        scope.opening = self.opening.clone();
        scope.consistent = self.consistent;
        scope
    }
}

#[derive(clap::Args)]
pub struct ForceArgs {
    /// Replace the output even if it holds a better result for the same rules
    #[arg(long)]
    pub force: bool,
}

#[derive(clap::Args)]
pub struct CapArgs {
    /// Allow no game longer than this
    #[arg(long, value_name = "K")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Strategy::MOST_GUESSES.into()))]
    pub max_guesses: Option<u8>,
}

/// For `mut_arg`, where a search is brief unless it is given time.
pub fn brief_unless_given(time: clap::Arg) -> clap::Arg {
    time.help("Stop each search after this long, such as 90s or 2h [default: a brief search]")
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search and optimal")]
pub struct BudgetArgs {
    /// Stop after this long, such as 90s or 2h [default: 60s for search without --work]
    #[arg(long, value_name = "DURATION", value_parser = quantity::duration)]
    time: Option<Duration>,

    /// Stop after this much work, alike on every machine; try 15, 127, 1023. Under optimal, the proof then begins
    #[arg(long, value_name = "UNITS", value_parser = number::saturating)]
    work: Option<u64>,

    /// Keep memory under this, such as 500MB or 8GB [default: the game's tables and 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = quantity::bytes)]
    memory: Option<u64>,
}

impl BudgetArgs {
    pub fn budget(&self) -> Budget {
        let mut budget = Budget::default();
        budget.time = self.time;
        budget.work = self.work;
        budget.memory = self.memory;
        budget
    }
}

#[derive(clap::Args)]
pub struct SecretsArgs {
    /// The secrets, one to a line [default: standard input]
    file: Option<PathBuf>,

    /// Give short secrets back the leading zeros that a spreadsheet dropped
    #[arg(long)]
    pub pad_zeros: bool,
}

impl SecretsArgs {
    pub fn path(&self) -> &Path {
        input::or_stdin(&self.file)
    }

    pub fn is_named(&self) -> bool {
        self.file.is_some()
    }
}
