//! Numbers on their way in and out.

use std::fmt::{self, Display};
use std::io;

use enigmi_formats::number;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::ser::{CompactFormatter, Formatter};

use crate::error::{Error, Result};

/// A number that JSON holds as a string, since many of its readers round what is above 2^53.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
#[schemars(inline, with = "String", bound = "", extend("format" = "decimal"))]
pub struct Decimal<T>(pub T);

impl<T: Display> Display for Decimal<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Display> Serialize for Decimal<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Writes a result as JSON. Any integer above 2^53 becomes a string, as a [`Decimal`] always does.
pub fn write_json(output: impl io::Write, result: &impl Serialize) -> serde_json::Result<()> {
    result.serialize(&mut serde_json::Serializer::with_formatter(
        output, Unrounded,
    ))
}

struct Unrounded;

impl Formatter for Unrounded {
    fn write_u64<W: io::Write + ?Sized>(&mut self, output: &mut W, value: u64) -> io::Result<()> {
        if value > 1 << f64::MANTISSA_DIGITS {
            return write!(output, "\"{value}\"");
        }
        CompactFormatter.write_u64(output, value)
    }
}

/// A whole number, or text such as `1e6` or `1,000,000`.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a whole number, or one written as text"
)]
#[schemars(inline)]
pub enum Number {
    /// As a program gives it.
    Exact(usize),
    /// As a person typed it.
    Written(String),
}

impl Number {
    /// The side of a board, which its users call N.
    pub(crate) fn side(&self) -> Result<usize> {
        let side = match self {
            Self::Exact(0) => Err(number::NumberError::Zero),
            Self::Exact(side) => Ok(*side),
            Self::Written(text) => number::size(text),
        };
        side.map_err(|error| Error::bad_input(format!("bad N: {error}")).in_field("size"))
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::Written(String::new())
    }
}

impl From<usize> for Number {
    fn from(number: usize) -> Self {
        Self::Exact(number)
    }
}
