//! How many more guesses a game may take.

/// The search treats the cap as a fine on each guess past it, so it always holds a whole strategy and can work its way
/// towards one that fits. A fine outweighs any total.
pub(crate) const FINE: u64 = 1 << 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct GuessesLeft(u8);

impl GuessesLeft {
    const UNLIMITED: Self = Self(u8::MAX);

    pub fn new(max_guesses: Option<u8>) -> Self {
        max_guesses.map_or(Self::UNLIMITED, Self)
    }

    pub fn guesses(self) -> u8 {
        self.0
    }

    /// What is left after one guess.
    pub fn next(self) -> Self {
        if self == Self::UNLIMITED {
            self
        } else {
            Self(self.0.saturating_sub(1))
        }
    }

    /// The cost of the next guess, for each secret that is still unfound.
    pub fn guess_cost(self) -> u64 {
        if self.0 == 0 { 1 + FINE } else { 1 }
    }

    /// The cost if the next guess finds one secret and the one after it all others.
    pub fn least_cost(self, size: usize) -> u64 {
        size as u64 * self.guess_cost() + (size as u64 - 1) * self.next().guess_cost()
    }

    /// A cost that no strategy within the guesses left reaches.
    pub fn hopeless(self, size: usize) -> u64 {
        size as u64 * u64::from(self.0) + 1
    }
}
