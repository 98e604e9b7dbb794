//! The cells of a table that are no codes, although in a game of words they can look just like one: a heading, and the
//! label of a total.
//!
//! ```text
//! guess,count
//! crane,10
//! slate,4
//! TOTAL,14
//! ```
//!
//! Only a second sign tells such a cell from a word, and where there is none the file is refused.

use crate::error::{ReadError, Result};
use crate::lines::Layout;
use crate::source::Source;
use crate::words::quoted;

/// Of two columns with these headings, the one whose heading comes first here has the codes.
const HEADINGS: [&[&str]; 6] = [
    &["secret", "secrets"],
    &["word", "words"],
    &["solution", "solutions"],
    &["answer", "answers"],
    &["code", "codes"],
    &["guess", "guesses"],
];
const TOTALS: [&str; 10] = [
    "total",
    "totals",
    "sum",
    "totale",
    "totaal",
    "summe",
    "gesamt",
    "somma",
    "suma",
    "итого",
];
/// The figures in a table may be rounded.
const ROUNDING: f64 = 0.001;

pub fn is_heading_of_codes(field: &str) -> bool {
    let mut names = HEADINGS.iter().copied().flatten();
    names.any(|name| field.eq_ignore_ascii_case(name))
}

/// `None` unless one column stands out by its heading.
pub fn column_of_codes(headings: &[&str]) -> Option<usize> {
    let columns_named = |names: &&[&str]| {
        let is_named = |heading: &str| names.iter().any(|name| heading.eq_ignore_ascii_case(name));
        Vec::from_iter((0..headings.len()).filter(|&column| is_named(headings[column])))
    };
    let mut candidates = HEADINGS.iter().map(columns_named);
    match candidates.find(|columns| !columns.is_empty())?[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// Whether the other words are all written alike, in small letters or in capitals, and this one is not.
pub fn stands_out<'a>(word: &str, others: impl Iterator<Item = &'a str>) -> bool {
    let cases = |word: &str| {
        let has_capitals = word.contains(char::is_uppercase);
        (has_capitals, word.contains(char::is_lowercase))
    };
    let mut others = others.map(cases);
    let Some(usual) = others.next() else {
        return false;
    };
    cases(word) != usual && others.all(|other| other == usual)
}

pub fn heading_or_word(source: &Source, cell: &str) -> ReadError {
    let cause = format!("{} could be a heading, or one of the words", quoted(cell));
    let help = "if it is a heading, start its line with #; if it is a word, move it further down";
    source.error(cell, cause).help(help)
}

/// Refuses a last row that has two of the three signs of a total: such a label, other capitals than the words above,
/// and the sum of their numbers. Each of `words` is alone in its row.
pub fn refuse_total(source: &Source, words: &[&str]) -> Result {
    let is_word = |word: &str| word.chars().all(char::is_alphabetic);
    let Some((&last, above)) = words.split_last().filter(|(last, _)| is_word(last)) else {
        return Ok(());
    };
    let is_labelled = TOTALS.contains(&last.to_lowercase().as_str());
    let is_total = match (is_labelled, stands_out(last, above.iter().copied())) {
        (true, true) => true,
        (false, false) => false,
        _ => has_sum(source, last, above),
    };
    if !is_total {
        return Ok(());
    }
    let cause = format!("{} looks like the total of the rows above", quoted(last));
    let help = "if it is, start its line with #; if it is a word, move it further up";
    Err(source.error(last, cause).help(help))
}

/// Whether some number beside the last word is the sum of those beside the others.
fn has_sum(source: &Source, last: &str, above: &[&str]) -> bool {
    // From the right, since a total has no rank on its left.
    let numbers_beside = |word: &str| {
        let cells = Layout::default().cells(source.line_around(word));
        let numbers = cells.filter_map(|cell| cell.trim_end_matches('%').parse().ok());
        let mut numbers: Vec<f64> = numbers.filter(|number: &f64| number.is_finite()).collect();
        numbers.reverse();
        numbers
    };
    let totals = numbers_beside(last);
    let mut sums = vec![0.0; totals.len()];
    for &word in above.iter().filter(|_| !totals.is_empty()) {
        for (sum, number) in sums.iter_mut().zip(numbers_beside(word)) {
            *sum += number;
        }
    }
    let is_sum = |(total, sum): (&f64, f64)| sum > 0.0 && (total - sum).abs() <= ROUNDING * sum;
    totals.iter().zip(sums).any(is_sum)
}
