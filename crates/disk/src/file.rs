//! Wherever a result is sent: an ordinary file, a link, a pipe or one of the program's own streams.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use enigmi_api::{Error, Kind, Result};
use same_file::Handle;

use crate::replace::{Replaceable, folder_of};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A path that was found writable before the work began.
#[derive(Debug)]
pub struct OutputFile {
    given: PathBuf,
    target: Target,
}

#[derive(Debug)]
enum Target {
    StandardOutput,
    StandardError,
    /// A pipe, a device or an inherited descriptor. Renaming a file over it would destroy it or what it holds.
    Stream,
    File(Replaceable),
}

impl OutputFile {
    /// Refuses a path that cannot be written, or that is one of the `inputs`. As an input `-` is standard input, and
    /// as the path it is standard output.
    pub fn new<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<Self> {
        let identity = identity_of(path, Handle::stdout);
        let is_the_same = |input| identity_of(input, Handle::stdin) == identity;
        if identity.is_some() && inputs.into_iter().any(is_the_same) {
            let error = failure(Kind::Usage, path, "it is also the input");
            return Err(error.with_help("choose another name for the output"));
        }
        let target = Target::of(path, identity).map_err(|error| system_failure(path, &error))?;
        Ok(Self {
            given: path.to_owned(),
            target,
        })
    }

    /// The same for a path that may not have been given.
    pub fn optional<'a>(
        path: &Option<PathBuf>,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Option<Self>> {
        path.as_ref()
            .map(|path| Self::new(path, inputs))
            .transpose()
    }

    /// As it was given.
    pub fn path(&self) -> &Path {
        &self.given
    }

    /// Whether it is `-`, or the very file that standard output goes to.
    pub fn is_standard_output(&self) -> bool {
        matches!(self.target, Target::StandardOutput)
    }

    /// Whether it can be written again and again, and is whole whenever the program dies.
    pub fn can_be_rewritten(&self) -> bool {
        matches!(self.target, Target::File(_))
    }

    /// Whether writing one would replace or run into the other.
    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        match (&self.target, &other.target) {
            (Target::File(one), Target::File(other)) => {
                one.place().is_some() && one.place() == other.place()
            }
            (Target::StandardOutput, Target::StandardOutput) => true,
            _ => false,
        }
    }

    /// Replaces what a file holds, or adds to a stream.
    pub fn write(&mut self, contents: &str) -> Result {
        let outcome = match &mut self.target {
            Target::StandardOutput => io::stdout().write_all(contents.as_bytes()),
            Target::StandardError => io::stderr().write_all(contents.as_bytes()),
            Target::Stream => append(&self.given, contents),
            Target::File(file) => file.write(contents),
        };
        outcome.map_err(|error| system_failure(&self.given, &error))
    }
}

impl Target {
    fn of(path: &Path, identity: Option<Handle>) -> io::Result<Self> {
        let is = |stream: io::Result<Handle>, names: &[&str]| {
            names.iter().any(|name| path == *name)
                || (identity.is_some() && identity == stream.ok())
        };
        if is(
            Handle::stdout(),
            &["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"],
        ) {
            return Ok(Self::StandardOutput);
        }
        if is(
            Handle::stderr(),
            &["/dev/stderr", "/dev/fd/2", "/proc/self/fd/2"],
        ) {
            return Ok(Self::StandardError);
        }
        match path.metadata() {
            Ok(metadata) if metadata.is_dir() => Err(io::Error::other("it is a folder")),
            Ok(metadata) if !metadata.is_file() => Ok(Self::Stream),
            _ => Self::behind_links(path),
        }
    }

    /// A link is written through and not replaced, even if what it points to does not exist yet.
    fn behind_links(path: &Path) -> io::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            if names_a_descriptor(&path) {
                path.metadata()?;
                return Ok(Self::Stream);
            }
            match path.read_link() {
                Ok(next) => path = folder_of(&path).join(next),
                Err(_) => return Ok(Self::File(Replaceable::claim(path)?)),
            }
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

/// Such as `/dev/fd/3`, which on Linux is in `/proc`.
fn names_a_descriptor(path: &Path) -> bool {
    let is_of_descriptors = |folder: PathBuf| {
        folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
    };
    folder_of(path).canonicalize().is_ok_and(is_of_descriptors)
}

/// Only an ordinary file has one, since sharing a terminal or `/dev/null` harms nobody.
fn identity_of(path: &Path, of_dash: fn() -> io::Result<Handle>) -> Option<Handle> {
    let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|it| it.is_file());
    match path.to_str() {
        Some("-") => of_dash().ok().filter(is_file),
        _ => path.is_file().then(|| Handle::from_path(path).ok())?,
    }
}

/// Whether standard output goes to an ordinary file.
pub fn is_redirected_to_file() -> bool {
    identity_of(Path::new("-"), Handle::stdout).is_some()
}

fn append(path: &Path, contents: &str) -> io::Result<()> {
    File::options()
        .append(true)
        .open(path)?
        .write_all(contents.as_bytes())
}

fn system_failure(path: &Path, error: &io::Error) -> Error {
    match error.kind() {
        ErrorKind::NotFound => failure(Kind::System, path, "its folder does not exist"),
        // The full message would name the draft.
        kind @ ErrorKind::PermissionDenied => failure(Kind::System, path, kind),
        _ => failure(Kind::System, path, error),
    }
}

fn failure(kind: Kind, path: &Path, cause: impl Display) -> Error {
    Error::new(kind, format!("cannot write {}: {cause}", path.display()))
}
