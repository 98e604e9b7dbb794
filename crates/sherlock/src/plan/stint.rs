//! One disguise of a plan.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{ParseError, Persona};

const BAD_STINT: ParseError = ParseError::expected(
    "an evening, a first and a last instant, all from 1, and J or H, such as 2,1,6,J",
);

/// One disguise. Evenings and instants count from 1, and both ends are included. It is written as its fields in
/// order: `2,1,6,J`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Stint {
    /// The evening on which it is worn.
    pub evening: usize,
    /// Its first instant.
    pub start: usize,
    /// Its last instant.
    pub end: usize,
    /// Whom it pleases.
    pub disguise: Persona,
}

#[derive(Deserialize)]
#[serde(rename = "Stint", deny_unknown_fields)]
struct Unchecked {
    evening: usize,
    start: usize,
    end: usize,
    disguise: Persona,
}

impl TryFrom<Unchecked> for Stint {
    type Error = ParseError;

    fn try_from(read: Unchecked) -> Result<Self, ParseError> {
        if read.evening == 0 || read.start == 0 || read.end < read.start {
            return Err(BAD_STINT);
        }
        Ok(Self {
            evening: read.evening,
            start: read.start,
            end: read.end,
            disguise: read.disguise,
        })
    }
}

impl fmt::Display for Stint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{},{},{},{}",
            self.evening, self.start, self.end, self.disguise
        )
    }
}

impl FromStr for Stint {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fields: Vec<&str> = text.split(',').map(str::trim).collect();
        let [evening, start, end, disguise] = fields[..] else {
            return Err(BAD_STINT);
        };
        let number = |field: &str| field.parse().map_err(|_| BAD_STINT);
        Self::try_from(Unchecked {
            evening: number(evening)?,
            start: number(start)?,
            end: number(end)?,
            disguise: disguise.parse()?,
        })
    }
}
