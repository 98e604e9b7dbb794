//! Coin-turning games.

mod boards;
mod game;
mod lines;
mod nimbers;

use enigmi_api::flip::CatalogueRequest;

use crate::arguments::Arguments;
use crate::failure::Result;
use crate::task::Task;

pub use game::OwnRule;
pub use nimbers::nim;

pub fn prepare(operation: &str, call: &Arguments<'_>) -> Option<Result<Task>> {
    Some(match operation {
        "count" => boards::count(call),
        "counts" => boards::counts(call),
        "moves" => boards::moves(call),
        "random_move" => boards::random_move(call),
        "table" => boards::table(call),
        "analyze" => boards::analyze(call),
        "play" => boards::play(call),
        "values" => lines::values(call),
        "explain" => lines::explain(call),
        "rules" => Ok(Task::plain(CatalogueRequest::default())),
        "nim_table" => nimbers::table(call),
        _ => return None,
    })
}
