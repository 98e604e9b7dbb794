//! From what someone handed in to a program that can be run.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use enigmi_judge::{Job, Language, Limits, Program, Sandbox, Source, Toolchain};

use super::verdict::Verdict;
use crate::context::Context;
use crate::error::{Error, Kind, Result};

/// What is to be judged.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Submission {
    /// The words of a command. A single word that names a source or a folder is built first, and a source may then use
    /// the files beside it.
    Typed(Vec<OsString>),
    /// A source file that stands alone, or a folder of them.
    HandedIn(PathBuf),
}

/// How each language is built and run, and how much time it gets.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Tools {
    /// The commands.
    pub chain: Toolchain,
    /// What the programs and their compilers are kept from. Each entrant is kept from the others too.
    pub sandbox: Sandbox,
    /// What the time limit is multiplied by. It is 1 for a language that is not here.
    pub time_factors: BTreeMap<Language, f64>,
}

/// A submission that has been read.
pub(crate) enum Entrant {
    Command(Program, Option<Language>),
    Source(Source, Sandbox),
}

/// A submission that has been built, if it had to be.
pub(crate) struct Ready {
    pub program: Result<Program, Verdict>,
    pub language: Option<Language>,
    /// With its language's time.
    pub limits: Limits,
    pub compiler_message: String,
}

impl Submission {
    /// The commands in the words after a `--`. Each further `--` starts another, unless what follows it cannot be a
    /// program: then it is an argument, as in `cargo run -- --fast`.
    pub fn split(words: &[OsString], context: &Context) -> Vec<Self> {
        let mut commands: Vec<Vec<OsString>> = Vec::new();
        for part in words.split(|word| word == "--") {
            let could_start = |word: &OsString| {
                // A source that is missing is a mistyped entry, and no argument.
                let is_source = Language::of_file(word).is_some();
                is_source || Program::could_start(word) || Source::is_named_by(Path::new(word))
            };
            match commands.last_mut() {
                Some(command) if !part.first().is_some_and(could_start) => {
                    if let Some(word) = part.first() {
                        let word = word.display();
                        context.note(format_args!(
                            "{word} is no program, so the -- before it is passed on as an argument"
                        ));
                    }
                    command.push("--".into());
                    command.extend_from_slice(part);
                }
                _ => commands.push(part.to_vec()),
            }
        }
        commands.into_iter().map(Self::Typed).collect()
    }

    /// What it could be called, shortest first.
    pub(crate) fn names(&self) -> Vec<String> {
        let (path, whole) = match self {
            Self::HandedIn(path) => (&**path, path.file_name().unwrap_or_default().to_owned()),
            Self::Typed(words) => {
                let script = words.iter().find(|word| Language::of_file(word).is_some());
                let word = script.or(words.first()).map_or(Path::new(""), Path::new);
                (word, words.join(" ".as_ref()))
            }
        };
        let file = path.file_name();
        let stem = if path.is_dir() {
            file
        } else {
            path.file_stem()
        };
        let names = [stem, file, Some(&*whole)].into_iter().flatten();
        names
            .map(|name| name.to_string_lossy().into_owned())
            .collect()
    }

    /// As it was typed.
    pub(crate) fn label(&self) -> String {
        match self {
            Self::HandedIn(path) => path.display().to_string(),
            Self::Typed(words) => words.join(" ".as_ref()).display().to_string(),
        }
    }

    fn words(&self) -> Vec<OsString> {
        match self {
            Self::HandedIn(path) => vec![path.into()],
            Self::Typed(words) => words.clone(),
        }
    }

    fn read(&self, in_fresh_folder: &[&str], sandbox: Sandbox) -> Result<Entrant> {
        let words = match self {
            Self::HandedIn(path) => return Ok(Entrant::Source(Source::read(path)?, sandbox)),
            Self::Typed(words) => words,
        };
        if let [word] = &words[..]
            && let path = Path::new(word)
            && Source::is_named_by(path)
        {
            let read = if path.is_dir() {
                Source::read
            } else {
                Source::read_in_place
            };
            return Ok(Entrant::Source(read(path)?, sandbox));
        }
        let language_of =
            |word: &OsString| Language::of_interpreter(word).or(Language::of_file(word));
        let program = Program::in_sandbox(words, in_fresh_folder, &sandbox)?;
        Ok(Entrant::Command(
            program,
            words.iter().find_map(language_of),
        ))
    }
}

impl Tools {
    /// The names in `in_fresh_folder` mean files in the folder that a program runs in.
    pub(crate) fn read(
        &self,
        submissions: &[Submission],
        in_fresh_folder: &[&str],
    ) -> Result<Vec<Entrant>> {
        self.sandbox.check()?;
        let commands = Vec::from_iter(submissions.iter().map(Submission::words));
        let sandboxes = self.sandbox.for_each_of(&commands);
        let read =
            |(submission, sandbox): (&Submission, _)| submission.read(in_fresh_folder, sandbox);
        submissions.iter().zip(sandboxes).map(read).collect()
    }

    /// Before anything runs, so that a missing compiler wastes nobody's time.
    pub(crate) fn check<'a>(&self, entrants: impl IntoIterator<Item = &'a Entrant>) -> Result {
        let is_sound = |factor: &f64| factor.is_finite() && *factor > 0.0;
        if !self.time_factors.values().all(is_sound) {
            let error = Error::new(Kind::Usage, "a time factor must be a number above 0");
            return Err(error.in_field("time_factor"));
        }
        for entrant in entrants {
            if let Entrant::Source(source, _) = entrant
                && let Some(language) = source.language()
            {
                self.chain.check(language)?;
            }
        }
        Ok(())
    }

    pub(crate) fn prepare(&self, entrant: &Entrant, limits: Limits, job: &Job) -> Result<Ready> {
        let (program, language, compiler_message) = match entrant {
            Entrant::Command(program, language) => (Ok(program.clone()), *language, String::new()),
            Entrant::Source(source, sandbox) => {
                let build = self.chain.build(source, limits, sandbox, job)?;
                let verdict = Verdict::new(Verdict::COMPILE_ERROR, "it does not build");
                let refuse = |cause| verdict.in_detail(cause).after(build.denial);
                (
                    build.program.map_err(refuse),
                    source.language(),
                    build.message,
                )
            }
        };
        let factor = language.and_then(|language| self.time_factors.get(&language));
        Ok(Ready {
            program,
            language,
            limits: factor.map_or(limits, |&factor| limits.slowed(factor)),
            compiler_message,
        })
    }
}
