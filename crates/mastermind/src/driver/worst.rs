//! The least worst case, and then the best total with it.
//!
//! The look-ahead lowers the cap on guesses for as long as it finds a strategy that fits. A proof then goes through
//! the caps from below, where refuting is quickest, until one fits or they meet the strategy in hand.

use std::time::Duration;

use enigmi_job::{Job, Stopped};

use super::attempt::{Attempt, Driver, Ending};
use super::budget::{Goal, work_before_proof};
use super::error::Result;
use super::state::State;
use crate::model::constraints::Constraints;
use crate::model::strategy::Strategy;
use crate::search::Search;

/// Of a time limit, this share may go to the worst case. The total gets the rest.
const SHARE_OF_TIME: f64 = 0.75;

/// More work than this changes nothing.
const ALL_WORK: u64 = 1 << 21;

impl Driver<'_> {
    /// Makes the worst case least, and then the total. With `certify`, the last search keeps a certificate.
    pub fn least_worst(
        &self,
        first: Search,
        goal: Goal,
        certify: bool,
        state: Option<&State>,
    ) -> Result<Ending> {
        let started = self.job.now();
        let time = self.budget.time_for(goal);
        let share = time.map_or(Duration::MAX, |time| time.mul_f64(SHARE_OF_TIME));
        let mut descent = Descent {
            constraints: first.constraints(),
            goal,
            most_work: self.budget.work.unwrap_or(match goal {
                Goal::Prove => work_before_proof(first.rules()).max(1),
                Goal::Improve => ALL_WORK,
            }),
            driver: *self,
            state,
            job: self.job.clone().with_time_limit(share),
            best: first.best(),
            worst: usize::MAX,
            least_worst: 1,
        };
        let first = self.budget.cap_memory(first)?;
        _ = first.improve(1, &descent.job);
        descent.adopt(first.best())?;
        match descent.descend() {
            Err(error) if error.is_stop() => {}
            outcome => outcome?,
        }

        let mut rest = *self;
        let spent = self.job.now().saturating_sub(started);
        rest.budget.time = time.map(|time| time.saturating_sub(spent));
        // If the cap that was asked for is still not met, that search says why.
        let cap = descent.worst.min(descent.asked_cap());
        let mut last = descent.capped(cap, &self.job.afresh())?;
        if certify {
            last = last.with_certificate();
        }
        let mut ending = rest.least_total(last, goal, state)?;
        ending.least_worst = Some(descent.least_worst);
        Ok(ending)
    }
}

struct Descent<'a> {
    constraints: Constraints,
    goal: Goal,
    /// For the look-ahead, at each cap.
    most_work: u64,
    driver: Driver<'a>,
    state: Option<&'a State>,
    job: Job,
    best: Strategy,
    /// That of `best`.
    worst: usize,
    /// No strategy has a smaller worst case.
    least_worst: usize,
}

impl Descent<'_> {
    fn descend(&mut self) -> Result {
        self.refute_by_size()?;
        while self.least_worst < self.worst {
            let is_shorter = self.try_looking_ahead(self.worst - 1)?;
            if !is_shorter {
                break;
            }
        }
        while self.goal == Goal::Prove
            && self.least_worst < self.worst
            && self.least_worst <= self.asked_cap()
        {
            self.settle(self.least_worst)?;
        }
        Ok(())
    }

    fn asked_cap(&self) -> usize {
        self.constraints
            .guess_limit()
            .map_or(usize::MAX, usize::from)
    }

    /// Each guess has only so many replies, which a search knows from the start.
    fn refute_by_size(&mut self) -> Result {
        while self.least_worst < self.worst
            && self.capped(self.least_worst, &self.job)?.lower_bound() == u64::MAX
        {
            self.least_worst += 1;
        }
        Ok(())
    }

    /// Multiplies the work until a strategy fits, so that the result does not depend on the clock.
    fn try_looking_ahead(&mut self, cap: usize) -> Result<bool> {
        let attempt = Attempt::new(self.capped(cap, &self.job)?, self.state, self.driver.job)?;
        let search = &attempt.search;
        let mut work = 0_u64;
        while !search.fits() && work < self.most_work {
            work = work.saturating_mul(4).saturating_add(3).min(self.most_work);
            self.showing(&attempt, |job| search.improve(work, job))?;
        }
        if search.fits() {
            self.adopt(search.best())?;
        }
        Ok(search.fits())
    }

    fn settle(&mut self, cap: usize) -> Result {
        let attempt = Attempt::new(self.capped(cap, &self.job)?, self.state, self.driver.job)?;
        let search = &attempt.search;
        self.showing(&attempt, |job| search.fit(job))?;
        if search.fits() {
            return self.adopt(search.best());
        }
        self.least_worst = cap + 1;
        Ok(())
    }

    fn showing(
        &self,
        attempt: &Attempt,
        work: impl FnOnce(&Job) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        self.job.begin("Searching");
        // If the state cannot be saved, the last search says so.
        let ending = self
            .driver
            .work(attempt, &self.job, self.goal, || work(&self.job));
        ending.is_finished.then_some(()).ok_or(Stopped)
    }

    fn capped(&self, cap: usize, job: &Job) -> Result<Search> {
        let constraints = self.constraints.max_guesses(u8::try_from(cap).ok());
        let search = Search::resume(self.best.clone(), constraints, job)?;
        Ok(self.driver.budget.cap_memory(search)?)
    }

    fn adopt(&mut self, strategy: Strategy) -> Result {
        self.worst = strategy.verify()?.worst();
        self.best = strategy;
        Ok(())
    }
}
