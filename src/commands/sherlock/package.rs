//! `enigmi sherlock package`

use std::path::PathBuf;
use std::time::Duration;

use enigmi_api::sherlock::{JudgeFormat, PackageRequest};
use enigmi_api::{Context, Result};
use enigmi_formats::quantity;

use super::options::SizeArgs;
use crate::choice;
use crate::commands::folder::print_written;
use crate::commands::seed::SeedArgs;
use crate::output::{self, Console, OutputFolder};

/// Write the whole problem for Kattis, DOMjudge or CMS
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  enigmi sherlock package sherlock --format kattis --seed 1
  enigmi sherlock package painter --format cms --stdio --evenings 50 --instants 50 --letters 01")]
pub struct Package {
    /// A new folder, whose name is the problem's short name
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// For which judge
    #[arg(long, value_parser = choice::parser::<JudgeFormat>(), default_value_t)]
    format: JudgeFormat,

    #[command(flatten)]
    sizes: SizeArgs,

    /// The time for one case
    #[arg(long, value_name = "DURATION", value_parser = quantity::duration, default_value = "1s")]
    time: Duration,

    /// The memory for one case
    #[arg(long, value_name = "SIZE", value_parser = quantity::bytes, default_value = "1GiB")]
    memory: u64,

    /// Under CMS too, use standard input and output instead of input.txt and output.txt
    #[arg(long)]
    stdio: bool,

    #[command(flatten)]
    seed: SeedArgs,
}

impl Package {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        let output = OutputFolder::new(&self.folder);
        let mut request = PackageRequest::default();
        request.format = self.format;
        request.name = output.name();
        request.data.sizes = self.sizes.sizes();
        request.data.letters = self.sizes.letters;
        request.data.seed = self.seed.seed();
        request.time = self.time;
        request.memory = self.memory;
        request.stdio = self.stdio;
        let package = output::run(request, context)?;
        output.write_alone(&package.bundle)?;
        print_written(console, &package, &self.folder)
    }
}
