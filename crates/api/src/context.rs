//! What a shell gives an operation besides its request, and what it can see of the work meanwhile.

use std::fmt::{self, Display};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use enigmi_formats::Source;
use enigmi_job::Job;
use enigmi_mastermind::{Certificate, Search};

use crate::error::{Error, Kind, Result};

/// How much one request may ask for, where that is less than the solvers allow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limits {
    /// Only the solvers' own.
    #[default]
    None,
    /// What a web page can show, and is worth its waiting for.
    Page,
}

/// How far the work has come.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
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
    listener: Box<dyn Fn(String) + Send + Sync>,
    search: Mutex<Option<LiveSearch>>,
    /// Which of several pieces of work this is, or nothing.
    step: Mutex<String>,
    certificate: Mutex<Option<Certificate>>,
}

#[derive(Clone)]
pub(crate) struct LiveSearch {
    pub search: Arc<Search>,
    /// The context's job with the search's time limit.
    pub job: Job,
    pub is_proof: bool,
    /// Writes its progress to its state.
    pub save: Option<Arc<dyn Fn() -> Result + Send + Sync>>,
}

impl Context {
    /// No limits, and nobody hears the notes.
    pub fn new(job: Job) -> Self {
        Self {
            job,
            limits: Limits::None,
            listener: Box::new(drop),
            search: Mutex::new(None),
            step: Mutex::default(),
            certificate: Mutex::new(None),
        }
    }

    /// Refuses larger requests.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Calls `listener` with each thing that is no result and no error, but that the user should know.
    #[must_use]
    pub fn with_notes(self, listener: impl Fn(String) + Send + Sync + 'static) -> Self {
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
        let live = lock(&self.search).clone();
        let (label, job) = match &live {
            Some(live) => (live.label(), &live.job),
            None => (self.job.stage(), &self.job),
        };
        let fraction = job.fraction_done();
        if label.is_empty() {
            return None;
        }
        let label = lock(&self.step).clone() + &label;
        Some(Progress { label, fraction })
    }

    /// The Mastermind search that is running, so that its best strategy can be saved as it goes.
    pub fn search(&self) -> Option<Arc<Search>> {
        let live = lock(&self.search);
        live.as_ref().map(|live| live.search.clone())
    }

    /// Writes the progress of the running search to its state, if it has one. A shell calls this every few seconds.
    pub fn save_state(&self) -> Result {
        let live = lock(&self.search).clone();
        live.and_then(|live| live.save)
            .map_or(Ok(()), |save| save())
    }

    /// The certificate that the last request asked for. It is here and not in the result because a proof that no
    /// strategy exists ends in an error, and has one too.
    pub fn take_certificate(&self) -> Option<Certificate> {
        lock(&self.certificate).take()
    }

    pub(crate) fn keep_certificate(&self, certificate: Option<Certificate>) {
        *lock(&self.certificate) = certificate;
    }

    /// Names the next stage of the work, and gives the job to do it under.
    pub(crate) fn begin(&self, stage: impl Into<String>) -> &Job {
        self.job.begin(stage);
        &self.job
    }

    /// Passes something on to whoever [hears the notes](Context::with_notes).
    pub fn note(&self, text: impl Display) {
        (self.listener)(text.to_string());
    }

    pub(crate) fn pass_on_notes(&self, source: &Source) {
        for note in source.take_notes() {
            self.note(note);
        }
    }

    /// Shows the search to whoever watches, for as long as `work` runs.
    pub(crate) fn showing<T>(&self, live: LiveSearch, work: impl FnOnce() -> T) -> T {
        *lock(&self.search) = Some(live);
        let outcome = work();
        *lock(&self.search) = None;
        outcome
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

impl LiveSearch {
    fn label(&self) -> String {
        if !self.search.fits() {
            let cap = self.search.constraints().guess_limit().unwrap_or(u8::MAX);
            return format!("No strategy fits in {cap} yet");
        }
        let total = self.search.total();
        if self.is_proof {
            format!(
                "Best total {total}, lower bound {}",
                self.search.lower_bound()
            )
        } else {
            format!("Best total {total}")
        }
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new(Job::new())
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("job", &self.job)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
