//! `enigmi sherlock generate`

use std::path::{Path, PathBuf};

use enigmi_api::sherlock::{CaseRequest, CaseStyle, DataSetRequest};
use enigmi_api::{Context, Result};
use enigmi_formats::sherlock::pass_mark;

use super::cases;
use super::options::SizeArgs;
use crate::choice;
use crate::commands::seed::SeedArgs;
use crate::output::{self, Console, OutputFile};

const EVENINGS_OF_ONE_CASE: usize = 10;
const INSTANTS_OF_ONE_CASE: usize = 60;

/// Make one case, or a whole data set for marking
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  enigmi sherlock generate --seed 1 --evenings 5 --instants 40 --style trap
  enigmi sherlock generate --seed 1 --dataset cases
  enigmi sherlock generate --dataset p4158 --evenings 50 --instants 50 --budget 2500 --letters 01")]
#[command(
    mut_arg("evenings", |flag| flag.help("The evenings, or the most in a data set [default: 10, or 300]")),
    mut_arg("instants", |flag| flag.help("The instants in each, or the most [default: 60, or 300]")),
    mut_arg("budget", |flag| flag.help("The disguises, or the most [default: chosen to suit a case, up to 1000]"))
)]
pub struct Generate {
    /// Write 20 cases and their answers to DIR/input and DIR/output
    #[arg(long, value_name = "DIR", conflicts_with_all = ["style", "output"])]
    dataset: Option<PathBuf>,

    #[command(flatten)]
    sizes: SizeArgs,

    /// Keep this pass mark with the data set, for `grade` [default: 30]
    #[arg(long, alias = "pass", value_name = "MARK", value_parser = pass_mark)]
    #[arg(requires = "dataset", conflicts_with_all = ["style", "output"])]
    pass_mark: Option<usize>,

    /// What the evenings look like
    #[arg(long, value_parser = choice::parser::<CaseStyle>(), default_value_t)]
    style: CaseStyle,

    #[command(flatten)]
    seed: SeedArgs,

    /// Write the case here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Generate {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        if let Some(folder) = &self.dataset {
            return self.write_data_set(folder, console, context);
        }
        let mut output = OutputFile::optional(&self.output, [])?;
        let mut request = CaseRequest::default();
        request.evenings = self.sizes.evenings.unwrap_or(EVENINGS_OF_ONE_CASE);
        request.instants = self.sizes.instants.unwrap_or(INSTANTS_OF_ONE_CASE);
        request.letters = self.sizes.letters;
        request.style = self.style;
        request.seed = self.seed.seed();
        request.budget = self.sizes.budget;
        request.with_answer = console.json;
        let case = output::run(request, context)?;
        console.deliver(output.as_mut(), &case.input, &case)
    }

    fn write_data_set(&self, folder: &Path, console: &mut Console, context: &Context) -> Result {
        let mut request = DataSetRequest::default();
        request.seed = self.seed.seed();
        request.sizes = self.sizes.sizes();
        request.letters = self.sizes.letters;
        let data_set = output::run(request, context)?;
        cases::write(folder, &data_set, self.pass_mark)?;
        let count = data_set.answers.len();
        let done = format!(
            "Wrote {count} cases and their answers to {}",
            folder.display()
        );
        console.print_either(done, &data_set)
    }
}
