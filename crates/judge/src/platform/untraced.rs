//! A program that cannot be traced. It is judged by wall time while it runs, and on Unix its process group is ended.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

use super::family::{Ending, Family, Sample, Started};
use super::system;
use crate::Denial;

#[derive(Debug)]
pub(super) struct Untraced {
    child: Child,
    has_ended: bool,
}

impl Untraced {
    pub fn start(mut command: Command) -> io::Result<Started> {
        let mut child = command.spawn()?;
        let has_ended = false;
        Ok(Started {
            id: child.id(),
            pipes: Started::pipes_of(&mut child),
            family: Box::new(Self { child, has_ended }),
        })
    }
}

impl Family for Untraced {
    fn sample(&mut self) -> Option<Sample> {
        None
    }

    fn ending(&mut self) -> io::Result<Option<Ending>> {
        let ending = system::ending(&mut self.child)?;
        self.has_ended = ending.is_some();
        Ok(ending)
    }

    fn pause(&self, longest: Duration) {
        std::thread::sleep(longest);
    }

    fn denial(&self) -> Option<Denial> {
        None
    }

    fn kill(&mut self) {
        system::kill_group(self.child.id());
        if !self.has_ended {
            // These fail only if it has already gone.
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}
