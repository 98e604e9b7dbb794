//! The files in which a search or a proof keeps its progress. `docs/states.md` lists them.
//!
//! A state has one `task`, and a `track` for each search that works on it: the whole, each part, or each cap on
//! guesses. A proof in parts also has a plan, and `records` of the parts that were checked. Every other `file` but
//! the logs is JSON.

mod file;
pub(super) mod records;
pub(super) mod task;
pub(super) mod track;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use enigmi_job::{Job, Stopped};
use serde::{Deserialize, Serialize};

use super::error::{DriverError, Result};
use super::store::{Lock, Store};
use crate::model::findings::Findings;
use crate::model::plan::Plan;
use crate::model::rules::Rules;
use crate::model::share::Share;
use crate::model::strategy::Strategy;
use crate::search::Search;
use crate::search::start::SearchError;
use file::{PLAN, TASK};
use task::{Objective, Task};
use track::{Record, Track, log_of};

pub(super) const WHOLE: &str = "whole";
pub(super) const PROOF_PART: &str = "proof-";
const SEARCH_PART: &str = "search-";
const RESTORE_TASK: &str = "run a build that made this folder again, with the same rules and scope";
/// A killed run keeps its lock until its memory has been freed.
const TIME_TO_DIE: Duration = Duration::from_secs(2);

/// The saved progress of one task.
pub struct State {
    store: Arc<dyn Store>,
    pub(super) task: Task,
    task_checksum: u32,
}

/// A plan as a state holds it.
pub(super) struct Round {
    /// From 1. Each plan is for what the earlier ones left.
    pub number: u32,
    /// One of its parts.
    pub shares: Share,
    pub checksum: u32,
    pub plan: Plan,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    task: u32,
    round: u32,
    parts: u16,
    checksum: u32,
    tasks: String,
}

pub(super) fn name_of_part(kind: &str, share: Share) -> String {
    format!("{kind}{}-of-{}", share.number(), share.count())
}

impl State {
    /// The game that it is for.
    pub fn rules(&self) -> &Rules {
        &self.task.rules
    }

    /// A new state for a task, or one that is for the same.
    pub fn for_task(store: Arc<dyn Store>, task: Task) -> Result<Self> {
        match file::read::<Task>(&*store, TASK)? {
            None => file::write(&*store, TASK, &task)?,
            Some(held) => refuse_other_task(&*store, &held, &task)?,
        }
        Self::holding(store, task)
    }

    /// One that a build has left. It must have the same task as `beside`.
    pub fn existing(store: Arc<dyn Store>, beside: Option<&Self>) -> Result<Self> {
        let Some(task) = file::read(&*store, TASK)? else {
            let cause = format!("{} is no state: it has no {TASK}", store.name());
            let has_work = store.list()?.iter().any(|file| file.ends_with(".log"));
            let remedy = has_work.then(|| RESTORE_TASK.to_owned());
            return Err(DriverError::Unusable { cause, remedy });
        };
        if let Some(other) = beside {
            if task != other.task {
                file::check_task(&*other.store)?;
            }
            refuse_other_task(&*store, &task, &other.task)?;
        }
        Self::holding(store, task)
    }

    fn holding(store: Arc<dyn Store>, task: Task) -> Result<Self> {
        Ok(Self {
            task_checksum: file::checksum(&*store, TASK)?,
            store,
            task,
        })
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        self.store.name()
    }

    pub(super) fn name_of_track(&self, name: &str) -> String {
        self.store.name_of(&format!("{name}.json"))
    }

    /// The tracks whose names start so, in order.
    pub(super) fn tracks(&self, prefix: &str) -> Result<Vec<String>> {
        let files = self.store.list()?;
        let stems = files.iter().filter_map(|file| file.strip_suffix(".json"));
        let mut names = Vec::from_iter(
            stems
                .filter(|stem| stem.starts_with(prefix))
                .map(String::from),
        );
        names.sort();
        Ok(names)
    }

    pub(super) fn record(&self, name: &str) -> Result<Option<Record>> {
        Record::read(&*self.store, name, self.task_checksum)
    }

    /// Copies in all that another state has found towards the proof, since what is saved here will rest on that.
    pub(super) fn absorb(&self, other: &Self) -> Result {
        self.copy_records(other)?;
        let mut names = other.unchecked_parts()?;
        names.push(WHOLE.to_owned());
        for name in names {
            if let Some(mut record) = other.record(&name)? {
                record.task = self.task_checksum;
                record.copy_findings(&*other.store, &name, &*self.store)?;
            }
        }
        Ok(())
    }

    /// The tracks of the parts of a proof, but for those whose claims in the record stand for all that they found.
    fn unchecked_parts(&self) -> Result<Vec<String>> {
        let name = |share| name_of_part(PROOF_PART, share);
        let checked = BTreeSet::from_iter(self.checked_parts()?.into_iter().map(name));
        let mut names = self.tracks(PROOF_PART)?;
        names.retain(|name| !checked.contains(name));
        Ok(names)
    }

    pub(super) fn findings_of_parts(&self) -> Result<Findings> {
        let mut findings = Findings::default();
        for name in self.unchecked_parts()? {
            if let Some(record) = self.record(&name)? {
                findings.append(record.findings(&*self.store, &name, &self.task.rules)?);
            }
        }
        Ok(findings)
    }

    pub(super) fn round(&self) -> Result<Option<Round>> {
        let Some(stored) = file::read::<StoredRound>(&*self.store, PLAN)? else {
            return Ok(None);
        };
        if stored.task != self.task_checksum {
            return Err(file::foreign(&*self.store, PLAN));
        }
        let refuse = |cause: &dyn std::fmt::Display| file::damaged(&*self.store, PLAN, cause);
        if crc32fast::hash(stored.tasks.as_bytes()) != stored.checksum {
            return Err(refuse(&"its checksum differs"));
        }
        let shares = Share::new(1, stored.parts).map_err(|error| refuse(&error))?;
        let plan = Plan::from_text(&self.task.rules, shares, &stored.tasks);
        Ok(Some(Round {
            number: stored.round,
            shares,
            checksum: stored.checksum,
            plan: plan.map_err(|error| refuse(&error))?,
        }))
    }

    /// For a proof whose parts have run, but whose plan is gone. Joining them needs no plan.
    pub(super) fn round_without_plan(&self) -> Result<Option<Round>> {
        let count_in = |name: &String| name.split_once("-of-")?.1.parse().ok();
        let count = self.tracks(PROOF_PART)?.iter().filter_map(count_in).max();
        let shares = count.and_then(|count| Share::new(1, count).ok());
        Ok(shares.map(|shares| Round {
            number: 1,
            shares,
            checksum: 0,
            plan: Plan::empty(shares),
        }))
    }

    /// Replaces the plan. This run must hold the whole's track.
    pub(super) fn begin_round(&self, number: u32, shares: Share, plan: Plan) -> Result<Round> {
        let tasks = plan.to_text(&self.task.rules);
        let checksum = crc32fast::hash(tasks.as_bytes());
        let stored = StoredRound {
            task: self.task_checksum,
            round: number,
            parts: shares.count(),
            checksum,
            tasks,
        };
        self.shelve_record()?;
        file::write(&*self.store, PLAN, &stored)?;
        Ok(Round {
            number,
            shares,
            checksum,
            plan,
        })
    }

    /// The track of a search that follows no plan.
    pub(super) fn track_of(&self, search: &Search) -> String {
        let cap = search.constraints().guess_limit();
        match (search.share(), cap) {
            (Some(share), _) => name_of_part(SEARCH_PART, share),
            (None, Some(cap)) if self.task.objective == Objective::Worst => format!("within-{cap}"),
            (None, _) => WHOLE.to_owned(),
        }
    }

    /// Refuses a track that another run has.
    pub(super) fn claim(&self, name: &str, job: &Job) -> Result<Lock> {
        let briefly = job.afresh().with_time_limit(TIME_TO_DIE);
        let lock = self.store.lock(&log_of(name), &briefly)?;
        lock.ok_or_else(|| DriverError::Busy(self.name_of_track(name)))
    }

    pub(super) fn wait_for(&self, name: &str, job: &Job) -> Result<Lock> {
        job.begin("Waiting for the plan");
        Ok(self.store.lock(&log_of(name), job)?.ok_or(Stopped)?)
    }

    /// The strategy of each part of a search that has run here, under the name of its file.
    pub fn parts_of_search(&self) -> Result<Vec<(String, Strategy)>> {
        let names = self.tracks(SEARCH_PART)?;
        if names.is_empty() {
            let cause = format!("no part has been run in {}", self.name());
            return Err(DriverError::unusable(
                cause,
                "to go on with its work, run the same build again",
            ));
        }
        let mut parts = Vec::new();
        for name in names {
            let record = self.record(&name)?.unwrap_or_default();
            let Some(checkpoint) = record.search else {
                continue;
            };
            let mut strategy = checkpoint.strategy().clone();
            if record.finished {
                strategy.finish_part();
            }
            parts.push((self.name_of_track(&name), strategy));
        }
        Ok(parts)
    }

    /// Gives a search all that its track holds, and opens that to go on. `plan` is for a part of a proof.
    pub(super) fn take_up(
        &self,
        search: Search,
        name: &str,
        lock: Lock,
        plan: Option<u32>,
        job: &Job,
    ) -> Result<(Search, Track)> {
        let blank = || Record::new(self.task_checksum);
        let mut record = self.record(name)?.unwrap_or_else(blank);
        let findings = record.findings(&*self.store, name, &self.task.rules)?;
        let search = self.restore(search, name, &record, job)?;
        if record.plan != plan {
            record.plan = plan;
            record.spent = Duration::ZERO;
            record.worked = Duration::ZERO;
        }
        record.search = None;
        let track = Track::new(self.store.clone(), name.to_owned(), lock, record);
        Ok((search.with_findings(findings).with_checkpoints(), track))
    }

    /// Gives a search the strategy and the progress of a record.
    pub(super) fn restore(
        &self,
        search: Search,
        name: &str,
        record: &Record,
        job: &Job,
    ) -> Result<Search> {
        let Some(checkpoint) = &record.search else {
            return Ok(search);
        };
        job.begin("Preparing");
        search
            .restore(checkpoint, job)
            .map_err(|error| match error {
                SearchError::Stopped(stopped) => stopped.into(),
                unfit => file::damaged(&*self.store, &format!("{name}.json"), unfit),
            })
    }
}

fn refuse_other_task(store: &dyn Store, held: &Task, wanted: &Task) -> Result {
    let Some(difference) = held.difference_from(wanted) else {
        return Ok(());
    };
    file::check_task(store)?;
    let cause = format!(
        "{} is the state of other work: it is for {difference}",
        store.name()
    );
    Err(DriverError::unusable(
        cause,
        "give the same rules and scope as before, or another folder",
    ))
}
