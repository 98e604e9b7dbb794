//! What the course gives a program: its files, its time and its memory.

use std::time::Duration;

use crate::prelude::*;

/// Where a program finds its case, by the course's convention.
pub const INPUT_FILE: &str = "input.txt";
/// Where it leaves its answer.
pub const OUTPUT_FILE: &str = "output.txt";

/// How a program gets its case, and what it may use for one.
#[derive(Debug, Default, Args)]
pub struct CourseTerms {
    /// Programs use standard input and output instead of input.txt and output.txt.
    #[arg(long)]
    pub stdio: bool,
    /// The processor time for one case [default: 1s]
    #[arg(long, value_name = "DURATION")]
    pub time: Option<Time>,
    /// The memory for one case, with its stack [default: 1GiB]
    #[arg(long, value_name = "SIZE")]
    pub memory: Option<Memory>,
}

impl CourseTerms {
    pub(super) fn time(&self) -> Duration {
        self.time.map_or(Duration::from_secs(1), |time| time.0)
    }

    pub(super) fn memory(&self) -> u64 {
        self.memory.map_or(1 << 30, |memory| memory.0)
    }
}
