//! A class's marks as a table.

use enigmi_api::sherlock::{Class, Student};

use crate::prelude::*;

/// A longer name pushes the rest of its own row aside.
const WIDEST_NAME_COLUMN: usize = 32;

pub fn print(console: &mut Console, class: &Class) -> Result {
    let lengths = class
        .students
        .iter()
        .map(|student| student.name.chars().count());
    let width = lengths
        .fold("Student".len(), usize::max)
        .min(WIDEST_NAME_COLUMN);
    writeln!(
        console,
        "{STRONG}{:width$}  Mark        Language  Lost to{STRONG:#}",
        "Student"
    )?;
    for Student { name, mark, .. } in &class.students {
        let (style, outcome) = if mark.passed {
            (GOOD, "pass")
        } else {
            (BAD, "fail")
        };
        let language = mark.language.as_deref().unwrap_or("-");
        let mut losses = mark.losses();
        if let Some(verdict) = mark.compile_error() {
            losses += &format!(": {}", verdict.detail);
        }
        let line = format!(
            "{:width$}  {:4}  {style}{outcome}{style:#}  {language:8}  {losses}",
            visible(name),
            mark.score
        );
        writeln!(console, "{}", line.trim_end())?;
    }
    writeln!(console, "\n{}", class.summary())
}
