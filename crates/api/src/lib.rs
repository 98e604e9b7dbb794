#![doc = include_str!("../README.md")]

mod context;
mod error;
pub mod flip;
mod folder;
mod input;
#[cfg(feature = "judge")]
pub mod judging;
pub mod mastermind;
mod numbers;
mod operation;
pub mod routes;
pub mod sherlock;
mod store;

pub use context::{Context, Limits, Progress};
pub use enigmi_job::{Job, Vectors};
pub use error::{Error, Kind, Result};
pub use folder::Folder;
pub use input::Input;
pub use numbers::{Decimal, Number, write_json};
pub use operation::Operation;
pub use store::{Lock, Store};
