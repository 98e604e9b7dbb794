//! Limits on the guesses that a strategy may make.

use crate::model::code::Code;
use crate::model::rules::Rules;
use crate::model::space::ForeignCode;

/// What a strategy must keep to. By default, nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Constraints {
    pub(crate) opening: Option<Code>,
    pub(crate) consistent: bool,
    pub(crate) max_guesses: Option<u8>,
}

impl Constraints {
    /// Words to follow a claim that holds within such constraints, as in " among strategies that open with 1111".
    pub fn qualifier(
        opening: Option<&str>,
        consistent: bool,
        max_guesses: Option<u8>,
    ) -> Option<String> {
        let mut conditions = Vec::from_iter(opening.map(|code| format!("open with {code}")));
        if consistent {
            conditions.push("guess only codes that could be the secret".to_owned());
        }
        conditions.extend(max_guesses.map(|cap| match cap {
            1 => "take at most 1 guess".to_owned(),
            _ => format!("take at most {cap} guesses"),
        }));
        let last = conditions.pop()?;
        let and = if conditions.is_empty() { "" } else { " and " };
        Some(format!(
            " among strategies that {}{and}{last}",
            conditions.join(", ")
        ))
    }

    /// No constraints.
    pub fn new() -> Self {
        Self::default()
    }

    /// Fixes the first guess. Whatever builds a strategy refuses one that its rules do not allow.
    #[must_use]
    pub fn opening(self, opening: Option<Code>) -> Self {
        Self { opening, ..self }
    }

    /// Allows only guesses that could be the secret.
    #[must_use]
    pub fn consistent(self, consistent: bool) -> Self {
        Self { consistent, ..self }
    }

    /// Caps the length of a game. A [`Search`](crate::Search) heeds it; a one-step rule
    /// cannot see that far.
    #[must_use]
    pub fn max_guesses(self, max_guesses: Option<u8>) -> Self {
        Self {
            max_guesses,
            ..self
        }
    }

    /// The first guess, if it is fixed.
    pub fn fixed_opening(&self) -> Option<Code> {
        self.opening
    }

    /// Whether only guesses that could be the secret are allowed.
    pub fn is_consistent(&self) -> bool {
        self.consistent
    }

    /// The cap on the length of a game.
    pub fn guess_limit(&self) -> Option<u8> {
        self.max_guesses
    }

    /// Fails if the opening is from other rules.
    pub fn check(&self, rules: &Rules) -> Result<(), ForeignCode> {
        self.opening.map_or(Ok(()), |opening| rules.check(opening))
    }
}
