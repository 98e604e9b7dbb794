//! The operations on a line.

use enigmi_api::flip::{ExplainRequest, ValuesRequest};

use super::game;
use crate::arguments::{Argument, Arguments};
use crate::failure::Result;
use crate::task::Task;

pub fn values(call: &Arguments<'_>) -> Result<Task> {
    let mut request = ValuesRequest::new(game::rule(&call.required("rule")?)?);
    request.count = call.optional("count", Argument::positive)?;
    request.numbering = game::numbering(call)?;
    Ok(Task::drawn(request, |values| Ok(values.to_svg())))
}

pub fn explain(call: &Arguments<'_>) -> Result<Task> {
    let rule = game::rule(&call.required("rule")?)?;
    let mut request = ExplainRequest::new(rule, call.required("position")?.whole()?);
    request.numbering = game::numbering(call)?;
    Ok(Task::plain(request))
}
