//! The operations on a board.

use enigmi_api::Input;
use enigmi_api::flip::{
    AnalyzeRequest, CountRequest, CountsRequest, MovesRequest, Start, TableRequest, TurnRequest,
};
use enigmi_disk::limit;
use enigmi_flip::Board;

use super::game;
use crate::arguments::{Argument, Arguments};
use crate::failure::Result;
use crate::files::File;
use crate::task::Task;

pub fn count(call: &Arguments<'_>) -> Result<Task> {
    let width: usize = call.required("size")?.positive()?;
    let mut request = CountRequest::default();
    request.size = width.into();
    request.height = call.optional("height", Argument::positive)?;
    (request.product, request.across, request.down) = game::rules(call)?;
    let is_usual = request.across.is_none() && request.down.is_none();
    let is_small = width.max(request.height.unwrap_or(width)) <= Board::LONGEST_WITHOUT_THREADS;
    Ok(Task::plain(request).brief_if(is_usual && is_small))
}

pub fn counts(call: &Arguments<'_>) -> Result<Task> {
    let first = call.required("first")?.positive()?;
    let last = call.required("last")?.within(first..=usize::MAX)?;
    let mut request = CountsRequest::new(first..=last);
    request.height = call.optional("height", Argument::positive)?;
    (request.product, request.across, request.down) = game::rules(call)?;
    Ok(Task::plain(request))
}

pub fn moves(call: &Arguments<'_>) -> Result<Task> {
    let mut request = first_moves(call)?;
    if let Some(skip @ 1..) = call.optional("skip", Argument::whole)? {
        request.start = Start::After(skip);
    }
    request.limit = call.optional("limit", Argument::saturating)?;
    Ok(Task::plain(request))
}

pub fn random_move(call: &Arguments<'_>) -> Result<Task> {
    let mut request = first_moves(call)?;
    request.start = Start::Random(call.required("seed")?.whole()?);
    Ok(Task::plain(request))
}

fn first_moves(call: &Arguments<'_>) -> Result<MovesRequest> {
    let mut request = MovesRequest::default();
    request.size = call.required("size")?.positive::<usize>()?.into();
    request.height = call.optional("height", Argument::positive)?;
    request.numbering = game::numbering(call)?;
    (request.product, request.across, request.down) = game::rules(call)?;
    Ok(request)
}

pub fn table(call: &Arguments<'_>) -> Result<Task> {
    let mut request = TableRequest::default();
    request.size = call.required("size")?.positive::<usize>()?.into();
    request.height = call.optional("height", Argument::positive)?;
    request.numbering = game::numbering(call)?;
    (request.product, request.across, request.down) = game::rules(call)?;
    Ok(Task::plain(request))
}

pub fn analyze(call: &Arguments<'_>) -> Result<Task> {
    let mut request = AnalyzeRequest::default();
    request.text = board(call)?;
    request.limit = call.optional("limit", Argument::saturating)?;
    request.count = call.optional("count", Argument::flag)?;
    request.explain = call.flag("explain")?;
    request.numbering = game::numbering(call)?;
    (request.product, request.across, request.down) = game::rules(call)?;
    Ok(Task::drawn(request, |analyzed| Ok(analyzed.to_svg())))
}

pub fn play(call: &Arguments<'_>) -> Result<Task> {
    let mut request = TurnRequest::default();
    request.text = board(call)?;
    request.played = call.optional("move", Argument::text)?;
    request.numbering = game::numbering(call)?;
    (request.product, request.across, request.down) = game::rules(call)?;
    Ok(Task::drawn(request, |after| Ok(after.to_svg())))
}

fn board(call: &Arguments<'_>) -> Result<Input> {
    Ok(File::of(&call.required("board")?, call)?.input(limit::BOARD))
}
