//! The anytime loop. Round `e` visits the incumbent from its leaves up, solves each node's set at effort `e`, and
//! keeps whichever subtree is cheaper. Working upwards brings the first gains early, and fills the cache for the
//! nodes above.

use enigmi_job::Stopped;
use rayon::prelude::*;

use crate::engine::cache::Key;
use crate::engine::interface::{Engine, Partition};
use crate::engine::trees::cost_of;
use crate::lookahead::Racer;
use crate::model::node::Node;
use crate::search::bookmark::Bookmark;
use crate::search::incumbent::{Incumbent, Place};
use crate::search::settings::Settings;
use crate::search::subtrees::{self, Subtree};

/// By this effort every shortlist holds all that could matter.
const LAST_ROUND: u8 = 20;
const ALL_ROUNDS_WORK: u64 = (2 << LAST_ROUND) - 1;
/// Smaller subtrees are only ever replaced whole.
const SMALLEST_POLISHED: usize = 16;

pub(super) fn improve<E: Engine>(
    engine: &E,
    incumbent: &Incumbent,
    settings: Settings,
    bookmark: Option<&Bookmark>,
    work: u64,
) -> Result<(), Stopped> {
    let secrets = engine.all_secrets()?;
    let consistent = settings.constraints.consistent;
    let mut racer = Racer::new(engine, consistent, secrets.len(), settings.cache_bytes)?;
    racer.log = bookmark.map(|bookmark| &bookmark.races);
    let root = Place::root(&secrets, settings.guesses_left());

    let mut unspent = work.min(ALL_ROUNDS_WORK);
    engine.job().expect(unspent);
    for effort in 0..=LAST_ROUND {
        if unspent == 0 || incumbent.is_least(incumbent.cost()) {
            break;
        }
        let round = Round {
            engine,
            incumbent,
            racer: &racer,
            settings,
            bookmark,
            effort,
        };
        let spent = unspent.min(round.full_price());
        round.run(&root, spent)?;
        unspent -= spent;
        engine.job().advance(spent);
    }
    Ok(())
}

struct Round<'a, 'e, E: Engine> {
    engine: &'a E,
    incumbent: &'a Incumbent,
    racer: &'a Racer<'e, E>,
    settings: Settings,
    bookmark: Option<&'a Bookmark>,
    effort: u8,
}

impl<E: Engine> Round<'_, '_, E> {
    fn full_price(&self) -> u64 {
        1 << self.effort
    }

    fn run(&self, root: &Place<'_, E>, spent: u64) -> Result<(), Stopped> {
        if self.has_visited(root) {
            return Ok(());
        }
        let own = subtrees::own(self.engine, self.incumbent, root, self.settings);
        let places = own.iter().map(Subtree::place).collect();
        self.improve_each(self.affordable(places, spent))?;
        if spent < self.full_price() {
            return Ok(());
        }
        if self.effort > 0 && self.settings.may_change_opening() {
            return self.challenge(root);
        }
        self.leave(root, None);
        Ok(())
    }

    fn has_visited(&self, place: &Place<'_, E>) -> bool {
        let Some(rounds) = self.bookmark.map(Bookmark::rounds) else {
            return false;
        };
        self.effort < rounds.finished || rounds.visited.contains(&key_of(place))
    }

    /// Puts a better subtree in place, if one was found, and marks the place as visited.
    fn leave(&self, place: &Place<'_, E>, better: Option<Node>) {
        let is_worth_marking = better.is_some() || place.secrets.len() > SMALLEST_POLISHED;
        let rounds = self.bookmark.map(Bookmark::rounds);
        if let Some(node) = better {
            // A logged cost may come from another version of the look-ahead.
            let cost = cost_of(self.engine, &node, place.secrets, place.left);
            self.incumbent.offer(self.engine, place, node, cost);
        }
        // Another thread may have finished the round.
        let Some(mut rounds) = rounds.filter(|rounds| rounds.finished == self.effort) else {
            return;
        };
        if place.path.is_empty() {
            rounds.finished += 1;
            rounds.visited.clear();
        } else if is_worth_marking {
            rounds.visited.insert(key_of(place));
        }
    }

    /// The subtrees that some work pays for: a fraction of the price buys that fraction of their secrets.
    fn affordable<'p>(&self, mut places: Vec<Place<'p, E>>, spent: u64) -> Vec<Place<'p, E>> {
        let size = |place: &Place<'_, E>| place.secrets.len() as u64;
        let all_secrets: u64 = places.iter().map(size).sum();
        let mut paid_for = all_secrets * spent / self.full_price();
        places.retain(|place| {
            let is_affordable = size(place) <= paid_for;
            if is_affordable {
                paid_for -= size(place);
            }
            is_affordable
        });
        places
    }

    fn improve_each(&self, places: Vec<Place<'_, E>>) -> Result<(), Stopped> {
        places
            .into_par_iter()
            .with_max_len(1)
            .filter(|place| !self.has_visited(place))
            .try_for_each(|place| {
                self.polish_below(&place)?;
                self.challenge(&place)
            })
    }

    fn polish_below(&self, place: &Place<'_, E>) -> Result<(), Stopped> {
        let is_stand_in = self.settings.is_fresh && self.effort == 0;
        if is_stand_in || place.secrets.len() <= SMALLEST_POLISHED {
            return Ok(());
        }
        let Some(guess) = self.incumbent.guess_at(self.engine, place) else {
            return Ok(());
        };
        let partition = self.engine.partition(place.secrets, guess);
        self.improve_each(place.below(self.engine, guess, partition.parts()))
    }

    fn challenge(&self, place: &Place<'_, E>) -> Result<(), Stopped> {
        let choice = self.racer.solve(place.secrets, self.effort, place.left)?;
        // Most challenges fail, and those need no unfolding.
        let held = self.incumbent.cost_at(self.engine, place);
        let is_better = held.is_some_and(|held| choice.cost < held);
        let unfold = || self.racer.unfold(place.secrets, choice, place.left);
        self.leave(place, is_better.then(unfold).transpose()?);
        Ok(())
    }
}

/// A guess that tells nothing leaves the same set one level down.
fn key_of<E: Engine>(place: &Place<'_, E>) -> Key {
    Key::of(place.secrets, place.path.len() as u16)
}
