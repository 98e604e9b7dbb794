//! Choosing the rules, and reading codes and rows under them.

pub(super) mod choice;
pub(super) mod codes;
pub(super) mod describe;
pub(super) mod legend;
pub(super) mod list;
pub(super) mod presets;
pub(super) mod reader;
pub(super) mod rows;
pub(super) mod score;

pub use choice::RulesChoice;
pub use codes::{Codes, ListFile};
pub use describe::{RulesDescription, RulesRequest};
pub use legend::{Legend, LegendRequest, Peg};
pub use list::{ListRequest, Words};
pub use presets::{Preset, Presets, PresetsRequest};
pub use reader::RowReader;
pub use rows::{MOST_TURNS, Row, read_turns};
pub use score::{Score, ScoreRequest, score, split};
