//! A file as text, and errors that point into it.

use std::cell::RefCell;
use std::fmt::Display;

use crate::decoding::decode;
use crate::error::{NOT_TEXT, Place, ReadError, ReadErrorKind};

/// Characters shown on each side of a fault.
const CONTEXT: usize = 36;
/// Characters of a skipped title that its note shows.
const TITLE_SHOWN: usize = 40;
pub(crate) const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// What bytes that are not text become, and what UTF-16 is full of if it has no byte-order mark.
const UNREADABLE: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];

/// The text of a file, and what its reader let pass but the user should know.
#[derive(Debug, Clone)]
pub struct Source {
    name: String,
    text: String,
    start: Start,
    notes: RefCell<Vec<String>>,
}

/// What comes before a text that is one piece of a file.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Start {
    lines: usize,
    /// Of the text's first line.
    characters: usize,
}

impl Source {
    /// [Decodes](decode) a file. Bytes that are not text do no harm in a title or a comment, and the readers refuse
    /// them in data. The name is for messages.
    pub fn new(name: impl Into<String>, bytes: impl AsRef<[u8]>) -> Self {
        Self::of_text(name, decode(bytes.as_ref()))
    }

    /// For what is text already.
    pub fn of_text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::piece(name.into(), text.into(), Start::default())
    }

    pub(crate) fn piece(name: String, text: String, start: Start) -> Self {
        Self {
            name,
            text,
            start,
            notes: RefCell::default(),
        }
    }

    /// Where the next piece starts. This one ends with a line, or has no line end.
    pub(crate) fn end(&self) -> Start {
        let lines = count_line_ends(self.text.as_bytes());
        let characters = match lines {
            0 => self.start.characters + self.text.chars().count(),
            _ => 0,
        };
        Start {
            lines: self.start.lines + lines,
            characters,
        }
    }

    pub(crate) fn into_text(self) -> String {
        self.text
    }

    /// All of it, decoded.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the readers have skipped so far, a sentence each.
    pub fn take_notes(&self) -> Vec<String> {
        self.notes.take()
    }

    pub(crate) fn note(&self, text: impl Display) {
        let note = format!("{}: {text}", self.name);
        self.notes.borrow_mut().push(note);
    }

    pub(crate) fn note_title(&self, title: &str) {
        let number = self.line_of(title);
        let start: String = title.chars().take(TITLE_SHOWN).collect();
        self.note(format_args!(
            "took line {number} for a title or heading: {start}"
        ));
    }

    pub(crate) fn note_comments(&self, first: &str) {
        let number = self.line_of(first);
        self.note(format_args!("skipped the comments, from line {number}"));
    }

    /// Refuses the first bytes that are not text, for a format that has neither titles nor comments.
    pub fn check_all_text(&self) -> Result<(), ReadError> {
        self.check_text_in(&self.text)
    }

    pub(crate) fn check_text_in(&self, piece: &str) -> Result<(), ReadError> {
        self.not_text_in(piece).map_or(Ok(()), Err)
    }

    /// An error at the start of `piece`, which must be a slice of the text. If its line has bytes that are not text,
    /// those are the real cause.
    pub(crate) fn error(&self, piece: &str, cause: impl Display) -> ReadError {
        let line = self.line_around(piece);
        let data = line.split(" #").next().unwrap_or(line);
        self.not_text_in(data)
            .unwrap_or_else(|| self.error_at(piece, cause))
    }

    fn not_text_in(&self, piece: &str) -> Option<ReadError> {
        let error = self.error_at(&piece[piece.find(UNREADABLE)?..], NOT_TEXT);
        let help = Some("save the file as UTF-8".into());
        Some(ReadError { help, ..error })
    }

    fn error_at(&self, piece: &str, cause: impl Display) -> ReadError {
        let before = self.line_before(piece);
        let after = self.line_from(piece);
        let characters_before = before.chars().count();
        let in_earlier_pieces = match self.offset_of(before) {
            0 => self.start.characters,
            _ => 0,
        };

        let hidden = characters_before.saturating_sub(CONTEXT);
        let mut shown_before: String = before.chars().skip(hidden).collect();
        if hidden + in_earlier_pieces > 0 {
            shown_before.insert_str(0, "...");
        }
        let mut shown_after: String = after.chars().take(CONTEXT).collect();
        if shown_after.len() < after.len() {
            shown_after.push_str("...");
        }
        let place = Place {
            file: self.name.clone(),
            line: self.line_of(piece),
            column: in_earlier_pieces + characters_before + 1,
            before: shown_before,
            after: shown_after,
        };
        ReadError {
            kind: ReadErrorKind::Malformed,
            cause: cause.to_string(),
            place: Box::new(place),
            help: None,
        }
    }

    /// An error about something missing, placed after the last text.
    pub(crate) fn error_at_end(&self, cause: impl Display) -> ReadError {
        let end = self.text.trim_end().len();
        self.error(&self.text[end..], cause)
    }

    /// The number of the line on which a slice of the text starts.
    pub(crate) fn line_of(&self, piece: &str) -> usize {
        let before = &self.text.as_bytes()[..self.offset_of(piece)];
        1 + self.start.lines + count_line_ends(before)
    }

    /// What stands before a slice of the text on its line.
    pub(crate) fn line_before(&self, piece: &str) -> &str {
        let before = &self.text[..self.offset_of(piece)];
        before.rsplit(LINE_ENDS).next().unwrap_or(before)
    }

    /// The line from the start of a slice of the text to its end.
    pub(crate) fn line_from(&self, piece: &str) -> &str {
        let rest = self.text_from(piece);
        rest.split(LINE_ENDS).next().unwrap_or(rest)
    }

    /// The whole line on which a slice of the text starts.
    pub(crate) fn line_around(&self, piece: &str) -> &str {
        self.line_from(self.line_before(piece))
    }

    /// Everything from the start of a slice of the text on.
    pub(crate) fn text_from(&self, piece: &str) -> &str {
        &self.text[self.offset_of(piece)..]
    }

    pub(crate) fn offset_of(&self, piece: &str) -> usize {
        let start = self.text.as_ptr().addr();
        let offset = piece.as_ptr().addr().saturating_sub(start);
        self.text.floor_char_boundary(offset)
    }
}

fn count_line_ends(bytes: &[u8]) -> usize {
    let feeds = memchr::memchr_iter(b'\n', bytes).count();
    let returns = memchr::memchr_iter(b'\r', bytes).count();
    if feeds == 0 || returns == 0 {
        return feeds + returns;
    }
    let pairs = bytes.iter().zip(&bytes[1..]);
    let counted_twice = pairs.filter(|&pair| pair == (&b'\r', &b'\n')).count();
    feeds + returns - counted_twice
}
