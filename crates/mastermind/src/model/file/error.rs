//! A fault in a strategy file, and its place.

/// Why text is not a strategy file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct FileError {
    /// From 1.
    pub line: usize,
    /// In bytes, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl From<serde_json::Error> for FileError {
    fn from(error: serde_json::Error) -> Self {
        let message = error.to_string();
        let without_place = match message.rsplit_once(" at line ") {
            Some((cause, _)) => cause,
            None => &message,
        };
        let cause = match without_place {
            _ if error.is_eof() => "the file ends before the strategy does",
            "recursion limit exceeded" => "the tree is nested more than 63 guesses deep",
            cause => cause,
        };
        let cause = if error.is_syntax() {
            format!("not a readable JSON file: {cause}")
        } else {
            cause.to_owned()
        };
        Self {
            line: error.line().max(1),
            column: error.column().max(1),
            cause,
        }
    }
}
