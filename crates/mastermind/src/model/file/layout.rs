//! The white space of a strategy file: a guess to a line, indented by its depth.
//!
//! ```text
//! {"format": "enigmi-strategy", "version": 2,
//! "rules": {"pegs": 2, "colors": 2, "repeats": true, "symbols": "12"},
//! "part": {"share":"1/2","finished":true,"consistent":false,"max_guesses":null},
//! "root": {"guess": "11", "replies": {
//!  "0-0": {"guess": "22"},
//!  "1-0": {"guess": "12", "replies": {
//!   "0-2": {"guess": "21"}}}}}}
//! ```

use std::io::{Result, Write};

use serde_json::ser::Formatter;

#[derive(Default)]
pub(super) struct Layout {
    /// The objects that are open. The file is 1, the root 2, its replies 3, their nodes 4, and so on.
    depth: usize,
    /// The last key of the file's own object.
    section: String,
    is_naming_section: bool,
}

impl Layout {
    fn is_compact(&self) -> bool {
        self.depth > 1 && self.section == "part"
    }

    /// The indent of the next key, if it starts a line.
    fn indent(&self, is_first: bool) -> Option<usize> {
        if self.depth == 1 {
            let is_on_first_line = is_first || self.section == "format";
            return (!is_on_first_line).then_some(0);
        }
        let is_reply = self.depth % 2 == 1;
        is_reply.then_some(self.depth / 2)
    }
}

impl Formatter for Layout {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"}\n" } else { b"}" })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> Result<()> {
        if !is_first {
            out.write_all(b",")?;
        }
        if let Some(indent) = self.indent(is_first) {
            write!(out, "\n{:indent$}", "")?;
        } else if !is_first && !self.is_compact() {
            out.write_all(b" ")?;
        }
        if self.depth == 1 {
            self.section.clear();
            self.is_naming_section = true;
        }
        Ok(())
    }

    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, text: &str) -> Result<()> {
        if self.is_naming_section {
            self.section.push_str(text);
        }
        out.write_all(text.as_bytes())
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.is_naming_section = false;
        out.write_all(if self.is_compact() { b":" } else { b": " })
    }
}
