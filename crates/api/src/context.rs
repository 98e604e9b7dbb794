//! What a shell gives an operation besides its request, and what it can see of the work meanwhile.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use enigmi_formats::{Phrase, Source};
use enigmi_job::Job;
use enigmi_mastermind::driver::Monitor;

use crate::{Error, Kind, Result};

/// How much one request may ask for, where that is less than the solvers allow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Limits {
    /// Only the solvers' own.
    #[default]
    None,
    /// What a web page can show, and is worth its waiting for.
    Page,
}

/// How far the work has come.
#[derive(Debug, Clone, PartialEq)]
pub struct Progress {
    /// Such as "Counting" or "Best total 5625".
    pub label: String,
    /// From 0 to 1.
    pub fraction: f64,
}

/// The setting in which operations run, one at a time. Another thread may watch it.
pub struct Context {
    job: Job,
    limits: Limits,
    listener: Box<dyn Fn(&Phrase) + Send + Sync>,
    /// Until the running operation takes them into its outcome.
    notes: Mutex<Vec<String>>,
    monitor: Monitor,
    /// Which of several pieces of work this is, or nothing.
    step: Mutex<String>,
    is_reading: Arc<AtomicBool>,
}

impl Context {
    /// With no limits.
    pub fn new(job: Job) -> Self {
        Self {
            job,
            limits: Limits::None,
            listener: Box::new(|_| ()),
            notes: Mutex::default(),
            monitor: Monitor::default(),
            step: Mutex::default(),
            is_reading: Arc::default(),
        }
    }

    /// Refuses larger requests.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Calls `listener` with each note as it is left, since the outcome of long work may be hours away.
    #[must_use]
    pub fn with_notes(self, listener: impl Fn(&Phrase) + Send + Sync + 'static) -> Self {
        Self {
            listener: Box::new(listener),
            ..self
        }
    }

    /// Cancelling it stops the work.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// `None` until long work has begun, which is after all input has been read.
    pub fn progress(&self) -> Option<Progress> {
        let of_job = || (self.job.stage(), self.job.fraction_done());
        let (label, fraction) = self.monitor.progress().unwrap_or_else(of_job);
        if label.is_empty() {
            return None;
        }
        let label = lock(&self.step).clone() + &label;
        Some(Progress { label, fraction })
    }

    /// Shows the Mastermind search that is running, so that it can be saved as it goes.
    pub fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    /// It is set while a file is awaited. Cancelling the job would not end that wait.
    pub fn reading_flag(&self) -> Arc<AtomicBool> {
        self.is_reading.clone()
    }

    pub(crate) fn reading<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_reading.store(true, SeqCst);
        let outcome = work();
        self.is_reading.store(false, SeqCst);
        outcome
    }

    /// Names the next stage of the work, and gives the job to do it under.
    pub(crate) fn begin(&self, stage: impl Into<String>) -> &Job {
        self.job.begin(stage);
        &self.job
    }

    /// Leaves a note: something that is no result and no error, but that the user should know.
    pub fn note(&self, note: impl Into<Phrase>) {
        let note = note.into();
        (self.listener)(&note);
        lock(&self.notes).push(note.to_string());
    }

    pub(crate) fn collecting_notes<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<String>) {
        let earlier = lock(&self.notes).len();
        let outcome = work();
        (outcome, lock(&self.notes).split_off(earlier))
    }

    pub(crate) fn pass_on_notes(&self, source: &Source) {
        for note in source.take_notes() {
            self.note(note);
        }
    }

    /// Puts `step` before the label of the progress, for as long as `work` runs.
    pub(crate) fn in_step<T>(&self, step: String, work: impl FnOnce() -> T) -> T {
        *lock(&self.step) = step + ": ";
        let outcome = work();
        lock(&self.step).clear();
        outcome
    }

    pub(crate) fn within_page_limit<N: PartialOrd + Display>(
        &self,
        amount: N,
        limit: N,
        what: &str,
    ) -> Result {
        if self.limits == Limits::None || amount <= limit {
            return Ok(());
        }
        let cause = format!("{amount} {what}: too large for the page, whose limit is {limit}");
        Err(Error::new(Kind::TooLarge, cause))
    }
}

fn lock<T>(value: &Mutex<T>) -> MutexGuard<'_, T> {
    value.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Default for Context {
    fn default() -> Self {
        Self::new(Job::new())
    }
}
