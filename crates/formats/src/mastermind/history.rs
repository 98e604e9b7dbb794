//! A file of the rows of one game, a row to a line.

use std::cell::Cell;

use enigmi_mastermind::{Rules, Turn};

use super::columns::{has_letters, is_like_a_code, is_mostly_colors, layout_for};
use super::guess::Fault;
use super::headings::Headings;
use super::turn::{is_like_a_row, read_row};
use crate::error::ReadError;
use crate::phrase;
use crate::source::Source;

/// Reads the rows, of which there may be none. Titles, comments and the rows' numbers are left out, and headings say
/// which columns to read.
pub fn read_history(source: &Source, rules: &Rules) -> Result<Vec<Turn>, ReadError> {
    // Whatever follows the headings is a row, however little it looks like one.
    let seen_headings = Cell::new(false);
    let mut data = layout_for(rules).data_lines(source, |line| {
        if seen_headings.get() {
            return true;
        }
        seen_headings.set(Headings::of(rules, source.line_around(line)).is_some());
        !seen_headings.get() && could_be_row(line, rules)
    });
    let lines: Vec<&str> = data.by_ref().collect();
    let title = data.last_title();
    let headings = title.and_then(|title| Headings::of(rules, source.line_around(title)));
    if let Some(title) = title
        && lines.is_empty()
        && headings.is_none()
    {
        let error = source.error(title, "there are no rows here");
        return Err(error.help("write a guess and its reply on each line"));
    }

    let read = |(row, line): (usize, &str)| {
        let turn = match &headings {
            Some(headings) => read_headed(rules, headings, source.line_around(line), row),
            None => read_line(rules, line, row),
        };
        turn.map_err(|fault| match source.error(fault.spot, fault.cause) {
            error if row == 1 => error
                .help(phrase!("check " pegs ", " colors " and " symbols "; if this is a title, start it with #")),
            error => error,
        })
    };
    (1..).zip(lines).map(read).collect()
}

fn read_headed<'t>(
    rules: &Rules,
    headings: &Headings,
    line: &'t str,
    row: usize,
) -> Result<Turn, Fault<'t>> {
    let line = without_comment(rules, line);
    match headings.read(rules, line) {
        Some(turn) => turn,
        None if headings.are_in_order() => read_line(rules, line, row),
        None => Err(Fault::new(
            line,
            "this row does not have a cell under each heading",
        )),
    }
}

fn read_line<'t>(rules: &Rules, line: &'t str, row: usize) -> Result<Turn, Fault<'t>> {
    let line = without_comment(rules, line);
    read_row(rules, line).or_else(|fault| match after_number(rules, line, row) {
        Some(rest) => read_row(rules, rest),
        None => Err(fault),
    })
}

fn without_comment<'t>(rules: &Rules, line: &'t str) -> &'t str {
    match line.split_once('#') {
        Some((before, _)) if before.ends_with([' ', '\t']) && !rules.symbols().contains(&'#') => {
            before
        }
        _ => line,
    }
}

/// What follows the row's own number: `2. 1122 1-0` or `2,1122,1,0`.
fn after_number<'t>(rules: &Rules, line: &'t str, row: usize) -> Option<&'t str> {
    let layout = layout_for(rules);
    let rest = line.strip_prefix(&row.to_string())?;
    if let Some(rest) = rest.strip_prefix(['.', ')', ':']) {
        return Some(rest);
    }
    // Before single pegs, a bare number may be one peg too many.
    let has_word = layout.cells(rest).next()?.chars().nth(1).is_some();
    (has_word && rest.starts_with(|c| layout.is_gap(c))).then_some(rest)
}

/// A damaged row must pass, or it would be skipped as a title.
fn could_be_row(line: &str, rules: &Rules) -> bool {
    let first = layout_for(rules).cells(line).next().unwrap_or(line);
    let is_like_pegs = is_like_a_code(first, rules) || is_mostly_colors(line, rules);
    is_like_pegs || is_like_a_row(rules, line) || !has_letters(line, rules)
}
