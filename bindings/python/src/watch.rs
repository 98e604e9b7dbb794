//! What the calling thread does while the work runs: it hears Ctrl-C, reports the progress and passes on the notes.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use enigmi_api::{Context, Phrase};
use pyo3::prelude::*;
use pyo3::types::PyBool;

use crate::arguments::Argument;
use crate::failure::{Result, keyword_of};

/// Work that ends sooner reports no progress.
const REPORT_EVERY: Duration = Duration::from_millis(200);

pub struct Watch {
    pub context: Arc<Context>,
    notes: Arc<Mutex<Vec<String>>>,
    /// As the caller gave it.
    progress: Option<Py<PyAny>>,
    /// What `enigmi._progress` made of that, once there was something to report.
    reporter: Option<Py<PyAny>>,
    reported: Instant,
    /// Why the work was cancelled.
    stop: Option<PyErr>,
}

impl Watch {
    pub fn new(progress: Option<Argument<'_>>) -> Result<Self> {
        if let Some(progress) = &progress
            && !progress.value.is_instance_of::<PyBool>()
            && !progress.value.is_callable()
        {
            return Err(progress.is_not("True, False or a function"));
        }
        let notes = Arc::<Mutex<Vec<String>>>::default();
        let heard = notes.clone();
        let listen = move |note: &Phrase| {
            heard
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(note.spelt(keyword_of))
        };
        Ok(Self {
            context: Arc::new(Context::default().with_notes(listen)),
            notes,
            progress: progress.map(|progress| progress.value.unbind()),
            reporter: None,
            reported: Instant::now(),
            stop: None,
        })
    }

    /// An exception from any of it cancels the work, and is raised once that has ended.
    pub fn look(&mut self, py: Python<'_>) {
        let looked = py.check_signals().and_then(|()| self.report(py));
        if let Err(error) = looked {
            self.stop(error);
        }
    }

    pub fn stop(&mut self, reason: PyErr) {
        self.context.job().cancel();
        self.stop.get_or_insert(reason);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_some()
    }

    fn report(&mut self, py: Python<'_>) -> PyResult<()> {
        if self.reported.elapsed() < REPORT_EVERY {
            return Ok(());
        }
        self.reported = Instant::now();
        self.warn(py)?;
        let Some(progress) = self.context.progress() else {
            return Ok(());
        };
        let reporter = match &mut self.reporter {
            Some(reporter) => reporter,
            none => {
                let class = py.import("enigmi._progress")?.getattr("Reporter")?;
                none.insert(class.call1((&self.progress,))?.unbind())
            }
        };
        reporter.call_method1(py, "show", (progress.label, progress.fraction))?;
        Ok(())
    }

    fn warn(&self, py: Python<'_>) -> PyResult<()> {
        let notes = std::mem::take(&mut *self.notes.lock().unwrap_or_else(PoisonError::into_inner));
        for note in notes {
            py.import("enigmi._errors")?.call_method1("warn", (note,))?;
        }
        Ok(())
    }

    /// Tidies up, and raises whatever stopped the work.
    pub fn finish(self, py: Python<'_>) -> PyResult<()> {
        let closed = match &self.reporter {
            Some(reporter) => reporter.call_method0(py, "close").map(drop),
            None => Ok(()),
        };
        let warned = self.warn(py);
        match self.stop {
            Some(reason) => Err(reason),
            None => closed.and(warned),
        }
    }
}
