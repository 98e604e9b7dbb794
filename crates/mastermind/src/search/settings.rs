//! What a search is asked to keep to, and what it may use.

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::{Member, Partition};
use crate::model::constraints::Constraints;
use crate::model::reply::Reply;
use crate::model::share::{Part, Share};

#[derive(Debug, Clone, Copy)]
pub(super) struct Settings {
    pub constraints: Constraints,
    pub share: Option<Share>,
    pub cache_bytes: usize,
    /// The first tree is only a stand-in, not worth polishing.
    pub is_fresh: bool,
}

impl Settings {
    pub fn guesses_left(&self) -> GuessesLeft {
        GuessesLeft::new(self.constraints.max_guesses)
    }

    pub fn may_change_opening(&self) -> bool {
        self.constraints.opening.is_none() && self.share.is_none()
    }

    /// The parts after the opening that this search works on, largest first.
    pub fn own_parts<'a, S: Member>(
        &self,
        opening: &'a impl Partition<S>,
    ) -> Vec<(Reply, &'a [S])> {
        let share = self.share.unwrap_or(Share::WHOLE);
        share.select(opening.parts().collect(), |(_, secrets)| {
            secrets.len() as u64
        })
    }

    /// The mark that a search with a share leaves on its strategy.
    pub fn part(&self) -> Option<Part> {
        Some(Part {
            share: self.share?,
            finished: false,
            consistent: self.constraints.consistent,
            max_guesses: self.constraints.max_guesses,
        })
    }
}
