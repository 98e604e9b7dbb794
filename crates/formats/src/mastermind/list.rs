//! A list of codes or words that defines a game, in one of three shapes:
//!
//! ```text
//! date,word,remark         crane 12345        crane slate
//! 2022-01-03,truss,hard    slate #N/A         trace
//!
//! under headings           beside figures     alone
//! ```
//!
//! Its alphabet is not known yet, so anything may be a word. No line is skipped unless its shape shows that it is none.

use unicode_normalization::UnicodeNormalization;

use super::labels::{column_of_codes, heading_or_word, refuse_total, stands_out};
use crate::error::{ReadError, Result};
use crate::lines::{
    Layout, MOST_TITLE_LINES, is_letter, is_lost_value, is_overflow, lone_character,
};
use crate::source::Source;

const TITLE_HELP: &str = "if this is a title, start it with #";
const HEADING_HELP: &str = "in a table, put the heading \"word\" over the column of words";

/// The words of a file, each of which remembers its place.
#[derive(Debug)]
pub struct WordList<'a> {
    source: &'a Source,
    words: Vec<&'a str>,
}

/// Reads words that stand one to a line, several to a line, in a JSON array, or in one column of a table. With
/// `by_lines` each line is one code, as it must be where colours have names.
pub fn read_list(source: &Source, by_lines: bool) -> Result<WordList<'_>> {
    let lines: Vec<&str> = Layout::default().data_lines(source, |_| true).collect();
    let words = match Headings::find(source, &lines)? {
        Some(headings) if headings.width > 1 => headings.read_column(source, &lines)?,
        Some(heading) => read_rows(source, &lines[heading.line + 1..], by_lines)?,
        None => {
            refuse_unknown_heading(source, &lines)?;
            read_rows(source, &lines, by_lines)?
        }
    };
    if let Some(lost) = words.iter().find(|word| is_surely_lost(word)) {
        let error = source.error(lost, format!("{lost} stands where a code was lost"));
        return Err(error.help("mend that cell in the spreadsheet, or delete its row"));
    }
    if words.is_empty() {
        return Err(source.error_at_end("there are no codes here"));
    }
    if words.len() <= lines.len() {
        refuse_total(source, &words)?;
    }
    Ok(WordList { source, words })
}

/// A line that names the column of words.
struct Headings {
    /// Among the lines that are no comments.
    line: usize,
    separator: Option<char>,
    width: usize,
    column: usize,
}

impl Headings {
    /// The last such line at the top of the file, since a title may also have `words` in it.
    fn find(source: &Source, lines: &[&str]) -> Result<Option<Self>> {
        let top = 0..lines.len().min(MOST_TITLE_LINES + 1);
        for line in top.rev() {
            if let Some(headings) = Self::at(source, lines, line)? {
                lines[..=line]
                    .iter()
                    .for_each(|title| source.note_title(title));
                return Ok(Some(headings));
            }
        }
        Ok(None)
    }

    fn at(source: &Source, lines: &[&str], line: usize) -> Result<Option<Self>> {
        let layout = Layout::default();
        let separator = layout.separator_in(source.line_around(lines[line]));
        let split = |line| layout.fields(source.line_around(line), separator);
        let headings = split(lines[line]);
        let (Some(column), Some(&next)) = (column_of_codes(&headings), lines.get(line + 1)) else {
            return Ok(None);
        };
        let row = split(next);
        let Some(&word) = row.get(column).filter(|_| !is_json(lines)) else {
            return Ok(None);
        };
        let is_title = |title: &&str| {
            let fields = layout.fields(title, separator.or(layout.separator_in(title)));
            fields.iter().all(|field| length(field) != length(word))
        };
        let is_table = headings.len() == 1 || separator.is_some() || headings.len() == row.len();
        if !is_table || !lines[..line].iter().all(is_title) {
            return Ok(None);
        }

        let heading = headings[column];
        let below = lines[line + 1..]
            .iter()
            .filter_map(|line| split(line).get(column).copied());
        let is_figure_in_row = |cell: &&str| is_figure(cell) || is_lost_value(cell);
        let has_figures = headings.iter().any(is_figure_in_row);
        let heads_figures = !has_figures && row.iter().any(|cell| is_figure(cell));
        let is_told =
            length(heading) != length(word) || heads_figures || stands_out(heading, below);
        if !is_told && !has_figures && line == 0 {
            return Err(heading_or_word(source, heading));
        }
        let width = headings.len();
        Ok(is_told.then_some(Self {
            line,
            separator,
            width,
            column,
        }))
    }

    fn read_column<'s>(&self, source: &'s Source, lines: &[&'s str]) -> Result<Vec<&'s str>> {
        let word_in = |&line: &&'s str| {
            let fields = Layout::default().fields(source.line_around(line), self.separator);
            match fields.get(self.column) {
                Some(word) if !word.is_empty() => Ok(*word),
                _ => {
                    let cause = format!("this row has nothing in column {}", self.column + 1);
                    Err(source
                        .error(line, cause)
                        .help("if it is no row, start it with #"))
                }
            }
        };
        let words = lines[self.line + 1..]
            .iter()
            .map(word_in)
            .collect::<Result<_>>()?;
        source.note(format_args!(
            "read only the column of words, which is column {} of {}",
            self.column + 1,
            self.width
        ));
        Ok(words)
    }
}

/// Above two words or more, a first line that is written unlike all of them may be a heading that we do not know.
fn refuse_unknown_heading(source: &Source, lines: &[&str]) -> Result {
    let [first, others @ ..] = lines else {
        return Ok(());
    };
    let is_one_word = |line: &&str| cells_of(line).len() == 1;
    if others.len() < 2 || is_json(lines) || !others.iter().all(is_one_word) {
        return Ok(());
    }
    let cells = cells_of(first);
    let could_be_words = cells.iter().all(|cell| length(cell) == length(others[0]));
    let has_letters = first.contains(char::is_alphabetic) && !first.contains(char::is_numeric);
    if could_be_words && has_letters && stands_out(first, others.iter().copied()) {
        return Err(heading_or_word(source, first));
    }
    Ok(())
}

fn read_rows<'s>(source: &Source, lines: &[&'s str], by_lines: bool) -> Result<Vec<&'s str>> {
    if by_lines {
        return Ok(lines.to_vec());
    }
    let beside_figures = lines.iter().filter(|line| is_word_beside_figures(line));
    if !lines.is_empty() && 2 * beside_figures.count() >= lines.len() {
        return read_beside_figures(source, lines);
    }
    let mut words = Vec::new();
    for line in lines {
        let cells = cells_of(line);
        if cells.len() > 1 && cells.iter().all(|cell| lone_character(cell).is_some()) {
            words.push(*line);
        } else {
            words.extend(cells);
        }
    }
    Ok(words)
}

/// Such as `crane 12345`, `1,crane` or `2022-01-03,truss`.
fn is_word_beside_figures(line: &str) -> bool {
    let is_word = |cell: &str| length(cell) > 1 && !cell.contains(|c: char| c.is_ascii_digit());
    let has_figure = cells_of(line).into_iter().any(is_figure);
    has_figure && matches!(words_among_figures(line)[..], [only] if is_word(only))
}

fn read_beside_figures<'s>(source: &Source, lines: &[&'s str]) -> Result<Vec<&'s str>> {
    let first_row = lines.iter().position(|line| is_word_beside_figures(line));
    let first_row = first_row.unwrap_or_default();
    let word = words_among_figures(lines[first_row])[0];
    let cells = cells_of(lines[first_row]);
    let column = cells.iter().position(|cell| *cell == word);
    // Headings in any language: several words, and not one of the right length where the rows have theirs.
    let is_heading = |line: &&&str| {
        let cells = cells_of(line);
        let above_words = column.and_then(|column| cells.get(column));
        cells.len() > 1 && above_words.is_some_and(|cell| length(cell) != length(word))
    };
    let headings = lines[..first_row].iter().take_while(is_heading).count();
    lines[..headings]
        .iter()
        .for_each(|heading| source.note_title(heading));

    let word_in = |&line: &&'s str| match words_among_figures(line)[..] {
        [word] => Ok(word),
        [] => Err(source.error(line, "this row has no word")),
        [_, second, ..] => {
            let error = source.error(
                second,
                "this row has a second word, where the others have figures",
            );
            Err(error.help(format_args!("{TITLE_HELP}; {HEADING_HELP}")))
        }
    };
    let words = lines[headings..]
        .iter()
        .map(word_in)
        .collect::<Result<_>>()?;
    source.note("read the column of words, and skipped the numbers beside them");
    Ok(words)
}

/// `nan` and `null` are lost values only beside another word.
fn words_among_figures(line: &str) -> Vec<&str> {
    let mut words = cells_of(line);
    words.retain(|cell| !is_figure(cell));
    let is_kept = |cell: &&str| !is_lost_value(cell) && !is_overflow(cell);
    if words.iter().any(is_kept) {
        words.retain(is_kept);
    }
    words
}

fn cells_of(line: &str) -> Vec<&str> {
    let cells = Layout::default()
        .cells(line)
        .map(|cell| cell.trim_matches(['[', ']']));
    cells.filter(|cell| !cell.is_empty()).collect()
}

/// A number, a date or the like: `12`, `1e-5`, `3.`, `<1`, `2022-01-03`, or a dash for none.
fn is_figure(cell: &str) -> bool {
    let has_digit = cell.contains(|c: char| c.is_ascii_digit());
    let is_number = || !cell.contains(is_letter) || cell.parse::<f64>().is_ok();
    (has_digit && is_number()) || cell == "-"
}

/// `null`, `NULL` and `None` may be words.
fn is_surely_lost(cell: &str) -> bool {
    is_lost_value(cell) && (cell == "NaN" || !cell.chars().all(char::is_alphabetic))
}

fn is_json(lines: &[&str]) -> bool {
    lines.first().is_some_and(|line| line.starts_with('['))
}

fn length(word: &str) -> usize {
    word.nfc().count()
}

impl WordList<'_> {
    /// The words, with each accent joined to its letter.
    pub fn words(&self) -> Vec<String> {
        let layout = Layout::default();
        let tidy = |word: &&str| {
            let cells: Vec<&str> = layout.cells(word).collect();
            let are_pegs = cells.iter().all(|cell| lone_character(cell).is_some());
            cells.join(if are_pegs { "" } else { " " }).nfc().collect()
        };
        self.words.iter().map(tidy).collect()
    }

    /// An error at one of the words, counted from 0.
    pub fn refuse(&self, index: usize, cause: impl std::fmt::Display) -> ReadError {
        match self.words.get(index) {
            Some(word) => self.source.error(word, cause).help(TITLE_HELP),
            None => self.source.error_at_end(cause),
        }
    }

    /// An error at the first word, for a list whose words make no game at all.
    pub fn refuse_all(&self, cause: impl std::fmt::Display) -> ReadError {
        self.source.error(self.words[0], cause).help(HEADING_HELP)
    }
}
