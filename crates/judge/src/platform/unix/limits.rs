//! The limits that the kernel holds a program to. It cannot raise them.

use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::Limits;

const MOST_OPEN_FILES: u64 = 1024;

/// The program also gets a process group of its own. `bytes_given` are in its folder already.
#[expect(unsafe_code, reason = "limits can only be set between fork and exec")]
pub(crate) fn set_limits(command: &mut Command, limits: &Limits, bytes_given: u64) {
    let largest_file = limits.output.saturating_add(bytes_given).saturating_add(1);
    // The judge stops a program sooner than this. It is for one that has outlived its judge.
    let most_seconds = limits.crowded_time().as_secs().saturating_add(2);
    let settings = [
        // As under isolate, only the memory limit bounds the stack.
        setting(Resource::Stack, None),
        setting(Resource::Core, Some(0)),
        setting(Resource::Fsize, Some(largest_file)),
        setting(Resource::Cpu, Some(most_seconds)),
        setting(Resource::Nofile, Some(MOST_OPEN_FILES)),
    ];
    let prepare = move || {
        for (resource, limit) in settings {
            // The judge's own measurements still hold it to its limits if one of these is refused.
            _ = setrlimit(resource, limit);
        }
        Ok(())
    };
    // SAFETY: between fork and exec only async-signal-safe calls are sound. `prepare` makes the system call
    // `setrlimit`, on values that it owns. It allocates nothing and takes no lock.
    unsafe { command.pre_exec(prepare) };
    command.process_group(0);
}

/// As near to `wanted` as the hard limit allows. `None` is no limit.
fn setting(resource: Resource, wanted: Option<u64>) -> (Resource, Rlimit) {
    // The kernel multiplies seconds into nanoseconds, and takes sizes as signed.
    const LARGEST_SECONDS: u64 = u32::MAX as u64;
    let largest = match resource {
        Resource::Cpu => LARGEST_SECONDS,
        _ => i64::MAX as u64,
    };
    let wanted = wanted.filter(|&wanted| wanted <= largest);
    let maximum = wanted.into_iter().chain(getrlimit(resource).maximum).min();
    let current = maximum;
    (resource, Rlimit { current, maximum })
}
