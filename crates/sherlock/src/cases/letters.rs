//! The two ways that judges write an instant.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{ParseError, Persona};

/// It is written and serialised as its two letters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Letters {
    /// `JH`, as in the course.
    #[default]
    Names,
    /// `01`, as in Luogu P4158. 0 stands for J.
    Digits,
}

impl Letters {
    /// For Jekyll, and for Hyde.
    pub fn pair(self) -> [char; 2] {
        match self {
            Self::Names => ['J', 'H'],
            Self::Digits => ['0', '1'],
        }
    }

    /// The letter for a persona.
    pub fn of(self, persona: Persona) -> char {
        let [jekyll, hyde] = self.pair();
        match persona {
            Persona::Jekyll => jekyll,
            Persona::Hyde => hyde,
        }
    }

    /// A case in the course's plain format, in these letters.
    pub fn spell(self, case: &impl fmt::Display) -> String {
        let [jekyll, hyde] = self.pair();
        let respell = |c| match c {
            'J' => jekyll,
            'H' => hyde,
            _ => c,
        };
        case.to_string().chars().map(respell).collect()
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.pair()))
    }
}

impl FromStr for Letters {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let letters = text.replace([' ', ',', '/'], "").to_uppercase();
        match letters.as_str() {
            "JH" | "HJ" => Ok(Self::Names),
            "01" | "10" => Ok(Self::Digits),
            _ => Err(ParseError::expected("JH or 01")),
        }
    }
}
