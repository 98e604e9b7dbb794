//! The types of options that are written in several ways.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::time::Duration;

use enigmi_flip::Rule;
use enigmi_formats::{number, phrase, quantity};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::ready;
use crate::{Context, Error, Result};

/// What an option takes where a program has more than JSON has. A schema gives it as the option's `form`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is the Python type of the same name")]
pub enum Form {
    Amount,
    Board,
    Code,
    Codes,
    Contender,
    Evenings,
    File,
    Integer,
    LineRule,
    Memory,
    Move,
    Part,
    Path,
    RuleOptions,
    Secrets,
    Seed,
    StrategyFile,
    StrategyPart,
    Symbols,
    Time,
    Turns,
}

/// Gives a type the schema of some JSON `types`, with a [`Form`].
macro_rules! schema_with_form {
    ($name:ident, $types:tt, $form:ident) => {
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": $types, "form": $crate::options::Form::$form })
            }
        }
    };
}
pub(crate) use schema_with_form;

/// A number is read as its text would be, so that one parser checks both.
fn text_of(value: Value) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(text),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err("invalid type: expected a number or text".to_owned()),
    }
}

macro_rules! option_types {
    ($($(#[$doc:meta])* $name:ident($inner:ty) = $parse:expr, $form:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq)]
        pub struct $name(pub $inner);

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                $parse(text).map(Self).map_err(|error| error.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                ready::or_plain(source, |plain| text_of(plain)?.parse())
            }
        }

        schema_with_form!($name, ["number", "string"], $form);
    )*};
}

option_types! {
    /// A number of things, from 1.
    #[derive(Copy)]
    Size(usize) = number::size, Integer;
    /// A whole number.
    #[derive(Copy)]
    Whole(u64) = number::whole, Integer;
    /// A bound, of which more than 2^64, or `all`, is as good as any.
    #[derive(Copy)]
    Limit(u64) = number::limit, Integer;
    /// A place in a list that may be longer than 2^64.
    #[derive(Copy)]
    Index(u128) = number::index, Integer;
    /// A number from 0, which may have a fraction.
    #[derive(Copy)]
    Amount(f64) = number::amount, Amount;
    /// A board's side as it was written, which is checked when the request runs.
    #[derive(Default)]
    Number(String) = String::from_str, Integer;
    /// What makes a random choice repeatable.
    #[derive(Copy)]
    Seed(u64) = number::whole, Seed;
    /// Seconds, or text such as `2h`.
    #[derive(Copy)]
    Time(Duration) = quantity::duration, Time;
    /// Bytes, or text such as `500MB`.
    #[derive(Copy)]
    Memory(u64) = quantity::bytes, Memory;
    /// A rule for a line of coins, such as `ruler`.
    LineRule(Rule) = Rule::from_str, LineRule;
}

impl Seed {
    /// The one that was given, or else a fresh one, which a note tells.
    pub fn or_fresh(given: Option<Self>, context: &Context) -> u64 {
        if let Some(Self(seed)) = given {
            return seed;
        }
        let fresh = RandomState::new().hash_one(0);
        context.note(phrase!(seed " " {fresh} " repeats this"));
        fresh
    }
}

impl Number {
    /// As the side of a board.
    pub fn side(&self) -> Result<usize> {
        if self.0.is_empty() {
            return Err(Error::usage("size", "the board's size is missing"));
        }
        number::size(&self.0)
            .map_err(|error| Error::bad_input(format!("bad size: {error}")).in_field("size"))
    }
}

impl From<usize> for Number {
    fn from(number: usize) -> Self {
        Self(number.to_string())
    }
}
