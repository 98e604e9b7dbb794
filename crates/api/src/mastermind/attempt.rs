//! A search at work: shown to whoever watches, and saved to its state if it has one.

use std::sync::Arc;
use std::time::Duration;

use enigmi_job::{Job, Stopped};
use enigmi_mastermind::Search;

use super::state::track::{Standing, Track};
use super::state::{PROOF_PART, State, WHOLE};
use crate::context::{Context, LiveSearch};
use crate::error::Result;
use crate::store::Lock;

pub(super) struct Attempt {
    pub search: Arc<Search>,
    track: Option<Arc<Track>>,
}

impl Attempt {
    /// With a state, it goes on from where the last run of the same search ended.
    pub fn new(search: Search, state: Option<&State>, context: &Context) -> Result<Self> {
        let Some(state) = state else {
            let search = Arc::new(search);
            return Ok(Self {
                search,
                track: None,
            });
        };
        let name = state.track_of(&search);
        let lock = state.claim(&name, context)?;
        if name == WHOLE {
            return Self::at_the_whole(search, state, lock, context);
        }
        state
            .take_up(search, &name, lock, None, context)
            .map(Self::on_track)
    }

    /// It also builds on whatever the parts of a proof have found.
    pub fn at_the_whole(
        mut search: Search,
        state: &State,
        lock: Lock,
        context: &Context,
    ) -> Result<Self> {
        search = search.with_findings(state.findings(PROOF_PART, WHOLE)?);
        if let Some(round) = state.round()? {
            search = search.with_plan(round.plan);
        }
        state
            .take_up(search, WHOLE, lock, None, context)
            .map(Self::on_track)
    }

    pub fn on_track((search, track): (Search, Track)) -> Self {
        Self {
            search: Arc::new(search),
            track: Some(Arc::new(track)),
        }
    }

    /// What runs that were killed have spent of the time limit.
    pub fn time_spent(&self) -> Duration {
        self.track
            .as_deref()
            .map_or(Duration::ZERO, Track::time_spent)
    }

    /// Does some work under a job, and says whether it came to its end. The error is that of the last save.
    pub fn work(
        &self,
        job: &Job,
        is_proof: bool,
        context: &Context,
        work: impl FnOnce() -> Result<(), Stopped>,
    ) -> (bool, Result) {
        let mut live = LiveSearch {
            search: self.search.clone(),
            job: job.clone(),
            is_proof,
            save: None,
        };
        let Some(track) = &self.track else {
            return (context.showing(live, work).is_ok(), Ok(()));
        };
        track.begin(job);
        let saver = (track.clone(), self.search.clone(), job.clone());
        live.save = Some(Arc::new(move || {
            let (track, search, job) = &saver;
            track.save(search, job)
        }));
        let is_finished = context.showing(live, work).is_ok();
        let standing = if is_finished {
            Standing::Finished
        } else if context.job().check().is_ok() {
            Standing::OutOfTime
        } else {
            Standing::Running
        };
        (is_finished, track.end(&self.search, job, standing))
    }

    /// The same for work whose result is worth having even if its state cannot be saved.
    pub fn work_regardless(
        &self,
        job: &Job,
        is_proof: bool,
        context: &Context,
        work: impl FnOnce() -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let (is_finished, saved) = self.work(job, is_proof, context, work);
        if let Err(error) = saved {
            context.note(error.cause());
        }
        if is_finished { Ok(()) } else { Err(Stopped) }
    }
}
