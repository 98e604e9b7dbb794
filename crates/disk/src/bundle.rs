//! A result that is a folder of files. It never replaces or removes what a person made or changed.
//!
//! All the files are first written to a draft, which then takes the folder's place in one step. Where the folder holds
//! other files too, it has to stay, and the finished files are moved into it.
//!
//! A report keeps a list of its files with their checksums, so that the next one can take its place.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use enigmi_api::files::{DRAFT, REPORT_LIST, draft_in};
use enigmi_api::{Error, Result};
use enigmi_formats::Bundle;
use walkdir::{DirEntry, WalkDir};

use crate::draft_folder::DraftFolder;
use crate::replace::folder_of;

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
        let earlier = listed.keys().map(String::as_str);
        for file in earlier.chain(files.iter().copied()) {
            folder.check_replaceable(file, None, &listed)?;
        }
        // The folder itself is made only for a report, so a refused command leaves none.
        let nearest = path.ancestors().find(|folder| folder.exists());
        draft_in(nearest.unwrap_or(Path::new("."))).map_err(|error| failure(path, &error))?;
        Ok(folder)
    }

    /// The last part of its path.
    pub fn name(&self) -> String {
        let whole = self.path.canonicalize().unwrap_or(self.path.clone());
        whole.file_name().unwrap_or_default().display().to_string()
    }

    /// Refuses a folder with anything in it but these same files. A judge would take the rest for part of a problem.
    pub fn write_alone(&self, bundle: &Bundle) -> Result {
        match self.other_file(bundle.files().map(|(file, _)| file)) {
            Some(other) => Err(in_the_way(
                &other,
                "is already there, and does not belong to this package",
            )),
            None => self.write(bundle),
        }
    }

    /// Writes nothing unless all of it may be written.
    pub fn write(&self, bundle: &Bundle) -> Result {
        let listed = self.listed();
        for (file, contents) in bundle.files() {
            self.check_replaceable(file, Some(contents), &listed)?;
        }
        let is_unchanged = |file: &&str| self.check_replaceable(file, None, &listed).is_ok();
        let earlier = Vec::from_iter(listed.keys().map(String::as_str).filter(is_unchanged));

        // The list comes first, so that it knows every file of a report that is being moved in.
        let line = |(file, contents)| format!("{} {file}\n", checksum(contents));
        let list = String::from_iter(bundle.files().map(line));
        let list = self.keeps_list.then_some((REPORT_LIST, list.as_bytes()));
        let files = Vec::from_iter(list.into_iter().chain(bundle.files()));
        self.install(&files, &earlier)
            .map_err(|error| failure(&self.path, &error))
    }

    /// Puts `files` in the place of the `earlier` ones.
    fn install(&self, files: &[(&str, &[u8])], earlier: &[&str]) -> io::Result<()> {
        let draft_in = |place: &Path| DraftFolder::write(place, files.iter().copied());
        let Ok(folder) = self.path.canonicalize() else {
            fs::create_dir_all(folder_of(&self.path))?;
            return draft_in(folder_of(&self.path))?.take_place_of(&self.path);
        };
        let names = || files.iter().map(|&(file, _)| file);
        let own = names().chain(earlier.iter().copied());
        let is_in_use = std::env::current_dir().is_ok_and(|current| current.starts_with(&folder));
        if self.other_file(own).is_none() && !is_in_use {
            // This fails for a folder that is mounted, or whose parent is not ours.
            let replaced =
                draft_in(folder_of(&folder)).and_then(|draft| draft.take_place_of(&folder));
            if replaced.is_ok() {
                return Ok(());
            }
        }

        let draft = draft_in(&folder)?;
        for file in earlier {
            _ = fs::remove_file(folder.join(file));
        }
        names().try_for_each(|file| draft.move_to(&folder, file))
    }

    /// Anything in the folder that is none of these files, no folder of one, and no draft that a killed run has left.
    fn other_file<'a>(&self, files: impl Iterator<Item = &'a str>) -> Option<PathBuf> {
        let own = BTreeSet::from_iter(files.flat_map(|file| Path::new(file).ancestors()));
        let is_no_draft =
            |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with(DRAFT);
        let walk = WalkDir::new(&self.path).min_depth(1).into_iter();
        let entries = walk.filter_entry(is_no_draft).flatten();
        let is_own = |path: &PathBuf| own.contains(path.strip_prefix(&self.path).unwrap_or(path));
        entries.map(DirEntry::into_path).find(|path| !is_own(path))
    }

    /// The files of the report that is there, and their checksums.
    fn listed(&self) -> BTreeMap<String, String> {
        let list = fs::read_to_string(self.path.join(REPORT_LIST)).unwrap_or_default();
        let entry = |line: &str| {
            let (sum, file) = line.split_once(' ')?;
            let is_inside = Path::new(file)
                .components()
                .all(|part| matches!(part, Component::Normal(_)));
            (self.keeps_list && is_inside).then(|| (file.to_owned(), sum.to_owned()))
        };
        list.lines().filter_map(entry).collect()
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
}

fn checksum(contents: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(contents))
}

fn in_the_way(path: &Path, why: &str) -> Error {
    let error = Error::misuse(format!("{} {why}", path.display()));
    error.with_help("name a new folder, so that nothing is lost")
}

/// The full message could name a draft.
fn failure(path: &Path, error: &io::Error) -> Error {
    let cause = format!("cannot write {}: {}", path.display(), error.kind());
    Error::system(cause)
}
