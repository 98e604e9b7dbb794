//! A user's file as text, for a shell that shows it before it is read.

use base64::prelude::{BASE64_STANDARD, Engine};
use enigmi_formats::decode;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::operation::Operation;

/// Asks for the text of a file in UTF-8, or in what its byte-order mark says.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct DecodeRequest {
    /// Its bytes.
    pub base64: String,
}

/// The contents of a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Text {
    /// All of it.
    pub text: String,
}

impl Operation for DecodeRequest {
    type Output = Text;

    fn run(self, _: &Context) -> Result<Text> {
        let bytes = BASE64_STANDARD.decode(self.base64);
        let bytes = bytes.map_err(|error| Error::bad_input(error).in_field("base64"))?;
        let text = decode(&bytes).into_owned();
        Ok(Text { text })
    }
}
