//! What a strategy file holds.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::constraints::Constraints;
use crate::model::node::Node;
use crate::model::rules::Rules;
use crate::model::share::Part;

pub(super) const FORMAT: &str = "enigmi-strategy";
pub(super) const NEWEST_VERSION: u64 = 2;

#[derive(Debug, Clone)]
pub(crate) struct Contents {
    pub rules: Rules,
    pub part: Option<Part>,
    pub proven: Option<Constraints>,
    pub root: Node,
}

/// The value of `"proven"`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scope {
    // Naming the reader makes the key required, though its value may be null.
    #[serde(deserialize_with = "Option::deserialize")]
    opening: Option<String>,
    consistent: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    max_guesses: Option<u8>,
}

impl Scope {
    pub fn of(rules: &Rules, constraints: Constraints) -> Self {
        Self {
            opening: constraints.opening.map(|opening| rules.spell(opening)),
            consistent: constraints.consistent,
            max_guesses: constraints.max_guesses,
        }
    }

    /// `None` for a value that is no scope of this tree. That is no fault: version 1 let other programs use the key.
    pub fn read(value: &Value, rules: &Rules, root: &Node) -> Option<Constraints> {
        let scope = Self::deserialize(value.as_object()?).ok()?;
        let opening = match scope.opening {
            Some(text) => Some(rules.parse_code(&text).ok()?),
            None => None,
        };
        if opening.is_some_and(|opening| opening != root.guess()) {
            return None;
        }
        Some(Constraints {
            opening,
            consistent: scope.consistent,
            max_guesses: scope.max_guesses,
        })
    }
}
