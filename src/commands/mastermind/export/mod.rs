//! `enigmi mastermind export`

use std::io::Write;
use std::path::PathBuf;

use enigmi_job::Job;

use super::rules::RulesArgs;
use super::strategies;
use crate::error::Result;
use crate::output::{Console, OutputFile};

/// Write a strategy out
#[derive(clap::Args)]
#[command(after_help = "Example:\n  enigmi mastermind export --format json -o strategy.json")]
pub struct Export {
    /// A strategy file, or - for standard input [default: the strategy that `contest` plays]
    file: Option<PathBuf>,

    /// What to write
    #[arg(long, default_value = "json")]
    format: Format,

    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The strategy file
    Json,
}

impl Export {
    pub fn run(self, console: &mut Console, job: &Job) -> Result {
        let output = self.output.map(|path| OutputFile::new(&path, self.file.as_deref())).transpose()?;
        let strategy = strategies::read_or_default(self.file.as_deref(), &self.rules, job)?;
        let text = match self.format {
            Format::Json => strategy.to_json(),
        };
        match output {
            Some(output) => output.write(&text),
            None => Ok(console.write_all(text.as_bytes())?),
        }
    }
}
