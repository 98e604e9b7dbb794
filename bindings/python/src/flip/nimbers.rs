//! Nim arithmetic. One result takes nanoseconds, so it goes straight back as an integer.

use enigmi_api::flip::{NimRequest, NimTableRequest};
use enigmi_api::{Context, Operation};
use enigmi_flip::Nimber;
use pyo3::exceptions::PyLookupError;
use pyo3::prelude::*;

use crate::arguments::{Argument, Arguments};
use crate::failure::Result;
use crate::task::Task;

#[pyfunction]
pub fn nim(operation: &str, operands: Vec<Bound<'_, PyAny>>) -> Result<u64> {
    let name = "nimber";
    let read = |value| Argument { name, value }.within(0..=u64::MAX).map(Nimber);
    let operands: Vec<Nimber> = operands.into_iter().map(read).collect::<Result<_>>()?;
    let request = match (operation, &operands[..]) {
        ("sum", _) => NimRequest::Sum(operands),
        ("product", _) => NimRequest::Product(operands),
        ("quotient", &[dividend, divisor]) => NimRequest::Quotient(dividend, divisor),
        ("inverse", &[nimber]) => NimRequest::Inverse(nimber),
        ("power", &[base, exponent]) => NimRequest::Power(base, exponent.0),
        ("root", &[square]) => NimRequest::Root(square),
        _ => return Err(PyLookupError::new_err(operation.to_owned()).into()),
    };
    let Nimber(value) = request.run(&Context::default())?.value.0;
    Ok(value)
}

pub fn table(call: &Arguments<'_>) -> Result<Task> {
    let mut request = NimTableRequest::default();
    request.size = call.required("size")?.positive()?;
    request.add = call.flag("add")?;
    Ok(Task::plain(request))
}
