//! The system calls that a program may make. Any other fails as if the kernel did not have it.
//!
//! Left out on purpose is all that Landlock does not govern and that reaches beyond the program: changing a file's
//! mode, owner, times or attributes; memory, queues and keys that outlive a process; leaving the process group; other
//! processes' priorities and memory; and `io_uring`, which makes calls that no filter sees.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};
use syscalls::Sysno;

/// A name that this processor's kernel does not have is passed over.
const ALLOWED: &str = "
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile splice tee copy_file_range
    close close_range dup dup2 dup3 pipe pipe2 eventfd eventfd2 flock fsync fdatasync fadvise64 readahead ftruncate
    creat stat fstat lstat newfstatat fstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir umask mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    link linkat symlink symlinkat mknod mknodat
    socket sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt setsockopt
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    brk mmap munmap mremap mprotect madvise msync mincore membarrier get_mempolicy
    fork vfork execve execveat exit exit_group wait4 waitid arch_prctl set_tid_address set_robust_list rseq
    futex futex_waitv sched_yield sched_getaffinity sched_getparam sched_getscheduler getcpu
    sched_get_priority_min sched_get_priority_max getpriority getrlimit setrlimit getrusage times
    kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending
    rt_sigsuspend rt_sigtimedwait sigaltstack signalfd signalfd4 restart_syscall pause alarm
    time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep getitimer setitimer timer_create
    timer_settime timer_gettime timer_getoverrun timer_delete timerfd_create timerfd_settime timerfd_gettime
    getpid getppid gettid getpgrp getpgid getsid getuid geteuid getresuid getgid getegid getresgid getgroups
    setuid setreuid setresuid setgid setregid setresgid capget uname sysinfo getrandom";

/// These stop for the tracer, whose rulings are in `calls`.
const TRACED: &str = "socket kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo";
const OPENINGS: &str = "open openat";

/// The requests that ask whether a stream is a terminal, or that set its own flags.
const HARMLESS_IOCTLS: [u64; 7] = [0x5401, 0x802C_542A, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451];
const F_SETOWN_EX: u64 = 15;
const SOCKET_TYPE: u64 = 0xf;

/// The kernel runs both filters, and the stricter answer counts. With `watches_files`, openings are traced too.
pub fn filters(watches_files: bool) -> [&'static BpfProgram; 2] {
    static FILTERS: LazyLock<[BpfProgram; 3]> = LazyLock::new(|| {
        compile().expect("the rules are well formed, and this processor is known")
    });
    let [allowed, traced, traced_with_openings] = &*FILTERS;
    [
        if watches_files {
            traced_with_openings
        } else {
            traced
        },
        allowed,
    ]
}

type Rules = BTreeMap<i64, Vec<SeccompRule>>;
/// An argument's place, and what its lower 32 bits are compared with.
type Condition = (u8, SeccompCmpOp, u64);

fn compile() -> Result<[BpfProgram; 3], BackendError> {
    let mut allowed = always(ALLOWED);
    for (name, cases) in allowed_in_some_cases() {
        let condition = |(place, test, value)| {
            SeccompCondition::new(place, SeccompCmpArgLen::Dword, test, value)
        };
        let rule = |case: Vec<Condition>| {
            SeccompRule::new(case.into_iter().map(condition).collect::<Result<_, _>>()?)
        };
        let rules = cases.into_iter().map(rule).collect::<Result<_, _>>()?;
        allowed.extend(number_of(name).map(|number| (number, rules)));
    }
    let processor = std::env::consts::ARCH.try_into()?;
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let allowed = SeccompFilter::new(allowed, missing, SeccompAction::Allow, processor)?;
    let traced = |names: &str| {
        SeccompFilter::new(
            always(names),
            SeccompAction::Allow,
            SeccompAction::Trace(0),
            processor,
        )?
        .try_into()
    };
    Ok([
        allowed.try_into()?,
        traced(TRACED)?,
        traced(&format!("{TRACED} {OPENINGS}"))?,
    ])
}

fn number_of(name: &str) -> Option<i64> {
    name.parse::<Sysno>().ok().map(|call| call.id().into())
}

fn always(names: &str) -> Rules {
    let numbers = names.split_whitespace().filter_map(number_of);
    numbers.map(|number| (number, Vec::new())).collect()
}

/// A call passes if all the conditions of one of its cases hold.
fn allowed_in_some_cases() -> Vec<(&'static str, Vec<Vec<Condition>>)> {
    let masked = |place, mask: i32, value: i32| vec![(place, MaskedEq(mask as u64), value as u64)];
    // Before its third ABI, Landlock lets a file that is opened for reading be truncated.
    let truncates_only_to_write = |flags| {
        vec![
            masked(flags, libc::O_TRUNC, 0),
            masked(flags, libc::O_ACCMODE, libc::O_WRONLY),
            masked(flags, libc::O_ACCMODE, libc::O_RDWR),
        ]
    };
    let escapes = libc::CLONE_UNTRACED | libc::CLONE_PARENT | libc::CLONE_NEWUSER;
    let signals_others = [libc::F_SETOWN as u64, F_SETOWN_EX, libc::F_SETLEASE as u64];
    let on_itself = || vec![vec![(0, Eq, 0)]];
    // A pair of another type could still send to any socket that has a name.
    let is_pair_of = |kind: i32| {
        vec![
            (0, Eq, libc::AF_UNIX as u64),
            (1, MaskedEq(SOCKET_TYPE), kind as u64),
        ]
    };
    vec![
        ("open", truncates_only_to_write(1)),
        ("openat", truncates_only_to_write(2)),
        ("clone", vec![masked(0, escapes, 0)]),
        (
            "fcntl",
            vec![signals_others.map(|command| (1, Ne, command)).to_vec()],
        ),
        (
            "ioctl",
            HARMLESS_IOCTLS
                .map(|request| vec![(1, Eq, request)])
                .to_vec(),
        ),
        ("prlimit64", on_itself()),
        ("sched_setaffinity", on_itself()),
        (
            "socketpair",
            vec![
                is_pair_of(libc::SOCK_STREAM),
                is_pair_of(libc::SOCK_SEQPACKET),
            ],
        ),
        // Any other mode takes room on the disk that no size shows.
        ("fallocate", vec![vec![(1, Eq, 0)]]),
        // That would hide its memory from the judge.
        ("prctl", vec![vec![(0, Ne, libc::PR_SET_DUMPABLE as u64)]]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(target_arch = "x86_64")]
    #[test]
    fn no_name_is_misspelt() {
        let in_some_cases = allowed_in_some_cases().into_iter().map(|(name, _)| name);
        let names = ALLOWED
            .split_whitespace()
            .chain(TRACED.split(' '))
            .chain(in_some_cases);
        let unknown = Vec::from_iter(names.filter(|name| number_of(name).is_none()));
        assert_eq!(unknown, ["fstatat"], "that one is Arm's");
    }
}
