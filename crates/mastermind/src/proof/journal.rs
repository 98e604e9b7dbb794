//! What the searches prove on their way, kept for a certificate or for a later run.
//!
//! Each set whose guesses were searched leaves a finding. What needs no search is worked out again.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use enigmi_job::Stopped;

use crate::engine::guesses_left::GuessesLeft;
use crate::engine::interface::Engine;
use crate::engine::size_bounds::IMPOSSIBLE;
use crate::model::certificate::Lemmas;
use crate::model::claim::Claim;
use crate::model::findings::{Finding, Findings, Verdict};
use crate::model::route::Route;
use crate::proof::assumed::Assumed;
use crate::proof::cost::Cost;
use crate::proof::trail::{Trail, follow};

#[derive(Debug, Default)]
pub(crate) struct Journal {
    entries: Mutex<Entries>,
    /// Even what has been handed out, as a certificate needs.
    pub keeps_all: bool,
    /// What parts that were checked apart have claimed.
    pub assumed: Vec<Claim>,
    /// What this part of a plan has shown, once it has done all its tasks.
    pub claimed: OnceLock<Vec<Claim>>,
}

#[derive(Debug, Default)]
struct Entries {
    /// Stored elsewhere already.
    old: Vec<Finding>,
    new: Vec<Finding>,
}

impl Journal {
    /// Enters a verdict on a set. Those on the parts that it rests on must be in already.
    pub fn enter(&self, route: Route, verdict: Verdict) {
        self.lock().new.push(Finding { route, verdict });
    }

    /// Takes in what another run found.
    pub fn adopt(&self, findings: Findings) {
        self.lock().old.extend(findings.0);
    }

    /// What was entered since the last call.
    pub fn hand_out(&self) -> Findings {
        let mut entries = self.lock();
        let new = std::mem::take(&mut entries.new);
        if self.keeps_all {
            entries.old.extend_from_slice(&new);
        }
        Findings(new)
    }

    /// Calls `visit` with each set that has findings, and its verdicts.
    pub fn recall<E: Engine>(
        &self,
        engine: &E,
        left: GuessesLeft,
        mut visit: impl FnMut(&[E::Secret], &Trail<'_, E::Guess>, &[Verdict]) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let entries = self.lock();
        follow(
            engine,
            left,
            entries.old.iter().chain(&entries.new),
            |finding| &finding.route,
            |secrets, trail, findings| {
                let verdicts = Vec::from_iter(findings.iter().map(|finding| finding.verdict));
                visit(secrets, trail, &verdicts)
            },
        )
    }

    /// The highest bound of each set, with the symmetries that let its search skip guesses.
    ///
    /// A set that costs just what was assumed of it gets no lemma. Its search ended at the first guess to cost that
    /// much, and so refuted no others.
    pub fn lemmas<E: Engine>(&self, engine: &E, left: GuessesLeft) -> Result<Lemmas, Stopped> {
        let assumed = Assumed::of(engine, &self.assumed, left)?;
        let mut lemmas = Lemmas::default();
        self.recall(engine, left, |secrets, trail, verdicts| {
            if let Some(cost) = Cost::best_of(verdicts)
                && assumed.least(secrets, trail.left, None) < cost.least()
            {
                let bound = (cost.least() < IMPOSSIBLE).then_some(cost.least() as u32);
                let route = trail.route(engine, secrets);
                lemmas.add(bound, &route, &engine.symmetries(secrets)?);
            }
            Ok(())
        })?;
        Ok(lemmas)
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
