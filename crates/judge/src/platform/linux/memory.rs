//! The memory of several processes together, with nothing counted twice.

use std::collections::BTreeMap;
use std::fs;

use super::ptrace::Tracee;

/// What `/proc` says of a task.
pub struct Status {
    task: Tracee,
    process: u64,
    /// It computes, or waits for a processor, a disk or its tracer.
    pub is_runnable: bool,
    resident_bytes: u64,
    pub peak_bytes: u64,
}

impl Status {
    pub fn of(task: Tracee) -> Option<Self> {
        let text = read(task, "status")?;
        Some(Self {
            task,
            process: field(&text, "Tgid")?.parse().ok()?,
            is_runnable: matches!(field(&text, "State")?, "R" | "D" | "t"),
            resident_bytes: bytes(&text, "VmRSS")?,
            peak_bytes: bytes(&text, "VmHWM")?,
        })
    }

    /// What it has resident, with each page divided among the processes that share it.
    fn share_of_bytes(&self) -> Option<u64> {
        bytes(&read(self.task, "smaps_rollup")?, "Pss")
    }
}

fn read(task: Tracee, file: &str) -> Option<String> {
    let bytes = fs::read(format!("/proc/{}/{file}", task.0)).ok()?;
    // A process may give itself any name.
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let value = text
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))?;
    value.split_ascii_whitespace().next()
}

fn bytes(text: &str, name: &str) -> Option<u64> {
    let kibibytes: u64 = field(text, name)?.parse().ok()?;
    Some(kibibytes << 10)
}

#[derive(Debug)]
pub struct Scale {
    limit: u64,
    /// The sum of the resident bytes when the shares were last added up.
    weighed_at: u64,
}

impl Scale {
    pub fn new(limit: u64) -> Self {
        Self {
            limit,
            weighed_at: 0,
        }
    }

    /// Bytes that the tasks hold, or have held.
    pub fn peak(&mut self, tasks: &[Status]) -> u64 {
        let processes = BTreeMap::from_iter(tasks.iter().map(|status| (status.process, status)));
        let of_one = tasks
            .iter()
            .map(|status| status.peak_bytes)
            .max()
            .unwrap_or(0);
        // Forks share their pages, so this sum is too high. The true one is slow to read.
        let at_most: u64 = processes.values().map(|status| status.resident_bytes).sum();
        let has_grown = at_most > self.weighed_at + self.weighed_at / 8;
        if processes.len() < 2 || !(has_grown || at_most > self.limit) {
            return of_one;
        }
        self.weighed_at = at_most;
        let weigh = || -> u64 {
            processes
                .values()
                .filter_map(|status| status.share_of_bytes())
                .sum()
        };
        // Shares shift while they are read if a process starts or ends.
        of_one.max(weigh().min(weigh()))
    }
}
