//! A list of codes or words that defines a game. Its alphabet is not known yet, so nothing passes for a title but a
//! plain heading.

use unicode_normalization::UnicodeNormalization;

use crate::error::{ReadError, Result};
use crate::lines::{Layout, is_lost_value};
use crate::source::Source;

const HEADINGS: [&str; 8] = [
    "word", "words", "code", "codes", "secret", "secrets", "guess", "guesses",
];

/// The words of a file, each of which remembers its place.
#[derive(Debug)]
pub struct WordList<'a> {
    source: &'a Source,
    words: Vec<&'a str>,
}

/// Reads words that stand one to a line, or several with commas or spaces between, or in a JSON array. With
/// `by_lines` each line is one code, as it must be where colours have names.
pub fn read_list(source: &Source, by_lines: bool) -> Result<WordList<'_>> {
    let mut lines: Vec<&str> = Layout::default().data_lines(source, |_| true).collect();
    let has_numbers = !by_lines && has_column_of_numbers(&lines);
    if has_numbers {
        skip_headings(source, &mut lines);
        source.note("read the column of words, and skipped the numbers beside them");
    }
    let mut words = Vec::new();
    for line in lines {
        let mut cells = cells_of(line);
        if has_numbers {
            cells.retain(|cell| !is_number(cell));
        }
        let are_pegs = cells.len() > 1 && cells.iter().all(|cell| cell.chars().count() == 1);
        if by_lines || are_pegs {
            words.push(line);
        } else {
            words.extend(cells);
        }
    }
    if let Some(lost) = words
        .iter()
        .find(|word| word.starts_with('#') && is_lost_value(word))
    {
        return Err(source.error(lost, format!("{lost} stands where a code was lost")));
    }
    if starts_with_heading(&words) {
        source.note_title(words.remove(0));
    }
    if words.is_empty() {
        return Err(source.error_at_end("there are no codes here"));
    }
    Ok(WordList { source, words })
}

fn cells_of(line: &str) -> Vec<&str> {
    let cells = Layout::default()
        .cells(line)
        .map(|cell| cell.trim_matches(['[', ']']));
    cells.filter(|cell| !cell.is_empty()).collect()
}

/// Whether the lines are mostly one word with its frequency or its rank: `crane 12345`, `1,crane`.
fn has_column_of_numbers(lines: &[&str]) -> bool {
    let is_word =
        |cell: &str| cell.chars().count() > 1 && !cell.contains(|c: char| c.is_ascii_digit());
    let has_word_and_numbers = |line: &str| {
        let (numbers, others): (Vec<&str>, Vec<&str>) =
            cells_of(line).into_iter().partition(|cell| is_number(cell));
        !numbers.is_empty() && matches!(others[..], [only] if is_word(only))
    };
    let such_lines = lines
        .iter()
        .filter(|line| has_word_and_numbers(line))
        .count();
    such_lines > 0 && 2 * such_lines >= lines.len()
}

fn is_number(cell: &str) -> bool {
    // A float may also be spelt `inf` or `nan`, which are words.
    let has_digit = cell.contains(|c: char| c.is_ascii_digit());
    has_digit && cell.trim_end_matches('%').parse::<f64>().is_ok()
}

/// Above a word and a number, several words are headings: `word,count`.
fn skip_headings(source: &Source, lines: &mut Vec<&str>) {
    let is_heading = |line: &&&str| {
        let cells = cells_of(line);
        cells.len() > 1 && !cells.into_iter().any(is_number)
    };
    let headings = lines.iter().take_while(is_heading).count();
    for heading in lines.drain(..headings) {
        source.note_title(heading);
    }
}

/// Among five-letter words, `words` is one of them.
fn starts_with_heading(words: &[&str]) -> bool {
    let [first, second, ..] = words else {
        return false;
    };
    let is_like_the_next =
        first.chars().count() == second.chars().count() && second.contains(char::is_alphabetic);
    HEADINGS.contains(&first.to_lowercase().as_str()) && !is_like_the_next
}

impl WordList<'_> {
    /// The words, with each accent joined to its letter.
    pub fn words(&self) -> Vec<String> {
        let layout = Layout::default();
        let tidy = |word: &&str| {
            let cells: Vec<&str> = layout.cells(word).collect();
            let are_pegs = cells.iter().all(|cell| cell.chars().count() == 1);
            cells.join(if are_pegs { "" } else { " " }).nfc().collect()
        };
        self.words.iter().map(tidy).collect()
    }

    /// An error at one of the words, counted from 0.
    pub fn refuse(&self, index: usize, cause: impl std::fmt::Display) -> ReadError {
        match self.words.get(index) {
            Some(word) => self
                .source
                .error(word, cause)
                .help("if this is a title, start it with #"),
            None => self.source.error_at_end(cause),
        }
    }
}
