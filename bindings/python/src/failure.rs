//! Why a call gave no result, on its way to becoming an exception.

use std::fmt::Display;

use enigmi_api::{Error, Kind};
use pyo3::prelude::*;

pub type Result<T = ()> = std::result::Result<T, Failure>;

pub enum Failure {
    Raised(PyErr),
    Refused(Error),
}

/// A value of the right type that makes no sense.
pub fn bad(name: &str, cause: impl Display) -> Failure {
    let error = Error::new(Kind::Usage, format!("bad {name}: {cause}"));
    error.in_field(name).into()
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Raised(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Raised(error) => error,
            Failure::Refused(error) => Python::attach(|py| {
                exception(py, &error).map_or_else(|broken| broken, PyErr::from_value)
            }),
        }
    }
}

fn exception<'py>(py: Python<'py>, error: &Error) -> PyResult<Bound<'py, PyAny>> {
    let document = serde_json::to_string(error).unwrap_or_default();
    let errors = py.import("enigmi._errors")?;
    errors.call_method1("from_document", (document,))
}
