//! Coin-turning games: values, winning moves and nim arithmetic.

mod analyze;
mod catalogue;
mod count;
mod moves;
mod nim;
mod position;
mod series;
mod setup;
mod table;
mod turn;
mod values;

pub use analyze::{AnalyzeRequest, Analyzed, Term};
pub use catalogue::{Catalogue, CatalogueEntry, CatalogueRequest, NamedGame};
pub use count::{Count, CountRequest, FirstMoves, MovesRequest};
pub use enigmi_formats::flip::{Numbering, Origin};
pub use moves::{Spans, Turned, WinningMoves};
pub use nim::{
    NimPairsRequest, NimRequest, NimResult, NimResults, NimTable, NimTableRequest, PairOperation,
};
pub use position::{GamePosition, PositionRequest};
pub use series::{Counts, CountsRequest, SizeCount};
pub use setup::{BoardGame, GameChoice, Layout, Setup, WhiteBoard};
pub use table::{BoardValues, TableRequest};
pub use turn::{AfterMove, TurnRequest};
pub use values::{
    ExplainRequest, Explanation, LineValues, MoveOption, Period, ValueList, ValuesRequest,
};
