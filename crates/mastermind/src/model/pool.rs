//! Which codes can be the secret, and which may be guessed. Every secret may be guessed.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use enigmi_job::{Job, Stopped};
use serde::{Deserialize, Serialize};

use crate::model::code::Code;
use crate::model::space::{ForeignCode, Space};

/// A walk over the secrets looks at its job once in this many.
const CODES_PER_CHECK: u64 = 1024;

/// A condition on the secret. It leaves the guesses free.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Filter {
    /// Its first peg is not the lowest symbol.
    NoLeadingZero,
    /// It uses no colour twice.
    NoRepeats,
}

impl Filter {
    pub(crate) fn keeps(self, code: Code) -> bool {
        match self {
            Self::NoLeadingZero => code.color(0) > 0,
            Self::NoRepeats => code.first_repeat().is_none(),
        }
    }
}

/// Some of the codes of a space, lowest first, or else all of them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Pool {
    space: Space,
    listed: Option<Arc<[Code]>>,
}

impl Pool {
    pub fn whole(space: Space) -> Self {
        Self {
            space,
            listed: None,
        }
    }

    /// The codes may come in any order, and more than once.
    pub fn of(space: Space, mut codes: Vec<Code>) -> Self {
        codes.sort_unstable();
        codes.dedup();
        let is_whole = codes.len() as u64 == space.code_count();
        Self {
            space,
            listed: (!is_whole).then(|| codes.into()),
        }
    }

    pub fn is_whole(&self) -> bool {
        self.listed.is_none()
    }

    pub fn count(&self) -> u64 {
        match &self.listed {
            Some(codes) => codes.len() as u64,
            None => self.space.code_count(),
        }
    }

    pub fn nth(&self, index: u64) -> Option<Code> {
        match &self.listed {
            Some(codes) => codes.get(usize::try_from(index).ok()?).copied(),
            None => self.space.nth_code(index),
        }
    }

    pub fn codes(&self) -> impl Iterator<Item = Code> {
        let listed = self.listed.as_deref().unwrap_or_default().iter().copied();
        let unlisted = self.is_whole().then(|| self.space.codes());
        listed.chain(unlisted.into_iter().flatten())
    }

    /// `missing` is the fault of a code that is well formed but not in the pool.
    #[inline]
    pub fn check(&self, code: Code, missing: ForeignCode) -> Result<(), ForeignCode> {
        self.space.check(code)?;
        match &self.listed {
            Some(codes) if codes.binary_search(&code).is_err() => Err(missing),
            _ => Ok(()),
        }
    }

    /// Visits the codes, lowest first, until `visit` breaks off. Progress counts codes.
    pub fn walk<B>(
        &self,
        job: &Job,
        visit: impl FnMut(Code) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Stopped> {
        match &self.listed {
            Some(codes) => walk(codes.iter().copied(), self.count(), job, visit),
            None => walk(self.space.codes(), self.count(), job, visit),
        }
    }

    /// Visits every code, lowest first. Progress counts codes.
    pub fn for_each(&self, job: &Job, mut visit: impl FnMut(Code)) -> Result<(), Stopped> {
        let walked = self.walk(job, |code| {
            visit(code);
            ControlFlow::<()>::Continue(())
        });
        walked.map(drop)
    }
}

fn walk<B>(
    mut codes: impl Iterator<Item = Code>,
    mut unvisited: u64,
    job: &Job,
    mut visit: impl FnMut(Code) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Stopped> {
    job.expect(unvisited);
    while unvisited > 0 {
        job.check()?;
        let batch = unvisited.min(CODES_PER_CHECK);
        let flow = codes.by_ref().take(batch as usize).try_for_each(&mut visit);
        if flow.is_break() {
            job.advance(unvisited);
            return Ok(flow);
        }
        job.advance(batch);
        unvisited -= batch;
    }
    Ok(ControlFlow::Continue(()))
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pool({} codes)", self.count())
    }
}
