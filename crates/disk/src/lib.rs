#![doc = include_str!("../README.md")]

mod bundle;
mod draft_folder;
mod file;
mod keeping;
mod meanwhile;
mod replace;
mod results;
mod saving;

pub use bundle::OutputFolder;
pub use enigmi_api::files::{limit, load};
pub use file::{OutputFile, is_redirected_to_file};
pub use keeping::KeepingBest;
pub use meanwhile::meanwhile;
pub use results::{Results, Saved, Saving, with_rescue};
