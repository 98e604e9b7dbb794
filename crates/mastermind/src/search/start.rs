//! The tree that a search starts from.

use enigmi_job::{Job, Stopped};

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Shortlister};
use crate::engine::setup::{Setup, with_engine};
use crate::engine::size_bounds::SizeBounds;
use crate::engine::trees::{cheapest_of, is_consistent};
use crate::model::constraints::Constraints;
use crate::model::node::Node;
use crate::model::space::ForeignCode;
use crate::model::strategy::Strategy;
use crate::model::verify::{Failure, ReplayError};
use crate::one_step::grow::{grow, lowest};
use crate::search::incumbent::Incumbent;

/// How hard a likely opening is looked for.
const OPENING_BREADTH: usize = 4;

/// Why a search cannot begin.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    /// The strategy to continue from has a gap.
    #[error(transparent)]
    Incomplete(#[from] Failure),
    /// It opens with this guess, and the constraints ask for another.
    #[error("it has another opening, {0}")]
    OtherOpening(String),
    /// The constraints ask for an opening from another game.
    #[error(transparent)]
    Foreign(#[from] ForeignCode),
    /// It makes guesses that the constraints forbid.
    #[error("it makes guesses that cannot be the secret")]
    Inconsistent,
    /// It is for another game.
    #[error("it is for other rules")]
    OtherRules,
    /// A checkpoint claims more than is true.
    #[error("its lower bound is above the total of a strategy")]
    FalseBound,
    /// The game's tables alone need this many bytes.
    #[error("these rules need at least {} MB of memory", .0.div_ceil(1_000_000))]
    TooLittleMemory(u64),
    /// Its job was stopped.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl From<ReplayError> for SearchError {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Lost(failure) => failure.into(),
            ReplayError::Stopped(stopped) => stopped.into(),
        }
    }
}

pub(super) fn fresh_incumbent(
    setup: &Setup,
    constraints: Constraints,
    job: &Job,
) -> Result<Incumbent, Stopped> {
    with_engine!(*setup, job, |engine| {
        let secrets = engine.all_secrets()?;
        let root = stand_in(engine, &secrets, constraints)?;
        incumbent_from(engine, &secrets, &root, constraints)
    })
}

/// The strategy must be for the setup's game.
pub(super) fn incumbent_for(
    setup: &Setup,
    strategy: &Strategy,
    constraints: Constraints,
    job: &Job,
) -> Result<Incumbent, SearchError> {
    with_engine!(*setup, job, |engine| {
        let secrets = engine.all_secrets()?;
        check(engine, &secrets, strategy, constraints)?;
        Ok(incumbent_from(
            engine,
            &secrets,
            strategy.root(),
            constraints,
        )?)
    })
}

fn incumbent_from<E: Engine>(
    engine: &E,
    secrets: &[E::Secret],
    root: &Node,
    constraints: Constraints,
) -> Result<Incumbent, Stopped> {
    let left = GuessesLeft::new(constraints.max_guesses);
    let tree = cheapest_of(engine, &[root], secrets, left)?;
    let least_cost = SizeBounds::new(engine.reply_count()).of(secrets.len(), left);
    Ok(Incumbent::new(tree, least_cost))
}

/// A poor tree that is quick to make: a likely opening, and then always the lowest code left.
fn stand_in<E: Engine>(
    engine: &E,
    secrets: &[E::Secret],
    constraints: Constraints,
) -> Result<Node, Stopped> {
    let opening = match constraints.opening {
        Some(opening) => engine.guess(opening),
        None if secrets.len() == 1 => engine.as_guess(secrets[0]),
        None => {
            let shortlister = engine.shortlister(constraints.consistent, secrets.len())?;
            shortlister.favorite(secrets, OPENING_BREADTH)?
        }
    };
    engine.job().expect(secrets.len() as u64);
    grow(engine, secrets, opening, &|part| lowest(engine, part))
}

/// Whether a search under these constraints may start from a strategy for the engine's game.
pub(super) fn check<E: Engine>(
    engine: &E,
    secrets: &[E::Secret],
    strategy: &Strategy,
    constraints: Constraints,
) -> Result<(), SearchError> {
    strategy.replay(engine.job())?;
    let root = strategy.root();
    if constraints
        .opening
        .is_some_and(|opening| opening != root.guess)
    {
        let opening = strategy.rules().spell(root.guess);
        return Err(SearchError::OtherOpening(opening));
    }
    if constraints.consistent && !is_consistent(engine, root, secrets)? {
        return Err(SearchError::Inconsistent);
    }
    Ok(())
}
