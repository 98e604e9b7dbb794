//! A program that reads one input and writes one output.

use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use crate::process::{Launch, Process, Waited};
use crate::scratch::Scratch;
use crate::{Denial, Error, Fault, Job, Usage, crowd, platform};

/// For how many times its wall cap each try waits on a machine that starves it.
const PATIENCE: [u32; 3] = [2, 8, 64];

/// An input, and how it reaches the program.
#[derive(Debug, Clone, Copy)]
pub struct Batch<'a> {
    input: &'a [u8],
    files: Option<(&'a str, &'a str)>,
}

impl<'a> Batch<'a> {
    /// Through standard input and standard output.
    pub fn stdio(input: &'a [u8]) -> Self {
        Self { input, files: None }
    }

    /// Through files of these names in the program's folder.
    pub fn files(input: &'a [u8], input_name: &'a str, output_name: &'a str) -> Self {
        Self {
            input,
            files: Some((input_name, output_name)),
        }
    }

    /// An empty file is an output, but an empty stream is none.
    fn read_output(&self, path: &Path) -> Result<String, Fault> {
        let bytes = match (read_plain_file(path), self.files) {
            (Some(bytes), Some(_)) => bytes,
            (Some(bytes), None) if !bytes.is_empty() => bytes,
            (_, Some((_, name))) => return Err(Fault::NoOutput(name.to_owned())),
            (_, None) => return Err(Fault::NoOutput("output".to_owned())),
        };
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// What came of a batch. Its texts are the program's own, control codes included.
#[derive(Debug, Clone)]
pub struct Run {
    /// The output, or why there is none to judge.
    pub output: Result<String, Fault>,
    /// Wall time.
    pub time: Duration,
    /// The end of its standard error.
    pub last_words: String,
    /// What the sandbox kept from it.
    pub denial: Option<Denial>,
    /// In the try that counted.
    pub usage: Usage,
    /// More than 1 if a crowded machine may have caused a fault, so that it was run again.
    pub tries: usize,
}

enum Outcome {
    Settled(Run),
    /// A fault that a quieter machine might not give.
    Doubtful(Run),
    Starved,
}

pub(crate) fn run(launch: Launch<'_>, batch: Batch<'_>, job: &Job) -> Result<Run, Error> {
    let mut doubtful = None;
    for (tries, patience) in (1..).zip(PATIENCE) {
        let once = || run_once(launch, batch, patience, job);
        let outcome = match tries {
            1 => crowd::beside_others(once)?,
            _ => crowd::alone(once)?,
        };
        match outcome {
            Outcome::Settled(run) => return Ok(Run { tries, ..run }),
            Outcome::Doubtful(run) => doubtful = Some(Run { tries, ..run }),
            Outcome::Starved => {}
        }
    }
    doubtful.ok_or_else(|| Error::Starved(launch.name.to_owned()))
}

fn run_once(
    launch: Launch<'_>,
    batch: Batch<'_>,
    patience: u32,
    job: &Job,
) -> Result<Outcome, Error> {
    job.check()?;
    let scratch = Scratch::new()?;
    // The streams are files, so neither side can ever block the other.
    let (stdin, output_path) = match batch.files {
        Some((input_name, output_name)) => {
            fs::write(scratch.work().join(input_name), batch.input)?;
            (Stdio::null(), scratch.work().join(output_name))
        }
        None => {
            fs::write(scratch.stdin(), batch.input)?;
            (File::open(scratch.stdin())?.into(), scratch.stdout())
        }
    };
    let stdout = File::create(scratch.stdout())?;
    let patience = launch.limits.wall_cap().saturating_mul(patience);
    let mut process = Process::start(launch, scratch, stdin, stdout.into())?;

    let waited = process.wait(patience, job)?;
    let was_crowded = process.meter.was_crowded();
    let (ending, is_doubtful) = match waited {
        Waited::Starved => return Ok(Outcome::Starved),
        Waited::PastLimit(fault) => (Err(fault), false),
        Waited::Ended(status) => {
            let ending = process.check_ending(status);
            let is_doubtful = match ending {
                Err(Fault::TimeLimit) => true,
                // The system kills a process when all of them together have used up its memory.
                Err(Fault::Crashed(_)) => platform::was_killed(status),
                _ => false,
            };
            (ending, is_doubtful && was_crowded)
        }
    };
    let output = ending
        .and_then(|()| process.check_leftovers())
        .and_then(|()| batch.read_output(&output_path));
    let usage = process.meter.usage();
    let last_words = process.last_words();
    let run = Run {
        denial: process.denial(&last_words),
        output,
        time: usage.wall_time,
        last_words,
        usage,
        tries: 1,
    };
    Ok(match is_doubtful {
        true => Outcome::Doubtful(run),
        false => Outcome::Settled(run),
    })
}

/// Reading anything else, such as a FIFO, might never end.
fn read_plain_file(path: &Path) -> Option<Vec<u8>> {
    if !path.symlink_metadata().ok()?.is_file() {
        return None;
    }
    fs::read(path).ok()
}
