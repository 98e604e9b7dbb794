//! Looking for a small input that a program gets wrong.

use std::ffi::OsString;

use enigmi_sherlock::{Generator, Style};

use super::diagnosis::Suspects;
use super::mistake::{Effort, Hunt, Mistake};
use super::trial;
use super::trial::ConditionChoice;
use crate::judging::{Submission, Verdict};
use crate::prelude::*;
use crate::sherlock::generate::CaseChoice;
use crate::sherlock::terms::INPUT_FILE;

const SHRINKING: Effort = Effort {
    runs: 5000,
    slow_runs: 40,
};

/// Look for a small input that a program gets wrong.
///
/// Each program and its compiler run in a sandbox: they read only the system, their toolchain and their own files,
/// write only in their own folder, and have no network.
#[derive(Debug, Args)]
pub struct StressRequest {
    /// How many cases to try.
    #[arg(long, value_name = "K", default_value = "1000")]
    pub cases: Size,
    /// Try only cases of this style; the minimal solution must pass `easy` [default: a mix]
    #[arg(long)]
    pub style: Option<Style>,
    /// No case is larger.
    #[command(flatten)]
    pub choice: CaseChoice,
    /// A source in C, C++, Java, Python or Rust, or a program and its arguments.
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub program: Vec<OsString>,
    /// How it is run.
    #[command(flatten)]
    pub conditions: ConditionChoice,
}

/// What the cases showed.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Finding {
    /// Whether the program got one wrong.
    pub failed: bool,
    /// If so, the smallest like it that was found.
    #[serde(flatten)]
    pub mistake: Option<Mistake>,
}

impl Operation for StressRequest {
    type Output = Finding;

    fn work(self, context: &Context) -> Result<Finding> {
        let sizes = self.choice.sizes()?;
        let submissions = Submission::split(&self.program, context);
        if submissions.len() != 1 {
            let error = Error::misuse("a stress test takes one program");
            return Err(error.with_help("a second `--` starts another; run them one by one"));
        }
        let conditions = &self.conditions.resolve()?;
        let entrants = conditions.read(&submissions)?;
        let seed = Seed::or_fresh(self.choice.seed, context);
        let hunt = Hunt {
            conditions,
            ready: &conditions.prepare(&entrants[0], context.begin("Building"))?,
            letters: self.choice.letters,
            sizes,
            suspects: Suspects::ALL,
            job: context.job(),
        };

        let job = context.begin("Testing");
        job.expect(self.cases.0 as u64);
        let cases = Generator::new(seed)
            .within(sizes)
            .stressing(self.style)
            .stress_cases();
        let mut mistake = None;
        let mut was_read_kindly = false;
        for case in cases.take(self.cases.0) {
            let trial = hunt.try_case(&case)?;
            job.advance(1);
            was_read_kindly |= trial.read_kindly;
            if !trial.verdict.is_ok() {
                context.begin("Shrinking").expect(SHRINKING.runs as u64);

                mistake = Some(hunt.shrink(case, trial, SHRINKING, || job.advance(1))?);
                break;
            }
        }
        let failed = mistake.is_some();
        if was_read_kindly && !failed {
            context.note(trial::kindness("some answers"));
        }
        let has_crashed = |mistake: &Mistake| mistake.verdict.name == Verdict::CRASHED;
        if mistake.as_ref().is_some_and(has_crashed) && !conditions.stdio {
            let hint = phrase!(
                "the input was in " {INPUT_FILE}
                "; a program that reads standard input needs " stdio
            );
            context.note(hint);
        }
        Ok(Finding { failed, mistake })
    }
}
