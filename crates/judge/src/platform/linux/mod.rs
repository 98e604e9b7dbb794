//! Linux, where a program is traced and can be put in a sandbox. Three means share the work, and none needs root:
//!
//! | means | module | what it does |
//! | --- | --- | --- |
//! | Landlock | `confine` | says which files the program may read and write |
//! | seccomp | `filter`, `calls` | says which system calls it may make |
//! | ptrace | `tracer` | counts and measures its processes, and ends them all, even if the judge is killed |

mod calls;
mod confine;
mod filter;
mod memory;
mod ptrace;
mod tracer;

use std::io;
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::family::{Ending, Family, Sample, Started};
use super::untraced::Untraced;
use crate::Denial;
use crate::walls::Walls;
use confine::{confine, has_landlock};
use memory::{Scale, Status};
use ptrace::Tracee;
use tracer::{Census, Shared, Tracer};

static CAN_TRACE: LazyLock<bool> = LazyLock::new(|| {
    // A child asks to be traced before it looks for its program, so it gets as far as not finding this one.
    let mut nothing = Command::new("/no such program");
    nothing.stdin(Stdio::null());
    let started = Traced::start(nothing, None, 0);
    started.is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
});

/// `None` if programs can be put in a sandbox.
pub(crate) fn why_no_sandbox() -> Option<&'static str> {
    static HAS_LANDLOCK: LazyLock<bool> = LazyLock::new(has_landlock);
    match (*HAS_LANDLOCK, *CAN_TRACE) {
        (false, _) => Some("this kernel has no Landlock, or has it turned off"),
        (_, false) => Some("this system does not let a process trace its own children"),
        (true, true) => None,
    }
}

pub(crate) fn start(command: Command, walls: Option<&Walls>, memory: u64) -> io::Result<Started> {
    match walls {
        None if !*CAN_TRACE => Untraced::start(command),
        _ => Traced::start(command, walls, memory),
    }
}

#[derive(Debug)]
struct Traced {
    shared: Arc<Shared>,
    tracer: Option<JoinHandle<()>>,
    scale: Scale,
    has_told_ending: bool,
}

impl Traced {
    fn start(mut command: Command, walls: Option<&Walls>, memory: u64) -> io::Result<Started> {
        confine(&mut command, walls)?;
        let shared = Arc::new(Shared::default());
        let (announce, announcement) = mpsc::channel();
        let follow = {
            let shared = shared.clone();
            move || match command.spawn() {
                Ok(child) => {
                    drop(command);
                    let tracer = Tracer::new(&shared, Tracee(child.id().cast_signed()));
                    _ = announce.send(Ok(child));
                    tracer.follow();
                }
                Err(error) => _ = announce.send(Err(error)),
            }
        };
        let family = Self {
            tracer: Some(thread::Builder::new().spawn(follow)?),
            shared,
            scale: Scale::new(memory),
            has_told_ending: false,
        };
        let mut child = announcement.recv().map_err(io::Error::other)??;
        Ok(Started {
            family: Box::new(family),
            id: child.id(),
            pipes: Started::pipes_of(&mut child),
        })
    }
}

fn processor_time(census: &Census) -> Duration {
    let of_living = census
        .processes
        .iter()
        .filter_map(|process| process.processor_time());
    census.time_of_ended + of_living.sum::<Duration>()
}

impl Family for Traced {
    fn sample(&mut self) -> Option<Sample> {
        let census = self.shared.census();
        let tasks = Vec::from_iter(census.tasks.iter().copied());
        let mut sample = Sample {
            processes: census.processes.len(),
            processor_time: processor_time(&census),
            peak_memory: census.peak_of_ended,
            is_runnable: true,
            had_too_many: census.had_too_many,
        };
        drop(census);
        let statuses = Vec::from_iter(tasks.into_iter().filter_map(Status::of));
        sample.peak_memory = sample.peak_memory.max(self.scale.peak(&statuses));
        sample.is_runnable =
            statuses.is_empty() || statuses.iter().any(|status| status.is_runnable);
        Some(sample)
    }

    fn ending(&mut self) -> io::Result<Option<Ending>> {
        let census = self.shared.census();
        self.has_told_ending = census.status.is_some();
        Ok(census.status.map(|status| Ending {
            status,
            processor_time: Some(processor_time(&census)),
            peak_memory: census.peak_of_ended,
            had_too_many: census.had_too_many,
        }))
    }

    fn pause(&self, longest: Duration) {
        let census = self.shared.census();
        let has_news = census.status.is_some() && !self.has_told_ending;
        if !has_news && !census.tasks.is_empty() {
            drop(self.shared.ended.wait_timeout(census, longest));
        }
    }

    fn denial(&self) -> Option<Denial> {
        self.shared.census().denial.clone()
    }

    fn kill(&mut self) {
        self.shared.census().doom();
        if let Some(tracer) = self.tracer.take() {
            _ = tracer.join();
        }
    }
}
