//! Refusals.

use crate::{Rule, Stopped};

pub(crate) const MOST_COINS_IN_PLAY: usize = 1_000_000;
pub(crate) const MOST_FAR_COINS: usize = 100_000;
pub(crate) const MOST_SIZES: usize = 1_000_000;

/// Why a game was not solved.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum Error {
    #[error("a line of {length} is too long for the rule {rule}: the limit is {limit}")]
    TooLong {
        rule: Rule,
        length: usize,
        limit: usize,
    },
    #[error(
        "the board is too large for the acrostic product, which values every move of every coin one by one"
    )]
    AcrosticTooLarge,
    #[error(
        "the values are too large on both sides: where one side's pass 2^32, the other's must stay under 2^20"
    )]
    ValuesTooLarge,
    #[error("there are too many moves to count on a board of this size under these rules")]
    TooManyToCount,
    #[error("the position does not fit the board")]
    OffBoard,
    #[error("a game in play has 1 to {MOST_COINS_IN_PLAY} coins")]
    TooLargeToPlay,
    #[error(
        "a line of more than {limit} under the rule {rule} may have only {MOST_FAR_COINS} white coins"
    )]
    TooManyFarCoins { rule: Rule, limit: usize },
    #[error(
        "the first {length} values of the rule {rule} prove no period, so a line must be within its limit of {}",
        rule.limit()
    )]
    NoPeriod { rule: Rule, length: usize },
    #[error("with values this large on both sides, only one winning move can be found")]
    TooManyToList,
    #[error("a range has at most {MOST_SIZES} sizes")]
    TooManySizes,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
