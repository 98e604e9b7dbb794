//! Process groups, resource limits, pipes and permissions on Unix.

mod janitor;
mod limits;
mod pipe;

use std::fs::{self, Metadata, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use tempfile::TempDir;
use wait4::Wait4;

use super::family::Ending;
pub(crate) use janitor::Janitor;
pub(crate) use limits::set_limits;
pub(crate) use pipe::{Pipe, unread_bytes};
pub(crate) use std::os::unix::fs::symlink as link;

const FOR_OWNER_ALONE: u32 = 0o700;

/// `None` while it runs.
pub(super) fn ending(child: &mut Child) -> io::Result<Option<Ending>> {
    let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    if waitid(WaitId::Pid(Pid::from_child(child)), only_look)?.is_none() {
        return Ok(None);
    }
    let ended = child.wait4()?;
    Ok(Some(Ending {
        status: ended.status,
        processor_time: Some(ended.rusage.utime + ended.rusage.stime),
        peak_memory: ended.rusage.maxrss,
        had_too_many: false,
    }))
}

pub(super) fn kill_group(id: u32) {
    // It fails only if all have gone already.
    _ = Pid::from_raw(id.cast_signed()).map(|group| kill_process_group(group, Signal::KILL));
}

pub(crate) fn was_killed(status: ExitStatus) -> bool {
    status.signal() == Some(Signal::KILL.as_raw())
}

pub(crate) fn is_executable(path: &Path) -> bool {
    let has_any_x = |metadata: Metadata| metadata.permissions().mode() & 0o111 != 0;
    path.metadata().is_ok_and(has_any_x)
}

pub(crate) fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(FOR_OWNER_ALONE))
}

pub(crate) fn private_folder(builder: &mut tempfile::Builder<'_, '_>) -> io::Result<TempDir> {
    builder
        .permissions(Permissions::from_mode(FOR_OWNER_ALONE))
        .tempdir()
}
