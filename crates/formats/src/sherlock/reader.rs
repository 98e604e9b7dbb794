//! Reads an instance piece by piece, so that neither the file nor one of its lines need fit in memory.

use std::num::NonZeroU64;

use enigmi_job::Vectors;
use enigmi_sherlock::{Instants, Letters};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::short_rows::ShortRows;
use crate::error::Result;
use crate::lines::{Layout, Seen, is_letter};
use crate::number::{self, NumberError};
use crate::phrase;
use crate::row::{Alphabet, RowReader};
use crate::source::Source;
use crate::words::counted;

pub(super) const ALPHABETS: [Alphabet; 2] = [Alphabet::new(b'J', b'H'), Alphabet::new(b'0', b'1')];
const HEADER_HELP: &str =
    "the first line is N M T: the evenings, the instants in each, and the disguises";

const SIGNAL_HELP: &str = "one evening is one row or one column; for several, the first line is N M T: the evenings, \
    the instants in each, and the disguises";

/// The first line of an instance.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Header {
    /// N, the evenings.
    pub count: NonZeroU64,
    /// M, the instants in each.
    pub length: NonZeroU64,
    /// T, the disguises.
    pub budget: u64,
}

pub(super) struct Reader {
    pub header: Option<Header>,
    pub signal: Signal,
    level: Level,
    rows: RowReader,
    /// The evenings that have ended.
    found: u64,
    seen: Seen,
    open: Option<OpenLine>,
    /// Whether the line goes on in the next piece.
    is_cut: bool,
}

/// Whether the file is one evening with no first line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Signal {
    Refused,
    Possible,
    InRow,
    InColumn,
}

/// A line that began in an earlier piece.
#[derive(Clone, Copy)]
enum OpenLine {
    Skipped,
    Signal,
    Evening { instants: u64 },
}

impl Reader {
    pub fn new(vectors: Vectors) -> Self {
        Self {
            header: None,
            signal: Signal::Refused,
            level: vectors.level(),
            rows: RowReader::new(&ALPHABETS),
            found: 0,
            seen: Seen::default(),
            open: None,
            is_cut: false,
        }
    }

    /// Adds the instants of a piece. One that `is_cut` is part of a single line, which goes on in the next.
    pub fn read(&mut self, piece: &Source, is_cut: bool, instants: &mut Instants) -> Result {
        let mut lines = Layout::default().data_lines(piece, could_be_data);
        lines.seen = self.seen;
        self.is_cut = is_cut;
        if let Some(open) = self.open.take() {
            let line = lines.next_line().unwrap_or(piece.text());
            if let (OpenLine::Evening { instants: earlier }, Some(header)) = (open, self.header) {
                self.read_row(piece, line, earlier, header, instants)?;
            } else if let OpenLine::Signal = open {
                self.push_signal(piece, line, instants)?;
            } else if is_cut {
                self.open = Some(OpenLine::Skipped);
            }
        }

        // Until it turns out to be data.
        if is_cut && !Layout::default().trim(lines.rest).is_empty() {
            self.open = Some(OpenLine::Skipped);
        }
        loop {
            lines.rest = self.read_plain_rows(lines.rest, instants);
            let Some(line) = lines.next() else {
                break;
            };
            self.open = None;
            let Some(header) = self.header else {
                self.read_without_header(piece, line, lines.rest, instants)?;
                continue;
            };
            if self.found == header.count.get() {
                let stated = counted(header.count, "evening");
                let cause = format!("the first line says {stated}, but more follows");
                return Err(piece.error(line, cause));
            }
            self.read_row(piece, line, 0, header, instants)?;
        }
        self.seen = lines.seen;
        Ok(())
    }

    /// The first line, or a line of a signal. `rest` is what follows it.
    fn read_without_header(
        &mut self,
        piece: &Source,
        line: &str,
        rest: &str,
        instants: &mut Instants,
    ) -> Result {
        let refuse = |cause| Err(piece.error(line, cause).help(SIGNAL_HELP));
        match self.signal {
            Signal::Possible if starts_signal(line, rest) => {
                let is_column = self.push_signal(piece, line, instants)? == 1;
                self.signal = if is_column {
                    Signal::InColumn
                } else {
                    Signal::InRow
                };
                piece.note("there is no line N M T, so this is one evening");
            }
            Signal::Possible | Signal::Refused => self.header = Some(read_header(piece, line)?),
            Signal::InRow => return refuse("a second row follows, but no line N M T comes first"),
            Signal::InColumn => {
                if self.push_signal(piece, line, instants)? > 1 {
                    return refuse("this row has several instants, and those above have one");
                }
            }
        }
        Ok(())
    }

    /// Gives how many instants the line had.
    fn push_signal(
        &mut self,
        piece: &Source,
        line: &str,
        instants: &mut Instants,
    ) -> Result<usize> {
        let (alphabet, letters) = self.rows.letters(piece, line)?;
        push(self.level, alphabet, letters, instants);
        self.open = self.is_cut.then_some(OpenLine::Signal);
        Ok(letters.len())
    }

    pub fn is_signal(&self) -> bool {
        matches!(self.signal, Signal::InRow | Signal::InColumn)
    }

    pub fn letters(&self) -> Letters {
        match self.rows.has_letter('0') {
            true => Letters::Digits,
            false => Letters::Names,
        }
    }

    /// Takes evenings for as long as they are bare letters and a line end, and returns the rest of the text.
    fn read_plain_rows<'a>(&mut self, text: &'a str, instants: &mut Instants) -> &'a str {
        let (Some(header), Some(alphabet)) = (self.header, self.rows.alphabet()) else {
            return text;
        };
        let length = usize::try_from(header.length.get()).unwrap_or(usize::MAX);
        let mut rest = text.as_bytes();
        if rest
            .get(..length)
            .is_some_and(|letters| alphabet.has_all(letters))
            && let Some(short_rows) = ShortRows::like_first_of(rest, length)
        {
            let most_rows = header.count.get() - self.found;
            let rows;
            (rows, rest) = short_rows.read(self.level, rest, alphabet, most_rows, instants);
            self.found += rows;
        }
        while self.found < header.count.get()
            && let Some((letters, after)) = rest.split_at_checked(length)
            && let [b'\r', b'\n', next @ ..] | [b'\n', next @ ..] = after
            && alphabet.has_all(letters)
        {
            push(self.level, alphabet, letters, instants);
            self.found += 1;
            rest = next;
        }
        &text[text.len() - rest.len()..]
    }

    /// The part of an evening that lies in this piece, after `earlier` instants in others.
    fn read_row(
        &mut self,
        piece: &Source,
        line: &str,
        earlier: u64,
        header: Header,
        instants: &mut Instants,
    ) -> Result {
        let (alphabet, letters) = self.rows.letters(piece, line)?;
        push(self.level, alphabet, letters, instants);
        let total = earlier + letters.len() as u64;
        let length = header.length.get();
        if self.is_cut && total <= length {
            self.open = Some(OpenLine::Evening { instants: total });
            return Ok(());
        }
        if total == length {
            self.found += 1;
            return Ok(());
        }
        let more = if self.is_cut { " or more" } else { "" };
        let found = counted(total, "instant");
        let cause = format!("this evening has {found}{more}, but the first line says {length}");
        let fitting = usize::try_from(length - earlier).unwrap_or(usize::MAX);
        Err(piece.error(self.rows.after(line, fitting), cause))
    }

    /// After the last piece. `last` is the last one that had any text.
    pub fn finish(&self, last: &Source) -> Result<(Header, Letters)> {
        let Some(header) = self.header else {
            let error = last.error_at_end("there is no instance here");
            return Err(error.help(HEADER_HELP));
        };
        if self.found < header.count.get() {
            let found = counted(self.found, "evening");
            let cause = format!(
                "the file ends after {found}, but its first line says {}",
                header.count
            );
            return Err(last.error_at_end(cause));
        }
        Ok((header, self.letters()))
    }
}

#[inline]
pub(super) fn push(level: Level, alphabet: Alphabet, letters: &[u8], instants: &mut Instants) {
    let (words, rest) = letters.as_chunks();
    if !words.is_empty() {
        dispatch!(level, simd => for &word in words {
            let [_, hyde] = alphabet.masks(u8x64::simd_from(simd, word));
            instants.push_bits(hyde, word.len());
        });
    }
    instants.push_bits(alphabet.bits(rest), rest.len());
}

/// A line of nothing but instants. Three numbers with more below them are a header, and `10 10` is a damaged one.
fn starts_signal(line: &str, rest: &str) -> bool {
    let cells = || Layout::default().cells(line);
    let [is_names, is_digits] = ALPHABETS.map(|it| cells().all(|cell| it.has_all(cell.as_bytes())));
    let is_header = cells().take(4).count() == 3 && !Layout::default().trim(rest).is_empty();
    let is_one_each = cells().all(|cell| cell.len() == 1) || cells().nth(1).is_none();
    is_names || (is_digits && is_one_each && !is_header)
}

fn read_header(source: &Source, line: &str) -> Result<Header> {
    let refuse = |spot: &str, cause: &str| {
        source
            .error(spot, cause)
            .help(phrase!({HEADER_HELP} "; for a table, name its " column))
    };
    let cells: Vec<&str> = Layout::default().cells(line).take(4).collect();
    let [count, length, budget] = cells[..] else {
        let spot = cells.get(3).unwrap_or(&line);
        return Err(refuse(spot, "expected three numbers on this line"));
    };
    let bad =
        |name: &str, cell: &str, error: NumberError| refuse(cell, &format!("bad {name}: {error}"));
    let positive = |cell| NonZeroU64::new(number::whole(cell)?).ok_or(NumberError::Zero);
    Ok(Header {
        count: positive(count).map_err(|error| bad("N", count, error))?,
        length: positive(length).map_err(|error| bad("M", length, error))?,
        budget: number::saturating(budget).map_err(|error| bad("T", budget, error))?,
    })
}

/// A title starts with a word, and is neither mostly numbers nor mostly an evening.
fn could_be_data(line: &str) -> bool {
    let cells = || Layout::default().cells(line);
    let bytes = || cells().flat_map(str::bytes);
    let numbers = cells().filter(|cell| number::whole(cell).is_ok()).count();
    let letters = bytes().filter(|&byte| ALPHABETS[0].has(byte)).count();
    !line.starts_with(is_letter) || 2 * numbers > cells().count() || 2 * letters > bytes().count()
}
