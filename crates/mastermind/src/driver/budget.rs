//! When a search ends, and how much of that goes to the look-ahead.

use std::time::Duration;

use crate::model::reply::Replies;
use crate::model::rules::Rules;
use crate::search::Search;
use crate::search::start::SearchError;

const USUAL_TIME: Duration = Duration::from_secs(60);

/// What a search is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// A good strategy. With neither time nor work in the budget, that takes a minute.
    Improve,
    /// The best one, with its proof.
    Prove,
}

/// When a search ends.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Budget {
    /// Wall time, without the setting up.
    pub time: Option<Duration>,
    /// Work for the look-ahead, which gives the same result on every machine.
    pub work: Option<u64>,
    /// Bytes.
    pub memory: Option<u64>,
}

impl Budget {
    /// For a search that is one step among others: a few seconds, up to a million codes or so.
    #[must_use]
    pub fn or_brief(mut self, rules: &Rules) -> Self {
        if self.time.is_none() && self.work.is_none() {
            self.work = Some((300_000 / Search::size(rules)).clamp(1, 31));
        }
        self
    }

    /// `None` if nothing but the work, or the proof, ends it.
    pub(super) fn time_for(&self, goal: Goal) -> Option<Duration> {
        let would_never_end = goal == Goal::Improve && self.work.is_none();
        self.time.or(would_never_end.then_some(USUAL_TIME))
    }

    /// Keeps a search within the memory.
    pub fn cap_memory(&self, search: Search) -> Result<Search, SearchError> {
        match self.memory {
            Some(memory) => search.with_memory(memory),
            None => Ok(search),
        }
    }
}

/// The look-ahead that is worth doing before a proof. Larger games repay more, and those with a dearer look-ahead less.
pub fn work_before_proof(rules: &Rules) -> u64 {
    let secrets = rules.secret_count();
    (secrets / 128).min(127) * secrets / Search::size(rules)
}

/// Whether the proof after any opening takes seconds at most. Few replies, or few pegs with many colours, make long
/// games, whose bounds are weak.
pub fn is_quick_to_prove(rules: &Rules) -> bool {
    let most_secrets = match (rules.replies(), rules.pegs()) {
        (Replies::Black, _) => 128,
        (Replies::BlackWhite, ..=3) => 800,
        (Replies::BlackWhite | Replies::Slots, _) => 2500,
    };
    rules.secret_count() <= most_secrets
}
