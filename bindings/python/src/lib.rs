//! `enigmi._native`: turns the arguments of a Python function into a request, runs it, and hands back its JSON.
//!
//! The functions that people call, with their defaults and docstrings, are in `../enigmi`.

mod answer;
mod arguments;
mod failure;
mod files;
mod flip;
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

/// Runs an operation on the local variables of its Python function, and gives an instance of `result`.
#[pyfunction]
fn run<'py>(
    name: &str,
    result: &Bound<'py, PyType>,
    arguments: &Bound<'py, PyDict>,
) -> Result<Bound<'py, PyAny>> {
    let arguments = Arguments::new(arguments)?;
    let watch = Watch::new(arguments.take("progress"))?;
    let task = match name.split_once('.') {
        Some(("mastermind", operation)) => mastermind::prepare(operation, &arguments),
        Some(("sherlock", operation)) => sherlock::prepare(operation, &arguments),
        Some(("flip", operation)) => flip::prepare(operation, &arguments),
        _ => None,
    };
    let task = task.ok_or_else(|| PyLookupError::new_err(name.to_owned()))??;
    arguments.finish()?;
    task.run(watch, result)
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
        flip::{OwnRule, nim},
        main,
        mastermind::{Rules, Strategy},
        pools::set_threads,
        run,
        sherlock::Evenings,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
