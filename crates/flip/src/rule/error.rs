//! Why there is no such rule.

/// The most coins in `at-most:K` and `exactly:K`.
pub(super) const MOST_COINS: usize = 16;
pub(super) const LONGEST_PATTERN: usize = 1000;

/// Text or a function that is no rule.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum RuleError {
    #[error("there is no rule {name:?}{}", hint(*suggestion))]
    Unknown {
        name: String,
        suggestion: Option<&'static str>,
    },
    #[error(
        "{0:?} is not a length from 1 up, a range such as 3-5 or 3-, or a family such as primes"
    )]
    Length(String),
    #[error("the number of coins is 1 to {MOST_COINS}, not {0:?}")]
    Coins(String),
    #[error(
        "after the number of coins only ,span:S may follow, where S leaves room for a move, not {0:?}"
    )]
    Span(String),
    #[error(
        "{0:?} is not a pattern such as xx.x: up to {LONGEST_PATTERN} marks, each x or a dot, and the last an x"
    )]
    Pattern(String),
    #[error("{name} is a game on a board, with the rule {rule} both across and down")]
    Board { name: String, rule: &'static str },
    #[error("the name {0:?} already means another rule")]
    NameTaken(String),
    #[error(
        "a move at position {last} turns coin {coin}, but its other coins must all differ, \
        and lie from 1 up to just before {last}"
    )]
    Move { last: usize, coin: usize },
    #[error("by position {0} the moves are too many to hold: make the line shorter")]
    TooManyMoves(usize),
}

fn hint(suggestion: Option<&str>) -> String {
    match suggestion {
        Some(name) => format!("; did you mean {name}?"),
        None => String::new(),
    }
}
