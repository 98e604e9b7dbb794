//! The coins that a move turns along one line.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A set of positions, counted from 1. It is never empty. It is written `2,5-7`, and serialised as
/// `[[2, 2], [5, 7]]`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Coins(Vec<RangeInclusive<usize>>);

/// Text that is no set of coins.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("coins are numbers from 1 and rising ranges, each coin once, such as 2,5-7")]
pub struct CoinsError;

impl Coins {
    /// The highest position: 10^18, or 4 x 10^9 where a `usize` has 32 bits.
    pub const FARTHEST: usize = match usize::BITS {
        64.. => 10_usize.saturating_pow(18),
        _ => 4_000_000_000,
    };

    pub(crate) fn strip(first: usize, last: usize) -> Self {
        Self(vec![first..=last])
    }

    pub(crate) fn single(position: usize) -> Self {
        Self::strip(position, position)
    }

    /// From distinct positions in any order.
    pub(crate) fn of(positions: &[usize]) -> Self {
        let mut positions = positions.to_vec();
        positions.sort_unstable();
        let runs = positions.chunk_by(|a, b| a + 1 == *b);
        Self(runs.map(|run| run[0]..=run[run.len() - 1]).collect())
    }

    /// From the first and last coins of some ranges, in any order.
    fn from_ends(mut ends: Vec<(usize, usize)>) -> Result<Self, CoinsError> {
        ends.sort_unstable();
        let mut ranges: Vec<RangeInclusive<usize>> = Vec::new();
        let mut highest = 0;
        for (first, last) in ends {
            if first <= highest || last < first || last > Self::FARTHEST {
                return Err(CoinsError);
            }
            match ranges.last_mut() {
                Some(range) if first == highest + 1 => *range = *range.start()..=last,
                _ => ranges.push(first..=last),
            }
            highest = last;
        }
        if ranges.is_empty() {
            return Err(CoinsError);
        }
        Ok(Self(ranges))
    }

    /// The stretches of consecutive positions, rising.
    pub fn ranges(&self) -> &[RangeInclusive<usize>] {
        &self.0
    }

    /// The positions, rising.
    pub fn positions(&self) -> impl Iterator<Item = usize> {
        self.0.iter().cloned().flatten()
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0
            .iter()
            .map(|range| range.end() - range.start() + 1)
            .sum()
    }

    /// Whether a position is among them.
    pub fn contains(&self, position: usize) -> bool {
        self.0.iter().any(|range| range.contains(&position))
    }

    /// The highest position: the coin that must be white.
    pub fn last(&self) -> usize {
        self.0.last().map_or(0, |range| *range.end())
    }

    /// The same coins, so many positions further on.
    pub(crate) fn shifted(&self, by: usize) -> Self {
        let shift = |range: &RangeInclusive<usize>| range.start() + by..=range.end() + by;
        Self(self.0.iter().map(shift).collect())
    }

    /// Reads text in which the first coin of a line has the number `first`.
    pub fn read_counted_from(text: &str, first: u8) -> Result<Self, CoinsError> {
        let position = |text: &str| {
            let number: usize = text.trim().parse().ok()?;
            number.checked_sub(first.into())?.checked_add(1)
        };
        let mut ends = Vec::new();
        for item in text.split(',') {
            let (from, to) = item.split_once('-').unwrap_or((item, item));
            ends.push(position(from).zip(position(to)).ok_or(CoinsError)?);
        }
        Self::from_ends(ends)
    }

    /// As they are written where the first coin of a line has the number `first`.
    pub fn counted_from(&self, first: u8) -> impl fmt::Display {
        let number = move |position: &usize| position - 1 + usize::from(first);
        fmt::from_fn(move |f| {
            for (index, range) in self.0.iter().enumerate() {
                if index > 0 {
                    f.write_str(",")?;
                }
                write!(f, "{}", number(range.start()))?;
                if range.start() < range.end() {
                    write!(f, "-{}", number(range.end()))?;
                }
            }
            Ok(())
        })
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counted_from(1).fmt(f)
    }
}

impl FromStr for Coins {
    type Err = CoinsError;

    fn from_str(text: &str) -> Result<Self, CoinsError> {
        Self::read_counted_from(text, 1)
    }
}

impl Serialize for Coins {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ends = |range: &RangeInclusive<usize>| (*range.start(), *range.end());
        serializer.collect_seq(self.0.iter().map(ends))
    }
}

impl<'de> Deserialize<'de> for Coins {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let ends = Vec::deserialize(source)?;
        Self::from_ends(ends).map_err(serde::de::Error::custom)
    }
}
