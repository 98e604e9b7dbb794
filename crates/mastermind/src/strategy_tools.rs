//! The methods of `Strategy` that need the layers above the model.
//!
//! This is the one `impl` that is away from its type. In `model/strategy.rs` it would make the model import the
//! engine and the search, which import the model.

use enigmi_job::Job;

use crate::built_in;
use crate::engine::compact::{self, CompactError};
use crate::model::assemble::StrategyError;
use crate::model::code::Code;
use crate::model::rules::Rules;
use crate::model::strategy::Strategy;
use crate::search::gaps::{self, Completed};
use crate::search::merge::{self, MergeError, Merged};

impl Strategy {
    /// The best strategy that enigmi's search has found for [the default rules](Rules::default).
    pub fn built_in() -> Self {
        Self::built_in_for(&Rules::default()).expect("one ships for the default rules")
    }

    /// The best strategy that enigmi's search has found for these rules, if it ships with one: for the default
    /// rules, and for those with [no leading zero](crate::Filter::NoLeadingZero).
    pub fn built_in_for(rules: &Rules) -> Option<Self> {
        built_in::unpack_for(rules).map(|root| Self::new(rules, root))
    }

    /// Its guesses alone, depth first, but for those at one or two secrets. The parts after a guess come by their
    /// black and white pegs together, and then by black. Only a strategy without gaps can be read back.
    pub fn compact_guesses(&self) -> Vec<Code> {
        compact::pack(self.rules(), self.root())
    }

    /// The strategy with these [guesses](Strategy::compact_guesses). Of two secrets it tries the lower first.
    pub fn from_compact_guesses(rules: &Rules, guesses: &[Code]) -> Result<Self, CompactError> {
        compact::unpack(rules, guesses).map(|root| Self::new(rules, root))
    }

    /// Its [compact guesses](Strategy::compact_guesses) as lines of text.
    #[doc(hidden)]
    pub fn to_compact(&self) -> String {
        const GUESSES_PER_LINE: usize = 20;
        let spell = |guess| self.rules().spell_short(guess);
        let words = Vec::from_iter(self.compact_guesses().into_iter().map(spell));
        let lines = words.chunks(GUESSES_PER_LINE);
        lines.map(|line| line.join(" ") + "\n").collect()
    }

    /// Fills each gap by always guessing the lowest code left, so that a search can start from it.
    pub fn completed(self, job: &Job) -> Result<Completed, StrategyError> {
        gaps::fill(self, job)
    }

    /// Joins strategies with one opening, keeping the better subtree wherever they differ.
    pub fn merge(strategies: &[Self], job: &Job) -> Result<Merged, MergeError> {
        merge::merge(strategies, job)
    }
}
