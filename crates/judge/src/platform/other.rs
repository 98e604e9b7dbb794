//! Systems without process groups: only the program itself is stopped, and only its wall time and files are watched.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use tempfile::TempDir;

use super::family::Ending;
use crate::Limits;

pub(crate) fn set_limits(_command: &mut Command, _limits: &Limits, _bytes_given: u64) {}

pub(super) fn ending(child: &mut Child) -> io::Result<Option<Ending>> {
    Ok(child.try_wait()?.map(|status| Ending {
        status,
        processor_time: None,
        peak_memory: 0,
        had_too_many: false,
    }))
}

pub(super) fn kill_group(_id: u32) {}

#[derive(Debug)]
pub(crate) struct Pipe(Receiver<Vec<u8>>);

impl Pipe {
    pub fn new(_input: &ChildStdin, mut output: ChildStdout) -> io::Result<Self> {
        // Only a thread can give up on a read.
        let (sender, chunks) = mpsc::sync_channel(1);
        std::thread::Builder::new().spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self(chunks))
    }

    pub fn read_into(&mut self, bytes: &mut Vec<u8>, patience: Duration) -> bool {
        let chunk = self.0.recv_timeout(patience);
        bytes.extend(chunk.iter().flatten());
        chunk != Err(RecvTimeoutError::Disconnected)
    }
}

#[derive(Debug)]
pub(crate) struct Janitor;

impl Janitor {
    pub fn new(_folder: &Path) -> Self {
        Self
    }

    pub fn look_after(&self, _group: Option<u32>) {}
}

pub(crate) fn unread_bytes(_pipe: &ChildStdin) -> u64 {
    0
}

pub(crate) fn was_killed(_status: ExitStatus) -> bool {
    false
}

pub(crate) fn is_executable(_path: &Path) -> bool {
    false
}

pub(crate) fn make_executable(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn link(_target: &Path, _link: impl AsRef<Path>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn private_folder(builder: &mut tempfile::Builder<'_, '_>) -> io::Result<TempDir> {
    builder.tempdir()
}
