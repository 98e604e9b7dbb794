//! A program and all its descendants, and what the system tells of them.

use std::fmt::Debug;
use std::io;
use std::process::{Child, ChildStdin, ChildStdout, ExitStatus};
use std::time::Duration;

use crate::Denial;

pub(crate) trait Family: Debug + Send {
    /// `None` where the system does not tell.
    fn sample(&mut self) -> Option<Sample>;

    /// `None` while the first process runs. It is not asked again once it has ended.
    fn ending(&mut self) -> io::Result<Option<Ending>>;

    /// Sleeps for this long at most, and perhaps only until a process ends.
    fn pause(&self, longest: Duration);

    /// The latest thing that the sandbox was seen to deny.
    fn denial(&self) -> Option<Denial>;

    /// Returns once all are dead, so that none can still write to the folder that is about to be removed.
    fn kill(&mut self);
}

/// A family whose first process has just started.
#[derive(Debug)]
pub(crate) struct Started {
    pub family: Box<dyn Family>,
    /// The number of that process, and of its group.
    pub id: u32,
    pub pipes: Option<(ChildStdin, ChildStdout)>,
}

impl Started {
    pub(super) fn pipes_of(child: &mut Child) -> Option<(ChildStdin, ChildStdout)> {
        child.stdin.take().zip(child.stdout.take())
    }
}

/// One look at it while it runs.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Sample {
    pub processes: usize,
    pub processor_time: Duration,
    /// It holds this many bytes, or has held them.
    pub peak_memory: u64,
    /// One of its threads is computing, or waits for a processor or a disk.
    pub is_runnable: bool,
    /// It passed the limit on processes or threads, and was killed.
    pub had_too_many: bool,
}

/// What is known once its first process has ended.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Ending {
    pub status: ExitStatus,
    pub processor_time: Option<Duration>,
    pub peak_memory: u64,
    pub had_too_many: bool,
}
