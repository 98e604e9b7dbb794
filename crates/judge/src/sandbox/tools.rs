//! The compilers and interpreters that a command uses, and where they are installed.
//!
//! What `PATH` finds is often only a stand-in, such as rustup's proxy or pyenv's shim, which picks a version by the
//! files in the current folder. That is asked once, outside the sandbox and in `/`, so no student's file has a say.

use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use crate::{Language, anchor};

/// The parts of an installation that a tool reads. Its `etc`, `var` and `src` are none of a program's business.
const PARTS: [&str; 8] = [
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "release",
    "pyvenv.cfg",
];
/// A script names its tools within so many bytes.
const SCRIPT_BYTES: u64 = 4096;

#[derive(Default)]
pub(super) struct Tools {
    /// The folders that they are in, for `PATH`.
    pub folders: Vec<PathBuf>,
    /// All that they read.
    pub installed: Vec<PathBuf>,
}

impl Tools {
    /// Also puts the real tool in the place of the first word. A program in `built` is a student's, and no tool.
    pub fn for_command(words: &mut Vec<OsString>, built: Option<&Path>) -> Self {
        let mut tools = Self::default();
        if built.is_some_and(|folder| Path::new(&words[0]).starts_with(folder)) {
            return tools;
        }
        let is_channel =
            |word: &OsString| words[0] == "rustc" && word.as_encoded_bytes().starts_with(b"+");
        let channel = words
            .get(1)
            .is_some_and(is_channel)
            .then(|| words.remove(1));
        let Some(first) = find(&words[0], channel.as_deref()) else {
            return tools;
        };

        // A shell or a script may start an interpreter, and `rustc` a linker.
        let script = start_of_script(&first);
        let text = script + " " + &words.join(OsStr::new(" ")).to_string_lossy();
        let mut mentioned =
            Vec::from_iter(text.split(|c: char| c.is_whitespace() || "!;|&('\"".contains(c)));
        mentioned.retain(|word| is_tool(OsStr::new(word)));
        if mentioned.iter().any(|word| word.ends_with("rustc")) {
            mentioned.push("cc");
        }
        let others = mentioned
            .into_iter()
            .filter_map(|word| find(OsStr::new(word), None));
        others.for_each(|tool| tools.add(&tool));
        // The folder of a wrapper such as `env` comes last, or its Python would hide the one that was meant.
        if built.is_some() || is_tool(&words[0]) || !anchor::is_found_from_here(&words[0]) {
            tools.add(&first);
        }
        words[0] = first.into();
        tools
    }

    fn add(&mut self, tool: &Path) {
        let folder = tool.parent().unwrap_or(tool).to_owned();
        if !self.folders.contains(&folder) {
            self.folders.push(folder);
        }
        self.installed.push(tool.to_owned());
        // A virtual environment links to the installation that it was made from, or names it.
        let places = [
            Some(tool.to_owned()),
            tool.canonicalize().ok(),
            base_of_environment(tool),
        ];
        self.installed.extend(
            places
                .iter()
                .flatten()
                .flat_map(|tool| installation_of(tool)),
        );
    }
}

fn is_tool(word: &OsStr) -> bool {
    let name = Path::new(word).file_name().unwrap_or_default();
    Language::of_interpreter(word).is_some()
        || ["rustc", "javac", "node"].iter().any(|tool| name == *tool)
}

fn start_of_script(path: &Path) -> String {
    let mut bytes = Vec::new();
    _ = File::open(path).and_then(|file| file.take(SCRIPT_BYTES).read_to_end(&mut bytes));
    match bytes.starts_with(b"#!") {
        true => String::from_utf8_lossy(&bytes).into_owned(),
        false => String::new(),
    }
}

/// The real program that a word starts. `channel` is such as `+nightly`.
fn find(word: &OsStr, channel: Option<&OsStr>) -> Option<PathBuf> {
    type Question = (PathBuf, Option<OsString>);
    static ANSWERS: Mutex<BTreeMap<Question, Option<PathBuf>>> = Mutex::new(BTreeMap::new());

    let name = Path::new(word).file_name()?;
    let on_path = anchor::find_on_search_path(name);
    let tool = match Path::new(word).is_absolute() {
        true => PathBuf::from(word),
        false => on_path.clone().filter(|_| name == word)?,
    };
    // Only what you have installed is asked anything, never a file that a command brings.
    if on_path.as_ref() != Some(&tool) {
        return Some(tool);
    }
    let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    let answer = answers.entry((tool.clone(), channel.map(OsStr::to_owned)));
    answer
        .or_insert_with(|| behind_stand_in(&tool, channel))
        .clone()
        .or(Some(tool))
}

fn behind_stand_in(tool: &Path, channel: Option<&OsStr>) -> Option<PathBuf> {
    let name = tool.file_name()?;
    let rustup = tool.with_file_name("rustup");
    let is_shim = tool.parent()?.ends_with("shims");
    let mut question;
    if name == "rustc" && rustup.is_file() {
        question = Command::new(rustup);
        question.args(channel).args(["which", "rustc"]);
    } else if is_shim && Language::of_interpreter(name) == Some(Language::Python) {
        question = Command::new(tool);
        question.args(["-I", "-S", "-c", "import sys; print(sys.executable)"]);
    } else {
        return None;
    }
    let answer = question
        .current_dir("/")
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let path = PathBuf::from(str::from_utf8(&answer.stdout).ok()?.trim_end());
    path.is_file().then_some(path)
}

fn base_of_environment(tool: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(tool.parent()?.with_file_name("pyvenv.cfg")).ok()?;
    let folder = settings
        .lines()
        .find_map(|line| line.strip_prefix("home = "))?;
    Some(Path::new(folder).join(tool.file_name()?))
}

/// For a tool in `PREFIX/bin`.
fn installation_of(tool: &Path) -> Vec<PathBuf> {
    let bin = tool.parent().filter(|folder| folder.ends_with("bin"));
    let home = env::home_dir().unwrap_or_default();
    let is_installation = |prefix: &&Path| !home.starts_with(prefix);
    let Some(prefix) = bin.and_then(Path::parent).filter(is_installation) else {
        return Vec::new();
    };
    // In `~/.local` these two hold all sorts of things.
    let is_dedicated = prefix.parent() != Some(&home);
    let is_part = |name: &str| {
        // A compiler from conda keeps its headers in a folder such as `x86_64-conda-linux-gnu`.
        PARTS.contains(&name)
            || name.contains("-linux-")
            || (is_dedicated && ["bin", "share"].contains(&name))
    };
    let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
    let parts = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_part));
    parts.map(|entry| entry.path()).collect()
}
