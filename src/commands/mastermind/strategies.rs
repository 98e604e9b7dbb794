//! Where a command's strategy comes from: a name, a file, or the default for the rules.

use std::path::Path;

use clap::ValueEnum;
use enigmi_mastermind::{Constraints, Job, OneStep, Rules, Strategy};

use super::rules::{RulesArgs, code_argument};
use crate::error::Result;
use crate::input::{Source, strategy};
use crate::output::with_progress;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Method {
    /// The lowest code that could be the secret
    First,
    /// The guess whose largest part is smallest
    Knuth,
    /// The guess with the most different replies
    MostParts,
    /// The guess that leaves the fewest codes on average
    ExpectedSize,
    /// The guess that tells the most
    Entropy,
}

impl Method {
    pub fn name(self) -> String {
        self.to_possible_value().map_or_else(String::new, |value| value.get_name().to_owned())
    }

    pub fn build(self, rules: &Rules, constraints: Constraints, job: &Job) -> Result<Strategy> {
        let kind = match self {
            Self::First => OneStep::First,
            Self::Knuth => OneStep::Knuth,
            Self::MostParts => OneStep::MostParts,
            Self::ExpectedSize => OneStep::ExpectedSize,
            Self::Entropy => OneStep::Entropy,
        };
        Ok(with_progress(|| format!("Building {}", self.name()), job, || kind.build(rules, constraints, job))?)
    }
}

#[derive(clap::Args)]
pub struct ConstraintArgs {
    /// Always open with this guess
    #[arg(long, value_name = "CODE")]
    pub opening: Option<String>,

    /// Only make guesses that could be the secret
    #[arg(long)]
    pub consistent: bool,
}

impl ConstraintArgs {
    pub fn constraints(&self, rules: &Rules) -> Result<Constraints> {
        let opening = self.opening.as_ref().map(|text| code_argument(rules, "opening", text)).transpose()?;
        Ok(Constraints::new().opening(opening).consistent(self.consistent))
    }
}

pub fn read(path: &Path, rules: &RulesArgs) -> Result<Strategy> {
    Source::read(Some(path), strategy::LIMIT_MIB, |source| {
        let strategy = strategy::read(source)?;
        rules.check(&source.name, strategy.rules())?;
        Ok(strategy)
    })
}

pub fn read_or_default(path: Option<&Path>, rules: &RulesArgs, job: &Job) -> Result<Strategy> {
    match path {
        Some(path) => read(path, rules),
        None => default_for(&rules.rules()?, Constraints::new(), job),
    }
}

pub fn default_for(rules: &Rules, constraints: Constraints, job: &Job) -> Result<Strategy> {
    Method::Entropy.build(rules, constraints, job)
}
