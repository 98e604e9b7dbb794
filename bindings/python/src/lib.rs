//! `enigmi._native`: turns the arguments of a Python function into a request, runs it, and hands back its JSON.
//!
//! The functions that people call are in `../enigmi`. `../generate.py` writes most of them from the requests.

mod answer;
mod arguments;
mod coins;
mod failure;
mod files;
mod functions;
mod keywords;
mod mastermind;
mod pools;
mod sherlock;
mod task;
mod watch;

use std::ffi::OsString;

use pyo3::exceptions::PyLookupError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use arguments::Arguments;
use failure::Result;
use watch::Watch;

/// Runs the function of a name such as `flip.count`, and gives an instance of `result`.
#[pyfunction(signature = (name, result, /, **keywords))]
fn run<'py>(
    name: &str,
    result: &Bound<'py, PyType>,
    keywords: Option<&Bound<'py, PyDict>>,
) -> Result<Bound<'py, PyAny>> {
    let function = functions::ALL
        .get(name)
        .ok_or_else(|| PyLookupError::new_err(name.to_owned()))?;
    let call = Arguments::new(keywords)?;
    let watch = Watch::new(call.take("progress"))?;
    let task = function.prepare(&call)?;
    call.finish()?;
    task.run(watch, result)
}

/// Each function by its name, as JSON.
#[pyfunction]
fn describe() -> String {
    let all = functions::ALL
        .iter()
        .map(|(name, function)| (name, function.describe()));
    serde_json::Value::from_iter(all).to_string()
}

/// Runs the `enigmi` command, and gives its exit status.
#[pyfunction]
fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| enigmi::run(&words))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        answer::Picture,
        coins::{OwnRule, nim},
        describe, main,
        mastermind::{rules::Rules, strategy::Strategy},
        pools::set_threads,
        run,
        sherlock::Evenings,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
