//! What a program used.

use std::time::Duration;

/// Of a program and all that it started.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    /// In user and system mode. Where the system does not tell, it is the wall time.
    pub processor_time: Duration,
    /// From its start, waiting included.
    pub wall_time: Duration,
    /// Resident bytes, or 0 where the system does not tell.
    pub peak_memory: u64,
}

impl Usage {
    /// Of this run and another after it.
    #[must_use]
    pub fn and_then(self, next: Self) -> Self {
        Self {
            processor_time: self.processor_time + next.processor_time,
            wall_time: self.wall_time + next.wall_time,
            peak_memory: self.peak_memory.max(next.peak_memory),
        }
    }
}
