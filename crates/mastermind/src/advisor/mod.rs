//! Help with a game in progress, whoever chose the guesses so far.
//!
//! A `position` is studied within a `budget`, which gives `advice`.

pub mod advice;
mod budget;
mod position;

use std::fmt;

use enigmi_job::Job;

use crate::advisor::advice::{Advice, Appraisal};
use crate::advisor::position::Position;
use crate::built_in;
use crate::engine::interface::Engine;
use crate::engine::setup::{Setup, with_engine};
use crate::model::code::Code;
use crate::model::error::WorkError;
use crate::model::node::Node;
use crate::model::pool::Pool;
use crate::model::rules::Rules;
use crate::model::turn::Turn;

/// Chooses and weighs guesses: in well under a second at 5x10, and in seconds at any size. The same history always
/// gets the same advice.
///
/// Where the codes left are too many to look ahead from, a guess is judged by how it splits a sample of them.
pub struct Advisor {
    rules: Rules,
    job: Job,
}

impl Advisor {
    /// All its work is done under `job`.
    pub fn new(rules: &Rules, job: &Job) -> Self {
        Self {
            rules: rules.clone(),
            job: job.clone(),
        }
    }

    /// `None` if no code fits the turns.
    pub fn advise(&self, turns: &[Turn]) -> Result<Option<Advice>, WorkError> {
        let Some(setup) = self.setup_after(turns)? else {
            return Ok(None);
        };
        let booked = self.booked(turns);
        let advice = with_engine!(setup, &self.job, |engine| {
            Position::new(engine, booked)?.advise()?
        });
        Ok(Some(advice))
    }

    /// Weighs any guess after some turns. `None` if no code fits them.
    pub fn appraise(&self, turns: &[Turn], guess: Code) -> Result<Option<Appraisal>, WorkError> {
        self.rules.space().check(guess)?;
        let Some(setup) = self.setup_after(turns)? else {
            return Ok(None);
        };
        let booked = self.booked(turns);
        let appraisal = with_engine!(setup, &self.job, |engine| {
            Position::new(engine, booked)?.appraise(engine.guess(guess))?
        });
        Ok(Some(appraisal))
    }

    /// An engine for the secrets that are left, if any are.
    fn setup_after(&self, turns: &[Turn]) -> Result<Option<Setup>, WorkError> {
        self.rules.check_turns(turns)?;
        let codes = self.rules.remaining(turns, &self.job)?;
        if codes.is_empty() {
            return Ok(None);
        }
        let left = Pool::of(self.rules.space(), codes);
        Ok(Some(Setup::for_secrets(
            &self.rules,
            left,
            budget::TABLE_BYTES,
            &self.job,
        )?))
    }

    fn booked(&self, turns: &[Turn]) -> Option<&'static Node> {
        built_in::root_for(&self.rules)?.follow(turns)
    }
}

impl fmt::Debug for Advisor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Advisor")
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
