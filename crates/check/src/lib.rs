#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bounds;
mod certificate;
mod error;
mod game;
mod lemma;
mod read;
mod replay;
mod score;
mod sets;
mod symmetry;

use enigmi_job::Job;

pub use certificate::{Bound, Certificate, Code, Constraints, Replies, Rules};
pub use error::Error;

/// What a valid certificate shows, within its constraints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Proven {
    /// The guesses that its strategy takes over all secrets, if it has one.
    pub total: Option<u64>,
    /// No strategy takes fewer.
    pub lower_bound: Bound,
}

impl Certificate {
    /// Replays the strategy, and checks every lemma and the claim, on rayon's current pool.
    pub fn check(&self, job: &Job) -> Result<Proven, Error> {
        let game = game::Splitter::new(self, job);
        let total = replay::total(&game)?;
        let lower_bound = lemma::check_all(&game)?;
        Ok(Proven { total, lower_bound })
    }
}
