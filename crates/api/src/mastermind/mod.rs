//! Mastermind: advice in a game, building and checking strategies, and contests.
//!
//! Each folder uses only those before it: `rules`, `strategies`, `contest`, and then `advice` and `referee`.

mod advice;
mod contest;
#[cfg(feature = "judge")]
mod referee;
mod rules;
mod strategies;

pub use advice::*;
pub use contest::*;
pub use enigmi_mastermind::driver::Objective;
#[cfg(feature = "judge")]
pub use referee::*;
pub use rules::*;
pub use strategies::*;
