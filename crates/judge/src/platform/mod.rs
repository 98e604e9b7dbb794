//! All that differs between operating systems.

mod family;
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
#[path = "linux/mod.rs"]
mod kernel;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod system;
mod untraced;

#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
mod kernel {
    use std::io;
    use std::process::Command;

    use super::family::Started;
    use super::untraced::Untraced;
    use crate::walls::Walls;

    pub(crate) fn why_no_sandbox() -> Option<&'static str> {
        Some("it needs Linux on x86-64 or on 64-bit Arm")
    }

    pub(crate) fn start(
        command: Command,
        walls: Option<&Walls>,
        _memory: u64,
    ) -> io::Result<Started> {
        match walls {
            Some(_) => Err(io::ErrorKind::Unsupported.into()),
            None => Untraced::start(command),
        }
    }
}

pub(crate) use family::{Ending, Family, Sample, Started};
pub(crate) use kernel::{start, why_no_sandbox};
pub(crate) use system::{
    Janitor, Pipe, is_executable, link, make_executable, private_folder, set_limits, unread_bytes,
    was_killed,
};
