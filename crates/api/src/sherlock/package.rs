//! The whole problem, for a real judge.

use std::time::Duration;

use enigmi_formats::sherlock::Problem;
use enigmi_sherlock::{Case, Sizes};

use super::generate::{DataSetRequest, answer};
use crate::context::Context;
use crate::error::{Error, Kind, Result};
use crate::folder::{Folder, check_kattis_name, uuid_for};
use crate::operation::Operation;

/// The steps of the model solution that fit in a second with room to spare.
const STEPS_PER_SECOND: f64 = 2e8;
/// The programs of a package read T into an `int`.
const LARGEST_BUDGET: u64 = 1_000_000_000;

/// The layouts that judges import.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::EnumMessage,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum JudgeFormat {
    /// The legacy format of Kattis, which DOMjudge imports too.
    #[default]
    Kattis,
    /// The task.yaml layout of CMS.
    Cms,
}

/// Asks for a statement, data, a validator, a model solution and wrong ones.
#[derive(Debug)]
#[non_exhaustive]
pub struct PackageRequest {
    /// For which judge.
    pub format: JudgeFormat,
    /// That of the folder, which judges take for the problem's short name.
    pub name: String,
    /// The cases that count, whose limits are the problem's.
    pub data: DataSetRequest,
    /// For one case.
    pub time: Duration,
    /// Bytes.
    pub memory: u64,
    /// Under CMS, solutions use standard input and output instead of the course's files. Under Kattis they always do.
    pub stdio: bool,
}

impl Default for PackageRequest {
    fn default() -> Self {
        Self {
            format: JudgeFormat::default(),
            name: "sherlock".to_owned(),
            data: DataSetRequest::default(),
            time: Duration::from_secs(1),
            memory: 1 << 30,
            stdio: false,
        }
    }
}

impl Operation for PackageRequest {
    type Output = Folder;

    fn run(self, context: &Context) -> Result<Folder> {
        self.check()?;
        let mut problem = Problem::default();
        problem.uuid = uuid_for("sherlock", &self.name, self.data.seed);
        problem.sizes = self.data.sizes;
        problem.letters = self.data.letters;
        problem.time = self.time;
        problem.time_of_model = Duration::from_secs_f64(self.seconds_of_model());
        problem.memory = self.memory;
        for case in Case::samples() {
            let sample = (problem.letters.spell(&case), answer(&case, context.job())?);
            problem.samples.push(sample);
        }
        let data = self.data.run(context)?;
        problem.cases = data.inputs.into_iter().zip(data.answers).collect();
        Ok(Folder::from(match self.format {
            JudgeFormat::Kattis => {
                check_kattis_name(&self.name, context);
                problem.for_kattis()
            }
            JudgeFormat::Cms => {
                let safe = |c: char| {
                    if c.is_ascii_alphanumeric() || c == '-' {
                        c
                    } else {
                        '_'
                    }
                };
                problem.for_cms(&String::from_iter(self.name.chars().map(safe)), self.stdio)
            }
        }))
    }
}

impl PackageRequest {
    fn seconds_of_model(&self) -> f64 {
        let sizes = self.data.sizes;
        let instants = sizes.instants as f64;
        let useful = (sizes.budget as f64).min(sizes.evenings as f64 * instants);
        let steps = sizes.evenings as f64 * (instants + useful) * instants.min(useful);
        steps / STEPS_PER_SECOND
    }

    fn check(&self) -> Result {
        let sizes = self.data.sizes;
        if let Some(sample) = Case::samples()
            .iter()
            .rfind(|case| !sizes.allow(case.sizes()))
        {
            let Sizes {
                evenings,
                instants,
                budget,
                ..
            } = sample.sizes();
            let cause = format!(
                "a sample needs N = {evenings}, M = {instants} and T = {budget}, so no limit may be lower"
            );
            return Err(Error::new(Kind::Usage, cause));
        }
        if sizes.budget > LARGEST_BUDGET {
            let cause = format!("the limit on T may be {LARGEST_BUDGET} at most");
            return Err(Error::too_large(cause).in_field("budget"));
        }
        let seconds = self.seconds_of_model();
        if seconds > self.time.as_secs_f64() {
            let error =
                Error::too_large("the model solution may not finish in time at these sizes");
            let help = format!("lower them, or raise `time` to {:.1}s", seconds + 0.1);
            return Err(error.in_field("time").with_help(help));
        }
        Ok(())
    }
}
