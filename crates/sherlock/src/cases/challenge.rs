//! What a case tests, told from the case itself, so that it works for anyone's data.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Curve, Evening, Evenings, ParseError};

/// It is written and serialised as its name in lower case.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub enum Challenge {
    /// At most one change an evening.
    Easy,
    /// Fewer disguises than evenings.
    Scarce,
    /// None of the others.
    General,
    /// The budget ends inside an inner run.
    Trap,
}

impl Challenge {
    /// `curve` is that of the evenings.
    pub fn of(evenings: &Evenings, curve: &Curve, budget: u64) -> Self {
        if evenings.iter().all(|evening| changes(evening) <= 1) {
            Self::Easy
        } else if is_trap(curve, budget) {
            Self::Trap
        } else if budget < evenings.len() as u64 {
            Self::Scarce
        } else {
            Self::General
        }
    }

    /// For someone whose program failed on such a case.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Easy => "no evening has more than one change",
            Self::Scarce => "there are fewer disguises than evenings, so some evenings get none",
            Self::General => "many changes, and a budget to share among the evenings",
            Self::Trap => {
                "a run inside an evening takes two more disguises, and the budget ends between them"
            }
        }
    }
}

fn changes(evening: Evening<'_>) -> usize {
    let neighbours = evening.personas().zip(evening.personas().skip(1));
    neighbours.filter(|(one, next)| one != next).count()
}

/// Whether the last disguise of this budget gains something, and still leaves the curve well under its hull.
pub(super) fn is_trap(curve: &Curve, budget: u64) -> bool {
    let before = curve.at(budget.saturating_sub(1));
    let at = curve.at(budget);
    let after = curve.at(budget.saturating_add(1));
    before < at && 2 * at + 2 <= before + after
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Scarce => "scarce",
            Self::General => "general",
            Self::Trap => "trap",
        })
    }
}

impl FromStr for Challenge {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let all = [Self::Easy, Self::Scarce, Self::General, Self::Trap];
        let is_named = |kind: &Self| kind.to_string().eq_ignore_ascii_case(text.trim());
        let found = all.into_iter().find(is_named);
        found.ok_or(ParseError::expected("easy, scarce, general or trap"))
    }
}
