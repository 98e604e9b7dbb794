//! Where a job reads the time.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use web_time::Instant;

type Reading = Box<dyn Fn() -> Duration + Send + Sync>;

/// The system's clock, or one that the caller supplies.
#[derive(Clone, Default)]
pub(crate) struct Clock(Option<Arc<AssertUnwindSafe<Reading>>>);

impl Clock {
    pub fn new(now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(AssertUnwindSafe(Box::new(now)))))
    }

    /// The time since some fixed moment.
    pub fn now(&self) -> Duration {
        static FIRST_READING: OnceLock<Instant> = OnceLock::new();
        match &self.0 {
            Some(reading) => (reading.0)(),
            None => FIRST_READING.get_or_init(Instant::now).elapsed(),
        }
    }
}

impl fmt::Debug for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "custom" } else { "system" })
    }
}

/// A span of time on one clock.
#[derive(Debug, Clone)]
pub(crate) struct TimeLimit {
    clock: Clock,
    start: Duration,
    length: Duration,
}

impl TimeLimit {
    pub fn from_now(clock: &Clock, length: Duration) -> Self {
        Self {
            clock: clock.clone(),
            start: clock.now(),
            length,
        }
    }

    fn elapsed(&self) -> Duration {
        self.clock.now().saturating_sub(self.start)
    }

    pub fn left(&self) -> Duration {
        self.length.saturating_sub(self.elapsed())
    }

    pub fn fraction_gone(&self) -> f64 {
        if self.length.is_zero() {
            return 1.0;
        }
        self.elapsed().div_duration_f64(self.length)
    }
}
