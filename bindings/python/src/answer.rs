//! A result on its way to Python: the JSON that the terminal prints, and what no JSON can hold.

use std::io::{self, Write};

use enigmi_api::{Context, Error, Job, Kind, Operation};
use pyo3::prelude::*;
use pyo3::types::PyType;
use pyo3::{IntoPyObjectExt, intern};
use serde::Serialize;

use crate::failure::Result;

/// As Python objects, a document takes some ten times its own size.
const MOST_MEBIBYTES: usize = 256;

type Draw = dyn Fn() -> enigmi_api::Result<String> + Send + Sync;
type Wrap = dyn FnOnce(Python<'_>) -> PyResult<Py<PyAny>> + Send;

pub struct Answer {
    document: Vec<u8>,
    picture: Option<Picture>,
    handle: Option<Box<Wrap>>,
}

/// Draws a result as SVG, if anybody asks.
#[pyclass(frozen, module = "enigmi._native")]
pub struct Picture(Box<Draw>);

#[pymethods]
impl Picture {
    fn draw(&self, py: Python<'_>) -> Result<String> {
        Ok(py.detach(|| (self.0)())?)
    }
}

impl Answer {
    pub fn to(request: impl Operation, context: &Context) -> enigmi_api::Result<Self> {
        Self::of(&request.run(context)?, context)
    }

    /// Some lists are only made now, as they are written.
    pub fn of(result: &impl Serialize, context: &Context) -> enigmi_api::Result<Self> {
        let mut document = Document {
            bytes: Vec::new(),
            job: context.job(),
        };
        if serde_json::to_writer(&mut document, result).is_err() {
            context.job().check()?;
            let cause = format!(
                "the result is too large to hold: its limit is {MOST_MEBIBYTES} MiB as JSON"
            );
            let help = "ask for less, or have the enigmi command write it to a file";
            return Err(Error::new(Kind::TooLarge, cause).with_help(help));
        }
        Ok(Self {
            document: document.bytes,
            picture: None,
            handle: None,
        })
    }

    /// For a result that can be drawn, which is done only if somebody looks.
    pub fn drawn<T: Serialize + Send + Sync + 'static>(
        result: T,
        draw: fn(&T) -> enigmi_api::Result<String>,
        context: &Context,
    ) -> enigmi_api::Result<Self> {
        let answer = Self::of(&result, context)?;
        Ok(Self {
            picture: Some(Picture(Box::new(move || draw(&result)))),
            ..answer
        })
    }

    /// Adds an object that stays in Rust.
    pub fn with_handle<T>(self, handle: T) -> Self
    where
        T: for<'py> IntoPyObject<'py> + Send + 'static,
    {
        Self {
            handle: Some(Box::new(|py| handle.into_py_any(py))),
            ..self
        }
    }

    pub fn into_instance<'py>(self, class: &Bound<'py, PyType>) -> PyResult<Bound<'py, PyAny>> {
        let py = class.py();
        let document = String::from_utf8_lossy(&self.document);
        let handle = self.handle.map(|wrap| wrap(py)).transpose()?;
        class.call_method1(intern!(py, "_of"), (document, self.picture, handle))
    }
}

/// Stops growing at the limit, or once the job is cancelled.
struct Document<'a> {
    bytes: Vec<u8>,
    job: &'a Job,
}

impl Write for Document<'_> {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        // A short one is finished in any case: it may be the best that an interrupted search has found.
        let mebibytes = self.bytes.len() >> 20;
        if mebibytes >= MOST_MEBIBYTES || (mebibytes > 0 && self.job.is_cancelled()) {
            return Err(io::ErrorKind::Other.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
