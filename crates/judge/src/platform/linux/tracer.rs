//! The thread that follows every process and thread of one program.
//!
//! The kernel stops a new task until its tracer lets it go, and keeps an ended one until its tracer has looked at it.
//! So the tasks can be counted before they run, and their time and memory read before they vanish, even if no parent
//! waits for them. In between they run at full speed.

use std::collections::{HashMap, HashSet};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use libc::c_int;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use super::calls::{self, Opening, Ruling};
use super::memory::Status;
use super::ptrace::{Tracee, next_with_news};
use crate::{Denial, Limits};

const OPTIONS: c_int = libc::PTRACE_O_TRACEFORK
    | libc::PTRACE_O_TRACEVFORK
    | libc::PTRACE_O_TRACECLONE
    | libc::PTRACE_O_TRACEEXEC
    | libc::PTRACE_O_TRACEEXIT
    | libc::PTRACE_O_TRACESECCOMP
    | libc::PTRACE_O_TRACESYSGOOD
    | libc::PTRACE_O_EXITKILL;
/// The signal of a stop at the return from a system call.
const CALL_RETURNS: c_int = libc::SIGTRAP | 0x80;

/// What the tracer knows, for the judge's own thread to read.
#[derive(Debug, Default)]
pub struct Shared {
    census: Mutex<Census>,
    /// The first process has ended, or the last.
    pub ended: Condvar,
}

#[derive(Debug, Default)]
pub struct Census {
    /// Those that are alive.
    pub tasks: HashSet<Tracee>,
    /// The first thread of each process among them.
    pub processes: HashSet<Tracee>,
    /// Ended processes, which keep their numbers until they are waited for.
    zombies: Vec<Tracee>,
    pub time_of_ended: Duration,
    /// The most that any one process had held when it ended.
    pub peak_of_ended: u64,
    /// Of the first process.
    pub status: Option<ExitStatus>,
    pub had_too_many: bool,
    /// The latest.
    pub denial: Option<Denial>,
    /// Any task that still appears is killed at once.
    is_doomed: bool,
}

impl Shared {
    pub fn census(&self) -> MutexGuard<'_, Census> {
        self.census.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Census {
    /// A new task is heard of twice, from its parent and from itself, and may have ended in between.
    pub fn admit(&mut self, task: Tracee) {
        if self.tasks.contains(&task) || !task.is_ours() {
            return;
        }
        self.tasks.insert(task);
        if task.processor_time().is_some() {
            self.processes.insert(task);
        }
        if self.tasks.len() + self.zombies.len() > Limits::MOST_TASKS {
            self.zombies
                .retain(|&zombie| pid(zombie).is_some_and(|pid| test_kill_process(pid).is_ok()));
        }
        let tasks = self.tasks.len() + self.zombies.len();
        if self.processes.len() > Limits::MOST_PROCESSES || tasks > Limits::MOST_TASKS {
            self.had_too_many = true;
            self.doom();
        } else if self.is_doomed {
            kill(task);
        }
    }

    pub fn doom(&mut self) {
        self.is_doomed = true;
        self.tasks.iter().copied().for_each(kill);
    }

    fn bury(&mut self, task: Tracee) -> ExitStatus {
        self.time_of_ended += task.processor_time().unwrap_or_default();
        self.tasks.remove(&task);
        if self.processes.remove(&task) {
            self.zombies.push(task);
        }
        ExitStatus::from_raw(task.take_end())
    }
}

fn pid(task: Tracee) -> Option<Pid> {
    Pid::from_raw(task.0)
}

fn kill(task: Tracee) {
    // It fails only for one that is dying already.
    _ = pid(task).map(|pid| kill_process(pid, Signal::KILL));
}

/// It must run on the thread that started the program.
pub struct Tracer<'a> {
    shared: &'a Shared,
    first: Tracee,
    has_begun: bool,
    /// The calls whose result is awaited.
    openings: HashMap<Tracee, Opening>,
}

impl<'a> Tracer<'a> {
    pub fn new(shared: &'a Shared, first: Tracee) -> Self {
        shared.census().admit(first);
        Self {
            shared,
            first,
            has_begun: false,
            openings: HashMap::new(),
        }
    }

    /// Returns once every task has ended.
    pub fn follow(mut self) {
        while let Some((task, has_ended)) = next_with_news() {
            if has_ended {
                self.on_end(task);
            } else if let Some(status) = task.take_stop() {
                self.on_stop(task, status >> 8, status & 0xff);
            }
        }
    }

    fn on_end(&mut self, task: Tracee) {
        let mut census = self.shared.census();
        let status = census.bury(task);
        if task == self.first {
            census.status.get_or_insert(status);
        }
        if task == self.first || census.tasks.is_empty() {
            self.shared.ended.notify_all();
        }
    }

    fn on_stop(&mut self, task: Tracee, event: c_int, signal: c_int) {
        if !self.has_begun {
            self.has_begun = true;
            task.set_options(OPTIONS);
            return task.resume(0);
        }
        let mut census = self.shared.census();
        match (event, signal) {
            (libc::PTRACE_EVENT_FORK | libc::PTRACE_EVENT_VFORK | libc::PTRACE_EVENT_CLONE, _) => {
                task.other_in_event()
                    .into_iter()
                    .for_each(|child| census.admit(child));
            }
            // Each new task starts with this signal. A program has no other use for it.
            (0, libc::SIGSTOP) => census.admit(task),
            // A thread that starts a program takes over the number of its process.
            (libc::PTRACE_EVENT_EXEC, _) => {
                if let Some(former) = task.other_in_event().filter(|&former| former != task) {
                    census.tasks.remove(&former);
                }
            }
            (libc::PTRACE_EVENT_EXIT, _) => {
                let peak = Status::of(task).map_or(0, |status| status.peak_bytes);
                census.peak_of_ended = census.peak_of_ended.max(peak);
            }
            (libc::PTRACE_EVENT_SECCOMP, _) => match calls::rule_on(task, self.first) {
                Ruling::Passes => {}
                Ruling::Denied(denial) => census.denial = Some(denial),
                Ruling::Opens(opening) => {
                    self.openings.insert(task, opening);
                    return task.finish_call();
                }
                Ruling::Unknown => kill(task),
            },
            (0, CALL_RETURNS) => {
                let denial = self
                    .openings
                    .remove(&task)
                    .and_then(|opening| opening.denial(task));
                census.denial = denial.or(census.denial.take());
            }
            (0, signal) => return task.resume(signal),
            _ => {}
        }
        task.resume(0);
    }
}
