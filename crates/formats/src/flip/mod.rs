//! Coin-turning games: boards, moves and pairs of nimbers, and series of values as CSV or b-files.

mod blocks;
mod board;
mod csv;
mod grid;
mod numbering;
mod pairs;
mod turn;

pub use board::read_board;
pub use csv::{b_file, series_csv, table_csv};
pub use numbering::{Numbering, Origin};
pub use pairs::map_pairs;
pub use turn::{play_move, read_move};
