//! Advice at a board, and the solver's own games.

use enigmi_api::mastermind::{ContestRequest, NextRequest, ReviewRequest, SecretsRequest};
use enigmi_disk::limit;

use super::{choice, rules, strategy, values};
use crate::arguments::Arguments;
use crate::failure::Result;
use crate::files::File;
use crate::task::Task;

pub fn advise(call: &Arguments<'_>) -> Result<Task> {
    let mut request = NextRequest::default();
    request.rules = rules::chosen(call)?;
    let turns = call.required("turns")?;
    match File::unmistakable(&turns, call)? {
        Some(file) => request.history = Some(file.input(limit::ROWS)),
        None => request.turns = values::rows(&turns)?,
    }
    request.all = call.flag("all_codes")?;
    request.strategy_file = call.optional("strategy", |file| strategy::input(file, call))?;
    Ok(Task::drawn(request, |outlook| Ok(outlook.to_svg())))
}

pub fn review(call: &Arguments<'_>) -> Result<Task> {
    let mut request = ReviewRequest::default();
    request.rules = rules::chosen(call)?;
    request.turns = values::rows(&call.required("turns")?)?;
    Ok(Task::plain(request))
}

pub fn contest(call: &Arguments<'_>) -> Result<Task> {
    let mut request = ContestRequest::default();
    request.rules = rules::chosen(call)?;
    request.text = values::secrets(&call.required("secrets")?, call)?;
    request.pad_zeros = call.flag("pad_zeros")?;
    request.scope = choice::scope(call)?;
    if let Some(given) = call.take("strategy") {
        match strategy::method(&given)? {
            Some(method) => request.method = Some(method),
            None => request.strategy_file = Some(strategy::input(&given, call)?),
        }
    }
    Ok(Task::drawn(request, |contest| Ok(contest.to_svg())))
}

pub fn generate(call: &Arguments<'_>) -> Result<Task> {
    let mut request = SecretsRequest::default();
    request.rules = rules::chosen(call)?;
    request.count = call.required("count")?.positive()?;
    request.seed = call.required("seed")?.whole()?;
    Ok(Task::plain(request))
}
