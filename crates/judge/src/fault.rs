//! The verdicts against a program.

/// What a program did wrong.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum Fault {
    #[error("it ended with {0}")]
    Crashed(String),
    #[error("it ran out of time")]
    TimeLimit,
    #[error("it used too much memory")]
    MemoryLimit,
    #[error("it started too many processes or threads")]
    ProcessLimit,
    #[error("it wrote far too much")]
    OutputLimit,
    #[error("it wrote no {0}")]
    NoOutput(String),
    #[error("it ended, but left a process running")]
    LeftRunning,
    #[error("it sat idle without answering: does it flush its output after each line?")]
    Stalled,
    #[error("it does not read what it is sent")]
    NotReading,
    #[error("it ended before the last answer")]
    QuitEarly,
}

impl Fault {
    /// A short name that does not change.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Crashed(_) => "crashed",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::ProcessLimit => "process-limit",
            Self::OutputLimit => "output-limit",
            Self::NoOutput(_) => "no-output",
            Self::LeftRunning => "left-running",
            Self::Stalled => "stalled",
            Self::NotReading => "not-reading",
            Self::QuitEarly => "quit-early",
        }
    }
}

/// What the sandbox has kept from a program. That is no fault by itself, but may explain one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Denial {
    /// Its path, as the program gave it.
    File(String),
    /// The same, for writing.
    Writing(String),
    /// A system call, by the program's own words.
    Call,
    /// A socket.
    Network,
    /// A signal to a process that is not the program's own.
    Signal,
    /// None was seen, but the program's own words suggest one.
    Suspected,
}

impl Denial {
    pub(crate) fn suspected_in(message: &str) -> Option<Self> {
        const SIGNS: [&str; 6] = [
            "Permission denied",
            "No module named",
            "ClassNotFoundException",
            "NoClassDefFoundError",
            "Cannot find module",
            "cannot open shared object",
        ];
        if message.contains("Function not implemented") {
            return Some(Self::Call);
        }
        let has_sign = SIGNS.iter().any(|sign| message.contains(sign));
        has_sign.then_some(Self::Suspected)
    }
}
