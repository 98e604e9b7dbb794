//! A file's contents as part of a request.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Cursor, Read};

use enigmi_formats::words::visible;
use enigmi_formats::{ReadError, Source};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer};

use crate::context::Context;
use crate::error::{Error, Kind, Result};

/// Text to be read. In JSON it is a string.
pub struct Input {
    name: Option<String>,
    contents: Contents,
    /// A program made it from a list, so no line of it is a title or a comment.
    is_list: bool,
}

enum Contents {
    Whole(Box<dyn FnOnce() -> Result<Vec<u8>> + Send>),
    Stream(Box<dyn FnOnce() -> io::Result<Reader> + Send>),
}

type Reader = Box<dyn Read + Send>;

/// An input that is being read.
pub(crate) struct Blocks {
    name: String,
    reader: Reader,
}

impl Blocks {
    /// So many bytes, or fewer at the end.
    pub fn next(&mut self, size: usize) -> Result<Vec<u8>> {
        let mut block = Vec::with_capacity(size);
        let read = self
            .reader
            .by_ref()
            .take(size as u64)
            .read_to_end(&mut block);
        read.map_err(|error| unreadable(&self.name, &error))?;
        Ok(block)
    }
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::new(Kind::System, format!("cannot read {name}: {error}"))
}

impl Input {
    /// The bytes of a file, which messages call by `name`.
    pub fn named(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Self::deferred(name, || Ok(bytes))
    }

    /// Bytes that are fetched only once the rest of the request has made sense, so that nobody types a file in vain.
    pub fn deferred(
        name: impl Into<String>,
        load: impl FnOnce() -> Result<Vec<u8>> + Send + 'static,
    ) -> Self {
        Self {
            name: Some(name.into()),
            contents: Contents::Whole(Box::new(load)),
            is_list: false,
        }
    }

    /// Bytes that may be more than fit in memory. They are opened as late as deferred ones. An operation that can
    /// work on a block at a time does so, and any other reads them all.
    pub fn streamed(
        name: impl Into<String>,
        open: impl FnOnce() -> io::Result<Box<dyn Read + Send>> + Send + 'static,
    ) -> Self {
        Self {
            name: Some(name.into()),
            contents: Contents::Stream(Box::new(open)),
            is_list: false,
        }
    }

    /// The items of a program's own list.
    pub fn list(items: &[String]) -> Self {
        let lines = items.iter().map(|item| visible(item) + "\n");
        Self {
            is_list: true,
            ..String::from_iter(lines).into()
        }
    }

    pub(crate) fn is_list(&self) -> bool {
        self.is_list
    }

    /// What messages call it. Text without a name goes by its `role`.
    pub(crate) fn name(&self, role: &str) -> String {
        self.name.as_deref().unwrap_or(role).to_owned()
    }

    pub(crate) fn is_named(&self) -> bool {
        self.name.is_some()
    }

    pub(crate) fn into_bytes(self) -> Result<Vec<u8>> {
        let name = self.name("the input");
        match self.contents {
            Contents::Whole(load) => load(),
            Contents::Stream(open) => {
                let mut bytes = Vec::new();
                let read = open().and_then(|mut reader| reader.read_to_end(&mut bytes));
                read.map_err(|error| unreadable(&name, &error))?;
                Ok(bytes)
            }
        }
    }

    pub(crate) fn into_blocks(self, role: &str) -> Result<Blocks> {
        let name = self.name(role);
        let reader = match self.contents {
            Contents::Whole(load) => Box::new(Cursor::new(load()?)),
            Contents::Stream(open) => open().map_err(|error| unreadable(&name, &error))?,
        };
        Ok(Blocks { name, reader })
    }

    /// Gives the text to `reader`, and passes on the notes that it leaves, even if it fails.
    pub(crate) fn read<T>(
        self,
        role: &str,
        context: &Context,
        reader: impl FnOnce(&Source) -> Result<T, ReadError>,
    ) -> Result<T> {
        let source = Source::new(self.name(role), self.into_bytes()?);
        let outcome = reader(&source);
        context.pass_on_notes(&source);
        Ok(outcome?)
    }
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        Self {
            name: None,
            contents: Contents::Whole(Box::new(|| Ok(text.into_bytes()))),
            is_list: false,
        }
    }
}

impl From<&str> for Input {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl Default for Input {
    fn default() -> Self {
        String::new().into()
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}

impl JsonSchema for Input {
    fn schema_name() -> Cow<'static, str> {
        "Input".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}
