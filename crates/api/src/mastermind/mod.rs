//! Mastermind: advice in a game, building and checking strategies, and contests.

mod attempt;
mod build;
mod check;
mod choice;
mod compare;
mod contest;
mod contradiction;
mod export;
mod forecast;
mod gaps;
mod generate;
mod guide;
mod join;
mod kit;
mod legend;
mod list;
mod merge;
mod method;
mod objective;
mod openings;
mod outlook;
mod outset;
mod package;
mod play;
mod player;
mod presets;
mod reader;
#[cfg(feature = "judge")]
mod referee;
mod report;
mod review;
mod rows;
mod rules;
mod scope;
mod search;
mod spread;
mod state;
mod stored;
mod strategies;
mod tree;
mod verify;
mod worst;

pub use build::BuildRequest;
pub use check::{CertifiedRules, CheckRequest, Checked, Flaw};
pub use choice::{Codes, ReplyKind, RulesChoice};
pub use compare::{CompareRequest, Compared, Comparison, Contender};
pub use contest::{
    CONTEST_SECRETS, Contest, ContestRequest, MAX_GUESSES, PlayedGame, PlayedGames, Solution,
    WatchRequest,
};
pub use contradiction::{Contradiction, Mend};
pub use export::{ExportRequest, Exported, Format};
pub use forecast::{Forecast, ForecastRequest};
pub use generate::{Secrets, SecretsRequest};
pub use guide::Guide;
pub use kit::KitRequest;
pub use legend::{Legend, LegendRequest, Peg};
pub use list::{ListRequest, Words};
pub use merge::MergeRequest;
pub use method::Method;
pub use objective::Objective;
pub use openings::{Opening, Openings, OpeningsRequest};
pub use outlook::{NextRequest, Outlook, Suggestion};
pub use package::PackageRequest;
pub use play::{GameSoFar, Opponent, PlayRequest};
pub use player::{FinishedGame, GameRequest, RecordRequest, Seat, TotalRequest};
pub use presets::{Preset, Presets, PresetsRequest};
pub use reader::RowReader;
#[cfg(feature = "judge")]
pub use referee::{Draw, Entry, Lead, Par, RefereeRequest, Rivals, Standings};
pub use report::Report;
pub use review::{Merits, Review, ReviewRequest, ReviewedRow};
pub use rows::{MOST_TURNS, Row, read_turns};
pub use rules::{RulesDescription, RulesRequest, Score, ScoreRequest, score, split};
pub use scope::Scope;
pub use search::Budget;
pub use stored::{StoredStrategy, is_certificate, lead_of_certificate};
pub use tree::{Branch, Subtree, TreeRequest};
pub use verify::VerifyRequest;
