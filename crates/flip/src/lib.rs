//! The flipping game (Project Euler 459) and the theory behind it.
//!
//! A move flips a rectangle of disks whose upper right disk is white. Its width must suit one [`Rule`] and its
//! height another. Each rule alone is a game on a [`Line`], in which every position has a Sprague-Grundy value. The
//! value of a disk on the [`Board`] is the [nim product](Nimber) of its column's value and its row's.
//!
//! ```
//! use enigmi_flip::{Board, Job, Rule};
//!
//! let job = Job::new();
//! let board = Board::new((&Rule::Squares, 5), (&Rule::Triangles, 5), &job)?;
//! let winning = board.winning_moves(&job)?;
//! assert_eq!(winning.count(), 8);
//! assert_eq!(winning.iter().count(), 8);
//! # Ok::<(), enigmi_flip::Error>(())
//! ```

mod board;
mod line;
mod nimber;
pub mod plain;
mod rule;
mod strips;

pub use board::{Board, Move, WinningMoves};
pub use enigmi_job::{Job, Stopped};
pub use line::Line;
pub use nimber::Nimber;
pub use rule::Rule;

/// Why a game was not solved.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The line is longer than its rule's limit.
    #[error("a line of {length} is too long: the limit is {limit}")]
    TooLong {
        /// The length asked for.
        length: u64,
        /// The greatest length allowed.
        limit: u64,
    },
    /// The job was stopped.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
