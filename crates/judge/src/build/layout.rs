//! Which of a source's files is the program, which are built with it, and where each must lie.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::java;
use super::source::{Source, SourceFile};
use super::tokens::has_main;
use crate::Language;

/// Among several files that could be the program, one of these names settles it.
const USUAL_NAMES: [&str; 3] = ["main", "__main__", "solution"];
/// In one message.
const MOST_NAMED: usize = 6;

pub(super) struct Layout<'a> {
    source: &'a Source,
    pub language: Language,
    main: &'a SourceFile,
    /// What a compiler of several files is given besides.
    helpers: Vec<&'a SourceFile>,
}

impl Source {
    /// Why it cannot be judged, if it has no program in a known language, or several.
    pub fn obstacle(&self) -> Option<String> {
        Layout::of(self).err()
    }

    /// The language of its main file, if that can be told.
    pub fn language(&self) -> Option<Language> {
        Layout::of(self).ok().map(|layout| layout.language)
    }
}

impl<'a> Layout<'a> {
    /// The error is for the author of the source.
    pub fn of(source: &'a Source) -> Result<Self, String> {
        if let Some(cause) = &source.refusal {
            return Err(cause.clone());
        }
        let with_language = |file: &'a SourceFile| Some((Language::of_file(&file.path)?, file));
        let code = Vec::from_iter(source.files.iter().filter_map(with_language));
        let is_used = |file: &SourceFile| code.iter().any(|(_, other)| uses(other, file));
        let could_be_main = |(language, file): &(Language, &SourceFile)| match language {
            Language::Python => file.stem() != "__init__" && !is_used(file),
            _ => has_main(&file.text()),
        };
        let (mains, others): (Vec<_>, Vec<_>) = match &source.skeleton {
            Some(skeleton) => (vec![(Language::C, skeleton)], code.clone()),
            None => code.iter().copied().partition(could_be_main),
        };
        // Where none has a `main`, the compiler explains that best.
        let (language, main) = choose(if mains.is_empty() { &code } else { &mains }, source)?;

        let is_helper = |&(other, file): &(Language, &SourceFile)| {
            let is_alike = other == language || (other, language) == (Language::C, Language::Cpp);
            is_alike && file.path != main.path && !is_used(file)
        };
        let helpers = others.into_iter().filter(is_helper);
        Ok(Self {
            source,
            language,
            main,
            helpers: helpers.map(|(_, file)| file).collect(),
        })
    }

    pub fn main(&self) -> PathBuf {
        self.place_of(self.main)
    }

    /// The main file first.
    pub fn to_compile(&self) -> Vec<PathBuf> {
        let files = [&self.main].into_iter().chain(&self.helpers);
        files.map(|file| self.place_of(file)).collect()
    }

    /// The class for `java` to start.
    pub fn class(&self) -> String {
        let found = java::classes(&self.main.text()).with_main;
        found.unwrap_or_else(|| self.main.stem().into_owned())
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        for file in &self.source.neighbours {
            fs::write(folder.join(&file.path), &file.bytes)?;
        }
        for file in self.source.files.iter().chain(&self.source.skeleton) {
            let path = folder.join(self.place_of(file));
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            match Language::of_file(&file.path) {
                // `javac` refuses a byte order mark, and an accent in another encoding even in a comment.
                Some(Language::Java) => fs::write(path, &*file.text())?,
                _ => fs::write(path, &file.bytes)?,
            }
        }
        Ok(())
    }

    /// A teacher names files after students, but compilers go by the extension, and Java by the public class.
    fn place_of(&self, file: &SourceFile) -> PathBuf {
        let place = match Language::of_file(&file.path) {
            Some(Language::Java) => {
                let class = java::classes(&file.text()).public;
                let name = class.unwrap_or_else(|| file.stem().into_owned());
                file.path.with_file_name(name + ".java")
            }
            Some(language) if has_capital_extension(&file.path) => {
                file.path.with_extension(language.extension())
            }
            _ => file.path.clone(),
        };
        let is_taken = self.source.files.iter().any(|other| other.path == place);
        if is_taken { file.path.clone() } else { place }
    }
}

fn has_capital_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.to_ascii_lowercase() != extension
}

fn choose<'a>(
    candidates: &[(Language, &'a SourceFile)],
    source: &Source,
) -> Result<(Language, &'a SourceFile), String> {
    let has_usual_name = |file: &SourceFile| USUAL_NAMES.contains(&&*file.stem().to_lowercase());
    let usual = Vec::from_iter(candidates.iter().filter(|(_, file)| has_usual_name(file)));
    // Beside `solution.pas`, a script in Python is more likely a generator than the program.
    let foreign = Vec::from_iter(
        source
            .files
            .iter()
            .filter(|file| Language::is_foreign(&file.path)),
    );
    let has_usual_rival = foreign.iter().any(|file| has_usual_name(file));
    match (candidates, &usual[..], &foreign[..]) {
        ([], _, []) => Err(no_source(source)),
        ([], _, [first, ..]) => Err(format!(
            "{} is in a language that enigmi cannot build",
            first.path.display()
        )),
        (&[only], _, []) => Ok(only),
        (_, &[&only], _) if !has_usual_rival => Ok(only),
        _ => {
            let files = candidates.iter().map(|&(_, file)| file).chain(foreign);
            let names = some_of(files.map(|file| file.path.display().to_string()));
            Err(format!(
                "several files could be the program ({names}): keep only the right one"
            ))
        }
    }
}

fn no_source(source: &Source) -> String {
    let kept = source
        .files
        .iter()
        .map(|file| file.path.display().to_string());
    match some_of(kept.chain(source.passed_over.iter().cloned())) {
        names if names.is_empty() => "it holds no file".to_owned(),
        names => format!("it holds no source in C, C++, Java, Python or Rust, only {names}"),
    }
}

fn some_of(mut names: impl Iterator<Item = String>) -> String {
    let named = Vec::from_iter(names.by_ref().take(MOST_NAMED)).join(", ");
    match names.count() {
        0 => named,
        others => format!("{named} and {others} more"),
    }
}

/// Whether `user` includes or imports `file`.
fn uses(user: &SourceFile, file: &SourceFile) -> bool {
    let is_python = |file: &SourceFile| Language::of_file(&file.path) == Some(Language::Python);
    let file_name = file.path.file_name().unwrap_or_default().to_string_lossy();
    let is_use = |line: &str| {
        if is_python(user) {
            let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
            let imports = line.starts_with("import ") || line.starts_with("from ");
            imports && is_python(file) && words.any(|word| word == file.stem())
        } else {
            line.starts_with("#include") && line.split(['"', '/']).any(|part| part == file_name)
        }
    };
    user.path != file.path && user.text().lines().map(str::trim_start).any(is_use)
}
