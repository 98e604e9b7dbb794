//! The subtrees that one search improves: all those after the opening, or a share of them.
//!
//! Where there are more shares than such subtrees, one that is larger than a share keeps its guess, and the subtrees
//! after that are shared out in its place. Every share cuts the tree alike, since none changes it above the cut.

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Engine, Partition};
use crate::model::share::Share;
use crate::model::turn::Turn;
use crate::search::incumbent::{Incumbent, Place};
use crate::search::settings::Settings;

/// Smaller subtrees gain more from a new guess than from new subtrees.
const SMALLEST_CUT: usize = 100;

/// A place that holds its own secrets.
pub(super) struct Subtree<E: Engine> {
    path: Vec<Turn>,
    secrets: Vec<E::Secret>,
    left: GuessesLeft,
}

impl<E: Engine> Subtree<E> {
    pub fn place(&self) -> Place<'_, E> {
        Place {
            path: self.path.clone(),
            secrets: &self.secrets,
            left: self.left,
        }
    }
}

/// Largest first.
pub(super) fn own<E: Engine>(
    engine: &E,
    incumbent: &Incumbent,
    root: &Place<'_, E>,
    settings: Settings,
) -> Vec<Subtree<E>> {
    let share = settings.share.unwrap_or(Share::WHOLE);
    let shares = usize::from(share.count());
    let mut subtrees = below(engine, incumbent, root);
    // A stand-in's guesses are not worth keeping.
    if shares > subtrees.len() && !settings.is_fresh {
        let largest = SMALLEST_CUT.max(root.secrets.len() / shares);
        while let Some(index) = subtrees
            .iter()
            .position(|tree| tree.secrets.len() > largest)
        {
            let large = subtrees.swap_remove(index);
            subtrees.extend(below(engine, incumbent, &large.place()));
        }
    }
    share.select(subtrees, |subtree| subtree.secrets.len() as u64)
}

fn below<E: Engine>(engine: &E, incumbent: &Incumbent, place: &Place<'_, E>) -> Vec<Subtree<E>> {
    let Some(guess) = incumbent.guess_at(engine, place) else {
        return Vec::new();
    };
    let partition = engine.partition(place.secrets, guess);
    let subtree = |place: Place<'_, E>| Subtree {
        path: place.path,
        secrets: place.secrets.to_vec(),
        left: place.left,
    };
    let places = place.below(engine, guess, partition.parts());
    places.into_iter().map(subtree).collect()
}
