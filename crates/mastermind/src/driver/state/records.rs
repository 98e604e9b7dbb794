//! The records of a state: the claims of the parts whose certificates were checked.
//!
//! `record.txt` is for the parts of the present plan. Those of earlier plans and other folders lie beside it, under
//! names from their checksums. A claim is true whatever plan it was made for, so they all count.

use std::io;

use enigmi_job::{Job, Stopped};

use super::State;
use crate::driver::error::{DriverError, Result};
use crate::driver::store::Store;
use crate::model::claim::Claim;
use crate::model::record::Record;
use crate::model::share::Share;

const PRESENT: &str = "record.txt";

/// The text of each record in a store, with its name there.
pub fn read_records(store: &dyn Store) -> io::Result<Vec<(String, String)>> {
    let mut files = store.list()?;
    files.retain(|file| file.starts_with("record") && file.ends_with(".txt"));
    files.sort();
    let with_text = |file: String| Ok((file.clone(), text_of(store, &file)?));
    files.into_iter().map(with_text).collect()
}

/// Adds a line to the present record, unless it is there. A new record gets `heading`, and an old one must have it.
pub fn add_to_record(store: &dyn Store, heading: &str, line: &str, job: &Job) -> Result {
    let _lock = store.lock(PRESENT, job)?.ok_or(Stopped)?;
    let text = text_of(store, PRESENT)?;
    // A run that was killed may have left half a line, or half the heading.
    let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    if heading.starts_with(whole) {
        return Ok(store.extend(PRESENT, 0, &format!("{heading}{line}"))?);
    }
    let above_parts = whole
        .lines()
        .take_while(|line| !line.starts_with("checked "));
    if above_parts.ne(heading.lines()) {
        let cause = format!(
            "{} is not a record of this certificate's game",
            store.name_of(PRESENT)
        );
        return Err(DriverError::unusable(
            cause,
            "give the state in which the part was proven",
        ));
    }
    if !whole.lines().any(|known| known == line.trim_end()) {
        store.extend(PRESENT, whole.len() as u64, line)?;
    }
    Ok(())
}

fn text_of(store: &dyn Store, file: &str) -> io::Result<String> {
    let bytes = store.read(file)?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl State {
    /// Those of the present plan.
    pub(in crate::driver) fn checked_parts(&self) -> Result<Vec<Share>> {
        Ok(self
            .parse_record(PRESENT, &text_of(&*self.store, PRESENT)?)?
            .parts)
    }

    /// Those of every record.
    pub(in crate::driver) fn claims(&self) -> Result<Vec<Claim>> {
        let mut claims = Vec::new();
        for (file, text) in read_records(&*self.store)? {
            claims.extend(self.parse_record(&file, &text)?.claims);
        }
        Ok(claims)
    }

    /// Makes way for the parts of a new plan.
    pub(super) fn shelve_record(&self) -> Result {
        let text = text_of(&*self.store, PRESENT)?;
        if !text.is_empty() {
            self.shelve(&text)?;
            self.store.replace(PRESENT, "")?;
        }
        Ok(())
    }

    pub(super) fn copy_records(&self, other: &Self) -> Result {
        for (_, text) in read_records(&*other.store)? {
            self.shelve(&text)?;
        }
        Ok(())
    }

    fn shelve(&self, text: &str) -> io::Result<()> {
        let file = format!("record-{:08x}.txt", crc32fast::hash(text.as_bytes()));
        self.store.replace(&file, text)
    }

    fn parse_record(&self, file: &str, text: &str) -> Result<Record> {
        Record::from_text(&self.task.rules, self.task.constraints, text).map_err(|error| {
            let cause = format!("cannot use {}: {error}", self.store.name_of(file));
            DriverError::unusable(
                cause,
                "move it out of the folder, or restore it from a backup if it is damaged",
            )
        })
    }
}
