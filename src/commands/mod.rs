//! One module a puzzle, and in it one module a command and one for the page's requests.

pub mod flip;
mod judging;
pub mod manual;
pub mod mastermind;
mod seed;
pub mod sherlock;
