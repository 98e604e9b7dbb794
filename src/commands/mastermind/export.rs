//! `enigmi mastermind export`

use std::path::PathBuf;

use enigmi_api::mastermind::{ExportRequest, Format};
use enigmi_api::{Context, Result};
use enigmi_disk::KeepingBest;
use enigmi_formats::number;
use serde::Serialize;

use super::options::{ForceArgs, RulesArgs};
use crate::choice;
use crate::input::{self, limit};
use crate::output::{self, Console, OutputFile};

/// Write a strategy as JSON, an outline, a graph, braces or a C program
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  enigmi mastermind export --format text --depth 2
  enigmi mastermind export --format c -o entry.c")]
pub struct Export {
    /// A strategy file in any known notation, or - for standard input [default: built-in, or a brief search]
    file: Option<PathBuf>,

    /// What to write [default: c or dot for an output that is named so, otherwise json]
    #[arg(long, value_parser = choice::parser::<Format>())]
    format: Option<Format>,

    /// Show only this many guesses of each game, in text and dot
    #[arg(long, value_name = "K", value_parser = number::positive)]
    depth: Option<u64>,

    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    replacing: ForceArgs,

    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(Serialize)]
struct Saved {
    bytes: usize,
}

impl Export {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let output =
            OutputFile::optional(&self.output, self.rules.files().chain(self.file.as_deref()))?;
        let mut request = ExportRequest::default();
        request.rules = self
            .rules
            .choice_beside("the strategy", self.file.as_deref())?;
        request.file = self.file.map(|path| input::open(&path, limit::STRATEGY));
        let named = self.output.as_deref().and_then(Format::of_file);
        let format = self.format.or(named).unwrap_or_default();
        request.format = format;
        request.depth = self.depth;
        let exported = output::run(request, context)?;

        let text = &exported.text;
        match output.filter(|file| !file.is_standard_output()) {
            Some(file) => {
                let saved = Saved { bytes: text.len() };
                let deliver = |file: &mut OutputFile| console.deliver(Some(file), text, &saved);
                KeepingBest::new(file, self.replacing.force).save_export(&exported, deliver)
            }
            // The strategy file is itself the one JSON document.
            None if format == Format::Json => write!(console, "{text}"),
            None => console.deliver(None, text, &exported),
        }
    }
}
