//! Which sets of coins a move may turn along one line.

mod grammar;
mod lengths;
mod limits;
mod moves;

use std::fmt;

pub use grammar::RuleError;
pub(crate) use lengths::Lengths;
pub(crate) use limits::subsets_of;
pub(crate) use moves::{Moves, Turned};

/// A rule for one line, read from text such as `squares`, `lengths:1,3-5` or `at-most:3,span:6`.
/// [`Rule::catalogue`] lists every form.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    text: String,
    pub(crate) kind: Kind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Consecutive coins.
    Strips(Lengths),
    /// From `fewest` to `most` coins, all within `span` consecutive positions.
    Subsets {
        fewest: usize,
        most: usize,
        span: usize,
    },
    Grunt,
    Sym,
    Turnips,
}

/// A count or span with no bound.
pub(crate) const ANY: usize = usize::MAX;

impl Rule {
    /// How many consecutive positions hold any one move, if that is bounded.
    pub(crate) fn reach(&self) -> Option<usize> {
        match &self.kind {
            Kind::Strips(lengths) => lengths.longest(),
            Kind::Subsets { most: 1, .. } => Some(1),
            Kind::Subsets { span, .. } => Some(*span).filter(|&span| span != ANY),
            Kind::Grunt | Kind::Sym | Kind::Turnips => None,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
