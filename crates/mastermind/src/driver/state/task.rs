//! What a state is for, so that no other work builds on it.

use serde::{Deserialize, Serialize};

use crate::model::constraints::Constraints;
use crate::model::error::CodeError;
use crate::model::rules::Rules;

/// What a search makes least.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "options", derive(clap::ValueEnum, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Objective {
    /// The guesses of all games together.
    #[default]
    Total,
    /// The guesses of the longest game, and then the total.
    Worst,
}

/// The work that a state is for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredTask", into = "StoredTask")]
pub struct Task {
    /// The game.
    pub rules: Rules,
    /// What the strategy must keep to.
    pub constraints: Constraints,
    /// What is made least.
    pub objective: Objective,
}

#[derive(Serialize, Deserialize)]
struct StoredTask {
    rules: Rules,
    scope: StoredConstraints,
    objective: Objective,
}

#[derive(Serialize, Deserialize)]
struct StoredConstraints {
    opening: Option<String>,
    consistent: bool,
    max_guesses: Option<u8>,
}

impl From<Task> for StoredTask {
    fn from(
        Task {
            rules,
            constraints,
            objective,
        }: Task,
    ) -> Self {
        let scope = StoredConstraints {
            opening: constraints.opening.map(|code| rules.spell(code)),
            consistent: constraints.consistent,
            max_guesses: constraints.max_guesses,
        };
        Self {
            rules,
            scope,
            objective,
        }
    }
}

impl TryFrom<StoredTask> for Task {
    type Error = CodeError;

    fn try_from(
        StoredTask {
            rules,
            scope,
            objective,
        }: StoredTask,
    ) -> Result<Self, CodeError> {
        let opening = scope.opening.map(|text| rules.parse_code(&text));
        let constraints = Constraints::new()
            .opening(opening.transpose()?)
            .consistent(scope.consistent)
            .max_guesses(scope.max_guesses);
        Ok(Self {
            rules,
            constraints,
            objective,
        })
    }
}

impl Task {
    /// Words to follow "it is for", unless it is the same as the other.
    pub(super) fn difference_from(&self, other: &Self) -> Option<String> {
        let Self {
            rules,
            constraints,
            objective,
        } = self;
        if *rules != other.rules {
            let is_in_the_lists = rules.to_string() == other.rules.to_string();
            let lists = if is_in_the_lists {
                ", with other lists"
            } else {
                ""
            };
            return Some(format!("{rules}{lists}"));
        }
        if *constraints != other.constraints {
            let opening = constraints.opening.map(|code| rules.spell(code));
            let among = Constraints::qualifier(
                opening.as_deref(),
                constraints.consistent,
                constraints.max_guesses,
            );
            return Some(format!(
                "the best{}",
                among.as_deref().unwrap_or(" strategy with no restriction")
            ));
        }
        let name = match objective {
            Objective::Total => "total",
            Objective::Worst => "worst",
        };
        (*objective != other.objective).then(|| format!("the objective {name}"))
    }
}
