//! The two values that an instant can have.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::ParseError;

/// Who the host is at an instant, or whom a disguise pleases. It is written and serialised as its letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Persona {
    /// `J`
    Jekyll,
    /// `H`
    Hyde,
}

/// A character that is not `J`, `H` or `/`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is neither J nor H")]
pub struct UnknownLetter(pub char);

impl Persona {
    /// `J` or `H`.
    pub fn letter(self) -> char {
        match self {
            Self::Jekyll => 'J',
            Self::Hyde => 'H',
        }
    }

    /// The other one.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Jekyll => Self::Hyde,
            Self::Hyde => Self::Jekyll,
        }
    }

    /// One for each letter.
    pub(crate) fn read_all(letters: &str) -> Result<Vec<Self>, UnknownLetter> {
        let read = |letter| match letter {
            'J' => Ok(Self::Jekyll),
            'H' => Ok(Self::Hyde),
            _ => Err(UnknownLetter(letter)),
        };
        letters.chars().map(read).collect()
    }
}

impl fmt::Display for Persona {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Persona {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match Self::read_all(text.trim()).as_deref() {
            Ok(&[persona]) => Ok(persona),
            _ => Err(ParseError::expected("J or H")),
        }
    }
}
