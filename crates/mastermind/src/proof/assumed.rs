//! The claims of parts that were proven and checked elsewhere, taken up by the proof that joins them.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use enigmi_job::Stopped;

use crate::engine::cache::Key;
use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Member};
use crate::engine::size_bounds::IMPOSSIBLE;
use crate::model::claim::Claim;
use crate::proof::bounds::{Bounds, key_of};
use crate::proof::cost::Cost;
use crate::proof::trail::follow;

/// What some sets cost at least: with some guess next, or with any.
#[derive(Default)]
pub(super) struct Assumed<G>(BTreeMap<(Key, Option<G>), u64>);

impl<G: Copy + Ord> Assumed<G> {
    /// All the secrets have `left` guesses.
    pub fn of<E: Engine<Guess = G>>(
        engine: &E,
        claims: &[Claim],
        left: GuessesLeft,
    ) -> Result<Self, Stopped> {
        let mut assumed = BTreeMap::new();
        follow(
            engine,
            left,
            claims,
            |claim| &claim.route,
            |secrets, trail, claims| {
                let key = key_of(secrets, trail.left);
                for claim in claims {
                    let next = claim.next.map(|next| engine.guess(next));
                    let least = cost_of(claim, secrets.len(), trail.left).least();
                    let known = assumed.entry((key, next)).or_default();
                    *known = least.max(*known);
                }
                Ok(())
            },
        )?;
        Ok(Self(assumed))
    }

    /// It is 0 where nothing is assumed.
    #[inline]
    pub fn least(&self, secrets: &[impl Member], left: GuessesLeft, next: Option<G>) -> u64 {
        if self.0.is_empty() {
            return 0;
        }
        let key = key_of(secrets, left);
        self.0.get(&(key, next)).copied().unwrap_or(0)
    }

    /// The lowest of the claims on a set's guesses. If they cover all its guesses, it costs at least so much.
    pub fn lowest_of_guesses(&self, secrets: &[impl Member], left: GuessesLeft) -> Option<u64> {
        let key = key_of(secrets, left);
        let later = self.0.range((Excluded((key, None)), Unbounded));
        let on_guesses = later.take_while(|((other, _), _)| *other == key);
        on_guesses.map(|(_, &least)| least).min()
    }
}

/// Puts the claims about whole sets in the cache. All the secrets have `left` guesses.
pub(super) fn remember_claims<E: Engine>(
    bounds: &Bounds<'_, E>,
    claims: &[Claim],
    left: GuessesLeft,
) -> Result<(), Stopped> {
    let of_sets = claims.iter().filter(|claim| claim.next.is_none());
    follow(
        bounds.engine,
        left,
        of_sets,
        |claim| &claim.route,
        |secrets, trail, claims| {
            for claim in claims {
                let cost = cost_of(claim, secrets.len(), trail.left);
                bounds.remember(secrets, trail.left, cost);
            }
            Ok(())
        },
    )
}

fn cost_of(claim: &Claim, size: usize, left: GuessesLeft) -> Cost {
    let least = claim.bound.map_or(IMPOSSIBLE, u64::from);
    Cost::at_least(least, left.hopeless(size))
}
