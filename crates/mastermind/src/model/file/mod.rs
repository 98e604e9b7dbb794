//! The strategy file: `{"format": "enigmi-strategy", "version": 2, "rules": {...}, "root": NODE}`, with `"part"` or
//! `"proven"` before the root where they apply. Readers ignore other keys at the top, and nowhere else.
//!
//! Version 2 differs only in what its rules may hold: other replies, filters, lists, names and more colours.

pub mod contents;
pub mod error;
mod layout;
pub mod read;
mod tree;
pub mod write;
