//! A cursor for the notations in which line ends and spaces do not matter.

use crate::error::{ReadError, Result};
use crate::lines::is_blank;
use crate::source::{LINE_ENDS, Source};
use crate::words::quoted;

/// It always rests on something that is neither blank nor a comment.
pub struct Scanner<'s> {
    rest: &'s str,
    /// The opening of each kind of comment, and its end if that is not the end of the line.
    comments: &'static [(&'static str, Option<&'static str>)],
}

impl<'s> Scanner<'s> {
    /// With comments from `#` to the end of the line.
    pub fn new(text: &'s str) -> Self {
        Self::with_comments(text, &[("#", None)])
    }

    pub fn with_comments(
        text: &'s str,
        comments: &'static [(&'static str, Option<&'static str>)],
    ) -> Self {
        let mut scanner = Self {
            rest: text,
            comments,
        };
        scanner.skip_blanks();
        scanner
    }

    /// All that is left, which also serves as a place.
    pub fn rest(&self) -> &'s str {
        self.rest
    }

    fn skip_blanks(&mut self) {
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            match self.comment_length() {
                Some(length) => self.rest = &self.rest[length..],
                None => return,
            }
        }
    }

    /// A comment that is never closed is none, so that the reader stumbles over its opening.
    fn comment_length(&self) -> Option<usize> {
        let rest = self.rest;
        let (opening, end) = self
            .comments
            .iter()
            .find(|(opening, _)| rest.starts_with(opening))?;
        match end {
            Some(end) => Some(opening.len() + rest[opening.len()..].find(end)? + end.len()),
            None => Some(rest.find(LINE_ENDS).unwrap_or(rest.len())),
        }
    }

    /// Takes so many bytes.
    pub fn take(&mut self, length: usize) -> &'s str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.skip_blanks();
        taken
    }

    /// Takes the characters that belong, if there are any.
    pub fn word(&mut self, belongs: impl Fn(char) -> bool) -> Option<&'s str> {
        let end = self.rest.find(|c| is_blank(c) || !belongs(c));
        let length = end.unwrap_or(self.rest.len());
        (length > 0).then(|| self.take(length))
    }

    /// Takes this text, if it comes next.
    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = self.rest.starts_with(text);
        if is_next {
            self.take(text.len());
        }
        is_next
    }

    pub fn expect(&mut self, source: &Source, text: &str) -> Result {
        if self.eat(text) {
            return Ok(());
        }
        Err(self.expected(source, &format!("{text:?}")))
    }

    pub fn expect_end(&self, source: &Source) -> Result {
        if self.rest.is_empty() {
            return Ok(());
        }
        let error = source.error(self.rest, "the strategy has ended before this");
        Err(error.help("if this is a remark, start it with #"))
    }

    pub fn expected(&self, source: &Source, what: &str) -> ReadError {
        match self.rest.chars().next() {
            Some(found) => {
                let found = quoted(&found.to_string());
                source.error(self.rest, format!("expected {what}, not {found}"))
            }
            None => source.error_at_end(format!("expected {what}, but the file ends")),
        }
    }
}
