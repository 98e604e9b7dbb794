//! What the commands that judge a program share: their flags, and showing a verdict and what the program said.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use enigmi_api::Result;
use enigmi_api::judging::{Language, Limits, Sandbox, Spent, Template, Tools, Verdict};
use enigmi_formats::quantity;
use enigmi_formats::words::visible;

use crate::output::Console;
use crate::output::style::{BAD, FAINT, GOOD};

pub const IN_SANDBOX: &str = "Each program and its compiler run in a sandbox: they read only the system, their \
    toolchain and their own files, write only in their own folder, and have no network.";
/// Above the columns of [`spent_columns`].
pub const SPENT_HEADINGS: &str = "Processor       Wall      Memory";
const LONGEST_LINE_SHOWN: usize = 200;
const COMPILER_LINES_SHOWN: usize = 12;

#[derive(clap::Args)]
#[command(next_help_heading = "Building and running")]
pub struct ToolArgs {
    /// How to build a language, such as 'cpp=g++ -O2 -o {program} {sources}'; once for each
    #[arg(long, value_name = "LANGUAGE=COMMAND", value_parser = for_language::<Template>)]
    build: Vec<(Language, Template)>,

    /// How to run it, such as 'python=pypy3 {source}'
    #[arg(long, value_name = "LANGUAGE=COMMAND", value_parser = for_language::<Template>)]
    run: Vec<(Language, Template)>,

    /// Multiply the time for a language, such as python=5,java=2
    #[arg(long, value_name = "LANGUAGE=FACTOR", value_delimiter = ',', value_parser = for_language::<f64>)]
    time_factor: Vec<(Language, f64)>,

    /// The time for computing and sleeping together; waiting on a busy machine is free [default: twice --time plus 1s]
    #[arg(long, value_name = "DURATION", value_parser = quantity::duration)]
    wall_time: Option<Duration>,

    /// Let the programs read this file or folder too, such as a library; once for each
    #[arg(long, value_name = "PATH", conflicts_with = "no_sandbox")]
    allow_read: Vec<PathBuf>,

    /// Run the programs with all your rights and your environment; only for code that you trust
    #[arg(long)]
    no_sandbox: bool,
}

impl ToolArgs {
    /// No program can read what is `hidden`.
    pub fn tools<'a>(&self, hidden: impl IntoIterator<Item = &'a Path>) -> Result<Tools> {
        let mut tools = Tools::default();
        if self.no_sandbox {
            tools.sandbox = Sandbox::off();
        }
        for path in &self.allow_read {
            tools.sandbox.allow_read(path)?;
        }
        hidden.into_iter().for_each(|path| tools.sandbox.hide(path));
        for (language, command) in &self.build {
            tools.chain.build_with(*language, command.clone());
        }
        for (language, command) in &self.run {
            tools.chain.run_with(*language, command.clone());
        }
        tools.time_factors.extend(self.time_factor.iter().copied());
        Ok(tools)
    }

    pub fn limits(&self, memory: u64) -> Limits {
        let mut limits = Limits::default();
        limits.memory = memory;
        limits.wall_time = self.wall_time;
        limits
    }
}

fn for_language<T: FromStr<Err: Display>>(text: &str) -> Result<(Language, T), String> {
    let (name, value) = text
        .split_once('=')
        .ok_or("a language and = must come first")?;
    let unknown = |_| format!("{name} is none of c, cpp, java, python and rust");
    let language = name.trim().parse().map_err(unknown)?;
    let value = value
        .trim()
        .parse()
        .map_err(|error: T::Err| error.to_string())?;
    Ok((language, value))
}

pub fn styled(verdict: &Verdict, width: usize) -> String {
    let style = if verdict.is_ok() { GOOD } else { BAD };
    format!("{style}{:width$}{style:#}", verdict.name)
}

pub fn spent_columns(spent: &Spent) -> String {
    format!(
        "{:7.3} s  {:7.3} s  {:6.1} MiB",
        spent.processor_seconds,
        spent.seconds,
        spent.mebibytes()
    )
}

/// The last lines of a program's standard error, which is where a crash is explained.
pub fn print_last_words(console: &mut Console, text: &str, most_lines: usize) -> Result {
    let skipped = filled_lines(text).count().saturating_sub(most_lines);
    print_lines(console, "stderr: ", filled_lines(text).skip(skipped))
}

/// Its first lines, since later errors follow from earlier ones.
pub fn print_compiler_message(console: &mut Console, text: &str) -> Result {
    print_lines(console, "", filled_lines(text).take(COMPILER_LINES_SHOWN))
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty())
}

fn print_lines<'a>(
    console: &mut Console,
    label: &str,
    lines: impl Iterator<Item = &'a str>,
) -> Result {
    for line in lines {
        let start: String = line.chars().take(LONGEST_LINE_SHOWN).collect();
        writeln!(console, "{FAINT}    {label}{}{FAINT:#}", visible(&start))?;
    }
    Ok(())
}
