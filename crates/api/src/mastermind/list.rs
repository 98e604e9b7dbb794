//! A list of codes or words, for a shell that keeps it in its rules.

use enigmi_formats::mastermind::read_list;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choice::{Codes, RulesChoice};
use crate::context::Context;
use crate::error::Result;
use crate::input::Input;
use crate::operation::Operation;

/// Asks for the words of a list.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct ListRequest {
    /// One to a line, or several with commas or spaces between.
    pub text: Input,
    /// The possible secrets, if the list is of further guesses.
    pub secrets: Vec<String>,
}

/// The words of a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Words {
    /// In order.
    pub words: Vec<String>,
}

impl Operation for ListRequest {
    type Output = Words;

    fn run(self, context: &Context) -> Result<Words> {
        let name = self.text.name("the list");
        let source = self.text.into_source(&name)?;
        let text = source.text().to_owned();
        let file = Codes::File { name, text };
        let (possible, allowed) = if self.secrets.is_empty() {
            (file, Codes::Listed(Vec::new()))
        } else {
            (Codes::Listed(self.secrets), file)
        };
        // Only now can a word that does not fit be shown in its place.
        let rules = RulesChoice {
            possible: Some(possible),
            allowed: Some(allowed),
            ..RulesChoice::default()
        };
        rules.resolve(context)?;
        let words = read_list(&source, false)?.words();
        Ok(Words { words })
    }
}
