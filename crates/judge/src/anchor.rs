//! Makes a command that was typed in this folder mean the same in another.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf, absolute};

use crate::Language;

/// The variables that list folders, any of which may be relative.
pub(crate) const SEARCH_PATHS: [&str; 5] = [
    "PATH",
    "CLASSPATH",
    "PYTHONPATH",
    "NODE_PATH",
    "LD_LIBRARY_PATH",
];

pub(crate) fn words(typed: &[OsString], left_alone: &[&str]) -> io::Result<Vec<OsString>> {
    let mut words = typed.to_vec();
    if typed.first().is_some_and(|first| is_found_from_here(first)) {
        words[0] = absolute(&typed[0])?.into();
    }
    for place in 1..typed.len() {
        let word = &typed[place];
        let is_kept = left_alone.iter().any(|name| word == name);
        if !is_kept && !is_module_or_class(word, &typed[..place]) {
            words[place] = argument(word, left_alone)?;
        }
    }
    Ok(words)
}

/// Such a word is a name, even where a file or a folder has it too.
fn is_module_or_class(word: &OsStr, before: &[OsString]) -> bool {
    let follows_flag = before.last().is_some_and(|flag| flag == "-m");
    let is_module = follows_flag && runs(before, Language::Python);
    let has_class_file = Path::new(word).with_added_extension("class").is_file();
    is_module || (has_class_file && runs(before, Language::Java))
}

/// A path, a list of paths such as `lib.jar:.`, or an option such as `--data=file`.
fn argument(word: &OsStr, left_alone: &[&str]) -> io::Result<OsString> {
    if Path::new(word).exists() {
        return Ok(absolute(word)?.into());
    }
    let option = word.to_str().and_then(|word| word.split_once('='));
    if let Some((name, value)) = option.filter(|(name, _)| name.starts_with("--")) {
        if !Path::new(value).exists() || left_alone.contains(&value) {
            return Ok(word.to_owned());
        }
        let mut anchored = OsString::from(format!("{name}="));
        anchored.push(absolute(value)?);
        return Ok(anchored);
    }
    // Java reads `lib/*` as all the jars in `lib`.
    let exists = |path: PathBuf| match path.parent().filter(|_| path.ends_with("*")) {
        Some(folder) => folder.is_dir(),
        None => path.exists(),
    };
    match env::split_paths(word).all(exists) {
        true => path_list(env::split_paths(word)),
        false => Ok(word.to_owned()),
    }
}

/// The files and folders that a command names, without links.
pub(crate) fn paths_in(typed: &[OsString], left_alone: &[&str]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for word in words(typed, left_alone).unwrap_or_default() {
        let option = word.to_str().filter(|word| word.starts_with("--"));
        let value = option
            .and_then(|option| option.split_once('='))
            .map_or(&*word, |(_, value)| value.as_ref());
        match Path::new(value).exists() {
            true => paths.push(PathBuf::from(value)),
            false => paths.extend(env::split_paths(value)),
        }
    }
    let without_star = |path: PathBuf| {
        if path.ends_with("*") {
            path.with_file_name("")
        } else {
            path
        }
    };
    let anchored = paths.into_iter().filter(|path| path.is_absolute());
    anchored
        .filter_map(|path| without_star(path).canonicalize().ok())
        .collect()
}

/// Whether it runs Python in a way that looks for modules in the current folder.
pub(crate) fn imports_from_here(typed: &[OsString]) -> bool {
    let is_search = |word: &OsString| word == "-c" || word.as_encoded_bytes().starts_with(b"-m");
    runs(typed, Language::Python) && typed.iter().any(is_search)
}

/// The variables that must change for a program that inherits them.
pub(crate) fn environment(typed: &[OsString]) -> io::Result<Vec<(&'static str, OsString)>> {
    let mut changed = Vec::new();
    for name in SEARCH_PATHS {
        let value = env::var_os(name).filter(|value| !value.is_empty());
        let mut folders = Vec::from_iter(value.iter().flat_map(env::split_paths));
        let searches_here = match name {
            "CLASSPATH" => folders.is_empty() && runs(typed, Language::Java),
            "PYTHONPATH" => imports_from_here(typed),
            _ => false,
        };
        if searches_here {
            folders.insert(0, ".".into());
        }
        if folders.iter().any(|folder| folder.is_relative()) {
            changed.push((name, path_list(folders.into_iter())?));
        }
    }
    Ok(changed)
}

pub(crate) fn runs(words: &[OsString], language: Language) -> bool {
    let mut languages = words.iter().map(|word| Language::of_interpreter(word));
    languages.any(|found| found == Some(language))
}

/// An empty entry means the current folder.
fn path_list(paths: impl Iterator<Item = PathBuf>) -> io::Result<OsString> {
    let here = env::current_dir()?;
    env::join_paths(paths.map(|path| here.join(path))).map_err(io::Error::other)
}

/// Whether a program's name is a path, and not one to look up in `PATH`.
pub(crate) fn is_found_from_here(program: &OsStr) -> bool {
    let path = Path::new(program);
    let has_folder = path.components().count() > 1;
    has_folder || (path.is_file() && !is_on_search_path(program))
}

pub(crate) fn is_on_search_path(program: &OsStr) -> bool {
    find_on_search_path(program).is_some()
}

pub(crate) fn find_on_search_path(program: &OsStr) -> Option<PathBuf> {
    let mut file = program.to_owned();
    file.push(env::consts::EXE_SUFFIX);
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut places =
        env::split_paths(&folders).flat_map(|folder| [folder.join(&file), folder.join(program)]);
    absolute(places.find(|place| place.is_file())?).ok()
}
