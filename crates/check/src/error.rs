//! Why a certificate proves nothing.

use enigmi_job::Stopped;

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

/// Why a certificate proves nothing. Lines count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Error {
    /// The text is no certificate.
    #[error("line {line}: {cause}")]
    Malformed { line: usize, cause: String },
    /// Checking it would take too much memory.
    #[error("line {line}: {cause}")]
    TooLarge { line: usize, cause: String },
    /// It is well formed, but this line does not hold. The guess is the one that is not refuted, or not permitted.
    #[error("line {line}: {cause}")]
    Invalid {
        line: usize,
        cause: String,
        guess: Option<String>,
    },
    /// The job was stopped.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Error {
    pub(crate) fn invalid(line: usize, cause: impl Into<String>) -> Self {
        Self::Invalid {
            line,
            cause: cause.into(),
            guess: None,
        }
    }

    pub(crate) fn at_guess(line: usize, guess: String, fault: &str) -> Self {
        let cause = format!("the guess {guess} {fault}");
        Self::Invalid {
            line,
            cause,
            guess: Some(guess),
        }
    }
}
