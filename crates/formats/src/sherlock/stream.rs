//! An instance that arrives in blocks of text.

use enigmi_job::Vectors;
use enigmi_sherlock::{Instants, Letters};

use super::reader::{Header, Reader, Signal};
use crate::error::Result;
use crate::pieces::{Cutter, Piece};
use crate::source::Source;

/// Reads what [`read_instance`](super::read_instance) does, and also a plain signal: one row or one column of
/// instants, with no first line. It holds only a few blocks at a time.
pub struct InstanceStream {
    cutter: Cutter,
    reader: Reader,
    /// The latest piece that had any text, where an error about what is missing points.
    last: Source,
    notes: Vec<String>,
}

impl InstanceStream {
    /// The name is for messages.
    pub fn new(name: impl Into<String>, vectors: Vectors) -> Self {
        let name = name.into();
        let mut reader = Reader::new(vectors);
        reader.signal = Signal::Possible;
        Self {
            last: Source::of_text(&name, ""),
            cutter: Cutter::new(name),
            reader,
            notes: Vec::new(),
        }
    }

    /// The text that is not yet read. Add each block to it, which spares a copy.
    pub fn unread(&mut self) -> &mut String {
        &mut self.cutter.held
    }

    /// Adds the instants of the latest block. A line is judged by its part in one block, so a block should be far
    /// longer than a first line or a title.
    pub fn read(&mut self, is_last: bool, instants: &mut Instants) -> Result {
        let Piece { source, is_cut } = self.cutter.cut(is_last);
        let outcome = self.reader.read(&source, is_cut, instants);
        self.notes.extend(source.take_notes());
        if !source.text().trim_end().is_empty() {
            self.cutter
                .recycle(std::mem::replace(&mut self.last, source));
        }
        outcome
    }

    /// The first line, once it has been read.
    pub fn header(&self) -> Option<Header> {
        self.reader.header
    }

    /// Whether it has turned out to be a plain signal.
    pub fn is_signal(&self) -> bool {
        self.reader.is_signal()
    }

    /// What has been skipped since the last call, a sentence each.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    /// After the last block: checks that nothing is missing, and gives the first line and the evenings' letters.
    pub fn finish(&self) -> Result<(Option<Header>, Letters)> {
        if !self.is_signal() {
            self.reader.finish(&self.last)?;
        }
        Ok((self.header(), self.reader.letters()))
    }
}
