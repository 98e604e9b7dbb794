//! One evening from a table: a column with any two values, and perhaps another that labels its rows.
//!
//! ```text
//! time,state
//! 09:00,up
//! 09:05,down
//! ```

use enigmi_sherlock::{Evenings, Letters, Persona};
use unicode_normalization::UnicodeNormalization;

use super::names::Names;
use crate::error::Result;
use crate::lines::{FENCE, MOST_TITLE_LINES, is_lost_value, is_overflow};
use crate::sheet::{self, text_of};
use crate::source::Source;
use crate::words::{counted, quoted};

const FILL_IN: &str = "fill in that cell, or delete its row";

/// The pairs that have an order of their own. Of any other, the value that comes first stands for J.
const ORDERED: [([&str; 2], Letters); 2] =
    [(["0", "1"], Letters::Digits), (["J", "H"], Letters::Names)];

/// Reads the column with the heading `column`, and the labels under the heading `label`.
pub fn read_column(
    source: &Source,
    column: &str,
    label: Option<&str>,
) -> Result<(Evenings, Names)> {
    let text = source.text();
    let is_remark = |row: &Vec<&str>| row[0].starts_with(FENCE) || row[0].starts_with("# ");
    let mut rows = sheet::rows(text, sheet::separator_of(text)).filter(|row| !is_remark(row));
    let headings = find_headings(source, &mut rows, column)?;
    let value_column = place_of(source, &headings, column)?;
    let label_column = label
        .map(|name| place_of(source, &headings, name))
        .transpose()?;

    let mut values = Vec::<String>::new();
    let mut are_second = Vec::new();
    let mut labels = Vec::new();
    let mut cell_above = headings[0];
    for row in rows {
        if headings.len() == 1 {
            check_no_gap(source, cell_above, row[0])?;
            cell_above = row[row.len() - 1];
        }
        check_width(source, &row, headings.len())?;
        let value = read_cell(source, &row, value_column)?;
        if !values.contains(&value) {
            if let [first, second] = &values[..] {
                let (value, first, second) = (quoted(&value), quoted(first), quoted(second));
                let cause = format!("{value} is a third value, after {first} and {second}");
                return Err(source
                    .error(row[value_column], cause)
                    .help("the column must have two values at most"));
            }
            values.push(value.clone());
        }
        are_second.push(value != values[0]);
        if let Some(column) = label_column {
            labels.push(read_cell(source, &row, column)?);
        }
    }
    if values.is_empty() {
        return Err(source.error_at_end("there are no rows under the headings"));
    }

    let (mut names, is_swapped) = names_of(values);
    names.labels = labels.into();
    let persona = |is_second: bool| {
        if is_second == is_swapped {
            Persona::Jekyll
        } else {
            Persona::Hyde
        }
    };
    Ok((
        Evenings::from_iter([are_second.into_iter().map(persona)]),
        names,
    ))
}

/// The first row that has the heading. Those above it are titles.
fn find_headings<'s>(
    source: &Source,
    rows: &mut impl Iterator<Item = Vec<&'s str>>,
    name: &str,
) -> Result<Vec<&'s str>> {
    let mut above = Vec::new();
    for row in rows.take(MOST_TITLE_LINES + 1) {
        if !sheet::columns_headed(&row, name).is_empty() {
            above
                .iter()
                .for_each(|title: &Vec<&str>| source.note_title(title[0]));
            return Ok(row);
        }
        above.push(row);
    }
    // `max_by_key` gives the last of equals.
    let widest = above
        .into_iter()
        .rev()
        .max_by_key(|row| row.iter().filter(|cell| !cell.is_empty()).count());
    widest.ok_or_else(|| source.error_at_end("there is no table here"))
}

fn place_of(source: &Source, headings: &[&str], name: &str) -> Result<usize> {
    match sheet::columns_headed(headings, name)[..] {
        [only] => Ok(only),
        [_, second, ..] => Err(source.error(
            headings[second],
            format!("a second column is headed {}", quoted(name)),
        )),
        [] => {
            let known = Vec::from_iter(headings.iter().map(|cell| quoted(&text_of(cell))));
            let error = source.error(headings[0], format!("no column is headed {}", quoted(name)));
            Err(error.help(format!("the headings are {}", known.join(", "))))
        }
    }
}

/// A separator that should have been in quotes moves the cells after it into other columns.
fn check_width(source: &Source, row: &[&str], width: usize) -> Result {
    match row
        .iter()
        .skip(width)
        .find(|cell| !text_of(cell).is_empty())
    {
        Some(extra) => Err(source.error(
            extra,
            format!(
                "this row has more than the {} of the headings",
                counted(width, "cell")
            ),
        )),
        None => Ok(()),
    }
}

/// In a table of one column, an empty cell is saved as a blank line. To skip it would shift every later instant.
fn check_no_gap(source: &Source, above: &str, below: &str) -> Result {
    let between = &source.text()[source.offset_of(above) + above.len()..source.offset_of(below)];
    let line_end = if between.contains('\n') { '\n' } else { '\r' };
    let mut whole_lines = between.split_inclusive(line_end).skip(1);
    match whole_lines.find(|line| text_of(line.trim()).is_empty()) {
        Some(blank) => Err(source
            .error(&blank[..0], "this row has nothing in column 1")
            .help(FILL_IN)),
        None => Ok(()),
    }
}

fn read_cell(source: &Source, row: &[&str], column: usize) -> Result<String> {
    let cell = row.get(column).unwrap_or(&row[row.len() - 1]);
    let text = text_of(cell);
    source.check_text_in(cell)?;
    let cause = if column >= row.len() || text.is_empty() {
        format!("this row has nothing in column {}", column + 1)
    } else if (is_lost_value(&text) && text != "None") || is_overflow(&text) {
        format!("{text} stands where a value was lost")
    } else {
        return Ok(text.nfc().collect());
    };
    Err(source.error(cell, cause).help(FILL_IN))
}

/// The names of one or two values in the order of their first rows, and whether the first stands for H.
fn names_of(mut values: Vec<String>) -> (Names, bool) {
    let has_all = |(pair, _): &([&str; 2], Letters)| {
        values.iter().all(|value| pair.contains(&value.as_str()))
    };
    if let Some((pair, letters)) = ORDERED.into_iter().find(has_all) {
        return (letters.into(), values[0] == pair[1]);
    }
    let first = values.remove(0);
    let second = values.pop().unwrap_or_else(|| format!("not {first}"));
    (
        Names {
            values: Some([first, second]),
            ..Names::default()
        },
        false,
    )
}
