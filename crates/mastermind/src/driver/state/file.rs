//! The JSON files of a state, and what is said when one cannot be used.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::driver::error::{DriverError, Result};
use crate::driver::store::Store;

const FORMAT: &str = "enigmi-state";
const VERSION: u32 = 1;
pub(super) const TASK: &str = "task.json";
pub(super) const PLAN: &str = "plan.json";
const REWRITE_TASK: &str = "delete task.json, and run a build that made this folder again, with the same \
    rules and constraints: that writes it anew, and keeps all the work";

/// The checksum of the task, which every other file has.
#[derive(Deserialize)]
struct Stamp {
    task: u32,
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

#[derive(Serialize)]
struct Document<'a, T> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    contents: &'a T,
}

/// `None` if there is no such file.
pub(super) fn read<T: DeserializeOwned>(store: &dyn Store, file: &str) -> Result<Option<T>> {
    let Some(bytes) = store.read(file)? else {
        return Ok(None);
    };
    let refuse = |error| damaged(store, file, error);
    let Heading { format, version } = serde_json::from_slice(&bytes).map_err(refuse)?;
    if format != FORMAT || version != VERSION {
        let name = store.name_of(file);
        let cause = format!(
            "{name} is {format} version {version}, and this program reads {FORMAT} version {VERSION}"
        );
        return Err(DriverError::Unusable {
            cause,
            remedy: None,
        });
    }
    serde_json::from_slice(&bytes).map(Some).map_err(refuse)
}

pub(super) fn write(store: &dyn Store, file: &str, contents: &impl Serialize) -> io::Result<()> {
    let document = Document {
        format: FORMAT,
        version: VERSION,
        contents,
    };
    let text = serde_json::to_string(&document)?;
    store.replace(file, &(text + "\n"))
}

/// Its advice gives up only what that file held.
pub(super) fn damaged(store: &dyn Store, file: &str, cause: impl Display) -> DriverError {
    let stem = file.split('.').next().unwrap_or(file);
    let record = store.name_of(&format!("{stem}.json"));
    let help = match file {
        TASK => REWRITE_TASK.to_owned(),
        PLAN => {
            "delete it, and run the same command again: all that the parts found is kept".to_owned()
        }
        _ => format!("restore it from a backup, or delete {record} to do that work again"),
    };
    DriverError::unusable(format!("{} is damaged: {cause}", store.name_of(file)), help)
}

/// For a file that is stamped with the checksum of another task. Either it or the task is from elsewhere.
pub(super) fn foreign(store: &dyn Store, file: &str) -> DriverError {
    if let Err(error) = check_task(store) {
        return error;
    }
    let name = store.name_of(file);
    let cause = format!("{name} comes from the state of other work");
    DriverError::unusable(cause, "move it out of the folder")
}

/// Refuses the task if fewer files bear its stamp than some other.
pub(super) fn check_task(store: &dyn Store) -> Result {
    let own = checksum(store, TASK)?;
    let mut files_by_stamp = BTreeMap::from([(own, 0)]);
    for file in store.list()?.iter().filter(|file| file.ends_with(".json")) {
        if let Ok(Some(Stamp { task })) = read(store, file) {
            *files_by_stamp.entry(task).or_default() += 1;
        }
    }
    if files_by_stamp
        .values()
        .all(|&files| files <= files_by_stamp[&own])
    {
        return Ok(());
    }
    let cause = format!(
        "{} is not the task that the files beside it were made for",
        store.name_of(TASK)
    );
    Err(DriverError::unusable(cause, REWRITE_TASK))
}

/// Of a file as it was written, whatever a later release would write for the same contents.
pub(super) fn checksum(store: &dyn Store, file: &str) -> Result<u32> {
    let bytes = store.read(file)?.unwrap_or_default();
    Ok(crc32fast::hash(bytes.trim_ascii()))
}
