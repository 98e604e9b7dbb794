//! Periods that are proven, not guessed.
//!
//! Where no move spans more than `R` positions, each value depends only on the `R - 1` before it. So once those
//! recur, the values repeat for ever. Under other rules a pattern in the table proves nothing.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use super::table::Table;
use crate::pace::Pace;
use crate::{Job, ParseError, Stopped};

/// From position `start` on, every value recurs `length` positions later, however long the line. It is written
/// `period 7 from 1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Period {
    /// The first position of the repeating values.
    #[serde(deserialize_with = "positive")]
    pub start: usize,
    /// The shortest period.
    #[serde(deserialize_with = "positive")]
    pub length: usize,
}

fn positive<'de, D: Deserializer<'de>>(source: D) -> Result<usize, D::Error> {
    NonZeroUsize::deserialize(source).map(NonZeroUsize::get)
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "period {} from {}", self.length, self.start)
    }
}

impl FromStr for Period {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const ERROR: ParseError = ParseError::expected("a period such as `period 7 from 1`");
        let words: Vec<&str> = text.split_whitespace().collect();
        let ["period", length, "from", start] = words[..] else {
            return Err(ERROR);
        };
        let number = |word: &str| word.parse().map(NonZeroUsize::get).map_err(|_| ERROR);
        Ok(Self {
            start: number(start)?,
            length: number(length)?,
        })
    }
}

pub(super) fn prove(line: &Table, job: &Job) -> Result<Option<Period>, Stopped> {
    let Some(reach) = line.kind.reach() else {
        return Ok(None);
    };
    let window = (reach - 1).max(1);
    let pace = Pace::new(job, line.length as u64);
    let period = match last_recurrence(line, window, &pace)? {
        Some(length) => Some(Period {
            start: repeats_from(line, length, &pace)?,
            length,
        }),
        None => None,
    };
    pace.finish();
    Ok(period)
}

/// How far back the last `window` values were last seen, by Knuth-Morris-Pratt from the end of the line.
fn last_recurrence(line: &Table, window: usize, pace: &Pace<'_>) -> Result<Option<usize>, Stopped> {
    let from_end = |offset: usize| line.value(line.length - offset);
    // `borders[i]` is the longest start of the text that also ends at `i`.
    let mut borders = vec![0];
    let mut matched = 0;
    for offset in 1..line.length {
        pace.spend(1)?;
        pace.advance(1);
        let value = from_end(offset);
        while matched > 0 && value != from_end(matched) {
            matched = borders[matched - 1];
        }
        if value == from_end(matched) {
            matched += 1;
        }
        if matched == window {
            return Ok(Some(offset + 1 - window));
        }
        if offset < window {
            borders.push(matched);
        }
    }
    Ok(None)
}

/// The first position from which every value recurs `period` later.
fn repeats_from(line: &Table, period: usize, pace: &Pace<'_>) -> Result<usize, Stopped> {
    for position in (1..=line.length - period).rev() {
        pace.spend(1)?;
        pace.advance(1);
        if line.value(position) != line.value(position + period) {
            return Ok(position + 1);
        }
    }
    Ok(1)
}
