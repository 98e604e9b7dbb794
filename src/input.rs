//! Files and standard input as parts of a request.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use enigmi_api::{Error, Input, Kind, Result};
pub use enigmi_disk::limit;

use crate::output::note;

/// A file that is not named is standard input, which is written `-`.
pub fn or_stdin(path: &Option<PathBuf>) -> &Path {
    path.as_deref().unwrap_or(Path::new("-"))
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// It is read when the operation asks for it.
pub fn open(path: &Path, limit_mib: u64) -> Input {
    let path = path.to_owned();
    Input::deferred(name_of(&path), move || load(&path, limit_mib))
}

/// It is read as the operation goes, and may have any size.
pub fn stream(path: &Path) -> Input {
    let path = path.to_owned();
    Input::streamed(name_of(&path), move || {
        if is_stdin(&path) {
            return Ok(Box::new(stdin()));
        }
        Ok(Box::new(File::open(path)?))
    })
}

fn stdin() -> io::Stdin {
    if io::stdin().is_terminal() {
        note("no file was named, so type the input and end it with Ctrl-D");
    }
    io::stdin()
}

/// For a command that goes on to catch Ctrl-C, which would then not end a wait for input.
pub fn read_now(path: &Path, limit_mib: u64) -> Result<Input> {
    Ok(Input::named(name_of(path), load(path, limit_mib)?))
}

pub fn name_of(path: &Path) -> String {
    if is_stdin(path) {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

/// The paths in a folder, in the order of their names.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir();
    let paths = entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| {
        Error::new(
            Kind::System,
            format!("cannot read {}: {error}", folder.display()),
        )
    })?;
    paths.sort();
    Ok(paths)
}

/// What a system or an archiver leaves in a folder, unseen by its owner.
pub fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

pub fn load(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    if is_stdin(path) {
        return enigmi_disk::load_from(stdin(), &name_of(path), limit_mib);
    }
    enigmi_disk::load(path, limit_mib)
}

/// `both` is such as "the strategy and the secrets".
pub fn stdin_twice(both: &str) -> Error {
    let cause = format!("standard input cannot serve twice, for {both}");
    Error::new(Kind::Usage, cause).with_help("name a file for one of them")
}
