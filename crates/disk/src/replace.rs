//! Replacing an ordinary file's contents so that a crash or a full disk leaves the old ones whole.
//!
//! The contents go to a draft beside the file, which is then renamed over it. On Unix the file is locked from the
//! start, and each draft before it takes the file's place, so that two runs never save over each other.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::identity::Identity;

#[derive(Debug)]
pub struct Replaceable {
    path: PathBuf,
    /// The file that is at the path, if one is, open and locked.
    held: Option<File>,
    is_atomic: bool,
}

impl Replaceable {
    /// `path` must not be a link. Fails if the file could not be written now.
    pub fn claim(path: PathBuf) -> io::Result<Self> {
        let mut file = Self {
            path,
            held: None,
            is_atomic: true,
        };
        let exists = file.lock_what_is_there()?;
        match file.draft() {
            Ok(_) => {}
            Err(error) if exists && is_refused(&error) => file.is_atomic = false,
            Err(error) => return Err(error),
        }
        Ok(file)
    }

    /// False where the folder allows no draft, so that the file has to be overwritten in place.
    pub fn is_atomic(&self) -> bool {
        self.is_atomic
    }

    pub fn write(&mut self, contents: &str) -> io::Result<()> {
        let exists = self.lock_what_is_there()?;
        if !self.is_atomic {
            return self.overwrite(contents);
        }
        let mut draft = self.draft()?;
        draft.as_file_mut().write_all(contents.as_bytes())?;
        draft.as_file().sync_all()?;
        lock(draft.as_file())?;
        match draft.persist(&self.path) {
            Ok(file) => self.held = cfg!(unix).then_some(file),
            // Someone else's file in a shared folder, or one that is mounted, can be written but not replaced.
            Err(failure) if exists && is_refused(&failure.error) => self.overwrite(contents)?,
            Err(failure) => return Err(failure.error),
        }
        Ok(())
    }

    fn overwrite(&self, contents: &str) -> io::Result<()> {
        let mut file = File::options().write(true).open(&self.path)?;
        file.write_all(contents.as_bytes())?;
        file.set_len(contents.len() as u64)?;
        file.sync_all()
    }

    /// Says whether a file is there.
    fn lock_what_is_there(&mut self) -> io::Result<bool> {
        // Another run may rename its draft over the file between the opening and the locking.
        while !self.holds_what_is_there() {
            self.held = None;
            let file = match File::options().write(true).open(&self.path) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
                outcome => outcome?,
            };
            if file.metadata()?.permissions().readonly() {
                return Err(ErrorKind::PermissionDenied.into());
            }
            if Identity::of_stream(&file).is_none() {
                break;
            }
            lock(&file)?;
            self.held = Some(file);
        }
        Ok(true)
    }

    /// The same for every spelling of its path, even before the file exists.
    pub fn place(&self) -> Option<PathBuf> {
        let folder = folder_of(&self.path).canonicalize().ok()?;
        Some(folder.join(self.path.file_name()?))
    }

    fn holds_what_is_there(&self) -> bool {
        let held = self.held.as_ref().and_then(Identity::of_stream);
        held.is_some() && held == Identity::of_path(&self.path)
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let draft = draft_in(folder_of(&self.path))?;
        if let Ok(existing) = self.path.metadata() {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(draft)
    }
}

/// It is opened as any new file is, so that it gets the usual permissions and not a temporary file's private ones.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".enigmi-")
        .make_in(folder, |path| File::create_new(path))
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

fn lock(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another run is saving there")),
        // A file system without locks is no reason to lose a result.
        _ => Ok(()),
    }
}

fn is_refused(error: &io::Error) -> bool {
    use ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
    matches!(
        error.kind(),
        PermissionDenied | ReadOnlyFilesystem | ResourceBusy
    )
}
