//! Walks over whole trees, with the secrets that reach each node. The trees must find every secret.

use enigmi_job::Stopped;

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, LARGE_SET, Partition};
use crate::model::code::Code;
use crate::model::node::Node;

/// A tree, with its total and its fines.
#[derive(Debug, Clone)]
pub(crate) struct CostedTree {
    pub root: Node,
    pub cost: u64,
}

/// The total and the fines. It never looks at the job, so it may run under a lock.
pub(crate) fn cost_of<E: Engine>(
    engine: &E,
    node: &Node,
    secrets: &[E::Secret],
    left: GuessesLeft,
) -> u64 {
    let mut cost = secrets.len() as u64 * left.guess_cost();
    if node.replies.is_empty() {
        return cost;
    }
    for (reply, part) in engine.partition(secrets, engine.guess(node.guess)).parts() {
        if let Some(next) = node.after(reply) {
            cost += cost_of(engine, next, part, left.next());
        }
    }
    cost
}

/// The cheapest tree that can be pieced together from one or more for the same secrets. Branches that no secret
/// reaches are dropped. Progress counts the secrets of the large sets.
pub(crate) fn cheapest_of<E: Engine>(
    engine: &E,
    nodes: &[&Node],
    secrets: &[E::Secret],
    left: GuessesLeft,
) -> Result<CostedTree, Stopped> {
    let lowest_guess_above = |tried: Option<Code>| {
        let guesses = nodes.iter().map(|node| node.guess);
        guesses.filter(|&guess| Some(guess) > tried).min()
    };
    let mut guess = lowest_guess_above(None).expect("a whole tree has a node for every part");
    let mut best = cheapest_after(engine, nodes, guess, secrets, left)?;
    while let Some(higher) = lowest_guess_above(Some(guess)) {
        guess = higher;
        let other = cheapest_after(engine, nodes, guess, secrets, left)?;
        if other.cost < best.cost {
            best = other;
        }
    }
    Ok(best)
}

/// As `cheapest_of`, among the nodes that play one guess.
fn cheapest_after<E: Engine>(
    engine: &E,
    nodes: &[&Node],
    guess: Code,
    secrets: &[E::Secret],
    left: GuessesLeft,
) -> Result<CostedTree, Stopped> {
    let mut cost = secrets.len() as u64 * left.guess_cost();
    let mut replies = Vec::new();
    let mut rivals = Vec::new();
    let partition = engine.partition(secrets, engine.guess(guess));
    watched(engine, secrets, || {
        for (reply, part) in partition.parts() {
            let playing = nodes.iter().filter(|node| node.guess == guess);
            rivals.clear();
            rivals.extend(playing.filter_map(|node| node.after(reply)));
            let below = cheapest_of(engine, &rivals, part, left.next())?;
            cost += below.cost;
            replies.push((reply, below.root));
        }
        Ok(())
    })?;
    let root = Node::new(guess, replies);
    Ok(CostedTree { root, cost })
}

/// Whether every guess could be the secret. Progress counts the secrets of the large sets.
pub(crate) fn is_consistent<E: Engine>(
    engine: &E,
    node: &Node,
    secrets: &[E::Secret],
) -> Result<bool, Stopped> {
    let partition = engine.partition(secrets, engine.guess(node.guess));
    if !partition.wins() {
        return Ok(false);
    }
    watched(engine, secrets, || {
        for (reply, part) in partition.parts() {
            match node.after(reply) {
                Some(next) if is_consistent(engine, next, part)? => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    })
}

/// Does the work below a set. If the set is large, the job is asked first and told of the progress.
fn watched<E: Engine, T>(
    engine: &E,
    secrets: &[E::Secret],
    work: impl FnOnce() -> Result<T, Stopped>,
) -> Result<T, Stopped> {
    if secrets.len() < LARGE_SET {
        return work();
    }
    engine.job().check()?;
    engine.job().expect(secrets.len() as u64);
    let result = work()?;
    engine.job().advance(secrets.len() as u64);
    Ok(result)
}
