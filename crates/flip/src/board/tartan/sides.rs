//! Work on both sides of a board.

use crate::Board;
use crate::line::Outline;
use crate::rule::Kind;

/// Does the two at once, unless waking a thread would take as long.
pub(super) fn on_both<T: Send>(
    sides: [&Outline<'_>; 2],
    across: impl FnOnce() -> T + Send,
    down: impl FnOnce() -> T + Send,
) -> (T, T) {
    if sides.into_iter().all(is_slight) {
        return (across(), down());
    }
    rayon::join(across, down)
}

fn is_slight(side: &Outline<'_>) -> bool {
    matches!(side.kind, Kind::Strips(_)) && side.length <= Board::LONGEST_WITHOUT_THREADS
}
