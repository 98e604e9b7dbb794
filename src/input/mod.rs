//! Reads files as people save them. [`Source`] deals with encodings and [`lines`] with line ends, comments, titles
//! and cells; each kind of file then has a reader of its own.

pub mod board;
pub mod exercise;
pub mod instance;
mod lines;
pub mod number;
mod row;
pub mod secrets;
mod source;
pub mod strategy;
pub mod turn;

pub use source::Source;
