//! `enigmi mastermind package`

use std::path::PathBuf;
use std::time::Duration;

use enigmi_api::mastermind::{CONTEST_SECRETS, MAX_GUESSES, PackageRequest};
use enigmi_api::{Context, Result};
use enigmi_formats::{number, quantity};

use super::options::RulesArgs;
use crate::commands::folder::print_written;
use crate::commands::seed::SeedArgs;
use crate::output::{self, Console, OutputFolder};

/// Write the contest as an interactive problem for Kattis
#[derive(clap::Args)]
#[command(after_help = "Example:\n  enigmi mastermind package mastermind --seed 1")]
pub struct Package {
    /// A new folder, whose name is the problem's short name
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// How many tests
    #[arg(long, value_name = "N", value_parser = number::size, default_value = "10")]
    rounds: usize,

    /// The secrets in each
    #[arg(long, value_name = "K", value_parser = number::size, default_value_t = CONTEST_SECRETS)]
    count: usize,

    /// The processor time for one test
    #[arg(long, value_name = "DURATION", value_parser = quantity::duration, default_value = "15m")]
    time: Duration,

    /// The most guesses in one game
    #[arg(long, value_name = "K", value_parser = number::size, default_value_t = MAX_GUESSES)]
    max_guesses: usize,

    /// Pass or fail by this many guesses a test, as DOMjudge needs [default: the total is a score]
    #[arg(long, value_name = "K", value_parser = number::positive)]
    max_total: Option<u64>,

    #[command(flatten)]
    seed: SeedArgs,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Package {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let output = OutputFolder::new(&self.folder);
        let mut request = PackageRequest::default();
        request.rules = self.rules.choice()?;
        request.name = output.name();
        request.rounds = self.rounds;
        request.count = self.count;
        request.seed = self.seed.seed();
        request.time = self.time;
        request.max_guesses = self.max_guesses;
        request.max_total = self.max_total;
        let package = output::run(request, context)?;
        output.write_alone(&package.bundle)?;
        print_written(console, &package, &self.folder)
    }
}
