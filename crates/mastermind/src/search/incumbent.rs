//! The best tree so far and the best lower bound, shared by all the threads that work on them or read them.
//!
//! No lock is held while work is done, since a rayon thread that waits picks up other work, which may want the same
//! lock. So the tree can change under anybody, and results come back as offers: what was true when the work began is
//! checked again under the lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::Engine;
use crate::engine::size_bounds::IMPOSSIBLE;
use crate::engine::trees::{CostedTree, cost_of};
use crate::model::node::Node;
use crate::model::reply::Reply;
use crate::model::turn::Turn;

/// A place in a tree. Its path holds the guesses too, so it means the same secrets in any tree that has it.
pub(super) struct Place<'a, E: Engine> {
    pub path: Vec<Turn>,
    pub secrets: &'a [E::Secret],
    pub left: GuessesLeft,
}

impl<'a, E: Engine> Place<'a, E> {
    pub fn root(secrets: &'a [E::Secret], left: GuessesLeft) -> Self {
        Self {
            path: Vec::new(),
            secrets,
            left,
        }
    }

    /// The places after a guess here, one for each of some parts.
    pub fn below<'p>(
        &self,
        engine: &E,
        guess: E::Guess,
        parts: impl IntoIterator<Item = (Reply, &'p [E::Secret])>,
    ) -> Vec<Place<'p, E>> {
        let guess = engine.code(guess);
        let place = |(reply, secrets)| Place {
            path: [&self.path[..], &[Turn { guess, reply }]].concat(),
            secrets,
            left: self.left.next(),
        };
        parts.into_iter().map(place).collect()
    }
}

/// The cost only falls and the bound only rises, so a stale reading of either is still true.
#[derive(Debug)]
pub(super) struct Incumbent {
    tree: Mutex<CostedTree>,
    lower_bound: AtomicU64,
    /// The bound that needs no search.
    first_lower_bound: u64,
}

impl Incumbent {
    /// The tree must find every secret.
    pub fn new(tree: CostedTree, lower_bound: u64) -> Self {
        let incumbent = Self {
            tree: Mutex::new(tree),
            lower_bound: AtomicU64::new(0),
            first_lower_bound: lower_bound,
        };
        incumbent.raise_lower_bound(lower_bound);
        incumbent
    }

    fn lock(&self) -> MutexGuard<'_, CostedTree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn snapshot(&self) -> CostedTree {
        self.lock().clone()
    }

    /// The total, and the fines.
    pub fn cost(&self) -> u64 {
        self.lock().cost
    }

    /// `u64::MAX` once it is known that no tree fits.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound.load(Relaxed)
    }

    pub fn raise_lower_bound(&self, bound: u64) {
        let bound = if bound >= IMPOSSIBLE { u64::MAX } else { bound };
        self.lower_bound.fetch_max(bound, Relaxed);
    }

    /// Takes a whole tree, unless that costs more.
    pub fn prefer(&mut self, tree: CostedTree) {
        let mut held = self.lock();
        if tree.cost <= held.cost {
            *held = tree;
        }
    }

    pub fn forget_lower_bound(&mut self) {
        *self.lower_bound.get_mut() = 0;
        self.raise_lower_bound(self.first_lower_bound);
    }

    /// Whether a tree of this cost is known to be the best. No bound equals a cost with a fine in it.
    pub fn is_least(&self, cost: u64) -> bool {
        cost == self.lower_bound()
    }

    pub fn opening<E: Engine>(&self, engine: &E) -> E::Guess {
        engine.guess(self.lock().root.guess)
    }

    /// `None` if the place is no longer in the tree.
    pub fn guess_at<E: Engine>(&self, engine: &E, place: &Place<'_, E>) -> Option<E::Guess> {
        let guess = self.lock().root.follow(&place.path)?.guess;
        Some(engine.guess(guess))
    }

    /// `None` if the place is no longer in the tree.
    pub fn cost_at<E: Engine>(&self, engine: &E, place: &Place<'_, E>) -> Option<u64> {
        let tree = self.lock();
        if place.path.is_empty() {
            return Some(tree.cost);
        }
        let node = tree.root.follow(&place.path)?;
        Some(cost_of(engine, node, place.secrets, place.left))
    }

    /// Takes a subtree of some cost, if its place is still in the tree and what is there costs more.
    pub fn offer<E: Engine>(&self, engine: &E, place: &Place<'_, E>, node: Node, cost: u64) {
        let tree = &mut *self.lock();
        let Some(held) = tree.root.follow_mut(&place.path) else {
            return;
        };
        let held_cost = if place.path.is_empty() {
            tree.cost
        } else {
            cost_of(engine, held, place.secrets, place.left)
        };
        if cost < held_cost {
            *held = node;
            tree.cost -= held_cost - cost;
        }
    }
}

#[cfg(test)]
mod tests {
    use enigmi_job::Job;

    use super::*;
    use crate::engine::interface::Partition;
    use crate::engine::palettes::PaletteEngine;
    use crate::model::rules::Rules;
    use crate::one_step::grow::{grow, lowest};

    #[test]
    fn a_stale_offer_changes_nothing() {
        let rules = Rules::new(4, 6).unwrap();
        let engine = PaletteEngine::new(rules.space(), rules.secret_pool().clone(), &Job::new());
        let secrets = engine.all_secrets().unwrap();
        let top = Place::root(&secrets, GuessesLeft::new(None));
        let code = |text| engine.guess(rules.parse_code(text).unwrap());
        let tree = |place: &Place<'_, PaletteEngine>, guess| {
            let root = grow(&engine, place.secrets, guess, &|part| lowest(&engine, part)).unwrap();
            let cost = cost_of(&engine, &root, place.secrets, place.left);
            CostedTree { root, cost }
        };
        let poor = tree(&top, code("1111"));
        let incumbent = Incumbent::new(poor.clone(), 0);
        let offer = |place: &Place<'_, PaletteEngine>, guess| {
            let CostedTree { root, cost } = tree(place, code(guess));
            incumbent.offer(&engine, place, root, cost);
            let held = incumbent.snapshot();
            assert_eq!(held.cost, cost_of(&engine, &held.root, &secrets, top.left));
            held.cost
        };

        let partition = engine.partition(&secrets, code("1111"));
        let no_ones = &top.below(&engine, code("1111"), partition.parts())[0];
        let mended = offer(no_ones, "2234");
        assert!(mended < poor.cost);
        assert_eq!(offer(no_ones, "2234"), mended);

        let reopened = offer(&top, "1123");
        assert!(reopened < mended);
        assert_eq!(incumbent.guess_at(&engine, no_ones), None);
        assert_eq!(offer(no_ones, "2234"), reopened);
    }
}
