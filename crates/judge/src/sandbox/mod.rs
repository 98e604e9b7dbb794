//! What a program may read and write, and the variables that it gets. `platform` enforces it.
//!
//! Nothing is allowed unless it is granted: the system, the program's `tools`, its `own` files and its folder. What is
//! hidden is then cut out of those `grants`, so that a data set stays hidden even under `/usr`.

mod grants;
mod own;
mod tools;

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use crate::scratch::Scratch;
use crate::walls::{Access, Walls};
use crate::{Error, anchor, platform};
use grants::Grants;
use own::OwnFiles;
use tools::Tools;

/// The last version of Landlock that added something which we use.
const NEWEST_ABI: u8 = 6;
const USUAL_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// What judged programs are kept from. By default they read the system, their toolchain and their own files, write
/// only in their own folder, and have no network.
#[derive(Debug, Clone)]
pub struct Sandbox {
    is_on: bool,
    readable: Vec<PathBuf>,
    hidden: Vec<PathBuf>,
    abi: u8,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self {
            is_on: true,
            readable: Vec::new(),
            hidden: Vec::new(),
            abi: NEWEST_ABI,
        }
    }
}

impl Sandbox {
    /// No sandbox: a program has all your rights and your environment.
    pub fn off() -> Self {
        Self {
            is_on: false,
            ..Self::default()
        }
    }

    /// Lets programs read and run a file, or all that a folder has but what is hidden.
    pub fn allow_read(&mut self, path: &Path) -> Result<(), Error> {
        let unreadable = |cause| Error::Read {
            path: path.to_owned(),
            cause,
        };
        self.readable.push(path.canonicalize().map_err(unreadable)?);
        Ok(())
    }

    /// Keeps programs from a file or a folder, wherever it lies. It need not exist yet.
    pub fn hide(&mut self, path: &Path) {
        self.hidden.extend(real_path(path));
    }

    /// A sandbox for each of several entrants. It also hides the files that only the others' commands name.
    pub fn for_each_of(&self, commands: &[Vec<OsString>]) -> Vec<Self> {
        let named = Vec::from_iter(
            commands
                .iter()
                .map(|command| OwnFiles::of(command, &[]).named),
        );
        let kept_from_others = |own: &Vec<PathBuf>| {
            let mut sandbox = self.clone();
            let is_theirs = |path: &&PathBuf| !own.contains(path) && !grants::is_of_system(path);
            sandbox
                .hidden
                .extend(named.iter().flatten().filter(is_theirs).cloned());
            sandbox
        };
        named.iter().map(kept_from_others).collect()
    }

    /// Uses no more of Landlock than this version of its ABI has, as an older kernel would.
    pub fn limit_abi(&mut self, version: u8) {
        self.abi = version.clamp(1, NEWEST_ABI);
    }

    /// Fails if it is on, and this system cannot enforce it.
    pub fn check(&self) -> Result<(), Error> {
        match platform::why_no_sandbox() {
            Some(reason) if self.is_on => Err(Error::NoSandbox(reason)),
            _ => Ok(()),
        }
    }

    /// Whether a file in or beside the source at `root` must stay out of its build. Both are real paths.
    pub(crate) fn hides(&self, file: &Path, root: &Path) -> bool {
        let covers = |hidden: &PathBuf| file.starts_with(hidden) && !root.starts_with(hidden);
        self.is_on && self.hidden.iter().any(covers)
    }

    /// For a command that was `typed` here, whose words were then made absolute as `words`.
    pub(crate) fn cell_for_command(
        &self,
        typed: &[OsString],
        words: Vec<OsString>,
        left_alone: &[&str],
    ) -> Result<Cell, Error> {
        if !self.is_on {
            return Ok(Cell::open(words, anchor::environment(typed)?));
        }
        self.cell(words, &OwnFiles::of(typed, left_alone), None)
    }

    /// For a compiler, or for what it has built. `home` is the folder of the build.
    pub(crate) fn cell_for_build(
        &self,
        words: Vec<OsString>,
        home: &Arc<Scratch>,
    ) -> Result<Cell, Error> {
        let mut cell = match self.is_on {
            true => self.cell(words, &OwnFiles::default(), Some(home))?,
            false => Cell::open(words, Vec::new()),
        };
        cell.folders.push(home.clone());
        Ok(cell)
    }

    fn cell(
        &self,
        mut words: Vec<OsString>,
        own: &OwnFiles,
        home: Option<&Scratch>,
    ) -> Result<Cell, Error> {
        self.check()?;
        let tools = Tools::for_command(&mut words, home.map(Scratch::root));
        let mut grants = Grants::of_system(&self.hidden);
        tools.installed.iter().for_each(|path| grants.read(path));
        // Code that lies in a hidden folder is the program's only if the program lies there too.
        let here = env::current_dir()?;
        let roots = || own.named.iter().chain([&here]);
        let is_own = |file: &&PathBuf| roots().any(|root| !self.hides(file, root));
        let own_files = own.named.iter().chain(own.beside.iter().filter(is_own));
        own_files
            .chain(&self.readable)
            .for_each(|path| grants.read_and_list(path));
        home.iter().for_each(|home| grants.read(&home.work()));

        let links = own.link_modules()?;
        links.iter().for_each(|links| grants.read(&links.work()));
        let mut environment = vec![
            ("LANG", "C.UTF-8".into()),
            ("PYTHONDONTWRITEBYTECODE", "1".into()),
        ];
        for name in anchor::SEARCH_PATHS {
            let mut folders = match name {
                "PATH" => tools.folders.clone(),
                "PYTHONPATH" => Vec::from_iter(links.iter().map(|links| links.work())),
                "CLASSPATH" => Vec::from_iter(own.class_folder.clone()),
                _ => Vec::new(),
            };
            // What you have set counts where it leads into a library that you have allowed.
            let is_allowed =
                |folder: &PathBuf| self.readable.iter().any(|path| folder.starts_with(path));
            let set = env::var_os(name).unwrap_or_default();
            folders.extend(
                env::split_paths(&set)
                    .filter_map(|folder| real_path(&folder))
                    .filter(is_allowed),
            );
            if name == "PATH" {
                folders.extend(USUAL_PATH.map(PathBuf::from));
            }
            if !folders.is_empty() {
                environment.push((name, env::join_paths(folders).map_err(io::Error::other)?));
            }
        }
        let walls = Walls {
            grants: grants.finish(),
            abi: self.abi,
            watches_files: false,
        };
        Ok(Cell {
            words,
            environment,
            walls: Some(walls),
            folders: Vec::from_iter(links),
        })
    }
}

/// Without links, as far as it exists.
fn real_path(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    let missing = || Some(real_path(path.parent()?)?.join(path.file_name()?));
    path.canonicalize().ok().or_else(missing)
}

/// A command, with the sandbox that it runs in.
#[derive(Debug, Clone)]
pub(crate) struct Cell {
    /// There is at least one, and none depends on the current folder.
    words: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    walls: Option<Walls>,
    /// They last as long as it does.
    folders: Vec<Arc<Scratch>>,
}

impl Cell {
    fn open(words: Vec<OsString>, environment: Vec<(&'static str, OsString)>) -> Self {
        Self {
            words,
            environment,
            walls: None,
            folders: Vec::new(),
        }
    }

    /// The command and its walls, for one run in a folder.
    pub fn in_folder(&self, scratch: &Scratch) -> (Command, Option<Walls>) {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(scratch.work());
        let mut walls = self.walls.clone();
        if let Some(Walls { grants, .. }) = &mut walls {
            command.env_clear().env("HOME", scratch.temporary());
            grants.push((scratch.work(), Access::Own));
            grants.push((scratch.temporary(), Access::Own));
            grants.push((scratch.root().to_owned(), Access::Stream));
        }
        command.envs(self.environment.iter().cloned());
        command.env("TMPDIR", scratch.temporary());
        // The search for leaks would have to trace the program, as the judge does already.
        command.env("LSAN_OPTIONS", "detect_leaks=0");
        (command, walls)
    }
}
