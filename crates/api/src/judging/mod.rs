//! What the operations that judge a program share.

mod names;
pub(crate) mod page;
mod tools;
mod verdict;

pub use enigmi_judge::{Language, Template};
pub(crate) use names::{file_names, unique};
pub use tools::ToolChoice;
pub(crate) use tools::{Entrant, Ready, Submission, Tools};
pub use verdict::{Spent, Verdict};
