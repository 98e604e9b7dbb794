//! Why a driver could not do its work.

use std::io;

use enigmi_job::Stopped;

use crate::model::error::WorkError;
use crate::model::verify::Failure;
use crate::search::start::SearchError;

pub(super) type Result<T = (), E = DriverError> = std::result::Result<T, E>;

/// Why a driver could not do its work. States and their files go by the names that their store gives them.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum DriverError {
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Store(#[from] io::Error),
    #[error("another run is working on {0}")]
    Busy(String),
    /// A state, or a file of one, is damaged or belongs to other work.
    #[error("{cause}")]
    Unusable {
        cause: String,
        remedy: Option<String>,
    },
    #[error("the proof in {state} is planned in {parts} parts")]
    OtherParts { state: String, parts: u16 },
    #[error("the parts left some of the proof open, which is now planned as round {0}")]
    AnotherRound(u32),
}

impl DriverError {
    pub(super) fn unusable(cause: String, remedy: impl Into<String>) -> Self {
        let remedy = Some(remedy.into());
        Self::Unusable { cause, remedy }
    }

    pub(super) fn is_stop(&self) -> bool {
        matches!(self, Self::Search(SearchError::Stopped(_)))
    }
}

impl From<Stopped> for DriverError {
    fn from(stopped: Stopped) -> Self {
        Self::Search(stopped.into())
    }
}

impl From<Failure> for DriverError {
    fn from(failure: Failure) -> Self {
        Self::Search(failure.into())
    }
}

impl From<WorkError> for DriverError {
    fn from(error: WorkError) -> Self {
        match error {
            WorkError::Foreign(foreign) => Self::Search(foreign.into()),
            WorkError::Stopped(stopped) => stopped.into(),
        }
    }
}
