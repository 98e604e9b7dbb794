//! The files of a command that was typed: those that it names, and the code that Python and Java look for beside them.
//!
//! The current folder is the teacher's, and holds much else. So a command that names it, as `java -cp .` does, gets
//! only the classes in it, and `python3 -m pkg` only the modules.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use crate::scratch::Scratch;
use crate::{Language, anchor, platform};

/// The search for classes ends after so many files, in case the folder is a whole home.
const MOST_SEARCHED: usize = 20_000;

/// All paths are real ones.
#[derive(Default)]
pub(super) struct OwnFiles {
    /// The files and folders that the command names, itself or as a module or a class.
    pub named: Vec<PathBuf>,
    /// The modules and classes that those may use.
    pub beside: Vec<PathBuf>,
    /// Those of `beside` that are Python's.
    modules: Vec<PathBuf>,
    /// Where Java is to look unless the command says so.
    pub class_folder: Option<PathBuf>,
}

impl OwnFiles {
    /// The names in `left_alone` mean files in the folder that the program runs in.
    pub fn of(typed: &[OsString], left_alone: &[&str]) -> Self {
        let mut own = Self::default();
        let Ok(here) = env::current_dir().and_then(fs::canonicalize) else {
            return own;
        };
        let is_java = anchor::runs(typed, Language::Java);
        let mut class_folders = Vec::new();
        for path in anchor::paths_in(typed, left_alone) {
            let is_shared = here.starts_with(&path)
                || env::home_dir().is_some_and(|home| home.starts_with(&path));
            if is_shared {
                class_folders.push(path);
                continue;
            }
            if Language::of_file(&path) == Some(Language::Python) {
                own.modules
                    .extend(path.parent().into_iter().flat_map(modules_in));
            }
            own.named.push(path);
        }
        if anchor::imports_from_here(typed) {
            let module = typed
                .windows(2)
                .find(|pair| pair[0] == "-m")
                .map(|pair| pair[1].to_string_lossy());
            let top = here.join(
                module
                    .unwrap_or_default()
                    .split('.')
                    .next()
                    .unwrap_or_default(),
            );
            let places = [top.with_extension("py"), top]
                .into_iter()
                .filter(|place| *place != here);
            own.named
                .extend(places.clone().filter_map(|place| place.canonicalize().ok()));
            own.modules.extend(
                places
                    .filter(|place| place.is_dir())
                    .chain(modules_in(&here)),
            );
        }
        own.beside.extend(
            own.modules
                .iter()
                .filter(|module| !module.is_symlink())
                .cloned(),
        );
        if is_java {
            own.add_classes(typed, &here, class_folders);
        }
        own
    }

    fn add_classes(&mut self, typed: &[OsString], here: &Path, mut folders: Vec<PathBuf>) {
        let says_where = |word: &OsString| {
            ["-cp", "-classpath", "--class-path", "-jar"]
                .iter()
                .any(|flag| word == flag)
        };
        if !typed.iter().any(says_where) {
            self.class_folder = Some(here.to_owned());
            folders.push(here.to_owned());
        }
        for class in folders.iter().flat_map(|folder| classes_in(folder)) {
            // `Main$1.class` is a part of `Main`.
            let stem = class.file_stem().unwrap_or_default().to_string_lossy();
            let outer = stem.split('$').next().unwrap_or_default();
            match typed.iter().any(|word| word == outer) {
                true => self.named.push(class),
                false => self.beside.push(class),
            }
        }
    }

    /// A folder of links to the modules. Python has to list a folder to import from it, and the real one is private.
    pub fn link_modules(&self) -> io::Result<Option<Arc<Scratch>>> {
        if self.modules.is_empty() {
            return Ok(None);
        }
        let links = Scratch::new()?;
        for module in &self.modules {
            // Of two with one name, the first counts.
            _ = platform::link(
                module,
                links.work().join(module.file_name().unwrap_or_default()),
            );
        }
        Ok(Some(links))
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .and_then(OsStr::to_str)
        .is_some_and(|found| extensions.contains(&found))
}

fn modules_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    paths.filter(|path| has_extension(path, &["py", "so"]) || path.join("__init__.py").is_file())
}

fn classes_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let could_be_package = |entry: &DirEntry| {
        let is_name = || {
            entry
                .file_name()
                .to_string_lossy()
                .chars()
                .all(|c| c.is_alphanumeric() || c == '_')
        };
        entry.depth() == 0 || !entry.file_type().is_dir() || is_name()
    };
    let entries = WalkDir::new(folder)
        .into_iter()
        .filter_entry(could_be_package);
    let files = entries
        .take(MOST_SEARCHED)
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    files
        .map(DirEntry::into_path)
        .filter(|path| has_extension(path, &["class", "jar"]))
}
