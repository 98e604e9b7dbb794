//! What a program's process does to itself just before the program starts: it gives up its rights for good.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::Command;

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset,
    RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope,
};
use rustix::fs::{Mode, OFlags};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::filter::filters;
use super::ptrace::trace_me;
use crate::walls::{Access, Walls};

/// Whether the kernel has Landlock turned on, in any version.
pub fn has_landlock() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let handled = ruleset.handle_access(AccessFs::from_all(ABI::V1));
    handled.and_then(Ruleset::create).is_ok()
}

/// Has the program traced by the thread that starts it, and within `walls` if there are any.
#[expect(
    unsafe_code,
    reason = "rights can only be given up between fork and exec"
)]
pub fn confine(command: &mut Command, walls: Option<&Walls>) -> io::Result<()> {
    let mut ruleset = walls
        .map(ruleset_for)
        .transpose()
        .map_err(io::Error::other)?;
    let filters = filters(walls.is_some_and(|walls| walls.watches_files));
    let prepare = move || {
        trace_me()?;
        let Some(ruleset) = ruleset.take() else {
            return Ok(());
        };
        close_inherited_files()?;
        drop_capabilities()?;
        if !restrict_files(ruleset)
            || filters
                .iter()
                .any(|filter| seccompiler::apply_filter(filter).is_err())
        {
            return Err(io::ErrorKind::Unsupported.into());
        }
        Ok(())
    };
    // SAFETY: between fork and exec only async-signal-safe calls are sound. `prepare` makes system calls on values
    // that were made before the fork. It allocates nothing and takes no lock.
    unsafe { command.pre_exec(prepare) };
    Ok(())
}

/// A kernel with an older ABI handles what it knows of this, and the filter covers the rest.
fn ruleset_for(walls: &Walls) -> Result<RulesetCreated, RulesetError> {
    let abi = ABI::from(i32::from(walls.abi));
    let mut ruleset = Ruleset::default().handle_access(AccessFs::from_all(abi))?;
    if !AccessNet::from_all(abi).is_empty() {
        ruleset = ruleset.handle_access(AccessNet::from_all(abi))?;
    }
    if !Scope::from_all(abi).is_empty() {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    let mut ruleset = ruleset.create()?;
    for (path, access) in &walls.grants {
        if let Some(place) = open(path) {
            ruleset = ruleset.add_rule(PathBeneath::new(place, rights(*access, abi)))?;
        }
    }
    Ok(ruleset)
}

fn rights(access: Access, abi: ABI) -> BitFlags<AccessFs> {
    let rights = match access {
        Access::List => AccessFs::ReadDir.into(),
        Access::Read => AccessFs::from_read(abi),
        Access::Stream => AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate,
        Access::Own => BitFlags::all() & !(AccessFs::MakeBlock | AccessFs::MakeChar),
    };
    rights & AccessFs::from_all(abi)
}

fn open(path: impl rustix::path::Arg) -> Option<OwnedFd> {
    rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()).ok()
}

/// Of `/proc` it gets only its own folder, since the judge's command line may hold the seed of the secrets.
fn restrict_files(ruleset: RulesetCreated) -> bool {
    let ruleset = match open(c"/proc/self") {
        Some(own) => ruleset.add_rule(PathBeneath::new(
            own,
            AccessFs::ReadFile | AccessFs::ReadDir,
        )),
        None => Ok(ruleset),
    };
    let status = ruleset.and_then(RulesetCreated::restrict_self);
    status.is_ok_and(|status| status.ruleset != RulesetStatus::NotEnforced)
}

/// Landlock does not govern a file that is open already.
#[expect(unsafe_code, reason = "this call has no safe wrapper")]
fn close_inherited_files() -> io::Result<()> {
    // SAFETY: it only marks descriptors, which close as the program starts.
    match unsafe {
        libc::syscall(
            libc::SYS_close_range,
            3,
            u32::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        )
    } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Otherwise a program that root judges could raise its own limits.
fn drop_capabilities() -> io::Result<()> {
    let none = CapabilitySet::empty();
    let sets = CapabilitySets {
        effective: none,
        permitted: none,
        inheritable: none,
    };
    Ok(set_capabilities(None, sets)?)
}
