//! A Sherlock instance: a line `N M T`, then N evenings of M letters, `J` and `H` or `0` and `1`.

use enigmi_sherlock::{Evenings, Persona};

use super::lines::Layout;
use super::{Source, number};
use crate::error::Result;
use crate::output::counted;

pub const LIMIT_MIB: u64 = 1024;

const HEADER_HELP: &str = "the first line is N M T: the evenings, the instants in each, and the disguises";

#[derive(Debug, PartialEq, Eq)]
pub struct Instance {
    pub evenings: Evenings,
    pub budget: u64,
}

pub fn read(source: &Source) -> Result<Instance> {
    let layout = Layout::default();
    let mut lines = layout.data_lines(source, could_be_data);
    let header = lines.next().ok_or_else(|| source.error_at_end("there is no instance here").help(HEADER_HELP))?;
    let (count, length, budget) = read_header(source, header)?;

    let mut evenings = Evenings::new();
    let mut alphabet = None;
    for found in 0..count {
        let Some(line) = lines.next() else {
            let cause = format!("the file ends after {}, but its first line says {count}", counted(found, "evening"));
            return Err(source.error_at_end(cause));
        };
        let alphabet = *alphabet.get_or_insert(if line.starts_with(['0', '1']) { DIGITS } else { LETTERS });
        let before = evenings.instants();
        if line.bytes().fold(true, |clean, byte| clean & alphabet.has(byte)) {
            evenings.push(line.bytes().map(|byte| alphabet.persona(byte)));
        } else {
            alphabet.check(source, line)?;
            evenings.push(line.bytes().filter(|&byte| alphabet.has(byte)).map(|byte| alphabet.persona(byte)));
        }
        let instants = evenings.instants() - before;
        if instants as u64 != length {
            let surplus = line.bytes().enumerate().filter(|&(_, byte)| alphabet.has(byte)).nth(length as usize);
            let cause = format!("this evening has {}, but the first line says {length}", counted(instants, "instant"));
            return Err(source.error(&line[surplus.map_or(line.len(), |(at, _)| at)..], cause));
        }
    }
    match lines.next() {
        Some(line) => {
            Err(source.error(line, format!("the first line says {}, but more follows", counted(count, "evening"))))
        }
        None => Ok(Instance { evenings, budget }),
    }
}

fn read_header(source: &Source, line: &str) -> Result<(u64, u64, u64)> {
    let cells: Vec<&str> = Layout::default().cells(line).take(4).collect();
    let [count, length, budget] = cells[..] else {
        let spot = cells.get(3).unwrap_or(&line);
        return Err(source.error(spot, "expected three numbers on this line").help(HEADER_HELP));
    };
    let field = |name: &str, cell: &str, parse: fn(&str) -> Result<u64, number::NumberError>| {
        parse(cell).map_err(|error| source.error(cell, format!("bad {name}: {error}")).help(HEADER_HELP))
    };
    Ok((
        field("N", count, number::positive)?,
        field("M", length, number::positive)?,
        field("T", budget, number::saturating)?,
    ))
}

/// A title starts with a word, and is neither mostly numbers nor mostly an evening.
fn could_be_data(line: &str) -> bool {
    let cells = || Layout::default().cells(line);
    let numbers = cells().filter(|cell| number::whole(cell).is_ok()).count();
    let letters = cells().flat_map(str::bytes).filter(|&byte| LETTERS.has(byte)).count();
    !line.starts_with(char::is_alphabetic) || 2 * numbers > cells().count() || 2 * letters > cells().map(str::len).sum()
}

/// How the two personas are written.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Alphabet {
    jekyll: u8,
    hyde: u8,
    /// The bit that lower case sets.
    case_bit: u8,
}

const LETTERS: Alphabet = Alphabet { jekyll: b'J', hyde: b'H', case_bit: 0x20 };
const DIGITS: Alphabet = Alphabet { jekyll: b'0', hyde: b'1', case_bit: 0 };

impl Alphabet {
    fn has(self, byte: u8) -> bool {
        (byte & !self.case_bit == self.jekyll) | (byte & !self.case_bit == self.hyde)
    }

    fn persona(self, byte: u8) -> Persona {
        if byte & !self.case_bit == self.hyde { Persona::Hyde } else { Persona::Jekyll }
    }

    fn check(self, source: &Source, line: &str) -> Result {
        let belongs = |alphabet: Self, c: char| u8::try_from(c).is_ok_and(|byte| alphabet.has(byte));
        let Some((at, stray)) = line.char_indices().find(|&(_, c)| !belongs(self, c) && !Layout::default().is_gap(c))
        else {
            return Ok(());
        };
        let error = source
            .error(&line[at..], format!("{stray:?} is neither {} nor {}", self.jekyll as char, self.hyde as char));
        let mixed = belongs(LETTERS, stray) || belongs(DIGITS, stray);
        Err(if mixed { error.help("write all evenings with J and H, or all with 0 and 1") } else { error })
    }
}
