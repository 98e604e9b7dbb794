//! A command line that still works from another folder.

use std::ffi::{OsStr, OsString};
use std::fmt;

use crate::process::Launch;
use crate::sandbox::Cell;
use crate::{Batch, Dialogue, Error, Job, Limits, Run, Sandbox, anchor, batch};

/// A program and its arguments. No shell is involved.
#[derive(Debug, Clone)]
pub struct Program {
    cell: Cell,
    as_typed: String,
}

impl Program {
    /// The program will run in a fresh folder, so each word that names an existing file is made absolute, and Java and
    /// Python are told where their classes and modules are. The names in `in_fresh_folder` are left alone, since they
    /// mean files there. It runs in the default [`Sandbox`].
    pub fn new(
        words: impl IntoIterator<Item = impl Into<OsString>>,
        in_fresh_folder: &[&str],
    ) -> Result<Self, Error> {
        Self::in_sandbox(words, in_fresh_folder, &Sandbox::default())
    }

    /// The same in another sandbox. It may read the files that its words name, and the modules or classes beside them.
    pub fn in_sandbox(
        words: impl IntoIterator<Item = impl Into<OsString>>,
        in_fresh_folder: &[&str],
        sandbox: &Sandbox,
    ) -> Result<Self, Error> {
        let words: Vec<OsString> = words.into_iter().map(Into::into).collect();
        if words.is_empty() {
            return Err(Error::NoProgram);
        }
        let printable: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
        let anchored = anchor::words(&words, in_fresh_folder)?;
        Ok(Self {
            cell: sandbox.cell_for_command(&words, anchored, in_fresh_folder)?,
            as_typed: printable.join(" "),
        })
    }

    pub(crate) fn built(cell: Cell, name: &str) -> Self {
        let as_typed = name.to_owned();
        Self { cell, as_typed }
    }

    /// Whether a command could begin with this word: it is a path, a file here, or a program in `PATH`.
    pub fn could_start(word: &OsStr) -> bool {
        anchor::is_found_from_here(word) || anchor::is_on_search_path(word)
    }

    /// Runs the program in a fresh folder. If a crowded machine may have cost it its verdict, it is run again while
    /// this process runs no other.
    pub fn run(&self, batch: Batch<'_>, limits: Limits, job: &Job) -> Result<Run, Error> {
        batch::run(self.launch(limits), batch, job)
    }

    /// Starts the program in a fresh, empty folder.
    pub fn converse(&self, limits: Limits, job: &Job) -> Result<Dialogue, Error> {
        Dialogue::start(self.launch(limits), job)
    }

    fn launch(&self, limits: Limits) -> Launch<'_> {
        Launch {
            cell: &self.cell,
            watches_files: true,
            name: &self.as_typed,
            limits,
        }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.as_typed)
    }
}
