//! Values that pass through JSON without being written in it, such as an open file or an array of evenings.
//!
//! A front end in this process leaves the value on a shelf, and puts a ticket for it in the JSON. Text from elsewhere
//! finds the shelf empty. That is why a route can never be made to name a file.

use std::any::Any;
use std::cell::RefCell;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

const TICKET: &str = "$ready";

thread_local! {
    static SHELF: RefCell<Vec<Box<dyn Any>>> = RefCell::default();
}

/// Runs `work`, and then drops whatever that has left on the shelf.
pub fn scope<T>(work: impl FnOnce() -> T) -> T {
    let earlier = SHELF.with_borrow(Vec::len);
    let outcome = work();
    drop(SHELF.with_borrow_mut(|shelf| shelf.split_off(earlier)));
    outcome
}

/// Stands for `value` in a request that is read on this thread, within the same [`scope`].
pub fn ticket(value: impl Any) -> Value {
    SHELF.with_borrow_mut(|shelf| {
        shelf.push(Box::new(value));
        json!({ TICKET: shelf.len() - 1 })
    })
}

/// Reads a ticket, or else a plain form that `convert` takes.
pub(crate) fn or_plain<'de, T: Any + Clone, Plain: DeserializeOwned, D: Deserializer<'de>>(
    source: D,
    convert: impl FnOnce(Plain) -> Result<T, String>,
) -> Result<T, D::Error> {
    let value = Value::deserialize(source)?;
    let place = value.get(TICKET).and_then(Value::as_u64);
    let shelved =
        |place| SHELF.with_borrow(|shelf| shelf.get(place as usize)?.downcast_ref().cloned());
    match place.and_then(shelved) {
        Some(ready) => Ok(ready),
        None => {
            convert(Plain::deserialize(value).map_err(D::Error::custom)?).map_err(D::Error::custom)
        }
    }
}

/// For `deserialize_with`, on an optional field that has no plain form.
pub fn only<'de, T: Any + Clone, D: Deserializer<'de>>(source: D) -> Result<Option<T>, D::Error> {
    or_plain(source, |_: Value| Err("it cannot be given here".to_owned())).map(Some)
}
