//! Files of secrets: drawing them, playing them, and handing the contest to entrants.

pub(super) mod generate;
pub(super) mod kit;
pub(super) mod package;
pub(super) mod player;
pub(super) mod solver;

pub use generate::{Secrets, SecretsRequest};
pub use kit::KitRequest;
pub use package::PackageRequest;
pub use player::{FinishedGame, GameRequest, RecordRequest, Seat, TotalRequest};
pub use solver::{Contest, ContestRequest, PlayedGame, PlayedGames, Solution, WatchRequest};
