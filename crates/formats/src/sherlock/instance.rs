//! A Sherlock instance: a line `N M T`, then N evenings of M letters, `J` and `H` or `0` and `1`.

use std::fmt;

use enigmi_job::Vectors;
use enigmi_sherlock::{Evenings, Instants, Letters};

use super::reader::{Header, Reader};
use crate::error::Result;
use crate::lines::only_line;
use crate::number;
use crate::source::Source;

/// What a file asks. It prints in the course's plain format.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instance {
    /// One or more, all of one length.
    pub evenings: Evenings,
    /// The number of disguises.
    pub budget: u64,
}

impl Instance {
    /// From all the instants that were read under this header.
    pub fn new(header: Header, instants: Instants) -> Self {
        let evenings = Evenings::cut(instants, header.length.get() as usize);
        Self {
            evenings: evenings.unwrap_or_default(),
            budget: header.budget,
        }
    }
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.evenings.len();
        let length = self.evenings.instants() / count.max(1);
        writeln!(f, "{count} {length} {}", self.budget)?;
        for evening in self.evenings.iter() {
            writeln!(f, "{evening}")?;
        }
        Ok(())
    }
}

/// Reads an instance.
pub fn read_instance(source: &Source) -> Result<Instance> {
    read_lettered_instance(source).map(|(instance, _)| instance)
}

/// Reads an instance, and tells which letters it is written in.
pub fn read_lettered_instance(source: &Source) -> Result<(Instance, Letters)> {
    let mut reader = Reader::new(Vectors::default());
    let mut instants = Instants::new();
    reader.read(source, false, &mut instants)?;
    let (header, letters) = reader.finish(source)?;
    Ok((Instance::new(header, instants), letters))
}

/// Reads an expected output: one number.
pub fn read_answer(source: &Source) -> Result<u64> {
    let line = only_line(source, "answer")?;
    number::whole(line).map_err(|error| source.error(line, format!("bad answer: {error}")))
}

/// Whether the bytes that an instance was read from hold nothing but its words, so that the simplest program can
/// read them too.
pub fn is_plain(bytes: &[u8], instance: &Instance) -> bool {
    let words = bytes
        .split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty());
    let is_expected = |byte: &u8| byte.is_ascii_digit() || b"JH \n".contains(byte);
    words.count() == 3 + instance.evenings.len() && bytes.iter().all(is_expected)
}
