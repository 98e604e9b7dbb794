//! `enigmi mastermind merge`

use std::path::PathBuf;
use std::time::Duration;

use enigmi_api::mastermind::MergeRequest;
use enigmi_api::{Context, Error, Kind, Result};
use enigmi_disk::{Results, StateFolder};
use enigmi_formats::quantity;

use super::options::ForceArgs;
use super::report;
use crate::input::{self, limit};
use crate::interrupt;
use crate::output::{self, Console};

/// Join strategy files with one opening, keeping the better subtrees, or join the parts of a proof
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  enigmi mastermind merge part-1.json part-2.json -o best.json
  enigmi mastermind merge proof -o optimal.json --certificate optimal.cert")]
pub struct Merge {
    /// The files that `build --part` or any other build saved, or the folders of its --state
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// Save the joined strategy here
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    replacing: ForceArgs,

    /// Go ahead even if a part is missing
    #[arg(long)]
    allow_missing: bool,

    /// Also write the certificate of the joined proof
    #[arg(long, value_name = "FILE", help_heading = "Proofs")]
    certificate: Option<PathBuf>,

    /// Close gaps for this long, then plan the rest as another round [default: as the slowest part, or 60s]
    #[arg(long, value_name = "DURATION", value_parser = quantity::duration, help_heading = "Proofs")]
    time: Option<Duration>,

    /// Keep the tables and the cache under this, such as 8GB [default: the game's tables and 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = quantity::bytes, help_heading = "Proofs")]
    memory: Option<u64>,
}

impl Merge {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let paths = Vec::from_iter(self.files.iter().map(PathBuf::as_path));
        if paths.iter().filter(|path| input::is_stdin(path)).count() > 1 {
            return Err(input::stdin_twice("two strategies"));
        }
        let mut results = Results::claim(
            &self.output,
            &self.certificate,
            &paths,
            None,
            self.replacing.force,
        )?;
        let mut request = MergeRequest::default();
        for path in paths {
            if path.is_dir() {
                request.states.push(StateFolder::at(path));
            } else {
                request.files.push(input::open(path, limit::STRATEGY));
            }
        }
        request.allow_missing = self.allow_missing;
        request.certify = self.certificate.is_some();
        request.budget.time = self.time;
        request.budget.memory = self.memory;

        let outcome = if request.files.is_empty() {
            let _interruptible = interrupt::cancel_on_signal(context.job())?;
            results.saving_meanwhile(context, || output::run(request, context))
        } else {
            output::run(request, context)
        };
        let merged = results.save(outcome, context, |file, text| {
            console.save_or_rescue(file, text)
        })?;
        report::print(console, &merged)?;
        if merged.proven == Some(false) {
            return Err(Error::new(Kind::Interrupted, "the proof was interrupted"));
        }
        Ok(())
    }
}
