//! The temporary folder of one run. Dropping it removes it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use crate::platform::{Janitor, private_folder};

/// Each entry counts for a block at least, so that a flood of empty files is a flood too.
const BLOCK: u64 = 4096;

/// The program's own folder, with its streams and temporary files beside that. No other user can enter it.
#[derive(Debug)]
pub(crate) struct Scratch {
    root: TempDir,
    /// After `root`, so that it is dismissed only once the folder is gone.
    janitor: Janitor,
}

impl Scratch {
    pub fn new() -> io::Result<Arc<Self>> {
        let root = private_folder(tempfile::Builder::new().prefix("enigmi-judge-"))?;
        let janitor = Janitor::new(root.path());
        let scratch = Self { root, janitor };
        fs::create_dir(scratch.work())?;
        fs::create_dir(scratch.temporary())?;
        Ok(Arc::new(scratch))
    }

    pub fn janitor(&self) -> &Janitor {
        &self.janitor
    }

    pub fn root(&self) -> &Path {
        self.root.path()
    }

    pub fn work(&self) -> PathBuf {
        self.root().join("work")
    }

    pub fn temporary(&self) -> PathBuf {
        self.root().join("tmp")
    }

    pub fn stdin(&self) -> PathBuf {
        self.root().join("stdin")
    }

    pub fn stdout(&self) -> PathBuf {
        self.root().join("stdout")
    }

    pub fn stderr(&self) -> PathBuf {
        self.root().join("stderr")
    }

    /// Several writers can share it.
    pub fn append_to_stderr(&self) -> io::Result<File> {
        File::options()
            .create(true)
            .append(true)
            .open(self.stderr())
    }

    /// The size of all that is in it.
    pub fn bytes(&self) -> u64 {
        bytes_under(self.root())
    }
}

fn bytes_under(folder: &Path) -> u64 {
    let Ok(entries) = fs::read_dir(folder) else {
        return 0;
    };
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => BLOCK.saturating_add(bytes_under(&entry.path())),
        Ok(metadata) => metadata.len().max(BLOCK),
        Err(_) => 0,
    };
    entries.flatten().map(size).fold(0, u64::saturating_add)
}
