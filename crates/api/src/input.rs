//! A file's contents as part of a request.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Cursor, Read};

use enigmi_formats::words::visible;
use enigmi_formats::{ReadError, Source, block_decoder};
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
    Text(String),
    /// It brings its decoder, so that the page, which has only text, need not download one.
    Bytes(Box<dyn FnOnce() -> Result<Reader> + Send>, Decoder),
}

type Reader = Box<dyn Read + Send>;
type Decoder = Box<dyn FnMut(&[u8], bool) -> String + Send>;
/// Gives the text of the next block, and whether that was the last.
pub(crate) type Blocks = Box<dyn FnMut() -> Result<(String, bool)> + Send>;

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
        Self::opened_by(name.into(), || Ok(Box::new(Cursor::new(load()?))))
    }

    /// Bytes that may be more than fit in memory. They are opened as late as deferred ones. An operation that can
    /// work on a block at a time does so, and any other reads them all.
    pub fn streamed(
        name: impl Into<String>,
        open: impl FnOnce() -> io::Result<Box<dyn Read + Send>> + Send + 'static,
    ) -> Self {
        let name = name.into();
        Self::opened_by(name.clone(), move || {
            open().map_err(|error| unreadable(&name, &error))
        })
    }

    fn opened_by(name: String, open: impl FnOnce() -> Result<Reader> + Send + 'static) -> Self {
        Self {
            name: Some(name),
            contents: Contents::Bytes(Box::new(open), Box::new(block_decoder())),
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

    pub(crate) fn into_blocks(self, role: &str, block_bytes: u64) -> Result<Blocks> {
        let name = self.name(role);
        let (mut reader, mut decode) = match self.contents {
            Contents::Text(mut text) => {
                return Ok(Box::new(move || Ok((std::mem::take(&mut text), true))));
            }
            Contents::Bytes(open, decode) => (open()?, decode),
        };
        let mut block = Vec::new();
        Ok(Box::new(move || {
            block.clear();
            let read = reader.by_ref().take(block_bytes).read_to_end(&mut block);
            let length = read.map_err(|error| unreadable(&name, &error))?;
            let is_last = (length as u64) < block_bytes;
            Ok((decode(&block, is_last), is_last))
        }))
    }

    pub(crate) fn into_source(self, role: &str) -> Result<Source> {
        const BLOCK_BYTES: u64 = 1 << 20;
        let name = self.name(role);
        let mut next_block = self.into_blocks(role, BLOCK_BYTES)?;
        let (mut text, mut is_last) = next_block()?;
        while !is_last {
            let block;
            (block, is_last) = next_block()?;
            text += &block;
        }
        Ok(Source::of_text(name, text))
    }

    /// For what passes the file on as it is.
    #[cfg(feature = "judge")]
    pub(crate) fn into_bytes(self) -> Result<Vec<u8>> {
        let name = self.name("the input");
        let mut reader = match self.contents {
            Contents::Text(text) => return Ok(text.into_bytes()),
            Contents::Bytes(open, _) => open()?,
        };
        let mut bytes = Vec::new();
        let read = reader.read_to_end(&mut bytes);
        read.map_err(|error| unreadable(&name, &error))?;
        Ok(bytes)
    }

    /// Gives the text to `reader`, and passes on the notes that it leaves, even if it fails.
    pub(crate) fn read<T>(
        self,
        role: &str,
        context: &Context,
        reader: impl FnOnce(&Source) -> Result<T, ReadError>,
    ) -> Result<T> {
        let source = self.into_source(role)?;
        let outcome = reader(&source);
        context.pass_on_notes(&source);
        Ok(outcome?)
    }
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        Self {
            name: None,
            contents: Contents::Text(text),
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
