//! The way from all the secrets to one set: recorded on the way down, and followed again from a route.
//!
//! A trail is a linked list on the stack, so recording a guess allocates nothing. A *route* is its stored form: the
//! guesses, and one secret of the set as a witness, which implies the replies. Following it takes a partition a guess.
//!
//! ```text
//! 2 pegs, 3 colours     witness 11 and guess 12 name the secrets that reply 1-0, as 11 does: 11 13 22 32
//! ```

use enigmi_job::Stopped;

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Partition};
use crate::model::code::Code;
use crate::model::route::Route;

/// The guesses that led to a set, the last first.
#[derive(Clone, Copy)]
pub(crate) struct Trail<'a, G> {
    /// The guesses that the set has left.
    pub left: GuessesLeft,
    last: Option<(G, &'a Self)>,
}

impl<G: Copy> Trail<'_, G> {
    /// That of all the secrets.
    pub fn start(left: GuessesLeft) -> Self {
        Self { left, last: None }
    }

    /// That of each part after a guess here.
    pub fn after(&self, guess: G) -> Trail<'_, G> {
        Trail {
            left: self.left.next(),
            last: Some((guess, self)),
        }
    }

    /// Calls `work` with the trail after some guesses.
    pub fn along<T>(&self, guesses: &[G], work: impl FnOnce(&Trail<'_, G>) -> T) -> T {
        match guesses {
            [] => work(self),
            [next, rest @ ..] => self.after(*next).along(rest, work),
        }
    }

    /// The name of a set that it leads to.
    pub fn route<E: Engine<Guess = G>>(&self, engine: &E, secrets: &[E::Secret]) -> Route {
        let mut guesses = Vec::new();
        let mut trail = self;
        while let Some((guess, before)) = trail.last {
            guesses.push(engine.code(guess));
            trail = before;
        }
        guesses.reverse();
        Route {
            witness: code_of(engine, secrets[0]),
            guesses: guesses.into(),
        }
    }
}

/// Calls `visit` once for each set that some items' routes name, with those items in their order. A set comes after
/// those below it. Routes that start alike share that work.
pub(crate) fn follow<'i, E: Engine, T>(
    engine: &E,
    left: GuessesLeft,
    items: impl IntoIterator<Item = &'i T>,
    route_of: fn(&T) -> &Route,
    visit: impl FnMut(&[E::Secret], &Trail<'_, E::Guess>, &[&'i T]) -> Result<(), Stopped>,
) -> Result<(), Stopped>
where
    T: 'i,
{
    let items = Vec::from_iter(items);
    if items.is_empty() {
        return Ok(());
    }
    let mut walk = Walk {
        engine,
        route_of,
        visit,
    };
    walk.descend(&engine.all_secrets()?, &Trail::start(left), items, 0)
}

struct Walk<'e, E, T, V> {
    engine: &'e E,
    route_of: fn(&T) -> &Route,
    visit: V,
}

impl<'i, E: Engine, T: 'i, V> Walk<'_, E, T, V>
where
    V: FnMut(&[E::Secret], &Trail<'_, E::Guess>, &[&'i T]) -> Result<(), Stopped>,
{
    /// The first `depth` guesses of each item's route leave `secrets`.
    fn descend(
        &mut self,
        secrets: &[E::Secret],
        trail: &Trail<'_, E::Guess>,
        mut items: Vec<&'i T>,
        depth: usize,
    ) -> Result<(), Stopped> {
        let engine = self.engine;
        let route_of = self.route_of;
        engine.job().check()?;
        let next_guess = |item: &T| route_of(item).guesses.get(depth).copied();
        items.sort_by_key(|item| next_guess(item));
        let (here, below) =
            items.split_at(items.partition_point(|item| next_guess(item).is_none()));

        for alike in below.chunk_by(|one, other| next_guess(one) == next_guess(other)) {
            let guess = engine.guess(route_of(alike[0]).guesses[depth]);
            for (_, part) in engine.partition(secrets, guess).parts() {
                let is_inside = |item: &&T| holds(engine, part, route_of(item).witness);
                let inside = Vec::from_iter(alike.iter().copied().filter(is_inside));
                if !inside.is_empty() {
                    self.descend(part, &trail.after(guess), inside, depth + 1)?;
                }
            }
        }
        if here.is_empty() {
            return Ok(());
        }
        (self.visit)(secrets, trail, here)
    }
}

fn holds<E: Engine>(engine: &E, secrets: &[E::Secret], code: Code) -> bool {
    let place = secrets.binary_search_by_key(&code, |&secret| code_of(engine, secret));
    place.is_ok()
}

fn code_of<E: Engine>(engine: &E, secret: E::Secret) -> Code {
    engine.code(engine.as_guess(secret))
}
