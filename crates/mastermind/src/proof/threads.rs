//! How a search shares its guesses among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use enigmi_job::Stopped;
use rayon::prelude::*;

/// Where in the tree a call is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Threads {
    /// This level has few guesses, and their parts get all threads in turn.
    Below,
    /// The top level that shares its guesses among threads.
    Here,
    /// Below that. No progress is reported, and only the prover's large sets still share.
    Taken,
}

impl Threads {
    pub(super) fn one_level_down(self) -> Self {
        match self {
            Self::Below => Self::Here,
            Self::Here | Self::Taken => Self::Taken,
        }
    }
}

/// Has every thread take the next item as it comes free, so that the likeliest are still tried first.
pub(super) fn share_in_order<T: Sync>(
    items: &[T],
    work: impl Fn(&T) -> Result<(), Stopped> + Sync,
) -> Result<(), Stopped> {
    let next = AtomicUsize::new(0);
    let threads = 0..rayon::current_num_threads();
    threads.into_par_iter().try_for_each(|_| {
        while let Some(item) = items.get(next.fetch_add(1, Relaxed)) {
            work(item)?;
        }
        Ok(())
    })
}
