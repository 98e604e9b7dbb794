//! The game on one line of coins.

use crate::strips::Strips;
use crate::{Error, Job, Nimber, Rule};

/// The Sprague-Grundy values of one rule along a line.
#[derive(Debug, Clone)]
pub struct Line {
    pub(crate) strips: Strips,
}

impl Line {
    /// The longest line.
    pub const LIMIT: u64 = 100_000_000;

    /// Computes the values at positions 1 to `length`.
    pub fn new(rule: &Rule, length: u64, job: &Job) -> Result<Self, Error> {
        Self::check(length)?;
        Ok(Self { strips: Strips::new(rule.lengths(length as usize), length as usize, job)? })
    }

    pub(crate) fn check(length: u64) -> Result<(), Error> {
        if length > Self::LIMIT { Err(Error::TooLong { length, limit: Self::LIMIT }) } else { Ok(()) }
    }

    /// The value of a lone white coin at each position.
    pub fn values(&self) -> impl Iterator<Item = Nimber> {
        self.strips.prefixes().windows(2).map(|pair| Nimber((pair[0] ^ pair[1]).into()))
    }

    /// The value of the all-white line.
    pub fn value(&self) -> Nimber {
        Nimber(self.strips.prefixes().last().map_or(0, |&value| value.into()))
    }
}
