//! Mastermind.

mod building;
mod choice;
mod player;
mod playing;
mod rules;
mod strategy;
mod values;

use crate::arguments::Arguments;
use crate::failure::Result;
use crate::task::Task;

pub use rules::Rules;
pub use strategy::Strategy;

pub fn prepare(operation: &str, call: &Arguments<'_>) -> Option<Result<Task>> {
    Some(match operation {
        "build" => building::build(call),
        "merge" => building::merge(call),
        "compare" => building::compare(call),
        "openings" => building::openings(call),
        "forecast" => building::forecast(call),
        "check" => building::check(call),
        "verify" => strategy::verify(call),
        "export" => strategy::export(call),
        "advise" => playing::advise(call),
        "review" => playing::review(call),
        "contest" => playing::contest(call),
        "generate" => playing::generate(call),
        "play" => player::play(call),
        "total" => player::total(call),
        "record" => player::record(call),
        _ => return None,
    })
}
