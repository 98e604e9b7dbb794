//! `enigmi mastermind build`

use std::path::PathBuf;

use enigmi_job::Job;

use super::rules::RulesArgs;
use super::strategies::{ConstraintArgs, Method};
use super::summary;
use crate::error::{Error, Result};
use crate::output::{Console, OutputFile};

/// Build a strategy for every secret and print its totals
#[derive(clap::Args)]
#[command(after_help = "Example:\n  enigmi mastermind build --pegs 4 --colors 6 --strategy knuth -o knuth.json")]
pub struct Build {
    /// How to choose each guess
    #[arg(long, value_name = "NAME", default_value = "entropy")]
    strategy: Method,

    #[command(flatten)]
    constraints: ConstraintArgs,

    /// Save the strategy here
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Build {
    pub fn run(self, console: &mut Console, job: &Job) -> Result {
        let rules = self.rules.rules()?;
        let constraints = self.constraints.constraints(&rules)?;
        let output = self.output.map(|path| OutputFile::new(&path, [])).transpose()?;
        let strategy = self.strategy.build(&rules, constraints, job)?;
        let totals = strategy.verify().map_err(Error::check_failed)?;
        if let Some(output) = output {
            output.write(&strategy.to_json())?;
        }
        if console.json {
            let mut document = summary::as_json(&strategy, &totals);
            document["proven"] = false.into();
            return console.print_json(&document);
        }
        Ok(summary::print(console, &strategy, &totals)?)
    }
}
