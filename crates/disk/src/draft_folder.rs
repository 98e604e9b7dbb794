//! Files that are written out of sight, so that a full disk or a kill leaves nothing half made where they belong.

use std::path::{Path, PathBuf};
use std::{fs, io};

use enigmi_api::files::DRAFT;
use tempfile::TempDir;

use crate::replace::folder_of;

/// It is removed when dropped, with whatever is still in it.
pub struct DraftFolder(TempDir);

impl DraftFolder {
    /// `place` must be on the file system that the files are meant for.
    pub fn write<'a>(
        place: &Path,
        files: impl Iterator<Item = (&'a str, &'a [u8])>,
    ) -> io::Result<Self> {
        let draft = Self(tempfile::Builder::new().prefix(DRAFT).tempdir_in(place)?);
        fs::create_dir(draft.contents())?;
        for (file, contents) in files {
            let path = draft.contents().join(file);
            fs::create_dir_all(folder_of(&path))?;
            fs::write(path, contents)?;
        }
        Ok(draft)
    }

    fn contents(&self) -> PathBuf {
        self.0.path().join("new")
    }

    /// Becomes the folder at `path`. One that is there passes on its permissions, and is removed with all that it has.
    pub fn take_place_of(self, path: &Path) -> io::Result<()> {
        let old = self.0.path().join("old");
        if let Ok(existing) = path.metadata() {
            fs::set_permissions(self.contents(), existing.permissions())?;
            fs::rename(path, &old)?;
        }
        fs::rename(self.contents(), path).inspect_err(|_| _ = fs::rename(&old, path))
    }

    /// Moves one of its files to the same place in `folder`.
    pub fn move_to(&self, folder: &Path, file: &str) -> io::Result<()> {
        let path = folder.join(file);
        fs::create_dir_all(folder_of(&path))?;
        fs::rename(self.contents().join(file), path)
    }
}
