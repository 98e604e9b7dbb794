//! One running program in a scratch folder. Dropping it ends its processes.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::meter::Meter;
use crate::platform::{self, Family, Started};
use crate::sandbox::Cell;
use crate::scratch::Scratch;
use crate::{Denial, Error, Fault, Job, Limits, crowd};

/// How often the program's time, memory and files are measured.
pub(crate) const WATCH_INTERVAL: Duration = Duration::from_millis(10);
/// How long the program's own children may sleep before they follow it out.
const GRACE: Duration = Duration::from_millis(200);
const STDERR_KEPT: u64 = 2000;

/// A program that is ready to start.
#[derive(Clone, Copy)]
pub(crate) struct Launch<'a> {
    pub cell: &'a Cell,
    /// Whether to look out for the files that it is denied. That slows each opening of one.
    pub watches_files: bool,
    /// As it was typed.
    pub name: &'a str,
    pub limits: Limits,
}

/// How the wait for a program ended.
pub(crate) enum Waited {
    Ended(ExitStatus),
    PastLimit(Fault),
    /// The machine gave it too little time for any verdict.
    Starved,
}

#[derive(Debug)]
pub(crate) struct Process {
    family: Box<dyn Family>,
    /// Its input and its output, if those are pipes.
    pub pipes: Option<(ChildStdin, ChildStdout)>,
    is_in_sandbox: bool,
    pub limits: Limits,
    pub meter: Meter,
    start: Instant,
    watched: Duration,
    status: Option<ExitStatus>,
    bytes_given: u64,
    scratch: Arc<Scratch>,
}

impl Process {
    pub fn start(
        launch: Launch<'_>,
        scratch: Arc<Scratch>,
        stdin: Stdio,
        stdout: Stdio,
    ) -> Result<Self, Error> {
        let (mut command, mut walls) = launch.cell.in_folder(&scratch);
        if let Some(walls) = &mut walls {
            walls.watches_files = launch.watches_files;
        }
        command
            .stdin(stdin)
            .stdout(stdout)
            .stderr(scratch.append_to_stderr()?);
        let bytes_given = scratch.bytes();
        platform::set_limits(&mut command, &launch.limits, bytes_given);
        let cannot_start = |cause| Error::Start {
            program: launch.name.to_owned(),
            cause,
        };
        let start = Instant::now();
        let started = platform::start(command, walls.as_ref(), launch.limits.memory);
        let Started { family, id, pipes } = started.map_err(cannot_start)?;
        scratch.janitor().look_after(Some(id));
        Ok(Self {
            family,
            pipes,
            is_in_sandbox: walls.is_some(),
            limits: launch.limits,
            meter: Meter::default(),
            start,
            watched: Duration::ZERO,
            status: None,
            bytes_given,
            scratch,
        })
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// The program's exit status, once it has ended.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.status.is_none()
            && let Some(ending) = self.family.ending()?
        {
            self.meter.record_ending(self.elapsed(), &ending);
            self.status = Some(ending.status);
        }
        Ok(self.status)
    }

    /// Until the program ends or passes a limit, or the clock passes `patience`.
    pub fn wait(&mut self, patience: Duration, job: &Job) -> Result<Waited, Error> {
        loop {
            job.check()?;
            if crowd::has_several() {
                self.meter.note_company();
            }
            if let Some(status) = self.status()? {
                return Ok(Waited::Ended(status));
            }
            let most_time = match self.meter.was_crowded() {
                true => self.limits.crowded_time(),
                false => self.limits.time,
            };
            if let Err(fault) = self.watch(most_time) {
                return Ok(Waited::PastLimit(fault));
            }
            if self.elapsed() > patience {
                return Ok(Waited::Starved);
            }
            self.pause();
        }
    }

    /// Sleeps for a moment, or until the program ends.
    pub fn pause(&self) {
        self.family.pause(WATCH_INTERVAL / 2);
    }

    /// Checks the limits, with `most_time` for processor time. Cheap to call often.
    pub fn watch(&mut self, most_time: Duration) -> Result<(), Fault> {
        if self.elapsed() < self.watched + WATCH_INTERVAL {
            return Ok(());
        }
        self.measure();
        self.check_output()?;
        self.meter.check(&self.limits, most_time)
    }

    /// Gives the number of its processes that are alive.
    pub fn measure(&mut self) -> usize {
        let sample = self.family.sample();
        self.watched = self.elapsed();
        if sample.is_some() || self.status.is_none() {
            self.meter.record(self.watched, sample);
        }
        sample.map_or(0, |sample| sample.processes)
    }

    fn check_output(&self) -> Result<(), Fault> {
        let written = self.scratch.bytes().saturating_sub(self.bytes_given);
        if written > self.limits.output {
            return Err(Fault::OutputLimit);
        }
        Ok(())
    }

    /// Judges the way that the program ended. A limit comes first, since passing one can end it in any way.
    pub fn check_ending(&self, status: ExitStatus) -> Result<(), Fault> {
        self.check_output()?;
        self.meter.check(&self.limits, self.limits.time)?;
        if status.success() {
            return Ok(());
        }
        // Java is given the limit as the size of its heap.
        if self.last_words().contains("java.lang.OutOfMemoryError") {
            return Err(Fault::MemoryLimit);
        }
        Err(Fault::Crashed(status.to_string().replace(':', "")))
    }

    /// After the program has ended, its other processes must too.
    pub fn check_leftovers(&mut self) -> Result<(), Fault> {
        let own_time = self.meter.own_time();
        loop {
            let alive = self.measure();
            // What they use counts too.
            self.check_output()?;
            self.meter.check(&self.limits, self.limits.time)?;
            if alive == 0 {
                return Ok(());
            }
            if self.meter.own_time() > own_time + GRACE {
                return Err(Fault::LeftRunning);
            }
            self.pause();
        }
    }

    /// What the sandbox has kept from it, going by the tracer or else by its `message`.
    pub fn denial(&self, message: &str) -> Option<Denial> {
        let suspected = || Denial::suspected_in(message).filter(|_| self.is_in_sandbox);
        self.family.denial().or_else(suspected)
    }

    /// The end of what the program wrote to standard error.
    pub fn last_words(&self) -> String {
        let bytes = self.end_of_stderr().unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn end_of_stderr(&self) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.scratch.stderr())?;
        let start = file.metadata()?.len().saturating_sub(STDERR_KEPT);
        file.seek(SeekFrom::Start(start))?;
        let mut bytes = Vec::new();
        file.take(STDERR_KEPT).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.family.kill();
        self.scratch.janitor().look_after(None);
    }
}
