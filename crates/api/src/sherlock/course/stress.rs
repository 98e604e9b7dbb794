//! Looking for a small input that a program gets wrong.

use enigmi_sherlock::{Generator, Letters, Sizes};
use schemars::JsonSchema;
use serde::Serialize;

use super::mistake::{Effort, Hunt, Mistake};
use super::trial::{self, Conditions};
use crate::context::Context;
use crate::error::Result;
use crate::judging::Submission;
use crate::operation::Operation;
use crate::sherlock::generate::check_limits;

const SHRINKING: Effort = Effort {
    runs: 5000,
    slow_runs: 40,
};

/// Asks for a small input that a program gets wrong.
#[derive(Debug)]
#[non_exhaustive]
pub struct StressRequest {
    /// The program.
    pub submission: Submission,
    /// How it is run.
    pub conditions: Conditions,
    /// How many cases to try.
    pub cases: usize,
    /// The same seed gives the same cases.
    pub seed: u64,
    /// No case is larger.
    pub sizes: Sizes,
    /// What the cases are written in.
    pub letters: Letters,
}

impl StressRequest {
    /// With 1000 cases, as the course sizes and writes them.
    pub fn new(submission: Submission) -> Self {
        Self {
            submission,
            conditions: Conditions::default(),
            cases: 1000,
            seed: 0,
            sizes: Sizes::default(),
            letters: Letters::default(),
        }
    }
}

/// What the cases showed.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// Whether the program got one wrong.
    pub failed: bool,
    /// If so, the smallest like it that was found.
    #[serde(flatten)]
    pub mistake: Option<Mistake>,
}

impl Operation for StressRequest {
    type Output = Finding;

    fn run(self, context: &Context) -> Result<Finding> {
        check_limits(self.sizes)?;
        let conditions = &self.conditions;
        let entrants = conditions.read(std::slice::from_ref(&self.submission))?;
        let hunt = Hunt {
            conditions,
            ready: &conditions.prepare(&entrants[0], context.begin("Building"))?,
            letters: self.letters,
            job: context.job(),
        };

        let job = context.begin("Testing");
        job.expect(self.cases as u64);
        let cases = Generator::new(self.seed).within(self.sizes).stress_cases();
        let mut was_read_kindly = false;
        for case in cases.take(self.cases) {
            let trial = hunt.try_case(&case)?;
            job.advance(1);
            was_read_kindly |= trial.read_kindly;
            if !trial.verdict.is_ok() {
                context.begin("Shrinking").expect(SHRINKING.runs as u64);
                let mistake = hunt.shrink(case, trial, SHRINKING, || job.advance(1))?;
                return Ok(Finding {
                    failed: true,
                    mistake: Some(mistake),
                });
            }
        }
        if was_read_kindly {
            context.note(trial::kindness("some answers"));
        }
        Ok(Finding {
            failed: false,
            mistake: None,
        })
    }
}
