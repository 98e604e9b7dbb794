//! Joins the strategies that the shares of one search left.

use enigmi_job::{Job, Stopped};

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::Engine;
use crate::engine::setup::{Setup, with_engine};
use crate::engine::trees::cheapest_of;
use crate::model::constraints::Constraints;
use crate::model::share::{Part, Share};
use crate::model::strategy::Strategy;
use crate::search::start::{self, SearchError};

/// Why strategies do not belong together. Each case gives the place of the odd one in the list.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum MergeError {
    #[error("there is nothing to merge")]
    Empty,
    #[error("it is for other rules than the first")]
    OtherRules(usize),
    #[error("it is part of another search: the number of parts or the constraints differ")]
    OtherSearch(usize),
    #[error("{1}")]
    Unfit(usize, SearchError),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl MergeError {
    /// The place in the list of the strategy that does not belong.
    pub fn index(&self) -> Option<usize> {
        match *self {
            Self::Empty | Self::Stopped(_) => None,
            Self::OtherRules(index) | Self::OtherSearch(index) | Self::Unfit(index, _) => {
                Some(index)
            }
        }
    }
}

/// The result of [`Strategy::merge`].
#[derive(Debug, Clone)]
pub struct Merged {
    /// No worse than any of those merged.
    pub strategy: Strategy,
    /// The shares that none of them worked on.
    pub missing: Vec<Share>,
}

pub(crate) fn merge(strategies: &[Strategy], job: &Job) -> Result<Merged, MergeError> {
    let Some(first) = strategies.first() else {
        return Err(MergeError::Empty);
    };
    let setup = Setup::new(first.rules(), job)?;
    with_engine!(setup, job, |engine| merge_on(engine, strategies))
}

/// There must be a strategy, and the engine is for the first one's rules.
fn merge_on<E: Engine>(engine: &E, strategies: &[Strategy]) -> Result<Merged, MergeError> {
    let first = &strategies[0];
    let parts = Vec::from_iter(strategies.iter().filter_map(Strategy::part));
    let mut constraints = Constraints::new().opening(Some(first.root().guess));
    if let Some(part) = parts.first() {
        constraints.consistent = part.consistent;
        constraints.max_guesses = part.max_guesses;
    }

    let secrets = engine.all_secrets()?;
    for (index, strategy) in strategies.iter().enumerate() {
        if strategy.rules() != first.rules() {
            return Err(MergeError::OtherRules(index));
        }
        if strategy
            .part()
            .is_some_and(|part| !are_of_one_search(part, parts[0]))
        {
            return Err(MergeError::OtherSearch(index));
        }
        start::check(engine, &secrets, strategy, constraints).map_err(|error| match error {
            SearchError::Stopped(stopped) => stopped.into(),
            unfit => MergeError::Unfit(index, unfit),
        })?;
    }

    let roots = Vec::from_iter(strategies.iter().map(Strategy::root));
    let left = GuessesLeft::new(constraints.max_guesses);
    let best = cheapest_of(engine, &roots, &secrets, left)?;
    Ok(Merged {
        strategy: Strategy::new(first.rules(), best.root),
        missing: missing_shares(&parts),
    })
}

fn are_of_one_search(one: Part, other: Part) -> bool {
    one.share.count() == other.share.count()
        && one.consistent == other.consistent
        && one.max_guesses == other.max_guesses
}

fn missing_shares(parts: &[Part]) -> Vec<Share> {
    let Some(first) = parts.first() else {
        return Vec::new();
    };
    let is_missing = |share: &Share| parts.iter().all(|part| part.share != *share);
    first.share.all().filter(is_missing).collect()
}
