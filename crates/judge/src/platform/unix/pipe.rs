//! Pipes that never hold the judge up.

use std::io::{self, ErrorKind, Read};
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// A program's output.
#[derive(Debug)]
pub(crate) struct Pipe(ChildStdout);

impl Pipe {
    /// The program's `input` then never blocks either.
    pub fn new(input: &ChildStdin, output: ChildStdout) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(input, true)?;
        Ok(Self(output))
    }

    /// Appends what comes within `patience`. It returns false at the end of the output.
    pub fn read_into(&mut self, bytes: &mut Vec<u8>, patience: Duration) -> bool {
        let patience = Timespec::try_from(patience).ok();
        let mut awaited = [PollFd::new(&self.0, PollFlags::IN)];
        if poll(&mut awaited, patience.as_ref()) != Ok(1) {
            return true;
        }
        let mut buffer = [0; 4096];
        match self.0.read(&mut buffer) {
            Ok(length) => {
                bytes.extend(&buffer[..length]);
                length > 0
            }
            Err(error) => error.kind() == ErrorKind::Interrupted,
        }
    }
}

pub(crate) fn unread_bytes(pipe: &ChildStdin) -> u64 {
    rustix::io::ioctl_fionread(pipe).unwrap_or(0)
}
