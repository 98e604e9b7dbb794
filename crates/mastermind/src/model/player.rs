//! Whoever guesses.

use std::fmt;

use crate::model::code::Code;
use crate::model::node::Node;
use crate::model::turn::Turn;

/// Whoever guesses. All that a player is ever given is the replies to its own guesses.
pub trait Player {
    /// The guess to play after these turns of the current game, or `None` to give up.
    fn guess(&mut self, turns: &[Turn]) -> Option<Code>;
}

impl<P: Player + ?Sized> Player for &mut P {
    fn guess(&mut self, turns: &[Turn]) -> Option<Code> {
        P::guess(self, turns)
    }
}

impl<P: Player + ?Sized> Player for Box<P> {
    fn guess(&mut self, turns: &[Turn]) -> Option<Code> {
        P::guess(self, turns)
    }
}

/// A closure as a player.
///
/// ```
/// use enigmi_mastermind::{FnPlayer, Job, Rules, Secret};
///
/// let rules = Rules::new(4, 6)?;
/// let mut lowest = FnPlayer::new(|turns| rules.remaining(turns, &Job::new()).ok()?.first().copied());
/// let secret = Secret::new(rules.parse_code("3632")?);
/// assert!(secret.play_at_most(&rules, &mut lowest, 10)?.won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct FnPlayer<F>(F);

impl<F: FnMut(&[Turn]) -> Option<Code>> FnPlayer<F> {
    /// The closure stands for [`Player::guess`].
    pub fn new(guess: F) -> Self {
        Self(guess)
    }
}

impl<F: FnMut(&[Turn]) -> Option<Code>> Player for FnPlayer<F> {
    fn guess(&mut self, turns: &[Turn]) -> Option<Code> {
        (self.0)(turns)
    }
}

impl<F> fmt::Debug for FnPlayer<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FnPlayer").finish_non_exhaustive()
    }
}

/// Plays a [`Strategy`](crate::Strategy), and gives up where it has a gap.
#[derive(Debug, Clone, Copy)]
pub struct StrategyPlayer<'a> {
    pub(crate) root: &'a Node,
}

impl Player for StrategyPlayer<'_> {
    fn guess(&mut self, turns: &[Turn]) -> Option<Code> {
        self.root.follow(turns).map(Node::guess)
    }
}
