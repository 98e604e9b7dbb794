//! What the operations that judge a program share.

mod names;
pub(crate) mod page;
mod tools;
mod verdict;

pub use enigmi_judge::{Language, Limits, Sandbox, Template};
pub(crate) use names::{file_names, unique};
pub(crate) use tools::{Entrant, Ready};
pub use tools::{Submission, Tools};
pub use verdict::{Spent, Verdict};
