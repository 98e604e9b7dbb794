//! `enigmi sherlock stress`

use enigmi_api::judging::Verdict;
use enigmi_api::sherlock::{Diagnosis, Mistake, StressRequest};

use super::drawing;
use crate::commands::judging::{print_compiler_message, print_last_words, styled};
use crate::interrupt;
use crate::prelude::*;

#[derive(clap::Args)]
pub struct Flags {
    /// Save the input that it gets wrong here
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Command for StressRequest {
    type Flags = Flags;
    const EXAMPLES: &str = "\
Examples:
  enigmi sherlock stress -- solution.cpp
  enigmi sherlock stress --style easy -- minimal.cpp
  enigmi sherlock stress --stdio --evenings 50 --instants 50 --letters 01 -- python3 solution.py";

    fn perform(self, flags: Flags, console: &mut Console, context: &Context) -> Result {
        let output = console.output_file(&flags.output)?;
        let all_right = format!("No mistake in {}.", counted(self.cases.0, "case"));

        let finding = interrupt::cancellable_by_any(context, || output::run(self, context))?;

        let Some(mistake) = &finding.mistake else {
            return console.print_either(all_right, &finding);
        };
        if let Some(mut output) = output {
            console.save(&mut output, &mistake.input)?;
        }
        console.show(&finding, |console, _| print(console, mistake))?;
        Err(Error::new(Kind::CheckFailed, "the program is wrong"))
    }
}

pub fn print(console: &mut Console, mistake: &Mistake) -> Result {
    let (name, detail) = (styled(&mistake.verdict, 0), &mistake.verdict.detail);
    let verdict = format!("{name}: {detail}");
    if [Verdict::COMPILE_ERROR, Verdict::NOT_JUDGED].contains(&mistake.verdict.name) {
        writeln!(console, "{verdict}")?;
        return print_compiler_message(console, &mistake.stderr);
    }
    writeln!(console, "On this input:\n\n{}\n{verdict}.", mistake.input)?;
    print_last_words(console, &mistake.stderr, 5)?;
    writeln!(console)?;
    drawing::print_plan(console, &mistake.answer)?;
    if let Some(Diagnosis { method, why }) = &mistake.diagnosis {
        writeln!(
            console,
            "\nIts answers match a known mistake: {STRONG}{method}{STRONG:#}."
        )?;
        writeln!(console, "{}", why.replace(". ", ".\n"))?;
    }
    Ok(())
}
