//! What another thread can see of a running search.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use enigmi_job::Job;

use super::budget::Goal;
use super::state::track::Track;
use crate::search::Search;

/// A window on whichever search a [`Driver`](super::Driver) is running.
#[derive(Default)]
pub struct Monitor(Mutex<Option<Running>>);

#[derive(Clone)]
pub(super) struct Running {
    pub search: Arc<Search>,
    /// With the search's time limit.
    pub job: Job,
    pub goal: Goal,
    pub track: Option<Arc<Track>>,
}

impl Monitor {
    /// So that its best strategy can be saved as it goes.
    pub fn search(&self) -> Option<Arc<Search>> {
        self.running().map(|running| running.search)
    }

    /// Such as "Best total 5625", and the fraction of the work that is done.
    pub fn progress(&self) -> Option<(String, f64)> {
        let Running {
            search, job, goal, ..
        } = self.running()?;
        let total = search.total();
        let label = match (search.constraints().guess_limit(), goal) {
            (Some(cap), _) if !search.fits() => format!("No strategy fits in {cap} yet"),
            (_, Goal::Prove) => format!("Best total {total}, lower bound {}", search.lower_bound()),
            (_, Goal::Improve) => format!("Best total {total}"),
        };
        Some((label, job.fraction_done()))
    }

    /// Writes its progress to its state, if it has one. Call this every few seconds.
    pub fn save_state(&self) -> io::Result<()> {
        match self.running() {
            Some(Running {
                search,
                job,
                track: Some(track),
                ..
            }) => track.save(&search, &job),
            _ => Ok(()),
        }
    }

    pub(super) fn showing<T>(&self, running: Running, work: impl FnOnce() -> T) -> T {
        *self.lock() = Some(running);
        let outcome = work();
        *self.lock() = None;
        outcome
    }

    fn running(&self) -> Option<Running> {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Option<Running>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
