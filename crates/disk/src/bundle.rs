//! A result that is a folder of files. It never replaces or removes what a person made or changed.
//!
//! A report keeps a list of its files with their checksums, so that the next one can take its place.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use enigmi_api::{Error, Kind, Result};
use enigmi_formats::Bundle;

use crate::replace::{draft_in, folder_of};

const LIST: &str = ".enigmi-report";

/// Where a [`Bundle`] goes.
#[derive(Debug)]
pub struct OutputFolder {
    path: PathBuf,
    keeps_list: bool,
}

impl OutputFolder {
    /// For files that no later run replaces.
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            keeps_list: false,
        }
    }

    /// Refuses now, before the long work, if the report could not be written. It will have at least these files.
    pub fn for_report(path: &Path, files: &[&str]) -> Result<Self> {
        let folder = Self {
            path: path.to_owned(),
            keeps_list: true,
        };
        let listed = folder.listed();
        for file in files
            .iter()
            .copied()
            .chain(listed.keys().map(String::as_str))
        {
            folder.check_replaceable(file, None, &listed)?;
        }
        // The folder itself is made only for a report, so a refused command leaves none.
        let nearest = path.ancestors().find(|folder| folder.exists());
        draft_in(nearest.unwrap_or(Path::new("."))).map_err(|error| failure(path, &error))?;
        Ok(folder)
    }

    /// Whether a report was written there.
    pub fn is_report(path: &Path) -> bool {
        path.join(LIST).is_file()
    }

    /// The last part of its path.
    pub fn name(&self) -> String {
        let whole = self.path.canonicalize().unwrap_or(self.path.clone());
        whole.file_name().unwrap_or_default().display().to_string()
    }

    /// Refuses a folder with anything in it but these same files. A judge would take the rest for part of a problem.
    pub fn write_alone(&self, bundle: &Bundle) -> Result {
        let is_ours = |path: &Path| bundle.files().any(|(file, _)| self.path.join(file) == path);
        let mut entries = walkdir::WalkDir::new(&self.path)
            .min_depth(1)
            .into_iter()
            .flatten();
        match entries.find(|entry| !entry.file_type().is_dir() && !is_ours(entry.path())) {
            Some(other) => Err(in_the_way(other.path(), "is no part of this package")),
            None => self.write(bundle),
        }
    }

    /// Writes nothing unless all of it may be written.
    pub fn write(&self, bundle: &Bundle) -> Result {
        let mut earlier = self.listed();
        for (file, contents) in bundle.files() {
            self.check_replaceable(file, Some(contents), &earlier)?;
        }
        let mut list = String::new();
        for (file, contents) in bundle.files() {
            self.save(file, contents)?;
            earlier.remove(file);
            list += &format!("{} {file}\n", checksum(contents));
        }
        if !self.keeps_list {
            return Ok(());
        }
        for (file, sum) in earlier {
            let path = self.path.join(file);
            if fs::read(&path).is_ok_and(|old| checksum(&old) == sum) {
                fs::remove_file(&path).map_err(|error| failure(&path, &error))?;
            }
        }
        self.save(LIST, list.as_bytes())
    }

    /// The files of the report that is there, and their checksums.
    fn listed(&self) -> BTreeMap<String, String> {
        let list = fs::read_to_string(self.path.join(LIST))
            .ok()
            .filter(|_| self.keeps_list);
        let lines = list.iter().flat_map(|list| list.lines());
        let is_inside = |file: &str| !Path::new(file).has_root() && !file.contains("..");
        let pairs = lines
            .filter_map(|line| line.split_once(' '))
            .filter(|(_, file)| is_inside(file));
        pairs
            .map(|(sum, file)| (file.to_owned(), sum.to_owned()))
            .collect()
    }

    fn check_replaceable(
        &self,
        file: &str,
        new: Option<&[u8]>,
        listed: &BTreeMap<String, String>,
    ) -> Result {
        let path = self.path.join(file);
        if !path.is_file() && path.symlink_metadata().is_ok() {
            return Err(in_the_way(&path, "is no ordinary file"));
        }
        let old = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            outcome => outcome.map_err(|error| failure(&path, &error))?,
        };
        match listed.get(file) {
            _ if new == Some(&old) => Ok(()),
            Some(sum) if *sum == checksum(&old) => Ok(()),
            Some(_) => Err(in_the_way(&path, "was changed after the last report")),
            None => Err(in_the_way(&path, "exists already")),
        }
    }

    fn save(&self, file: &str, contents: &[u8]) -> Result {
        let path = self.path.join(file);
        let replace = || -> io::Result<()> {
            fs::create_dir_all(folder_of(&path))?;
            let mut draft = draft_in(folder_of(&path))?;
            draft.as_file_mut().write_all(contents)?;
            draft.persist(&path)?;
            Ok(())
        };
        replace().map_err(|error| failure(&path, &error))
    }
}

fn checksum(contents: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(contents))
}

fn in_the_way(path: &Path, why: &str) -> Error {
    let error = Error::new(Kind::Usage, format!("{} {why}", path.display()));
    error.with_help("name a new folder, so that nothing is lost")
}

/// The full message could name a draft.
fn failure(path: &Path, error: &io::Error) -> Error {
    let cause = format!("cannot write {}: {}", path.display(), error.kind());
    Error::new(Kind::System, cause)
}
