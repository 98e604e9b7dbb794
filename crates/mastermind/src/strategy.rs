//! The strategy tree, which drives play, statistics and export.

use crate::{Code, Reply, Rules};

/// A plan for every secret of a game. One read from a file may have gaps, which [`Strategy::verify`] finds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Strategy {
    pub(crate) rules: Rules,
    pub(crate) root: Node,
}

impl Strategy {
    /// The game that it plays.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The first guess and all that follows.
    pub fn root(&self) -> &Node {
        &self.root
    }
}

/// A guess, and what to do after each reply but the winning one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Node {
    pub(crate) guess: Code,
    /// Sorted by reply.
    pub(crate) replies: Vec<(Reply, Node)>,
}

impl Node {
    pub(crate) fn new(guess: Code, mut replies: Vec<(Reply, Node)>) -> Self {
        replies.sort_by_key(|&(reply, _)| reply);
        Self { guess, replies }
    }

    /// The code to play.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Where a reply leads.
    pub fn after(&self, reply: Reply) -> Option<&Node> {
        self.replies().find(|&(known, _)| known == reply).map(|(_, node)| node)
    }

    /// Each reply that leads on, in order.
    pub fn replies(&self) -> impl ExactSizeIterator<Item = (Reply, &Node)> {
        self.replies.iter().map(|(reply, node)| (*reply, node))
    }
}
