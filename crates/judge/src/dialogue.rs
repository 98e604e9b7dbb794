//! A program that takes turns with its judge, a line at a time.

use std::io::{self, ErrorKind, Write};
use std::process::{ChildStdin, Stdio};
use std::time::{Duration, Instant};

use crate::lines::{Lines, Next};
use crate::platform::Pipe;
use crate::process::{Launch, Process, WATCH_INTERVAL};
use crate::scratch::Scratch;
use crate::{Denial, Error, Fault, Job, Usage, platform};

/// How long it gets to end once its input has.
const PARTING_TIME: Duration = Duration::from_millis(500);

/// A running program. Dropping it stops the program and removes its folder.
#[derive(Debug)]
pub struct Dialogue {
    process: Process,
    input: Option<ChildStdin>,
    lines: Lines,
    last_sent: usize,
    job: Job,
}

/// What came of waiting for a program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Heard {
    /// It printed this.
    Line(String),
    /// It did something wrong instead.
    Fault(Fault),
}

impl Dialogue {
    pub(crate) fn start(launch: Launch<'_>, job: &Job) -> Result<Self, Error> {
        let allowance = launch.limits.output;
        let mut process = Process::start(launch, Scratch::new()?, Stdio::piped(), Stdio::piped())?;
        let (input, output) = process
            .pipes
            .take()
            .ok_or(io::Error::from(ErrorKind::NotConnected))?;
        let output = Pipe::new(&input, output)?;
        Ok(Self {
            process,
            input: Some(input),
            lines: Lines::new(output, allowance),
            last_sent: 0,
            job: job.clone(),
        })
    }

    /// The program's next line that is not blank, trimmed.
    pub fn receive(&mut self) -> Result<Heard, Error> {
        self.process.meter.excuse(self.process.elapsed());
        let asleep_before = self.process.meter.asleep();
        let mut ended: Option<Instant> = None;
        loop {
            self.job.check()?;
            let next = self.lines.next(WATCH_INTERVAL);
            if let Err(fault) = self.watch(asleep_before) {
                return Ok(Heard::Fault(fault));
            }
            let is_closed = match next {
                Next::Line(line) => return Ok(Heard::Line(line)),
                Next::TooMuch => return Ok(Heard::Fault(Fault::OutputLimit)),
                Next::NotYet => false,
                Next::Closed => true,
            };
            if let Some(status) = self.process.status()? {
                // A child of the program may hold its output open, so that is not waited for long.
                let waited = ended.get_or_insert_with(Instant::now).elapsed();
                if is_closed || waited > PARTING_TIME {
                    let ending = self.process.check_ending(status);
                    let fault = ending.and_then(|()| self.process.check_leftovers()).err();
                    return Ok(Heard::Fault(fault.unwrap_or(Fault::QuitEarly)));
                }
            } else if is_closed {
                std::thread::sleep(WATCH_INTERVAL / 10);
            }
        }
    }

    /// Checks the limits while an answer is awaited. A program that idles its time away is blamed for the idling.
    fn watch(&mut self, asleep_before: Duration) -> Result<(), Fault> {
        let limits = self.process.limits;
        let verdict = self.process.watch(limits.time);
        let idle = self.process.meter.asleep() - asleep_before;
        let idled_time_away = verdict == Err(Fault::TimeLimit) && idle > limits.wall_cap() / 2;
        if idle <= limits.idle && !idled_time_away {
            verdict
        } else if self.unread() > 0 {
            Err(Fault::NotReading)
        } else {
            Err(Fault::Stalled)
        }
    }

    /// Sends a short line. If the program has ended, the next `receive` says how.
    pub fn send(&mut self, line: &str) -> Result<(), Fault> {
        let line = format!("{line}\n");
        self.last_sent = line.len();
        let Some(input) = &mut self.input else {
            return Ok(());
        };
        match input.write_all(line.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Fault::NotReading),
            _ => Ok(()),
        }
    }

    /// Whether lines before the last one sent are still unread: the program talks without listening.
    pub fn is_deaf(&self) -> bool {
        self.unread() > self.last_sent as u64
    }

    fn unread(&self) -> u64 {
        self.input.as_ref().map_or(0, platform::unread_bytes)
    }

    /// Wall time since the start.
    pub fn elapsed(&self) -> Duration {
        self.process.elapsed()
    }

    /// What the program has used so far.
    pub fn usage(&mut self) -> Usage {
        self.process.measure();
        self.process.meter.usage()
    }

    /// The end of the program's standard error, control codes included.
    pub fn last_words(&self) -> String {
        self.process.last_words()
    }

    /// What the sandbox has kept from the program.
    pub fn denial(&self) -> Option<Denial> {
        self.process.denial(&self.last_words())
    }

    /// Ends the program's input. How it takes that is no fault, unless it ends well and leaves a process running.
    /// It is a fault if it had passed a limit by then.
    pub fn finish(&mut self) -> Result<(), Fault> {
        let limits = self.process.limits;
        self.process.measure();
        self.process.meter.check(&limits, limits.time)?;
        self.input = None;
        let parted = Instant::now();
        while parted.elapsed() < PARTING_TIME && self.process.watch(limits.time).is_ok() {
            if let Ok(Some(status)) = self.process.status() {
                return match self.process.check_ending(status) {
                    Ok(()) => self.process.check_leftovers(),
                    // Its peak is known only now, if it ended before it was looked at.
                    Err(Fault::MemoryLimit) => Err(Fault::MemoryLimit),
                    Err(_) => Ok(()),
                };
            }
            self.process.pause();
        }
        Ok(())
    }
}
