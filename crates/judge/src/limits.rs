//! The bounds that a program is held to.

use std::time::Duration;

/// What a program may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// Processor time, over all of its processes and threads.
    pub time: Duration,
    /// Computing and sleeping together. Waiting for a free processor does not count. Without this, it is twice
    /// `time` and a second.
    pub wall_time: Option<Duration>,
    /// Resident bytes, over all of its processes. A page that they share counts once. The stack may take them all.
    pub memory: u64,
    /// Bytes printed and written to its folder.
    pub output: u64,
    /// In a dialogue, how long it may sleep before it answers.
    pub idle: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(1),
            wall_time: None,
            memory: 1 << 30,
            output: 64 << 20,
            idle: Duration::from_secs(10),
        }
    }
}

impl Limits {
    /// The processes that a program may have alive at once.
    pub const MOST_PROCESSES: usize = 64;
    /// Its threads, together with the ended processes that it has not waited for.
    pub const MOST_TASKS: usize = 1024;

    /// [`wall_time`](Self::wall_time), or its default.
    pub fn wall_cap(&self) -> Duration {
        let doubled = self.time.saturating_mul(2);
        self.wall_time
            .unwrap_or(doubled.saturating_add(Duration::from_secs(1)))
    }

    /// With both times multiplied.
    #[must_use]
    pub fn slowed(mut self, factor: f64) -> Self {
        self.time = times(self.time, factor);
        self.wall_time = self.wall_time.map(|time| times(time, factor));
        self
    }

    /// The processor time at which a run on a crowded machine is stopped. Sharing caches and cores can make the same
    /// work cost this much more.
    pub(crate) fn crowded_time(&self) -> Duration {
        self.time.saturating_add(self.time / 2)
    }
}

fn times(time: Duration, factor: f64) -> Duration {
    Duration::try_from_secs_f64(time.as_secs_f64() * factor).unwrap_or(Duration::MAX)
}
