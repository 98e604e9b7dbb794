//! One module a puzzle, and in it one module a command.

pub mod flip;
mod judging;
pub mod mastermind;
pub mod sherlock;
