//! The one-step rules by name.

use std::fmt;
use std::str::FromStr;

use enigmi_job::{Job, Stopped};
use serde::{Deserialize, Serialize};

use crate::engine::costs::Measure;
use crate::engine::interface::{Chooser, Engine};
use crate::engine::setup::{Setup, with_engine};
use crate::model::constraints::Constraints;
use crate::model::error::WorkError;
use crate::model::node::Node;
use crate::model::rules::Rules;
use crate::model::strategy::Strategy;
use crate::one_step::grow::{grow, lowest};

/// A rule for the next guess. Ties go to a code that could be the secret, then to the lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OneStep {
    /// The lowest code that could be the secret.
    First,
    /// The smallest largest part.
    Knuth,
    /// The most parts.
    MostParts,
    /// The smallest sum of squared sizes.
    ExpectedSize,
    /// The most information.
    Entropy,
}

/// Text that names no [`OneStep`] rule.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the one-step rules are {}", names().join(", "))]
pub struct UnknownOneStep;

fn names() -> Vec<&'static str> {
    OneStep::ALL.iter().map(|rule| rule.name()).collect()
}

impl fmt::Display for OneStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for OneStep {
    type Err = UnknownOneStep;

    fn from_str(name: &str) -> Result<Self, UnknownOneStep> {
        let found = Self::ALL.iter().find(|rule| rule.name() == name);
        found.copied().ok_or(UnknownOneStep)
    }
}

impl OneStep {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::First,
        Self::Knuth,
        Self::MostParts,
        Self::ExpectedSize,
        Self::Entropy,
    ];

    /// The name under which it prints, parses and serializes.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Knuth => "knuth",
            Self::MostParts => "most-parts",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
        }
    }

    /// What it minimises, if it looks at the parts at all.
    pub(crate) fn measure(self) -> Option<Measure> {
        match self {
            Self::First => None,
            Self::Knuth => Some(Measure::LargestPart),
            Self::MostParts => Some(Measure::MissingParts),
            Self::ExpectedSize => Some(Measure::Pairs),
            Self::Entropy => Some(Measure::Entropy),
        }
    }

    /// Builds the whole strategy on rayon's threads. Progress counts the secrets placed.
    pub fn build(
        self,
        rules: &Rules,
        constraints: Constraints,
        job: &Job,
    ) -> Result<Strategy, WorkError> {
        constraints.check(rules)?;
        let setup = Setup::new(rules, job)?;
        let root = with_engine!(setup, job, |engine| self.tree(engine, constraints))?;
        Ok(Strategy::new(rules, root))
    }

    fn tree<E: Engine>(self, engine: &E, constraints: Constraints) -> Result<Node, Stopped> {
        let secrets = engine.all_secrets()?;
        engine.job().expect(secrets.len() as u64);
        let chooser = self
            .measure()
            .map(|measure| engine.chooser(measure, constraints.consistent));
        let choose = |secrets: &[_]| match &chooser {
            Some(chooser) => chooser.choose(secrets),
            None => lowest(engine, secrets),
        };
        let opening = match constraints.opening {
            Some(opening) => engine.guess(opening),
            None => choose(&secrets)?,
        };
        grow(engine, &secrets, opening, &choose)
    }
}
