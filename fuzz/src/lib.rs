//! The checks that the targets share with the seeded tests of the readers.

#[path = "../../crates/formats/tests/formats/exercise.rs"]
pub mod exercise;
