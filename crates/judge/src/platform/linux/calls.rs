//! The system calls that the filter hands to the tracer.
//!
//! A signal passes if it is for one of the program's own processes, which no filter can know. A socket never does. An
//! opening of a file is for Landlock to decide, and is only watched, so that a verdict can say what was denied.

use std::ffi::CStr;
use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::Path;

use libc::{c_int, pid_t};
use rustix::process::{Pid, getpgid};
use syscalls::Sysno;

use super::ptrace::{Registers, Tracee};
use crate::Denial;

/// No process and no family of sockets has this number, so a call with it fails by itself.
const NOBODY: u64 = i32::MAX as u64;
const LONGEST_PATH_SHOWN: usize = 300;
/// Runtimes look for such files as they start, and do well without.
const OPTIONAL_FOLDERS: [&str; 5] = ["/proc/", "/sys/", "/etc/", "/run/", "/dev/tty"];
const OPTIONAL_CACHES: [&str; 2] = ["__pycache__", "hsperfdata"];

pub enum Ruling {
    Passes,
    /// The call has been spoilt, and will fail.
    Denied(Denial),
    Opens(Opening),
    /// The call could not be read or changed, so it must not go on.
    Unknown,
}

/// A call that opens a file.
pub struct Opening {
    path_address: u64,
    is_to_write: bool,
}

/// For a task that the filter has stopped. The number of `first` is that of the program's process group.
pub fn rule_on(task: Tracee, first: Tracee) -> Ruling {
    let Some(registers) = task.registers() else {
        return Ruling::Unknown;
    };
    let opens = |path_address, flags: u64| match flags as c_int & libc::O_DIRECTORY {
        0 => Ruling::Opens(Opening {
            path_address,
            is_to_write: flags as c_int & libc::O_ACCMODE != libc::O_RDONLY,
        }),
        // A search for a module lists many folders in vain.
        _ => Ruling::Passes,
    };
    let name = Sysno::new(registers.call_number()).map(|call| call.name());
    match (name, registers.arguments()) {
        (Some("open"), [path, flags, _]) | (Some("openat"), [_, path, flags]) => opens(path, flags),
        // The C library tries such a socket to look up a user's name, and Java tries every kind as it starts.
        (Some("socket"), [family, ..]) if family as c_int == libc::AF_UNIX || is_java(task) => {
            spoil(task, registers, None)
        }
        (Some("socket"), _) => spoil(task, registers, Some(Denial::Network)),
        (_, [target, ..]) => match target as pid_t {
            target if target == 0 || target == -first.0 || group_of(target) == Some(first.0) => {
                Ruling::Passes
            }
            target if target > 0 && group_of(target).is_none() => spoil(task, registers, None),
            _ => spoil(task, registers, Some(Denial::Signal)),
        },
    }
}

fn is_java(task: Tracee) -> bool {
    let program = fs::read_link(format!("/proc/{}/exe", task.0));
    program.is_ok_and(|program| program.ends_with("java") || program.ends_with("javac"))
}

fn group_of(process: pid_t) -> Option<pid_t> {
    let process = Pid::from_raw(process.max(0))?;
    getpgid(Some(process)).ok().map(Pid::as_raw_pid)
}

fn spoil(task: Tracee, mut registers: Registers, denial: Option<Denial>) -> Ruling {
    registers.set_first_argument(NOBODY);
    if !task.set_registers(registers) {
        return Ruling::Unknown;
    }
    denial.map_or(Ruling::Passes, Ruling::Denied)
}

impl Opening {
    /// For the task that made it, as the call returns.
    pub fn denial(&self, task: Tracee) -> Option<Denial> {
        if task.registers()?.result() != -i64::from(libc::EACCES) {
            return None;
        }
        let mut bytes = [0; LONGEST_PATH_SHOWN + 1];
        let memory = File::open(format!("/proc/{}/mem", task.0)).ok()?;
        memory
            .read_at(&mut bytes[..LONGEST_PATH_SHOWN], self.path_address)
            .ok()?;
        let path = CStr::from_bytes_until_nul(&bytes).ok()?.to_string_lossy();
        let is_optional = OPTIONAL_FOLDERS
            .iter()
            .any(|folder| path.starts_with(folder))
            || OPTIONAL_CACHES.iter().any(|cache| path.contains(cache))
            || Path::new(&*path).is_dir();
        let denial = if self.is_to_write {
            Denial::Writing
        } else {
            Denial::File
        };
        (!is_optional).then(|| denial(path.into_owned()))
    }
}
