//! What the commands that judge a program share: showing a verdict and what the program said.

use enigmi_api::judging::{Spent, Verdict};

use crate::prelude::*;

/// Above the columns of [`spent_columns`].
pub const SPENT_HEADINGS: &str = "Processor       Wall      Memory";
const LONGEST_LINE_SHOWN: usize = 200;
const COMPILER_LINES_SHOWN: usize = 12;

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
    // The frames of a Java stack would crowd out the exception.
    text.lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with("\tat "))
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
