//! Mastermind for any number of pegs and colours: build a strategy, check it, and play it.
//!
//! A guess at a secret [`Code`] earns a [`Reply`]. A [`Strategy`] is a tree: a guess, and a smaller strategy for each
//! reply. Its *total* is the number of guesses that it needs over all secrets.
//!
//! ```
//! use enigmi_mastermind::{Constraints, Job, OneStep, Rules};
//!
//! let rules = Rules::new(4, 6)?;
//! let strategy = OneStep::Knuth.build(&rules, Constraints::new(), &Job::new())?;
//! assert_eq!(rules.spell(strategy.root().guess()), "1122");
//! let summary = strategy.verify()?;
//! assert_eq!((summary.total(), summary.worst()), (5801, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advisor;
mod built_in;
mod code;
mod constraints;
mod engine;
mod game;
mod history;
mod json;
mod one_step;
mod optimal;
mod parts;
pub mod plain;
mod rules;
mod search;
mod strategy;
mod verify;

pub use advisor::{Advice, Advisor, Appraisal};
pub use code::{Code, Reply};
pub use constraints::Constraints;
pub use enigmi_job::{Job, Stopped};
pub use game::{Game, Player, Secret, StrategyPlayer, Turn};
pub use history::{Conflict, Correction};
pub use json::FileError;
pub use one_step::OneStep;
pub use parts::{MergeError, Merged, Part, Share, ShareError};
pub use rules::{CodeError, ReplyError, Rules, RulesError};
pub use search::{Search, SearchError};
pub use strategy::{Node, Strategy};
pub use verify::{Failure, Summary};
