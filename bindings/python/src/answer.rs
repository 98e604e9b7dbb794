//! A result on its way to Python: the JSON that the terminal prints, and what no JSON can hold.

use std::any::Any;
use std::io::{self, Write};

use enigmi_api::mastermind::Report;
use enigmi_api::{Context, Error, Job, Kind, Operation};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::failure::Result;
use crate::mastermind::strategy::Strategy;

/// As Python objects, a document takes some ten times its own size.
const MOST_MEBIBYTES: usize = 256;

type Draw = dyn Fn() -> enigmi_api::Result<String> + Send + Sync;

pub struct Answer {
    document: Vec<u8>,
    picture: Option<Picture>,
    /// A report brings its strategy, which stays in Rust.
    strategy: Option<Strategy>,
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
    /// Some lists are only made now, as they are written. The picture is drawn only if somebody looks.
    pub fn of<R: Operation<Output: Send + Sync + 'static>>(
        result: R::Output,
        context: &Context,
    ) -> enigmi_api::Result<Self> {
        let mut document = Document {
            bytes: Vec::new(),
            job: context.job(),
        };
        if serde_json::to_writer(&mut document, &result).is_err() {
            context.job().check()?;
            let cause = format!(
                "the result is too large to hold: its limit is {MOST_MEBIBYTES} MiB as JSON"
            );
            let help = "ask for less, or have the enigmi command write it to a file";
            return Err(Error::new(Kind::TooLarge, cause).with_help(help));
        }
        let report = (&result as &dyn Any).downcast_ref::<Report>();
        Ok(Self {
            document: document.bytes,
            strategy: report.map(|report| Strategy::of(report.strategy.clone())),
            picture: R::PICTURE.map(|draw| Picture(Box::new(move || draw(&result)))),
        })
    }

    pub fn into_instance<'py>(self, class: &Bound<'py, PyType>) -> PyResult<Bound<'py, PyAny>> {
        let py = class.py();
        let document = String::from_utf8_lossy(&self.document);
        class.call_method1(intern!(py, "_of"), (document, self.picture, self.strategy))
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
