//! The least worst case, and then the best total with it.
//!
//! The look-ahead lowers the cap on guesses for as long as it finds a strategy that fits. A proof then goes through
//! the caps from below, where refuting is quickest, until one fits or they meet the strategy in hand.

use std::time::Duration;

use enigmi_mastermind::{Constraints, Job, Search, Stopped, Strategy};

use super::attempt::Attempt;
use super::method::Method;
use super::report::Report;
use super::search::{self, Budget};
use super::state::State;
use crate::context::Context;
use crate::error::{Error, Kind, Result};

/// Of a time limit, this share may go to the worst case. The total gets the rest.
const SHARE_OF_TIME: f64 = 0.75;

/// More work than this changes nothing.
const ALL_WORK: u64 = 1 << 21;

pub(super) fn run(
    first: Search,
    method: Method,
    budget: &Budget,
    certify: bool,
    state: Option<&State>,
    context: &Context,
) -> Result<Report> {
    let started = context.job().now();
    let time = budget.time_for(method);
    let share = time.map_or(Duration::MAX, |time| time.mul_f64(SHARE_OF_TIME));
    let mut descent = Descent {
        constraints: first.constraints(),
        is_proof: method == Method::Optimal,
        most_work: budget.work.unwrap_or(match method {
            Method::Optimal => search::work_before_proof(first.rules()).max(1),
            _ => ALL_WORK,
        }),
        budget,
        state,
        job: context.job().clone().with_time_limit(share),
        context,
        best: first.best(),
        worst: usize::MAX,
        least_worst: 1,
    };
    let first = budget.cap_memory(first)?;
    _ = first.improve(1, &descent.job);
    descent.adopt(first.best())?;
    match descent.descend() {
        Err(error) if error.kind() == Kind::Interrupted => {}
        outcome => outcome?,
    }

    let mut rest = *budget;
    let spent = context.job().now().saturating_sub(started);
    rest.time = time.map(|time| time.saturating_sub(spent));
    // If the cap that was asked for is still not met, that search says why.
    let mut last = descent.capped(
        descent.worst.min(descent.asked_cap()),
        &context.job().afresh(),
    )?;
    if certify {
        context.note("the certificate is for the total; one for the worst case needs a cap of one guess fewer");
        last = last.with_certificate();
    }
    let mut report = search::run(last, method, &rest, state, context)?;
    report.least_worst = Some(descent.least_worst);
    report.proven = Some(report.proven == Some(true) && report.worst == descent.least_worst);
    Ok(report)
}

struct Descent<'a> {
    constraints: Constraints,
    is_proof: bool,
    /// For the look-ahead, at each cap.
    most_work: u64,
    budget: &'a Budget,
    state: Option<&'a State>,
    job: Job,
    context: &'a Context,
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
        while self.is_proof && self.least_worst < self.worst && self.least_worst <= self.asked_cap()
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
        let attempt = Attempt::new(self.capped(cap, &self.job)?, self.state, self.context)?;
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
        let attempt = Attempt::new(self.capped(cap, &self.job)?, self.state, self.context)?;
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
        attempt.work_regardless(&self.job, self.is_proof, self.context, || work(&self.job))
    }

    fn capped(&self, cap: usize, job: &Job) -> Result<Search> {
        let constraints = self.constraints.max_guesses(u8::try_from(cap).ok());
        let search =
            Search::try_resume(self.best.clone(), constraints, job)?.map_err(Error::bad_input)?;
        self.budget.cap_memory(search)
    }

    fn adopt(&mut self, strategy: Strategy) -> Result {
        self.worst = strategy.verify().map_err(Error::bad_input)?.worst();
        self.best = strategy;
        Ok(())
    }
}
