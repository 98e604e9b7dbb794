#![doc = include_str!("../README.md")]

mod bundle;
mod draft_folder;
mod file;
mod identity;
mod keeping;
pub mod limit;
mod meanwhile;
mod reading;
mod replace;
mod results;
mod saving;
mod state;

pub use bundle::OutputFolder;
pub use file::OutputFile;
pub use identity::Identity;
pub use keeping::KeepingBest;
pub use meanwhile::meanwhile;
pub use reading::{load, load_from, method_named};
pub use results::{Results, with_rescue};
pub use state::StateFolder;
