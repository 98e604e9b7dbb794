//! The system calls of a tracer. The libraries that wrap them cannot pass on real-time signals, which Java uses.
#![expect(unsafe_code, reason = "these calls have no safe wrapper")]

use std::io;
use std::mem::MaybeUninit;
use std::time::Duration;

use libc::{c_int, c_ulong, pid_t};

/// Only the calling thread's own tracees, be they processes or threads.
const OWN_TRACEES: c_int = libc::__WALL | libc::__WNOTHREAD;
const ANY_NEWS: c_int = libc::WEXITED | libc::WSTOPPED | libc::WNOWAIT | OWN_TRACEES;

/// A thread or a process that the calling thread traces. A request to one that has just been killed does nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tracee(pub pid_t);

/// Makes the caller a tracee of its parent, which sees it stop once it has started a program.
pub fn trace_me() -> io::Result<()> {
    // SAFETY: this request reads and writes no memory.
    checked(unsafe { libc::ptrace(libc::PTRACE_TRACEME, 0, 0_usize, 0_usize) })
}

/// Waits until a tracee has stopped or ended, and says whether it has ended. `None` once there are none.
pub fn next_with_news() -> Option<(Tracee, bool)> {
    loop {
        match peek(libc::P_ALL, 0, ANY_NEWS) {
            Ok(news) => {
                // SAFETY: `waitid` has filled in the fields that describe a child.
                let tracee = Tracee(unsafe { news.si_pid() });
                let endings = [libc::CLD_EXITED, libc::CLD_KILLED, libc::CLD_DUMPED];
                return Some((tracee, endings.contains(&news.si_code)));
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(_) => return None,
        }
    }
}

fn peek(kind: libc::idtype_t, id: libc::id_t, options: c_int) -> io::Result<libc::siginfo_t> {
    let mut news = MaybeUninit::zeroed();
    // SAFETY: the kernel writes one `siginfo_t`, for which zero bytes are a valid value too.
    unsafe {
        checked(libc::waitid(kind, id, news.as_mut_ptr(), options).into())?;
        Ok(news.assume_init())
    }
}

fn checked(result: libc::c_long) -> io::Result<()> {
    match result {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

impl Tracee {
    /// Whether its end has yet to be taken.
    pub fn is_ours(self) -> bool {
        peek(
            libc::P_PID,
            self.0.cast_unsigned(),
            ANY_NEWS | libc::WNOHANG,
        )
        .is_ok()
    }

    /// The status of its stop, unless it has been killed since.
    pub fn take_stop(self) -> Option<c_int> {
        let options = libc::WSTOPPED | libc::WNOHANG | OWN_TRACEES;
        let news = peek(libc::P_PID, self.0.cast_unsigned(), options).ok()?;
        // SAFETY: the fields describe a child, or are still zero.
        unsafe { (news.si_pid() == self.0).then(|| news.si_status()) }
    }

    /// Its wait status. Its number may be reused after this.
    pub fn take_end(self) -> c_int {
        let mut status = 0;
        // SAFETY: the kernel writes one integer.
        unsafe { libc::waitpid(self.0, &raw mut status, OWN_TRACEES) };
        status
    }

    /// Of all the threads of a process, living and dead. A further thread of one has none of its own.
    pub fn processor_time(self) -> Option<Duration> {
        let mut clock = 0;
        let mut time = libc::timespec::default();
        // SAFETY: each call writes one value of the type that it is pointed to.
        let is_read = unsafe {
            libc::clock_getcpuclockid(self.0, &raw mut clock) == 0
                && libc::clock_gettime(clock, &raw mut time) == 0
        };
        is_read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    pub fn set_options(self, options: c_int) {
        // SAFETY: this request reads and writes no memory of ours.
        unsafe { libc::ptrace(libc::PTRACE_SETOPTIONS, self.0, 0_usize, options as usize) };
    }

    /// Lets it go on, with a signal unless that is 0.
    pub fn resume(self, signal: c_int) {
        // SAFETY: this request reads and writes no memory of ours.
        unsafe { libc::ptrace(libc::PTRACE_CONT, self.0, 0_usize, signal as usize) };
    }

    /// Lets it go on until its system call returns.
    pub fn finish_call(self) {
        // SAFETY: this request reads and writes no memory of ours.
        unsafe { libc::ptrace(libc::PTRACE_SYSCALL, self.0, 0_usize, 0_usize) };
    }

    /// The other task in the event that it has stopped at: a new one, or its own former self.
    pub fn other_in_event(self) -> Option<Self> {
        let mut id: c_ulong = 0;
        // SAFETY: the kernel writes one `c_ulong`.
        let result =
            unsafe { libc::ptrace(libc::PTRACE_GETEVENTMSG, self.0, 0_usize, &raw mut id) };
        checked(result).ok().map(|()| Self(id as pid_t))
    }

    pub fn registers(self) -> Option<Registers> {
        let mut registers = Registers([0; REGISTERS]);
        self.exchange(&mut registers, false).then_some(registers)
    }

    /// Says whether that worked.
    pub fn set_registers(self, mut registers: Registers) -> bool {
        self.exchange(&mut registers, true)
    }

    fn exchange(self, registers: &mut Registers, is_write: bool) -> bool {
        let request = if is_write {
            libc::PTRACE_SETREGSET
        } else {
            libc::PTRACE_GETREGSET
        };
        let mut buffer = libc::iovec {
            iov_base: registers.0.as_mut_ptr().cast(),
            iov_len: size_of_val(&registers.0),
        };
        // SAFETY: the kernel keeps within the buffer, and any bits are valid integers.
        let result =
            unsafe { libc::ptrace(request, self.0, libc::NT_PRSTATUS as usize, &raw mut buffer) };
        checked(result).is_ok()
    }
}

/// Those of a task that is stopped at a system call, as `user_regs_struct` has them.
pub struct Registers([u64; REGISTERS]);

const IS_X86: bool = cfg!(target_arch = "x86_64");
const REGISTERS: usize = if IS_X86 { 27 } else { 34 };
const NUMBER: usize = if IS_X86 { 15 } else { 8 };
const ARGUMENTS: [usize; 3] = if IS_X86 { [14, 13, 12] } else { [0, 1, 2] };
const RESULT: usize = if IS_X86 { 10 } else { 0 };

impl Registers {
    pub fn call_number(&self) -> usize {
        self.0[NUMBER] as u32 as usize
    }

    pub fn arguments(&self) -> [u64; 3] {
        ARGUMENTS.map(|place| self.0[place])
    }

    pub fn set_first_argument(&mut self, value: u64) {
        self.0[ARGUMENTS[0]] = value;
    }

    pub fn result(&self) -> i64 {
        self.0[RESULT].cast_signed()
    }
}
