//! `enigmi sherlock stress`

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use enigmi_api::judging::{Submission, Verdict};
use enigmi_api::sherlock::{Mistake, StressRequest};
use enigmi_api::{Context, Error, Kind, Result};
use enigmi_formats::number;
use enigmi_formats::words::counted;

use super::drawing;
use super::options::{ConditionArgs, SizeArgs};
use crate::commands::judging::{IN_SANDBOX, print_compiler_message, print_last_words, styled};
use crate::commands::seed::SeedArgs;
use crate::interrupt;
use crate::output::{self, Console, OutputFile};

/// Look for a small input that a program gets wrong
#[derive(clap::Args)]
#[command(after_help = format!("{IN_SANDBOX}\n\nExamples:\n  enigmi sherlock stress -- solution.cpp\n  \
enigmi sherlock stress --stdio --evenings 50 --instants 50 --letters 01 -- python3 solution.py"))]
pub struct Stress {
    /// How many cases to try
    #[arg(long, value_name = "K", value_parser = number::size, default_value = "1000")]
    cases: usize,

    #[command(flatten)]
    seed: SeedArgs,

    /// Save the input that it gets wrong here
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    sizes: SizeArgs,

    /// A source in C, C++, Java, Python or Rust, or a program and its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,

    #[command(flatten)]
    conditions: ConditionArgs,
}

impl Stress {
    pub fn run(self, console: &mut Console, context: &Context) -> Result {
        // Any word of the command may name a file that must not be overwritten.
        let output = OutputFile::optional(&self.output, self.program.iter().map(Path::new))?;
        let Ok([submission]) = <[_; 1]>::try_from(Submission::split(&self.program, context)) else {
            let error = Error::new(Kind::Usage, "a stress test takes one program");
            return Err(error.with_help("a second `--` starts another; run them one by one"));
        };
        let mut request = StressRequest::new(submission);
        request.conditions = self.conditions.conditions([])?;
        request.sizes = self.sizes.sizes();
        request.letters = self.sizes.letters;
        request.cases = self.cases;
        request.seed = self.seed.seed();
        let interruptible = interrupt::cancel_on_any_signal(context.job())?;
        let finding = output::run(request, context)?;
        drop(interruptible);

        let Some(mistake) = &finding.mistake else {
            let line = format!("No mistake in {}.", counted(self.cases, "case"));
            return console.print_either(line, &finding);
        };
        if let Some(mut output) = output {
            console.save(&mut output, &mistake.input)?;
        }
        if console.json {
            console.print_json(&finding)?;
        } else {
            print(console, mistake)?;
        }
        Err(Error::new(Kind::CheckFailed, "the program is wrong"))
    }
}

fn print(console: &mut Console, mistake: &Mistake) -> Result {
    let verdict = format!(
        "{}: {}",
        styled(&mistake.verdict, 0),
        mistake.verdict.detail
    );
    if mistake.verdict.name == Verdict::COMPILE_ERROR {
        writeln!(console, "{verdict}")?;
        return print_compiler_message(console, &mistake.stderr);
    }
    writeln!(console, "On this input:\n\n{}\n{verdict}.", mistake.input)?;
    print_last_words(console, &mistake.stderr, 5)?;
    writeln!(console)?;
    drawing::print_plan(console, &mistake.answer)
}
