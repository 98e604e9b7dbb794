//! A sandbox as the platform enforces it: a list of paths, each with what a program may do below it.

use std::path::PathBuf;

#[derive(Debug, Clone)]
#[cfg_attr(
    not(target_os = "linux"),
    expect(dead_code, reason = "only Linux has a sandbox")
)]
pub(crate) struct Walls {
    pub grants: Vec<(PathBuf, Access)>,
    /// The newest version of Landlock's ABI to use.
    pub abi: u8,
    /// Whether to trace each opening of a file, which is slow, to see what is denied.
    pub watches_files: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    /// List the names in folders.
    List,
    /// List, read and run.
    Read,
    /// Read and write the files that are there, such as the standard streams, but make and remove none.
    Stream,
    /// Anything.
    Own,
}
