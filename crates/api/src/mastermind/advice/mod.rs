//! A person at a board: the next guess, an opponent, and a review.

pub(super) mod contradiction;
pub(super) mod guide;
pub(super) mod outlook;
pub(super) mod play;
pub(super) mod review;

pub use contradiction::{Contradiction, Mend};
pub use guide::Guide;
pub use outlook::{NextRequest, Outlook, Suggestion};
pub use play::{GameSoFar, Opponent, PlayRequest};
pub use review::{Merits, Review, ReviewRequest, ReviewedRow};
