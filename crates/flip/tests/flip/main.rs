//! Coin-turning games against their definitions.

mod boards;
mod far;
mod flipping;
mod jobs;
mod lines;
mod lists;
mod nimbers;
mod text;
