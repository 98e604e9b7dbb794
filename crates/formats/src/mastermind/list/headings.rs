//! The lines above the words of a list.

use super::cells::{cells_of, is_figure, is_json, length};
use crate::error::Result;
use crate::lines::{Layout, MOST_TITLE_LINES, is_lost_value};
use crate::mastermind::labels::{
    column_of_codes, heading_or_word, is_heading_of_codes, is_lone_title, stands_out,
};
use crate::source::Source;
use crate::words::quoted;

/// A line with a known heading in it.
pub struct Headings {
    /// Among the lines that are no comments.
    pub line: usize,
    /// `None` if it heads all the cells below it.
    pub column: Option<Column>,
}

/// The one with the words.
pub struct Column {
    separator: Option<char>,
    index: usize,
}

impl Headings {
    /// The last such line at the top of the file, since a title may also have `words` in it.
    pub fn find(source: &Source, lines: &[&str]) -> Result<Option<Self>> {
        if is_json(lines) {
            return Ok(None);
        }
        let top = 0..lines.len().saturating_sub(1).min(MOST_TITLE_LINES + 1);
        for line in top.rev() {
            if let Some(headings) = Self::at(source, lines, line)? {
                lines[..=line]
                    .iter()
                    .for_each(|title| source.note_title(title));
                return Ok(Some(headings));
            }
        }
        refuse_unknown_heading(source, lines)?;
        Ok(None)
    }

    fn at(source: &Source, lines: &[&str], line: usize) -> Result<Option<Self>> {
        let layout = Layout::default();
        let separator = layout.separator_in(source.line_around(lines[line]));
        let split = |line| layout.fields(source.line_around(line), separator);
        let (headings, row) = (split(lines[line]), split(lines[line + 1]));
        let Some(index) = column_of_codes(&headings) else {
            return Ok(None);
        };
        let is_grid = separator.is_none() && row.iter().all(|cell| length(cell) == length(row[0]));
        let heads_all = is_lone_title(&headings) || is_grid;
        let place = if heads_all { 0 } else { index };
        let is_table = separator.is_some() || headings.len() == row.len();
        let Some(&word) = row.get(place).filter(|_| heads_all || is_table) else {
            return Ok(None);
        };

        // A line that has a word may be damaged data, and must not pass for a title.
        let could_be_word = |cell: &&str| length(cell) == length(word);
        let has_word = |title: &&str| {
            let fields = layout.fields(title, separator.or(layout.separator_in(title)));
            fields.iter().any(could_be_word)
        };
        let mut unknown = headings.iter().filter(|cell| !is_heading_of_codes(cell));
        if lines[..line].iter().any(has_word) || (heads_all && unknown.any(could_be_word)) {
            return Ok(None);
        }

        let heading = headings[index];
        let below = lines[line + 1..]
            .iter()
            .filter_map(|line| split(line).get(place).copied());
        let has_figures = headings
            .iter()
            .any(|cell| is_figure(cell) || is_lost_value(cell));
        let heads_figures = !has_figures && row.iter().any(|cell| is_figure(cell));
        let is_told = !could_be_word(&heading) || heads_figures || stands_out(heading, below);
        if !is_told && !has_figures && line == 0 {
            return Err(heading_or_word(source, heading));
        }
        if is_told && !heads_all && is_figure(word) {
            refuse_figures_beside_words(source, heading, &row)?;
        }
        let column = (!heads_all).then_some(Column { separator, index });
        Ok(is_told.then_some(Self { line, column }))
    }
}

impl Column {
    pub fn read<'s>(&self, source: &'s Source, rows: &[&'s str]) -> Result<Vec<&'s str>> {
        let number = self.index + 1;
        let word_in = |&line: &&'s str| {
            let fields = Layout::default().fields(source.line_around(line), self.separator);
            match fields.get(self.index) {
                Some(word) if !word.is_empty() => Ok(*word),
                _ => {
                    let cause = format!("this row has nothing in column {number}");
                    Err(source
                        .error(line, cause)
                        .help("if it is no row, start it with #"))
                }
            }
        };
        let words = rows.iter().map(word_in).collect::<Result<_>>()?;
        source.note(format_args!(
            "read only the column of words, which is column {number}"
        ));
        Ok(words)
    }
}

/// Under `name,code` the list may be of the names or of the numbers. Only `secret` leaves no doubt.
fn refuse_figures_beside_words(source: &Source, heading: &str, row: &[&str]) -> Result {
    let is_word = |cell: &&str| length(cell) > 1 && cell.chars().all(char::is_alphabetic);
    if heading.to_lowercase().starts_with("secret") || !row.iter().any(is_word) {
        return Ok(());
    }
    let cause = format!(
        "the list could be the figures under {}, or the words beside them",
        quoted(heading)
    );
    Err(source
        .error(heading, cause)
        .help("put the heading \"secret\" over the column that you mean"))
}

/// Above two words or more, a first line that is unlike all of them may be a heading that we do not know.
fn refuse_unknown_heading(source: &Source, lines: &[&str]) -> Result {
    let [first, others @ ..] = lines else {
        return Ok(());
    };
    if others.len() < 2 || others.iter().any(|line| cells_of(line).len() != 1) {
        return Ok(());
    }
    let cells = cells_of(first);
    let could_be_words = cells.iter().all(|cell| length(cell) == length(others[0]));
    let has_letters = first.contains(char::is_alphabetic) && !first.contains(char::is_numeric);
    let is_unlike = cells.len() > 1 || stands_out(first, others.iter().copied());
    if could_be_words && has_letters && is_unlike {
        return Err(heading_or_word(source, first));
    }
    Ok(())
}
