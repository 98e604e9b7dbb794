//! Numbers in JSON, many of whose readers round what is above 2^53.

use std::fmt::{self, Display};
use std::io;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use serde_json::ser::{CompactFormatter, Formatter};

use crate::Result;

/// A number that JSON holds as a string, whatever its size.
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
