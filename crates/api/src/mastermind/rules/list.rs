//! A list of codes or words, for a shell that keeps it in its rules.

use enigmi_formats::mastermind::read_list;

use super::choice::RulesChoice;
use super::codes::Codes;
use crate::prelude::*;

/// Asks for the words of a list.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ListRequest {
    /// One to a line, or several with commas or spaces between.
    pub text: Input,
    /// The possible secrets, if the list is of further guesses.
    pub secrets: Vec<String>,
}

/// The words of a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Words {
    /// In order.
    pub words: Vec<String>,
}

impl Operation for ListRequest {
    type Output = Words;

    fn work(self, context: &Context) -> Result<Words> {
        let file = Codes::file(self.text);
        let source = file.source(context)?;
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
        let list = source
            .as_ref()
            .map(|source| read_list(source, false))
            .transpose()?;
        let words = list.map(|list| list.words()).unwrap_or_default();
        Ok(Words { words })
    }
}
