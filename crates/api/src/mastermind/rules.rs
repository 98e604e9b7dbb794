//! Codes under some rules, and the two operations that need nothing else.

use std::collections::BTreeMap;

use enigmi_formats::words::quoted;
use enigmi_mastermind::{Code, CodeError, Replies, Reply, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choice::RulesChoice;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::operation::Operation;

/// Reads the guess in one field of a request.
pub(super) fn read_code(rules: &Rules, field: &str, text: &str) -> Result<Code> {
    rules
        .parse_code(text.trim())
        .map_err(|error| refuse_code(rules, field, text, &error))
}

pub(super) fn read_secret(rules: &Rules, text: &str) -> Result<Code> {
    rules
        .parse_secret(text.trim())
        .map_err(|error| refuse_code(rules, "secret", text, &error))
}

fn refuse_code(rules: &Rules, field: &str, text: &str, error: &CodeError) -> Error {
    let help = format!("the rules are {rules}; `pegs`, `colors` and `symbols` change them");
    Error::bad_input(format!("bad {field} {}: {error}", quoted(text)))
        .in_field(field)
        .with_help(help)
}

/// A strategy is built by going through the guesses.
pub(super) fn check_few_guesses(rules: &Rules) -> Result {
    if rules.has_few_guesses() {
        return Ok(());
    }
    let cause = format!(
        "these rules allow {} guesses, and the limit is {}",
        rules.code_count(),
        Rules::MAX_CODES
    );
    let help =
        "list the guesses with `allowed`, or pass `allowed` none to guess only possible secrets";
    Err(Error::too_large(cause).in_field("allowed").with_help(help))
}

/// Checks some rules, and fills in what they leave out.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct RulesRequest {
    /// The rules.
    pub rules: RulesChoice,
}

/// What some rules come to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RulesDescription {
    /// One character for each colour, lowest first.
    pub symbols: String,
    /// The name of each colour, if they have names.
    pub names: Vec<String>,
    /// The length of a code.
    pub pegs: usize,
    /// How many codes may be guessed.
    pub codes: u64,
    /// How many can be the secret.
    pub secrets: u64,
}

impl Operation for RulesRequest {
    type Output = RulesDescription;

    fn run(self, context: &Context) -> Result<RulesDescription> {
        let rules = self.rules.resolve(context)?;
        Ok(RulesDescription {
            symbols: String::from_iter(rules.symbols()),
            names: rules.names().to_vec(),
            pegs: rules.pegs(),
            codes: rules.code_count(),
            secrets: rules.secret_count(),
        })
    }
}

/// The reply to a guess, for a shell that keeps the rules itself.
pub fn score(rules: &Rules, secret: &str, guess: &str) -> Result<Reply> {
    let secret = read_secret(rules, secret)?;
    let guess = read_code(rules, "guess", guess)?;
    Ok(rules.score(secret, guess)?)
}

/// Some secrets by their reply to a guess, the winning one included.
pub fn split(
    rules: &Rules,
    secrets: Vec<String>,
    guess: &str,
) -> Result<BTreeMap<Reply, Vec<String>>> {
    let guess = read_code(rules, "guess", guess)?;
    let mut parts = BTreeMap::<Reply, Vec<String>>::new();
    for secret in secrets {
        let reply = rules.score(read_secret(rules, &secret)?, guess)?;
        parts.entry(reply).or_default().push(secret);
    }
    Ok(parts)
}

/// Scores a guess.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct ScoreRequest {
    /// The rules.
    pub rules: RulesChoice,
    /// The hidden code.
    pub secret: String,
    /// The code played.
    pub guess: String,
}

/// The reply to a guess.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Score {
    /// The pegs in place.
    pub black: usize,
    /// The further pegs of a right colour, unless the replies tell black alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white: Option<usize>,
    /// The mark of each peg, where the replies are by slots.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<String>,
    /// As it is written in a row.
    #[serde(skip)]
    pub reply: String,
}

impl Operation for ScoreRequest {
    type Output = Score;

    fn run(self, context: &Context) -> Result<Score> {
        let reply = score(&self.rules.resolve(context)?, &self.secret, &self.guess)?;
        Ok(Score {
            black: reply.black(),
            white: (reply.kind() != Replies::Black).then(|| reply.white()),
            marks: (reply.kind() == Replies::Slots).then(|| reply.to_string()),
            reply: reply.to_string(),
        })
    }
}
