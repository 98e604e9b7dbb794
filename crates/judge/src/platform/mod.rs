//! All that differs between operating systems.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod system;

pub(crate) use system::{Family, never_block, spawn, unread_bytes};

/// What a program and all its descendants hold.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    pub processes: usize,
    pub bytes: u64,
    /// Processor time, in the system's own unit.
    pub ticks: u64,
}
