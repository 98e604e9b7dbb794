#![doc = include_str!("../README.md")]

mod board;
mod chart;
mod picture;
mod plan;
mod plots;
mod rows;
mod shade;
pub mod timeline;
pub mod view;

pub use board::board;
pub use plan::{TooLargeToDraw, plan};
pub use plots::{curve, histograms, values};
pub use rows::rows;
pub use shade::Shade;
