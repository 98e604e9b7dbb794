//! The moves of a rule that was given as a function. They are asked for once, so nothing later depends on it.

use super::error::RuleError;

/// The coins of all moves together.
const MOST_COINS: usize = 20_000_000;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OwnMoves {
    /// From position 1 at index 0. The coins of a move rise, and the moves are in the order of `rank`.
    by_last: Vec<Vec<Box<[usize]>>>,
    /// The moves of the coin that has the most.
    pub most: usize,
}

impl OwnMoves {
    pub fn new<Others>(
        longest: usize,
        mut moves_at: impl FnMut(usize) -> Vec<Others>,
    ) -> Result<Self, RuleError>
    where
        Others: IntoIterator<Item = usize>,
    {
        let mut by_last = Vec::new();
        let mut room = MOST_COINS;
        let mut spend = |coins, last| {
            room = room
                .checked_sub(coins)
                .ok_or(RuleError::TooManyMoves(last))?;
            Ok(())
        };
        for last in 1..=longest {
            // A position with no move takes memory too.
            spend(1, last)?;
            let mut moves = Vec::new();
            for others in moves_at(last) {
                let turned = with_last(others, last)?;
                spend(turned.len(), last)?;
                moves.push(turned);
            }
            moves.sort_by(|a, b| rank(a).cmp(&rank(b)));
            moves.dedup();
            by_last.push(moves);
        }
        let most = by_last.iter().map(Vec::len).max().unwrap_or(0);
        Ok(Self { by_last, most })
    }

    pub fn longest(&self) -> usize {
        self.by_last.len()
    }

    /// The moves that end at a position.
    pub fn at(&self, last: usize) -> &[Box<[usize]>] {
        let moves = self.by_last.get(last.wrapping_sub(1));
        moves.map_or(&[], Vec::as_slice)
    }

    /// The coins must rise.
    pub fn contains(&self, coins: &[usize]) -> bool {
        let moves = self.at(coins[coins.len() - 1]);
        let found = moves.binary_search_by(|known| rank(known).cmp(&rank(coins)));
        found.is_ok()
    }
}

/// Small moves come first.
fn rank(coins: &[usize]) -> (usize, &[usize]) {
    (coins.len(), coins)
}

fn with_last(
    others: impl IntoIterator<Item = usize>,
    last: usize,
) -> Result<Box<[usize]>, RuleError> {
    // With more coins than this, one is sure to be wrong.
    let mut coins: Vec<usize> = others.into_iter().take(last).collect();
    coins.sort_unstable();
    let mut previous = 0;
    for &coin in &coins {
        if coin <= previous || coin >= last {
            return Err(RuleError::Move { last, coin });
        }
        previous = coin;
    }
    coins.push(last);
    Ok(coins.into())
}
