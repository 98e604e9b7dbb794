//! The progress of one search: a record that is replaced whole, and a log of findings that only grows.
//!
//! The log is written first, and the record says how much of it counts. So a run may die between any two bytes.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use enigmi_job::Job;
use serde::{Deserialize, Serialize};

use super::file;
use crate::driver::error::Result;
use crate::driver::store::{Lock, Store};
use crate::model::findings::Findings;
use crate::model::rules::Rules;
use crate::search::Search;
use crate::search::checkpoint::Checkpoint;

/// Copies count among the parts of a proof.
const COPY: &str = "proof-copy-";

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    /// The checksum of the task. Files get copied between folders, and findings hold for one task only.
    pub(super) task: u32,
    /// The work that was asked for is done.
    pub finished: bool,
    /// For a part of a proof: the checksum of the plan that it follows.
    pub plan: Option<u32>,
    /// Of the time limit. A run that ends by itself leaves 0, so that the next gets its whole time.
    pub spent: Duration,
    /// By all runs, on this plan.
    pub worked: Duration,
    log_bytes: u64,
    log_checksum: u32,
    /// A part of a proof has none: it changes no strategy.
    pub search: Option<Checkpoint>,
}

impl Record {
    pub fn new(task: u32) -> Self {
        Self {
            task,
            ..Self::default()
        }
    }

    pub fn read(store: &dyn Store, name: &str, task: u32) -> Result<Option<Self>> {
        let file = format!("{name}.json");
        let record: Option<Self> = file::read(store, &file)?;
        if record.as_ref().is_some_and(|record| record.task != task) {
            return Err(file::foreign(store, &file));
        }
        Ok(record)
    }

    pub fn findings(&self, store: &dyn Store, name: &str, rules: &Rules) -> Result<Findings> {
        Findings::from_text(rules, &self.log(store, name)?)
            .map_err(|error| file::damaged(store, &log_of(name), error))
    }

    /// Gives another store a track with these findings and nothing else. The same findings get the same name.
    pub fn copy_findings(&self, store: &dyn Store, name: &str, to: &dyn Store) -> Result {
        if self.log_bytes == 0 {
            return Ok(());
        }
        let copy = Self {
            log_bytes: self.log_bytes,
            log_checksum: self.log_checksum,
            ..Self::new(self.task)
        };
        let stem = format!("{COPY}{:08x}-{}", self.log_checksum, self.log_bytes);
        to.replace(&log_of(&stem), &self.log(store, name)?)?;
        Ok(file::write(to, &format!("{stem}.json"), &copy)?)
    }

    /// As much of the log as counts.
    fn log(&self, store: &dyn Store, name: &str) -> Result<String> {
        let log = log_of(name);
        let bytes = store.read(&log)?.unwrap_or_default();
        let counted = usize::try_from(self.log_bytes)
            .ok()
            .and_then(|length| bytes.get(..length));
        let Some(counted) = counted else {
            let cause = format!("it has {} bytes of {}", bytes.len(), self.log_bytes);
            return Err(file::damaged(store, &log, cause));
        };
        if crc32fast::hash(counted) != self.log_checksum {
            return Err(file::damaged(store, &log, "its checksum differs"));
        }
        Ok(String::from_utf8_lossy(counted).into_owned())
    }
}

/// The log is never replaced, so it also serves as the lock.
pub(super) fn log_of(name: &str) -> String {
    format!("{name}.log")
}

/// How a run stands when it saves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    /// Or stopped from outside.
    Running,
    OutOfTime,
    Finished,
}

/// A record and its log, open for one run.
pub(crate) struct Track {
    store: Arc<dyn Store>,
    name: String,
    writer: Mutex<Writer>,
    _lock: Lock,
}

struct Writer {
    record: Record,
    /// Findings that the log has not taken yet, as on a full disk.
    unwritten: String,
    /// When the times in the record were last brought up to date.
    clock: Duration,
    /// A late save from another thread must not take back the last one.
    has_ended: bool,
}

impl Track {
    pub(super) fn new(store: Arc<dyn Store>, name: String, lock: Lock, record: Record) -> Self {
        let writer = Writer {
            record,
            unwritten: String::new(),
            clock: Duration::ZERO,
            has_ended: true,
        };
        Self {
            store,
            name,
            writer: Mutex::new(writer),
            _lock: lock,
        }
    }

    /// The time that earlier runs spent of the same limit.
    pub fn time_spent(&self) -> Duration {
        self.writer().record.spent
    }

    pub fn begin(&self, job: &Job) {
        let mut writer = self.writer();
        writer.clock = job.now();
        writer.has_ended = false;
    }

    /// For the time between [`begin`](Track::begin) and [`end`](Track::end).
    pub fn save(&self, search: &Search, job: &Job) -> io::Result<()> {
        let mut writer = self.writer();
        if writer.has_ended {
            return Ok(());
        }
        self.write(&mut writer, search, job, Standing::Running)
    }

    pub fn end(&self, search: &Search, job: &Job, standing: Standing) -> io::Result<()> {
        let mut writer = self.writer();
        writer.has_ended = true;
        self.write(&mut writer, search, job, standing)
    }

    fn write(
        &self,
        writer: &mut Writer,
        search: &Search,
        job: &Job,
        standing: Standing,
    ) -> io::Result<()> {
        let (checkpoint, findings) = search.checkpoint();
        writer.unwritten += &findings.to_text(search.rules());
        self.write_log(writer)?;

        let now = job.now();
        let elapsed = now.saturating_sub(writer.clock);
        writer.clock = now;
        let record = &mut writer.record;
        record.worked = record.worked.saturating_add(elapsed);
        record.spent = match standing {
            Standing::Running => record.spent.saturating_add(elapsed),
            Standing::OutOfTime | Standing::Finished => Duration::ZERO,
        };
        record.finished = standing == Standing::Finished;
        record.search = record.plan.is_none().then_some(checkpoint);
        let written = file::write(&*self.store, &format!("{}.json", self.name), record);
        record.search = None;
        written
    }

    fn write_log(&self, writer: &mut Writer) -> io::Result<()> {
        let Writer {
            record, unwritten, ..
        } = writer;
        if unwritten.is_empty() {
            return Ok(());
        }
        self.store
            .extend(&log_of(&self.name), record.log_bytes, unwritten)?;
        let mut checksum = crc32fast::Hasher::new_with_initial(record.log_checksum);
        checksum.update(unwritten.as_bytes());
        record.log_checksum = checksum.finalize();
        record.log_bytes += unwritten.len() as u64;
        unwritten.clear();
        Ok(())
    }

    fn writer(&self) -> MutexGuard<'_, Writer> {
        self.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
