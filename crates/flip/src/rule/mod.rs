//! Which sets of coins a move may turn along one line.

mod clause;
mod error;
mod grammar;
mod kind;
mod lengths;
mod limits;
mod moves;
mod own;
mod turned;
mod walk;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::pace::Pace;
use crate::{Coins, Job};
pub use error::RuleError;
pub(crate) use kind::{ANY, Kind};
pub(crate) use limits::{most_moves, subsets_of};
pub(crate) use moves::Moves;
use own::OwnMoves;
pub(crate) use turned::Turned;

/// A rule for one line, read from text such as `squares`, `lengths:1,3-5` or `twins+patterns:xx.x`, and serialised as
/// that text. [`Rule::catalogue`] lists every form, and [`Rule::from_fn`] makes any other rule.
#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Rule {
    text: String,
    pub(crate) kind: Kind,
}

impl Rule {
    /// No rule's [limit](Rule::limit) is higher.
    pub const LONGEST_LINE: usize = limits::LONGEST_LINE;

    /// A rule for lines of up to `longest` coins. `moves_at` takes the position of the white coin, and gives for each
    /// of its moves the earlier coins that are turned with it. It is called here, once for each position, and all
    /// moves together may have 20 million coins. The rule prints as its name, from which it cannot be read back.
    ///
    /// ```
    /// use enigmi_flip::{Job, Line, Rule};
    ///
    /// // The white coin alone, or with one of its divisors.
    /// let divisors = Rule::from_fn("divisors", 100, |last| {
    ///     let proper = (1..last).filter(|coin| last % coin == 0);
    ///     proper.map(|coin| vec![coin]).chain([vec![]]).collect()
    /// })?;
    /// let line = Line::new(&divisors, 8, &Job::new())?;
    /// assert!(line.values().map(|value| value.0).eq([1, 2, 2, 3, 2, 3, 2, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_fn<Others: IntoIterator<Item = usize>>(
        name: &str,
        longest: usize,
        moves_at: impl FnMut(usize) -> Vec<Others>,
    ) -> Result<Self, RuleError> {
        if name.parse::<Self>().is_ok() {
            return Err(RuleError::NameTaken(name.to_owned()));
        }
        Ok(Self {
            text: name.to_owned(),
            kind: Kind::Own(Arc::new(OwnMoves::new(longest, moves_at)?)),
        })
    }

    /// Every named rule and one of each other form, with what a move may turn.
    pub fn catalogue() -> impl Iterator<Item = (Self, &'static str)> {
        grammar::CATALOGUE
            .into_iter()
            .filter_map(|(text, sentence)| Some((text.parse().ok()?, sentence)))
    }

    /// The longest line. Within it every value fits 64 bits.
    pub fn limit(&self) -> usize {
        limits::longest_line(&self.kind)
    }

    /// The number of moves whose last coin is at a position within the limit, or `u64::MAX` if it is more.
    pub fn moves_at(&self, position: usize) -> u64 {
        match &self.kind {
            Kind::Own(moves) => moves.at(position).len() as u64,
            // Its clauses may share moves.
            Kind::Union(_) if (1..=self.limit()).contains(&position) => {
                let moves = Moves::new(&self.kind, position);
                Job::run_to_the_end(|job| moves.count(position, &Pace::new(job, 0)))
            }
            kind => most_moves(kind, position),
        }
    }

    /// The sets of coins that a move may turn with `last` as its last, unless there are more than `most`.
    pub fn choices(&self, last: usize, most: u64) -> Option<Vec<Coins>> {
        if !(1..=self.limit()).contains(&last) || self.moves_at(last) > most {
            return None;
        }
        let moves = Moves::new(&self.kind, last);
        Some(Job::run_to_the_end(|job| {
            moves.all(last, &Pace::new(job, 0))
        }))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (text, kind) = grammar::read(text)?;
        Ok(Self { text, kind })
    }
}
