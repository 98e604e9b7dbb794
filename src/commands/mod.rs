//! The commands. Each is a request of `enigmi-api`, which declares its own flags. A module here adds what only the
//! terminal has: flags for output files, examples, and how the result is printed.

mod flip;
mod folder;
mod judging;
pub mod manual;
mod mastermind;
mod sherlock;
mod table;

pub use table::all;
