//! Ctrl-C and `kill` as a request to stop tidily.

use std::sync::{Mutex, PoisonError};

use enigmi_job::Job;

use crate::error::{Error, INTERRUPTED, Result};

static CURRENT: Mutex<Option<Job>> = Mutex::new(None);

/// While the guard lives, a signal cancels the job. Before and after, it ends the program as usual.
pub fn cancel_on_signal(job: &Job) -> Result<Guard> {
    let handler = || match &*CURRENT.lock().unwrap_or_else(PoisonError::into_inner) {
        Some(job) => job.cancel(),
        None => std::process::exit(INTERRUPTED.into()),
    };
    *CURRENT.lock().unwrap_or_else(PoisonError::into_inner) = Some(job.clone());
    match ctrlc::set_handler(handler) {
        Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(Guard),
        Err(error) => Err(Error::new(format!("cannot watch for Ctrl-C: {error}"))),
    }
}

#[must_use]
pub struct Guard;

impl Drop for Guard {
    fn drop(&mut self) {
        *CURRENT.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}
